//! Reading and writing key files.

mod algorithm;
pub(crate) mod bare;
mod certificate;
pub(crate) mod cfca;
pub(crate) mod find;
pub(crate) mod pbes2;
pub(crate) mod pkcs12;
mod private;
pub(crate) mod public;

#[cfg(feature = "getrandom")]
pub use pbes2::write::{KeyCipher, Protection};

use crate::{AnyPrivateKey, AnyPublicKey, Error};
use core::fmt;
use jadeseal::curve::CurveId;

/// What a key file may leave unsaid.
#[derive(Clone, Copy)]
pub struct KeyOptions<'a> {
    pub(crate) password: Option<&'a [u8]>,
    curve: CurveId,
}

impl<'a> KeyOptions<'a> {
    /// No password, and SM2 for a bare number or point.
    pub const fn new() -> Self {
        Self { password: None, curve: CurveId::Sm2 }
    }

    /// The password, should the key be encrypted.
    pub const fn password(self, password: &'a [u8]) -> Self {
        Self { password: Some(password), ..self }
    }

    /// The curve, should the file name none.
    pub const fn curve(self, curve: CurveId) -> Self {
        Self { curve, ..self }
    }
}

impl Default for KeyOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for KeyOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeyOptions").field("curve", &self.curve).finish_non_exhaustive()
    }
}

pub(crate) enum Key {
    Private(AnyPrivateKey),
    Public(AnyPublicKey),
}

impl Key {
    pub(crate) fn public_key(&self) -> AnyPublicKey {
        match self {
            Self::Private(key) => key.public_key(),
            Self::Public(key) => *key,
        }
    }
}

impl AnyPrivateKey {
    /// Reads PKCS#8 (plain or encrypted), SEC1, PKCS#12 or a CFCA `.sm2` file, as DER, PEM, base64
    /// or hex; or a number in hex.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        match find::key(saved, options)? {
            Key::Private(key) => Ok(key),
            Key::Public(_) => Err(Error::PrivateKeyNeeded),
        }
    }
}

impl AnyPublicKey {
    /// Reads a SubjectPublicKeyInfo or a certificate, as DER, PEM, base64 or hex; a point in hex
    /// or base64; or any private key. A certificate only supplies its key and is not verified.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        Ok(find::key(saved, options)?.public_key())
    }
}
