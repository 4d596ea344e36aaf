//! Certificate requests (PKCS#10).

use super::extensions::Extensions;
use super::signed::Signed;
use super::{AltName, Name, certificate};
use crate::oid::EXTENSION_REQUEST;
use crate::tlv::{INTEGER, SEQUENCE, SET, context};
use crate::{AnyPublicKey, Error, pem};
use alloc::string::String;
use jadeseal::sm2::SignerId;

/// A request for a certificate.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) signed: Signed,
    subject: Name,
    key: Result<AnyPublicKey, Error>,
    extensions: Extensions,
}

impl Request {
    /// Reads exactly one request in DER.
    pub fn from_der(der: &[u8]) -> Result<Self, Error> {
        if der.len() > 64 << 10 {
            return Err(Error::Limit("64 KiB for a certificate request"));
        }
        Self::parse(der).ok_or(Error::Malformed("certificate request"))
    }

    fn parse(der: &[u8]) -> Option<Self> {
        let (signed, mut fields, _) = Signed::parse(der)?;
        fields.take(INTEGER)?;
        let subject = Name::parse(fields.any()?)?;
        let key = certificate::read_key(fields.take(SEQUENCE)?);
        let mut extensions = Extensions::default();
        if let Some(attributes) = fields.take(context(0)) {
            // Other attributes are left alone: CFCA's lack the SET around their values.
            for attribute in attributes.list(SEQUENCE)? {
                let mut fields = attribute.fields();
                if fields.oid()? == EXTENSION_REQUEST {
                    extensions = Extensions::parse(fields.last(SET)?.fields().last(SEQUENCE)?)?;
                }
            }
        }
        fields.end().and(Some(Self { signed, subject, key, extensions }))
    }

    /// The request's encoding.
    pub fn as_der(&self) -> &[u8] {
        &self.signed.der
    }

    /// A `CERTIFICATE REQUEST` block.
    pub fn to_pem(&self) -> String {
        pem::encode("CERTIFICATE REQUEST", self.as_der())
    }

    /// The name asked for.
    pub fn subject(&self) -> &Name {
        &self.subject
    }

    /// The other names asked for.
    pub fn alt_names(&self) -> &[AltName] {
        &self.extensions.alt_names
    }

    /// The key to be certified, if it is of a supported kind.
    pub fn public_key(&self) -> Result<AnyPublicKey, Error> {
        self.key.clone()
    }

    /// Checks that the request was signed by its own key.
    pub fn check_signature(&self, id: SignerId<'_>) -> Result<(), Error> {
        self.signed.check(
            &self.public_key()?,
            id,
            format_args!("the request of \"{}\"", self.subject),
        )
    }
}
