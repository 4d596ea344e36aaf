//! Arithmetic modulo 256-bit primes, in several limb layouts behind one trait.
//!
//! Every layout reads and writes the same *stored form*, `x * 2^256 mod m` as canonical [`Words`],
//! so one table serves them all. Layouts that need CPU features have no public name: code gets
//! them only from [`dispatch`], after detection.

#[cfg(target_arch = "x86_64")]
mod adx;
mod element;
#[rustfmt::skip]
mod generated;
mod invert;
mod layout;
mod modulus;
mod portable;
mod saturated;

pub use element::{Loose, Tight, invert_each};
pub use generated::moduli::*;
pub use layout::{Field, Single, StoredPoint};
pub use modulus::Modulus;

/// One layout for every modulus.
pub trait Engine: 'static {
    /// The layout's arithmetic modulo `M`.
    type Field<M: Generated>: Single<Modulus = M>;
}

/// A modulus for which `tools/fieldgen` has written every layout.
#[cfg(target_arch = "x86_64")]
pub trait Generated: Modulus + adx::Assembly {}
/// A modulus for which `tools/fieldgen` has written every layout.
#[cfg(not(target_arch = "x86_64"))]
pub trait Generated: Modulus {}

/// Work that is generic over the layout.
pub trait Job {
    /// What the work gives.
    type Output;

    /// Does the work.
    fn run<E: Engine>(self) -> Self::Output;
}

/// Runs the job on the active back end's layout.
#[inline]
pub fn dispatch<J: Job>(job: J) -> J::Output {
    #[cfg(target_arch = "x86_64")]
    if crate::cpu::HasAdx::detect().is_some() {
        return job.run::<adx::AdxEngine>();
    }
    job.run::<portable::PortableEngine>()
}
