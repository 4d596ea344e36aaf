//! The encryption key that a CA makes, and sends encrypted to the holder's signing key.

use super::SignedData;
use super::enveloped::{self, Envelope, not_opened};
use super::message::{self, Type};
use super::vendor::Delivery;
use crate::asn1::{Node, OCTETS, SEQUENCE};
use crate::cipher::Cipher;
use crate::decrypter::open_entry;
use crate::keyfile::bare;
use crate::limits::SizeLimit;
use crate::x509::Certificate;
use crate::{AnyPrivateKey, AnyPublicKey, Decrypter, Error, saved};
use alloc::vec::Vec;
use ctutils::CtEq;
use jadeseal::sm2::SignerId;
use jadeseal::{curve::CurveId, sm4::pkcs7};
use zeroize::Zeroizing;

const WHAT: &str = "a GB/T 35276, SKF or CFCA key envelope, or signed-and-enveloped data";

/// GB/T 35276's SM2EnvelopedKey.
pub(crate) struct KeyEnvelope<'a> {
    pub(crate) cipher: Cipher<'a>,
    encrypted_key: &'a [u8],
    pub(crate) point: &'a [u8],
    number: &'a [u8],
}

impl<'a> KeyEnvelope<'a> {
    pub(crate) fn parse(der: &'a [u8]) -> Option<Self> {
        // Some CAs write OCTET STRINGs for the BIT STRINGs.
        let bytes =
            |node: Node<'a>| if node.tag == OCTETS { Some(node.value) } else { node.bits() };
        let mut fields = Node::whole(der, SEQUENCE)?.fields();
        let (cipher, encrypted_key) = (Cipher::parse(fields.any()?)?, fields.take(SEQUENCE)?.raw);
        let (point, number) = (bytes(fields.any()?)?, bytes(fields.any()?)?);
        fields.end().and(Some(Self { cipher, encrypted_key, point, number }))
    }
}

/// A number is 32 bytes, or 64 as tokens hold it. Any other length includes padding.
fn decrypt_number(
    cipher: &Cipher<'_>,
    key: &[u8],
    data: &[u8],
) -> Result<Zeroizing<Vec<u8>>, Error> {
    let unpad = |plain: &[u8]| match plain.len() {
        length @ (32 | 64) => Some(length),
        _ => Some(pkcs7::unpad(plain).ok()?.len()),
    };
    cipher.decrypt_with(key, data, unpad)?.ok_or_else(not_opened)
}

fn read_number(number: &[u8]) -> Result<AnyPrivateKey, Error> {
    let (zeros, number) = number.split_at(number.len().saturating_sub(32));
    let is_number = zeros.iter().fold(0, |any, byte| any | byte).ct_eq(&0).to_bool();
    let key = bare::number_from_bytes(number, CurveId::Sm2).ok().filter(|_| is_number);
    key.ok_or(Error::Expected("the envelope of an SM2 private key"))
}

/// An opened delivery. Anyone can make one, so compare the key with its certificate.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DeliveredKey {
    /// The encryption key.
    pub key: AnyPrivateKey,
    /// Those whose signatures hold, not yet validated. Only signed-and-enveloped data has any.
    pub signers: Vec<Certificate>,
    /// The certificates that came with it.
    pub certificates: Vec<Certificate>,
}

impl DeliveredKey {
    /// Opens a GB/T 35276 envelope, an SKF blob, CFCA's text or signed-and-enveloped data with the
    /// holder's signing key. `others` may supply a signer's certificate.
    pub fn open(
        saved: &[u8],
        key: &AnyPrivateKey,
        others: &[Certificate],
        id: SignerId<'_>,
    ) -> Result<Self, Error> {
        enveloped::sm2_key(key)?;
        Self::open_with(saved, key, others, id)
    }

    /// [`Self::open`] for a signing key that is held elsewhere.
    pub fn open_with(
        saved: &[u8],
        key: &dyn Decrypter,
        others: &[Certificate],
        id: SignerId<'_>,
    ) -> Result<Self, Error> {
        if let Some(delivery) = Delivery::recognise(saved) {
            return Ok(Self {
                key: delivery.open(key)?,
                signers: Vec::new(),
                certificates: Vec::new(),
            });
        }
        let der = saved::document(saved, SizeLimit::File, WHAT)?;
        if let Some(envelope) = KeyEnvelope::parse(&der) {
            let secret = open_entry(key, envelope.encrypted_key)?.ok_or_else(not_opened)?;
            let key = read_number(&decrypt_number(&envelope.cipher, &secret, envelope.number)?)?;
            if key.public_key() != AnyPublicKey::from_bytes(CurveId::Sm2, envelope.point)? {
                return Err(not_opened());
            }
            return Ok(Self { key, signers: Vec::new(), certificates: Vec::new() });
        }
        let both =
            message::open(&der).filter(|(oid, _)| Type::of(oid) == Some(Type::SignedAndEnveloped));
        let (_, mut fields) = both.ok_or(Error::Expected(WHAT))?;
        let envelope = Envelope::take(&mut fields)?;
        let signed = SignedData::from_tail(fields, envelope.content_type.clone(), None)?;
        let content =
            &decrypt_number(&envelope.cipher, &envelope.content_key(key)?, &envelope.data)?;
        let signers = signed.check_signatures(content, others, id)?.into_iter().cloned().collect();
        Ok(Self {
            key: read_number(content)?,
            signers,
            certificates: signed.certificates().to_vec(),
        })
    }
}

/// Puts an SM2 key into a GB/T 35276 envelope for the holder of `to`.
#[cfg(feature = "getrandom")]
pub fn wrap_key(key: &AnyPrivateKey, to: &AnyPublicKey) -> Result<Vec<u8>, Error> {
    use crate::asn1::{bits, oid, sequence};
    use jadeseal::sm2;
    use jadeseal::sm4::{Direction, Sm4};

    let secret = Zeroizing::new(crate::keyfile::pbes2::write::random()?);
    let mut number = enveloped::sm2_key(key)?.to_bytes();
    Sm4::from_bytes(&secret[..])?.ecb(Direction::Encrypt, &mut number[..])?;
    Ok(sequence(&[
        &sequence(&[&oid(crate::oid::SM4_ECB)]),
        &enveloped::encrypt_key(&secret[..], to, sm2::Layout::Der)?,
        &bits(&key.public_key().to_uncompressed()),
        &bits(&number[..]),
    ]))
}
