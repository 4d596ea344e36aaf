use crate::failure::{Failure, Result, shown};
use crate::keys::named;
use crate::output::{Content, OutputArgs};
use crate::password;
use clap::{ArgGroup, Args, ValueEnum, value_parser};
use jadeseal_api::CurveId;
use jadeseal_api::limits::PBKDF2_ITERATIONS;
use jadeseal_api::{KeyCipher, KeyFormat, Kind, PrivateKey, Protection};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// PKCS#8 as text
    Pem,
    /// PKCS#8 in binary
    Der,
    /// The bare number in 64 digits
    Hex,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Cipher {
    /// HMAC-SHA-256 and AES-256-CBC, which OpenSSL reads
    Aes,
    /// HMAC-SM3 and SM4-CBC, as GmSSL writes
    Sm4,
}

impl From<Cipher> for KeyCipher {
    fn from(cipher: Cipher) -> Self {
        match cipher {
            Cipher::Aes => Self::Aes,
            Cipher::Sm4 => Self::Sm4,
        }
    }
}

/// Make a private key
#[derive(Args)]
#[command(group = ArgGroup::new("password"), after_help = "\
Examples:
  jadeseal keygen -o key.pem
  jadeseal keygen --curve p256 --ask-pass -o key.pem
  jadeseal keygen --pass-file password.txt --cipher sm4 -o key.pem")]
pub struct Keygen {
    /// The key's curve
    #[arg(long, default_value = "sm2", value_parser = named::<CurveId>(), ignore_case = true)]
    curve: CurveId,
    /// The form to write
    #[arg(long, default_value = "pem", ignore_case = true)]
    format: Format,
    /// Encrypt the key with the password on the first line of this file
    #[arg(long, value_name = "FILE", group = "password")]
    pass_file: Option<PathBuf>,
    /// Encrypt the key with a password typed at the terminal
    #[arg(long, group = "password")]
    ask_pass: bool,
    /// How to encrypt the key
    #[arg(long, default_value = "aes", requires = "password", ignore_case = true)]
    cipher: Cipher,
    /// The PBKDF2 iteration count
    #[arg(long, value_name = "N", requires = "password")]
    #[arg(default_value_t = Protection::DEFAULT_ITERATIONS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(PBKDF2_ITERATIONS)))]
    iterations: u32,
    #[command(flatten)]
    output: OutputArgs,
}

impl Keygen {
    pub fn run(self) -> Result {
        let is_encrypted = self.ask_pass || self.pass_file.is_some();
        if is_encrypted && self.format == Format::Hex {
            return Err(
                Failure::new("a bare number cannot have a password").hint("use --format pem")
            );
        }
        let output = self.output.open(Content::PrivateKey, self.pass_file.as_deref())?;
        let read =
            || self.pass_file.as_deref().map_or_else(password::prompt_new, password::from_file);
        let password = is_encrypted.then(read).transpose()?;
        let protection = password.as_ref().map(|password| {
            Protection::new(password).cipher(self.cipher.into()).iterations(self.iterations)
        });
        let format = match self.format {
            Format::Pem => KeyFormat::Pem,
            Format::Der => KeyFormat::Der,
            Format::Hex => KeyFormat::Raw,
        };
        let key = PrivateKey::generate(self.curve)?.export(format, protection);
        let key = key.map_err(|error| match (error.kind(), &self.pass_file) {
            (Kind::Password, Some(file)) => {
                Failure::at(&shown(file), error).hint("put it on the file's first line")
            }
            _ => error.into(),
        })?;
        output.write_key(&key, format)
    }
}
