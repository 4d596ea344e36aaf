//! `doctor`: takes the arguments of a command that failed.

use super::{cert, decrypt::Decrypt, pkcs7, sm4, verify::Verify};
use crate::certificates::{failure, load, parse_id};
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::{EITHER, ENCRYPTION, SIGNING, advice};
use crate::layout::Order;
use crate::output::Output;
use clap::{Args, Subcommand};
use jadeseal_api::doctor::files::{self, VerifyAttempt};
use jadeseal_api::doctor::{self, Diagnosis};
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{KeyOptions, Kind, Layout, read_signature, signer_id};

/// Find why a signature, ciphertext, certificate or message is refused
#[derive(Args)]
#[command(after_help = "\
Put `doctor` in front of the command that failed. It exits 0 only if that command would,
prints no plaintext and writes no file.

Examples:
  jadeseal doctor verify --key bank.cer --sig order.sig order.xml
  jadeseal doctor decrypt --key key.pem from-java.hex
  jadeseal doctor pkcs7 verify order.p7 --content order.xml --ca root.pem
  jadeseal doctor cert verify bank.cer --ca root.pem
  jadeseal doctor sm4 decrypt --mode cbc --key-file key.txt --iv 1234567812345678 data.txt")]
pub struct Doctor {
    #[command(subcommand)]
    patient: Patient,
    /// Print the diagnosis as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
enum Patient {
    /// Diagnose `verify`
    Verify(Verify),
    /// Diagnose `decrypt`
    Decrypt(Decrypt),
    /// Diagnose `sm4 decrypt`
    #[command(subcommand)]
    Sm4(Sm4Action),
    /// Diagnose `cert verify`
    #[command(subcommand)]
    Cert(CertAction),
    /// Diagnose `pkcs7 verify` or `pkcs7 decrypt`
    #[command(subcommand)]
    Pkcs7(Pkcs7Action),
}

#[derive(Subcommand)]
enum CertAction {
    /// Diagnose `cert verify`
    #[command(mut_arg("json", |json| json.help("Print the diagnosis as JSON")))]
    Verify(cert::check::Verify),
}

#[derive(Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is one in a run")]
enum Pkcs7Action {
    /// Diagnose `pkcs7 verify`
    #[command(mut_arg("json", |json| json.help("Print the diagnosis as JSON")))]
    Verify(pkcs7::Verify),
    /// Diagnose `pkcs7 decrypt`
    Decrypt(pkcs7::Decrypt),
}

#[derive(Subcommand)]
enum Sm4Action {
    /// Diagnose `sm4 decrypt`
    Decrypt(sm4::Options),
}

impl Doctor {
    pub fn run(self) -> Result {
        let diagnosis = match &self.patient {
            Patient::Verify(command) => verify(command),
            Patient::Decrypt(command) => decrypt(command),
            Patient::Sm4(Sm4Action::Decrypt(options)) => sm4::doctor::diagnose(options),
            Patient::Cert(CertAction::Verify(command)) => certificate(command),
            Patient::Pkcs7(Pkcs7Action::Verify(command)) => signed_data(command),
            Patient::Pkcs7(Pkcs7Action::Decrypt(command)) => envelope(command),
        }?;
        Output::stdout()?.write(if self.json {
            doctor::to_json(&diagnosis)
        } else {
            doctor::to_text(&diagnosis)
        })?;
        match (diagnosis.holds, diagnosis.findings.is_empty()) {
            (true, _) => Ok(()),
            (false, true) => {
                Err(Failure::new("the check fails, and its cause was not found").rejected())
            }
            (false, false) => Err(Failure::new("the check fails as given").rejected()),
        }
    }
}

fn verify(command: &Verify) -> Result<Diagnosis> {
    let (key_name, key) = command.keys.contents(&command.key, SIGNING)?;
    let mut sig = Input::open(&command.sig)?;
    let signature = sig.read_all(SizeLimit::File)?;
    let message = Input::open(&command.message.file)?.read_all(SizeLimit::Message)?;
    let mut attempt = VerifyAttempt::new(&key, &signature, &message);
    attempt.id =
        parse_id(command.message.id.as_ref())?.map(|id| signer_id(Some(id))).transpose()?;
    attempt.format = command.format.map(Into::into);
    attempt.is_digest = command.message.digest;
    let diagnose = |options: KeyOptions<'_>| {
        let mut attempt = attempt;
        attempt.key_options = options;
        if command.public.public_only {
            command.public.read(&key, options)?;
        }
        Ok(files::verify(&attempt)?)
    };
    command.keys.attempt(&key_name, SIGNING, diagnose)?.map_err(|error| {
        if matches!(error.kind(), Kind::Key | Kind::Password)
            || read_signature(&signature, None).is_ok()
        {
            Failure::at(&key_name, &error).hint(advice(&error))
        } else {
            sig.failure(error).hint("`jadeseal inspect FILE` says what a file holds")
        }
    })
}

fn decrypt(command: &Decrypt) -> Result<Diagnosis> {
    let mut input = Input::open(&command.file)?;
    let key = command.keys.private(&command.key, ENCRYPTION)?;
    let saved = input.read_all(SizeLimit::File)?;
    let layouts = command.layout.map_or(Layout::ALL, Order::layouts);
    files::decrypt(key.any(), &saved, layouts).map_err(|error| input.failure(error))
}

fn certificate(command: &cert::check::Verify) -> Result<Diagnosis> {
    let trust = command.trust.load(&command.keys)?;
    load(&command.cert, &command.keys, EITHER, |saved, options| {
        Ok((doctor::certificate(&trust, saved, options, command.purpose)?, Vec::new()))
    })
}

fn signed_data(command: &pkcs7::Verify) -> Result<Diagnosis> {
    let read = |path| Input::open(path)?.read_all(SizeLimit::Message);
    let (saved, content) =
        (read(&command.file)?, command.content.as_deref().map(read).transpose()?);
    let (trust, check) = command.trust()?;
    doctor::signed_data(&saved, content.as_ref().map(|content| &content[..]), &trust, check)
        .map_err(|error| failure(&command.file, error))
}

fn envelope(command: &pkcs7::Decrypt) -> Result<Diagnosis> {
    let saved = Input::open(&command.file)?.read_all(SizeLimit::Message)?;
    doctor::envelope(&saved, &command.keys.private(&command.key, ENCRYPTION)?)
        .map_err(|error| failure(&command.file, error))
}
