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
    ($generated:path: $($name:ident($($argument:ident),*))*) => { $(
        #[cfg_attr(feature = "compact", inline(never))]
        #[cfg_attr(not(feature = "compact"), inline(always))]
        fn $name($($argument: &Self::Limbs),*) -> Self::Limbs {
            <M as $generated>::$name($($argument),*)
        }
    )* };
}

#[cfg(target_arch = "x86_64")]
#[macro_use]
mod vector;

#[cfg(arm64)]
mod aarch64;
#[cfg(target_arch = "x86_64")]
#[cfg_attr(any(jadeseal_msan, jadeseal_bochs), allow(dead_code))]
mod adx;
#[cfg(target_arch = "x86_64")]
#[cfg_attr(any(jadeseal_msan, jadeseal_bochs), allow(dead_code))]
mod avx2_scan;
#[cfg(test)]
mod carry_tests;
#[cfg(feature = "sm9")]
pub mod dots;
#[cfg(test)]
mod dots_tests;
mod element;
mod four_lanes;
#[rustfmt::skip]
mod generated;
#[cfg(target_arch = "x86_64")]
mod ifma_quad;
#[cfg(target_arch = "x86_64")]
#[cfg_attr(jadeseal_taint, allow(dead_code))]
mod in_vectors;
mod invert;
#[cfg(target_arch = "x86_64")]
mod lane_limbs;
mod lanes;
mod layout;
mod modulus;
mod narrow;
mod narrow_invert;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod pair;
mod portable;
mod product;
pub mod quad;
#[cfg(target_arch = "x86_64")]
mod register;
mod saturated;

pub use element::{Loose, Tight, invert_each};
pub use four_lanes::{FourLanes, Uncarried};
pub use generated::moduli::*;
pub use lanes::{Coordinates, Indices, Lanes, MAX_LANES};
pub use layout::{Field, Pausing, Single, StoredPoint};
pub use modulus::Modulus;
pub use portable::Portable;
pub use product::{Square, Times, both, both_pausing};
pub use quad::Quad;

use crate::cpu;

/// One layout for every modulus.
pub trait Engine: 'static {
    /// The layout's arithmetic modulo `M`.
    type Field<M: Generated>: Single<Modulus = M>;
}

/// A CPU's lane layouts, for every modulus that has them.
pub trait LaneEngine: 'static {
    /// The layout for many multiplications at once.
    type Batch<M: GeneratedInLanes>: Lanes<Modulus = M>;
    /// The layout for the windows of one.
    type Windows<M: GeneratedInLanes>: Lanes<Modulus = M>;
    /// The layout for the products of one step of a ladder.
    type Four<M: GeneratedInLanes>: FourLanes<Modulus = M>;
}

/// Lanes whose products have so little latency that a doubling or an addition gains from them.
pub trait QuadEngine: LaneEngine {
    /// Four lanes, for that operation's products.
    type Quad<M: GeneratedInLanes>: Quad;
}

#[cfg(arm64)]
use aarch64::Assembly;
#[cfg(target_arch = "x86_64")]
use adx::Assembly;
#[cfg(not(native_vectors))]
use core::marker::Sized as Assembly;

/// A modulus for which `tools/fieldgen` has written every one-element layout.
pub trait Generated: Modulus + narrow::Radix29 + Assembly {}
/// A modulus that has the lane layouts too.
#[cfg(target_arch = "x86_64")]
pub trait GeneratedInLanes:
    Generated + lane_limbs::LaneArithmetic<9> + ifma_quad::QuadArithmetic
{
}
/// A modulus that has the lane layouts too, on the CPUs that have lanes.
#[cfg(not(target_arch = "x86_64"))]
pub trait GeneratedInLanes: Generated {}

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

    /// Does the work on a CPU whose lanes also suit one point operation.
    fn run_with_quads<E: Engine, L: QuadEngine>(self) -> Self::Output {
        self.run_with_lanes::<E, L>()
    }
}

/// Runs the job on the active back end's layouts.
#[inline]
pub fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    {
        // MemorySanitizer cannot follow assembly, and Bochs 2.7 gets `adox` wrong.
        #[cfg(not(any(jadeseal_msan, jadeseal_bochs)))]
        use adx::AdxEngine as Beside;
        use in_vectors::Avx2Engine;
        #[cfg(any(jadeseal_msan, jadeseal_bochs))]
        use portable::PortableEngine as Beside;
        // Valgrind has no AVX-512, which takes long to compile.
        #[cfg(any(jadeseal_msan, not(jadeseal_taint)))]
        if cpu::HasAvx512::detect().is_some() {
            return job.run_with_quads::<Beside, in_vectors::IfmaEngine>();
        } else if cpu::HasAvx512F::detect().is_some() {
            return job.run_with_lanes::<Beside, in_vectors::Avx512Engine>();
        }
        if cpu::shuns_lanes() {
            return job.run::<Beside>();
        }
        if cpu::HasAdx::detect().is_some() {
            return job.run_with_lanes::<Beside, Avx2Engine>();
        }
        if cpu::HasAvx2::detect().is_some() {
            return job.run_with_lanes::<portable::PortableEngine, Avx2Engine>();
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
