//! SM9's keys, signatures and ciphertexts.

use super::Report;
use crate::asn1::{BITS, INTEGER, Node, OCTETS, SEQUENCE};
use crate::sm9::{KeyParts, role_of};
use crate::{KeyRole, text};

pub(super) fn key(parts: &KeyParts, format: &str, show_secrets: bool) -> Report {
    let (kind, secret, public): (_, Option<&[u8]>, Option<&[u8]>) = match parts {
        KeyParts::Master { number, public, .. } => {
            ("SM9 master key", Some(&number[..]), public.as_deref())
        }
        KeyParts::MasterPublic(public) => ("SM9 master public key", None, Some(public)),
        KeyParts::User { point, public } => ("SM9 user key", Some(point), Some(public)),
        KeyParts::Point(point) => ("SM9 user key or master public key", Some(point), None),
    };
    let role = if let KeyParts::Master { role, .. } = parts { *role } else { public.map(role_of) };
    let report = Report::new(kind)
        .text("format", format)
        .maybe("role", role.map(|role| if role == KeyRole::Sign { "sign" } else { "encrypt" }))
        .maybe("master_public_key", public.map(text::hex));
    match secret.filter(|_| show_secrets) {
        Some(secret) => report.with("private_key", super::Value::Text(text::hex(secret).into())),
        None => report,
    }
}

/// Whatever is SM9's and is not in PKCS#8.
pub(super) fn structure(bytes: &[u8], show_secrets: bool) -> Option<Report> {
    match KeyParts::from_bare_der(bytes) {
        // An INTEGER alone could be anything.
        Some(KeyParts::Master { public: None, .. }) => return None,
        Some(parts) => return Some(key(&parts, "GB/T 41389", show_secrets)),
        None => {}
    }
    let mut fields = Node::whole(bytes, SEQUENCE)?.fields();
    let first = fields.any()?;
    let point = fields.take(BITS)?.bits().filter(|point| point.len() == 65)?;
    if first.tag == OCTETS && first.value.len() == 32 {
        let report = Report::new("SM9 signature").text("format", "DER");
        return fields
            .end()
            .and(Some(report.text("h", text::hex(first.value)).text("s", text::hex(point))));
    }
    let cipher = match (first.tag, first.value) {
        (INTEGER, [0]) => "XOR",
        (INTEGER, [1]) => "SM4-ECB",
        (INTEGER, [2]) => "SM4-CBC",
        (INTEGER, [4]) => "SM4-OFB",
        (INTEGER, [8]) => "SM4-CFB",
        _ => return None,
    };
    let c2 = fields.take(OCTETS).and(fields.last(OCTETS))?;
    let report = Report::new("SM9 ciphertext").text("layout", "DER").text("cipher", cipher);
    Some(report.number("c2_bytes", c2.value.len()))
}
