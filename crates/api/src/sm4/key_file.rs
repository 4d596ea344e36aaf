//! A symmetric key's file: the bytes themselves, or hex.

use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::text::read_hex;
use zeroize::Zeroizing;

use super::Mode;
use crate::{Error, Kind, Result};

/// Looks at every byte, so as not to show where a key stops being text.
fn is_printable(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, byte| all & (byte.wrapping_sub(b' ') <= b'~' - b' '))
}

/// The text before a final line end, if it is one printable line.
fn line(bytes: &[u8]) -> Option<&[u8]> {
    let ends: [&[u8]; 3] = [b"\r\n", b"\n", b""];
    ends.into_iter().find_map(|end| {
        let (text, rest) = bytes.split_at_checked(bytes.len().checked_sub(end.len())?)?;
        (is_printable(text) && rest == end).then_some(text)
    })
}

/// Reads a key for this mode that was saved as its bytes, as a line of text or in hex. A file that
/// could be read in two ways is refused.
pub fn read_key(saved: &[u8], mode: Mode) -> Result<Zeroizing<Vec<u8>>> {
    SizeLimit::File.check(saved.len() as u64).map_err(Error::about_key)?;
    let length = mode.key_length();
    let refuse = |found: String| {
        let wanted = format!("this mode's key is {length} bytes, or {} hex digits", 2 * length);
        Err(Error::new(Kind::Key, format!("{wanted}, but the file {found}")))
    };
    if saved.len() == length {
        return match line(saved) {
            Some(text) if text.len() < length => {
                refuse(format!("is ambiguous: {} characters and a line end", text.len()))
            }
            Some(text) if length == 32 && read_hex(text).is_ok() => {
                refuse("is ambiguous: 32 hex digits, as in a key for another mode".into())
            }
            _ => Ok(Zeroizing::new(saved.to_vec())),
        };
    }
    let text = Zeroizing::new(encoding_rs::UTF_8.decode(saved).0.into_owned());
    match (read_hex(saved), line(text.as_bytes())) {
        (Ok(key), _) if key.len() == length => Ok(key),
        (Ok(key), _) if key.len() == 16 => refuse("has 32 hex digits".into()),
        (_, Some(text)) if text.len() == length => Ok(Zeroizing::new(text.to_vec())),
        (Ok(key), _) => refuse(format!("has {} hex digits", 2 * key.len())),
        (Err(error), _) => refuse(format!("has {} bytes ({error})", saved.len())),
    }
}
