//! Eight lanes at work: on the windows of one multiplication, or on eight multiplications.
//!
//! Vector code is fast only where it is inlined into `outlined`, hence the attributes on closures.

use alloc::vec::Vec;
use core::array::from_fn;
use core::marker::PhantomData;

use jadeseal_arch::field::{
    Coordinates, Indices, LANES, Lanes, Quad, Single, StoredPoint, Tight, invert_each,
};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::fixed_base::{self, Table};
use super::point::{Affine, Jacobian};
use super::quad::QuadPoint;
use super::recode::{Digit, OddDigits};
use super::shape::{Point, Shape};
use super::strategy::{Claim, Strategy};
use super::variable_base;

/// Fewer items than this cost less singly than in a group of eight.
const SMALLEST_GROUP: usize = 3;
/// Groups that share each row's preparation; their sums still fit the first-level cache.
const GROUPS_AT_ONCE: usize = 16;

macro_rules! vectorized {
    ($work:expr) => {
        L::outlined(
            #[inline(always)]
            || $work,
        )
    };
}

pub struct InLanes<L, Q>(PhantomData<(L, Q)>);

/// The groups of eight worth running. The last is filled up with copies.
fn groups<T>(items: &[T]) -> impl Iterator<Item = [&T; LANES]> {
    let worthwhile = items.chunks(LANES).filter(|chunk| chunk.len() >= SMALLEST_GROUP);
    worthwhile.map(|chunk| from_fn(|lane| &chunk[lane % chunk.len()]))
}

/// The lanes' indices and the mask of their negative digits.
#[inline(always)]
fn pack(digit: impl Fn(usize) -> Digit) -> (Indices, u8) {
    let (mut indices, mut negative) = (0, 0);
    for lane in 0..LANES {
        let digit = digit(lane);
        indices |= digit.index << (8 * lane);
        negative |= digit.negative << lane;
    }
    (Indices(indices), negative as u8)
}

#[inline(always)]
fn signed<L: Lanes>([x, y]: Coordinates<L>, negative: u8) -> Affine<L> {
    Affine { x, y }.negate_if(negative)
}

fn recode<C: Shape, const WIDTH: usize>(
    scalars: [&Words; LANES],
) -> [OddDigits<C::N, WIDTH>; LANES] {
    scalars.map(OddDigits::new)
}

impl<L: Lanes, Q> InLanes<L, Q> {
    fn to_singles<F: Single>(point: &Jacobian<L>) -> [Jacobian<F>; LANES] {
        let [x, y, z] = [&point.x, &point.y, &point.z].map(L::scatter);
        from_fn(|i| Jacobian {
            x: Tight::load(&x[i]),
            y: Tight::load(&y[i]),
            z: Tight::load(&z[i]),
        })
    }

    fn to_points(point: &Affine<L>) -> Zeroizing<[Point; LANES]> {
        let plain = |coordinate| Zeroizing::new(vectorized!(L::scatter_plain(coordinate)));
        let (x, y) = (plain(&point.x), plain(&point.y));
        Zeroizing::new(from_fn(|i| Point { x: x[i], y: y[i] }))
    }

    /// Each lane gets the sum of both points, or Z = 0 if they are equal or opposite.
    fn add(a: &Jacobian<L>, b: &Jacobian<L>) -> Jacobian<L> {
        let (first, second) = (a.numerators().scaled(&b.z), b.numerators().scaled(&a.z));
        vectorized!(Self::add_scaled(&first, &second, &a.z.mul(&b.z)))
    }

    #[inline(always)]
    fn add_scaled(first: &Affine<L>, second: &Affine<L>, z: &Tight<L>) -> Jacobian<L> {
        let ratio = second.x.sub(&first.x).tighten();
        let (Affine { x, y }, _) = first.add_same_z(second, &ratio);
        Jacobian { x, y, z: z.mul(&ratio) }
    }

    /// Adds up `count` terms, at least eight. Lane i sums terms i, i + 8 and so on; then a tree
    /// joins the lanes. `term` gives a table entry and whether to negate it.
    #[inline(always)]
    pub(super) fn sum_across<F: Single>(
        count: usize,
        term: impl Fn(usize) -> (StoredPoint, u64),
    ) -> Jacobian<F> {
        let terms_from = |first: usize| {
            vectorized!({
                let (mut entries, mut negative) = ([StoredPoint::default(); LANES], 0);
                for (lane, entry) in entries.iter_mut().enumerate().take(count - first) {
                    let (found, sign) = term(first + lane);
                    (*entry, negative) = (found, negative | sign << lane);
                }
                signed::<L>(L::gather(entries.each_ref()), negative as u8)
            })
        };
        let mut sum = vectorized!(terms_from(0).to_jacobian());
        for first in (LANES..count).step_by(LANES) {
            let before = sum;
            sum.add_affine(&terms_from(first));
            if count - first < LANES {
                sum = vectorized!(Jacobian::select((1 << (count - first)) - 1, &sum, &before));
            }
        }
        for distance in [1, 2, 4] {
            // Each lane scales its own point to the common Z, and takes its partner's ready scaled.
            let partner_z = vectorized!(L::swap(&sum.z, distance));
            let own = sum.numerators().scaled(&partner_z);
            sum = vectorized!({
                let partner = Affine { x: L::swap(&own.x, distance), y: L::swap(&own.y, distance) };
                Self::add_scaled(&own, &partner, &sum.z.mul(&partner_z))
            });
        }
        let [x, y, z] =
            [&sum.x, &sum.y, &sum.z].map(|element| Tight::load(&L::scatter_first(element)));
        Jacobian { x, y, z }
    }

    /// Multiples of the table's point, window by window so that all groups share each row.
    /// The argument of [`Table::multiply`] holds in every lane.
    fn table_sums<C: Shape>(
        table: &Table,
        digits: &[[fixed_base::Digits<C>; LANES]],
    ) -> Zeroizing<Vec<Jacobian<L>>> {
        let mut sums = Zeroizing::new(Vec::with_capacity(digits.len()));
        for (window, row) in table.rows.iter().enumerate() {
            let row = vectorized!(L::spread(row));
            for (group, digits) in digits.iter().enumerate() {
                let (indices, negative) = pack(|lane| digits[lane].digit(window));
                let term = vectorized!(signed::<L>(L::pick(&row, indices), negative));
                if window == 0 {
                    sums.push(vectorized!(term.to_jacobian()));
                } else if window < fixed_base::Digits::<C>::WINDOWS - 1 {
                    sums[group].add_affine(&term);
                } else {
                    vectorized!(sums[group].add_affine_or_double::<C>(&term));
                }
            }
        }
        sums
    }

    fn group_products<C: Shape>(scalars: [&Words; LANES], points: [&Point; LANES]) -> Jacobian<L> {
        let digits = recode::<C, _>(scalars);
        let plain = points.map(|point| StoredPoint([point.x, point.y]));
        let row = vectorized!({
            let [x, y] = L::gather_plain(plain.each_ref());
            Affine { x, y }.to_jacobian().odd_multiples::<C, { variable_base::ROW_LENGTH }>()
        });
        let term = |window| {
            let (indices, negative) =
                pack(|lane| variable_base::Digits::<C>::digit(&digits[lane], window));
            vectorized!({
                let mut found = [row[0].x, row[0].y];
                for (position, entry) in (0..).zip(&row).skip(1) {
                    let wanted = L::index_is(indices, position);
                    found = [
                        Tight::select(wanted, &entry.x, &found[0]),
                        Tight::select(wanted, &entry.y, &found[1]),
                    ];
                }
                signed(found, negative)
            })
        };
        vectorized!(variable_base::climb_windows::<C, L, Jacobian<L>>(term))
    }
}

impl<L: Lanes, Q: Quad> Strategy for InLanes<L, Q> {
    type Sum<F: Single> = QuadPoint<Q>;

    /// Sums of different sets of windows have different lowest digits, and below the top window they
    /// cannot wrap past n. So no two are equal or opposite, and only the last addition needs care.
    fn table_product<C: Shape, F: Single>(table: &Table, k: &Words) -> Jacobian<F> {
        let digits = fixed_base::Digits::<C>::new(k);
        let top = fixed_base::Digits::<C>::WINDOWS - 1;
        let mut sum = Self::sum_across::<F>(
            top,
            #[inline(always)]
            |window| {
                let digit = digits.digit(window);
                (L::scan(&table.rows[window], digit.index), digit.negative)
            },
        );
        sum.add_affine_or_double::<C>(&digits.digit(top).select(&table.rows[top]));
        sum
    }

    fn sum_tables_vartime<C: Shape, F: Single>(
        terms: [(&Words, &Table); 2],
    ) -> Option<Jacobian<F>> {
        if terms.iter().any(|(k, _)| **k == words::ZERO) {
            return None;
        }
        let terms = terms.map(|(k, table)| (fixed_base::Digits::<C>::new(k), table));
        Some(Self::sum_across(
            2 * fixed_base::Digits::<C>::WINDOWS,
            #[inline(always)]
            |index| {
                let ((digits, table), window) = (&terms[index % 2], index / 2);
                let digit = digits.digit(window);
                (table.rows[window][digit.index as usize], digit.negative)
            },
        ))
    }

    fn table_products<C: Shape, F: Single>(
        table: &Table,
        scalars: &[Words],
        out: &mut Zeroizing<Vec<Point>>,
    ) {
        for scalars in scalars.chunks(GROUPS_AT_ONCE * LANES) {
            let digits: Vec<_> = groups(scalars).map(recode::<C, _>).collect();
            if digits.is_empty() {
                return;
            }
            let sums = Self::table_sums::<C>(table, &digits);
            let mut inverses =
                Zeroizing::new(sums.iter().map(|sum| L::scatter(&sum.z)).collect::<Vec<_>>());
            invert_each::<F>(inverses.as_flattened_mut());
            for ((sum, inverses), wanted) in
                sums.iter().zip(inverses.iter()).zip(scalars.chunks(LANES))
            {
                let inverses = inverses.map(|inverse| StoredPoint([inverse, words::ZERO]));
                let inverse = vectorized!(L::gather(inverses.each_ref())[0]);
                out.extend(&Self::to_points(&sum.numerators().scaled(&inverse))[..wanted.len()]);
            }
        }
    }

    fn products<C: Shape>(jobs: &[(&Words, &Point)], out: &mut Zeroizing<Vec<Point>>) {
        for (group, wanted) in groups(jobs).zip(jobs.chunks(LANES)) {
            let product = Self::group_products::<C>(group.map(|job| job.0), group.map(|job| job.1));
            out.extend(&Self::to_points(&product.to_affine())[..wanted.len()]);
        }
    }

    /// Every lane takes the same steps, so the constant-time routines serve as they are.
    fn claimed_sums_vartime<C: Shape, F: Single>(
        generator: &Table,
        claims: &[&Claim],
    ) -> Vec<Jacobian<F>> {
        let mut out = Vec::with_capacity(claims.len());
        for claims in claims.chunks(GROUPS_AT_ONCE * LANES) {
            let digits: Vec<_> =
                groups(claims).map(|group| recode::<C, _>(group.map(|claim| &claim.u))).collect();
            if digits.is_empty() {
                break;
            }
            let of_generator = Self::table_sums::<C>(generator, &digits);
            for ((group, first), wanted) in
                groups(claims).zip(of_generator.iter()).zip(claims.chunks(LANES))
            {
                let second = Self::group_products::<C>(
                    group.map(|claim| &claim.v),
                    group.map(|claim| claim.key.point),
                );
                out.extend(&Self::to_singles(&Self::add(first, &second))[..wanted.len()]);
            }
        }
        out
    }
}
