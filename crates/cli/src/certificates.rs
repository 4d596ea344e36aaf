//! Loading certificates, and the options that say whom to trust.

use crate::failure::{Failure, Result, shown};
use crate::input::Input;
use crate::keys::{self, KeyArgs};
use clap::Args;
use jadeseal::{curve::CurveId, sm2::SignerId};
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::x509::{Certificate, Crl, PathRules, Purpose};
use jadeseal_pki::{Error, KeyOptions, Rule};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A failure about a file, with exit 1 if it was read and does not hold.
pub fn failure(path: &Path, error: Error) -> Failure {
    let name = if path == Path::new("-") { "standard input".into() } else { shown(path) };
    let failure = Failure::at(&name, &error);
    let Error::Rejected(rejection) = error else {
        return failure.hint(match error {
            Error::PasswordNeeded | Error::WrongPassword => keys::advice(&error),
            _ => "`jadeseal inspect FILE` says what a file holds".into(),
        });
    };
    failure.rejected().hint(match rejection.rule() {
        Rule::SignerId => {
            "--id '' is the empty ID and no --id the default; one ID serves every link"
        }
        Rule::Signature | Rule::Content => {
            "check the signer, its --id, and that nothing was altered"
        }
        Rule::UnknownIssuer => "give roots with --ca, and other certificates with --chain",
        Rule::Expired | Rule::NotYetValid => "check the clock; --at checks at another time",
        Rule::RevocationUnknown => "give the issuer's current, complete CRL with --crl",
        Rule::SearchLimit => "give only the certificates and CRLs that this path needs",
        Rule::Recipient => {
            "of a pair, the encryption key opens messages and the signing key deliveries"
        }
        Rule::KeyUsage => {
            "of a pair, use the other certificate; `jadeseal inspect FILE` shows usages"
        }
        _ => "do not rely on it; ask its issuer for another",
    })
}

/// Reads a file that may need the password.
pub fn load<T>(
    path: &Path,
    keys: &KeyArgs,
    read: impl Fn(&[u8], KeyOptions<'_>) -> std::result::Result<T, Error>,
) -> Result<T> {
    let mut input = Input::open(path)?;
    let saved = input.read_all(SizeLimit::File)?;
    let loaded = keys.attempt(&input, CurveId::Sm2, |options| read(&saved, options))?;
    loaded.map_err(|error| failure(path, error))
}

pub fn load_all(paths: &[PathBuf], keys: &KeyArgs) -> Result<Vec<Certificate>> {
    let each = paths.iter().map(|path| load(path, keys, Certificate::read_all));
    Ok(each.collect::<Result<Vec<_>>>()?.concat())
}

/// The file's one certificate, or the end of its chain.
pub fn load_leaf(path: &Path, keys: &KeyArgs) -> Result<Certificate> {
    load(path, keys, |saved, options| {
        Certificate::leaf(&Certificate::read_all(saved, options)?).cloned()
    })
}

/// RFC 3339, or a day that starts at midnight UTC.
pub fn parse_time(text: &str) -> std::result::Result<u64, &'static str> {
    let full = if text.len() == 10 { format!("{text}T00:00:00Z") } else { text.into() };
    let time = chrono::DateTime::parse_from_rfc3339(&full).ok();
    let seconds = time.and_then(|time| time.timestamp().try_into().ok());
    seconds.ok_or("expected a time since 1970, such as 2030-01-31T08:00:00+08:00 or 2030-01-31")
}

pub fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

#[derive(Args)]
pub struct IdArgs {
    /// The ID in every SM2 signature; '' is OpenSSL 3.0's [default: 1234567812345678]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    id: Option<OsString>,
}

pub fn parse_id(id: Option<&OsString>) -> Result<Option<SignerId<'_>>> {
    let id = id.map(|id| SignerId::new(id.as_encoded_bytes())).transpose();
    id.map_err(|error| Failure::at("--id", error))
}

impl IdArgs {
    pub fn get(&self) -> Result<SignerId<'_>> {
        Ok(parse_id(self.id.as_ref())?.unwrap_or_default())
    }
}

#[derive(Args)]
pub struct TrustArgs {
    /// Trusted certificates; may be repeated
    #[arg(long, value_name = "FILE")]
    ca: Vec<PathBuf>,
    /// Other certificates, not trusted in themselves; may be repeated
    #[arg(long, value_name = "FILE")]
    chain: Vec<PathBuf>,
    /// Check revocation by these CRLs, of which one must be from the leaf's issuer; may be repeated
    #[arg(long, value_name = "FILE", requires = "ca")]
    crl: Vec<PathBuf>,
    /// Validate at this time, in RFC 3339 [default: now]
    #[arg(long, value_name = "TIME", value_parser = parse_time, requires = "ca")]
    at: Option<u64>,
    #[command(flatten)]
    id: IdArgs,
}

pub struct Trust<'a> {
    pub anchors: Vec<Certificate>,
    pub others: Vec<Certificate>,
    pub id: SignerId<'a>,
    crls: Vec<Crl>,
    at: u64,
}

impl TrustArgs {
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.ca.iter().chain(&self.chain).chain(&self.crl).map(PathBuf::as_path)
    }

    pub fn load(&self, keys: &KeyArgs) -> Result<Trust<'_>> {
        let mut crls = Vec::new();
        for path in &self.crl {
            crls.extend(load(path, keys, |saved, _| Crl::read_all(saved))?);
        }
        let (anchors, others) = (load_all(&self.ca, keys)?, load_all(&self.chain, keys)?);
        Ok(Trust { anchors, others, id: self.id.get()?, crls, at: self.at.unwrap_or_else(now) })
    }
}

impl Trust<'_> {
    /// Where a signer's certificate is looked for, before the message itself.
    pub fn known(&self) -> Vec<Certificate> {
        [&self.anchors[..], &self.others].concat()
    }

    /// Validates `leaf`, which came with `bundled`.
    pub fn verify(
        &self,
        leaf: &Certificate,
        bundled: &[Certificate],
        purpose: Purpose,
    ) -> std::result::Result<(), Error> {
        let intermediates = [&self.others, bundled].concat();
        let rules = PathRules::new(&self.anchors, self.at).intermediates(&intermediates);
        rules.crls(&self.crls).id(self.id).purpose(purpose).verify(leaf).map(drop)
    }
}
