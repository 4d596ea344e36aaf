//! Whatever holds an SM2 private key and decrypts with it, here or in a device.

use crate::{AnyPrivateKey, Error};
use alloc::{format, vec::Vec};
use jadeseal::Error::{CiphertextEncoding, CiphertextMismatch};
use jadeseal::curve::CurveId;
use jadeseal::sm2::{self, Ciphertext, Layout};
use zeroize::Zeroizing;

type Plaintext = Zeroizing<Vec<u8>>;

/// Decrypts SM2 ciphertexts with one key. Envelopes, sealed files and delivered keys can be opened by any.
pub trait Decrypter: Send + Sync {
    /// Decrypts, and checks C3. [`Ciphertext::to_bytes`] gives the layout that a device takes.
    ///
    /// `None` means that C3 does not match, so another layout or recipient may be tried. An error
    /// ends the whole call, with no second attempt; one from outside this library is an
    /// [`Error::Decrypter`].
    fn decrypt_parts(&self, ciphertext: &Ciphertext<'_>) -> Result<Option<Plaintext>, Error>;

    /// Decrypts in the first of these layouts that C3 confirms. [`Self::decrypt_parts`] is called
    /// only where C1 is on the curve, so at most twice: once for each order of C2 and C3.
    fn decrypt_as(&self, ciphertext: &[u8], layouts: &[Layout]) -> Result<Plaintext, Error> {
        let mut failure = CiphertextEncoding;
        for &layout in layouts {
            match Ciphertext::parse(ciphertext, layout) {
                Ok(parts) => match self.decrypt_parts(&parts)? {
                    Some(plaintext) => return as_long_as_c2(plaintext, &parts),
                    None => failure = CiphertextMismatch,
                },
                // Report the layout that got furthest.
                Err(error) if failure == CiphertextEncoding => failure = error,
                Err(_) => {}
            }
        }
        Err(failure.into())
    }
}

/// Without the shared point, the length is all that can be checked of another's plaintext.
fn as_long_as_c2(plaintext: Plaintext, parts: &Ciphertext<'_>) -> Result<Plaintext, Error> {
    let (given, expected) = (plaintext.len(), parts.to_bytes(Layout::C1C3C2)?.len() - 65 - 32);
    if given == expected {
        return Ok(plaintext);
    }
    Err(Error::Decrypter(format!("it gave {given} bytes for a plaintext of {expected}")))
}

/// The secret in a message's entry for one recipient, or `None` if the entry is not this key's.
pub(crate) fn open_entry(key: &dyn Decrypter, entry: &[u8]) -> Result<Option<Plaintext>, Error> {
    match key.decrypt_as(entry, Layout::ALL) {
        Err(Error::Core(
            CiphertextEncoding | CiphertextMismatch | jadeseal::Error::PointNotOnCurve(_),
        )) => Ok(None),
        opened => opened.map(Some),
    }
}

impl Decrypter for AnyPrivateKey {
    fn decrypt_parts(&self, ciphertext: &Ciphertext<'_>) -> Result<Option<Plaintext>, Error> {
        match self.decrypt_as(&ciphertext.to_bytes(Layout::C1C3C2)?, &[Layout::C1C3C2]) {
            Err(Error::Core(CiphertextMismatch)) => Ok(None),
            opened => opened.map(Some),
        }
    }

    /// One multiplication serves both orders.
    fn decrypt_as(&self, ciphertext: &[u8], layouts: &[Layout]) -> Result<Plaintext, Error> {
        match self {
            Self::Sm2(key) => Ok(Zeroizing::new(sm2::decrypt_as(key, ciphertext, layouts)?)),
            other => Err(Error::CurveMismatch(CurveId::Sm2, other.curve())),
        }
    }
}
