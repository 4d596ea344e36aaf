//! SM9's keys and the two roles of its key exchange. Each operation releases the GIL.

use std::sync::Mutex;

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm9::{self, Cipher, Identity, KeyFormat, Layout, SharedKey};
use jadeseal_api::{KeyCipher, KeyRole, Named, SignatureFormat};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, Role, choosing, count, lock, locking, released, unlocking};
use crate::errors::raise;

/// An identity and its hid.
type Name = (Data, Option<i64>);
/// A password, its cipher and its iteration count.
type Locking = (Option<Data>, Choice<KeyCipher>, Option<i64>);
/// A shared key, and what to send.
type Shared<'py, const N: usize> = PyResult<(Bound<'py, PyBytes>, [u8; N])>;

fn identity((name, hid): &Name) -> PyResult<Identity<'_>> {
    sm9::identity(name, hid.map(|hid| count("hid", hid)).transpose()?).map_err(raise)
}

fn shared<const N: usize>(
    py: Python<'_>,
    length: i64,
    derive: impl Send + FnOnce(usize) -> jadeseal_api::Result<(SharedKey, [u8; N])>,
) -> Shared<'_, N> {
    let length = count("the key's length", length)?;
    let (key, sent) = released(py, || derive(length))?;
    Ok((bytes(py, &key)?, sent))
}

fn protection(
    (password, cipher, iterations): &Locking,
) -> PyResult<Option<jadeseal_api::Protection<'_>>> {
    password.as_deref().map(|word| locking(word, Choice(cipher.0), *iterations)).transpose()
}

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm9MasterKey(sm9::MasterKey);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm9MasterPublicKey(sm9::MasterPublicKey);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm9UserKey(sm9::UserKey);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm9Initiator(Mutex<sm9::Initiator>);

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Sm9Responder(Mutex<sm9::Responder>);

#[pymethods]
impl Sm9MasterKey {
    #[staticmethod]
    fn generate(py: Python<'_>, role: Choice<KeyRole>) -> PyResult<Self> {
        released(py, || sm9::MasterKey::generate(role.0)).map(Self)
    }

    #[staticmethod]
    fn load(data: &Bound<'_, PyAny>, password: Option<Data>, role: Role) -> PyResult<Self> {
        let (saved, options) = (Data::key_file(data)?, choosing(&password, role));
        released(data.py(), || sm9::MasterKey::read(&saved, options)).map(Self)
    }

    fn export<'py>(&self, py: Python<'py>, format: Choice<KeyFormat>, lock: Locking) -> Bytes<'py> {
        let protection = protection(&lock)?;
        bytes(py, &released(py, || self.0.export(format.0, protection))?)
    }

    fn public_key(&self) -> Sm9MasterPublicKey {
        Sm9MasterPublicKey(self.0.public_key())
    }

    fn issue(&self, py: Python<'_>, name: Name) -> PyResult<Sm9UserKey> {
        let user = identity(&name)?;
        released(py, || self.0.issue(user)).map(Sm9UserKey)
    }
}

#[pymethods]
impl Sm9MasterPublicKey {
    #[staticmethod]
    fn load(data: &Bound<'_, PyAny>) -> PyResult<Self> {
        let saved = Data::key_file(data)?;
        released(data.py(), || sm9::MasterPublicKey::read(&saved)).map(Self)
    }

    fn export<'py>(&self, py: Python<'py>, format: Choice<KeyFormat>) -> Bytes<'py> {
        bytes(py, &self.0.export(format.0))
    }

    fn role(&self) -> &'static str {
        self.0.role().name()
    }

    fn verify(
        &self,
        py: Python<'_>,
        name: Name,
        signature: Data,
        message: Data,
        encoding: Choice<SignatureFormat>,
    ) -> PyResult<()> {
        let signer = identity(&name)?;
        released(py, || self.0.verify(signer, &*message, &signature, encoding.0))
    }

    fn encrypt<'py>(
        &self,
        name: Name,
        message: &Bound<'py, PyAny>,
        cipher: Choice<Cipher>,
        layout: Choice<Layout>,
    ) -> Bytes<'py> {
        let (py, to) = (message.py(), identity(&name)?);
        let message = Data::within(message, SizeLimit::Sm9Plaintext)?;
        bytes(py, &released(py, || self.0.encrypt(to, &message, cipher.0, layout.0))?)
    }

    fn encapsulate<'py>(&self, py: Python<'py>, name: Name, length: i64) -> Shared<'py, 65> {
        let to = identity(&name)?;
        shared(py, length, |length| self.0.encapsulate(to, length))
    }
}

#[pymethods]
impl Sm9UserKey {
    #[staticmethod]
    fn load(
        data: &Bound<'_, PyAny>,
        password: Option<Data>,
        master: Option<&Sm9MasterPublicKey>,
    ) -> PyResult<Self> {
        let (saved, master) = (Data::key_file(data)?, master.map(|master| &master.0));
        released(data.py(), || sm9::UserKey::read(&saved, unlocking(&password), master)).map(Self)
    }

    fn export<'py>(&self, py: Python<'py>, format: Choice<KeyFormat>, lock: Locking) -> Bytes<'py> {
        let protection = protection(&lock)?;
        bytes(py, &released(py, || self.0.export(format.0, protection))?)
    }

    fn master_public_key(&self) -> Sm9MasterPublicKey {
        Sm9MasterPublicKey(self.0.master_public_key())
    }

    fn check_identity(&self, py: Python<'_>, name: Name) -> PyResult<()> {
        let user = identity(&name)?;
        released(py, || self.0.check_identity(user))
    }

    fn sign<'py>(
        &self,
        py: Python<'py>,
        message: Data,
        encoding: Choice<SignatureFormat>,
    ) -> Bytes<'py> {
        bytes(py, &released(py, || self.0.sign(&*message, encoding.0))?)
    }

    fn decrypt<'py>(
        &self,
        name: Name,
        ciphertext: &Bound<'py, PyAny>,
        cipher: Option<Choice<Cipher>>,
    ) -> Bytes<'py> {
        let (py, user) = (ciphertext.py(), identity(&name)?);
        let ciphertext = Data::within(ciphertext, SizeLimit::Sm9Ciphertext)?;
        bytes(py, &released(py, || self.0.decrypt(user, &ciphertext, cipher.map(|it| it.0)))?)
    }

    fn decapsulate<'py>(
        &self,
        py: Python<'py>,
        name: Name,
        point: Data,
        length: i64,
    ) -> Bytes<'py> {
        let user = identity(&name)?;
        Ok(shared(py, length, |length| Ok((self.0.decapsulate(user, &point, length)?, [])))?.0)
    }

    fn initiator(
        &self,
        py: Python<'_>,
        name: Name,
        peer: Name,
    ) -> PyResult<(Sm9Initiator, [u8; 65])> {
        let (own, peer) = (identity(&name)?, identity(&peer)?);
        let (role, point) = released(py, || sm9::Initiator::start(&self.0, own, peer))?;
        Ok((Sm9Initiator(Mutex::new(role)), point))
    }

    fn responder(
        &self,
        py: Python<'_>,
        name: Name,
        peer: Name,
    ) -> PyResult<(Sm9Responder, [u8; 65])> {
        let (own, peer) = (identity(&name)?, identity(&peer)?);
        let (role, point) = released(py, || sm9::Responder::start(&self.0, own, peer))?;
        Ok((Sm9Responder(Mutex::new(role)), point))
    }
}

#[pymethods]
impl Sm9Initiator {
    fn finish<'py>(
        &self,
        py: Python<'py>,
        point: Data,
        confirmation: Data,
        length: i64,
    ) -> Shared<'py, 32> {
        let role = &mut *lock(py, &self.0);
        shared(py, length, |length| role.finish(&point, &confirmation, length))
    }

    fn finish_unconfirmed<'py>(&self, py: Python<'py>, point: Data, length: i64) -> Bytes<'py> {
        let role = &mut *lock(py, &self.0);
        Ok(shared(py, length, |length| Ok((role.finish_unconfirmed(&point, length)?, [])))?.0)
    }
}

#[pymethods]
impl Sm9Responder {
    fn respond<'py>(&self, py: Python<'py>, point: Data, length: i64) -> Shared<'py, 32> {
        let role = &mut *lock(py, &self.0);
        shared(py, length, |length| role.respond(&point, length))
    }

    fn confirm(&self, py: Python<'_>, confirmation: Data) -> PyResult<()> {
        lock(py, &self.0).confirm(&confirmation).map_err(raise)
    }
}
