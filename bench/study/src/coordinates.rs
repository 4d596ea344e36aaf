//! Three coordinate systems for a curve with a = -3.

use jadeseal_arch::words::{self, Words};

use crate::field::{Element, Factor};

/// A finite point.
pub trait Point<E>: Copy + 'static {
    fn from_affine(point: &Affine<E>) -> Self;
    fn to_affine(&self) -> Affine<E>;
    fn double(&mut self);
    /// The points must be neither equal nor opposite.
    fn add(&mut self, other: &Affine<E>);
}

#[derive(Clone, Copy)]
pub struct Affine<E> {
    x: E,
    y: E,
    /// Kept so that no timed code converts a constant.
    one: E,
}

impl<E: Element> Affine<E> {
    pub fn new(x: &Words, y: &Words) -> Self {
        Self { x: E::from_words(x), y: E::from_words(y), one: E::from_words(&words::ONE) }
    }

    pub fn to_words(self) -> (Words, Words) {
        (self.x.to_words(), self.y.to_words())
    }

    pub fn negated(&self) -> Self {
        Self { y: self.y.sub_both(&self.y, &self.y), ..*self }
    }

    /// Adds the point with `other_x` on the line of this slope.
    fn follow(&mut self, slope: &E, other_x: &E) {
        let x = slope.square().sub_both(&self.x, other_x);
        self.y = slope.mul(&self.x.sub(&x)).sub(&self.y).tighten();
        self.x = x;
    }
}

impl<E: Element> Point<E> for Affine<E> {
    fn from_affine(point: &Self) -> Self {
        *point
    }

    fn to_affine(&self) -> Self {
        *self
    }

    /// I + 2M + 2S.
    fn double(&mut self) {
        let rise = self.x.square().sub(&self.one).tighten().three_halves();
        self.follow(&rise.mul(&self.y.invert()), &{ self.x });
    }

    /// I + 2M + S.
    fn add(&mut self, other: &Self) {
        let run = other.x.sub(&self.x).tighten();
        self.follow(&other.y.sub(&self.y).mul(&run.invert()), &other.x);
    }
}

/// The point (X / Z, Y / Z).
#[derive(Clone, Copy)]
pub struct Projective<E> {
    x: E,
    y: E,
    z: E,
}

impl<E: Element> Point<E> for Projective<E> {
    fn from_affine(point: &Affine<E>) -> Self {
        Self { x: point.x, y: point.y, z: point.one }
    }

    fn to_affine(&self) -> Affine<E> {
        let inverse = self.z.invert();
        Affine { x: self.x.mul(&inverse), y: self.y.mul(&inverse), one: self.z.mul(&inverse) }
    }

    /// 7M + 3S.
    fn double(&mut self) {
        let rise = self.x.sub(&self.z).mul(&self.x.add(&self.z)).three_halves();
        let run = self.y.mul(&self.z);
        let run_y = run.mul(&self.y);
        let run_squared = run.square();
        let own = self.x.mul(&run_y);
        let x = rise.square().sub_both(&own, &own);
        self.z = run.mul(&run_squared);
        self.x = x.mul(&run);
        self.y = rise.mul(&own.sub(&x)).sub(&run_y.square()).tighten();
    }

    /// 9M + 2S.
    fn add(&mut self, other: &Affine<E>) {
        let run = other.x.mul(&self.z).sub(&self.x);
        let rise = other.y.mul(&self.z).sub(&self.y);
        let run_squared = run.square();
        let rise_squared = rise.square();
        let run_cubed = run_squared.mul(&run);
        let own = run_squared.mul(&self.x);
        let x = rise_squared.mul(&self.z).sub_both(&run_cubed, &own.add(&own).tighten());
        self.z = self.z.mul(&run_cubed);
        self.x = x.mul(&run);
        self.y = rise.mul(&own.sub(&x)).sub(&run_cubed.mul(&self.y)).tighten();
    }
}

/// The point (X / Z^2, Y / Z^3), with the formulas that the library keeps private.
#[derive(Clone, Copy)]
pub struct Jacobian<E> {
    x: E,
    y: E,
    z: E,
}

impl<E: Element> Point<E> for Jacobian<E> {
    fn from_affine(point: &Affine<E>) -> Self {
        Self { x: point.x, y: point.y, z: point.one }
    }

    fn to_affine(&self) -> Affine<E> {
        let inverse = self.z.invert();
        let square = inverse.square();
        let y = self.y.mul(&square).mul(&inverse);
        Affine { x: self.x.mul(&square), y, one: self.z.mul(&inverse) }
    }

    /// 4M + 4S.
    fn double(&mut self) {
        let zz = self.z.square();
        let yy = self.y.square();
        let third_of_rise = self.x.sub(&zz).mul(&self.x.add(&zz));
        let own = self.x.mul(&yy);
        let rise = third_of_rise.three_halves();
        self.z = self.z.mul(&self.y);
        let rise_squared = rise.square();
        let own_y = yy.square();
        self.x = rise_squared.sub_both(&own, &own);
        self.y = rise.mul(&own.sub(&self.x)).sub(&own_y).tighten();
    }

    /// 8M + 3S.
    fn add(&mut self, other: &Affine<E>) {
        let zz = self.z.square();
        let yz = other.y.mul(&self.z);
        let other_x = other.x.mul(&zz);
        let rise = yz.mul(&zz).sub(&self.y);
        let run = other_x.sub(&self.x);
        let run_squared = run.square();
        let rise_squared = rise.square();
        let own = self.x.mul(&run_squared);
        let others = other_x.mul(&run_squared);
        self.z = self.z.mul(&run);
        let own_y = self.y.mul(&others.sub(&own));
        self.x = rise_squared.sub_both(&own, &others);
        self.y = rise.mul(&own.sub(&self.x)).sub(&own_y).tighten();
    }
}
