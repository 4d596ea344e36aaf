//! Finding and validating a path to a trusted certificate (RFC 5280, 6).

mod rules;
mod search;
mod status;

pub use rules::Purpose;
#[cfg(feature = "getrandom")]
pub(super) use rules::check_issuer;

use super::{Certificate, Crl, Policy};
use crate::Error;
use alloc::vec::Vec;
use jadeseal::sm2::SignerId;
use search::{Search, Work};

/// What a certificate is validated against.
#[derive(Clone, Copy, Debug)]
pub struct PathRules<'a> {
    pub(crate) anchors: &'a [Certificate],
    pub(crate) intermediates: &'a [Certificate],
    pub(crate) crls: &'a [Crl],
    pub(crate) at: u64,
    pub(crate) id: SignerId<'a>,
    pub(crate) other_ids: &'a [SignerId<'a>],
    pub(crate) purpose: Purpose,
    pub(crate) policies: &'a [Policy],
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
            other_ids: &[],
            purpose: Purpose::Any,
            policies: &[],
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

    /// More IDs, any of which a signature may have instead, for a chain that mixes them.
    pub fn other_ids(self, other_ids: &'a [SignerId<'a>]) -> Self {
        Self { other_ids, ..self }
    }

    /// Requires one of these policies, if there are any, to hold for the whole path.
    pub fn policies(self, policies: &'a [Policy]) -> Self {
        Self { policies, ..self }
    }

    /// Requires the leaf to allow this use.
    pub fn purpose(self, purpose: Purpose) -> Self {
        Self { purpose, ..self }
    }

    /// A valid path, from `leaf` to an anchor. Whose name the leaf bears is left to
    /// [`Certificate::check_name`].
    pub fn verify(&self, leaf: &'a Certificate) -> Result<Vec<&'a Certificate>, Error> {
        Search::run(*self, leaf, None, &mut Work::default())
    }

    /// The error is that of the first ID.
    fn with_any_id(&self, check: impl Fn(SignerId<'a>) -> Result<(), Error>) -> Result<(), Error> {
        let other = |error| self.other_ids.iter().find_map(|&id| check(id).ok()).ok_or(error);
        check(self.id).or_else(other)
    }
}
