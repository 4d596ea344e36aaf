//! Enveloped data: content under a fresh key, which SM2 encrypts to each recipient.

use super::message::{self, MALFORMED, Type};
use super::signer_info::Party;
use crate::keyfile::pbes2;
use crate::limits::SizeLimit;
use crate::tlv::{Fields, INTEGER, Node, OCTETS, SEQUENCE, SET, context};
use crate::{AnyPrivateKey, Error, Rule, ber, saved};
use alloc::string::{String, ToString};
use alloc::{borrow::Cow, format, vec::Vec};
use jadeseal::sm4::{Direction, Sm4, pkcs7};
use jadeseal::{PrivateKey, curve::Sm2, sm2};
use zeroize::Zeroizing;

const SM2_ENCRYPTION: &str = "1.2.156.10197.1.301.3";
/// Bouncy Castle names encryption with SM3, and early writers the key exchange or the curve.
const RECIPIENT_ALGORITHMS: [&str; 4] =
    [SM2_ENCRYPTION, "1.2.156.10197.1.301.3.2.1", "1.2.156.10197.1.301.2", "1.2.156.10197.1.301"];
const SM4: &str = "1.2.156.10197.1.104";
pub(super) const SM4_ECB: &str = "1.2.156.10197.1.104.1";
const SM4_CBC: &str = "1.2.156.10197.1.104.2";
const NEEDS_SM2: Error = Error::Invalid("an envelope needs an SM2 key");

pub(super) fn not_opened() -> Error {
    Rule::Recipient.broken("the envelope is for another key, or was altered")
}

pub(super) fn sm2_key(key: &AnyPrivateKey) -> Result<&PrivateKey<Sm2>, Error> {
    if let AnyPrivateKey::Sm2(key) = key { Ok(key) } else { Err(NEEDS_SM2) }
}

/// A content encryption algorithm.
pub(crate) struct Cipher<'a> {
    pub(crate) oid: String,
    iv: Option<&'a [u8]>,
}

impl<'a> Cipher<'a> {
    /// Takes an AlgorithmIdentifier, or the bare OID that some CAs write.
    pub(super) fn parse(node: Node<'a>) -> Option<Self> {
        let (oid, iv) =
            if node.tag == SEQUENCE { node.algorithm()? } else { (node.dotted(), None) };
        Some(Self { oid, iv: iv.map(|iv| iv.value).filter(|iv| !iv.is_empty()) })
    }

    /// SM4, with any padding left on. Writers mix up its OIDs, so an IV is what marks CBC.
    pub(super) fn decrypt_blocks(
        &self,
        key: &[u8],
        data: &[u8],
    ) -> Result<Zeroizing<Vec<u8>>, Error> {
        if ![SM4, SM4_ECB, SM4_CBC].contains(&self.oid.as_str()) {
            return Err(Error::Unsupported(format!("the content cipher {}", self.oid)));
        }
        let mut plain = Zeroizing::new(data.to_vec());
        let outcome = Sm4::from_bytes(key).and_then(|sm4| match self.iv {
            Some(iv) if self.oid != SM4_ECB => sm4.cbc(Direction::Decrypt, iv)?.apply(&mut plain),
            _ => sm4.ecb(Direction::Decrypt, &mut plain),
        });
        outcome.map(|()| plain).map_err(|_| not_opened())
    }

    fn decrypt(&self, key: &[u8], data: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
        if let Some(cbc) = pbes2::CIPHERS.iter().find(|cbc| cbc.oid.to_string() == self.oid) {
            return (cbc.decrypt)(key, self.iv.ok_or(MALFORMED)?, data).ok_or_else(not_opened);
        }
        let mut plain = self.decrypt_blocks(key, data)?;
        let length = pkcs7::unpad(&plain).map_err(|_| not_opened())?.len();
        plain.truncate(length);
        Ok(plain)
    }
}

pub(crate) struct Recipient<'a> {
    /// One CA leaves it blank. C3 tells whose a key is in any case.
    pub(crate) party: Option<Party>,
    encrypted_key: &'a [u8],
}

impl<'a> Recipient<'a> {
    /// `None` for a recipient by another algorithm.
    fn parse(node: Node<'a>) -> Option<Self> {
        let mut fields = Node::whole(node.raw, SEQUENCE)?.fields();
        let party = Party::parse(fields.take(INTEGER).and(fields.any())?);
        let (algorithm, _) = fields.take(SEQUENCE)?.algorithm()?;
        let is_sm2 = RECIPIENT_ALGORITHMS.contains(&algorithm.as_str());
        let encrypted_key =
            fields.last(OCTETS).filter(|key| is_sm2 && key.value.len() <= 256)?.value;
        Some(Self { party, encrypted_key })
    }
}

pub(crate) struct Envelope<'a> {
    pub(crate) recipients: Vec<Recipient<'a>>,
    pub(crate) content_type: String,
    pub(crate) cipher: Cipher<'a>,
    pub(crate) data: Cow<'a, [u8]>,
}

impl<'a> Envelope<'a> {
    /// Takes the fields up to the encrypted content, of enveloped or signed-and-enveloped data.
    pub(crate) fn take(fields: &mut Fields<'a>) -> Result<Self, Error> {
        let _originator = fields.take(context(0));
        let recipients = message::parties(fields.take(SET).ok_or(MALFORMED)?)?;
        let recipients = recipients.into_iter().filter_map(Recipient::parse).collect();
        let _hashes = fields.take(SET);
        let read = || {
            let mut info = fields.take(SEQUENCE)?.fields();
            let (content_type, cipher) = (info.oid()?, Cipher::parse(info.any()?)?);
            Some(Self {
                recipients,
                content_type,
                cipher,
                data: ber::implicit_octets(info.any()?)?,
            })
        };
        read().ok_or(MALFORMED)
    }

    pub(super) fn content_key(&self, key: &AnyPrivateKey) -> Result<Zeroizing<Vec<u8>>, Error> {
        let key = sm2_key(key)?;
        if self.recipients.is_empty() {
            return Err(Error::Unsupported("an envelope with no SM2 recipient".into()));
        }
        let opened = self.recipients.iter().find_map(|to| sm2::decrypt(key, to.encrypted_key).ok());
        opened.map(Zeroizing::new).ok_or_else(not_opened)
    }
}

/// Opens enveloped data in DER or BER, as binary, PEM, base64 or hex.
///
/// The format does not authenticate its content. A service that tells senders whether this
/// failed lets them decrypt other messages, so check a signature over the envelope first.
pub fn decrypt(saved: &[u8], key: &AnyPrivateKey) -> Result<Zeroizing<Vec<u8>>, Error> {
    const WHAT: &str = "PKCS#7 enveloped data";
    let der = saved::document(saved, SizeLimit::Message, WHAT)?;
    let enveloped = message::open(&der).filter(|(oid, _)| Type::of(oid) == Some(Type::Enveloped));
    let envelope = Envelope::take(&mut enveloped.ok_or(Error::Expected(WHAT))?.1)?;
    envelope.cipher.decrypt(&envelope.content_key(key)?, &envelope.data)
}

/// Encrypts a content key in the DER layout.
#[cfg(feature = "getrandom")]
pub(super) fn encrypt_key(secret: &[u8], to: &crate::AnyPublicKey) -> Result<Vec<u8>, Error> {
    let crate::AnyPublicKey::Sm2(to) = to else { return Err(NEEDS_SM2) };
    Ok(sm2::encrypt(to, secret, sm2::Layout::Der)?)
}

/// Makes enveloped data in DER, with SM4-CBC. Each certificate must allow encryption; none is
/// validated.
#[cfg(feature = "getrandom")]
pub fn encrypt(
    content: &[u8],
    recipients: &[crate::x509::Certificate],
    oids: super::Oids,
) -> Result<Vec<u8>, Error> {
    use crate::tlv::{element, octets, oid, sequence, set_of, unsigned};
    use pbes2::write::{encrypt_cbc, random};

    SizeLimit::Message.check(content.len() as u64)?;
    message::check_party_count(recipients.len())?;
    if recipients.is_empty() {
        return Err(Error::Invalid("an envelope needs a recipient"));
    }
    let (secret, iv) = (Zeroizing::new(random()?), random()?);
    let version = unsigned(&[u8::from(oids == super::Oids::Gb)]);
    let mut infos = Vec::new();
    for recipient in recipients {
        let encrypted_key = octets(&encrypt_key(&secret[..], &recipient.public_key()?)?);
        crate::x509::Purpose::Encrypt.check(recipient)?;
        let (party, algorithm) = (message::issuer_and_serial(recipient), oid(SM2_ENCRYPTION));
        infos.push(sequence(&[&version, &party, &sequence(&[&algorithm]), &encrypted_key]));
    }
    let encrypted = sequence(&[
        &Type::Data.oid(oids),
        &sequence(&[&oid(SM4_CBC), &octets(&iv)]),
        &element(0x80, &[&encrypt_cbc::<Sm4>(&secret[..], &iv, content)]),
    ]);
    let der = Type::Enveloped.wrap(oids, &[&version, &set_of(SET, infos), &encrypted]);
    SizeLimit::Message.check(der.len() as u64).and(Ok(der))
}
