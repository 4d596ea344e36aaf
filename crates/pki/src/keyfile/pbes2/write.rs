//! Encrypting a private key.

use super::{
    AES256_CBC, HMAC_SHA256, HMAC_SM3, PBES2, PBKDF2, Pbes2Parameters, Pbkdf2Parameters, Prf,
    SM4_CBC, check_iterations,
};
use crate::{AnyPrivateKey, Error, asn1, pem, tlv};
use aes::Aes256;
use alloc::{string::String, vec, vec::Vec};
use cbc::cipher::{BlockCipherEncrypt, BlockModeEncrypt, KeyInit, KeyIvInit, block_padding::Pkcs7};
use der::AnyRef;
use der::asn1::{ObjectIdentifier as Oid, UintRef};
use jadeseal::sm4::Sm4;
use spki::{AlgorithmIdentifier, AlgorithmIdentifierRef};
use zeroize::Zeroizing;

type Encrypt = fn(&[u8], &[u8], &[u8]) -> Vec<u8>;

pub(crate) fn encrypt_cbc<C: BlockCipherEncrypt + KeyInit>(
    key: &[u8],
    iv: &[u8],
    plain: &[u8],
) -> Vec<u8> {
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

    fn encrypt(self, plain: &[u8], salt: &[u8; 16], iv: &[u8; 16]) -> Result<Vec<u8>, Error> {
        if self.password.is_empty() {
            return Err(Error::EmptyPassword);
        }
        let (Prf(prf, derive), cipher, encrypt): (_, _, Encrypt) = match self.cipher {
            KeyCipher::Aes => (HMAC_SHA256, AES256_CBC, encrypt_cbc::<Aes256>),
            KeyCipher::Sm4 => (HMAC_SM3, SM4_CBC, encrypt_cbc::<Sm4>),
        };
        let mut key = Zeroizing::new(vec![0; cipher.key_length]);
        derive(self.password, salt, check_iterations(self.iterations)?, &mut key);
        let data = encrypt(&key, iv, plain);

        let iterations = self.iterations.to_be_bytes();
        let kdf = asn1::encode(&Pbkdf2Parameters {
            salt: asn1::octets(salt),
            iterations: UintRef::new(&iterations).expect("four bytes fit an INTEGER"),
            key_length: None,
            prf: Some(AlgorithmIdentifier { oid: prf, parameters: Some(AnyRef::NULL) }),
        });
        let scheme = asn1::encode(&Pbes2Parameters {
            kdf: identifier(PBKDF2, &kdf),
            cipher: identifier(cipher.oid, &asn1::encode(&asn1::octets(iv))),
        });
        let scheme = identifier(PBES2, &scheme);
        Ok(tlv::sequence(&[&asn1::encode(&scheme), &tlv::octets(&data)]))
    }
}

fn identifier(oid: Oid, encoded_parameters: &[u8]) -> AlgorithmIdentifierRef<'_> {
    let parameters = encoded_parameters.try_into().expect("the parameters were just encoded");
    AlgorithmIdentifier { oid, parameters: Some(parameters) }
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
        protection.encrypt(&self.to_der(), &random()?, &random()?)
    }

    /// [`Self::to_encrypted_der`] in an `ENCRYPTED PRIVATE KEY` block.
    pub fn to_encrypted_pem(&self, protection: Protection<'_>) -> Result<String, Error> {
        Ok(pem::encode("ENCRYPTED PRIVATE KEY", &self.to_encrypted_der(protection)?))
    }
}
