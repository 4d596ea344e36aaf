//! The encodings are GNU as's. EVEX scales a one-byte displacement by the size of the access.

use iced_x86::Register::{self, *};

use super::{Probe, address, decode, probes};

const AT: u64 = 0x7000_0000;

fn contents(register: Register) -> u64 {
    match register {
        FS => 0xf500_0000,
        _ if register.is_gpr() => 0x10_0000 << register.number() | 0x0203,
        _ => 0,
    }
}

/// The addresses that it touches, and the registers whose values are compared.
fn seen(digits: &str) -> Result<(Vec<u64>, Vec<Register>), String> {
    let byte = |at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap();
    let bytes = Vec::from_iter((0..digits.len()).step_by(2).map(byte));
    let (mut addresses, mut values) = (Vec::new(), Vec::new());
    for probe in probes(&decode(&bytes, AT)).map_err(|error| error.to_string())? {
        match probe {
            Probe::Address(place) | Probe::Contents(place) => {
                addresses.push(address(&place, contents));
            }
            Probe::Value(register) => values.push(register),
        }
    }
    addresses.sort();
    Ok((addresses, values))
}

#[test]
fn ifma_and_gfni_operands_give_their_addresses() {
    let r = contents;
    for (digits, expected) in [
        ("62f2ed48b44801", r(RAX) + 0x40), // vpmadd52luq zmm
        ("62828d40b54cd1c0", r(R9) + 8 * r(R10) - 0x1000), // vpmadd52huq zmm17, zmm30
        ("62f2ed58b44903", r(RCX) + 0x18), // vpmadd52luq {1to8}
        ("62f2cd20b44c2403", r(RSP) + 0x60), // vpmadd52luq ymm
        ("62f2ed48b48841000000", r(RAX) + 0x41), // vpmadd52luq, unscaled
        ("62f3f558cf0500010000d3", AT + 11 + 0x100), // vgf2p8affineinvqb [rip]{1to8}
        ("62e3f508ce62023e", r(RDX) + 0x20), // vgf2p8affineqb xmm20
        ("c4e3f5ce040a3e", r(RDX) + r(RCX)), // vgf2p8affineqb, VEX
        ("62f25d488d5efe", r(RSI) - 0x80), // vpermb
        ("62f27d485a5f03", r(RDI) + 0x30), // vbroadcasti32x4
        ("62f3755825437f96", r(RBX) + 0x1fc), // vpternlogd {1to16}
        ("62d3754844450211", r(R13) + 0x80), // vpclmulqdq
    ] {
        assert_eq!(seen(digits), Ok((vec![expected], vec![])), "{digits}");
    }
}

#[test]
fn a_mask_counts_only_where_it_governs_memory() {
    let r = contents;
    assert_eq!(seen("62f1fd4b6f4003"), Ok((vec![r(RAX) + 0xc0], vec![K3]))); // vmovdqa64, a load
    assert_eq!(seen("62e17f497f4701"), Ok((vec![r(RDI) + 0x40], vec![K1]))); // vmovdqu8, a store
    assert_eq!(seen("62f2f5df644001"), Ok((vec![r(RAX) + 8], vec![K7]))); // vpblendmq {z}{1to8}
    assert_eq!(seen("62f2ed4ab4cb"), Ok((vec![], vec![]))); // vpmadd52luq on registers
}

#[test]
fn hidden_operands_are_seen() {
    let r = contents;
    for (digits, addresses, values) in [
        ("0f184c4801", vec![r(RAX) + 2 * r(RCX) + 1], vec![]), // prefetcht0
        ("ff33", vec![r(RBX), r(RSP) - 8], vec![]),            // push [rbx]
        ("f3a4", vec![r(RSI), r(RDI)], vec![RCX]),             // rep movsb
        ("d7", vec![r(RBX) + 3], vec![]),                      // xlat, by al
        ("648b042528000000", vec![r(FS) + 0x28], vec![]),      // mov from fs
        ("488d040b", vec![], vec![]),                          // lea
        ("f7f1", vec![], vec![EDX, EAX, ECX]),                 // div ecx
        ("f630", vec![r(RAX); 2], vec![AX]),                   // div by a byte in memory
        ("f20f5ed3", vec![], vec![XMM2, XMM3]),                // divsd
        ("480fa308", vec![r(RAX)], vec![RCX]),                 // bt [rax], rcx
    ] {
        assert_eq!(seen(digits), Ok((addresses, values)), "{digits}");
    }
}

#[test]
fn what_cannot_be_followed_is_refused() {
    for (digits, reason) in [
        ("62f2fd499104c8", "gather"),
        ("62f27d49a00488", "scatter"),
        ("c4e26d900488", "gather"),
        ("c4e2f58c00", "mask from a vector"),
        ("f3a6", "stops where its data says"),
        ("62f1f5485ec2", "floating-point"),
        ("06", "does not know"),
    ] {
        assert!(seen(digits).is_err_and(|error| error.contains(reason)), "{digits}");
    }
}
