//! Fast, constant-time SM2, SM3 and SM4, with P-256 and secp256k1.
//!
//! ```
//! use jadeseal::curve::Sm2;
//! use jadeseal::{PrivateKey, sm2};
//!
//! let key = PrivateKey::<Sm2>::generate()?;
//! let signature = sm2::SigningKey::new(&key).sign(b"hello")?;
//! sm2::VerifyingKey::new(key.public_key()).verify(b"hello", &signature)?;
//!
//! let ciphertext = sm2::encrypt(key.public_key(), b"secret", sm2::Layout::C1C3C2)?;
//! assert_eq!(sm2::decrypt(&key, &ciphertext)?, b"secret");
//! # Ok::<(), jadeseal::Error>(())
//! ```
//!
//! The crate is `no_std` and needs `alloc`. Without the `getrandom` feature, use the calls that
//! end in `_with_rng`.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod batch;
mod buffer;
pub mod curve;
mod depths;
pub mod ecdsa;
mod error;
#[cfg(feature = "ff1")]
pub mod ff1;
#[cfg(feature = "ff1")]
mod ff1_fault;
mod keys;
#[cfg(feature = "compact")]
mod lent_key;
mod nonce;
mod signature_traits;
mod signature_value;
pub mod sm2;
pub mod sm3;
pub mod sm4;
mod sm4_fault;
#[cfg(feature = "split")]
pub mod split;
#[cfg(feature = "zuc")]
pub mod zuc;
#[cfg(feature = "zuc")]
mod zuc_fault;

pub use error::{Error, Result, SignatureFault};
#[cfg(feature = "ff1")]
pub use ff1_fault::Ff1Fault;
use jadeseal_arch::COMPACT;
pub use jadeseal_arch::cpu::{Backend, BackendError, backend};
pub use keys::{AsPublicKey, PreparedKey, PrivateKey, PublicKey};
#[cfg(feature = "compact")]
#[doc(hidden)]
pub use lent_key::LentKey;
pub use signature_value::Signature;
pub use sm4_fault::Sm4Fault;
#[cfg(feature = "zuc")]
pub use zuc_fault::ZucFault;
pub use {aead, cipher, digest, rand_core, signature, zeroize};
