//! A signature and its two encodings.

use alloc::vec::Vec;
use core::fmt;

use der::asn1::UintRef;
use der::{Decode, Encode, ErrorKind, Tag};
use jadeseal_arch::ct::declassify;
use jadeseal_arch::words::{self, Words};

use crate::{Error, Result, SignatureFault};

/// The numbers r and s of an SM2 or ECDSA signature. Verification checks their range.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Signature {
    pub(crate) r: Words,
    pub(crate) s: Words,
}

#[derive(der::Sequence)]
struct DerSignature<'a> {
    r: UintRef<'a>,
    s: UintRef<'a>,
}

impl Signature {
    /// Reads r and then s, each 32 big-endian bytes.
    pub fn from_bytes(bytes: &[u8; 64]) -> Self {
        let (numbers, _) = bytes.as_chunks();
        Self { r: words::from_bytes(&numbers[0]), s: words::from_bytes(&numbers[1]) }
    }

    /// r and then s, each 32 big-endian bytes.
    pub fn to_bytes(&self) -> [u8; 64] {
        let mut bytes = [0; 64];
        bytes[..32].copy_from_slice(&words::to_bytes(&self.r));
        bytes[32..].copy_from_slice(&words::to_bytes(&self.s));
        bytes
    }

    /// Reads strict DER: minimal lengths and integers, and nothing after them.
    pub fn from_der(bytes: &[u8]) -> Result<Self> {
        let numbers = DerSignature::from_der(bytes).map_err(|error| {
            Error::SignatureEncoding(match error.kind() {
                ErrorKind::Noncanonical { tag: Tag::Integer }
                | ErrorKind::Value { tag: Tag::Integer } => SignatureFault::SignByte,
                ErrorKind::TrailingData { .. } => SignatureFault::TrailingBytes,
                _ => SignatureFault::Structure,
            })
        })?;
        match [numbers.r, numbers.s].map(fixed_width) {
            [Some(r), Some(s)] => Ok(Self { r: words::from_bytes(&r), s: words::from_bytes(&s) }),
            _ => Err(Error::SignatureRange),
        }
    }

    /// The DER form, at most 72 bytes.
    pub fn to_der(&self) -> Vec<u8> {
        let (r, s) = (words::to_bytes(&self.r), words::to_bytes(&self.s));
        let encode = || DerSignature { r: UintRef::new(&r)?, s: UintRef::new(&s)? }.to_der();
        encode().expect("32-byte integers fit DER")
    }

    /// The finished signature, unless r or s is 0.
    pub(crate) fn publish(r: Words, s: Words) -> Option<Self> {
        // A signature is public, and a discarded one says nothing about the next nonce.
        let signature = declassify(Self { r, s });
        (signature.r != words::ZERO && signature.s != words::ZERO).then_some(signature)
    }

    pub(crate) fn check_range(&self, n: &Words) -> Result<()> {
        let in_range = |number: &Words| *number != words::ZERO && words::sub(number, n).1 == 1;
        if in_range(&self.r) && in_range(&self.s) { Ok(()) } else { Err(Error::SignatureRange) }
    }
}

/// The integer with its leading zeros restored, if it fits.
pub(crate) fn fixed_width(number: UintRef) -> Option<[u8; 32]> {
    let mut bytes = [0; 32];
    bytes[32_usize.checked_sub(number.as_bytes().len())?..].copy_from_slice(number.as_bytes());
    Some(bytes)
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Signature(")?;
        self.to_bytes().iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
        f.write_str(")")
    }
}

impl signature::SignatureEncoding for Signature {
    type Repr = [u8; 64];
}

impl From<Signature> for [u8; 64] {
    fn from(signature: Signature) -> Self {
        signature.to_bytes()
    }
}

impl TryFrom<&[u8]> for Signature {
    type Error = core::array::TryFromSliceError;

    /// Reads the 64-byte form.
    fn try_from(bytes: &[u8]) -> core::result::Result<Self, Self::Error> {
        bytes.try_into().map(Self::from_bytes)
    }
}
