//! A secret multiple of any point, by signed 5-bit windows.

use jadeseal_arch::field::{Field, Single};
use jadeseal_arch::words::Words;

use super::point::{Affine, Jacobian};
use super::recode::OddDigits;
use super::shape::Shape;

const WIDTH: usize = 5;
pub type Digits = OddDigits<WIDTH>;
pub const ROW_LENGTH: usize = 1 << (WIDTH - 1);

/// k times the point, for a secret k in [1, n-1].
pub fn multiply<C: Shape, F: Single>(k: &Words, point: &Affine<F>) -> Jacobian<F> {
    let row = point.to_jacobian().odd_multiples::<C, ROW_LENGTH>().map(|multiple| multiple.store());
    let digits = Digits::new::<C::N>(k);
    climb_windows::<C, F>(|window| digits.digit(window).select(&row))
}

/// Horner's rule over each window's term, from the top.
///
/// Before the last window, the shifted sum lies in [32, n/16] and a digit is below 32, so they are
/// neither equal nor opposite. In the last they are equal when k = ±(n + 2 * digit).
#[inline(always)]
pub fn climb_windows<C: Shape, F: Field>(term: impl Fn(usize) -> Affine<F>) -> Jacobian<F> {
    let mut sum = term(Digits::WINDOWS - 1).to_jacobian();
    for window in (0..Digits::WINDOWS - 1).rev() {
        let addend = term(window);
        for _ in 0..WIDTH {
            sum.double::<C>();
        }
        if window > 0 {
            sum.add_affine(&addend);
        } else {
            sum.add_affine_or_double::<C>(&addend);
        }
    }
    sum
}
