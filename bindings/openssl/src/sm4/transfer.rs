//! One call's input and output, which may be the same memory. The modes work in place, so the input
//! is first moved to the output.

use std::{ptr, slice};

use crate::abi::{Output, bytes};
use crate::failure::{Reason, Result};

pub struct Transfer {
    input: *const u8,
    pub length: usize,
    pub output: Output,
}

impl Transfer {
    pub unsafe fn new(input: *const u8, length: usize, output: Output) -> Self {
        Self { input, length, output }
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_null()
    }

    pub fn input(&self) -> &[u8] {
        // SAFETY: `new` was given that many bytes, and nothing is written while this is borrowed.
        unsafe { bytes(self.input, self.length) }
    }

    /// The output, holding a copy of the input.
    pub fn moved(&mut self) -> Result<&mut [u8]> {
        self.arrange(0, self.length, 0)
    }

    /// The output, holding the first `taken` bytes of input between two gaps for the caller to
    /// fill.
    pub fn arrange(&mut self, before: usize, taken: usize, after: usize) -> Result<&mut [u8]> {
        let total = before + taken + after;
        Reason::Data.unless(self.input().len() >= taken, "the input is null")?;
        self.output.require(total)?;
        if total == 0 {
            return Ok(&mut []);
        }
        let (output, ..) = self.output.raw();
        // SAFETY: both lengths were just checked, and `copy` allows overlap.
        unsafe {
            if taken > 0 && !ptr::eq(self.input, output.add(before)) {
                ptr::copy(self.input, output.add(before), taken);
            }
            Ok(slice::from_raw_parts_mut(output, total))
        }
    }
}
