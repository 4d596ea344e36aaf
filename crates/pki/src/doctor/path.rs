//! Why a certificate is not valid. Each fault is set aside in turn, so that the next one shows.

use super::finding::{Diagnosis, Finding};
use crate::x509::{AltName, Certificate, PathRules, Purpose};
use crate::{Error, Rule};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use jadeseal::sm2::SignerId;

const COMMON_IDS: &[SignerId<'static>] = &[SignerId::DEFAULT, SignerId::EMPTY];
/// More than there are remedies.
const MOST_FAULTS: usize = 8;
const FAILS: &str = "the certificate is not valid as given";

fn place<'a>(mut names: impl Iterator<Item = &'a AltName>) -> String {
    names.next().map(|name| format!(", from {name}")).unwrap_or_default()
}

/// The last certificate that issuers' names lead to from the leaf.
fn top<'a>(rules: &PathRules<'a>, leaf: &'a Certificate) -> &'a Certificate {
    let issuer = |below: &&'a Certificate| {
        rules.intermediates.iter().find(|it| it.subject() == below.issuer() && it != below)
    };
    core::iter::successors(Some(leaf), issuer).take(10).last().unwrap_or(leaf)
}

fn missing_issuer(cause: &str, top: &Certificate) -> Finding {
    if top.issuer() == top.subject() {
        let trust = "if its holder confirms this root's fingerprint,";
        return Finding::new(
            cause,
            [
                &format!("{trust} give it with --ca, and not --chain"),
                NO_CERTIFICATES,
                &format!("{trust} make it a TrustAnchor"),
                &format!("{trust} give it with -CAfile"),
            ],
        );
    }
    let get = format!(
        "get the certificate of \"{}\"{}, and",
        top.issuer(),
        place(top.extensions.issuer_urls.iter())
    );
    Finding::new(
        cause,
        [
            &format!("{get} give it with --chain, or with --ca if it is a root that you trust"),
            NO_CERTIFICATES,
            &format!("{get} add it to a CertStore"),
            &format!("{get} give it with -untrusted"),
        ],
    )
}

const NO_CERTIFICATES: &str = "it has no certificates";

/// The finding for a broken rule that has no remedy here.
pub(super) fn finding(error: &Error) -> Finding {
    let fix = match error.rule() {
        Some(Rule::Signature) => {
            "it was altered, or signed by another key of that name: get both certificates again"
        }
        Some(Rule::SignerId) => "it must be signed again as the standard says",
        Some(Rule::Expired | Rule::NotYetValid) => {
            "check the clock and its time zone; or validate at the time of signing; or get a current certificate"
        }
        Some(Rule::KeyUsage) => {
            "of a pair, use the other certificate; or have one issued for this purpose"
        }
        Some(Rule::Revoked) => "do not rely on it; its holder needs a new one",
        Some(Rule::Name | Rule::Signer) => "check that it is from the party that you expect",
        Some(Rule::UnknownIssuer) => {
            "get that certificate from the signer, and give it beside the message"
        }
        Some(Rule::SearchLimit) => "give only the certificates and CRLs that this path needs",
        Some(Rule::Content) => "have it sent again, unaltered",
        _ => "no setting makes it valid: ask its issuer for another",
    };
    Finding::anywhere(&error.to_string(), fix)
}

/// A diagnosis that only restates a broken rule, with what to do about it.
pub fn explain(error: &Error) -> Diagnosis {
    Diagnosis::fails("it does not hold as given", vec![finding(error)])
}

/// Diagnoses [`PathRules::verify`].
pub fn path<'a>(mut rules: PathRules<'a>, leaf: &'a Certificate) -> Diagnosis {
    let (mut findings, mut last) = (Vec::new(), None);
    for _ in 0..MOST_FAULTS {
        let Some(error) = rules.verify(leaf).err().filter(|error| Some(error) != last.as_ref())
        else {
            break;
        };
        let (cause, with_ids) = (error.to_string(), PathRules { other_ids: COMMON_IDS, ..rules });
        let mut found = finding(&error);
        match error.rule() {
            Some(Rule::SignerId | Rule::RevocationUnknown)
                if with_ids.verify(leaf).as_ref() != Err(&error) =>
            {
                rules = with_ids;
                found = Finding::new(
                    &cause,
                    [
                        "add --id '' --id 1234567812345678",
                        NO_CERTIFICATES,
                        "its validator knows only the default ID: have the CA sign again with that",
                        "it takes the empty ID, and -vfyopt distid:1234567812345678 for the leaf alone",
                    ],
                );
            }
            Some(Rule::UnknownIssuer) => found = missing_issuer(&cause, top(&rules, leaf)),
            Some(Rule::Expired | Rule::NotYetValid) => {
                let times = [*leaf.validity().start(), *leaf.validity().end()];
                let mut moved = times.into_iter().map(|at| PathRules { at, crls: &[], ..rules });
                let is_timely = |rules: &PathRules<'a>| {
                    !rules.verify(leaf).is_err_and(|error| {
                        matches!(error.rule(), Some(Rule::Expired | Rule::NotYetValid))
                    })
                };
                rules = moved.find(is_timely).unwrap_or(rules);
            }
            Some(Rule::RevocationUnknown) => {
                let points =
                    leaf.extensions.distribution_points.iter().flat_map(|point| point.addresses());
                let fix = format!(
                    "get any separate signer's certificate, and the current CRLs, the leaf's among them{}",
                    place(points)
                );
                (found, rules.crls) = (Finding::anywhere(&cause, &fix), &[]);
            }
            Some(Rule::KeyUsage) => rules.purpose = Purpose::Any,
            Some(Rule::Policy) => rules.policies = &[],
            _ => {}
        }
        findings.push(found);
        last = Some(error);
    }
    if findings.is_empty() {
        Diagnosis::holds("the certificate is valid as given", findings)
    } else {
        Diagnosis::fails(FAILS, findings)
    }
}
