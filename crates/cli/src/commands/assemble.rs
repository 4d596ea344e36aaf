use crate::certificates::failure;
use crate::failure::{Failure, Result};
use crate::input::Input;
use crate::message::Format;
use crate::output::{Content, EncodingArgs, OutputArgs};
use clap::Args;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::two_step::{Pending, Product};
use jadeseal_api::x509::{Certificate, Crl, Request};
use jadeseal_api::{Scheme, pkcs7, read_signature};
use std::path::PathBuf;

/// Finish what --prepare began, with a signature that was made elsewhere
#[derive(Args)]
#[command(after_help = "\
`sign`, `pkcs7 sign`, `cert request`, `cert issue` and `cert crl` take --prepare. The signature
is verified first, and the result is in the form that the command itself writes.

Examples:
  jadeseal cert request --prepare --key public.pem --subject CN=Pay -o pay.pending > pay.digest
  jadeseal sign --key key.pem --digest pay.digest -o pay.sig    # where the key is
  jadeseal assemble pay.pending --sig pay.sig -o pay.csr")]
pub struct Assemble {
    /// What --prepare wrote to -o
    pending: PathBuf,
    /// The signature: DER or raw, in binary, hex or base64; - is standard input
    #[arg(short, long)]
    sig: PathBuf,
    /// How r and s of a bare signature are written [default: der]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write a request, certificate or CRL in DER
    #[arg(long, conflicts_with_all = ["pem", "encoding"])]
    der: bool,
    /// Write signed data in PEM
    #[arg(long, conflicts_with = "encoding")]
    pem: bool,
    #[command(flatten)]
    encoding: EncodingArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Assemble {
    pub fn run(self) -> Result {
        let output = self.output.open(Content::Public, [&*self.pending, &*self.sig])?;
        let (mut stored, mut sig) = (Input::open(&self.pending)?, Input::open(&self.sig)?);
        let pending = Pending::read(&stored.read_all(SizeLimit::Message)?).map_err(|error| {
            stored.failure(error).hint("give the file that --prepare wrote to -o")
        })?;
        let is_bare = pending.product() == Product::Signature;
        if is_bare && self.pem {
            return Err(Failure::new("a bare signature has no PEM form").hint("use --encoding"));
        } else if !is_bare && self.format.is_some() {
            return Err(Failure::new("--format is for a bare signature").hint("leave it out"));
        }
        let signature = read_signature(&sig.read_all(SizeLimit::File)?, None)
            .map_err(|error| sig.failure(error).hint("give r and s in DER, or in 64 bytes"))?;
        let der = pending.assemble(&signature).map_err(|error| {
            failure(&self.pending, error.into())
                .hint("have this key sign what this run of --prepare printed, and not hash a digest again")
        })?;
        let pem = match pending.product() {
            Product::Signature => {
                let scheme = Scheme::default().format(self.format.unwrap_or(Format::Der).into());
                return output.write_encoded(&scheme.encode(&signature), &self.encoding);
            }
            _ if self.der => return output.write_der(&der),
            _ if self.encoding.is_text() => return output.write_encoded(&der, &self.encoding),
            Product::Request => Request::from_der(&der).map(|it| it.to_pem()),
            Product::Certificate => Certificate::from_der(&der).map(|it| it.to_pem()),
            Product::Crl => Crl::from_der(&der).map(|it| it.to_pem()),
            _ if self.pem => Ok(pkcs7::try_to_pem(&der)?),
            _ => return output.write_encoded(&der, &self.encoding),
        };
        output.write(pem.map_err(Failure::new)?)
    }
}
