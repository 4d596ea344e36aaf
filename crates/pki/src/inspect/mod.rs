//! Says what a key, certificate, signature, ciphertext or container is. Nothing is verified.

mod certificates;
mod messages;
mod pending;
mod report;
#[cfg(feature = "split")]
mod share;
#[cfg(feature = "sm9")]
mod sm9;

pub use report::{Report, Value};

use crate::asn1::ber;
use crate::asn1::{CONSTRUCTED, Fields, Node, OID, SEQUENCE};
use crate::keyfile::document::{self, Document, Kind};
use crate::keyfile::find;
use crate::keyfile::{Key, cfca, password::Password, pkcs12};
use crate::limits::SizeLimit;
use crate::oid::describe as algorithm_name;
use crate::x509::{Certificate, Object, find::add_each, find::is_content_info};
use crate::{AnyPublicKey, Error, KeyOptions, repair, saved, text};
use alloc::string::String;
use alloc::{format, vec, vec::Vec};
use jadeseal::sm2::Layout;
use jadeseal::{Signature, curve::CurveId};
use zeroize::Zeroizing;

const UNKNOWN: Error =
    Error::Expected("a key, certificate, signature, SM2 ciphertext or container");
/// A bare number can start like anything, so its length alone keeps it from being read as DER.
const LONGEST_NUMBER: usize = 33;

/// A report on each thing in the file. A private number is among the facts only if
/// `show_secrets`. What a missing password hides is reported as `locked`.
pub fn inspect(
    saved: &[u8],
    options: KeyOptions<'_>,
    show_secrets: bool,
) -> Result<Vec<Report>, Error> {
    let inspector =
        Inspector { options, password: Password::or_empty(options.password), show_secrets };
    if let Some(report) = messages::vendor_delivery(saved) {
        return Ok(vec![report]);
    }
    let documents = match saved::documents(saved, SizeLimit::Message) {
        Err(error @ (Error::NotHex | Error::NotHexOrBase64 | Error::OddHex)) => {
            let otherwise = if error == Error::OddHex { error } else { UNKNOWN };
            return Ok(vec![inspector.bare_key(saved).ok_or(otherwise)?]);
        }
        documents => documents?,
    };
    let split = |bytes| match document::concatenated(bytes) {
        Some(parts) if parts.iter().any(|part| part.kind != Kind::Certificate) => {
            parts.iter().map(|part| part.bytes).collect()
        }
        _ => vec![bytes],
    };
    let documents: Vec<&[u8]> = documents.iter().flat_map(|bytes| split(&bytes[..])).collect();
    let kinds = documents
        .iter()
        .filter(|bytes| bytes.len() > LONGEST_NUMBER)
        .filter_map(|bytes| Document::recognise(bytes));
    if kinds.filter(|it| matches!(it.kind, Kind::EncryptedPkcs8 | Kind::Pkcs12)).count() > 2 {
        return Err(Error::Limit("2 encrypted keys in a file"));
    }
    let mut reports = Vec::new();
    for bytes in documents {
        let objects = objects(bytes, show_secrets)?;
        if !objects.is_empty() {
            reports.extend(objects);
            continue;
        }
        reports.push(match inspector.structure(bytes)? {
            Some(report) => report,
            None => inspector.unstructured(saved, bytes)?,
        });
    }
    if reports.is_empty() { Ok(vec![Report::new("curve parameters")]) } else { Ok(reports) }
}

/// The certificates, CRLs and requests that `bytes` starts with, and then whatever else follows.
fn objects(bytes: &[u8], show_secrets: bool) -> Result<Vec<Report>, Error> {
    let first = || Object::from_der(Fields(bytes).any()?.raw);
    if bytes.len() <= LONGEST_NUMBER || first().transpose()?.is_none() {
        return Ok(Vec::new());
    }
    let mut found = Vec::new();
    let rest = match add_each(bytes, &mut found) {
        Err(error @ Error::Limit(_)) => return Err(error),
        outcome => outcome.err().map(|why| Report::new("unreadable data").text("problem", why)),
    };
    Ok(found.iter().map(|object| certificates::object(object, show_secrets)).chain(rest).collect())
}

struct Inspector<'a> {
    options: KeyOptions<'a>,
    password: Password<'a>,
    show_secrets: bool,
}

impl Inspector<'_> {
    fn key(&self, report: Report, key: Result<Key, Error>) -> Result<Report, Error> {
        Ok(match key {
            Err(Error::PasswordNeeded) => report.with("locked", Value::Flag(true)),
            Err(Error::WrongPassword) => return Err(Error::WrongPassword),
            Ok(Key::Private(key)) if self.show_secrets => {
                let number = Value::Text(Zeroizing::new(text::hex(&key.to_bytes()[..])));
                report.public_key(Ok(key.public_key())).with("private_key", number)
            }
            key => report.public_key(key.map(|key| key.public_key())),
        })
    }

    fn structure(&self, bytes: &[u8]) -> Result<Option<Report>, Error> {
        if (28..=LONGEST_NUMBER).contains(&bytes.len()) {
            return Ok(None);
        }
        #[cfg(feature = "split")]
        if let Some(report) = share::report(bytes) {
            return Ok(Some(report));
        }
        if let Some(report) = messages::key_envelope(bytes) {
            return Ok(Some(report));
        } else if let Some(report) = messages::time_stamp_exchange(bytes) {
            return report.map(Some);
        } else if is_content_info(bytes) {
            return messages::message(bytes);
        }
        #[cfg(feature = "sm9")]
        if let Some(report) = sm9::structure(bytes, self.show_secrets) {
            return Ok(Some(report));
        }
        let Some(document) = Document::recognise(bytes) else { return Ok(None) };
        let private = |format| Report::new("private key").text("format", format);
        let report = match document.kind {
            Kind::Pkcs8 => private("PKCS#8"),
            Kind::Sec1 => private("SEC1"),
            Kind::EncryptedPkcs8 => {
                let scheme = Fields(bytes).any().and_then(|key| key.fields().take(SEQUENCE));
                let scheme = scheme.and_then(Node::algorithm).map(|(oid, _)| oid);
                private("encrypted PKCS#8")
                    .maybe("encryption", scheme.as_deref().map(algorithm_name))
            }
            Kind::LegacyPem => private("PEM under a DEK-Info header"),
            Kind::TokenPrivate => private("SKF or SDF structure"),
            Kind::TokenPublic => Report::new("public key").text("format", "SKF or SDF structure"),
            Kind::Spki => Report::new("public key").text("format", "SubjectPublicKeyInfo"),
            Kind::Rsa => Report::new("RSA key"),
            Kind::Cfca => {
                let certificate = Certificate::from_der(cfca::parts(bytes)?.1)?;
                certificates::add(Report::new("CFCA container"), &[certificate])
            }
            Kind::Pkcs12 => return self.store(bytes).map(Some),
            Kind::Certificate | Kind::Other(_) => return Ok(None),
        };
        let key = document.read(self.options, &self.password).map(|found| found.key);
        #[cfg(feature = "sm9")]
        if matches!(&key, Err(Error::UnsupportedAlgorithm(name)) if name == "SM9")
            && let Ok(parts) = crate::sm9::KeyParts::from_der(bytes, &self.password)
        {
            let format = if document.kind == Kind::Pkcs8 { "PKCS#8" } else { "encrypted PKCS#8" };
            return Ok(Some(sm9::key(&parts, format, self.show_secrets)));
        }
        self.key(report, key).map(Some)
    }

    fn store(&self, bytes: &[u8]) -> Result<Report, Error> {
        let report = Report::new("PKCS#12 store");
        let store = match pkcs12::open(bytes, &self.password) {
            Err(Error::PasswordNeeded) => return Ok(report.with("locked", Value::Flag(true))),
            store => store?,
        };
        let mut report = report.number("keys", store.keys.len()).maybe("warning", store.warning);
        match document::in_store(&store, self.options, &self.password) {
            Err(Error::SeveralKeys) => {}
            key if !store.keys.is_empty() => report = self.key(report, key)?,
            _ => {}
        }
        let all: Result<Vec<_>, _> =
            store.certificates.iter().map(|der| Certificate::from_der(der)).collect();
        Ok(certificates::add(report, &all?))
    }

    fn bare_key(&self, saved: &[u8]) -> Option<Report> {
        let key = match find::key_with(saved, self.options, &self.password) {
            Err(Error::PointNotOnCurve { found: Some(curve), .. }) => {
                find::key_with(saved, self.options.curve(curve), &self.password)
            }
            key => key,
        };
        let key = key.map(|found| found.key);
        let report = match key.as_ref().ok()? {
            Key::Private(_) => Report::new("private key")
                .text("format", "bare number; a digest or half a public key looks the same"),
            Key::Public(_) => Report::new("public key").text("format", "bare point"),
        };
        self.key(report, key).ok()
    }

    /// Tries the readings that can be confirmed before those that rest on length alone.
    fn unstructured(&self, saved: &[u8], bytes: &[u8]) -> Result<Report, Error> {
        let signature = |format: &str, signature: Signature| {
            let (report, raw) =
                (Report::new("signature").text("format", format), signature.to_bytes());
            report.text("r", text::hex(&raw[..32])).text("s", text::hex(&raw[32..]))
        };
        let point =
            || CurveId::ALL.iter().find_map(|&curve| AnyPublicKey::from_bytes(curve, bytes).ok());
        if let Ok(strict) = Signature::from_der(bytes) {
            Ok(signature("DER", strict))
        } else if let Some(loose) = repair::loose_der_signature(bytes) {
            Ok(signature("malformed DER", loose).maybe("problem", Signature::from_der(bytes).err()))
        } else if let Some(report) = ciphertext(bytes) {
            Ok(report)
        } else if let Some(report) = self.bare_key(saved) {
            Ok(report)
        } else if let Some(key) = point() {
            Ok(Report::new("public key").text("format", "bare point").public_key(Ok(key)))
        } else if let Some(report) = messages::time_stamp_exchange(bytes) {
            report
        } else if let Some(report) = pending::report(bytes).or_else(|| unknown_structure(bytes)) {
            Ok(report)
        } else if let Ok(raw) = bytes.try_into() {
            // Such bytes could as well be secret, so they are not shown.
            let guess = "raw r and s, by its length alone";
            Ok(if self.show_secrets {
                signature(guess, raw)
            } else {
                Report::new("signature").text("format", guess)
            })
        } else {
            Err(if bytes.starts_with(&[SEQUENCE, 0x82]) {
                Error::Malformed("DER structure")
            } else {
                UNKNOWN
            })
        }
    }
}

/// Sound BER that nothing else here knows.
fn unknown_structure(bytes: &[u8]) -> Option<Report> {
    fn first_oid(node: Node<'_>) -> Option<String> {
        match node.tag {
            OID => Some(node.dotted()),
            tag if tag & CONSTRUCTED != 0 => node.all()?.find_map(first_oid),
            _ => None,
        }
    }
    // This also bounds the nesting.
    let der = ber::to_der(bytes).ok()?;
    let oid = first_oid(Node::whole(&der, SEQUENCE)?);
    Some(Report::new("ASN.1 structure of an unknown kind").maybe("first_oid", oid))
}

fn ciphertext(bytes: &[u8]) -> Option<Report> {
    let (layout, length) = match repair::ciphertext_form(bytes) {
        Some(Layout::Der) | None => {
            let (repaired, is_strict) = repair::loose_der_ciphertext(bytes)?;
            (if is_strict { "DER" } else { "malformed DER" }.into(), repaired.len() - 97)
        }
        Some(layout) => {
            let (c1, size) = match layout {
                Layout::C1C3C2 => ("with the 04 byte", 65),
                Layout::BareC1C3C2 => ("without the 04 byte", 64),
                _ => ("with C1 compressed", 33),
            };
            (format!("C1C3C2 or C1C2C3, {c1}"), bytes.len() - size - 32)
        }
    };
    Some(Report::new("SM2 ciphertext").text("layout", layout).number("plaintext_bytes", length))
}
