//! The way from a key of any curve to one of a known curve. No other file lists the curves.

use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::{AsPublicKey, PreparedKey};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error};

use crate::Result;

/// A public key with its table of multiples.
#[derive(Clone)]
pub enum Prepared {
    Sm2(PreparedKey<Sm2>),
    P256(PreparedKey<P256>),
    Secp256k1(PreparedKey<Secp256k1>),
}

/// A curve that can pick its own keys out of those of any curve.
pub trait Variant: Curve + 'static {
    fn private(key: &AnyPrivateKey) -> Result<&jadeseal::PrivateKey<Self>>;
    fn public(key: &AnyPublicKey) -> Result<&jadeseal::PublicKey<Self>>;
    fn prepared(key: &Prepared) -> Option<&dyn AsPublicKey<Curve = Self>>;
    fn prepare(key: &jadeseal::PublicKey<Self>) -> Prepared;
    fn wrap(key: &jadeseal::PrivateKey<Self>) -> AnyPrivateKey;
}

macro_rules! variants {
    ($($name:ident)*) => { $(
        impl Variant for $name {
            fn private(key: &AnyPrivateKey) -> Result<&jadeseal::PrivateKey<Self>> {
                match key {
                    AnyPrivateKey::$name(key) => Ok(key),
                    other => Err(Error::CurveMismatch(Self::ID, other.curve()).into()),
                }
            }

            fn public(key: &AnyPublicKey) -> Result<&jadeseal::PublicKey<Self>> {
                match key {
                    AnyPublicKey::$name(key) => Ok(key),
                    other => Err(Error::CurveMismatch(Self::ID, other.curve()).into()),
                }
            }

            fn prepared(key: &Prepared) -> Option<&dyn AsPublicKey<Curve = Self>> {
                if let Prepared::$name(key) = key { Some(key) } else { None }
            }

            fn prepare(key: &jadeseal::PublicKey<Self>) -> Prepared {
                Prepared::$name(PreparedKey::new(key))
            }

            fn wrap(key: &jadeseal::PrivateKey<Self>) -> AnyPrivateKey {
                AnyPrivateKey::$name(key.clone())
            }
        }
    )* };
}
variants!(Sm2 P256 Secp256k1);

/// Evaluates `$sm2`, or `$other` with `$C` as the curve's type.
macro_rules! by_curve {
    ($curve:expr, $C:ident => $body:expr) => {
        by_curve!($curve, { type $C = jadeseal::curve::Sm2; $body }, $C => $body)
    };
    ($curve:expr, $sm2:expr, $C:ident => $other:expr) => {
        match $curve {
            jadeseal::curve::CurveId::Sm2 => $sm2,
            jadeseal::curve::CurveId::P256 => {
                type $C = jadeseal::curve::P256;
                $other
            }
            jadeseal::curve::CurveId::Secp256k1 => {
                type $C = jadeseal::curve::Secp256k1;
                $other
            }
            other => Err(jadeseal_pki::Error::UnsupportedCurve(other.to_string()).into()),
        }
    };
}
pub(crate) use by_curve;
