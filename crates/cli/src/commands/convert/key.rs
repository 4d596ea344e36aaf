use crate::certificates::load_credential;
use crate::commands::keygen::Cipher;
use crate::failure::{Failure, Result};
use crate::keys::{EITHER, ENCRYPTION, KeyArgs, SIGNING};
use crate::output::{Content, Output, OutputArgs};
use crate::password;
use clap::{Args, ValueEnum, value_parser};
use jadeseal_api::convert::{self, Key};
use jadeseal_api::limits::PBKDF2_ITERATIONS;
use jadeseal_api::{KeyFormat, PrivateKey, Protection, x509};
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
}

impl PrivateKeyOutput {
    pub fn open<'a>(&'a self, keep: impl Iterator<Item = &'a Path>) -> Result<Output> {
        self.output.open(Content::PrivateKey, keep.chain(self.new_pass_file.as_deref()))
    }

    /// `make` is given no protection if there is no new password.
    fn protected<T>(
        &self,
        make: impl FnOnce(Option<Protection<'_>>) -> jadeseal_api::Result<T>,
    ) -> Result<T> {
        let password = self.new_pass_file.as_deref().map(password::from_file).transpose()?;
        let protect = |password| {
            Protection::new(password).cipher(self.cipher.into()).iterations(self.iterations)
        };
        Ok(make(password.as_ref().map(|password| protect(&password[..])))?)
    }

    pub fn write(&self, output: Output, key: &PrivateKey, format: KeyFormat) -> Result {
        output.write_key(&self.protected(|protection| key.export(format, protection))?, format)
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
    /// For PKCS#12, the encryption key of a pair whose signing key is KEY
    #[arg(long, value_name = "KEY")]
    encrypt_key: Option<PathBuf>,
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
        } else if (!self.cert.is_empty() || self.encrypt_key.is_some()) && self.to != Form::Pkcs12 {
            return Err(Failure::new("this form cannot hold certificates or a second key")
                .hint("use --to pkcs12"));
        }
        let keep = self
            .keys
            .files(&self.key)
            .chain(self.cert.iter().chain(&self.encrypt_key).map(PathBuf::as_path));
        let format = match self.to {
            Form::Pem => KeyFormat::Pem,
            Form::Der => KeyFormat::Der,
            Form::Hex => KeyFormat::Raw,
            Form::Sec1 => KeyFormat::Sec1,
            Form::Pkcs12 => return self.write_store(self.output.open(keep)?),
        };
        let needs_private = has_password || self.to == Form::Sec1;
        let key = match needs_private {
            true => Key::Private(self.keys.private(&self.key, EITHER)?),
            false => self.keys.load(&self.key, EITHER, convert::key)?,
        };
        match key {
            Key::Private(key) => self.output.write(self.output.open(keep)?, &key, format),
            Key::Public(key) => self
                .output
                .output
                .open(Content::Public, keep)?
                .write_key(&key.export(format)?, format),
        }
    }

    fn write_store(&self, output: Output) -> Result {
        let wanted = if self.encrypt_key.is_some() { SIGNING } else { EITHER };
        let (key, certificates) = load_credential(&self.key, &self.cert, &self.keys, wanted)?;
        let second = self
            .encrypt_key
            .as_ref()
            .map(|path| self.keys.private(path, ENCRYPTION))
            .transpose()?;
        let keys = Vec::from_iter([&key].into_iter().chain(&second));
        let store = self.output.protected(|protection| {
            protection
                .map(|protection| x509::store_keys(&keys, &certificates, protection))
                .transpose()
        })?;
        output.write_der(&store.ok_or(Failure::new("PKCS#12 needs --new-pass-file"))?)
    }
}
