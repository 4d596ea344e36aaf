//! GCM and CCM behind one interface, with the tag after the ciphertext.

use jadeseal::sm4::{Ccm, Gcm, Sm4};

use crate::{Fault, Kind, Result};

enum Mode {
    Gcm(Box<Gcm>),
    Ccm(Box<Ccm>),
}

/// An SM4 key for authenticated encryption.
pub struct Aead {
    mode: Mode,
    tag_length: usize,
}

impl Aead {
    /// A key for GCM.
    pub fn gcm(key: &[u8], tag_length: usize) -> Result<Self> {
        let gcm = Sm4::from_bytes(key)?.gcm().with_tag_length(tag_length)?;
        Ok(Self { mode: Mode::Gcm(Box::new(gcm)), tag_length })
    }

    /// A key for CCM.
    pub fn ccm(key: &[u8], tag_length: usize) -> Result<Self> {
        let ccm = Sm4::from_bytes(key)?.ccm().with_tag_length(tag_length)?;
        Ok(Self { mode: Mode::Ccm(Box::new(ccm)), tag_length })
    }

    /// The bytes that encryption adds.
    pub fn tag_length(&self) -> usize {
        self.tag_length
    }

    /// Encrypts in place. `buffer` holds the plaintext, then room for the tag.
    pub fn seal(&self, nonce: &[u8], aad: &[u8], buffer: &mut [u8]) -> Result<()> {
        let (data, room) = buffer.split_at_mut(self.plaintext_length(buffer.len())?);
        room.copy_from_slice(&match &self.mode {
            Mode::Gcm(gcm) => gcm.encrypt(nonce, aad, data)?,
            Mode::Ccm(ccm) => ccm.encrypt(nonce, aad, data)?,
        });
        Ok(())
    }

    /// Where the tag starts in a sealed message of this length.
    pub fn plaintext_length(&self, sealed_length: usize) -> Result<usize> {
        let short = || Fault::new(Kind::Tag, "the ciphertext is shorter than its tag");
        sealed_length.checked_sub(self.tag_length).ok_or_else(short)
    }

    /// Decrypts in place if the tag holds. Otherwise `data` is left as it was.
    pub fn open(&self, nonce: &[u8], aad: &[u8], data: &mut [u8], tag: &[u8]) -> Result<()> {
        match &self.mode {
            Mode::Gcm(gcm) => Ok(gcm.decrypt(nonce, aad, data, tag)?),
            Mode::Ccm(ccm) => Ok(ccm.decrypt(nonce, aad, data, tag)?),
        }
    }
}
