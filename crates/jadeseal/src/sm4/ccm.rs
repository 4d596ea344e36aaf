//! CCM (NIST SP 800-38C, GB/T 36624).

use jadeseal_arch::sm4::{Block, modes, xor};
use zeroize::Zeroizing;

use super::ctr::Counter;
use super::key::{Keys, Sm4, encrypted};
use super::tag::{Absorb, Absorber, Tag};
use crate::{Error, Result, Sm4Fault};

/// A key for CCM, good for many messages.
///
/// A nonce is 7 to 13 bytes, and must never recur under one key. A longer nonce allows only a
/// shorter message: see [`Ccm::max_length`].
#[derive(Clone)]
pub struct Ccm {
    keys: Keys,
    tag_length: usize,
}

/// One message being encrypted in pieces.
pub struct CcmEncryptor(Message);

/// One message being decrypted in pieces.
#[derive(Clone)]
pub struct CcmDecryptor(Message);
holds_secrets!(Ccm, CcmEncryptor, CcmDecryptor);

impl Sm4 {
    /// Prepares CCM, with tags of 16 bytes.
    pub fn ccm(&self) -> Ccm {
        Ccm { keys: self.keys.clone(), tag_length: 16 }
    }
}

impl Ccm {
    /// The most bytes in a message with a nonce of this length: just under 16 MiB with 12.
    pub fn max_length(nonce_length: usize) -> Result<u64> {
        match nonce_length {
            7..=13 => Ok(u64::MAX >> (8 * (nonce_length - 7))),
            _ => Err(Error::Sm4(Sm4Fault::IvLength)),
        }
    }

    /// Makes and accepts only tags of this many bytes: an even number from 4 to 16.
    pub fn with_tag_length(mut self, length: usize) -> Result<Self> {
        self.tag_length = length;
        let allowed = (4..=16).contains(&length) && length.is_multiple_of(2);
        allowed.then_some(self).ok_or(Error::Sm4(Sm4Fault::TagLength))
    }

    /// Encrypts a whole message.
    pub fn encrypt(&self, nonce: &[u8], aad: &[u8], data: &mut [u8]) -> Result<Tag> {
        let mut encryptor = self.encryptor(nonce, aad, data.len() as u64)?;
        encryptor.apply(data)?;
        encryptor.finish()
    }

    /// Decrypts a whole message if its tag holds. Otherwise `data` is left as it was.
    pub fn decrypt(&self, nonce: &[u8], aad: &[u8], data: &mut [u8], tag: &[u8]) -> Result<()> {
        let mut decryptor = self.decryptor(nonce, aad, data.len() as u64)?;
        let mut undo = decryptor.0.counter.clone();
        decryptor.apply_unverified(data)?;
        decryptor.finish(tag).inspect_err(|_| undo.apply128(&self.keys, data))
    }

    /// Starts to encrypt a message of exactly `length` bytes in pieces.
    pub fn encryptor(&self, nonce: &[u8], aad: &[u8], length: u64) -> Result<CcmEncryptor> {
        Message::start(self, nonce, aad, length).map(CcmEncryptor)
    }

    /// Starts to decrypt a message of exactly `length` bytes, not counting its tag, in pieces.
    pub fn decryptor(&self, nonce: &[u8], aad: &[u8], length: u64) -> Result<CcmDecryptor> {
        Message::start(self, nonce, aad, length).map(CcmDecryptor)
    }
}

impl CcmEncryptor {
    /// Encrypts the next bytes.
    pub fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        let message = &mut self.0;
        message.admit(data)?;
        message.mac.update(&message.key, data);
        message.counter.apply128(&message.key.keys, data);
        Ok(())
    }

    /// Ends the message.
    pub fn finish(mut self) -> Result<Tag> {
        self.0.tag()
    }
}

impl CcmDecryptor {
    /// Decrypts the next bytes. They may be forged, so hold them back until
    /// [`finish`](Self::finish) succeeds.
    pub fn apply_unverified(&mut self, data: &mut [u8]) -> Result<()> {
        let message = &mut self.0;
        message.admit(data)?;
        message.counter.apply128(&message.key.keys, data);
        message.mac.update(&message.key, data);
        Ok(())
    }

    /// Ends the message and checks its tag.
    pub fn finish(mut self, tag: &[u8]) -> Result<()> {
        self.0.tag()?.verify(tag)
    }
}

impl Absorb for Ccm {
    fn absorb(&self, state: &mut Block, blocks: &[Block]) {
        modes::cbc_mac(&self.keys, state, blocks);
    }
}

#[derive(Clone)]
struct Message {
    key: Ccm,
    counter: Counter,
    mac: Absorber,
    tag_mask: Zeroizing<Block>,
    remaining: u64,
}

impl Message {
    fn start(key: &Ccm, nonce: &[u8], aad: &[u8], length: u64) -> Result<Self> {
        if length > Ccm::max_length(nonce.len())? {
            return Err(Error::TooLong);
        }
        let mut zeroth = [0; 16];
        zeroth[0] = 14 - nonce.len() as u8;
        zeroth[1..=nonce.len()].copy_from_slice(nonce);
        let mut header = (u128::from_be_bytes(zeroth) | u128::from(length)).to_be_bytes();
        header[0] |= u8::from(!aad.is_empty()) << 6 | (key.tag_length as u8 / 2 - 1) << 3;

        let mut mac = Absorber::default();
        mac.update(key, &header);
        let (marker, width): (&[u8], _) = match aad.len() as u64 {
            0 => (&[], 0),
            1..0xff00 => (&[], 2),
            0xff00..=0xffff_ffff => (&[0xff, 0xfe], 4),
            _ => (&[0xff, 0xff], 8),
        };
        for part in [marker, &(aad.len() as u64).to_be_bytes()[8 - width..], aad] {
            mac.update(key, part);
        }
        mac.end_field(key);
        Ok(Self {
            key: key.clone(),
            counter: Counter::new(u128::from_be_bytes(zeroth) + 1),
            mac,
            tag_mask: Zeroizing::new(encrypted(&key.keys, zeroth)),
            remaining: length,
        })
    }

    fn admit(&mut self, data: &[u8]) -> Result<()> {
        let remaining = self.remaining.checked_sub(data.len() as u64);
        self.remaining = remaining.ok_or(Error::Sm4(Sm4Fault::AnnouncedLength))?;
        Ok(())
    }

    fn tag(&mut self) -> Result<Tag> {
        if self.remaining > 0 {
            return Err(Error::Sm4(Sm4Fault::AnnouncedLength));
        }
        self.mac.end_field(&self.key);
        xor(&mut *self.mac.state, &*self.tag_mask);
        Ok(Tag::truncated(*self.mac.state, self.key.tag_length))
    }
}
