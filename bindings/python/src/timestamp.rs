//! Time stamps.

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::pkcs7::Sink;
use jadeseal_api::timestamp::{self, ImprintHash};
use pyo3::prelude::*;

use crate::buffer::Data;
use crate::content::Content;
use crate::convert::{Choice, parse, released};
use crate::signer::Interruption;
use crate::trust::Trust;
use crate::x509::Certificate;

#[pyfunction]
pub fn request_stamp(
    content: &Bound<'_, PyAny>,
    hash: Choice<ImprintHash>,
    policy: Option<String>,
) -> PyResult<Vec<u8>> {
    let policy = policy.map(|text| parse("the policy", &text)).transpose()?;
    let (py, content) = (content.py(), Content::of(content, true)?);
    let interruption = Interruption::default();
    let feed = |sink: Sink| content.feed(sink, &interruption);
    let request = py.detach(|| timestamp::request_parts(feed, hash.0, policy));
    interruption.or(request)
}

/// Gives the time, the authority, the serial number and the policy.
#[pyfunction]
pub fn verify_stamp(
    data: &Bound<'_, PyAny>,
    content: Option<&Bound<'_, PyAny>>,
    request: Option<&Bound<'_, PyAny>>,
    trust: &Trust,
) -> PyResult<(u64, Certificate, Vec<u8>, String)> {
    let (py, saved) = (data.py(), Data::within(data, SizeLimit::Message)?);
    let stamp = released(py, || timestamp::read(&saved))?;
    let request = request.map(|saved| Data::within(saved, SizeLimit::File)).transpose()?;
    let content = content.map(|content| Content::of(content, true)).transpose()?;
    let interruption = Interruption::default();
    let feed = content.as_ref().map(|content| |sink: Sink| content.feed(sink, &interruption));
    let found = py.detach(|| timestamp::verify_parts(&stamp, feed, request.as_deref(), &trust.0));
    let authority = Certificate(interruption.or(found)?);
    Ok((stamp.time(), authority, stamp.serial().to_vec(), stamp.policy().into()))
}
