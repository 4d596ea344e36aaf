use crate::certificates::{IdArgs, failure, load, load_all, load_plain};
use crate::failure::{Failure, Result};
use crate::keys::{KeyArgs, PublicArgs, named};
use crate::output::{Content, Output, OutputArgs};
use clap::{ArgGroup, Args, value_parser};
use jadeseal_api::x509::{
    self, AltName, Authority, Certificate, CrlOrder, Name, Order, Profile, parse_time,
};
use jadeseal_api::{Kind, PrivateKey};
use std::path::PathBuf;

/// What every command that signs something takes.
#[derive(Args)]
struct SignerArgs {
    /// The private key that signs
    #[arg(short, long)]
    key: PathBuf,
    #[command(flatten)]
    id: IdArgs,
    /// Write DER instead of PEM
    #[arg(long)]
    der: bool,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl SignerArgs {
    fn open<'a>(
        &'a self,
        keep: impl IntoIterator<Item = &'a PathBuf>,
    ) -> Result<(Output, PrivateKey)> {
        let keep = self.keys.files(&self.key).chain(keep.into_iter().map(PathBuf::as_path));
        Ok((self.output.open(Content::Public, keep)?, self.keys.private(&self.key)?))
    }

    fn authority<'a>(
        &'a self,
        key: &'a PrivateKey,
        certificates: &'a [Certificate],
    ) -> Result<Authority<'a>> {
        let hint = "--issuer must be a CA's certificate for --key";
        Authority::new(key, certificates, self.id.get()?)
            .map_err(|error| Failure::new(error).hint(hint))
    }

    fn write(&self, output: Output, der: &[u8], pem: String) -> Result {
        if self.der { output.write_der(der) } else { output.write(pem) }
    }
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
    #[command(flatten)]
    signer: SignerArgs,
}

impl MakeRequest {
    pub fn run(self) -> Result {
        let (output, key) = self.signer.open(None)?;
        let request = x509::request(&key, &self.subject, &self.san, self.signer.id.get()?)?;
        self.signer.write(output, request.as_der(), request.to_pem())
    }
}

/// Issue a certificate, as a test CA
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
        let (output, key) = self.signer.open(self.issuer.iter().chain(&self.subject_key))?;
        let (keys, id) = (&self.signer.keys, self.signer.id.get()?);
        let request =
            self.request.as_ref().map(|path| load_plain(path, x509::read_request)).transpose()?;
        let subject_key =
            self.subject_key.as_ref().map(|path| keys.public(path, &self.public)).transpose()?;
        let mut order = Order::default();
        (order.request, order.key) = (request.as_ref(), subject_key.as_ref());
        (order.subject, order.alt_names) = (self.subject.clone(), self.san.clone());
        (order.profile, order.path_length) = (self.profile, self.path_length);
        (order.start, order.days) = (self.start, self.days);
        let issuers = load_all(self.issuer.as_slice(), keys)?;
        let certificate = match self.issuer {
            Some(_) => self.signer.authority(&key, &issuers)?.issue(&order),
            None => order.self_sign(&key, id),
        };
        let certificate = certificate.map_err(|error| match (&self.request, error.kind()) {
            (Some(path), Kind::Rejected | Kind::Key) => failure(path, error),
            (None, _) if self.issuer.is_some() && order.key.is_none() => {
                Failure::new(error).hint("give --request or --subject-key")
            }
            _ => error.into(),
        })?;
        self.signer.write(output, certificate.as_der(), certificate.to_pem())
    }
}

/// Make a CRL, as a test CA
#[derive(Args)]
pub struct MakeCrl {
    /// The CA's certificate
    #[arg(long, value_name = "CERT")]
    issuer: PathBuf,
    /// The certificates to revoke
    #[arg(value_name = "CERT")]
    revoke: Vec<PathBuf>,
    /// Keep the entries of this CA's earlier CRL
    #[arg(long, value_name = "CRL")]
    previous: Option<PathBuf>,
    /// When it starts, in RFC 3339 [default: now]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    start: Option<u64>,
    /// How long it lasts
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    days: u32,
    #[command(flatten)]
    signer: SignerArgs,
}

impl MakeCrl {
    pub fn run(self) -> Result {
        let (output, key) = self.signer.open(self.revoke.iter().chain([&self.issuer]))?;
        let keys = &self.signer.keys;
        let issuers = load(&self.issuer, keys, x509::read_certificates)?;
        let revoked: Vec<_> = self
            .revoke
            .iter()
            .map(|path| load(path, keys, x509::read_leaf))
            .collect::<Result<_>>()?;
        let previous = self.previous.as_ref().map(|path| load_plain(path, x509::read_crls));
        let previous = previous.transpose()?.unwrap_or_default();
        let mut order = CrlOrder::default();
        order.revoke = revoked.iter().map(|certificate| (certificate, None)).collect();
        (order.previous, order.start, order.days) = (&previous, self.start, self.days);
        let crl = self.signer.authority(&key, &issuers)?.crl(&order);
        let crl = crl.map_err(|error| match (&self.previous, error.kind()) {
            (Some(path), Kind::Rejected) => failure(path, error),
            _ => error.into(),
        })?;
        self.signer.write(output, crl.as_der(), crl.to_pem())
    }
}
