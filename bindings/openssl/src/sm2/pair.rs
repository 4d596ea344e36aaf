//! A public key, perhaps its private key, and what is worth keeping between uses. Threads share it.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use jadeseal::curve::Sm2;
use jadeseal::sm2::{SigningKey, VerifyingKey};
use jadeseal::{PreparedKey, PrivateKey, PublicKey, Signature};
use once_cell::race::OnceBox;

use crate::failure::{Reason, Result};

/// A key that has verified this often, such as a CA's, gets an 86 KiB table. The table costs about
/// a dozen verifications, so a key that stops here has lost little.
const USES_BEFORE_TABLE: u32 = 64;

pub struct Pair {
    pub public: PublicKey<Sm2>,
    pub private: Option<PrivateKey<Sm2>>,
    signer: OnceBox<SigningKey>,
    verifier: OnceBox<VerifyingKey<PreparedKey<Sm2>>>,
    verifications: AtomicU32,
}

impl From<PublicKey<Sm2>> for Pair {
    fn from(public: PublicKey<Sm2>) -> Self {
        let (signer, verifier, verifications) = Default::default();
        Self { public, private: None, signer, verifier, verifications }
    }
}

impl From<PrivateKey<Sm2>> for Pair {
    fn from(private: PrivateKey<Sm2>) -> Self {
        let public = Self::from(*private.public_key());
        Self { private: Some(private), ..public }
    }
}

impl Pair {
    pub fn private(&self) -> Result<&PrivateKey<Sm2>> {
        self.private.as_ref().ok_or(Reason::Key.because("the key has no private part"))
    }

    pub fn sign(&self, digest: &[u8; 32]) -> Result<Signature> {
        let private = self.private()?;
        Ok(self.signer.get_or_init(|| SigningKey::new(private).into()).sign_digest(digest)?)
    }

    pub fn verify(&self, digest: &[u8; 32], signature: &Signature) -> Result {
        if self.verifier.get().is_none()
            && self.verifications.fetch_add(1, Relaxed) < USES_BEFORE_TABLE
        {
            return Ok(VerifyingKey::new(self.public).verify_digest(digest, signature)?);
        }
        let prepare = || VerifyingKey::new(PreparedKey::new(&self.public)).into();
        Ok(self.verifier.get_or_init(prepare).verify_digest(digest, signature)?)
    }
}
