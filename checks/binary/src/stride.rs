//! Walking a child through its instructions, and noting each with its probes.
//!
//! A stop costs thousands of instructions' time, above all in a virtual machine. So the child strides
//! to a breakpoint over any straight run whose addresses follow from the registers at its start.
//! Every conditional or indirect jump is single-stepped.

use std::collections::HashMap;

use iced_x86::{
    FlowControl, Instruction, InstructionInfoFactory, Mnemonic, OpAccess, OpKind, Register,
};
use libc::user_regs_struct;

use crate::Result;
use crate::child::{Child, MASK_PART, XMM_PART};
use crate::probe::{self, Probe};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    Ran,
    Address(u64),
    Operand(u64),
}

/// An instruction's own address, and one thing seen of it.
pub type Event = (u64, Seen);

/// What each general register has gained since the stop, if that is a known constant.
type Gains = [Option<u64>; 16];

struct Planned {
    address: u64,
    first_byte: u8,
    probes: Vec<Probe>,
    gains: Gains,
}

enum Plan {
    /// The trap that ends the watched call.
    End,
    Step(Planned),
    /// These instructions, up to a breakpoint on another.
    Stride(Vec<Planned>, Planned),
}

pub struct Walker {
    strides: bool,
    plans: HashMap<u64, Plan>,
}

impl Walker {
    pub fn striding() -> Self {
        Self { strides: true, plans: HashMap::new() }
    }

    pub fn single_stepping() -> Self {
        Self { strides: false, plans: HashMap::new() }
    }

    /// Moves the child, whose `registers` are given, to its next stop. At the end it adds no event.
    pub fn advance(
        &mut self,
        child: &Child,
        registers: &mut user_regs_struct,
        events: &mut Vec<Event>,
    ) -> Result<()> {
        if !self.plans.contains_key(&registers.rip) {
            self.plans.insert(registers.rip, plan(child, registers.rip, self.strides)?);
        }
        match &self.plans[&registers.rip] {
            Plan::End => {}
            Plan::Step(only) => {
                observe(only, child, registers, events)?;
                child.step()?;
                *registers = child.registers()?;
            }
            Plan::Stride(run, stop) => {
                run.iter().try_for_each(|each| observe(each, child, registers, events))?;
                *registers = child.run_to(stop.address, stop.first_byte)?;
            }
        }
        Ok(())
    }
}

fn plan(child: &Child, mut address: u64, strides: bool) -> Result<Plan> {
    let (mut run, mut gains) = (Vec::<Planned>::new(), [Some(0); 16]);
    loop {
        let bytes = child.read(address, 15)?;
        let instruction = probe::decode(&bytes, address);
        let probes = probe::probes(&instruction)?;
        let foreseen = run.is_empty() || probes.iter().all(|probe| follows(probe, &gains));
        let this = Planned { address, first_byte: bytes[0], probes, gains };
        // A breakpoint on an instruction that the run has already passed would fire too soon.
        let next = successor(&instruction)
            .filter(|&next| next != address && run.iter().all(|each| each.address != next));
        match next {
            _ if run.is_empty() && instruction.mnemonic() == Mnemonic::Int3 => {
                return Ok(Plan::End);
            }
            Some(next) if strides && foreseen => address = next,
            _ if run.is_empty() => return Ok(Plan::Step(this)),
            _ => return Ok(Plan::Stride(run, this)),
        }
        run.push(this);
        track(&instruction, &mut gains);
    }
}

/// The next instruction's address, if no data can change it.
fn successor(instruction: &Instruction) -> Option<u64> {
    if instruction.is_call_near() || instruction.is_jmp_short_or_near() {
        return Some(instruction.near_branch_target());
    }
    (instruction.flow_control() == FlowControl::Next).then(|| instruction.next_ip())
}

/// Whether the registers at the last stop give the probe's value.
fn follows(probe: &Probe, gains: &Gains) -> bool {
    let known = |register: Register| {
        register == Register::None || gains[register.full_register().number()].is_some()
    };
    matches!(probe, Probe::Address(place) if known(place.base()) && known(place.index()))
}

fn track(instruction: &Instruction, gains: &mut Gains) {
    let target = instruction.op0_register();
    let constant = match instruction.op1_kind() {
        OpKind::Immediate8to64 | OpKind::Immediate32to64 if target.is_gpr64() => {
            Some(instruction.immediate(1))
        }
        _ => None,
    };
    let stack_gain = i64::from(instruction.stack_pointer_increment()) as u64;
    let gain = match instruction.mnemonic() {
        Mnemonic::Add => constant.map(|constant| (target, constant)),
        Mnemonic::Sub => constant.map(|constant| (target, constant.wrapping_neg())),
        Mnemonic::Push | Mnemonic::Pop | Mnemonic::Call if target != Register::RSP => {
            Some((Register::RSP, stack_gain))
        }
        _ => None,
    };
    let before = *gains;
    for used in InstructionInfoFactory::new().info(instruction).used_registers() {
        let only_read = matches!(used.access(), OpAccess::Read | OpAccess::CondRead);
        if used.register().is_gpr() && !only_read {
            gains[used.register().full_register().number()] = None;
        }
    }
    if let Some((register, gain)) = gain {
        gains[register.number()] = before[register.number()].map(|sum| sum.wrapping_add(gain));
    }
}

fn observe(
    planned: &Planned,
    child: &Child,
    r: &user_regs_struct,
    events: &mut Vec<Event>,
) -> Result<()> {
    let general = [
        r.rax, r.rcx, r.rdx, r.rbx, r.rsp, r.rbp, r.rsi, r.rdi, r.r8, r.r9, r.r10, r.r11, r.r12,
        r.r13, r.r14, r.r15,
    ];
    let value = |register: Register| match register {
        Register::FS => r.fs_base,
        Register::GS => r.gs_base,
        _ if register.is_segment_register() => 0,
        _ => {
            let gain = planned.gains[register.number()].expect("the plan stops before any other");
            general[register.number()].wrapping_add(gain)
        }
    };
    let number = |bytes: &[u8]| bytes.iter().rfold(0, |sum, &byte| sum << 8 | u64::from(byte));
    events.push((planned.address, Seen::Ran));
    for probe in &planned.probes {
        let seen = match *probe {
            Probe::Address(place) => Seen::Address(probe::address(&place, value)),
            Probe::Value(mask) if mask.is_k() => {
                Seen::Operand(number(&child.vector_part(MASK_PART)?[8 * mask.number()..][..8]))
            }
            Probe::Value(float) if float.is_xmm() => {
                Seen::Operand(number(&child.vector_part(XMM_PART)?[16 * float.number()..][..8]))
            }
            Probe::Value(register) => {
                Seen::Operand(probe::part_of(register, value(register.full_register())))
            }
            Probe::Contents(place) => {
                let address = probe::address(&place, value);
                Seen::Operand(number(&child.read(address, place.memory_size().size())?))
            }
        };
        events.push((planned.address, seen));
    }
    Ok(())
}
