//! Keys on any curve, and single operations with them. Each releases the GIL.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{self as api, CurveId, KeyCipher, KeyFormat, Layout, Scheme, SignatureFormat};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, Role, choosing, locking, released, scheme, unlocking};
use crate::errors::{raise, warned};

#[pyclass(frozen, module = "jadeseal._native")]
pub struct PrivateKey(pub api::PrivateKey);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct PublicKey(pub api::PublicKey);

#[pymethods]
impl PrivateKey {
    #[staticmethod]
    fn generate(py: Python<'_>, curve: Choice<CurveId>) -> PyResult<Self> {
        released(py, || api::PrivateKey::generate(curve.0)).map(Self)
    }

    #[staticmethod]
    fn load(
        curve: Choice<CurveId>,
        data: &Bound<'_, PyAny>,
        password: Option<Data>,
        role: Role,
    ) -> PyResult<Self> {
        let (saved, options) = (Data::key_file(data)?, choosing(&password, role).curve(curve.0));
        warned(data.py(), released(data.py(), || api::PrivateKey::read(&saved, options))?).map(Self)
    }

    #[staticmethod]
    fn from_bytes(curve: Choice<CurveId>, number: Data) -> PyResult<Self> {
        api::PrivateKey::from_bytes(curve.0, &number).map(Self).map_err(raise)
    }

    fn curve(&self) -> &'static str {
        self.0.curve().name()
    }

    fn public_key(&self) -> PublicKey {
        PublicKey(self.0.public_key())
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

    fn sign<'py>(
        this: &Bound<'py, Self>,
        data: Data,
        digest: bool,
        encoding: Choice<SignatureFormat>,
        id: Option<Data>,
        low_s: bool,
        deterministic: bool,
    ) -> Bytes<'py> {
        let how = scheme(encoding, &id).prehashed(digest).low_s(low_s).deterministic(deterministic);
        let (py, key) = (this.py(), &this.get().0);
        bytes(py, &released(py, || how.sign(key, &data))?)
    }

    fn decrypt<'py>(
        &self,
        ciphertext: &Bound<'py, PyAny>,
        layout: Option<Choice<Layout>>,
    ) -> Bytes<'py> {
        let (py, data) = (ciphertext.py(), Data::within(ciphertext, SizeLimit::Ciphertext)?);
        let pinned = layout.map(|layout| layout.0);
        bytes(py, &released(py, || self.0.decrypt(&data, api::layouts(&pinned)))?)
    }

    fn ecdh<'py>(&self, py: Python<'py>, peer: &PublicKey) -> Bytes<'py> {
        bytes(py, &*released(py, || self.0.ecdh(&peer.0))?)
    }
}

#[pymethods]
impl PublicKey {
    #[staticmethod]
    fn load(
        curve: Choice<CurveId>,
        data: &Bound<'_, PyAny>,
        password: Option<Data>,
    ) -> PyResult<Self> {
        let (py, saved) = (data.py(), Data::key_file(data)?);
        let options = unlocking(&password).curve(curve.0);
        warned(py, released(py, || api::PublicKey::read_any(&saved, options))?).map(Self)
    }

    #[staticmethod]
    fn load_public(curve: Choice<CurveId>, data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let saved = Data::key_file(data)?;
        released(data.py(), || api::PublicKey::read(&saved, curve.0)).map(Self)
    }

    #[staticmethod]
    fn from_bytes(curve: Choice<CurveId>, point: Data) -> PyResult<Self> {
        api::PublicKey::from_bytes(curve.0, &point).map(Self).map_err(raise)
    }

    fn curve(&self) -> &'static str {
        self.0.curve().name()
    }

    fn prepare(&self, py: Python<'_>) -> PyResult<Self> {
        released(py, || self.0.prepare()).map(Self)
    }

    fn is_prepared(&self) -> bool {
        self.0.is_prepared()
    }

    fn export(&self, format: Choice<KeyFormat>) -> PyResult<Vec<u8>> {
        self.0.export(format.0).map_err(raise)
    }

    fn z(&self, id: Data) -> PyResult<[u8; 32]> {
        Scheme::default().id(Some(&id)).z(&self.0).map_err(raise)
    }

    fn verify(
        this: &Bound<'_, Self>,
        signature: Data,
        data: Data,
        digest: bool,
        encoding: Choice<SignatureFormat>,
        id: Option<Data>,
        low_s: bool,
    ) -> PyResult<()> {
        let (how, key) = (scheme(encoding, &id).prehashed(digest).low_s(low_s), &this.get().0);
        released(this.py(), || how.verify(key, &signature, &data))
    }

    fn encrypt<'py>(&self, plaintext: &Bound<'py, PyAny>, layout: Choice<Layout>) -> Bytes<'py> {
        let (py, data) = (plaintext.py(), Data::within(plaintext, SizeLimit::Plaintext)?);
        bytes(py, &released(py, || self.0.encrypt(&data, layout.0))?)
    }
}
