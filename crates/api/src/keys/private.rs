//! Private keys.

use std::fmt;

use jadeseal::curve::{CurveId, Sm2};
use jadeseal::{Signature, sm2};
use jadeseal_pki::{
    AnyPrivateKey, AnyPublicKey, Decrypter, DigestSigner, KeyOptions, Protection, Warning,
};
use once_cell::race::OnceBox;
use pkcs8::PrivateKeyInfoRef;
use pkcs8::der::Decode;
use zeroize::Zeroizing;

use super::curves::{Variant, by_curve};
use super::{KeyFormat, PublicKey};
use crate::{Error, Kind, Result};

/// A private key on any curve. It is wiped when dropped, and threads may share it.
#[derive(Clone)]
pub struct PrivateKey {
    // Boxed, so that moving a key leaves no copy of it behind.
    any: Box<AnyPrivateKey>,
    // Made at first use, and without a lock that a fork could copy while it is held.
    signer: OnceBox<sm2::SigningKey>,
}

impl From<AnyPrivateKey> for PrivateKey {
    fn from(any: AnyPrivateKey) -> Self {
        Self { any: Box::new(any), signer: OnceBox::new() }
    }
}

impl PrivateKey {
    /// A new key from the system's random source.
    pub fn generate(curve: CurveId) -> Result<Self> {
        Ok(AnyPrivateKey::generate(curve)?.into())
    }

    /// The key with this big-endian number of 32 bytes.
    pub fn from_bytes(curve: CurveId, number: &[u8]) -> Result<Self> {
        let number = number.try_into().map_err(|_| {
            Error::new(Kind::Key, format!("a private number has 32 bytes, not {}", number.len()))
        })?;
        Ok(AnyPrivateKey::from_bytes(curve, number)?.into())
    }

    /// Reads PKCS#8, SEC1, PKCS#12, a CFCA file or a bare number, in any form that people save. Pass
    /// the warnings on to the user.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<(Self, Vec<Warning>)> {
        let (key, warnings) =
            AnyPrivateKey::read_with_warnings(saved, options).map_err(Error::about_key)?;
        Ok((key.into(), warnings))
    }

    /// Reads unencrypted PKCS#8 in DER, and nothing else.
    pub fn from_der(der: &[u8]) -> Result<Self> {
        PrivateKeyInfoRef::from_der(der)
            .map_err(|_| Error::new(Kind::Key, "the bytes are not unencrypted PKCS#8 in DER"))?;
        Ok(Self::read(der, KeyOptions::new())?.0)
    }

    /// The key's curve.
    pub fn curve(&self) -> CurveId {
        self.any.curve()
    }

    /// The matching public key.
    pub fn public_key(&self) -> PublicKey {
        self.any.public_key().into()
    }

    /// The key as the crates underneath take it.
    pub fn any(&self) -> &AnyPrivateKey {
        &self.any
    }

    /// The key in this format. Only PEM and DER can have a password.
    pub fn export(
        &self,
        format: KeyFormat,
        protection: Option<Protection<'_>>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        let text = |mut text: Zeroizing<String>| std::mem::take(&mut *text).into_bytes();
        Ok(Zeroizing::new(match (format, protection) {
            (KeyFormat::Pem, None) => text(self.any.to_pem()),
            (KeyFormat::Der, None) => return Ok(self.any.to_der()),
            (KeyFormat::Raw, None) => self.any.to_bytes().to_vec(),
            (KeyFormat::Sec1, None) => text(self.any.to_sec1_pem()),
            (KeyFormat::Pem, Some(protection)) => self.any.to_encrypted_pem(protection)?.into(),
            (KeyFormat::Der, Some(protection)) => self.any.to_encrypted_der(protection)?,
            (KeyFormat::Compressed, _) => {
                return Err(Error::argument("only a public key can be compressed"));
            }
            (_, Some(_)) => return Err(Error::argument("this format cannot have a password")),
        }))
    }

    /// Plain ECDH: the x of the shared point. Pass it through a KDF before using it as a key.
    pub fn ecdh(&self, peer: &PublicKey) -> Result<Zeroizing<[u8; 32]>> {
        by_curve!(self.curve(), C => Ok(C::private(&self.any)?.diffie_hellman(&peer.on::<C>()?)))
    }

    pub(crate) fn sm2(&self) -> Result<&jadeseal::PrivateKey<Sm2>> {
        Sm2::private(&self.any)
    }

    pub(crate) fn sm2_signer(&self) -> Result<&sm2::SigningKey> {
        self.signer.get_or_try_init(|| Ok(Box::new(sm2::SigningKey::new(self.sm2()?))))
    }
}

type Signed = std::result::Result<Signature, jadeseal_pki::Error>;

impl DigestSigner for PrivateKey {
    fn public_key(&self) -> AnyPublicKey {
        self.any.public_key()
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Signed {
        match self.curve() {
            CurveId::Sm2 => {
                Ok(self.sm2_signer().expect("the key is on SM2").sign_digest(digest)?)
            }
            _ => Ok(self.any.sign_digest(digest)?),
        }
    }

    /// Its public key is derived from it, so there is nothing to check.
    fn sign_checked(&self, digest: &[u8; 32]) -> Signed {
        self.sign_digest(digest)
    }
}

type Decrypted<T> = std::result::Result<T, jadeseal_pki::Error>;

impl Decrypter for PrivateKey {
    fn decrypt_parts(&self, parts: &sm2::Ciphertext<'_>) -> Decrypted<Option<Zeroizing<Vec<u8>>>> {
        self.any.decrypt_parts(parts)
    }

    fn decrypt_as(&self, bytes: &[u8], layouts: &[sm2::Layout]) -> Decrypted<Zeroizing<Vec<u8>>> {
        self.any.decrypt_as(bytes, layouts)
    }
}

impl fmt::Debug for PrivateKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.any.fmt(f)
    }
}
