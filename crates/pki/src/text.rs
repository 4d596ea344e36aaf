//! Hex and base64 as people save and paste them.
//!
//! The text may spell a secret. Branches here depend on its layout (where separators stand, and
//! whether it is hex), never on which digit stands in a place.

use crate::{Error, memory};
use alloc::{string::String, vec::Vec};
use base64ct::{Base64Unpadded, Encoding};
use core::hint::black_box;
use zeroize::Zeroizing;

/// Tells whether `byte` is in one of the ranges, without saying which by a branch. Each is written
/// as its first and last byte: `b"af"`.
fn within<const N: usize>(byte: u8, ranges: [&[u8; 2]; N]) -> bool {
    // A plain loop, since iterators make an unoptimised build several times slower here.
    let (mut any, mut index) = (0, 0);
    while index < N {
        let [low, high] = *ranges[index];
        any |= (byte.wrapping_sub(low) <= high - low) as u8;
        index += 1;
    }
    black_box(any) != 0
}

pub(crate) fn count<const N: usize>(bytes: &[u8], ranges: [&[u8; 2]; N]) -> usize {
    bytes.iter().map(|&byte| usize::from(within(byte, ranges))).sum()
}

/// The position of `needle`, comparing each window in full. Inlined, so that its length is a constant.
#[inline(always)]
pub(crate) fn find(text: &str, needle: &str) -> Option<usize> {
    text.as_bytes().windows(needle.len()).position(|window| {
        black_box(window.iter().zip(needle.bytes()).fold(0, |diff, (a, b)| diff | (a ^ b))) == 0
    })
}

/// UTF-8, or whatever a byte-order mark names.
pub(crate) fn to_string(bytes: &[u8]) -> Result<Zeroizing<String>, Error> {
    let mut decoder = encoding_rs::UTF_8.new_decoder();
    // Sound UTF-8 keeps its length, and the decoder wants room for one character more.
    let exact = str::from_utf8(bytes).ok().map(|text| text.len() + 4);
    let room = exact.or(decoder.max_utf8_buffer_length(bytes.len())).unwrap_or(usize::MAX);
    let mut text = Zeroizing::new(String::new());
    text.try_reserve_exact(room).map_err(memory::exhausted)?;
    let (outcome, ..) = decoder.decode_to_string(bytes, &mut text, true);
    debug_assert_eq!(outcome, encoding_rs::CoderResult::InputEmpty);
    Ok(text)
}

/// Every binary structure has a control byte near its start. Ask this before parsing one, which would
/// branch on the first digits of a private number.
pub(crate) fn starts_as_text(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(16)];
    count(start, [b" ~", b"\t\r"]) == start.len()
}

/// Tells a saved signature or ciphertext in text from one in binary. Fewer than one in 2⁵⁰ random
/// strings of 64 bytes pass for text.
pub(crate) fn is_text(bytes: &[u8]) -> bool {
    let head = to_string(&bytes[..bytes.len().min(1024)]).unwrap_or_default();
    let foreign = head.chars().filter(|c| !c.is_ascii_graphic() && !c.is_whitespace());
    10 * foreign.count() <= head.chars().count()
}

/// The character that four hex digits stand for after `\u`. JSON writers escape `+` and `=` so.
fn unescape(chars: &mut core::str::Chars<'_>) -> char {
    let mut digits = chars.filter(|c| !c.is_whitespace());
    let code = (0..4).try_fold(0, |code, _| Some(16 * code + digits.next()?.to_digit(16)?));
    code.and_then(char::from_u32).filter(|&c| c != '\\').unwrap_or('?')
}

/// Drops wrapping, indentation, quotes and the escapes of a string literal.
pub(crate) fn squeeze(text: &str) -> Result<Zeroizing<Vec<u8>>, Error> {
    let mut kept = Zeroizing::new(memory::with_room(text.len())?);
    let (mut chars, mut escaped) = (text.chars(), false);
    while let Some(mut c) = chars.next() {
        if escaped && within(c.min('\x7f') as u8, [b"uu"]) {
            (c, escaped) = (unescape(&mut chars), false);
        }
        if !c.is_ascii() {
            // Web pages and word processors add their own spaces, some of no width.
            if !c.is_whitespace() && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}') {
                kept.push(b'?');
            }
        } else {
            let is_layout = within(c as u8, [b"\t\r", b"  ", b"\"\"", b"''", b"\\\\"])
                || (escaped && within(c as u8, [b"nn", b"rr", b"tt"]));
            if !is_layout {
                kept.push(c as u8);
            }
        }
        escaped = c == '\\';
    }
    Ok(kept)
}

fn is_hex(squeezed: &[u8]) -> bool {
    count(squeezed, [b"0:", b"af", b"AF", b"xx", b"XX", b",,"]) == squeezed.len()
}

/// Removes colons, commas and each `0x`.
fn hex_digits(squeezed: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    let mut digits = Zeroizing::new(memory::with_room(squeezed.len())?);
    let mut grouped = false;
    for &byte in squeezed {
        if !within(byte, [b"xx", b"XX", b"::", b",,"]) {
            digits.push(byte);
            continue;
        }
        if byte.is_ascii_alphabetic() && digits.pop() != Some(b'0') {
            return Err(Error::NotHex);
        }
        // `4:a:21` has lost zeros from the middle, so joining it would give another number.
        if digits.len() % 2 == 1 {
            return Err(Error::OddHex);
        }
        grouped |= !digits.is_empty();
    }
    if grouped && digits.len() % 2 == 1 { Err(Error::OddHex) } else { Ok(digits) }
}

pub(crate) fn bytes_of_digits(digits: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    if digits.len() % 2 == 1 {
        return Err(Error::OddHex);
    }
    let mut bytes = memory::zeros(digits.len() / 2)?;
    base16ct::mixed::decode(digits, &mut bytes).map_err(|_| Error::NotHex)?;
    Ok(bytes)
}

fn bytes_of_base64(squeezed: &mut [u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    for byte in squeezed.iter_mut() {
        let mask = |url_safe: &[u8; 2]| u8::from(within(*byte, [url_safe])).wrapping_neg();
        *byte ^= (mask(b"--") & (b'-' ^ b'+')) | (mask(b"__") & (b'_' ^ b'/'));
    }
    let padding = squeezed.iter().rev().take(2).take_while(|&&byte| byte == b'=').count();
    let digits = &squeezed[..squeezed.len() - padding];
    let mut bytes = memory::zeros(digits.len() / 4 * 3 + digits.len() % 4 * 3 / 4)?;
    Base64Unpadded::decode(digits, &mut bytes).map_err(|_| Error::NotHexOrBase64)?;
    Ok(bytes)
}

pub(crate) fn base64(text: &str) -> Result<Zeroizing<Vec<u8>>, Error> {
    bytes_of_base64(&mut squeeze(text)?)
}

/// What a text spells. Hex stays as digits, since a number may have an odd count of them.
pub(crate) enum Spelled {
    HexDigits(Zeroizing<Vec<u8>>),
    Base64(Zeroizing<Vec<u8>>),
}

impl Spelled {
    /// Text made of hex digits alone is hex, although base64 has the same digits.
    pub(crate) fn parse(text: &str) -> Result<Self, Error> {
        let mut squeezed = squeeze(text)?;
        if squeezed.is_empty() {
            Err(Error::Empty)
        } else if is_hex(&squeezed) {
            hex_digits(&squeezed).map(Self::HexDigits)
        } else {
            bytes_of_base64(&mut squeezed).map(Self::Base64)
        }
    }

    pub(crate) fn into_bytes(self) -> Result<Zeroizing<Vec<u8>>, Error> {
        match self {
            Self::HexDigits(digits) => bytes_of_digits(&digits),
            Self::Base64(bytes) => Ok(bytes),
        }
    }
}

/// The text after any lines of prose at its top. A line of mostly hex digits is never prose:
/// skipping a mistyped line of a point could leave what reads as a private number.
pub(crate) fn below_title(mut text: &str) -> &str {
    let is_break = |&byte: &u8| within(byte, [b"\n\r"]);
    while let Some(end) = text.as_bytes().iter().position(is_break) {
        let line = text.as_bytes()[..end].trim_ascii();
        let base64 = count(line, [b"/9", b"az", b"AZ", b"++", b"--", b"__", b"=="]);
        if line.len() >= 20 && base64 == line.len() {
            break;
        }
        let hex = count(line, [b"09", b"af", b"AF", b"xx"]);
        if hex > 0 && 4 * hex >= 3 * count(line, [b"09", b"az", b"AZ"]) {
            break;
        }
        text = &text[end + 1..];
    }
    text
}

/// Lower-case hex.
pub(crate) fn hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}

/// Text in any script, with whatever moves the cursor, hides or reorders text written as `\u{..}`.
pub(crate) fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let is_invisible =
            matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
                || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
                || matches!(c, '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e007f}');
        if c.is_control() || is_invisible {
            shown.extend(c.escape_unicode())
        } else {
            shown.push(c)
        }
    }
    shown
}

/// Reads hex in either case, with any wrapping, colons or `0x`.
pub fn read_hex(saved: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    match Spelled::parse(&to_string(saved)?) {
        Ok(Spelled::Base64(_)) | Err(Error::NotHexOrBase64) => Err(Error::NotHex),
        hex => hex?.into_bytes(),
    }
}

/// Reads base64, standard or URL-safe, padded or not, with any wrapping.
pub fn read_base64(saved: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    base64(&to_string(saved)?).map_err(|error| error.recast(Error::Malformed("base64")))
}
