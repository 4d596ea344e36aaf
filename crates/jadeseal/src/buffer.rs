//! Buffers as long as a message. Failing to get one is an error, not the end of the process.

use alloc::vec::Vec;

use crate::{Error, Result};

fn with_room(length: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| Error::OutOfMemory)?;
    Ok(bytes)
}

// The compact build's allocator reports a failure itself, and growing a vector would cost it code.

pub fn zeroed(length: usize) -> Result<Vec<u8>> {
    if crate::COMPACT {
        return Ok(alloc::vec![0; length]);
    }
    let mut bytes = with_room(length)?;
    bytes.resize(length, 0);
    Ok(bytes)
}

pub fn copy(data: &[u8]) -> Result<Vec<u8>> {
    if crate::COMPACT {
        return Ok(data.to_vec());
    }
    let mut bytes = with_room(data.len())?;
    bytes.extend_from_slice(data);
    Ok(bytes)
}
