//! Whatever decrypts with a key that is held elsewhere: a token, or a Python function.

use std::sync::{Arc, Mutex, PoisonError};

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{self as api, Ciphertext, Layout, formats, memory};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, released};
use crate::errors::raise;
use crate::keys::PrivateKey;
use crate::token::TokenKey;

#[derive(FromPyObject)]
pub enum Outside {
    Token(Py<TokenKey>),
    /// The function, and the layout that it is given.
    Function(Py<PyAny>, Choice<Layout>),
}

#[derive(FromPyObject)]
pub enum Decrypter {
    Key(Py<PrivateKey>),
    Outside(Outside),
}

/// Keeps an exception from the function, to be raised as it is. An unsealer keeps one between calls.
#[derive(Clone, Default)]
pub struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    fn replace(&self, error: Option<PyErr>) -> Option<PyErr> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), error)
    }

    /// The library's result, unless the function failed first.
    pub fn or<T>(&self, result: PyResult<T>) -> PyResult<T> {
        self.replace(None).map_or(result, Err)
    }
}

struct Callback {
    function: Py<PyAny>,
    layout: Layout,
    raised: Raised,
}

impl api::Decrypter for Callback {
    fn decrypt_parts(
        &self,
        parts: &Ciphertext<'_>,
    ) -> Result<Option<Zeroizing<Vec<u8>>>, formats::Error> {
        let ciphertext = parts.to_bytes(self.layout)?;
        let answer = Python::attach(|py| {
            let plaintext: Option<Data> =
                self.function.bind(py).call1((bytes(py, &ciphertext)?,))?.extract()?;
            plaintext.map(|it| memory::copy(&it).map(Zeroizing::new).map_err(raise)).transpose()
        });
        answer.map_err(|error| {
            self.raised.replace(Some(error));
            formats::Error::Decrypter("its function raised an exception".into())
        })
    }
}

impl Outside {
    pub fn share(self) -> (Arc<dyn api::Decrypter>, Raised) {
        let raised = Raised::default();
        let decrypter: Arc<dyn api::Decrypter> = match self {
            Self::Token(key) => Arc::new(key.get().0.clone()),
            Self::Function(function, Choice(layout)) => {
                Arc::new(Callback { function, layout, raised: raised.clone() })
            }
        };
        (decrypter, raised)
    }

    /// Calls the library with this decrypter, without the GIL.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl Send + FnOnce(&dyn api::Decrypter) -> api::Result<T>,
    ) -> PyResult<T> {
        let (decrypter, raised) = self.share();
        raised.or(released(py, || work(&*decrypter)))
    }
}

#[pyfunction]
pub fn decrypt_with<'py>(
    decrypter: Outside,
    ciphertext: &Bound<'py, PyAny>,
    layout: Option<Choice<Layout>>,
) -> Bytes<'py> {
    let (py, pinned) = (ciphertext.py(), layout.map(|layout| layout.0));
    let data = Data::within(ciphertext, SizeLimit::Ciphertext)?;
    bytes(py, &decrypter.run(py, |key| api::decrypt_with(key, &data, api::layouts(&pinned)))?)
}
