//! A symmetric key's file: the bytes themselves, or hex.

use crate::failure::Result;
use crate::input::{Input, without_mark};
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::text::read_hex;
use std::path::Path;
use zeroize::Zeroizing;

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

pub fn read(path: &Path, length: usize) -> Result<Zeroizing<Vec<u8>>> {
    let mut input = Input::open(path)?;
    let saved = input.read_all(SizeLimit::File)?;
    parse(&input, saved, length)
}

pub fn parse(
    input: &Input,
    saved: Zeroizing<Vec<u8>>,
    length: usize,
) -> Result<Zeroizing<Vec<u8>>> {
    let refuse = |found: String| {
        let digits = 2 * length;
        let wanted = format!("this mode's key is {length} bytes, or {digits} hex digits");
        let hint = format!("`openssl rand -hex {length}` makes a key");
        Err(input.failure(format_args!("{wanted}, but the file {found}")).hint(hint))
    };
    if saved.len() == length {
        return match line(&saved) {
            Some(text) if text.len() < length => {
                refuse(format!("is ambiguous: {} characters and a line end", text.len()))
            }
            Some(text) if length == 32 && read_hex(text).is_ok() => {
                refuse("is ambiguous: 32 hex digits, as in a key for another mode".into())
            }
            _ => Ok(saved),
        };
    }
    let (hex, size) = (read_hex(&saved), saved.len());
    match (hex, line(&without_mark(saved))) {
        (Ok(key), _) if key.len() == length => Ok(key),
        (Ok(key), _) if key.len() == 16 => refuse("has 32 hex digits".into()),
        (_, Some(text)) if text.len() == length => Ok(Zeroizing::new(text.to_vec())),
        (Ok(key), _) => refuse(format!("has {} hex digits", 2 * key.len())),
        (Err(error), _) => refuse(format!("has {size} bytes ({error})")),
    }
}
