//! The first of two steps, which every command that signs one thing offers. `assemble` is the second.

use crate::certificates::{load, load_all};
use crate::failure::{Failure, Result};
use crate::held::HeldKey;
use crate::keys::{KeyArgs, SIGNING};
use crate::output::{Output, OutputArgs};
use clap::{Args, ValueEnum};
use jadeseal_api::two_step::{AbsentKey, Product};
use jadeseal_api::x509::{self, Certificate};
use jadeseal_api::{PublicKey, Signer};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ToSign {
    /// The digest e, in hex
    Digest,
    /// The same in 32 bytes
    RawDigest,
    /// The bytes themselves, for a signer that hashes by itself
    Message,
}

#[derive(Args)]
pub struct PrepareArgs {
    /// Print what must be signed elsewhere, and write the rest to -o for `assemble`; KEY is then public
    #[arg(long, requires = "output")]
    prepare: bool,
    /// What --prepare prints [default: digest]
    #[arg(long, value_name = "FORM", requires = "prepare", ignore_case = true)]
    to_sign: Option<ToSign>,
}

pub enum SigningKey {
    Held(HeldKey),
    Absent(AbsentKey, ToSign),
}

impl PrepareArgs {
    pub fn key(&self, path: &Path, keys: &KeyArgs, output: &OutputArgs) -> Result<SigningKey> {
        if !self.prepare {
            return HeldKey::open(path, keys, SIGNING).map(SigningKey::Held);
        }
        self.absent(&keys.load(path, SIGNING, PublicKey::read_any)?, output)
    }

    /// The key with the certificates in `files`, or if there are none, with those beside it.
    pub fn key_with_certificates(
        &self,
        path: &Path,
        files: &[PathBuf],
        keys: &KeyArgs,
        output: &OutputArgs,
    ) -> Result<(SigningKey, Vec<Certificate>)> {
        if !self.prepare {
            let (key, certificates) = HeldKey::with_certificates(path, files, keys)?;
            return Ok((SigningKey::Held(key), certificates));
        }
        if !files.is_empty() {
            return Ok((self.key(path, keys, output)?, load_all(files, keys)?));
        }
        let both = load(path, keys, SIGNING, |saved, options| {
            let (key, (all, warnings)) =
                (PublicKey::read_any(saved, options)?.0, x509::read_certificates(saved, options)?);
            Ok(((key, all), warnings))
        });
        let (key, certificates) = both
            .map_err(|failure| failure.hint("give the signer's certificate as --key or --cert"))?;
        Ok((self.absent(&key, output)?, certificates))
    }

    fn absent(&self, key: &PublicKey, output: &OutputArgs) -> Result<SigningKey> {
        if !output.is_given() {
            return Err(Failure::new("--prepare prints what must be signed")
                .hint("give -o a file for the rest"));
        }
        let form = self.to_sign.unwrap_or(ToSign::Digest);
        let key =
            if form == ToSign::Message { AbsentKey::hashing(key) } else { AbsentKey::new(key) };
        Ok(SigningKey::Absent(key, form))
    }
}

impl SigningKey {
    pub fn signer(&self) -> &dyn Signer {
        match self {
            Self::Held(key) => key.signer(),
            Self::Absent(key, _) => key,
        }
    }

    /// Lets `write` give out what was signed, unless that is only a draft.
    pub fn deliver(
        &self,
        output: Output,
        (product, der): (Product, &[u8]),
        id: Option<&[u8]>,
        write: impl FnOnce(Output) -> Result,
    ) -> Result {
        let Self::Absent(key, form) = self else { return write(output) };
        let (pending, printed) = (key.pending(product, der, id)?, Output::stdout()?);
        if *form != ToSign::Digest && printed.is_terminal() {
            return Err(
                Failure::new("what must be signed is binary").hint("send it to a file with >")
            );
        }
        output.write(
            pending
                .to_pem()
                .map_err(|error| Failure::new(error).hint("--detached has no limit"))?,
        )?;
        match (form, key.message()) {
            (_, Some(message)) => printed.write(message),
            (ToSign::RawDigest, _) => printed.write(pending.digest()),
            _ => printed.write_hex(pending.digest()),
        }
    }
}
