//! Making requests, certificates and CRLs.

use jadeseal_api::x509::{self, AltName, Authority, CrlOrder, Name, Profile};
use pyo3::prelude::*;

use crate::buffer::Data;
use crate::convert::{Choice, count, parse, parse_each};
use crate::errors::warned;
use crate::keys::PublicKey;
use crate::signer::Signer;
use crate::x509::{Certificate, Certificates, Crl, Request, crls};

fn parse_alt_names(names: &[String]) -> PyResult<Vec<AltName>> {
    parse_each("the alternative name", names)
}

#[pyfunction]
pub fn make_request(
    py: Python<'_>,
    signer: Signer,
    subject: String,
    alt_names: Vec<String>,
    challenge: Option<String>,
    id: Option<Data>,
) -> PyResult<Request> {
    let (subject, alt_names) = (parse("the subject", &subject)?, parse_alt_names(&alt_names)?);
    signer
        .run(py, |key, _| {
            x509::request_with_challenge(
                key,
                &subject,
                &alt_names,
                challenge.as_deref(),
                id.as_deref(),
            )
        })
        .map(Request)
}

/// What a new certificate is to say, apart from its key.
#[pyclass(frozen, module = "jadeseal._native")]
pub struct Order(x509::Order<'static>);

#[pymethods]
impl Order {
    #[new]
    fn new(
        subject: Option<String>,
        alt_names: Vec<String>,
        profile: Choice<Profile>,
        path_length: Option<i64>,
        start: Option<u64>,
        days: i64,
        usages: Vec<String>,
    ) -> PyResult<Self> {
        let mut order = x509::Order::default();
        order.extended_usages = parse_each("the extended usage", &usages)?;
        order.subject = subject.map(|text| parse::<Name>("the subject", &text)).transpose()?;
        order.alt_names = parse_alt_names(&alt_names)?;
        order.path_length = path_length.map(|given| count("path_length", given)).transpose()?;
        (order.profile, order.start, order.days) = (profile.0, start, count("days", days)?);
        Ok(Self(order))
    }

    fn self_sign(&self, py: Python<'_>, signer: Signer, id: Option<Data>) -> PyResult<Certificate> {
        signer.run(py, |key, _| self.0.self_sign(key, id.as_deref())).map(Certificate)
    }

    fn issue(
        &self,
        py: Python<'_>,
        issuer: Issuer,
        request: Option<&Request>,
        key: Option<&PublicKey>,
        challenge: Option<String>,
        urls: (Vec<String>, Vec<String>, Vec<String>),
    ) -> PyResult<Certificate> {
        let mut order = self.0.clone();
        order.challenge = challenge.as_deref();
        (order.locations.crls, order.locations.issuers, order.locations.ocsp) = urls;
        (order.request, order.key) = (request.map(|request| &request.0), key.map(|key| &key.0));
        let issued = issuer.run(py, |authority| {
            let certificate = authority.issue(&order)?;
            let warnings = authority.warnings(&certificate);
            Ok((Certificate(certificate), warnings))
        });
        warned(py, issued?)
    }
}

/// A CA as a tuple: its signer, its certificates and its signer ID.
#[derive(FromPyObject)]
pub struct Issuer(Signer, Certificates, Option<Data>);

impl Issuer {
    fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl Send + FnOnce(Authority) -> jadeseal_api::Result<T>,
    ) -> PyResult<T> {
        let Self(signer, certificates, id) = self;
        signer.run(py, |key, _| work(Authority::new(key, &certificates.0, id.as_deref())?))
    }
}

#[pyfunction]
pub fn check_authority(py: Python<'_>, issuer: Issuer) -> PyResult<()> {
    issuer.run(py, |_| Ok(()))
}

#[pyfunction]
pub fn issue_crl(
    py: Python<'_>,
    issuer: Issuer,
    revoke: Vec<(Py<Certificate>, Option<String>)>,
    serials: Vec<(Data, Option<String>)>,
    previous: Vec<Py<Crl>>,
    start: Option<u64>,
    days: i64,
) -> PyResult<Crl> {
    let previous = crls(&previous);
    let mut order = CrlOrder::default();
    let reason = |text: &Option<String>| text.as_ref().map(|t| parse("the reason", t)).transpose();
    for (certificate, why) in &revoke {
        order.revoke.push((&certificate.get().0, reason(why)?));
    }
    for (serial, why) in &serials {
        order.serials.push((serial.to_vec(), reason(why)?));
    }
    (order.previous, order.start, order.days) = (&previous, start, count("days", days)?);
    issuer.run(py, |authority| authority.crl(&order)).map(Crl)
}
