//! Checks a key and its IV, and loads them into the register.

use core::array::from_fn;

use jadeseal_arch::zuc::Register;

use crate::{Error, Result, ZucFault};

const D_128: [u32; 16] = [
    0x44d7, 0x26bc, 0x626b, 0x135e, 0x5789, 0x35e2, 0x7135, 0x09af, //
    0x4d78, 0x2f13, 0x6bc4, 0x1af1, 0x5e26, 0x3c4d, 0x789a, 0x47ac,
];

#[derive(Clone, Copy)]
pub enum Seed<'a> {
    Zuc128(&'a [u8; 16], &'a [u8; 16]),
    /// The IV is 17 bytes, and then 8 values of 6 bits.
    Zuc256(&'a [u8; 32], [u8; 25]),
}

impl<'a> Seed<'a> {
    #[inline]
    pub fn new(key: &'a [u8], iv: &'a [u8]) -> Result<Self> {
        if let Ok(key) = key.try_into() {
            let iv = iv.try_into().map_err(|_| Error::Zuc(ZucFault::IvLength))?;
            return Ok(Self::Zuc128(key, iv));
        }
        Self::of_256(key, iv)
    }

    fn of_256(key: &'a [u8], iv: &'a [u8]) -> Result<Self> {
        let key = key.try_into().map_err(|_| Error::Zuc(ZucFault::KeyLength))?;
        let unpacked = match iv.len() {
            23 => {
                let packed = u64::from_be_bytes(from_fn(|i| iv[15 + i]));
                from_fn(|i| if i < 17 { iv[i] } else { (packed >> (6 * (24 - i))) as u8 & 0x3f })
            }
            // Dropping the high bits would give two IVs one key stream.
            25 if iv[17..].iter().any(|&byte| byte > 0x3f) => {
                return Err(Error::Zuc(ZucFault::IvRange));
            }
            25 => from_fn(|i| iv[i]),
            _ => return Err(Error::Zuc(ZucFault::IvLength)),
        };
        Ok(Self::Zuc256(key, unpacked))
    }

    pub fn check_tag_length(&self, length: usize) -> Result<()> {
        match (self, length) {
            (_, 4) | (Self::Zuc256(..), 8 | 16) => Ok(()),
            _ => Err(Error::Zuc(ZucFault::TagLength)),
        }
    }

    /// ZUC-256 has other constants for each length of tag. The cipher's length is 0.
    pub fn load(&self, tag_length: usize, register: &mut Register) {
        let (k, v) = match *self {
            Self::Zuc128(key, iv) => {
                let cell = |i: usize| u32::from(key[i]) << 23 | D_128[i] << 8 | u32::from(iv[i]);
                *register = from_fn(|i| cell(i).to_ne_bytes());
                return;
            }
            Self::Zuc256(key, ref iv) => (key, iv),
        };
        let cell = |high: u8, seven_bits: u8, middle: u8, low: u8| {
            (u32::from(high) << 23 | u32::from_be_bytes([0, seven_bits, middle, low])).to_ne_bytes()
        };
        *register = [
            cell(k[0], 0x22 | u8::from(tag_length >= 8), k[21], k[16]),
            cell(k[1], 0x2f, k[22], k[17]),
            cell(k[2], 0x24 | u8::from(matches!(tag_length, 4 | 16)), k[23], k[18]),
            cell(k[3], 0x2a, k[24], k[19]),
            cell(k[4], 0x6d, k[25], k[20]),
            cell(v[0], 0x40 | v[17], k[5], k[26]),
            cell(v[1], 0x40 | v[18], k[6], k[27]),
            cell(v[10], 0x40 | v[19], k[7], v[2]),
            cell(k[8], 0x40 | v[20], v[3], v[11]),
            cell(k[9], 0x40 | v[21], v[12], v[4]),
            cell(v[5], 0x40 | v[22], k[10], k[28]),
            cell(k[11], 0x40 | v[23], v[6], v[13]),
            cell(k[12], 0x40 | v[24], v[7], v[14]),
            cell(k[13], 0x52, v[15], v[8]),
            cell(k[14], 0x10 | k[31] >> 4, v[16], v[9]),
            cell(k[15], 0x30 | k[31] & 0xf, k[30], k[29]),
        ];
    }
}
