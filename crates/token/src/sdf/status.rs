//! SDF's return values in words.

use std::fmt;

use crate::error::Error;

/// The standard's codes count up from here.
const BASE: u32 = 0x0100_0000;
const LAST_STANDARD: u32 = 0x1e;

const COMMUNICATION: u32 = 0x03;
const HARDWARE: u32 = 0x04;
const OPEN_DEVICE: u32 = 0x05;
const OPEN_SESSION: u32 = 0x06;
const DENIED: u32 = 0x07;
const NO_KEY: u32 = 0x08;
const PRIVATE_OPERATION: u32 = 0x0c;
const VERIFICATION: u32 = 0x0e;
const CIPHERTEXT: u32 = 0x16;
const ACCESS_RIGHT: u32 = 0x18;

/// A call that did not return zero.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    pub(super) function: &'static str,
    pub(super) code: u32,
}

impl Failure {
    fn offset(self) -> u32 {
        self.code.wrapping_sub(BASE)
    }

    pub(super) fn is_disconnection(self) -> bool {
        matches!(self.offset(), COMMUNICATION | HARDWARE | OPEN_DEVICE | OPEN_SESSION)
    }

    /// Whether a decryption found that C3 does not match.
    pub(super) fn is_mismatch(self) -> bool {
        matches!(self.offset(), PRIVATE_OPERATION | VERIFICATION | CIPHERTEXT)
    }

    pub(super) fn is_vendors_own(self) -> bool {
        !(1..=LAST_STANDARD).contains(&self.offset())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} returned {:#010x}", self.function, self.code)
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        let is_opening = failure.function.starts_with("SDF_Open");
        match failure.offset() {
            _ if is_opening => {
                Self::Device(format!("the SDF device cannot be reached ({failure})"))
            }
            _ if failure.is_disconnection() => {
                Self::lost(format_args!("the session with the SDF device was lost ({failure})"))
            }
            DENIED | ACCESS_RIGHT => {
                Self::lost(format_args!("the SDF device denies the use of the key ({failure})"))
            }
            NO_KEY => Self::Key(format!("the SDF device has no key at this index ({failure})")),
            _ => Self::Device(format!("the SDF device failed ({failure})")),
        }
    }
}
