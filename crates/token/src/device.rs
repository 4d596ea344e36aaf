//! What the two kinds of device have in common.

use std::fmt;

use jadeseal::Signature;
use jadeseal::sm2::{Ciphertext, SignerId};
use jadeseal_pki::x509::Certificate;
use jadeseal_pki::{AnyPublicKey, KeyRole};
use zeroize::Zeroizing;

use crate::error::{Error, Result};

/// What a URI may leave unsaid.
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub(crate) pin: Option<&'a [u8]>,
    pub(crate) role: Option<KeyRole>,
}

impl<'a> Options<'a> {
    /// The PIN, for a URI without `pin-source`. It is sent at most once.
    #[must_use]
    pub fn pin(self, pin: Option<&'a [u8]>) -> Self {
        Self { pin, ..self }
    }

    /// Which key to take where the URI fits both of a pair.
    #[must_use]
    pub fn role(self, role: Option<KeyRole>) -> Self {
        Self { role, ..self }
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options").field("role", &self.role).finish_non_exhaustive()
    }
}

/// What a token shows of a key.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PublicHalf {
    /// The public key.
    pub key: AnyPublicKey,
    /// The key's own certificates, not validated. An SDF device has none.
    pub certificates: Vec<Certificate>,
}

/// What is to be signed.
#[derive(Clone, Copy)]
pub(crate) enum Subject<'a> {
    Digest(&'a [u8; 32]),
    /// Only for a session that [needs it](KeySession::needs_message).
    Message(&'a [u8], SignerId<'a>),
}

/// A session in which one private key may be used. Dropping it closes the session.
pub(crate) trait KeySession: Send {
    fn needs_message(&self) -> bool;

    fn sign(&self, subject: Subject<'_>) -> Result<Signature>;

    /// `None` if the device says that C3 does not match.
    fn decrypt(&self, ciphertext: &Ciphertext<'_>) -> Result<Option<Zeroizing<Vec<u8>>>>;
}

pub(crate) type Opened = (PublicHalf, Box<dyn KeySession>);

/// For a failed decryption whose code may be the vendor's own for a ciphertext that is another key's.
pub(crate) fn perhaps_mismatch(failure: impl fmt::Display) -> Error {
    Error::Device(format!(
        "{failure}; if that is its answer to another key's ciphertext, give the code as sm2-mismatch in the URI"
    ))
}
