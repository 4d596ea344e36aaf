//! FF1 on numerals.

use core::fmt;

use cipher::consts::U16;
use cipher::{BlockCipherEncrypt, KeyInit};
use fpe::ff1::{FF1, NumeralStringError};
use jadeseal_arch::ct::Mask;
use jadeseal_arch::dit::SecretWork;

use super::numerals::Numerals;
use super::{MAX_LENGTH, MAX_TWEAK_LENGTH};
use crate::sm4::{Direction, Sm4};
use crate::{Error, Ff1Fault, Result};

/// A key for strings of numerals below one radix. [`TextCipher`](super::TextCipher) takes text.
pub struct Ff1(Mode<Sm4>);

impl Ff1 {
    /// A key of 16 bytes, and a radix from 2 to 65,536.
    pub fn new(key: &[u8], radix: u32) -> Result<Self> {
        Mode::new(key, radix).map(Self)
    }

    /// Encrypts in place. The value needs a million possible forms, so 6 decimal digits or more.
    /// The tweak is public, and may be empty.
    pub fn encrypt(&self, tweak: &[u8], value: &mut [u16]) -> Result<()> {
        self.apply(Direction::Encrypt, tweak, value)
    }

    /// Decrypts in place. A wrong key or tweak gives a wrong value, not an error.
    pub fn decrypt(&self, tweak: &[u8], value: &mut [u16]) -> Result<()> {
        self.apply(Direction::Decrypt, tweak, value)
    }

    pub(super) fn apply(
        &self,
        direction: Direction,
        tweak: &[u8],
        value: &mut [u16],
    ) -> Result<()> {
        self.0.apply(direction, tweak, value)
    }
}

impl fmt::Debug for Ff1 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ff1").field("radix", &self.0.radix).finish_non_exhaustive()
    }
}

impl zeroize::ZeroizeOnDrop for Ff1 {}

/// Generic so that NIST's samples, which are over AES, can test it.
struct Mode<C> {
    rounds: FF1<C>,
    radix: u32,
}

impl<C: BlockCipherEncrypt<BlockSize = U16> + KeyInit + Clone> Mode<C> {
    fn new(key: &[u8], radix: u32) -> Result<Self> {
        if key.len() != C::key_size() {
            return Err(Error::Ff1(Ff1Fault::KeyLength));
        }
        Ok(Self { rounds: FF1::new(key, radix).map_err(|_| Error::Ff1(Ff1Fault::Radix))?, radix })
    }

    fn apply(&self, direction: Direction, tweak: &[u8], value: &mut [u16]) -> Result<()> {
        let _secret = SecretWork::begin();
        if value.len() > MAX_LENGTH {
            return Err(Error::Ff1(Ff1Fault::TooLong));
        }
        if tweak.len() > MAX_TWEAK_LENGTH {
            return Err(Error::Ff1(Ff1Fault::LongTweak));
        }
        for (place, &numeral) in (1..).zip(&*value) {
            let below =
                Mask::from_low_bit(u64::from(numeral).wrapping_sub(self.radix.into()) >> 63);
            // It is true of every numeral of a value that is accepted.
            if !below.declassify() {
                return Err(Error::Ff1(Ff1Fault::Symbol(place)));
            }
        }
        let result = match direction {
            Direction::Encrypt => self.rounds.encrypt(tweak, &Numerals::copy(value)),
            Direction::Decrypt => self.rounds.decrypt(tweak, &Numerals::copy(value)),
        };
        result.map(|numerals| value.copy_from_slice(&numerals.0)).map_err(|error| match error {
            NumeralStringError::TooShort { min_len, .. } => {
                Error::Ff1(Ff1Fault::TooShort(min_len as u8))
            }
            _ => Error::Ff1(Ff1Fault::TooLong),
        })
    }
}

#[cfg(test)]
mod over_aes;
