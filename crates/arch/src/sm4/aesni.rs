//! The kernel for AVX2 with AES-NI. AES's last round inverts the bytes, and each linear map is two
//! byte shuffles of a register, one for each nibble.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::algebra::{C, Matrix};
use super::vector::{self, *};
use super::{Block, Kernel, RoundKeys};
use crate::cpu::HasAvx2;
use crate::wiped::Wiped;

vector_kernel!(HasAvx2, OneBlock, "avx2,aes");

const fn twice(bytes: Block) -> __m256i {
    // SAFETY: any 32 bytes are a vector.
    unsafe { transmute([bytes; 2]) }
}

/// An affine map's values on the low and the high nibble.
type Map = [__m256i; 2];

const fn map(matrix: Matrix, constant: u8) -> Map {
    let (mut low, mut high, mut nibble) = ([0; 16], [0; 16], 0);
    while nibble < 16 {
        low[nibble] = matrix.apply(nibble as u8) ^ constant;
        high[nibble] = matrix.apply((nibble as u8) << 4);
        nibble += 1;
    }
    [twice(low), twice(high)]
}

/// A map of inverted bytes, for bytes that have also passed AES's own affine map.
const fn after_aes(matrix: Matrix, constant: u8) -> Map {
    let matrix = Matrix::circulant(0x1f).inverse().then(matrix);
    map(matrix, constant ^ matrix.apply(0x63))
}

const ENTER_MAP: Map = map(ENTER, 0);
const ENTER_KEY_MAP: Map = map(ENTER, ENTER_CONSTANT);
const LEAVE_MAP: Map = map(LEAVE, 0);
const NEAR_MAP: Map = after_aes(NEAR, 0);
const FAR_MAP: Map = after_aes(FAR, FAR_CONSTANT);
const BOTH_MAP: Map = after_aes(BOTH, FAR_CONSTANT);
const OUTPUT_MAP: Map = after_aes(OUTPUT, C);

const SWAP: __m256i = twice(SWAP_BYTES);
const UNSHIFT_ROWS: __m256i = twice([0, 13, 10, 7, 4, 1, 14, 11, 8, 5, 2, 15, 12, 9, 6, 3]);
const ROTATE_8: __m256i = twice([3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10, 15, 12, 13, 14]);
const ROTATE_16: __m256i = twice([2, 3, 0, 1, 6, 7, 4, 5, 10, 11, 8, 9, 14, 15, 12, 13]);
const ROTATE_24: __m256i = twice([1, 2, 3, 0, 5, 6, 7, 4, 9, 10, 11, 8, 13, 14, 15, 12]);

#[inline(always)]
fn apply(_: HasAvx2, [low, high]: Map, bytes: __m256i) -> __m256i {
    // SAFETY: the token proves the instructions.
    unsafe {
        let nibble = _mm256_set1_epi8(0xf);
        let upper = _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), nibble);
        let lower = _mm256_and_si256(bytes, nibble);
        _mm256_xor_si256(_mm256_shuffle_epi8(low, lower), _mm256_shuffle_epi8(high, upper))
    }
}

/// AES's S-box on each byte, in its place.
#[inline(always)]
fn aes_substitute(_: HasAvx2, bytes: __m256i) -> __m256i {
    // SAFETY: the token proves the instructions.
    unsafe {
        let (bytes, zero) = (_mm256_shuffle_epi8(bytes, UNSHIFT_ROWS), _mm_setzero_si128());
        _mm256_set_m128i(
            _mm_aesenclast_si128(_mm256_extracti128_si256::<1>(bytes), zero),
            _mm_aesenclast_si128(_mm256_castsi256_si128(bytes), zero),
        )
    }
}

#[inline(always)]
fn enter_keys(cpu: HasAvx2, keys: &RoundKeys) -> Wiped<u32, 32> {
    // SAFETY: both types are any 128 bytes.
    unsafe {
        let mut quarters = transmute::<RoundKeys, [__m256i; 4]>(*keys);
        for quarter in &mut quarters {
            *quarter = apply(cpu, ENTER_KEY_MAP, *quarter);
        }
        Wiped(transmute::<[__m256i; 4], RoundKeys>(quarters))
    }
}

impl Words for HasAvx2 {
    type Vector = __m256i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m256i { _mm256_set1_epi32(word as i32) }
        fn xor(self, a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }

        fn round(self, sum: __m256i, input: __m256i) -> __m256i {
            let s = aes_substitute(self, input);
            let far = apply(self, FAR_MAP, s);
            // (1 + R³)·R² = R + R² saves a rotation.
            let half = self.xor(apply(self, NEAR_MAP, s), _mm256_shuffle_epi8(far, ROTATE_16));
            self.xor3(sum, half, _mm256_shuffle_epi8(self.xor(half, far), ROTATE_24))
        }
    }
}

impl Lanes for HasAvx2 {
    const BLOCKS: usize = 2;

    #[inline(always)]
    fn store(self, vector: __m256i, blocks: &mut [Block]) {
        // SAFETY: both types are any 32 bytes.
        let pair: [Block; 2] = unsafe { transmute(apply(self, LEAVE_MAP, vector)) };
        match blocks {
            [] => {}
            [only] => *only = pair[0],
            _ => blocks[..2].copy_from_slice(&pair),
        }
    }

    #[inline(always)]
    fn invert(self, bytes: __m256i) -> [__m256i; 2] {
        let s = aes_substitute(self, bytes);
        [apply(self, NEAR_MAP, s), apply(self, BOTH_MAP, s)]
    }

    intrinsic_methods! {
        fn spread(self, word: u32) -> [u32; 4] {
            let order = transmute::<Block, __m128i>(SPREAD_BYTES);
            transmute::<__m128i, [u32; 4]>(_mm_shuffle_epi8(_mm_cvtsi32_si128(word as i32), order))
        }

        fn swap_bytes(self, words: __m256i) -> __m256i { _mm256_shuffle_epi8(words, SWAP) }

        fn interleave(self, a: __m256i, b: __m256i) -> [__m256i; 2] {
            [_mm256_unpacklo_epi8(a, b), _mm256_unpackhi_epi8(a, b)]
        }

        fn load(self, blocks: &[Block]) -> __m256i {
            let bytes = match (blocks.first_chunk(), blocks.first()) {
                (Some(pair), _) => transmute::<[Block; 2], __m256i>(*pair),
                (None, Some(only)) => twice(*only),
                (None, None) => _mm256_setzero_si256(),
            };
            apply(self, ENTER_MAP, bytes)
        }

        fn transpose(self, rows: [__m256i; 4]) -> [__m256i; 4] {
            let [a, b, c, d] = rows;
            let (ab_low, ab_high) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
            [
                _mm256_unpacklo_epi64(ab_low, cd_low),
                _mm256_unpackhi_epi64(ab_low, cd_low),
                _mm256_unpacklo_epi64(ab_high, cd_high),
                _mm256_unpackhi_epi64(ab_high, cd_high),
            ]
        }
    }
}

/// With the same word in every column, AES's ShiftRows changes nothing.
#[derive(Clone, Copy)]
struct OneBlock(HasAvx2);

impl OneBlock {
    intrinsic_methods! {
        fn shuffle(self, bytes: __m128i, order: __m256i) -> __m128i {
            _mm_shuffle_epi8(bytes, _mm256_castsi256_si128(order))
        }

        fn apply(self, map: Map, bytes: __m128i) -> __m128i {
            let nibble = _mm_set1_epi8(0xf);
            let upper = _mm_and_si128(_mm_srli_epi16::<4>(bytes), nibble);
            let lower = _mm_and_si128(bytes, nibble);
            let low = _mm_shuffle_epi8(_mm256_castsi256_si128(map[0]), lower);
            self.xor(low, _mm_shuffle_epi8(_mm256_castsi256_si128(map[1]), upper))
        }
    }
}

impl Words for OneBlock {
    type Vector = __m128i;

    intrinsic_methods! {
        fn splat(self, word: u32) -> __m128i { _mm_set1_epi32(word as i32) }
        fn xor(self, a: __m128i, b: __m128i) -> __m128i { _mm_xor_si128(a, b) }

        fn round(self, sum: __m128i, input: __m128i) -> __m128i {
            let s = _mm_aesenclast_si128(input, _mm_setzero_si128());
            let (near, far) = (self.apply(NEAR_MAP, s), self.apply(FAR_MAP, s));
            let middle = self.xor(self.shuffle(far, ROTATE_8), self.shuffle(far, ROTATE_16));
            self.xor3(self.xor(sum, near), self.shuffle(self.xor(near, far), ROTATE_24), middle)
        }
    }
}

impl Serial for OneBlock {
    intrinsic_methods! {
        fn load(self, block: &Block) -> [__m128i; 4] {
            let bytes = transmute::<Block, __m128i>(*block);
            let words = self.apply(ENTER_MAP, self.shuffle(bytes, SWAP));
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
            transmute::<__m128i, Block>(self.shuffle(self.apply(LEAVE_MAP, words), SWAP))
        }

        fn word(self, vector: __m128i) -> u32 { _mm_cvtsi128_si32(vector) as u32 }

        fn key_round(self, sum: __m128i, input: __m128i) -> __m128i {
            let s = _mm_aesenclast_si128(self.apply(ENTER_KEY_MAP, input), _mm_setzero_si128());
            let s = self.apply(OUTPUT_MAP, s);
            // Two copies of a word shift as 64 bits, which rotates the lower one.
            let rotated = self.xor(_mm_srli_epi64::<19>(s), _mm_srli_epi64::<9>(s));
            self.xor3(sum, s, _mm_shuffle_epi32::<0>(rotated))
        }
    }
}
