//! Fp6, with s³ = u. Each of a product's six parts is one sum of six products.

use super::field::{Arithmetic, Field, Fp, Fp2, times_u, times_u_squared};

/// The terms of 1, s and s².
pub type Fp6<A> = [Fp2<A>; 3];

#[inline]
pub fn times_s<A: Arithmetic>(x: &Fp6<A>) -> Fp6<A> {
    [times_u(&x[2]), x[0], x[1]]
}

/// An element `g` laid out to multiply by. A product's term k takes three neighbours from the list
/// g₂, g₁, g₀, ug₂, ug₁, starting at 2 - k. There is a list for each of that term's two parts.
pub struct Factor<A>([[Fp<A>; 10]; 2]);

impl<A: Arithmetic> Factor<A> {
    #[inline(never)]
    pub fn new(&[[a0, b0], [a1, b1], [a2, b2]]: &Fp6<A>) -> Self {
        let (ub0, ub1, ub2) = (times_u_squared(&b0), times_u_squared(&b1), times_u_squared(&b2));
        let (ua1, ua2) = (times_u_squared(&a1), times_u_squared(&a2));
        Self([
            [a2, ub2, a1, ub1, a0, ub0, ub2, ua2, ub1, ua1],
            [b2, a2, b1, a1, b0, a0, a2, ub2, a1, ub1],
        ])
    }

    #[inline(never)]
    pub fn times(&self, other: &Fp6<A>) -> Fp6<A> {
        let other: &[_; 6] = other.as_flattened().first_chunk().expect("six parts");
        let part = |list: usize, start: usize| {
            Fp::dot(other, self.0[list][start..].first_chunk().expect("six parts"))
        };
        [[part(0, 4), part(1, 4)], [part(0, 2), part(1, 2)], [part(0, 0), part(1, 0)]]
    }
}

impl<A: Arithmetic> Field for Fp6<A> {
    type Arithmetic = A;
    const DEGREE: usize = 6;
    const ZERO: Self = [Fp2::ZERO; 3];
    const ONE: Self = [Fp2::ONE, Fp2::ZERO, Fp2::ZERO];

    #[inline(always)]
    fn parts(&self) -> &[Fp<A>] {
        self.as_flattened()
    }

    #[inline(always)]
    fn parts_mut(&mut self) -> &mut [Fp<A>] {
        self.as_flattened_mut()
    }

    #[inline]
    fn add(&self, other: &Self) -> Self {
        [self[0].add(&other[0]), self[1].add(&other[1]), self[2].add(&other[2])]
    }

    #[inline]
    fn sub(&self, other: &Self) -> Self {
        [self[0].sub(&other[0]), self[1].sub(&other[1]), self[2].sub(&other[2])]
    }

    #[inline]
    fn mul(&self, other: &Self) -> Self {
        Factor::new(other).times(self)
    }

    fn invert(&self) -> Self {
        let [f0, f1, f2] = self;
        let cofactors @ [a, b, c] = [
            f0.square().sub(&times_u(&f1.mul(f2))),
            times_u(&f2.square()).sub(&f0.mul(f1)),
            f1.square().sub(&f0.mul(f2)),
        ];
        let norm = f0.mul(&a).add(&times_u(&Fp2::sum_of_products(&[*f2, *f1], &[b, c])));
        let inverse = norm.invert();
        cofactors.map(|cofactor| cofactor.mul(&inverse))
    }
}
