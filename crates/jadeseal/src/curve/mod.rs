//! The curves. Keys name theirs in their type, as in `PrivateKey<Sm2>`.

mod endomorphism;
mod fixed_base;
pub(crate) mod group;
mod in_step;
mod lanes;
mod lines;
mod naf;
mod named;
mod point;
mod quad;
mod recode;
mod shape;
mod strategy;
#[cfg(test)]
mod toy;
mod variable_base;
mod vartime;
mod xyzz;

use core::fmt;

#[cfg(feature = "compact")]
pub(crate) use fixed_base::Row;
pub(crate) use fixed_base::Table;
use jadeseal_arch::field::Modulus;
use jadeseal_arch::words;
pub use named::{P256, Secp256k1, Sm2};
use shape::Shape;

/// One of [`Sm2`], [`P256`] and [`Secp256k1`].
pub trait Curve: group::HasGroup + Copy + Eq + core::hash::Hash + fmt::Debug + Send + Sync {
    /// The curve as a value.
    const ID: CurveId;
}

/// A curve chosen at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CurveId {
    /// See [`Sm2`].
    Sm2,
    /// See [`P256`].
    P256,
    /// See [`Secp256k1`].
    Secp256k1,
}

/// The curve y^2 = x^3 + ax + b and its generator, as big-endian numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameters {
    /// The prime of the coordinates.
    pub p: [u8; 32],
    /// The coefficient of x.
    pub a: [u8; 32],
    /// The constant term.
    pub b: [u8; 32],
    /// The number of points, a prime.
    pub n: [u8; 32],
    /// The generator's x.
    pub gx: [u8; 32],
    /// The generator's y.
    pub gy: [u8; 32],
}

impl Parameters {
    pub(crate) const fn of<C: Shape>() -> Self {
        let a = if C::A_IS_ZERO { words::ZERO } else { words::sub(&C::P::VALUE, &[3, 0, 0, 0]).0 };
        let numbers = [C::P::VALUE, a, C::B, C::N::VALUE, C::G.x, C::G.y];
        let (mut bytes, mut i) = ([[0; 32]; 6], 0);
        while i < 6 * 32 {
            bytes[i / 32][i % 32] = numbers[i / 32][3 - i % 32 / 8].to_be_bytes()[i % 8];
            i += 1;
        }
        let [p, a, b, n, gx, gy] = bytes;
        Self { p, a, b, n, gx, gy }
    }
}

impl CurveId {
    /// Every curve.
    pub const ALL: &'static [Self] = &[Self::Sm2, Self::P256, Self::Secp256k1];

    /// The name used in options and records: `sm2`, `p256` or `secp256k1`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sm2 => "sm2",
            Self::P256 => "p256",
            Self::Secp256k1 => "secp256k1",
        }
    }

    /// The numbers that define the curve.
    pub fn parameters(self) -> Parameters {
        match self {
            Self::Sm2 => Parameters::of::<Sm2>(),
            Self::P256 => Parameters::of::<P256>(),
            Self::Secp256k1 => Parameters::of::<Secp256k1>(),
        }
    }
}

impl fmt::Display for CurveId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Sm2 => "SM2",
            Self::P256 => "P-256",
            Self::Secp256k1 => "secp256k1",
        })
    }
}

macro_rules! curves {
    ($($name:ident)*) => { $(
        impl Curve for $name {
            const ID: CurveId = CurveId::$name;
        }

        // Not generic, so that the arithmetic is compiled once, here, and not in each user's crate.
        impl group::HasGroup for $name {
            #[inline(never)]
            fn group() -> group::InUse {
                group::active::<$name>()
            }
        }

        impl group::HasTables for $name {
            fn tables() -> &'static group::GeneratorTables {
                static TABLES: group::GeneratorTables = group::GeneratorTables::new();
                &TABLES
            }
        }
    )* };
}
curves!(Sm2 P256 Secp256k1);
