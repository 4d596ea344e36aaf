//! Reports on PKCS#7 messages, time stamps and key envelopes.

use super::{Report, Value, algorithm_name, certificates};
use crate::asn1::ber;
use crate::pkcs7::enveloped::Envelope;
use crate::pkcs7::message::{self, Type};
use crate::pkcs7::vendor::Delivery;
use crate::pkcs7::{KeyEnvelope, SignedData};
use crate::text::hex;
use crate::timestamp::{self, Imprint, Request, TimeStamp};
use crate::x509::time;
use crate::{AnyPublicKey, Error};
use jadeseal::curve::CurveId;

pub(super) fn key_envelope(der: &[u8]) -> Option<Report> {
    let envelope = KeyEnvelope::parse(der)?;
    let report =
        Report::new("GB/T 35276 key envelope").text("cipher", algorithm_name(&envelope.cipher.oid));
    Some(report.public_key(AnyPublicKey::from_bytes(CurveId::Sm2, envelope.point)))
}

pub(super) fn vendor_delivery(saved: &[u8]) -> Option<Report> {
    Some(match Delivery::recognise(saved)? {
        Delivery::Cfca(_) => Report::new("CFCA key delivery"),
        Delivery::Skf { point, .. } => Report::new("SKF key envelope")
            .public_key(AnyPublicKey::from_bytes(CurveId::Sm2, &point)),
    })
}

/// A request for a time stamp, or the response to one.
pub(super) fn time_stamp_exchange(bytes: &[u8]) -> Option<Result<Report, Error>> {
    let der = ber::to_der(bytes.get(..).filter(|_| bytes.len() <= 1 << 20)?).ok()?;
    if let Some(request) = Request::parse(&der) {
        let report = with_imprint(Report::new("time-stamp request"), &request.imprint);
        return Some(Ok(report
            .maybe("policy", request.policy)
            .maybe("nonce", request.nonce.as_deref().map(hex))));
    }
    let report = Report::new("time-stamp response");
    match timestamp::open_response(&der)? {
        Err(why) => Some(Ok(report.text("refused", why))),
        Ok(token) => match SignedData::from_der(token) {
            Err(Error::Expected(_)) => None,
            signed => Some(signed.and_then(|signed| with_stamp(report, signed))),
        },
    }
}

fn with_imprint(report: Report, imprint: &Imprint) -> Report {
    report.text("hash", algorithm_name(&imprint.hash)).text("digest", hex(&imprint.digest))
}

fn with_stamp(report: Report, signed: SignedData) -> Result<Report, Error> {
    let stamp = TimeStamp::from_signed(signed)?;
    let report = with_imprint(report.text("time", time::show(stamp.time())), &stamp.imprint);
    let report = report.text("policy", stamp.policy()).text("serial", hex(stamp.serial()));
    Ok(with_signers(report.maybe("nonce", stamp.nonce.as_deref().map(hex)), stamp.signed()))
}

/// `None` if it only starts like one.
pub(super) fn message(bytes: &[u8]) -> Result<Option<Report>, Error> {
    let der = ber::to_der(bytes)?;
    let Some((oid, mut fields)) = message::open(&der) else { return Ok(None) };
    let family = if oid.starts_with(crate::oid::GB_ARC) { "GB/T 35275" } else { "PKCS#7" };
    let start = |kind| Report::new(kind).text("oids", family);
    Ok(Some(match Type::of(&oid) {
        Some(Type::Signed) => {
            let signed = SignedData::from_der(&der)?;
            if signed.content_type() == crate::oid::TIME_STAMP_INFO {
                return with_stamp(Report::new("time-stamp token"), signed).map(Some);
            }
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
    }))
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
