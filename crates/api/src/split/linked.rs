//! A client's share as a key that is held elsewhere.

use std::fmt;

use jadeseal::Signature;
use jadeseal::sm2::{Ciphertext, Layout};
use jadeseal_pki::{AnyPublicKey, Error as Failure};
use zeroize::Zeroizing;

use super::{Exchange, Share};
use crate::{Cause, Decrypter, Error, Result, Scheme, Signer};

type Plaintext = Zeroizing<Vec<u8>>;

/// A client's share with its way to the server: a [`Signer`] or a [`Decrypter`], as its purpose is.
/// The server is asked to sign digests.
pub struct LinkedShare<L> {
    share: Share,
    link: L,
}

impl<L: Fn(&[u8]) -> Result<Vec<u8>>> LinkedShare<L> {
    /// `link` sends a message to the server and gives its reply.
    pub fn new(share: Share, link: L) -> Self {
        Self { share, link }
    }

    fn finish(&self, started: Result<Exchange>) -> Result<Plaintext> {
        let mut exchange = started?;
        // Neither signing nor decrypting makes a share.
        exchange.run(&self.link, |_| Ok(()))?;
        let result = exchange.result()?;
        let mut copy = Zeroizing::new(crate::memory::with_room(result.len())?);
        copy.extend_from_slice(result);
        Ok(copy)
    }
}

impl<L: Fn(&[u8]) -> Result<Vec<u8>> + Send + Sync> Signer for LinkedShare<L> {
    fn public_key(&self) -> AnyPublicKey {
        *self.share.public_key().any()
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> std::result::Result<Signature, Failure> {
        let scheme = Scheme::default().prehashed(true);
        let signed = self.finish(Exchange::sign(&self.share, scheme, digest));
        signed.and_then(|der| scheme.decode(&der)).map_err(|why| Failure::Signer(why.to_string()))
    }

    /// The exchange has verified it.
    fn sign_checked(&self, digest: &[u8; 32]) -> std::result::Result<Signature, Failure> {
        self.sign_digest(digest)
    }
}

impl<L: Fn(&[u8]) -> Result<Vec<u8>> + Send + Sync> Decrypter for LinkedShare<L> {
    fn decrypt_parts(
        &self,
        parts: &Ciphertext<'_>,
    ) -> std::result::Result<Option<Plaintext>, Failure> {
        match self.decrypt_as(&parts.to_bytes(Layout::C1C3C2)?, &[Layout::C1C3C2]) {
            Err(Failure::Core(jadeseal::Error::CiphertextMismatch)) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// One exchange serves both orders.
    fn decrypt_as(
        &self,
        ciphertext: &[u8],
        layouts: &[Layout],
    ) -> std::result::Result<Plaintext, Failure> {
        let failure = |why: Error| match why.cause() {
            Some(&Cause::Core(error)) => error.into(),
            _ => Failure::Decrypter(why.to_string()),
        };
        self.finish(Exchange::decrypt(&self.share, ciphertext, layouts)).map_err(failure)
    }
}

impl<L> fmt::Debug for LinkedShare<L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LinkedShare").field("share", &self.share).finish_non_exhaustive()
    }
}
