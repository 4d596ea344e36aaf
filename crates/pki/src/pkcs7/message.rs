//! ContentInfo, the wrapper that says what a message is.

use crate::asn1::{self, INTEGER, Node, SEQUENCE, context};
use crate::limits::SizeLimit;
use crate::x509::Certificate;
use crate::{Error, oid, pem};
use alloc::{string::String, vec::Vec};

pub(super) const MALFORMED: Error = Error::Malformed("PKCS#7 message");
/// Each costs a public-key operation.
const MOST_PARTIES: usize = 64;

/// Whose identifiers name the content types. Both kinds are always read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Oids {
    /// 1.2.156.10197.6.1.4.2, of GB/T 35275.
    #[default]
    Gb,
    /// 1.2.840.113549.1.7, of PKCS#7 and CMS. An envelope's key is DER, as OpenSSL needs it.
    Pkcs,
    /// The same OIDs, but an envelope's key is C1C3C2, as Bouncy Castle needs it.
    BouncyCastle,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Type {
    Data,
    Signed,
    Enveloped,
    SignedAndEnveloped,
}

impl Type {
    fn dotted(self, oids: Oids) -> &'static str {
        let (gb, pkcs) = match self {
            Self::Data => (oid::GB_DATA, oid::DATA),
            Self::Signed => (oid::GB_SIGNED_DATA, oid::SIGNED_DATA),
            Self::Enveloped => (oid::GB_ENVELOPED_DATA, oid::ENVELOPED_DATA),
            Self::SignedAndEnveloped => {
                (oid::GB_SIGNED_AND_ENVELOPED_DATA, oid::SIGNED_AND_ENVELOPED_DATA)
            }
        };
        if oids == Oids::Gb { gb } else { pkcs }
    }

    pub(crate) fn of(dotted: &str) -> Option<Self> {
        [Self::Data, Self::Signed, Self::Enveloped, Self::SignedAndEnveloped]
            .into_iter()
            .find(|kind| [kind.dotted(Oids::Gb), kind.dotted(Oids::Pkcs)].contains(&dotted))
    }

    pub(super) fn oid(self, oids: Oids) -> Vec<u8> {
        asn1::oid(self.dotted(oids))
    }

    /// What goes before and after `length` bytes of content in a message of this type. `levels`
    /// lead from the content out to the message's own fields.
    pub(super) fn frame(
        self,
        oids: Oids,
        length: usize,
        levels: &[(u8, &[u8], &[u8])],
    ) -> Result<(Vec<u8>, Vec<u8>), Error> {
        let oid = self.oid(oids);
        let outer: [(u8, &[u8], &[u8]); 2] = [(context(0), &[], &[]), (SEQUENCE, &oid, &[])];
        let (head, tail) = asn1::frame(length, &[levels, &outer].concat());
        SizeLimit::Message.check((head.len() + length + tail.len()) as u64)?;
        Ok((head, tail))
    }
}

/// A message's type, and its fields after the version.
pub(crate) fn open(der: &[u8]) -> Option<(String, asn1::Fields<'_>)> {
    let mut info = Node::whole(der, SEQUENCE)?.fields();
    let oid = info.oid()?;
    let mut fields = info.last(context(0))?.fields().last(SEQUENCE)?.fields();
    fields.take(INTEGER)?;
    Some((oid, fields))
}

/// The members of a set of signers or recipients.
pub(super) fn parties(set: Node<'_>) -> Result<Vec<Node<'_>>, Error> {
    let mut fields = set.fields();
    let members: Vec<_> = core::iter::from_fn(|| fields.any()).take(MOST_PARTIES + 1).collect();
    check_party_count(members.len())?;
    fields.end().map(|()| members).ok_or(MALFORMED)
}

pub(super) fn check_party_count(count: usize) -> Result<(), Error> {
    if count > MOST_PARTIES { Err(Error::Limit("64 signers or recipients")) } else { Ok(()) }
}

pub(super) fn issuer_and_serial(certificate: &Certificate) -> Vec<u8> {
    asn1::sequence(&[
        certificate.issuer().as_der(),
        &asn1::element(INTEGER, &[certificate.serial()]),
    ])
}

/// A message in a `PKCS7` block.
pub fn to_pem(der: &[u8]) -> String {
    pem::encode("PKCS7", der)
}

/// [`to_pem`], where a lack of memory is an error.
pub fn try_to_pem(der: &[u8]) -> Result<String, Error> {
    pem::try_encode("PKCS7", der)
}
