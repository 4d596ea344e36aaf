//! In each lane, a multiple of the one point that has a table. All groups share each row's preparation.
//!
//! Sums of different sets of windows have different lowest digits, and those below the top window
//! together stay below n. So in any order of additions only the top window's can be exceptional,
//! as in [`Table::multiply`].

use alloc::vec::Vec;

use jadeseal_arch::field::{Indices, Lanes};
use jadeseal_arch::words::Words;
use zeroize::Zeroizing;

use super::groups::{Sums, append, groups, normalized, signed};
use crate::curve::fixed_base::{Digits, Table, WIDTH};
use crate::curve::lines::{Line, Step};
use crate::curve::point::Affine;
use crate::curve::recode::{Digit, DigitColumns};
use crate::curve::shape::{Point, Shape};
use crate::curve::xyzz::Xyzz;

/// Fewer scalars than this do not repay a row's preparation, since one alone also has the lanes.
const FEWEST: usize = 8;
/// Fewer than this do not repay the inversions that keep their sums affine.
const FEWEST_IN_STEP: usize = 48;
/// Room for the sums that share an inversion, and their lines. Past 128 KiB, glibc gives the pages
/// back after each call, and fetching them again can cost a third of it.
const BYTES_IN_STEP: usize = 104 << 10;

type GroupDigits<C> = DigitColumns<<C as Shape>::N, WIDTH>;

#[inline(never)]
pub fn products<C: Shape, L: Lanes>(table: &Table, scalars: &[Words], out: &mut Vec<Point>) {
    if scalars.len() < FEWEST {
        return;
    }
    let mut digits = Vec::from_iter(groups::<L, _>(scalars).map(|_| GroupDigits::<C>::new()));
    for (columns, group) in digits.iter_mut().zip(groups::<L, _>(scalars)) {
        (0..L::COUNT).for_each(|lane| columns.set(lane, &Digits::<C>::new(group[lane])));
    }
    let sums = if scalars.len() < FEWEST_IN_STEP { by_xyzz::<C, L> } else { in_step::<C, L> };
    append(&sums(table, &digits), scalars.len(), out);
}

#[inline(always)]
fn spread<L: Lanes>(table: &Table, window: usize) -> L::Row {
    vectorized!(L::spread(&table.rows[window]))
}

#[inline(always)]
fn inlined_term<L: Lanes>(row: &L::Row, digits: Digit) -> Affine<L> {
    signed::<L>(L::pick(row, Indices(digits.index)), digits.negative)
}

#[inline(always)]
fn term<L: Lanes>(row: &L::Row, digits: Digit) -> Affine<L> {
    vectorized!(inlined_term(row, digits))
}

#[inline(never)]
fn by_xyzz<C: Shape, L: Lanes>(table: &Table, digits: &[GroupDigits<C>]) -> Sums<L> {
    let (top, first, second) =
        (Digits::<C>::WINDOWS - 1, spread::<L>(table, 0), spread::<L>(table, 1));
    let start = |own: &GroupDigits<C>| {
        Xyzz::<L>::sum(&term(&first, own.digits(0)), &term(&second, own.digits(1)))
    };
    let mut sums = Zeroizing::new(Vec::from_iter(digits.iter().map(start)));
    for window in 2..top {
        let row = spread::<L>(table, window);
        for (sum, own) in sums.iter_mut().zip(digits) {
            sum.add_affine(&term(&row, own.digits(window)));
        }
    }
    let row = spread::<L>(table, top);
    let finish = |(sum, own): (&Xyzz<L>, &GroupDigits<C>)| {
        let (mut sum, last) = (sum.as_jacobian(), term(&row, own.digits(top)));
        vectorized!(sum.add_affine_or_double::<C>(&last));
        sum
    };
    normalized(&Zeroizing::new(Vec::from_iter(sums.iter().zip(digits).map(finish))))
}

/// Each group has several sums, which share out the windows, so that there are fewer steps.
#[inline(never)]
fn in_step<C: Shape, L: Lanes>(table: &Table, digits: &[GroupDigits<C>]) -> Sums<L> {
    let (top, count) = (Digits::<C>::WINDOWS - 1, digits.len());
    let room = BYTES_IN_STEP / (size_of::<Affine<L>>() + size_of::<Line<L>>());
    let mut shares = (room / count).clamp(1, top);
    let mut sums = Zeroizing::new(Vec::with_capacity(shares * count));
    let mut step = Step::<L>::new(shares * count);
    for window in 0..top {
        let (row, share) = (spread::<L>(table, window), window % shares);
        if window < shares {
            sums.extend(digits.iter().map(|own| term(&row, own.digits(window))));
            continue;
        }
        for (sum, own) in sums[share * count..].iter().zip(digits) {
            let digits = own.digits(window);
            vectorized!(step.push_inlined(&Line::chord(sum, &inlined_term(&row, digits))));
        }
        if share == shares - 1 || window == top - 1 {
            step.take(&mut sums);
        }
    }
    while shares > 1 {
        let (kept, joined) = sums[..shares * count].split_at_mut(shares.div_ceil(2) * count);
        step.along(&mut kept[..joined.len()], |i, sum| vectorized!(Line::chord(sum, &joined[i])));
        shares = shares.div_ceil(2);
    }
    sums.truncate(count);
    let row = spread::<L>(table, top);
    step.along(&mut sums, |i, sum| {
        Line::chord_or_tangent::<C>(sum, &term(&row, digits[i].digits(top)))
    });
    sums
}
