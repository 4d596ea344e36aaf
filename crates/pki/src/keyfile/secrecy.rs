//! Telling whether a file holds a private key, so that nothing replaces one by accident.

use super::KeyOptions;
use super::find::{Document, Kind, key};
use crate::{Error, pem, text};

/// How sure it is that a file holds a private key. Nothing is decrypted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Secrecy {
    /// It is in no form that a private key takes.
    None,
    /// It is a bare number, as a digest or a short ciphertext may be too.
    Number,
    /// It holds a private key of any algorithm, or a store that may.
    Key,
}

impl Secrecy {
    /// Judges by form alone, so a damaged or unsupported key counts too.
    pub fn of(saved: &[u8]) -> Self {
        let is_private = |bytes: &[u8]| {
            Document::recognise(bytes)
                .is_some_and(|it| it.kind.is_private() || it.kind == Kind::Rsa)
        };
        let text = text::to_string(saved).unwrap_or_default();
        let blocks = pem::blocks(&text).unwrap_or_default();
        if is_private(saved)
            || text::find(&text, "PRIVATE KEY-----").is_some()
            || blocks.iter().any(|block| block.decode().is_ok_and(|body| is_private(&body)))
        {
            return Self::Key;
        }
        match key(saved, KeyOptions { is_public_only: true, ..KeyOptions::new() }) {
            Err(Error::PublicKeyNeeded) => Self::Key,
            Err(Error::HalfPublicKey) => Self::Number,
            _ => Self::None,
        }
    }
}
