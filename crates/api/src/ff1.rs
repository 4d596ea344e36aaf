//! Format-preserving encryption of text: FF1 over SM4. Equal values under one key and tweak stay
//! equal, and a change goes unnoticed.

use jadeseal::Ff1Fault;
use jadeseal::ff1::{Alphabet, MAX_LENGTH, TextCipher};
use zeroize::Zeroizing;

use crate::Result;
use crate::sm4::Direction;

/// The alphabet of card, phone and account numbers.
pub const DIGITS: &str = Alphabet::DIGITS;

/// A key for values in one alphabet.
#[derive(Debug)]
pub struct Cipher(TextCipher);

impl Cipher {
    /// The key is 16 bytes. The alphabet's characters are equally long in UTF-8. The separators are
    /// ASCII, and keep their places in a value.
    pub fn new(key: &[u8], alphabet: &str, separators: &str) -> Result<Self> {
        Ok(Self(TextCipher::new(key, Alphabet::new(alphabet)?.with_separators(separators)?)?))
    }

    /// Encrypts or decrypts a value's UTF-8 in place. A failure leaves it as it was.
    pub fn apply(&self, direction: Direction, tweak: &[u8], value: &mut [u8]) -> Result<()> {
        Ok(match direction {
            Direction::Encrypt => self.0.encrypt(tweak, value),
            Direction::Decrypt => self.0.decrypt(tweak, value),
        }?)
    }

    /// [`apply`](Self::apply) on a copy.
    pub fn applied(
        &self,
        direction: Direction,
        tweak: &[u8],
        value: &[u8],
    ) -> Result<Zeroizing<Vec<u8>>> {
        if value.len() > char::MAX.len_utf8() * MAX_LENGTH {
            return Err(jadeseal::Error::Ff1(Ff1Fault::TooLong).into());
        }
        let mut copy = Zeroizing::new(value.to_vec());
        self.apply(direction, tweak, &mut copy).map(|()| copy)
    }
}
