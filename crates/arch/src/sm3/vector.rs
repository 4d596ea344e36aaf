//! Vectors of 32-bit words. Only code that runs with a vector's CPU features may make one, so
//! holding one proves them.

use core::ops::{Add, BitAnd, BitOr, BitXor};

use super::Block;

/// Written with plain operators: the compiler finds AVX-512's rotations and three-way logic.
pub trait Vector:
    Copy + Add<Output = Self> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    /// Each word rotated left by one of the amounts that SM3 uses.
    fn rotate(self, bits: i32) -> Self;

    /// The same value, computed by this point. Left alone, the compiler runs the message schedule
    /// far ahead of the rounds and spills it.
    fn pin(self) -> Self;

    #[inline(always)]
    fn p1(self) -> Self {
        self ^ self.rotate(15) ^ self.rotate(23)
    }
}

/// A vector with a word from each of `N` streams.
pub trait Streams<const N: usize>: Vector {
    /// Whether a rotation by whole bytes is one shuffle, where any other takes two shifts and an OR.
    const SHUFFLES_BYTES: bool = false;

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & (b | c) | b & c
    }

    /// # Safety
    /// The CPU has this vector's features.
    unsafe fn new(words: [u32; N]) -> Self;
    fn words(self) -> [u32; N];
    /// The sixteen big-endian words of each block.
    ///
    /// # Safety
    /// The CPU has this vector's features.
    unsafe fn transpose(blocks: [&Block; N]) -> [Self; 16];
}
