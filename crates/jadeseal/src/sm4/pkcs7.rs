//! PKCS#7 padding for blocks of 16 bytes.

use jadeseal_arch::ct::{Mask, declassify};

use crate::{Error, Result, Sm4Fault};

/// The 1 to 16 bytes that follow a message of this length.
pub fn padding(length: usize) -> impl ExactSizeIterator<Item = u8> {
    let count = 16 - length % 16;
    core::iter::repeat_n(count as u8, count)
}

/// The message without its padding.
///
/// The time taken does not show where the padding is wrong. That it is wrong is still enough to
/// decrypt CBC for whoever can submit ciphertexts, so authenticate those first.
pub fn unpad(data: &[u8]) -> Result<&[u8]> {
    let ([.., last], []) = data.as_chunks::<16>() else {
        return Err(Error::Sm4(Sm4Fault::PartialBlock));
    };
    let count = u64::from(last[15]);
    let mut wrong = count.wrapping_sub(1) >> 4;
    for (distance, &byte) in (0_u64..).zip(last.iter().rev()) {
        let inside = Mask::from_low_bit(distance.wrapping_sub(count) >> 63);
        wrong |= inside.word() & (u64::from(byte) ^ count);
    }
    // The result shows the message's length, or that there is none.
    match declassify(Mask::from_zero(wrong).word() & count) {
        0 => Err(Error::Sm4(Sm4Fault::Padding)),
        count => Ok(&data[..data.len() - count as usize]),
    }
}
