//! The shares of a split SM2 key, and the exchanges between its two sides.

use std::sync::Mutex;

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::split::{self, Purpose};
use jadeseal_api::{KeyCipher, KeyFormat, Layout, Named, Result, SignatureFormat, layouts};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, lock, locking, released, scheme};
use crate::errors::raise;
use crate::keys::PublicKey;

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Share(split::Share);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct SplitRequest(split::Request);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct SplitExchange(Mutex<split::Exchange>);

#[pymethods]
impl Share {
    #[staticmethod]
    fn load(data: &Bound<'_, PyAny>, password: Option<Data>) -> PyResult<Self> {
        let saved = Data::key_file(data)?;
        released(data.py(), || split::Share::read(&saved, password.as_deref())).map(Self)
    }

    fn export<'py>(
        &self,
        py: Python<'py>,
        format: Choice<KeyFormat>,
        password: Option<Data>,
        cipher: Choice<KeyCipher>,
        iterations: Option<i64>,
    ) -> Bytes<'py> {
        let protection = password.as_deref().map(|word| locking(word, cipher, iterations));
        let protection = protection.transpose()?;
        bytes(py, &released(py, || self.0.export(format.0, protection))?)
    }

    fn public_key(&self) -> PublicKey {
        PublicKey(self.0.public_key())
    }

    fn facts(&self) -> (&'static str, &'static str, u32, u32, bool) {
        let facts = self.0.facts();
        (facts.role.name(), facts.purpose.name(), facts.epoch, facts.revision, facts.is_refreshing)
    }
}

#[pymethods]
impl SplitRequest {
    #[staticmethod]
    fn read(py: Python<'_>, message: Data) -> PyResult<Self> {
        released(py, || split::Request::read(&message)).map(Self)
    }

    fn wish(&self) -> (&'static str, &[u8], Option<&'static str>, Option<PublicKey>) {
        let (purpose, key) = (self.0.purpose(), self.0.public_key());
        (
            self.0.operation().name(),
            self.0.exchange_id(),
            purpose.map(Named::name),
            key.map(PublicKey),
        )
    }

    fn subject(&self) -> [Option<&[u8]>; 3] {
        [self.0.digest().map(|digest| &digest[..]), self.0.signer_id(), self.0.message()]
    }
}

fn start(
    py: Python<'_>,
    first_step: impl Send + FnOnce() -> Result<split::Exchange>,
) -> PyResult<SplitExchange> {
    released(py, first_step).map(|exchange| SplitExchange(Mutex::new(exchange)))
}

#[pymethods]
impl SplitExchange {
    #[staticmethod]
    fn generate(py: Python<'_>, purpose: Choice<Purpose>) -> PyResult<Self> {
        start(py, || split::Exchange::generate(purpose.0))
    }

    #[staticmethod]
    fn sign(
        py: Python<'_>,
        share: &Share,
        data: Data,
        digest: bool,
        encoding: Choice<SignatureFormat>,
        id: Option<Data>,
    ) -> PyResult<Self> {
        start(py, || {
            split::Exchange::sign(&share.0, scheme(encoding, &id).prehashed(digest), &data)
        })
    }

    #[staticmethod]
    fn decrypt(
        share: &Share,
        ciphertext: &Bound<'_, PyAny>,
        layout: Option<Choice<Layout>>,
    ) -> PyResult<Self> {
        let (py, pinned) = (ciphertext.py(), layout.map(|layout| layout.0));
        let ciphertext = Data::within(ciphertext, SizeLimit::Ciphertext)?;
        start(py, || split::Exchange::decrypt(&share.0, &ciphertext, layouts(&pinned)))
    }

    #[staticmethod]
    fn refresh(py: Python<'_>, share: &Share) -> PyResult<Self> {
        start(py, || split::Exchange::refresh(&share.0))
    }

    #[staticmethod]
    fn answer(py: Python<'_>, request: &SplitRequest, share: Option<&Share>) -> PyResult<Self> {
        start(py, || split::Exchange::answer(&request.0, share.map(|share| &share.0)))
    }

    fn receive(&self, py: Python<'_>, message: Data) -> PyResult<()> {
        let exchange = &mut *lock(py, &self.0);
        released(py, || exchange.receive(&message))
    }

    fn take_share(&self, py: Python<'_>) -> Option<Share> {
        lock(py, &self.0).take_share().map(Share)
    }

    fn outgoing<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        bytes(py, lock(py, &self.0).outgoing().map_err(raise)?)
    }

    fn is_finished(&self, py: Python<'_>) -> bool {
        lock(py, &self.0).is_finished()
    }

    fn result<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        bytes(py, lock(py, &self.0).result().map_err(raise)?)
    }
}
