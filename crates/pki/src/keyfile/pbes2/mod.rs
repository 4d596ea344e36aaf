//! Password-encrypted PKCS#8: PBES2 with PBKDF2 (RFC 8018), and its twin in GM/T 0091. The `pkcs5`
//! crate has no SM3 or SM4.

#[cfg(feature = "getrandom")]
pub(crate) mod write;

use super::password::Password;
use crate::asn1::{Fields, INTEGER, Node, OCTETS, SEQUENCE};
use crate::cipher::Cipher;
use crate::limits::PBKDF2_ITERATIONS;
use crate::{Error, oid};
use alloc::{string::String, vec, vec::Vec};
use jadeseal::sm3::Sm3;
use pbkdf2::pbkdf2_hmac;
use sha1::Sha1;
use sha2::{Sha224, Sha256, Sha384, Sha512};
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("encrypted key");

/// PBKDF2 over one function: password, salt, iterations, output.
type Derive = fn(&[u8], &[u8], u32, &mut [u8]);

/// The derivation, and the bytes that one round of it gives.
fn derivation(prf: &str) -> Result<(Derive, usize), Error> {
    Ok(match prf {
        oid::HMAC_SHA1 => (pbkdf2_hmac::<Sha1>, 20),
        oid::HMAC_SHA224 => (pbkdf2_hmac::<Sha224>, 28),
        oid::HMAC_SHA256 => (pbkdf2_hmac::<Sha256>, 32),
        oid::HMAC_SHA384 => (pbkdf2_hmac::<Sha384>, 48),
        oid::HMAC_SHA512 => (pbkdf2_hmac::<Sha512>, 64),
        oid::HMAC_SM3 | oid::HMAC_SM3_OPENSSL => (pbkdf2_hmac::<Sm3>, 32),
        _ => return Err(unsupported(prf)),
    })
}

fn unsupported(dotted: &str) -> Error {
    Error::UnsupportedEncryption(oid::describe(dotted).into())
}

/// The OID of an algorithm that must be one of `expected`, and the fields of its parameters.
fn parameters<'a>(algorithm: Node<'a>, expected: [&str; 2]) -> Result<(String, Fields<'a>), Error> {
    let (dotted, parameters) = algorithm.algorithm().ok_or(MALFORMED)?;
    if !expected.contains(&dotted.as_str()) {
        return Err(unsupported(&dotted));
    }
    Ok((dotted, parameters.filter(|list| list.tag == SEQUENCE).ok_or(MALFORMED)?.fields()))
}

fn check_iterations(count: u32) -> Result<u32, Error> {
    if (1..=PBKDF2_ITERATIONS).contains(&count) { Ok(count) } else { Err(Error::Iterations) }
}

/// Takes a count of any width, so that a huge one is refused as such.
pub(super) fn read_iterations(big_endian: &[u8]) -> Result<u32, Error> {
    let push = |count: u32, &byte: &u8| count.saturating_mul(256).saturating_add(byte.into());
    check_iterations(big_endian.iter().fold(0, push))
}

/// Checks everything else first, so that nobody is asked for a password in vain.
pub(super) fn decrypt(
    scheme: Node<'_>,
    data: &[u8],
    password: &Password<'_>,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let (_, mut scheme) = parameters(scheme, [oid::PBES2, oid::GM_PBES])?;
    let (kdf, cipher) = scheme.take(SEQUENCE).zip(scheme.last(SEQUENCE)).ok_or(MALFORMED)?;
    let (kdf, mut fields) = parameters(kdf, [oid::PBKDF2, oid::GM_PBKDF])?;
    let salt = fields.take(OCTETS).ok_or(MALFORMED)?.value;
    let iterations = read_iterations(fields.take(INTEGER).ok_or(MALFORMED)?.value)?;
    let stated_length = fields.take(INTEGER).map(Node::count);
    let (derive, round) = match fields.take(SEQUENCE) {
        Some(prf) => derivation(&prf.algorithm().ok_or(MALFORMED)?.0),
        None => derivation(if kdf == oid::GM_PBKDF { oid::HMAC_SM3 } else { oid::HMAC_SHA1 }),
    }?;
    let cipher = fields.end().and(Cipher::parse(cipher)).ok_or(MALFORMED)?;
    let length = cipher.key_length().ok_or_else(|| unsupported(&cipher.oid))?;
    if !cipher.fits(data.len()) || stated_length.is_some_and(|it| it != Some(length as u32)) {
        return Err(MALFORMED);
    }

    // An HMAC is two hashes.
    let hashes = 2 * u64::from(iterations) * length.div_ceil(round) as u64;
    let secret = password.spend(hashes, salt.len() + data.len())?;
    let mut key = Zeroizing::new(vec![0; length]);
    derive(secret, salt, iterations, &mut key);
    cipher.decrypt(&key, data)?.ok_or_else(|| password.refused())
}
