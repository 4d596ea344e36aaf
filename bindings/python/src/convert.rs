//! Buffers in, and exceptions out.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jadeseal_bindings::{Fault, Kind};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::sync::MutexExt;
use pyo3::types::{PyBytes, PyMemoryView};
use zeroize::Zeroizing;

mod exceptions {
    pyo3::import_exception!(jadeseal.exceptions, Error);
    pyo3::import_exception!(jadeseal.exceptions, ExchangeFailed);
    pyo3::import_exception!(jadeseal.exceptions, InvalidCiphertext);
    pyo3::import_exception!(jadeseal.exceptions, InvalidKey);
    pyo3::import_exception!(jadeseal.exceptions, InvalidPassword);
    pyo3::import_exception!(jadeseal.exceptions, InvalidSignature);
    pyo3::import_exception!(jadeseal.exceptions, InvalidTag);
}

/// The exception for an error of the library.
pub fn raise(fault: impl Into<Fault>) -> PyErr {
    let Fault { kind, message } = fault.into();
    match kind {
        Kind::Argument => exceptions::Error::new_err(message),
        Kind::Key => exceptions::InvalidKey::new_err(message),
        Kind::Password => exceptions::InvalidPassword::new_err(message),
        Kind::Signature => exceptions::InvalidSignature::new_err(message),
        Kind::Ciphertext => exceptions::InvalidCiphertext::new_err(message),
        Kind::Tag => exceptions::InvalidTag::new_err(message),
        Kind::Exchange => exceptions::ExchangeFailed::new_err(message),
        Kind::Entropy => PyOSError::new_err(message),
    }
}

/// An empty vector with this capacity, or `MemoryError` where Rust would end the process.
pub fn room(capacity: usize) -> PyResult<Vec<u8>> {
    let mut room = Vec::new();
    let no_room = |_| PyMemoryError::new_err(format!("no room for a copy of {capacity} bytes"));
    room.try_reserve_exact(capacity).map_err(no_room)?;
    Ok(room)
}

/// The bytes of any buffer. Only `bytes` is borrowed: another thread could change the others
/// while the GIL is released.
pub enum Data {
    Borrowed(PyBackedBytes),
    Copied(Zeroizing<Vec<u8>>),
}

impl<'py> FromPyObject<'_, 'py> for Data {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(bytes) = object.cast::<PyBytes>() {
            return Ok(Self::Borrowed(bytes.to_owned().into()));
        }
        let view = PyMemoryView::from(&object)?;
        match PyBuffer::<u8>::get(&view) {
            Ok(buffer) => {
                let mut copy = Zeroizing::new(room(buffer.item_count())?);
                copy.resize(buffer.item_count(), 0);
                buffer.copy_to_slice(object.py(), &mut copy)?;
                Ok(Self::Copied(copy))
            }
            // Its items are not bytes.
            Err(_) => Ok(Self::Borrowed(view.call_method0("tobytes")?.extract()?)),
        }
    }
}

impl Deref for Data {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            Self::Copied(bytes) => bytes,
        }
    }
}

/// Does symmetric work on `length` bytes, without the GIL from the size at which hashlib drops it.
pub fn sized<T: Ungil>(py: Python<'_>, length: usize, work: impl Ungil + FnOnce() -> T) -> T {
    if length < 2048 { work() } else { py.detach(work) }
}

/// Waits for an object's state without holding the GIL, which its present user may need.
pub fn lock<'a, T>(py: Python<'_>, state: &'a Mutex<T>) -> MutexGuard<'a, T> {
    state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
}
