//! Finds the key in a file. Its structure decides what it is, since PEM labels are often wrong.

use super::password::Password;
use super::{Found, Key, KeyOptions, algorithm, bare, certificate, cfca, pkcs12, private, public};
use crate::limits::SizeLimit;
use crate::text::{self, Spelled};
use crate::{AnyPrivateKey, AnyPublicKey, Error, Warning, asn1, ber, pem};
use alloc::{vec, vec::Vec};
use der::{AnyRef, Decode, Tag};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Pkcs8,
    EncryptedPkcs8,
    Sec1,
    Spki,
    Certificate,
    Pkcs12,
    Cfca,
    Rsa,
    Other(&'static str),
}

impl Kind {
    /// Whether it holds a private key, or may.
    pub(super) fn is_private(self) -> bool {
        matches!(self, Self::Pkcs8 | Self::EncryptedPkcs8 | Self::Sec1 | Self::Pkcs12 | Self::Cfca)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Document<'a> {
    pub(crate) kind: Kind,
    der: AnyRef<'a>,
    bytes: &'a [u8],
}

impl<'a> Document<'a> {
    /// Every shape has a tag that is a control character, so no text is taken for DER.
    pub(crate) fn recognise(bytes: &'a [u8]) -> Option<Self> {
        use Tag::{BitString, Integer, ObjectIdentifier, OctetString, Sequence};
        if pkcs12::is_pfx(bytes) {
            // It may be BER, so it is read from its bytes.
            return Some(Self { kind: Kind::Pkcs12, der: AnyRef::NULL, bytes });
        }
        let (der, rest) = AnyRef::from_der_partial(bytes).ok()?;
        if !ber::is_filler(rest) {
            return None;
        }
        let kind = match asn1::shape(der)?[..] {
            [Integer, Sequence, OctetString, ..] => Kind::Pkcs8,
            [Integer, OctetString, ..] => Kind::Sec1,
            [Sequence, OctetString] => Kind::EncryptedPkcs8,
            [Sequence, BitString] => Kind::Spki,
            [Sequence, Sequence, BitString] if certificate::is_certificate(der) => {
                Kind::Certificate
            }
            [Sequence, Sequence, BitString] => Kind::Other("a certificate request or CRL"),
            [Integer, Integer, OctetString, OctetString] => Kind::Other("an SM2 ciphertext"),
            [Integer, Integer] if der.value().len() <= 70 => Kind::Other("a signature"),
            [Integer, Integer] | [Integer, Integer, Integer, _, _, _, _, _, _, ..] => Kind::Rsa,
            [Integer, Sequence, Sequence] => Kind::Cfca,
            [ObjectIdentifier, Tag::ContextSpecific { .. }] => Kind::Other("a PKCS#7 message"),
            _ => return None,
        };
        Some(Self { kind, der, bytes })
    }

    pub(crate) fn read(
        self,
        options: KeyOptions<'_>,
        password: &Password<'_>,
    ) -> Result<Found, Error> {
        if options.is_public_only && self.kind.is_private() {
            return Err(Error::PublicKeyNeeded);
        }
        let key = match self.kind {
            Kind::Pkcs8 | Kind::EncryptedPkcs8 => {
                Key::Private(self.read_pkcs8(&password.required())?)
            }
            Kind::Sec1 => Key::Private(private::read_sec1(self.der, options.curve)?),
            Kind::Spki => Key::Public(public::read_spki(self.der)?),
            Kind::Certificate => Key::Public(certificate::leaf_key(&[self.der])?),
            Kind::Pkcs12 => {
                let store = pkcs12::open(self.bytes, password)?;
                let key = in_store(&store, password)?;
                let (warning, beside) = (store.warning, store.certificates);
                return Ok(Found { key, warning, beside, is_store: true });
            }
            Kind::Cfca => {
                let key = Key::Private(cfca::read_key(self.bytes, options.password)?);
                let beside = vec![cfca::parts(self.bytes)?.1.to_vec()];
                return Ok(Found { beside, ..key.into() });
            }
            Kind::Rsa => return Err(Error::UnsupportedAlgorithm("RSA".into())),
            Kind::Other(what) => return Err(Error::OtherContent(what)),
        };
        Ok(key.into())
    }

    fn read_pkcs8(self, password: &Password<'_>) -> Result<AnyPrivateKey, Error> {
        match self.kind {
            Kind::Pkcs8 => private::read_pkcs8(self.der),
            Kind::EncryptedPkcs8 => {
                let plain = pkcs12::decrypt_key(self.bytes, password)?;
                // One wrong password in 256 leaves good padding.
                let key = Document::recognise(&plain).filter(|key| key.kind == Kind::Pkcs8);
                private::read_pkcs8(key.ok_or_else(|| password.refused())?.der)
            }
            _ => Err(Error::Malformed("private key")),
        }
    }
}

pub(crate) fn in_store(store: &pkcs12::Store, password: &Password<'_>) -> Result<Key, Error> {
    match &store.keys[..] {
        [key] => {
            let key = Document::recognise(key).ok_or(Error::Malformed("private key"))?;
            key.read_pkcs8(password).map(Key::Private)
        }
        [] if store.certificates.is_empty() => Err(Error::OtherContent("an empty PKCS#12 store")),
        [] => {
            let chain = store.certificates.iter().filter_map(|der| AnyRef::from_der(der).ok());
            certificate::leaf_key(&chain.collect::<Vec<_>>()).map(Key::Public)
        }
        _ => Err(Error::SeveralKeys),
    }
}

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
    if let Some(document) = Document::recognise(saved) {
        return document.read(options, password);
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

fn not_a_key(bytes: &[u8]) -> Error {
    match bytes {
        [0x30, 0x81 | 0x82, ..] | [0x30, _, 0x02, ..] | [0x30, _, 0x30, _, 0x06, ..] => {
            Error::Malformed("DER structure")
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
    let otherwise = match &spelled {
        // By length alone: trying a number as DER would branch on its bytes.
        Spelled::HexDigits(digits) if bare::is_number(digits) => {
            if options.is_public_only && digits.len() >= bare::FEWEST_DIGITS {
                return Err(Error::HalfPublicKey);
            }
            let key = Key::Private(bare::read_number(digits, options.curve)?);
            return Ok(Found { warning: Some(Warning::BareNumber), ..key.into() });
        }
        Spelled::HexDigits(digits) => Error::KeyLength(digits.len()),
        Spelled::Base64(_) => Error::NotAKey,
    };
    let bytes = spelled.into_bytes().map_err(|_| otherwise.clone())?;
    if let Some(document) = Document::recognise(&bytes) {
        document.read(options, password)
    } else if bare::is_point(&bytes) {
        Ok(Key::Public(AnyPublicKey::from_bytes(options.curve, &bytes)?).into())
    } else {
        Err(Some(not_a_key(&bytes)).filter(|why| *why != Error::NotAKey).unwrap_or(otherwise))
    }
}

/// Keys come before certificates, which in a bundle may be anyone's.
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
        } else if let Ok(parameters) = AnyRef::from_der(&body) {
            options.curve = algorithm::read_parameters(parameters)?;
        }
    }
    let documents: Option<Vec<_>> = bodies.iter().map(|body| Document::recognise(body)).collect();
    let documents = documents.ok_or(Error::Malformed("DER inside the PEM block"))?;
    let of = |is_wanted: fn(Kind) -> bool| -> Vec<_> {
        documents.iter().filter(|document| is_wanted(document.kind)).copied().collect()
    };

    let (private, public) = (of(Kind::is_private), of(|kind| kind == Kind::Spki));
    // Refused unread, or a file could ask for the iteration limit many times over.
    if private.len() > 1 || public.len() > 1 {
        return Err(Error::SeveralKeys);
    }
    let chain: Vec<_> = of(|kind| kind == Kind::Certificate).iter().map(|it| it.der).collect();
    let mut found = match (private.first(), public.first()) {
        (Some(private), Some(public)) => {
            let (private, public) =
                (private.read(options, password)?, public.read(options, password)?);
            if private.key.public_key() != public.key.public_key() {
                return Err(Error::KeyMismatch);
            }
            private
        }
        (Some(key), None) | (None, Some(key)) => key.read(options, password)?,
        _ if !chain.is_empty() => Key::Public(certificate::leaf_key(&chain)?).into(),
        _ => documents
            .first()
            .ok_or(Error::OtherContent("a parameters block"))?
            .read(options, password)?,
    };
    let beside = of(|kind| matches!(kind, Kind::Certificate | Kind::Other(_)));
    found.beside.extend(beside.iter().map(|document| document.bytes.to_vec()));
    Ok(found)
}
