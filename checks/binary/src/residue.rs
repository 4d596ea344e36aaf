//! The wiping check: after a call, the dead stack and the scratch registers are the same for every
//! secret. With the wipe disabled they must differ, and the call must stay within what it covers.

use jadeseal::Backend;

use crate::Result;
use crate::child::{Child, VECTOR_PARTS};
use crate::secrets::Secrets;
use crate::watch::{Case, PAINT};

const RET: u8 = 0xc3;

#[derive(PartialEq)]
pub struct Residue {
    /// From the deepest byte that was written up to the caller's frame.
    pub stack: Vec<u8>,
    registers: Vec<u8>,
}

pub enum Wipe {
    AsBuilt,
    Disabled,
}

pub fn check(backend: Backend, cases: &[&Case]) -> Result<()> {
    let (mut faults, mut depths, mut registers_differed) = (Vec::new(), Vec::new(), false);
    for case in cases.iter().filter(|case| case.scrubbed) {
        let (wiped, bare) = (residues(case, Wipe::AsBuilt)?, residues(case, Wipe::Disabled)?);
        let (covered, reached) = (wiped[0].stack.len(), bare[0].stack.len());
        depths.push(format!("{} {:.1}/{:.1}", case.name, kib(reached), kib(covered)));
        registers_differed |= bare.iter().any(|other| other.registers != bare[0].registers);
        let fault = if reached >= covered {
            format!("it reaches {:.1} KiB, beyond the depth that is wiped", kib(reached))
        } else if let Some(depth) = wiped.iter().find_map(|other| difference(&wiped[0], other)) {
            format!("a secret is left on the stack, {depth} bytes beneath the caller")
        } else if wiped.iter().any(|other| *other != wiped[0]) {
            "a secret is left in a register".into()
        } else if bare.iter().all(|other| other.stack == bare[0].stack) {
            "the control shows no secret on the stack even without the wipe".into()
        } else {
            continue;
        };
        faults.push(format!("{backend}: {}: {fault}", case.name));
    }
    println!("residue: {backend}: KiB reached/wiped: {}", depths.join(", "));
    if !registers_differed {
        faults.push(format!("{backend}: no control shows a secret in a register"));
    }
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

pub fn kib(bytes: usize) -> f64 {
    bytes as f64 / 1024.0
}

/// The depth of the shallowest byte that differs.
fn difference(a: &Residue, b: &Residue) -> Option<usize> {
    let shared = a.stack.iter().rev().zip(b.stack.iter().rev()).take_while(|(a, b)| a == b);
    (a.stack != b.stack).then(|| shared.count() + 1)
}

pub fn residues(case: &Case, wipe: Wipe) -> Result<Vec<Residue>> {
    let after_call = |(child, kind): (&Child, u8)| {
        if let Wipe::Disabled = wipe {
            child.write(jadeseal_arch::scrub::clear as *const () as u64, RET)?;
        }
        child.resume()?;
        let r = child.registers()?;
        let mut stack = child.read(child.stack, (r.rsp - child.stack) as usize)?;
        stack.drain(..stack.iter().take_while(|&&byte| byte == PAINT).count());
        // rax and rdx may hold the result.
        let general = [r.rcx, r.rsi, r.rdi, r.r8, r.r9, r.r10, r.r11];
        let mut registers = general.map(u64::to_le_bytes).concat();
        for part in VECTOR_PARTS {
            registers.extend(child.vector_part(part)?);
        }
        let public = case.run_here(kind).public;
        blank(&mut stack, &public);
        blank(&mut registers, &public);
        Ok(Residue { stack, registers })
    };
    Child::fork_each(case, Secrets::KINDS)?.iter().zip(Secrets::KINDS).map(after_call).collect()
}

/// Zeroes each word, counting from the end, that is a quarter of a public number, in either byte order.
fn blank(bytes: &mut [u8], public: &[[u8; 32]]) {
    let quarters = public.as_flattened().as_chunks::<8>().0;
    for word in bytes.as_rchunks_mut::<8>().1 {
        if quarters.contains(word) || quarters.contains(&u64::from_le_bytes(*word).to_be_bytes()) {
            *word = [0; 8];
        }
    }
}
