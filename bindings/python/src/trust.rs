//! What certificates and signed messages are validated against.

use jadeseal_api::x509::{self, Purpose};
use pyo3::prelude::*;

use crate::buffer::Data;
use crate::convert::{Choice, parse, parse_each, released};
use crate::errors::raise;
use crate::x509::{Certificate, Certificates, Crl, crls, wrapped};

#[pyclass(frozen, module = "jadeseal._native")]
pub struct Trust(pub x509::Trust);

/// What a leaf or signer must have: its subject, other names, policies, and one of these certificates.
type Expected = (Option<String>, Vec<String>, Vec<String>, Certificates);

#[pymethods]
impl Trust {
    #[new]
    fn new(
        anchors: Certificates,
        intermediates: Certificates,
        revoked: Vec<Py<Crl>>,
        at: Option<u64>,
        ids: Vec<Data>,
        expected: Expected,
    ) -> PyResult<Self> {
        let (subject, names, policies, signers) = expected;
        let trust = x509::Trust::new(anchors.0)
            .intermediates(intermediates.0)
            .crls(crls(&revoked))
            .at(at)
            .subject(subject.map(|text| parse("the subject", &text)).transpose()?)
            .names(parse_each("the alternative name", &names)?)
            .policies(parse_each("the policy", &policies)?)
            .signers(signers.0);
        trust.ids(&ids.iter().map(|id| &**id).collect::<Vec<_>>()).map(Self).map_err(raise)
    }

    fn verify(
        &self,
        py: Python<'_>,
        leaf: &Certificate,
        bundled: Certificates,
        purpose: Choice<Purpose>,
    ) -> PyResult<Vec<Certificate>> {
        released(py, || self.0.verify(&leaf.0, &bundled.0, purpose.0)).map(wrapped)
    }
}
