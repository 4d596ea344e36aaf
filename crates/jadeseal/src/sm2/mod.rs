//! SM2 signatures, encryption and key exchange (GB/T 32918).

mod ciphertext;
mod encryption;
pub mod exchange;
mod identity;
mod kdf;
mod signing;

pub use ciphertext::{Ciphertext, Layout};
#[cfg(feature = "getrandom")]
pub use encryption::encrypt;
pub use encryption::{
    EmptyMessage, decrypt, decrypt_as, encrypt_known_answer, encrypt_with, encrypt_with_rng,
};
pub(crate) use encryption::{SharedPoint, open_first};
pub use identity::SignerId;
// SM9 derives its keys in the same way.
#[doc(hidden)]
pub use kdf::apply as apply_key_stream;
pub use signing::{SigningKey, VerifyingKey};
pub(crate) use signing::{claim, digest_number};
