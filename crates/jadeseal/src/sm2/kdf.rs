//! The key derivation function of GB/T 32918: SM3 in counter mode.

use digest::Digest;
use jadeseal_arch::ct::Mask;
use zeroize::Zeroizing;

use crate::sm3::Sm3;
use crate::{Error, Result};

/// XORs the key stream of the secret that `seeded` has absorbed into `data`.
/// Tells whether that stream was all zero.
pub fn apply(seeded: &Sm3, data: &mut [u8]) -> Result<Mask> {
    let blocks = u32::try_from(data.len().div_ceil(32)).map_err(|_| Error::TooLong)?;
    let mut any_bit = 0;
    for (counter, chunk) in (1..=blocks).zip(data.chunks_mut(32)) {
        let stream =
            Zeroizing::new(seeded.clone().chain_update(counter.to_be_bytes()).finalize().0);
        for (byte, mask) in chunk.iter_mut().zip(stream.iter()) {
            *byte ^= mask;
            any_bit |= mask;
        }
    }
    Ok(Mask::from_zero(any_bit.into()))
}
