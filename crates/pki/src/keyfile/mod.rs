//! Reading and writing key files.

mod algorithm;
pub(crate) mod bare;
pub(crate) mod certificate;
pub(crate) mod cfca;
pub(crate) mod document;
pub(crate) mod find;
mod legacy;
pub(crate) mod password;
pub(crate) mod pbes2;
pub(crate) mod pkcs12;
mod private;
pub(crate) mod public;
pub(crate) mod role;
mod secrecy;
pub(crate) mod token;
pub(crate) mod unlock;

#[cfg(feature = "getrandom")]
pub use pbes2::write::{KeyCipher, Protection};
pub use role::KeyRole;
pub use secrecy::Secrecy;

use crate::{AnyPrivateKey, AnyPublicKey, Error, Warning};
use alloc::vec::Vec;
use core::fmt;
use jadeseal::curve::CurveId;

/// What a key file may leave unsaid.
#[derive(Clone, Copy)]
pub struct KeyOptions<'a> {
    pub(crate) password: Option<&'a [u8]>,
    curve: CurveId,
    pub(crate) role: Option<KeyRole>,
    is_public_only: bool,
}

impl<'a> KeyOptions<'a> {
    /// No password, and SM2 for a bare number or point.
    pub const fn new() -> Self {
        Self { password: None, curve: CurveId::Sm2, role: None, is_public_only: false }
    }

    /// The password, should the key be encrypted.
    pub const fn password(self, password: &'a [u8]) -> Self {
        Self { password: Some(password), ..self }
    }

    /// The curve, should the file name none.
    pub const fn curve(self, curve: CurveId) -> Self {
        Self { curve, ..self }
    }

    /// Which key or certificate to take, should the file hold both of a pair.
    pub const fn role(self, role: Option<KeyRole>) -> Self {
        Self { role, ..self }
    }

    /// Like [`Self::role`], unless one is set already.
    pub fn or_role(self, role: Option<KeyRole>) -> Self {
        self.role(self.role.or(role))
    }

    /// Refuses private keys and key stores unread, as [`AnyPublicKey::read_public`] does.
    pub const fn public_only(self, is_public_only: bool) -> Self {
        Self { is_public_only, ..self }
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

/// Whichever kind of key a file holds.
#[derive(Clone, Debug)]
pub enum Key {
    /// A private key.
    Private(AnyPrivateKey),
    /// A public key, perhaps from a certificate.
    Public(AnyPublicKey),
}

impl Key {
    /// Reads a key of either kind, and keeps the private half if there is one.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<(Self, Vec<Warning>), Error> {
        let found = find::key(saved, options)?;
        Ok((found.key, found.warning.into_iter().collect()))
    }

    pub(crate) fn public_key(&self) -> AnyPublicKey {
        match self {
            Self::Private(key) => key.public_key(),
            Self::Public(key) => *key,
        }
    }
}

/// A key and what came with it.
#[derive(Clone)]
pub(crate) struct Found {
    pub(crate) key: Key,
    pub(crate) warning: Option<Warning>,
    /// The DER of certificates, and of whatever else may hold some.
    pub(crate) beside: Vec<Vec<u8>>,
    /// Whether it came out of a PKCS#12 store.
    pub(crate) is_store: bool,
    /// A number in base64, which never stands for a public key.
    is_private_only: bool,
}

impl From<Key> for Found {
    fn from(key: Key) -> Self {
        Self { key, warning: None, beside: Vec::new(), is_store: false, is_private_only: false }
    }
}

impl Found {
    pub(crate) fn private(&self) -> Result<(AnyPrivateKey, Vec<Warning>), Error> {
        let Key::Private(key) = &self.key else { return Err(Error::PrivateKeyNeeded) };
        let warning = self.warning.filter(|&warning| warning != Warning::BareNumber);
        Ok((key.clone(), warning.into_iter().collect()))
    }
}

impl AnyPrivateKey {
    /// Reads PKCS#8 (plain or encrypted), SEC1, PKCS#12 or a CFCA `.sm2` file, as DER, PEM, base64
    /// or hex; a token's structure; or a number in hex or base64.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        Ok(Self::read_with_warnings(saved, options)?.0)
    }

    /// [`Self::read`], with what its user should be told.
    pub fn read_with_warnings(
        saved: &[u8],
        options: KeyOptions<'_>,
    ) -> Result<(Self, Vec<Warning>), Error> {
        find::key(saved, options)?.private()
    }
}

impl AnyPublicKey {
    /// Reads a SubjectPublicKeyInfo or a certificate, as DER, PEM, base64 or hex; or a point in hex
    /// or base64, taken to be on `curve`. A certificate only supplies its key and is not verified.
    ///
    /// Private keys and key stores are refused unread, so this is the call for another party's key.
    pub fn read_public(saved: &[u8], curve: CurveId) -> Result<Self, Error> {
        Self::read(saved, KeyOptions::new().curve(curve).public_only(true))
    }

    /// Like [`Self::read_public`], but also takes a private key, and so mistakes x alone in hex for
    /// one.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        Ok(Self::read_with_warnings(saved, options)?.0)
    }

    /// [`Self::read`], with what its user should be told.
    pub fn read_with_warnings(
        saved: &[u8],
        options: KeyOptions<'_>,
    ) -> Result<(Self, Vec<Warning>), Error> {
        let found = find::key(saved, options)?;
        if found.is_private_only {
            return Err(Error::HalfPublicKey);
        }
        Ok((found.key.public_key(), found.warning.into_iter().collect()))
    }
}
