//! Arm's data-independent timing mode. Outside it, a core that has the mode promises nothing about
//! the time of any instruction, and Apple's prefetches data that looks like an address.

use core::marker::PhantomData;

/// Keeps the mode on for this thread until it is dropped. It does nothing on other CPUs, and costs
/// one read where the mode is already on.
#[must_use]
pub struct SecretWork {
    #[cfg(arm64)]
    turned_on: Option<crate::cpu::HasDit>,
    thread: PhantomData<*const ()>,
}

impl SecretWork {
    /// Turns the mode on.
    #[inline(always)]
    pub fn begin() -> Self {
        Self {
            #[cfg(arm64)]
            turned_on: crate::cpu::HasDit::detect()
                .filter(|&cpu| !register::is_on(cpu))
                .inspect(|&cpu| register::set::<1>(cpu)),
            thread: PhantomData,
        }
    }
}

#[cfg(arm64)]
impl Drop for SecretWork {
    #[inline(always)]
    fn drop(&mut self) {
        if let Some(cpu) = self.turned_on {
            register::set::<0>(cpu);
        }
    }
}

/// The instructions are spelled as numbers, which need no `target_feature` and so can be inlined.
#[cfg(arm64)]
mod register {
    use core::arch::asm;

    use crate::cpu::HasDit;

    #[inline(always)]
    pub fn is_on(_: HasDit) -> bool {
        let state: u64;
        // SAFETY: the token proves that the register exists.
        unsafe {
            asm!("mrs {}, S3_3_C4_C2_5", out(reg) state, options(nomem, nostack, preserves_flags))
        };
        state != 0
    }

    /// `msr DIT, #VALUE`. It counts as touching memory, so no secret is loaded or stored across it.
    #[inline(always)]
    pub fn set<const VALUE: u32>(_: HasDit) {
        // SAFETY: the token proves the instruction, which changes only how long others take.
        unsafe {
            asm!(".inst {}", const 0xd503_405f_u32 | VALUE << 8, options(nostack, preserves_flags))
        };
    }

    #[test]
    fn the_outermost_guard_restores_the_mode() {
        let Some(cpu) = HasDit::detect() else { return std::eprintln!("skipped: no DIT here") };
        assert!(!is_on(cpu));
        let outer = super::SecretWork::begin();
        drop(super::SecretWork::begin());
        assert!(is_on(cpu));
        drop(outer);
        assert!(!is_on(cpu));
    }
}
