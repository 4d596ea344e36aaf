//! DER built by hand, so that inputs do not come from the code under test.

use base64ct::{Base64, Encoding};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, KeyOptions};

/// The key pair of GB/T 32918.5, annex A.
pub const NUMBER: &str = "3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8";
pub const POINT: &str = "0409f9df311e5421a150dd7d161e4bc5c672179fad1833fc076bb08ff356f35020\
                         ccea490ce26775a52dc6ea718cc1aa600aed05fbf35e084a6632f6072da9ad13";

pub const EC_PUBLIC_KEY: &str = "06072a8648ce3d0201";
pub const SM2: &str = "06082a811ccf5501822d";
pub const P256: &str = "06082a8648ce3d030107";

pub fn hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}

pub fn bytes(hex: &str) -> Vec<u8> {
    base16ct::mixed::decode_vec(hex).unwrap()
}

pub fn base64(hex: &str) -> String {
    Base64::encode_string(&bytes(hex))
}

/// A tag, a length and the parts, all in hex.
pub fn tlv(tag: &str, parts: &[&str]) -> String {
    let value = parts.concat();
    match value.len() / 2 {
        length @ ..128 => format!("{tag}{length:02x}{value}"),
        length @ ..256 => format!("{tag}81{length:02x}{value}"),
        length => format!("{tag}82{length:04x}{value}"),
    }
}

pub fn sequence(parts: &[&str]) -> String {
    tlv("30", parts)
}

/// Empty `parameters` or `point` are left out.
pub fn sec1(number: &str, parameters: &str, point: &str) -> String {
    let optional = |given: &str, field| if given.is_empty() { String::new() } else { field };
    let parameters = optional(parameters, tlv("a0", &[parameters]));
    let point = optional(point, tlv("a1", &[&tlv("03", &["00", point])]));
    sequence(&["020101", &tlv("04", &[number]), &parameters, &point])
}

pub fn pkcs8(algorithm: &[&str], sec1: &str) -> String {
    sequence(&["020100", &sequence(algorithm), &tlv("04", &[sec1])])
}

pub fn spki(algorithm: &[&str], point: &str) -> String {
    sequence(&[&sequence(algorithm), &tlv("03", &["00", point])])
}

pub fn standard_pkcs8() -> String {
    pkcs8(&[EC_PUBLIC_KEY, SM2], &sec1(NUMBER, "", POINT))
}

pub fn wrap(text: &str, width: usize, between: &str) -> String {
    let lines = text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(between)
}

pub fn pem(label: &str, der: &str) -> String {
    format!("-----BEGIN {label}-----\n{}\n-----END {label}-----\n", wrap(&base64(der), 64, "\n"))
}

pub fn number_in(saved: impl AsRef<[u8]>) -> Result<String, Error> {
    Ok(hex(&AnyPrivateKey::read(saved.as_ref(), KeyOptions::new())?.to_bytes()[..]))
}

pub fn point_in(saved: impl AsRef<[u8]>) -> Result<String, Error> {
    Ok(hex(&AnyPublicKey::read(saved.as_ref(), KeyOptions::new())?.to_uncompressed()))
}
