//! The payload: SM4-GCM chunks whose nonces bind each to its place, and mark the last.

use alloc::vec::Vec;

use jadeseal::sm4::{Gcm, Sm4};
use zeroize::Zeroizing;

use crate::Error;

/// The plaintext in every chunk but the last, which has less and may have none.
pub const PLAIN: usize = 64 << 10;
pub const TAG: usize = 16;

pub struct Chunks {
    gcm: Gcm,
    nonce_mask: Zeroizing<[u8; 12]>,
    index: u128,
    /// The chunk being gathered. It never outgrows its first allocation.
    pending: Zeroizing<Vec<u8>>,
}

impl Chunks {
    pub fn new(key: &[u8], nonce_mask: &[u8]) -> Self {
        Self {
            gcm: Sm4::from_bytes(key).expect("the key is 16 bytes").gcm(),
            nonce_mask: Zeroizing::new(nonce_mask.try_into().expect("the mask is 12 bytes")),
            index: 0,
            pending: Zeroizing::new(Vec::with_capacity(PLAIN + TAG)),
        }
    }

    /// Takes from `input` until the chunk has `size` bytes, and tells whether it does.
    pub fn gather(&mut self, input: &mut &[u8], size: usize) -> bool {
        let (taken, rest) = input.split_at(input.len().min(size - self.pending.len()));
        self.pending.extend_from_slice(taken);
        *input = rest;
        self.pending.len() == size
    }

    fn nonce(&self, last: bool) -> [u8; 12] {
        let place = (self.index << 8 | u128::from(last)).to_be_bytes();
        core::array::from_fn(|i| self.nonce_mask[i] ^ place[4 + i])
    }

    fn advance(&mut self) {
        self.pending.clear();
        self.index += 1;
    }

    pub fn seal(&mut self, last: bool, output: &mut Vec<u8>) {
        let tag = self.gcm.encrypt(&self.nonce(last), &[], &mut self.pending);
        output.extend_from_slice(&self.pending);
        output.extend_from_slice(&tag.expect("a chunk is far below GCM's limit"));
        self.advance();
    }

    /// A chunk that fails stays pending, so every later call fails too.
    pub fn open(&mut self, last: bool, output: &mut Vec<u8>) -> Result<(), Error> {
        let nonce = self.nonce(last);
        let (data, tag) = self.pending.split_last_chunk_mut::<TAG>().ok_or(Error::Truncated)?;
        if last && data.len() == PLAIN {
            return Err(Error::Altered);
        }
        self.gcm.decrypt(&nonce, &[], data, tag).map_err(|_| Error::Altered)?;
        output.extend_from_slice(data);
        self.advance();
        Ok(())
    }
}
