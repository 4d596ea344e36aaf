//! Tries the known mismatches between libraries on something that fails, and names those that fit.
//!
//! This is for a developer with a failing sample. It is not constant-time in the plaintext or the
//! shared point and it tells failures apart, so it must never answer other people's requests.

mod ciphertext;
mod curves;
mod finding;
mod gateway;
mod json;
mod message;
mod path;
mod signature;
mod signed_data;
mod symmetric;

pub use ciphertext::decrypt;
pub use finding::{Diagnosis, Finding};
pub use path::{explain, path};
pub use signature::{VerifyAttempt, verify};
pub use signed_data::{envelope, signed_data};
pub use symmetric::{Sm4Attempt, Sm4Mode, sm4};
