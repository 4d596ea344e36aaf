//! Options and lists from Python, lists for it, and the GIL.

use std::str::FromStr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use jadeseal_api::{
    Error, KeyCipher, KeyOptions, KeyRole, Named, Protection, Scheme, SignatureFormat, memory,
};
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;
use pyo3::sync::MutexExt;
use pyo3::types::PyList;

use crate::buffer::Data;
use crate::errors::raise;

/// An option that is given by its name.
#[derive(Clone, Copy)]
pub struct Choice<T>(pub T);

impl<'py, T: Named> FromPyObject<'_, 'py> for Choice<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        T::from_name(&object.extract::<PyBackedStr>()?).map(Self).map_err(raise)
    }
}

/// A name or reason, from its text. The error says which argument it was.
pub fn parse<T: FromStr<Err: Into<Error>>>(what: &str, text: &str) -> PyResult<T> {
    let explain = |error: T::Err| Error::argument(format!("{what} {text:?}: {}", error.into()));
    text.parse().map_err(explain).map_err(raise)
}

/// [`parse`] for each text.
pub fn parse_each<T: FromStr<Err: Into<Error>>>(what: &str, texts: &[String]) -> PyResult<Vec<T>> {
    texts.iter().map(|text| parse(what, text)).collect()
}

/// A count that fits its type, where PyO3's error would not say which one does not.
pub fn count<T: TryFrom<i64>>(what: &str, value: i64) -> PyResult<T> {
    T::try_from(value).map_err(|_| raise(Error::argument(format!("{what} cannot be {value}"))))
}

/// The scheme for messages with hedged nonces.
pub fn scheme(encoding: Choice<SignatureFormat>, id: &Option<Data>) -> Scheme<'_> {
    Scheme::default().format(encoding.0).id(id.as_deref())
}

/// The options for reading a file that may have a password.
pub fn unlocking(password: &Option<Data>) -> KeyOptions<'_> {
    password.as_deref().into_iter().fold(KeyOptions::new(), KeyOptions::password)
}

/// Which of a pair's two keys or certificates to take.
pub type Role = Option<Choice<KeyRole>>;

/// [`unlocking`] for a file that may hold a pair.
pub fn choosing(password: &Option<Data>, role: Role) -> KeyOptions<'_> {
    unlocking(password).role(role.map(|role| role.0))
}

/// The options for writing a file with a password.
pub fn locking(
    password: &[u8],
    cipher: Choice<KeyCipher>,
    iterations: Option<i64>,
) -> PyResult<Protection<'_>> {
    let iterations = iterations.map(|given| count("iterations", given)).transpose()?;
    Ok(iterations
        .into_iter()
        .fold(Protection::new(password).cipher(cipher.0), Protection::iterations))
}

/// A list whose length the caller decides, for which PyO3's `Vec` would abort without memory.
pub struct Column<T>(pub Vec<T>);

impl<T> Column<T> {
    pub fn read<'py>(
        list: &Bound<'py, PyList>,
        each: impl Fn(&Bound<'py, PyAny>) -> PyResult<T>,
    ) -> PyResult<Self> {
        let mut items = memory::with_room(list.len()).map_err(raise)?;
        for item in list {
            items.push(each(&item)?);
        }
        Ok(Self(items))
    }
}

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Column<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        Self::read(&*object.cast()?, |item| item.extract().map_err(Into::into))
    }
}

/// A result of type `list`.
pub type List<'py> = PyResult<Bound<'py, PyList>>;

/// The items as a list. `PyList::new` panics without memory.
pub fn list<'py, T: IntoPyObject<'py>>(
    py: Python<'py>,
    items: impl IntoIterator<Item = PyResult<T>>,
) -> List<'py> {
    let list = PyList::empty(py);
    items.into_iter().try_for_each(|item| list.append(item?))?;
    Ok(list)
}

/// Calls the library without the GIL.
pub fn released<T: Send>(
    py: Python<'_>,
    work: impl Send + FnOnce() -> jadeseal_api::Result<T>,
) -> PyResult<T> {
    py.detach(work).map_err(raise)
}

/// Does symmetric work on `length` bytes, without the GIL from the size at which hashlib drops it.
pub fn sized<T: Ungil>(py: Python<'_>, length: usize, work: impl Ungil + FnOnce() -> T) -> T {
    if length < 2048 { work() } else { py.detach(work) }
}

/// Waits for an object's state without holding the GIL, which its present user may need.
pub fn lock<'a, T>(py: Python<'_>, state: &'a Mutex<T>) -> MutexGuard<'a, T> {
    state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
}

/// Python aligns its objects to 16 bytes, and expanded keys need 64, so a class keeps them in a box.
/// A debug build aborts on one that does not.
pub fn boxed<T>(state: T) -> Box<Mutex<T>> {
    Box::new(Mutex::new(state))
}
