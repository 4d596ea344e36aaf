//! Signatures, digests and SM2 ciphertexts, in binary or as text.

use crate::asn1::ber;
use crate::limits::SizeLimit;
use crate::text::{self, Spelled};
use crate::{Error, memory, pem};
use alloc::{borrow::Cow, vec, vec::Vec};
use jadeseal::Signature;
use zeroize::Zeroizing;

/// The two ways to write r and s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SignatureFormat {
    /// A strict DER SEQUENCE of two INTEGERs.
    Der,
    /// 32 bytes of r, then 32 of s.
    Raw,
}

pub(crate) fn to_binary(saved: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    if !text::is_text(saved) {
        return Ok(Cow::Borrowed(saved));
    }
    let text = text::to_string(saved)?;
    let mut bytes = match &pem::blocks(&text)?[..] {
        [] => Spelled::parse(&text)?.into_bytes()?,
        [block] => block.decode()?,
        _ => return Err(Error::SeveralBlocks),
    };
    Ok(Cow::Owned(core::mem::take(&mut *bytes)))
}

/// Reads a signature in binary, hex or base64. With no `format` it is strict DER, or else
/// exactly 64 bytes.
pub fn read_signature(saved: &[u8], format: Option<SignatureFormat>) -> Result<Signature, Error> {
    SizeLimit::File.check(saved.len() as u64)?;
    let bytes = to_binary(saved)?;
    let der = || Signature::from_der(&bytes).map_err(Error::from);
    let raw = || match bytes[..].try_into() {
        Ok(raw) => Ok(Signature::from_bytes(raw)),
        Err(_) => Err(Error::SignatureLength(bytes.len())),
    };
    match format {
        Some(SignatureFormat::Der) => der(),
        Some(SignatureFormat::Raw) => raw(),
        // If it is neither, its start says which complaint helps.
        None if matches!(bytes[..], [0x30, _, 0x02, ..]) => der().or_else(|why| raw().or(Err(why))),
        None => raw(),
    }
}

/// Reads a digest: exactly 32 bytes, or else those in hex.
pub fn read_digest(saved: &[u8]) -> Result<[u8; 32], Error> {
    SizeLimit::File.check(saved.len() as u64)?;
    let exact = |bytes: &[u8]| bytes.try_into().map_err(|_| Error::DigestLength(bytes.len()));
    if saved.len() != 32 && text::is_text(saved) {
        exact(&text::read_hex(saved)?)
    } else {
        exact(saved)
    }
}

/// Reads an SM2 ciphertext in binary, hex or base64. Its layout is left for decryption to find.
pub fn read_ciphertext(saved: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    SizeLimit::for_ciphertext(saved).check(saved.len() as u64)?;
    let bytes = to_binary(saved)?;
    SizeLimit::Ciphertext.check(bytes.len() as u64)?;
    Ok(bytes)
}

/// A message with attached text is mostly text, but no UTF-8 starts like its header.
fn is_binary(saved: &[u8]) -> bool {
    (!text::starts_as_text(saved) && matches!(saved, [0x30, 0x80..=0x84, ..]))
        || !text::is_text(saved)
}

/// The ASN.1 structures of a file, in binary, PEM, base64 or hex.
pub(crate) fn documents(saved: &[u8], limit: SizeLimit) -> Result<Vec<Zeroizing<Vec<u8>>>, Error> {
    limit.check(saved.len() as u64)?;
    if is_binary(saved) {
        return Ok(vec![Zeroizing::new(memory::copy(saved)?)]);
    }
    let text = text::to_string(saved)?;
    match &pem::blocks(&text)?[..] {
        [] => Ok(vec![unarmoured(&text)?]),
        blocks if blocks.len() > 4096 => Err(Error::Limit("4,096 PEM blocks in a file")),
        blocks => {
            let wanted = blocks.iter().filter(|block| !block.label.ends_with("PARAMETERS"));
            wanted.map(pem::Block::decode).collect()
        }
    }
}

/// Hex or base64. As with a key, lines of prose may stand above a structure.
fn unarmoured(text: &str) -> Result<Zeroizing<Vec<u8>>, Error> {
    // Length comes first, so that nothing branches on the bytes of a private number.
    let is_structure = |bytes: &Zeroizing<Vec<u8>>| bytes.len() > 33 && bytes[0] == 0x30;
    let spelled = |text| Spelled::parse(text)?.into_bytes();
    match spelled(text) {
        Ok(whole) if is_structure(&whole) => Ok(whole),
        Err(error @ Error::Core(_)) => Err(error),
        whole => match spelled(text::below_title(text)) {
            Ok(untitled) if is_structure(&untitled) => Ok(untitled),
            Err(error @ Error::Core(_)) => Err(error),
            _ => whole,
        },
    }
}

/// Like [`documents`], where there must be one. It comes back as DER.
pub(crate) fn document(
    saved: &[u8],
    limit: SizeLimit,
    what: &'static str,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    if is_binary(saved) && saved.starts_with(&[0x30]) {
        limit.check(saved.len() as u64)?;
        return ber::to_der(saved);
    }
    match &documents(saved, limit) {
        Ok(found) if found.len() > 1 => Err(Error::SeveralBlocks),
        Ok(found) if found.first().is_some_and(|bytes| bytes.starts_with(&[0x30])) => {
            ber::to_der(&found[0])
        }
        Ok(_) | Err(Error::NotHexOrBase64) => Err(Error::Expected(what)),
        Err(error) => Err(error.clone()),
    }
}
