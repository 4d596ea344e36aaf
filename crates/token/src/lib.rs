//! Keys that stay in a PKCS#11 token or an SDF device, named by URIs. `docs/hardware-keys.md` lists
//! their attributes.
//!
//! A URI names a library to load and run, so it is configuration: never take one from another party.
#![deny(unsafe_code)]

mod device;
mod error;
mod key;
mod pin;
mod pkcs11;
mod sdf;
mod uri;

pub use device::{Options, PublicHalf};
pub use error::Error;
pub use key::{Key, read_public};
pub use pin::pin_file;
pub use uri::is_uri;
