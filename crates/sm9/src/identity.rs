//! The names that serve as public keys.

use jadeseal::digest::Digest;
use jadeseal::sm3::Sm3;
use jadeseal_arch::words::Words;

use crate::{Error, Result, scalar};

pub(crate) const SIGNING_HID: u8 = 1;
pub(crate) const ENCRYPTION_HID: u8 = 3;

/// A user's name: any bytes, compared exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity<'a> {
    bytes: &'a [u8],
    hid: Option<u8>,
}

impl<'a> Identity<'a> {
    /// The most bytes in an identity.
    pub const MAX_LENGTH: usize = 8191;

    /// Refuses an empty or overlong name.
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        match bytes.len() {
            0 => Err(Error::EmptyIdentity),
            1..=Self::MAX_LENGTH => Ok(Self { bytes, hid: None }),
            _ => Err(Error::IdentityTooLong),
        }
    }

    /// Replaces the byte that is hashed with the name: otherwise 1 for signing, and 3 for encryption
    /// and key exchange. GmSSL exchanges keys with 2.
    #[must_use]
    pub const fn with_hid(self, hid: u8) -> Self {
        Self { hid: Some(hid), ..self }
    }

    /// The name.
    pub const fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The standard's H1.
    pub(crate) fn number(&self, usual_hid: u8) -> Words {
        let hid = self.hid.unwrap_or(usual_hid);
        scalar::from_hash(&Sm3::new_with_prefix([1]).chain_update(self.bytes).chain_update([hid]))
    }
}
