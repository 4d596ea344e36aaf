//! The structures of GM/T 0018, as bytes. None has padding, and an `unsigned int` is in the host's order.
//!
//! | Structure | Fields |
//! |---|---|
//! | `ECCrefPublicKey` | bits: 4 bytes, x: 64, y: 64 |
//! | `ECCSignature` | r: 64, s: 64 |
//! | `ECCCipher` | x: 64, y: 64, M (C3): 32, L: 4, C (C2): L |
//!
//! A number ends where its field does. Libraries older than the standard have fields of 32 bytes.

use jadeseal::Signature;
use jadeseal::curve::CurveId;
use jadeseal::sm2::{Ciphertext, Layout};
use jadeseal_pki::AnyPublicKey;

use crate::error::{Error, Result};

/// Vendors declare C with up to a few thousand bytes, and some copy all that they declare.
pub(super) const SLACK: usize = 8192;

/// Room for a structure of either width, aligned for its `unsigned int`.
#[repr(C, align(4))]
pub(super) struct Structure(pub(super) [u8; 4 + 2 * 64]);

impl Structure {
    pub(super) const EMPTY: Self = Self([0; _]);
}

/// The bytes in a number's field.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    Standard = 64,
    Early = 32,
}

/// Two numbers, from the first two fields.
fn pair(fields: &[u8], width: Width) -> [u8; 64] {
    let width = width as usize;
    std::array::from_fn(|i| fields[(i / 32 + 1) * width - 32 + i % 32])
}

/// The library's width is the one at which the point lies on the curve.
pub(super) fn public_key(structure: &Structure) -> Option<(AnyPublicKey, Width)> {
    [Width::Standard, Width::Early].into_iter().find_map(|width| {
        Some((AnyPublicKey::from_bytes(CurveId::Sm2, &pair(&structure.0[4..], width)).ok()?, width))
    })
}

pub(super) fn signature(structure: &Structure, width: Width) -> Signature {
    Signature::from_bytes(&pair(&structure.0, width))
}

/// An `ECCCipher` with [`SLACK`] after it, in words for the sake of its alignment, and L.
pub(super) fn cipher(ciphertext: &Ciphertext<'_>, width: Width) -> Result<(Vec<u32>, u32)> {
    if width == Width::Early {
        return Err(Error::Device(
            "this library has fields of 32 bytes, and vendors' ciphertexts of that kind all differ, so it only signs".into(),
        ));
    }
    let bytes =
        ciphertext.to_bytes(Layout::BareC1C3C2).map_err(|why| Error::Device(why.to_string()))?;
    let (x, y, c3, c2) = (&bytes[..32], &bytes[32..64], &bytes[64..96], &bytes[96..]);
    let length = u32::try_from(c2.len()).ok().filter(|&length| length < 1 << 30);
    let length =
        length.ok_or_else(|| Error::Device("the ciphertext is too long for SDF".into()))?;
    let fields = [&[0; 32], x, &[0; 32], y, c3, &length.to_ne_bytes(), c2, &[0; SLACK]].concat();
    Ok((fields.as_chunks().0.iter().map(|&word| u32::from_ne_bytes(word)).collect(), length))
}
