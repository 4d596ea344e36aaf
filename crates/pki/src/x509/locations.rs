//! Distribution points and access descriptions, as a CA writes them.

use super::extensions::Extension;
use crate::Error;
use crate::asn1::{context, element, oid, sequence};
use crate::oid::{CA_ISSUERS, DISTRIBUTION_POINTS, ISSUER_ACCESS, OCSP};
use alloc::{string::String, vec::Vec};

/// The URLs that a new certificate gives for checking it. Nothing here fetches them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Locations {
    /// Where the issuer's CRL is.
    pub crls: Vec<String>,
    /// Where the issuer's certificate is.
    pub issuers: Vec<String>,
    /// Where the issuer's OCSP service answers.
    pub ocsp: Vec<String>,
}

fn url(text: &str) -> Result<Vec<u8>, Error> {
    let is_scheme =
        |scheme: &str| !scheme.is_empty() && scheme.bytes().all(|b| b.is_ascii_alphanumeric());
    let is_url =
        text.split_once("://").is_some_and(|(scheme, rest)| is_scheme(scheme) && !rest.is_empty());
    if !is_url || !text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(Error::Invalid(
            "a location is a URL in ASCII, such as http://ca.example/ca.crl",
        ));
    }
    Ok(element(0x86, &[text.as_bytes()]))
}

impl Locations {
    pub(super) fn to_extensions(&self) -> Result<Vec<u8>, Error> {
        let (mut points, mut access) = (Vec::new(), Vec::new());
        for location in &self.crls {
            points.extend(sequence(&[&element(
                context(0),
                &[&element(context(0), &[&url(location)?])],
            )]));
        }
        for (method, locations) in [(OCSP, &self.ocsp), (CA_ISSUERS, &self.issuers)] {
            for location in locations {
                access.extend(sequence(&[&oid(method), &url(location)?]));
            }
        }
        Ok([
            Extension::encode_list(DISTRIBUTION_POINTS, false, &points),
            Extension::encode_list(ISSUER_ACCESS, false, &access),
        ]
        .concat())
    }
}
