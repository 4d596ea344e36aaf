//! Multiplications by public scalars, for verification.
//!
//! The fast routines leave Z = 0 when an addition meets equal or opposite points, which only
//! crafted input causes. The caller then starts again with [`add_vartime`].

use jadeseal_arch::field::{Modulus, Single, StoredPoint, Tight};
use jadeseal_arch::words::{self, Words};

use super::fixed_base::{Digits, Table};
use super::point::{Accumulator, Affine, Jacobian};
use super::shape::{Endomorphism, Shape};

/// How many odd multiples of the generator are kept: 16 KiB, for an addition every 11 bits.
pub const GENERATOR_MULTIPLES: usize = 256;
const KEY_MULTIPLES: usize = 8;
const NAF_LENGTH: usize = 257;

/// A scalar in windowed non-adjacent form, with the odd multiples that its digits name.
pub struct Term<'a> {
    digits: [i16; NAF_LENGTH],
    multiples: &'a [StoredPoint],
    /// Whether the point is to go through the endomorphism.
    mapped: bool,
}

impl<'a> Term<'a> {
    /// The length of `multiples` is a power of two.
    pub fn new<N: Modulus>(k: &Words, multiples: &'a [StoredPoint]) -> Self {
        let negative = k[3] >> 63 == 1;
        Self::signed(&if negative { words::sub(&N::VALUE, k).0 } else { *k }, negative, multiples)
    }

    /// From a magnitude below 2^255.
    fn signed(k: &Words, negative: bool, multiples: &'a [StoredPoint]) -> Self {
        let (width, sign) = (multiples.len().ilog2() as usize + 2, if negative { -1 } else { 1 });
        let (mut digits, mut position, mut carry) = ([0; NAF_LENGTH], 0, 0);
        while position < NAF_LENGTH {
            // Bits that equal the carry give zero digits.
            let run = (words::bits(k, position, 32) + carry).trailing_zeros().min(32) as usize;
            position += run;
            if run < 32 && position < NAF_LENGTH {
                let window = words::bits(k, position, width) + carry;
                carry = window >> (width - 1);
                digits[position] = sign * (window as i16 - ((carry as i16) << width));
                position += width;
            }
        }
        Self { digits, multiples, mapped: false }
    }
}

/// The odd multiples for a point that is used once.
pub fn key_multiples<C: Shape, F: Single>(point: &Affine<F>) -> [StoredPoint; KEY_MULTIPLES] {
    point.to_jacobian().stored_multiples::<C, KEY_MULTIPLES>()
}

#[inline(always)]
fn signed<F: Single>(entry: &StoredPoint, negative: bool) -> Affine<F> {
    let Affine { x, y } = Affine::load(entry);
    Affine { x, y: if negative { y.negate() } else { y } }
}

/// The sum of the terms, sharing their doublings. `None` if every scalar is 0.
pub fn sum_terms_vartime<C: Shape, F: Single, A: Accumulator<F>>(
    terms: &[Term],
) -> Option<Jacobian<F>> {
    let beta = C::ENDOMORPHISM.map(|map| Tight::from_words(&map.beta));
    // The sum, and the position down to which it has been doubled.
    let mut progress: Option<(A, usize)> = None;
    for position in (0..NAF_LENGTH).rev() {
        for term in terms.iter().filter(|term| term.digits[position] != 0) {
            let digit = term.digits[position];
            let mut addend =
                signed(&term.multiples[usize::from(digit.unsigned_abs() / 2)], digit < 0);
            if let (Some(beta), true) = (&beta, term.mapped) {
                addend.x = addend.x.mul(beta);
            }
            match &mut progress {
                Some((sum, reached)) => {
                    sum.double_repeatedly::<C>(core::mem::replace(reached, position) - position);
                    sum.add(&addend);
                }
                None => progress = Some((A::start(&addend), position)),
            }
        }
    }
    let (mut sum, reached) = progress?;
    sum.double_repeatedly::<C>(reached);
    Some(sum.finish())
}

/// Two terms of half the length, whose sum is k times the point.
pub fn split_vartime<'a>(
    k: &Words,
    map: &Endomorphism,
    multiples: &'a [StoredPoint],
) -> [Term<'a>; 2] {
    let term = |(magnitude, negative)| Term::signed(&magnitude, negative == 1, multiples);
    let [first, second] = map.split(k);
    [term(first), Term { mapped: true, ..term(second) }]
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
