//! Reading certificates, CRLs and requests, and PKCS#12. Times are seconds since 1970.

use jadeseal_api::KeyCipher;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::x509::{self, Credential, Object};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, List, Role, choosing, list, locking, released, unlocking};
use crate::errors::{raise, warned};
use crate::keys::{PrivateKey, PublicKey};

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Certificate(pub x509::Certificate);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Crl(pub x509::Crl);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Request(pub x509::Request);

/// Copies of a list's certificates, since the library takes them side by side.
pub struct Certificates(pub Vec<x509::Certificate>);

impl<'py> FromPyObject<'_, 'py> for Certificates {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let all: Vec<Py<Certificate>> = object.extract()?;
        Ok(Self(all.iter().map(|each| each.get().0.clone()).collect()))
    }
}

/// Certificates for Python.
pub fn wrapped(certificates: Vec<x509::Certificate>) -> Vec<Certificate> {
    certificates.into_iter().map(Certificate).collect()
}

/// Copies of the CRLs.
pub fn crls(all: &[Py<Crl>]) -> Vec<x509::Crl> {
    all.iter().map(|each| each.get().0.clone()).collect()
}

fn shown(names: &[x509::AltName]) -> Vec<String> {
    names.iter().map(ToString::to_string).collect()
}

fn check_signature(
    py: Python<'_>,
    object: Object,
    issuers: &[x509::Certificate],
    id: Option<Data>,
) -> PyResult<()> {
    released(py, || x509::check_signature(&object, issuers, id.as_deref()))
}

#[pymethods]
impl Certificate {
    #[staticmethod]
    fn load(data: &Bound<'_, PyAny>, password: Option<Data>, role: Role) -> PyResult<Self> {
        let (py, saved) = (data.py(), Data::within(data, SizeLimit::File)?);
        warned(py, released(py, || x509::read_leaf(&saved, choosing(&password, role)))?).map(Self)
    }

    #[staticmethod]
    fn load_all(data: &Bound<'_, PyAny>, password: Option<Data>) -> PyResult<Vec<Self>> {
        let (py, saved) = (data.py(), Data::within(data, SizeLimit::File)?);
        let read = released(py, || x509::read_certificates(&saved, unlocking(&password)))?;
        warned(py, read).map(wrapped)
    }

    fn der(&self) -> &[u8] {
        self.0.as_der()
    }

    fn pem(&self) -> Vec<u8> {
        self.0.to_pem().into()
    }

    fn subject(&self) -> String {
        self.0.subject().to_string()
    }

    fn issuer(&self) -> String {
        self.0.issuer().to_string()
    }

    fn alt_names(&self) -> Vec<String> {
        shown(self.0.alt_names())
    }

    fn serial(&self) -> &[u8] {
        self.0.serial()
    }

    fn validity(&self) -> (u64, u64) {
        self.0.validity().into_inner()
    }

    fn fingerprint(&self) -> [u8; 32] {
        self.0.fingerprint()
    }

    fn public_key(&self) -> PyResult<PublicKey> {
        Ok(PublicKey(self.0.public_key().map_err(raise)?.into()))
    }

    fn check(&self, py: Python<'_>, issuers: Certificates, id: Option<Data>) -> PyResult<()> {
        check_signature(py, Object::Certificate(self.0.clone()), &issuers.0, id)
    }
}

#[pymethods]
impl Crl {
    #[staticmethod]
    fn load_all(data: &Bound<'_, PyAny>) -> PyResult<Vec<Self>> {
        let saved = Data::within(data, SizeLimit::File)?;
        Ok(released(data.py(), || x509::read_crls(&saved))?.into_iter().map(Self).collect())
    }

    fn der<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        bytes(py, self.0.as_der())
    }

    fn pem<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        bytes(py, self.0.to_pem().as_bytes())
    }

    fn issuer(&self) -> String {
        self.0.issuer().to_string()
    }

    fn validity(&self) -> (u64, Option<u64>) {
        (self.0.this_update(), self.0.next_update())
    }

    fn revocations<'py>(&self, py: Python<'py>) -> List<'py> {
        let entries = self.0.revocations().map(|entry| {
            Ok((bytes(py, entry.serial())?, entry.time(), entry.reason().map(x509::Reason::name)))
        });
        list(py, entries)
    }

    fn check(&self, py: Python<'_>, issuers: Certificates, id: Option<Data>) -> PyResult<()> {
        check_signature(py, Object::Crl(self.0.clone()), &issuers.0, id)
    }
}

#[pymethods]
impl Request {
    #[staticmethod]
    fn load(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let saved = Data::within(data, SizeLimit::File)?;
        released(data.py(), || x509::read_request(&saved)).map(Self)
    }

    fn der(&self) -> &[u8] {
        self.0.as_der()
    }

    fn pem(&self) -> Vec<u8> {
        self.0.to_pem().into()
    }

    fn subject(&self) -> String {
        self.0.subject().to_string()
    }

    fn alt_names(&self) -> Vec<String> {
        shown(self.0.alt_names())
    }

    fn challenge(&self) -> Option<&str> {
        self.0.challenge_password()
    }

    fn public_key(&self) -> PyResult<PublicKey> {
        Ok(PublicKey(self.0.public_key().map_err(raise)?.into()))
    }

    fn check(&self, py: Python<'_>, id: Option<Data>) -> PyResult<()> {
        check_signature(py, Object::Request(self.0.clone()), &[], id)
    }
}

#[pyfunction]
pub fn read_store(
    data: &Bound<'_, PyAny>,
    password: Option<Data>,
    role: Role,
) -> PyResult<(PrivateKey, Vec<Certificate>)> {
    let saved = Data::key_file(data)?;
    let found = released(data.py(), || Credential::read(&saved, choosing(&password, role)))?;
    warned(data.py(), ((PrivateKey(found.key), wrapped(found.certificates)), found.warnings))
}

#[pyfunction]
pub fn write_store<'py>(
    py: Python<'py>,
    keys: Vec<Py<PrivateKey>>,
    certificates: Certificates,
    password: Data,
    cipher: Choice<KeyCipher>,
    iterations: Option<i64>,
) -> Bytes<'py> {
    let protection = locking(&password, cipher, iterations)?;
    let keys: Vec<_> = keys.iter().map(|key| &key.get().0).collect();
    bytes(py, &released(py, || x509::store_keys(&keys, &certificates.0, protection))?)
}
