//! The leak check: the same instructions, addresses, masks and divisions for every secret.

use std::fmt;
use std::process::Command;

use jadeseal::Backend;

use crate::child::{self, Child};
use crate::secrets::Secrets;
use crate::stride::{Event, Seen, Walker};
use crate::watch::Case;
use crate::{Result, planted};

enum Verdict {
    Same { instructions: usize },
    Leak { kind: &'static str, at: u64 },
}

pub fn check(backend: Backend, cases: &[&Case]) -> Result<()> {
    child::stay_on_this_core();
    let walker = &mut Walker::striding();
    strides_miss_nothing(&planted::MIXTURE)?;
    let leaks = planted::leaks(backend);
    for case in leaks {
        if !matches!(compare(walker, case)?, Verdict::Leak { kind, .. } if kind == case.name) {
            return Err(format!("{backend}: the planted {} was missed", case.name).into());
        }
    }
    let mut total = 0;
    for case in cases {
        match compare(walker, case).map_err(|error| format!("{}: {error}", case.name))? {
            Verdict::Same { instructions } => total += instructions,
            Verdict::Leak { kind, at } => {
                let name = case.name;
                return Err(format!("{backend}: {name}: a secret {kind} {}", Place(at)).into());
            }
        }
    }
    println!(
        "steps: {backend} ran the same {total} instructions of {} cases for {} secrets, \
         and {} planted leaks were caught",
        cases.len(),
        Secrets::KINDS.len(),
        leaks.len(),
    );
    Ok(())
}

/// Walks the children abreast, as far as their first difference.
fn compare(walker: &mut Walker, case: &Case) -> Result<Verdict> {
    let children = Child::fork_each(case, Secrets::KINDS)?;
    let mut registers = children.iter().map(Child::registers).collect::<Result<Vec<_>>>()?;
    let (mut first, mut other, mut instructions) = (Vec::new(), Vec::new(), 0);
    loop {
        first.clear();
        walker.advance(&children[0], &mut registers[0], &mut first)?;
        let Some(&(last, _)) = first.last() else { return Ok(Verdict::Same { instructions }) };
        for (index, child) in children.iter().enumerate().skip(1) {
            other.clear();
            walker.advance(child, &mut registers[index], &mut other)?;
            // Both began at one instruction, so they noted the same kinds of event.
            if let Some((&(at, seen), _)) = first.iter().zip(&other).find(|(a, b)| a != b) {
                let kind = if let Seen::Address(_) = seen { "address" } else { "operand" };
                return Ok(Verdict::Leak { kind, at });
            }
            if registers[index].rip != registers[0].rip {
                return Ok(Verdict::Leak { kind: "branch", at: last });
            }
        }
        instructions += first.iter().filter(|(_, seen)| *seen == Seen::Ran).count();
    }
}

/// Requires that striding notes exactly what stopping at every instruction does.
fn strides_miss_nothing(case: &Case) -> Result<()> {
    let mut traces = Vec::new();
    let walkers = [Walker::striding(), Walker::single_stepping()];
    for (child, mut walker) in Child::fork_each(case, [0, 0])?.into_iter().zip(walkers) {
        let (mut registers, mut events) = (child.registers()?, Vec::<Event>::new());
        let mut noted = usize::MAX;
        while noted != events.len() {
            noted = events.len();
            walker.advance(&child, &mut registers, &mut events)?;
        }
        traces.push(events);
    }
    match traces[0] == traces[1] && traces[0].len() > 1000 {
        true => Ok(()),
        false => Err("striding and single-stepping gave different traces".into()),
    }
}

/// An address in a child's code, which is this process's too.
struct Place(u64);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: null pointers make a valid record, and `dladdr` only fills it in.
        let (file, base) = unsafe {
            let mut object: libc::Dl_info = std::mem::zeroed();
            if libc::dladdr(self.0 as *const _, &mut object) == 0 {
                return write!(f, "at {:#x}", self.0);
            }
            (std::ffi::CStr::from_ptr(object.dli_fname).to_string_lossy(), object.dli_fbase as u64)
        };
        let offset = format!("{:#x}", self.0 - base);
        let named = Command::new("addr2line").args(["-Cfpe", &file, &offset]).output();
        let function = named.map(|output| output.stdout).unwrap_or_default();
        write!(f, "at {offset} of {file}: {}", String::from_utf8_lossy(&function).trim())
    }
}
