//! Carry-less products from integer ones, with no table.

use crate::sm4::Block;

/// Each factor is split into four combs of every fourth bit. At most eight terms meet in a column
/// of two combs' product, so its carries stay within the three unused bits above.
#[inline(always)]
fn multiply32(a: u32, b: u32) -> u64 {
    const COMB: u64 = 0x1111_1111_1111_1111;
    let comb = |word: u32, i: usize| u64::from(word) & COMB << (i % 4);
    let mut product = 0;
    for k in 0..4 {
        let mut column = 0;
        for i in 0..4 {
            column ^= comb(a, i).wrapping_mul(comb(b, 4 + k - i));
        }
        product |= column & COMB << k;
    }
    product
}

#[inline(always)]
fn multiply64(a: u64, b: u64) -> u128 {
    let (a0, a1, b0, b1) = (a as u32, (a >> 32) as u32, b as u32, (b >> 32) as u32);
    let (low, high) = (multiply32(a0, b0), multiply32(a1, b1));
    let middle = multiply32(a0 ^ a1, b0 ^ b1) ^ low ^ high;
    u128::from(low) ^ u128::from(middle) << 32 ^ u128::from(high) << 64
}

/// Divides by x⁶⁴, after adding the multiple of the modulus that clears the low half.
#[inline(always)]
fn fold(value: u128) -> u128 {
    let low = u128::from(value as u64);
    value.rotate_left(64) ^ low << 63 ^ low << 62 ^ low << 57
}

fn multiply(a: u128, b: u128) -> u128 {
    let (a0, a1, b0, b1) = (a as u64, (a >> 64) as u64, b as u64, (b >> 64) as u64);
    let (low, high) = (multiply64(a0, b0), multiply64(a1, b1));
    let middle = multiply64(a0 ^ a1, b0 ^ b1) ^ low ^ high;
    high ^ fold(middle ^ fold(low))
}

pub fn absorb(h: u128, state: &mut Block, blocks: &[Block]) {
    let step = |sum, block: &Block| multiply(sum ^ u128::from_be_bytes(*block), h);
    *state = blocks.iter().fold(u128::from_be_bytes(*state), step).to_be_bytes();
}
