//! Keys in devices with the interface of GM/T 0018. Each index has a signing and an encryption key,
//! under one password.

#[allow(unsafe_code, reason = "it calls the vendor's library")]
mod library;
mod status;
mod structures;

use std::path::PathBuf;

use jadeseal::Signature;
use jadeseal::sm2::Ciphertext;
use jadeseal_pki::KeyRole;
use zeroize::Zeroizing;

use crate::device::{KeySession, Opened, Options, PublicHalf, Subject, perhaps_mismatch};
use crate::error::{Error, Result};
use crate::pin::{self, Answer};
use crate::uri::{Uri, refusal};
use library::{Decryption, Session};
use structures::Width;

/// Everything that a URI says. It is read whole before any library is loaded.
struct Settings {
    library: PathBuf,
    index: u32,
    role: KeyRole,
    needs_pin: bool,
    decryption: Option<Decryption>,
    mismatch: Option<u32>,
}

fn read_uri(mut uri: Uri, options: Options<'_>) -> Result<(Settings, pin::Source<'_>)> {
    let roles = [("sign", KeyRole::Sign), ("encrypt", KeyRole::Encrypt)];
    let role = uri.path.choice("role", &roles)?.or(options.role).unwrap_or(KeyRole::Sign);
    let forms = [("5", Decryption::Plain), ("6", Decryption::WithAlgorithm(role))];
    let settings = Settings {
        library: uri.library("JADESEAL_SDF_MODULE")?,
        index: uri
            .path
            .number("index")?
            .ok_or_else(|| refusal("it lacks the key's index=NUMBER"))?,
        role,
        needs_pin: uri.query.choice("login", &[("yes", true), ("no", false)])?.unwrap_or(true),
        decryption: uri.query.choice("decrypt-arguments", &forms)?,
        mismatch: uri.query.number("sm2-mismatch")?,
    };
    let pin = pin::Source::of(&mut uri, options)?;
    uri.finish().map(|()| (settings, pin))
}

struct SdfKey {
    session: Session,
    settings: Settings,
    width: Width,
}

impl SdfKey {
    /// Public keys need no password.
    fn connect(settings: Settings) -> Result<(PublicHalf, Self)> {
        let session = Session::open(&settings.library)?;
        let exported = session.export_public_key(settings.index, settings.role)?;
        let (key, width) = structures::public_key(&exported).ok_or_else(|| {
            Error::Key(format!("the SDF device has no SM2 key at index {}", settings.index))
        })?;
        Ok((PublicHalf { key, certificates: Vec::new() }, Self { session, settings, width }))
    }

    fn log_in(&mut self, source: &pin::Source<'_>) -> Result<()> {
        let Settings { library, index, .. } = &self.settings;
        let name = format!("the SDF key {index}");
        let pin = source.read()?.ok_or_else(|| Error::PinNeeded(name.clone()))?;
        pin::present(&format!("sdf {library:?} {index}"), &name, &pin, || {
            match self.session.get_access_right(*index, &pin) {
                Ok(()) => Ok(Answer::Accepted),
                Err(failure) if failure.is_disconnection() => Err(failure.into()),
                // Vendors have many codes for a wrong password, and any may have spent a try.
                Err(failure) => Ok(Answer::Refused(format!(" ({failure})"))),
            }
        })
    }
}

pub(crate) fn read_public(uri: Uri, options: Options<'_>) -> Result<PublicHalf> {
    Ok(SdfKey::connect(read_uri(uri, options)?.0)?.0)
}

pub(crate) fn open(uri: Uri, options: Options<'_>) -> Result<Opened> {
    let (settings, pin) = read_uri(uri, options)?;
    let (public, mut key) = SdfKey::connect(settings)?;
    if key.settings.needs_pin {
        key.log_in(&pin)?;
    }
    Ok((public, Box::new(key)))
}

impl KeySession for SdfKey {
    fn needs_message(&self) -> bool {
        false
    }

    fn sign(&self, subject: Subject<'_>) -> Result<Signature> {
        let (Subject::Digest(digest), KeyRole::Sign) = (subject, self.settings.role) else {
            return Err(Error::Key("an SDF device signs only with the key of role=sign".into()));
        };
        Ok(structures::signature(&self.session.sign(self.settings.index, digest)?, self.width))
    }

    fn decrypt(&self, ciphertext: &Ciphertext<'_>) -> Result<Option<Zeroizing<Vec<u8>>>> {
        let Settings { index, role, decryption, mismatch, .. } = self.settings;
        // A guess would pass a number where the library expects a pointer.
        let decryption = decryption.ok_or_else(|| {
            refusal("add decrypt-arguments=5 or 6, as SDF_InternalDecrypt_ECC has in the vendor's header")
        })?;
        if decryption == Decryption::Plain && role == KeyRole::Sign {
            return Err(Error::Key(
                "this SDF device decrypts only with the key of role=encrypt".into(),
            ));
        }
        let (mut cipher, length) = structures::cipher(ciphertext, self.width)?;
        match self.session.decrypt(index, decryption, &mut cipher, length)? {
            Ok(plaintext) => Ok(Some(plaintext)),
            Err(failure) if failure.is_mismatch() || mismatch == Some(failure.code) => Ok(None),
            Err(failure) if failure.is_vendors_own() => Err(perhaps_mismatch(Error::from(failure))),
            Err(failure) => Err(failure.into()),
        }
    }
}
