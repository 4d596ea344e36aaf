//! Buffers in and `bytes` out, with `MemoryError` if there is no room. The only `unsafe` here.

use std::ops::Deref;
use std::ptr::NonNull;

use jadeseal_api::Error;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::zeroize::optimization_barrier;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyByteArray, PyBytes, PyMemoryView};
use pyo3::{ffi, intern};

use crate::errors::raise;

/// A copy of a buffer, wiped when dropped. It lies in a `bytearray`, because the stable ABI reads other
/// buffers only from Python 3.11.
pub struct Snapshot {
    bytes: NonNull<[u8]>,
    // No Python code ever sees it, and the collector does not list it, so nothing resizes or writes it.
    _owner: Py<PyByteArray>,
}

// SAFETY: it owns its bytes as a `Box<[u8]>` does.
unsafe impl Send for Snapshot {}
// SAFETY: likewise.
unsafe impl Sync for Snapshot {}

impl Snapshot {
    fn of(view: &Bound<'_, PyMemoryView>) -> PyResult<Self> {
        let owner = PyByteArray::from(view)?;
        // The empty ones share a static byte, which is not null either.
        let start = NonNull::new(owner.data()).expect("a bytearray has an address");
        Ok(Self {
            bytes: NonNull::slice_from_raw_parts(start, owner.len()),
            _owner: owner.unbind(),
        })
    }
}

impl Drop for Snapshot {
    fn drop(&mut self) {
        // SAFETY: the owner is still alive, and `&mut self` excludes readers.
        let bytes = unsafe { self.bytes.as_mut() };
        // `zeroize` would store one byte at a time.
        bytes.fill(0);
        optimization_barrier(bytes);
    }
}

/// The bytes of any buffer. Only `bytes` is borrowed: another thread could change the others
/// while the GIL is released.
pub enum Data {
    Borrowed(PyBackedBytes),
    Copied(Snapshot),
}

impl Data {
    /// Lets `check` refuse a length before it is copied. The library checks what is borrowed.
    #[inline]
    fn checked(
        object: &Bound<'_, PyAny>,
        check: impl FnOnce(u64) -> jadeseal_api::Result<()>,
    ) -> PyResult<Self> {
        if let Ok(bytes) = object.cast::<PyBytes>() {
            return Ok(Self::Borrowed(bytes.clone().into()));
        }
        let view = PyMemoryView::from(object)?;
        check(view.getattr(intern!(object.py(), "nbytes"))?.extract()?).map_err(raise)?;
        Snapshot::of(&view).map(Self::Copied)
    }

    /// An input that the library limits.
    pub fn within(object: &Bound<'_, PyAny>, limit: SizeLimit) -> PyResult<Self> {
        Self::checked(object, |length| Ok(limit.check(length)?))
    }

    /// A file that holds a key.
    pub fn key_file(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        Self::checked(object, |length| SizeLimit::File.check(length).map_err(Error::about_key))
    }
}

impl<'py> FromPyObject<'_, 'py> for Data {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Self::checked(&object, |_| Ok(()))
    }
}

impl Deref for Data {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Borrowed(bytes) => bytes,
            // SAFETY: the owner is alive, and nothing writes to it before the drop.
            Self::Copied(snapshot) => unsafe { snapshot.bytes.as_ref() },
        }
    }
}

/// A result of type `bytes`.
pub type Bytes<'py> = PyResult<Bound<'py, PyBytes>>;

/// A copy as `bytes`. `PyBytes::new` panics without memory, and `new_with` takes one more pass.
pub fn bytes<'py>(py: Python<'py>, content: &[u8]) -> Bytes<'py> {
    // SAFETY: the pointer and length are a slice's, and the call returns new `bytes`, or null with an
    // exception set.
    unsafe {
        let made = ffi::PyBytes_FromStringAndSize(content.as_ptr().cast(), content.len() as _);
        Ok(Bound::from_owned_ptr_or_err(py, made)?.cast_into_unchecked())
    }
}
