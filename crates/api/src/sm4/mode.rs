//! The modes, and what each asks of its key and IV.

use jadeseal::sm4::{self, Padding, XtsStandard};

use crate::named::named;
use crate::{Error, Result};

/// A mode of SM4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Whole blocks only, and no IV.
    Ecb,
    /// ECB with PKCS#7 padding.
    EcbPkcs7,
    /// Whole blocks only.
    Cbc,
    /// CBC with PKCS#7 padding.
    CbcPkcs7,
    /// CFB-128.
    Cfb,
    /// OFB.
    Ofb,
    /// CTR, with a big-endian counter of 128 bits.
    Ctr,
    /// One data unit by IEEE 1619. The key has 32 bytes and the IV is the tweak.
    XtsIeee,
    /// The same by GB/T 17964.
    XtsGb,
    /// GCM, which detects changes.
    Gcm,
    /// CCM, which detects changes.
    Ccm,
}

named!(Mode, "mode":
    "ecb" => Ecb,
    "ecb-pkcs7" => EcbPkcs7,
    "cbc" => Cbc,
    "cbc-pkcs7" => CbcPkcs7,
    "cfb" => Cfb,
    "ofb" => Ofb,
    "ctr" => Ctr,
    "xts-ieee" => XtsIeee,
    "xts-gb" => XtsGb,
    "gcm" => Gcm,
    "ccm" => Ccm,
);

impl Mode {
    /// Whether it authenticates, and so belongs to [`Aead`](super::Aead).
    pub fn has_tag(self) -> bool {
        matches!(self, Self::Gcm | Self::Ccm)
    }

    /// The key's length in bytes.
    pub fn key_length(self) -> usize {
        if matches!(self, Self::XtsIeee | Self::XtsGb) { 32 } else { 16 }
    }

    /// Refuses an IV, nonce or tweak of a length that the mode does not take.
    pub fn check_iv(self, length: usize) -> Result<()> {
        let (lengths, wanted) = match self {
            Self::Ecb | Self::EcbPkcs7 => (0..=0, "no IV"),
            Self::Gcm => (1..=usize::MAX, "an IV, usually of 12 bytes"),
            Self::Ccm => (7..=13, "an IV of 7 to 13 bytes"),
            _ => (16..=16, "an IV of 16 bytes"),
        };
        if lengths.contains(&length) {
            return Ok(());
        }
        Err(Error::argument(format!("this mode takes {wanted}, but {length} bytes were given")))
    }

    /// The core's name for a mode without a tag.
    pub(crate) fn plain(self) -> Result<sm4::Mode> {
        Ok(match self {
            Self::Ecb => sm4::Mode::Ecb(Padding::None),
            Self::EcbPkcs7 => sm4::Mode::Ecb(Padding::Pkcs7),
            Self::Cbc => sm4::Mode::Cbc(Padding::None),
            Self::CbcPkcs7 => sm4::Mode::Cbc(Padding::Pkcs7),
            Self::Cfb => sm4::Mode::Cfb,
            Self::Ofb => sm4::Mode::Ofb,
            Self::Ctr => sm4::Mode::Ctr,
            Self::XtsIeee => sm4::Mode::Xts(XtsStandard::Ieee),
            Self::XtsGb => sm4::Mode::Xts(XtsStandard::Gb),
            Self::Gcm | Self::Ccm => {
                return Err(Error::argument("this mode has a tag, so it needs the AEAD calls"));
            }
        })
    }
}
