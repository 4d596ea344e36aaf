//! `jadeseal._native`. The Python modules beside it are the public interface.
#![forbid(unsafe_code)]

mod batch;
mod convert;
mod exchange;
mod keys;
mod names;
mod sm3;
mod sm4;
mod text;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;

#[pymodule]
mod _native {
    use super::*;

    #[pymodule_export]
    use crate::{
        batch::{decrypt_each, ecdh_each, generate_keys, sign_each, verify_each},
        exchange::{Initiator, Responder},
        keys::{PrivateKey, PublicKey},
        sm3::{Sm3, sm3_each},
        sm4::{Aead, Stream, cmac, verify_cmac},
        text::{read_binary, read_hex},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let backend = jadeseal::backend().map_err(|e| PyImportError::new_err(e.to_string()))?;
        module.add("BACKEND", backend.name())?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
