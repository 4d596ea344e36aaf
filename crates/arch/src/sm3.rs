//! The SM3 compression function.

/// Absorbs whole blocks into the chaining state.
pub fn compress(state: &mut [u32; 8], blocks: &[[u8; 64]]) {
    for block in blocks {
        let mut w = [0; 68];
        for (word, bytes) in w.iter_mut().zip(block.as_chunks().0) {
            *word = u32::from_be_bytes(*bytes);
        }
        let mut working = *state;
        macro_rules! rounds {
            ($($j:literal)*) => { $(
                round::<{ 4 * $j }>(&mut working, &mut w);
                round::<{ 4 * $j + 1 }>(&mut working, &mut w);
                round::<{ 4 * $j + 2 }>(&mut working, &mut w);
                round::<{ 4 * $j + 3 }>(&mut working, &mut w);
            )* };
        }
        rounds!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        for (word, new) in state.iter_mut().zip(working) {
            *word ^= new;
        }
    }
}

#[inline(always)]
fn round<const J: usize>(working: &mut [u32; 8], w: &mut [u32; 68]) {
    if J >= 12 {
        let x = w[J - 12] ^ w[J - 5] ^ w[J + 1].rotate_left(15);
        w[J + 4] = x ^ x.rotate_left(15) ^ x.rotate_left(23) ^ w[J - 9].rotate_left(7) ^ w[J - 2];
    }
    let [a, b, c, d, e, f, g, h] = *working;
    let (constant, ff, gg) = if J < 16 {
        (0x79cc_4519_u32, a ^ b ^ c, e ^ f ^ g)
    } else {
        (0x7a87_9d8a, a & (b | c) | b & c, g ^ e & (f ^ g))
    };
    let a12 = a.rotate_left(12);
    let ss1 = a12.wrapping_add(constant.rotate_left(J as u32)).wrapping_add(e).rotate_left(7);
    let tt1 = d.wrapping_add(w[J] ^ w[J + 4]).wrapping_add(ff).wrapping_add(ss1 ^ a12);
    let tt2 = h.wrapping_add(w[J]).wrapping_add(gg).wrapping_add(ss1);
    let p0 = tt2 ^ tt2.rotate_left(9) ^ tt2.rotate_left(17);
    *working = [tt1, a, b.rotate_left(9), c, p0, e, f.rotate_left(19), g];
}
