//! Textbook scalar multiplications, for k in [1, n-1]. Each branches on k, so none suits a secret.

use jadeseal_arch::words::{self, Words};

use crate::coordinates::{Affine, Jacobian, Point};
use crate::field::Element;

/// Horner's rule, over terms from the most significant; `None` is a zero digit.
fn horner<'a, E: Element, P: Point<E>>(
    doublings: usize,
    mut terms: impl Iterator<Item = Option<&'a Affine<E>>>,
) -> Affine<E> {
    let mut sum = P::from_affine(terms.find_map(|term| term).expect("k is not 0"));
    for term in terms {
        (0..doublings).for_each(|_| sum.double());
        if let Some(term) = term {
            sum.add(term);
        }
    }
    sum.to_affine()
}

fn bit(k: &Words, position: usize) -> bool {
    words::bits(k, position, 1) == 1
}

/// An addition for each set bit: half of them.
pub fn binary_vartime<E: Element, P: Point<E>>(k: &Words, base: &Affine<E>) -> Affine<E> {
    horner::<E, P>(1, (0..256).rev().map(|i| bit(k, i).then_some(base)))
}

/// An addition or subtraction where the bits of 3k and k differ: a third of them.
///
/// It needs n % 4 == 3, as SM2 has. Otherwise k = n - 2 would end by adding -P to itself.
pub fn add_subtract_vartime<E: Element, P: Point<E>>(k: &Words, base: &Affine<E>) -> Affine<E> {
    let half = words::halve(k, 0);
    let (three_halves, carry) = words::add(k, &half);
    let negated = base.negated();
    let terms = (0..256).rev().map(|i| match (bit(&three_halves, i), bit(&half, i)) {
        (true, false) => Some(base),
        (false, true) => Some(&negated),
        _ => None,
    });
    horner::<E, P>(1, [(carry == 1).then_some(base)].into_iter().chain(terms))
}

/// A sum for each set of `width` bits of a scalar that lie `spacing` apart.
pub struct Table<E> {
    width: usize,
    spacing: usize,
    /// The zero digit has no entry.
    entries: Vec<Affine<E>>,
}

impl<E: Element> Table<E> {
    /// Digits of adjacent bits, which spare additions. `width` divides 256.
    pub fn windows(base: &Affine<E>, width: usize) -> Self {
        Self::new(base, width, 1)
    }

    /// Digits with a bit from each part of the scalar, which spare doublings too.
    pub fn comb(base: &Affine<E>, width: usize) -> Self {
        Self::new(base, width, 256 / width)
    }

    fn new(base: &Affine<E>, width: usize, spacing: usize) -> Self {
        let entries = (1..1 << width).map(|digit: u64| {
            let mut k = words::ZERO;
            for i in 0..width {
                k[i * spacing / 64] |= (digit >> i & 1) << (i * spacing % 64);
            }
            binary_vartime::<E, Jacobian<E>>(&k, base)
        });
        Self { width, spacing, entries: entries.collect() }
    }

    pub fn multiply_vartime(&self, k: &Words) -> Affine<E> {
        let stride = if self.spacing == 1 { self.width } else { 1 };
        let terms = (0..256 / self.width).rev().map(|step| {
            let bit = |i| words::bits(k, step * stride + i * self.spacing, 1) << i;
            let digit = (0..self.width).map(bit).sum::<u64>() as usize;
            digit.checked_sub(1).map(|index| &self.entries[index])
        });
        horner::<E, Jacobian<E>>(stride, terms)
    }
}
