//! A secret multiple of any point, by signed 5-bit windows.

use jadeseal_arch::field::{Field, Single};
use jadeseal_arch::words::Words;

use super::point::{Accumulator, Affine, Jacobian};
use super::recode::OddDigits;
use super::shape::Shape;

/// A compact build shares the tables' width, and so their code. The bounds below then double.
pub const WIDTH: usize = if crate::COMPACT { 6 } else { 5 };
pub type Digits<C> = OddDigits<<C as Shape>::N, WIDTH>;
pub const ROW_LENGTH: usize = 1 << (WIDTH - 1);

/// k times the point, for a secret k in [1, n-1].
pub fn multiply<C: Shape, F: Single, A: Accumulator<F>>(
    k: &Words,
    point: &Affine<F>,
) -> Jacobian<F> {
    let row = point.to_jacobian().stored_multiples::<C, ROW_LENGTH>();
    let digits = Digits::<C>::new(k);
    climb_windows::<C, F, A>(|window| digits.digit(window).select(&row))
}

/// Horner's rule over each window's term, from the top.
///
/// Before the last window, the shifted sum lies in [32, n/16] and a digit is below 32, so they are
/// neither equal nor opposite. In the last they are equal when k = ±(n + 2 * digit).
#[inline(always)]
pub fn climb_windows<C: Shape, F: Field, A: Accumulator<F>>(
    term: impl Fn(usize) -> Affine<F>,
) -> Jacobian<F> {
    let mut sum = A::start(&term(Digits::<C>::WINDOWS - 1));
    for window in (1..Digits::<C>::WINDOWS - 1).rev() {
        let addend = term(window);
        sum.double_repeatedly::<C>(WIDTH);
        sum.add(&addend);
    }
    sum.double_repeatedly::<C>(WIDTH);
    let mut sum = sum.finish();
    sum.add_affine_or_double::<C>(&term(0));
    sum
}
