//! The stream cipher ZUC and its MAC. A key of 16 bytes chooses ZUC-128, and one of 32 ZUC-256.
//!
//! Where a call takes `bits`, that is the message's length if it ends inside its last byte.

use jadeseal::zuc::{self, Mac};
pub use jadeseal::zuc::{Cipher, Frame, Packet, Tag, apply_each};
use zeroize::Zeroizing;

use crate::slot::{Slot, finished};
use crate::sm4::{self, Mode};
use crate::{Error, Result, memory};

fn length_of(data: &[u8], bits: Option<u64>) -> u64 {
    bits.unwrap_or(8 * data.len() as u64)
}

/// Encrypts or decrypts a whole message in place.
pub fn apply(key: &[u8], iv: &[u8], data: &mut [u8], bits: Option<u64>) -> Result<()> {
    Ok(Cipher::new(key, iv)?.finish_bits(data, length_of(data, bits))?)
}

/// A whole message's tag of 4 bytes, or with ZUC-256 of 4, 8 or 16.
pub fn mac(
    key: &[u8],
    iv: &[u8],
    tag_length: usize,
    data: &[u8],
    bits: Option<u64>,
) -> Result<Tag> {
    Ok(Mac::new(key, iv, tag_length)?.finish_bits(data, length_of(data, bits))?)
}

/// Checks a whole message's tag. The length is the verifier's choice, or a forger would pick the least.
pub fn verify(
    key: &[u8],
    iv: &[u8],
    tag_length: usize,
    data: &[u8],
    bits: Option<u64>,
    tag: &[u8],
) -> Result<()> {
    Mac::new(key, iv, tag_length)?.verify_bits(data, length_of(data, bits), tag).map_err(about_tag)
}

/// A tag of another length than the verifier's is the sender's fault.
fn about_tag(error: jadeseal::Error) -> Error {
    match error {
        jadeseal::Error::Zuc(jadeseal::ZucFault::TagLength) => {
            Error::new(crate::Kind::Tag, "the tag is not of the expected length")
        }
        _ => error.into(),
    }
}

/// The MAC of one message that comes in pieces. It gives or checks a single tag.
pub struct MacStream(Slot<Mac>);

impl MacStream {
    /// Takes the arguments of [`mac`].
    pub fn new(key: &[u8], iv: &[u8], tag_length: usize) -> Result<Self> {
        Ok(Self(Slot::holding(Mac::new(key, iv, tag_length)?)))
    }

    /// Takes the next bytes.
    pub fn update(&mut self, data: &[u8]) -> Result<()> {
        self.0.get().ok_or_else(finished).map(|mac| mac.update(data))
    }

    /// Ends the message with this last piece, of which `bits` is the length.
    pub fn finish(&mut self, data: &[u8], bits: Option<u64>) -> Result<Tag> {
        Ok(self.0.take().ok_or_else(finished)?.finish_bits(data, length_of(data, bits))?)
    }

    /// Ends it likewise, and checks its tag.
    pub fn verify(&mut self, data: &[u8], bits: Option<u64>, tag: &[u8]) -> Result<()> {
        let mac = self.0.take().ok_or_else(finished)?;
        mac.verify_bits(data, length_of(data, bits), tag).map_err(about_tag)
    }
}

/// Makes a batch from each packet's key, IV and data. An error gives the packet's index.
pub fn packets<'a, D: AsRef<[u8]>>(
    items: impl ExactSizeIterator<Item = (&'a [u8], &'a [u8], D)>,
) -> Result<Vec<Packet<'a, D>>> {
    memory::collect(items.enumerate().map(|(index, (key, iv, data))| {
        Packet::new(key, iv, data)
            .map_err(|error| Error::argument(format!("item {index}: {error}")))
    }))
}

/// [`mac`] for each packet, up to 16 at a time.
pub fn mac_each(packets: &[Packet<&[u8]>], tag_length: usize) -> Result<Vec<Tag>> {
    Ok(zuc::mac_each(packets, tag_length)?)
}

/// Whether each packet has its tag.
pub fn verify_each(
    packets: &[Packet<&[u8]>],
    tag_length: usize,
    tags: &[&[u8]],
) -> Result<Vec<bool>> {
    Ok(zuc::verify_each(packets, tag_length, tags)?)
}

/// Reads the key that goes with this IV, saved in any way that [`sm4::read_key`] takes.
pub fn read_key(saved: &[u8], iv: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
    // These modes' keys have the same lengths.
    match iv.len() {
        16 => sm4::read_key(saved, Mode::Ctr),
        23 | 25 => sm4::read_key(saved, Mode::XtsIeee),
        _ => Err(jadeseal::Error::Zuc(jadeseal::ZucFault::IvLength).into()),
    }
}
