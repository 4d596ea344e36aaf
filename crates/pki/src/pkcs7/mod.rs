//! PKCS#7 and GB/T 35275: signed data, enveloped data, and the encryption keys that CAs deliver.

mod attributes;
mod delivery;
pub(crate) mod enveloped;
pub(crate) mod message;
#[cfg(feature = "getrandom")]
mod sign;
mod signed;
pub(crate) mod signer_info;
pub(crate) mod vendor;
mod verifier;

pub use delivery::DeliveredKey;
#[cfg(feature = "getrandom")]
pub use delivery::wrap_key;
#[cfg(feature = "getrandom")]
pub use enveloped::encrypt;
pub use enveloped::{decrypt, decrypt_with};
pub use message::{Oids, to_pem, try_to_pem};
#[cfg(feature = "getrandom")]
pub use sign::{SignOptions, Signer};
pub use signed::SignedData;
pub use verifier::Verifier;

#[cfg(feature = "diagnosis")]
pub(crate) use delivery::KeyEnvelope;
