use super::signer::SignerArgs;
use crate::certificates::{failure, load, load_plain};
use crate::failure::Result;
use crate::keys::EITHER;
use clap::{Args, value_parser};
use jadeseal_api::Kind;
use jadeseal_api::two_step::Product;
use jadeseal_api::x509::{self, CrlOrder, Reason, parse_time};
use std::path::PathBuf;

/// Make a CRL, as a CA
#[derive(Args)]
#[command(group = clap::ArgGroup::new("revoked").multiple(true).args(["revoke", "serial"]))]
pub struct MakeCrl {
    /// The CA's certificate
    #[arg(long, value_name = "CERT")]
    issuer: PathBuf,
    /// The certificates to revoke
    #[arg(value_name = "CERT")]
    revoke: Vec<PathBuf>,
    /// Revoke the certificate with this serial number; may be repeated
    #[arg(long, value_name = "HEX", value_parser = |text: &str| x509::parse_serial(text).map(Vec::into_boxed_slice))]
    serial: Vec<Box<[u8]>>,
    /// Why: keyCompromise, superseded, certificateHold or another of RFC 5280; removeFromCRL ends a hold
    #[arg(long, requires = "revoked")]
    reason: Option<Reason>,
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
        let issuers = load(&self.issuer, keys, EITHER, x509::read_certificates)?;
        let revoked: Vec<_> = self
            .revoke
            .iter()
            .map(|path| load(path, keys, EITHER, x509::read_leaf))
            .collect::<Result<_>>()?;
        let previous = self.previous.as_ref().map(|path| load_plain(path, x509::read_crls));
        let previous = previous.transpose()?.unwrap_or_default();
        let mut order = CrlOrder::default();
        order.revoke = revoked.iter().map(|certificate| (certificate, self.reason)).collect();
        order.serials = self.serial.iter().map(|serial| (serial.to_vec(), self.reason)).collect();
        (order.previous, order.start, order.days) = (&previous, self.start, self.days);
        let crl = self.signer.authority(&key, &issuers)?.crl(&order);
        let crl = crl.map_err(|error| match (&self.previous, error.kind()) {
            (Some(path), Kind::Rejected) => failure(path, error),
            _ => error.into(),
        })?;
        self.signer.write(output, &key, (Product::Crl, crl.as_der()), crl.to_pem())
    }
}
