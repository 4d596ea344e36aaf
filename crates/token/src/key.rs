//! An open key, whichever kind of device holds it.

use std::sync::{Mutex, PoisonError};
use std::{fmt, mem, process};

use jadeseal::Signature;
use jadeseal::curve::CurveId;
use jadeseal::sm2::{Ciphertext, SignerId};
use jadeseal_pki::{AnyPublicKey, Decrypter, DigestSigner};
use zeroize::Zeroizing;

use crate::device::{KeySession, Options, PublicHalf, Subject};
use crate::error::{Error, Result};
use crate::uri::{Scheme, Uri};
use crate::{pkcs11, sdf};

type Outcome<T> = std::result::Result<T, jadeseal_pki::Error>;

/// A private key in a token. It has one session, in which threads take turns: for parallel work, open
/// it once for each thread. The PIN is not kept, so a lost session is not restored.
pub struct Key {
    public: PublicHalf,
    needs_message: bool,
    /// A session belongs to the process that opened it, not to a forked child.
    process: u32,
    /// Or why it has ended.
    session: Mutex<Result<Box<dyn KeySession>>>,
}

/// Reads the public key and certificates that a URI names. It logs in only if the token hides them.
pub fn read_public(uri: &str, options: Options<'_>) -> Result<PublicHalf> {
    let uri = Uri::parse(uri)?;
    match uri.scheme {
        Scheme::Pkcs11 => pkcs11::read_public(uri, options),
        Scheme::Sdf => sdf::read_public(uri, options),
    }
}

impl Key {
    /// Loads the URI's library, logs in and finds the key.
    pub fn open(uri: &str, options: Options<'_>) -> Result<Self> {
        let uri = Uri::parse(uri)?;
        let (public, session) = match uri.scheme {
            Scheme::Pkcs11 => pkcs11::open(uri, options)?,
            Scheme::Sdf => sdf::open(uri, options)?,
        };
        Ok(Self {
            public,
            needs_message: session.needs_message(),
            process: process::id(),
            session: Mutex::new(Ok(session)),
        })
    }

    /// Its public key and certificates.
    pub fn public_half(&self) -> &PublicHalf {
        &self.public
    }

    /// Ends the session, as dropping the key does. It waits for a call in progress, and later ones fail.
    pub fn close(&self) {
        if self.process == process::id() {
            *self.session.lock().unwrap_or_else(PoisonError::into_inner) = Err(closed());
        }
    }

    fn in_session<T>(&self, work: impl FnOnce(&dyn KeySession) -> Result<T>) -> Outcome<T> {
        if self.process != process::id() {
            return Err(Error::lost("the session is that of the process before a fork").into());
        }
        let mut session = self.session.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = work(session.as_deref().map_err(Error::clone)?);
        // Closed at once, since the library may give its handle to the session that replaces it.
        if let Err(lost @ Error::Lost(_)) = &outcome {
            *session = Err(lost.clone());
        }
        Ok(outcome?)
    }
}

fn closed() -> Error {
    Error::lost("the session was closed")
}

impl Drop for Key {
    fn drop(&mut self) {
        // A child that closed the session would close its parent's.
        if self.process != process::id() {
            mem::forget(mem::replace(&mut self.session, Mutex::new(Err(closed()))));
        }
    }
}

impl DigestSigner for Key {
    fn public_key(&self) -> AnyPublicKey {
        self.public.key
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Outcome<Signature> {
        self.in_session(|session| session.sign(Subject::Digest(digest)))
    }

    fn needs_message(&self) -> bool {
        self.needs_message
    }

    fn sign_message(&self, message: &[u8], id: SignerId<'_>) -> Outcome<Signature> {
        if self.needs_message {
            return self.in_session(|session| session.sign(Subject::Message(message, id)));
        }
        let key = self.public.key;
        let mut hasher = key.hasher((key.curve() == CurveId::Sm2).then_some(id))?;
        hasher.update(message);
        self.sign_digest(&hasher.finalize())
    }
}

impl Decrypter for Key {
    fn decrypt_parts(&self, ciphertext: &Ciphertext<'_>) -> Outcome<Option<Zeroizing<Vec<u8>>>> {
        match self.public.key.curve() {
            CurveId::Sm2 => self.in_session(|session| session.decrypt(ciphertext)),
            other => Err(jadeseal_pki::Error::CurveMismatch(CurveId::Sm2, other)),
        }
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Key").field("public", &self.public.key).finish_non_exhaustive()
    }
}
