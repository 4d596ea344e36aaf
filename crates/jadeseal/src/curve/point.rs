//! Point formulas, in constant time, for every layout.
//!
//! Products that do not depend on each other stand side by side, so that they overlap or share a vector.
//! No addition here handles equal, opposite or infinite points. It gives Z = 0 for them, and
//! Z then stays 0, so a caller can either rule them out or test once at the end.

use jadeseal_arch::field::{Field, Loose, Single, Square, StoredPoint, Tight, Times, both};
use zeroize::Zeroize;

use super::shape::{Point, Shape};

#[derive(Clone, Copy)]
pub struct Affine<F: Field> {
    pub x: Tight<F>,
    pub y: Tight<F>,
}

/// The point (X / Z^2, Y / Z^3).
#[derive(Clone, Copy)]
pub struct Jacobian<F: Field> {
    pub x: Tight<F>,
    pub y: Tight<F>,
    pub z: Tight<F>,
}

impl<F: Field> Zeroize for Affine<F> {
    fn zeroize(&mut self) {
        self.x.zeroize();
        self.y.zeroize();
    }
}

impl<F: Field> Zeroize for Jacobian<F> {
    fn zeroize(&mut self) {
        self.x.zeroize();
        self.y.zeroize();
        self.z.zeroize();
    }
}

impl<F: Field> Affine<F> {
    #[inline(always)]
    pub fn negate_if(&self, negative: F::Mask) -> Self {
        Self { x: self.x, y: Tight::select(negative, &self.y.negate(), &self.y) }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn to_jacobian(self) -> Jacobian<F> {
        Jacobian { x: self.x, y: self.y, z: Tight::one() }
    }

    /// (factor^2 x, factor^3 y).
    #[inline(always)]
    pub fn scaled(&self, factor: &Tight<F>) -> Self {
        F::outlined(
            #[inline(always)]
            || {
                let [square, partial] = &both(Square(factor), Times(&self.y, factor));
                let [x, y] = both(Times(&self.x, square), Times(partial, square));
                Self { x, y }
            },
        )
    }

    /// For two points with one Z: their sum, with that Z times h, and then h^2 and h^3.
    /// h is the difference of their X.
    #[inline(always)]
    pub fn chord(&self, other: &Self, h: &Loose<F>) -> (Self, Tight<F>, Loose<F>) {
        let r = other.y.sub(&self.y);
        let hh = h.square();
        let rr = r.square();
        let own = self.x.mul(&hh);
        let others = other.x.mul(&hh);
        let hhh = others.sub(&own);
        let x = rr.sub_both(&own, &others);
        (Self { x, y: r.mul_sub_mul(&own.sub(&x), &self.y, &hhh) }, hh, hhh)
    }

    /// For two points with one Z: their sum, and `self` again, both with that Z times `ratio`.
    #[inline(always)]
    pub fn add_same_z(&self, other: &Self, ratio: &Tight<F>) -> (Self, Self) {
        let r = other.y.sub(&self.y);
        let [hh, rr] = &both(Square(ratio), Square(&r));
        let [own, others] = &both(Times(&self.x, hh), Times(&other.x, hh));
        let x = rr.sub_both(own, others);
        let [own_y, rise] = &both(Times(&self.y, &others.sub(own)), Times(&r, &own.sub(&x)));
        (Self { x, y: rise.sub_tight(own_y) }, Self { x: *own, y: *own_y })
    }
}

impl<F: Single> Affine<F> {
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn load(stored: &StoredPoint) -> Self {
        Self { x: Tight::load(&stored.0[0]), y: Tight::load(&stored.0[1]) }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn store(&self) -> StoredPoint {
        StoredPoint([self.x.store(), self.y.store()])
    }

    pub fn from_point(point: &Point) -> Self {
        Self { x: Tight::from_words(&point.x), y: Tight::from_words(&point.y) }
    }

    pub fn to_point(self) -> Point {
        Point { x: self.x.to_words(), y: self.y.to_words() }
    }
}

impl<F: Field> Jacobian<F> {
    #[inline(always)]
    pub fn double<C: Shape>(&mut self) {
        self.double_repeatedly::<C>(1);
    }

    /// 4M + 4S each, or 3M + 4S when a = 0. Halving the slope's numerator spares the usual small
    /// multiples.
    #[inline(always)]
    pub fn double_repeatedly<C: Shape>(&mut self, times: usize) {
        F::outlined(
            #[inline(always)]
            move || {
                for _ in 0..times {
                    let x_or_z = if C::A_IS_ZERO { &self.x } else { &self.z };
                    let [squared, yy] = &both(Square(x_or_z), Square(&self.y));
                    let [third_of_slope, xyy] = &if C::A_IS_ZERO {
                        [*squared, self.x.mul(yy)]
                    } else {
                        both(Times(&self.x.sub(squared), &self.x.add(squared)), Times(&self.x, yy))
                    };
                    let slope = third_of_slope.three_halves();
                    let [z, slope_squared] = &both(Times(&self.z, &self.y), Square(&slope));
                    self.z.set(z);
                    self.x = slope_squared.sub_both(xyy, xyy);
                    self.y.set(&slope.mul_sub_square(&xyy.sub(&self.x), yy));
                }
            },
        );
    }

    /// 8M + 3S.
    #[inline(always)]
    pub fn add_affine(&mut self, other: &Affine<F>) {
        F::outlined(
            #[inline(always)]
            || {
                let [zz, yz] = &both(Square(&self.z), Times(&other.y, &self.z));
                let [other_x, other_y] = &both(Times(&other.x, zz), Times(yz, zz));
                let (h, r) = (other_x.sub(&self.x), other_y.sub(&self.y));
                let [hh, rr] = &both(Square(&h), Square(&r));
                let [own, others] = &both(Times(&self.x, hh), Times(other_x, hh));
                self.z.set(&self.z.mul(&h));
                let hhh = others.sub(own);
                self.x = rr.sub_both(own, others);
                self.y.set(&r.mul_sub_mul(&own.sub(&self.x), &self.y, &hhh));
            },
        );
    }

    /// 12M + 4S.
    #[inline(never)]
    pub fn sum(&self, other: &Self) -> Self {
        let (own, others) =
            (self.numerators().scaled(&other.z), other.numerators().scaled(&self.z));
        let h = others.x.sub(&own.x);
        let (Affine { x, y }, ..) = own.chord(&others, &h);
        Self { x, y, z: self.z.mul(&other.z).mul(&h) }
    }

    /// Like [`add_affine`](Self::add_affine), where the points may be equal but not opposite.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn add_affine_or_double<C: Shape>(&mut self, other: &Affine<F>) {
        let mut doubled = other.to_jacobian();
        doubled.double::<C>();
        self.add_affine(other);
        *self = Self::select(self.z.is_zero(), &doubled, self);
    }

    #[inline(always)]
    pub fn select(mask: F::Mask, yes: &Self, no: &Self) -> Self {
        Self {
            x: Tight::select(mask, &yes.x, &no.x),
            y: Tight::select(mask, &yes.y, &no.y),
            z: Tight::select(mask, &yes.z, &no.z),
        }
    }

    /// X and Y alone.
    #[inline(always)]
    pub fn numerators(&self) -> Affine<F> {
        Affine { x: self.x, y: self.y }
    }

    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn to_affine(self) -> Affine<F> {
        self.numerators().scaled(&self.z.invert())
    }

    /// Writes the X and Y of P, 3P, 5P and so on, for a finite P, and each one's Z over the Z before.
    /// Returns the last Z, whose inverse [`rescale`] needs.
    #[inline(always)]
    pub fn odd_multiples<C: Shape, const COUNT: usize>(
        &self,
        multiples: &mut [Affine<F>; COUNT],
        ratios: &mut [Tight<F>; COUNT],
    ) -> Tight<F> {
        let mut doubled = *self;
        doubled.double::<C>();
        // Doubling multiplied Z by Y. From here on the step and the latest multiple share their Z.
        multiples[0] = self.numerators().scaled(&self.y);
        let (mut step, mut z) = (doubled.numerators(), doubled.z);
        for i in 1..COUNT {
            ratios[i] = multiples[i - 1].x.sub_tight(&step.x);
            z = z.mul(&ratios[i]);
            let (previous, ratio) = (&multiples[i - 1], &ratios[i]);
            (multiples[i], step) = F::outlined(
                #[inline(always)]
                || step.add_same_z(previous, ratio),
            );
        }
        z
    }
}

/// Makes the points from [`Jacobian::odd_multiples`] affine.
#[inline(always)]
pub fn rescale<F: Field>(multiples: &mut [Affine<F>], ratios: &[Tight<F>], mut inverse: Tight<F>) {
    for (multiple, ratio) in multiples.iter_mut().zip(ratios).rev() {
        let next = inverse.mul(ratio);
        *multiple = multiple.scaled(&inverse);
        inverse = next;
    }
}

impl<F: Single> Jacobian<F> {
    /// [`odd_multiples`](Self::odd_multiples) as a row of a table, with one inversion.
    #[cfg_attr(feature = "compact", inline(never))]
    #[cfg_attr(not(feature = "compact"), inline(always))]
    pub fn stored_multiples<C: Shape, const COUNT: usize>(&self) -> [StoredPoint; COUNT] {
        let (mut multiples, mut ratios) = ([self.numerators(); COUNT], [self.y; COUNT]);
        let z = self.odd_multiples::<C, COUNT>(&mut multiples, &mut ratios);
        rescale(&mut multiples, &ratios, z.invert());
        multiples.map(|multiple| multiple.store())
    }
}

/// The running sum of a double-and-add loop. Its additions have the limits of those above.
pub trait Accumulator<F: Field> {
    fn start(point: &Affine<F>) -> Self;
    fn double_repeatedly<C: Shape>(&mut self, times: usize);
    fn add(&mut self, other: &Affine<F>);
    fn finish(self) -> Jacobian<F>;
}

impl<F: Field> Accumulator<F> for Jacobian<F> {
    #[inline(always)]
    fn start(point: &Affine<F>) -> Self {
        point.to_jacobian()
    }

    #[inline(always)]
    fn double_repeatedly<C: Shape>(&mut self, times: usize) {
        Jacobian::double_repeatedly::<C>(self, times);
    }

    #[inline(always)]
    fn add(&mut self, other: &Affine<F>) {
        self.add_affine(other);
    }

    #[inline(always)]
    fn finish(self) -> Self {
        self
    }
}
