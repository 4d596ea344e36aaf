//! Whatever holds a private key and signs with it, here or in a device.

use crate::{AnyPublicKey, Error};
use jadeseal::{Signature, curve::CurveId, sm2::SignerId};

/// Signs digests with one key. Requests, certificates, CRLs and PKCS#7 can be signed by any.
///
/// The digest is final: for SM2 it is e, the hash of Z and the message.
pub trait DigestSigner: Send + Sync {
    /// The key that verifies its signatures.
    fn public_key(&self) -> AnyPublicKey;

    /// Signs by SM2 or ECDSA, as the key's curve implies. A failure outside this library, such as
    /// a token that is locked, is an [`Error::Signer`].
    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, Error>;

    /// Signs, and verifies the result, so that a device with another key is noticed at once.
    fn sign_checked(&self, digest: &[u8; 32]) -> Result<Signature, Error> {
        verified(&self.public_key(), digest, self.sign_digest(digest)?)
    }

    /// Whether the key's holder insists on hashing by itself. If so, each message is kept whole and
    /// goes to [`Self::sign_message`].
    fn needs_message(&self) -> bool {
        false
    }

    /// Hashes and signs, for a signer that [needs the message](Self::needs_message). ECDSA ignores `id`.
    fn sign_message(&self, message: &[u8], id: SignerId<'_>) -> Result<Signature, Error> {
        self.sign_digest(&digest_of(&self.public_key(), message, id)?)
    }

    /// Signs a message or its digest, whichever the signer takes, and verifies the result.
    fn sign_message_checked(&self, message: &[u8], id: SignerId<'_>) -> Result<Signature, Error> {
        let key = self.public_key();
        let digest = digest_of(&key, message, id)?;
        match self.needs_message() {
            true => verified(&key, &digest, self.sign_message(message, id)?),
            false => self.sign_checked(&digest),
        }
    }
}

pub(crate) fn digest_of(
    key: &AnyPublicKey,
    message: &[u8],
    id: SignerId<'_>,
) -> Result<[u8; 32], Error> {
    let mut hasher = key.hasher((key.curve() == CurveId::Sm2).then_some(id))?;
    hasher.update(message);
    Ok(hasher.finalize())
}

fn verified(
    key: &AnyPublicKey,
    digest: &[u8; 32],
    signature: Signature,
) -> Result<Signature, Error> {
    match key.verify_digest(digest, &signature) {
        Ok(()) => Ok(signature),
        Err(_) => Err(Error::Signer("its signature does not hold for its public key".into())),
    }
}

#[cfg(feature = "getrandom")]
impl DigestSigner for crate::AnyPrivateKey {
    fn public_key(&self) -> AnyPublicKey {
        Self::public_key(self)
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, Error> {
        Ok(Self::sign_digest(self, digest)?)
    }

    /// Its public key is derived from it, so there is nothing to check.
    fn sign_checked(&self, digest: &[u8; 32]) -> Result<Signature, Error> {
        DigestSigner::sign_digest(self, digest)
    }
}

/// A signer as a field. The types that hold one stay `Debug` and unwind-safe, as with a key.
#[derive(Clone, Copy)]
pub(crate) struct SignerRef<'a>(pub(crate) &'a dyn DigestSigner);

impl core::fmt::Debug for SignerRef<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.public_key().fmt(f)
    }
}

impl core::panic::UnwindSafe for SignerRef<'_> {}
impl core::panic::RefUnwindSafe for SignerRef<'_> {}
