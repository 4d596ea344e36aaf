//! SM4's modes.

use std::sync::Mutex;

use jadeseal_api::sm4::{self, Direction, Mode};
use jadeseal_api::{Error, Kind, memory};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, Column, List, boxed, count, list, lock, released, sized};
use crate::errors::raise;

pub fn direction(encrypt: bool) -> Direction {
    if encrypt { Direction::Encrypt } else { Direction::Decrypt }
}

/// The nonces, data and associated data of a batch, whose lengths `jadeseal.sm4` has matched.
type Columns = (Column<Data>, Column<Data>, Column<Data>);

fn records((nonces, data, aads): &Columns) -> jadeseal_api::Result<Vec<sm4::Record<'_>>> {
    let rows = nonces.0.iter().zip(&data.0).zip(&aads.0);
    memory::collect(rows.map(|((nonce, data), aad)| Ok(sm4::Record::new(nonce, aad, data))))
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Aead(Box<sm4::Aead>);

#[pymethods]
impl Aead {
    #[new]
    fn new(mode: Choice<Mode>, key: Data, tag_length: i64) -> PyResult<Self> {
        sm4::Aead::new(mode.0, &key, count("tag_length", tag_length)?)
            .map(Box::new)
            .map(Self)
            .map_err(raise)
    }

    fn encrypt<'py>(
        &self,
        py: Python<'py>,
        nonce: Data,
        data: Data,
        aad: Option<Data>,
    ) -> Bytes<'py> {
        let aad = aad.as_deref().unwrap_or_default();
        PyBytes::new_with(py, data.len() + self.0.tag_length(), |sealed| {
            let (body, tag) = sealed.split_at_mut(data.len());
            let seal = || {
                body.copy_from_slice(&data);
                self.0.seal(&nonce, aad, body).map(|made| tag.copy_from_slice(&made))
            };
            sized(py, data.len() + aad.len(), seal).map_err(raise)
        })
    }

    fn decrypt<'py>(
        &self,
        py: Python<'py>,
        nonce: Data,
        data: Data,
        aad: Option<Data>,
    ) -> Bytes<'py> {
        let aad = aad.as_deref().unwrap_or_default();
        let (body, tag) = data.split_at(self.0.plaintext_length(data.len()).map_err(raise)?);
        PyBytes::new_with(py, body.len(), |plain| {
            let open = || {
                plain.copy_from_slice(body);
                self.0.open(&nonce, aad, plain, tag)
            };
            sized(py, body.len() + aad.len(), open).map_err(raise)
        })
    }

    fn encrypt_each<'py>(&self, py: Python<'py>, columns: Columns) -> List<'py> {
        let sealed = released(py, || self.0.encrypt_each(&records(&columns)?))?;
        list(py, sealed.iter().map(|sealed| bytes(py, sealed)))
    }

    fn decrypt_each<'py>(&self, py: Python<'py>, columns: Columns) -> List<'py> {
        let opened = released(py, || self.0.decrypt_each(&records(&columns)?))?;
        list(
            py,
            opened.iter().map(|result| match result {
                // None would say that a sound record is false.
                Err(error) if error.kind() == Kind::Memory => Err(raise(error.clone())),
                _ => result.as_ref().ok().map(|plain| bytes(py, plain)).transpose(),
            }),
        )
    }

    fn stream(&self, encrypt: bool, nonce: Data) -> PyResult<AeadStream> {
        Ok(AeadStream(self.0.stream(direction(encrypt), &nonce).map_err(raise)?.into()))
    }
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct AeadStream(Mutex<sm4::AeadStream>);

#[pymethods]
impl AeadStream {
    fn add_aad(&self, py: Python<'_>, aad: Data) -> PyResult<()> {
        let stream = &mut *lock(py, &self.0);
        sized(py, aad.len(), || stream.add_aad(&aad)).map_err(raise)
    }

    fn update<'py>(&self, py: Python<'py>, data: Data) -> Bytes<'py> {
        PyBytes::new_with(py, data.len(), |output| {
            let stream = &mut *lock(py, &self.0);
            let apply = || {
                output.copy_from_slice(&data);
                stream.apply(output)
            };
            sized(py, data.len(), apply).map_err(raise)
        })
    }

    fn tag<'py>(&self, py: Python<'py>) -> Bytes<'py> {
        let tag = lock(py, &self.0).tag();
        bytes(py, &tag.map_err(raise)?)
    }

    fn verify(&self, py: Python<'_>, tag: Data) -> PyResult<()> {
        lock(py, &self.0).verify(&tag).map_err(raise)
    }
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Stream(Box<Mutex<sm4::Stream>>);

#[pymethods]
impl Stream {
    #[new]
    fn new(mode: Choice<Mode>, encrypt: bool, key: Data, iv: Data) -> PyResult<Self> {
        Ok(Self(boxed(sm4::Stream::new(mode.0, direction(encrypt), &key, &iv).map_err(raise)?)))
    }

    /// Takes the next bytes, which end the message if `last`.
    fn update<'py>(&self, py: Python<'py>, data: Data, last: bool) -> Bytes<'py> {
        let stream = &mut *lock(py, &self.0);
        let work = || {
            // Wiping would be in vain, as the result becomes `bytes`.
            let room = stream.update_length(data.len())? + sm4::Stream::MOST_HELD;
            let mut output = memory::with_room(room)?;
            stream.update(&data, &mut output)?;
            if last { stream.finish(&mut output).map(|()| output) } else { Ok(output) }
        };
        bytes(py, &sized(py, data.len(), work).map_err(raise)?)
    }
}

/// One message in CFB-8 or OFB-8, with the methods of [`Stream`].
#[pyclass(frozen, module = "jadeseal._native")]
pub struct Bytewise(Box<Mutex<Option<sm4::InPlace>>>);

#[pymethods]
impl Bytewise {
    #[new]
    fn new(mode: Choice<Mode>, encrypt: bool, key: Data, iv: Data) -> PyResult<Self> {
        let message = sm4::InPlace::bytewise(mode.0, direction(encrypt), &key, &iv);
        Ok(Self(boxed(Some(message.map_err(raise)?))))
    }

    fn update<'py>(&self, py: Python<'py>, data: Data, last: bool) -> Bytes<'py> {
        PyBytes::new_with(py, data.len(), |output| {
            let mut state = lock(py, &self.0);
            let finished = || raise(Error::argument("the message is already finalized"));
            let message = state.as_mut().ok_or_else(finished)?;
            output.copy_from_slice(&data);
            // Each byte costs a block.
            sized(py, data.len().saturating_mul(16), || message.apply(output)).map_err(raise)?;
            if last {
                *state = None;
            }
            Ok(())
        })
    }
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct KeyWrap(Box<sm4::KeyWrap>);

#[pymethods]
impl KeyWrap {
    #[new]
    fn new(key: Data, iv: Option<Data>) -> PyResult<Self> {
        sm4::KeyWrap::new(&key, iv.as_deref()).map(Box::new).map(Self).map_err(raise)
    }

    fn wrap<'py>(&self, py: Python<'py>, key: Data) -> Bytes<'py> {
        bytes(py, &released(py, || self.0.wrap(&key))?)
    }

    fn unwrap<'py>(&self, py: Python<'py>, wrapped: Data) -> Bytes<'py> {
        bytes(py, &released(py, || self.0.unwrap(&wrapped))?)
    }
}
