//! One signer's part of a message.

use super::message::{MALFORMED, Type};
use crate::tlv::{self, INTEGER, Node, OCTETS, OID, SEQUENCE, SET, context};
use crate::x509::signed::{self, ECDSA_WITH_SHA256, SM2_WITH_SM3};
use crate::x509::{Certificate, Name};
use crate::{AnyPublicKey, Error, MessageHasher, Rule, ber, text};
use alloc::{format, string::String, vec::Vec};
use core::fmt;
use jadeseal::{Signature, sm2::SignerId};

pub(super) const SM3: &str = "1.2.156.10197.1.401";
pub(super) const SHA256: &str = "2.16.840.1.101.3.4.2.1";
pub(super) const SM2_SIGNATURE: &str = "1.2.156.10197.1.301.1";
pub(super) const CONTENT_TYPE: &str = "1.2.840.113549.1.9.3";
pub(super) const MESSAGE_DIGEST: &str = "1.2.840.113549.1.9.4";

/// How a message names a certificate.
#[derive(Clone, Debug)]
pub(crate) enum Party {
    Serial(Name, Vec<u8>),
    KeyId(Vec<u8>),
}

impl Party {
    pub(super) fn parse(node: Node<'_>) -> Option<Self> {
        let mut fields = node.fields();
        match node.tag {
            0x80 => Some(Self::KeyId(node.value.to_vec())),
            SEQUENCE => Some(Self::Serial(
                Name::parse(fields.any()?)?,
                fields.last(INTEGER)?.value.to_vec(),
            )),
            _ => None,
        }
    }

    pub(super) fn names(&self, certificate: &Certificate) -> bool {
        match self {
            Self::Serial(issuer, serial) => {
                tlv::magnitude(certificate.serial()) == tlv::magnitude(serial)
                    && certificate.issuer() == issuer
            }
            Self::KeyId(id) => certificate.extensions.key_id.as_ref() == Some(id),
        }
    }
}

impl fmt::Display for Party {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Serial(issuer, serial) => {
                write!(f, "serial {} of \"{issuer}\"", text::hex(serial))
            }
            Self::KeyId(id) => write!(f, "key ID {}", text::hex(id)),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SignerInfo {
    pub(crate) party: Party,
    hash: String,
    /// The value of the set of signed attributes.
    pub(crate) attributes: Option<Vec<u8>>,
    pub(crate) algorithm: String,
    signature: Vec<u8>,
}

/// With signed attributes the content gets a plain hash, and Z goes before the attributes.
pub(super) fn content_hasher(
    key: &AnyPublicKey,
    id: SignerId<'_>,
    has_attributes: bool,
) -> Result<MessageHasher, Error> {
    if has_attributes { Ok(MessageHasher::without_z(key)) } else { signed::hasher(key, id) }
}

impl SignerInfo {
    pub(super) fn parse(node: Node<'_>) -> Option<Self> {
        let mut fields = Node::whole(node.raw, SEQUENCE)?.fields();
        let party = Party::parse(fields.take(INTEGER).and(fields.any())?)?;
        let (hash, _) = fields.take(SEQUENCE)?.algorithm()?;
        let attributes = fields.take(context(0)).map(|set| set.value.to_vec());
        let (algorithm, _) = fields.take(SEQUENCE)?.algorithm()?;
        let signature = fields.take(OCTETS)?.value.to_vec();
        let _unsigned_attributes = fields.take(context(1));
        fields.end().and(Some(Self { party, hash, attributes, algorithm, signature }))
    }

    pub(super) fn hasher(
        &self,
        key: &AnyPublicKey,
        id: SignerId<'_>,
    ) -> Result<MessageHasher, Error> {
        let Self { hash, algorithm, .. } = self;
        match (key, hash.as_str(), algorithm.as_str()) {
            (
                AnyPublicKey::Sm2(_),
                SM3 | "1.2.156.10197.1.401.1",
                SM2_SIGNATURE | SM2_WITH_SM3 | "1.2.156.10197.1.301",
            ) => {}
            (
                AnyPublicKey::P256(_) | AnyPublicKey::Secp256k1(_),
                SHA256,
                ECDSA_WITH_SHA256 | "1.2.840.10045.2.1",
            ) => {}
            _ => {
                let curve = key.curve();
                return Err(Error::Unsupported(format!(
                    "signing by {algorithm} with {hash} on {curve}"
                )));
            }
        }
        content_hasher(key, id, self.attributes.is_some())
    }

    /// `digest` comes from [`Self::hasher`].
    pub(super) fn check(
        &self,
        signer: &Certificate,
        id: SignerId<'_>,
        content_type: &str,
        digest: &[u8; 32],
    ) -> Result<(), Error> {
        let (key, name) = (signer.public_key()?, signer.subject());
        let fails = |why: &dyn fmt::Display| {
            Rule::Signature.broken(format_args!("the signature by \"{name}\" does not hold: {why}"))
        };
        // Some tokens leave r and s raw.
        let signature = Signature::from_der(&self.signature)
            .or_else(|error| self.signature[..].try_into().map_err(|_| fails(&error)))?;
        let is_data = |oid: &str| Type::of(oid) == Some(Type::Data);
        let Some(attributes) = &self.attributes else {
            if !is_data(content_type) {
                return Err(fails(&"it does not cover the content's type"));
            }
            return key
                .verify_digest(digest, &signature)
                .map_err(|_| fails(&"the content or the signer ID differs"));
        };
        let set = tlv::element(SET, &[attributes]);
        signed::check(&key, id, &set, &signature, format_args!("\"{name}\""))?;
        let set = Node::whole(&set, SET).ok_or(MALFORMED)?;
        let signed_type = attribute(set, CONTENT_TYPE, OID).map(Node::dotted);
        // Some GB/T 35275 writers sign PKCS#7's OID for data.
        if !signed_type
            .is_some_and(|oid| oid == content_type || (is_data(&oid) && is_data(content_type)))
        {
            return Err(Rule::Content.broken("the content's type is not the one that was signed"));
        }
        if attribute(set, MESSAGE_DIGEST, OCTETS).is_none_or(|signed| signed.value != digest) {
            return Err(
                Rule::Content.broken("the content is not what was signed: its digest differs")
            );
        }
        Ok(())
    }
}

/// The value of an attribute that occurs once and has one value.
fn attribute<'a>(set: Node<'a>, oid: &str, tag: u8) -> Option<Node<'a>> {
    let mut found = set.list(SEQUENCE)?.filter_map(|attribute| {
        let mut fields = attribute.fields();
        (fields.oid()? == oid).then_some(fields)
    });
    found.next().filter(|_| found.next().is_none())?.last(SET)?.fields().last(tag)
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
