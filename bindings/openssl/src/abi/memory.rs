//! The caller's buffers.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use crate::failure::{Reason, Result};

pub unsafe fn optional_bytes<'a>(data: *const u8, length: usize) -> Option<&'a [u8]> {
    (!data.is_null()).then(|| slice::from_raw_parts(data, length))
}

pub unsafe fn bytes<'a>(data: *const u8, length: usize) -> &'a [u8] {
    optional_bytes(data, length).unwrap_or_default()
}

pub unsafe fn optional_text<'a>(text: *const c_char) -> Option<&'a [u8]> {
    (!text.is_null()).then(|| CStr::from_ptr(text).to_bytes())
}

/// Where a result goes. Some hosts give `SIZE_MAX` as the room, so it never becomes a slice.
pub struct Output {
    data: *mut u8,
    written: *mut usize,
    room: usize,
}

impl Output {
    pub unsafe fn new(data: *mut u8, written: *mut usize, room: usize) -> Self {
        Self { data, written, room }
    }

    pub fn raw(&self) -> (*mut u8, *mut usize, usize) {
        (self.data, self.written, self.room)
    }

    /// A call without a buffer asks for the size, or gives a cipher its additional data.
    pub fn is_absent(&self) -> bool {
        self.data.is_null()
    }

    pub fn room(&self) -> usize {
        if self.is_absent() { 0 } else { self.room }
    }

    pub fn report(&self, length: usize) -> Result {
        // SAFETY: `new` was given a place for the length.
        unsafe { self.written.write(length) };
        Ok(())
    }

    pub fn require(&self, length: usize) -> Result {
        match self.room() {
            room if room >= length => Ok(()),
            room => Err(Reason::OutputTooSmall
                .because(format!("the output needs {length} bytes and has room for {room}"))),
        }
    }

    pub fn write(&self, result: &[u8]) -> Result {
        self.require(result.len())?;
        if !result.is_empty() {
            // SAFETY: there is room, and `result` is ours.
            unsafe { ptr::copy_nonoverlapping(result.as_ptr(), self.data, result.len()) };
        }
        self.report(result.len())
    }
}
