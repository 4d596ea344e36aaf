//! What the given CRLs say of one certificate.

use super::{Certificate, Crl, time};
use crate::{Error, Rule};
use alloc::format;
use jadeseal::sm2::SignerId;
use x509_cert::ext::pkix::KeyUsage;

fn revoked(certificate: &Certificate, at: u64) -> Error {
    let (subject, time) = (certificate.subject(), time::show(at));
    Rule::Revoked.broken(format_args!("\"{subject}\" was revoked at {time}"))
}

/// People trust whole chains, and a path ends at the first anchor, which may since have been revoked.
/// Its issuer's key need not be known, so the CRL is taken at its word: it can only refuse.
pub(super) fn check_anchor(anchor: &Certificate, crls: &[Crl]) -> Result<(), Error> {
    let mut own = crls.iter().filter(|crl| crl.issuer() == anchor.issuer());
    let listed = own.find_map(|crl| crl.revoked_at(anchor.serial()));
    listed.map_or(Ok(()), |time| Err(revoked(anchor, time)))
}

/// `crls` are those that bear the issuer's name. One must be authentic, understood and current,
/// and no authentic one may list the certificate.
pub(super) fn check(
    certificate: &Certificate,
    issuer: &Certificate,
    crls: &[&Crl],
    at: u64,
    id: SignerId<'_>,
) -> Result<(), Error> {
    let subject = certificate.subject();
    let mut doubt = Some(format!("no CRL given is from its issuer \"{}\"", issuer.subject()));
    for crl in crls {
        let why = if let Err(error) = crl.check_signature(&issuer.public_key()?, id) {
            format!("{error}")
        } else if !issuer.extensions.allow(KeyUsage::crl_sign) {
            "its issuer's key usage does not allow signing CRLs".into()
        } else if let Some(time) = crl.revoked_at(certificate.serial()) {
            return Err(revoked(certificate, time));
        } else if let Some(oid) = &crl.unknown {
            format!("the CRL has an unsupported or unknown critical extension, {oid}")
        } else if at < crl.this_update() {
            format!("the CRL is not yet valid: it starts at {}", time::show(crl.this_update()))
        } else {
            match crl.next_update() {
                None => "the CRL does not say when it expires".into(),
                Some(end) if at > end => format!("the CRL expired at {}", time::show(end)),
                Some(_) => {
                    doubt = None;
                    continue;
                }
            }
        };
        doubt = doubt.and(Some(why));
    }
    doubt.map_or(Ok(()), |why| {
        let message = format!("the revocation status of \"{subject}\" is unknown: {why}");
        Err(Rule::RevocationUnknown.broken(message))
    })
}
