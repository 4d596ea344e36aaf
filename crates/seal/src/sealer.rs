//! Writing a sealed file.

use alloc::vec::Vec;
use core::fmt;

use jadeseal::rand_core::TryCryptoRng;
use jadeseal::{PublicKey, curve::Sm2, sm2};

use crate::Error;
use crate::chunks::{Chunks, PLAIN};
use crate::header::{self, FileKey, Kind, SALT};

/// One file being sealed. Its output starts with the header.
pub struct Sealer {
    /// Empty once it has been written.
    header: Vec<u8>,
    chunks: Chunks,
}

impl Sealer {
    /// The PBKDF2 iteration count to use without a reason for another.
    pub const DEFAULT_ITERATIONS: u32 = 600_000;

    /// Starts a file that the holder of any of these keys can open.
    #[cfg(feature = "getrandom")]
    pub fn to_keys(keys: &[PublicKey<Sm2>]) -> Result<Self, Error> {
        Self::to_keys_with_rng(&mut getrandom::SysRng, keys)
    }

    /// Starts a file that this password opens.
    #[cfg(feature = "getrandom")]
    pub fn with_password(password: &[u8], iterations: u32) -> Result<Self, Error> {
        Self::with_password_with_rng(&mut getrandom::SysRng, password, iterations)
    }

    /// Seals to keys, with the given random source.
    pub fn to_keys_with_rng<R: TryCryptoRng + ?Sized>(
        rng: &mut R,
        keys: &[PublicKey<Sm2>],
    ) -> Result<Self, Error> {
        let mut header = Kind::Keys.prefix(keys.len().try_into().map_err(|_| Error::KeyCount)?)?;
        let mut file_key = FileKey::default();
        rng.try_fill_bytes(&mut *file_key).map_err(|_| Error::Entropy)?;
        for key in keys {
            let wrapped = sm2::encrypt_with_rng(rng, key, &*file_key, sm2::Layout::C1C3C2);
            header.extend(wrapped.map_err(|_| Error::Entropy)?);
        }
        Ok(Self { chunks: header::close(&mut header, &*file_key), header })
    }

    /// Seals with a password, with the given random source.
    pub fn with_password_with_rng<R: TryCryptoRng + ?Sized>(
        rng: &mut R,
        password: &[u8],
        iterations: u32,
    ) -> Result<Self, Error> {
        if password.is_empty() {
            return Err(Error::EmptyPassword);
        }
        let (mut header, mut salt) = (Kind::Password.prefix(iterations)?, [0; SALT]);
        rng.try_fill_bytes(&mut salt).map_err(|_| Error::Entropy)?;
        header.extend(salt);
        let file_key = header::stretch(password, &salt, iterations);
        Ok(Self { chunks: header::close(&mut header, &*file_key), header })
    }

    /// Takes the next plaintext, and appends to `output` what is ready.
    pub fn update(&mut self, mut input: &[u8], output: &mut Vec<u8>) {
        output.append(&mut self.header);
        while self.chunks.gather(&mut input, PLAIN) {
            self.chunks.seal(false, output);
        }
    }

    /// Appends the last chunk, without which the file does not open.
    pub fn finish(mut self, output: &mut Vec<u8>) {
        output.append(&mut self.header);
        self.chunks.seal(true, output);
    }
}

impl fmt::Debug for Sealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Sealer").finish_non_exhaustive()
    }
}
