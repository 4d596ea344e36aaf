//! The groups and their pairing, in constant time. Below [`Groups`] the formulas are written once
//! over the field's arithmetic. Above it, everything is plain numbers in stored form.

mod field;
mod final_power;
mod fp12;
mod fp6;
mod miller;
mod multiply;
pub mod parameters;
mod point;
mod split;
mod torus;

use core::marker::PhantomData;

use jadeseal_arch::ct::Mask;
use jadeseal_arch::field::dots::{self, Job};
use jadeseal_arch::scrub::{Depth, scrubbed};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use field::{Arithmetic, Fp, Fp2};
pub use miller::Lines;
pub use multiply::Base;
use multiply::Group;
use point::Point;
use torus::Torus;

/// Projective x, y and z.
pub type G1 = [Words; 3];
/// x and y, each with its constant term first.
pub type G2 = [Words; 4];
/// The terms of w to the powers 0, 6, 2, 8, 4, 10, and then to one more than each.
pub type Gt = [Words; 12];

/// Scalars are below the order, and points on their curves.
pub trait Groups {
    /// Whether x and y are those of a point.
    fn g1_contains(&self, point: &[Words; 2]) -> Mask;
    fn g1_multiple(&self, k: &Words, base: &Base<3>) -> G1;
    fn g1_sum(&self, first: &G1, second: &G1) -> G1;
    /// x and y, which are both 0 at infinity.
    fn g1_affine(&self, point: &G1) -> [Words; 2];

    /// Whether x and y are those of a point on the twist.
    fn twist_contains(&self, point: &G2) -> Mask;
    /// For a scalar other than 0, and a base with x, y and z.
    fn g2_multiple(&self, k: &Words, base: &Base<6>) -> G2;
    /// The lines of a point on the twist, and whether it lies in G2.
    fn lines(&self, point: &G2) -> (Lines, Mask);

    /// The product of the pairings.
    fn pairing(&self, pairs: &[(&G1, &Lines)]) -> Zeroizing<Gt>;
    /// For a base other than 1.
    fn gt_power(&self, k: &Words, base: &Base<12>) -> Zeroizing<Gt>;
}

struct Over<A>(PhantomData<A>);

fn written<const N: usize>(write: impl FnOnce(&mut [Words])) -> [Words; N] {
    let mut stored = [words::ZERO; N];
    write(&mut stored);
    stored
}

impl<A: Arithmetic> Groups for Over<A> {
    fn g1_contains(&self, point: &[Words; 2]) -> Mask {
        Point::<Fp<A>>::read_affine(point).is_on_curve()
    }

    fn g1_multiple(&self, k: &Words, base: &Base<3>) -> G1 {
        written(|stored| base.multiple::<Point<Fp<A>>>(k).write(stored))
    }

    fn g1_sum(&self, first: &G1, second: &G1) -> G1 {
        written(|stored| Point::<Fp<A>>::read(first).add(&Point::read(second)).write(stored))
    }

    fn g1_affine(&self, point: &G1) -> [Words; 2] {
        written(|stored| Point::<Fp<A>>::write_entries(&[Point::read(point)], stored))
    }

    fn twist_contains(&self, point: &G2) -> Mask {
        Point::<Fp2<A>>::read_affine(point).is_on_curve()
    }

    fn g2_multiple(&self, k: &Words, base: &Base<6>) -> G2 {
        written(|stored| Point::<Fp2<A>>::write_entries(&[base.multiple(k)], stored))
    }

    fn lines(&self, point: &G2) -> (Lines, Mask) {
        Lines::new::<A>(&Point::read_affine(point))
    }

    fn pairing(&self, pairs: &[(&G1, &Lines)]) -> Zeroizing<Gt> {
        let value = final_power::final_power(&miller::miller::<A>(pairs));
        Zeroizing::new(written(|stored| value.write(stored)))
    }

    fn gt_power(&self, k: &Words, base: &Base<12>) -> Zeroizing<Gt> {
        Zeroizing::new(written(|stored| base.multiple::<Torus<A>>(k).element().write(stored)))
    }
}

/// The dispatch, which a scheme does once for each operation.
pub fn groups() -> &'static dyn Groups {
    struct Pick;

    impl Job for Pick {
        type Output = &'static dyn Groups;

        fn run<A: Arithmetic>(self) -> Self::Output {
            &Over::<A>(PhantomData)
        }
    }
    dots::dispatch(Pick)
}

/// Runs the whole of an operation on a secret, and then clears the stack that it used.
#[inline(always)]
pub fn secretly<R>(work: impl FnOnce(&dyn Groups) -> R) -> R {
    scrubbed(Depth::kib(32), || work(groups()))
}
