//! A stream in each lane of a vector.

use super::vector::Streams;
use super::{Block, States, constant};

/// Does `N` streams from `first` on, and says so.
///
/// # Safety
/// The CPU has the features of `V`.
#[inline(always)]
pub unsafe fn compress<const N: usize, V: Streams<N>>(
    states: &mut States,
    runs: &[&[Block]],
    first: usize,
) -> usize {
    // Spare lanes repeat the first stream's blocks.
    let length = runs[first].len();
    let runs: [&[Block]; N] =
        core::array::from_fn(|lane| &runs.get(first + lane).unwrap_or(&runs[first])[..length]);
    // SAFETY: the caller vouches for the features.
    unsafe {
        let mut state = [V::new([0; N]); 8];
        for (vector, row) in state.iter_mut().zip(&states.0) {
            *vector = V::new(row.as_chunks().0[first / N]);
        }
        for index in 0..length {
            // `map` would be a call, around which every vector is spilled.
            let mut blocks = [&runs[0][index]; N];
            for (block, run) in blocks.iter_mut().zip(&runs) {
                *block = &run[index];
            }
            let mut w = V::transpose(blocks);
            let mut working = state;
            unrolled!(J => { round(&mut working, &mut w, J, V::new([constant(J); N])) });
            for (vector, new) in state.iter_mut().zip(working) {
                *vector = *vector ^ new;
            }
        }
        for (vector, row) in state.iter().zip(&mut states.0) {
            row.as_chunks_mut().0[first / N] = vector.words();
        }
    }
    N
}

/// `w` is a ring of the last sixteen message words.
#[inline(always)]
fn round<const N: usize, V: Streams<N>>(
    working: &mut [V; 8],
    w: &mut [V; 16],
    j: usize,
    constant: V,
) {
    if j >= 12 {
        let x = w[(j - 12) % 16] ^ w[(j - 5) % 16] ^ w[(j + 1) % 16].rotate(15);
        let mixed = if V::SHUFFLES_BYTES {
            x ^ (x.rotate(8) ^ x.rotate(16) ^ w[(j - 9) % 16]).rotate(7)
        } else {
            x.p1() ^ w[(j - 9) % 16].rotate(7)
        };
        w[(j + 4) % 16] = (mixed ^ w[(j - 2) % 16]).pin();
    }
    let [a, b, c, d, e, f, g, h] = *working;
    let (ff, gg) =
        if j < 16 { (a ^ b ^ c, e ^ f ^ g) } else { (V::majority(a, b, c), g ^ e & (f ^ g)) };
    let a12 = a.rotate(12);
    let ss1 = ((a12 + constant).pin() + e).rotate(7);
    let tt1 = d + (w[j % 16] ^ w[(j + 4) % 16]) + ff + (ss1 ^ a12);
    let tt2 = (h + w[j % 16] + gg).pin() + ss1;
    let p0 = if V::SHUFFLES_BYTES {
        tt2 ^ (tt2 ^ tt2.rotate(8)).rotate(9)
    } else {
        tt2 ^ tt2.rotate(9) ^ tt2.rotate(17)
    };
    *working = [tt1.pin(), a, b.rotate(9), c, p0.pin(), e, f.rotate(19), g];
}
