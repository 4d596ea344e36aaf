//! Signer IDs, and the value Z that binds one to a key.

use alloc::boxed::Box;
use alloc::vec::Vec;

use digest::Digest;
use jadeseal_arch::words;
use once_cell::race::OnceBox;

use crate::curve::group::Point;
use crate::curve::{Parameters, Sm2};
use crate::sm3::{self, Sm3, Stream};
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
        // The npm package keeps no hasher, whose unused buffer could hold stale bytes of its stack.
        let hasher = if self == Self::DEFAULT && !crate::COMPACT {
            after_default().clone()
        } else {
            self.before_key()
        };
        hasher.chain_update(coordinates(&key.point).as_flattened()).finalize().into()
    }

    /// Z for each ID and key, side by side.
    pub(crate) fn z_each(signers: &[(Self, &Point)]) -> Vec<[u8; 32]> {
        let (start, curve) = (Sm3::new(), curve_numbers());
        let encoded: Vec<_> =
            signers.iter().map(|(id, key)| (id.bits(), coordinates(key))).collect();
        sm3::digest_each(signers.iter().zip(&encoded).map(|((id, _), (bits, key))| {
            if *id == Self::DEFAULT {
                Stream::new(after_default(), [key.as_flattened()])
            } else {
                Stream::new(&start, [bits, id.0, curve.as_flattened(), key.as_flattened()])
            }
        }))
    }

    fn bits(self) -> [u8; 2] {
        (8 * self.0.len() as u16).to_be_bytes()
    }

    fn before_key(self) -> Sm3 {
        let named = Sm3::new_with_prefix(self.bits()).chain_update(self.0);
        named.chain_update(curve_numbers().as_flattened())
    }
}

/// Two of the four blocks of the usual Z are the same for every key.
fn after_default() -> &'static Sm3 {
    static HASHER: OnceBox<Sm3> = OnceBox::new();
    HASHER.get_or_init(|| Box::new(SignerId::DEFAULT.before_key()))
}

fn curve_numbers() -> &'static [[u8; 32]; 4] {
    const CURVE: Parameters = Parameters::of::<Sm2>();
    &[CURVE.a, CURVE.b, CURVE.gx, CURVE.gy]
}

fn coordinates(point: &Point) -> [[u8; 32]; 2] {
    [words::to_bytes(&point.x), words::to_bytes(&point.y)]
}

impl Default for SignerId<'_> {
    fn default() -> Self {
        Self::DEFAULT
    }
}
