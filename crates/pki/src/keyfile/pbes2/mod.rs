//! Password-encrypted PKCS#8: PBES2 with PBKDF2 (RFC 8018). The `pkcs5` crate has no SM3 or SM4.

#[cfg(feature = "getrandom")]
pub(crate) mod write;

use super::algorithm::describe;
use super::password::Password;
use crate::Error;
use crate::limits::PBKDF2_ITERATIONS;
use aes::{Aes128, Aes192, Aes256};
use alloc::{vec, vec::Vec};
use cbc::cipher::{BlockCipherDecrypt, BlockModeDecrypt, KeyInit, KeyIvInit, block_padding::Pkcs7};
use der::asn1::{ObjectIdentifier as Oid, OctetStringRef, UintRef};
use der::{Decode, Sequence};
use jadeseal::{sm3::Sm3, sm4::Sm4};
use pbkdf2::pbkdf2_hmac;
use sha1::Sha1;
use sha2::{Sha224, Sha256, Sha384, Sha512};
use spki::AlgorithmIdentifierRef;
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("encrypted key");
const PBES2: Oid = Oid::new_unwrap("1.2.840.113549.1.5.13");
const PBKDF2: Oid = Oid::new_unwrap("1.2.840.113549.1.5.12");

/// A pseudorandom function, and PBKDF2 over it: password, salt, iterations, output.
struct Prf(Oid, fn(&[u8], &[u8], u32, &mut [u8]));

const HMAC_SHA1: Prf = Prf(Oid::new_unwrap("1.2.840.113549.2.7"), pbkdf2_hmac::<Sha1>);
const HMAC_SHA256: Prf = Prf(Oid::new_unwrap("1.2.840.113549.2.9"), pbkdf2_hmac::<Sha256>);
const HMAC_SM3: Prf = Prf(Oid::new_unwrap("1.2.156.10197.1.401.2"), pbkdf2_hmac::<Sm3>);
const PRFS: [Prf; 7] = [
    HMAC_SHA1,
    Prf(Oid::new_unwrap("1.2.840.113549.2.8"), pbkdf2_hmac::<Sha224>),
    HMAC_SHA256,
    Prf(Oid::new_unwrap("1.2.840.113549.2.10"), pbkdf2_hmac::<Sha384>),
    Prf(Oid::new_unwrap("1.2.840.113549.2.11"), pbkdf2_hmac::<Sha512>),
    HMAC_SM3,
    // A second OID for HMAC-SM3, which later versions of OpenSSL write.
    Prf(Oid::new_unwrap("1.2.156.10197.1.401.3.1"), pbkdf2_hmac::<Sm3>),
];

/// Key, IV and ciphertext to plaintext, or `None` for bad lengths or padding.
type Decrypt = fn(&[u8], &[u8], &[u8]) -> Option<Zeroizing<Vec<u8>>>;

pub(crate) struct Cbc {
    pub(crate) oid: Oid,
    pub(crate) key_length: usize,
    pub(crate) decrypt: Decrypt,
}

impl Cbc {
    pub(super) const fn new<C>(oid: &str) -> Self
    where
        C: BlockCipherDecrypt + KeyInit,
    {
        Self {
            oid: Oid::new_unwrap(oid),
            key_length: size_of::<cbc::cipher::Key<C>>(),
            decrypt: |key, iv, encrypted| {
                let mode = cbc::Decryptor::<C>::new_from_slices(key, iv).ok()?;
                let mut plain = Zeroizing::new(encrypted.to_vec());
                let length = mode.decrypt_padded::<Pkcs7>(&mut plain).ok()?.len();
                plain.truncate(length);
                Some(plain)
            },
        }
    }
}

pub(crate) const SM4_CBC: Cbc = Cbc::new::<Sm4>("1.2.156.10197.1.104.2");
const AES256_CBC: Cbc = Cbc::new::<Aes256>("2.16.840.1.101.3.4.1.42");
pub(crate) const CIPHERS: [Cbc; 4] = [
    SM4_CBC,
    Cbc::new::<Aes128>("2.16.840.1.101.3.4.1.2"),
    Cbc::new::<Aes192>("2.16.840.1.101.3.4.1.22"),
    AES256_CBC,
];

#[derive(Sequence)]
struct Pbes2Parameters<'a> {
    kdf: AlgorithmIdentifierRef<'a>,
    cipher: AlgorithmIdentifierRef<'a>,
}

#[derive(Sequence)]
struct Pbkdf2Parameters<'a> {
    salt: &'a OctetStringRef,
    iterations: UintRef<'a>,
    key_length: Option<u32>,
    prf: Option<AlgorithmIdentifierRef<'a>>,
}

fn unsupported(oid: Oid) -> Error {
    Error::UnsupportedEncryption(describe(oid))
}

fn parameters<'a, T>(algorithm: AlgorithmIdentifierRef<'a>, expected: Oid) -> Result<T, Error>
where
    T: der::Choice<'a> + der::DecodeValue<'a>,
{
    if algorithm.oid != expected {
        return Err(unsupported(algorithm.oid));
    }
    algorithm.parameters.ok_or(MALFORMED)?.decode_as().map_err(|_| MALFORMED)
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
    scheme: &[u8],
    data: &[u8],
    password: &Password<'_>,
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let scheme = AlgorithmIdentifierRef::from_der(scheme).map_err(|_| MALFORMED)?;
    let scheme: Pbes2Parameters<'_> = parameters(scheme, PBES2)?;
    let kdf: Pbkdf2Parameters<'_> = parameters(scheme.kdf, PBKDF2)?;
    let iterations = read_iterations(kdf.iterations.as_bytes())?;
    let prf = kdf.prf.map_or(HMAC_SHA1.0, |prf| prf.oid);
    let Prf(_, derive) =
        PRFS.iter().find(|known| known.0 == prf).ok_or_else(|| unsupported(prf))?;
    let cipher = CIPHERS.iter().find(|known| known.oid == scheme.cipher.oid);
    let cipher = cipher.ok_or_else(|| unsupported(scheme.cipher.oid))?;
    let iv = parameters::<&OctetStringRef>(scheme.cipher, cipher.oid)?.as_bytes();
    let other_length = kdf.key_length.is_some_and(|length| length as usize != cipher.key_length);
    if iv.len() != 16 || data.is_empty() || !data.len().is_multiple_of(16) || other_length {
        return Err(MALFORMED);
    }

    // An HMAC is two hashes, and those of SHA-1 and SHA-224 are too short for some keys.
    let (salt, hashes) = (kdf.salt.as_bytes(), 2 * u64::from(iterations));
    let blocks = if PRFS[..2].iter().any(|short| short.0 == prf) { 2 } else { 1 };
    let secret = password.spend(blocks * hashes, salt.len() + data.len())?;
    let mut key = Zeroizing::new(vec![0; cipher.key_length]);
    derive(secret, salt, iterations, &mut key);
    (cipher.decrypt)(&key, iv, data).ok_or_else(|| password.refused())
}
