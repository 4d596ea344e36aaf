//! Sealed files: data of any size, encrypted to SM2 keys or a password, in constant memory.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use jadeseal::curve::Sm2;
use jadeseal_seal::Header;
use zeroize::Zeroizing;

use crate::keys::Variant;
use crate::memory::{collect, reserve_wiping};
use crate::slot::{Slot, finished};
use crate::{Decrypter, Kind, Layout, PrivateKey, PublicKey, Result, decrypt_with};

/// The PBKDF2 iteration count to use without a reason for another.
pub const DEFAULT_ITERATIONS: u32 = jadeseal_seal::Sealer::DEFAULT_ITERATIONS;
/// The most PBKDF2 iterations that a file may ask for.
pub const MAX_ITERATIONS: u32 = Header::MAX_ITERATIONS;
/// No header is longer than this many bytes.
pub const MAX_HEADER_LENGTH: usize = Header::MAX_LENGTH;

/// A chunk with its tag.
const CHUNK: usize = (64 << 10) + 16;

/// The most bytes that one call appends for this much input. A last call has none.
pub fn most_output(input_length: usize) -> usize {
    input_length.saturating_add(input_length / 4096 + CHUNK + MAX_HEADER_LENGTH)
}

/// Whether a password opens the file that starts with these bytes, rather than a key. It needs the
/// whole header.
pub fn needs_password(start: &[u8]) -> Result<bool> {
    Ok(Header::parse(start)?.needs_password())
}

/// One file being sealed.
pub struct Sealer(Slot<jadeseal_seal::Sealer>);

impl Sealer {
    /// Starts a file that the holder of any of these 1 to 256 SM2 keys can open.
    pub fn to_keys(keys: &[&PublicKey]) -> Result<Self> {
        let keys = collect(keys.iter().map(|key| Sm2::public(key.any()).copied()))?;
        Ok(Self(Slot::holding(jadeseal_seal::Sealer::to_keys(&keys)?)))
    }

    /// Starts a file that this password opens.
    pub fn with_password(password: &[u8], iterations: u32) -> Result<Self> {
        Ok(Self(Slot::holding(jadeseal_seal::Sealer::with_password(password, iterations)?)))
    }

    /// Takes the next plaintext, and appends what is ready.
    pub fn update(&mut self, input: &[u8], output: &mut Vec<u8>) -> Result<()> {
        let sealer = self.0.get().ok_or_else(finished)?;
        output.try_reserve(most_output(input.len()))?;
        sealer.update(input, output);
        Ok(())
    }

    /// Appends the last chunk, without which the file does not open.
    pub fn finish(&mut self, output: &mut Vec<u8>) -> Result<()> {
        output.try_reserve(most_output(0))?;
        self.0.take().ok_or_else(finished)?.finish(output);
        Ok(())
    }
}

enum Secret {
    /// After a panic in it, the unsealer is still at its header.
    Key(AssertUnwindSafe<Arc<dyn Decrypter>>),
    Password(Zeroizing<Vec<u8>>),
}

enum Stage {
    /// The secret, and as much of the header as has come.
    Header(Secret, Vec<u8>),
    Chunks(Slot<jadeseal_seal::Unsealer>),
    Failed(crate::Error),
}

/// One file being unsealed, from its first byte. It releases only authentic chunks, in order, but the
/// file is known to be whole only when [`finish`](Self::finish) succeeds. After a failure, every call
/// fails in the same way.
pub struct Unsealer(Stage);

impl Unsealer {
    /// For a file that is sealed to this key.
    pub fn with_key(key: &PrivateKey) -> Result<Self> {
        key.sm2()?;
        Ok(Self::with_decrypter(Arc::new(key.clone())))
    }

    /// For a file that is sealed to a key held elsewhere. The call that completes the header gives it
    /// the recipients' entries in turn.
    pub fn with_decrypter(key: Arc<dyn Decrypter>) -> Self {
        Self(Stage::Header(Secret::Key(AssertUnwindSafe(key)), Vec::new()))
    }

    /// For a file that is sealed with this password.
    pub fn with_password(password: &[u8]) -> Self {
        Self(Stage::Header(Secret::Password(Zeroizing::new(password.to_vec())), Vec::new()))
    }

    /// Takes the next bytes, and appends the plaintext of each chunk that they complete.
    pub fn update(&mut self, input: &[u8], output: &mut Vec<u8>) -> Result<()> {
        reserve_wiping(output, input.len().saturating_add(CHUNK))?;
        self.advance(input, output).inspect_err(|error| self.0 = Stage::Failed(error.clone()))
    }

    /// Checks that the file ends here, and appends the last plaintext.
    pub fn finish(&mut self, output: &mut Vec<u8>) -> Result<()> {
        reserve_wiping(output, CHUNK)?;
        let outcome = match &mut self.0 {
            Stage::Header(..) => Err(jadeseal_seal::Error::Truncated.into()),
            Stage::Chunks(chunks) => {
                chunks.take().ok_or_else(finished)?.finish(output).map_err(Into::into)
            }
            Stage::Failed(error) => Err(error.clone()),
        };
        outcome.inspect_err(|error| self.0 = Stage::Failed(error.clone()))
    }

    fn advance(&mut self, input: &[u8], output: &mut Vec<u8>) -> Result<()> {
        let (secret, start) = match &mut self.0 {
            Stage::Header(secret, start) => (secret, start),
            Stage::Chunks(chunks) => {
                return Ok(chunks.get().ok_or_else(finished)?.update(input, output)?);
            }
            Stage::Failed(error) => return Err(error.clone()),
        };
        let earlier = start.len();
        start.extend_from_slice(&input[..input.len().min(MAX_HEADER_LENGTH)]);
        let header = match Header::parse(start) {
            Err(jadeseal_seal::Error::Truncated) => return Ok(()),
            header => header?,
        };
        let chunks = match secret {
            Secret::Key(key) => jadeseal_seal::Unsealer::with_function(&header, |wrapped| {
                match decrypt_with(&*key.0, wrapped, &[Layout::C1C3C2]) {
                    Err(error) if error.kind() == Kind::Ciphertext => Ok(None),
                    opened => opened.map(Some),
                }
            })?,
            Secret::Password(password) => {
                jadeseal_seal::Unsealer::with_password(&header, password)?
            }
        };
        self.0 = Stage::Chunks(Slot::holding(chunks));
        self.advance(&input[header.length() - earlier..], output)
    }
}
