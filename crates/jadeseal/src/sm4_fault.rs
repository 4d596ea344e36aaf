//! What can be wrong with the input of an SM4 mode.

use core::fmt;

/// The cause in [`Error::Sm4`](crate::Error::Sm4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Sm4Fault {
    /// The key is not 16 bytes, or 32 for XTS.
    KeyLength,
    /// The mode takes no IV, nonce or tweak of this length.
    IvLength,
    /// The mode has no tag of this length, or another length was chosen.
    TagLength,
    /// The mode needs whole blocks.
    PartialBlock,
    /// An XTS data unit is shorter than one block.
    ShortDataUnit,
    /// Decrypted data does not end in PKCS#7 padding.
    Padding,
    /// Additional data came after the message had begun.
    LateAad,
    /// A CCM message is not of the length that was announced.
    AnnouncedLength,
}

impl fmt::Display for Sm4Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KeyLength => "an SM4 key is 16 bytes, or 32 for XTS",
            Self::IvLength => {
                "an IV is 16 bytes, but 7 to 13 for CCM, at least 1 for GCM, and absent for ECB"
            }
            Self::TagLength => {
                "a tag is 16 bytes, unless set to 12 to 16 for GCM or an even 4 to 16 for CCM"
            }
            Self::PartialBlock => "the data does not fill whole blocks of 16 bytes",
            Self::ShortDataUnit => "XTS needs at least 16 bytes",
            Self::Padding => "the padding is wrong: the data, key or IV differs",
            Self::LateAad => "additional data must come before the message",
            Self::AnnouncedLength => "the CCM message is not of the announced length",
        })
    }
}
