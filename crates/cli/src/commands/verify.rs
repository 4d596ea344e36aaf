use crate::failure::Result;
use crate::input::Input;
use crate::keys::{KeyArgs, PublicArgs, SIGNING};
use crate::message::{Format, MessageArgs};
use crate::output::Output;
use clap::Args;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{CurveId, PublicKey, Scheme, Signature};
use std::path::PathBuf;

/// How much of a message is remembered, so that other IDs can be tried even on a pipe.
const REMEMBERED: usize = 1 << 20;

/// The IDs that other tools use unasked, each with the advice to give if it fits.
const COMMON_IDS: [(Option<&[u8]>, &str); 2] = [
    (None, "it holds with the default ID 1234567812345678: leave out --id"),
    (Some(b""), "it holds with the empty ID, which OpenSSL 3.0 uses: add --id ''"),
];

/// Check a signature
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal verify --key public.pem --sig report.sig report.pdf
  jadeseal verify --key bank.cer --sig from-openssl.sig --id '' report.pdf
  jadeseal verify --key public.pem --sig kms.sig --digest e.hex")]
pub struct Verify {
    /// The file of the signer's public key, certificate or private key
    #[arg(short, long)]
    pub key: PathBuf,
    #[command(flatten)]
    pub public: PublicArgs,
    /// The signature's file: binary, hex or base64
    #[arg(short, long)]
    pub sig: PathBuf,
    #[command(flatten)]
    pub message: MessageArgs,
    /// Accept only this form [default: strict DER, or else 64 bytes]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub keys: KeyArgs,
}

impl Verify {
    pub fn run(self) -> Result {
        let mut input = Input::open(&self.message.file)?;
        let mut sig = Input::open(&self.sig)?;
        let key = self.keys.public(&self.key, &self.public, SIGNING)?;
        let saved = sig.read_all(SizeLimit::File)?;
        let signature =
            jadeseal_api::read_signature(&saved, self.format.map(Into::into)).map_err(|error| {
                sig.failure(error).hint(match self.format {
                    Some(_) => "without --format, both strict DER and 64 raw bytes are read",
                    None => "a signature is strict DER or 64 raw bytes, in binary, hex or base64",
                })
            })?;

        let mut remembered = Some(Vec::new());
        let digest = self.message.read_digest(&mut input, &key, |part| match &mut remembered {
            Some(message) if message.len() + part.len() <= REMEMBERED => message.extend(part),
            _ => remembered = None,
        })?;
        let Err(error) = check(&key, &signature, &digest) else {
            return Output::stdout()?.write("OK\n");
        };

        let failure = sig.failure(format_args!("{error} ({})", input.name())).rejected();
        Err(failure.hint(if key.curve() != CurveId::Sm2 || self.message.digest {
            "check the key, and that the file is byte for byte what was signed"
        } else {
            advice_on_id(&key, &signature, remembered.as_deref(), &mut input).unwrap_or(
                "check the key, the signer's --id and the file; `jadeseal doctor verify` tries the known mismatches",
            )
        }))
    }
}

fn check(key: &PublicKey, signature: &Signature, digest: &[u8; 32]) -> jadeseal_api::Result<()> {
    let scheme = Scheme::default().prehashed(true).format(jadeseal_api::SignatureFormat::Raw);
    scheme.verify(key, &signature.to_bytes(), digest)
}

fn advice_on_id(
    key: &PublicKey,
    signature: &Signature,
    remembered: Option<&[u8]>,
    input: &mut Input,
) -> Option<&'static str> {
    let mut hashers = Vec::new();
    for (id, advice) in COMMON_IDS {
        hashers.push((Scheme::default().id(id).hasher(key).ok()?, advice));
    }
    let mut update = |part: &[u8]| hashers.iter_mut().for_each(|(hasher, _)| hasher.update(part));
    match remembered {
        Some(message) => update(message),
        None if input.rewind() => input.stream(update).ok()?,
        None => return None,
    }
    hashers.into_iter().find_map(|(hasher, advice)| {
        check(key, signature, &hasher.finalize()).is_ok().then_some(advice)
    })
}
