//! FF1 on text.

use alloc::vec::Vec;

use jadeseal_arch::dit::SecretWork;
use zeroize::Zeroizing;

use super::alphabet::code_of;
use super::{Alphabet, Ff1, MAX_LENGTH};
use crate::sm4::Direction;
use crate::{Error, Ff1Fault, Result};

/// A key for values in one alphabet. A value is the bytes of its UTF-8, since checking a `str`
/// would branch on them.
#[derive(Debug)]
pub struct TextCipher {
    key: Ff1,
    alphabet: Alphabet,
}

impl TextCipher {
    /// The key is 16 bytes.
    pub fn new(key: &[u8], alphabet: Alphabet) -> Result<Self> {
        Ok(Self { key: Ff1::new(key, alphabet.radix)?, alphabet })
    }

    /// [`Ff1::encrypt`] on the value's characters. One that is neither in the alphabet nor a
    /// separator is an error, which leaves the value as it was.
    pub fn encrypt(&self, tweak: &[u8], value: &mut [u8]) -> Result<()> {
        self.apply(Direction::Encrypt, tweak, value)
    }

    /// [`Ff1::decrypt`], likewise.
    pub fn decrypt(&self, tweak: &[u8], value: &mut [u8]) -> Result<()> {
        self.apply(Direction::Decrypt, tweak, value)
    }

    fn apply(&self, direction: Direction, tweak: &[u8], value: &mut [u8]) -> Result<()> {
        let (_secret, width) = (SecretWork::begin(), self.alphabet.width);
        let room = value.len().min(MAX_LENGTH);
        let (mut numerals, mut starts) =
            (Zeroizing::new(Vec::with_capacity(room)), Vec::with_capacity(room));
        let (mut start, mut place) = (0, 0);
        while start < value.len() {
            place += 1;
            if place > MAX_LENGTH {
                return Err(Error::Ff1(Ff1Fault::TooLong));
            }
            if self.alphabet.is_separator(value[start]) {
                start += 1;
                continue;
            }
            let numeral = value
                .get(start..start + width)
                .and_then(|bytes| self.alphabet.numeral(code_of(bytes)));
            numerals.push(numeral.ok_or(Error::Ff1(Ff1Fault::Symbol(place as u16)))?);
            starts.push(start);
            start += width;
        }
        self.key.apply(direction, tweak, &mut numerals)?;
        for (start, &numeral) in starts.into_iter().zip(numerals.iter()) {
            let code = self.alphabet.code(numeral).to_be_bytes();
            value[start..start + width].copy_from_slice(&code[4 - width..]);
        }
        Ok(())
    }
}

impl zeroize::ZeroizeOnDrop for TextCipher {}
