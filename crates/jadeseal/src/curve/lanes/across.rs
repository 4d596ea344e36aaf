//! One sum of table entries, spread across the lanes.

use jadeseal_arch::field::{Lanes, MAX_LANES, Modulus, StoredPoint};
use jadeseal_arch::words::{self, Words};

use super::StoredJacobian;
use super::groups::signed;
use crate::curve::fixed_base::{Digits, Table, WIDTH};
use crate::curve::point::{Affine, Jacobian};
use crate::curve::shape::Shape;
use crate::curve::xyzz::Xyzz;

type Halves = [StoredJacobian; 2];

/// Adds up `count` terms, at least two for each lane. A lane sums every `L::COUNT`th, and then a tree
/// joins the lanes into two sums: of the even terms and of the odd ones. `term` gives a table entry and
/// whether to negate it.
#[inline(always)]
pub fn sum<L: Lanes>(count: usize, term: impl Fn(usize) -> (StoredPoint, u64)) -> Halves {
    let terms_from = |first: usize| {
        vectorized!({
            let (mut entries, mut negative) = ([StoredPoint::default(); MAX_LANES], 0);
            for (lane, entry) in entries[..L::COUNT].iter_mut().enumerate().take(count - first) {
                let (found, sign) = term(first + lane);
                (*entry, negative) = (found, negative | sign << (8 * lane));
            }
            signed::<L>(L::gather(&entries), negative)
        })
    };
    let (whole, rest) = (count / L::COUNT * L::COUNT, count % L::COUNT);
    let mut sum = Xyzz::sum(&terms_from(0), &terms_from(L::COUNT));
    for first in (2 * L::COUNT..whole).step_by(L::COUNT) {
        sum.add_affine(&terms_from(first));
    }
    if rest > 0 {
        let before = sum;
        sum.add_affine(&terms_from(whole));
        sum = vectorized!(Xyzz::select(L::mask((1 << rest) - 1), &sum, &before));
    }
    let mut sum = sum.as_jacobian();
    for level in 1..L::COUNT.ilog2() {
        sum = join(&sum, 1 << level);
    }
    let mut stored = [[words::ZERO; 2]; 3];
    for (element, pair) in [&sum.x, &sum.y, &sum.z].into_iter().zip(&mut stored) {
        L::scatter(element, pair);
    }
    [0, 1].map(|lane| stored.map(|pair| pair[lane]))
}

/// Each lane i gets its sum with lane `i ^ distance`.
#[inline(never)]
fn join<L: Lanes>(sum: &Jacobian<L>, distance: u64) -> Jacobian<L> {
    // Each lane scales its own point to the common Z, and takes its partner's ready scaled.
    let partner_z = vectorized!(L::swap(&sum.z, distance));
    let own = sum.numerators().scaled(&partner_z);
    vectorized!({
        let partner = Affine { x: L::swap(&own.x, distance), y: L::swap(&own.y, distance) };
        let (h, z) = (partner.x.sub(&own.x), sum.z.mul(&partner_z));
        let (Affine { x, y }, ..) = own.chord(&partner, &h);
        Jacobian { x, y, z: z.mul(&h) }
    })
}

/// Whether no odd multiple of the top window's unit lies within the next window's unit of n.
const fn order_is_clear_of_the_top_digit<C: Shape>() -> bool {
    let position = WIDTH * (Digits::<C>::WINDOWS - 2);
    let (word, shift, n) = (position / 64, position % 64, C::N::VALUE);
    let above = if word < 3 { n[word + 1] } else { 0 };
    let bits = ((above as u128) << 64 | n[word] as u128) >> shift;
    (bits + 1) % (2 << WIDTH) / 2 != 1 << (WIDTH - 1)
}

/// Two points whose sum is k times the table's, for a secret k in [1, n-1]. They may be equal.
///
/// Sums of different sets of windows have different lowest digits. They can differ by n only if they
/// hold the top two windows, which lie in different halves. So no addition here is exceptional.
#[inline(never)]
pub fn table_product<C: Shape, L: Lanes>(table: &Table, k: &Words) -> Halves {
    const { assert!(order_is_clear_of_the_top_digit::<C>()) };
    let digits = Digits::<C>::new(k);
    sum::<L>(
        Digits::<C>::WINDOWS,
        #[inline(always)]
        |window| {
            let digit = digits.digit(window);
            (L::scan(&table.rows[window], digit.index), digit.negative)
        },
    )
}

/// The multiples of one or two points that have tables. `None` if a scalar is 0.
#[inline(never)]
pub fn sum_tables_vartime<C: Shape, L: Lanes>(terms: &[(&Words, &Table)]) -> Option<Halves> {
    if terms.iter().any(|(k, _)| **k == words::ZERO) {
        return None;
    }
    let last = terms.len() - 1;
    let digits = [0, last].map(|i| Digits::<C>::new(terms[i].0));
    Some(sum::<L>(
        terms.len() * Digits::<C>::WINDOWS,
        #[inline(always)]
        |index| {
            let (term, window) = (index & last, index >> last);
            let digit = digits[term].digit(window);
            (terms[term].1.rows[window][digit.index as usize], digit.negative)
        },
    ))
}
