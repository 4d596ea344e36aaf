//! Telling whether a file holds a private key, so that nothing replaces one by accident.

use super::KeyOptions;
use super::document::{Document, Kind};
use super::find::key;
use crate::{Error, pem, text};

/// A larger file is only looked at for DER and for PEM labels, since decoding text is slow.
const SEARCHED_IN_FULL: usize = 256 << 10;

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
        if is_private(saved) {
            return Self::Key;
        }
        let is_large = saved.len() > SEARCHED_IN_FULL;
        if is_large && !text::is_text(saved) {
            return Self::None;
        }
        let text = text::to_string(saved).unwrap_or_default();
        if text::find(&text, "PRIVATE KEY-----").is_some() {
            return Self::Key;
        } else if is_large {
            return Self::None;
        }
        let blocks = pem::blocks(&text).unwrap_or_default();
        if blocks.iter().any(|block| block.decode().is_ok_and(|body| is_private(&body))) {
            return Self::Key;
        }
        match key(saved, KeyOptions::new().public_only(true)) {
            Err(Error::PublicKeyNeeded) => Self::Key,
            Err(Error::HalfPublicKey) => Self::Number,
            _ => Self::None,
        }
    }
}
