//! Short messages, whose tag mask and key stream come from one pass through the cipher.

use jadeseal_arch::sm4::{self, Block, xor};
use jadeseal_arch::wiped::Wiped;

use super::{Gcm, bit_lengths};
use crate::sm4::Tag;
use crate::{COMPACT, Result};

/// The most blocks in one pass: enough to fill the widest kernel.
pub const PASS: usize = 128;
/// The shortest messages are spared the clearing of a whole pass.
const SMALL_PASS: usize = 18;

/// A message with the usual IV, whose counters fit a pass.
#[derive(Clone, Copy)]
pub struct Short {
    iv: [u8; 12],
    /// The tag's mask and then the key stream.
    pub blocks: usize,
}

impl Short {
    #[inline]
    pub fn of(iv: &[u8], data: &[u8]) -> Option<Self> {
        let short = Self { iv: iv.try_into().ok()?, blocks: 1 + data.len().div_ceil(16) };
        (!COMPACT && short.blocks <= PASS).then_some(short)
    }

    #[inline]
    pub fn write_counters(&self, stream: &mut [Block]) {
        for (number, block) in (1_u32..).zip(&mut stream[..self.blocks]) {
            block[..12].copy_from_slice(&self.iv);
            block[12..].copy_from_slice(&number.to_be_bytes());
        }
    }

    /// Gives `work` this message's blocks, from a pass of its own.
    #[inline(always)]
    pub fn alone<R>(&self, key: &Gcm, work: impl FnOnce(&[Block]) -> R) -> R {
        let (mut small, mut large);
        let stream = if self.blocks <= SMALL_PASS {
            small = Wiped::<Block, SMALL_PASS>::default();
            &mut small[..self.blocks]
        } else {
            large = Wiped::<Block, PASS>::default();
            &mut large[..self.blocks]
        };
        self.write_counters(stream);
        sm4::crypt(&key.keys, stream);
        work(stream)
    }
}

impl Gcm {
    /// Encrypts with the blocks of a [`Short`] message.
    pub(super) fn seal_with(&self, stream: &[Block], aad: &[u8], data: &mut [u8]) -> Tag {
        xor(data, stream[1..].as_flattened());
        self.tag_with(stream, aad, data)
    }

    /// Decrypts with those blocks, if the tag holds.
    pub(super) fn open_with(
        &self,
        stream: &[Block],
        aad: &[u8],
        data: &mut [u8],
        tag: &[u8],
    ) -> Result<()> {
        self.tag_with(stream, aad, data).verify(tag)?;
        xor(data, stream[1..].as_flattened());
        Ok(())
    }

    #[inline]
    fn tag_with(&self, stream: &[Block], aad: &[u8], ciphertext: &[u8]) -> Tag {
        let mut tag = [0; 16];
        if !aad.is_empty() {
            self.hash_field(&mut tag, aad, None);
        }
        let lengths = bit_lengths(aad.len() as u64, ciphertext.len() as u64);
        self.hash_field(&mut tag, ciphertext, Some(lengths));
        xor(&mut tag, &stream[0]);
        Tag::truncated(tag, self.tag_length)
    }

    /// Hashes a field padded with zeros, and then `last`. They share a reduction where they can.
    #[inline]
    fn hash_field(&self, state: &mut Block, field: &[u8], last: Option<Block>) {
        let (whole, partial) = field.as_chunks();
        let mut ending = [[0; 16], last.unwrap_or_default()];
        if !partial.is_empty() {
            ending[0][..partial.len()].copy_from_slice(partial);
        }
        let ending = &ending[usize::from(partial.is_empty())..1 + usize::from(last.is_some())];
        self.hash_key.absorb_both(state, whole, ending);
    }
}
