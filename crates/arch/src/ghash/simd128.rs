//! Carry-less products for WebAssembly, a byte of H at a time. The tables hold secrets and so do
//! their indices, but each look-up is a shuffle of a register.

use core::arch::wasm32::*;
use core::hint::black_box;

use crate::sm4::Block;
use crate::sm4::simd128::{bytes, vector};

/// Divides by x⁶⁴, after adding the multiple of the modulus that clears the low half.
#[inline(always)]
fn fold(x: v128) -> v128 {
    let low = v128_xor(v128_xor(u64x2_shl(x, 63), u64x2_shl(x, 62)), u64x2_shl(x, 57));
    let high = v128_xor(v128_xor(u64x2_shr(x, 1), u64x2_shr(x, 2)), u64x2_shr(x, 7));
    u64x2(
        u64x2_extract_lane::<1>(x) ^ u64x2_extract_lane::<0>(low),
        u64x2_extract_lane::<0>(v128_xor(x, high)),
    )
}

/// `high` moved up a byte, taking the top byte of `low`.
#[inline(always)]
fn shift_in(low: v128, high: v128) -> v128 {
    u8x16_shuffle::<15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30>(low, high)
}

#[inline(never)]
pub fn absorb(h: u128, state: &mut Block, blocks: &[Block]) {
    let (zero, nibble) = (u8x16_splat(0), black_box(u8x16_splat(0xf)));
    let reverse = black_box(u8x16(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
    // From the top, each byte of n·H and of 16n·H for every nibble n.
    let (mut columns, mut window, mut rest) = ([[zero; 2]; 17], 0, h);
    for column in &mut columns {
        (window, rest) = (window << 8 | (rest >> 120) as u32, rest << 8);
        for bit in 0..8 {
            let has_bit = u8x16_eq(v128_and(reverse, u8x16_splat(1 << (bit % 4))), zero);
            let term = v128_and(has_bit, u8x16_splat((window << bit >> 8) as u8));
            column[bit / 4] = v128_xor(column[bit / 4], term);
        }
    }
    let mut sum = u8x16_swizzle(vector(*state), reverse);
    for block in blocks {
        let x = v128_xor(sum, u8x16_swizzle(vector(*block), reverse));
        let (first, second) = (v128_and(x, nibble), v128_and(u16x8_shr(x, 4), nibble));
        let (mut low, mut high) = (zero, zero);
        for column in &columns {
            let term = v128_xor(u8x16_swizzle(column[0], first), u8x16_swizzle(column[1], second));
            (low, high) = (v128_xor(shift_in(zero, low), term), shift_in(low, high));
        }
        sum = v128_xor(high, fold(fold(low)));
    }
    *state = bytes(u8x16_swizzle(sum, reverse));
    columns = [[zero; 2]; 17];
    black_box(&mut columns);
}
