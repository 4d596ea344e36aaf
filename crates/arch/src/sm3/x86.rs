//! The vectors of x86-64.

use core::arch::asm;
use core::arch::x86_64::*;
use core::ops::{Add, BitAnd, BitOr, BitXor};

use super::Block;
use super::vector::{Streams, Vector};

macro_rules! vector {
    ($name:ident($raw:ty), $feature:literal, $register:ident, $left:ident, $right:ident, $($operator:ident $method:ident $intrinsic:ident),*) => {
        #[derive(Clone, Copy)]
        pub struct $name(pub $raw);

        $(impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                // SAFETY: holding the vector proves its features.
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        })*

        impl Vector for $name {
            #[inline(always)]
            fn pin(self) -> Self {
                #[inline]
                #[target_feature(enable = $feature)]
                fn pin(mut raw: $raw) -> $raw {
                    // SAFETY: the template is a comment, so nothing is executed.
                    unsafe {
                        asm!("/* {} */", inout($register) raw, options(nomem, nostack, preserves_flags));
                    }
                    raw
                }
                // SAFETY: holding the vector proves its features.
                if cfg!(jadeseal_msan) { self } else { Self(unsafe { pin(self.0) }) }
            }

            #[inline(always)]
            fn rotate(self, bits: i32) -> Self {
                // SAFETY: holding the vector proves its features.
                unsafe {
                    Self($left(self.0, _mm_cvtsi32_si128(bits)))
                        | Self($right(self.0, _mm_cvtsi32_si128(32 - bits)))
                }
            }
        }
    };
}
vector!(Four(__m128i), "sse2", xmm_reg, _mm_sll_epi32, _mm_srl_epi32, Add add _mm_add_epi32,
    BitAnd bitand _mm_and_si128, BitOr bitor _mm_or_si128, BitXor bitxor _mm_xor_si128);
vector!(Eight(__m256i), "avx", ymm_reg, _mm256_sll_epi32, _mm256_srl_epi32, Add add _mm256_add_epi32,
    BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256);
vector!(Sixteen(__m512i), "avx512f", zmm_reg, _mm512_sll_epi32, _mm512_srl_epi32, Add add _mm512_add_epi32,
    BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512);

/// The byte shuffle that reverses each word.
#[inline]
#[target_feature(enable = "sse2")]
pub fn byte_swap() -> __m128i {
    _mm_set_epi64x(0x0c0d_0e0f_0809_0a0b, 0x0405_0607_0001_0203)
}

/// Words `4 * quarter` to `4 * quarter + 3` of a block, not yet swapped.
#[inline(always)]
pub fn load_quarter(block: &Block, quarter: usize) -> __m128i {
    // SAFETY: the sizes are equal, and any bits are a vector.
    unsafe { core::mem::transmute::<[u8; 16], __m128i>(block.as_chunks().0[quarter]) }
}

/// `$row` gathers a quarter of every fourth block, so that the loads do half of the transposing.
macro_rules! streams {
    ($name:ident($raw:ty), $n:literal, $row:ident, $low32:ident, $high32:ident, $low64:ident, $high64:ident; $own:item) => {
        impl Streams<$n> for $name {
            $own

            #[inline(always)]
            unsafe fn new(words: [u32; $n]) -> Self {
                // SAFETY: the sizes are equal, and any bits are a vector.
                Self(unsafe { core::mem::transmute::<[u32; $n], $raw>(words) })
            }

            #[inline(always)]
            fn words(self) -> [u32; $n] {
                // SAFETY: the sizes are equal, and any bits are words.
                unsafe { core::mem::transmute::<$raw, [u32; $n]>(self.0) }
            }

            #[inline(always)]
            unsafe fn transpose(blocks: [&Block; $n]) -> [Self; 16] {
                // SAFETY: the caller vouches for the features.
                unsafe {
                    let mut words = [Self::new([0; $n]); 16];
                    for quarter in 0..4 {
                        let (a, b) = ($row(&blocks, 0, quarter), $row(&blocks, 1, quarter));
                        let (c, d) = ($row(&blocks, 2, quarter), $row(&blocks, 3, quarter));
                        let (ab, cd) = ($low32(a, b), $low32(c, d));
                        words[4 * quarter] = Self($low64(ab, cd));
                        words[4 * quarter + 1] = Self($high64(ab, cd));
                        let (ab, cd) = ($high32(a, b), $high32(c, d));
                        words[4 * quarter + 2] = Self($low64(ab, cd));
                        words[4 * quarter + 3] = Self($high64(ab, cd));
                    }
                    words
                }
            }
        }
    };
}
streams! { Eight(__m256i), 8, row_of_two,
_mm256_unpacklo_epi32, _mm256_unpackhi_epi32, _mm256_unpacklo_epi64, _mm256_unpackhi_epi64;
    const SHUFFLES_BYTES: bool = true;
}
streams! { Sixteen(__m512i), 16, row_of_four,
_mm512_unpacklo_epi32, _mm512_unpackhi_epi32, _mm512_unpacklo_epi64, _mm512_unpackhi_epi64;
    /// The compiler would spend two instructions on it, but MemorySanitizer has no rule for this one.
    #[cfg(not(jadeseal_msan))]
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        // SAFETY: holding the vectors proves their features.
        Self(unsafe { _mm512_ternarylogic_epi32::<0xe8>(a.0, b.0, c.0) })
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn row_of_two(blocks: &[&Block; 8], first: usize, quarter: usize) -> __m256i {
    let (low, high) = (blocks[first], blocks[first + 4]);
    let row = _mm256_set_m128i(load_quarter(high, quarter), load_quarter(low, quarter));
    _mm256_shuffle_epi8(row, _mm256_broadcastsi128_si256(byte_swap()))
}

#[inline]
#[target_feature(enable = "avx512f,avx512bw")]
fn row_of_four(blocks: &[&Block; 16], first: usize, quarter: usize) -> __m512i {
    let row = _mm512_zextsi128_si512(load_quarter(blocks[first], quarter));
    let row = _mm512_inserti32x4::<1>(row, load_quarter(blocks[first + 4], quarter));
    let row = _mm512_inserti32x4::<2>(row, load_quarter(blocks[first + 8], quarter));
    let row = _mm512_inserti32x4::<3>(row, load_quarter(blocks[first + 12], quarter));
    _mm512_shuffle_epi8(row, _mm512_broadcast_i32x4(byte_swap()))
}
