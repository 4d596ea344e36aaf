//! The few operations on SM2's scalars and points that the protocol is made of.

use alloc::boxed::Box;

use jadeseal_arch::ct::declassify;
use jadeseal_arch::field::{self, Engine, Job, Modulus, Sm2P, Tight};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

pub use crate::curve::group::Point;
use crate::curve::group::{self, HasGroup};
use crate::curve::{Parameters, Sm2};
use crate::{PublicKey, nonce};

pub const POINT_LENGTH: usize = 65;

pub fn order() -> &'static Words {
    Sm2::group().order()
}

pub fn encode(point: &Point) -> [u8; POINT_LENGTH] {
    PublicKey::<Sm2>::from_point(*point).to_uncompressed()
}

/// The identity has no encoding, and the curve has no other small subgroup.
pub fn decode(bytes: &[u8; POINT_LENGTH]) -> Option<Point> {
    PublicKey::<Sm2>::from_bytes(bytes).ok().map(|key| key.point)
}

/// A secret in [1, n-1]. It is boxed, so that moving it leaves no copy behind.
pub struct Scalar(Box<nonce::Secret>);

impl Scalar {
    pub fn from_bytes(bytes: &[u8; 32]) -> Option<Self> {
        nonce::in_range(bytes, order()).map(|number| Self(Box::new(number)))
    }

    pub fn number(&self) -> &Words {
        &self.0
    }

    /// `factor` lies in [1, n-1].
    pub fn times(&self, factor: &Words) -> Self {
        Self(Box::new(Sm2::group().scalar_product(&self.0, factor).into()))
    }

    pub fn inverse(&self) -> Self {
        Self(Box::new(Sm2::group().scalar_inverse(&self.0).into()))
    }

    /// `self + public * secret`, where `self` is a nonce that serves no other value.
    pub fn masking(self, public: &Words, secret: &Self) -> Words {
        // The nonce is uniform and now spent, so the sum says nothing about the secret.
        declassify(words::add_mod(&self.0, secret.times(public).number(), order()))
    }
}

/// A public point to be multiplied.
#[derive(Clone, Copy)]
pub enum Base<'a> {
    Generator,
    Other(&'a Point),
}

impl Base<'_> {
    pub fn point(self) -> Point {
        const CURVE: Parameters = Parameters::of::<Sm2>();
        match self {
            Self::Generator => {
                Point { x: words::from_bytes(&CURVE.gx), y: words::from_bytes(&CURVE.gy) }
            }
            Self::Other(point) => *point,
        }
    }

    /// `k` lies in [1, n-1].
    pub fn secret_multiple(self, k: &Words) -> Zeroizing<Point> {
        let group = Sm2::group();
        Zeroizing::new(match self {
            Self::Generator => group.multiply_generator(k),
            Self::Other(point) => group.multiply(k, group::Base { point, table: None }),
        })
    }

    /// A multiple that the other side is sent, or can compute from what it is sent.
    pub fn public_multiple(self, k: &Words) -> Point {
        // Finding k from it is the discrete logarithm problem.
        declassify(*self.secret_multiple(k))
    }
}

/// `addend + k * point` for k in [1, 2^128]. `None` is the identity.
pub fn add_multiple_vartime(addend: &Point, k: &Words, point: &Point) -> Option<Point> {
    Sm2::group().add_short_multiple_vartime(addend, k, point)
}

/// `None` is the identity.
pub fn add_vartime(first: &Point, second: &Point) -> Option<Point> {
    if first.x == second.x {
        return add_multiple_vartime(first, &words::ONE, second);
    }
    // No point has y = 0, since the order is odd.
    Some(*subtract(first, &Point { x: second.x, y: words::sub(&Sm2P::VALUE, &second.y).0 }))
}

/// `first - second` in constant time, for points whose x differ.
pub fn subtract(first: &Point, second: &Point) -> Zeroizing<Point> {
    struct Chord<'a>(&'a Point, &'a Point);

    impl Job for Chord<'_> {
        type Output = Point;

        fn run<E: Engine>(self) -> Point {
            let [x1, y1, x2, y2] = [&self.0.x, &self.0.y, &self.1.x, &self.1.y]
                .map(Tight::<E::Field<Sm2P>>::from_words);
            let slope = y1.add(&y2).mul(&x1.sub(&x2).tighten().invert());
            let x = slope.square().sub_both(&x1, &x2);
            let y = slope.mul(&x1.sub(&x)).sub(&y1).tighten();
            Point { x: x.to_words(), y: y.to_words() }
        }
    }

    Zeroizing::new(field::dispatch(Chord(first, second)))
}
