//! A signature and its two encodings.

use alloc::vec::Vec;

use der::asn1::{BitStringRef, OctetStringRef};
use der::{Decode, Encode};

use crate::{Error, Result};

/// The number h and the point S. Verification checks their ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    pub(crate) h: [u8; 32],
    pub(crate) s: [u8; 65],
}

/// SM9Signature of GB/T 41389.
#[derive(der::Sequence)]
struct DerSignature<'a> {
    h: &'a OctetStringRef,
    s: BitStringRef<'a>,
}

impl Signature {
    fn from_parts(h: &[u8], s: &[u8]) -> Option<Self> {
        Some(Self { h: h.try_into().ok()?, s: s.try_into().ok()? })
    }

    /// Reads the strict DER of GB/T 41389.
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        let parts = DerSignature::from_der(bytes).ok();
        let signature = parts.and_then(|it| Self::from_parts(it.h.as_bytes(), it.s.as_bytes()?));
        signature.ok_or(Error::SignatureEncoding)
    }

    /// The 104 bytes of DER.
    pub fn to_der(&self) -> Vec<u8> {
        let encode = || {
            let (h, s) = (OctetStringRef::new(&self.h)?, BitStringRef::from_bytes(&self.s)?);
            DerSignature { h, s }.to_der()
        };
        encode().expect("its lengths are fixed")
    }

    /// Reads the 97 bytes of [`to_bytes`](Self::to_bytes).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let parts = bytes.split_at_checked(32);
        parts.and_then(|(h, s)| Self::from_parts(h, s)).ok_or(Error::SignatureEncoding)
    }

    /// h, 04, and the x and y of S.
    pub fn to_bytes(&self) -> [u8; 97] {
        core::array::from_fn(|i| if i < 32 { self.h[i] } else { self.s[i - 32] })
    }
}
