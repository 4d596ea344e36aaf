//! `doctor`: takes the arguments of a command that failed.

use super::{decrypt::Decrypt, sm4, verify::Verify};
use crate::certificates::parse_id;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::keys::advice;
use crate::layout::Order;
use crate::output::Output;
use clap::{Args, Subcommand};
use jadeseal::{curve::CurveId, sm2::Layout};
use jadeseal_pki::doctor::{self, Diagnosis, Finding, VerifyAttempt};
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::{AnyPublicKey, KeyOptions};
use serde_json::json;

/// Find why a signature does not verify or a ciphertext does not decrypt
#[derive(Args)]
#[command(after_help = "\
Put `doctor` in front of the command that failed. It exits 0 only if that command would,
prints no plaintext and writes no file.

Examples:
  jadeseal doctor verify --key bank.cer --sig order.sig order.xml
  jadeseal doctor decrypt --key key.pem from-java.hex
  jadeseal doctor sm4 decrypt --mode cbc --key-file key.txt --iv 1234567812345678 data.txt")]
pub struct Doctor {
    #[command(subcommand)]
    patient: Patient,
    /// Print the diagnosis as JSON
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Patient {
    /// Diagnose `verify`
    Verify(Verify),
    /// Diagnose `decrypt`
    Decrypt(Decrypt),
    /// Diagnose `sm4 decrypt`
    #[command(subcommand)]
    Sm4(Sm4Action),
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
        }?;
        Output::stdout()?.write(if self.json {
            as_json(&diagnosis)
        } else {
            as_text(&diagnosis)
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
    let (mut key_input, mut sig) = (Input::open(&command.key)?, Input::open(&command.sig)?);
    let (key, signature) = (key_input.read_all(SizeLimit::File)?, sig.read_all(SizeLimit::File)?);
    let message = Input::open(&command.message.file)?.read_all(SizeLimit::Message)?;
    let mut attempt = VerifyAttempt::new(&key, &signature, &message);
    attempt.id = parse_id(command.message.id.as_ref())?;
    attempt.format = command.format.map(Into::into);
    attempt.is_digest = command.message.digest;
    let diagnose = |options: KeyOptions<'_>| {
        let mut attempt = attempt;
        attempt.key_options = options;
        doctor::verify(&attempt)
    };
    let options = command.keys.options(CurveId::Sm2)?;
    command.keys.attempt(&key_input, CurveId::Sm2, diagnose)?.map_err(|error| {
        match AnyPublicKey::read(&key, options) {
            Err(own) if own == error || error == jadeseal_pki::Error::WrongPassword => {
                key_input.failure(&error).hint(advice(&error))
            }
            _ => sig.failure(error).hint("`jadeseal inspect FILE` says what a file holds"),
        }
    })
}

fn decrypt(command: &Decrypt) -> Result<Diagnosis> {
    let mut input = Input::open(&command.file)?;
    let key = command.keys.private(&command.key)?;
    let saved = input.read_all(SizeLimit::File)?;
    let layouts = command.layout.map_or(Layout::ALL, Order::layouts);
    doctor::decrypt(&key, &saved, layouts).map_err(|error| input.failure(error))
}

fn fixes(finding: &Finding) -> [(&'static str, &String); 4] {
    [
        ("Jadeseal", &finding.jadeseal),
        ("sm-crypto", &finding.sm_crypto),
        ("Bouncy Castle", &finding.bouncy_castle),
        ("OpenSSL", &finding.openssl),
    ]
}

fn as_text(diagnosis: &Diagnosis) -> String {
    let (verdict, label) = if diagnosis.holds { ("OK", "Note") } else { ("FAILED", "Cause") };
    let mut text = format!("{verdict}: {}\n", diagnosis.summary);
    for finding in &diagnosis.findings {
        text += &format!("\n{label}: {}\n", finding.cause);
        if fixes(finding).iter().all(|(_, fix)| **fix == finding.jadeseal) {
            text += &format!("  In any library: {}\n", finding.jadeseal);
        } else {
            text.extend(fixes(finding).map(|(library, fix)| format!("  {library}: {fix}\n")));
        }
    }
    text
}

fn as_json(diagnosis: &Diagnosis) -> String {
    let describe = |finding: &Finding| {
        let Finding { cause, jadeseal, sm_crypto, bouncy_castle, openssl, .. } = finding;
        json!({"cause": cause, "jadeseal": jadeseal, "sm_crypto": sm_crypto, "bouncy_castle": bouncy_castle, "openssl": openssl})
    };
    let findings: Vec<_> = diagnosis.findings.iter().map(describe).collect();
    format!(
        "{:#}\n",
        json!({"ok": diagnosis.holds, "summary": diagnosis.summary, "findings": findings})
    )
}
