//! CMAC (NIST SP 800-38B; algorithm 5 of GB/T 15852.1).

use cipher::{Array, consts::U16};
use digest::block_buffer::LazyBuffer;
use jadeseal_arch::ct::Mask;
use jadeseal_arch::sm4::{Block, modes, xor};
use zeroize::Zeroizing;

use super::key::{Keys, Sm4, encrypted};
use super::tag::Tag;
use crate::Result;

/// The CMAC of one message. Clone it before use to keep the prepared key.
#[derive(Clone)]
pub struct Cmac {
    keys: Keys,
    subkey: Zeroizing<u128>,
    state: Zeroizing<Block>,
    pending: LazyBuffer<U16>,
}
holds_secrets!(Cmac);

fn double(value: u128) -> u128 {
    value << 1 ^ u128::from(Mask::from_low_bit((value >> 127) as u64).word() & 0x87)
}

impl Sm4 {
    /// Starts a CMAC.
    pub fn cmac(&self) -> Cmac {
        Cmac {
            keys: self.keys.clone(),
            subkey: Zeroizing::new(double(u128::from_be_bytes(encrypted(&self.keys, [0; 16])))),
            state: Zeroizing::default(),
            pending: LazyBuffer::default(),
        }
    }
}

impl Cmac {
    /// Takes the next bytes.
    pub fn update(&mut self, data: &[u8]) {
        self.pending.digest_blocks(data, |blocks| {
            modes::cbc_mac(&self.keys, &mut self.state, Array::cast_slice_to_core(blocks));
        });
    }

    /// Ends the message.
    pub fn finish(mut self) -> [u8; 16] {
        let filled = self.pending.get_pos();
        let mut last = self.pending.pad_with_zeros().0;
        if let Some(padding) = last.get_mut(filled) {
            *padding = 0x80;
            *self.subkey = double(*self.subkey);
        }
        xor(&mut last, &self.subkey.to_be_bytes());
        xor(&mut last, &*self.state);
        encrypted(&self.keys, last)
    }

    /// Ends the message and checks its tag of 16 bytes, in constant time.
    pub fn verify_tag(self, tag: &[u8]) -> Result<()> {
        Tag::truncated(self.finish(), 16).verify(tag)
    }
}
