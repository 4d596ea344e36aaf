//! The layouts in which libraries write an SM2 ciphertext.

use alloc::vec::Vec;

use der::asn1::{OctetStringRef, UintRef};
use der::{Decode, Encode};

use crate::curve::Sm2;
use crate::signature_value::fixed_width;
use crate::{Error, PublicKey, Result, buffer};

/// How the point C1, the masked message C2 and the check value C3 are put together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// 04, x, y, C3, C2: the order of GB/T 32918.4.
    #[default]
    C1C3C2,
    /// 04, x, y, C2, C3: the older order, and Bouncy Castle's default.
    C1C2C3,
    /// x, y, C3, C2: sm-crypto's default.
    BareC1C3C2,
    /// x, y, C2, C3.
    BareC1C2C3,
    /// 02 or 03, x, C3, C2.
    CompressedC1C3C2,
    /// 02 or 03, x, C2, C3.
    CompressedC1C2C3,
    /// The ASN.1 sequence of GB/T 35276, as OpenSSL writes it.
    Der,
}

impl Layout {
    /// Every layout.
    pub const ALL: &'static [Self] = &[
        Self::C1C3C2,
        Self::C1C2C3,
        Self::Der,
        Self::BareC1C3C2,
        Self::BareC1C2C3,
        Self::CompressedC1C3C2,
        Self::CompressedC1C2C3,
    ];

    /// The length of C1 and whether C3 comes before C2, for all but DER.
    fn concatenation(self) -> Option<(usize, bool)> {
        match self {
            Self::C1C3C2 => Some((65, true)),
            Self::C1C2C3 => Some((65, false)),
            Self::BareC1C3C2 => Some((64, true)),
            Self::BareC1C2C3 => Some((64, false)),
            Self::CompressedC1C3C2 => Some((33, true)),
            Self::CompressedC1C2C3 => Some((33, false)),
            Self::Der => None,
        }
    }
}

/// The parts of a ciphertext, for moving it between layouts. C1 is on the curve and C2 is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ciphertext<'a> {
    pub(crate) c1: PublicKey<Sm2>,
    pub(crate) c2: &'a [u8],
    pub(crate) c3: &'a [u8; 32],
}

impl<'a> Ciphertext<'a> {
    /// Splits a ciphertext. Only decryption can confirm the order of C2 and C3.
    pub fn parse(bytes: &'a [u8], layout: Layout) -> Result<Self> {
        let Some((c1_length, c3_first)) = layout.concatenation() else {
            return Self::decode_der(bytes).ok_or(Error::CiphertextEncoding)?;
        };
        let (c1, rest) = bytes.split_at_checked(c1_length).ok_or(Error::CiphertextEncoding)?;
        let parts = match c3_first {
            true => rest.split_first_chunk().map(|(c3, c2)| (c2, c3)),
            false => rest.split_last_chunk(),
        };
        let (c2, c3) = parts.ok_or(Error::CiphertextEncoding)?;
        Self::checked(c1, c2, c3)
    }

    /// Writes the ciphertext. It fails only without memory, or for DER past 4 GiB.
    pub fn to_bytes(&self, layout: Layout) -> Result<Vec<u8>> {
        let Some((c1_length, c3_first)) = layout.concatenation() else {
            return self.encode_der();
        };
        let (compressed, uncompressed) = (self.c1.to_compressed(), self.c1.to_uncompressed());
        let c1 = if c1_length == 33 { &compressed } else { &uncompressed[65 - c1_length..] };
        let mut bytes = buffer::zeroed(c1_length + 32 + self.c2.len())?;
        let mut start = 0;
        for part in if c3_first { [c1, self.c3, self.c2] } else { [c1, self.c2, self.c3] } {
            bytes[start..][..part.len()].copy_from_slice(part);
            start += part.len();
        }
        Ok(bytes)
    }

    fn checked(c1: &[u8], c2: &'a [u8], c3: &'a [u8; 32]) -> Result<Self> {
        if c2.is_empty() {
            return Err(Error::CiphertextEncoding);
        }
        match PublicKey::from_bytes(c1) {
            Err(Error::PointEncoding) => Err(Error::CiphertextEncoding),
            c1 => Ok(Self { c1: c1?, c2, c3 }),
        }
    }

    fn encode_der(&self) -> Result<Vec<u8>> {
        let (x, y) = (self.c1.x(), self.c1.y());
        let measure = || {
            let (c3, c2) = (OctetStringRef::new(self.c3)?, OctetStringRef::new(self.c2)?);
            let parts = DerCiphertext { x: UintRef::new(&x)?, y: UintRef::new(&y)?, c3, c2 };
            der::Result::Ok((usize::try_from(parts.encoded_len()?)?, parts))
        };
        let (length, parts) = measure().map_err(|_| Error::TooLong)?;
        let mut bytes = buffer::zeroed(length)?;
        parts.encode_to_slice(&mut bytes).map_err(|_| Error::TooLong)?;
        Ok(bytes)
    }

    fn decode_der(bytes: &'a [u8]) -> Option<Result<Self>> {
        let DerCiphertext { x, y, c3, c2 } = DerCiphertext::from_der(bytes).ok()?;
        let c1 = [fixed_width(x)?, fixed_width(y)?];
        Some(Self::checked(c1.as_flattened(), c2.as_bytes(), c3.as_bytes().try_into().ok()?))
    }
}

#[derive(der::Sequence)]
struct DerCiphertext<'a> {
    x: UintRef<'a>,
    y: UintRef<'a>,
    c3: &'a OctetStringRef,
    c2: &'a OctetStringRef,
}
