//! Encrypting a private key.

use super::{check_iterations, derivation};
use crate::asn1::{self, NULL, octets, sequence, unsigned};
use crate::{AnyPrivateKey, Error, oid, pem};
use aes::Aes256;
use alloc::{string::String, vec, vec::Vec};
use cbc::cipher::{BlockCipherEncrypt, BlockModeEncrypt, KeyInit, KeyIvInit, block_padding::Pkcs7};
use jadeseal::sm4::Sm4;
use zeroize::Zeroizing;

type Encrypt = fn(&[u8], &[u8], &[u8]) -> Vec<u8>;

fn encrypt_cbc<C: BlockCipherEncrypt + KeyInit>(key: &[u8], iv: &[u8], plain: &[u8]) -> Vec<u8> {
    let mode = cbc::Encryptor::<C>::new_from_slices(key, iv);
    mode.expect("the key and IV are sized for the cipher").encrypt_padded_vec::<Pkcs7>(plain)
}

/// The algorithms that encrypt a key file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyCipher {
    /// HMAC-SHA-256 and AES-256-CBC, which OpenSSL reads.
    #[default]
    Aes,
    /// HMAC-SM3 and SM4-CBC, as GmSSL writes. OpenSSL 3.0 cannot read it.
    Sm4,
}

/// How a private key is encrypted when written.
#[derive(Clone, Copy)]
pub struct Protection<'a> {
    pub(crate) password: &'a [u8],
    pub(crate) cipher: KeyCipher,
    pub(crate) iterations: u32,
}

impl<'a> Protection<'a> {
    /// The PBKDF2 iteration count unless another is chosen.
    pub const DEFAULT_ITERATIONS: u32 = 600_000;

    /// The default cipher and iteration count.
    pub fn new(password: &'a [u8]) -> Self {
        Self { password, cipher: KeyCipher::default(), iterations: Self::DEFAULT_ITERATIONS }
    }

    /// Chooses the algorithms.
    pub fn cipher(self, cipher: KeyCipher) -> Self {
        Self { cipher, ..self }
    }

    /// Chooses the PBKDF2 iteration count, from 1 to [`crate::limits::PBKDF2_ITERATIONS`].
    pub fn iterations(self, iterations: u32) -> Self {
        Self { iterations, ..self }
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        if self.password.is_empty() {
            return Err(Error::EmptyPassword);
        }
        check_iterations(self.iterations).map(drop)
    }

    /// An EncryptedPrivateKeyInfo, with a salt and IV from the system's random source.
    pub(crate) fn encrypt(self, plain: &[u8]) -> Result<Vec<u8>, Error> {
        self.encrypt_with(plain, NULL)
    }

    /// The same with these parameters for the HMAC: NULL, or none.
    pub(crate) fn encrypt_with(self, plain: &[u8], for_prf: &[u8]) -> Result<Vec<u8>, Error> {
        let (salt, iv) = (&random()?, &random()?);
        self.check()?;
        let (prf, cipher, length, encrypt): (_, _, _, Encrypt) = match self.cipher {
            KeyCipher::Aes => (oid::HMAC_SHA256, oid::AES256_CBC, 32, encrypt_cbc::<Aes256>),
            KeyCipher::Sm4 => (oid::HMAC_SM3, oid::SM4_CBC, 16, encrypt_cbc::<Sm4>),
        };
        let mut key = Zeroizing::new(vec![0; length]);
        derivation(prf)?.0(self.password, salt, self.iterations, &mut key);
        let algorithm = |dotted, parameters: &[u8]| sequence(&[&asn1::oid(dotted), parameters]);
        let count = unsigned(&self.iterations.to_be_bytes());
        let kdf =
            algorithm(oid::PBKDF2, &sequence(&[&octets(salt), &count, &algorithm(prf, for_prf)]));
        let scheme = algorithm(oid::PBES2, &sequence(&[&kdf, &algorithm(cipher, &octets(iv))]));
        Ok(sequence(&[&scheme, &octets(&encrypt(&key, iv, plain))]))
    }
}

/// A salt, IV, serial number or SM4 key from the system's random source.
pub(crate) fn random() -> Result<[u8; 16], Error> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|_| jadeseal::Error::Entropy)?;
    Ok(bytes)
}

impl AnyPrivateKey {
    /// Encrypted PKCS#8, with a salt and IV from the system's random source.
    pub fn to_encrypted_der(&self, protection: Protection<'_>) -> Result<Vec<u8>, Error> {
        protection.encrypt(&self.to_der())
    }

    /// [`Self::to_encrypted_der`] in an `ENCRYPTED PRIVATE KEY` block.
    pub fn to_encrypted_pem(&self, protection: Protection<'_>) -> Result<String, Error> {
        Ok(pem::encode("ENCRYPTED PRIVATE KEY", &self.to_encrypted_der(protection)?))
    }
}
