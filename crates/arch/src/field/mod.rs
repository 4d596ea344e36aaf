//! Arithmetic modulo 256-bit primes, in several limb layouts behind one trait.
//!
//! Every layout reads and writes the same *stored form*, `x * 2^256 mod m` as canonical words,
//! so one table serves them all. Layouts that need CPU features have no public name: code gets
//! them only from [`dispatch`], after detection.

/// The methods of [`Field`] that an unsaturated layout takes from its modulus `M`'s generated code.
macro_rules! forward_generated {
    ($generated:ident) => {
        forward_generated!($generated: add(a, b) sub(a, b) sub_both(a, b, c) three_halves(a));
        forward_generated!($generated: tighten(a) mul(a, b) square(a));
    };
    ($generated:ident: $($name:ident($($argument:ident),*))*) => { $(
        #[cfg_attr(feature = "compact", inline(never))]
        #[cfg_attr(not(feature = "compact"), inline(always))]
        fn $name($($argument: &Limbs),*) -> Limbs {
            <M as $generated>::$name($($argument),*)
        }
    )* };
}

#[cfg(arm64)]
mod aarch64;
#[cfg(target_arch = "x86_64")]
#[cfg_attr(jadeseal_msan, allow(dead_code))]
mod adx;
#[cfg(test)]
mod carry_tests;
#[cfg(feature = "sm9")]
pub mod dots;
#[cfg(test)]
mod dots_tests;
mod element;
#[rustfmt::skip]
mod generated;
#[cfg(target_arch = "x86_64")]
mod ifma;
#[cfg(target_arch = "x86_64")]
mod ifma_quad;
mod invert;
mod lanes;
mod layout;
mod modulus;
mod narrow;
mod narrow_invert;
mod portable;
pub mod quad;
#[cfg(target_arch = "x86_64")]
mod radix52;
mod saturated;
#[cfg(target_arch = "x86_64")]
mod vector;

pub use element::{Loose, Tight, invert_each};
pub use generated::moduli::*;
pub use lanes::{Coordinates, Indices, LANES, Lanes};
pub use layout::{Field, Single, StoredPoint};
pub use modulus::Modulus;
pub use portable::Portable;
pub use quad::Quad;

use crate::cpu;

/// One layout for every modulus.
pub trait Engine: 'static {
    /// The layout's arithmetic modulo `M`.
    type Field<M: Generated>: Single<Modulus = M>;
}

/// One eight-lane layout for every modulus that has one.
pub trait LaneEngine: 'static {
    /// The layout's arithmetic modulo `M`.
    type Lanes<M: GeneratedInLanes>: Lanes<Modulus = M>;
    /// Four lanes of it, for the products of one point operation.
    type Quad<M: GeneratedInLanes>: Quad;
}

#[cfg(arm64)]
use {aarch64::Assembly, core::marker::Sized as Radix52};
#[cfg(target_arch = "x86_64")]
use {adx::Assembly, radix52::Radix52};
#[cfg(not(native_vectors))]
use {core::marker::Sized as Assembly, core::marker::Sized as Radix52};

/// A modulus for which `tools/fieldgen` has written every one-element layout.
pub trait Generated: Modulus + narrow::Radix29 + Assembly {}
/// A modulus that has the eight-lane layout too.
pub trait GeneratedInLanes: Generated + Radix52 {}

/// Work that is generic over the layout.
pub trait Job: Sized {
    /// What the work gives.
    type Output;

    /// Does the work.
    fn run<E: Engine>(self) -> Self::Output;

    /// Does the work on a CPU that has lanes.
    fn run_with_lanes<E: Engine, L: LaneEngine>(self) -> Self::Output {
        self.run::<E>()
    }
}

/// Runs the job on the active back end's layouts.
#[inline]
pub fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    {
        // MemorySanitizer cannot follow assembly; Valgrind checks that instead.
        #[cfg(not(jadeseal_msan))]
        use adx::AdxEngine as Beside;
        #[cfg(jadeseal_msan)]
        use portable::PortableEngine as Beside;
        if cpu::HasAvx512::detect().is_some() {
            return job.run_with_lanes::<Beside, ifma::IfmaEngine<Beside>>();
        }
        if cpu::HasAdx::detect().is_some() {
            return job.run::<Beside>();
        }
    }
    #[cfg(arm64)]
    if cpu::HasNeon::detect().is_some() {
        return job.run::<aarch64::Aarch64Engine>();
    }
    if cpu::HAS_WIDE_MULTIPLIER && cpu::multiplies_wide() {
        job.run::<portable::PortableEngine>()
    } else {
        job.run::<narrow::NarrowEngine>()
    }
}
