//! Checking the signatures of signed data.

use super::{SignedData, attributes::Head};
use crate::x509::Certificate;
use crate::{Error, MessageHasher, Rule};
use alloc::{format, vec::Vec};
use jadeseal::sm2::SignerId;

/// Each is a pass over the content and a public-key operation.
const MOST_ATTEMPTS: usize = 128;

/// One way in which a signature may hold.
struct Attempt<'a> {
    certificate: &'a Certificate,
    id: SignerId<'a>,
    hasher: Result<MessageHasher, Error>,
}

/// Takes the content of a signed message in parts.
pub struct Verifier<'a> {
    message: &'a SignedData,
    /// For each signer, at least one.
    attempts: Vec<Vec<Attempt<'a>>>,
    head: Head,
}

impl<'a> Verifier<'a> {
    /// Like [`SignedData::verifier`], where each signature may have any of these IDs.
    pub fn new(
        message: &'a SignedData,
        others: &'a [Certificate],
        ids: &[SignerId<'a>],
    ) -> Result<Self, Error> {
        if message.signers.is_empty() {
            return Err(Rule::Signature.broken("the message has no signature, only certificates"));
        }
        let ids = if ids.is_empty() { &[SignerId::DEFAULT] } else { ids };
        let (mut attempts, mut count) = (Vec::new(), 0);
        for info in &message.signers {
            // Anyone can make a certificate that bears another's identifier, so all are tried.
            let mut own: Vec<Attempt<'a>> = Vec::new();
            for certificate in others.iter().chain(message.certificates()) {
                if !info.party.names(certificate)
                    || own.iter().any(|it| it.certificate == certificate)
                {
                    continue;
                }
                count += ids.len();
                if count > MOST_ATTEMPTS {
                    return Err(Error::Limit("128 pairs of a signer's certificate and an ID"));
                }
                own.extend(ids.iter().map(|&id| {
                    let hasher = certificate.public_key().and_then(|key| info.hasher(&key, id));
                    Attempt { certificate, id, hasher }
                }));
            }
            let missing = || format!("the signer's certificate is missing: {}", info.party);
            let first = own.first().ok_or_else(|| Rule::UnknownIssuer.broken(missing()))?;
            if let (Err(error), true) = (&first.hasher, own.iter().all(|it| it.hasher.is_err())) {
                return Err(error.clone());
            }
            attempts.push(own);
        }
        Ok(Self { message, attempts, head: Head::default() })
    }

    /// Adds the next part of the content.
    pub fn update(&mut self, part: &[u8]) {
        self.head.update(part);
        let hashers = self.attempts.iter_mut().flatten().flat_map(|attempt| &mut attempt.hasher);
        hashers.for_each(|hasher| hasher.update(part));
    }

    /// The signers' certificates, at least one, if every signature holds.
    pub fn finish(self) -> Result<Vec<&'a Certificate>, Error> {
        Ok(self.finish_all()?.into_iter().map(|candidates| candidates[0]).collect())
    }

    /// Like [`Self::finish`], but gives for each signer every certificate, at least one, under which
    /// its signature holds. It is enough that one of them is valid.
    pub fn finish_all(self) -> Result<Vec<Vec<&'a Certificate>>, Error> {
        let signers = &self.message.signers;
        // Anyone can strip a message's attributes and offer them as the content that was signed.
        if signers.iter().any(|info| info.attributes().is_none()) && self.head.is_attributes() {
            return Err(Rule::Content.broken("the content is another message's signed attributes"));
        }
        let mut all = Vec::new();
        for (info, attempts) in signers.iter().zip(self.attempts) {
            let (mut holding, mut errors) = (Vec::new(), Vec::new());
            for Attempt { certificate, id, hasher } in attempts {
                let Ok(digest) = hasher.map(MessageHasher::finalize) else { continue };
                match info.check(certificate, id, self.message.content_type(), &digest) {
                    Ok(()) => holding.push(certificate),
                    Err(error) => errors.push(error),
                }
            }
            // An attempt whose signature held, and which failed later, says the most.
            let early =
                |error: &Error| matches!(error.rule(), Some(Rule::Signature | Rule::SignerId));
            match errors.into_iter().min_by_key(early) {
                Some(error) if holding.is_empty() => return Err(error),
                _ => holding.dedup(),
            }
            all.push(holding);
        }
        Ok(all)
    }
}
