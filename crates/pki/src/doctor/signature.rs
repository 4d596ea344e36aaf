//! Why a signature does not verify.

use super::finding::{Diagnosis, Finding, Guess};
use super::{curves, gateway, message};
use crate::keyfile::{find, password::Password};
use crate::limits::SizeLimit;
use crate::{AnyPublicKey, Error, KeyOptions, SignatureFormat, read_digest, read_signature};
use crate::{repair, saved, text};
use alloc::{format, vec, vec::Vec};
use jadeseal::{Signature, curve::CurveId, sm2::SignerId};

/// What a verification was given.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct VerifyAttempt<'a> {
    /// The key's file.
    pub key: &'a [u8],
    /// The signature's file.
    pub signature: &'a [u8],
    /// The message, or with `is_digest` the digest's file.
    pub message: &'a [u8],
    /// How the key is read.
    pub key_options: KeyOptions<'a>,
    /// The signer ID, if one was given.
    pub id: Option<SignerId<'a>>,
    /// The signature's format, if it was pinned.
    pub format: Option<SignatureFormat>,
    /// Whether `message` holds the digest e.
    pub is_digest: bool,
}

impl<'a> VerifyAttempt<'a> {
    /// An attempt with default settings.
    pub fn new(key: &'a [u8], signature: &'a [u8], message: &'a [u8]) -> Self {
        let key_options = KeyOptions::new();
        Self { key, signature, message, key_options, id: None, format: None, is_digest: false }
    }

    /// The key as given, and as it would be on each other curve.
    fn keys(&self, password: &Password<'_>) -> Result<Vec<Guess<AnyPublicKey>>, Error> {
        let read = |options, password| {
            find::key_with(self.key, options, password).map(|found| found.key.public_key())
        };
        let given = read(self.key_options, password);
        let mut keys = match &given {
            Ok(key) => vec![(*key, Vec::new())],
            Err(Error::PointNotOnCurve { found: Some(_), .. }) => Vec::new(),
            Err(error) => return Err(error.clone()),
        };
        // Nothing is decrypted again: an encrypted key names its curve.
        let none = Password::or_empty(None).required();
        for &curve in CurveId::ALL {
            if let Ok(key) = read(KeyOptions::new().curve(curve), &none)
                && keys.iter().all(|(known, _)| *known != key)
            {
                keys.push((key, vec![curves::other_than_given(curve)]));
            }
        }
        if keys.is_empty() { given.map(|_| keys) } else { Ok(keys) }
    }

    fn signatures(&self) -> Result<Vec<Guess<Signature>>, Error> {
        let given = read_signature(self.signature, self.format);
        let mut all: Vec<_> = given.iter().map(|signature| (*signature, Vec::new())).collect();
        let mut add = |signature: Signature, finding: Finding| {
            if all.iter().all(|(known, _)| *known != signature) {
                all.push((signature, vec![finding]));
            }
        };
        let mended = |cause: &str, signature: Signature| {
            let (raw, der) = (text::hex(&signature.to_bytes()), text::hex(&signature.to_der()));
            let (raw, der) =
                (format!("use the signature {raw}"), format!("use the bytes of {der}"));
            Finding::new(cause, [&raw, &raw, &der, &der])
        };
        for format in [SignatureFormat::Der, SignatureFormat::Raw] {
            read_signature(self.signature, Some(format))
                .into_iter()
                .for_each(|found| add(found, format_finding(format)));
        }
        if let Ok(bytes) = saved::to_binary(self.signature) {
            if let (Some(loose), Err(fault)) =
                (repair::loose_der_signature(&bytes), Signature::from_der(&bytes))
            {
                let mut finding = mended(&format!("{fault}"), loose);
                finding.jadeseal =
                    "run `jadeseal convert signature --repair --to der` on it".into();
                add(loose, finding);
            }
            if let Ok(inner) = read_signature(&bytes, None) {
                add(inner, mended("the signature was encoded as text twice", inner));
            }
        }
        let digits = repair::digits(self.signature).unwrap_or_default();
        let cause = match digits.len() {
            ..128 => "leading zeros were dropped from r or s",
            256 => "r and s are padded to 64 bytes each, as in a token's ECCSIGNATUREBLOB",
            _ => "r or s carries Java's sign byte",
        };
        for signature in repair::pairs(&digits).iter().map(Signature::from_bytes) {
            add(signature, mended(cause, signature));
        }
        if all.is_empty() { given.map(|_| all) } else { Ok(all) }
    }

    /// Exactly what verification does.
    fn holds(&self, key: &AnyPublicKey) -> Result<(), Error> {
        let digest = if self.is_digest {
            read_digest(self.message)?
        } else {
            let mut hasher = key.hasher(self.id)?;
            hasher.update(self.message);
            hasher.finalize()
        };
        Ok(key.verify_digest(&digest, &read_signature(self.signature, self.format)?)?)
    }

    /// The settings that a signature which holds needs elsewhere.
    fn settings(&self, key: &AnyPublicKey) -> Vec<Finding> {
        let is_der = read_signature(self.signature, Some(SignatureFormat::Der)).is_ok();
        let mut all =
            vec![format_finding(if is_der { SignatureFormat::Der } else { SignatureFormat::Raw })];
        if key.curve() == CurveId::Sm2 && !self.is_digest {
            all.push(message::id_finding(self.id.unwrap_or_default().as_bytes()));
        }
        all
    }

    fn search(&self, key: &AnyPublicKey, signatures: &[Guess<Signature>]) -> Option<Vec<Finding>> {
        let fitting = |digest: [u8; 32]| {
            let found =
                signatures.iter().find(|(each, _)| key.verify_digest(&digest, each).is_ok());
            found.map(|(_, findings)| findings.clone())
        };
        let mut base = Vec::new();
        if self.is_digest {
            if let Some(findings) = read_digest(self.message).ok().and_then(fitting) {
                return Some(findings);
            }
            let fixes = [
                "leave out --digest",
                "pass {hash: true}",
                "pass it to update() of SM3withSM2",
                "add -rawin -digest sm3",
            ];
            base.push(Finding::new(
                "the signer took the digest for a message, and hashed it again",
                fixes,
            ));
        } else if self.id.is_some() && key.curve() != CurveId::Sm2 {
            base.push(Finding::anywhere(
                "the key signs by ECDSA, which has no signer ID",
                "give no ID",
            ));
        }
        let schemes = message::schemes(key, self.id.unwrap_or_default());
        let mut spellings = message::spellings(self.message, key);
        spellings.extend(
            gateway::rewritings(self.message)
                .into_iter()
                .map(|(bytes, assumed)| (bytes.into(), assumed)),
        );
        let mut guesses: Vec<_> =
            spellings.iter().flat_map(|m| schemes.iter().map(move |s| (m, s))).collect();
        // The simplest explanation first: two wrongs can add up to a third.
        guesses.sort_by_key(|(spelling, scheme)| spelling.1.len() + scheme.1.len());
        let near = guesses.into_iter().find_map(|((message, respelled), (scheme, rehashed))| {
            let mended = fitting(scheme.digest(message)?)?;
            Some([&mended[..], &base, respelled, rehashed].concat())
        });
        near.or_else(|| {
            let usual = message::usual_schemes(key, self.id.unwrap_or_default());
            let ((mended, rehashed), rewritten) =
                message::find_distant(self.message, key, |message| {
                    usual.iter().find_map(|(scheme, assumed)| {
                        Some((fitting(scheme.digest(message)?)?, assumed))
                    })
                })?;
            Some([&mended[..], &base, &rewritten, rehashed].concat())
        })
    }
}

fn format_finding(format: SignatureFormat) -> Finding {
    match format {
        SignatureFormat::Der => Finding::new(
            "the signature is DER, not raw r and s",
            [
                "use --format der, or no --format",
                "pass {der: true}",
                "none: DER is its default",
                "none: it reads DER",
            ],
        ),
        _ => Finding::new(
            "the signature is raw r and s, not DER",
            [
                "use --format raw, or no --format",
                "leave out der",
                "use new SM2Signer(PlainDSAEncoding.INSTANCE)",
                "run `jadeseal convert signature --to der` first",
            ],
        ),
    }
}

/// Diagnoses a verification. It is an error if the key or signature cannot be read in any way.
pub fn verify(attempt: &VerifyAttempt<'_>) -> Result<Diagnosis, Error> {
    SizeLimit::Message.check(attempt.message.len() as u64)?;
    SizeLimit::File.check(attempt.signature.len() as u64)?;
    let password = Password::or_empty(attempt.key_options.password);
    let keys = attempt.keys(&password);
    let with_keys = |key: &[u8], keys: Result<_, Error>| {
        gateway::through(attempt.signature, "the signature", |signature| {
            diagnose(&VerifyAttempt { key, signature, ..*attempt }, keys.clone())
        })
    };
    if keys.is_ok() || keys == Err(Error::WrongPassword) {
        return with_keys(attempt.key, keys);
    }
    gateway::through(attempt.key, "the key", |key| {
        let is_given = core::ptr::eq(key, attempt.key);
        with_keys(
            key,
            if is_given {
                keys.clone()
            } else {
                VerifyAttempt {
                    key,
                    key_options: attempt.key_options.public_only(true),
                    ..*attempt
                }
                .keys(&password)
            },
        )
    })
}

fn diagnose(
    attempt: &VerifyAttempt<'_>,
    keys: Result<Vec<Guess<AnyPublicKey>>, Error>,
) -> Result<Diagnosis, Error> {
    let keys = match keys {
        Err(error @ Error::PointNotOnCurve { .. }) => {
            let point = saved::to_binary(attempt.key).unwrap_or_default();
            let finding = curves::foreign("the key", &point[point.len().saturating_sub(64)..]);
            return Ok(Diagnosis::fails("the key cannot be used", vec![finding.ok_or(error)?]));
        }
        keys => keys?,
    };
    if let Some((key, _)) = keys.iter().find(|(_, assumed)| assumed.is_empty())
        && attempt.holds(key).is_ok()
    {
        return Ok(Diagnosis::holds("the signature holds as given", attempt.settings(key)));
    }
    let signatures = attempt.signatures()?;
    let found = keys.iter().find_map(|(key, assumed)| {
        Some([assumed.clone(), attempt.search(key, &signatures)?].concat())
    });
    Ok(match found {
        Some(findings) => Diagnosis::fails("the signature does not hold as given", findings),
        None => Diagnosis::fails(
            "the signature does not hold, and no known mismatch fits: the key, the message or a custom ID is not the signer's",
            Vec::new(),
        ),
    })
}
