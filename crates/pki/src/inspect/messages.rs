//! Reports on PKCS#7 messages and key envelopes.

use super::{Report, UNKNOWN, Value, algorithm_name, certificates};
use crate::pkcs7::enveloped::Envelope;
use crate::pkcs7::message::{self, Type};
use crate::pkcs7::{KeyEnvelope, SignedData};
use crate::{AnyPublicKey, Error, ber};
use jadeseal::curve::CurveId;

pub(super) fn key_envelope(der: &[u8]) -> Option<Report> {
    let envelope = KeyEnvelope::parse(der)?;
    let report =
        Report::new("GB/T 35276 key envelope").text("cipher", algorithm_name(&envelope.cipher.oid));
    Some(report.public_key(AnyPublicKey::from_bytes(CurveId::Sm2, envelope.point)))
}

pub(super) fn message(bytes: &[u8]) -> Result<Report, Error> {
    let der = ber::to_der(bytes)?;
    let (oid, mut fields) = message::open(&der).ok_or(UNKNOWN)?;
    let family = if oid.starts_with("1.2.156.") { "GB/T 35275" } else { "PKCS#7" };
    let start = |kind| Report::new(kind).text("oids", family);
    Ok(match Type::of(&oid) {
        Some(Type::Signed) => {
            let signed = SignedData::from_der(&der)?;
            let report =
                start("signed data").with("detached", Value::Flag(signed.content().is_none()));
            let sizes = signed.content().into_iter();
            with_signers(
                sizes.fold(report, |report, content| report.number("content_bytes", content.len())),
                &signed,
            )
        }
        Some(Type::Enveloped) => {
            with_envelope(start("enveloped data"), &Envelope::take(&mut fields)?)
        }
        Some(Type::SignedAndEnveloped) => {
            let envelope = Envelope::take(&mut fields)?;
            let signed = SignedData::from_tail(fields, envelope.content_type.clone(), None)?;
            with_signers(with_envelope(start("signed-and-enveloped data"), &envelope), &signed)
        }
        _ => start("PKCS#7 message").text("content_type", oid),
    })
}

fn with_envelope(report: Report, envelope: &Envelope<'_>) -> Report {
    let parties = envelope.recipients.iter().map(|recipient| recipient.party.as_ref());
    report
        .text("cipher", algorithm_name(&envelope.cipher.oid))
        .number("encrypted_bytes", envelope.data.len())
        .list("recipients", parties.map(|party| party.map_or(Value::text("unnamed"), Value::text)))
}

fn with_signers(report: Report, signed: &SignedData) -> Report {
    let signers = signed.signers.iter().map(|info| {
        let signer = Report::new("signer").text("certificate", &info.party);
        let signer = signer.text("signature_algorithm", algorithm_name(&info.algorithm));
        Value::Report(signer.with("signed_attributes", Value::Flag(info.attributes().is_some())))
    });
    certificates::add(report.list("signers", signers), signed.certificates())
}
