//! CFB and OFB, each with a feedback of one whole block.

use jadeseal_arch::sm4::{Block, modes, xor};

use super::ctr::Leftover;
use super::key::{Direction, Keys, Sm4, block_iv, encrypted};
use crate::Result;

/// One message in CFB-128.
#[derive(Clone)]
pub struct Cfb {
    keys: Keys,
    direction: Direction,
    /// Ciphertext replaces the key stream as that is used.
    register: Leftover,
}

/// One message in OFB.
#[derive(Clone)]
pub struct Ofb {
    keys: Keys,
    register: Leftover,
}
holds_secrets!(Cfb, Ofb);

impl Sm4 {
    /// Starts CFB. The IV is 16 bytes that an attacker cannot predict.
    pub fn cfb(&self, direction: Direction, iv: &[u8]) -> Result<Cfb> {
        Ok(Cfb { register: Leftover::spent(block_iv(iv)?), keys: self.keys.clone(), direction })
    }

    /// Starts OFB. The IV is 16 bytes that never recur under one key.
    pub fn ofb(&self, iv: &[u8]) -> Result<Ofb> {
        block_iv(iv).map(|iv| Ofb::start(self, iv))
    }
}

impl Cfb {
    /// Encrypts or decrypts the next bytes.
    pub fn apply(&mut self, mut data: &mut [u8]) {
        self.use_register(&mut data);
        let (blocks, mut tail) = data.as_chunks_mut();
        match self.direction {
            _ if blocks.is_empty() => {}
            Direction::Encrypt => modes::cfb_encrypt(&self.keys, &mut self.register.block, blocks),
            Direction::Decrypt => modes::cfb_decrypt(&self.keys, &mut self.register.block, blocks),
        }
        if !tail.is_empty() {
            self.register = Leftover { block: encrypted(&self.keys, self.register.block), used: 0 };
            self.use_register(&mut tail);
        }
    }

    fn use_register(&mut self, data: &mut &mut [u8]) {
        let (head, stream) = self.register.take(data);
        xor(head, stream);
        match self.direction {
            Direction::Encrypt => stream.copy_from_slice(head),
            Direction::Decrypt => xor(stream, head),
        }
    }
}

impl Ofb {
    pub(super) fn start(key: &Sm4, iv: Block) -> Self {
        Self { keys: key.keys.clone(), register: Leftover::spent(iv) }
    }

    /// Encrypts or decrypts the next bytes.
    pub fn apply(&mut self, mut data: &mut [u8]) {
        let (head, stream) = self.register.take(&mut data);
        xor(head, stream);
        if !data.is_empty() {
            modes::ofb(&self.keys, &mut self.register.block, data);
            self.register.used_for(data.len());
        }
    }
}
