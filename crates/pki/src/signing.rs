//! Signatures by the scheme that a key's curve implies: SM2 with SM3, or ECDSA with SHA-256.

use crate::{AnyPrivateKey, AnyPublicKey, Error};
use jadeseal::sm2::{self, SignerId};
use jadeseal::{Signature, ecdsa, sm3::Sm3};
use sha2::{Digest, Sha256};

/// Turns a message of any length into the digest that is signed. See [`AnyPublicKey::hasher`].
#[derive(Clone)]
pub struct MessageHasher(Hash);

#[derive(Clone)]
enum Hash {
    Sm3(Sm3),
    Sha256(Sha256),
}

impl MessageHasher {
    /// The plain hash that goes with a key.
    pub(crate) fn without_z(key: &AnyPublicKey) -> Self {
        Self(match key {
            AnyPublicKey::Sm2(_) => Hash::Sm3(Sm3::new()),
            _ => Hash::Sha256(Sha256::new()),
        })
    }

    /// Adds the next part of the message.
    pub fn update(&mut self, part: &[u8]) {
        match &mut self.0 {
            Hash::Sm3(hash) => hash.update(part),
            Hash::Sha256(hash) => hash.update(part),
        }
    }

    /// The digest to sign or verify.
    pub fn finalize(self) -> [u8; 32] {
        match self.0 {
            Hash::Sm3(hash) => hash.finalize().into(),
            Hash::Sha256(hash) => hash.finalize().into(),
        }
    }
}

impl AnyPublicKey {
    /// Starts hashing a message signed by this key. On SM2, `None` is the default ID; the other
    /// curves refuse an ID.
    pub fn hasher(&self, id: Option<SignerId<'_>>) -> Result<MessageHasher, Error> {
        Ok(MessageHasher(match (self, id) {
            (Self::Sm2(key), id) => {
                Hash::Sm3(sm2::VerifyingKey::with_id(key, id.unwrap_or(SignerId::DEFAULT)).hasher())
            }
            (_, None) => Hash::Sha256(Sha256::new()),
            (_, Some(_)) => return Err(Error::IdWithEcdsa(self.curve())),
        }))
    }

    /// Checks a signature on a digest.
    pub fn verify_digest(
        &self,
        digest: &[u8; 32],
        signature: &Signature,
    ) -> Result<(), jadeseal::Error> {
        match self {
            Self::Sm2(key) => sm2::VerifyingKey::new(key).verify_digest(digest, signature),
            Self::P256(key) => ecdsa::VerifyingKey::new(key).verify_digest(digest, signature),
            Self::Secp256k1(key) => ecdsa::VerifyingKey::new(key).verify_digest(digest, signature),
        }
    }
}

impl AnyPrivateKey {
    /// Signs a digest with a hedged nonce.
    #[cfg(feature = "getrandom")]
    pub fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, jadeseal::Error> {
        match self {
            Self::Sm2(key) => sm2::SigningKey::new(key).sign_digest(digest),
            Self::P256(key) => ecdsa::SigningKey::new(key).sign_digest(digest),
            Self::Secp256k1(key) => ecdsa::SigningKey::new(key).sign_digest(digest),
        }
    }

    /// Signs a digest with a nonce that depends on it and the key alone.
    pub fn sign_digest_deterministic(&self, digest: &[u8; 32]) -> Signature {
        match self {
            Self::Sm2(key) => sm2::SigningKey::new(key).sign_digest_deterministic(digest),
            Self::P256(key) => ecdsa::SigningKey::new(key).sign_digest_deterministic(digest),
            Self::Secp256k1(key) => ecdsa::SigningKey::new(key).sign_digest_deterministic(digest),
        }
    }
}
