//! Sealed files, piece by piece.

use std::sync::Mutex;

use jadeseal_api::{Result, seal};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{count, lock, released};
use crate::decrypter::{Decrypter, Raised};
use crate::errors::raise;
use crate::keys::PublicKey;

/// What `step` appends. Wiping it would be in vain, as it becomes `bytes`.
fn output<'py, S: Send>(
    py: Python<'py>,
    state: &Mutex<S>,
    step: impl Send + FnOnce(&mut S, &mut Vec<u8>) -> Result<()>,
) -> Bytes<'py> {
    let (state, mut output) = (&mut *lock(py, state), Vec::new());
    released(py, || step(state, &mut output))?;
    bytes(py, &output)
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sealer(Mutex<seal::Sealer>);

#[pymethods]
impl Sealer {
    #[staticmethod]
    fn to_keys(py: Python<'_>, keys: Vec<Py<PublicKey>>) -> PyResult<Self> {
        let keys: Vec<_> = keys.iter().map(|key| &key.get().0).collect();
        Ok(Self(released(py, || seal::Sealer::to_keys(&keys))?.into()))
    }

    #[staticmethod]
    fn with_password(py: Python<'_>, password: Data, iterations: Option<i64>) -> PyResult<Self> {
        let iterations = iterations.map(|given| count("iterations", given)).transpose()?;
        let iterations = iterations.unwrap_or(seal::DEFAULT_ITERATIONS);
        Ok(Self(released(py, || seal::Sealer::with_password(&password, iterations))?.into()))
    }

    fn update<'py>(&self, py: Python<'py>, data: Data) -> Bytes<'py> {
        output(py, &self.0, |sealer, output| sealer.update(&data, output))
    }

    fn finish<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        output(py, &self.0, seal::Sealer::finish)
    }
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Unsealer(Mutex<seal::Unsealer>, Raised);

#[pymethods]
impl Unsealer {
    #[staticmethod]
    fn with_key(key: Decrypter) -> PyResult<Self> {
        let (unsealer, raised) = match key {
            Decrypter::Key(key) => {
                (seal::Unsealer::with_key(&key.get().0).map_err(raise)?, Raised::default())
            }
            Decrypter::Outside(key) => {
                let (decrypter, raised) = key.share();
                (seal::Unsealer::with_decrypter(decrypter), raised)
            }
        };
        Ok(Self(unsealer.into(), raised))
    }

    #[staticmethod]
    fn with_password(password: Data) -> Self {
        Self(seal::Unsealer::with_password(&password).into(), Raised::default())
    }

    fn update<'py>(&self, py: Python<'py>, data: Data) -> Bytes<'py> {
        self.1.or(output(py, &self.0, |unsealer, output| unsealer.update(&data, output)))
    }

    fn finish<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        output(py, &self.0, seal::Unsealer::finish)
    }
}

#[pyfunction]
pub fn needs_password(start: Data) -> PyResult<bool> {
    seal::needs_password(&start).map_err(raise)
}
