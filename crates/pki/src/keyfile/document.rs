//! One structure in a key file. Its shape decides what it is, since PEM labels are often wrong.

use super::password::Password;
use super::role::{MOST_KEYS, best};
use super::{Found, Key, KeyOptions, certificate, cfca, legacy, pkcs12, private, public, token};
use crate::asn1::{BITS, Fields, INTEGER, NULL, Node, OCTETS, OID, SEQUENCE, ber};
use crate::{AnyPrivateKey, Error, text};
use alloc::{vec, vec::Vec};

const MALFORMED: Error = Error::Malformed("private key");

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Pkcs8,
    EncryptedPkcs8,
    LegacyPem,
    Sec1,
    Spki,
    TokenPrivate,
    TokenPublic,
    Certificate,
    Pkcs12,
    Cfca,
    Rsa,
    Other(&'static str),
}

impl Kind {
    /// Whether it holds a private key, or may.
    pub(crate) fn is_private(self) -> bool {
        self.is_encrypted() || matches!(self, Self::Pkcs8 | Self::Sec1 | Self::TokenPrivate)
    }

    pub(crate) fn is_encrypted(self) -> bool {
        matches!(self, Self::EncryptedPkcs8 | Self::LegacyPem | Self::Pkcs12 | Self::Cfca)
    }

    pub(crate) fn is_public(self) -> bool {
        matches!(self, Self::Spki | Self::TokenPublic)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Document<'a> {
    pub(crate) kind: Kind,
    pub(crate) bytes: &'a [u8],
}

/// The structures of a file that has several, one after another.
pub(crate) fn concatenated(bytes: &[u8]) -> Option<Vec<Document<'_>>> {
    // By length first, so that nothing branches on a private number.
    if bytes.len() < 66 || text::starts_as_text(bytes) {
        return None;
    }
    let (mut fields, mut all) = (Fields(bytes), Vec::new());
    while !ber::is_filler(fields.0) {
        all.push(Document::recognise(fields.take(SEQUENCE)?.raw).filter(|_| all.len() < 4096)?);
    }
    (all.len() > 1).then_some(all)
}

impl<'a> Document<'a> {
    pub(crate) fn recognise(bytes: &'a [u8]) -> Option<Self> {
        let kind = if text::starts_as_text(bytes) {
            return None;
        } else if pkcs12::is_pfx(bytes) {
            Kind::Pkcs12
        } else if token::private_number(bytes).is_some() {
            Kind::TokenPrivate
        } else if token::point(bytes).is_some() {
            Kind::TokenPublic
        } else {
            Self::kind_of_der(bytes)?
        };
        Some(Self { kind, bytes })
    }

    fn kind_of_der(bytes: &[u8]) -> Option<Kind> {
        let mut outer = Fields(bytes);
        let der = outer.take(SEQUENCE).filter(|_| ber::is_filler(outer.0))?;
        let field = |index| der.all()?.nth(index);
        let starts_with_oid = |index| field(index).is_some_and(|it| it.value.first() == Some(&OID));
        Some(match der.fields().shape()?[..] {
            [INTEGER, SEQUENCE, OCTETS, ..] => Kind::Pkcs8,
            [INTEGER, OCTETS] if field(1)?.value.len() > 96 => Kind::Other("a delivered key"),
            [INTEGER, OCTETS, ..] => Kind::Sec1,
            [SEQUENCE, OCTETS] if starts_with_oid(0) => Kind::EncryptedPkcs8,
            [_, SEQUENCE, OCTETS] if field(0)?.raw == NULL => Kind::LegacyPem,
            [SEQUENCE, BITS] if starts_with_oid(0) => Kind::Spki,
            [SEQUENCE, SEQUENCE, BITS] if certificate::is_certificate(bytes) => Kind::Certificate,
            [SEQUENCE, SEQUENCE, BITS] => Kind::Other("a certificate request or CRL"),
            [INTEGER, INTEGER, OCTETS, OCTETS] => Kind::Other("an SM2 ciphertext"),
            [INTEGER, INTEGER] if der.value.len() <= 70 => Kind::Other("a signature"),
            [INTEGER, INTEGER] | [INTEGER, INTEGER, INTEGER, _, _, _, _, _, _, ..] => Kind::Rsa,
            [INTEGER, SEQUENCE, SEQUENCE] if starts_with_oid(1) && starts_with_oid(2) => Kind::Cfca,
            #[cfg(feature = "split")]
            _ if crate::share::ShareFile::recognise(bytes).is_some() => {
                Kind::Other("one share of a split key")
            }
            [OID, 0x80..=0xbf] => Kind::Other("a PKCS#7 message"),
            _ => return None,
        })
    }

    fn node(self) -> Result<Node<'a>, Error> {
        Fields(self.bytes).any().ok_or(MALFORMED)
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
            Kind::LegacyPem => {
                let plain = legacy::decrypt(self.node()?, &password.required())?;
                let key = Document::recognise(&plain)
                    .filter(|it| matches!(it.kind, Kind::Sec1 | Kind::Pkcs8 | Kind::Rsa));
                return key.ok_or(Error::WrongPassword)?.read(options, password);
            }
            Kind::Sec1 => Key::Private(private::read_sec1(self.node()?, options.curve)?),
            Kind::Spki => Key::Public(public::read_spki(self.node()?)?),
            Kind::TokenPrivate => Key::Private(token::read_private(self.bytes, options.curve)?),
            Kind::TokenPublic => Key::Public(token::read_public(self.bytes, options.curve)?),
            Kind::Certificate => Key::Public(certificate::leaf_key(&[self.bytes], None)?),
            Kind::Pkcs12 => {
                let store = pkcs12::open(self.bytes, password)?;
                let key = in_store(&store, options, password)?;
                let (warning, beside) = (store.warning, store.certificates);
                return Ok(Found { warning, beside, is_store: true, ..key.into() });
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
            Kind::Pkcs8 => private::read_pkcs8(self.node()?),
            Kind::EncryptedPkcs8 => {
                let plain = pkcs12::decrypt_key(self.bytes, password)?;
                // One wrong password in 256 leaves good padding.
                let key = Document::recognise(&plain).filter(|key| key.kind == Kind::Pkcs8);
                private::read_pkcs8(key.ok_or_else(|| password.refused())?.node()?)
            }
            _ => Err(MALFORMED),
        }
    }
}

/// Refuses, before any is decrypted, more keys than could be chosen among.
pub(super) fn check_encrypted_count(count: usize, options: KeyOptions<'_>) -> Result<(), Error> {
    let most = if options.role.is_some() { MOST_KEYS } else { 1 };
    if count > most { Err(Error::SeveralKeys) } else { Ok(()) }
}

/// Keys are paired with certificates by their points, since a store may lack `localKeyId`.
pub(super) fn choose(
    keys: Vec<Found>,
    certificates: &[&[u8]],
    options: KeyOptions<'_>,
) -> Result<Found, Error> {
    let first = keys.first().map(|found| found.key.public_key());
    let differ = keys.iter().any(|found| Some(found.key.public_key()) != first);
    let are_private = keys.iter().all(|found| matches!(found.key, Key::Private(_)));
    let role = options.role.filter(|_| differ && are_private && keys.len() <= MOST_KEYS);
    let rank = |found: &Found| {
        role.map_or(0, |role| certificate::key_fitness(&found.key.public_key(), certificates, role))
    };
    best(keys, rank, |a, b| a.key.public_key() == b.key.public_key()).ok_or(Error::SeveralKeys)
}

pub(crate) fn in_store(
    store: &pkcs12::Store,
    options: KeyOptions<'_>,
    password: &Password<'_>,
) -> Result<Key, Error> {
    let certificates: Vec<_> = store.certificates.iter().map(Vec::as_slice).collect();
    if store.keys.is_empty() && certificates.is_empty() {
        return Err(Error::OtherContent("an empty PKCS#12 store"));
    } else if store.keys.is_empty() {
        return certificate::leaf_key(&certificates, options.role).map(Key::Public);
    }
    check_encrypted_count(store.keys.len(), options)?;
    // Sized once, since growing would leave copies of keys behind.
    let mut keys = Vec::with_capacity(store.keys.len());
    for key in &store.keys {
        keys.push(
            Key::Private(Document::recognise(key).ok_or(MALFORMED)?.read_pkcs8(password)?).into(),
        );
    }
    Ok(choose(keys, &certificates, options)?.key)
}
