//! The stream cipher ZUC (GB/T 33133) and its MAC, in constant time.
//!
//! A key of 16 bytes chooses ZUC-128, and one of 32 the ZUC-256 of 2018. With the IVs of a
//! [`Frame`], ZUC-128 is 3GPP's 128-EEA3 and 128-EIA3. No IV may ever recur under one key.
//!
//! ```
//! use jadeseal::zuc::{Cipher, Frame, Mac};
//!
//! let (frame, mut data) = (Frame::new(7, 3, 0)?, *b"attack at dawn");
//! Cipher::new(b"sixteen byte key", &frame.eea3_iv())?.apply(&mut data);
//!
//! let mut mac = Mac::new(b"and another, too", &frame.eia3_iv(), 4)?;
//! mac.update(&data);
//! assert_eq!(mac.finish().len(), 4);
//! # Ok::<(), jadeseal::Error>(())
//! ```

mod cipher;
mod frame;
mod mac;
mod many;
mod seed;

pub use crate::sm4::Tag;
pub use cipher::Cipher;
pub use frame::Frame;
pub use mac::Mac;
pub use many::{Packet, apply_each, mac_each, verify_each};

use crate::{Error, Result, ZucFault};

/// How many low bits of the last byte are past the end of a message of `bits` bits.
fn spare_bits(data: &[u8], bits: u64) -> Result<u32> {
    match (8 * data.len() as u64).checked_sub(bits) {
        Some(spare @ 0..8) => Ok(spare as u32),
        _ => Err(Error::Zuc(ZucFault::BitCount)),
    }
}
