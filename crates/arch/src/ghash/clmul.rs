//! GHASH by carry-less multiplication, of one block at a time or of four.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{FOLD, POWERS};
use crate::cpu::{HasAvx2, HasAvx512};
use crate::sm4::Block;

type Powers = [u128; POWERS];

const fn vector(value: u128) -> __m128i {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(value) }
}

const fn integer(vector: __m128i) -> u128 {
    // SAFETY: both types are any 16 bytes.
    unsafe { transmute(vector) }
}

const REVERSE: __m128i = vector(0x0001_0203_0405_0607_0809_0a0b_0c0d_0e0f);

#[inline]
#[target_feature(enable = "avx2")]
fn read(block: &Block) -> __m128i {
    _mm_shuffle_epi8(vector(u128::from_le_bytes(*block)), REVERSE)
}

#[inline]
#[target_feature(enable = "avx2")]
fn write(value: __m128i) -> Block {
    integer(_mm_shuffle_epi8(value, REVERSE)).to_le_bytes()
}

/// Adds a·b to an unreduced sum, held as its parts at x⁰, x⁶⁴ and x¹²⁸.
#[inline]
#[target_feature(enable = "avx2,pclmulqdq")]
fn add_product([low, middle, high]: [__m128i; 3], a: __m128i, b: __m128i) -> [__m128i; 3] {
    let cross =
        _mm_xor_si128(_mm_clmulepi64_si128::<0x01>(a, b), _mm_clmulepi64_si128::<0x10>(a, b));
    [
        _mm_xor_si128(low, _mm_clmulepi64_si128::<0x00>(a, b)),
        _mm_xor_si128(middle, cross),
        _mm_xor_si128(high, _mm_clmulepi64_si128::<0x11>(a, b)),
    ]
}

#[inline]
#[target_feature(enable = "avx2,pclmulqdq")]
fn reduce([low, middle, high]: [__m128i; 3]) -> __m128i {
    let fold = |value, into| {
        let multiple = _mm_clmulepi64_si128::<0x00>(value, vector(FOLD.into()));
        _mm_xor_si128(_mm_xor_si128(into, _mm_shuffle_epi32::<0x4e>(value)), multiple)
    };
    fold(fold(low, middle), high)
}

pub fn fill_powers(_: HasAvx2, powers: &mut Powers) {
    #[target_feature(enable = "avx2,pclmulqdq")]
    fn fill(powers: &mut Powers) {
        // Halving each exponent keeps the chain of dependent products short.
        for n in 2..=POWERS {
            let (a, b) = (powers[POWERS - n / 2], powers[POWERS - n.div_ceil(2)]);
            powers[POWERS - n] = integer(reduce(add_product([vector(0); 3], vector(a), vector(b))));
        }
    }
    // SAFETY: the token proves the features.
    unsafe { fill(powers) }
}

#[inline]
#[target_feature(enable = "avx2,pclmulqdq")]
fn narrow(powers: &Powers, mut hash: __m128i, blocks: &[Block]) -> __m128i {
    for batch in blocks.chunks(POWERS) {
        let powers = &powers[POWERS - batch.len()..];
        let mut sum = [vector(0); 3];
        for (block, &power) in batch.iter().zip(powers).skip(1) {
            sum = add_product(sum, read(block), vector(power));
        }
        // Last, since only this product waits for the batch before.
        hash = reduce(add_product(sum, _mm_xor_si128(hash, read(&batch[0])), vector(powers[0])));
    }
    hash
}

#[target_feature(enable = "avx512f,avx512vl,avx512bw,pclmulqdq,vpclmulqdq")]
fn wide(powers: &Powers, mut hash: __m128i, blocks: &[Block]) -> __m128i {
    let (batches, rest) = blocks.as_chunks::<POWERS>();
    // SAFETY: both types are any 256 bytes.
    let rows = unsafe { transmute::<Powers, [__m512i; 4]>(*powers) };
    let xor3 = |a, b, c| _mm512_ternarylogic_epi64::<0x96>(a, b, c);
    let fold = |value, into| {
        let multiple = _mm512_clmulepi64_epi128::<0x00>(value, _mm512_set1_epi64(FOLD as i64));
        xor3(into, _mm512_shuffle_epi32::<0x4e>(value), multiple)
    };
    for batch in batches {
        // SAFETY: both types are any 256 bytes.
        let data = unsafe { transmute::<[Block; POWERS], [__m512i; 4]>(*batch) };
        let [mut low, mut middle, mut high] = [_mm512_setzero_si512(); 3];
        for i in (0..4).rev() {
            let (mut a, b) =
                (_mm512_shuffle_epi8(data[i], _mm512_broadcast_i32x4(REVERSE)), rows[i]);
            if i == 0 {
                a = _mm512_xor_si512(a, _mm512_zextsi128_si512(hash));
            }
            low = _mm512_xor_si512(low, _mm512_clmulepi64_epi128::<0x00>(a, b));
            let cross = _mm512_clmulepi64_epi128::<0x01>(a, b);
            middle = xor3(middle, cross, _mm512_clmulepi64_epi128::<0x10>(a, b));
            high = _mm512_xor_si512(high, _mm512_clmulepi64_epi128::<0x11>(a, b));
        }
        let four = fold(fold(low, middle), high);
        let two =
            _mm256_xor_si256(_mm512_castsi512_si256(four), _mm512_extracti64x4_epi64::<1>(four));
        hash = _mm_xor_si128(_mm256_castsi256_si128(two), _mm256_extracti128_si256::<1>(two));
    }
    narrow(powers, hash, rest)
}

pub fn absorb_narrow(_: HasAvx2, powers: &Powers, state: &mut Block, blocks: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(narrow(powers, read(state), blocks)) };
}

pub fn absorb_wide(_: HasAvx512, powers: &Powers, state: &mut Block, blocks: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(wide(powers, read(state), blocks)) };
}
