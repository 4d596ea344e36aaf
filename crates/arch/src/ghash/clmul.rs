//! GHASH by carry-less multiplication, of one, two or four blocks at a time.

use core::arch::x86_64::*;
use core::mem::transmute;

use super::{FOLD, POWERS};
use crate::cpu::{HasAvx2, HasAvx512, HasVaes};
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

const XOR3: i32 = 0x96;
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

#[inline]
#[target_feature(enable = "avx2,pclmulqdq")]
fn multiply(a: __m128i, b: __m128i) -> __m128i {
    reduce(add_product([vector(0); 3], a, b))
}

/// H⁴, H³, H² and H.
#[inline]
#[target_feature(enable = "avx2,pclmulqdq")]
fn first_powers(h: u128) -> [__m128i; 4] {
    let square = multiply(vector(h), vector(h));
    [multiply(square, square), multiply(square, vector(h)), square, vector(h)]
}

#[target_feature(enable = "avx2,pclmulqdq")]
fn narrow_powers(h: u128, powers: &mut Powers) {
    let mut row = first_powers(h);
    let fourth = row[0];
    for (index, slots) in powers.rchunks_exact_mut(4).enumerate() {
        for (slot, power) in slots.iter_mut().zip(&mut row) {
            *power = if index == 0 { *power } else { multiply(*power, fourth) };
            *slot = integer(*power);
        }
    }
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

/// At most [`POWERS`] blocks in all, with one reduction.
#[target_feature(enable = "avx2,pclmulqdq")]
fn few(powers: &Powers, mut hash: __m128i, parts: [&[Block]; 2]) -> __m128i {
    let mut powers = powers[POWERS - parts[0].len() - parts[1].len()..].iter();
    if powers.len() == 0 {
        return hash;
    }
    let mut sum = [vector(0); 3];
    for part in parts {
        for (block, &power) in part.iter().zip(&mut powers) {
            sum = add_product(sum, _mm_xor_si128(hash, read(block)), vector(power));
            hash = vector(0);
        }
    }
    reduce(sum)
}

#[target_feature(enable = "avx2,pclmulqdq,vpclmulqdq")]
fn double(powers: &Powers, mut hash: __m128i, blocks: &[Block]) -> __m128i {
    let (batches, rest) = blocks.as_chunks::<POWERS>();
    // SAFETY: both types are any 256 bytes.
    let rows = unsafe { transmute::<Powers, [__m256i; 8]>(*powers) };
    for batch in batches {
        // SAFETY: both types are any 256 bytes.
        let data = unsafe { transmute::<[Block; POWERS], [__m256i; 8]>(*batch) };
        let [mut low, mut middle, mut high] = [_mm256_setzero_si256(); 3];
        // The first row last, since only it waits for the batch before.
        for (i, &b) in rows.iter().enumerate().rev() {
            let a = _mm256_shuffle_epi8(data[i], _mm256_broadcastsi128_si256(REVERSE));
            let a = if i == 0 { _mm256_xor_si256(a, _mm256_zextsi128_si256(hash)) } else { a };
            low = _mm256_xor_si256(low, _mm256_clmulepi64_epi128::<0x00>(a, b));
            middle = _mm256_xor_si256(middle, _mm256_clmulepi64_epi128::<0x01>(a, b));
            middle = _mm256_xor_si256(middle, _mm256_clmulepi64_epi128::<0x10>(a, b));
            high = _mm256_xor_si256(high, _mm256_clmulepi64_epi128::<0x11>(a, b));
        }
        let halves = |x| _mm_xor_si128(_mm256_castsi256_si128(x), _mm256_extracti128_si256::<1>(x));
        hash = reduce([halves(low), halves(middle), halves(high)]);
    }
    narrow(powers, hash, rest)
}

/// [`add_product`] on four blocks.
#[inline]
#[target_feature(enable = "avx512f,vpclmulqdq")]
fn add_products([low, middle, high]: [__m512i; 3], a: __m512i, b: __m512i) -> [__m512i; 3] {
    let cross = [_mm512_clmulepi64_epi128::<0x01>(a, b), _mm512_clmulepi64_epi128::<0x10>(a, b)];
    [
        _mm512_xor_si512(low, _mm512_clmulepi64_epi128::<0x00>(a, b)),
        _mm512_ternarylogic_epi64::<XOR3>(middle, cross[0], cross[1]),
        _mm512_xor_si512(high, _mm512_clmulepi64_epi128::<0x11>(a, b)),
    ]
}

/// [`reduce`] on four blocks.
#[inline]
#[target_feature(enable = "avx512f,vpclmulqdq")]
fn reduce_each([low, middle, high]: [__m512i; 3]) -> __m512i {
    let fold = |value, into| {
        let multiple = _mm512_clmulepi64_epi128::<0x00>(value, _mm512_set1_epi64(FOLD as i64));
        _mm512_ternarylogic_epi64::<XOR3>(into, _mm512_shuffle_epi32::<0x4e>(value), multiple)
    };
    fold(fold(low, middle), high)
}

#[target_feature(enable = "avx512f,pclmulqdq,vpclmulqdq")]
fn wide_powers(h: u128, powers: &mut Powers) {
    let times_first = |row, by| {
        let first = _mm512_shuffle_i64x2::<0>(by, by);
        reduce_each(add_products([_mm512_setzero_si512(); 3], row, first))
    };
    // SAFETY: both types are any 64 bytes.
    let to_4 = unsafe { transmute::<[__m128i; 4], __m512i>(first_powers(h)) };
    let to_8 = times_first(to_4, to_4);
    let rows = [times_first(to_8, to_8), times_first(to_4, to_8), to_8, to_4];
    // SAFETY: both types are any 256 bytes.
    *powers = unsafe { transmute::<[__m512i; 4], Powers>(rows) };
}

#[target_feature(enable = "avx512f,avx512vl,avx512bw,pclmulqdq,vpclmulqdq")]
fn wide(powers: &Powers, mut hash: __m128i, blocks: &[Block]) -> __m128i {
    let (batches, rest) = blocks.as_chunks::<POWERS>();
    // SAFETY: both types are any 256 bytes.
    let rows = unsafe { transmute::<Powers, [__m512i; 4]>(*powers) };
    for batch in batches {
        // SAFETY: both types are any 256 bytes.
        let data = unsafe { transmute::<[Block; POWERS], [__m512i; 4]>(*batch) };
        let row = |i: usize| _mm512_shuffle_epi8(data[i], _mm512_broadcast_i32x4(REVERSE));
        let mut sum = [_mm512_setzero_si512(); 3];
        for (i, &powers) in rows.iter().enumerate().skip(1) {
            sum = add_products(sum, row(i), powers);
        }
        let first = _mm512_xor_si512(row(0), _mm512_zextsi128_si512(hash));
        let four = reduce_each(add_products(sum, first, rows[0]));
        let two =
            _mm256_xor_si256(_mm512_castsi512_si256(four), _mm512_extracti64x4_epi64::<1>(four));
        hash = _mm_xor_si128(_mm256_castsi256_si128(two), _mm256_extracti128_si256::<1>(two));
    }
    narrow(powers, hash, rest)
}

pub fn prepare_narrow(_: HasAvx2, h: u128, powers: &mut Powers) {
    // SAFETY: the token proves the features.
    unsafe { narrow_powers(h, powers) }
}

pub fn prepare_wide(_: HasAvx512, h: u128, powers: &mut Powers) {
    // SAFETY: the token proves the features.
    unsafe { wide_powers(h, powers) }
}

pub fn absorb_narrow(_: HasAvx2, powers: &Powers, state: &mut Block, blocks: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(narrow(powers, read(state), blocks)) };
}

pub fn absorb_few(_: HasAvx2, powers: &Powers, state: &mut Block, first: &[Block], then: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(few(powers, read(state), [first, then])) };
}

pub fn absorb_double(_: HasVaes, powers: &Powers, state: &mut Block, blocks: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(double(powers, read(state), blocks)) };
}

pub fn absorb_wide(_: HasAvx512, powers: &Powers, state: &mut Block, blocks: &[Block]) {
    // SAFETY: the token proves the features.
    *state = unsafe { write(wide(powers, read(state), blocks)) };
}
