//! 5x52 Montgomery arithmetic in four lanes of AVX-512 IFMA.

use core::marker::PhantomData;

use super::lane_limbs::{LaneArithmetic, canonical, constant, pack, unpack};
use super::quad::{FACTOR_WEIGHT, Quad, SUM_WEIGHT, Term};
use super::vector::{Vector, Ymm, with_ifma};
use crate::words::{self, Words};

/// What `tools/fieldgen` writes for a modulus; see [`Quad`].
pub trait QuadArithmetic: LaneArithmetic<5> {
    /// The largest combination that `settle` is proved for.
    const SETTLED_WEIGHT: u64;

    fn product<V: Vector>(a: &[V; 5], b: &[V; 5]) -> [V; 5];
    fn carry<V: Vector>(a: &[V; 5]) -> [V; 5];
    fn settle<V: Vector>(a: &[V; 5]) -> [V; 5];
}

type Limbs = [Ymm; 5];

#[derive(Clone, Copy)]
pub struct IfmaQuad<M>(PhantomData<M>);

impl<M: QuadArithmetic> Quad for IfmaQuad<M> {
    type Limbs = Limbs;

    #[inline(always)]
    fn load([a, b, c, d]: [&Words; 4]) -> Limbs {
        let mut words = [Ymm::splat(0); 4];
        for (i, word) in words.iter_mut().enumerate() {
            *word = Ymm::from_array([a[i], b[i], c[i], d[i]]);
        }
        unpack::<M, _, 5>(words)
    }

    #[inline(always)]
    fn store(a: &Limbs) -> [Words; 4] {
        // The stored form is the element times 2^256, and the product divides by R.
        let (limbs, mut stored) = (M::mul(a, &constant::<M, _, 5>(&M::R)), [words::ZERO; 4]);
        canonical::<M, 4>(&pack::<M, _, 5>(&limbs).map(Ymm::to_array), &mut stored);
        stored
    }

    #[inline(always)]
    fn product(a: &Limbs, b: &Limbs) -> Limbs {
        M::product(a, b)
    }

    #[inline(always)]
    fn carry(a: &Limbs) -> Limbs {
        M::carry(a)
    }

    #[inline(always)]
    fn settle(a: &Limbs) -> Limbs {
        const { assert!(SUM_WEIGHT * FACTOR_WEIGHT <= M::SETTLED_WEIGHT) };
        M::settle(a)
    }

    /// Shifts make the multiples, since a 64-bit lane multiplication takes 15 cycles on Intel's CPUs.
    #[inline(always)]
    fn add_term(total: Option<&Limbs>, source: &Limbs, term: Term) -> Limbs {
        let (mut shifts, mut tripled) = ([0; 4], 0);
        for (lane, shift) in shifts.iter_mut().enumerate() {
            *shift = [64, 0, 1, 1][term.times[lane] as usize];
            tripled |= u8::from(term.times[lane] == 3) << lane;
        }
        let mut limbs = *total.unwrap_or(&[Ymm::splat(0); 5]);
        for (limb, source) in limbs.iter_mut().zip(source) {
            let picked = source.permute(term.lanes);
            let shifted = picked.left_by_lane(Ymm::from_array(shifts));
            let multiple = Ymm::blend(tripled, shifted.plus(picked), shifted);
            *limb = if term.negative { limb.minus(multiple) } else { limb.plus(multiple) };
        }
        limbs
    }

    #[inline(always)]
    fn blend(mask: u8, yes: &Limbs, no: &Limbs) -> Limbs {
        let mut limbs = *no;
        for i in 0..5 {
            limbs[i] = Ymm::blend(mask, yes[i], no[i]);
        }
        limbs
    }

    #[inline(always)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        with_ifma(work)
    }
}
