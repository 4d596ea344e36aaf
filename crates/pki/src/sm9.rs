//! SM9's key files, as gmsm and GmSSL write them. Their numbers and points are only carried here;
//! `jadeseal-sm9` checks them.
//!
//! GB/T 41389 makes a master key an INTEGER and every other key a BIT STRING. Both libraries put a
//! private key in a SEQUENCE with its master public key, and that in PKCS#8.

use crate::asn1::{
    self, BITS, INTEGER, Node, OCTETS, OID, SEQUENCE, bits, octets, sequence, unsigned,
};
use crate::keyfile::document::{Document, Kind};
use crate::keyfile::{password::Password, pkcs12};
use crate::limits::SizeLimit;
use crate::{Error, KeyOptions, KeyRole, oid, pem, saved};
use alloc::{borrow::Cow, string::String, vec::Vec};
use zeroize::Zeroizing;

const NOT_SM9: Error = Error::Expected("an SM9 key");
const MALFORMED: Error = Error::Malformed("SM9 key");
const G1_LENGTH: usize = 65;
const G2_LENGTH: usize = 129;

/// What a key file holds. Points start with their 04 byte, unless they were saved bare.
#[non_exhaustive]
pub enum KeyParts {
    /// A key centre's secret.
    Master {
        /// The number, big-endian.
        number: Zeroizing<[u8; 32]>,
        /// What it is for, if the file or the options say.
        role: Option<KeyRole>,
        /// Its public key, if the file has it.
        public: Option<Vec<u8>>,
    },
    /// A key centre's public key.
    MasterPublic(Vec<u8>),
    /// A user's private key.
    User {
        /// The secret point.
        point: Zeroizing<Vec<u8>>,
        /// The master public key.
        public: Vec<u8>,
    },
    /// A point alone, which may be a user's key of one role or a master public key of the other.
    Point(Zeroizing<Vec<u8>>),
}

/// What a master public key is for. The two kinds lie in different groups.
pub fn role_of(master_public: &[u8]) -> KeyRole {
    if master_public.len() > G1_LENGTH { KeyRole::Sign } else { KeyRole::Encrypt }
}

/// Reads a signature or ciphertext in binary, hex or base64.
pub fn binary(saved: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    SizeLimit::CiphertextText.check(saved.len() as u64)?;
    saved::to_binary(saved)
}

fn point<'a>(node: Option<Node<'a>>) -> Option<&'a [u8]> {
    node?.bits().filter(|point| matches!(point.len(), G1_LENGTH | G2_LENGTH))
}

fn master(digits: &[u8], public: Option<&[u8]>) -> Option<KeyParts> {
    // Only a sign byte can be dropped, and that is not part of the secret.
    let digits = if digits.len() == 33 { digits.strip_prefix(&[0])? } else { digits };
    let mut number = Zeroizing::new([0; 32]);
    number[32_usize.checked_sub(digits.len())?..].copy_from_slice(digits);
    Some(KeyParts::Master { number, role: public.map(role_of), public: public.map(Vec::from) })
}

impl KeyParts {
    /// Reads PKCS#8, plain or encrypted, what it holds, or a bare number or point; in binary, PEM,
    /// base64 or hex. Of the options, the password and the role apply.
    pub fn read(saved: &[u8], options: KeyOptions<'_>) -> Result<Self, Error> {
        let documents = saved::documents(saved, SizeLimit::File)?;
        let [bytes] = &documents[..] else {
            return Err(if documents.is_empty() { NOT_SM9 } else { Error::SeveralKeys });
        };
        // Length comes first, so that a bare secret is not parsed.
        let mut parts = match bytes.len() {
            0 => return Err(Error::Empty),
            32 if bytes[..2] == [INTEGER, 30] => {
                return Err(Error::Invalid(
                    "the master key reads both as 32 bytes and as DER: for the first, put 00 \
                     before it; for the second, replace its first two bytes with 00 00",
                ));
            }
            32 => master(bytes, None).ok_or(MALFORMED)?,
            64 | G1_LENGTH | 128 | G2_LENGTH => Self::Point(bytes.clone()),
            length => match Self::from_der(bytes, &Password::or_empty(options.password)) {
                Err(NOT_SM9) if (28..=33).contains(&length) => {
                    master(bytes, None).ok_or(NOT_SM9)?
                }
                parts => parts?,
            },
        };
        if let Self::Master { role, .. } = &mut parts {
            *role = role.or(options.role);
        }
        Ok(parts)
    }

    pub(crate) fn from_der(bytes: &[u8], password: &Password<'_>) -> Result<Self, Error> {
        match Document::recognise(bytes).map(|document| document.kind) {
            Some(Kind::Pkcs8) => Self::from_pkcs8(bytes),
            Some(Kind::EncryptedPkcs8) => {
                let plain = pkcs12::decrypt_key(bytes, &password.required())?;
                // One wrong password in 256 leaves good padding.
                let key = Document::recognise(&plain).filter(|key| key.kind == Kind::Pkcs8);
                Self::from_pkcs8(key.ok_or_else(|| password.refused())?.bytes)
            }
            None if bytes.starts_with(&[SEQUENCE]) && asn1::ber::to_der(bytes).is_err() => {
                Self::from_bare_der(bytes).ok_or(if bytes.len() > 33 { MALFORMED } else { NOT_SM9 })
            }
            _ => Self::from_bare_der(bytes).ok_or(NOT_SM9),
        }
    }

    pub(crate) fn from_bare_der(bytes: &[u8]) -> Option<Self> {
        let sequence = Node::whole(bytes, SEQUENCE);
        let mut fields = sequence.map_or(asn1::Fields(bytes), Node::fields);
        let first = fields.any()?;
        let public = match fields.take(BITS).filter(|_| sequence.is_some()) {
            Some(public) => Some(point(Some(public))?),
            None => None,
        };
        (sequence.is_some() || first.raw.len() == bytes.len()).then_some(()).and(fields.end())?;
        if first.tag == INTEGER {
            return master(first.value, public);
        }
        let point = point(Some(first))?.to_vec();
        match public {
            Some(public) if public.len() == point.len() => None,
            Some(public) => Some(Self::User { point: point.into(), public: public.into() }),
            None if sequence.is_some() => Some(Self::MasterPublic(point)),
            None => Some(Self::Point(point.into())),
        }
    }

    fn from_pkcs8(bytes: &[u8]) -> Result<Self, Error> {
        let mut fields = asn1::Fields(bytes).any().ok_or(MALFORMED)?.fields();
        let identifier = fields.take(INTEGER).and(fields.take(SEQUENCE)).and_then(Node::algorithm);
        let (algorithm, parameters) = identifier.ok_or(MALFORMED)?;
        let is_master = algorithm == oid::SM9;
        let purpose = match parameters {
            Some(parameters) if is_master && parameters.tag == OID => parameters.dotted(),
            _ => algorithm,
        };
        let named = match purpose.as_str() {
            oid::SM9_SIGNATURE => KeyRole::Sign,
            oid::SM9_EXCHANGE | oid::SM9_ENCRYPTION => KeyRole::Encrypt,
            _ => return Err(NOT_SM9),
        };
        match fields.take(OCTETS).and_then(|key| Self::from_bare_der(key.value)) {
            Some(Self::Master { number, role, public })
                if is_master && role.is_none_or(|it| it == named) =>
            {
                Ok(Self::Master { number, role: Some(named), public })
            }
            Some(Self::User { point, public }) if !is_master && role_of(&public) == named => {
                Ok(Self::User { point, public })
            }
            Some(point @ Self::Point(_)) if !is_master => Ok(point),
            _ => Err(MALFORMED),
        }
    }
}

/// A key to write: its master public key, and whatever secret goes with that.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum KeyToWrite<'a> {
    /// The number, and its public key.
    Master(&'a [u8; 32], &'a [u8]),
    /// The point.
    MasterPublic(&'a [u8]),
    /// The secret point, and the master public key.
    User(&'a [u8], &'a [u8]),
}

impl KeyToWrite<'_> {
    fn public(&self) -> &[u8] {
        let (Self::Master(_, public) | Self::MasterPublic(public) | Self::User(_, public)) = self;
        public
    }

    /// The INTEGER or BIT STRING of GB/T 41389.
    pub fn to_bare_der(self) -> Zeroizing<Vec<u8>> {
        Zeroizing::new(match self {
            Self::Master(number, _) => unsigned(number),
            Self::MasterPublic(point) | Self::User(point, _) => bits(point),
        })
    }

    /// Unencrypted PKCS#8, or for a public key a SEQUENCE of its point.
    pub fn to_der(self) -> Zeroizing<Vec<u8>> {
        let purpose = asn1::oid(match role_of(self.public()) {
            KeyRole::Sign => oid::SM9_SIGNATURE,
            _ => oid::SM9_ENCRYPTION,
        });
        let algorithm = match self {
            Self::MasterPublic(point) => return sequence(&[&bits(point)]).into(),
            Self::Master(..) => sequence(&[&asn1::oid(oid::SM9), &purpose]),
            Self::User(..) => sequence(&[&purpose]),
        };
        let pair = Zeroizing::new(sequence(&[&self.to_bare_der(), &bits(self.public())]));
        sequence(&[&unsigned(&[0]), &algorithm, &Zeroizing::new(octets(&pair))]).into()
    }

    /// [`to_der`](Self::to_der) under a password.
    #[cfg(feature = "getrandom")]
    pub fn to_encrypted_der(self, protection: crate::Protection<'_>) -> Result<Vec<u8>, Error> {
        // GmSSL refuses the usual NULL after HMAC-SM3.
        let is_sm4 = protection.cipher == crate::KeyCipher::Sm4;
        protection.encrypt_with(&self.to_der(), if is_sm4 { &[] } else { asn1::NULL })
    }

    /// Either form as text, under the label that GmSSL expects.
    pub fn to_pem(self, der: &[u8], is_encrypted: bool) -> Zeroizing<String> {
        let label = match (self, role_of(self.public())) {
            (Self::MasterPublic(_), KeyRole::Sign) => "SM9 SIGN MASTER PUBLIC KEY",
            (Self::MasterPublic(_), _) => "SM9 ENC MASTER PUBLIC KEY",
            _ if is_encrypted => "ENCRYPTED PRIVATE KEY",
            _ => "PRIVATE KEY",
        };
        pem::encode(label, der).into()
    }
}
