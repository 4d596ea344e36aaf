//! Signing in two steps, for a key that no call can reach: first all but the signature is made and
//! stored, and later the signature is put in.
//!
//! The stored form is a `JADESEAL PENDING SIGNATURE` block of
//!
//! ```text
//! SEQUENCE { version INTEGER (1), product INTEGER, key SubjectPublicKeyInfo, id OCTET STRING,
//!            digest OCTET STRING, draft OCTET STRING }
//! ```
//!
//! where the draft is the product with r = s = 1 for its signature.

use crate::asn1::{
    self, BITS, CONSTRUCTED, Fields, INTEGER, Node, OCTETS, SEQUENCE, element, octets, unsigned,
};
use crate::keyfile::public::read_spki;
use crate::limits::SizeLimit;
use crate::pkcs7::SignedData;
use crate::x509::{Certificate, Crl, Request};
use crate::{AnyPublicKey, Error, Rule, memory, pem, saved};
use alloc::{format, string::String, vec::Vec};
use jadeseal::{Signature, sm2::SignerId};

const WHAT: &str = "a pending signature";
const MALFORMED: Error = Error::Malformed("pending signature");
const VERSION: u8 = 1;
/// The signature of signed data lies deepest, in its sixth level.
const DEEPEST: usize = 6;

/// What is being signed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Product {
    /// A bare signature.
    Signature = 1,
    /// A request for a certificate.
    Request = 2,
    /// A certificate.
    Certificate = 3,
    /// A CRL.
    Crl = 4,
    /// PKCS#7 signed data.
    SignedData = 5,
}

/// Something that lacks only its signature.
#[derive(Clone, Debug)]
pub struct Pending {
    product: Product,
    key: AnyPublicKey,
    id: Vec<u8>,
    digest: [u8; 32],
    draft: Vec<u8>,
}

impl Pending {
    /// What stands for the signature in a draft.
    pub fn placeholder() -> Signature {
        Signature::from_bytes(&core::array::from_fn(|i| u8::from(i % 32 == 31)))
    }

    /// `draft` is the product as it came out of a signer that was asked to sign `digest`, and gave the
    /// [placeholder](Self::placeholder).
    pub fn new(
        product: Product,
        draft: &[u8],
        key: AnyPublicKey,
        id: SignerId<'_>,
        digest: [u8; 32],
    ) -> Result<Self, Error> {
        if !draft.ends_with(&Self::placeholder().to_der()) {
            return Err(Error::Invalid("the draft does not end in the placeholder of a signature"));
        }
        Ok(Self { product, key, id: id.as_bytes().to_vec(), digest, draft: memory::copy(draft)? })
    }

    /// What is being signed.
    pub fn product(&self) -> Product {
        self.product
    }

    /// The key whose signature it waits for.
    pub fn public_key(&self) -> AnyPublicKey {
        self.key
    }

    /// What the key must sign: for SM2 it is e, which already covers Z.
    pub fn digest(&self) -> &[u8; 32] {
        &self.digest
    }

    /// The stored form.
    pub fn to_pem(&self) -> Result<String, Error> {
        let fields = [
            unsigned(&[VERSION]),
            unsigned(&[self.product as u8]),
            self.key.to_der(),
            octets(&self.id),
            octets(&self.digest),
        ];
        let levels: [(u8, &[u8], &[u8]); 2] =
            [(OCTETS, &[], &[]), (SEQUENCE, &fields.concat(), &[])];
        let (head, _) = asn1::frame(self.draft.len(), &levels);
        let mut der = memory::with_room(head.len() + self.draft.len())?;
        der.extend_from_slice(&head);
        der.extend_from_slice(&self.draft);
        let pem = pem::try_encode("JADESEAL PENDING SIGNATURE", &der)?;
        // It must be small enough to be read back.
        SizeLimit::Message.check(pem.len() as u64).map(|()| pem)
    }

    /// Reads the stored form, as PEM, binary, base64 or hex.
    pub fn read(saved: &[u8]) -> Result<Self, Error> {
        Self::from_der(&saved::document(saved, SizeLimit::Message, WHAT)?)
    }

    pub(crate) fn from_der(der: &[u8]) -> Result<Self, Error> {
        let mut fields = Node::whole(der, SEQUENCE).ok_or(MALFORMED)?.fields();
        let mut number = || fields.take(INTEGER).and_then(Node::count).ok_or(Error::Expected(WHAT));
        let (version, product) = (number()?, number()?);
        if version != u32::from(VERSION) {
            return Err(Error::Unsupported(format!("version {version} of {WHAT}")));
        }
        use Product::*;
        let products = [Signature, Request, Certificate, Crl, SignedData];
        let product = products.into_iter().find(|&it| it as u32 == product).ok_or(MALFORMED)?;
        let key = read_spki(fields.take(SEQUENCE).ok_or(MALFORMED)?)?;
        let mut rest = || {
            let (id, digest) = (fields.take(OCTETS)?.value, fields.take(OCTETS)?.value);
            Some((SignerId::new(id).ok()?, digest.try_into().ok()?, fields.last(OCTETS)?.value))
        };
        let (id, digest, draft) = rest().ok_or(MALFORMED)?;
        Self::new(product, draft, key, id, digest).map_err(|error| error.recast(MALFORMED))
    }

    /// Verifies the signature, and gives the product in DER.
    pub fn assemble(&self, signature: &Signature) -> Result<Vec<u8>, Error> {
        self.key.verify_digest(&self.digest, signature).map_err(|_| {
            Rule::Signature.broken("the signature is not this key's for the pending digest")
        })?;
        if self.product == Product::Signature {
            return Ok(signature.to_der());
        }
        let der = with_last_value(&self.draft, &signature.to_der(), DEEPEST).ok_or(MALFORMED)?;
        // The draft has been out of our hands, and may no longer be what the digest was taken of.
        let id = SignerId::new(&self.id)?;
        match self.product {
            Product::Request => Request::from_der(&der)?.check_signature(id)?,
            Product::Certificate => Certificate::from_der(&der)?.check_signature(&self.key, id)?,
            Product::Crl => Crl::from_der(&der)?.check_signature(&self.key, id)?,
            _ => {
                let message = SignedData::read(&der)?;
                message
                    .content()
                    .map(|content| message.check_signatures(content, &[], id))
                    .transpose()?;
            }
        }
        Ok(der)
    }
}

/// In every product the signature is the last element, at whatever depth. This replaces its value.
fn with_last_value(der: &[u8], signature: &[u8], depth: usize) -> Option<Vec<u8>> {
    let mut fields = Fields(der);
    let last = core::iter::from_fn(|| fields.any()).last()?;
    fields.end()?;
    let replaced = match last.tag {
        BITS => asn1::bits(signature),
        OCTETS => octets(signature),
        tag if tag & CONSTRUCTED != 0 => {
            element(tag, &[&with_last_value(last.value, signature, depth.checked_sub(1)?)?])
        }
        _ => return None,
    };
    Some([&der[..der.len() - last.raw.len()], &replaced].concat())
}
