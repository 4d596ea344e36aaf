//! Sums with no doubling among their additions. Keeping Z^2 and Z^3 saves each a squaring.
//!
//! The additions have the limits of those in `point`.

use jadeseal_arch::field::{Field, Pausing, Square, Tight, Times, both, both_pausing};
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
        self.numerators.zeroize();
        self.zz.zeroize();
        self.zzz.zeroize();
    }
}

impl<F: Field> Xyzz<F> {
    #[inline(always)]
    pub fn new(point: Affine<F>) -> Self {
        Self { numerators: point, zz: Tight::one(), zzz: Tight::one() }
    }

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

    #[inline(always)]
    pub fn add_affine(&mut self, other: &Affine<F>) {
        Adding { sum: self, other }.run_alone::<F>();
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
                let [x, y] = both(Times(x, &self.zz), Times(y, &self.zzz));
                Jacobian { x, y, z: self.zz }
            },
        )
    }
}

/// An addition that is still to be done.
pub struct Adding<'a, F: Field> {
    pub sum: &'a mut Xyzz<F>,
    pub other: &'a Affine<F>,
}

impl<F: Field> Pausing for Adding<'_, F> {
    const PAUSES: usize = 8;

    /// 8M + 2S, in five pairs. Going through `chord` would cost a build for size a tenth in copies.
    #[inline(always)]
    fn run(self, mut pause: impl FnMut()) {
        let Self { sum: Xyzz { numerators: Affine { x, y }, zz, zzz }, other } = self;
        let [other_x, other_y] =
            &both_pausing(Times(&other.x, zz), Times(&other.y, zzz), &mut pause);
        let (h, r) = (other_x.sub(x), other_y.sub(y));
        let [hh, rr] = &both_pausing(Square(&h), Square(&r), &mut pause);
        let [own, others] = &both_pausing(Times(x, hh), Times(other_x, hh), &mut pause);
        let hhh = others.sub(own);
        *x = rr.sub_both(own, others);
        y.set(&r.mul_sub_mul(&own.sub(x), y, &hhh));
        let [new_zz, new_zzz] = &both_pausing(Times(zz, hh), Times(zzz, &hhh), &mut pause);
        zz.set(new_zz);
        zzz.set(new_zzz);
    }
}
