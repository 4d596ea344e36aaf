use crate::certificates::{IdArgs, TrustArgs, failure, load};
use crate::failure::{Failure, Result, shown};
use crate::keys::KeyArgs;
use crate::output::Output;
use clap::{Args, ValueEnum};
use jadeseal::sm2::SignerId;
use jadeseal_pki::x509::{Certificate, Object, Purpose};
use jadeseal_pki::{AnyPublicKey, Error};
use std::path::PathBuf;

#[derive(Clone, Copy, ValueEnum)]
enum Use {
    Sign,
    Encrypt,
}

/// Validate the whole path from a certificate to a trusted one
#[derive(Args)]
#[command(mut_arg("ca", |ca| ca.required(true)))]
pub struct Verify {
    /// The certificate, perhaps with its chain; - is standard input
    #[arg(default_value = "-")]
    cert: PathBuf,
    #[command(flatten)]
    trust: TrustArgs,
    /// Require that the certificate's key usage allows this
    #[arg(long, ignore_case = true)]
    purpose: Option<Use>,
    #[command(flatten)]
    keys: KeyArgs,
}

impl Verify {
    pub fn run(self) -> Result {
        let (chain, as_key) = load(&self.cert, &self.keys, |saved, options| {
            Ok((Certificate::read_all(saved, options)?, AnyPublicKey::read(saved, options).ok()))
        })?;
        let trust = self.trust.load(&self.keys)?;
        let purpose = match self.purpose {
            None => Purpose::Any,
            Some(Use::Sign) => Purpose::Sign,
            Some(Use::Encrypt) => Purpose::Encrypt,
        };
        let failed = |error| failure(&self.cert, error);
        let leaf = Certificate::leaf(&chain).map_err(failed)?;
        trust.verify(leaf, &chain, purpose).map_err(failed)?;
        // Given as a KEY afterwards, the file would supply that key and not the certified one.
        if as_key.is_some_and(|key| leaf.public_key() != Ok(key)) {
            let smuggled =
                failed(Error::Invalid("it also holds a key that is not the certificate's"));
            return Err(smuggled
                .rejected()
                .hint("`jadeseal convert cert` takes out the certificates"));
        }
        Output::stdout()?.write("OK\n")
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
        let object = load(&self.file, &self.keys, |saved, options| {
            let mut objects = Object::read_all(saved, options)?;
            if objects.len() == 1 {
                return Ok(objects.remove(0));
            }
            let only =
                |object| if let Object::Certificate(one) = object { Some(one) } else { None };
            let chain: Option<Vec<_>> = objects.into_iter().map(only).collect();
            Certificate::leaf(&chain.ok_or(Error::SeveralBlocks)?).cloned().map(Object::Certificate)
        })?;
        let id = self.id.get()?;
        let misuse = |why: &str, hint: &str| Err(Failure::at(&shown(&self.file), why).hint(hint));
        let outcome = match (&object, &self.issuer) {
            (Object::Request(request), None) => request.check_signature(id),
            (Object::Request(_), Some(_)) => {
                return misuse("a request is signed by its own key", "leave out --issuer");
            }
            (_, Some(path)) => by_any(&object, &load(path, &self.keys, Certificate::read_all)?, id),
            (Object::Certificate(own), None) => by_any(&object, std::slice::from_ref(own), id),
            (_, None) => return misuse("a CRL holds no key to check it with", "give --issuer"),
        };
        outcome.map_err(|error| match &object {
            Object::Certificate(own) if self.issuer.is_none() && own.issuer() != own.subject() => {
                failure(&self.file, error)
                    .hint(format_args!("give --issuer: it names \"{}\"", own.issuer()))
            }
            _ => failure(&self.file, error),
        })?;
        Output::stdout()?.write("OK\n")
    }
}

/// Tries the candidates that bear the issuer's name, or all if none does.
fn by_any(
    object: &Object,
    candidates: &[Certificate],
    id: SignerId<'_>,
) -> std::result::Result<(), Error> {
    let check = |issuer: &Certificate| match object {
        Object::Certificate(certificate) => certificate.check_signature(&issuer.public_key()?, id),
        Object::Crl(crl) => crl.check_signature(&issuer.public_key()?, id),
        _ => Err(Error::Expected("a certificate or CRL")),
    };
    let is_named = |issuer: &&Certificate| match object {
        Object::Certificate(certificate) => certificate.issuer() == issuer.subject(),
        Object::Crl(crl) => crl.issuer() == issuer.subject(),
        _ => false,
    };
    let mut likely: Vec<_> = candidates.iter().filter(is_named).collect();
    if likely.is_empty() {
        likely.extend(candidates);
    }
    if likely.len() > 100 {
        return Err(Error::Limit("100 possible issuers"));
    }
    let first = check(likely[0]);
    if first.is_ok() || likely[1..].iter().any(|issuer| check(issuer).is_ok()) {
        Ok(())
    } else {
        first
    }
}
