//! Keys, signatures and ciphertexts that were saved in another form.

use jadeseal_api::convert::{self, Source};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{Layout, SignatureFormat, layouts, text};
use pyo3::prelude::*;

use crate::buffer::{Bytes, Data, bytes};
use crate::convert::{Choice, released};
use crate::errors::raise;
use crate::keys::PrivateKey;

#[pyfunction]
pub fn read_hex(py: Python<'_>, saved: Data) -> Bytes<'_> {
    bytes(py, &text::read_hex(&saved).map_err(raise)?)
}

#[pyfunction]
pub fn convert_signature(
    data: &Bound<'_, PyAny>,
    to: Choice<SignatureFormat>,
    repair: bool,
) -> PyResult<Vec<u8>> {
    convert::signature(&Data::within(data, SizeLimit::File)?, to.0, repair).map_err(raise)
}

#[pyfunction]
pub fn convert_ciphertext<'py>(
    data: &Bound<'py, PyAny>,
    to: Choice<Layout>,
    layout: Option<Choice<Layout>>,
    key: Option<&PrivateKey>,
    repair: bool,
) -> Bytes<'py> {
    let (saved, pinned) = (Data::within(data, SizeLimit::CiphertextText)?, layout.map(|l| l.0));
    let source = Source::new(layouts(&pinned)).key(key.map(|key| &key.0)).repair(repair);
    bytes(data.py(), &released(data.py(), || convert::ciphertext(&saved, source, to.0))?)
}
