//! Numbers and points that come with no structure around them.

use crate::{AnyPrivateKey, Error, text};
use jadeseal::curve::CurveId;
use zeroize::Zeroizing;

/// One key in 2³⁶ has more leading zeros than this allows, so a shorter one was cut off.
pub(super) const FEWEST_DIGITS: usize = 56;

/// A number of 66 digits starts with Java's sign byte, which no compressed point does.
pub(super) fn is_number(digits: &[u8]) -> bool {
    digits.len() <= 64 || (digits.len() == 66 && digits.starts_with(b"00"))
}

pub(super) fn is_point(bytes: &[u8]) -> bool {
    matches!(bytes.len(), 33 | 64 | 65)
}

pub(super) fn read_number(digits: &[u8], curve: CurveId) -> Result<AnyPrivateKey, Error> {
    if digits.len() < FEWEST_DIGITS {
        return Err(Error::KeyLength(digits.len()));
    }
    let mut padded = Zeroizing::new([b'0'; 66]);
    padded[66 - digits.len()..].copy_from_slice(digits);
    number_from_bytes(&text::bytes_of_digits(&padded[..])?, curve)
}

/// Takes a number that may have lost its leading zeros or gained a sign byte.
pub(crate) fn number_from_bytes(bytes: &[u8], curve: CurveId) -> Result<AnyPrivateKey, Error> {
    let bytes = match bytes.len() {
        length if 2 * length < FEWEST_DIGITS => return Err(Error::KeyLength(2 * length)),
        ..=32 => bytes,
        33 if bytes[0] == 0 => &bytes[1..],
        _ => return Err(Error::PrivateKeyRange(curve)),
    };
    let mut number = Zeroizing::new([0; 32]);
    number[32 - bytes.len()..].copy_from_slice(bytes);
    AnyPrivateKey::from_bytes(curve, &number)
}
