//! One stream in plain Rust.

use super::{Block, State, constant};

pub fn compress(state: &mut State, blocks: &[Block]) {
    for block in blocks {
        let mut w = [0; 68];
        for (word, bytes) in w.iter_mut().zip(block.as_chunks().0) {
            *word = u32::from_be_bytes(*bytes);
        }
        let mut working = *state;
        unrolled!(J => {
            expand(&mut w, J + 4);
            round::<J>(&mut working, w[J], w[J] ^ w[J + 4]);
        });
        for (word, new) in state.iter_mut().zip(working) {
            *word ^= new;
        }
    }
}

#[inline(always)]
fn expand(w: &mut [u32; 68], j: usize) {
    if j >= 16 {
        let x = w[j - 16] ^ w[j - 9] ^ w[j - 3].rotate_left(15);
        w[j] = x ^ x.rotate_left(15) ^ x.rotate_left(23) ^ w[j - 13].rotate_left(7) ^ w[j - 6];
    }
}

#[inline(always)]
pub fn round<const J: usize>(working: &mut State, w: u32, w_prime: u32) {
    mix(working, J < 16, constant(J), w, w_prime);
}

#[inline(always)]
pub fn mix(working: &mut State, early: bool, constant: u32, w: u32, w_prime: u32) {
    let [a, b, c, d, e, f, g, h] = *working;
    let (ff, gg) =
        if early { (a ^ b ^ c, e ^ f ^ g) } else { (a & (b | c) | b & c, g ^ e & (f ^ g)) };
    let a12 = a.rotate_left(12);
    let ss1 = a12.wrapping_add(constant).wrapping_add(e).rotate_left(7);
    let tt1 = d.wrapping_add(w_prime).wrapping_add(ff).wrapping_add(ss1 ^ a12);
    let tt2 = h.wrapping_add(w).wrapping_add(gg).wrapping_add(ss1);
    let p0 = tt2 ^ tt2.rotate_left(9) ^ tt2.rotate_left(17);
    *working = [tt1, a, b.rotate_left(9), c, p0, e, f.rotate_left(19), g];
}
