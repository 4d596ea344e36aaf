//! Reports on certificates, CRLs and requests.

use super::{Report, Value, algorithm_name};
use crate::text::{escaped, hex};
use crate::x509::{Certificate, Object, time};

/// In the order of their bits.
const KEY_USAGES: [&str; 9] = [
    "digitalSignature",
    "nonRepudiation",
    "keyEncipherment",
    "dataEncipherment",
    "keyAgreement",
    "keyCertSign",
    "cRLSign",
    "encipherOnly",
    "decipherOnly",
];

pub(super) fn object(object: &Object, show_secrets: bool) -> Report {
    match object {
        Object::Certificate(found) => certificate(found),
        Object::Crl(crl) => Report::new("CRL")
            .text("issuer", crl.issuer())
            .text("this_update", time::show(crl.this_update()))
            .maybe("next_update", crl.next_update().map(time::show))
            .text("signature_algorithm", algorithm_name(&crl.signed.algorithm))
            .maybe("number", crl.number.as_ref().map(|number| hex(&number.1)))
            .maybe("delta_of", crl.base.as_ref().map(|number| hex(&number.1)))
            .with("full", Value::Flag(crl.is_full()))
            .maybe("unsupported_extension", crl.unknown.as_ref())
            .number("entries", crl.entries().count())
            .list("revoked", crl.entries().map(|(serial, _)| Value::text(hex(serial))))
            .list(
                "reasons",
                crl.revocations().filter_map(|entry| {
                    Some(Value::text(format_args!("{} {}", hex(entry.serial()), entry.reason()?)))
                }),
            ),
        Object::Request(request) => Report::new("certificate request")
            .text("subject", request.subject())
            .list("alt_names", request.alt_names().iter().map(Value::text))
            .maybe(
                "challenge_password",
                request.challenge_password().map(|password| {
                    if show_secrets { escaped(password) } else { "present".into() }
                }),
            )
            .public_key(request.public_key())
            .text("signature_algorithm", algorithm_name(&request.signed.algorithm)),
    }
}

fn certificate(certificate: &Certificate) -> Report {
    let extensions = &certificate.extensions;
    let bits = extensions.key_usage.map_or(0, |usage| usage.0.bits());
    let usages = KEY_USAGES.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1);
    let constraints = extensions.constraints.clone().unwrap_or_default();
    let report = Report::new("certificate")
        .text("subject", certificate.subject())
        .list("alt_names", certificate.alt_names().iter().map(Value::text))
        .text("issuer", certificate.issuer())
        .text("serial", hex(certificate.serial()))
        .text("not_before", time::show(*certificate.validity().start()))
        .text("not_after", time::show(*certificate.validity().end()))
        .public_key(certificate.public_key())
        .with("ca", Value::Flag(extensions.is_ca));
    let lengths = extensions.path_length.into_iter();
    lengths
        .fold(report, |report, most| report.number("path_length", most.into()))
        .list("key_usage", usages.map(|(_, name)| Value::text(name)))
        .list("extended_key_usage", extensions.purposes.iter().map(Value::text))
        .list("policies", extensions.policies.shown.iter().map(Value::text))
        .list(
            "crl_locations",
            extensions
                .distribution_points
                .iter()
                .flat_map(|point| point.addresses())
                .map(Value::text),
        )
        .list("issuer_locations", extensions.issuer_urls.iter().map(Value::text))
        .list("ocsp_locations", extensions.ocsp_urls.iter().map(Value::text))
        .list("permitted_names", constraints.permitted.iter().map(Value::text))
        .list("excluded_names", constraints.excluded.iter().map(Value::text))
        .maybe("problem", extensions.flaw.as_ref())
        .text("signature_algorithm", algorithm_name(&certificate.signed.algorithm))
        .text("sm3_fingerprint", hex(&certificate.fingerprint()))
}

/// Adds the certificates inside a container.
pub(super) fn add(report: Report, all: &[Certificate]) -> Report {
    report.list("certificates", all.iter().map(certificate).map(Value::Report))
}
