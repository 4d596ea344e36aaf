//! Lines of a digest list. As with sha256sum, a backslash first marks a name with escapes.

use std::path::{Path, PathBuf};

/// Bytes that a name cannot show as they are, and the letter that follows the backslash.
const ESCAPES: [(u8, u8); 3] = [(b'\\', b'\\'), (b'\n', b'n'), (b'\r', b'r')];

type Entry = ([u8; 32], PathBuf);

pub fn line(before: &str, path: &Path, after: &str) -> Vec<u8> {
    let plain = path.as_os_str().as_encoded_bytes();
    let mut name = Vec::new();
    for &byte in plain {
        match ESCAPES.iter().find(|escape| escape.0 == byte) {
            Some(&(_, letter)) => name.extend([b'\\', letter]),
            None => name.push(byte),
        }
    }
    let mark = if name == plain { "" } else { "\\" };
    [mark.as_bytes(), before.as_bytes(), &name, after.as_bytes(), b"\n"].concat()
}

/// Each line but blanks and comments, with its number; `None` if it is malformed.
pub fn entries(text: &[u8]) -> impl Iterator<Item = (usize, Option<Entry>)> {
    let lines = text.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_start);
    (1..)
        .zip(lines)
        .filter(|(_, line)| !matches!(line, [] | [b'#', ..]))
        .map(|(number, line)| (number, entry(line.strip_suffix(b"\r").unwrap_or(line))))
}

fn entry(line: &[u8]) -> Option<Entry> {
    let escaped = line.strip_prefix(b"\\");
    let line = escaped.unwrap_or(line);
    let (hex, name) = tagged(line).or_else(|| plain(line)).filter(|(_, name)| !name.is_empty())?;
    let mut digest = [0; 32];
    base16ct::mixed::decode(hex, &mut digest).ok()?;
    let name = if escaped.is_some() { unescape(name)? } else { name.to_vec() };
    #[cfg(unix)]
    let name: std::ffi::OsString = std::os::unix::ffi::OsStringExt::from_vec(name);
    #[cfg(not(unix))]
    let name = String::from_utf8(name).ok()?;
    Some((digest, name.into()))
}

/// `DIGEST  NAME`, or with `*` or nothing for the second space.
fn plain(line: &[u8]) -> Option<(&[u8], &[u8])> {
    match line.split_at_checked(64)? {
        (hex, [b' ', b' ' | b'*', name @ ..] | [b' ' | b'\t', name @ ..]) => Some((hex, name)),
        _ => None,
    }
}

/// `SM3 (NAME) = DIGEST` of cksum, or `SM3(NAME)= DIGEST` of OpenSSL.
fn tagged(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let line = line.strip_prefix(b"HMAC-").unwrap_or(line).strip_prefix(b"SM3")?;
    let (name, hex) = line.trim_ascii().strip_prefix(b"(")?.split_last_chunk::<64>()?;
    Some((hex, name.trim_ascii_end().strip_suffix(b"=")?.trim_ascii_end().strip_suffix(b")")?))
}

fn unescape(name: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, mut plain) = (name.iter(), Vec::new());
    while let Some(&byte) = bytes.next() {
        plain.push(if byte == b'\\' {
            let letter = *bytes.next()?;
            ESCAPES.iter().find(|escape| escape.1 == letter)?.0
        } else {
            byte
        });
    }
    Some(plain)
}
