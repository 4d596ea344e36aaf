//! Running hashes and MACs, and PBKDF2.

use std::sync::Mutex;

use jadeseal_api::{self as api, Scheme, hash};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{boxed, count, lock, released, sized};
use crate::errors::raise;
use crate::keys::PublicKey;

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Hasher(Box<Mutex<hash::Hasher>>);

#[pymethods]
impl Hasher {
    #[staticmethod]
    fn sm3() -> Self {
        Self(boxed(hash::Hasher::sm3()))
    }

    #[staticmethod]
    fn cmac(key: Data) -> PyResult<Self> {
        Ok(Self(boxed(hash::Hasher::cmac_sm4(&key).map_err(raise)?)))
    }

    fn update(&self, py: Python<'_>, data: Data) {
        let state = &mut *lock(py, &self.0);
        sized(py, data.len(), || state.update(&data));
    }

    fn digest<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        let output = lock(py, &self.0).output();
        bytes(py, &output)
    }

    fn verify(&self, py: Python<'_>, tag: Data) -> PyResult<()> {
        lock(py, &self.0).verify(&tag).map_err(raise)
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(boxed(lock(py, &self.0).clone()))
    }
}

/// The hash that a key's signatures are made on.
#[pyclass(frozen, module = "jadeseal._native")]
pub struct MessageHasher(Mutex<api::MessageHasher>);

#[pymethods]
impl MessageHasher {
    #[new]
    fn new(key: &PublicKey, id: Option<Data>) -> PyResult<Self> {
        Ok(Self(Scheme::default().id(id.as_deref()).hasher(&key.0).map_err(raise)?.into()))
    }

    fn update(&self, py: Python<'_>, data: Data) {
        let state = &mut *lock(py, &self.0);
        sized(py, data.len(), || state.update(&data));
    }

    fn digest(&self, py: Python<'_>) -> [u8; 32] {
        lock(py, &self.0).clone().finalize()
    }
}

fn absorbed(py: Python<'_>, key: &[u8], data: &[u8]) -> PyResult<hash::Hasher> {
    let mut state = hash::Hasher::cmac_sm4(key).map_err(raise)?;
    sized(py, data.len(), || state.update(data));
    Ok(state)
}

/// A whole message in one call, since a short one costs less than three calls from Python do.
#[pyfunction]
pub fn cmac(py: Python<'_>, key: Data, data: Data) -> Bytes<'_> {
    bytes(py, &absorbed(py, &key, &data)?.output())
}

#[pyfunction]
pub fn verify_cmac(py: Python<'_>, key: Data, tag: Data, data: Data) -> PyResult<()> {
    absorbed(py, &key, &data)?.verify(&tag).map_err(raise)
}

#[pyfunction]
pub fn pbkdf2_sm3(
    py: Python<'_>,
    password: Data,
    salt: Data,
    iterations: i64,
    length: i64,
) -> Bytes<'_> {
    let iterations = count("iterations", iterations)?;
    PyBytes::new_with(py, count("length", length)?, |key| {
        released(py, || hash::pbkdf2_sm3(&password, &salt, iterations, key))
    })
}
