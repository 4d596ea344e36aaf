use crate::failure::{Failure, Result};
use crate::held;
use crate::input::Input;
use crate::keys::{ENCRYPTION, KeyArgs};
use crate::output::{Content, OutputArgs};
use crate::password;
use clap::Args;
use jadeseal_api::seal::{self, MAX_HEADER_LENGTH, Unsealer};
use jadeseal_api::{Cause, sealed_files::Error};
use std::path::PathBuf;
use zeroize::Zeroizing;

/// Decrypt a sealed file
#[derive(Args)]
#[command(
    mut_arg("pass_file", |option| {
        option.help("Take the password of the key, or else of the file, from this file's first line [default: ask]")
    }),
    after_help = "\
With -o, a damaged file leaves nothing. Standard output gets each chunk once it is authentic, so
check the exit status: the file may turn out to be truncated.

Examples:
  jadeseal unseal --key alice-private.pem backup.tar.sealed -o backup.tar
  jadeseal unseal photos.sealed | tar x"
)]
pub struct Unseal {
    /// The private key's file or URI, unless the file is sealed with a password
    #[arg(short, long)]
    key: Option<PathBuf>,
    /// The sealed file; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    keys: KeyArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn failure(name: &str, error: jadeseal_api::Error) -> Failure {
    let failure = Failure::at(name, &error);
    let Some(Cause::Seal(cause)) = error.cause() else { return failure };
    match cause {
        Error::NotSealed => failure.hint("`decrypt` and `sm4 decrypt` read bare ciphertexts"),
        Error::Unsupported => failure.hint("a later release of jadeseal may open it"),
        Error::KeyNeeded => failure.hint("give the private key with --key"),
        Error::PasswordNeeded => failure.hint("give it with --pass-file, and leave out --key"),
        Error::WrongKey => failure.hint("give a recipient's private key").rejected(),
        Error::WrongPassword => failure.hint("type it again, or check --pass-file").rejected(),
        Error::Truncated | Error::Altered => failure.hint("copy it again, in binary").rejected(),
        _ => failure.hint("copy it again, in binary"),
    }
}

impl Unseal {
    pub fn run(self) -> Result {
        let kept = self.key.as_deref().into_iter().chain(self.keys.pass_file());
        let output = self.output.open(Content::Secret, kept)?;
        let mut input = Input::open(&self.file)?;
        output.check_apart_from(&input)?;
        let name = input.name().to_owned();
        let failed = |error| failure(&name, error);
        let mut start = vec![0; MAX_HEADER_LENGTH];
        let length = input.fill(&mut start)?;
        let needs_password = seal::needs_password(&start[..length]).map_err(failed)?;
        let mut unsealer = self.unsealer(needs_password, &name)?;

        let mut opened = Zeroizing::new(Vec::new());
        output.write_with(|sink| {
            let mut consume = |piece: &mut [u8]| {
                unsealer.update(piece, &mut opened).map_err(failed)?;
                sink.write(opened.drain(..))
            };
            consume(&mut start[..length])?;
            input.try_stream(consume)?;
            unsealer.finish(&mut opened).map_err(failed)?;
            sink.write(&*opened)
        })
    }

    fn unsealer(&self, needs_password: bool, name: &str) -> Result<Unsealer> {
        let lacks = |error: Error| failure(name, error.into());
        match (&self.key, needs_password) {
            (Some(_), true) => Err(lacks(Error::PasswordNeeded)),
            (None, false) => Err(lacks(Error::KeyNeeded)),
            (Some(path), false) => {
                Ok(Unsealer::with_decrypter(held::decrypter(path, &self.keys, ENCRYPTION)?))
            }
            (None, true) => {
                let saved = self.keys.pass_file().map(password::from_file).transpose()?;
                let word = saved.or_else(|| password::prompt(&format!("Password for {name}: ")));
                Ok(Unsealer::with_password(&word.ok_or_else(|| lacks(Error::PasswordNeeded))?))
            }
        }
    }
}
