//! Splits a scalar k into short odd parts, with k = k₀ + k₁λ + ... modulo the order, where λ is a
//! multiple that the group gets almost free. Numbers here are in two's complement.

use jadeseal_arch::ct::Mask;
use jadeseal_arch::words::{self, Words, from_hex};
use zeroize::Zeroizing;

use super::parameters::{T, from_u128};

/// Short ways to write 0. The first row is odd in its first place alone, and the others sum to
/// something odd in every later place.
pub struct Lattice {
    rows: &'static [&'static [Words]],
    /// The multiples of the rows that sum to (1, 0, ...), times 2²⁵⁶ and rounded.
    weights: &'static [Words],
    /// Each part lies between -2^bits and 2^bits. Since k < 0.72 * 2²⁵⁶, each row's multiple is off
    /// by less than 1.36, so that much of a column's sum is the bound.
    pub bits: usize,
}

/// `a t² + b t + c`.
const fn in_t(a: u128, b: i128, c: i128) -> Words {
    let linear = b * T as i128 + c;
    let mut extended = from_u128(linear as u128);
    (extended[2], extended[3]) = ((linear >> 127) as u64, (linear >> 127) as u64);
    words::add(&from_u128(a * T as u128 * T as u128), &extended).0
}

/// For G1, where λ = p⁸ multiplies x by a cube root of 1.
pub const IN_TWO: Lattice = Lattice {
    rows: &[
        &[in_t(0, 2, 1), words::sub(&words::ZERO, &in_t(6, 2, 0)).0],
        &[in_t(6, 4, 1), in_t(0, 2, 1)],
    ],
    weights: &[from_hex("10db20a88f17b78d1"), from_hex("12f684bda10c41c307600f27c8b6e04a9")],
    bits: 129,
};

/// For G2 and GT, where λ = p is the Frobenius map.
pub const IN_FOUR: Lattice = Lattice {
    rows: &[
        &[in_t(0, 1, 1), in_t(0, 1, 0), in_t(0, 1, 0), in_t(0, -2, 0)],
        &[in_t(0, 2, 1), in_t(0, 0, 0), in_t(0, 2, 0), in_t(0, 0, 1)],
        &[in_t(0, 2, 0), in_t(0, 1, 1), in_t(0, -1, 0), in_t(0, 1, 0)],
        &[in_t(0, 2, 1), in_t(0, -1, 0), in_t(0, -1, -1), in_t(0, -1, 0)],
    ],
    weights: &[
        from_hex("10db20a88f17b78d1"),
        from_hex("71c71c71c6b2fe2d097ba41ae3ec39c47ee62e24005a094e"),
        from_hex("71c71c71c6b2fe2bda135840d3281d93820c3662fc2e483e"),
        from_hex("71c71c71c6b2fe2d097ba41ae3ec39c3f80d28df879c4ce7"),
    ],
    bits: 66,
};

impl Lattice {
    pub const fn dimension(&self) -> usize {
        self.rows.len()
    }

    /// The parts of a number below the order. Those past the dimension are 0.
    fn parts(&self, k: &Words) -> Zeroizing<[Words; 4]> {
        let mut parts = Zeroizing::new([*k, words::ZERO, words::ZERO, words::ZERO]);
        let subtract = |parts: &mut [Words; 4], row: &[Words], multiple: &Words| {
            for (part, entry) in parts.iter_mut().zip(row) {
                *part = words::sub(part, &words::multiply(multiple, entry).0).0;
            }
        };
        // Each multiple is rounded down or up, whichever leaves the parts odd.
        for (place, (row, weight)) in self.rows.iter().zip(self.weights).enumerate() {
            let mut multiple = words::multiply(k, weight).1;
            multiple[0] |= u64::from(place > 0);
            subtract(&mut parts, row, &multiple);
        }
        let is_even = !parts[0][0] & 1;
        subtract(&mut parts, self.rows[0], &[is_even, 0, 0, 0]);
        parts
    }

    /// The digits of each part, in windows of this many bits.
    pub fn digits(&self, k: &Words, width: usize) -> Digits {
        let mut parts = self.parts(k);
        let (top, mut offset) = (self.bits.next_multiple_of(width), words::ZERO);
        offset[top / 64] = 1 << (top % 64);
        for part in parts.iter_mut() {
            *part = words::halve(&words::add(part, &offset).0, 0);
        }
        Digits { halved: parts, width }
    }
}

/// Signed odd digits. If a window of (k + 2^top) / 2 holds b, k's digit there is 2b + 1 - 2^width.
pub struct Digits {
    halved: Zeroizing<[Words; 4]>,
    width: usize,
}

impl Digits {
    /// Half a digit's magnitude, rounded down, and whether it is negative.
    #[inline]
    pub fn at(&self, part: usize, window: usize) -> (u64, Mask) {
        let bits = words::bits(&self.halved[part], window * self.width, self.width);
        let is_negative = !Mask::from_low_bit(bits >> (self.width - 1));
        ((bits ^ is_negative.word()) & ((1 << (self.width - 1)) - 1), is_negative)
    }
}

#[cfg(test)]
mod tests {
    use jadeseal_arch::field::{Modulus, Portable, Tight};

    use super::super::parameters::Order;
    use super::*;

    type Scalar = Tight<Portable<Order>>;

    fn magnitude(number: &Words) -> Words {
        if number[3] >> 63 == 1 { words::sub(&words::ZERO, number).0 } else { *number }
    }

    #[test]
    fn parts_are_odd_and_short_and_add_up() {
        let p = Scalar::from_words(&in_t(6, 0, 0));
        for (lattice, lambda) in [(&IN_FOUR, p), (&IN_TWO, p.square().square().square())] {
            let near = |k: u64| [[k, 0, 0, 0], words::sub(&Order::VALUE, &[k + 1, 0, 0, 0]).0];
            let powers = |base: u64| {
                let base = Scalar::from_words(&[base, 0, 0, 0]);
                let next = move |power: &Scalar| Some(power.mul(&base));
                core::iter::successors(Some(base), next).take(3000).map(|it| it.to_words())
            };
            for k in (0..40).flat_map(near).chain(powers(2)).chain(powers(T)) {
                let mut total = Scalar::from_words(&words::ZERO);
                for part in lattice.parts(&k)[..lattice.dimension()].iter().rev() {
                    let size = magnitude(part);
                    let mut above = (lattice.bits..256).step_by(32);
                    assert!(size[0] & 1 == 1 && above.all(|at| words::bits(&size, at, 32) == 0));
                    let (shifted, term) = (total.mul(&lambda), Scalar::from_words(&size));
                    let sum = if size == *part { shifted.add(&term) } else { shifted.sub(&term) };
                    total = sum.tighten();
                }
                assert_eq!(total.to_words(), k);
            }
        }
    }
}
