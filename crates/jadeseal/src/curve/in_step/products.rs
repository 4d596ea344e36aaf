//! Multiples by secret scalars in [1, n-1].
//!
//! The windows are those of the single multiplications, whose comments show that only the last
//! addition can meet an equal point, and none an opposite one.

use alloc::vec::Vec;

use jadeseal_arch::field::Single;
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use crate::curve::endomorphism;
use crate::curve::fixed_base::{Digits, Table};
use crate::curve::lines::{Line, Step};
use crate::curve::point::Affine;
use crate::curve::recode::OddDigits;
use crate::curve::shape::{Point, Shape};
use crate::curve::variable_base::{ROW_LENGTH, WIDTH};

type Sums<F> = Zeroizing<Vec<Affine<F>>>;

/// See [`Table::multiply`].
#[inline(never)]
pub fn of_table<C: Shape, F: Single>(table: &Table, scalars: &[Words]) -> Sums<F> {
    let digits = Vec::from_iter(scalars.iter().map(Digits::<C>::new));
    let term = |i: usize, window: usize| digits[i].digit(window).select::<F>(&table.rows[window]);
    let mut sums = Zeroizing::new(Vec::from_iter((0..scalars.len()).map(|i| term(i, 0))));
    let (mut step, top) = (Step::new(sums.len()), Digits::<C>::WINDOWS - 1);
    for window in 1..top {
        step.along(&mut sums, |i, sum| Line::chord(sum, &term(i, window)));
    }
    step.along(&mut sums, |i, sum| Line::chord_or_tangent::<C>(sum, &term(i, top)));
    sums
}

/// See `climb_windows`, in `variable_base` for one part and in `endomorphism` for two.
#[inline(never)]
pub fn of_points<C: Shape, F: Single, const PARTS: usize>(jobs: &[(&Words, &Point)]) -> Sums<F> {
    let mut step = Step::new(jobs.len());
    let points = jobs.iter().map(|(_, point)| Affine::from_point(point));
    let rows = step.odd_multiples::<C, ROW_LENGTH>(points.collect());
    let digits =
        Vec::from_iter(jobs.iter().map(|(k, _)| endomorphism::parts::<C, WIDTH, PARTS>(k)));
    let beta = endomorphism::beta::<C, F>();
    let term = |i: usize, part: usize, window: usize| {
        let Affine { x, y } = digits[i][part].digit(window).select::<F>(&rows[i]);
        Affine { x: if PARTS == 2 && part == 1 { x.mul(&beta) } else { x }, y }
    };
    let add_from = |first_part: usize, window, step: &mut Step<F>, sums: &mut Sums<F>| {
        for part in first_part..PARTS {
            step.along(sums, |i, sum| Line::chord(sum, &term(i, part, window)));
        }
    };
    let alone = |window, step: &mut Step<F>| {
        let mut sums = Zeroizing::new(Vec::from_iter((0..jobs.len()).map(|i| term(i, 0, window))));
        add_from(1, window, step, &mut sums);
        sums
    };

    let top = OddDigits::<C::N, WIDTH, PARTS>::WINDOWS - 1;
    let mut sums = alone(top, &mut step);
    for window in (0..top).rev() {
        (0..WIDTH).for_each(|_| step.double::<C>(&mut sums));
        if window > 0 {
            add_from(0, window, &mut step, &mut sums);
        }
    }
    let last = alone(0, &mut step);
    step.along(&mut sums, |i, sum| Line::chord_or_tangent::<C>(sum, &last[i]));
    sums
}
