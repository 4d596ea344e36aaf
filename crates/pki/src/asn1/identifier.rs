//! Object identifiers, between dots and DER. The `der` crate's type cannot hold the arc 2.999, which
//! examples use, nor the 128-bit arcs under 2.25.

use alloc::string::String;
use core::fmt::{self, Write};

const LONGEST: usize = 63;

/// The content of an OID's encoding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Oid {
    bytes: [u8; LONGEST],
    length: usize,
}

impl Oid {
    pub(crate) fn new(dotted: &str) -> Option<Self> {
        let is_plain = |arc: &&str| *arc == "0" || arc.starts_with(|c| matches!(c, '1'..='9'));
        let mut arcs =
            dotted.split('.').map(|arc| Some(arc).filter(is_plain)?.parse::<u128>().ok());
        let first = match (arcs.next()??, arcs.next()??) {
            (root @ 0..=1, second @ ..40) | (root @ 2, second) => second.checked_add(40 * root),
            _ => None,
        };
        let mut oid = Self { bytes: [0; LONGEST], length: 0 };
        for arc in [first].into_iter().chain(arcs) {
            let arc = arc?;
            for group in (0..=arc.max(1).ilog2() / 7).rev() {
                let more = if group > 0 { 0x80 } else { 0 };
                *oid.bytes.get_mut(oid.length)? = (arc >> (7 * group)) as u8 & 0x7f | more;
                oid.length += 1;
            }
        }
        Some(oid)
    }

    /// For the constants of this crate.
    pub(crate) fn known(dotted: &'static str) -> Self {
        Self::new(dotted).expect("the compiler has checked it")
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub(crate) fn to_der(self) -> alloc::vec::Vec<u8> {
        super::element(super::OID, &[self.as_bytes()])
    }
}

/// `None` unless the encoding is the one that [`Oid::new`] would give.
pub(super) fn dotted(content: &[u8]) -> Option<String> {
    if content.len() > LONGEST || *content.last()? >= 0x80 {
        return None;
    }
    let mut text = String::with_capacity(4 * content.len());
    for digits in content.split_inclusive(|&byte| byte < 0x80) {
        let push = |arc: u128, byte: &u8| Some(arc.checked_mul(128)? | u128::from(byte & 0x7f));
        let arc = digits.iter().try_fold(0, push).filter(|_| digits[0] != 0x80)?;
        match (text.is_empty(), u32::try_from(arc)) {
            (true, _) => write!(text, "{}.{}", arc.min(80) / 40, arc - arc.min(80) / 40 * 40),
            (false, Ok(small)) => write!(text, ".{small}"),
            (false, Err(_)) => write!(text, ".{arc}"),
        }
        .ok()?;
    }
    Some(text)
}

impl fmt::Display for Oid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&dotted(self.as_bytes()).ok_or(fmt::Error)?)
    }
}

impl fmt::Debug for Oid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
