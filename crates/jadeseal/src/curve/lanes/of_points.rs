//! In each lane, a multiple of that lane's own point.

use alloc::vec::Vec;
use core::array::from_fn;

use jadeseal_arch::field::{Coordinates, Indices, Lanes, MAX_LANES, StoredPoint, Tight};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::StoredJacobian;
use super::groups::{append, groups, invert_each, normalized, signed};
use crate::curve::endomorphism;
use crate::curve::point::{Affine, Jacobian, rescale};
use crate::curve::recode::{Digit, DigitColumns, OddDigits};
use crate::curve::shape::{Point, Shape};
use crate::curve::strategy::Claim;
use crate::curve::variable_base::{self, ROW_LENGTH, WIDTH};
use crate::curve::vartime::GENERATOR_MULTIPLES;

/// Groups that share their inversions. Each takes 15 to 27 KiB meanwhile.
const GROUPS_AT_ONCE: usize = 4;
/// The widest odd digits that the generator's multiples cover.
const GENERATOR_WIDTH: usize = GENERATOR_MULTIPLES.ilog2() as usize + 1;

type Row<L> = [Affine<L>; ROW_LENGTH];

/// The odd multiples of each group's points, which are public.
#[inline(never)]
fn rows<C: Shape, L: Lanes>(points: &[&Point]) -> Vec<Affine<L>> {
    let (room, mut last_z) = (points.len().div_ceil(L::COUNT) * ROW_LENGTH, Vec::new());
    let (mut multiples, mut ratios) = (Vec::with_capacity(room), Vec::with_capacity(room));
    for group in groups::<L, _>(points) {
        let plain = group.map(|point| StoredPoint([point.x, point.y]));
        last_z.push(vectorized!({
            let [x, y] = L::gather_plain(&plain);
            let point = Affine { x, y };
            multiples.resize(multiples.len() + ROW_LENGTH, point);
            ratios.resize(multiples.len(), y);
            let row = multiples.last_chunk_mut().zip(ratios.last_chunk_mut());
            let (multiples, ratios) = row.expect("a row has just been added");
            point.to_jacobian().odd_multiples::<C, ROW_LENGTH>(multiples, ratios)
        }));
    }
    invert_each(&mut last_z);
    let each_row = multiples.chunks_mut(ROW_LENGTH).zip(ratios.chunks(ROW_LENGTH));
    for ((multiples, ratios), inverse) in each_row.zip(last_z) {
        vectorized!(rescale(multiples, ratios, inverse));
    }
    multiples
}

/// A group's multiples, and the digits of each part of each lane's scalar.
struct Windows<'a, C: Shape, L: Lanes, const PARTS: usize> {
    row: &'a Row<L>,
    digits: [DigitColumns<C::N, WIDTH, PARTS>; PARTS],
    beta: Tight<L>,
}

impl<'a, C: Shape, L: Lanes, const PARTS: usize> Windows<'a, C, L, PARTS> {
    fn new(scalars: [&Words; MAX_LANES], row: &'a Row<L>) -> Self {
        let beta = vectorized!(endomorphism::beta::<C, L>());
        let mut windows = Self { row, digits: from_fn(|_| DigitColumns::new()), beta };
        for (lane, scalar) in scalars[..L::COUNT].iter().enumerate() {
            let parts = endomorphism::parts::<C, WIDTH, PARTS>(scalar);
            windows.digits.iter_mut().zip(&parts).for_each(|(all, own)| all.set(lane, own));
        }
        windows
    }

    /// The second part's terms go through the endomorphism.
    #[inline(always)]
    fn signed(&self, [x, y]: Coordinates<L>, part: usize, negative: u64) -> Affine<L> {
        signed([if PARTS == 2 && part == 1 { x.mul(&self.beta) } else { x }, y], negative)
    }

    #[inline(never)]
    fn term(&self, part: usize, window: usize) -> Affine<L> {
        let Digit { index, negative } = self.digits[part].digits(window);
        vectorized!({
            let mut found = [self.row[0].x, self.row[0].y];
            // One coordinate at a time, so that it stays in registers.
            for (axis, found) in found.iter_mut().enumerate() {
                for (position, entry) in (0..).zip(&*self.row).skip(1) {
                    let wanted = L::index_is(Indices(index), position);
                    *found = Tight::select(wanted, [&entry.x, &entry.y][axis], found);
                }
            }
            self.signed(found, part, negative)
        })
    }

    /// For public scalars, each lane reads its own entry alone.
    #[inline(never)]
    fn term_vartime(&self, part: usize, window: usize) -> Affine<L> {
        vectorized!({
            let Digit { index, negative } = self.digits[part].digits(window);
            let entry = |lane: usize| &self.row[(index >> (8 * lane)) as usize % ROW_LENGTH];
            let Affine { mut x, mut y } = *entry(0);
            for lane in 1..L::COUNT {
                x = Tight::select(L::mask(1 << lane), &entry(lane).x, &x);
                y = Tight::select(L::mask(1 << lane), &entry(lane).y, &y);
            }
            self.signed([x, y], part, negative)
        })
    }
}

fn product<C: Shape, L: Lanes>(scalars: [&Words; MAX_LANES], row: &Row<L>) -> Jacobian<L> {
    if const { endomorphism::is_used::<C>() } {
        let windows = Windows::<C, L, 2>::new(scalars, row);
        let terms = |window| [windows.term(0, window), windows.term(1, window)];
        vectorized!(endomorphism::climb_windows::<C, L, Jacobian<L>>(terms))
    } else {
        let windows = Windows::<C, L, 1>::new(scalars, row);
        let term = |window| windows.term(0, window);
        vectorized!(variable_base::climb_windows::<C, L, Jacobian<L>>(term))
    }
}

#[inline(never)]
pub fn products<C: Shape, L: Lanes>(jobs: &[(&Words, &Point)], out: &mut Vec<Point>) {
    for jobs in jobs.chunks(GROUPS_AT_ONCE * L::COUNT) {
        let rows = rows::<C, L>(&Vec::from_iter(jobs.iter().map(|job| job.1)));
        let mut sums = Zeroizing::new(Vec::with_capacity(GROUPS_AT_ONCE));
        for (group, row) in groups::<L, _>(jobs).zip(rows.as_chunks().0) {
            sums.push(product::<C, L>(group.map(|job| job.0), row));
        }
        append(&normalized(&sums), jobs.len(), out);
    }
}

/// Every lane takes the same steps, so digits are odd as for secrets. All terms share the doublings.
fn claimed_sum_vartime<C: Shape, L: Lanes, const PARTS: usize>(
    of_generator: &[StoredPoint],
    claims: [&&Claim; MAX_LANES],
    row: &Row<L>,
) -> Jacobian<L> {
    let of_key = Windows::<C, L, PARTS>::new(claims.map(|claim| &claim.v), row);
    let digits = claims.map(|claim| endomorphism::parts::<C, GENERATOR_WIDTH, PARTS>(&claim.u));
    let generator_term = |part: usize, window: usize| {
        vectorized!({
            let (mut entries, mut negative) = ([StoredPoint::default(); MAX_LANES], 0);
            for lane in 0..L::COUNT {
                let digit = digits[lane][part].digit(window);
                entries[lane] = of_generator[digit.index as usize];
                negative |= digit.negative << (8 * lane);
            }
            of_key.signed(L::gather(&entries), part, negative)
        })
    };
    let key_top = WIDTH * (OddDigits::<C::N, WIDTH, PARTS>::WINDOWS - 1);
    let generator_top = GENERATOR_WIDTH * (OddDigits::<C::N, GENERATOR_WIDTH, PARTS>::WINDOWS - 1);
    let (mut sum, mut doublings): (Option<Jacobian<L>>, _) = (None, 0);
    for position in (0..=key_top.max(generator_top)).rev() {
        let mut add = |term: &Affine<L>| {
            match &mut sum {
                Some(sum) => {
                    sum.double_repeatedly::<C>(doublings - position);
                    sum.add_affine(term);
                }
                None => sum = Some(vectorized!(term.to_jacobian())),
            }
            doublings = position;
        };
        for part in 0..PARTS {
            if position <= key_top && position.is_multiple_of(WIDTH) {
                add(&of_key.term_vartime(part, position / WIDTH));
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
    for claims in claims.chunks(GROUPS_AT_ONCE * L::COUNT) {
        let rows = rows::<C, L>(&Vec::from_iter(claims.iter().map(|claim| claim.key.point)));
        let each_group = groups::<L, _>(claims).zip(claims.chunks(L::COUNT));
        for ((group, wanted), row) in each_group.zip(rows.as_chunks().0) {
            let sum = if const { endomorphism::is_used::<C>() } {
                claimed_sum_vartime::<C, L, 2>(of_generator, group, row)
            } else {
                claimed_sum_vartime::<C, L, 1>(of_generator, group, row)
            };
            let [x, y, z] = [&sum.x, &sum.y, &sum.z].map(|element| {
                let mut stored = [words::ZERO; MAX_LANES];
                L::scatter(element, &mut stored[..wanted.len()]);
                stored
            });
            out.extend((0..wanted.len()).map(|i| [x[i], y[i], z[i]]));
        }
    }
    out
}
