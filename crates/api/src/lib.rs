//! All of Jadeseal behind one run-time API: keys of any curve, ciphers by mode, batches, certificates,
//! PKCS#7, sealed files and diagnosis, with one [`Error`].
//!
//! The command line and the C, Java and Python bindings only convert types and errors over this crate,
//! so they accept, refuse and limit the same things.
//!
//! ```
//! use jadeseal_api::{CurveId, KeyFormat, Layout, PrivateKey, PublicKey, Scheme};
//!
//! let key = PrivateKey::generate(CurveId::Sm2)?;
//! let pem = key.public_key().export(KeyFormat::Pem)?;
//! let public = PublicKey::read(&pem, CurveId::Sm2)?;
//!
//! let signature = Scheme::default().sign(&key, b"order")?;
//! Scheme::default().verify(&public, &signature, b"order")?;
//!
//! let ciphertext = public.encrypt(b"secret", Layout::C1C3C2)?;
//! assert_eq!(*key.decrypt(&ciphertext, Layout::ALL)?, b"secret");
//! # Ok::<(), jadeseal_api::Error>(())
//! ```
#![forbid(unsafe_code)]

pub mod batch;
#[cfg(feature = "diagnosis")]
pub mod convert;
#[cfg(feature = "diagnosis")]
pub mod doctor;
mod encryption;
mod error;
pub mod exchange;
#[cfg(feature = "ff1")]
pub mod ff1;
pub mod hash;
#[cfg(feature = "diagnosis")]
pub mod inspect;
mod keys;
pub mod memory;
mod named;
#[cfg(feature = "pkcs7")]
pub mod pkcs7;
#[cfg(feature = "seal")]
pub mod seal;
mod signing;
mod slot;
pub mod sm4;
#[cfg(feature = "sm9")]
pub mod sm9;
#[cfg(feature = "split")]
pub mod split;
#[cfg(feature = "pkcs7")]
pub mod timestamp;
#[cfg(feature = "tokens")]
pub mod token;
#[cfg(feature = "pkcs7")]
pub mod two_step;
#[cfg(feature = "x509")]
pub mod x509;
#[cfg(feature = "zuc")]
pub mod zuc;

pub use encryption::{decrypt_with, layouts, overhead};
pub use error::{Cause, Error, Kind, Result};
pub use jadeseal::curve::CurveId;
pub use jadeseal::sm2::{Ciphertext, Layout, SignerId};
pub use jadeseal::{Backend, Signature};
pub use jadeseal_pki::{
    Decrypter, DigestSigner as Signer, KeyCipher, KeyOptions, KeyRole, MessageHasher, Protection,
    Rule, Secrecy, SignatureFormat, Warning, limits, read_ciphertext, read_digest, read_signature,
    text,
};
pub use keys::{KeyFormat, PrivateKey, PublicKey};
pub use named::Named;
pub use signing::{Scheme, signer_id};
// The crates underneath, whose types appear in `Cause`, `Signer` and certificates.
pub use {jadeseal as algorithms, jadeseal_pki as formats, zeroize};

#[cfg(feature = "seal")]
pub use jadeseal_seal as sealed_files;

/// The code that runs on this CPU. Call it at start-up to report a wrong `JADESEAL_BACKEND`.
pub fn backend() -> Result<Backend> {
    Ok(jadeseal::backend()?)
}

/// Runs the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../README.zh.md")]
struct Manual;

/// Runs the example of keys held elsewhere.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/hardware-keys.md")]
struct HardwareKeys;
