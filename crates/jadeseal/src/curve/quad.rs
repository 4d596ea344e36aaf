//! One point across four lanes: a doubling is three rounds of products, and an addition four.
//!
//! The formulas are those of `point`, rescaled. Comments list each round's lanes, and a lane that no
//! comment names holds a value that nothing reads.

use core::marker::PhantomData;

use jadeseal_arch::field::quad::{Factor, Quad, Sum};
use jadeseal_arch::field::{Modulus, Single, Tight};
use jadeseal_arch::{quad_factor, quad_sum};

use super::point::{Accumulator, Affine, Jacobian};
use super::shape::Shape;
use super::strategy::Strategy;

/// Jacobian X, 2Y, Z and Z^2.
pub struct QuadPoint<Q: Quad>(Sum<Q>);

/// For a CPU whose lanes suit one point operation.
pub struct InQuads<Q>(PhantomData<Q>);

impl<Q: Quad> Strategy for InQuads<Q> {
    type Sum<F: Single> = QuadPoint<Q>;
}

const X: u64 = 0;
const Y: u64 = 1;
const Z: u64 = 2;
const ZZ: u64 = 3;

#[inline(always)]
fn double<C: Shape, Q: Quad>(point: &Sum<Q>) -> Sum<Q> {
    let (left, right) = if C::A_IS_ZERO {
        (quad_factor!(+ point [1*X, 1*Y, 1*Y, 1*X]), quad_factor!(+ point [3*X, 1*Y, 1*Z, 1*ZZ]))
    } else {
        (
            quad_factor!(+ point [1*X, 1*Y, 1*Y, 1*X] - point [1*ZZ, 0*0, 0*0, 0*0]),
            quad_factor!(+ point [3*X, 1*Y, 1*Z, 1*ZZ] + point [3*ZZ, 0*0, 0*0, 0*0]),
        )
    };
    // M = 3X^2 + aZ^4, S = (2Y)^2, the new Z
    let first = left.mul(&right).carry();
    // M^2, S^2, the new Z^2, T = XS
    let second = first.with_lane(3, &left).mul(&first.permute([0, 1, 2, 1]));
    // In lane 1, M (T - the new X), where that is M^2 - 2T
    let gap = quad_factor!(+ second [0*0, 3*3, 0*0, 0*0] - second [0*0, 1*0, 0*0, 0*0]);
    let third = first.permute([0; 4]).mul(&gap);
    quad_sum!(
        + second [1*0, 0*0, 0*0, 1*2]
        - second [2*3, 1*1, 0*0, 0*0]
        + first [0*0, 0*1, 1*2, 0*3]
        + third [0*0, 2*1, 0*2, 0*3]
    )
}

/// `other` has y in lane 2 and x in lane 3.
#[inline(always)]
fn add<Q: Quad>(point: &Sum<Q>, other: &Factor<Q>) -> Sum<Q> {
    let own = quad_factor!(+ point [1*X, 1*Y, 1*Z, 1*ZZ]);
    // In lanes 2 and 3, yZ and U = xZ^2
    let first = own.mul(other);
    // H = 2 (U - X), H, yZ, U
    let h = quad_factor!(+ first [2*3, 2*3, 1*2, 1*3] - own [2*X, 2*X, 0*0, 0*0]);
    // H^2, the new Z, yZ^3
    let second = h.mul(&own.permute([X, Z, ZZ, ZZ]).with_lane(0, &h));
    // H^2, the new Z, R = 2yZ^3 - 2Y, H^2
    let r = quad_factor!(+ second [1*0, 1*1, 2*2, 1*0] - own [0*0, 0*0, 1*Y, 0*0]);
    // V = XH^2, the new Z^2, R^2, W = UH^2
    let third = r.mul(&r.with_lane(0, &own).with_lane(3, &h));
    // In lanes 1 and 2, 2Y (W - V) and R (V - the new X), where that is R^2 - V - W
    let gaps = quad_factor!(
        + third [0*0, 1*3, 1*3, 0*0]
        + third [0*0, 0*0, 2*0, 0*0]
        - third [0*0, 1*0, 1*2, 0*0]
    );
    let fourth = gaps.mul(&r.with_lane(1, &own));
    quad_sum!(
        + third [1*2, 0*0, 0*0, 1*1]
        - third [1*0, 0*1, 0*2, 0*3]
        - third [1*3, 0*0, 0*0, 0*0]
        + second [0*0, 0*0, 1*1, 0*0]
        - fourth [0*0, 2*1, 0*2, 0*3]
        + fourth [0*0, 2*2, 0*0, 0*0]
    )
}

impl<F: Single, Q: Quad> Accumulator<F> for QuadPoint<Q> {
    fn start(point: &Affine<F>) -> Self {
        let (x, y, one) = (point.x.store(), point.y.store(), &F::Modulus::R);
        Q::outlined(
            #[inline(always)]
            || {
                let plain = Factor::load([&x, &y, one, one]);
                Self(quad_sum!(+ plain [1*X, 2*Y, 1*Z, 1*ZZ]))
            },
        )
    }

    #[inline(always)]
    fn double_repeatedly<C: Shape>(&mut self, times: usize) {
        Q::outlined(
            #[inline(always)]
            || {
                let mut point = self.0;
                for _ in 0..times {
                    point = double::<C, Q>(&point);
                }
                self.0 = point;
            },
        );
    }

    #[inline(always)]
    fn add(&mut self, other: &Affine<F>) {
        Q::outlined(
            #[inline(always)]
            || {
                let (x, y) = (other.x.store(), other.y.store());
                self.0 = add(&self.0, &Factor::load([&y, &x, &y, &x]));
            },
        );
    }

    fn finish(self) -> Jacobian<F> {
        // Scaling by 2 turns 2Y into Y times 8.
        let point = self.0;
        let [x, y, z, _] = Q::outlined(
            #[inline(always)]
            || quad_factor!(+ point [2*X, 2*Y, 2*Z, 0*0] + point [2*X, 2*Y, 0*0, 0*0]).store(),
        );
        Jacobian { x: Tight::load(&x), y: Tight::load(&y), z: Tight::load(&z) }
    }
}
