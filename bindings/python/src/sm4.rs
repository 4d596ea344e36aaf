//! SM4's modes.

use std::sync::Mutex;

use jadeseal::sm4::{self, Cmac, Direction, Mode, Padding, Sm4, XtsStandard};
use jadeseal_bindings::Fault;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::convert::{Data, lock, raise, room, sized};
use crate::names::choose;

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Aead(jadeseal_bindings::Aead);

#[pymethods]
impl Aead {
    #[staticmethod]
    fn gcm(key: Data, tag_length: usize) -> PyResult<Self> {
        jadeseal_bindings::Aead::gcm(&key, tag_length).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn ccm(key: Data, tag_length: usize) -> PyResult<Self> {
        jadeseal_bindings::Aead::ccm(&key, tag_length).map(Self).map_err(raise)
    }

    fn encrypt<'py>(
        &self,
        py: Python<'py>,
        nonce: Data,
        data: Data,
        aad: Option<Data>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let aad = aad.as_deref().unwrap_or_default();
        PyBytes::new_with(py, data.len() + self.0.tag_length(), |sealed| {
            let seal = || {
                sealed[..data.len()].copy_from_slice(&data);
                self.0.seal(&nonce, aad, sealed)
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
    ) -> PyResult<Bound<'py, PyBytes>> {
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
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Stream(Mutex<Option<sm4::Stream>>);

fn finished() -> PyErr {
    raise(Fault::argument("the message is already finalized"))
}

#[pymethods]
impl Stream {
    #[new]
    fn new(mode: &str, encrypt: bool, key: Data, iv: Data) -> PyResult<Self> {
        let modes = [
            ("ecb", Mode::Ecb(Padding::None)),
            ("ecb-pkcs7", Mode::Ecb(Padding::Pkcs7)),
            ("cbc", Mode::Cbc(Padding::None)),
            ("cbc-pkcs7", Mode::Cbc(Padding::Pkcs7)),
            ("cfb", Mode::Cfb),
            ("ofb", Mode::Ofb),
            ("ctr", Mode::Ctr),
            ("xts-ieee", Mode::Xts(XtsStandard::Ieee)),
            ("xts-gb", Mode::Xts(XtsStandard::Gb)),
        ];
        let direction = if encrypt { Direction::Encrypt } else { Direction::Decrypt };
        let stream = sm4::Stream::new(choose("mode", mode, &modes)?, direction, &key, &iv);
        Ok(Self(Mutex::new(Some(stream.map_err(raise)?))))
    }

    /// Takes the next bytes, which end the message if `last`.
    fn update<'py>(
        &self,
        py: Python<'py>,
        data: Data,
        last: bool,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let mut state = lock(py, &self.0);
        let stream = state.as_mut().ok_or_else(finished)?;
        // `finish` adds at most 31 bytes. Wiping would be in vain, as the result becomes `bytes`.
        let mut output = room(stream.update_length(data.len()) + 31)?;
        sized(py, data.len(), || stream.update(&data, &mut output));
        if last {
            // Dropped where it lies, since `take` would leave the round keys in the object.
            let ending = stream.clone();
            *state = None;
            ending.finish(&mut output).map_err(raise)?;
        }
        Ok(PyBytes::new(py, &output))
    }
}

fn absorbed(py: Python<'_>, key: &[u8], data: &[u8]) -> PyResult<Cmac> {
    let mut cmac = Sm4::from_bytes(key).map_err(raise)?.cmac();
    sized(py, data.len(), || cmac.update(data));
    Ok(cmac)
}

#[pyfunction]
pub fn cmac(py: Python<'_>, key: Data, data: Data) -> PyResult<[u8; 16]> {
    Ok(absorbed(py, &key, &data)?.finish())
}

#[pyfunction]
pub fn verify_cmac(py: Python<'_>, key: Data, tag: Data, data: Data) -> PyResult<()> {
    absorbed(py, &key, &data)?.verify_tag(&tag).map_err(raise)
}
