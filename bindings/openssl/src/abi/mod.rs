//! The binary interface of `<openssl/core.h>`, which has not changed since OpenSSL 3.0.

mod dispatch;
pub mod ids;
mod memory;
mod params;

pub use dispatch::{Algorithm, Dispatch, Table};
pub(crate) use dispatch::{call, dispatch};
pub use memory::{Output, bytes, optional_bytes, optional_text};
pub(crate) use params::described;
pub use params::{Callback, Kind, Param, Params, Requests};
