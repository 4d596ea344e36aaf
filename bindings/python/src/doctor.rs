//! Diagnoses and reports, as the JSON that the command line prints.

use jadeseal_api::doctor::{self, Diagnosis};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm4::Mode;
use jadeseal_api::x509::Purpose;
use jadeseal_api::{CurveId, Layout, Result, SignatureFormat, inspect as reports, layouts};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, released, scheme, unlocking};
use crate::keys::{PrivateKey, PublicKey};
use crate::pkcs7::check;
use crate::trust::Trust;

/// A diagnosis as JSON and as text.
type Shown = PyResult<(String, String)>;

fn diagnose(py: Python<'_>, work: impl Send + FnOnce() -> Result<Diagnosis>) -> Shown {
    released(py, work).map(|found| (doctor::to_json(&found), doctor::to_text(&found)))
}

#[pyfunction]
pub fn diagnose_signature(
    key: &PublicKey,
    signature: &Bound<'_, PyAny>,
    message: &Bound<'_, PyAny>,
    digest: bool,
    encoding: Choice<SignatureFormat>,
    id: Option<Data>,
) -> Shown {
    let signature = Data::within(signature, SizeLimit::File)?;
    let data = Data::within(message, SizeLimit::Message)?;
    let scheme = scheme(encoding, &id).prehashed(digest);
    diagnose(message.py(), || doctor::signature(&scheme, &key.0, &signature, &data))
}

#[pyfunction]
pub fn diagnose_ciphertext(
    key: &PrivateKey,
    ciphertext: &Bound<'_, PyAny>,
    layout: Option<Choice<Layout>>,
) -> Shown {
    let (data, pinned) = (Data::within(ciphertext, SizeLimit::File)?, layout.map(|l| l.0));
    diagnose(ciphertext.py(), || doctor::ciphertext(&key.0, &data, layouts(&pinned)))
}

#[pyfunction]
pub fn diagnose_sm4(
    mode: Choice<Mode>,
    key: Data,
    iv: Data,
    aad: Data,
    ciphertext: &Bound<'_, PyAny>,
) -> Shown {
    let data = Data::within(ciphertext, SizeLimit::File)?;
    diagnose(ciphertext.py(), || doctor::sm4(mode.0, &key, &iv, &aad, &data))
}

#[pyfunction]
pub fn diagnose_certificate(
    data: &Bound<'_, PyAny>,
    password: Option<Data>,
    trust: &Trust,
    purpose: Choice<Purpose>,
) -> Shown {
    let saved = Data::within(data, SizeLimit::File)?;
    diagnose(data.py(), || doctor::certificate(&trust.0, &saved, unlocking(&password), purpose.0))
}

#[pyfunction]
pub fn diagnose_signed(
    data: &Bound<'_, PyAny>,
    content: Option<&Bound<'_, PyAny>>,
    trust: &Trust,
    paths: bool,
) -> Shown {
    let saved = Data::within(data, SizeLimit::Message)?;
    let content = content.map(|content| Data::within(content, SizeLimit::Message)).transpose()?;
    diagnose(data.py(), || doctor::signed_data(&saved, content.as_deref(), &trust.0, check(paths)))
}

#[pyfunction]
pub fn diagnose_envelope(data: &Bound<'_, PyAny>, key: &PrivateKey) -> Shown {
    let saved = Data::within(data, SizeLimit::Message)?;
    diagnose(data.py(), || doctor::envelope(&saved, &key.0))
}

#[pyfunction]
pub fn inspect<'py>(
    data: &Bound<'py, PyAny>,
    password: Option<Data>,
    curve: Choice<CurveId>,
    show_secrets: bool,
) -> Bytes<'py> {
    let (saved, options) = (Data::within(data, SizeLimit::Message)?, unlocking(&password));
    let read = || reports::inspect(&saved, options.curve(curve.0), show_secrets);
    bytes(data.py(), &released(data.py(), || read().map(|all| reports::to_json(&all)))?)
}
