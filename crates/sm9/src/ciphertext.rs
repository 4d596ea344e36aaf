//! A ciphertext's parts, and their layouts.

use alloc::vec::Vec;
use core::fmt;

use der::asn1::{BitStringRef, OctetStringRef};
use der::{Decode, Encode};

use crate::math::{G1, Groups};
use crate::{Error, Place, Result, points};

/// How the message is encrypted with the derived key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cipher {
    /// With a key stream as long as the message. Every implementation has it.
    #[default]
    Xor,
    /// SM4 in ECB with PKCS#7 padding, as in the standard's example. It shows equal blocks.
    Sm4Ecb,
    /// SM4 in CBC with PKCS#7 padding, after a random IV.
    Sm4Cbc,
    /// SM4 in OFB, after a random IV.
    Sm4Ofb,
    /// SM4 in CFB, after a random IV.
    Sm4Cfb,
}

/// Each cipher's number in GB/T 41389, and its name.
const CIPHERS: [(Cipher, u8, &str); 5] = [
    (Cipher::Xor, 0, "XOR"),
    (Cipher::Sm4Ecb, 1, "SM4-ECB"),
    (Cipher::Sm4Cbc, 2, "SM4-CBC"),
    (Cipher::Sm4Ofb, 4, "SM4-OFB"),
    (Cipher::Sm4Cfb, 8, "SM4-CFB"),
];

impl fmt::Display for Cipher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(CIPHERS[*self as usize].2)
    }
}

/// How a ciphertext is written. Decryption reads them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// SM9Cipher of GB/T 41389, which names its cipher.
    #[default]
    Der,
    /// C1 in 64 bytes, C3 and C2, as in GB/T 38635. The recipient must know the cipher.
    Raw,
    /// [`Der`](Self::Der) with HMAC-SM3 for C3, where GmSSL departs from the standard.
    Gmssl,
}

#[derive(der::Sequence)]
struct DerCiphertext<'a> {
    cipher: u8,
    c1: BitStringRef<'a>,
    c3: &'a OctetStringRef,
    c2: &'a OctetStringRef,
}

/// An empty vector with room for this much. Failing to get one is an error.
pub(crate) fn with_room(length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| jadeseal::Error::OutOfMemory)?;
    Ok(bytes)
}

pub(crate) fn write(
    layout: Layout,
    cipher: Cipher,
    (c1, c3, c2): (&[u8; 65], &[u8; 32], &[u8]),
) -> Result<Vec<u8>> {
    // DER adds two headers of up to 6 bytes, and 105 for the other fields.
    let mut bytes = with_room(c2.len() + 117)?;
    if layout == Layout::Raw {
        [&c1[1..], c3, c2].into_iter().for_each(|part| bytes.extend_from_slice(part));
        return Ok(bytes);
    }
    let mut encode = || {
        let (c3, c2) = (OctetStringRef::new(c3)?, OctetStringRef::new(c2)?);
        let (cipher, c1) = (CIPHERS[cipher as usize].1, BitStringRef::from_bytes(c1)?);
        bytes.resize(bytes.capacity(), 0);
        DerCiphertext { cipher, c1, c3, c2 }.encode_to_slice(&mut bytes).map(<[u8]>::len)
    };
    let length = encode().map_err(|_| jadeseal::Error::TooLong)?;
    bytes.truncate(length);
    Ok(bytes)
}

pub(crate) struct Parts<'a> {
    pub cipher: Cipher,
    pub c1: G1,
    pub c3: &'a [u8],
    pub c2: &'a [u8],
}

impl<'a> Parts<'a> {
    pub fn read(groups: &dyn Groups, bytes: &'a [u8], asked: Option<Cipher>) -> Result<Self> {
        let parts = |cipher, c1: Option<&[u8]>, c3: &'a [u8], c2: &'a [u8]| {
            let c1 =
                c1.filter(|_| c3.len() == 32 && !c2.is_empty()).ok_or(Error::CiphertextEncoding)?;
            Ok(Self { cipher, c1: points::read_g1(groups, c1, Place::Ciphertext)?, c3, c2 })
        };
        if let Ok(der) = DerCiphertext::from_der(bytes) {
            let known = CIPHERS.iter().find(|known| known.1 == der.cipher);
            let cipher = known.ok_or(Error::CiphertextEncoding)?.0;
            if asked.is_some_and(|asked| asked != cipher) {
                return Err(Error::OtherCipher(cipher));
            }
            return parts(cipher, der.c1.as_bytes(), der.c3.as_bytes(), der.c2.as_bytes());
        }
        let raw = |c1_length: usize| {
            let (head, c2) =
                bytes.split_at_checked(c1_length + 32).ok_or(Error::CiphertextEncoding)?;
            let (c1, c3) = head.split_at(c1_length);
            parts(asked.unwrap_or_default(), Some(c1), c3, c2)
        };
        // An x can start with 04, so the curve decides whether C1 has that prefix.
        raw(64).or_else(|error| raw(65).or(Err(error))).map_err(|error| {
            let starts_as_der = bytes[0..bytes.len().min(12)].windows(3).any(|it| it == [3, 66, 0]);
            if starts_as_der { Error::CiphertextEncoding } else { error }
        })
    }
}
