//! Identities, and the keys that commands read.

use crate::failure::{Failure, Result, shown};
use crate::input::Input;
use crate::password;
use clap::Args;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::sm9::{self, Identity, MasterPublicKey, UserKey};
use jadeseal_api::{Cause, Error, KeyOptions, KeyRole, Kind, formats};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct IdentityArgs {
    /// The user's identity, exactly as the key was or will be issued for it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    id: OsString,
    /// The byte that is hashed with an identity [default: 1 to sign, 3 otherwise]
    #[arg(long, value_name = "N")]
    hid: Option<u8>,
}

impl IdentityArgs {
    pub fn get(&self) -> Result<Identity<'_>> {
        self.another("--id", &self.id)
    }

    /// A second identity under the same hid.
    pub fn another<'a>(&self, option: &str, name: &'a OsString) -> Result<Identity<'a>> {
        sm9::identity(name.as_encoded_bytes(), self.hid).map_err(|error| Failure::at(option, error))
    }
}

#[derive(Args)]
pub struct Unlocking {
    /// Take the key's password from the first line of this file [default: ask]
    #[arg(long, value_name = "FILE")]
    pub pass_file: Option<PathBuf>,
}

impl Unlocking {
    /// Reads a key's file, and asks for its password if none was given.
    pub fn load<T>(
        &self,
        path: &Path,
        role: Option<KeyRole>,
        read: impl Fn(&[u8], KeyOptions<'_>) -> jadeseal_api::Result<T>,
    ) -> Result<T> {
        let mut input = Input::open(path)?;
        let saved = input.read_all(SizeLimit::File)?;
        let given = self.pass_file.as_deref().map(password::from_file).transpose()?;
        let options = KeyOptions::new().role(role);
        let key = read(&saved, given.iter().fold(options, |options, it| options.password(it)));
        let key = key.or_else(|error| {
            let is_locked = error.format_cause() == Some(&formats::Error::PasswordNeeded);
            let ask = || password::prompt(&format!("Password for {}: ", input.name()));
            read(&saved, options.password(&is_locked.then(ask).flatten().ok_or(error)?))
        });
        key.map_err(|error| refusal(path, &error))
    }
}

fn refusal(path: &Path, error: &Error) -> Failure {
    Failure::at(&shown(path), error).hint(match error.kind() {
        Kind::Password => "give the password on the first line of --pass-file",
        _ => "`jadeseal inspect` says what a file is, and --help which key this command takes",
    })
}

/// Refuses a key of the other role before any long input is read.
fn require(path: &Path, found: KeyRole, wanted: Option<KeyRole>) -> Result {
    let why = match wanted.filter(|&wanted| wanted != found) {
        None => return Ok(()),
        Some(KeyRole::Sign) => "the key is for encryption, not signatures",
        Some(_) => "the key is for signatures, not encryption",
    };
    Err(Failure::at(&shown(path), why)
        .hint("each role has its own master key: see `jadeseal sm9 keygen`"))
}

#[derive(Args)]
pub struct PublicKeyArgs {
    /// The master public key's file
    #[arg(short, long)]
    pub key: PathBuf,
}

fn read_public(path: &Path, role: Option<KeyRole>) -> Result<MasterPublicKey> {
    let key = MasterPublicKey::read(&Input::open(path)?.read_all(SizeLimit::File)?);
    let key = key.map_err(|error| refusal(path, &error))?;
    require(path, key.role(), role).map(|()| key)
}

impl PublicKeyArgs {
    pub fn load(&self, role: KeyRole) -> Result<MasterPublicKey> {
        read_public(&self.key, Some(role))
    }
}

#[derive(Args)]
pub struct UserKeyArgs {
    /// The file of the user's private key
    #[arg(short, long)]
    pub key: PathBuf,
    /// The master public key's file, which a key that is a bare point needs
    #[arg(long, value_name = "FILE")]
    master_public: Option<PathBuf>,
    #[command(flatten)]
    unlocking: Unlocking,
}

impl UserKeyArgs {
    /// The files that no output may replace.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        let optional = self.master_public.iter().chain(&self.unlocking.pass_file);
        optional.chain([&self.key]).map(PathBuf::as_path)
    }

    pub fn load(&self, role: Option<KeyRole>) -> Result<UserKey> {
        let master = self.master_public.as_deref().map(|it| read_public(it, role)).transpose()?;
        let read =
            |saved: &[u8], options: KeyOptions<'_>| UserKey::read(saved, options, master.as_ref());
        let key = self.unlocking.load(&self.key, role, read)?;
        require(&self.key, key.role(), role).map(|()| key)
    }
}

/// Exit 1 for what was read and does not hold, and 2 for what cannot be read.
pub fn judged(place: &str, error: &Error) -> Failure {
    use sm9::algorithms::Error::*;
    let failure = Failure::at(place, error);
    match error.cause() {
        Some(Cause::Sm9(
            SignatureRange | SignatureMismatch | CiphertextMismatch | ExchangeFailed
            | IdentityMismatch,
        )) => failure
            .rejected()
            .hint("check the master key, --id and --hid, and that nothing was altered"),
        _ => failure.hint("`jadeseal inspect` says what a file is"),
    }
}
