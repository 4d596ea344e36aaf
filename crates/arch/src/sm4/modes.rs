//! The loops of the counter and feedback modes, on any kernel.

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub use super::simd128::ctr32;
use super::{BATCH, Block, Kernel, RoundKeys, SHORT_BATCH, chain, xor};
use crate::wiped::Wiped;

/// XORs in the key stream from `counter` on, of which only the last 32 bits count, and wrap.
/// If the data ends within a block, returns that block's key stream.
///
/// The counter may be secret: GCM derives it from the hash key.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub fn ctr32(keys: &RoundKeys, counter: &Block, data: &mut [u8]) -> Block {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        let done = kernel.count_in_registers(keys, counter, data.as_chunks_mut().0);
        let data = &mut data[16 * done..];
        if data.is_empty() {
            return [0; 16];
        }
        scratch!(stream, data.len().div_ceil(16));
        let [front, back] = [0, 1].map(|i| u64::from_le_bytes(counter.as_chunks().0[i]));
        let (mut number, mut count) = (super::words(counter)[3].wrapping_add(done as u32), 1);
        for batch in data.chunks_mut(16 * BATCH) {
            count = batch.len().div_ceil(16);
            // In halves, a shape that the compiler turns into vector code.
            for block in &mut stream[..count] {
                let back = back & 0xffff_ffff | u64::from(number.swap_bytes()) << 32;
                block[..8].copy_from_slice(&front.to_le_bytes());
                block[8..].copy_from_slice(&back.to_le_bytes());
                number = number.wrapping_add(1);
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
    scratch[1..blocks.len()].copy_from_slice(&blocks[..last]);
    &mut scratch[..blocks.len()]
}

/// CBC decryption. `previous` is the IV, and then the last block of ciphertext.
pub fn cbc_decrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        scratch!(scratch, blocks.len());
        for batch in blocks.chunks_mut(BATCH) {
            let masks = predecessors(previous, batch, scratch);
            kernel.crypt(keys, batch);
            xor(batch.as_flattened_mut(), masks.as_flattened());
        }
    }));
}

/// CFB decryption. `previous` is the IV, and then the last block of ciphertext.
pub fn cfb_decrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        scratch!(scratch, blocks.len());
        for batch in blocks.chunks_mut(BATCH) {
            let stream = predecessors(previous, batch, scratch);
            kernel.crypt(keys, stream);
            xor(batch.as_flattened_mut(), stream.as_flattened());
        }
    }));
}

/// CFB encryption, whose key stream is the CBC encryption of the plaintext one block late.
pub fn cfb_encrypt(keys: &RoundKeys, previous: &mut Block, blocks: &mut [Block]) {
    let mut scratch = Wiped::<Block, SHORT_BATCH>::default();
    for batch in blocks.chunks_mut(SHORT_BATCH) {
        let stream = predecessors(&mut [0; 16], batch, &mut *scratch);
        chain(keys, previous, stream);
        xor(batch.as_flattened_mut(), stream.as_flattened());
        *previous = batch[batch.len() - 1];
    }
}

/// OFB, whose key stream is the CBC encryption of zeros. `state` ends as its last block.
pub fn ofb(keys: &RoundKeys, state: &mut Block, data: &mut [u8]) {
    for batch in data.chunks_mut(16 * SHORT_BATCH) {
        let mut stream = Wiped::<Block, SHORT_BATCH>::default();
        chain(keys, state, &mut stream[..batch.len().div_ceil(16)]);
        xor(batch, stream.as_flattened());
    }
}

/// Absorbs blocks into a CBC-MAC.
pub fn cbc_mac(keys: &RoundKeys, state: &mut Block, blocks: &[Block]) {
    let mut scratch = Wiped::<Block, SHORT_BATCH>::default();
    for batch in blocks.chunks(SHORT_BATCH) {
        scratch[..batch.len()].copy_from_slice(batch);
        chain(keys, state, &mut scratch[..batch.len()]);
    }
}
