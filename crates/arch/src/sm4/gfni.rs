//! The kernel for AVX-512 with GFNI, where one instruction inverts bytes and maps them.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::algebra::{C, Matrix};
use super::vector::{self, *};
use super::{Block, Kernel, RoundKeys};
use crate::cpu::HasAvx512;
use crate::wiped::Wiped;

vector_kernel!(HasAvx512, "avx512f,avx512vl,avx512bw,avx512dq,gfni", |cpu| (cpu, OneBlock(cpu)));

/// GFNI's form of a matrix: byte 7 - i is row i.
pub const fn rows(matrix: Matrix) -> i64 {
    let (mut rows, mut entry) = (0, 0);
    while entry < 64 {
        let (row, column) = (entry / 8, entry % 8);
        rows |= ((matrix.0[column] >> row & 1) as i64) << (8 * (7 - row) + column);
        entry += 1;
    }
    rows
}

pub const ENTER_ROWS: i64 = rows(ENTER);
pub const LEAVE_ROWS: i64 = rows(LEAVE);
pub const NEAR_ROWS: i64 = rows(NEAR);
pub const FAR_ROWS: i64 = rows(FAR);
pub const BOTH_ROWS: i64 = rows(BOTH);
pub const OUTPUT_ROWS: i64 = rows(OUTPUT);
const XOR3: i32 = 0x96;
// SAFETY: any 64 bytes are a vector.
const SWAP: __m512i = unsafe { transmute([SWAP_BYTES; 4]) };

/// Selects the 64-bit halves of the first four blocks, or of all if there are fewer.
#[inline(always)]
fn present(blocks: &[Block]) -> __mmask8 {
    ((1_u32 << (2 * blocks.len().min(4))) - 1) as u8
}

impl Words for HasAvx512 {
    type Vector = __m512i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m512i { _mm512_set1_epi32(word as i32) }
        fn xor(self, a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn xor3(self, a: __m512i, b: __m512i, c: __m512i) -> __m512i {
            _mm512_ternarylogic_epi32::<XOR3>(a, b, c)
        }

        // Seven instructions, since (1 + R³)·R² = R + R².
        fn round(self, sum: __m512i, input: __m512i) -> __m512i {
            let (near, far) = (_mm512_set1_epi64(NEAR_ROWS), _mm512_set1_epi64(FAR_ROWS));
            let far = _mm512_gf2p8affineinv_epi64_epi8::<{ FAR_CONSTANT as i32 }>(input, far);
            let near = _mm512_gf2p8affineinv_epi64_epi8::<0>(input, near);
            let turned = _mm512_rol_epi32::<16>(far);
            let last = _mm512_rol_epi32::<24>(self.xor3(far, near, turned));
            self.xor(self.xor3(sum, near, turned), last)
        }
    }
}

impl Lanes for HasAvx512 {
    const BLOCKS: usize = 4;

    #[inline(always)]
    fn enter_keys(self, keys: &RoundKeys) -> Wiped<u32, 32> {
        // SAFETY: the token proves the instructions, and both types are any 128 bytes.
        unsafe {
            let mut halves = transmute::<RoundKeys, [__m512i; 2]>(*keys);
            for half in &mut halves {
                let matrix = _mm512_set1_epi64(ENTER_ROWS);
                *half = _mm512_gf2p8affine_epi64_epi8::<{ ENTER_CONSTANT as i32 }>(*half, matrix);
            }
            Wiped(transmute::<[__m512i; 2], RoundKeys>(halves))
        }
    }

    #[inline(always)]
    fn load(self, blocks: &[Block]) -> __m512i {
        // SAFETY: the token proves the instructions, and the mask reads only within `blocks`.
        unsafe {
            let bytes = _mm512_maskz_loadu_epi64(present(blocks), blocks.as_ptr().cast());
            _mm512_gf2p8affine_epi64_epi8::<0>(bytes, _mm512_set1_epi64(ENTER_ROWS))
        }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, blocks: &mut [Block]) {
        // SAFETY: the token proves the instructions, and the mask writes only within `blocks`.
        unsafe {
            let bytes = _mm512_gf2p8affine_epi64_epi8::<0>(vector, _mm512_set1_epi64(LEAVE_ROWS));
            let mask = present(blocks);
            _mm512_mask_storeu_epi64(blocks.as_mut_ptr().cast(), mask, bytes);
        }
    }

    intrinsic_methods! {
        fn spread(self, word: u32) -> [u32; 4] {
            let order = transmute::<Block, __m128i>(SPREAD_BYTES);
            transmute::<__m128i, [u32; 4]>(_mm_shuffle_epi8(_mm_cvtsi32_si128(word as i32), order))
        }

        fn swap_bytes(self, words: __m512i) -> __m512i { _mm512_shuffle_epi8(words, SWAP) }

        fn interleave(self, a: __m512i, b: __m512i) -> [__m512i; 2] {
            [_mm512_unpacklo_epi8(a, b), _mm512_unpackhi_epi8(a, b)]
        }

        fn invert(self, bytes: __m512i) -> [__m512i; 2] {
            let (near, both) = (_mm512_set1_epi64(NEAR_ROWS), _mm512_set1_epi64(BOTH_ROWS));
            [
                _mm512_gf2p8affineinv_epi64_epi8::<0>(bytes, near),
                _mm512_gf2p8affineinv_epi64_epi8::<{ FAR_CONSTANT as i32 }>(bytes, both),
            ]
        }

        fn transpose(self, rows: [__m512i; 4]) -> [__m512i; 4] {
            let [a, b, c, d] = rows;
            let (ab_low, ab_high) = (_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
            let (cd_low, cd_high) = (_mm512_unpacklo_epi32(c, d), _mm512_unpackhi_epi32(c, d));
            [
                _mm512_unpacklo_epi64(ab_low, cd_low),
                _mm512_unpackhi_epi64(ab_low, cd_low),
                _mm512_unpacklo_epi64(ab_high, cd_high),
                _mm512_unpackhi_epi64(ab_high, cd_high),
            ]
        }
    }
}

#[derive(Clone, Copy)]
struct OneBlock(HasAvx512);

impl Words for OneBlock {
    type Vector = __m128i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m128i { _mm_set1_epi32(word as i32) }
        fn xor(self, a: __m128i, b: __m128i) -> __m128i { _mm_xor_si128(a, b) }
        fn xor3(self, a: __m128i, b: __m128i, c: __m128i) -> __m128i {
            _mm_ternarylogic_epi32::<XOR3>(a, b, c)
        }

        // A third inversion lets the rotations run side by side.
        fn round(self, sum: __m128i, input: __m128i) -> __m128i {
            let (near, far) = (_mm_set1_epi64x(NEAR_ROWS), _mm_set1_epi64x(FAR_ROWS));
            let both = _mm_set1_epi64x(BOTH_ROWS);
            let far = _mm_gf2p8affineinv_epi64_epi8::<{ FAR_CONSTANT as i32 }>(input, far);
            let both = _mm_gf2p8affineinv_epi64_epi8::<{ FAR_CONSTANT as i32 }>(input, both);
            let near = _mm_gf2p8affineinv_epi64_epi8::<0>(input, near);
            let early = self.xor3(sum, _mm_rol_epi32::<8>(far), _mm_rol_epi32::<16>(far));
            self.xor3(early, near, _mm_rol_epi32::<24>(both))
        }
    }
}

impl Serial for OneBlock {
    intrinsic_methods! {
        fn load(self, block: &Block) -> [__m128i; 4] {
            let bytes = transmute::<Block, __m128i>(*block);
            let words = _mm_shuffle_epi8(bytes, _mm512_castsi512_si128(SWAP));
            let words = _mm_gf2p8affine_epi64_epi8::<0>(words, _mm_set1_epi64x(ENTER_ROWS));
            [
                _mm_shuffle_epi32::<0x00>(words),
                _mm_shuffle_epi32::<0x55>(words),
                _mm_shuffle_epi32::<0xaa>(words),
                _mm_shuffle_epi32::<0xff>(words),
            ]
        }

        fn store(self, words: [__m128i; 4]) -> Block {
            let [a, b, c, d] = words;
            let words = _mm_unpacklo_epi64(_mm_unpacklo_epi32(a, b), _mm_unpacklo_epi32(c, d));
            let words = _mm_gf2p8affine_epi64_epi8::<0>(words, _mm_set1_epi64x(LEAVE_ROWS));
            transmute::<__m128i, Block>(_mm_shuffle_epi8(words, _mm512_castsi512_si128(SWAP)))
        }

        fn word(self, vector: __m128i) -> u32 { _mm_cvtsi128_si32(vector) as u32 }

        fn key_round(self, sum: __m128i, input: __m128i) -> __m128i {
            let (enter, output) = (_mm_set1_epi64x(ENTER_ROWS), _mm_set1_epi64x(OUTPUT_ROWS));
            let entered = _mm_gf2p8affine_epi64_epi8::<{ ENTER_CONSTANT as i32 }>(input, enter);
            let s = _mm_gf2p8affineinv_epi64_epi8::<{ C as i32 }>(entered, output);
            self.xor3(self.xor(sum, s), _mm_rol_epi32::<13>(s), _mm_rol_epi32::<23>(s))
        }
    }
}
