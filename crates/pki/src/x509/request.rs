//! Certificate requests (PKCS#10).

use super::extensions::Extensions;
use super::signed::Signed;
use super::{AltName, Name, name};
use crate::asn1::{INTEGER, SEQUENCE, SET, context};
use crate::keyfile::public;
use crate::oid::{CHALLENGE_PASSWORD, EXTENSION_REQUEST};
use crate::{AnyPublicKey, Error, pem};
use alloc::string::String;
use jadeseal::sm2::SignerId;

/// Kept out of `Debug`.
#[derive(Clone)]
struct Challenge(String);

impl core::fmt::Debug for Challenge {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("..")
    }
}

/// A request for a certificate.
#[derive(Clone, Debug)]
pub struct Request {
    pub(crate) signed: Signed,
    subject: Name,
    key: Result<AnyPublicKey, Error>,
    extensions: Extensions,
    challenge: Option<Challenge>,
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
        let key = public::read_spki(fields.take(SEQUENCE)?);
        let (mut extensions, mut challenge) = (Extensions::default(), None);
        if let Some(attributes) = fields.take(context(0)) {
            for attribute in attributes.list(SEQUENCE)? {
                let mut fields = attribute.fields();
                match fields.oid()?.as_str() {
                    EXTENSION_REQUEST => {
                        extensions = Extensions::parse(fields.last(SET)?.fields().last(SEQUENCE)?)?;
                    }
                    // CFCA's attributes lack the SET around their values.
                    CHALLENGE_PASSWORD => {
                        let value = fields.take(SET).map_or(fields, |set| set.fields()).any();
                        challenge = value.and_then(name::decode_text).map(Challenge);
                    }
                    _ => {}
                }
            }
        }
        fields.end().and(Some(Self { signed, subject, key, extensions, challenge }))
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

    /// The password that it shows its CA. A request holds that in the clear.
    pub fn challenge_password(&self) -> Option<&str> {
        self.challenge.as_ref().map(|challenge| challenge.0.as_str())
    }

    /// Checks that the request was signed by its own key. Tokens leave r and s raw, which is accepted
    /// here alone: nothing goes by a request's fingerprint.
    pub fn check_signature(&self, id: SignerId<'_>) -> Result<(), Error> {
        let what = format_args!("the request of \"{}\"", self.subject);
        self.signed.check_as(super::signed::der_or_raw, &self.public_key()?, id, what)
    }
}
