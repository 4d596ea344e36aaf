use crate::certificates::load_all;
use crate::commands::keygen::Cipher;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{KeyArgs, advice};
use crate::output::{Content, Output, OutputArgs};
use crate::password;
use clap::{Args, ValueEnum, value_parser};
use jadeseal::curve::CurveId;
use jadeseal_pki::limits::{PBKDF2_ITERATIONS, SizeLimit};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, Protection};
use std::path::{Path, PathBuf};

/// Where a private key goes, and under what password.
#[derive(Args)]
pub struct PrivateKeyOutput {
    /// Encrypt the result with the password on the first line of this file [default: no password]
    #[arg(long, value_name = "FILE")]
    new_pass_file: Option<PathBuf>,
    /// How to encrypt it
    #[arg(long, default_value = "aes", requires = "new_pass_file", ignore_case = true)]
    cipher: Cipher,
    /// The iteration count
    #[arg(long, value_name = "N", requires = "new_pass_file")]
    #[arg(default_value_t = Protection::DEFAULT_ITERATIONS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(PBKDF2_ITERATIONS)))]
    iterations: u32,
    #[command(flatten)]
    output: OutputArgs,
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
}

impl PrivateKeyOutput {
    pub fn open<'a>(&'a self, keep: impl Iterator<Item = &'a Path>) -> Result<Output> {
        self.output.open(
            Content::PrivateKey { force: self.force },
            keep.chain(self.new_pass_file.as_deref()),
        )
    }

    /// `None` if there is no new password.
    fn protected<T>(
        &self,
        make: impl FnOnce(Protection<'_>) -> std::result::Result<T, Error>,
    ) -> Result<Option<T>> {
        let Some(path) = &self.new_pass_file else { return Ok(None) };
        let password = password::from_file(path)?;
        let protection =
            Protection::new(&password).cipher(self.cipher.into()).iterations(self.iterations);
        make(protection).map(Some).map_err(Failure::new)
    }

    pub fn write_pkcs8(&self, output: Output, key: &AnyPrivateKey, as_der: bool) -> Result {
        let encrypt = |protection: Protection<'_>| match as_der {
            true => key.to_encrypted_der(protection),
            false => key.to_encrypted_pem(protection).map(String::into_bytes),
        };
        match (self.protected(encrypt)?, as_der) {
            (Some(der), true) => output.write_der(&der),
            (Some(pem), false) => output.write(pem),
            (None, true) => output.write_der(&key.to_der()),
            (None, false) => output.write(key.to_pem().as_bytes()),
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Form {
    /// PKCS#8 or SubjectPublicKeyInfo, as text
    Pem,
    /// The same in binary
    Der,
    /// The bare number or point
    Hex,
    /// A private key as an EC PRIVATE KEY block
    Sec1,
    /// A private key with its certificates, under a new password
    Pkcs12,
}

/// Write a private or public key in another form; `pubkey` takes the public half
#[derive(Args)]
pub struct ConvertKey {
    /// The key in any form; - is standard input
    #[arg(default_value = "-")]
    key: PathBuf,
    /// The form to write
    #[arg(long, ignore_case = true, requires_if("pkcs12", "new_pass_file"))]
    to: Form,
    /// For PKCS#12, the key's certificate and any others; may be repeated [default: those in KEY]
    #[arg(long)]
    cert: Vec<PathBuf>,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: PrivateKeyOutput,
}

impl ConvertKey {
    pub fn run(self) -> Result {
        let has_password = self.output.new_pass_file.is_some();
        if has_password && matches!(self.to, Form::Hex | Form::Sec1) {
            return Err(Failure::new("this form cannot have a password").hint("use --to pem"));
        } else if !self.cert.is_empty() && self.to != Form::Pkcs12 {
            return Err(Failure::new("this form cannot hold certificates").hint("use --to pkcs12"));
        }
        let keep = self.keys.files(&self.key).chain(self.cert.iter().map(PathBuf::as_path));
        let mut input = Input::open(&self.key)?;
        let saved = input.read_all(SizeLimit::File)?;
        let refused = |error| input.failure(&error).hint(advice(&error));
        let key = match self
            .keys
            .attempt(&input, CurveId::Sm2, |options| AnyPrivateKey::read(&saved, options))?
        {
            Err(Error::PrivateKeyNeeded) if !has_password && self.to != Form::Sec1 => {
                let key = AnyPublicKey::read(&saved, self.keys.options(CurveId::Sm2)?)
                    .map_err(refused)?;
                let output = self.output.output.open(Content::Public, keep)?;
                return match self.to {
                    Form::Der => output.write_der(&key.to_der()),
                    Form::Hex => output.write_hex(&key.to_uncompressed()),
                    _ => output.write(key.to_pem()),
                };
            }
            key => key.map_err(refused)?,
        };
        let output = self.output.open(keep)?;
        match self.to {
            Form::Pem | Form::Der => self.output.write_pkcs8(output, &key, self.to == Form::Der),
            Form::Hex => output.write_hex(&key.to_bytes()[..]),
            Form::Sec1 => output.write(key.to_sec1_pem().as_bytes()),
            Form::Pkcs12 => {
                let sources =
                    if self.cert.is_empty() { std::slice::from_ref(&self.key) } else { &self.cert };
                let certificates = load_all(sources, &self.keys)
                    .map_err(|failure| failure.hint("--cert gives the certificates"))?;
                let store =
                    self.output.protected(|protection| key.to_pkcs12(&certificates, protection))?;
                output.write_der(&store.ok_or(Failure::new("PKCS#12 needs --new-pass-file"))?)
            }
        }
    }
}
