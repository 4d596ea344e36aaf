//! Multiplications by public scalars, for verification.
//!
//! The fast routines leave Z = 0 when an addition meets equal or opposite points, which only
//! crafted input causes. The caller then starts again with [`add_vartime`].

use jadeseal_arch::field::{Modulus, Single, StoredPoint, Tight};
use jadeseal_arch::words::{self, Words};

use super::endomorphism;
use super::fixed_base::{Digits, Table};
use super::naf::{Additions, Rows};
use super::point::{Accumulator, Affine, Jacobian};
use super::shape::Shape;

/// How many odd multiples of the generator are kept: 16 KiB, for an addition every 11 bits.
pub const GENERATOR_MULTIPLES: usize = 256;
pub const KEY_MULTIPLES: usize = 8;

/// The odd multiples for a point that is used once.
pub fn key_multiples<C: Shape, F: Single>(point: &Affine<F>) -> [StoredPoint; KEY_MULTIPLES] {
    point.to_jacobian().stored_multiples::<C, KEY_MULTIPLES>()
}

#[inline(always)]
fn signed<F: Single>(entry: &StoredPoint, negative: bool) -> Affine<F> {
    let Affine { x, y } = Affine::load(entry);
    Affine { x, y: if negative { y.negate() } else { y } }
}

/// The sum of multiples that share their doublings. `None` if every scalar is 0.
pub fn sum_terms_vartime<C: Shape, F: Single, A: Accumulator<F>>(
    additions: &mut Additions,
    rows: Rows,
) -> Option<Jacobian<F>> {
    let (first, beta) = (additions.next()?, endomorphism::beta::<C, F>());
    let (mut sum, mut doublings) = (A::start(&first.addend::<C, F>(rows, &beta)), first.position());
    for next in additions {
        let addend = next.addend::<C, F>(rows, &beta);
        sum.double_repeatedly::<C>(doublings - next.position());
        sum.add(&addend);
        doublings = next.position();
    }
    sum.double_repeatedly::<C>(doublings);
    Some(sum.finish())
}

/// The sum of multiples of points that have tables, for scalars in [0, n-1].
pub fn sum_tables_vartime<C: Shape, F: Single>(terms: &[(&Words, &Table)]) -> Option<Jacobian<F>> {
    let mut sum: Option<Jacobian<F>> = None;
    for (k, table) in terms.iter().filter(|(k, _)| **k != words::ZERO) {
        let digits = Digits::<C>::new(k);
        for (window, row) in table.rows.iter().enumerate() {
            let digit = digits.digit(window);
            let addend = signed(&row[digit.index as usize], digit.negative == 1);
            match &mut sum {
                Some(sum) => sum.add_affine(&addend),
                None => sum = Some(addend.to_jacobian()),
            }
        }
    }
    sum
}

pub fn is_zero_vartime<F: Single>(element: &Tight<F>) -> bool {
    element.store() == words::ZERO
}

/// The sum of any two finite points. `None` is infinity.
pub fn add_vartime<C: Shape, F: Single>(a: &Jacobian<F>, b: &Affine<F>) -> Option<Jacobian<F>> {
    let mut sum = *a;
    sum.add_affine(b);
    if is_zero_vartime(&sum.z) {
        if a.to_affine().y.store() != b.y.store() {
            return None;
        }
        sum = *a;
        sum.double::<C>();
    }
    Some(sum)
}

/// Whether a finite point's x, reduced modulo n, is `x`. It needs no inversion.
pub fn has_x_vartime<C: Shape, F: Single>(point: &Jacobian<F>, x: &Words) -> bool {
    let zz = point.z.square();
    let matches = |x: &Words| Tight::from_words(x).mul(&zz).store() == point.x.store();
    let (wrapped, carry) = words::add(x, &C::N::VALUE);
    matches(x) || carry == 0 && words::sub(&wrapped, &C::P::VALUE).1 == 1 && matches(&wrapped)
}
