//! Reading signed data.

use super::message::{self, MALFORMED, Type};
use super::{Verifier, signer_info::SignerInfo};
use crate::asn1::{Fields, OCTETS, SEQUENCE, SET, context};
use crate::limits::SizeLimit;
use crate::x509::Certificate;
use crate::{Error, memory, saved};
use alloc::{string::String, vec::Vec};
use jadeseal::sm2::SignerId;

const WHAT: &str = "PKCS#7 signed data";

/// A signed message, not yet checked.
#[derive(Clone, Debug)]
pub struct SignedData {
    content_type: String,
    content: Option<Vec<u8>>,
    certificates: Vec<Certificate>,
    pub(crate) signers: Vec<SignerInfo>,
}

impl SignedData {
    /// Reads DER or BER, in binary, PEM, base64 or hex.
    pub fn read(saved: &[u8]) -> Result<Self, Error> {
        Self::from_der(&saved::document(saved, SizeLimit::Message, WHAT)?)
    }

    pub(crate) fn from_der(der: &[u8]) -> Result<Self, Error> {
        let signed = message::open(der).filter(|(oid, _)| Type::of(oid) == Some(Type::Signed));
        let (_, mut fields) = signed.ok_or(Error::Expected(WHAT))?;
        let mut inner = fields.take(SET).and(fields.take(SEQUENCE)).ok_or(MALFORMED)?.fields();
        let content_type = inner.oid().ok_or(MALFORMED)?;
        let content = match inner.take(context(0)) {
            Some(content) => {
                Some(memory::copy(content.fields().last(OCTETS).ok_or(MALFORMED)?.value)?)
            }
            None => None,
        };
        inner.end().ok_or(MALFORMED)?;
        Self::from_tail(fields, content_type, content)
    }

    /// Reads the certificates, CRLs and signers that end a message.
    pub(crate) fn from_tail(
        mut fields: Fields<'_>,
        content_type: String,
        content: Option<Vec<u8>>,
    ) -> Result<Self, Error> {
        let mut certificates = Vec::new();
        if let Some(set) = fields.take(context(0)) {
            for certificate in set.list(SEQUENCE).ok_or(MALFORMED)? {
                if certificates.len() == 256 {
                    return Err(Error::Limit("256 certificates in a message"));
                }
                certificates.push(Certificate::from_der(certificate.raw)?);
            }
        }
        let _crls = fields.take(context(1));
        let signers = message::parties(fields.last(SET).ok_or(MALFORMED)?)?;
        let signers = signers.into_iter().map(SignerInfo::parse).collect::<Result<_, _>>()?;
        Ok(Self { content_type, content, certificates, signers })
    }

    /// The attached content, which is not to be believed until [`Self::check_signatures`] passes.
    pub fn content(&self) -> Option<&[u8]> {
        self.content.as_deref()
    }

    /// The content's type, as an OID in dots. A valid message may hold something other than data,
    /// such as a time stamp.
    pub fn content_type(&self) -> &str {
        &self.content_type
    }

    /// The certificates that came with it.
    pub fn certificates(&self) -> &[Certificate] {
        &self.certificates
    }

    /// The first certificate, of `others` or else the message, that each signer names. Nothing is checked.
    pub fn named_signers<'a>(
        &'a self,
        others: &'a [Certificate],
    ) -> impl Iterator<Item = &'a Certificate> {
        let known = others.iter().chain(&self.certificates);
        self.signers.iter().filter_map(move |info| known.clone().find(|it| info.party.names(it)))
    }

    /// Checks every signature over `content`, and gives the signers' certificates, from `others`
    /// or else the message. Anyone can make those: validate each with
    /// [`PathRules`](crate::x509::PathRules).
    pub fn check_signatures<'a>(
        &'a self,
        content: &[u8],
        others: &'a [Certificate],
        id: SignerId<'a>,
    ) -> Result<Vec<&'a Certificate>, Error> {
        let mut verifier = self.verifier(others, id)?;
        verifier.update(content);
        verifier.finish()
    }

    /// [`Self::check_signatures`] for content that comes in parts.
    pub fn verifier<'a>(
        &'a self,
        others: &'a [Certificate],
        id: SignerId<'a>,
    ) -> Result<Verifier<'a>, Error> {
        Verifier::new(self, others, &[id])
    }
}
