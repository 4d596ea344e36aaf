//! The divsteps of [`invert`](super::invert) on 30-bit limbs, for the compact build: the code is
//! short, and no product needs more than 64 bits.

use super::Modulus;
use super::modulus::shifted;
use super::narrow::{Limbs, reduced};
use crate::ct::opaque;
use crate::words::{self, Words};

/// Both the bits in a limb and the steps in a round.
const WIDTH: usize = 30;
const LIMB_MASK: u32 = (1 << WIDTH) - 1;
const ROUNDS: usize = 20;

/// The stored form of `1 / x` from that of `x`; 0 gives 0.
#[inline(always)]
pub fn invert<M: Modulus>(x: &Words) -> Words {
    // The last combination divides by 2^30 once more.
    let numerator = &const { shifted(&M::R_SQUARED, WIDTH, &M::VALUE) };
    divide(numerator, x, &M::VALUE, M::NEGATED_INVERSE as u32)
}

/// Numbers here have eight limbs in [0, 2^30) and a signed top one.
#[inline(never)]
fn divide(numerator: &Words, x: &Words, modulus: &Words, negated_inverse: u32) -> Words {
    let m = split(modulus);
    // Modulo m, d * x = f * numerator and e * x = g * numerator throughout.
    let mut pairs = [[m, split(x)], [[0; 9], split(numerator)]];
    let mut zeta = -1; // -(delta + 1/2)
    // Not knowing the shift, the compiler cannot see masks and turn them into branches.
    let to_sign = opaque(63);
    for _ in 0..ROUNDS {
        let (mut f, mut g) = (i64::from(pairs[0][0][0]), i64::from(pairs[0][1][0]));
        // Each row packs two entries, 32 bits apart, whose magnitudes sum to at most 2^30.
        let (mut f_row, mut g_row) = (1_i64, 1_i64 << 32);
        for _ in 0..WIDTH {
            let (delta_positive, odd): (i64, i64) = (zeta >> to_sign, g << 63 >> to_sign);
            let swap = delta_positive & odd;
            let addend = |x: i64| (x & odd ^ swap) - swap;
            (g, g_row) = (g + addend(f), g_row + addend(f_row));
            (f, f_row) = (f + (g & swap), (f_row + (g_row & swap)) << 1);
            (g, zeta) = (g >> 1, (zeta ^ swap) - 1);
        }
        for pair in &mut pairs {
            let [a, b] = &*pair;
            let combined = |row| combine(row, a, b, &m, negated_inverse);
            *pair = [combined(f_row), combined(g_row)];
        }
    }
    // A round adds less than m to |d|, and now f = ±1. So d * f + 32m lies in (0, 64m).
    let f = i64::from(pairs[0][0][8] as i32) >> to_sign | 1;
    reduced(&combine(f + (32 << 32), &pairs[1][0], &m, &m, negated_inverse), WIDTH, modulus)
}

#[inline(never)]
fn split(x: &Words) -> Limbs {
    let mut limbs = [0; 9];
    for (i, limb) in limbs.iter_mut().enumerate() {
        *limb = words::bits(x, WIDTH * i, WIDTH) as u32;
    }
    limbs
}

/// The row times (a, b), plus the least multiple of m that makes it divisible by 2^30, over 2^30.
/// For f and g that multiple is 0.
#[inline(never)]
fn combine(row: i64, a: &Limbs, b: &Limbs, m: &Limbs, negated_inverse: u32) -> Limbs {
    let signed = |limb: u32| i64::from(limb as i32);
    let (of_a, of_b) = (signed(row as u32), (row + (1 << 31)) >> 32);
    let mut sum = of_a * signed(a[0]) + of_b * signed(b[0]);
    let multiple = i64::from((sum as u32).wrapping_mul(negated_inverse) & LIMB_MASK);
    sum += multiple * signed(m[0]);
    let mut out = [0; 9];
    for i in 1..9 {
        sum =
            (sum >> WIDTH) + (of_a * signed(a[i]) + of_b * signed(b[i]) + multiple * signed(m[i]));
        out[i - 1] = sum as u32 & LIMB_MASK;
    }
    out[8] = (sum >> WIDTH) as u32;
    out
}

#[cfg(test)]
mod tests {
    use super::super::generated::moduli::{P256N, P256P, Sm2N, Sm2P};
    use super::*;

    fn agrees<M: Modulus>() {
        let mut x = M::R_SQUARED;
        for i in 0..256 {
            let power = shifted(&words::ONE, i, &M::VALUE);
            let around = [words::sub(&power, &words::ONE).0, words::sub(&M::VALUE, &power).0];
            x = words::add_mod(&invert::<M>(&x), &power, &M::VALUE);
            for x in [x, power, around[0], around[1]] {
                assert_eq!(invert::<M>(&x), super::super::invert::invert::<M>(&x), "{x:x?}");
            }
        }
    }

    #[test]
    fn both_widths_give_the_same_inverse() {
        agrees::<Sm2P>();
        agrees::<Sm2N>();
        agrees::<P256P>();
        agrees::<P256N>();
    }
}
