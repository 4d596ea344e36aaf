//! Halving the doublings on a curve that has a cheap multiplication by some lambda.

use core::array::from_fn;

use jadeseal_arch::ct::Mask;
use jadeseal_arch::field::{Field, Modulus, Single, Tight};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::point::{Accumulator, Affine, Jacobian};
use super::recode::OddDigits;
use super::shape::{Endomorphism, Shape};
use super::variable_base::{ROW_LENGTH, WIDTH};

/// The magnitude and sign of one part of a scalar. The sign is 1 for a negative part.
pub type Half = (Words, u64);

impl Endomorphism {
    /// Odd numbers with k = first + lambda * second modulo n, each of magnitude below 4 sqrt(n).
    ///
    /// They are (k, 0) less c1 (a, -b) and c2 (a + b, a), where c1 and c2 would cancel it if they were
    /// k a / n and k b / n. Rounding down takes under 2 off each, and the choice of parity adds up to 1.
    pub fn split(&self, k: &Words) -> [Half; 2] {
        let Self { a, b, a_over_n, b_over_n, .. } = self;
        let both = words::add(a, b).0;
        let rounded = |ratio, parity: u64| {
            let quotient = words::multiply(k, ratio).1;
            words::add(&quotient, &[(quotient[0] ^ parity) & 1, 0, 0, 0]).0
        };
        let c1 = rounded(a_over_n, a[0] & !k[0] ^ both[0]);
        let c2 = rounded(b_over_n, b[0] & !k[0] ^ a[0]);
        // In two's complement.
        let times = |x, y| words::multiply(x, y).0;
        let first = words::sub(&words::sub(k, &times(&c1, a)).0, &times(&c2, &both)).0;
        let second = words::sub(&times(&c1, b), &times(&c2, a)).0;
        [first, second].map(|half| {
            let (negative, negated) = (half[3] >> 63, words::sub(&words::ZERO, &half).0);
            (Mask::from_low_bit(negative).select(&negated, &half), negative)
        })
    }
}

/// Whether a curve's secret multiplications use its endomorphism. It would not earn its code in a
/// compact build.
pub const fn is_used<C: Shape>() -> bool {
    C::ENDOMORPHISM.is_some() && !crate::COMPACT
}

/// A scalar's digits, whole or as the two halves that the curve's endomorphism splits it into.
pub fn parts<C: Shape, const WIDTH: usize, const PARTS: usize>(
    k: &Words,
) -> [OddDigits<C::N, WIDTH, PARTS>; PARTS] {
    match C::ENDOMORPHISM {
        Some(map) if PARTS == 2 => {
            let halves = Zeroizing::new(map.split(k));
            from_fn(|i| OddDigits::of_odd(&halves[i].0, halves[i].1))
        }
        _ => from_fn(|_| OddDigits::new(k)),
    }
}

/// The factor by which the endomorphism multiplies x.
#[inline(always)]
pub fn beta<C: Shape, F: Field>() -> Tight<F> {
    let plain = C::ENDOMORPHISM.map_or(words::ONE, |map| map.beta);
    Tight::load(&plain).mul(&Tight::load(&F::Modulus::R_SQUARED))
}

/// k times the point, for a secret k in [1, n-1].
pub fn multiply<C: Shape, F: Single, A: Accumulator<F>>(
    k: &Words,
    point: &Affine<F>,
) -> Jacobian<F> {
    let row = point.to_jacobian().stored_multiples::<C, ROW_LENGTH>();
    let (halves, beta) = (parts::<C, WIDTH, 2>(k), beta::<C, F>());
    climb_windows::<C, F, A>(|window| {
        let [plain, mapped] = halves.each_ref().map(|half| half.digit(window).select::<F>(&row));
        [plain, Affine { x: mapped.x.mul(&beta), y: mapped.y }]
    })
}

/// Horner's rule over each window's two terms, on a curve with a = 0.
///
/// Two pairs (i, j) name one point i + lambda j only if i or j differs by sqrt(n / 3). Until the last
/// window the pairs are smaller than that and differ, so no addition is exceptional. The last
/// window's terms are added to each other first. Their sum is not opposite to the rest, as k is not 0,
/// but it may be equal.
#[inline(always)]
pub fn climb_windows<C: Shape, F: Field, A: Accumulator<F>>(
    terms: impl Fn(usize) -> [Affine<F>; 2],
) -> Jacobian<F> {
    let top = OddDigits::<C::N, WIDTH, 2>::WINDOWS - 1;
    let [first, second] = terms(top);
    let mut sum = A::start(&first);
    sum.add(&second);
    for window in (1..top).rev() {
        let [first, second] = terms(window);
        sum.double_repeatedly::<C>(WIDTH);
        sum.add(&first);
        sum.add(&second);
    }
    sum.double_repeatedly::<C>(WIDTH);

    let [first, second] = terms(0);
    let h = second.x.sub(&first.x).tighten();
    let (last, ..) = first.chord(&second, &h);
    // Scaling by h leads to a curve with the same formulas, on which `last` is affine.
    let sum = sum.finish();
    let Affine { x, y } = sum.numerators().scaled(&h);
    let mut sum = Jacobian { x, y, z: sum.z };
    sum.add_affine_or_double::<C>(&last);
    Jacobian { z: sum.z.mul(&h), ..sum }
}
