//! Extended key usages.

use crate::asn1::Oid;
use crate::{Error, oid};
use core::{fmt, str::FromStr};

const NAMES: [(&str, &str); 8] = [
    ("serverAuth", oid::SERVER_AUTH),
    ("clientAuth", oid::CLIENT_AUTH),
    ("codeSigning", oid::CODE_SIGNING),
    ("emailProtection", oid::EMAIL_PROTECTION),
    ("timeStamping", oid::TIME_STAMPING),
    ("OCSPSigning", oid::OCSP_SIGNING),
    ("documentSigning", oid::DOCUMENT_SIGNING),
    ("anyExtendedKeyUsage", oid::ANY_USAGE),
];

/// An extended key usage. It is parsed from its name in RFC 5280, such as `serverAuth`, in any case
/// and with any hyphens, or from its OID in dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExtendedUsage(pub(super) Oid);

impl FromStr for ExtendedUsage {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.replace(['-', '_'], "");
        let known = NAMES.iter().find(|known| known.0.eq_ignore_ascii_case(&name));
        Oid::new(known.map_or(text, |known| known.1)).map(Self).ok_or({
            Error::Expected(
                "serverAuth, clientAuth, codeSigning, emailProtection, timeStamping, OCSPSigning, documentSigning or an OID",
            )
        })
    }
}

impl fmt::Display for ExtendedUsage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMES.iter().find(|known| Oid::known(known.1) == self.0) {
            Some((name, _)) => f.write_str(name),
            None => self.0.fmt(f),
        }
    }
}
