//! Enveloped data: content under a fresh key, which SM2 encrypts to each recipient.

use super::message::{self, MALFORMED, Type};
use super::signer_info::Party;
use crate::asn1::ber;
use crate::asn1::{Fields, INTEGER, Node, OCTETS, SEQUENCE, SET, context};
use crate::cipher::Cipher;
use crate::decrypter::open_entry;
use crate::limits::SizeLimit;
use crate::{AnyPrivateKey, Decrypter, Error, Rule, oid, saved};
use alloc::{borrow::Cow, string::String, vec::Vec};
use jadeseal::{PrivateKey, curve::Sm2, sm2};
use zeroize::Zeroizing;

/// Bouncy Castle names encryption with SM3, and early writers the key exchange or the curve.
const RECIPIENT_ALGORITHMS: [&str; 4] =
    [oid::SM2_ENCRYPTION, oid::SM2_ENCRYPTION_WITH_SM3, oid::SM2_EXCHANGE, oid::SM2];
const NEEDS_SM2: Error = Error::Invalid("an envelope needs an SM2 key");

pub(super) fn not_opened() -> Error {
    Rule::Recipient.broken("the envelope is for another key, or was altered")
}

pub(super) fn sm2_key(key: &AnyPrivateKey) -> Result<&PrivateKey<Sm2>, Error> {
    if let AnyPrivateKey::Sm2(key) = key { Ok(key) } else { Err(NEEDS_SM2) }
}

pub(crate) struct Recipient<'a> {
    /// One CA leaves it blank. C3 tells whose a key is in any case.
    pub(crate) party: Option<Party>,
    pub(crate) encrypted_key: &'a [u8],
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
        let mut read = || {
            let mut info = fields.take(SEQUENCE)?.fields();
            Some((info.oid()?, Cipher::parse(info.any()?)?, info.any()?))
        };
        let (content_type, cipher, data) = read().ok_or(MALFORMED)?;
        Ok(Self { recipients, content_type, cipher, data: ber::implicit_octets(data)? })
    }

    pub(super) fn content_key(&self, key: &dyn Decrypter) -> Result<Zeroizing<Vec<u8>>, Error> {
        if self.recipients.is_empty() {
            return Err(Error::Unsupported("an envelope with no SM2 recipient".into()));
        }
        let open = |to: &Recipient<'_>| open_entry(key, to.encrypted_key).transpose();
        self.recipients.iter().find_map(open).unwrap_or_else(|| Err(not_opened()))
    }
}

/// Opens enveloped data in DER or BER, as binary, PEM, base64 or hex.
///
/// Only SM4-GCM detects changes to the content. A service that tells senders whether this
/// failed lets them decrypt other messages, so check a signature over the envelope first.
pub fn decrypt(saved: &[u8], key: &AnyPrivateKey) -> Result<Zeroizing<Vec<u8>>, Error> {
    sm2_key(key)?;
    decrypt_with(saved, key)
}

/// [`decrypt`] for a key that is held elsewhere. It is given the recipients' entries in turn.
pub fn decrypt_with(saved: &[u8], key: &dyn Decrypter) -> Result<Zeroizing<Vec<u8>>, Error> {
    const WHAT: &str = "PKCS#7 enveloped data";
    let der = saved::document(saved, SizeLimit::Message, WHAT)?;
    let enveloped = message::open(&der).filter(|(oid, _)| Type::of(oid) == Some(Type::Enveloped));
    let envelope = Envelope::take(&mut enveloped.ok_or(Error::Expected(WHAT))?.1)?;
    envelope.cipher.decrypt(&envelope.content_key(key)?, &envelope.data)?.ok_or_else(not_opened)
}

#[cfg(feature = "getrandom")]
pub(super) fn encrypt_key(
    secret: &[u8],
    to: &crate::AnyPublicKey,
    layout: sm2::Layout,
) -> Result<Vec<u8>, Error> {
    let crate::AnyPublicKey::Sm2(to) = to else { return Err(NEEDS_SM2) };
    Ok(sm2::encrypt(to, secret, layout)?)
}

/// Makes enveloped data in DER, with SM4-CBC. Each certificate must allow encryption; none is
/// validated.
#[cfg(feature = "getrandom")]
pub fn encrypt(
    content: &[u8],
    recipients: &[crate::x509::Certificate],
    oids: super::Oids,
) -> Result<Vec<u8>, Error> {
    use crate::asn1::{self, octets, sequence, set_of, unsigned};
    use crate::keyfile::pbes2::write::random;
    use jadeseal::sm4::{Direction, Sm4};

    SizeLimit::Message.check(content.len() as u64)?;
    message::check_party_count(recipients.len())?;
    if recipients.is_empty() {
        return Err(Error::Invalid("an envelope needs a recipient"));
    }
    let (secret, iv) = (Zeroizing::new(random()?), random()?);
    let version = unsigned(&[u8::from(oids == super::Oids::Gb)]);
    let mut infos = Vec::new();
    let (algorithm, layout) = match oids {
        super::Oids::BouncyCastle => (oid::SM2_ENCRYPTION_WITH_SM3, sm2::Layout::C1C3C2),
        _ => (oid::SM2_ENCRYPTION, sm2::Layout::Der),
    };
    for recipient in recipients {
        let encrypted_key = octets(&encrypt_key(&secret[..], &recipient.public_key()?, layout)?);
        crate::x509::Purpose::Encrypt.check(recipient)?;
        let (party, algorithm) = (message::issuer_and_serial(recipient), asn1::oid(algorithm));
        infos.push(sequence(&[&version, &party, &sequence(&[&algorithm]), &encrypted_key]));
    }
    let cipher = sequence(&[&asn1::oid(oid::SM4_CBC), &octets(&iv)]);
    let info = [Type::Data.oid(oids), cipher].concat();
    let before = [version, set_of(SET, infos)].concat();
    let padding = 16 - content.len() % 16;
    let levels: [(u8, &[u8], &[u8]); 3] =
        [(0x80, &[], &[]), (SEQUENCE, &info, &[]), (SEQUENCE, &before, &[])];
    let (head, _) = Type::Enveloped.frame(oids, content.len() + padding, &levels)?;
    let mut cbc = Sm4::from_bytes(&secret[..])?.cbc(Direction::Encrypt, &iv)?;
    let mut der = crate::memory::with_room(head.len() + content.len() + padding)?;
    for part in [&head, content, &[padding as u8; 16][..padding]] {
        der.extend_from_slice(part);
    }
    cbc.apply(&mut der[head.len()..])?;
    Ok(der)
}
