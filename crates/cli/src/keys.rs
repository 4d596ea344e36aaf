//! Loading keys, with the options that every such command shares.

use crate::failure::{Failure, Result, shown};
use crate::input::Input;
use crate::password::{self, Password};
use clap::Args;
use jadeseal::curve::CurveId;
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, KeyOptions};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct KeyArgs {
    /// Take the key's password from the first line of this file [default: ask]
    #[arg(long, value_name = "FILE")]
    pass_file: Option<PathBuf>,
    /// The curve of a bare number or point [default: sm2]
    #[arg(long, value_parser = curve_parser(), ignore_case = true)]
    curve: Option<CurveId>,
    /// Read once, since the file may be a pipe and serve two keys.
    #[arg(skip)]
    password: OnceCell<Password>,
}

pub fn curve_parser() -> impl clap::builder::TypedValueParser<Value = CurveId> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(CurveId::ALL.iter().map(|curve| curve.name())).try_map(|name| {
        let mut curves = CurveId::ALL.iter().copied();
        curves.find(|curve| curve.name().eq_ignore_ascii_case(&name)).ok_or("unknown curve")
    })
}

type Reader<K> = fn(&[u8], KeyOptions<'_>) -> std::result::Result<K, Error>;

impl KeyArgs {
    /// The key file and its password file, which no output may replace.
    pub fn files<'a>(&'a self, key: &'a Path) -> impl Iterator<Item = &'a Path> {
        [key].into_iter().chain(self.pass_file.as_deref())
    }

    /// For a command whose data, rather than a key, has the password.
    pub fn pass_file(&self) -> Option<&Path> {
        self.pass_file.as_deref()
    }

    pub fn private(&self, path: &Path) -> Result<AnyPrivateKey> {
        self.load(path, CurveId::Sm2, AnyPrivateKey::read)
    }

    pub fn public(&self, path: &Path) -> Result<AnyPublicKey> {
        self.load(path, CurveId::Sm2, AnyPublicKey::read)
    }

    /// A public key that, if bare, is taken to be on the curve of `own`.
    pub fn peer(&self, path: &Path, own: &AnyPrivateKey) -> Result<AnyPublicKey> {
        self.load(path, own.curve(), AnyPublicKey::read)
    }

    fn load<K>(&self, path: &Path, default: CurveId, read: Reader<K>) -> Result<K> {
        let mut input = Input::open(path)?;
        let saved = input.read_all(SizeLimit::File)?;
        let key = self.attempt(&input, default, |options| read(&saved, options))?;
        key.map_err(|error| input.failure(&error).hint(advice(&error)))
    }

    /// The options as given, without asking for a password.
    pub fn options(&self, default: CurveId) -> Result<KeyOptions<'_>> {
        let options = KeyOptions::new().curve(self.curve.unwrap_or(default));
        if let (Some(file), None) = (&self.pass_file, self.password.get()) {
            let _ = self.password.set(password::from_file(file)?);
        }
        Ok(self.password.get().map_or(options, |password| options.password(password)))
    }

    /// Calls `read`, and again with a typed password if `input` turns out to need one.
    pub fn attempt<T>(
        &self,
        input: &Input,
        default: CurveId,
        read: impl Fn(KeyOptions<'_>) -> std::result::Result<T, Error>,
    ) -> Result<std::result::Result<T, Error>> {
        let options = self.options(default)?;
        Ok(read(options).or_else(|error| {
            let ask = || password::prompt(&format!("Password for {}: ", input.name()));
            let typed = (error == Error::PasswordNeeded).then(ask).flatten().ok_or(error)?;
            read(options.password(&typed))
        }))
    }
}

pub fn advice(error: &Error) -> String {
    match error {
        Error::PointNotOnCurve { found: Some(curve), .. } => {
            return format!("for a bare point on that curve, add --curve {}", curve.name());
        }
        Error::PasswordNeeded => "give it with --pass-file",
        Error::WrongPassword => "type it again, or check the first line of --pass-file",
        Error::UnsupportedEncryption(_) | Error::Iterations => {
            "`openssl pkcs8 -topk8 -v2 aes256 -in OLD -out NEW` encrypts it anew"
        }
        Error::PrivateKeyNeeded => "give the private key file of the pair",
        Error::SeveralKeys => "copy the one you mean into a file of its own",
        Error::UnsupportedAlgorithm(_) | Error::UnsupportedCurve(_) | Error::UnknownParameters => {
            "`jadeseal keygen` makes a key of a supported kind"
        }
        Error::NotAKey | Error::OtherContent(_) | Error::TooLarge(_) => {
            "check that it is the right file; `jadeseal pubkey --help` lists the forms of a key"
        }
        _ => "copy or export the key again, in full",
    }
    .into()
}

/// The refusal of a command that is for SM2 alone.
pub fn not_sm2(path: &Path, curve: CurveId) -> Failure {
    Failure::at(&shown(path), format_args!("the key is on {curve}, but encryption needs SM2"))
        .hint("`jadeseal keygen` makes an SM2 key")
}
