//! PEM armour. It is read by its markers and not by lines, so wrapping does not matter.

use crate::{Error, text};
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
        text::base64(self.body).map_err(|_| Error::PemBody)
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
        blocks.push(Block { label: label.trim(), body });
        text = rest;
    }
    Ok(blocks)
}

/// The strict form of RFC 7468.
pub(crate) fn encode(label: &str, der: &[u8]) -> String {
    // Room for all of it, so that growing leaves no copy of a secret behind.
    let mut pem = String::with_capacity(2 * (der.len() + label.len()) + 40);
    pem.extend(["-----BEGIN ", label, "-----\n"]);
    for line in der.chunks(48) {
        pem.extend([Zeroizing::new(Base64::encode_string(line)).as_str(), "\n"]);
    }
    pem.extend(["-----END ", label, "-----\n"]);
    pem
}
