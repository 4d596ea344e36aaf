//! Reads the library's machine code without running it, so it covers AVX-512 on any x86-64 CPU.
//!
//! No instruction may be one that the stepping refuses, and the probes of each vector instruction
//! must give the address and the mask that `objdump` reads in it.

use std::collections::BTreeMap;
use std::env;
use std::process::Command;

use iced_x86::{EncodingKind, Instruction, Register};

use crate::Result;
use crate::probe::{self, Probe};

const NAMES: [&str; 16] = [
    "rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13",
    "r14", "r15",
];

pub fn check() -> Result<()> {
    let mut objdump = Command::new("objdump");
    let listing = objdump.args(["-dCMintel", "--insn-width=15"]).arg(env::current_exe()?).output();
    let listing = String::from_utf8(listing.map_err(|error| format!("objdump: {error}"))?.stdout)?;
    let (mut counts, mut masked) = (BTreeMap::<_, usize>::new(), BTreeMap::<_, usize>::new());
    for function in listing.split("\n\n") {
        let Some((heading, body)) = function.split_once(">:\n") else { continue };
        let name = heading.split_once('<').map_or(heading, |(_, name)| name);
        let ours = name.contains("jadeseal") && !name.contains("jadeseal_binary");
        for line in body.lines() {
            let Some((instruction, text)) = parse(line) else { continue };
            let vector = matches!(instruction.encoding(), EncodingKind::VEX | EncodingKind::EVEX);
            if !ours && (!vector || name.contains("jadeseal_binary")) {
                continue;
            }
            let probes = probe::probes(&instruction).map_err(|error| format!("{name}: {error}"))?;
            if vector && seen(&probes) != listed(&instruction, text) {
                return Err(format!("{name}: the probes of `{text}` are {probes:?}").into());
            }
            let kinds = [
                ("instructions", true),
                ("EVEX", instruction.encoding() == EncodingKind::EVEX),
                ("GFNI", text.starts_with("vgf2p8")),
                ("IFMA", text.starts_with("vpmadd52")),
                ("vector addresses", vector && !probes.is_empty()),
            ];
            for (kind, applies) in kinds {
                *counts.entry(kind).or_default() += usize::from(applies);
            }
            if seen(&probes).1.is_some() {
                *masked.entry(name).or_default() += 1;
            }
        }
    }
    if counts.is_empty() || counts.values().any(|&count| count == 0) {
        return Err(format!("objdump's listing lacks a kind of instruction: {counts:?}").into());
    }
    println!("survey: none refused, and objdump agrees on every vector address: {counts:?}");
    println!("survey: accesses under a mask, which must be public: {masked:?}");
    Ok(())
}

/// A line of the listing: the address, the bytes and the text, between tabs.
fn parse(line: &str) -> Option<(Instruction, &str)> {
    let [address, bytes, text] = Vec::from_iter(line.split('\t')).try_into().ok()?;
    let address = u64::from_str_radix(address.trim().strip_suffix(':')?, 16).ok()?;
    let bytes = bytes.split_whitespace().map(|digits| u8::from_str_radix(digits, 16).ok());
    Some((probe::decode(&bytes.collect::<Option<Vec<_>>>()?, address), text))
}

/// Made-up contents, far enough apart that no two sums agree.
fn contents(number: usize) -> u64 {
    (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(number as u32)
}

/// The address and the number of its mask, by the probes.
fn seen(probes: &[Probe]) -> (Option<u64>, Option<usize>) {
    let value =
        |register: Register| if register.is_gpr() { contents(register.number()) } else { 0 };
    let (mut address, mut mask) = (None, None);
    for probe in probes {
        match probe {
            Probe::Address(place) => address = Some(probe::address(place, value)),
            Probe::Value(register) if register.is_k() => mask = Some(register.number()),
            _ => {}
        }
    }
    (address, mask)
}

/// The same, from text such as `vmovdqa64 zmm0{k3},ZMMWORD PTR [rax+rcx*8-0xc0]`.
fn listed(instruction: &Instruction, text: &str) -> (Option<u64>, Option<usize>) {
    let between = |open, close| Some(text.split_once(open)?.1.split_once(close)?.0);
    let Some(sum) = between("[", "]") else { return (None, None) };
    let factor = |word: &str| match (word, word.strip_prefix("0x")) {
        ("rip", _) => Some(instruction.next_ip()),
        (_, Some(digits)) => u64::from_str_radix(digits, 16).ok(),
        _ => NAMES.iter().position(|name| *name == word).map(contents).or(word.parse().ok()),
    };
    let term = |term: &str| {
        let (sign, product) = term.strip_prefix('-').map_or((1, term), |rest| (u64::MAX, rest));
        product.split('*').try_fold(sign, |all: u64, word| Some(all.wrapping_mul(factor(word)?)))
    };
    let terms = sum.replace('-', "+-");
    let address = terms.split('+').try_fold(0_u64, |all, each| Some(all.wrapping_add(term(each)?)));
    (address, between("{k", "}").and_then(|digit| digit.parse().ok()))
}
