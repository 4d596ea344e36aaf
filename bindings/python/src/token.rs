//! Keys in PKCS#11 tokens and SDF devices.

use jadeseal_api::token::{self, Options};
use pyo3::prelude::*;

use crate::buffer::Data;
use crate::convert::{Role, released};
use crate::keys::PublicKey;
use crate::x509::{Certificate, wrapped};

fn options(pin: &Option<Data>, role: Role) -> Options<'_> {
    Options::default().pin(pin.as_deref()).role(role.map(|role| role.0))
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct TokenKey(pub token::TokenKey);

#[pymethods]
impl TokenKey {
    #[staticmethod]
    fn open(py: Python<'_>, uri: &str, pin: Option<Data>, role: Role) -> PyResult<Self> {
        released(py, || token::TokenKey::open(uri, options(&pin, role))).map(Self)
    }

    fn public_key(&self) -> PublicKey {
        PublicKey(self.0.public_key())
    }

    fn certificates(&self) -> Vec<Certificate> {
        wrapped(self.0.certificates().to_vec())
    }

    fn close(&self, py: Python<'_>) {
        py.detach(|| self.0.close());
    }
}

#[pyfunction]
pub fn read_token_public(
    py: Python<'_>,
    uri: &str,
    pin: Option<Data>,
    role: Role,
) -> PyResult<PublicKey> {
    released(py, || token::read_public(uri, options(&pin, role))).map(|(key, _)| PublicKey(key))
}
