//! What must be equal about an instruction, beyond its being run.

use iced_x86::{
    CodeSize, Decoder, DecoderOptions, Instruction, InstructionInfoFactory, MemorySize, Mnemonic,
    OpAccess, OpKind, Register, UsedMemory,
};

use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Probe {
    Address(UsedMemory),
    /// A register that decides the time taken or the bytes touched.
    Value(Register),
    /// A divisor in memory.
    Contents(UsedMemory),
}

pub fn decode(bytes: &[u8], address: u64) -> Instruction {
    Decoder::with_ip(64, bytes, address, DecoderOptions::NONE).decode()
}

/// The probes of an instruction. One that leaks in a way that they cannot show is refused.
pub fn probes(instruction: &Instruction) -> Result<Vec<Probe>> {
    if let Some(reason) = refusal(instruction) {
        return Err(format!("`{instruction}` is refused: {reason}").into());
    }
    let mut factory = InstructionInfoFactory::new();
    let mut memory = factory.info(instruction).used_memory().to_vec();
    let names_memory = instruction.op_kinds().any(|kind| kind == OpKind::Memory);
    if names_memory && memory.is_empty() && !only_computes(instruction) {
        memory.push(hinted(instruction));
    }
    let mut probes = Vec::from_iter(memory.iter().copied().map(Probe::Address));
    // A lane that is masked off need not be fetched, so the mask is part of the address.
    if names_memory && instruction.has_op_mask() {
        probes.push(Probe::Value(instruction.op_mask()));
    }
    if instruction.is_string_instruction() && instruction.has_rep_prefix() {
        probes.push(Probe::Value(Register::RCX));
    }
    match instruction.mnemonic() {
        Mnemonic::Div | Mnemonic::Idiv => {
            let (divisor, size) = match memory.first() {
                Some(&place) => (Probe::Contents(place), place.memory_size().size()),
                None => {
                    (Probe::Value(instruction.op0_register()), instruction.op0_register().size())
                }
            };
            let dividend: &[_] = match size {
                1 => &[Register::AX],
                2 => &[Register::DX, Register::AX],
                4 => &[Register::EDX, Register::EAX],
                _ => &[Register::RDX, Register::RAX],
            };
            probes.extend(dividend.iter().copied().map(Probe::Value).chain([divisor]));
        }
        // FF1 takes the logarithm of its radix.
        Mnemonic::Divsd => {
            let in_register = || Probe::Value(instruction.op1_register());
            let divisor = memory.first().copied().map_or_else(in_register, Probe::Contents);
            probes.extend([Probe::Value(instruction.op0_register()), divisor]);
        }
        // A bit number in a register reaches beyond the word that the operand names.
        Mnemonic::Bt | Mnemonic::Btc | Mnemonic::Btr | Mnemonic::Bts
            if names_memory && instruction.op1_kind() == OpKind::Register =>
        {
            probes.push(Probe::Value(instruction.op1_register()));
        }
        _ => {}
    }
    Ok(probes)
}

fn refusal(instruction: &Instruction) -> Option<&'static str> {
    use Mnemonic::*;
    let name = format!("{:?}", instruction.mnemonic());
    let is_float = ["Div", "Vdiv", "Sqrt", "Vsqrt", "Fdiv", "Fidiv", "Fsqrt"]
        .iter()
        .any(|start| name.starts_with(start));
    match instruction.mnemonic() {
        INVALID => Some("the decoder does not know it"),
        _ if instruction.is_vsib() => Some("a gather or scatter takes its addresses from a vector"),
        Maskmovq | Maskmovdqu | Vmaskmovdqu | Vmaskmovps | Vmaskmovpd | Vpmaskmovd | Vpmaskmovq => {
            Some("it takes its mask from a vector")
        }
        Cmpsb | Cmpsw | Cmpsd | Cmpsq | Scasb | Scasw | Scasd | Scasq
            if instruction.is_string_instruction() =>
        {
            Some("it stops where its data says")
        }
        Div | Divsd => None,
        _ => is_float.then_some("its time depends on floating-point operands"),
    }
}

/// Whether its memory operand is only arithmetic or padding.
pub fn only_computes(instruction: &Instruction) -> bool {
    matches!(instruction.mnemonic(), Mnemonic::Lea | Mnemonic::Nop)
}

/// The operand of a prefetch, which the decoder does not count as an access. The cache does.
fn hinted(instruction: &Instruction) -> UsedMemory {
    let base = instruction.memory_base();
    UsedMemory::new2(
        instruction.memory_segment(),
        if base.is_ip() { Register::None } else { base },
        instruction.memory_index(),
        instruction.memory_index_scale(),
        instruction.memory_displacement64(),
        MemorySize::UInt8,
        OpAccess::Read,
        CodeSize::Code64,
        0,
    )
}

/// The part of a general register's 64 bits that `register` names.
pub fn part_of(register: Register, whole: u64) -> u64 {
    let high_byte = (Register::AH..=Register::BH).contains(&register);
    whole >> (8 * u32::from(high_byte)) & u64::MAX >> (64 - 8 * register.size())
}

/// `value` gives the whole of a general register, or the base of a segment.
pub fn address(place: &UsedMemory, value: impl Fn(Register) -> u64) -> u64 {
    let read = |register: Register, _, _| {
        let whole = value(register.full_register());
        Some(if register.is_gpr() { part_of(register, whole) } else { whole })
    };
    place.virtual_address(0, read).expect("every register has a value")
}

#[cfg(test)]
mod tests;
