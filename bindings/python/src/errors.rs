//! The library's errors as exceptions, and its warnings as warnings.

use std::ffi::CString;

use jadeseal_api::{Error, Kind, Named, Warning};
use pyo3::exceptions::{PyImportError, PyMemoryError, PyOSError};
use pyo3::prelude::*;

mod python {
    macro_rules! import {
        ($($name:ident)*) => { $(pyo3::import_exception!(jadeseal.exceptions, $name);)* };
    }
    import!(Error ExchangeFailed InvalidCiphertext InvalidFormat InvalidKey InvalidPassword);
    import!(InvalidSignature InvalidTag LimitExceeded Rejected SignerFailed TokenFailed);
    import!(HalfKeyWarning NoMacWarning OutlivesIssuerWarning SecurityWarning);
}

/// The exception for an error of the library.
pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    let message = error.to_string();
    match error.kind() {
        Kind::Key => python::InvalidKey::new_err(message),
        Kind::Password => python::InvalidPassword::new_err(message),
        Kind::Signature => python::InvalidSignature::new_err(message),
        Kind::Ciphertext => python::InvalidCiphertext::new_err(message),
        Kind::Tag => python::InvalidTag::new_err(message),
        Kind::Exchange => python::ExchangeFailed::new_err(message),
        Kind::Format => python::InvalidFormat::new_err(message),
        Kind::Limit => python::LimitExceeded::new_err(message),
        Kind::Signer => python::SignerFailed::new_err(message),
        Kind::Token => python::TokenFailed::new_err(message),
        Kind::Rejected => {
            python::Rejected::new_err((message, error.rule().map_or("other", Named::name)))
        }
        Kind::Entropy => PyOSError::new_err(message),
        Kind::Memory => PyMemoryError::new_err(message),
        Kind::Backend => PyImportError::new_err(message),
        _ => python::Error::new_err(message),
    }
}

/// Issues a call's warnings, and gives its result. They point at the caller of the Python function
/// that called this module, which must therefore be the public one.
pub fn warned<T>(py: Python<'_>, (read, warnings): (T, Vec<Warning>)) -> PyResult<T> {
    for warning in warnings {
        let category = match warning {
            Warning::BareNumber => py.get_type::<python::HalfKeyWarning>(),
            Warning::NoMac => py.get_type::<python::NoMacWarning>(),
            Warning::OutlivesIssuer => py.get_type::<python::OutlivesIssuerWarning>(),
            _ => py.get_type::<python::SecurityWarning>(),
        };
        PyErr::warn(py, &category, &CString::new(warning.to_string())?, 2)?;
    }
    Ok(read)
}
