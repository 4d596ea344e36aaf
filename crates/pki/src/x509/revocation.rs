//! What authentic CRLs say of one certificate (RFC 5280, 6.3).

use super::crl::Number;
use super::scope::{ALL_REASONS, HOLD, Reasons};
use super::{Certificate, Crl, Reason, Revocation, time};
use crate::{Error, Rule};
use alloc::{format, string::String};

/// One authentic CRL's word on the certificate.
pub(super) struct Statement<'a> {
    pub(super) crl: &'a Crl,
    pub(super) entry: Option<Revocation>,
    /// What the CRL's silence rules out.
    pub(super) reasons: Reasons,
}

impl Statement<'_> {
    fn order(&self) -> (u64, Option<&Number>) {
        (self.crl.this_update(), self.crl.number.as_ref())
    }

    fn listing(&self) -> Option<&Revocation> {
        self.entry.as_ref().filter(|entry| !is_release(self.crl, entry))
    }

    /// Whether this delta CRL brings `base` up to date.
    fn extends(&self, base: &Self) -> bool {
        let (delta, base) = (self.crl, base.crl);
        delta.issuer() == base.issuer()
            && delta.scope == base.scope
            && delta.base.is_some()
            && delta.base <= base.number
            && base.number < delta.number
    }
}

fn is_release(crl: &Crl, entry: &Revocation) -> bool {
    crl.base.is_some() && entry.reason() == Some(Reason::RemoveFromCrl)
}

fn revoked(certificate: &Certificate, entry: &Revocation) -> Error {
    let (subject, time) = (certificate.subject(), time::show(entry.time()));
    let why = entry.reason().map(|reason| format!(" ({reason})")).unwrap_or_default();
    Rule::Revoked.broken(format_args!("\"{subject}\" was revoked at {time}{why}"))
}

/// People trust whole chains, and a path ends at the first anchor, which may since have been revoked.
/// Its issuer's key need not be known, so the CRL is taken at its word: it can only refuse.
pub(super) fn check_anchor(
    anchor: &Certificate,
    crl: &Crl,
    entry: Option<Revocation>,
) -> Result<(), Error> {
    let listing = entry.filter(|entry| !is_release(crl, entry));
    listing.map_or(Ok(()), |entry| Err(revoked(anchor, &entry)))
}

/// Why a CRL's silence means nothing at this time.
fn fault(crl: &Crl, at: u64) -> Option<String> {
    Some(match (&crl.unknown, crl.next_update()) {
        (Some(oid), _) => format!("the CRL has a damaged or unknown critical extension, {oid}"),
        _ if at < crl.this_update() => {
            format!("the CRL is not yet valid: it starts at {}", time::show(crl.this_update()))
        }
        (_, None) => "the CRL does not say when it expires".into(),
        (_, Some(end)) if at > end => format!("the CRL expired at {}", time::show(end)),
        _ => return None,
    })
}

/// No statement may list the certificate, unless as a hold that a later one ends. If `doubt` is
/// given, those that are current must also cover every reason; it is the cause to name if there are
/// none.
pub(super) fn check(
    certificate: &Certificate,
    statements: &[Statement<'_>],
    at: u64,
    doubt: Option<String>,
) -> Result<(), Error> {
    let (mut covered, mut cleared, mut why) = (0, None, None);
    for base in statements.iter().filter(|it| it.crl.base.is_none() && it.reasons != 0) {
        let deltas = statements.iter().filter(|it| it.extends(base) && base.crl.unknown.is_none());
        let delta = deltas
            .filter(|it| it.reasons != 0 && fault(it.crl, at).is_none())
            .max_by_key(|it| it.order());
        let latest = delta.unwrap_or(base);
        if let Some(fault) = fault(latest.crl, at) {
            why = Some(fault);
            continue;
        }
        covered |= base.reasons;
        let last_word = if latest.entry.is_some() { latest } else { base };
        if last_word.listing().is_none() && base.reasons & HOLD != 0 {
            cleared = cleared.max(Some(latest.order()));
        }
    }
    for statement in statements {
        let is_over = |entry: &&Revocation| {
            entry.reason() == Some(Reason::CertificateHold) && cleared > Some(statement.order())
        };
        if let Some(entry) = statement.listing().filter(|entry| !is_over(entry)) {
            return Err(revoked(certificate, entry));
        }
    }
    let Some(otherwise) = doubt.filter(|_| covered != ALL_REASONS) else { return Ok(()) };
    let has_delta = statements.iter().any(|it| it.crl.base.is_some());
    let why = why.unwrap_or_else(|| match covered {
        0 if has_delta => "a delta CRL needs the full CRL that it adds to".into(),
        0 => otherwise,
        _ => "the CRLs cover only some reasons".into(),
    });
    let subject = certificate.subject();
    Err(Rule::RevocationUnknown
        .broken(format_args!("the revocation status of \"{subject}\" is unknown: {why}")))
}
