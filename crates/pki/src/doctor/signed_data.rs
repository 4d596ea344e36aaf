//! Why a PKCS#7 message does not verify or does not open.

use super::finding::{Diagnosis, Finding};
use super::signature::{VerifyAttempt, verify};
use super::{gateway, message, path};
use crate::asn1::context;
use crate::limits::SizeLimit;
use crate::pkcs7::enveloped::Envelope;
use crate::pkcs7::signer_info::SignerInfo;
use crate::pkcs7::{self, SignedData, Verifier};
use crate::x509::{Certificate, signed};
use crate::{AnyPrivateKey, AnyPublicKey, Error, MessageHasher, Rule, read_signature, saved};
use alloc::string::ToString;
use alloc::{format, vec, vec::Vec};
use jadeseal::sm2::{Layout, SignerId};

/// Each costs a whole search.
const MOST_DIAGNOSED: usize = 4;
const FAILS: &str = "the message does not hold as given";

fn only(cause: &str, fix: &str) -> Diagnosis {
    Diagnosis::fails(FAILS, vec![Finding::anywhere(cause, fix)])
}

/// The mismatches that explain a signature, which are none if it holds. `None` if nothing fits.
fn signature_faults(
    key: &AnyPublicKey,
    id: SignerId<'_>,
    signature: &[u8],
    data: &[u8],
) -> Option<Vec<Finding>> {
    let saved_key = key.to_der();
    let mut attempt = VerifyAttempt::new(&saved_key, signature, data);
    attempt.id = matches!(key, AnyPublicKey::Sm2(_)).then_some(id);
    let found = verify(&attempt).ok()?;
    if found.holds { Some(Vec::new()) } else { Some(found.findings).filter(|all| !all.is_empty()) }
}

/// Likewise for the digest among signed attributes.
fn digest_faults(
    key: &AnyPublicKey,
    id: SignerId<'_>,
    digest: &[u8],
    content: &[u8],
) -> Option<Vec<Finding>> {
    let fits = |content: &[u8]| {
        let mut hasher = MessageHasher::without_z(key);
        hasher.update(content);
        (hasher.finalize() == digest).then_some(())
    };
    if fits(content).is_none() && signed::digest(key, id, content).is_ok_and(|e| e == digest) {
        let cause = "the signer put Z into the content's digest, where it belongs only before the attributes";
        return Some(vec![Finding::anywhere(
            cause,
            "the signer must hash the content with plain SM3",
        )]);
    }
    let near =
        message::spellings(content, key).into_iter().find(|(bytes, _)| fits(bytes).is_some());
    near.map(|guess| guess.1).or_else(|| Some(message::find_distant(content, key, fits)?.1))
}

fn signer_faults(
    info: &SignerInfo,
    key: &AnyPublicKey,
    id: SignerId<'_>,
    content: &[u8],
) -> Option<Vec<Finding>> {
    let Some(attributes) = info.attributes() else {
        return signature_faults(key, id, &info.signature, content);
    };
    let of = |data: &[u8]| signature_faults(key, id, &info.signature, data);
    let misplaced = |data: &[u8], cause: &str| {
        let fix = "the signer must sign the attributes as a DER SET";
        Some([vec![Finding::anywhere(cause, fix)], of(data)?].concat())
    };
    let implicit = [&[context(0)], &attributes.0.raw[1..]].concat();
    let signature = of(attributes.0.raw)
        .or_else(|| misplaced(&implicit, "the attributes were signed under their tag [0]"))
        .or_else(|| {
            misplaced(content, "the content was signed, although the message has attributes")
        })?;
    let digest = attributes.digest().and_then(|digest| digest_faults(key, id, digest, content));
    let other = || {
        Finding::anywhere(
            "the signature holds, but over other content",
            "give the content byte for byte as it was signed",
        )
    };
    Some([signature, digest.unwrap_or_else(|| vec![other()])].concat())
}

fn diagnose(
    saved: &[u8],
    detached: Option<&[u8]>,
    others: &[Certificate],
    ids: &[SignerId<'_>],
) -> Result<Diagnosis, Error> {
    let message = match SignedData::read(saved) {
        Err(_) if read_signature(saved, None).is_ok() => {
            return Ok(only(
                "it is a bare signature, and no PKCS#7 message",
                "verify it as a plain signature, with the signer's certificate as the key",
            ));
        }
        message => message?,
    };
    let content = match (message.content(), detached) {
        (Some(content), None) | (None, Some(content)) => content,
        (None, None) => return Ok(only("the signature is detached", "give the content beside it")),
        (Some(attached), Some(given)) if attached == given => {
            return Ok(only("the content is attached", "give no content beside it"));
        }
        (Some(_), Some(_)) => {
            return Ok(only(
                "the content is attached, and is not the one given",
                "give no content beside it, and use what the message holds",
            ));
        }
    };
    let outcome = Verifier::new(&message, others, ids).and_then(|mut verifier| {
        verifier.update(content);
        verifier.finish()
    });
    let error = match outcome {
        Ok(_) => return Ok(Diagnosis::holds("the message holds as given", Vec::new())),
        Err(error) if error.rule().is_none() => return Err(error),
        Err(error) => error,
    };
    let (id, mut findings) = (ids.first().copied().unwrap_or_default(), Vec::new());
    for info in message.signers.iter().take(MOST_DIAGNOSED) {
        let named = others.iter().chain(message.certificates()).filter(|it| info.party.names(it));
        let mut keys = named.take(MOST_DIAGNOSED).flat_map(Certificate::public_key);
        findings.extend(
            keys.find_map(|key| signer_faults(info, &key, id, content)).unwrap_or_default(),
        );
    }
    findings.dedup();
    Ok(match (findings.is_empty(), error.rule()) {
        (false, _) => Diagnosis::fails(FAILS, findings),
        (true, Some(Rule::Signature)) => {
            Diagnosis::fails(&format!("{error}, and no known mismatch fits"), findings)
        }
        (true, _) => path::explain(&error),
    })
}

/// Diagnoses the signatures of signed data, as [`Verifier`] checks them. No path is validated.
pub fn signed_data(
    saved: &[u8],
    detached: Option<&[u8]>,
    others: &[Certificate],
    ids: &[SignerId<'_>],
) -> Result<Diagnosis, Error> {
    SizeLimit::Message.check(detached.map_or(0, |content| content.len() as u64))?;
    gateway::through(saved, "the PKCS#7 message", |saved| diagnose(saved, detached, others, ids))
}

/// Diagnoses [`pkcs7::decrypt`]. No plaintext is given out.
pub fn envelope(saved: &[u8], key: &AnyPrivateKey) -> Result<Diagnosis, Error> {
    const FAILS: &str = "the envelope does not open as given";
    gateway::through(saved, "the envelope", |saved| {
        match pkcs7::decrypt(saved, key) {
            Ok(_) => return Ok(Diagnosis::holds("the envelope opens as given", Vec::new())),
            Err(error) if error.rule().is_none() => return Err(error),
            Err(_) => {}
        }
        let der = saved::document(saved, SizeLimit::Message, "PKCS#7 enveloped data")?;
        let envelope = Envelope::take(
            &mut pkcs7::message::open(&der).ok_or(Error::Malformed("PKCS#7 message"))?.1,
        )?;
        let each = envelope
            .recipients
            .iter()
            .flat_map(|to| super::decrypt(key, to.encrypted_key, Layout::ALL));
        let findings = match each.max_by_key(|found| (found.holds, found.findings.len())) {
            Some(found) if found.holds => {
                vec![Finding::anywhere(
                    "the key is a recipient's, but the content was altered or cut short",
                    "have it sent again",
                )]
            }
            Some(found) if !found.findings.is_empty() => found.findings,
            _ => {
                let named =
                    envelope.recipients.iter().flat_map(|to| &to.party).take(MOST_DIAGNOSED);
                let named: Vec<_> = named.map(ToString::to_string).collect();
                let cause = format!("it is for another key: {}", named.join("; "));
                vec![Finding::anywhere(
                    &cause,
                    "use the key of that certificate; of a pair, it is the encryption key",
                )]
            }
        };
        Ok(Diagnosis::fails(FAILS, findings))
    })
}
