//! SM3, singly and side by side.

use std::sync::Mutex;

use jadeseal::digest::Digest;
use jadeseal::sm3;
use pyo3::prelude::*;

use crate::convert::{Data, lock, sized};

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm3(Mutex<sm3::Sm3>);

#[pymethods]
impl Sm3 {
    #[new]
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn update(&self, py: Python<'_>, data: Data) {
        let state = &mut *lock(py, &self.0);
        sized(py, data.len(), || state.update(&*data));
    }

    fn digest(&self, py: Python<'_>) -> [u8; 32] {
        lock(py, &self.0).clone().finalize().into()
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self(Mutex::new(lock(py, &self.0).clone()))
    }
}

#[pyfunction]
pub fn sm3_each(py: Python<'_>, messages: Vec<Data>) -> Vec<[u8; 32]> {
    let messages: Vec<&[u8]> = messages.iter().map(|message| &**message).collect();
    py.detach(|| sm3::hash_each(&messages))
}
