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
//!
//! The features `x509`, `pkcs7` and `diagnosis` are on by default. Key files of every kind are read
//! without them.
#![no_std]
// Shared helpers go unused in a build that leaves features out.
#![cfg_attr(not(all(feature = "diagnosis", feature = "getrandom")), allow(dead_code))]
#![forbid(unsafe_code)]

extern crate alloc;

mod asn1;
mod cipher;
mod decrypter;
#[cfg(feature = "diagnosis")]
pub mod doctor;
mod error;
#[cfg(feature = "pkcs7")]
mod hash;
#[cfg(feature = "diagnosis")]
pub mod inspect;
mod key;
mod keyfile;
pub mod limits;
mod memory;
mod oid;
mod pem;
#[cfg(feature = "pkcs7")]
pub mod pending;
#[cfg(all(feature = "getrandom", feature = "x509"))]
pub mod pkcs12;
#[cfg(feature = "pkcs7")]
pub mod pkcs7;
mod rejection;
#[cfg(feature = "diagnosis")]
pub mod repair;
mod saved;
#[cfg(feature = "split")]
pub mod share;
mod signer;
mod signing;
#[cfg(feature = "sm9")]
pub mod sm9;
pub mod text;
#[cfg(feature = "pkcs7")]
pub mod timestamp;
mod warning;
#[cfg(feature = "x509")]
pub mod x509;

pub use decrypter::Decrypter;
pub use error::Error;
pub use key::{AnyPrivateKey, AnyPublicKey};
#[doc(hidden)]
pub use keyfile::unlock::unlock;
pub use keyfile::{Key, KeyOptions, KeyRole, Secrecy};
#[cfg(feature = "getrandom")]
pub use keyfile::{KeyCipher, Protection};
pub use rejection::{Rejection, Rule};
pub use saved::{SignatureFormat, read_ciphertext, read_digest, read_signature};
pub use signer::DigestSigner;
pub use signing::MessageHasher;
pub use warning::Warning;

/// Runs the manual's Rust examples.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/sm4.md")]
#[doc = include_str!("../../../docs/batches.md")]
struct Manual;
