//! GB/T 35275 and PKCS#7: signed data, enveloped data, and encryption keys that a CA delivers.
//! Messages are read from binary, PEM, base64 or hex, and written in DER.

use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::pkcs7::{self, DeliveredKey, Verifier};
use jadeseal_pki::x509::{Certificate, Purpose};
use zeroize::Zeroizing;

pub use jadeseal_pki::pkcs7::{Oids, SignOptions, SignedData, to_pem};

use crate::named::named;
use crate::x509::Trust;
use crate::{Decrypter, Error, Kind, PrivateKey, PublicKey, Result, Rule, Signer, SignerId};

named!(Oids, "set of OIDs": "gb" => Gb, "pkcs" => Pkcs, "bouncy-castle" => BouncyCastle);

/// Takes a message's content in parts.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]) -> Result<()>;

/// Signs. `certificates` go into the message; one must be the signer's, and allow signing. Attached
/// content is limited to 256 MiB.
pub fn sign(
    signer: &dyn Signer,
    certificates: &[Certificate],
    options: SignOptions<'_>,
    content: &[u8],
) -> Result<Vec<u8>> {
    sign_parts(signer, certificates, options, |sink| sink(content))
}

/// [`sign`] for content that `feed` hands over in parts.
pub fn sign_parts<E: From<Error>>(
    signer: &dyn Signer,
    certificates: &[Certificate],
    options: SignOptions<'_>,
    feed: impl FnOnce(Sink) -> std::result::Result<(), E>,
) -> std::result::Result<Vec<u8>, E> {
    let mut message =
        pkcs7::Signer::with_signer(signer, certificates, options).map_err(Error::from)?;
    feed(&mut |part| Ok(message.update(part)?))?;
    Ok(message.finish().map_err(Error::from)?)
}

/// Reads a signed message. Do not believe its content until [`verify`] succeeds.
pub fn read_signed(saved: &[u8]) -> Result<SignedData> {
    SizeLimit::Message.check(saved.len() as u64)?;
    Ok(SignedData::read(saved)?)
}

/// How far a signed message is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Check {
    /// Every signature, and a valid path from each signer to an anchor.
    Full,
    /// Only the signatures, and any [`Trust::signers`]. Without those, anyone can make a message that
    /// passes.
    SignaturesOnly,
}

/// Checks a signed message, and gives its signers' certificates, at least one: see that they bear the
/// names that you expect. `detached` is the content, if the message lacks it.
pub fn verify(
    message: &SignedData,
    detached: Option<&[u8]>,
    trust: &Trust,
    check: Check,
) -> Result<Vec<Certificate>> {
    verify_parts(message, detached.map(|content| |sink: Sink| sink(content)), trust, check)
}

/// [`verify`] for detached content that `feed` hands over in parts.
pub fn verify_parts<E: From<Error>>(
    message: &SignedData,
    feed: Option<impl FnOnce(Sink) -> std::result::Result<(), E>>,
    trust: &Trust,
    check: Check,
) -> std::result::Result<Vec<Certificate>, E> {
    verify_for(message, feed, trust, (check == Check::Full).then_some(Purpose::Sign))
}

/// With no `purpose`, no path is looked for.
pub(crate) fn verify_for<E: From<Error>>(
    message: &SignedData,
    feed: Option<impl FnOnce(Sink) -> std::result::Result<(), E>>,
    trust: &Trust,
    purpose: Option<Purpose>,
) -> std::result::Result<Vec<Certificate>, E> {
    let known = trust.known();
    let mut verifier = Verifier::new(message, &known, &trust.signer_ids()?).map_err(Error::from)?;
    match (message.content(), feed) {
        (Some(attached), None) => verifier.update(attached),
        (None, Some(feed)) => feed(&mut |part| {
            verifier.update(part);
            Ok(())
        })?,
        (None, None) => {
            Err(Error::argument("the signature is detached, so its content is needed"))?
        }
        (Some(_), Some(_)) => {
            Err(Error::argument("the content is attached, so no other is taken"))?
        }
    }
    let accept = |signer: &Certificate| {
        trust.check_signer(signer)?;
        purpose.map(|purpose| trust.verify(signer, message.certificates(), purpose)).transpose()?;
        Ok(signer.clone())
    };
    let signers = verifier.finish_all().map_err(Error::from)?;
    let accepted = signers.into_iter().map(|candidates| first_success(candidates, accept));
    Ok(accepted.collect::<Result<_>>()?)
}

/// If all fail, the error is that of the first. There is at least one candidate.
fn first_success<T, U>(candidates: Vec<T>, attempt: impl Fn(T) -> Result<U>) -> Result<U> {
    let mut outcomes = candidates.into_iter().map(attempt);
    let first = outcomes.next().expect("there is a candidate");
    first.or_else(|error| outcomes.find_map(Result::ok).ok_or(error))
}

/// A message in a `PKCS7` block. Unlike [`to_pem`], it reports a lack of memory.
pub fn try_to_pem(der: &[u8]) -> Result<String> {
    SizeLimit::Message.check(der.len() as u64)?;
    Ok(pkcs7::try_to_pem(der)?)
}

/// Makes enveloped data of up to 256 MiB, with SM2 and SM4-CBC. Each certificate must allow encryption;
/// none is validated.
pub fn encrypt(content: &[u8], recipients: &[Certificate], oids: Oids) -> Result<Vec<u8>> {
    SizeLimit::Message.check(content.len() as u64)?;
    Ok(pkcs7::encrypt(content, recipients, oids)?)
}

/// Opens enveloped data.
///
/// The format does not authenticate its content. A service that tells senders whether this failed lets
/// them decrypt other messages, so check a signature over the envelope first.
pub fn decrypt(saved: &[u8], key: &PrivateKey) -> Result<Zeroizing<Vec<u8>>> {
    SizeLimit::Message.check(saved.len() as u64)?;
    Ok(pkcs7::decrypt(saved, key.any())?)
}

/// [`decrypt`] for a key that may be held elsewhere. It is given the recipients' entries in turn.
pub fn decrypt_with(saved: &[u8], key: &dyn Decrypter) -> Result<Zeroizing<Vec<u8>>> {
    SizeLimit::Message.check(saved.len() as u64)?;
    Ok(pkcs7::decrypt_with(saved, key)?)
}

/// Opens the encryption key in a GB/T 35276 envelope, an SKF blob, CFCA's text or signed-and-enveloped
/// data, with the holder's signing key.
///
/// Anyone can make a delivery, so give what vouches for it. If `trust` has anchors, the delivery must be
/// signed under one. If there are `certificates`, one must be for the delivered key.
pub fn unwrap_key(
    saved: &[u8],
    key: &PrivateKey,
    trust: &Trust,
    certificates: &[Certificate],
) -> Result<PrivateKey> {
    accept_delivery(trust, certificates, |known, id| {
        Ok(DeliveredKey::open(saved, key.any(), known, id)?)
    })
}

/// [`unwrap_key`] for a signing key that may be held elsewhere.
pub fn unwrap_key_with(
    saved: &[u8],
    key: &dyn Decrypter,
    trust: &Trust,
    certificates: &[Certificate],
) -> Result<PrivateKey> {
    accept_delivery(trust, certificates, |known, id| {
        Ok(DeliveredKey::open_with(saved, key, known, id)?)
    })
}

fn accept_delivery(
    trust: &Trust,
    certificates: &[Certificate],
    open: impl Fn(&[Certificate], SignerId<'_>) -> Result<DeliveredKey>,
) -> Result<PrivateKey> {
    let (known, ids) = (trust.known(), trust.signer_ids()?);
    // Only a signature can fare better under another ID, and a device is not asked again in vain.
    let delivered = match open(&known, ids[0]) {
        Err(error) if matches!(error.rule(), Some(Rule::Signature | Rule::SignerId)) => {
            ids[1..].iter().find_map(|&id| open(&known, id).ok()).ok_or(error)?
        }
        first => first?,
    };
    if !trust.anchors.is_empty() {
        if delivered.signers.is_empty() {
            return Err(Error::argument(
                "this kind of delivery is not signed: check it by the key's certificate instead",
            ));
        }
        for signer in &delivered.signers {
            trust.verify(signer, &delivered.certificates, Purpose::Any)?;
        }
    }
    if !certificates.is_empty() {
        Certificate::of_key(certificates, &delivered.key.public_key())
            .map_err(|error| Error::new(Kind::Rejected, error.to_string()))?;
    }
    Ok(delivered.key.into())
}

/// Puts an SM2 key into a GB/T 35276 envelope for the holder of `to`.
pub fn wrap_key(key: &PrivateKey, to: &PublicKey) -> Result<Vec<u8>> {
    Ok(pkcs7::wrap_key(key.any(), to.any())?)
}
