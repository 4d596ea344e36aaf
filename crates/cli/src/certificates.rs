//! Loading certificates, and the options that say whom to trust.

use crate::failure::{Failure, Result, shown};
use crate::input::Input;
use crate::keys::{self, EITHER, KeyArgs, Loaded, Wanted};
use clap::Args;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::x509::{self, AltName, Certificate, Credential, Name, Policy, Trust, parse_time};
use jadeseal_api::{Error, KeyOptions, Kind, PrivateKey, Rule, formats};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A failure about a file, with exit 1 if it was read and does not hold.
pub fn failure(path: &Path, error: Error) -> Failure {
    if matches!(error.kind(), Kind::Token | Kind::Signer) {
        return error.into();
    }
    let name = if path == Path::new("-") { "standard input".into() } else { shown(path) };
    let failure = Failure::at(&name, &error);
    match error.kind() {
        Kind::Rejected => failure.rejected().hint(advice(error.rule())),
        Kind::Password => failure.hint(keys::advice(&error)),
        Kind::Memory => failure,
        _ if error.format_cause()
            == Some(&formats::Error::Expected("one certificate or one chain")) =>
        {
            failure.hint("of a pair, --role sign or --role encrypt takes one")
        }
        _ => failure.hint("`jadeseal inspect FILE` says what a file holds"),
    }
}

fn advice(rule: Option<Rule>) -> &'static str {
    match rule {
        Some(Rule::SignerId) => {
            "--id '' is the empty ID and 1234567812345678 the default; a verifier may repeat --id"
        }
        Some(Rule::Signature | Rule::Content) => {
            "check the signer, its --id, and that nothing was altered"
        }
        Some(Rule::UnknownIssuer) => "give roots with --ca, and other certificates with --chain",
        Some(Rule::Expired | Rule::NotYetValid) => "check the clock; --at checks at another time",
        Some(Rule::RevocationUnknown) => {
            "give the issuer's current CRL with --crl, and any separate signer of it with --chain"
        }
        Some(Rule::SearchLimit) => "give only the certificates and CRLs that this path needs",
        Some(Rule::Recipient) => {
            "of a pair, the encryption key opens messages and the signing key deliveries"
        }
        Some(Rule::KeyUsage) => {
            "of a pair, use the other certificate; `jadeseal inspect FILE` shows usages"
        }
        Some(Rule::Name | Rule::Signer) | None => "check that it is from the party that you expect",
        _ => "do not rely on it; ask its issuer for another",
    }
}

/// Reads a file that may need the password.
pub fn load<T>(
    path: &Path,
    keys: &KeyArgs,
    wanted: Wanted,
    read: impl Fn(&[u8], KeyOptions<'_>) -> Loaded<T>,
) -> Result<T> {
    keys.try_load(path, wanted, read)?.1.map_err(|error| failure(path, error))
}

/// Reads a file that has no password and draws no warnings.
pub fn load_plain<T>(path: &Path, read: impl Fn(&[u8]) -> jadeseal_api::Result<T>) -> Result<T> {
    let saved = Input::open(path)?.read_all(SizeLimit::File)?;
    read(&saved).map_err(|error| failure(path, error))
}

pub fn load_all(paths: &[PathBuf], keys: &KeyArgs) -> Result<Vec<Certificate>> {
    let each = paths.iter().map(|path| load(path, keys, EITHER, x509::read_certificates));
    Ok(each.collect::<Result<Vec<_>>>()?.concat())
}

/// A private key with the certificates in `files`, or if there are none, with those beside it.
pub fn load_credential(
    key: &Path,
    files: &[PathBuf],
    keys: &KeyArgs,
    wanted: Wanted,
) -> Result<(PrivateKey, Vec<Certificate>)> {
    if !files.is_empty() {
        return Ok((keys.private(key, wanted)?, load_all(files, keys)?));
    }
    let (private, certificates) = keys.load(key, wanted, |saved, options| {
        let Credential { key, certificates, warnings, .. } = Credential::read(saved, options)?;
        Ok(((key, certificates), warnings))
    })?;
    if certificates.is_empty() {
        let failure = Failure::at(&shown(key), "it holds no certificate");
        return Err(failure.hint("--cert gives the key's certificate"));
    }
    Ok((private, certificates))
}

#[derive(Args)]
pub struct IdArgs {
    /// The ID in every SM2 signature; '' is OpenSSL 3.0's [default: 1234567812345678]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    id: Option<OsString>,
}

pub fn parse_id(id: Option<&OsString>) -> Result<Option<&[u8]>> {
    let id = id.map(|id| id.as_encoded_bytes());
    jadeseal_api::signer_id(id).map_err(|error| Failure::at("--id", error))?;
    Ok(id)
}

impl IdArgs {
    pub fn get(&self) -> Result<Option<&[u8]>> {
        parse_id(self.id.as_ref())
    }
}

fn parse_host(text: &str) -> std::result::Result<AltName, &'static str> {
    let name = format!("IP:{text}").parse().or_else(|_| format!("DNS:{text}").parse());
    name.map_err(|_| "expected a host name in ASCII, or an IP address")
}

fn parse_email(text: &str) -> std::result::Result<AltName, &'static str> {
    format!("email:{text}").parse().map_err(|_| "expected box@host, with the host in ASCII")
}

#[derive(Args)]
pub struct TrustArgs {
    /// Trusted certificates; may be repeated
    #[arg(long, value_name = "FILE")]
    ca: Vec<PathBuf>,
    /// Other certificates, not trusted in themselves; may be repeated
    #[arg(long, value_name = "FILE")]
    chain: Vec<PathBuf>,
    /// Check revocation by these CRLs, which must cover the leaf; may be repeated
    #[arg(long, value_name = "FILE", requires = "ca")]
    crl: Vec<PathBuf>,
    /// Validate at this time, in RFC 3339 [default: now]
    #[arg(long, value_name = "TIME", value_parser = parse_time, requires = "ca")]
    at: Option<u64>,
    /// An ID that SM2 signatures may have; '' is OpenSSL 3.0's; may be repeated [default: 1234567812345678]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    id: Vec<OsString>,
    /// Require this certificate policy on the whole path; if repeated, any one will do
    #[arg(long, value_name = "OID", requires = "ca")]
    policy: Vec<Policy>,
    /// Require that the leaf is for this host name or IP address
    #[arg(long, value_parser = parse_host, requires = "ca")]
    host: Option<AltName>,
    /// Require that the leaf is for this mail address
    #[arg(long, value_name = "ADDRESS", value_parser = parse_email, requires = "ca")]
    email: Option<AltName>,
    /// Require that the leaf has this subject, such as C=CN,O=Bank,CN=Pay
    #[arg(long, value_name = "NAME", requires = "ca")]
    subject: Option<Name>,
}

impl TrustArgs {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.ca.iter().chain(&self.chain).chain(&self.crl).map(PathBuf::as_path)
    }

    pub fn has_anchors(&self) -> bool {
        !self.ca.is_empty()
    }

    pub fn load(&self, keys: &KeyArgs) -> Result<Trust> {
        let mut crls = Vec::new();
        for path in &self.crl {
            crls.extend(load_plain(path, x509::read_crls)?);
        }
        let ids: Vec<_> = self.id.iter().map(|id| id.as_encoded_bytes()).collect();
        Trust::new(load_all(&self.ca, keys)?)
            .intermediates(load_all(&self.chain, keys)?)
            .crls(crls)
            .at(self.at)
            .policies(self.policy.clone())
            .names(self.host.iter().chain(&self.email).cloned().collect())
            .subject(self.subject.clone())
            .ids(&ids)
            .map_err(|error| Failure::at("--id", error))
    }
}
