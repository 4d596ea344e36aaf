//! Why something that was read in full does not hold.

use crate::Error;
use alloc::string::{String, ToString};
use core::fmt;

/// The rule that a certificate, CRL, request or message breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rule {
    /// A signature is not the signer's.
    Signature,
    /// A signature holds only with another signer ID, or with no Z.
    SignerId,
    /// No path leads to a trusted certificate, or a signer's certificate is missing.
    UnknownIssuer,
    /// The time is before a certificate's first day.
    NotYetValid,
    /// The time is after a certificate's last day.
    Expired,
    /// An issuer is not marked as a CA.
    NotCa,
    /// There are more CAs below one than it allows.
    PathLength,
    /// A key is not allowed this use.
    KeyUsage,
    /// A name is outside what a CA above it may certify.
    NameConstraint,
    /// An extension is critical and unknown, damaged or repeated.
    Extension,
    /// A CRL lists the certificate.
    Revoked,
    /// CRLs were given, but none that is authentic and current settles the certificate's status.
    RevocationUnknown,
    /// The search for a path passed a limit.
    SearchLimit,
    /// The content is not what was signed.
    Content,
    /// An envelope is for another key, or was altered.
    Recipient,
    /// A path lacks a certificate policy that a CA or the caller requires.
    Policy,
    /// The certificate is not for the host, mail address or subject that was asked for.
    Name,
    /// The signer's certificate is not the one that the message or the caller names.
    Signer,
}

/// A broken rule. `Display` says where and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    rule: Rule,
    message: String,
}

impl Rejection {
    /// The rule that was broken.
    pub fn rule(&self) -> Rule {
        self.rule
    }
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl Rule {
    /// The error for this rule, broken as `message` says.
    pub fn broken(self, message: impl fmt::Display) -> Error {
        Error::Rejected(Rejection { rule: self, message: message.to_string() })
    }
}

impl Error {
    /// The rule that was broken, if this is [`Error::Rejected`].
    pub fn rule(&self) -> Option<Rule> {
        if let Self::Rejected(rejection) = self { Some(rejection.rule) } else { None }
    }
}
