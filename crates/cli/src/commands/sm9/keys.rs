//! Making, issuing and checking keys.

use super::options::{IdentityArgs, Unlocking, UserKeyArgs, judged};
use crate::failure::{Result, shown};
use crate::keys::named;
use crate::output::{Content, Output, OutputArgs};
use crate::password;
use clap::{ArgGroup, Args, value_parser};
use jadeseal_api::limits::PBKDF2_ITERATIONS;
use jadeseal_api::sm9::{KeyFormat, MasterKey, MasterPublicKey};
use jadeseal_api::{KeyCipher, KeyRole, Protection};
use std::path::{Path, PathBuf};
use zeroize::Zeroizing;

#[derive(Args)]
struct FormatArgs {
    /// The form to write: raw is the number or point in hex, and asn1 the same in DER
    #[arg(long, default_value = "pem", value_parser = named::<KeyFormat>(), ignore_case = true)]
    format: KeyFormat,
}

impl FormatArgs {
    fn write(&self, output: Output, key: &[u8]) -> Result {
        match self.format {
            KeyFormat::Pem => output.write(key),
            KeyFormat::Raw => output.write_hex(key),
            _ => output.write_der(key),
        }
    }
}

/// How a new private key is written.
#[derive(Args)]
#[command(group = ArgGroup::new("password"))]
struct NewKeyArgs {
    #[command(flatten)]
    format: FormatArgs,
    /// Encrypt the new key with the password on the first line of this file
    #[arg(long, value_name = "FILE", group = "password")]
    new_pass_file: Option<PathBuf>,
    /// Encrypt the new key with a password typed at the terminal
    #[arg(long, group = "password")]
    ask_pass: bool,
    /// How to encrypt it; GmSSL reads only sm4
    #[arg(long, default_value = "sm4", requires = "password")]
    #[arg(value_parser = named::<KeyCipher>(), ignore_case = true)]
    cipher: KeyCipher,
    /// The PBKDF2 iteration count
    #[arg(long, value_name = "N", requires = "password")]
    #[arg(default_value_t = Protection::DEFAULT_ITERATIONS)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(PBKDF2_ITERATIONS)))]
    iterations: u32,
    #[command(flatten)]
    output: OutputArgs,
}

type Exported = jadeseal_api::Result<Zeroizing<Vec<u8>>>;

impl NewKeyArgs {
    fn open<'a>(&'a self, inputs: impl Iterator<Item = &'a Path>) -> Result<Output> {
        self.output.open(Content::PrivateKey, inputs.chain(self.new_pass_file.as_deref()))
    }

    fn write(
        &self,
        output: Output,
        export: impl FnOnce(KeyFormat, Option<Protection<'_>>) -> Exported,
    ) -> Result {
        let password = match &self.new_pass_file {
            Some(file) => Some(password::from_file(file)?),
            None => self.ask_pass.then(password::prompt_new).transpose()?,
        };
        let protect = |word| Protection::new(word).cipher(self.cipher).iterations(self.iterations);
        let protection = password.as_ref().map(|word| protect(word));
        self.format.write(output, &export(self.format.format, protection)?)
    }
}

/// Make a key centre's master key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 keygen --role sign -o master.pem
  jadeseal sm9 keygen --role encrypt --ask-pass -o master.pem")]
pub struct Keygen {
    /// What its users' keys are for; encrypt also serves for key exchange
    #[arg(long, value_parser = named::<KeyRole>(), ignore_case = true)]
    role: KeyRole,
    #[command(flatten)]
    new: NewKeyArgs,
}

impl Keygen {
    pub fn run(self) -> Result {
        let (output, key) = (self.new.open([].into_iter())?, MasterKey::generate(self.role)?);
        self.new.write(output, |format, protection| key.export(format, protection))
    }
}

#[derive(Args)]
struct MasterArgs {
    /// What a master key that is a bare number is for
    #[arg(long, value_parser = named::<KeyRole>(), ignore_case = true)]
    role: Option<KeyRole>,
    #[command(flatten)]
    unlocking: Unlocking,
}

impl MasterArgs {
    fn files<'a>(&'a self, key: &'a Path) -> impl Iterator<Item = &'a Path> {
        [key].into_iter().chain(self.unlocking.pass_file.as_deref())
    }
}

/// Write the master public key of any SM9 key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 pubkey master.pem -o public.pem")]
pub struct Pubkey {
    /// The file of a master key, a master public key, or a user's key in PEM or DER
    key: PathBuf,
    #[command(flatten)]
    format: FormatArgs,
    #[command(flatten)]
    master: MasterArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Pubkey {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, self.master.files(&self.key))?;
        let key =
            self.master.unlocking.load(&self.key, self.master.role, MasterPublicKey::read_any)?;
        self.format.write(output, &key.export(self.format.format))
    }
}

/// Issue a user's private key from the master key
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 issue --key master.pem --id alice@example.com -o alice.pem")]
pub struct Issue {
    /// The master key's file
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    identity: IdentityArgs,
    #[command(flatten)]
    master: MasterArgs,
    #[command(flatten)]
    new: NewKeyArgs,
}

impl Issue {
    pub fn run(self) -> Result {
        let (identity, output) =
            (self.identity.get()?, self.new.open(self.master.files(&self.key))?);
        let master = self.master.unlocking.load(&self.key, self.master.role, MasterKey::read)?;
        let key = master.issue(identity)?;
        self.new.write(output, |format, protection| key.export(format, protection))
    }
}

/// Check that a user's key was issued for an identity
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal sm9 check-key --key alice.pem --id alice@example.com --master-public public.pem")]
pub struct CheckKey {
    #[command(flatten)]
    key: UserKeyArgs,
    #[command(flatten)]
    identity: IdentityArgs,
}

impl CheckKey {
    pub fn run(self) -> Result {
        let identity = self.identity.get()?;
        let verdict = self.key.load(None)?.check_identity(identity);
        verdict.map_err(|error| judged(&shown(&self.key.key), &error))?;
        Output::stdout()?.write("OK\n")
    }
}
