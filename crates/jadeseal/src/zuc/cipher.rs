//! One stream.

use core::fmt;
use core::ops::Range;

use jadeseal_arch::sm4::xor;
use jadeseal_arch::zuc::{Generator, ROW};

use super::seed::Seed;
use crate::Result;

/// One message's key stream. It authenticates nothing.
#[derive(Clone)]
pub struct Cipher {
    generator: Generator<1>,
    /// The bytes of the generator's row that are made but not yet used.
    unused: Range<usize>,
}

impl Cipher {
    /// A key and an IV of 16 bytes each, or a key of 32 and an IV of 184 bits. Those are packed in
    /// 23 bytes, or spread over 25 with 6 bits in each of the last 8.
    pub fn new(key: &[u8], iv: &[u8]) -> Result<Self> {
        let mut cipher = Self { generator: Generator::default(), unused: 0..0 };
        let seed = Seed::new(key, iv)?;
        cipher.generator.start(1, |_, register| seed.load(0, register));
        Ok(cipher)
    }

    /// Encrypts or decrypts the next bytes.
    pub fn apply(&mut self, mut data: &mut [u8]) {
        while !data.is_empty() {
            if self.unused.is_empty() {
                let blocks = data.len().div_ceil(16).min(ROW);
                self.generator.fill(1, 0..blocks);
                self.unused = 0..16 * blocks;
            }
            let (head, rest) = data.split_at_mut(data.len().min(self.unused.len()));
            xor(head, &self.generator.rows[0].as_flattened()[self.unused.clone()]);
            (self.unused.start, data) = (self.unused.start + head.len(), rest);
        }
    }

    /// Encrypts or decrypts the last `bits` bits of the message, which start at the high bit of
    /// `data` and end in its last byte. The rest of that byte is cleared.
    pub fn finish_bits(mut self, data: &mut [u8], bits: u64) -> Result<()> {
        let spare = super::spare_bits(data, bits)?;
        self.apply(data);
        if let Some(last) = data.last_mut() {
            *last &= 0xff << spare;
        }
        Ok(())
    }
}

impl fmt::Debug for Cipher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cipher").finish_non_exhaustive()
    }
}

impl zeroize::ZeroizeOnDrop for Cipher {}
