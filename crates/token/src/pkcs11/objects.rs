//! Finding a key, its public half and its certificates in a token.

use cryptoki::object::{Attribute, AttributeType, ObjectClass, ObjectHandle};
use jadeseal::curve::CurveId;
use jadeseal_pki::x509::Certificate;
use jadeseal_pki::{AnyPublicKey, KeyRole};
use percent_encoding::percent_encode_byte;

use super::token::Token;
use crate::device::PublicHalf;
use crate::error::{Error, Result};
use crate::uri::Uri;

/// A URI for any of these leads to the others of the same key.
const TYPES: [(&str, ObjectClass); 3] = [
    ("private", ObjectClass::PRIVATE_KEY),
    ("public", ObjectClass::PUBLIC_KEY),
    ("cert", ObjectClass::CERTIFICATE),
];

/// Which objects are meant.
pub(super) struct Selector {
    /// The label and the ID, where they are given.
    names: Vec<Attribute>,
    class: Option<ObjectClass>,
    role: Option<KeyRole>,
}

impl Selector {
    pub(super) fn take(uri: &mut Uri, role: Option<KeyRole>) -> Result<Self> {
        let names = [
            uri.path.bytes("object").map(Attribute::Label),
            uri.path.bytes("id").map(Attribute::Id),
        ];
        let class = uri.path.choice("type", &TYPES)?;
        Ok(Self { names: names.into_iter().flatten().collect(), class, role })
    }

    /// The objects that go with this one: those of its ID or, if it has none, of its label.
    fn beside(token: &Token, object: ObjectHandle) -> Result<Self> {
        let name = match token.attribute(object, AttributeType::Id)? {
            Some(Attribute::Id(id)) if !id.is_empty() => Some(Attribute::Id(id)),
            _ => token.attribute(object, AttributeType::Label)?,
        };
        Ok(Self { names: name.into_iter().collect(), class: None, role: None })
    }

    fn find(
        &self,
        token: &Token,
        class: ObjectClass,
        more: Option<Attribute>,
    ) -> Result<Vec<ObjectHandle>> {
        let mut template = self.names.clone();
        template.extend([Attribute::Class(class)].into_iter().chain(more));
        token.session.find_objects(&template).map_err(|fault| token.failure(fault))
    }

    /// The one key of a class. Among several, the role may decide.
    fn find_key(&self, token: &Token, class: ObjectClass) -> Result<Option<ObjectHandle>> {
        let found = self.find(token, class, None)?;
        if found.len() <= 1 {
            return Ok(found.first().copied());
        }
        let usage = self.role.map(|role| match (role, class == ObjectClass::PRIVATE_KEY) {
            (KeyRole::Sign, true) => Attribute::Sign(true),
            (KeyRole::Sign, false) => Attribute::Verify(true),
            (_, true) => Attribute::Decrypt(true),
            (_, false) => Attribute::Encrypt(true),
        });
        match self.find(token, class, usage)?[..] {
            [one] => Ok(Some(one)),
            _ => Err(several(token, &found)),
        }
    }

    /// Those that can be read; one for an RSA key, say, does not hide the rest.
    fn certificates(&self, token: &Token) -> Result<Vec<(ObjectHandle, Certificate)>> {
        let mut certificates = Vec::new();
        for object in self.find(token, ObjectClass::CERTIFICATE, None)? {
            if let Some(Attribute::Value(der)) = token.attribute(object, AttributeType::Value)? {
                let usable = Certificate::from_der(&der).ok().filter(|it| it.public_key().is_ok());
                certificates.extend(usable.map(|certificate| (object, certificate)));
            }
        }
        Ok(certificates)
    }

    fn with_certificates(&self, token: &Token, key: AnyPublicKey) -> Result<PublicHalf> {
        let all = self.certificates(token)?.into_iter().map(|(_, certificate)| certificate);
        Ok(PublicHalf { key, certificates: all.filter(|it| it.public_key() == Ok(key)).collect() })
    }

    /// From a public key object or else from certificates, if the session can see any.
    pub(super) fn public_half(&self, token: &Token) -> Result<Option<PublicHalf>> {
        if self.class != Some(ObjectClass::CERTIFICATE)
            && let Some(object) = self.find_key(token, ObjectClass::PUBLIC_KEY)?
        {
            let key = point_of(token, object)?.ok_or_else(|| no_point(token))?;
            return Self::beside(token, object)?.with_certificates(token, key).map(Some);
        }
        let (objects, certificates): (Vec<_>, Vec<_>) =
            self.certificates(token)?.into_iter().unzip();
        let Some(Ok(key)) = certificates.first().map(Certificate::public_key) else {
            return Ok(None);
        };
        if certificates.iter().any(|other| other.public_key() != Ok(key)) {
            return Err(several(token, &objects));
        }
        Ok(Some(PublicHalf { key, certificates }))
    }

    pub(super) fn private_key(&self, token: &Token) -> Result<(ObjectHandle, PublicHalf)> {
        let Some(object) = self.find_key(token, ObjectClass::PRIVATE_KEY)? else {
            let everything = Self { names: Vec::new(), class: None, role: None };
            let held = listed(token, &everything.find(token, ObjectClass::PRIVATE_KEY, None)?);
            return Err(Error::Key(format!(
                "no key in {} fits the URI; it holds {held}",
                token.name
            )));
        };
        let beside = Self { role: self.role, ..Self::beside(token, object)? };
        let public = match point_of(token, object)? {
            Some(key) => beside.with_certificates(token, key)?,
            None => beside.public_half(token)?.ok_or_else(|| no_point(token))?,
        };
        Ok((object, public))
    }
}

/// The curve is the one that the point lies on, so a vendor's key type and OID for SM2 do not matter.
fn point_of(token: &Token, object: ObjectHandle) -> Result<Option<AnyPublicKey>> {
    let Some(Attribute::EcPoint(value)) = token.attribute(object, AttributeType::EcPoint)? else {
        return Ok(None);
    };
    // The standard wraps the point in an OCTET STRING; some vendors leave out that, or the 04.
    let coordinates = value.last_chunk::<64>().filter(|_| value.len() <= 67);
    let on = |&curve| AnyPublicKey::from_bytes(curve, coordinates?).ok();
    Ok(CurveId::ALL.iter().find_map(on))
}

fn no_point(token: &Token) -> Error {
    Error::Key(format!(
        "{} has no public key or certificate on SM2, P-256 or secp256k1 for this key",
        token.name
    ))
}

fn several(token: &Token, objects: &[ObjectHandle]) -> Error {
    Error::Key(format!("the URI fits several keys in {}: {}", token.name, listed(token, objects)))
}

/// The first few, by the attributes that would select each.
fn listed(token: &Token, objects: &[ObjectHandle]) -> String {
    let describe = |&object| {
        let bytes = |kind| match token.attribute(object, kind) {
            Ok(Some(Attribute::Label(bytes) | Attribute::Id(bytes))) => bytes,
            _ => Vec::new(),
        };
        let id = String::from_iter(bytes(AttributeType::Id).into_iter().map(percent_encode_byte));
        format!("object={:?} id={id}", String::from_utf8_lossy(&bytes(AttributeType::Label)))
    };
    match objects {
        [] => "none".into(),
        _ => Vec::from_iter(objects.iter().take(16).map(describe)).join(", "),
    }
}
