//! Key wrapping (RFC 3394, algorithm KW of NIST SP 800-38F).

use ctutils::CtEq;
use jadeseal::sm4::{Direction, Sm4};
use zeroize::Zeroizing;

use crate::{Error, Kind, Result, memory};

const DEFAULT_CHECK: [u8; 8] = [0xa6; 8];

/// A key that encrypts and authenticates other keys, adding 8 bytes to each.
#[derive(Clone, Debug)]
pub struct KeyWrap {
    cipher: Sm4,
    check: [u8; 8],
}

impl KeyWrap {
    /// `iv` is the check value of 8 bytes, if not the standard's.
    pub fn new(key: &[u8], iv: Option<&[u8]>) -> Result<Self> {
        let check = iv.map_or(Ok(DEFAULT_CHECK), TryInto::try_into);
        let check = check.map_err(|_| Error::argument("key wrapping takes an IV of 8 bytes"))?;
        Ok(Self { cipher: Sm4::from_bytes(key)?, check })
    }

    /// Wraps a key whose length is a multiple of 8 bytes, from 16.
    pub fn wrap(&self, key: &[u8]) -> Result<Vec<u8>> {
        if key.len() < 16 || !key.len().is_multiple_of(8) {
            return Err(Error::argument("a key to wrap is a multiple of 8 bytes, from 16"));
        }
        let mut wrapped = memory::with_room(key.len() + 8)?;
        wrapped.extend(self.check.iter().chain(key));
        let (check, halves) = wrapped.as_chunks_mut().0.split_first_mut().expect("it was added");
        for step in 0..6 * halves.len() {
            self.mix(Direction::Encrypt, check, &mut halves[step % halves.len()])?;
            count(check, step);
        }
        Ok(wrapped)
    }

    /// Gives the key only if the check value holds.
    pub fn unwrap(&self, wrapped: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
        let fits = wrapped.len() >= 24 && wrapped.len().is_multiple_of(8);
        let Some((&(mut check), rest)) = wrapped.split_first_chunk().filter(|_| fits) else {
            let message = "a wrapped key is a multiple of 8 bytes, from 24";
            return Err(Error::new(Kind::Ciphertext, message));
        };
        let mut key = Zeroizing::new(memory::copy(rest)?);
        let halves = key.as_chunks_mut().0;
        for step in (0..6 * halves.len()).rev() {
            count(&mut check, step);
            self.mix(Direction::Decrypt, &mut check, &mut halves[step % halves.len()])?;
        }
        match check.ct_eq(&self.check).to_bool() {
            true => Ok(key),
            false => Err(Error::new(Kind::Tag, "the wrapped key is altered or under another key")),
        }
    }

    fn mix(&self, direction: Direction, left: &mut [u8; 8], right: &mut [u8; 8]) -> Result<()> {
        let mut block = Zeroizing::new([*left, *right]);
        self.cipher.ecb(direction, block.as_flattened_mut())?;
        [*left, *right] = *block;
        Ok(())
    }
}

/// The standard counts its steps from 1.
fn count(check: &mut [u8; 8], step: usize) {
    *check = (u64::from_be_bytes(*check) ^ (step as u64 + 1)).to_be_bytes();
}
