//! One signer's part of a message.

use super::attributes::Attributes;
use super::message::{MALFORMED, Type};
use crate::asn1::{self, INTEGER, Node, OCTETS, SEQUENCE, SET, context};
use crate::x509::{Certificate, Name, signed};
use crate::{AnyPublicKey, Error, MessageHasher, Rule, hash, memory, oid, text};
use alloc::{format, string::String, vec::Vec};
use core::fmt;
use jadeseal::sm2::SignerId;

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
            // No certificate is that large.
            _ if node.value.len() > 64 << 10 => None,
            0x80 => Some(Self::KeyId(node.value.to_vec())),
            SEQUENCE => Some(Self::Serial(
                Name::parse(fields.any()?)?,
                fields.last(INTEGER)?.value.to_vec(),
            )),
            _ => None,
        }
    }

    pub(crate) fn names(&self, certificate: &Certificate) -> bool {
        match self {
            Self::Serial(issuer, serial) => {
                asn1::magnitude(certificate.serial()) == asn1::magnitude(serial)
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
    /// The SET of signed attributes, as it is signed.
    attributes: Option<Vec<u8>>,
    pub(crate) algorithm: String,
    pub(crate) signature: Vec<u8>,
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
    pub(super) fn parse(node: Node<'_>) -> Result<Self, Error> {
        let read = || {
            let mut fields = Node::whole(node.raw, SEQUENCE)?.fields();
            let party = Party::parse(fields.take(INTEGER).and(fields.any())?)?;
            let (hash, _) = fields.take(SEQUENCE)?.algorithm()?;
            let attributes = fields.take(context(0));
            let (algorithm, _) = fields.take(SEQUENCE)?.algorithm()?;
            // Some writers leave out the OCTET STRING around the signature.
            let wrapped = fields.take(OCTETS).map(|octets| octets.value);
            let signature = wrapped.or_else(|| Some(fields.take(SEQUENCE)?.raw))?;
            let _unsigned_attributes = fields.take(context(1));
            fields.end().and(Some((party, hash, attributes, algorithm, signature)))
        };
        let (party, hash, attributes, algorithm, signature) = read().ok_or(MALFORMED)?;
        let mut attributes = attributes.map(|set| memory::copy(set.raw)).transpose()?;
        // They are sent under an implicit tag.
        attributes.iter_mut().for_each(|set| set[0] = SET);
        Ok(Self { party, hash, attributes, algorithm, signature: memory::copy(signature)? })
    }

    pub(crate) fn attributes(&self) -> Option<Attributes<'_>> {
        Node::whole(self.attributes.as_ref()?, SET).map(Attributes)
    }

    pub(super) fn hasher(
        &self,
        key: &AnyPublicKey,
        id: SignerId<'_>,
    ) -> Result<MessageHasher, Error> {
        let Self { hash, algorithm, .. } = self;
        let fits = match (key, algorithm.as_str()) {
            (AnyPublicKey::Sm2(_), oid::SM2_SIGNATURE | oid::SM2_WITH_SM3 | oid::SM2) => {
                hash::is_sm3(hash)
            }
            (AnyPublicKey::Sm2(_), _) => false,
            (_, oid::ECDSA_WITH_SHA256 | oid::EC_PUBLIC_KEY) => hash == oid::SHA256,
            _ => false,
        };
        if !fits {
            let what = format!("signing by {algorithm} with {hash} on {}", key.curve());
            return Err(Error::Unsupported(what));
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
        let signature = signed::der_or_raw(&self.signature).map_err(|error| fails(&error))?;
        let Some(attributes) = self.attributes() else {
            if Type::of(content_type) != Some(Type::Data) {
                return Err(fails(&"it does not cover the content's type"));
            }
            return key
                .verify_digest(digest, &signature)
                .map_err(|_| fails(&"the content or the signer ID differs"));
        };
        signed::check(&key, id, attributes.0.raw, &signature, format_args!("\"{name}\""))?;
        attributes.check_content(content_type, digest)?;
        attributes.check_certificate(signer)
    }
}
