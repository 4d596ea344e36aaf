//! Batches, over lists whose lengths `jadeseal.batch` has matched. Each releases the GIL.

use jadeseal_bindings::{Key, batch};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList};

use crate::convert::{Data, raise};
use crate::keys::{PrivateKey, PublicKey};
use crate::names;

fn with_keys<'a>(keys: &'a [Py<PrivateKey>], data: &'a [Data]) -> Vec<(&'a Key, &'a [u8])> {
    keys.iter().zip(data).map(|(key, data)| (&key.get().0, &**data)).collect()
}

#[pyfunction]
pub fn generate_keys<'py>(
    py: Python<'py>,
    curve: &str,
    count: usize,
) -> PyResult<Bound<'py, PyList>> {
    let curve = names::curve(curve)?;
    let keys = py.detach(|| batch::generate(curve, count)).map_err(raise)?;
    PyList::new(py, keys.into_iter().map(PrivateKey))
}

#[pyfunction]
pub fn sign_each<'py>(
    py: Python<'py>,
    keys: Vec<Py<PrivateKey>>,
    messages: Vec<Data>,
    encoding: &str,
    id: Option<Data>,
    low_s: bool,
) -> PyResult<Bound<'py, PyList>> {
    let scheme = names::scheme(encoding, &id, low_s)?;
    let signatures =
        py.detach(|| batch::sign(&scheme, &with_keys(&keys, &messages))).map_err(raise)?;
    PyList::new(py, signatures.iter().map(|signature| PyBytes::new(py, &scheme.encode(signature))))
}

#[pyfunction]
pub fn verify_each(
    py: Python<'_>,
    keys: Vec<Py<PublicKey>>,
    signatures: Vec<Data>,
    messages: Vec<Data>,
    encoding: &str,
    id: Option<Data>,
    low_s: bool,
) -> PyResult<Vec<bool>> {
    let scheme = names::scheme(encoding, &id, low_s)?;
    let rows = keys.iter().zip(&signatures).zip(&messages);
    let claims: Vec<_> =
        rows.map(|((key, sig), message)| (&key.get().0, &**sig, &**message)).collect();
    py.detach(|| batch::verify(&scheme, &claims)).map_err(raise)
}

#[pyfunction]
pub fn decrypt_each<'py>(
    py: Python<'py>,
    keys: Vec<Py<PrivateKey>>,
    ciphertexts: Vec<Data>,
    layout: Option<&str>,
) -> PyResult<Bound<'py, PyList>> {
    let layout = layout.map(names::layout).transpose()?;
    let results =
        py.detach(|| batch::decrypt(&with_keys(&keys, &ciphertexts), layout)).map_err(raise)?;
    PyList::new(
        py,
        results.into_iter().map(|result| result.ok().map(|plain| PyBytes::new(py, &plain))),
    )
}

#[pyfunction]
pub fn ecdh_each<'py>(
    py: Python<'py>,
    keys: Vec<Py<PrivateKey>>,
    peers: Vec<Py<PublicKey>>,
) -> PyResult<Bound<'py, PyList>> {
    let pairs: Vec<_> =
        keys.iter().zip(&peers).map(|(key, peer)| (&key.get().0, &peer.get().0)).collect();
    let secrets = py.detach(|| batch::ecdh(&pairs)).map_err(raise)?;
    PyList::new(py, secrets.iter().map(|secret| PyBytes::new(py, &**secret)))
}
