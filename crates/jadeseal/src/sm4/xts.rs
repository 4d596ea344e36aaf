//! XTS with ciphertext stealing.

use jadeseal_arch::sm4::{Block, xts};
use zeroize::Zeroizing;

use super::key::{Direction, Keys, Sm4, block_iv, encrypted};
use crate::{Error, Result, Sm4Fault};

/// The two forms of XTS. They agree on a data unit's first block and on no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum XtsStandard {
    /// IEEE 1619, as disk encryption uses it.
    Ieee,
    /// GB/T 17964-2021, the default of OpenSSL's SM4-XTS.
    Gb,
}

/// A key for XTS, good for many data units. [`Stream`](super::Stream) takes one in pieces.
#[derive(Clone)]
pub struct Xts {
    data_key: Sm4,
    tweak_key: Sm4,
    standard: XtsStandard,
}
holds_secrets!(Xts);

impl Xts {
    /// From 32 bytes: the data's key, then the tweak's, which should be independent.
    pub fn new(standard: XtsStandard, key: &[u8]) -> Result<Self> {
        match key.as_chunks() {
            ([data, tweak], []) => {
                Ok(Self { data_key: Sm4::expand(data), tweak_key: Sm4::expand(tweak), standard })
            }
            _ => Err(Error::Sm4(Sm4Fault::KeyLength)),
        }
    }

    /// Encrypts one data unit of at least 16 bytes, under a tweak of 16.
    pub fn encrypt(&self, tweak: &[u8], data: &mut [u8]) -> Result<()> {
        self.start(Direction::Encrypt, tweak)?.finish(data)
    }

    /// Decrypts one data unit.
    pub fn decrypt(&self, tweak: &[u8], data: &mut [u8]) -> Result<()> {
        self.start(Direction::Decrypt, tweak)?.finish(data)
    }

    #[inline]
    pub(super) fn start(&self, direction: Direction, tweak: &[u8]) -> Result<DataUnit> {
        Ok(DataUnit {
            tweak: Zeroizing::new(encrypted(&self.tweak_key.keys, block_iv(tweak)?)),
            keys: self.data_key.keys_for(direction),
            standard: self.standard,
            direction,
        })
    }
}

#[derive(Clone)]
pub(super) struct DataUnit {
    keys: Keys,
    tweak: Zeroizing<Block>,
    standard: XtsStandard,
    direction: Direction,
}

impl DataUnit {
    pub fn apply_blocks(&mut self, blocks: &mut [Block]) {
        match self.standard {
            XtsStandard::Ieee => xts::crypt::<false>(&self.keys, &mut self.tweak, blocks),
            XtsStandard::Gb => xts::crypt::<true>(&self.keys, &mut self.tweak, blocks),
        }
    }

    /// The rest of the unit, which includes its last whole block.
    pub fn finish(&mut self, data: &mut [u8]) -> Result<()> {
        let (blocks, tail) = data.as_chunks_mut();
        let last = blocks.len().checked_sub(1).ok_or(Error::Sm4(Sm4Fault::ShortDataUnit))?;
        if tail.is_empty() {
            self.apply_blocks(blocks);
            return Ok(());
        }
        if self.direction == Direction::Encrypt {
            self.apply_blocks(blocks);
        } else {
            // Undoing the theft takes the last two tweaks in the opposite order.
            self.apply_blocks(&mut blocks[..last]);
            let earlier = self.tweak.clone();
            match self.standard {
                XtsStandard::Ieee => xts::next::<false>(&mut self.tweak),
                XtsStandard::Gb => xts::next::<true>(&mut self.tweak),
            }
            self.apply_blocks(&mut blocks[last..]);
            self.tweak = earlier;
        }
        blocks[last][..tail.len()].swap_with_slice(tail);
        self.apply_blocks(&mut blocks[last..]);
        Ok(())
    }
}
