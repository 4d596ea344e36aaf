//! Reading a sealed file.

use alloc::vec::Vec;
use core::fmt;

use jadeseal::{PrivateKey, curve::Sm2, sm2};
use zeroize::Zeroizing;

use crate::chunks::{Chunks, PLAIN, TAG};
use crate::header::{self, WRAPPED_KEY};
use crate::{Error, Header};

/// One file being unsealed. It releases only authentic chunks, in order, but the file is known to
/// be whole only when [`finish`](Self::finish) succeeds.
pub struct Unsealer(Chunks);

impl Unsealer {
    /// Opens a file that is sealed to this key.
    pub fn with_key(header: &Header, key: &PrivateKey<Sm2>) -> Result<Self, Error> {
        Self::with_function(header, |wrapped| {
            Ok(sm2::decrypt_as(key, wrapped, &[sm2::Layout::C1C3C2]).ok().map(Zeroizing::new))
        })
    }

    /// Opens a file that is sealed to a key held elsewhere. `decrypt` is given each recipient's SM2
    /// ciphertext in the layout C1C3C2, and answers `None` to one that is not its key's.
    pub fn with_function<E: From<Error>>(
        header: &Header,
        mut decrypt: impl FnMut(&[u8]) -> Result<Option<Zeroizing<Vec<u8>>>, E>,
    ) -> Result<Self, E> {
        if header.needs_password() {
            return Err(Error::PasswordNeeded.into());
        }
        for wrapped in header.body().chunks(WRAPPED_KEY) {
            if let Some(chunks) = decrypt(wrapped)?.and_then(|file_key| header.open(&file_key)) {
                return Ok(Self(chunks));
            }
        }
        Err(Error::WrongKey.into())
    }

    /// Opens a file that is sealed with this password.
    pub fn with_password(header: &Header, password: &[u8]) -> Result<Self, Error> {
        if !header.needs_password() {
            return Err(Error::KeyNeeded);
        }
        let file_key = header::stretch(password, header.body(), header.number);
        header.open(&*file_key).map(Self).ok_or(Error::WrongPassword)
    }

    /// Takes the next bytes after the header, and appends the plaintext of each chunk they complete.
    pub fn update(&mut self, mut input: &[u8], output: &mut Vec<u8>) -> Result<(), Error> {
        while self.0.gather(&mut input, PLAIN + TAG) {
            self.0.open(false, output)?;
        }
        Ok(())
    }

    /// Checks that the file ends here, and appends the last plaintext.
    pub fn finish(mut self, output: &mut Vec<u8>) -> Result<(), Error> {
        self.0.open(true, output)
    }
}

impl fmt::Debug for Unsealer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unsealer").finish_non_exhaustive()
    }
}
