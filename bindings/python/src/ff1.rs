//! Format-preserving encryption.

use jadeseal_api::memory::collect;
use jadeseal_api::{Error, ff1};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Column, List, list, released};
use crate::errors::raise;
use crate::sm4::direction;

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Ff1(Box<ff1::Cipher>);

#[pymethods]
impl Ff1 {
    #[new]
    fn new(key: Data, alphabet: String, separators: String) -> PyResult<Self> {
        Ok(Self(ff1::Cipher::new(&key, &alphabet, &separators).map_err(raise)?.into()))
    }

    fn apply<'py>(&self, py: Python<'py>, encrypt: bool, value: Data, tweak: Data) -> Bytes<'py> {
        bytes(py, &self.0.applied(direction(encrypt), &tweak, &value).map_err(raise)?)
    }

    /// Unless `strict`, a value that is refused gives None.
    fn apply_each<'py>(
        &self,
        py: Python<'py>,
        encrypt: bool,
        values: Column<Data>,
        tweaks: Column<Data>,
        strict: bool,
    ) -> List<'py> {
        let results = values.0.iter().zip(&tweaks.0).enumerate().map(|(index, (value, tweak))| {
            match self.0.applied(direction(encrypt), tweak, value) {
                Err(error) if strict => {
                    Err(Error::new(error.kind(), format!("item {index}: {error}")))
                }
                result => Ok(result.ok()),
            }
        });
        let results = released(py, || collect(results))?;
        list(
            py,
            results.iter().map(|value| value.as_ref().map(|value| bytes(py, value)).transpose()),
        )
    }
}
