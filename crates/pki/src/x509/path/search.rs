//! The search for a path, within bounds on its work.

use super::rules::{check_alone, check_issuer};
use super::{PathRules, status::Memo};
use crate::x509::{Certificate, Name, constraints, policy};
use crate::{Error, Rule};
use alloc::{format, vec, vec::Vec};

/// Certificates in a path, with both ends.
const LONGEST_PATH: usize = 10;
/// Of certificates and CRLs together.
const MOST_SIGNATURES: usize = 100;
/// Of names with constraints and distribution points, and of policies.
const MOST_COMPARISONS: usize = 100_000;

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

/// What the search for a path shares with the searches for its CRLs' signers.
#[derive(Default)]
pub(super) struct Work<'a> {
    signatures: usize,
    comparisons: usize,
    pub(super) memo: Memo<'a>,
}

impl Work<'_> {
    pub(super) fn spend_signature(&mut self) -> Result<(), Error> {
        self.signatures += 1;
        if self.signatures > MOST_SIGNATURES { Err(past_limit("100 signatures")) } else { Ok(()) }
    }

    pub(super) fn spend_comparisons(&mut self, count: usize) -> Result<(), Error> {
        self.comparisons = self.comparisons.saturating_add(count);
        let is_spent = self.comparisons > MOST_COMPARISONS;
        if is_spent { Err(past_limit("100,000 policy or name comparisons")) } else { Ok(()) }
    }

    fn is_spent(&self) -> bool {
        self.signatures > MOST_SIGNATURES || self.comparisons > MOST_COMPARISONS
    }
}

pub(super) struct Search<'a, 'w> {
    pub(super) rules: PathRules<'a>,
    /// From the leaf upwards. Each is signed by the next.
    pub(super) path: Vec<&'a Certificate>,
    /// For a CRL's signer, the name of the anchor that its path must end at.
    pub(super) root: Option<&'a Name>,
    pub(super) work: &'w mut Work<'a>,
}

impl<'a, 'w> Search<'a, 'w> {
    pub(super) fn run(
        rules: PathRules<'a>,
        leaf: &'a Certificate,
        root: Option<&'a Name>,
        work: &'w mut Work<'a>,
    ) -> Result<Vec<&'a Certificate>, Error> {
        let mut search = Self { rules, path: vec![leaf], root, work };
        if rules.anchors.contains(leaf) && root.is_none_or(|root| root == leaf.subject()) {
            search.validate()?;
        } else {
            search.extend(leaf).map_err(|failure| failure.error)?;
        }
        Ok(search.path)
    }

    /// Goes depth first from `top`, the path's last certificate, trying anchors before others.
    fn extend(&mut self, top: &Certificate) -> Result<(), Failure> {
        let mut furthest: Option<Failure> = None;
        let anchors = self.rules.anchors.iter().map(|anchor| (anchor, true));
        let others = self.rules.intermediates.iter().map(|other| (other, false));
        for (issuer, is_anchor) in anchors.chain(others) {
            if is_anchor && self.root.is_some_and(|root| root != issuer.subject()) {
                continue;
            }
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
            if self.work.is_spent() {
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
        self.work
            .spend_signature()
            .and_then(|()| {
                self.rules.with_any_id(|id| top.check_signature(&issuer.public_key()?, id))
            })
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
            self.rules.purpose.check_extended(certificate, height == 0)?;
            self.work.spend_comparisons(certificate.extensions.policies.count())?;
            if height == 0 {
                self.rules.purpose.check(certificate)?;
            } else {
                check_issuer(certificate, &self.path[1..height])?;
                self.check_names(height)?;
            }
        }
        policy::check(&self.path, self.rules.policies)?;
        self.check_revocation()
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
            self.work.spend_comparisons(names.len() * constraints.count())?;
            if let Some(name) = names.iter().find(|name| !constraints.allow(name)) {
                let ca = ca.subject();
                let message = format!("the name constraints of \"{ca}\" do not allow {name}");
                return Err(Rule::NameConstraint.broken(message));
            }
        }
        Ok(())
    }
}
