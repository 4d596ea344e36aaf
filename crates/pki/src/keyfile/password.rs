//! The password of one file, and the bound on the work spent in guessing that it is empty.

use crate::Error;
use crate::limits::HASHES_WITHOUT_PASSWORD;
use core::cell::Cell;

pub(crate) struct Password<'a> {
    given: Option<&'a [u8]>,
    /// The hashes that may still be spent on the empty password.
    allowance: Cell<u64>,
}

impl<'a> Password<'a> {
    /// With none given, the empty one is tried while that is cheap. Make one for each file, and
    /// hand it to everything that reads from that file.
    pub(crate) fn or_empty(given: Option<&'a [u8]>) -> Self {
        Self { given, allowance: Cell::new(HASHES_WITHOUT_PASSWORD.into()) }
    }

    /// For a key outside a store: with none given, nothing is decrypted.
    pub(crate) fn required(&self) -> Self {
        Self { given: self.given, allowance: Cell::new(0) }
    }

    /// The password for work of this many `hashes`, which also passes over `bytes` of salt and
    /// data. The slowest cipher takes about as long for four bytes as the slowest hash for a block.
    pub(crate) fn spend(&self, hashes: u64, bytes: usize) -> Result<&'a [u8], Error> {
        if let Some(given) = self.given {
            return Ok(given);
        }
        let left = self.allowance.get().checked_sub(hashes + bytes as u64 / 4);
        self.allowance.set(left.ok_or(Error::PasswordNeeded)?);
        Ok(&[])
    }

    /// The error for a password that did not fit.
    pub(crate) fn refused(&self) -> Error {
        if self.given.is_some() { Error::WrongPassword } else { Error::PasswordNeeded }
    }
}
