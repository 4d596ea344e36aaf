//! Finding and validating a path to a trusted certificate (RFC 5280, 6).

use super::{Certificate, Crl, constraints, revocation, time};
use crate::{Error, Rule};
use alloc::{format, vec, vec::Vec};
use jadeseal::sm2::SignerId;
use x509_cert::ext::pkix::KeyUsage;

/// Certificates in a path, with both ends.
const LONGEST_PATH: usize = 10;
/// In one search, of certificates and CRLs together.
const MOST_SIGNATURES: usize = 100;
/// Of a name with a constraint, in one search.
const MOST_COMPARISONS: usize = 100_000;

/// The extended key usages that cover signed and encrypted files: any, e-mail and documents.
const FILE_PURPOSES: [&str; 3] = ["2.5.29.37.0", "1.3.6.1.5.5.7.3.4", "1.3.6.1.5.5.7.3.36"];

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
}

/// What a certificate is validated against.
#[derive(Clone, Copy, Debug)]
pub struct PathRules<'a> {
    anchors: &'a [Certificate],
    intermediates: &'a [Certificate],
    crls: &'a [Crl],
    at: u64,
    id: SignerId<'a>,
    purpose: Purpose,
}

impl<'a> PathRules<'a> {
    /// Trusts `anchors`, whose own dates and constraints still apply, at the given time.
    pub fn new(anchors: &'a [Certificate], at: u64) -> Self {
        Self {
            anchors,
            intermediates: &[],
            crls: &[],
            at,
            id: SignerId::DEFAULT,
            purpose: Purpose::Any,
        }
    }

    /// Untrusted certificates that a path may go through, in any order.
    pub fn intermediates(self, intermediates: &'a [Certificate]) -> Self {
        Self { intermediates, ..self }
    }

    /// Checks revocation, if there are any. They must then settle the leaf's status, and that of
    /// each CA whose issuer's name one of them bears. An anchor need only be absent from them.
    pub fn crls(self, crls: &'a [Crl]) -> Self {
        Self { crls, ..self }
    }

    /// The signer ID of every SM2 signature on a certificate or CRL.
    pub fn id(self, id: SignerId<'a>) -> Self {
        Self { id, ..self }
    }

    /// Requires the leaf to allow this use.
    pub fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// A valid path, from `leaf` to an anchor. It does not check whose name the leaf bears.
    pub fn verify(&self, leaf: &'a Certificate) -> Result<Vec<&'a Certificate>, Error> {
        let mut search = Search { rules: *self, path: vec![leaf], signatures: 0, comparisons: 0 };
        if self.anchors.contains(leaf) {
            search.validate()?;
        } else {
            search.extend(leaf).map_err(|failure| failure.error)?;
        }
        Ok(search.path)
    }
}

/// How far an attempt got. The failure that got furthest is the one reported.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    NoIssuer,
    BadSignature,
    BrokenRule,
    OutOfBudget,
}

struct Failure {
    stage: Stage,
    error: Error,
}

impl Stage {
    fn fail(self, error: Error) -> Failure {
        let is_spent = matches!(&error, Error::Rejected(why) if why.rule() == Rule::SearchLimit);
        Failure { stage: if is_spent { Self::OutOfBudget } else { self }, error }
    }
}

fn past_limit(limit: &str) -> Error {
    Rule::SearchLimit.broken(format_args!("the search for a path passed the limit of {limit}"))
}

struct Search<'a> {
    rules: PathRules<'a>,
    /// From the leaf upwards. Each is signed by the next.
    path: Vec<&'a Certificate>,
    signatures: usize,
    comparisons: usize,
}

impl<'a> Search<'a> {
    fn spend_signatures(&mut self, count: usize) -> Result<(), Error> {
        self.signatures += count;
        if self.signatures > MOST_SIGNATURES { Err(past_limit("100 signatures")) } else { Ok(()) }
    }

    /// Goes depth first from `top`, the path's last certificate, trying anchors before others.
    fn extend(&mut self, top: &Certificate) -> Result<(), Failure> {
        let mut furthest: Option<Failure> = None;
        let anchors = self.rules.anchors.iter().map(|anchor| (anchor, true));
        let others = self.rules.intermediates.iter().map(|other| (other, false));
        for (issuer, is_anchor) in anchors.chain(others) {
            let is_same = |used: &&Certificate| {
                used.subject() == issuer.subject() && used.public_key() == issuer.public_key()
            };
            if issuer.subject() != top.issuer() || (!is_anchor && self.path.iter().any(is_same)) {
                continue;
            }
            match self.try_issuer(top, issuer, is_anchor) {
                Ok(()) => return Ok(()),
                Err(failure) if furthest.as_ref().is_some_and(|f| f.stage >= failure.stage) => {}
                Err(failure) => furthest = Some(failure),
            }
            if self.signatures > MOST_SIGNATURES || self.comparisons > MOST_COMPARISONS {
                break;
            }
        }
        Err(furthest.unwrap_or_else(|| {
            let (subject, issuer) = (top.subject(), top.issuer());
            Stage::NoIssuer.fail(Rule::UnknownIssuer.broken(match top.is_self_issued() {
                true => format!("\"{subject}\" is its own issuer and is not trusted"),
                false => {
                    format!("no trusted issuer of \"{subject}\" was found: it names \"{issuer}\"")
                }
            }))
        }))
    }

    fn try_issuer(
        &mut self,
        top: &Certificate,
        issuer: &'a Certificate,
        is_anchor: bool,
    ) -> Result<(), Failure> {
        if self.path.len() == LONGEST_PATH {
            return Err(Stage::OutOfBudget.fail(past_limit("10 certificates")));
        }
        self.spend_signatures(1)
            .and_then(|()| top.check_signature(&issuer.public_key()?, self.rules.id))
            .map_err(|error| Stage::BadSignature.fail(error))?;
        self.path.push(issuer);
        let outcome = match is_anchor {
            true => self.validate().map_err(|error| Stage::BrokenRule.fail(error)),
            false => self.extend(issuer),
        };
        if outcome.is_err() {
            self.path.pop();
        }
        outcome
    }

    /// Applies every rule but the signatures to a complete path.
    fn validate(&mut self) -> Result<(), Error> {
        for (height, certificate) in self.path.clone().into_iter().enumerate() {
            check_alone(certificate, self.rules.at)?;
            self.rules.purpose.check_extended(certificate)?;
            if height == 0 {
                self.rules.purpose.check(certificate)?;
            } else {
                check_issuer(certificate, &self.path[1..height])?;
                self.check_names(height)?;
            }
        }
        for height in (1..self.path.len()).rev() {
            let (certificate, issuer) = (self.path[height - 1], self.path[height]);
            let PathRules { crls, at, id, .. } = self.rules;
            let own: Vec<_> = crls.iter().filter(|crl| crl.issuer() == issuer.subject()).collect();
            if !own.is_empty() || (height == 1 && !crls.is_empty()) {
                self.spend_signatures(own.len())?;
                revocation::check(certificate, issuer, &own, at, id)?;
            }
        }
        revocation::check_anchor(self.path[self.path.len() - 1], self.rules.crls)
    }

    /// Holds everything below the CA at this height to its name constraints.
    fn check_names(&mut self, height: usize) -> Result<(), Error> {
        let ca = self.path[height];
        let Some(constraints) = &ca.extensions.constraints else { return Ok(()) };
        for (index, below) in self.path[..height].iter().enumerate() {
            if index > 0 && below.is_self_issued() {
                continue;
            }
            let names = constraints::names_of(below.subject(), below.alt_names(), index == 0);
            self.comparisons += names.len() * constraints.count();
            if self.comparisons > MOST_COMPARISONS {
                return Err(past_limit("100,000 name comparisons"));
            }
            if let Some(name) = names.iter().find(|name| !constraints.allow(name)) {
                let ca = ca.subject();
                let message = format!("the name constraints of \"{ca}\" do not allow {name}");
                return Err(Rule::NameConstraint.broken(message));
            }
        }
        Ok(())
    }
}

fn broken(rule: Rule, certificate: &Certificate, how: &str) -> Result<(), Error> {
    Err(rule.broken(format_args!("\"{}\" {how}", certificate.subject())))
}

fn check_alone(certificate: &Certificate, at: u64) -> Result<(), Error> {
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
pub(super) fn check_issuer(ca: &Certificate, below: &[&Certificate]) -> Result<(), Error> {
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
            Self::Sign => (|usage| usage.digital_signature() || usage.non_repudiation(), "signing"),
            Self::Encrypt => {
                (|usage| usage.key_encipherment() || usage.data_encipherment(), "encryption")
            }
        };
        if certificate.extensions.allow(usage) {
            return Ok(());
        }
        broken(Rule::KeyUsage, certificate, &format!("has a key usage that does not allow {name}"))
    }

    /// Banks sign files with certificates marked for TLS clients, so only a critical list binds.
    fn check_extended(self, certificate: &Certificate) -> Result<(), Error> {
        let extensions = &certificate.extensions;
        let covers = extensions.purposes.iter().any(|oid| FILE_PURPOSES.contains(&oid.as_str()));
        if self == Self::Any || !extensions.purposes_are_critical || covers {
            return Ok(());
        }
        broken(Rule::KeyUsage, certificate, "has a critical extended key usage for other purposes")
    }
}
