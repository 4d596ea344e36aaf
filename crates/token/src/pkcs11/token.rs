//! Finding the one token that a URI means, and logging in to it.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use cryptoki::context::{CInitializeArgs, CInitializeFlags, Pkcs11};
use cryptoki::error::{Error as Fault, RvError};
use cryptoki::object::{Attribute, AttributeType, ObjectHandle};
use cryptoki::session::{Session, UserType};
use cryptoki::slot::{Slot, TokenInfo};
use cryptoki::types::RawAuthPin;

use super::failure::explain;
use crate::error::{Error, Result, quoted};
use crate::pin::{self, Answer};
use crate::uri::{Uri, refusal};

/// Libraries are never finalized or unloaded: other code in the process may be using them.
static LIBRARIES: Mutex<Vec<(PathBuf, Pkcs11)>> = Mutex::new(Vec::new());

fn load(path: &Path, name: &str) -> Result<Pkcs11> {
    let mut libraries = LIBRARIES.lock().unwrap_or_else(PoisonError::into_inner);
    let library = match libraries.iter().find(|(known, _)| known == path) {
        Some((_, library)) => library.clone(),
        None => {
            let library = Pkcs11::new(path).map_err(|fault| {
                let why = std::error::Error::source(&fault).map_or_else(|| quoted(&fault), quoted);
                Error::Device(format!("{name} cannot be loaded: {why}"))
            })?;
            libraries.push((path.into(), library.clone()));
            library
        }
    };
    // Each time, because a forked child must do so anew.
    match library.initialize(CInitializeArgs::new(CInitializeFlags::OS_LOCKING_OK)) {
        Ok(()) | Err(Fault::Pkcs11(RvError::CryptokiAlreadyInitialized, _)) => Ok(library),
        Err(fault) => Err(explain(name, fault)),
    }
}

/// A fixed field's text. The standard pads with spaces, and some vendors with zeros.
fn unpadded(field: &str) -> &str {
    field.trim_end_matches([' ', '\0'])
}

/// RFC 7512's attributes that are matched against text, in the order of [`TokenFilter::fits`].
const TEXTS: [&str; 8] = [
    "token",
    "manufacturer",
    "model",
    "serial",
    "slot-description",
    "slot-manufacturer",
    "library-description",
    "library-manufacturer",
];

pub(super) struct TokenFilter {
    library: PathBuf,
    texts: Vec<Option<Vec<u8>>>,
    slot: Option<u64>,
    library_version: Option<(u8, u8)>,
}

impl TokenFilter {
    pub(super) fn take(uri: &mut Uri) -> Result<Self> {
        let version = |text: String| {
            let (major, minor) = text.split_once('.').unwrap_or((&text, "0"));
            let version = major.parse().ok().zip(minor.parse().ok());
            version.ok_or_else(|| refusal("library-version is a number such as 2 or 2.6"))
        };
        Ok(Self {
            library: uri.library("JADESEAL_PKCS11_MODULE")?,
            texts: TEXTS.iter().map(|name| uri.path.bytes(name)).collect(),
            slot: uri.path.number("slot-id")?,
            library_version: uri.path.text("library-version")?.map(version).transpose()?,
        })
    }

    fn fits(
        &self,
        library: &Pkcs11,
        slot: Slot,
        token: &TokenInfo,
    ) -> cryptoki::error::Result<bool> {
        let (about_slot, about_library) =
            (library.get_slot_info(slot)?, library.get_library_info()?);
        let texts: [&str; TEXTS.len()] = [
            token.label(),
            token.manufacturer_id(),
            token.model(),
            token.serial_number(),
            about_slot.slot_description(),
            about_slot.manufacturer_id(),
            about_library.library_description(),
            about_library.manufacturer_id(),
        ];
        // `cryptoki` reads the fields as lossy UTF-8, so a label in GBK is compared likewise.
        let is_same =
            |wanted: &Vec<u8>, text| unpadded(&String::from_utf8_lossy(wanted)) == unpadded(text);
        let version = about_library.library_version();
        Ok(self
            .texts
            .iter()
            .zip(texts)
            .all(|(wanted, text)| wanted.iter().all(|it| is_same(it, text)))
            && self.slot.is_none_or(|wanted| wanted == slot.id())
            && self
                .library_version
                .is_none_or(|wanted| wanted == (version.major(), version.minor())))
    }
}

fn present_tokens(library: &Pkcs11) -> cryptoki::error::Result<Vec<(Slot, TokenInfo)>> {
    let mut tokens = Vec::new();
    for slot in library.get_slots_with_token()? {
        match library.get_token_info(slot) {
            Ok(info) if info.token_initialized() => tokens.push((slot, info)),
            Ok(_)
            | Err(Fault::Pkcs11(RvError::TokenNotPresent | RvError::TokenNotRecognized, _)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(tokens)
}

fn listed<'a>(tokens: impl IntoIterator<Item = &'a (Slot, TokenInfo)>) -> String {
    let describe = |(_, info): &(Slot, TokenInfo)| {
        format!("token={:?} serial={:?}", unpadded(info.label()), unpadded(info.serial_number()))
    };
    Vec::from_iter(tokens.into_iter().take(16).map(describe)).join(", ")
}

/// A session with a token.
pub(super) struct Token {
    pub(super) session: Session,
    /// As messages call it.
    pub(super) name: String,
    identity: String,
    library: Pkcs11,
    slot: Slot,
    info: TokenInfo,
}

impl Token {
    /// Exactly one token must fit, so that a PIN is never tried on another.
    pub(super) fn open(filter: &TokenFilter) -> Result<Self> {
        let library_name = format!("the library {:?}", filter.library);
        let library = load(&filter.library, &library_name)?;
        let failed = |fault| explain(&library_name, fault);
        let (tokens, mut fitting) = (present_tokens(&library).map_err(failed)?, Vec::new());
        for token in &tokens {
            if filter.fits(&library, token.0, &token.1).map_err(failed)? {
                fitting.push(token);
            }
        }
        let (slot, info) = match fitting[..] {
            [one] => one.clone(),
            [] if tokens.is_empty() => {
                return Err(Error::Device(format!("no token is present for {library_name}")));
            }
            [] => {
                let present = listed(&tokens);
                return Err(Error::Device(format!("no token fits the URI; present: {present}")));
            }
            _ => return Err(refusal(format!("it fits several tokens: {}", listed(fitting)))),
        };
        let name = format!("the token {:?}", unpadded(info.label()));
        let identity =
            format!("pkcs11 {:?}", [info.manufacturer_id(), info.serial_number(), info.label()]);
        let session = library.open_ro_session(slot).map_err(|fault| explain(&name, fault))?;
        Ok(Self { session, name, identity, library, slot, info })
    }

    pub(super) fn failure(&self, fault: Fault) -> Error {
        explain(&self.name, fault)
    }

    pub(super) fn log_in(&self, source: &pin::Source<'_>) -> Result<()> {
        if self.info.user_pin_locked() {
            return Err(Error::Pin(format!("the PIN of {} is locked", self.name)));
        }
        match source.read()? {
            Some(pin) => pin::present(&self.identity, &self.name, &pin, || {
                let pin = RawAuthPin::new(Box::new(pin.to_vec()));
                self.answer(self.session.login_with_raw(UserType::User, &pin))
            }),
            None if !self.info.login_required() => Ok(()),
            None if self.info.protected_authentication_path() => {
                match self.answer(self.session.login(UserType::User, None))? {
                    Answer::Refused(more) => Err(Error::Pin(format!(
                        "{} refused the PIN on its keypad{more}",
                        self.name
                    ))),
                    Answer::Accepted | Answer::Unchecked => Ok(()),
                }
            }
            None => Err(Error::PinNeeded(self.name.clone())),
        }
    }

    fn answer(&self, outcome: cryptoki::error::Result<()>) -> Result<Answer> {
        use RvError::*;
        match outcome {
            Ok(()) => Ok(Answer::Accepted),
            Err(Fault::Pkcs11(UserAlreadyLoggedIn, _)) => Ok(Answer::Unchecked),
            Err(Fault::Pkcs11(PinIncorrect | PinInvalid | PinLenRange, _)) => {
                let more = match self.library.get_token_info(self.slot) {
                    Ok(now) if now.user_pin_locked() => ", and is now locked",
                    Ok(now) if now.user_pin_final_try() => ", and one more wrong PIN will lock it",
                    _ => "",
                };
                Ok(Answer::Refused(more.into()))
            }
            // Some vendors count the tries that are left in a code of their own.
            Err(Fault::Pkcs11(VendorDefined(code), _)) => {
                Ok(Answer::Refused(format!(", with the code {code:#x}")))
            }
            Err(fault) => Err(self.failure(fault)),
        }
    }

    /// `None` if the object lacks it, or keeps it secret.
    pub(super) fn attribute(
        &self,
        object: ObjectHandle,
        kind: AttributeType,
    ) -> Result<Option<Attribute>> {
        Ok(self.session.get_attributes(object, &[kind]).map_err(|fault| self.failure(fault))?.pop())
    }
}
