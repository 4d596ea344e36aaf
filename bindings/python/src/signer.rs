//! Whatever signs: a private key, a key in a token, or a Python function in front of a key that is held elsewhere.

use std::sync::OnceLock;

use jadeseal_api::formats::{self, AnyPublicKey};
use jadeseal_api::{self as api, Scheme, Signature, SignatureFormat};
use pyo3::prelude::*;

use crate::buffer::Data;
use crate::convert::{Choice, scheme};
use crate::errors::raise;
use crate::keys::{PrivateKey, PublicKey};
use crate::token::TokenKey;

/// A signer for the length of one call.
#[derive(FromPyObject)]
pub enum Signer {
    Key(Py<PrivateKey>),
    Token(Py<TokenKey>),
    /// Its public key, the function that signs a digest, and the encoding of what that returns.
    Outside(Py<PublicKey>, Py<PyAny>, Choice<SignatureFormat>),
}

/// Keeps an exception from Python code that the library called, to be raised as it is.
#[derive(Default)]
pub struct Interruption(OnceLock<PyErr>);

impl Interruption {
    /// Runs Python code from a thread that has released the GIL.
    pub fn call<T>(&self, code: impl FnOnce(Python<'_>) -> PyResult<T>) -> Option<T> {
        Python::attach(|py| code(py).map_err(|error| drop(self.0.set(error))).ok())
    }

    /// The library's result, unless Python code failed first.
    pub fn or<T>(self, result: api::Result<T>) -> PyResult<T> {
        self.0.into_inner().map_or_else(|| result.map_err(raise), Err)
    }
}

struct Callback<'a> {
    key: &'a api::PublicKey,
    function: &'a Py<PyAny>,
    scheme: Scheme<'static>,
    interruption: &'a Interruption,
}

impl api::Signer for Callback<'_> {
    fn public_key(&self) -> AnyPublicKey {
        *self.key.any()
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, formats::Error> {
        let answer = self.interruption.call(|py| {
            let signature: Data = self.function.bind(py).call1((digest,))?.extract()?;
            Ok(self.scheme.decode(&signature).map_err(|error| error.to_string()))
        });
        answer.unwrap_or(Err(String::new())).map_err(formats::Error::Signer)
    }
}

impl Signer {
    /// Calls the library with this signer, without the GIL.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Send + FnOnce(&dyn api::Signer, &Interruption) -> api::Result<T>,
    ) -> PyResult<T> {
        let interruption = Interruption::default();
        let result = py.detach(|| match self {
            Self::Key(key) => work(&key.get().0, &interruption),
            Self::Token(key) => work(&key.get().0, &interruption),
            Self::Outside(key, function, encoding) => {
                let (key, scheme) = (&key.get().0, Scheme::default().format(encoding.0));
                work(
                    &Callback { key, function, scheme, interruption: &interruption },
                    &interruption,
                )
            }
        });
        interruption.or(result)
    }
}

#[pyfunction]
pub fn sign_with(
    py: Python<'_>,
    signer: Signer,
    message: Data,
    encoding: Choice<SignatureFormat>,
    id: Option<Data>,
) -> PyResult<Vec<u8>> {
    signer.run(py, |signer, _| scheme(encoding, &id).sign_with(signer, &message))
}
