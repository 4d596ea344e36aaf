//! GCM and CCM behind one interface, with the tag after the ciphertext.

use jadeseal::sm4::{Ccm, Direction, Gcm, GcmDecryptor, GcmEncryptor, Sm4, Tag};

use super::Mode;
use crate::slot::{Slot, finished};
use crate::{Error, Kind, Result, memory};

#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a key is often made for one short message")]
enum Key {
    Gcm(Gcm),
    Ccm(Ccm),
}

/// An SM4 key for authenticated encryption, good for many messages. A nonce must never recur under it.
#[derive(Clone, Debug)]
pub struct Aead {
    key: Key,
    tag_length: usize,
}

impl Aead {
    /// A key for GCM, whose tag is 12 to 16 bytes, or CCM, whose tag is an even 4 to 16.
    #[inline]
    pub fn new(mode: Mode, key: &[u8], tag_length: usize) -> Result<Self> {
        let cipher = Sm4::from_bytes(key)?;
        let key = match mode {
            Mode::Gcm => Key::Gcm(cipher.gcm().with_tag_length(tag_length)?),
            Mode::Ccm => Key::Ccm(cipher.ccm().with_tag_length(tag_length)?),
            _ => return Err(Error::argument("this mode has no tag")),
        };
        Ok(Self { key, tag_length })
    }

    /// The bytes that encryption adds.
    pub fn tag_length(&self) -> usize {
        self.tag_length
    }

    /// The most bytes in a message with a nonce of this length.
    pub fn max_length(&self, nonce_length: usize) -> Result<u64> {
        match self.key {
            Key::Gcm(_) => Ok(Gcm::MAX_LENGTH),
            Key::Ccm(_) => Ok(Ccm::max_length(nonce_length)?),
        }
    }

    /// Where the tag starts in a sealed message of this length.
    pub fn plaintext_length(&self, sealed_length: usize) -> Result<usize> {
        let short = || Error::new(Kind::Tag, "the ciphertext is shorter than its tag");
        sealed_length.checked_sub(self.tag_length).ok_or_else(short)
    }

    /// Encrypts in place, and returns the tag.
    pub fn seal(&self, nonce: &[u8], aad: &[u8], data: &mut [u8]) -> Result<Tag> {
        match &self.key {
            Key::Gcm(gcm) => Ok(gcm.encrypt(nonce, aad, data)?),
            Key::Ccm(ccm) => Ok(ccm.encrypt(nonce, aad, data)?),
        }
    }

    /// Decrypts in place if the tag holds. Otherwise `data` is left as it was.
    pub fn open(&self, nonce: &[u8], aad: &[u8], data: &mut [u8], tag: &[u8]) -> Result<()> {
        match &self.key {
            Key::Gcm(gcm) => Ok(gcm.decrypt(nonce, aad, data, tag)?),
            Key::Ccm(ccm) => Ok(ccm.decrypt(nonce, aad, data, tag)?),
        }
    }

    /// The ciphertext, then the tag.
    pub fn encrypt(&self, nonce: &[u8], aad: &[u8], plaintext: &[u8]) -> Result<Vec<u8>> {
        let mut sealed =
            zeroize::Zeroizing::new(memory::with_room(plaintext.len() + self.tag_length)?);
        sealed.extend_from_slice(plaintext);
        let tag = self.seal(nonce, aad, &mut sealed)?;
        sealed.extend_from_slice(&tag);
        Ok(std::mem::take(&mut sealed))
    }

    /// The plaintext of what [`encrypt`](Self::encrypt) wrote, if the tag holds.
    pub fn decrypt(&self, nonce: &[u8], aad: &[u8], sealed: &[u8]) -> Result<Vec<u8>> {
        let (ciphertext, tag) = sealed.split_at(self.plaintext_length(sealed.len())?);
        let mut data = memory::copy(ciphertext)?;
        self.open(nonce, aad, &mut data, tag).map(|()| data)
    }

    /// Starts a GCM message that comes in pieces. CCM cannot start without the length.
    pub fn stream(&self, direction: Direction, nonce: &[u8]) -> Result<AeadStream> {
        let Key::Gcm(gcm) = &self.key else {
            return Err(Error::argument("CCM takes only whole messages"));
        };
        Ok(AeadStream(Slot::holding(match direction {
            Direction::Encrypt => Message::Sealing(gcm.encryptor(nonce)?),
            Direction::Decrypt => Message::Opening(gcm.decryptor(nonce)?),
        })))
    }
}

enum Message {
    Sealing(GcmEncryptor),
    Opening(GcmDecryptor),
}

/// One GCM message in pieces. What it decrypts may be forged until [`verify`](Self::verify) succeeds.
pub struct AeadStream(Slot<Message>);

impl AeadStream {
    /// Takes the next additional data. All of it comes before the message's first byte.
    pub fn add_aad(&mut self, aad: &[u8]) -> Result<()> {
        match self.0.get().ok_or_else(finished)? {
            Message::Sealing(message) => Ok(message.add_aad(aad)?),
            Message::Opening(message) => Ok(message.add_aad(aad)?),
        }
    }

    /// Encrypts or decrypts the next bytes in place.
    pub fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        match self.0.get().ok_or_else(finished)? {
            Message::Sealing(message) => Ok(message.apply(data)?),
            Message::Opening(message) => Ok(message.apply_unverified(data)?),
        }
    }

    /// Ends an encryption.
    pub fn tag(&mut self) -> Result<Tag> {
        match self.0.take().ok_or_else(finished)? {
            Message::Sealing(message) => Ok(message.finish()),
            Message::Opening(_) => Err(Error::argument("a decryption ends by checking its tag")),
        }
    }

    /// Ends a decryption.
    pub fn verify(&mut self, tag: &[u8]) -> Result<()> {
        match self.0.take().ok_or_else(finished)? {
            Message::Opening(message) => Ok(message.finish(tag)?),
            Message::Sealing(_) => Err(Error::argument("an encryption has no tag to check")),
        }
    }
}
