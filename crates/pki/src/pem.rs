//! PEM armour. It is read by its markers and not by lines, so wrapping does not matter.

use crate::asn1::{self, NULL, octets, sequence};
use crate::limits::SizeLimit;
use crate::{Error, memory, oid, text};
use alloc::{string::String, vec::Vec};
use base64ct::{Base64, Encoding};
use zeroize::Zeroizing;

pub(crate) struct Block<'a> {
    pub(crate) label: &'a str,
    body: &'a str,
}

impl Block<'_> {
    /// A body under a `DEK-Info` header comes back as SEQUENCE { NULL, cipher, OCTET STRING }, so that
    /// it can travel with the other blocks.
    pub(crate) fn decode(&self) -> Result<Zeroizing<Vec<u8>>, Error> {
        let base64 = |text| text::base64(text).map_err(|error| error.recast(Error::PemBody));
        let Some((_, header)) = split(self.body, "DEK-Info:") else { return base64(self.body) };
        SizeLimit::File.check(header.len() as u64)?;
        let (name, rest) = split(header, ",").filter(|it| it.0.len() < 40).ok_or(Error::PemBody)?;
        let (cipher, iv_length) = match name.trim().to_ascii_uppercase().as_str() {
            "SM4-CBC" | "SMS4-CBC" => (oid::SM4_CBC, 16),
            "AES-128-CBC" => (oid::AES128_CBC, 16),
            "AES-192-CBC" => (oid::AES192_CBC, 16),
            "AES-256-CBC" => (oid::AES256_CBC, 16),
            "DES-EDE3-CBC" => (oid::TRIPLE_DES_CBC, 8),
            _ => return Err(Error::UnsupportedEncryption(text::escaped(name.trim()))),
        };
        let (iv, body) = rest.trim_start().split_at_checked(2 * iv_length).ok_or(Error::PemBody)?;
        let iv = text::bytes_of_digits(iv.as_bytes()).map_err(|_| Error::PemBody)?;
        let cipher = sequence(&[&asn1::oid(cipher), &octets(&iv)]);
        Ok(Zeroizing::new(sequence(&[NULL, &cipher, &octets(&base64(body)?)])))
    }
}

#[inline(always)]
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
