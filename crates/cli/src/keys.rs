//! Loading keys, with the options that every such command shares.

use crate::failure::{Failure, Result, shown, warn};
use crate::input::Input;
use crate::password::{self, Password};
use crate::token;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::token::Options;
use jadeseal_api::{
    CurveId, Error, KeyOptions, KeyRole, Named, PrivateKey, PublicKey, Warning, formats,
};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use zeroize::Zeroizing;

#[derive(Args)]
pub struct KeyArgs {
    /// Take the key's password or PIN from the first line of this file [default: ask]
    #[arg(long, value_name = "FILE")]
    pass_file: Option<PathBuf>,
    /// The curve of a bare number or point [default: sm2]
    #[arg(long, value_parser = named::<CurveId>(), ignore_case = true)]
    curve: Option<CurveId>,
    /// Which key or certificate to take from a file with both of a pair [default: the command's]
    #[arg(long, value_parser = named::<KeyRole>(), ignore_case = true)]
    role: Option<KeyRole>,
    /// Read once, since the file may be a pipe and serve two keys.
    #[arg(skip)]
    password: OnceCell<Password>,
}

/// For a command that takes another party's key.
#[derive(Args)]
pub struct PublicArgs {
    /// Refuse a private key, a key store or a bare number in place of the public key
    #[arg(long)]
    pub public_only: bool,
}

/// Parses an option by the names that the library gives its values.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::NAMES.iter().map(|&(name, _)| name));
    names.try_map(|name| T::from_name(&name.to_ascii_lowercase()))
}

/// Something read from a file, and what its user should be told.
pub type Loaded<T> = jadeseal_api::Result<(T, Vec<Warning>)>;

impl PublicArgs {
    pub fn read(&self, saved: &[u8], options: KeyOptions<'_>) -> Loaded<PublicKey> {
        PublicKey::read_any(saved, options.public_only(self.public_only))
    }
}

/// What a command takes where neither the file nor an option says.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub curve: CurveId,
    pub role: Option<KeyRole>,
}

pub const EITHER: Wanted = Wanted { curve: CurveId::Sm2, role: None };
pub const SIGNING: Wanted = Wanted { role: Some(KeyRole::Sign), ..EITHER };
pub const ENCRYPTION: Wanted = Wanted { role: Some(KeyRole::Encrypt), ..EITHER };

impl KeyArgs {
    /// The key file and its password file, which no output may replace.
    pub fn files<'a>(&'a self, key: &'a Path) -> impl Iterator<Item = &'a Path> {
        [key].into_iter().chain(self.pass_file.as_deref())
    }

    /// For a command whose data, rather than a key, has the password.
    pub fn pass_file(&self) -> Option<&Path> {
        self.pass_file.as_deref()
    }

    pub fn private(&self, path: &Path, wanted: Wanted) -> Result<PrivateKey> {
        if token::uri(path).is_some() {
            let kept =
                Failure::new("this needs the private key itself, which a token never gives out");
            return Err(kept.hint("a key in a token can sign and decrypt"));
        }
        self.load(path, wanted, PrivateKey::read)
    }

    pub fn public(&self, path: &Path, how: &PublicArgs, wanted: Wanted) -> Result<PublicKey> {
        self.load(path, wanted, |saved, options| how.read(saved, options))
    }

    /// Reads a key's file.
    pub fn load<T>(
        &self,
        path: &Path,
        wanted: Wanted,
        read: impl Fn(&[u8], KeyOptions<'_>) -> Loaded<T>,
    ) -> Result<T> {
        let (name, loaded) = self.try_load(path, wanted, read)?;
        loaded.map_err(|error| Failure::at(&name, &error).hint(advice(&error)))
    }

    /// Reads any file that may need the password, and passes on its warnings.
    pub fn try_load<T>(
        &self,
        path: &Path,
        wanted: Wanted,
        read: impl Fn(&[u8], KeyOptions<'_>) -> Loaded<T>,
    ) -> Result<(String, jadeseal_api::Result<T>)> {
        let (name, saved) = self.contents(path, wanted)?;
        let loaded = self.attempt(&name, wanted, |options| read(&saved, options))?;
        let loaded = loaded.map(|(value, warnings)| {
            warn(&name, warnings);
            value
        });
        Ok((name, loaded))
    }

    /// The name and bytes of a file, or for a URI, of what the token shows.
    pub fn contents(&self, path: &Path, wanted: Wanted) -> Result<(String, Zeroizing<Vec<u8>>)> {
        if let Some(uri) = token::uri(path) {
            return Ok((
                "the token".into(),
                token::public_file(uri, self.token_options(wanted)?)?.into(),
            ));
        }
        let mut input = Input::open(path)?;
        Ok((input.name().into(), input.read_all(SizeLimit::File)?))
    }

    fn given_password(&self) -> Result<Option<&[u8]>> {
        if let (Some(file), None) = (&self.pass_file, self.password.get()) {
            let _ = self.password.set(password::from_file(file)?);
        }
        Ok(self.password.get().map(|password| &password[..]))
    }

    pub fn token_options(&self, wanted: Wanted) -> Result<Options<'_>> {
        Ok(Options::default().role(self.role.or(wanted.role)).pin(self.given_password()?))
    }

    /// The options as given, without asking for a password.
    pub fn options(&self, wanted: Wanted) -> Result<KeyOptions<'_>> {
        let options = KeyOptions::new()
            .curve(self.curve.unwrap_or(wanted.curve))
            .role(self.role.or(wanted.role));
        Ok(self.given_password()?.map_or(options, |password| options.password(password)))
    }

    /// Calls `read`, and again with a typed password if the named file turns out to need one.
    pub fn attempt<T>(
        &self,
        name: &str,
        wanted: Wanted,
        read: impl Fn(KeyOptions<'_>) -> jadeseal_api::Result<T>,
    ) -> Result<jadeseal_api::Result<T>> {
        let options = self.options(wanted)?;
        Ok(read(options).or_else(|error| {
            let ask = || password::prompt(&format!("Password for {name}: "));
            let is_locked = error.format_cause() == Some(&formats::Error::PasswordNeeded);
            let typed = is_locked.then(ask).flatten().ok_or(error)?;
            read(options.password(&typed))
        }))
    }
}

pub fn advice(error: &Error) -> String {
    use formats::Error::*;
    match error.format_cause().unwrap_or(&NotAKey) {
        PointNotOnCurve { found: Some(curve), .. } => {
            return format!("for a bare point on that curve, add --curve {}", curve.name());
        }
        PasswordNeeded => "give it with --pass-file",
        WrongPassword => "type it again, or check the first line of --pass-file",
        UnsupportedEncryption(_) | Iterations => {
            "`openssl pkcs8 -topk8 -v2 aes256 -in OLD -out NEW` encrypts it anew"
        }
        PrivateKeyNeeded => "give the private key file of the pair",
        PublicKeyNeeded | HalfPublicKey => {
            "ask its holder for the whole public key, or a certificate"
        }
        SeveralKeys => {
            "of a pair, --role sign or --role encrypt takes one; or copy it into a file of its own"
        }
        UnsupportedAlgorithm(_) | UnsupportedCurve(_) | UnknownParameters => {
            "`jadeseal keygen` makes a key of a supported kind"
        }
        NotAKey | OtherContent(_) | TooLarge(_) => {
            "check that it is the right file; `jadeseal pubkey --help` lists the forms of a key"
        }
        _ => "copy or export the key again, in full",
    }
    .into()
}

/// Names the key's file, before a command that is for SM2 alone reads its input.
pub fn require_sm2(path: &Path, curve: CurveId) -> Result {
    if curve == CurveId::Sm2 {
        return Ok(());
    }
    let why = format_args!("the key is on {curve}, but encryption needs SM2");
    Err(Failure::at(&shown(path), why).hint("`jadeseal keygen` makes an SM2 key"))
}
