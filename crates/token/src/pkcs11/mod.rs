//! Keys in PKCS#11 tokens.

mod failure;
mod mechanisms;
mod objects;
mod token;

use cryptoki::object::{Attribute, AttributeType, ObjectHandle};
use jadeseal::Signature;
use jadeseal::sm2::Ciphertext;
use jadeseal_pki::AnyPublicKey;
use zeroize::Zeroizing;

use crate::device::{KeySession, Opened, Options, PublicHalf, Subject};
use crate::error::{Error, Result};
use crate::pin;
use crate::uri::Uri;
use mechanisms::Mechanisms;
use objects::Selector;
use token::{Token, TokenFilter};

/// Everything that a URI says. It is read whole before any library is loaded.
struct Request<'a> {
    token: TokenFilter,
    objects: Selector,
    mechanisms: Mechanisms,
    pin: pin::Source<'a>,
}

impl<'a> Request<'a> {
    fn read(mut uri: Uri, options: Options<'a>) -> Result<Self> {
        let request = Self {
            token: TokenFilter::take(&mut uri)?,
            objects: Selector::take(&mut uri, options.role)?,
            mechanisms: Mechanisms::take(&mut uri)?,
            pin: pin::Source::of(&mut uri, options)?,
        };
        uri.finish().map(|()| request)
    }
}

pub(crate) fn read_public(uri: Uri, options: Options<'_>) -> Result<PublicHalf> {
    let Request { token, objects, pin, .. } = Request::read(uri, options)?;
    let token = Token::open(&token)?;
    if let Some(public) = objects.public_half(&token)? {
        return Ok(public);
    }
    token.log_in(&pin)?;
    match objects.public_half(&token)? {
        Some(public) => Ok(public),
        None => Ok(objects.private_key(&token)?.1),
    }
}

pub(crate) fn open(uri: Uri, options: Options<'_>) -> Result<Opened> {
    let Request { token, objects, mechanisms, pin } = Request::read(uri, options)?;
    let token = Token::open(&token)?;
    token.log_in(&pin)?;
    let (handle, public) = objects.private_key(&token)?;
    if let Some(Attribute::AlwaysAuthenticate(true)) =
        token.attribute(handle, AttributeType::AlwaysAuthenticate)?
    {
        return Err(Error::Key(
            "the key wants its PIN at every use (CKA_ALWAYS_AUTHENTICATE), which is not supported"
                .into(),
        ));
    }
    let session = Pkcs11Key { token, handle, key: public.key, mechanisms };
    Ok((public, Box::new(session)))
}

struct Pkcs11Key {
    token: Token,
    handle: ObjectHandle,
    key: AnyPublicKey,
    mechanisms: Mechanisms,
}

impl KeySession for Pkcs11Key {
    fn needs_message(&self) -> bool {
        self.mechanisms.needs_message(&self.key)
    }

    fn sign(&self, subject: Subject<'_>) -> Result<Signature> {
        let (mechanism, input) = self.mechanisms.signing(&self.key, subject)?;
        let signed = self.token.session.sign(&mechanism, self.handle, &input);
        let bytes = signed.map_err(|error| self.token.failure(error))?;
        // The standard says r and s side by side, and some SM2 mechanisms write DER.
        let signature = Signature::from_der(&bytes).ok();
        signature.or_else(|| Some(Signature::from_bytes(bytes[..].try_into().ok()?))).ok_or_else(
            || {
                let (name, length) = (&self.token.name, bytes.len());
                Error::Device(format!(
                    "{name} gave a signature of {length} bytes, neither raw nor DER"
                ))
            },
        )
    }

    fn decrypt(&self, ciphertext: &Ciphertext<'_>) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let (mechanism, input) = self.mechanisms.decryption(ciphertext)?;
        match self.token.session.decrypt(&mechanism, self.handle, &input) {
            Ok(plaintext) => Ok(Some(Zeroizing::new(plaintext))),
            Err(error) if self.mechanisms.is_mismatch(&error) => Ok(None),
            Err(error) => Err(self.token.failure(error)),
        }
    }
}
