//! Carry-less products for WebAssembly, a byte of H at a time. The tables hold secrets and so do
//! their indices, but each look-up is a shuffle of a register.

use core::arch::wasm32::*;
use core::hint::black_box;
use core::mem::zeroed;

use crate::sm4::Block;
use crate::sm4::simd128::{bytes, look_up, vector, wipe};

/// The blocks that share one pass over the tables and one reduction.
const WAYS: usize = 4;

/// From the top, each byte of n·P and of 16n·P for every nibble n, where P is H, H², H³ and H⁴.
type Columns = [[[v128; 2]; WAYS]; 17];

/// Divides by x⁶⁴, after adding the multiple of the modulus that clears the low half.
#[inline(always)]
fn fold([low, high]: [u64; 2]) -> [u64; 2] {
    [high ^ low << 63 ^ low << 62 ^ low << 57, low ^ low >> 1 ^ low >> 2 ^ low >> 7]
}

/// `high` moved up a byte, taking the top byte of `low`.
#[inline(always)]
fn shift_in(low: v128, high: v128) -> v128 {
    u8x16_shuffle::<15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30>(low, high)
}

/// The sum of each factor times its power of H.
#[inline(never)]
fn multiply(columns: &Columns, factors: &[v128; WAYS]) -> v128 {
    let nibble = black_box(u8x16_splat(0xf));
    let split = |x| [v128_and(x, nibble), v128_and(u16x8_shr(x, 4), nibble)];
    let nibbles = [split(factors[0]), split(factors[1]), split(factors[2]), split(factors[3])];
    let (zero, mut low, mut high) = (u32x4_splat(0), u32x4_splat(0), u32x4_splat(0));
    // The compiler would add `term` piece by piece to `low`, unless it waits for the next turn.
    let mut term = zero;
    // Engines compile loads where they stand. With a known length each would need an addition, and
    // with an iterator all eight would come first, more than there are registers for.
    let mut rest = black_box(&columns[..]);
    while let Some(column) = rest.first() {
        let sum = v128_xor(low, term);
        (low, high) = (shift_in(zero, sum), shift_in(sum, high));
        let product = |i: usize| look_up(&column[i], nibbles[i]);
        term = v128_xor(v128_xor(product(0), product(1)), v128_xor(product(2), product(3)));
        rest = &rest[1..];
    }
    let low = v128_xor(low, term);
    let [first, second] = fold(fold([u64x2_extract_lane::<0>(low), u64x2_extract_lane::<1>(low)]));
    v128_xor(high, u64x2(first, second))
}

#[inline(never)]
pub fn absorb(h: u128, state: &mut Block, mut blocks: &[Block]) {
    let reverse = u8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    // SAFETY: zeros are vectors.
    let mut scratch: (Columns, [v128; WAYS]) = unsafe { zeroed() };
    let (columns, factors) = &mut scratch;
    factors[0] = vector(h.to_le_bytes());
    for way in 0..WAYS.min(blocks.len()) {
        if way > 0 {
            factors[0] = multiply(columns, factors);
        }
        let (mut window, mut rest) = (0, factors[0]);
        for column in &mut *columns {
            window = window << 8 | u32::from(u8x16_extract_lane::<15>(rest));
            rest = shift_in(u32x4_splat(0), rest);
            let [first, second] = &mut column[way];
            for bit in 0..4 {
                let has_bit = u8x16_eq(v128_and(reverse, u8x16_splat(1 << bit)), u32x4_splat(0));
                let term =
                    |shift: u32| v128_and(has_bit, u8x16_splat((window << bit >> shift) as u8));
                (*first, *second) = (v128_xor(*first, term(8)), v128_xor(*second, term(4)));
            }
        }
    }
    let mut sum = u8x16_swizzle(vector(*state), reverse);
    while !blocks.is_empty() {
        // The first batch is the short one. A later block takes a lower power.
        let count = (blocks.len() - 1) % WAYS + 1;
        for way in (0..count).rev() {
            factors[way] = v128_xor(sum, u8x16_swizzle(vector(blocks[0]), reverse));
            (sum, blocks) = (u32x4_splat(0), &blocks[1..]);
        }
        sum = multiply(columns, factors);
    }
    *state = bytes(u8x16_swizzle(sum, reverse));
    // SAFETY: zeros are vectors.
    unsafe { wipe(&mut scratch) };
}
