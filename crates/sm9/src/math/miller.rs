//! Miller's loop for the R-ate pairing. Every point of G2 in SM9 is a key or the generator, so all
//! the work on it is done once, and kept as a list of lines.

use alloc::{vec, vec::Vec};

use jadeseal_arch::ct::Mask;
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::field::{Arithmetic, Field, Fp, Fp2, invert_each};
use super::fp12::Fp12;
use super::multiply::Group;
use super::parameters::T;
use super::point::{Coordinate, Point};

/// The non-adjacent form of 6t + 2, from the digit after its leading 1.
const DIGITS: [i8; 65] = {
    let (mut digits, mut left, mut place) = ([0; 65], 6 * T as i128 + 2, 65);
    while place > 0 {
        place -= 1;
        digits[place] = (left % 2 * (2 - left % 4)) as i8;
        left = (left - digits[place] as i128) / 2;
    }
    assert!(left == 1);
    digits
};

/// A tangent for each digit, a chord for each that is not 0, and two chords more.
const LINES: usize = 77;

/// Each line y = mx - c on the twist, as c and then -m.
pub struct Lines(Zeroizing<Vec<Words>>);

impl Lines {
    /// The lines of a point Q on the twist, and whether it lies in G2.
    ///
    /// With ψ for the Frobenius map, the walk ends at (6t + 2 + ψ - ψ²)Q, and adding ψ³Q gives
    /// infinity exactly on G2: that map's degree is a multiple of n and coprime to the cofactor.
    pub(super) fn new<A: Arithmetic>(q: &Point<Fp2<A>>) -> (Self, Mask) {
        let negative = |point: &Point<Fp2<A>>| Point { y: point.y.negate(), ..*point };
        // The numerators of c and m, and their denominator.
        let mut fractions = Zeroizing::new(Vec::<[Fp2<A>; 3]>::with_capacity(LINES));
        let chord = |Point { x, y, z }: &Point<Fp2<A>>, affine: &Point<Fp2<A>>| {
            let (rise, run) = (y.sub(&affine.y.mul(z)), x.sub(&affine.x.mul(z)));
            [rise.mul(&affine.x).sub(&run.mul(&affine.y)), rise, run]
        };
        let mut total = *q;
        for digit in DIGITS {
            let Point { x, y, z } = &total;
            let c = y.square().sub(&z.square().times_3b());
            fractions.push([c, x.square().triple(), y.mul(z).double()]);
            total = total.double();
            if digit != 0 {
                let addend = if digit > 0 { *q } else { negative(q) };
                fractions.push(chord(&total, &addend));
                total = total.add(&addend);
            }
        }
        let once = q.endomorphism();
        let twice = once.endomorphism();
        for addend in [once, negative(&twice)] {
            fractions.push(chord(&total, &addend));
            total = total.add(&addend);
        }
        debug_assert_eq!(fractions.len(), LINES);

        let mut lines = Zeroizing::new(vec![words::ZERO; 4 * LINES]);
        let inverses = invert_each(fractions.iter().map(|fraction| fraction[2]));
        for (i, ([c, m, _], inverse)) in fractions.iter().zip(inverses.iter()).enumerate() {
            c.mul(inverse).write(&mut lines, 2 * i);
            m.mul(inverse).negate().write(&mut lines, 2 * i + 1);
        }
        (Self(lines), total.add(&twice.endomorphism()).z.is_zero())
    }
}

/// The product of the loops for each point of G1, in stored form, and its lines.
///
/// Times w³ / y, which the final power removes, a line at (x, y) is `c / y - m (x / y) w² + w³`.
/// That needs no care at infinity, where both fractions are 0.
pub fn miller<A: Arithmetic>(pairs: &[(&[Words; 3], &Lines)]) -> Fp12<A> {
    let points = || pairs.iter().map(|(point, _)| Point::<Fp<A>>::read(&point[..]));
    let inverses = invert_each(points().map(|point| point.y));
    let fractions = points().zip(inverses.iter()).map(|(it, over_y)| [it.z, it.x].scale(over_y));
    let fractions = Zeroizing::new(fractions.collect::<Vec<Fp2<A>>>());
    let mut next = 0;
    let mut take_line = |value: &mut Fp12<A>| {
        for ((_, lines), [over_y, x_over_y]) in pairs.iter().zip(fractions.iter()) {
            let term = |place, factor| Fp2::read(&lines.0, place).scale(factor);
            *value = value.mul_by_line(&term(next, over_y), &term(next + 1, x_over_y));
        }
        next += 2;
    };
    let mut value = Fp12::ONE;
    for (place, digit) in DIGITS.into_iter().enumerate() {
        if place > 0 {
            value = value.square();
        }
        take_line(&mut value);
        if digit != 0 {
            take_line(&mut value);
        }
    }
    take_line(&mut value);
    take_line(&mut value);
    value
}
