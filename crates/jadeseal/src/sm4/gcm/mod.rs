//! GCM (NIST SP 800-38D, GB/T 36624).

mod records;
mod short;

use jadeseal_arch::ghash;
use jadeseal_arch::sm4::{Block, xor};
use jadeseal_arch::words::{from_block, to_block};
pub use records::GcmRecord;
use short::Short;
use zeroize::Zeroizing;

use super::ctr::Counter;
use super::key::{Keys, Sm4, encrypted};
use super::tag::{Absorb, Absorber, Tag};
use crate::{Error, Result, Sm4Fault};

/// The length of an IV or of additional data must fit 64 bits when counted in bits.
const MAX_FIELD: u64 = u64::MAX / 8;
/// Encrypted and then hashed while it is still in the first-level cache.
const STRIDE: usize = 16 << 10;

/// A key for GCM, good for many messages.
///
/// An IV may have any length but zero; 12 bytes is usual and fastest. It must never recur under one
/// key: that gives away both plaintexts' XOR and lets tags be forged.
#[derive(Clone)]
pub struct Gcm {
    keys: Keys,
    hash_key: ghash::Key,
    tag_length: usize,
}

/// One message being encrypted in pieces.
pub struct GcmEncryptor(Gcm, Message);

/// One message being decrypted in pieces.
#[derive(Clone)]
pub struct GcmDecryptor(Gcm, Message);
holds_secrets!(Gcm, GcmEncryptor, GcmDecryptor);

impl Sm4 {
    /// Prepares GCM, with tags of 16 bytes.
    pub fn gcm(&self) -> Gcm {
        let hash_key = ghash::Key::new(&Zeroizing::new(encrypted(&self.keys, [0; 16])));
        Gcm { keys: self.keys.clone(), hash_key, tag_length: 16 }
    }
}

impl Gcm {
    /// The most bytes in one message. More would repeat the 32-bit counter.
    pub const MAX_LENGTH: u64 = (1 << 36) - 32;

    /// Makes and accepts only tags of this many bytes, from 12 to 16.
    pub fn with_tag_length(mut self, length: usize) -> Result<Self> {
        self.tag_length = length;
        (12..=16).contains(&length).then_some(self).ok_or(Error::Sm4(Sm4Fault::TagLength))
    }

    /// Encrypts a whole message.
    pub fn encrypt(&self, iv: &[u8], aad: &[u8], data: &mut [u8]) -> Result<Tag> {
        if let Some(short) = Short::of(iv, data) {
            return Ok(short.alone(self, |stream| self.seal_with(stream, aad, data)));
        }
        let mut message = Message::start(self, iv)?;
        message.add_aad(self, aad)?;
        message.encrypt(self, data)?;
        Ok(message.tag(self))
    }

    /// Decrypts a whole message if its tag holds. Otherwise `data` is left as it was.
    pub fn decrypt(&self, iv: &[u8], aad: &[u8], data: &mut [u8], tag: &[u8]) -> Result<()> {
        if let Some(short) = Short::of(iv, data) {
            return short.alone(self, |stream| self.open_with(stream, aad, data, tag));
        }
        let mut message = Message::start(self, iv)?;
        message.add_aad(self, aad)?;
        message.admit(self, data)?;
        message.hash.update(&self.hash_key, data);
        message.tag(self).verify(tag)?;
        message.counter.apply32(&self.keys, data);
        Ok(())
    }

    /// Starts to encrypt a message in pieces.
    pub fn encryptor(&self, iv: &[u8]) -> Result<GcmEncryptor> {
        Ok(GcmEncryptor(self.clone(), Message::start(self, iv)?))
    }

    /// Starts to decrypt a message in pieces.
    pub fn decryptor(&self, iv: &[u8]) -> Result<GcmDecryptor> {
        Ok(GcmDecryptor(self.clone(), Message::start(self, iv)?))
    }
}

impl GcmEncryptor {
    /// Takes the next additional data. All of it comes before the message's first byte.
    pub fn add_aad(&mut self, aad: &[u8]) -> Result<()> {
        self.1.add_aad(&self.0, aad)
    }

    /// Encrypts the next bytes.
    pub fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        self.1.encrypt(&self.0, data)
    }

    /// Ends the message.
    pub fn finish(mut self) -> Tag {
        self.1.tag(&self.0)
    }

    /// For OpenSSL, which copies contexts. Only one of the two may go on to encrypt.
    #[doc(hidden)]
    pub fn fork(&self) -> Self {
        Self(self.0.clone(), self.1.clone())
    }
}

impl GcmDecryptor {
    /// Takes the next additional data. All of it comes before the message's first byte.
    pub fn add_aad(&mut self, aad: &[u8]) -> Result<()> {
        self.1.add_aad(&self.0, aad)
    }

    /// Decrypts the next bytes. They may be forged, so hold them back until
    /// [`finish`](Self::finish) succeeds.
    pub fn apply_unverified(&mut self, data: &mut [u8]) -> Result<()> {
        let Self(key, message) = self;
        message.admit(key, data)?;
        for piece in data.chunks_mut(STRIDE) {
            message.hash.update(&key.hash_key, piece);
            message.counter.apply32(&key.keys, piece);
        }
        Ok(())
    }

    /// Ends the message and checks its tag.
    pub fn finish(mut self, tag: &[u8]) -> Result<()> {
        self.1.tag(&self.0).verify(tag)
    }

    /// For OpenSSL, whose callers choose a tag of 1 to 16 bytes once the message has begun.
    #[doc(hidden)]
    pub fn finish_with_any_length(mut self, tag: &[u8]) -> Result<()> {
        self.0.tag_length = tag.len().clamp(1, 16);
        self.finish(tag)
    }
}

impl Absorb for ghash::Key {
    fn absorb(&self, state: &mut Block, blocks: &[Block]) {
        self.absorb(state, blocks);
    }
}

#[derive(Clone)]
struct Message {
    counter: Counter,
    hash: Absorber,
    tag_mask: Zeroizing<Block>,
    aad_length: u64,
    length: u64,
}

/// Ends a hash with two fields' lengths.
fn close(hash: &mut Absorber, key: &Gcm, first: u64, second: u64) -> Block {
    hash.end_field(&key.hash_key);
    key.hash_key.absorb(&mut hash.state, &[bit_lengths(first, second)]);
    *hash.state
}

fn bit_lengths(first: u64, second: u64) -> Block {
    to_block(u128::from(8 * first) << 64 | u128::from(8 * second))
}

fn extended(total: u64, more: &[u8], limit: u64) -> Result<u64> {
    total.checked_add(more.len() as u64).filter(|&sum| sum <= limit).ok_or(Error::TooLong)
}

impl Message {
    fn start(key: &Gcm, iv: &[u8]) -> Result<Self> {
        let first = match iv.len() {
            0 => return Err(Error::Sm4(Sm4Fault::IvLength)),
            12 => core::array::from_fn(|i| if i < 12 { iv[i] } else { u8::from(i == 15) }),
            _ => {
                let (length, mut hash) = (extended(0, iv, MAX_FIELD)?, Absorber::default());
                hash.update(&key.hash_key, iv);
                close(&mut hash, key, 0, length)
            }
        };
        let number = from_block(&first);
        Ok(Self {
            counter: Counter::new(number >> 32 << 32 | u128::from((number as u32).wrapping_add(1))),
            hash: Absorber::default(),
            tag_mask: Zeroizing::new(encrypted(&key.keys, first)),
            aad_length: 0,
            length: 0,
        })
    }

    fn add_aad(&mut self, key: &Gcm, aad: &[u8]) -> Result<()> {
        if self.length > 0 {
            return Err(Error::Sm4(Sm4Fault::LateAad));
        }
        self.aad_length = extended(self.aad_length, aad, MAX_FIELD)?;
        self.hash.update(&key.hash_key, aad);
        Ok(())
    }

    /// Counts `data` towards the limit. The first byte ends the additional data.
    fn admit(&mut self, key: &Gcm, data: &[u8]) -> Result<()> {
        let length = extended(self.length, data, Gcm::MAX_LENGTH)?;
        if self.length == 0 && length > 0 {
            self.hash.end_field(&key.hash_key);
        }
        self.length = length;
        Ok(())
    }

    fn encrypt(&mut self, key: &Gcm, data: &mut [u8]) -> Result<()> {
        self.admit(key, data)?;
        for piece in data.chunks_mut(STRIDE) {
            self.counter.apply32(&key.keys, piece);
            self.hash.update(&key.hash_key, piece);
        }
        Ok(())
    }

    fn tag(&mut self, key: &Gcm) -> Tag {
        let mut tag = close(&mut self.hash, key, self.aad_length, self.length);
        xor(&mut tag, &*self.tag_mask);
        Tag::truncated(tag, key.tag_length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_counter_is_never_allowed_to_come_round() {
        let mut encryptor = Sm4::expand(&[1; 16]).gcm().encryptor(&[2; 12]).unwrap();
        encryptor.1.length = Gcm::MAX_LENGTH - 5;
        let mut data = [0; 6];
        assert_eq!(encryptor.apply(&mut data), Err(Error::TooLong));
        assert_eq!(data, [0; 6]);
        assert_eq!(encryptor.apply(&mut data[..5]), Ok(()));
    }
}
