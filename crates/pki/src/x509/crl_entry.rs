//! One entry of a CRL: which certificate was revoked, when and why.

use super::extensions::Extension;
use super::time;
use crate::Error;
use crate::asn1::{self, INTEGER, Node, SEQUENCE};
use crate::oid::REASON_CODE;
use alloc::vec::Vec;
use core::{fmt, str::FromStr};

const ENUMERATED: u8 = 0x0a;

/// Why a certificate was revoked (RFC 5280, 5.3.1). It is shown and parsed by its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// No reason is given.
    Unspecified = 0,
    /// The subject's key may be known to others.
    KeyCompromise = 1,
    /// A CA's key may be known to others.
    CaCompromise = 2,
    /// The subject's name or other details changed.
    AffiliationChanged = 3,
    /// Another certificate replaces it.
    Superseded = 4,
    /// It is no longer needed.
    CessationOfOperation = 5,
    /// It is suspended, and may come back.
    CertificateHold = 6,
    /// In a delta CRL: a hold has ended.
    RemoveFromCrl = 8,
    /// A right that it states was withdrawn.
    PrivilegeWithdrawn = 9,
    /// An attribute authority's key may be known to others.
    AaCompromise = 10,
}

impl Reason {
    /// Every reason, in the order of their codes.
    pub const ALL: &[Self] = &[
        Self::Unspecified,
        Self::KeyCompromise,
        Self::CaCompromise,
        Self::AffiliationChanged,
        Self::Superseded,
        Self::CessationOfOperation,
        Self::CertificateHold,
        Self::RemoveFromCrl,
        Self::PrivilegeWithdrawn,
        Self::AaCompromise,
    ];

    /// The number that stands for it in a CRL.
    pub const fn code(self) -> u8 {
        self as u8
    }

    /// The reason with this number.
    pub fn from_code(code: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|reason| reason.code() == code)
    }

    /// Its name in RFC 5280, such as `keyCompromise`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unspecified => "unspecified",
            Self::KeyCompromise => "keyCompromise",
            Self::CaCompromise => "cACompromise",
            Self::AffiliationChanged => "affiliationChanged",
            Self::Superseded => "superseded",
            Self::CessationOfOperation => "cessationOfOperation",
            Self::CertificateHold => "certificateHold",
            Self::RemoveFromCrl => "removeFromCRL",
            Self::PrivilegeWithdrawn => "privilegeWithdrawn",
            Self::AaCompromise => "aACompromise",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Reason {
    type Err = Error;

    /// Case, hyphens and underscores do not matter.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.replace(['-', '_'], "");
        let found = Self::ALL.iter().find(|reason| reason.name().eq_ignore_ascii_case(&text));
        found.copied().ok_or(Error::Expected("a reason of RFC 5280, such as keyCompromise"))
    }
}

/// An entry as it lies in a CRL.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub(super) serial: &'a [u8],
    pub(super) time: u64,
    pub(super) extensions: Option<Node<'a>>,
}

impl<'a> Entry<'a> {
    pub(super) fn parse(node: Node<'a>) -> Option<Self> {
        let mut fields = node.fields();
        let (serial, time) = (fields.take(INTEGER)?.value, time::take(&mut fields)?);
        let extensions = fields.take(SEQUENCE);
        fields.end().and(Some(Self { serial, time, extensions }))
    }

    pub(super) fn to_revocation(self) -> Revocation {
        let mut revocation = Revocation::new(self.serial, self.time);
        for extension in self.extensions.and_then(Extension::list).unwrap_or_default() {
            match extension.value {
                &[ENUMERATED, 1, code] if extension.oid.dotted() == REASON_CODE => {
                    revocation.reason = Reason::from_code(code);
                }
                _ => revocation.other_extensions.extend(extension.raw),
            }
        }
        revocation
    }
}

/// A revoked certificate. One that was read from a CRL keeps its other extensions, such as the
/// date from which the key is in doubt, when it is written to the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revocation {
    serial: Vec<u8>,
    time: u64,
    reason: Option<Reason>,
    other_extensions: Vec<u8>,
}

impl Revocation {
    /// `serial` is as [`Certificate::serial`](super::Certificate::serial) gives it.
    pub fn new(serial: &[u8], time: u64) -> Self {
        Self { serial: serial.to_vec(), time, reason: None, other_extensions: Vec::new() }
    }

    /// States why.
    pub fn with_reason(self, reason: Reason) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// The serial number as it was encoded.
    pub fn serial(&self) -> &[u8] {
        &self.serial
    }

    /// When it was revoked.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Why, if the CRL says.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    pub(super) fn to_der(&self) -> Result<Vec<u8>, Error> {
        let reason = match self.reason {
            // RFC 5280 prefers no reason to this one.
            None | Some(Reason::Unspecified) => Vec::new(),
            Some(Reason::RemoveFromCrl) => {
                return Err(Error::Invalid("only a delta CRL may give the reason removeFromCRL"));
            }
            Some(reason) => Extension::encode(REASON_CODE, false, &[ENUMERATED, 1, reason.code()]),
        };
        if self.serial.is_empty() {
            return Err(Error::Invalid("a serial number cannot be empty"));
        }
        let all = [&reason[..], &self.other_extensions].concat();
        let extensions = if all.is_empty() { all } else { asn1::sequence(&[&all]) };
        let serial = asn1::element(INTEGER, &[&self.serial]);
        Ok(asn1::sequence(&[&serial, &time::encode(self.time)?, &extensions]))
    }
}
