//! GCM and CCM behind one interface, with the tag after the ciphertext.

use jadeseal::sm4::{Ccm, Direction, Gcm, GcmDecryptor, GcmEncryptor, GcmRecord, Sm4, Tag};
use zeroize::Zeroizing;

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
        let mut sealed = Zeroizing::new(memory::with_room(plaintext.len() + self.tag_length)?);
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

    /// [`encrypt`](Self::encrypt) for each record. Short GCM records share the cipher's vector lanes.
    pub fn encrypt_each(&self, records: &[Record]) -> Result<Vec<Vec<u8>>> {
        let Key::Gcm(gcm) = &self.key else {
            return memory::collect(records.iter().map(|r| self.encrypt(r.nonce, r.aad, r.data)));
        };
        let mut sealed = Zeroizing::new(memory::with_room(records.len())?);
        for record in records {
            let mut copy = memory::with_room(record.data.len() + self.tag_length)?;
            copy.extend_from_slice(record.data);
            sealed.push(copy);
        }
        let tags = gcm.encrypt_each(records.iter().zip(&mut *sealed).map(|(r, data)| r.over(data)));
        for (data, tag) in sealed.iter_mut().zip(tags) {
            data.extend_from_slice(&tag?);
        }
        Ok(std::mem::take(&mut sealed))
    }

    /// [`decrypt`](Self::decrypt) for each record. An inner error is that record's alone.
    pub fn decrypt_each(&self, records: &[Record]) -> Result<Vec<Result<Zeroizing<Vec<u8>>>>> {
        let Key::Gcm(gcm) = &self.key else {
            let open = |r: &Record| Ok(self.decrypt(r.nonce, r.aad, r.data).map(Zeroizing::new));
            return memory::collect(records.iter().map(open));
        };
        let mut opened = memory::collect(records.iter().map(|record| {
            match self.plaintext_length(record.data.len()) {
                Ok(length) => Ok(Ok(Zeroizing::new(memory::copy(&record.data[..length])?))),
                Err(short) => Ok(Err(short)),
            }
        }))?;
        let whole = records.iter().zip(&mut opened).filter_map(|(record, data)| {
            let data = data.as_mut().ok()?;
            let tag = &record.data[data.len()..];
            Some((record.over(data), tag))
        });
        let verdicts = gcm.decrypt_each(whole);
        for (data, verdict) in opened.iter_mut().filter(|data| data.is_ok()).zip(verdicts) {
            if let Err(error) = verdict {
                *data = Err(error.into());
            }
        }
        Ok(opened)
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

/// One message of a batch under an [`Aead`] key.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    nonce: &'a [u8],
    aad: &'a [u8],
    data: &'a [u8],
}

impl<'a> Record<'a> {
    /// `data` is a plaintext to encrypt, or a ciphertext and its tag to decrypt.
    pub fn new(nonce: &'a [u8], aad: &'a [u8], data: &'a [u8]) -> Self {
        Self { nonce, aad, data }
    }

    fn over(&self, copy: &'a mut [u8]) -> GcmRecord<'a> {
        GcmRecord::new(self.nonce, self.aad, copy)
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
