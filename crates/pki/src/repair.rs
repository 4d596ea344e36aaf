//! Reading signatures and ciphertexts that their writers got wrong, to write them correctly.
//!
//! One value has many malformed encodings, so nothing here is used in verification.

use crate::asn1::ber;
use crate::asn1::{self, Fields, INTEGER, Node, OCTETS, SEQUENCE};
use crate::limits::SizeLimit;
use crate::text::{self, Spelled};
use crate::{Error, saved};
use alloc::vec::Vec;
use jadeseal::Signature;
use jadeseal::sm2::{Ciphertext, Layout};

/// A public number at its full width, whatever zeros it gained or lost.
pub(crate) fn widened(number: &[u8]) -> Option<[u8; 32]> {
    let (number, mut wide) = (asn1::magnitude(number), [0; 32]);
    wide[32_usize.checked_sub(number.len())?..].copy_from_slice(number);
    Some(wide)
}

/// Takes two INTEGERs as unsigned, whatever their sign bytes.
fn take_pair(fields: &mut Fields<'_>) -> Option<[u8; 64]> {
    let pair = [widened(fields.take(INTEGER)?.value)?, widened(fields.take(INTEGER)?.value)?];
    pair.as_flattened().try_into().ok()
}

pub(crate) fn loose_der_signature(mut bytes: &[u8]) -> Option<Signature> {
    let der = ber::first_to_der(&mut bytes).ok()?;
    let mut fields = Node::whole(&der, SEQUENCE)?.fields();
    let pair = take_pair(&mut fields)?;
    fields.end().and(Some(Signature::from_bytes(&pair)))
}

/// Every way that hex digits could be two numbers with dropped zeros or sign bytes, or padded to
/// 64 bytes each as in a token's structures.
pub(crate) fn pairs(digits: &[u8]) -> Vec<[u8; 64]> {
    let number = |digits: &[u8]| {
        let fits = (56..=66).contains(&digits.len()) || digits.len() == 128;
        let even = fits.then(|| [&b"0"[..digits.len() % 2], digits].concat())?;
        widened(&text::bytes_of_digits(&even).ok()?)
    };
    let split = |at| {
        let (first, second) = digits.split_at_checked(at)?;
        [number(first)?, number(second)?].as_flattened().try_into().ok()
    };
    let mut found: Vec<_> = (56..=66).chain([128]).filter_map(split).collect();
    found.dedup();
    found
}

/// The hex digits of something saved in binary, hex or base64. Their count may be odd.
pub(crate) fn digits(saved: &[u8]) -> Result<Vec<u8>, Error> {
    match saved::to_binary(saved) {
        Err(Error::OddHex) => match Spelled::parse(&text::to_string(saved)?)? {
            Spelled::HexDigits(digits) => Ok(digits.to_vec()),
            Spelled::Base64(_) => Err(Error::OddHex),
        },
        bytes => Ok(text::hex(&bytes?).into_bytes()),
    }
}

/// Reads DER with wrong sign bytes, long lengths or bytes after it; or raw r and s of the wrong
/// width, if there is only one way to split them.
pub fn signature(saved: &[u8]) -> Result<Signature, Error> {
    SizeLimit::File.check(saved.len() as u64)?;
    let loose = || saved::to_binary(saved).ok().and_then(|bytes| loose_der_signature(&bytes));
    if let Some(signature) = saved::read_signature(saved, None).ok().or_else(loose) {
        return Ok(signature);
    }
    match pairs(&digits(saved)?)[..] {
        [] => Err(Error::Expected("a signature, even a malformed one")),
        [only] => Ok(Signature::from_bytes(&only)),
        _ => Err(Error::Invalid(
            "r and s can be split in several ways; only verifying can tell which",
        )),
    }
}

/// The form of a well-made ciphertext, as far as that shows without a key: DER, or else the
/// C1C3C2 layout that has the same C1. The order of C2 and C3 does not show.
pub fn ciphertext_form(bytes: &[u8]) -> Option<Layout> {
    // Half of all numbers pass for a compressed point, so that comes last.
    [Layout::Der, Layout::C1C3C2, Layout::BareC1C3C2, Layout::CompressedC1C3C2]
        .into_iter()
        .find(|&layout| Ciphertext::parse(bytes, layout).is_ok())
}

/// C1 with its 04 and then the two strings in the order found, and whether the DER was strict.
pub(crate) fn loose_der_ciphertext(bytes: &[u8]) -> Option<(Vec<u8>, bool)> {
    let (c1, first, second) = loose_der_parts(bytes)?;
    let joined = [&[4], &c1[..], &first, &second].concat();
    Ciphertext::parse(&joined, Layout::C1C3C2).ok()?;
    Some((joined, Ciphertext::parse(bytes, Layout::Der).is_ok()))
}

fn loose_der_parts(mut bytes: &[u8]) -> Option<([u8; 64], Vec<u8>, Vec<u8>)> {
    let der = ber::first_to_der(&mut bytes).ok()?;
    let mut fields = Node::whole(&der, SEQUENCE)?.fields();
    let (c1, first) = (take_pair(&mut fields)?, fields.take(OCTETS)?.value);
    Some((c1, first.to_vec(), fields.last(OCTETS)?.value.to_vec()))
}

/// Makes strict DER of a ciphertext in DER with wrong sign bytes, long lengths, bytes after it, or
/// C2 before C3. A C2 of 32 bytes is taken to be in its place.
pub fn ciphertext(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let (c1, first, second) =
        loose_der_parts(bytes).ok_or(Error::Expected("an SM2 ciphertext in DER"))?;
    let layout = match (first.len(), second.len()) {
        (32, _) => Layout::BareC1C3C2,
        (_, 32) => Layout::BareC1C2C3,
        _ => return Err(jadeseal::Error::CiphertextEncoding.into()),
    };
    Ok(Ciphertext::parse(&[&c1[..], &first, &second].concat(), layout)?.to_bytes(Layout::Der)?)
}

/// The coordinates in a DER ciphertext, whatever curve they lie on.
pub(crate) fn der_point(bytes: &[u8]) -> Option<[u8; 64]> {
    loose_der_parts(bytes).map(|(c1, ..)| c1)
}
