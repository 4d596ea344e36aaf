//! Keys on any curve, and single operations with them. Each releases the GIL.

use jadeseal::sm2;
use jadeseal_bindings::{Fault, Key, Scheme, sm2_public};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, KeyCipher, KeyOptions, Protection};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{Data, raise};
use crate::names::{self, choose};

#[pyclass(frozen, module = "jadeseal._native")]
pub struct PrivateKey(pub Key);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct PublicKey(pub AnyPublicKey);

fn options<'a>(curve: &str, password: &'a Option<Data>) -> PyResult<KeyOptions<'a>> {
    let options = KeyOptions::new().curve(names::curve(curve)?);
    Ok(password.as_deref().map_or(options, |password| options.password(password)))
}

#[pymethods]
impl PrivateKey {
    #[staticmethod]
    fn generate(py: Python<'_>, curve: &str) -> PyResult<Self> {
        let curve = names::curve(curve)?;
        Ok(Self(py.detach(|| AnyPrivateKey::generate(curve)).map_err(raise)?.into()))
    }

    #[staticmethod]
    fn load(py: Python<'_>, curve: &str, data: Data, password: Option<Data>) -> PyResult<Self> {
        let options = options(curve, &password)?;
        Ok(Self(py.detach(|| AnyPrivateKey::read(&data, options)).map_err(raise)?.into()))
    }

    #[staticmethod]
    fn from_bytes(curve: &str, number: Data) -> PyResult<Self> {
        Key::from_bytes(names::curve(curve)?, &number).map(Self).map_err(raise)
    }

    fn curve(&self) -> &'static str {
        self.0.any().curve().name()
    }

    fn public_key(&self) -> PublicKey {
        PublicKey(self.0.any().public_key())
    }

    fn export<'py>(
        &self,
        py: Python<'py>,
        encoding: &str,
        password: Option<Data>,
        cipher: &str,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let cipher = choose("cipher", cipher, &[("aes", KeyCipher::Aes), ("sm4", KeyCipher::Sm4)])?;
        let pem = choose(
            "encoding",
            encoding,
            &[("pem", Some(true)), ("der", Some(false)), ("raw", None)],
        )?;
        let protection =
            password.as_deref().map(|password| Protection::new(password).cipher(cipher));
        let key = self.0.any();
        let encrypted = match (pem, protection) {
            (Some(true), None) => return Ok(PyBytes::new(py, key.to_pem().as_bytes())),
            (Some(false), None) => return Ok(PyBytes::new(py, &key.to_der())),
            (None, None) => return Ok(PyBytes::new(py, &*key.to_bytes())),
            (None, Some(_)) => {
                return Err(raise(Fault::argument("a raw key cannot have a password")));
            }
            (Some(true), Some(how)) => py.detach(|| key.to_encrypted_pem(how)).map(Vec::from),
            (Some(false), Some(how)) => py.detach(|| key.to_encrypted_der(how)),
        };
        Ok(PyBytes::new(py, &encrypted.map_err(raise)?))
    }

    fn sign(
        this: &Bound<'_, Self>,
        data: Data,
        digest: bool,
        encoding: &str,
        id: Option<Data>,
        low_s: bool,
        deterministic: bool,
    ) -> PyResult<Vec<u8>> {
        let scheme = Scheme { digest, deterministic, ..names::scheme(encoding, &id, low_s)? };
        let key = &this.get().0;
        this.py().detach(|| scheme.sign(key, &data)).map_err(raise)
    }

    fn decrypt<'py>(
        &self,
        py: Python<'py>,
        ciphertext: Data,
        layout: Option<&str>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let layout = layout.map(names::layout).transpose()?;
        Ok(PyBytes::new(py, &py.detach(|| self.0.decrypt(&ciphertext, layout)).map_err(raise)?))
    }

    fn ecdh<'py>(&self, py: Python<'py>, peer: &PublicKey) -> PyResult<Bound<'py, PyBytes>> {
        Ok(PyBytes::new(py, &*py.detach(|| self.0.any().diffie_hellman(&peer.0)).map_err(raise)?))
    }
}

#[pymethods]
impl PublicKey {
    #[staticmethod]
    fn load(py: Python<'_>, curve: &str, data: Data, password: Option<Data>) -> PyResult<Self> {
        let options = options(curve, &password)?;
        py.detach(|| AnyPublicKey::read(&data, options)).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn from_bytes(curve: &str, point: Data) -> PyResult<Self> {
        AnyPublicKey::from_bytes(names::curve(curve)?, &point).map(Self).map_err(raise)
    }

    fn curve(&self) -> &'static str {
        self.0.curve().name()
    }

    fn export(&self, encoding: &str) -> PyResult<Vec<u8>> {
        type Writer = fn(&AnyPublicKey) -> Vec<u8>;
        let writers: [(_, Writer); 4] = [
            ("pem", |key| key.to_pem().into()),
            ("der", AnyPublicKey::to_der),
            ("uncompressed", |key| key.to_uncompressed().into()),
            ("compressed", |key| key.to_compressed().into()),
        ];
        Ok(choose("encoding", encoding, &writers)?(&self.0))
    }

    fn verify(
        this: &Bound<'_, Self>,
        signature: Data,
        data: Data,
        digest: bool,
        encoding: &str,
        id: Option<Data>,
        low_s: bool,
    ) -> PyResult<()> {
        let scheme = Scheme { digest, ..names::scheme(encoding, &id, low_s)? };
        let key = &this.get().0;
        this.py().detach(|| scheme.verify(key, &signature, &data)).map_err(raise)
    }

    fn encrypt(&self, py: Python<'_>, plaintext: Data, layout: &str) -> PyResult<Vec<u8>> {
        let (key, layout) = (sm2_public(&self.0).map_err(raise)?, names::layout(layout)?);
        py.detach(|| sm2::encrypt(key, &plaintext, layout)).map_err(raise)
    }
}
