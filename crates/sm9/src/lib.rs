//! SM9 (GB/T 38635), in constant time: signatures, encryption and key exchange in which a name such
//! as an e-mail address is the public key.
//!
//! ```
//! use jadeseal_sm9::{Cipher, EncryptionMasterKey, Identity, Layout, SigningMasterKey};
//!
//! let alice = Identity::new(b"alice@example.com")?;
//!
//! let master = SigningMasterKey::generate()?;
//! let signature = master.issue(alice)?.sign(b"order")?;
//! master.public_key().verify(alice, b"order", &signature)?;
//!
//! let master = EncryptionMasterKey::generate()?;
//! let ciphertext = master.public_key().encrypt(alice, b"secret", Cipher::Xor, Layout::Der)?;
//! assert_eq!(*master.issue(alice)?.decrypt(alice, &ciphertext, None)?, b"secret");
//! # Ok::<(), jadeseal_sm9::Error>(())
//! ```
//!
//! Keys are cheap to clone and share between threads. Each builds its tables as it is used, so keep
//! a key rather than reading it again. Key files are read by `jadeseal-api`.
//!
//! The crate is `no_std` and needs `alloc`. Without the `getrandom` feature, use the calls that
//! end in `_with_rng`.
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

/// Implements `Debug` without showing anything.
macro_rules! hides_fields {
    ($($type:ident),*) => {$(
        impl core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($type)).finish_non_exhaustive()
            }
        }
    )*};
}

mod ciphertext;
mod encapsulation;
mod encryption;
mod encryption_keys;
mod error;
pub mod exchange;
mod identity;
mod math;
mod points;
mod scalar;
mod signature;
mod signing;
mod signing_keys;

pub use ciphertext::{Cipher, Layout};
pub use encryption_keys::{DecryptionKey, EncryptionMasterKey, EncryptionMasterPublicKey};
pub use error::{Error, Place, Result};
pub use identity::Identity;
pub use signature::Signature;
pub use signing::Message;
pub use signing_keys::{SigningKey, SigningMasterKey, SigningMasterPublicKey};
