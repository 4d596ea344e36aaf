//! Allocations whose size a message decides. A failed one is an error, not an abort.

use crate::Error;
use alloc::collections::TryReserveError;
use alloc::vec::Vec;
use zeroize::Zeroizing;

const EXHAUSTED: Error = Error::Core(jadeseal::Error::OutOfMemory);

pub(crate) fn exhausted(_: TryReserveError) -> Error {
    EXHAUSTED
}

pub(crate) fn with_room(length: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(exhausted)?;
    Ok(bytes)
}

pub(crate) fn copy(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut copied = with_room(bytes.len())?;
    copied.extend_from_slice(bytes);
    Ok(copied)
}

pub(crate) fn zeros(length: usize) -> Result<Zeroizing<Vec<u8>>, Error> {
    let mut bytes = with_room(length)?;
    bytes.resize(length, 0);
    Ok(Zeroizing::new(bytes))
}

impl Error {
    /// `other`, unless memory ran out, which says nothing about the input.
    pub(crate) fn recast(self, other: Self) -> Self {
        if self == EXHAUSTED { self } else { other }
    }
}
