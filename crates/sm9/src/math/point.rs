//! Points of y² = x³ + 5 over Fp, which are G1, and of its twist y² = x³ + 5u over Fp2, which holds G2.
//!
//! Both curves have an odd number of points, so the formulas of Renes, Costello and Batina (2016)
//! have no exceptions.

use jadeseal_arch::ct::Mask;
use jadeseal_arch::words::Words;
use zeroize::Zeroize;

use super::field::{Arithmetic, Field, Fp, Fp2, conjugate, invert_each, root, times_u};
use super::multiply::Group;
use super::parameters::{FIFTEEN, FIVE};
use super::split::{IN_FOUR, IN_TWO, Lattice};

/// The field of one of the two curves.
pub trait Coordinate: Field {
    const B: Self;
    const LATTICE: &'static Lattice;

    fn times_3b(&self) -> Self;
    fn endomorphism(point: &Point<Self>) -> Point<Self>;
}

impl<A: Arithmetic> Coordinate for Fp<A> {
    const B: Self = Fp::load(FIVE);
    const LATTICE: &'static Lattice = &IN_TWO;

    #[inline]
    fn times_3b(&self) -> Self {
        self.mul(&Fp::load(FIFTEEN))
    }

    fn endomorphism(point: &Point<Self>) -> Point<Self> {
        Point { x: point.x.mul(&root(4)), ..*point }
    }
}

impl<A: Arithmetic> Coordinate for Fp2<A> {
    const B: Self = [Fp::ZERO, Fp::B];
    const LATTICE: &'static Lattice = &IN_FOUR;

    #[inline(never)]
    fn times_3b(&self) -> Self {
        times_u(self).scale(&Fp::load(FIFTEEN))
    }

    /// The Frobenius map of (x / w², y / w³), the point of the first curve that this one stands for.
    fn endomorphism(Point { x, y, z }: &Point<Self>) -> Point<Self> {
        Point { x: conjugate(x).scale(&root(10)), y: conjugate(y).scale(&root(9)), z: conjugate(z) }
    }
}

/// (x / z, y / z), or the point at infinity if z is 0.
#[derive(Clone, Copy)]
pub struct Point<F> {
    pub x: F,
    pub y: F,
    pub z: F,
}

impl<F: Coordinate> Point<F> {
    pub fn read_affine(stored: &[Words]) -> Self {
        Self { x: F::read(stored, 0), y: F::read(stored, 1), z: F::ONE }
    }

    pub fn write(&self, stored: &mut [Words]) {
        [self.x, self.y, self.z].iter().enumerate().for_each(|(i, it)| it.write(stored, i));
    }

    /// For a point with z = 1.
    pub fn is_on_curve(&self) -> Mask {
        self.x.square().mul(&self.x).add(&F::B).sub(&self.y.square()).is_zero()
    }

    /// The sum of two points, from the products of like coordinates and the sums of the unlike.
    #[inline(always)]
    fn sum_from([xx, yy, zz]: [&F; 3], [xy, yz, xz]: [F; 3]) -> Self {
        let (bzz, bxz, xx3) = (zz.times_3b(), xz.times_3b(), xx.triple());
        let (less, more) = (yy.sub(&bzz), yy.add(&bzz));
        Self {
            x: F::sum_of_products(&[xy, yz.negate()], &[less, bxz]),
            y: F::sum_of_products(&[more, xx3], &[less, bxz]),
            z: F::sum_of_products(&[more, xx3], &[yz, xy]),
        }
    }
}

impl<F: Coordinate> Zeroize for Point<F> {
    fn zeroize(&mut self) {
        [&mut self.x, &mut self.y, &mut self.z].into_iter().for_each(F::zeroize);
    }
}

impl<F: Coordinate> Group for Point<F> {
    type Arithmetic = F::Arithmetic;
    const NEUTRAL: Self = Self { x: F::ZERO, y: F::ONE, z: F::ZERO };
    const LATTICE: &'static Lattice = F::LATTICE;
    const ENTRY: usize = 2 * F::DEGREE;

    fn read(stored: &[Words]) -> Self {
        Self { z: F::read(stored, 2), ..Self::read_affine(stored) }
    }

    #[inline(never)]
    fn double(&self) -> Self {
        let Self { x, y, z } = self;
        let (yy, bzz) = (y.square(), z.square().times_3b());
        let (less, yy8) = (yy.sub(&bzz.triple()), yy.double().double().double());
        Self {
            x: x.mul(y).double().mul(&less),
            y: F::sum_of_products(&[less, yy8], &[yy.add(&bzz), bzz]),
            z: y.mul(z).mul(&yy8),
        }
    }

    #[inline(never)]
    fn add(&self, other: &Self) -> Self {
        let (Self { x, y, z }, Self { x: u, y: v, z: w }) = (*self, *other);
        let (xy, yz) = (F::sum_of_products(&[x, y], &[v, u]), F::sum_of_products(&[y, z], &[w, v]));
        let xz = F::sum_of_products(&[x, z], &[w, u]);
        Self::sum_from([&x.mul(&u), &y.mul(&v), &z.mul(&w)], [xy, yz, xz])
    }

    #[inline(never)]
    fn add_entry(&self, entry: &[Words], negated: Mask) -> Self {
        let Self { x, y, z } = self;
        let (u, v) = (F::read(entry, 0), F::read(entry, 1).negate_if(negated));
        let unlike = [F::sum_of_products(&[*x, *y], &[v, u]), v.mul(z).add(y), u.mul(z).add(x)];
        Self::sum_from([&x.mul(&u), &y.mul(&v), z], unlike)
    }

    fn negate_if(self, mask: Mask) -> Self {
        Self { y: self.y.negate_if(mask), ..self }
    }

    #[inline]
    fn replace_if(&mut self, mask: Mask, other: &Self) {
        self.x.replace_if(mask, &other.x);
        self.y.replace_if(mask, &other.y);
        self.z.replace_if(mask, &other.z);
    }

    fn endomorphism(&self) -> Self {
        F::endomorphism(self)
    }

    /// An entry is x and y. The point at infinity would give (0, 0), which is on neither curve.
    fn write_entries(points: &[Self], entries: &mut [Words]) {
        let inverses = invert_each(points.iter().map(|point| point.z));
        for (i, (point, inverse)) in points.iter().zip(inverses.iter()).enumerate() {
            point.x.mul(inverse).write(entries, 2 * i);
            point.y.mul(inverse).write(entries, 2 * i + 1);
        }
    }
}
