//! The loops of the counter and feedback modes, on any kernel.

use super::{Block, Kernel, RoundKeys, chain, words, xor};
use crate::wiped::Wiped;

/// The blocks handed to a kernel at once: enough to fill the widest.
pub const BATCH: usize = 64;
/// Enough blocks for a serial mode to make light of a call.
const SERIAL_BATCH: usize = 16;

/// XORs in the key stream from `counter` on, of which only the last 32 bits count, and wrap.
/// Returns the last block of key stream, for a caller that used only part of it.
///
/// The counter may be secret: GCM derives it from the hash key.
pub fn ctr32(keys: &RoundKeys, counter: &Block, data: &mut [u8]) -> Block {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        let counter = words(counter);
        // Four counters in a row, which the compiler keeps in vectors.
        let mut row: [u32; 16] = core::array::from_fn(|i| {
            counter[i % 4].wrapping_add(if i % 4 == 3 { i as u32 / 4 } else { 0 })
        });
        let (mut stream, mut count) = (Wiped::<Block, BATCH>::default(), 1);
        for batch in data.chunks_mut(16 * BATCH) {
            count = batch.len().div_ceil(16);
            for blocks in &mut stream.as_flattened_mut().as_chunks_mut::<64>().0[..count.div_ceil(4)] {
                for (i, bytes) in blocks.as_chunks_mut().0.iter_mut().enumerate() {
                    *bytes = row[i].to_be_bytes();
                    row[i] = row[i].wrapping_add(if i % 4 == 3 { 4 } else { 0 });
                }
            }
            kernel.crypt(keys, &mut stream[..count]);
            xor(batch, stream.as_flattened());
        }
        stream[count - 1]
    }))
}

/// Copies each block's predecessor into `scratch`, and leaves the last block in `previous`.
#[inline(always)]
fn predecessors<'a>(
    previous: &mut Block,
    blocks: &[Block],
    scratch: &'a mut [Block],
) -> &'a mut [Block] {
    let last = blocks.len() - 1;
    scratch[0] = core::mem::replace(previous, blocks[last]);
    scratch[1..=last].copy_from_slice(&blocks[..last]);
    &mut scratch[..=last]
}

/// CBC decryption. `previous` is the IV, and then the last block of ciphertext.
pub fn cbc_decrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        let mut scratch = Wiped::<Block, BATCH>::default();
        for batch in blocks.chunks_mut(BATCH) {
            let masks = predecessors(previous, batch, &mut *scratch);
            kernel.crypt(keys, batch);
            xor(batch.as_flattened_mut(), masks.as_flattened());
        }
    }));
}

/// CFB decryption. `previous` is the IV, and then the last block of ciphertext.
pub fn cfb_decrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        let mut scratch = Wiped::<Block, BATCH>::default();
        for batch in blocks.chunks_mut(BATCH) {
            let stream = predecessors(previous, batch, &mut *scratch);
            kernel.crypt(keys, stream);
            xor(batch.as_flattened_mut(), stream.as_flattened());
        }
    }));
}

/// CFB encryption, whose key stream is the CBC encryption of the plaintext one block late.
pub fn cfb_encrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    let mut scratch = Wiped::<Block, SERIAL_BATCH>::default();
    for batch in blocks.chunks_mut(SERIAL_BATCH) {
        let stream = predecessors(&mut [0; 16], batch, &mut *scratch);
        chain(keys, previous, stream);
        xor(batch.as_flattened_mut(), stream.as_flattened());
        *previous = batch[batch.len() - 1];
    }
}

/// OFB, whose key stream is the CBC encryption of zeros. `state` ends as its last block.
pub fn ofb(keys: &RoundKeys, state: &mut Block, data: &mut [u8]) {
    for batch in data.chunks_mut(16 * SERIAL_BATCH) {
        let mut stream = Wiped::<Block, SERIAL_BATCH>::default();
        chain(keys, state, &mut stream[..batch.len().div_ceil(16)]);
        xor(batch, stream.as_flattened());
    }
}

/// Absorbs blocks into a CBC-MAC.
pub fn cbc_mac(keys: &RoundKeys, state: &mut Block, blocks: &[Block]) {
    let mut scratch = Wiped::<Block, SERIAL_BATCH>::default();
    for batch in blocks.chunks(SERIAL_BATCH) {
        scratch[..batch.len()].copy_from_slice(batch);
        chain(keys, state, &mut scratch[..batch.len()]);
    }
}
