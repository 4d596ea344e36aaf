//! A signer's signed attributes.

use super::message::Type;
use crate::asn1::ber;
use crate::asn1::{Node, OCTETS, OID, SEQUENCE, SET};
use crate::hash::Hash;
use crate::x509::Certificate;
use crate::{Error, Rule, oid};
use alloc::{string::String, vec::Vec};

/// The SET, as it is signed.
#[derive(Clone, Copy)]
pub(crate) struct Attributes<'a>(pub(crate) Node<'a>);

impl<'a> Attributes<'a> {
    /// The values of each attribute of this type. `None` stands for any that is not one value.
    fn each(self, dotted: &str) -> impl Iterator<Item = Option<Node<'a>>> {
        self.0.list(SEQUENCE).into_iter().flatten().filter_map(move |attribute| {
            let mut fields = attribute.fields();
            (fields.oid()? == dotted).then(|| {
                let mut values = fields.last(SET)?.fields();
                values.any().filter(|_| values.end().is_some())
            })
        })
    }

    /// The value of an attribute that occurs once and has one value.
    fn only(self, dotted: &str, tag: u8) -> Option<Node<'a>> {
        let mut found = self.each(dotted);
        found.next().filter(|_| found.next().is_none())?.filter(|value| value.tag == tag)
    }

    pub(crate) fn digest(self) -> Option<&'a [u8]> {
        Some(self.only(oid::MESSAGE_DIGEST, OCTETS)?.value)
    }

    pub(super) fn check_content(self, content_type: &str, digest: &[u8]) -> Result<(), Error> {
        let is_data = |dotted: &str| Type::of(dotted) == Some(Type::Data);
        // Some GB/T 35275 writers sign PKCS#7's OID for data.
        let fits =
            |signed: String| signed == content_type || (is_data(&signed) && is_data(content_type));
        if !self.only(oid::CONTENT_TYPE, OID).map(Node::dotted).is_some_and(fits) {
            return Err(Rule::Content.broken("the content's type is not the one that was signed"));
        }
        if self.digest() != Some(digest) {
            let why = "the content is not what was signed: its digest differs";
            return Err(Rule::Content.broken(why));
        }
        Ok(())
    }

    /// Whether they say which certificate the signer meant.
    pub(crate) fn name_certificate(self) -> bool {
        self.each(oid::SIGNING_CERTIFICATE).chain(self.each(oid::SIGNING_CERTIFICATE_V2)).count()
            > 0
    }

    /// A key may have several certificates, and nothing else that is signed says which was meant
    /// (RFC 2634, 5.4, and RFC 5035).
    pub(super) fn check_certificate(self, certificate: &Certificate) -> Result<(), Error> {
        let versions =
            [(oid::SIGNING_CERTIFICATE, oid::SHA1), (oid::SIGNING_CERTIFICATE_V2, oid::SHA256)];
        for (dotted, default) in versions.into_iter().filter(|it| self.each(it.0).count() > 0) {
            let named = self.only(dotted, SEQUENCE).and_then(|value| first_hash(value, default));
            let (hash, digest) = named.ok_or(Error::Malformed("signing certificate attribute"))?;
            let mut hash = Hash::named(&hash)?;
            hash.update(certificate.as_der());
            if hash.finish() != digest {
                let subject = certificate.subject();
                return Err(Rule::Signer.broken(format_args!(
                    "the signer named another signing certificate than this one of \"{subject}\""
                )));
            }
        }
        Ok(())
    }
}

/// The first certificate that the attribute lists is the signer's.
fn first_hash<'a>(value: Node<'a>, default: &str) -> Option<(String, &'a [u8])> {
    let mut fields = value.fields().take(SEQUENCE)?.fields().take(SEQUENCE)?.fields();
    let hash = match fields.take(SEQUENCE) {
        Some(algorithm) => algorithm.algorithm()?.0,
        None => default.into(),
    };
    Some((hash, fields.take(OCTETS)?.value))
}

/// The start of some content. A signature does not say whether it covers content or attributes, so
/// one over content that could pass for attributes would also hold for a different message.
#[derive(Default)]
pub(super) struct Head {
    start: Vec<u8>,
    length: u64,
}

impl Head {
    pub(super) fn update(&mut self, part: &[u8]) {
        self.start.extend(part.iter().take(64 - self.start.len()));
        self.length += part.len() as u64;
    }

    /// Goes by shape, since padding could push a digest beyond any length that is kept: one SET,
    /// whose first member is a SEQUENCE of an OID and a SET.
    pub(super) fn is_attributes(&self) -> bool {
        let mut rest = &self.start[..];
        let Some((SET, length)) = ber::take_header(&mut rest) else { return false };
        let inside = self.length - (self.start.len() - rest.len()) as u64;
        let first = (ber::take_header(&mut rest), ber::take_header(&mut rest));
        let (Some((SEQUENCE, _)), Some((OID, Some(oid_length)))) = first else { return false };
        length.is_none_or(|length| length as u64 == inside)
            && rest.get(oid_length).is_none_or(|&tag| tag == SET)
    }
}
