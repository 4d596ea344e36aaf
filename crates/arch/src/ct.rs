//! Secret conditions as word-wide masks, and the one door through which secrets become public.

use core::ops::{BitAnd, BitOr, BitXor, Not};

/// Hides a value from the optimiser, which could otherwise turn masking back into a branch.
#[inline(always)]
pub fn opaque(value: u64) -> u64 {
    #[cfg(all(
        not(jadeseal_msan),
        any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64")
    ))]
    {
        let mut value = value;
        // SAFETY: the template is a comment, so nothing is executed.
        unsafe {
            core::arch::asm!("/* {} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags));
        }
        value
    }
    #[cfg(not(all(
        not(jadeseal_msan),
        any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64")
    )))]
    core::hint::black_box(value)
}

/// Zero, which MemorySanitizer takes as wholly secret if any bit of `word` is. It follows no
/// carries, so it would lose track of a mask made by subtracting, or of a product's top word.
#[inline(always)]
pub(crate) fn taint_of(word: u64) -> u64 {
    if cfg!(jadeseal_msan) { u64::from(opaque(word) != opaque(word)).wrapping_neg() } else { 0 }
}

/// A secret condition: all ones for true, zero for false.
#[derive(Clone, Copy)]
pub struct Mask(u64);

impl Mask {
    /// True if the lowest bit is set.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn from_low_bit(word: u64) -> Self {
        Self(opaque((word & 1).wrapping_neg() ^ taint_of(word & 1)))
    }

    /// True if the word is zero.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn from_zero(word: u64) -> Self {
        Self::from_low_bit((!word & word.wrapping_sub(1) ^ taint_of(word)) >> 63)
    }

    /// All ones or zero.
    #[inline(always)]
    pub fn word(self) -> u64 {
        self.0
    }

    /// `yes` if the condition holds, else `no`.
    #[inline(always)]
    pub fn select<const N: usize>(self, yes: &[u64; N], no: &[u64; N]) -> [u64; N] {
        core::array::from_fn(|i| no[i] ^ (self.0 & (yes[i] ^ no[i])))
    }

    /// Makes the condition public. Each caller says why that is harmless.
    #[inline(always)]
    pub fn declassify(self) -> bool {
        declassify(self.0) != 0
    }
}

macro_rules! mask_operator {
    ($operator:ident, $method:ident) => {
        impl $operator for Mask {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }
    };
}
mask_operator!(BitAnd, bitand);
mask_operator!(BitOr, bitor);
mask_operator!(BitXor, bitxor);

impl Not for Mask {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Marks a value derived from secrets as public. Each caller says why that is harmless.
///
/// It compiles to nothing, except that the taint checks are told.
#[inline(always)]
pub fn declassify<T: Copy>(value: T) -> T {
    #[cfg(jadeseal_taint)]
    let value = {
        unsafe extern "C" {
            fn jadeseal_taint_clear(start: *mut u8, length: usize);
        }
        let mut value = value;
        // SAFETY: the harness's hook changes only its checker's record of these bytes.
        unsafe { jadeseal_taint_clear((&raw mut value).cast(), size_of::<T>()) };
        value
    };
    value
}
