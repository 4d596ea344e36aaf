//! One stream for WebAssembly: the message schedule in vectors, beside a short loop of rounds.

use core::arch::wasm32::*;

use super::portable::mix;
use super::{Block, State, constant};

#[inline(always)]
fn rotate(x: v128, bits: u32) -> v128 {
    v128_or(u32x4_shl(x, bits), u32x4_shr(x, 32 - bits))
}

#[inline(always)]
fn p1(x: v128) -> v128 {
    v128_xor(x, v128_xor(rotate(x, 15), rotate(x, 23)))
}

/// The four words that follow these sixteen.
#[inline(always)]
fn expand([a, b, c, d]: [v128; 4]) -> v128 {
    let zero = u32x4_splat(0);
    let inner = v128_xor(a, u32x4_shuffle::<3, 4, 5, 6>(b, c));
    let inner = v128_xor(inner, rotate(u32x4_shuffle::<1, 2, 3, 4>(d, zero), 15));
    let outer = rotate(u32x4_shuffle::<3, 4, 5, 6>(a, b), 7);
    let partial = v128_xor(p1(inner), v128_xor(outer, u32x4_shuffle::<2, 3, 4, 5>(c, d)));
    // The last word depends on the first, and linearly, so that term can be added now.
    v128_xor(partial, p1(rotate(u32x4_shuffle::<1, 2, 3, 4>(zero, partial), 15)))
}

#[inline(always)]
fn rounds(working: &mut State, w: &mut [v128; 4]) {
    for quad in 0..16 {
        let first = constant(4 * quad);
        // SAFETY: both types are any 32 bytes.
        let words: [[u32; 4]; 2] = unsafe { core::mem::transmute([w[0], v128_xor(w[0], w[1])]) };
        // Loading a word costs less than taking it from a lane, which the compiler would prefer.
        let [plain, primed] = core::hint::black_box(&words);
        *w = [w[1], w[2], w[3], expand(*w)];
        macro_rules! lanes {
            ($($lane:literal)*) => { $(
                mix(working, quad < 4, first.rotate_left($lane), plain[$lane], primed[$lane]);
            )* };
        }
        lanes!(0 1 2 3);
    }
}

#[inline(never)]
pub fn compress(state: &mut State, blocks: &[Block]) {
    for block in blocks {
        let load = |quarter: usize| {
            // SAFETY: the block has four quarters, and the load needs no alignment.
            let x = unsafe { v128_load(block.as_ptr().cast::<v128>().add(quarter)) };
            u8x16_shuffle::<3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12>(x, x)
        };
        let (mut w, mut working) = ([load(0), load(1), load(2), load(3)], *state);
        rounds(&mut working, &mut w);
        for (word, new) in state.iter_mut().zip(working) {
            *word ^= new;
        }
    }
}
