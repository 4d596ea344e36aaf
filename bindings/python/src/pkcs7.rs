//! Signed data, enveloped data and delivered keys.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::{self, Check, Oids, SignOptions, Sink};
use jadeseal_api::signer_id;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::buffer::{Bytes, Data, bytes};
use crate::content::Content;
use crate::convert::{Choice, released};
use crate::decrypter::Decrypter;
use crate::errors::raise;
use crate::keys::{PrivateKey, PublicKey};
use crate::signer::{Interruption, Signer};
use crate::trust::Trust;
use crate::x509::{Certificate, Certificates, wrapped};

#[pyfunction]
pub fn sign_message<'py>(
    signer: Signer,
    certificates: Certificates,
    content: &Bound<'py, PyAny>,
    detached: bool,
    signing_time: Option<u64>,
    oids: Choice<Oids>,
    id: Option<Data>,
) -> Bytes<'py> {
    let (py, content) = (content.py(), Content::of(content, detached)?);
    let id = signer_id(id.as_deref()).map_err(raise)?;
    let options = SignOptions::default().oids(oids.0).id(id).detached(detached);
    let options = signing_time.into_iter().fold(options, SignOptions::attributes);
    let message = signer.run(py, |key, interruption| {
        pkcs7::sign_parts(key, &certificates.0, options, |sink| content.feed(sink, interruption))
    })?;
    bytes(py, &message)
}

pub fn check(paths: bool) -> Check {
    if paths { Check::Full } else { Check::SignaturesOnly }
}

/// The signers, any attached content, and the content's type.
type Verified<'py> = (Vec<Certificate>, Option<Bound<'py, PyBytes>>, String);

#[pyfunction]
pub fn verify_message<'py>(
    data: &Bound<'py, PyAny>,
    content: Option<&Bound<'py, PyAny>>,
    trust: &Trust,
    paths: bool,
) -> PyResult<Verified<'py>> {
    let (py, saved) = (data.py(), Data::within(data, SizeLimit::Message)?);
    let message = released(py, || pkcs7::read_signed(&saved))?;
    drop(saved);
    let content = content.map(|content| Content::of(content, true)).transpose()?;
    let interruption = Interruption::default();
    let feed = content.as_ref().map(|content| |sink: Sink| content.feed(sink, &interruption));
    let signers = py.detach(|| pkcs7::verify_parts(&message, feed, &trust.0, check(paths)));
    let signers = wrapped(interruption.or(signers)?);
    let attached = message.content().map(|content| bytes(py, content)).transpose()?;
    Ok((signers, attached, message.content_type().into()))
}

#[pyfunction]
pub fn encrypt_message<'py>(
    data: &Bound<'py, PyAny>,
    recipients: Certificates,
    oids: Choice<Oids>,
) -> Bytes<'py> {
    let content = Data::within(data, SizeLimit::Message)?;
    bytes(data.py(), &released(data.py(), || pkcs7::encrypt(&content, &recipients.0, oids.0))?)
}

#[pyfunction]
pub fn decrypt_message<'py>(data: &Bound<'py, PyAny>, key: Decrypter) -> Bytes<'py> {
    let saved = Data::within(data, SizeLimit::Message)?;
    let content = match key {
        Decrypter::Key(key) => released(data.py(), || pkcs7::decrypt(&saved, &key.get().0)),
        Decrypter::Outside(key) => key.run(data.py(), |key| pkcs7::decrypt_with(&saved, key)),
    };
    bytes(data.py(), &content?)
}

#[pyfunction]
pub fn wrap_key(py: Python<'_>, key: &PrivateKey, to: &PublicKey) -> PyResult<Vec<u8>> {
    released(py, || pkcs7::wrap_key(&key.0, &to.0))
}

#[pyfunction]
pub fn unwrap_key(
    data: &Bound<'_, PyAny>,
    key: Decrypter,
    trust: &Trust,
    certificates: Certificates,
) -> PyResult<PrivateKey> {
    let saved = Data::within(data, SizeLimit::File)?;
    let (py, trust, certificates) = (data.py(), &trust.0, &certificates.0);
    let delivered = match key {
        Decrypter::Key(key) => {
            released(py, || pkcs7::unwrap_key(&saved, &key.get().0, trust, certificates))
        }
        Decrypter::Outside(key) => {
            key.run(py, |key| pkcs7::unwrap_key_with(&saved, key, trust, certificates))
        }
    };
    delivered.map(PrivateKey)
}
