//! What can be wrong with the input of ZUC.

use core::fmt;

/// The cause in [`Error::Zuc`](crate::Error::Zuc).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ZucFault {
    /// The key is neither 16 nor 32 bytes.
    KeyLength,
    /// The IV's length does not suit the key's.
    IvLength,
    /// One of the last 8 bytes of an IV of 25 is above 0x3f.
    IvRange,
    /// The key has no tag of this length, or another length was chosen.
    TagLength,
    /// The count of bits does not end in the data's last byte.
    BitCount,
    /// The bearer is above 31.
    Bearer,
    /// The direction is above 1.
    Direction,
}

impl fmt::Display for ZucFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KeyLength => "a ZUC key is 16 bytes, or 32 for ZUC-256",
            Self::IvLength => "a ZUC IV is 16 bytes for a key of 16, and 23 or 25 for a key of 32",
            Self::IvRange => {
                "the last 8 bytes of a 25-byte ZUC-256 IV hold 6 bits each, up to 0x3f"
            }
            Self::TagLength => "a ZUC tag is 4 bytes, unless set to 8 or 16 for ZUC-256",
            Self::BitCount => "the length in bits must end within the data's last byte",
            Self::Bearer => "a bearer is from 0 to 31",
            Self::Direction => "a direction is 0 for uplink or 1 for downlink",
        })
    }
}
