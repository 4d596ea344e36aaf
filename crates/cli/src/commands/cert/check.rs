use crate::certificates::{IdArgs, TrustArgs, failure, load, load_all};
use crate::failure::Result;
use crate::keys::{EITHER, KeyArgs, named};
use crate::output::Output;
use crate::verdict;
use clap::Args;
use jadeseal_api::x509::{self, Object, Purpose};
use serde_json::json;
use std::path::PathBuf;

/// Validate the whole path from a certificate to a trusted one
#[derive(Args)]
#[command(mut_arg("ca", |ca| ca.required(true)))]
pub struct Verify {
    /// The certificate, perhaps with its chain; - is standard input
    #[arg(default_value = "-")]
    pub cert: PathBuf,
    #[command(flatten)]
    pub trust: TrustArgs,
    /// Require that the certificate's usages allow this
    #[arg(long, default_value = "any", value_parser = named::<Purpose>(), ignore_case = true)]
    pub purpose: Purpose,
    /// Print the verdict and the path as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pub keys: KeyArgs,
}

impl Verify {
    pub fn run(self) -> Result {
        let trust = self.trust.load(&self.keys)?;
        let (_, path) = self.keys.try_load(&self.cert, EITHER, |saved, options| {
            trust.verify_file(saved, options, self.purpose)
        })?;
        let path = path.map_err(|error| verdict::refuse(&self.cert, error, self.json))?;
        match self.json {
            true => verdict::print(&json!({"ok": true, "path": verdict::describe(&path)})),
            false => Output::stdout()?.write("OK\n"),
        }
    }
}

/// Check only the signature of a certificate, CRL or request: no dates, usages or trust
#[derive(Args)]
pub struct CheckSignature {
    /// What to check; of a chain, its leaf; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Certificates among which is the issuer's [default: it signed itself]
    #[arg(long, value_name = "CERT")]
    issuer: Option<PathBuf>,
    #[command(flatten)]
    id: IdArgs,
    #[command(flatten)]
    keys: KeyArgs,
}

impl CheckSignature {
    pub fn run(self) -> Result {
        let object = load(&self.file, &self.keys, EITHER, x509::read_object)?;
        let issuers = load_all(self.issuer.as_slice(), &self.keys)?;
        x509::check_signature(&object, &issuers, self.id.get()?).map_err(|error| {
            let failure = failure(&self.file, error);
            match (&object, &self.issuer) {
                (Object::Certificate(own), None) if own.issuer() != own.subject() => {
                    failure.hint(format_args!("give --issuer: it names \"{}\"", own.issuer()))
                }
                (Object::Crl(_), None) => failure.hint("give --issuer"),
                (Object::Request(_), Some(_)) => failure.hint("leave out --issuer"),
                _ => failure,
            }
        })?;
        Output::stdout()?.write("OK\n")
    }
}
