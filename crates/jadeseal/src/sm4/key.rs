//! The expanded key, and the checks of length that the modes share.

use jadeseal_arch::sm4::{self, Block, RoundKeys};
use jadeseal_arch::wiped::Wiped;

use crate::{Error, Result, Sm4Fault};

/// Which way a mode runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From plaintext to ciphertext.
    Encrypt,
    /// From ciphertext to plaintext.
    Decrypt,
}

/// An expanded SM4 key. It also serves the [`cipher`] traits and the modes built on them.
///
/// ```
/// use jadeseal::cipher::{BlockCipherEncrypt, KeyInit};
/// use jadeseal::sm4::Sm4;
///
/// let key = 0x0123456789abcdeffedcba9876543210_u128.to_be_bytes();
/// let mut block = key.into();
/// Sm4::new(&key.into()).encrypt_block(&mut block);
/// assert_eq!(block, 0x681edf34d206965e86b3e94f536e4246_u128.to_be_bytes());
/// ```
#[derive(Clone)]
pub struct Sm4 {
    pub(super) keys: Keys,
}
holds_secrets!(Sm4);

pub(super) type Keys = Wiped<u32, 32>;

impl Sm4 {
    /// Expands a key of 16 bytes.
    pub fn from_bytes(key: &[u8]) -> Result<Self> {
        key.try_into().map(Self::expand).map_err(|_| Error::Sm4(Sm4Fault::KeyLength))
    }

    pub(super) fn expand(key: &Block) -> Self {
        let mut expanded = Self { keys: Keys::default() };
        sm4::expand(key, &mut expanded.keys);
        expanded
    }

    /// ECB on whole blocks. It shows which blocks are equal, so use it only where a protocol must.
    pub fn ecb(&self, direction: Direction, data: &mut [u8]) -> Result<()> {
        sm4::crypt(&self.keys_for(direction), whole_blocks(data)?);
        Ok(())
    }

    #[inline]
    pub(super) fn keys_for(&self, direction: Direction) -> Keys {
        let mut keys = self.keys.clone();
        if direction == Direction::Decrypt {
            keys.reverse();
        }
        keys
    }
}

pub(super) fn encrypted(keys: &RoundKeys, mut block: Block) -> Block {
    sm4::crypt(keys, core::slice::from_mut(&mut block));
    block
}

pub(super) fn whole_blocks(data: &mut [u8]) -> Result<&mut [Block]> {
    match data.as_chunks_mut() {
        (blocks, []) => Ok(blocks),
        _ => Err(Error::Sm4(Sm4Fault::PartialBlock)),
    }
}

pub(super) fn block_iv(iv: &[u8]) -> Result<Block> {
    iv.try_into().map_err(|_| Error::Sm4(Sm4Fault::IvLength))
}
