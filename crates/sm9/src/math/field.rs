//! What the fields of the tower have in common, and its first two floors: Fp, and Fp2 with u² = -2.

use alloc::vec::Vec;
use core::slice;

use jadeseal_arch::ct::Mask;
pub use jadeseal_arch::field::dots::{Arithmetic, Fp};
use jadeseal_arch::words::{self, Words};
use zeroize::{Zeroize, Zeroizing};

use super::parameters;

/// The constant term, and then that of u.
pub type Fp2<A> = [Fp<A>; 2];

pub trait Field: Copy + Zeroize {
    type Arithmetic: Arithmetic;
    /// How many elements of Fp make one.
    const DEGREE: usize;
    const ZERO: Self;
    const ONE: Self;

    fn parts(&self) -> &[Fp<Self::Arithmetic>];
    fn parts_mut(&mut self) -> &mut [Fp<Self::Arithmetic>];
    fn add(&self, other: &Self) -> Self;
    fn sub(&self, other: &Self) -> Self;
    fn mul(&self, other: &Self) -> Self;
    /// `1 / self`, or 0 for 0.
    fn invert(&self) -> Self;

    #[inline(always)]
    fn square(&self) -> Self {
        self.mul(self)
    }

    /// `a[0] * b[0] + a[1] * b[1]`.
    #[inline(always)]
    fn sum_of_products(a: &[Self; 2], b: &[Self; 2]) -> Self {
        a[0].mul(&b[0]).add(&a[1].mul(&b[1]))
    }

    #[inline(always)]
    fn double(&self) -> Self {
        self.add(self)
    }

    #[inline(always)]
    fn triple(&self) -> Self {
        self.double().add(self)
    }

    #[inline(always)]
    fn negate(&self) -> Self {
        Self::ZERO.sub(self)
    }

    #[inline]
    fn scale(mut self, factor: &Fp<Self::Arithmetic>) -> Self {
        self.parts_mut().iter_mut().for_each(|part| *part = part.mul(factor));
        self
    }

    /// Becomes `other` where the mask holds.
    #[inline]
    fn replace_if(&mut self, mask: Mask, other: &Self) {
        for (own, other) in self.parts_mut().iter_mut().zip(other.parts()) {
            *own = Fp::load(mask.select(other.stored(), own.stored()));
        }
    }

    #[inline]
    fn negate_if(mut self, mask: Mask) -> Self {
        self.replace_if(mask, &self.negate());
        self
    }

    fn is_zero(&self) -> Mask {
        let each = self.parts().iter().map(|part| words::is_zero(part.stored()));
        each.fold(Mask::from_zero(0), |all, one| all & one)
    }

    /// The element at this place in a list of them in stored form.
    #[inline]
    fn read(list: &[Words], place: usize) -> Self {
        let mut element = Self::ZERO;
        let stored = &list[place * Self::DEGREE..][..Self::DEGREE];
        element.parts_mut().iter_mut().zip(stored).for_each(|(part, it)| *part = Fp::load(*it));
        element
    }

    /// The reverse of [`read`](Self::read).
    #[inline]
    fn write(&self, list: &mut [Words], place: usize) {
        let stored = &mut list[place * Self::DEGREE..][..Self::DEGREE];
        stored.iter_mut().zip(self.parts()).for_each(|(it, part)| *it = *part.stored());
    }
}

/// The inverses, with one inversion in all. One 0 makes them all 0.
pub fn invert_each<F: Field>(
    elements: impl DoubleEndedIterator<Item = F> + ExactSizeIterator + Clone,
) -> Zeroizing<Vec<F>> {
    let mut inverses = Zeroizing::new(Vec::with_capacity(elements.len()));
    let mut running = F::ONE;
    for element in elements.clone() {
        inverses.push(running);
        running = running.mul(&element);
    }
    running = running.invert();
    for (product_before, element) in inverses.iter_mut().zip(elements).rev() {
        *product_before = product_before.mul(&running);
        running = running.mul(&element);
    }
    inverses
}

impl<A: Arithmetic> Field for Fp<A> {
    type Arithmetic = A;
    const DEGREE: usize = 1;
    const ZERO: Self = Self::load(words::ZERO);
    const ONE: Self = Self::load(parameters::ONE);

    #[inline(always)]
    fn parts(&self) -> &[Self] {
        slice::from_ref(self)
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Self] {
        slice::from_mut(self)
    }

    #[inline(always)]
    fn add(&self, other: &Self) -> Self {
        Fp::add(self, other)
    }

    #[inline(always)]
    fn sub(&self, other: &Self) -> Self {
        Fp::sub(self, other)
    }

    #[inline(always)]
    fn mul(&self, other: &Self) -> Self {
        Fp::mul(self, other)
    }

    fn invert(&self) -> Self {
        Fp::invert(self)
    }

    #[inline(always)]
    fn sum_of_products(a: &[Self; 2], b: &[Self; 2]) -> Self {
        Fp::dot(a, b)
    }
}

/// `-2x`.
#[inline(always)]
pub fn times_u_squared<A: Arithmetic>(x: &Fp<A>) -> Fp<A> {
    x.negate().sub(x)
}

#[inline(always)]
pub fn times_u<A: Arithmetic>(x: &Fp2<A>) -> Fp2<A> {
    [times_u_squared(&x[1]), x[0]]
}

/// `x` to the power p.
#[inline]
pub fn conjugate<A: Arithmetic>(x: &Fp2<A>) -> Fp2<A> {
    [x[0], x[1].negate()]
}

/// A twelfth root of 1: see [`parameters::ROOTS`].
#[inline]
pub fn root<A: Arithmetic>(power: usize) -> Fp<A> {
    Fp::load(parameters::ROOTS[power % 12])
}

/// Two elements to multiply by, as the matrix that maps `[x, y]` to `x * first + y * second`.
pub struct Pair<A>([[Fp<A>; 4]; 2]);

impl<A: Arithmetic> Pair<A> {
    #[inline(always)]
    pub fn new([a0, a1]: &Fp2<A>, [b0, b1]: &Fp2<A>) -> Self {
        Self([[*a0, times_u_squared(a1), *b0, times_u_squared(b1)], [*a1, *a0, *b1, *b0]])
    }

    /// The sum of products with the first two of `terms`.
    #[inline(always)]
    pub fn apply(&self, terms: &[Fp2<A>]) -> Fp2<A> {
        let terms = terms.as_flattened().first_chunk().expect("two terms");
        [Fp::dot(terms, &self.0[0]), Fp::dot(terms, &self.0[1])]
    }
}

impl<A: Arithmetic> Field for Fp2<A> {
    type Arithmetic = A;
    const DEGREE: usize = 2;
    const ZERO: Self = [Fp::ZERO; 2];
    const ONE: Self = [Fp::ONE, Fp::ZERO];

    #[inline(always)]
    fn parts(&self) -> &[Fp<A>] {
        self
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Fp<A>] {
        self
    }

    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        [self[0].add(&other[0]), self[1].add(&other[1])]
    }

    #[inline(never)]
    fn sub(&self, other: &Self) -> Self {
        [self[0].sub(&other[0]), self[1].sub(&other[1])]
    }

    #[inline(never)]
    fn mul(&self, [b0, b1]: &Self) -> Self {
        [Fp::dot(self, &[*b0, times_u_squared(b1)]), Fp::dot(self, &[*b1, *b0])]
    }

    #[inline(never)]
    fn square(&self) -> Self {
        let [a0, a1] = self;
        let mixed = a0.mul(a1);
        [a0.add(a1).mul(&a0.sub(a1).sub(a1)).add(&mixed), mixed.double()]
    }

    #[inline(never)]
    fn sum_of_products(a: &[Self; 2], b: &[Self; 2]) -> Self {
        Pair::new(&b[0], &b[1]).apply(a)
    }

    fn invert(&self) -> Self {
        let norm = Fp::dot(self, &[self[0], self[1].double()]);
        conjugate(self).scale(&norm.invert())
    }
}
