//! A case, and how it marks the one call that is watched.

use std::arch::asm;
use std::hint::black_box;
use std::time::{Duration, Instant};

use jadeseal_arch::scrub::{Depth, scrubbed};

use crate::secrets::Secrets;

/// The watched call has a stack of its own, filled with [`PAINT`].
pub const STACK_SIZE: usize = 512 << 10;
pub const PAINT: u8 = 0xa5;

/// A function that makes its inputs from the secrets, and ends in [`Watch::this`].
///
/// A release build cannot say what it makes public. So whatever the call may branch on, such as a
/// peer's key or whether a tag holds, must be the same for all secrets.
pub struct Case {
    pub name: &'static str,
    /// Whether the call promises to leave nothing on the stack or in registers.
    pub scrubbed: bool,
    pub run: fn(&mut Secrets, Watch) -> Watched,
}

impl Case {
    pub const fn scrubbed(name: &'static str, run: fn(&mut Secrets, Watch) -> Watched) -> Self {
        Self { name, scrubbed: true, run }
    }

    pub const fn unscrubbed(name: &'static str, run: fn(&mut Secrets, Watch) -> Watched) -> Self {
        Self { name, scrubbed: false, run }
    }

    /// Runs it in this process.
    pub fn run_here(&self, kind: u8) -> Watched {
        (self.run)(&mut Secrets::of_kind(kind), Watch::Time)
    }
}

pub enum Watch {
    Time,
    /// In a child: stop for the parent before and after, and never return.
    Trap {
        stack_top: usize,
    },
}

/// Shows that a case has called [`Watch::this`].
pub struct Watched {
    pub time: Duration,
    pub public: Vec<[u8; 32]>,
}

impl Watched {
    /// Names public numbers that vary with the secrets, and that stay in sight because an
    /// argument or a result is moved outside the wipe.
    pub fn leaving(self, public: &[[u8; 32]]) -> Self {
        Self { public: public.to_vec(), ..self }
    }
}

impl Watch {
    /// `call` should only pass on the library's result, or its own copies will count as residue.
    pub fn this<T, F: FnOnce() -> T>(self, call: F) -> Watched {
        self.expecting(call, |_| true)
    }

    /// For a call that can fail, lest nothing but the refusal of a bad input be watched.
    pub fn ok<T, E>(self, call: impl FnOnce() -> Result<T, E>) -> Watched {
        self.expecting(call, Result::is_ok)
    }

    /// For a call whose result must pass `test`.
    pub fn expecting<T, F: FnOnce() -> T>(self, call: F, test: fn(&T) -> bool) -> Watched {
        let Self::Trap { stack_top } = self else {
            let start = Instant::now();
            let outcome = black_box(apart(call));
            let time = start.elapsed();
            assert!(test(&outcome), "the watched call did not end as its case expects");
            return Watched { time, public: Vec::new() };
        };
        let mut call = Some(call);
        // Making the inputs left secrets in every kind of register.
        scrubbed(Depth::kib(0), || ());
        // SAFETY: the stack is this child's alone, and nothing returns to the frames left behind.
        unsafe {
            asm!(
                "mov rsp, rsi",
                ".irp name, ebx,ecx,edx,esi,ebp,r8d,r9d,r10d,r11d,r12d,r13d,r14d,r15d",
                "xor \\name, \\name",
                ".endr",
                "call rax",
                in("rax") between_traps::<T, F> as extern "C" fn(_) -> !,
                in("rdi") &mut call,
                in("rsi") stack_top,
                options(noreturn),
            )
        }
    }
}

extern "C" fn between_traps<T, F: FnOnce() -> T>(call: &mut Option<F>) -> ! {
    let call = call.take().expect("it is called once");
    // SAFETY: the parent takes the signal.
    unsafe { asm!("int3") };
    let outcome = apart(call);
    // SAFETY: likewise. Naming the result keeps it in this frame, which is live.
    unsafe { asm!("int3", in("rax") &outcome) };
    std::process::abort()
}

/// Whatever of the library is inlined lands in this frame, which is dead by the second trap.
#[inline(never)]
fn apart<T>(call: impl FnOnce() -> T) -> T {
    call()
}
