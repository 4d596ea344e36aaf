//! Signing in two steps, for a key service or a token on another machine.
//!
//! ```
//! use jadeseal_api::two_step::{AbsentKey, Pending, Product};
//! use jadeseal_api::{CurveId, PrivateKey, Signer, x509};
//!
//! let far_away = PrivateKey::generate(CurveId::Sm2)?;
//!
//! let absent = AbsentKey::new(&far_away.public_key());
//! let draft = x509::request(&absent, &"CN=Pay".parse()?, &[], None)?;
//! let stored = absent.pending(Product::Request, draft.as_der(), None)?.to_pem()?;
//!
//! let pending = Pending::read(stored.as_bytes())?;
//! let request = pending.assemble(&far_away.sign_digest(pending.digest())?)?;
//! assert_eq!(x509::read_request(&request)?.subject().to_string(), "CN=Pay");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::sync::OnceLock;

use jadeseal_pki::AnyPublicKey;
pub use jadeseal_pki::pending::{Pending, Product};

use crate::memory::with_room;
use crate::{Error, PublicKey, Result, Signature, Signer, SignerId, signer_id};

type Signed = std::result::Result<Signature, jadeseal_pki::Error>;

/// Stands in for a key in one call that signs. It notes what it is asked to sign and answers with a
/// placeholder, so that the call's result is only a draft for [`pending`](Self::pending).
#[derive(Debug)]
pub struct AbsentKey {
    key: AnyPublicKey,
    needs_message: bool,
    digest: OnceLock<[u8; 32]>,
    message: OnceLock<Vec<u8>>,
}

impl AbsentKey {
    /// For a key that will be given a digest.
    pub fn new(key: &PublicKey) -> Self {
        Self {
            key: *key.any(),
            needs_message: false,
            digest: OnceLock::new(),
            message: OnceLock::new(),
        }
    }

    /// For a key whose holder hashes by itself, and will be given the [`message`](Self::message).
    pub fn hashing(key: &PublicKey) -> Self {
        Self { needs_message: true, ..Self::new(key) }
    }

    /// The bytes that a [`hashing`](Self::hashing) key must sign, once the call is made.
    pub fn message(&self) -> Option<&[u8]> {
        self.message.get().map(Vec::as_slice)
    }

    /// What to keep until the signature comes. `draft` is the call's result in DER, and `id` its signer ID.
    pub fn pending(&self, product: Product, draft: &[u8], id: Option<&[u8]>) -> Result<Pending> {
        let digest = self.digest.get().ok_or_else(|| Error::argument("nothing has been signed"))?;
        Ok(Pending::new(product, draft, self.key, signer_id(id)?, *digest)?)
    }
}

impl Signer for AbsentKey {
    fn public_key(&self) -> AnyPublicKey {
        self.key
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Signed {
        let used = jadeseal_pki::Error::Invalid("an absent key serves for one signature");
        self.digest.set(*digest).map(|()| Pending::placeholder()).or(Err(used))
    }

    /// The real signature is verified by [`Pending::assemble`].
    fn sign_checked(&self, digest: &[u8; 32]) -> Signed {
        self.sign_digest(digest)
    }

    fn needs_message(&self) -> bool {
        self.needs_message
    }

    fn sign_message_checked(&self, message: &[u8], id: SignerId<'_>) -> Signed {
        let placeholder = self.sign_message(message, id)?;
        if self.needs_message {
            let mut copy = with_room(message.len()).or(Err(jadeseal::Error::OutOfMemory))?;
            copy.extend_from_slice(message);
            self.message.get_or_init(|| copy);
        }
        Ok(placeholder)
    }
}
