//! CFCA's `.sm2` file: a certificate, and its private number under a password.

use super::{bare, certificate};
use crate::asn1::{Fields, INTEGER, OCTETS, OID, SEQUENCE};
use crate::cipher::Cipher;
use crate::{AnyPrivateKey, Error, oid};
use jadeseal::{curve::CurveId, sm3::Sm3};
use sha2::Digest;
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("CFCA container");

/// The encrypted number and the certificate.
pub(crate) fn parts(der: &[u8]) -> Result<(&[u8], &[u8]), Error> {
    let read = || {
        let mut fields = Fields(der).take(SEQUENCE)?.fields();
        fields.take(INTEGER)?;
        let (mut key, mut certificate) =
            (fields.take(SEQUENCE)?.fields(), fields.last(SEQUENCE)?.fields());
        key.take(OID).and(certificate.take(OID))?;
        Some((key.oid()?, key.last(OCTETS)?.value, certificate.last(OCTETS)?.value))
    };
    let (cipher, number, certificate) = read().ok_or(MALFORMED)?;
    match cipher.as_str() {
        oid::SM4 | oid::SM4_CBC => Ok((number, certificate)),
        _ => Err(Error::UnsupportedEncryption(cipher)),
    }
}

pub(super) fn read_key(der: &[u8], password: Option<&[u8]>) -> Result<AnyPrivateKey, Error> {
    let (number, certificate) = parts(der)?;
    let public = certificate::leaf_key(&[certificate], None);
    let public =
        public.map_err(|error| if error == Error::SeveralKeys { MALFORMED } else { error })?;
    // One block of SM2's KDF, with no salt: the IV and then the key.
    let seeded = Sm3::new_with_prefix(password.ok_or(Error::PasswordNeeded)?);
    let secret = Zeroizing::new(seeded.chain_update(1_u32.to_be_bytes()).finalize().0);
    let number = Cipher::new(oid::SM4_CBC, &secret[..16]).decrypt(&secret[16..], number)?;
    let key = number.and_then(|number| bare::number_from_bytes(&number, CurveId::Sm2).ok());
    let key = key.ok_or(Error::WrongPassword)?;
    if key.public_key() == public { Ok(key) } else { Err(Error::KeyMismatch) }
}
