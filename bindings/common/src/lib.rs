//! What the C and Python bindings share: calls whose curve and options are known only at run time.
//! Nothing here is a public interface.
#![forbid(unsafe_code)]

mod aead;
pub mod batch;
pub mod exchange;
mod fault;
mod key;
mod signing;
mod slot;

pub use aead::Aead;
pub use fault::{Fault, Kind, Result};
pub use key::{Key, sm2_public};
pub use signing::Scheme;
