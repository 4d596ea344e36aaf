//! The S-box as a Boolean circuit on bit planes: plane i holds bit i of 32 separate bytes.
//!
//! A byte is written a·Y + b·Y¹⁶, with a and b in the subfield of 16 elements. Its inverse is then
//! (b·Y + a·Y¹⁶) / (ab + Y¹⁷(a + b)²), which leaves only a 4-bit inversion.

use core::array::from_fn;

use super::algebra::{A, C, Matrix, SM4_FIELD as F, W, Y, matrix};

/// From the bits of a and b to the byte. Y¹⁶ is Y + 1.
const FROM_TOWER: Matrix = matrix!(|bit| F.multiply(F.power(W, bit % 4), Y ^ (bit / 4) as u8));
const TO_TOWER: Matrix = FROM_TOWER.inverse();

/// An element s of the subfield is s·Y + s·Y¹⁶, so either half of its tower form spells it.
const fn nibble(subfield_element: u8) -> u8 {
    TO_TOWER.apply(subfield_element) & 0xf
}

const SQUARE_AND_SCALE: Matrix =
    matrix!(|bit| nibble(F.multiply(F.power(Y, 17), F.power(W, 2 * bit))));

/// The subfield's inversion in algebraic normal form: entry m holds the output bits that include
/// the product of the input bits in m.
const INVERSION: [u8; 16] = {
    let (mut terms, mut input) = ([0; 16], 0);
    while input < 16 {
        let inverse = nibble(F.power(FROM_TOWER.apply(0x11 * input as u8), 14));
        let mut term = 0;
        while term < 16 {
            terms[term] ^= if term & input == input { inverse } else { 0 };
            term += 1;
        }
        input += 1;
    }
    terms
};

/// An affine map with public, constant coefficients, so that only its XORs remain when inlined.
#[inline(always)]
pub fn affine<const OUT: usize>(columns: &[u8], constant: u8, planes: &[u32]) -> [u32; OUT] {
    let fill = |byte: u8, bit: usize| u32::from(byte >> bit & 1).wrapping_neg();
    let mut sums = [0; OUT];
    for (bit, sum) in sums.iter_mut().enumerate() {
        for (plane, &column) in planes.iter().zip(columns) {
            *sum ^= plane & fill(column, bit);
        }
        *sum ^= fill(constant, bit);
    }
    sums
}

#[inline(always)]
fn multiply([a0, a1, a2, a3]: [u32; 4], b: [u32; 4]) -> [u32; 4] {
    let (a03, a23, a12) = (a0 ^ a3, a2 ^ a3, a1 ^ a2);
    let dot = |a: [u32; 4]| a[0] & b[0] ^ a[1] & b[1] ^ a[2] & b[2] ^ a[3] & b[3];
    [
        dot([a0, a3, a2, a1]),
        dot([a1, a03, a23, a12]),
        dot([a2, a1, a03, a23]),
        dot([a3, a2, a1, a03]),
    ]
}

#[inline(always)]
fn invert([a, b, c, d]: [u32; 4]) -> [u32; 4] {
    let low = [!0, a, b, a & b];
    let high = [!0, c, d, c & d];
    affine(&INVERSION, 0, &from_fn::<_, 16, _>(|term| low[term % 4] & high[term / 4]))
}

#[inline(always)]
pub fn substitute(planes: [u32; 8]) -> [u32; 8] {
    let [a0, a1, a2, a3, b0, b1, b2, b3] =
        affine(&const { A.then(TO_TOWER).0 }, const { TO_TOWER.apply(C) }, &planes);
    let (a, b) = ([a0, a1, a2, a3], [b0, b1, b2, b3]);
    let scaled: [u32; 4] = affine(&SQUARE_AND_SCALE.0, 0, &[a0 ^ b0, a1 ^ b1, a2 ^ b2, a3 ^ b3]);
    let product = multiply(a, b);
    let divisor = invert(from_fn(|i| product[i] ^ scaled[i]));
    let inverse = [multiply(divisor, b), multiply(divisor, a)];
    affine(&const { FROM_TOWER.then(A).0 }, C, inverse.as_flattened())
}
