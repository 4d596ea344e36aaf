//! What defines a curve.

use jadeseal_arch::field::{GeneratedInLanes, Modulus};
use jadeseal_arch::words::Words;

/// A finite point as two plain numbers, the same for every back end.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: Words,
    pub y: Words,
}

impl zeroize::DefaultIsZeroes for Point {}

/// A curve y^2 = x^3 + ax + b of prime order, with p = 3 mod 4 and a either -3 or 0.
pub trait Shape: 'static {
    type P: GeneratedInLanes;
    type N: Modulus;
    const A_IS_ZERO: bool;
    const B: Words;
    const G: Point;
    const ENDOMORPHISM: Option<Endomorphism> = None;
}

/// The map (x, y) -> (beta x, y), which multiplies a point by lambda.
pub struct Endomorphism {
    pub beta: Words,
    /// With `b`, the positive numbers for which n = a^2 + ab + b^2 and lambda = a / b modulo n.
    pub a: Words,
    pub b: Words,
    /// 2^256 a / n, rounded down.
    pub a_over_n: Words,
    pub b_over_n: Words,
}
