//! A multiplication in each lane.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::array::from_fn;

use jadeseal_arch::field::{Coordinates, Indices, Lanes, MAX_LANES, StoredPoint, Tight};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::{StoredJacobian, signed};
use crate::curve::endomorphism;
use crate::curve::fixed_base::{self, Table};
use crate::curve::point::{Affine, Jacobian};
use crate::curve::recode::{Digit, OddDigits};
use crate::curve::shape::{Point, Shape};
use crate::curve::strategy::Claim;
use crate::curve::variable_base::{self, ROW_LENGTH, WIDTH};
use crate::curve::vartime::GENERATOR_MULTIPLES;
use crate::curve::xyzz::Xyzz;

/// Groups that share each row's preparation; their sums still fit the first-level cache.
const GROUPS_AT_ONCE: usize = 16;
/// Fewer scalars than this do not repay that preparation, since one alone also has the lanes.
const FEWEST_FOR_A_TABLE: usize = 8;
/// The widest odd digits that the generator's multiples cover.
const GENERATOR_WIDTH: usize = GENERATOR_MULTIPLES.ilog2() as usize + 1;

/// The groups worth running. Lanes beyond a group's items get copies of them.
fn groups<L: Lanes, T>(items: &[T]) -> impl Iterator<Item = [&T; MAX_LANES]> {
    let worthwhile = items.chunks(L::COUNT).filter(|chunk| chunk.len() >= L::FEWEST);
    worthwhile.map(|chunk| from_fn(|lane| &chunk[lane % chunk.len()]))
}

/// The lanes' indices and the bits of their negative digits.
#[inline(always)]
fn pack<L: Lanes>(digit: impl Fn(usize) -> Digit) -> (Indices, u8) {
    let (mut indices, mut negative) = (0, 0);
    for lane in 0..L::COUNT {
        let digit = digit(lane);
        indices |= digit.index << (8 * lane);
        negative |= digit.negative << lane;
    }
    (Indices(indices), negative as u8)
}

/// Appends the points in the first `count` lanes.
fn append<L: Lanes>(point: &Affine<L>, count: usize, out: &mut Vec<Point>) {
    let mut plain = Zeroizing::new([[words::ZERO; MAX_LANES]; 2]);
    for (coordinate, numbers) in [&point.x, &point.y].into_iter().zip(&mut *plain) {
        vectorized!(L::scatter_plain(coordinate, &mut numbers[..count]));
    }
    out.extend((0..count).map(|i| Point { x: plain[0][i], y: plain[1][i] }));
}

/// Multiples of the table's point, window by window so that all groups share each row.
/// The argument of [`Table::multiply`] holds in every lane.
fn table_sums<C: Shape, L: Lanes>(
    table: &Table,
    digits: &[[fixed_base::Digits<C>; MAX_LANES]],
) -> Zeroizing<Vec<Jacobian<L>>> {
    let spread = |window: usize| vectorized!(L::spread(&table.rows[window]));
    let term = |row: &L::Row, window, digits: &[fixed_base::Digits<C>; MAX_LANES]| {
        let (indices, negative) = pack::<L>(|lane| digits[lane].digit(window));
        vectorized!(signed::<L>(L::pick(row, indices), negative))
    };
    let (top, first, second) = (fixed_base::Digits::<C>::WINDOWS - 1, spread(0), spread(1));
    let start = |digits| Xyzz::sum(&term(&first, 0, digits), &term(&second, 1, digits));
    let mut sums = Zeroizing::new(Vec::from_iter(digits.iter().map(start)));
    for window in 2..top {
        let row = spread(window);
        sums.iter_mut().zip(digits).for_each(|(sum, own)| sum.add_affine(&term(&row, window, own)));
    }
    let row = spread(top);
    let finish = |(sum, digits): (&Xyzz<L>, _)| {
        let (mut sum, last) = (sum.as_jacobian(), term(&row, top, digits));
        vectorized!(sum.add_affine_or_double::<C>(&last));
        sum
    };
    Zeroizing::new(sums.iter().zip(digits).map(finish).collect())
}

#[inline(never)]
pub fn table_products<C: Shape, L: Lanes>(
    table: &Table,
    scalars: &[Words],
    invert_each: fn(&mut [Words]),
    out: &mut Vec<Point>,
) {
    let worthwhile = |piece: &&[Words]| piece.len() >= FEWEST_FOR_A_TABLE;
    for scalars in scalars.chunks(GROUPS_AT_ONCE * L::COUNT).take_while(worthwhile) {
        let digits: Vec<_> =
            groups::<L, _>(scalars).map(|group| group.map(OddDigits::new)).collect();
        let sums = table_sums::<C, L>(table, &digits);
        let mut inverses = Zeroizing::new(alloc::vec![words::ZERO; sums.len() * L::COUNT]);
        sums.iter().zip(inverses.chunks_mut(L::COUNT)).for_each(|(sum, z)| L::scatter(&sum.z, z));
        invert_each(&mut inverses);
        let each_group = sums.iter().zip(inverses.chunks(L::COUNT)).zip(scalars.chunks(L::COUNT));
        for ((sum, inverses), wanted) in each_group {
            append(&sum.numerators().scaled(&L::gather_elements(inverses)), wanted.len(), out);
        }
    }
}

/// The odd multiples of a point in each lane. They are public, and too large to copy about the stack.
#[inline(never)]
fn odd_multiples<C: Shape, L: Lanes>(points: [&Point; MAX_LANES]) -> Box<[Affine<L>; ROW_LENGTH]> {
    let plain = points.map(|point| StoredPoint([point.x, point.y]));
    vectorized!({
        let [x, y] = L::gather_plain(&plain);
        Box::new(Affine { x, y }.to_jacobian().odd_multiples::<C, ROW_LENGTH>())
    })
}

/// Those multiples, and the digits of each part of each lane's scalar.
struct Windows<C: Shape, L: Lanes, const PARTS: usize> {
    row: Box<[Affine<L>; ROW_LENGTH]>,
    digits: [[OddDigits<C::N, WIDTH, PARTS>; PARTS]; MAX_LANES],
    beta: Tight<L>,
}

impl<C: Shape, L: Lanes, const PARTS: usize> Windows<C, L, PARTS> {
    fn new(scalars: [&Words; MAX_LANES], points: [&Point; MAX_LANES]) -> Self {
        Self {
            row: odd_multiples::<C, L>(points),
            digits: scalars.map(endomorphism::parts::<C, WIDTH, PARTS>),
            beta: vectorized!(endomorphism::beta::<C, L>()),
        }
    }

    /// The second part's terms go through the endomorphism.
    #[inline(always)]
    fn signed(&self, [x, y]: Coordinates<L>, part: usize, negative: u8) -> Affine<L> {
        signed([if PARTS == 2 && part == 1 { x.mul(&self.beta) } else { x }, y], negative)
    }

    #[inline(never)]
    fn term(&self, part: usize, window: usize) -> Affine<L> {
        let (indices, negative) = pack::<L>(|lane| self.digits[lane][part].digit(window));
        vectorized!({
            let mut found = [self.row[0].x, self.row[0].y];
            // One coordinate at a time, so that it stays in registers.
            for (axis, found) in found.iter_mut().enumerate() {
                for (position, entry) in (0..).zip(&*self.row).skip(1) {
                    let wanted = L::index_is(indices, position);
                    *found = Tight::select(wanted, [&entry.x, &entry.y][axis], found);
                }
            }
            self.signed(found, part, negative)
        })
    }
}

#[inline(never)]
pub fn products<C: Shape, L: Lanes>(jobs: &[(&Words, &Point)], out: &mut Vec<Point>) {
    for (group, wanted) in groups::<L, _>(jobs).zip(jobs.chunks(L::COUNT)) {
        let (scalars, points) = (group.map(|job| job.0), group.map(|job| job.1));
        let product = if const { endomorphism::is_used::<C>() } {
            let windows = Windows::<C, L, 2>::new(scalars, points);
            let terms = |window| [windows.term(0, window), windows.term(1, window)];
            vectorized!(endomorphism::climb_windows::<C, L, Jacobian<L>>(terms).to_affine())
        } else {
            let windows = Windows::<C, L, 1>::new(scalars, points);
            let term = |window| windows.term(0, window);
            vectorized!(variable_base::climb_windows::<C, L, Jacobian<L>>(term).to_affine())
        };
        append(&product, wanted.len(), out);
    }
}

/// Every lane takes the same steps, so digits are odd as for secrets. All terms share the doublings.
fn claimed_sum_vartime<C: Shape, L: Lanes, const PARTS: usize>(
    of_generator: &[StoredPoint],
    claims: [&&Claim; MAX_LANES],
) -> Jacobian<L> {
    let of_key = Windows::<C, L, PARTS>::new(claims.map(|c| &c.v), claims.map(|c| c.key.point));
    let digits = claims.map(|claim| endomorphism::parts::<C, GENERATOR_WIDTH, PARTS>(&claim.u));
    let generator_term = |part: usize, window| {
        let (Indices(indices), negative) = pack::<L>(|lane| digits[lane][part].digit(window));
        let entries = indices.to_le_bytes().map(|index| of_generator[usize::from(index)]);
        vectorized!(of_key.signed(L::gather(&entries), part, negative))
    };
    let key_top = WIDTH * (OddDigits::<C::N, WIDTH, PARTS>::WINDOWS - 1);
    let generator_top = GENERATOR_WIDTH * (OddDigits::<C::N, GENERATOR_WIDTH, PARTS>::WINDOWS - 1);
    let mut sum: Option<Jacobian<L>> = None;
    for position in (0..=key_top.max(generator_top)).rev() {
        sum.iter_mut().for_each(Jacobian::double::<C>);
        let mut add = |term: &Affine<L>| match &mut sum {
            Some(sum) => sum.add_affine(term),
            None => sum = Some(vectorized!(term.to_jacobian())),
        };
        for part in 0..PARTS {
            if position <= key_top && position.is_multiple_of(WIDTH) {
                add(&of_key.term(part, position / WIDTH));
            }
            if position <= generator_top && position.is_multiple_of(GENERATOR_WIDTH) {
                add(&generator_term(part, position / GENERATOR_WIDTH));
            }
        }
    }
    sum.expect("position 0 has terms")
}

#[inline(never)]
pub fn claimed_sums_vartime<C: Shape, L: Lanes>(
    of_generator: &[StoredPoint],
    claims: &[&Claim],
) -> Vec<StoredJacobian> {
    let mut out = Vec::with_capacity(claims.len());
    for (group, wanted) in groups::<L, _>(claims).zip(claims.chunks(L::COUNT)) {
        let sum = if const { endomorphism::is_used::<C>() } {
            claimed_sum_vartime::<C, L, 2>(of_generator, group)
        } else {
            claimed_sum_vartime::<C, L, 1>(of_generator, group)
        };
        let [x, y, z] = [&sum.x, &sum.y, &sum.z].map(|element| {
            let mut stored = [words::ZERO; MAX_LANES];
            L::scatter(element, &mut stored[..wanted.len()]);
            stored
        });
        out.extend((0..wanted.len()).map(|i| [x[i], y[i], z[i]]));
    }
    out
}
