//! Bytes that were saved as text.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{Data, raise};

#[pyfunction]
pub fn read_hex<'py>(py: Python<'py>, saved: Data) -> PyResult<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(py, &jadeseal_pki::text::read_hex(&saved).map_err(raise)?))
}

/// Undoes any hex, base64 or PEM. A ciphertext's reader does just that, and looks at no structure.
#[pyfunction]
pub fn read_binary<'py>(py: Python<'py>, saved: Data) -> PyResult<Bound<'py, PyBytes>> {
    Ok(PyBytes::new(py, &jadeseal_pki::read_ciphertext(&saved).map_err(raise)?))
}
