use crate::certificates::{IdArgs, failure, load, load_leaf, now, parse_time};
use crate::failure::{Failure, Result};
use crate::keys::KeyArgs;
use crate::output::{Content, Output, OutputArgs};
use clap::{ArgGroup, Args, ValueEnum, value_parser};
use jadeseal_pki::x509::{self, AltName, Certificate, Crl, Issuer, Name, Request, Template};
use jadeseal_pki::{AnyPrivateKey, Error};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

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
    ) -> Result<(Output, AnyPrivateKey)> {
        let keep = self.keys.files(&self.key).chain(keep.into_iter().map(PathBuf::as_path));
        Ok((self.output.open(Content::Public, keep)?, self.keys.private(&self.key)?))
    }

    /// Lends `work` the CA whose certificate is in this file.
    fn as_issuer<T>(
        &self,
        path: &Path,
        key: &AnyPrivateKey,
        work: impl FnOnce(Issuer<'_>, &Certificate) -> Result<T>,
    ) -> Result<T> {
        let (all, id) = (load(path, &self.keys, Certificate::read_all)?, self.id.get()?);
        let refused =
            |error| Failure::new(error).hint("--issuer must be a CA's certificate for --key");
        let own = Certificate::of_key(&all, &key.public_key()).map_err(refused)?;
        work(Issuer::new(own, key, id).map_err(refused)?, own)
    }

    fn write(&self, output: Output, der: &[u8], pem: String) -> Result {
        if self.der { output.write_der(der) } else { output.write(pem) }
    }
}

fn period(start: Option<u64>, days: u32) -> RangeInclusive<u64> {
    let start = start.unwrap_or_else(now);
    start..=start + u64::from(days) * 86_400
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
        let request = Request::new(&self.subject, &self.san, &key, self.signer.id.get()?);
        let request = request.map_err(Failure::new)?;
        self.signer.write(output, request.as_der(), request.to_pem())
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum Profile {
    /// Signs certificates and CRLs
    Ca,
    /// The signing half of a pair
    Sign,
    /// The encryption half of a pair
    Encrypt,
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
    /// Another name, in place of the request's: DNS:host, email:, URI: or IP:; may be repeated
    #[arg(long, value_name = "NAME")]
    san: Vec<AltName>,
    /// What the key is for
    #[arg(long, default_value = "sign", ignore_case = true)]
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
        let template = self.template(&key)?;
        let certificate = match &self.issuer {
            Some(path) => self
                .signer
                .as_issuer(path, &key, |ca, _| ca.issue(&template).map_err(Failure::new))?,
            None => template.self_sign(&key, self.signer.id.get()?).map_err(Failure::new)?,
        };
        self.signer.write(output, certificate.as_der(), certificate.to_pem())
    }

    fn template(&self, signing_key: &AnyPrivateKey) -> Result<Template> {
        let (keys, id) = (&self.signer.keys, self.signer.id.get()?);
        let checked = |saved: &[u8]| {
            let request = Request::read(saved)?;
            request.check_signature(id)?;
            Ok::<_, Error>((request.public_key()?, request))
        };
        let request = self
            .request
            .as_ref()
            .map(|path| load(path, keys, |saved, _| checked(saved)))
            .transpose()?;
        let key = match (&self.subject_key, &request, &self.issuer) {
            (Some(path), ..) => keys.public(path)?,
            (None, Some((key, _)), _) => *key,
            (None, None, None) => signing_key.public_key(),
            (None, None, Some(_)) => {
                return Err(Failure::new("there is no key to certify")
                    .hint("give --request or --subject-key"));
            }
        };
        let request = request.as_ref().map(|(_, request)| request);
        let subject = self.subject.as_ref().or(request.map(Request::subject));
        let subject = subject.expect("the arguments need a subject or a request").clone();
        let names =
            request.filter(|_| self.san.is_empty()).map_or(&self.san[..], Request::alt_names);
        let profile = match self.profile {
            Profile::Ca => x509::Profile::Ca,
            Profile::Sign => x509::Profile::Sign,
            Profile::Encrypt => x509::Profile::Encrypt,
        };
        let template = Template::new(subject, key, profile, period(self.start, self.days));
        Ok(self
            .path_length
            .into_iter()
            .fold(template.alt_names(names.to_vec()), Template::path_length))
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
        let (keys, id, period) =
            (&self.signer.keys, self.signer.id.get()?, period(self.start, self.days));
        let crl = self.signer.as_issuer(&self.issuer, &key, |ca, own| {
            let mut entries = BTreeMap::new();
            for path in &self.revoke {
                let revoked = load_leaf(path, keys)?;
                if revoked.issuer() != own.subject() {
                    return Err(failure(path, Error::Invalid("another CA issued it")));
                }
                entries.insert(revoked.serial().to_vec(), *period.start());
            }
            if let Some(path) = &self.previous {
                for earlier in load(path, keys, |saved, _| Crl::read_all(saved))? {
                    earlier
                        .check_signature(&key.public_key(), id)
                        .map_err(|error| failure(path, error))?;
                    entries.extend(earlier.entries().map(|(serial, time)| (serial.to_vec(), time)));
                }
            }
            ca.crl(entries.iter().map(|(serial, time)| (&serial[..], *time)), period)
                .map_err(Failure::new)
        })?;
        self.signer.write(output, crl.as_der(), crl.to_pem())
    }
}
