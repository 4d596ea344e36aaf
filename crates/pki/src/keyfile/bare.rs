//! Numbers and points that come with no structure around them.

use crate::text::{self, count};
use crate::{AnyPrivateKey, Error};
use jadeseal::curve::CurveId;
use zeroize::Zeroizing;

/// One key in 2³⁶ has more leading zeros than this allows, so a shorter one was cut off.
pub(super) const FEWEST_DIGITS: usize = 56;

/// A number of 66 digits starts with Java's sign byte, which no compressed point does.
pub(super) fn is_number(digits: &[u8]) -> bool {
    digits.len() <= 64 || (digits.len() == 66 && digits.starts_with(b"00"))
}

/// Whether `text`, which spells `bytes` in base64, is a private number of 31 to 33 bytes. Placeholders
/// and paths are base64 too, so only the standard form with its padding is taken on sight.
pub(super) fn is_base64_number(text: &str, bytes: &[u8]) -> Result<bool, Error> {
    if !matches!(bytes, [0, ..] if bytes.len() == 33) && !matches!(bytes.len(), 31 | 32) {
        return Ok(false);
    }
    let (raw, digits) = (text.trim().as_bytes(), text::squeeze(text)?);
    let padding = count(&digits, [b"=="]);
    Ok(match reads_as_words(&digits[..digits.len() - padding]) {
        true => padding > 0 && count(raw, [b"--", b"__", b"  "]) == 0,
        false => padding > 0 || (count(raw, [b"  "]) == 0 && !mixes_alphabets(&digits)),
    })
}

/// A path such as `lib/x86_64` has digits of both alphabets, and no encoder's output does.
fn mixes_alphabets(digits: &[u8]) -> bool {
    core::hint::black_box(count(digits, [b"//"]) * count(digits, [b"--", b"__"])) > 0
}

/// Whether some 43 digits are too orderly to be random. Words have common letters, mostly in one case;
/// a path has separators between runs of one kind. The npm package scores alike, and must agree.
fn reads_as_words(digits: &[u8]) -> bool {
    // Java's sign byte puts an A in front.
    let digits = &digits[digits.len().saturating_sub(43)..];
    let among = |set: &[u8]| -> usize {
        set.iter().map(|&c| count(digits, [&[c, c], &[c ^ 0x20, c ^ 0x20]])).sum()
    };
    let letters = among(b"aeinorst") + among(b"acdehiklmnoprstuy");
    let separators = count(digits, [b"--", b"//", b"__"]);
    let run = |pair: &[u8]| {
        let kinds = [b"AZ", b"az", b"09"].map(|kind| count(pair, [kind]) / 2);
        kinds.iter().sum::<usize>() + count(&[pair[0] ^ pair[1]], [&[0, 0]])
    };
    let runs: usize = digits.windows(2).map(run).sum();
    let (words, lower, upper) =
        (letters + 2 * separators, count(digits, [b"az"]), count(digits, [b"AZ"]));
    (words + lower > 81 + upper)
        | (words + upper > 81 + lower)
        | (letters + 8 * separators + 3 * runs > 172)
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
