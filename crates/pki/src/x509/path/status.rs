//! Finding the authentic CRLs that speak of each certificate in a path.

use super::search::Search;
use super::{PathRules, Purpose};
use crate::x509::revocation::{self, Statement};
use crate::x509::{Certificate, Crl, Revocation};
use crate::{AnyPublicKey, Error, Rule};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, format, vec::Vec};
use core::ptr;
use x509_cert::ext::pkix::KeyUsage;

/// What need not be worked out twice. A CRL goes by its place among those given.
#[derive(Default)]
pub(super) struct Memo<'a> {
    signatures: Vec<(usize, AnyPublicKey, Result<(), Error>)>,
    entries: BTreeMap<(usize, *const Certificate), Option<Revocation>>,
    /// The signers whose own paths are being validated. Their CRLs may speak of themselves.
    pending: Vec<&'a Certificate>,
}

/// How far a CRL is to be believed, and why no further.
enum Standing {
    Authentic,
    /// Its signer has a path, whose revocation is unknown. It can refuse, but settles nothing.
    Doubtful(String),
    Foreign(String),
}

impl<'a> Search<'a, '_> {
    pub(super) fn check_revocation(&mut self) -> Result<(), Error> {
        for height in (0..self.path.len() - 1).rev() {
            self.check_status(height)?;
        }
        let anchor = self.path[self.path.len() - 1];
        for (index, crl) in self.rules.crls.iter().enumerate() {
            if crl.issuer() == anchor.issuer() {
                revocation::check_anchor(anchor, crl, self.entry(index, anchor))?;
            }
        }
        Ok(())
    }

    fn entry(&mut self, index: usize, certificate: &Certificate) -> Option<Revocation> {
        let known = self.work.memo.entries.entry((index, ptr::from_ref(certificate)));
        known.or_insert_with(|| self.rules.crls[index].entry_of(certificate)).clone()
    }

    fn check_status(&mut self, height: usize) -> Result<(), Error> {
        let (certificate, crls) = (self.path[height], self.rules.crls);
        let points = &certificate.extensions.distribution_points;
        let is_leaf = height == 0 && self.root.is_none();
        let mut doubt = (is_leaf && !crls.is_empty())
            .then(|| format!("no CRL given is from its issuer \"{}\"", certificate.issuer()));
        let (mut statements, mut distrust) = (Vec::new(), None);
        for (index, crl) in crls.iter().enumerate() {
            let is_own = crl.issuer() == certificate.issuer();
            if !is_own && !points.iter().any(|point| point.delegates_to(crl.issuer())) {
                continue;
            }
            doubt = Some("the CRLs given cover other certificates or distribution points".into());
            self.work.spend_comparisons(crl.scope.cost(certificate))?;
            let reasons = crl.scope.reasons_for(certificate, crl.issuer());
            // An issuer that lists a certificate has revoked it, whichever list it chose.
            let entry = self.entry(index, certificate).filter(|_| is_own || reasons != 0);
            if reasons == 0 && entry.is_none() {
                continue;
            }
            match self.standing(index, height)? {
                Standing::Authentic => statements.push(Statement { crl, entry, reasons }),
                Standing::Doubtful(why) => {
                    statements.push(Statement { crl, entry, reasons: 0 });
                    distrust = Some(why);
                }
                Standing::Foreign(why) => distrust = distrust.or(Some(why)),
            }
        }
        revocation::check(certificate, &statements, self.rules.at, distrust.or(doubt))
    }

    /// A CA may sign CRLs with a later key, or with one kept for that alone. Any certificate in the
    /// CRL's issuer's name will do, if it has a valid path to an anchor of the same name.
    fn standing(&mut self, index: usize, height: usize) -> Result<Standing, Error> {
        let (rules, above) = (self.rules, self.path[height + 1..].to_vec());
        let crl = &rules.crls[index];
        let known = above.iter().copied().chain(rules.anchors).chain(rules.intermediates);
        let (mut tried, mut doubt, mut refusal, mut mismatch) = (Vec::new(), None, None, None);
        for signer in known.filter(|known| known.subject() == crl.issuer()) {
            if tried.contains(&signer) {
                continue;
            }
            tried.push(signer);
            self.work.spend_comparisons(tried.len())?;
            if let Err(error) = self.check_signature(index, crl, signer)? {
                mismatch.get_or_insert(error.to_string());
                continue;
            }
            if !signer.extensions.allow(KeyUsage::crl_sign) {
                refusal = Some("its issuer's key usage does not allow signing CRLs".into());
                continue;
            }
            if above.contains(&signer) || self.work.memo.pending.contains(&signer) {
                return Ok(Standing::Authentic);
            }
            let Err(error) = self.validate_signer(signer) else { return Ok(Standing::Authentic) };
            let why = format!("the CRL's signer is not valid: {error}");
            match error.rule() {
                Some(Rule::SearchLimit) => return Err(error),
                Some(Rule::RevocationUnknown) => doubt = Some(why),
                _ => refusal = Some(why),
            }
        }
        let missing =
            || format!("the certificate of the CRL's issuer \"{}\" is missing", crl.issuer());
        let foreign = || Standing::Foreign(refusal.or(mismatch).unwrap_or_else(missing));
        Ok(doubt.map_or_else(foreign, Standing::Doubtful))
    }

    /// The outer error is a limit, and the inner one the verdict.
    fn check_signature(
        &mut self,
        index: usize,
        crl: &Crl,
        signer: &Certificate,
    ) -> Result<Result<(), Error>, Error> {
        let key = match signer.public_key() {
            Ok(key) => key,
            Err(error) => return Ok(Err(error)),
        };
        let known = self.work.memo.signatures.iter().find(|it| (it.0, it.1) == (index, key));
        if let Some((.., verdict)) = known {
            return Ok(verdict.clone());
        }
        self.work.spend_signature()?;
        let verdict = self.rules.with_any_id(|id| crl.check_signature(&key, id));
        self.work.memo.signatures.push((index, key, verdict.clone()));
        Ok(verdict)
    }

    fn validate_signer(&mut self, signer: &'a Certificate) -> Result<(), Error> {
        let rules = PathRules { purpose: Purpose::Any, policies: &[], ..self.rules };
        let root = self.path[self.path.len() - 1].subject();
        self.work.memo.pending.push(signer);
        let outcome = Search::run(rules, signer, Some(root), self.work);
        self.work.memo.pending.pop();
        outcome.map(drop)
    }
}
