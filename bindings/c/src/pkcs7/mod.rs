//! GB/T 35275 and PKCS#7.

pub mod enveloped;
pub mod message;
pub mod sign;
pub mod timestamp;
pub mod verify;
