//! XTS on whole blocks, on any kernel.
//!
//! IEEE 1619 reads a tweak as a little-endian polynomial. GB/T 17964 reads it as GCM does, with the
//! bits reflected. `REFLECTED` picks the second.

use super::{BATCH, Block, Kernel, RoundKeys, SHORT_BATCH, xor};
use crate::wiped::Wiped;

/// The coefficients of x⁰ to x⁶³, and of x⁶⁴ to x¹²⁷.
#[inline(always)]
fn halves<const REFLECTED: bool>(tweak: &Block) -> [u64; 2] {
    let read = if REFLECTED { u64::from_be_bytes } else { u64::from_le_bytes };
    [read(tweak.as_chunks().0[0]), read(tweak.as_chunks().0[1])]
}

/// Multiplies by x^N modulo x¹²⁸ + x⁷ + x² + x + 1, for N from 1 to 64.
#[inline(always)]
fn advance<const REFLECTED: bool, const N: u32>(tweak: &mut Block) {
    let up = |half: u64, n| if REFLECTED { half.unbounded_shr(n) } else { half.unbounded_shl(n) };
    let down = |half: u64, n| if REFLECTED { half.unbounded_shl(n) } else { half.unbounded_shr(n) };
    let [low, high] = halves::<REFLECTED>(tweak);
    let over = down(high, 64 - N);
    let spill = down(over, 63) ^ down(over, 62) ^ down(over, 57);
    let high = up(high, N) ^ down(low, 64 - N) ^ spill;
    let low = up(low, N) ^ over ^ up(over, 1) ^ up(over, 2) ^ up(over, 7);
    let write = if REFLECTED { u64::to_be_bytes } else { u64::to_le_bytes };
    tweak[..8].copy_from_slice(&write(low));
    tweak[8..].copy_from_slice(&write(high));
}

/// Moves a tweak on by one block.
pub fn next<const REFLECTED: bool>(tweak: &mut Block) {
    advance::<REFLECTED, 1>(tweak);
}

/// Encrypts or decrypts, by the order of `keys`. `tweak` is the first block's encrypted tweak, and
/// ends as that of the block after the last.
pub fn crypt<const REFLECTED: bool>(keys: &RoundKeys, tweak: &mut Block, blocks: &mut [Block]) {
    let Some(last) = blocks.len().checked_sub(1) else { return };
    dispatch!(kernel => kernel.vectorize(#[inline(always)] || {
        scratch!(tweaks, blocks.len());
        let mut running = *tweak;
        for slot in tweaks.iter_mut().take(blocks.len()) {
            *slot = running;
            advance::<REFLECTED, 1>(&mut running);
        }
        for (index, batch) in blocks.chunks_mut(BATCH).enumerate() {
            if index > 0 {
                for slot in tweaks.iter_mut().take(batch.len()) {
                    advance::<REFLECTED, { BATCH as u32 / 2 }>(slot);
                    advance::<REFLECTED, { BATCH as u32 / 2 }>(slot);

                }
            }
            xor(batch.as_flattened_mut(), tweaks.as_flattened());
            kernel.crypt(keys, batch);
            xor(batch.as_flattened_mut(), tweaks.as_flattened());
        }
        *tweak = tweaks[last % BATCH];
    }));
    next::<REFLECTED>(tweak);
}
