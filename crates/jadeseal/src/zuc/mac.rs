//! The MACs. A tag is the sum of a window of the key stream for each bit that is set in the message,
//! one more for its end, and a mask.

use core::fmt;

use cipher::{Array, consts::U16};
use digest::block_buffer::EagerBuffer;
use jadeseal_arch::sm4::Block;
use jadeseal_arch::zuc::{self, Generator, ROW, Row};
use zeroize::Zeroize;

use super::Tag;
use super::seed::Seed;
use crate::{Error, Result, ZucFault};

/// The blocks by which the key stream runs ahead of the message. They stay at the start of a row.
pub const LEAD: usize = 2;
/// The blocks of a message that one row serves.
pub const SPAN: usize = ROW - LEAD;

/// The sum so far, in its first `length` bytes.
#[derive(Clone, Default)]
pub struct Tally {
    sum: u128,
    length: usize,
    /// ZUC-256's mask is the stream's first `length` bytes, and its windows start after them.
    /// ZUC-128 skips none, and takes its mask from after the message.
    skipped: usize,
}

impl Tally {
    pub fn new(seed: &Seed, length: usize, row: &Row) -> Self {
        match seed {
            Seed::Zuc128(..) => Self { sum: 0, length, skipped: 0 },
            Seed::Zuc256(..) => Self { sum: u128::from_be_bytes(row[0]), length, skipped: length },
        }
    }

    /// `stream` starts level with the blocks and runs [`LEAD`] further.
    pub fn add(&mut self, blocks: &[Block], stream: &[Block]) {
        self.sum ^= zuc::hash(blocks, &stream.as_flattened()[self.skipped..], self.length);
    }

    /// Adds the last `bits` bits, fewer than a block's. ZUC-128 reads only [`LEAD`] blocks of `stream`.
    pub fn finish(&mut self, rest: &[u8], bits: usize, stream: &[Block]) -> Tag {
        let mut last = [0; 16];
        last[..rest.len()].copy_from_slice(rest);
        let marked = (u128::from_be_bytes(last) >> (127 - bits) | 1) << (127 - bits);
        self.add(&[marked.to_be_bytes()], stream);
        if self.skipped == 0 {
            let mask = stream.as_flattened().as_chunks().0[bits.div_ceil(32) + 1];
            self.sum ^= u128::from(u32::from_be_bytes(mask)) << 96;
        }
        Tag::truncated(self.sum.to_be_bytes(), self.length)
    }
}

impl Drop for Tally {
    fn drop(&mut self) {
        self.sum.zeroize();
    }
}

/// Compares in constant time.
pub fn check(made: Tag, given: &[u8]) -> Result<()> {
    if given.len() == made.len() {
        made.verify(given)
    } else {
        Err(Error::Zuc(ZucFault::TagLength))
    }
}

/// The MAC of one message. A key and IV serve only one: two tags under them let anyone forge more.
#[derive(Clone)]
pub struct Mac {
    generator: Generator<1>,
    tally: Tally,
    pending: EagerBuffer<U16>,
}

impl Mac {
    /// Takes the key and IV of [`Cipher::new`](super::Cipher::new). A tag is 4 bytes, or with
    /// ZUC-256 also 8 or 16.
    pub fn new(key: &[u8], iv: &[u8], tag_length: usize) -> Result<Self> {
        let seed = Seed::new(key, iv)?;
        seed.check_tag_length(tag_length)?;
        let (generator, tally, pending) = Default::default();
        let mut mac = Self { generator, tally, pending };
        mac.generator.start(1, |_, register| seed.load(tag_length, register));
        mac.generator.fill(1, 0..LEAD);
        mac.tally = Tally::new(&seed, tag_length, &mac.generator.rows[0]);
        Ok(mac)
    }

    /// Takes the next bytes.
    pub fn update(&mut self, data: &[u8]) {
        self.pending.digest_blocks(data, |blocks| {
            for blocks in Array::cast_slice_to_core(blocks).chunks(SPAN) {
                self.generator.fill(1, LEAD..LEAD + blocks.len());
                let row = &mut self.generator.rows[0];
                self.tally.add(blocks, row);
                row.copy_within(blocks.len()..blocks.len() + LEAD, 0);
            }
        });
    }

    /// Ends the message.
    pub fn finish(mut self) -> Tag {
        self.end(&[], 0)
    }

    /// Ends the message with `bits` more bits, which start at the high bit of `data` and end in its
    /// last byte. The rest of that byte is ignored.
    pub fn finish_bits(mut self, data: &[u8], bits: u64) -> Result<Tag> {
        let spare = super::spare_bits(data, bits)? as usize;
        let (whole, partial) = data.split_at(data.len() - usize::from(spare > 0));
        self.update(whole);
        Ok(self.end(partial, spare))
    }

    /// Ends the message and checks its tag, in constant time.
    pub fn verify_tag(self, tag: &[u8]) -> Result<()> {
        check(self.finish(), tag)
    }

    /// [`finish_bits`](Self::finish_bits), and then the same check.
    pub fn verify_bits(self, data: &[u8], bits: u64, tag: &[u8]) -> Result<()> {
        check(self.finish_bits(data, bits)?, tag)
    }

    /// `partial` is empty, or one byte of which `spare` bits are unused.
    fn end(&mut self, partial: &[u8], spare: usize) -> Tag {
        if self.tally.skipped > 0 {
            self.generator.fill(1, LEAD..LEAD + 1);
        }
        let filled = self.pending.get_pos();
        let mut last = self.pending.pad_with_zeros().0;
        last[filled..filled + partial.len()].copy_from_slice(partial);
        self.tally.finish(&last, 8 * (filled + partial.len()) - spare, &self.generator.rows[0])
    }
}

impl fmt::Debug for Mac {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mac").finish_non_exhaustive()
    }
}

impl zeroize::ZeroizeOnDrop for Mac {}
