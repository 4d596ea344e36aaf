//! Sums with no doubling among their additions. Keeping Z^2 and Z^3 saves each a squaring.
//!
//! The additions have the limits of those in `point`.

use jadeseal_arch::field::{Field, Tight};
use zeroize::Zeroize;

use super::point::{Affine, Jacobian};

/// The point (X / Z^2, Y / Z^3).
#[derive(Clone, Copy)]
pub struct Xyzz<F: Field> {
    numerators: Affine<F>,
    zz: Tight<F>,
    zzz: Tight<F>,
}

impl<F: Field> Zeroize for Xyzz<F> {
    fn zeroize(&mut self) {
        let Self { numerators: Affine { x, y }, zz, zzz } = self;
        [x, y, zz, zzz].into_iter().for_each(Tight::zeroize);
    }
}

impl<F: Field> Xyzz<F> {
    /// 4M + 2S.
    #[inline(always)]
    pub fn sum(first: &Affine<F>, second: &Affine<F>) -> Self {
        F::outlined(
            #[inline(always)]
            || {
                let (numerators, zz, zzz) = first.chord(second, &second.x.sub(&first.x));
                Self { numerators, zz, zzz: zzz.tighten() }
            },
        )
    }

    /// 8M + 2S.
    #[inline(always)]
    pub fn add_affine(&mut self, other: &Affine<F>) {
        F::outlined(
            #[inline(always)]
            || {
                let other = Affine { x: other.x.mul(&self.zz), y: other.y.mul(&self.zzz) };
                let (sum, hh, hhh) =
                    self.numerators.chord(&other, &other.x.sub(&self.numerators.x));
                (self.numerators.x, self.numerators.y) = (sum.x, sum.y);
                self.zz = self.zz.mul(&hh);
                self.zzz = self.zzz.mul(&hhh);
            },
        );
    }

    #[inline(always)]
    pub fn select(mask: F::Mask, yes: &Self, no: &Self) -> Self {
        let (Affine { x, y }, other) = (&yes.numerators, &no.numerators);
        Self {
            numerators: Affine {
                x: Tight::select(mask, x, &other.x),
                y: Tight::select(mask, y, &other.y),
            },
            zz: Tight::select(mask, &yes.zz, &no.zz),
            zzz: Tight::select(mask, &yes.zzz, &no.zzz),
        }
    }

    /// The same point, with Z^2 as its Z.
    #[inline(always)]
    pub fn as_jacobian(&self) -> Jacobian<F> {
        F::outlined(
            #[inline(always)]
            || {
                let Affine { x, y } = &self.numerators;
                Jacobian { x: x.mul(&self.zz), y: y.mul(&self.zzz), z: self.zz }
            },
        )
    }
}
