//! CTR, and the counter that GCM and CCM share with it.

use jadeseal_arch::sm4::{Block, RoundKeys, modes, xor};
use jadeseal_arch::words::{from_block, to_block};
use zeroize::Zeroize;

use super::key::{Keys, Sm4, block_iv};
use crate::Result;

/// The last block of a key stream, and how much of it is used up.
#[derive(Clone)]
pub(super) struct Leftover {
    pub block: Block,
    pub used: usize,
}

impl Leftover {
    pub fn spent(block: Block) -> Self {
        Self { block, used: 16 }
    }

    /// Splits off as much of `data` as the unused bytes cover, and hands out those bytes with it.
    pub fn take<'a>(&mut self, data: &mut &'a mut [u8]) -> (&'a mut [u8], &mut [u8]) {
        let (start, count) = (self.used, data.len().min(16 - self.used));
        let (head, rest) = core::mem::take(data).split_at_mut(count);
        (*data, self.used) = (rest, start + count);
        (head, &mut self.block[start..start + count])
    }

    /// Records that `length` bytes, at least one, came from new blocks, of which this is the last.
    pub fn used_for(&mut self, length: usize) {
        self.used = (length - 1) % 16 + 1;
    }
}

impl Drop for Leftover {
    fn drop(&mut self) {
        self.block.zeroize();
    }
}

/// A place in a counter mode's key stream.
#[derive(Clone)]
pub(super) struct Counter {
    next: u128,
    leftover: Leftover,
}

impl Counter {
    pub fn new(first: u128) -> Self {
        Self { next: first, leftover: Leftover::spent([0; 16]) }
    }

    /// Counts in the last 32 bits alone, as GCM does. The counter may be secret.
    pub fn apply32(&mut self, keys: &RoundKeys, mut data: &mut [u8]) {
        let (head, stream) = self.leftover.take(&mut data);
        xor(head, stream);
        if !data.is_empty() {
            self.leftover.block = modes::ctr32(keys, &to_block(self.next), data);
            self.leftover.used_for(data.len());
            let low = (self.next as u32).wrapping_add(data.len().div_ceil(16) as u32);
            self.next = self.next >> 32 << 32 | u128::from(low);
        }
    }

    /// Counts in all 128 bits. The counter is public.
    pub fn apply128(&mut self, keys: &RoundKeys, mut data: &mut [u8]) {
        let (head, stream) = self.leftover.take(&mut data);
        xor(head, stream);
        while !data.is_empty() {
            let before_carry = 16 * ((1 << 32) - u64::from(self.next as u32));
            let (run, rest) = data.split_at_mut(before_carry.min(data.len() as u64) as usize);
            let next = self.next.wrapping_add(run.len().div_ceil(16) as u128);
            self.apply32(keys, run);
            (self.next, data) = (next, rest);
        }
    }
}

impl Drop for Counter {
    fn drop(&mut self) {
        self.next.zeroize();
    }
}

/// One message in CTR, with a big-endian counter of 128 bits.
#[derive(Clone)]
pub struct Ctr {
    keys: Keys,
    first: u128,
    counter: Counter,
}
holds_secrets!(Ctr);

impl Sm4 {
    /// Starts CTR from a counter of 16 bytes. No counter value may ever recur under one key.
    pub fn ctr(&self, iv: &[u8]) -> Result<Ctr> {
        block_iv(iv).map(|iv| Ctr::start(self, iv))
    }
}

impl Ctr {
    pub(super) fn start(key: &Sm4, iv: Block) -> Self {
        let first = from_block(&iv);
        Self { keys: key.keys.clone(), first, counter: Counter::new(first) }
    }

    /// Encrypts or decrypts the next bytes.
    pub fn apply(&mut self, data: &mut [u8]) {
        self.counter.apply128(&self.keys, data);
    }

    /// Goes to this many bytes from the start of the message.
    pub fn set_position(&mut self, position: u64) {
        self.go_to((position / 16).into(), (position % 16) as usize);
    }

    pub(super) fn go_to(&mut self, block: u128, byte: usize) {
        self.counter = Counter::new(self.first.wrapping_add(block));
        self.apply(&mut [0; 16][..byte]);
    }

    /// The blocks begun, and the bytes used of the last, from 1 to 16.
    pub(super) fn place(&self) -> (u128, usize) {
        (self.counter.next.wrapping_sub(self.first), self.counter.leftover.used)
    }
}
