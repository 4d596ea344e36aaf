//! Keys in PKCS#11 tokens and SDF devices, named by URIs. `docs/hardware-keys.md` lists their attributes.
//!
//! A URI names a library to load and run, so it is configuration: never take one from another party.
//! No call that reads a key's bytes follows one.

use std::sync::Arc;

use jadeseal_pki::AnyPublicKey;
use jadeseal_pki::x509::Certificate;
pub use jadeseal_token::{Error as TokenError, Options, is_uri, pin_file};
use zeroize::Zeroizing;

use crate::{Ciphertext, Decrypter, PublicKey, Result, Signature, Signer, SignerId};

type Outcome<T> = std::result::Result<T, jadeseal_pki::Error>;

/// The public key that a URI names, and its certificates in the token, which are not validated. It
/// needs the PIN only if the token hides them.
pub fn read_public(uri: &str, options: Options<'_>) -> Result<(PublicKey, Vec<Certificate>)> {
    let public = jadeseal_token::read_public(uri, options)?;
    Ok((public.key.into(), public.certificates))
}

/// A private key in a token, as a [`Signer`] and a [`Decrypter`].
///
/// It has one session, which its clones share and threads take in turn: for parallel work, open it
/// once for each thread. The PIN is not kept, so after [`Kind::Token`](crate::Kind::Token) for a removed
/// token or a lost session, open it again.
#[derive(Clone, Debug)]
pub struct TokenKey(Arc<jadeseal_token::Key>);

impl TokenKey {
    /// Loads the URI's library, logs in and finds the key. A PIN that the token has refused is never
    /// sent again by this process.
    pub fn open(uri: &str, options: Options<'_>) -> Result<Self> {
        Ok(Self(Arc::new(jadeseal_token::Key::open(uri, options)?)))
    }

    /// The matching public key.
    pub fn public_key(&self) -> PublicKey {
        self.0.public_half().key.into()
    }

    /// The key's own certificates in the token, which are not validated.
    pub fn certificates(&self) -> &[Certificate] {
        &self.0.public_half().certificates
    }

    /// Ends the session now, rather than when the last clone is dropped.
    pub fn close(&self) {
        self.0.close();
    }
}

impl Signer for TokenKey {
    fn public_key(&self) -> AnyPublicKey {
        self.0.public_key()
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Outcome<Signature> {
        self.0.sign_digest(digest)
    }

    fn needs_message(&self) -> bool {
        self.0.needs_message()
    }

    fn sign_message(&self, message: &[u8], id: SignerId<'_>) -> Outcome<Signature> {
        self.0.sign_message(message, id)
    }
}

impl Decrypter for TokenKey {
    fn decrypt_parts(&self, ciphertext: &Ciphertext<'_>) -> Outcome<Option<Zeroizing<Vec<u8>>>> {
        self.0.decrypt_parts(ciphertext)
    }
}
