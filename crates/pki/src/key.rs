//! Keys whose curve is known only at run time.

use crate::Error;
use jadeseal::curve::{CurveId, P256, Secp256k1, Sm2};
use jadeseal::{PrivateKey, PublicKey};
use zeroize::Zeroizing;

/// A private key on any supported curve.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyPrivateKey {
    /// For SM2 signatures, encryption and key exchange, and ECDH.
    Sm2(PrivateKey<Sm2>),
    /// For ECDSA and ECDH on P-256.
    P256(PrivateKey<P256>),
    /// For ECDSA and ECDH on secp256k1.
    Secp256k1(PrivateKey<Secp256k1>),
}

/// A public key on any supported curve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnyPublicKey {
    /// On the SM2 curve.
    Sm2(PublicKey<Sm2>),
    /// On P-256.
    P256(PublicKey<P256>),
    /// On secp256k1.
    Secp256k1(PublicKey<Secp256k1>),
}

/// Evaluates `$body` on the key inside `$any`.
macro_rules! with_key {
    ($any:expr, $key:ident => $body:expr) => {
        match $any {
            Self::Sm2($key) => $body,
            Self::P256($key) => $body,
            Self::Secp256k1($key) => $body,
        }
    };
}

/// Wraps `$make`, a `Result` whose curve is inferred, in the variant for `$curve`.
macro_rules! on_curve {
    ($curve:expr, $make:expr) => {
        match $curve {
            CurveId::Sm2 => $make.map(Self::Sm2).map_err(Error::Core),
            CurveId::P256 => $make.map(Self::P256).map_err(Error::Core),
            CurveId::Secp256k1 => $make.map(Self::Secp256k1).map_err(Error::Core),
            other => Err(Error::UnsupportedCurve(other.name().into())),
        }
    };
}

impl AnyPrivateKey {
    /// Makes a key from the system's random source.
    #[cfg(feature = "getrandom")]
    pub fn generate(curve: CurveId) -> Result<Self, Error> {
        on_curve!(curve, PrivateKey::generate())
    }

    /// Takes a big-endian private number, checking its range.
    pub fn from_bytes(curve: CurveId, number: &[u8; 32]) -> Result<Self, Error> {
        on_curve!(curve, PrivateKey::from_bytes(number)).map_err(|error| match error {
            Error::Core(jadeseal::Error::PrivateKeyRange) => Error::PrivateKeyRange(curve),
            other => other,
        })
    }

    /// The big-endian private number.
    pub fn to_bytes(&self) -> Zeroizing<[u8; 32]> {
        with_key!(self, key => key.to_bytes())
    }

    /// The key's curve.
    pub fn curve(&self) -> CurveId {
        self.public_key().curve()
    }

    /// The matching public key.
    pub fn public_key(&self) -> AnyPublicKey {
        match self {
            Self::Sm2(key) => AnyPublicKey::Sm2(*key.public_key()),
            Self::P256(key) => AnyPublicKey::P256(*key.public_key()),
            Self::Secp256k1(key) => AnyPublicKey::Secp256k1(*key.public_key()),
        }
    }

    /// Plain ECDH: the x coordinate of the shared point. The peer must be on the same curve.
    pub fn diffie_hellman(&self, peer: &AnyPublicKey) -> Result<Zeroizing<[u8; 32]>, Error> {
        match (self, peer) {
            (Self::Sm2(key), AnyPublicKey::Sm2(peer)) => Ok(key.diffie_hellman(peer)),
            (Self::P256(key), AnyPublicKey::P256(peer)) => Ok(key.diffie_hellman(peer)),
            (Self::Secp256k1(key), AnyPublicKey::Secp256k1(peer)) => Ok(key.diffie_hellman(peer)),
            _ => Err(Error::CurveMismatch(self.curve(), peer.curve())),
        }
    }
}

impl AnyPublicKey {
    /// Takes a point of 65, 64 or 33 bytes. If it is off the curve, the error names a curve that
    /// it does lie on.
    pub fn from_bytes(curve: CurveId, point: &[u8]) -> Result<Self, Error> {
        let on = |curve| on_curve!(curve, PublicKey::from_bytes(point));
        on(curve).map_err(|error| match error {
            Error::Core(jadeseal::Error::PointNotOnCurve(expected)) => {
                let found = CurveId::ALL.iter().copied().find(|&other| on(other).is_ok());
                Error::PointNotOnCurve { expected, found }
            }
            other => other,
        })
    }

    /// The key's curve.
    pub fn curve(&self) -> CurveId {
        match self {
            Self::Sm2(_) => CurveId::Sm2,
            Self::P256(_) => CurveId::P256,
            Self::Secp256k1(_) => CurveId::Secp256k1,
        }
    }

    /// The byte 04, x and y.
    pub fn to_uncompressed(&self) -> [u8; 65] {
        with_key!(self, key => key.to_uncompressed())
    }

    /// The byte 02 or 03, and x.
    pub fn to_compressed(&self) -> [u8; 33] {
        with_key!(self, key => key.to_compressed())
    }
}
