//! The two roles of the SM2 key exchange.

use std::sync::Mutex;

use jadeseal_api::exchange::{self, Parties};
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{Error, Result};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Data, bytes};
use crate::convert::{lock, released};
use crate::errors::raise;
use crate::keys::{PrivateKey, PublicKey};

/// Far beyond any protocol's keys, and small enough to refuse a mistake before memory runs out.
const LONGEST_KEY: usize = 1 << 20;

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Initiator(Mutex<exchange::Initiator>);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Responder(Mutex<exchange::Responder>);

/// The key that `step` fills, and what it returns.
fn derive<'py, R: Send, T: Send>(
    py: Python<'py>,
    role: &Mutex<R>,
    length: i64,
    step: impl Send + FnOnce(&mut R, &mut [u8]) -> Result<T>,
) -> PyResult<(Bound<'py, PyBytes>, T)> {
    let length = usize::try_from(length).ok().filter(|length| (1..=LONGEST_KEY).contains(length));
    let length =
        length.ok_or_else(|| raise(Error::argument("the key's length is 1 byte to 1 MiB")))?;
    let (mut key, role) = (Zeroizing::new(vec![0; length]), &mut *lock(py, role));
    let result = released(py, || step(role, &mut key))?;
    Ok((bytes(py, &key)?, result))
}

#[pymethods]
impl Initiator {
    #[staticmethod]
    fn start(
        py: Python<'_>,
        key: &PrivateKey,
        id: Data,
        peer: &PublicKey,
        peer_id: Data,
    ) -> PyResult<(Self, [u8; 65])> {
        let parties = Parties::new(&key.0, &peer.0).ids(Some(&id), Some(&peer_id));
        let (role, point) = released(py, || exchange::Initiator::start(&parties))?;
        Ok((Self(Mutex::new(role)), point))
    }

    fn finish<'py>(
        &self,
        py: Python<'py>,
        point: Data,
        confirmation: Data,
        length: i64,
    ) -> PyResult<(Bound<'py, PyBytes>, [u8; 32])> {
        derive(py, &self.0, length, |role, key| role.finish(&point, &confirmation, key))
    }

    fn finish_unconfirmed<'py>(
        &self,
        py: Python<'py>,
        point: Data,
        length: i64,
    ) -> PyResult<Bound<'py, PyBytes>> {
        Ok(derive(py, &self.0, length, |role, key| role.finish_unconfirmed(&point, key))?.0)
    }
}

#[pymethods]
impl Responder {
    #[staticmethod]
    fn start(
        py: Python<'_>,
        key: &PrivateKey,
        id: Data,
        peer: &PublicKey,
        peer_id: Data,
    ) -> PyResult<(Self, [u8; 65])> {
        let parties = Parties::new(&key.0, &peer.0).ids(Some(&id), Some(&peer_id));
        let (role, point) = released(py, || exchange::Responder::start(&parties))?;
        Ok((Self(Mutex::new(role)), point))
    }

    fn respond<'py>(
        &self,
        py: Python<'py>,
        point: Data,
        length: i64,
    ) -> PyResult<(Bound<'py, PyBytes>, [u8; 32])> {
        derive(py, &self.0, length, |role, key| role.respond(&point, key))
    }

    fn confirm(&self, py: Python<'_>, confirmation: Data) -> PyResult<()> {
        lock(py, &self.0).confirm(&confirmation).map_err(raise)
    }
}
