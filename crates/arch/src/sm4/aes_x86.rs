//! The kernels for AVX2 with AES-NI, and with VAES.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::aes::{Many, NarrowUnit, OneBlock, Unit};
use super::vector::{self, Lanes};
use super::{Block, Kernel, RoundKeys};
use crate::cpu::{HasAvx2, HasGfni, HasVaes};

vector_kernel!(HasAvx2, "avx2,aes", |_| (Many(Ymm::<false>(())), OneBlock(Xmm(()))));
vector_kernel!(HasVaes, "avx2,aes,vaes", |_| (Many(Ymm::<true>(())), OneBlock(Xmm(()))));

/// Only kernels make these two, from their tokens.
#[derive(Clone, Copy)]
pub struct Ymm<const VAES: bool>(pub ());
#[derive(Clone, Copy)]
pub struct Xmm(pub ());

/// The plain AVX2 instructions, for the GFNI kernel to share.
pub fn units(_: HasGfni) -> (Ymm<false>, Xmm) {
    (Ymm(()), Xmm(()))
}

/// The methods that differ between the widths only in their intrinsics' names.
macro_rules! width_methods {
    ($splat:ident $xor:ident $and:ident $shuffle:ident $right:ident
     $low8:ident $high8:ident $low32:ident $high32:ident $low64:ident $high64:ident) => {
        intrinsic_methods! {
            fn splat(self, word: u32) -> Self::Vector { $splat(word as i32) }
            fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector { $xor(a, b) }

            fn shuffle(self, bytes: Self::Vector, order: Self::Vector) -> Self::Vector {
                $shuffle(bytes, order)
            }

            fn nibbles(self, bytes: Self::Vector) -> [Self::Vector; 2] {
                let nibble = self.repeat([0xf; 16]);
                [$and(bytes, nibble), $and($right::<4>(bytes), nibble)]
            }

            fn interleave(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2] {
                [$low8(a, b), $high8(a, b)]
            }

            fn transpose(self, rows: [Self::Vector; 4]) -> [Self::Vector; 4] {
                let [a, b, c, d] = rows;
                let (ab_low, ab_high) = ($low32(a, b), $high32(a, b));
                let (cd_low, cd_high) = ($low32(c, d), $high32(c, d));
                [
                    $low64(ab_low, cd_low),
                    $high64(ab_low, cd_low),
                    $low64(ab_high, cd_high),
                    $high64(ab_high, cd_high),
                ]
            }
        }
    };
}

impl<const VAES: bool> Unit for Ymm<VAES> {
    type Vector = __m256i;
    const BLOCKS: usize = 2;

    width_methods! {
        _mm256_set1_epi32 _mm256_xor_si256 _mm256_and_si256 _mm256_shuffle_epi8 _mm256_srli_epi16
        _mm256_unpacklo_epi8 _mm256_unpackhi_epi8 _mm256_unpacklo_epi32 _mm256_unpackhi_epi32
        _mm256_unpacklo_epi64 _mm256_unpackhi_epi64
    }

    intrinsic_methods! {
        fn repeat(self, block: Block) -> __m256i { transmute::<[Block; 2], __m256i>([block; 2]) }

        fn read(self, blocks: &[Block]) -> __m256i {
            match (blocks.first_chunk(), blocks.first()) {
                (Some(pair), _) => transmute::<[Block; 2], __m256i>(*pair),
                (None, Some(only)) => self.repeat(*only),
                (None, None) => _mm256_setzero_si256(),
            }
        }

        fn write(self, vector: __m256i, blocks: &mut [Block]) -> () {
            let pair = transmute::<__m256i, [Block; 2]>(vector);
            match blocks {
                [] => {}
                [only] => *only = pair[0],
                _ => blocks[..2].copy_from_slice(&pair),
            }
        }

        fn last_round(self, bytes: __m256i) -> __m256i {
            if VAES {
                return _mm256_aesenclast_epi128(bytes, _mm256_setzero_si256());
            }
            _mm256_set_m128i(
                Xmm(()).last_round(_mm256_extracti128_si256::<1>(bytes)),
                Xmm(()).last_round(_mm256_castsi256_si128(bytes)),
            )
        }
    }
}

impl Unit for Xmm {
    type Vector = __m128i;
    const BLOCKS: usize = 1;

    width_methods! {
        _mm_set1_epi32 _mm_xor_si128 _mm_and_si128 _mm_shuffle_epi8 _mm_srli_epi16
        _mm_unpacklo_epi8 _mm_unpackhi_epi8 _mm_unpacklo_epi32 _mm_unpackhi_epi32
        _mm_unpacklo_epi64 _mm_unpackhi_epi64
    }

    intrinsic_methods! {
        fn repeat(self, block: Block) -> __m128i { transmute::<Block, __m128i>(block) }
        fn last_round(self, bytes: __m128i) -> __m128i { _mm_aesenclast_si128(bytes, _mm_setzero_si128()) }
    }

    one_block_access!(__m128i);
}

impl NarrowUnit for Xmm {
    intrinsic_methods! {
        // Two copies of a word shift as 64 bits, which rotates the lower one.
        fn key_rotations(self, words: __m128i) -> __m128i {
            _mm_shuffle_epi32::<0>(self.xor(_mm_srli_epi64::<19>(words), _mm_srli_epi64::<9>(words)))
        }
    }
}
