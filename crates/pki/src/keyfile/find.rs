//! Finds the key in a file, however it was saved.

use super::document::{Document, Kind, check_encrypted_count, choose, concatenated};
use super::password::Password;
use super::{Found, Key, KeyOptions, algorithm, bare, certificate};
use crate::asn1::{Fields, ber};
use crate::limits::SizeLimit;
use crate::text::{self, Spelled};
use crate::{AnyPublicKey, Error, Warning, pem};
use alloc::vec::Vec;

const UNKNOWN: Error = Error::OtherContent("an ASN.1 structure of another kind");

pub(crate) fn key(saved: &[u8], options: KeyOptions<'_>) -> Result<Found, Error> {
    key_with(saved, options, &Password::or_empty(options.password))
}

/// [`key`] for a file that is read more than once.
pub(crate) fn key_with(
    saved: &[u8],
    options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Result<Found, Error> {
    SizeLimit::File.check(saved.len() as u64)?;
    if let Some(found) = in_binary(saved, options, password) {
        return found;
    }
    let text = text::to_string(saved)?;
    let blocks = pem::blocks(&text)?;
    if !blocks.is_empty() {
        return in_pem(&blocks, options, password);
    }
    let whole = match unarmoured(&text, options, password) {
        Ok(key) => return Ok(key),
        Err(Error::NotAKey) => not_a_key(saved),
        // A second reading could spend the key derivation again.
        Err(error @ (Error::PasswordNeeded | Error::WrongPassword)) => return Err(error),
        Err(error) => error,
    };
    let untitled = text::below_title(&text);
    if untitled.len() == text.len() || untitled.trim().is_empty() {
        return Err(whole);
    }
    unarmoured(untitled, options, password)
        .map_err(|error| if whole == Error::NotAKey { error } else { whole })
}

/// `None` if it is no structure that is known here.
fn in_binary(
    bytes: &[u8],
    options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Option<Result<Found, Error>> {
    match concatenated(bytes) {
        Some(documents) => Some(in_bundle(&documents, options, password)),
        None => Some(Document::recognise(bytes)?.read(options, password)),
    }
}

fn not_a_key(bytes: &[u8]) -> Error {
    match bytes {
        [0x30, 0x80..=0x83, ..] | [0x30, _, 0x02, ..] | [0x30, _, 0x30, _, 0x02 | 0x06, ..] => {
            if ber::to_der(bytes).is_ok() {
                UNKNOWN
            } else {
                Error::Malformed("DER structure")
            }
        }
        _ => Error::NotAKey,
    }
}

fn unarmoured(
    text: &str,
    options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Result<Found, Error> {
    let spelled = Spelled::parse(text).map_err(|error| match error {
        Error::NotHex | Error::NotHexOrBase64 => Error::NotAKey,
        other => other,
    })?;
    let number = |key| Found { warning: Some(Warning::BareNumber), ..Key::Private(key).into() };
    // By length alone: trying a number as DER would branch on its bytes.
    let otherwise = match &spelled {
        Spelled::HexDigits(digits) if bare::is_number(digits) => {
            if options.is_public_only && digits.len() >= bare::FEWEST_DIGITS {
                return Err(Error::HalfPublicKey);
            }
            return bare::read_number(digits, options.curve).map(number);
        }
        Spelled::Base64(bytes) if bare::is_base64_number(text, bytes)? => {
            if options.is_public_only {
                return Err(Error::HalfPublicKey);
            }
            let found = number(bare::number_from_bytes(bytes, options.curve)?);
            return Ok(Found { is_private_only: true, ..found });
        }
        Spelled::HexDigits(digits) => Error::KeyLength(digits.len()),
        Spelled::Base64(_) => Error::NotAKey,
    };
    let bytes = spelled.into_bytes().map_err(|_| otherwise.clone())?;
    if let Some(found) = in_binary(&bytes, options, password) {
        found
    } else if bare::is_point(&bytes) {
        Ok(Key::Public(AnyPublicKey::from_bytes(options.curve, &bytes)?).into())
    } else {
        Err(Some(not_a_key(&bytes)).filter(|why| *why != Error::NotAKey).unwrap_or(otherwise))
    }
}

fn in_pem(
    blocks: &[pem::Block<'_>],
    mut options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Result<Found, Error> {
    let mut bodies = Vec::new();
    for block in blocks {
        if block.label.starts_with("OPENSSH") {
            return Err(Error::OtherContent("OpenSSH's own format"));
        } else if block.label.starts_with("RSA") {
            return Err(Error::UnsupportedAlgorithm("RSA".into()));
        }
        let body = block.decode()?;
        if !block.label.ends_with("PARAMETERS") {
            bodies.push(body);
        } else if let Some(parameters) = Fields(&body).any() {
            options.curve = algorithm::read_parameters(parameters)?;
        }
    }
    let unknown = |body| match ber::to_der(body) {
        Ok(_) => UNKNOWN,
        Err(_) => Error::Malformed("DER inside the PEM block"),
    };
    let documents =
        bodies.iter().map(|body| Document::recognise(body).ok_or_else(|| unknown(body)));
    in_bundle(&documents.collect::<Result<Vec<_>, _>>()?, options, password)
}

/// Keys come before certificates, which in a bundle may be anyone's.
fn in_bundle(
    documents: &[Document<'_>],
    options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Result<Found, Error> {
    let of = |is_wanted: fn(Kind) -> bool| documents.iter().filter(move |it| is_wanted(it.kind));
    let chain: Vec<_> = of(|kind| kind == Kind::Certificate).map(|it| it.bytes).collect();
    let read = |is_wanted| {
        let mut distinct: Vec<&Document<'_>> = Vec::new();
        for (count, document) in of(is_wanted).enumerate() {
            if count == 4096 {
                return Err(Error::Limit("4,096 keys in a file"));
            }
            // Only ciphertext is compared, and a repeated one is decrypted once.
            if !(document.kind.is_encrypted() && distinct.contains(&document)) {
                distinct.push(document);
                check_encrypted_count(
                    distinct.iter().filter(|it| it.kind.is_encrypted()).count(),
                    options,
                )?;
            }
        }
        let mut keys = Vec::with_capacity(distinct.len());
        for document in distinct {
            keys.push(document.read(options, password)?);
        }
        (!keys.is_empty()).then(|| choose(keys, &chain, options)).transpose()
    };
    let mut found = match (read(Kind::is_private)?, read(Kind::is_public)?) {
        (Some(private), Some(public)) if private.key.public_key() != public.key.public_key() => {
            return Err(Error::KeyMismatch);
        }
        (Some(found), _) | (None, Some(found)) => found,
        _ if !chain.is_empty() => Key::Public(certificate::leaf_key(&chain, options.role)?).into(),
        _ => documents
            .first()
            .ok_or(Error::OtherContent("a parameters block"))?
            .read(options, password)?,
    };
    let beside = of(|kind| matches!(kind, Kind::Certificate | Kind::Other(_)));
    found.beside.extend(beside.map(|document| document.bytes.to_vec()));
    Ok(found)
}
