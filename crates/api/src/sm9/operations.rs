//! Signatures, encryption and key encapsulation.

use jadeseal_sm9::Signature;
use zeroize::Zeroizing;

use super::{Cipher, Identity, Layout, MasterPublicKey, Message, UserKey};
use crate::limits::SizeLimit;
use crate::{Error, Result, SignatureFormat};

/// The most bytes in an encapsulated or exchanged key.
pub const MAX_KEY_LENGTH: usize = 1 << 20;

/// An encapsulated or exchanged key.
pub type SharedKey = Zeroizing<Vec<u8>>;

/// The key that `fill` writes, and what else it gives.
pub(super) fn derived<T>(
    length: usize,
    fill: impl FnOnce(&mut [u8]) -> Result<T>,
) -> Result<(SharedKey, T)> {
    if !(1..=MAX_KEY_LENGTH).contains(&length) {
        return Err(Error::argument("the key's length is 1 byte to 1 MiB"));
    }
    let mut key = Zeroizing::new(vec![0; length]);
    fill(&mut key).map(|rest| (key, rest))
}

impl MasterPublicKey {
    /// Checks that the user with this identity signed these bytes, or this [`Message`].
    pub fn verify(
        &self,
        identity: Identity,
        message: impl Into<Message>,
        signature: &[u8],
        format: SignatureFormat,
    ) -> Result<()> {
        let key = self.0.signing()?;
        let read = if format == SignatureFormat::Raw {
            Signature::from_bytes
        } else {
            Signature::from_der
        };
        Ok(key.verify(identity, message, &read(signature)?)?)
    }

    /// Encrypts a message of 1 byte to 256 MiB to the user with this identity.
    pub fn encrypt(
        &self,
        to: Identity,
        message: &[u8],
        cipher: Cipher,
        layout: Layout,
    ) -> Result<Vec<u8>> {
        SizeLimit::Sm9Plaintext.check(message.len() as u64)?;
        Ok(self.0.encryption()?.encrypt(to, message, cipher, layout)?)
    }

    /// A fresh key of this length, and the point from which that user recovers it.
    pub fn encapsulate(&self, to: Identity, length: usize) -> Result<(SharedKey, [u8; 65])> {
        derived(length, |key| Ok(self.0.encryption()?.encapsulate(to, key)?))
    }
}

impl UserKey {
    /// Signs bytes, or a [`Message`]. The result has 104 bytes in DER, and 97 raw.
    pub fn sign(&self, message: impl Into<Message>, format: SignatureFormat) -> Result<Vec<u8>> {
        let signature = self.0.signing()?.sign(message)?;
        Ok(if format == SignatureFormat::Raw {
            signature.to_bytes().into()
        } else {
            signature.to_der()
        })
    }

    /// Decrypts a ciphertext in any [`Layout`].
    ///
    /// A raw ciphertext takes `cipher`, or else XOR. One in DER names its cipher, which must be
    /// `cipher` if that is given. Nothing authenticates that name, so give it whenever you know it.
    pub fn decrypt(
        &self,
        identity: Identity,
        ciphertext: &[u8],
        cipher: Option<Cipher>,
    ) -> Result<Zeroizing<Vec<u8>>> {
        SizeLimit::Sm9Ciphertext.check(ciphertext.len() as u64)?;
        Ok(self.0.encryption()?.decrypt(identity, ciphertext, cipher)?)
    }

    /// The key of this length that the sender encapsulated. Nothing confirms it: a wrong identity
    /// just gives another key.
    pub fn decapsulate(
        &self,
        identity: Identity,
        point: &[u8],
        length: usize,
    ) -> Result<SharedKey> {
        Ok(derived(length, |key| Ok(self.0.encryption()?.decapsulate(identity, point, key)?))?.0)
    }
}
