//! The key derivation of RFC 7292, appendix B, with its MAC and its legacy ciphers.

use crate::asn1::{INTEGER, Node, OCTETS};
use crate::cipher::{self, Decrypt, decrypt_cbc};
use crate::keyfile::password::Password;
use crate::keyfile::pbes2;
use crate::{Error, oid};
use alloc::{format, vec::Vec};
use cbc::cipher::{BlockModeDecrypt, InnerIvInit, block_padding::Pkcs7};
use des::{TdesEde2, TdesEde3};
use hmac::digest::{Digest, block_api::BlockSizeUser};
use hmac::{KeyInit, Mac, SimpleHmac};
use jadeseal::sm3::Sm3;
use rc2::Rc2;
use sha1::Sha1;
use sha2::{Sha224, Sha256, Sha384, Sha512};
use zeroize::Zeroizing;

type Secret = Zeroizing<Vec<u8>>;

/// UTF-16 with a final zero. Bytes that are not UTF-8 are widened, as OpenSSL does.
pub(super) fn widen(password: &[u8]) -> Secret {
    let mut wide = Zeroizing::new(Vec::with_capacity(2 * password.len() + 2));
    match str::from_utf8(password) {
        Ok(text) => wide.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
        Err(_) => wide.extend(password.iter().flat_map(|&byte| [0, byte])),
    }
    wide.extend([0, 0]);
    wide
}

/// What `attempt` first makes of the password, at this cost each time. Writers disagree on whether
/// an empty password has its final zero, so both are tried.
pub(super) fn with_password<T>(
    password: &Password<'_>,
    (hashes, bytes): (u64, usize),
    attempt: impl Fn(&[u8]) -> Result<Option<T>, Error>,
) -> Result<T, Error> {
    let secret = password.spend(hashes, bytes)?;
    let mut found = attempt(&widen(secret))?;
    if found.is_none() && secret.is_empty() {
        found = attempt(password.spend(hashes, bytes)?)?;
    }
    found.ok_or_else(|| password.refused())
}

pub(super) struct Derivation<'a> {
    pub(super) wide_password: &'a [u8],
    pub(super) salt: &'a [u8],
    pub(super) iterations: u32,
}

impl Derivation<'_> {
    /// `purpose` is 1 for a key, 2 for an IV and 3 for a MAC key.
    fn derive<D: Digest + BlockSizeUser>(&self, purpose: u8, length: usize) -> Secret {
        let block = D::block_size();
        let mut input = Zeroizing::new(Vec::with_capacity(
            self.salt.len() + self.wide_password.len() + 2 * block,
        ));
        for part in [self.salt, self.wide_password] {
            input.extend(part.iter().cycle().take(part.len().next_multiple_of(block)));
        }
        let mut output = Zeroizing::new(Vec::with_capacity(length + 64));
        while output.len() < length {
            let first = D::new_with_prefix(&[purpose; 128][..block]).chain_update(&input[..]);
            let mut hash = first.finalize();
            for _ in 1..self.iterations {
                hash = D::digest(&hash);
            }
            output.extend_from_slice(&hash);
            for number in input.chunks_mut(block) {
                let mut carry = 1;
                for (index, byte) in number.iter_mut().enumerate().rev() {
                    carry += u16::from(*byte) + u16::from(hash[index % hash.len()]);
                    *byte = carry as u8;
                    carry >>= 8;
                }
            }
            zeroize::Zeroize::zeroize(&mut hash[..]);
        }
        output.truncate(length);
        output
    }

    fn hmac<D: Digest + BlockSizeUser>(&self, data: &[u8]) -> Vec<u8> {
        let key = self.derive::<D>(3, <D as Digest>::output_size());
        let mac = SimpleHmac::<D>::new_from_slice(&key).expect("HMAC takes a key of any length");
        mac.chain_update(data).finalize().into_bytes().to_vec()
    }

    pub(super) fn mac(&self, hash: &str, data: &[u8]) -> Result<Vec<u8>, Error> {
        Ok(match hash {
            oid::SHA1 => self.hmac::<Sha1>(data),
            oid::SHA224 => self.hmac::<Sha224>(data),
            oid::SHA256 => self.hmac::<Sha256>(data),
            oid::SHA384 => self.hmac::<Sha384>(data),
            oid::SHA512 => self.hmac::<Sha512>(data),
            oid::SM3 | oid::HMAC_SM3 => self.hmac::<Sm3>(data),
            _ => return Err(Error::Unsupported(format!("the PKCS#12 MAC {hash}"))),
        })
    }
}

fn decrypt_rc2(key: &[u8], iv: &[u8], data: &mut [u8]) -> Option<usize> {
    let cipher = Rc2::new_with_eff_key_len(key, 8 * key.len());
    let mode = cbc::Decryptor::inner_iv_slice_init(cipher, iv).ok()?;
    Some(mode.decrypt_padded::<Pkcs7>(data).ok()?.len())
}

/// Decrypts by PBES2, or by one of the schemes of PKCS#12.
pub(super) fn decrypt(
    scheme: Node<'_>,
    data: &[u8],
    password: &Password<'_>,
) -> Result<Secret, Error> {
    const MALFORMED: Error = Error::Malformed("encrypted key");
    let (dotted, parameters) = scheme.algorithm().ok_or(MALFORMED)?;
    let (key_length, decrypt): (usize, Decrypt) = match dotted.as_str() {
        oid::PKCS12_THREE_KEY_DES => (24, decrypt_cbc::<TdesEde3>),
        oid::PKCS12_TWO_KEY_DES => (16, decrypt_cbc::<TdesEde2>),
        oid::PKCS12_RC2_128 => (16, decrypt_rc2),
        oid::PKCS12_RC2_40 => (5, decrypt_rc2),
        _ => return pbes2::decrypt(scheme, data, password),
    };
    let mut fields = parameters.ok_or(MALFORMED)?.fields();
    let salt = fields.take(OCTETS).ok_or(MALFORMED)?.value;
    let iterations = pbes2::read_iterations(fields.last(INTEGER).ok_or(MALFORMED)?.value)?;
    let hashes = (key_length.div_ceil(20) as u64 + 1) * u64::from(iterations);
    with_password(password, (hashes, salt.len() + data.len()), |wide_password| {
        let derivation = Derivation { wide_password, salt, iterations };
        let iv = derivation.derive::<Sha1>(2, 8);
        let key = derivation.derive::<Sha1>(1, key_length);
        cipher::on_copy(data, |data| decrypt(&key, &iv, data))
    })
}
