//! The key derivation function of GB/T 32918: SM3 in counter mode.

use digest::Digest;
use jadeseal_arch::ct::Mask;
use zeroize::Zeroizing;

use crate::sm3::{self, Sm3, Stream};
use crate::{Error, Result};

/// Up to this many bytes, setting up lanes costs more than they save.
const SHORT: usize = 128;
/// The counters that are hashed in one call.
const COUNTERS: usize = 256;

/// XORs as much of `stream` as fits into `chunk`, and returns the OR of the bytes that it used.
fn xor(chunk: &mut [u8], stream: &[u8; 32]) -> u8 {
    let mix = |any_bit, (byte, mask): (&mut u8, &u8)| {
        *byte ^= mask;
        any_bit | mask
    };
    match <&mut [u8; 32]>::try_from(&mut *chunk) {
        // With its length known, a whole chunk takes a few vector instructions.
        Ok(whole) if !crate::COMPACT => whole.iter_mut().zip(stream).fold(0, mix),
        _ => chunk.iter_mut().zip(stream).fold(0, mix),
    }
}

/// XORs the key stream of the secret that `seeded` has absorbed into `data`.
/// Tells whether that stream was all zero.
pub fn apply(seeded: &Sm3, data: &mut [u8]) -> Result<Mask> {
    u32::try_from(data.len().div_ceil(32)).map_err(|_| Error::TooLong)?;
    let mut any_bit = 0;
    let mut mask = |chunk: &mut [u8], stream: &[u8; 32]| any_bit |= xor(chunk, stream);
    if crate::COMPACT || data.len() <= SHORT {
        for (counter, chunk) in (1_u32..).zip(data.chunks_mut(32)) {
            let hasher = seeded.clone().chain_update(counter.to_be_bytes());
            mask(chunk, &Zeroizing::new(hasher.finalize().0));
        }
    } else {
        for (number, piece) in data.chunks_mut(32 * COUNTERS).enumerate() {
            let counters: [_; COUNTERS] =
                core::array::from_fn(|i| ((number * COUNTERS + i + 1) as u32).to_be_bytes());
            let used = &counters[..piece.len().div_ceil(32)];
            sm3::finish_each(used.iter().map(|x| Stream::new(seeded, [x])), |index, stream| {
                let end = piece.len().min(32 * index + 32);
                mask(&mut piece[32 * index..end], stream);
            });
        }
    }
    Ok(Mask::from_zero(any_bit.into()))
}
