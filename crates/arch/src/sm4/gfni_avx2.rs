//! The kernel for GFNI without AVX-512. It inverts as `gfni` does, and moves bytes as `aes` does.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::aes::{Many, NarrowUnit, OneBlock, Unit, reorder};
use super::aes_x86::{Xmm, Ymm, units};
use super::algebra::C;
use super::gfni::{BOTH_ROWS, ENTER_ROWS, FAR_ROWS, LEAVE_ROWS, NEAR_ROWS, OUTPUT_ROWS};
use super::vector::{self, *};
use super::{Block, Kernel, RoundKeys};
use crate::cpu::HasGfni;
use crate::wiped::Wiped;

vector_kernel!(HasGfni, "avx2,gfni", |cpu| (Gfni(units(cpu).0), Gfni(units(cpu).1)));

/// Only the kernel above makes it, from its token.
#[derive(Clone, Copy)]
struct Gfni<U>(U);

const FAR_BYTE: i32 = FAR_CONSTANT as i32;

impl Words for Gfni<Ymm<false>> {
    type Vector = __m256i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m256i { _mm256_set1_epi32(word as i32) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }

        // (1 + R³)·R² = R + R² saves a rotation.
        fn round(self, sum: __m256i, input: __m256i) -> __m256i {
            let far = _mm256_gf2p8affineinv_epi64_epi8::<FAR_BYTE>(input, _mm256_set1_epi64x(FAR_ROWS));
            let near = _mm256_gf2p8affineinv_epi64_epi8::<0>(input, _mm256_set1_epi64x(NEAR_ROWS));
            let half = self.xor(near, reorder(self.0, far, ROTATE_16));
            self.xor3(sum, half, reorder(self.0, self.xor(half, far), ROTATE_24))
        }
    }
}

impl Lanes for Gfni<Ymm<false>> {
    const BLOCKS: usize = 2;

    intrinsic_methods! {
        fn enter_keys(self, keys: &RoundKeys) -> Wiped<u32, 32> {
            let mut quarters = transmute::<RoundKeys, [__m256i; 4]>(*keys);
            for quarter in &mut quarters {
                let matrix = _mm256_set1_epi64x(ENTER_ROWS);
                *quarter = _mm256_gf2p8affine_epi64_epi8::<{ ENTER_CONSTANT as i32 }>(*quarter, matrix);
            }
            Wiped(transmute::<[__m256i; 4], RoundKeys>(quarters))
        }

        fn load(self, blocks: &[Block]) -> __m256i {
            _mm256_gf2p8affine_epi64_epi8::<0>(self.0.read(blocks), _mm256_set1_epi64x(ENTER_ROWS))
        }

        fn store(self, vector: __m256i, blocks: &mut [Block]) -> () {
            let bytes = _mm256_gf2p8affine_epi64_epi8::<0>(vector, _mm256_set1_epi64x(LEAVE_ROWS));
            self.0.write(bytes, blocks);
        }

        fn invert(self, bytes: __m256i) -> [__m256i; 2] {
            [
                _mm256_gf2p8affineinv_epi64_epi8::<0>(bytes, _mm256_set1_epi64x(NEAR_ROWS)),
                _mm256_gf2p8affineinv_epi64_epi8::<FAR_BYTE>(bytes, _mm256_set1_epi64x(BOTH_ROWS)),
            ]
        }
    }

    #[inline(always)]
    fn spread(self, word: u32) -> [u32; 4] {
        Many(self.0).spread(word)
    }

    #[inline(always)]
    fn swap_bytes(self, words: __m256i) -> __m256i {
        reorder(self.0, words, SWAP_BYTES)
    }

    #[inline(always)]
    fn interleave(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
        self.0.interleave(a, b)
    }

    #[inline(always)]
    fn transpose(self, rows: [__m256i; 4]) -> [__m256i; 4] {
        self.0.transpose(rows)
    }
}

impl Words for Gfni<Xmm> {
    type Vector = __m128i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m128i { _mm_set1_epi32(word as i32) }
        fn xor(self, a: __m128i, b: __m128i) -> __m128i { _mm_xor_si128(a, b) }

        // A third inversion lets the rotations run side by side.
        fn round(self, sum: __m128i, input: __m128i) -> __m128i {
            let far = _mm_gf2p8affineinv_epi64_epi8::<FAR_BYTE>(input, _mm_set1_epi64x(FAR_ROWS));
            let both = _mm_gf2p8affineinv_epi64_epi8::<FAR_BYTE>(input, _mm_set1_epi64x(BOTH_ROWS));
            let near = _mm_gf2p8affineinv_epi64_epi8::<0>(input, _mm_set1_epi64x(NEAR_ROWS));
            let middle = self.xor(reorder(self.0, far, ROTATE_8), reorder(self.0, far, ROTATE_16));
            self.xor3(self.xor(sum, near), reorder(self.0, both, ROTATE_24), middle)
        }
    }
}

impl Serial for Gfni<Xmm> {
    intrinsic_methods! {
        fn load(self, block: &Block) -> [__m128i; 4] {
            let words = reorder(self.0, self.0.repeat(*block), SWAP_BYTES);
            self.0.transpose([_mm_gf2p8affine_epi64_epi8::<0>(words, _mm_set1_epi64x(ENTER_ROWS)); 4])
        }

        fn store(self, words: [__m128i; 4]) -> Block {
            let leave = _mm_set1_epi64x(LEAVE_ROWS);
            let words = _mm_gf2p8affine_epi64_epi8::<0>(self.0.transpose(words)[0], leave);
            transmute::<__m128i, Block>(reorder(self.0, words, SWAP_BYTES))
        }

        fn key_round(self, sum: __m128i, input: __m128i) -> __m128i {
            let (enter, output) = (_mm_set1_epi64x(ENTER_ROWS), _mm_set1_epi64x(OUTPUT_ROWS));
            let entered = _mm_gf2p8affine_epi64_epi8::<{ ENTER_CONSTANT as i32 }>(input, enter);
            let s = _mm_gf2p8affineinv_epi64_epi8::<{ C as i32 }>(entered, output);
            self.xor3(sum, s, self.0.key_rotations(s))
        }
    }

    #[inline(always)]
    fn word(self, vector: __m128i) -> u32 {
        OneBlock(self.0).word(vector)
    }
}
