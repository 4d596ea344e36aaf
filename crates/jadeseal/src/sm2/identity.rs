//! Signer IDs, and the value Z that binds one to a key.

use alloc::boxed::Box;

use digest::Digest;
use once_cell::race::OnceBox;

use crate::curve::{CurveId, Sm2};
use crate::sm3::Sm3;
use crate::{Error, PublicKey, Result};

/// The name that a signature or key exchange binds to a key. Both sides must use the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SignerId<'a>(&'a [u8]);

impl<'a> SignerId<'a> {
    /// `1234567812345678`, the default of GB/T 35276 and of most libraries.
    pub const DEFAULT: SignerId<'static> = SignerId(b"1234567812345678");
    /// The empty ID, which OpenSSL 3.0 uses unless told otherwise.
    pub const EMPTY: SignerId<'static> = SignerId(b"");
    /// The longest ID in bytes: its length in bits is hashed as 16 bits.
    pub const MAX_LENGTH: usize = 8191;

    /// Any ID up to [`MAX_LENGTH`](Self::MAX_LENGTH).
    pub fn new(id: &'a [u8]) -> Result<Self> {
        if id.len() > Self::MAX_LENGTH { Err(Error::IdTooLong) } else { Ok(Self(id)) }
    }

    /// The ID's bytes.
    pub fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// Z, the hash of this ID, the curve and the key. A signature's digest is SM3(Z, message).
    pub fn z(self, key: &PublicKey<Sm2>) -> [u8; 32] {
        self.before_key().chain_update(key.x()).chain_update(key.y()).finalize().into()
    }

    pub(crate) fn before_key(self) -> Sm3 {
        static OF_DEFAULT: OnceBox<Sm3> = OnceBox::new();
        let absorb = || {
            let curve = CurveId::Sm2.parameters();
            Sm3::new_with_prefix((8 * self.0.len() as u16).to_be_bytes())
                .chain_update(self.0)
                .chain_update([curve.a, curve.b, curve.gx, curve.gy].as_flattened())
        };
        if self == Self::DEFAULT {
            OF_DEFAULT.get_or_init(|| Box::new(absorb())).clone()
        } else {
            absorb()
        }
    }
}

impl Default for SignerId<'_> {
    fn default() -> Self {
        Self::DEFAULT
    }
}
