//! Authentication tags, and the gathering of bytes into blocks that computes them.

use core::ops::Deref;

use cipher::{Array, consts::U16};
use digest::block_buffer::EagerBuffer;
use jadeseal_arch::ct::Mask;
use jadeseal_arch::sm4::Block;
use zeroize::Zeroizing;

use crate::{Error, Result, Sm4Fault};

/// A tag of up to 16 bytes. It dereferences to them.
#[derive(Clone, Copy, Debug)]
pub struct Tag {
    bytes: Block,
    length: usize,
}

impl Tag {
    pub(crate) fn truncated(mut bytes: Block, length: usize) -> Self {
        bytes[length..].fill(0);
        Self { bytes, length }
    }

    pub(crate) fn verify(&self, given: &[u8]) -> Result<()> {
        if given.len() != self.length {
            return Err(Error::Sm4(Sm4Fault::TagLength));
        }
        let mut padded = [0; 16];
        padded[..given.len()].copy_from_slice(given);
        let difference = u128::from_ne_bytes(self.bytes) ^ u128::from_ne_bytes(padded);
        // The caller learns whether the tag holds, and no more.
        let holds = Mask::from_zero((difference >> 64) as u64 | difference as u64).declassify();
        if holds { Ok(()) } else { Err(Error::TagMismatch) }
    }
}

impl Deref for Tag {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.length]
    }
}

impl AsRef<[u8]> for Tag {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

/// A keyed function of whole blocks.
pub(super) trait Absorb {
    fn absorb(&self, state: &mut Block, blocks: &[Block]);
}

/// The state of such a function, over fields that are each padded with zeros.
#[derive(Clone, Default)]
pub(super) struct Absorber {
    pub state: Zeroizing<Block>,
    pending: EagerBuffer<U16>,
}

impl Absorber {
    pub fn update(&mut self, key: &impl Absorb, data: &[u8]) {
        let absorb = |blocks: &[_]| key.absorb(&mut self.state, Array::cast_slice_to_core(blocks));
        self.pending.digest_blocks(data, absorb);
    }

    pub fn end_field(&mut self, key: &impl Absorb) {
        if self.pending.get_pos() > 0 {
            key.absorb(&mut self.state, &[self.pending.pad_with_zeros().0]);
        }
    }
}
