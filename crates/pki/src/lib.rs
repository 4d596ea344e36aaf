//! Keys, signatures and ciphertexts as files: read as people save and paste them, and written in
//! one standard form. Bytes go in and typed errors come out; nothing here opens a file.
//!
//! ```
//! use jadeseal::curve::CurveId;
//! use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, KeyOptions};
//!
//! let key = AnyPrivateKey::generate(CurveId::Sm2)?;
//! let pasted = key.to_pem().replace('\n', "\\n");
//! let public = AnyPublicKey::read(pasted.as_bytes(), KeyOptions::new())?;
//! assert_eq!(public, key.public_key());
//! # Ok::<(), jadeseal_pki::Error>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod asn1;
mod error;
mod key;
mod keyfile;
pub mod limits;
mod pem;
mod saved;
mod signing;
pub mod text;

pub use error::Error;
pub use key::{AnyPrivateKey, AnyPublicKey};
pub use keyfile::KeyOptions;
#[cfg(feature = "getrandom")]
pub use keyfile::{KeyCipher, Protection};
pub use saved::{SignatureFormat, read_ciphertext, read_digest, read_signature};
pub use signing::MessageHasher;
