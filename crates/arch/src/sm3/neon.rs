//! NEON's vector.

use core::arch::aarch64::*;
use core::arch::asm;
use core::mem::transmute;
use core::ops::{Add, BitAnd, BitOr, BitXor};

use super::Block;
use super::vector::{Streams, Vector};

#[derive(Clone, Copy)]
pub struct Four(pub uint32x4_t);

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident),*) => { $(
        impl $operator for Four {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: NEON is part of the target.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    )* };
}
operators!(Add add vaddq_u32, BitAnd bitand vandq_u32, BitOr bitor vorrq_u32, BitXor bitxor veorq_u32);

impl Vector for Four {
    #[inline(always)]
    fn rotate(self, bits: i32) -> Self {
        // The compiler's own choice, USRA, takes twice as long as SRI.
        macro_rules! by {
            ($($bits:literal)*) => {
                match bits {
                    $($bits => vsriq_n_u32::<{ 32 - $bits }>(vshlq_n_u32::<$bits>(self.0), self.0),)*
                    _ => unreachable!("SM3 has no other rotation"),
                }
            };
        }
        // SAFETY: NEON is part of the target.
        Self(unsafe { by!(7 9 12 15 17 19 23) })
    }

    #[inline(always)]
    fn pin(mut self) -> Self {
        // SAFETY: the template is a comment, so nothing is executed.
        unsafe { asm!("/* {:v} */", inout(vreg) self.0, options(nomem, nostack, preserves_flags)) };
        self
    }
}

impl Four {
    /// Four big-endian words.
    #[inline(always)]
    fn read(bytes: &[u8; 16]) -> Self {
        // SAFETY: it reads the bytes, and NEON is part of the target.
        Self(unsafe { vreinterpretq_u32_u8(vrev32q_u8(vld1q_u8(bytes.as_ptr()))) })
    }

    #[inline(always)]
    pub fn read_block(block: &Block) -> [Self; 4] {
        core::array::from_fn(|quarter| Self::read(&block.as_chunks().0[quarter]))
    }

    /// The four words that start `SKIPPED` bytes into these and run on into `next`.
    #[inline(always)]
    pub fn slide<const SKIPPED: i32>(self, next: Self) -> Self {
        // SAFETY: NEON is part of the target.
        unsafe {
            let (own, next) = (vreinterpretq_u8_u32(self.0), vreinterpretq_u8_u32(next.0));
            Self(vreinterpretq_u32_u8(vextq_u8::<SKIPPED>(own, next)))
        }
    }
}

impl Streams<4> for Four {
    #[inline(always)]
    unsafe fn new(words: [u32; 4]) -> Self {
        // SAFETY: both types are any 16 bytes.
        Self(unsafe { transmute::<[u32; 4], uint32x4_t>(words) })
    }

    #[inline(always)]
    fn words(self) -> [u32; 4] {
        // SAFETY: both types are any 16 bytes.
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    unsafe fn transpose(blocks: [&Block; 4]) -> [Self; 16] {
        // SAFETY: NEON is part of the target.
        unsafe {
            let mut words = [Self::new([0; 4]); 16];
            for (quarter, four) in words.as_chunks_mut().0.iter_mut().enumerate() {
                let [a, b, c, d] = blocks.map(|block| Self::read(&block.as_chunks().0[quarter]).0);
                let (ac, bd) = (vzipq_u32(a, c), vzipq_u32(b, d));
                let (low, high) = (vzipq_u32(ac.0, bd.0), vzipq_u32(ac.1, bd.1));
                *four = [low.0, low.1, high.0, high.1].map(Self);
            }
            words
        }
    }
}
