//! Making signed data.

use super::message::{self, Oids, Type};
use super::{attributes::Head, signer_info};
use crate::asn1::{
    OCTETS, SEQUENCE, SET, context, element, octets, oid, sequence, set_of, unsigned,
};
use crate::limits::SizeLimit;
use crate::oid::{
    CONTENT_TYPE, ECDSA_WITH_SHA256, MESSAGE_DIGEST, SHA256, SIGNING_TIME, SM2_SIGNATURE,
    SM2_WITH_SM3, SM3,
};
use crate::signer::SignerRef;
use crate::x509::{Certificate, Purpose, time};
use crate::{AnyPrivateKey, AnyPublicKey, DigestSigner, Error, MessageHasher, memory};
use alloc::{vec, vec::Vec};
use jadeseal::sm2::SignerId;

/// How a message is signed. By default it is attached, with GB/T 35275's OIDs, the default signer
/// ID and no signed attributes.
#[derive(Clone, Copy, Debug, Default)]
pub struct SignOptions<'a> {
    oids: Oids,
    id: SignerId<'a>,
    is_detached: bool,
    signing_time: Option<u64>,
}

impl<'a> SignOptions<'a> {
    /// Chooses the content types' OIDs.
    pub fn oids(self, oids: Oids) -> Self {
        Self { oids, ..self }
    }

    /// Chooses the SM2 signer ID.
    pub fn id(self, id: SignerId<'a>) -> Self {
        Self { id, ..self }
    }

    /// Leaves the content out of the message.
    pub fn detached(self, is_detached: bool) -> Self {
        Self { is_detached, ..self }
    }

    /// Signs attributes: the content's type and digest, and this time.
    pub fn attributes(self, signing_time: u64) -> Self {
        Self { signing_time: Some(signing_time), ..self }
    }
}

/// Takes content in parts and signs it. Attached content is kept in memory, once: the message is
/// built around it. Detached content is kept only for a key that must hash it by itself.
pub struct Signer<'a> {
    key: SignerRef<'a>,
    own: &'a Certificate,
    certificates: &'a [Certificate],
    options: SignOptions<'a>,
    hasher: MessageHasher,
    head: Head,
    content: Vec<u8>,
    /// Whether the content itself is signed, by a key that must be given it whole.
    key_needs_content: bool,
    /// More than the message adds to its content, so that finishing never moves it.
    overhead: usize,
}

impl<'a> Signer<'a> {
    /// `certificates` go into the message. One must be for `key`, and allow signing.
    pub fn new(
        key: &'a AnyPrivateKey,
        certificates: &'a [Certificate],
        options: SignOptions<'a>,
    ) -> Result<Self, Error> {
        Self::with_signer(key, certificates, options)
    }

    /// [`Self::new`] for a key that is held elsewhere.
    pub fn with_signer(
        key: &'a dyn DigestSigner,
        certificates: &'a [Certificate],
        options: SignOptions<'a>,
    ) -> Result<Self, Error> {
        let public = key.public_key();
        let own = Certificate::of_key(certificates, &public)?;
        Purpose::Sign.check(own)?;
        let hasher =
            signer_info::content_hasher(&public, options.id, options.signing_time.is_some())?;
        let sent = certificates.iter().chain([own]).map(|each| each.as_der().len());
        Ok(Self {
            overhead: sent.sum::<usize>() + 1024,
            key: SignerRef(key),
            own,
            certificates,
            options,
            hasher,
            head: Head::default(),
            content: Vec::new(),
            key_needs_content: key.needs_message() && options.signing_time.is_none(),
        })
    }

    /// Adds the next part of the content.
    pub fn update(&mut self, part: &[u8]) -> Result<(), Error> {
        if !self.options.is_detached || self.key_needs_content {
            SizeLimit::Message.check(self.content.len() as u64 + part.len() as u64)?;
            self.content.try_reserve(part.len() + self.overhead).map_err(memory::exhausted)?;
            self.content.extend_from_slice(part);
        }
        self.head.update(part);
        self.hasher.update(part);
        Ok(())
    }

    /// The message in DER.
    pub fn finish(self) -> Result<Vec<u8>, Error> {
        let SignOptions { oids, id, is_detached, signing_time } = self.options;
        if signing_time.is_none() && self.head.is_attributes() {
            return Err(Error::Invalid(
                "the content looks like signed attributes, so the signature would also hold for another message",
            ));
        }
        let (public, data) = (self.key.0.public_key(), Type::Data.oid(oids));
        let (digest, mut attributes) = (self.hasher.finalize(), Vec::new());
        let signature = if let Some(seconds) = signing_time {
            let attribute = |id, value: &[u8]| sequence(&[&oid(id), &element(SET, &[value])]);
            attributes = set_of(
                SET,
                vec![
                    attribute(CONTENT_TYPE, &data),
                    attribute(MESSAGE_DIGEST, &octets(&digest)),
                    attribute(SIGNING_TIME, &time::encode(seconds)?),
                ],
            );
            let signature = self.key.0.sign_message_checked(&attributes, id)?;
            // They are signed as a SET, and sent under an implicit tag.
            attributes[0] = context(0);
            signature
        } else if self.key_needs_content {
            self.key.0.sign_message_checked(&self.content, id)?
        } else {
            self.key.0.sign_checked(&digest)?
        };
        let (hash, algorithm) = match (public, oids) {
            (AnyPublicKey::Sm2(_), Oids::Gb) => (SM3, SM2_SIGNATURE),
            (AnyPublicKey::Sm2(_), _) => (SM3, SM2_WITH_SM3),
            _ => (SHA256, ECDSA_WITH_SHA256),
        };
        let (version, hash) = (unsigned(&[1]), sequence(&[&oid(hash)]));
        let info = sequence(&[
            &version,
            &message::issuer_and_serial(self.own),
            &hash,
            &attributes,
            &sequence(&[&oid(algorithm)]),
            &octets(&signature.to_der()),
        ]);
        let certificates = self.certificates.iter().map(|each| each.as_der().to_vec()).collect();
        let certificates = set_of(context(0), certificates);
        let before = [version, element(SET, &[&hash])].concat();
        let after = [certificates, element(SET, &[&info])].concat();
        let levels: [(u8, &[u8], &[u8]); 4] = [
            (OCTETS, &[], &[]),
            (context(0), &[], &[]),
            (SEQUENCE, &data, &[]),
            (SEQUENCE, &before, &after),
        ];
        let mut der = if is_detached { Vec::new() } else { self.content };
        let levels = if is_detached { &levels[2..] } else { &levels };
        let (head, tail) = Type::Signed.frame(oids, der.len(), levels)?;
        der.try_reserve_exact(head.len() + tail.len()).map_err(memory::exhausted)?;
        der.splice(..0, head);
        der.extend(tail);
        Ok(der)
    }
}
