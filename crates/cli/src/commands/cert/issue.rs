use super::signer::SignerArgs;
use crate::certificates::{failure, load_all, load_plain};
use crate::failure::{Failure, Result, warn};
use crate::keys::{EITHER, PublicArgs, named};
use crate::password::{self, Password};
use clap::{ArgGroup, Args, value_parser};
use jadeseal_api::Kind;
use jadeseal_api::two_step::Product;
use jadeseal_api::x509::{self, AltName, ExtendedUsage, Name, Order, Profile, parse_time};
use std::path::PathBuf;

fn challenge(saved: &Option<Password>) -> Result<Option<&str>> {
    let text = saved.as_ref().map(|password| str::from_utf8(password)).transpose();
    text.map_err(|_| Failure::at("--challenge-file", "the password is not UTF-8"))
}

/// Make a request for a certificate
#[derive(Args)]
pub struct MakeRequest {
    /// The name to ask for, such as C=CN,O=Bank,CN=Pay
    #[arg(long, value_name = "NAME")]
    subject: Name,
    /// Another name: DNS:host, email:box@host, URI:address or IP:address; may be repeated
    #[arg(long, value_name = "NAME")]
    san: Vec<AltName>,
    /// Show the CA the password on this file's first line, which the request holds in the clear
    #[arg(long, value_name = "FILE")]
    challenge_file: Option<PathBuf>,
    #[command(flatten)]
    signer: SignerArgs,
}

impl MakeRequest {
    pub fn run(self) -> Result {
        let (output, key) = self.signer.open(&self.challenge_file)?;
        let saved = self.challenge_file.as_deref().map(password::from_file).transpose()?;
        let request = x509::request_with_challenge(
            key.signer(),
            &self.subject,
            &self.san,
            challenge(&saved)?,
            self.signer.id.get()?,
        )?;
        self.signer.write(output, &key, (Product::Request, request.as_der()), request.to_pem())
    }
}

/// Issue a certificate, as a CA
#[derive(Args)]
#[command(group = ArgGroup::new("name").required(true).multiple(true))]
pub struct Issue {
    /// The CA's certificate [default: the new one signs itself]
    #[arg(long, value_name = "CERT")]
    issuer: Option<PathBuf>,
    /// Take the names and key from this request, after checking its signature
    #[arg(long, value_name = "FILE", group = "name")]
    request: Option<PathBuf>,
    /// The subject's name, such as C=CN,O=Bank,CN=Pay
    #[arg(long, value_name = "NAME", group = "name")]
    subject: Option<Name>,
    /// The key to certify, in place of the request's
    #[arg(long, value_name = "KEY")]
    subject_key: Option<PathBuf>,
    #[command(flatten)]
    public: PublicArgs,
    /// Another name, in place of the request's: DNS:host, email:, URI: or IP:; may be repeated
    #[arg(long, value_name = "NAME")]
    san: Vec<AltName>,
    /// What the key is for
    #[arg(long, default_value = "sign", value_parser = named::<Profile>(), ignore_case = true)]
    profile: Profile,
    /// An extended key usage beyond the profile's, such as emailProtection or an OID; may be repeated
    #[arg(long, value_name = "USAGE", value_delimiter = ',')]
    eku: Vec<ExtendedUsage>,
    /// Where the CA's CRL is published; may be repeated
    #[arg(long, value_name = "URL")]
    crl_url: Vec<String>,
    /// Where the CA's certificate is published; may be repeated
    #[arg(long, value_name = "URL")]
    issuer_url: Vec<String>,
    /// Where the CA's OCSP service answers; may be repeated
    #[arg(long, value_name = "URL")]
    ocsp_url: Vec<String>,
    /// Require that the request holds the password on this file's first line
    #[arg(long, value_name = "FILE", requires = "request")]
    challenge_file: Option<PathBuf>,
    /// How many CAs may stand below this CA [default: any number]
    #[arg(long, value_name = "N")]
    path_length: Option<u8>,
    /// When it starts, in RFC 3339 [default: now]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    start: Option<u64>,
    /// How long it lasts
    #[arg(long, default_value_t = 365, value_parser = value_parser!(u32).range(1..))]
    days: u32,
    #[command(flatten)]
    signer: SignerArgs,
}

impl Issue {
    pub fn run(self) -> Result {
        let (output, key) = self
            .signer
            .open(self.issuer.iter().chain(&self.subject_key).chain(&self.challenge_file))?;
        let (keys, id) = (&self.signer.keys, self.signer.id.get()?);
        let request =
            self.request.as_ref().map(|path| load_plain(path, x509::read_request)).transpose()?;
        let subject_key = self
            .subject_key
            .as_ref()
            .map(|path| keys.public(path, &self.public, EITHER))
            .transpose()?;
        let saved = self.challenge_file.as_deref().map(password::from_file).transpose()?;
        let mut order = Order::default();
        (order.request, order.key) = (request.as_ref(), subject_key.as_ref());
        (order.subject, order.alt_names) = (self.subject.clone(), self.san.clone());
        (order.profile, order.path_length) = (self.profile, self.path_length);
        (order.start, order.days) = (self.start, self.days);
        (order.extended_usages, order.challenge) = (self.eku.clone(), challenge(&saved)?);
        order.locations.crls.clone_from(&self.crl_url);
        order.locations.issuers.clone_from(&self.issuer_url);
        order.locations.ocsp.clone_from(&self.ocsp_url);
        let issuers = load_all(self.issuer.as_slice(), keys)?;
        let certificate = match self.issuer {
            Some(_) => {
                let ca = self.signer.authority(&key, &issuers)?;
                ca.issue(&order).inspect(|issued| warn("--days", ca.warnings(issued)))
            }
            None => order.self_sign(key.signer(), id),
        };
        let certificate = certificate.map_err(|error| match (&self.request, error.kind()) {
            (Some(path), Kind::Rejected | Kind::Key) => failure(path, error),
            (None, _) if self.issuer.is_some() && order.key.is_none() => {
                Failure::new(error).hint("give --request or --subject-key")
            }
            _ => error.into(),
        })?;
        self.signer.write(
            output,
            &key,
            (Product::Certificate, certificate.as_der()),
            certificate.to_pem(),
        )
    }
}
