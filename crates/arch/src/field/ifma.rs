//! 5x52 Montgomery arithmetic in eight lanes of AVX-512 IFMA.
//!
//! Closures and iterator adaptors would be compiled without the CPU features unless they were
//! inlined, so vector code here uses plain loops.

use core::marker::PhantomData;

use zeroize::Zeroizing;

use super::ifma_quad::IfmaQuad;
use super::lanes::{Coordinates, Indices, LANES, Lanes, SPREAD_ROW};
use super::radix52::{Radix52, canonical, constant, pack, unpack};
use super::vector::{Vector, Zmm, with_features};
use super::{Engine, Field, GeneratedInLanes, LaneEngine, StoredPoint, Tight, invert_each};
use crate::words::{self, Words};

type Limbs = [Zmm; 5];

/// Named only by `dispatch`, once it holds `HasAvx512`. `E` inverts for it.
pub struct IfmaEngine<E>(PhantomData<E>);

impl<E: Engine> LaneEngine for IfmaEngine<E> {
    type Lanes<M: GeneratedInLanes> = Ifma<M, E::Field<M>>;
    type Quad<M: GeneratedInLanes> = IfmaQuad<M>;
}

#[derive(Clone, Copy)]
pub struct Ifma<M, F>(PhantomData<(M, F)>);

#[inline(always)]
fn as_vector(point: &StoredPoint) -> Zmm {
    let [[a, b, c, d], [e, f, g, h]] = point.0;
    Zmm::from_array([a, b, c, d, e, f, g, h])
}

impl<M: GeneratedInLanes, F: super::Single> Ifma<M, F> {
    #[inline(always)]
    fn first_lanes<const COUNT: usize>(element: &Tight<Self>) -> [Words; COUNT] {
        with_features(
            #[inline(always)]
            || canonical::<M, LANES, COUNT>(&pack::<M, _>(element.limbs()).map(Zmm::to_array)),
        )
    }

    #[inline(always)]
    fn from_rows(rows: [Zmm; LANES]) -> Coordinates<Self> {
        let [x0, x1, x2, x3, y0, y1, y2, y3] = Zmm::transpose(rows);
        [Tight::new(unpack::<M, _>([x0, x1, x2, x3])), Tight::new(unpack::<M, _>([y0, y1, y2, y3]))]
    }
}

impl<M: GeneratedInLanes, F: super::Single> Field for Ifma<M, F> {
    type Modulus = M;
    type Limbs = Limbs;
    type Mask = u8;

    forward_generated!(Radix52);

    #[inline(always)]
    fn load(&[w0, w1, w2, w3]: &Words) -> Limbs {
        unpack::<M, _>([Zmm::splat(w0), Zmm::splat(w1), Zmm::splat(w2), Zmm::splat(w3)])
    }

    /// One scalar inversion serves all the lanes.
    #[inline(always)]
    fn invert(a: &Limbs) -> Limbs {
        with_features(
            #[inline(always)]
            || {
                let mut stored = Zeroizing::new(Self::scatter(&Tight::new(*a)));
                invert_each::<F>(&mut *stored);
                let mut rows = [Zmm::splat(0); LANES];
                for (row, inverse) in rows.iter_mut().zip(stored.iter()) {
                    *row = as_vector(&StoredPoint([*inverse, words::ZERO]));
                }
                *Self::from_rows(rows)[0].limbs()
            },
        )
    }

    /// A tight element is normalised and below 2m, so only 0 and m stand for zero.
    #[inline(always)]
    fn is_zero(a: &Limbs) -> u8 {
        let (zero, modulus) = (Zmm::splat(0), constant(&M::VALUE));
        let (mut from_zero, mut from_modulus) = (zero, zero);
        for i in 0..5 {
            from_zero = from_zero.or(a[i]);
            from_modulus = from_modulus.or(a[i].xor(modulus[i]));
        }
        from_zero.equals(zero) | from_modulus.equals(zero)
    }

    #[inline(always)]
    fn select(mask: u8, yes: &Limbs, no: &Limbs) -> Limbs {
        let mut limbs = *no;
        for i in 0..5 {
            limbs[i] = Zmm::select(mask, yes[i], no[i]);
        }
        limbs
    }

    #[inline(always)]
    fn outlined<T>(work: impl FnOnce() -> T) -> T {
        with_features(work)
    }
}

impl<M: GeneratedInLanes, F: super::Single> Lanes for Ifma<M, F> {
    /// Eight entries in the lanes of each element.
    type Row = [Coordinates<Self>; SPREAD_ROW / LANES];

    #[inline(always)]
    fn gather(points: [&StoredPoint; LANES]) -> Coordinates<Self> {
        let mut rows = [Zmm::splat(0); LANES];
        for i in 0..LANES {
            rows[i] = as_vector(points[i]);
        }
        Self::from_rows(rows)
    }

    #[inline(always)]
    fn scatter(element: &Tight<Self>) -> [Words; LANES] {
        Self::first_lanes(element)
    }

    #[inline(always)]
    fn scatter_first(element: &Tight<Self>) -> Words {
        Self::first_lanes::<1>(element)[0]
    }

    #[inline(always)]
    fn swap(element: &Tight<Self>, distance: u64) -> Tight<Self> {
        let partners = Zmm::from_array([0, 1, 2, 3, 4, 5, 6, 7]).xor(Zmm::splat(distance));
        let mut limbs = *element.limbs();
        for limb in &mut limbs {
            *limb = Zmm::pick(partners, *limb, *limb);
        }
        Tight::new(limbs)
    }

    #[inline(always)]
    fn index_is(indices: Indices, value: u64) -> u8 {
        Zmm::from_bytes(indices.0).equals(Zmm::splat(value))
    }

    #[inline(always)]
    fn scan(row: &[StoredPoint], index: u64) -> StoredPoint {
        let (mut found, wanted) = (Zmm::splat(0), Zmm::splat(index));
        for (position, entry) in (0..).zip(row) {
            found = Zmm::select(wanted.equals(Zmm::splat(position)), as_vector(entry), found);
        }
        let [a, b, c, d, e, f, g, h] = found.to_array();
        StoredPoint([[a, b, c, d], [e, f, g, h]])
    }

    #[inline(always)]
    fn spread(row: &[StoredPoint; SPREAD_ROW]) -> Self::Row {
        let (eights, _) = row.as_chunks::<LANES>();
        let mut spread = [[Tight::new([Zmm::splat(0); 5]); 2]; SPREAD_ROW / LANES];
        for (coordinates, points) in spread.iter_mut().zip(eights) {
            *coordinates = Self::gather(points.each_ref());
        }
        spread
    }

    #[inline(always)]
    fn pick(row: &Self::Row, indices: Indices) -> Coordinates<Self> {
        let index = Zmm::from_bytes(indices.0);
        let in_upper_half = index.right(4).equals(Zmm::splat(1));
        let mut picked = [[index; 5]; 2];
        for (axis, limbs) in picked.iter_mut().enumerate() {
            for (i, limb) in limbs.iter_mut().enumerate() {
                let lower = Zmm::pick(index, row[0][axis].limbs()[i], row[1][axis].limbs()[i]);
                let upper = Zmm::pick(index, row[2][axis].limbs()[i], row[3][axis].limbs()[i]);
                *limb = Zmm::select(in_upper_half, upper, lower);
            }
        }
        [Tight::new(picked[0]), Tight::new(picked[1])]
    }
}
