//! CBC.

use jadeseal_arch::sm4::{self, Block, modes};

use super::key::{Direction, Keys, Sm4, block_iv, whole_blocks};
use crate::Result;

/// One message in CBC, without padding. [`Stream`](super::Stream) pads and takes any split.
#[derive(Clone)]
pub struct Cbc {
    keys: Keys,
    direction: Direction,
    previous: Block,
}
holds_secrets!(Cbc);

impl Sm4 {
    /// Starts CBC. The IV is 16 bytes that an attacker cannot predict.
    pub fn cbc(&self, direction: Direction, iv: &[u8]) -> Result<Cbc> {
        Ok(Cbc { previous: block_iv(iv)?, keys: self.keys_for(direction), direction })
    }
}

impl Cbc {
    /// Encrypts or decrypts the next whole blocks.
    pub fn apply(&mut self, data: &mut [u8]) -> Result<()> {
        whole_blocks(data).map(|blocks| self.apply_blocks(blocks))
    }

    pub(super) fn apply_blocks(&mut self, blocks: &mut [Block]) {
        match self.direction {
            Direction::Encrypt => sm4::chain(&self.keys, &mut self.previous, blocks),
            Direction::Decrypt => modes::cbc_decrypt(&self.keys, &mut self.previous, blocks),
        }
    }
}
