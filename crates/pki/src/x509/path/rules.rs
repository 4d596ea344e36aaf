//! The rules that each certificate of a path must meet by itself.

use crate::x509::{Certificate, time};
use crate::{Error, Rule, oid};
use alloc::format;
use x509_cert::ext::pkix::KeyUsage;

/// The extended key usages that cover signed and encrypted files.
const FILE_USAGES: &[&str] =
    &[oid::EMAIL_PROTECTION, oid::DOCUMENT_SIGNING, oid::MICROSOFT_DOCUMENT_SIGNING];

/// What the certified key is about to be used for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// The caller checks the key's usages itself.
    #[default]
    Any,
    /// Signing data.
    Sign,
    /// Receiving encrypted keys or data.
    Encrypt,
    /// A TLS or TLCP server, with either key of its pair.
    Server,
    /// A TLS or TLCP client, likewise.
    Client,
    /// Signing time stamps.
    TimeStamp,
}

fn broken(rule: Rule, certificate: &Certificate, how: &str) -> Result<(), Error> {
    Err(rule.broken(format_args!("\"{}\" {how}", certificate.subject())))
}

pub(super) fn check_alone(certificate: &Certificate, at: u64) -> Result<(), Error> {
    let (start, end) = certificate.validity().into_inner();
    if let Some(flaw) = &certificate.extensions.flaw {
        broken(Rule::Extension, certificate, &format!("has {flaw}"))
    } else if at < start {
        let how = format!("is not yet valid: it starts at {}", time::show(start));
        broken(Rule::NotYetValid, certificate, &how)
    } else if at > end {
        broken(Rule::Expired, certificate, &format!("expired at {}", time::show(end)))
    } else {
        Ok(())
    }
}

/// `below` are the CAs between this one and the leaf.
pub(crate) fn check_issuer(ca: &Certificate, below: &[&Certificate]) -> Result<(), Error> {
    let count = below.iter().filter(|other| !other.is_self_issued()).count();
    if !ca.extensions.is_ca {
        broken(Rule::NotCa, ca, "is not a CA, and may not issue certificates")
    } else if !ca.extensions.allow(KeyUsage::key_cert_sign) {
        broken(Rule::KeyUsage, ca, "has a key usage that does not allow signing certificates")
    } else if let Some(most) = ca.extensions.path_length.filter(|&most| count > most.into()) {
        let how = format!("has a path length of {most}, but the CAs below it number {count}");
        broken(Rule::PathLength, ca, &how)
    } else {
        Ok(())
    }
}

impl Purpose {
    /// Checks the certificate's key usage and nothing else.
    pub(crate) fn check(self, certificate: &Certificate) -> Result<(), Error> {
        let (usage, name): (fn(&KeyUsage) -> bool, _) = match self {
            Self::Any => return Ok(()),
            Self::Sign | Self::TimeStamp => {
                (|usage| usage.digital_signature() || usage.non_repudiation(), "signing")
            }
            Self::Encrypt => {
                (|usage| usage.key_encipherment() || usage.data_encipherment(), "encryption")
            }
            Self::Server | Self::Client => (
                |it| it.digital_signature() || it.key_encipherment() || it.key_agreement(),
                "a handshake",
            ),
        };
        if certificate.extensions.allow(usage) {
            return Ok(());
        }
        broken(Rule::KeyUsage, certificate, &format!("has a key usage that does not allow {name}"))
    }

    /// A CA's list binds all below it. A certificate with no list may do anything but stamp times.
    pub(super) fn check_extended(
        self,
        certificate: &Certificate,
        is_leaf: bool,
    ) -> Result<(), Error> {
        let extensions = &certificate.extensions;
        let lists = |usage: &&str| extensions.purposes.iter().any(|listed| listed == usage);
        let is_open = extensions.purposes.is_empty() || lists(&oid::ANY_USAGE);
        let (covers, name) = match self {
            Self::Any => return Ok(()),
            Self::Sign | Self::Encrypt => {
                // Banks sign files with certificates marked for TLS clients.
                let is_client = !extensions.purposes_are_critical && lists(&oid::CLIENT_AUTH);
                (is_open || is_client || FILE_USAGES.iter().any(lists), "files or mail")
            }
            Self::Server => (is_open || lists(&oid::SERVER_AUTH), "a server"),
            Self::Client => (is_open || lists(&oid::CLIENT_AUTH), "a client"),
            Self::TimeStamp => ((is_open && !is_leaf) || lists(&oid::TIME_STAMPING), "time stamps"),
        };
        if covers {
            return Ok(());
        }
        broken(Rule::KeyUsage, certificate, &format!("has no extended key usage for {name}"))
    }
}
