//! Private keys, and the way from a key of any curve to one of a known curve.

use jadeseal::curve::{Curve, CurveId, P256, Secp256k1, Sm2};
use jadeseal::{PrivateKey, PublicKey, sm2};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error};
use once_cell::race::OnceBox;
use zeroize::Zeroizing;

use crate::{Fault, Kind, Result};

/// A private key on any curve.
pub struct Key {
    // Boxed, so that moving a key leaves no copy of it behind.
    any: Box<AnyPrivateKey>,
    // Made at first use, and without a lock that a fork could copy while it is held.
    signer: OnceBox<sm2::SigningKey>,
}

impl From<AnyPrivateKey> for Key {
    fn from(any: AnyPrivateKey) -> Self {
        Self { any: Box::new(any), signer: OnceBox::new() }
    }
}

impl Key {
    /// The key with this big-endian number.
    pub fn from_bytes(curve: CurveId, number: &[u8]) -> Result<Self> {
        let number = number.try_into().map_err(|_| {
            Fault::new(Kind::Key, format!("a private number has 32 bytes, not {}", number.len()))
        })?;
        Ok(AnyPrivateKey::from_bytes(curve, number)?.into())
    }

    /// The key itself.
    pub fn any(&self) -> &AnyPrivateKey {
        &self.any
    }

    /// The key, if it is on the SM2 curve.
    pub fn sm2(&self) -> Result<&PrivateKey<Sm2>> {
        Sm2::private(self)
    }

    /// Decrypts a ciphertext in this layout, or in any.
    pub fn decrypt(
        &self,
        ciphertext: &[u8],
        layout: Option<sm2::Layout>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let plaintext = sm2::decrypt_as(self.sm2()?, ciphertext, layouts(&layout));
        Ok(Zeroizing::new(plaintext.map_err(ciphertext_fault)?))
    }

    pub(crate) fn sm2_signer(&self) -> Result<&sm2::SigningKey> {
        self.signer.get_or_try_init(|| Ok(Box::new(sm2::SigningKey::new(self.sm2()?))))
    }
}

pub(crate) fn layouts(pinned: &Option<sm2::Layout>) -> &[sm2::Layout] {
    if pinned.is_some() { pinned.as_slice() } else { sm2::Layout::ALL }
}

/// A C1 that is off the curve is the ciphertext's fault, not the key's.
pub(crate) fn ciphertext_fault(error: jadeseal::Error) -> Fault {
    Fault::new(Kind::Ciphertext, error.to_string())
}

/// The key, if it is on the SM2 curve.
pub fn sm2_public(key: &AnyPublicKey) -> Result<&PublicKey<Sm2>> {
    Sm2::public(key)
}

/// A curve that can pick its own keys out of those of any curve.
pub(crate) trait Variant: Curve {
    fn private(key: &Key) -> Result<&PrivateKey<Self>>;
    fn public(key: &AnyPublicKey) -> Result<&PublicKey<Self>>;
    fn wrap(key: &PrivateKey<Self>) -> Key;
}

macro_rules! variants {
    ($($name:ident)*) => { $(
        impl Variant for $name {
            fn private(key: &Key) -> Result<&PrivateKey<Self>> {
                match key.any() {
                    AnyPrivateKey::$name(key) => Ok(key),
                    other => Err(Error::CurveMismatch(Self::ID, other.curve()).into()),
                }
            }

            fn public(key: &AnyPublicKey) -> Result<&PublicKey<Self>> {
                match key {
                    AnyPublicKey::$name(key) => Ok(key),
                    other => Err(Error::CurveMismatch(Self::ID, other.curve()).into()),
                }
            }

            fn wrap(key: &PrivateKey<Self>) -> Key {
                AnyPrivateKey::$name(key.clone()).into()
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
