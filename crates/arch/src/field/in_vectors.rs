//! Montgomery arithmetic in vector lanes, written once over the register and the limbs.
//!
//! Closures and iterator adaptors would be compiled without the CPU features unless they were
//! inlined, so vector code here uses plain loops.

use core::marker::PhantomData;

use zeroize::Zeroizing;

use super::ifma_quad::IfmaQuad;
use super::lane_limbs::{LaneArithmetic, canonical, constant, pack, unpack};
use super::lanes::{Coordinates, Indices, Lanes, MAX_LANES, SPREAD_ROW};
use super::register::Register;
use super::vector::{Vector, Ymm, Zmm};
use super::{
    Field, FourLanes, GeneratedInLanes, LaneEngine, Portable, QuadEngine, StoredPoint, Tight,
};
use crate::words::{self, Words};

/// Named only by `dispatch`, once it holds `HasAvx2`.
pub struct Avx2Engine;

impl LaneEngine for Avx2Engine {
    type Batch<M: GeneratedInLanes> = InVectors<M, Ymm, 9>;
    type Windows<M: GeneratedInLanes> = InVectors<M, Ymm, 9>;
    type Four<M: GeneratedInLanes> = InVectors<M, Ymm, 9>;
}

/// Named only by `dispatch`, once it holds `HasAvx512F`.
pub struct Avx512Engine;

impl LaneEngine for Avx512Engine {
    type Batch<M: GeneratedInLanes> = InVectors<M, Zmm, 9>;
    /// These CPUs lower their clock for 512-bit products, which one signature would not repay.
    type Windows<M: GeneratedInLanes> = InVectors<M, Ymm, 9>;
    type Four<M: GeneratedInLanes> = InVectors<M, Ymm, 9>;
}

/// Named only by `dispatch`, once it holds `HasAvx512`.
pub struct IfmaEngine;

impl LaneEngine for IfmaEngine {
    type Batch<M: GeneratedInLanes> = InVectors<M, Zmm, IFMA_LIMBS>;
    type Windows<M: GeneratedInLanes> = InVectors<M, Zmm, IFMA_LIMBS>;
    type Four<M: GeneratedInLanes> = InVectors<M, Ymm, IFMA_LIMBS>;
}

impl QuadEngine for IfmaEngine {
    type Quad<M: GeneratedInLanes> = IfmaQuad<M>;
}

const IFMA_LIMBS: usize = 5;

/// An element of `N` limbs in each lane of `V`.
#[derive(Clone, Copy)]
pub struct InVectors<M, V, const N: usize>(PhantomData<(M, V)>);

/// Products of nine limbs are functions of their own: inlined, one point operation would overflow
/// the CPU's cache of decoded instructions. Those of IFMA in eight lanes are pinned at both ends,
/// since the compiler's own order for a formula's products is up to a tenth slower.
macro_rules! forward_products {
    ($($name:ident($first:ident $(, $other:ident)*))*) => { $(
        #[inline(always)]
        fn $name($first: &[V; N] $(, $other: &[V; N])*) -> [V; N] {
            if N != IFMA_LIMBS {
                return V::with_features(#[inline(always)] move || M::$name($first $(, $other)*));
            }
            if V::LANES < MAX_LANES {
                return M::$name($first $(, $other)*);
            }
            let mut first = *$first;
            first[0] = first[0].pinned();
            let mut result = M::$name(&first $(, $other)*);
            result[N - 1] = result[N - 1].pinned();
            result
        }
    )* };
}

impl<M: LaneArithmetic<N>, V: Register, const N: usize> Field for InVectors<M, V, N> {
    type Modulus = M;
    type Limbs = [V; N];
    type Mask = V::Mask;

    forward_generated!(LaneArithmetic<N>: add(a, b) sub(a, b) sub_both(a, b, c));
    forward_generated!(LaneArithmetic<N>: three_halves(a) tighten(a));
    forward_products!(mul(a, b) square(a) mul_sub_mul(a, b, c, d) mul_sub_square(a, b, c));

    #[inline(always)]
    fn copy(a: &[V; N]) -> [V; N] {
        if N == IFMA_LIMBS {
            return *a;
        }
        let mut limbs = [V::splat(0); N];
        for i in 0..N {
            limbs[i] = a[i].reread();
        }
        limbs
    }

    #[inline(always)]
    fn sub_tight(a: &[V; N], b: &[V; N]) -> [V; N] {
        M::sub_both(a, b, &[V::splat(0); N])
    }

    #[inline(always)]
    fn load(&[w0, w1, w2, w3]: &Words) -> [V; N] {
        unpack::<M, _, N>([V::splat(w0), V::splat(w1), V::splat(w2), V::splat(w3)])
    }

    /// One scalar inversion serves all the lanes: that of their product.
    #[inline(always)]
    fn invert(a: &[V; N]) -> [V; N] {
        Self::outlined(
            #[inline(always)]
            || {
                let (a, mut others) = (Tight::<Self>::new(*a), Tight::one());
                let mut all = Tight::select(a.is_zero(), &others, &a);
                for level in 0..V::LANES.ilog2() {
                    let partner = Self::swap(&all, 1 << level);
                    (all, others) = (all.mul(&partner), others.mul(&partner));
                }
                let mut stored = Zeroizing::new([words::ZERO]);
                Self::scatter(&all, &mut *stored);
                stored[0] = Tight::<Portable<M>>::load(&stored[0]).invert().store();
                *Tight::select(a.is_zero(), &a, &others.mul(&Tight::load(&stored[0]))).limbs()
            },
        )
    }

    /// A tight element is normalised and below 2m, so only 0 and m stand for zero.
    #[inline(always)]
    fn is_zero(a: &[V; N]) -> V::Mask {
        let (zero, modulus) = (V::splat(0), constant::<M, V, N>(&M::VALUE));
        let (mut from_zero, mut from_modulus) = (zero, zero);
        for i in 0..N {
            from_zero = from_zero.or(a[i]);
            from_modulus = from_modulus.or(a[i].xor(modulus[i]));
        }
        // Pinned, or one comparison could load its operand under the other's secret mask.
        V::either(from_zero.equals(zero), from_modulus.pinned().equals(zero))
    }

    #[inline(always)]
    fn select(mask: V::Mask, yes: &[V; N], no: &[V; N]) -> [V; N] {
        let mut limbs = *no;
        for i in 0..N {
            limbs[i] = V::select(mask, yes[i], no[i]);
        }
        limbs
    }

    #[inline(always)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        if N == IFMA_LIMBS { super::vector::with_ifma(work) } else { V::with_features(work) }
    }
}

impl<M: LaneArithmetic<N>, V: Register, const N: usize> Lanes for InVectors<M, V, N> {
    const COUNT: usize = V::LANES;
    const FEWEST: usize = if N != IFMA_LIMBS && V::LANES == 8 { 4 } else { 3 };

    /// Each register holds one limb of eight entries.
    type Row = [[[V; N]; 2]; SPREAD_ROW / 8];

    #[inline(always)]
    fn gather(points: &[StoredPoint]) -> Coordinates<Self> {
        let [x0, x1, x2, x3, y0, y1, y2, y3] = V::transposed(points);
        let (x, y) = ([x0, x1, x2, x3], [y0, y1, y2, y3]);
        [Tight::new(unpack::<M, _, N>(x)), Tight::new(unpack::<M, _, N>(y))]
    }

    #[inline(always)]
    fn scatter(element: &Tight<Self>, stored: &mut [Words]) {
        Self::outlined(
            #[inline(always)]
            || {
                // The stored form is the element times 2^256, and the product divides by R.
                let limbs = <Self as Field>::mul(element.limbs(), &constant::<M, V, N>(&M::R));
                let mut packed = [[0; MAX_LANES]; 5];
                for (lanes, word) in packed.iter_mut().zip(pack::<M, V, N>(&limbs)) {
                    *lanes = word.lanes();
                }
                canonical::<M, MAX_LANES>(&packed, stored);
            },
        );
    }

    #[inline(always)]
    fn swap(element: &Tight<Self>, distance: u64) -> Tight<Self> {
        let mut limbs = *element.limbs();
        for limb in &mut limbs {
            *limb = limb.swap(distance);
        }
        Tight::new(limbs)
    }

    #[inline(always)]
    fn mask(bits: u8) -> V::Mask {
        V::mask(bits)
    }

    #[inline(always)]
    fn index_is(indices: Indices, value: u64) -> V::Mask {
        V::from_bytes(indices.0).equals(V::splat(value))
    }

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        V::scan(row, index)
    }

    #[inline(always)]
    fn spread(row: &[StoredPoint; SPREAD_ROW]) -> Self::Row {
        let mut spread = [[[V::splat(0); N]; 2]; SPREAD_ROW / 8];
        for (part, eight) in spread.iter_mut().zip(row.as_chunks::<8>().0) {
            if V::LANES == 8 {
                let [x, y] = Self::gather(eight);
                *part = [*x.limbs(), *y.limbs()];
                continue;
            }
            // Four lanes hold two limbs each, which must be narrow.
            for half in 0..2 {
                let [x, y] = Self::gather(&[0, 2, 4, 6].map(|even| eight[even + half]));
                for (limbs, element) in part.iter_mut().zip([x, y]) {
                    for (limb, own) in limbs.iter_mut().zip(element.limbs()) {
                        *limb = limb.or(own.left(32 * half as u64));
                    }
                }
            }
        }
        spread
    }

    #[inline(always)]
    fn pick(row: &Self::Row, indices: Indices) -> Coordinates<Self> {
        let index = V::from_bytes(indices.0);
        let mut picked = [[index; N]; 2];
        for (axis, limbs) in picked.iter_mut().enumerate() {
            for (i, limb) in limbs.iter_mut().enumerate() {
                let [a, b, c, d] = row;
                *limb = V::pick(index, [a[axis][i], b[axis][i], c[axis][i], d[axis][i]]);
            }
        }
        [Tight::new(picked[0]), Tight::new(picked[1])]
    }
}

impl<M: LaneArithmetic<N>, const N: usize> FourLanes for InVectors<M, Ymm, N> {
    #[inline(always)]
    fn mul_uncarried(a: &[Ymm; N], b: &[Ymm; N]) -> [Ymm; N] {
        if N == IFMA_LIMBS { M::mul_uncarried(a, b) } else { <Self as Field>::mul(a, b) }
    }

    #[inline(always)]
    fn finish_mul(a: &[Ymm; N]) -> [Ymm; N] {
        M::finish_mul(a)
    }

    #[inline(always)]
    fn add_uncarried(a: &[Ymm; N], b: &[Ymm; N]) -> [Ymm; N] {
        M::add_uncarried(a, b)
    }

    #[inline(always)]
    fn permute(limbs: &[Ymm; N], order: [u64; 4]) -> [Ymm; N] {
        let mut limbs = *limbs;
        for limb in &mut limbs {
            *limb = limb.permute(order);
        }
        limbs
    }

    #[inline(always)]
    fn only_where(condition: Self::Mask, limbs: &[Ymm; N]) -> [Ymm; N] {
        let (mut limbs, mask) = (*limbs, Ymm(condition).pinned());
        for limb in &mut limbs {
            *limb = limb.and(mask);
        }
        limbs
    }

    #[inline(always)]
    fn blend(bits: u8, yes: &[Ymm; N], no: &[Ymm; N]) -> [Ymm; N] {
        let mut limbs = *no;
        for i in 0..N {
            limbs[i] = Ymm::blend(bits, yes[i], no[i]);
        }
        limbs
    }
}
