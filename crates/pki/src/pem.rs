//! PEM armour. It is read by its markers and not by lines, so wrapping does not matter.

use crate::{Error, memory, text};
use alloc::{string::String, vec::Vec};
use base64ct::{Base64, Encoding};
use zeroize::Zeroizing;

pub(crate) struct Block<'a> {
    pub(crate) label: &'a str,
    body: &'a str,
}

impl Block<'_> {
    pub(crate) fn decode(&self) -> Result<Zeroizing<Vec<u8>>, Error> {
        if text::find(self.body, "DEK-Info").is_some() {
            return Err(Error::UnsupportedEncryption("OpenSSL's legacy PEM scheme".into()));
        }
        text::base64(self.body).map_err(|error| error.recast(Error::PemBody))
    }
}

fn split<'a>(text: &'a str, marker: &str) -> Option<(&'a str, &'a str)> {
    text::find(text, marker).map(|at| (&text[..at], &text[at + marker.len()..]))
}

/// Every block in the text, which may have anything between them.
pub(crate) fn blocks(mut text: &str) -> Result<Vec<Block<'_>>, Error> {
    let mut blocks = Vec::new();
    while let Some((_, rest)) = split(text, "-----BEGIN") {
        let (label, rest) = split(rest, "-----").ok_or(Error::PemTruncated)?;
        let (body, rest) = split(rest, "-----END").ok_or(Error::PemTruncated)?;
        blocks.try_reserve(1).map_err(memory::exhausted)?;
        blocks.push(Block { label: label.trim(), body });
        text = rest;
    }
    Ok(blocks)
}

/// Room for all of a block, so that growing leaves no copy of a secret behind.
fn length(label: &str, der: &[u8]) -> usize {
    65 * der.len().div_ceil(48) + 2 * label.len() + 32
}

fn fill(mut pem: String, label: &str, der: &[u8]) -> String {
    pem.extend(["-----BEGIN ", label, "-----\n"]);
    for line in der.chunks(48) {
        pem.extend([Zeroizing::new(Base64::encode_string(line)).as_str(), "\n"]);
    }
    pem.extend(["-----END ", label, "-----\n"]);
    pem
}

/// The strict form of RFC 7468.
pub(crate) fn encode(label: &str, der: &[u8]) -> String {
    fill(String::with_capacity(length(label, der)), label, der)
}

/// [`encode`] for something large.
pub(crate) fn try_encode(label: &str, der: &[u8]) -> Result<String, Error> {
    let mut pem = String::new();
    pem.try_reserve_exact(length(label, der)).map_err(memory::exhausted)?;
    Ok(fill(pem, label, der))
}
