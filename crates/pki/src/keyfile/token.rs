//! The key structures of SKF (GM/T 0016) and SDF (GM/T 0018): a length of 256 bits, and then each
//! number at the end of 64 bytes, or in SDF's first edition in 32.

use crate::{AnyPrivateKey, AnyPublicKey, Error};
use ctutils::CtEq;
use jadeseal::curve::CurveId;

/// Both are in the host's byte order.
fn body(bytes: &[u8]) -> Option<&[u8]> {
    let (bits, body) = bytes.split_first_chunk()?;
    (u32::from_le_bytes(*bits) == 256 || u32::from_be_bytes(*bits) == 256).then_some(body)
}

/// A number in a field of 32 bytes, or at either end of one of 64.
pub(crate) fn number(field: &[u8]) -> Option<&[u8; 32]> {
    let (first, last) = (field.first_chunk::<32>()?, field.last_chunk::<32>()?);
    let is_zero = |half: &[u8; 32]| half.ct_eq(&[0; 32]).to_bool();
    match field.len() {
        32 => Some(last),
        64 if is_zero(first) => Some(last),
        64 if is_zero(last) => Some(first),
        _ => None,
    }
}

/// The coordinates, from two fields of equal width.
pub(crate) fn coordinates(fields: &[u8]) -> Option<[u8; 64]> {
    let (x, y) = fields.split_at(fields.len() / 2);
    [*number(x)?, *number(y)?].as_flattened().try_into().ok()
}

pub(crate) fn private_number(bytes: &[u8]) -> Option<&[u8; 32]> {
    number(body(bytes)?)
}

pub(crate) fn point(bytes: &[u8]) -> Option<[u8; 64]> {
    coordinates(body(bytes)?).filter(|_| private_number(bytes).is_none())
}

const MALFORMED: Error = Error::Malformed("token's key structure");

pub(super) fn read_private(bytes: &[u8], curve: CurveId) -> Result<AnyPrivateKey, Error> {
    AnyPrivateKey::from_bytes(curve, private_number(bytes).ok_or(MALFORMED)?)
}

pub(super) fn read_public(bytes: &[u8], curve: CurveId) -> Result<AnyPublicKey, Error> {
    AnyPublicKey::from_bytes(curve, &point(bytes).ok_or(MALFORMED)?)
}
