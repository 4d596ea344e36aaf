mod list;
mod many;

use crate::failure::{self, Failure, Result, shown};
use crate::input::{Input, without_mark};
use crate::output::{Content, Encoding, OutputArgs, Sink};
use clap::Args;
use ctutils::CtEq;
use jadeseal_api::hash::Hasher;
use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{formats::Error, text};
use std::path::{Path, PathBuf};

/// Bounds the memory that a long list takes.
const ENTRIES_AT_ONCE: usize = 4096;

/// Print or check SM3 digests, in the format of sha256sum
#[derive(Args)]
#[command(after_help = "\
Examples:
  jadeseal hash *.iso -o SM3SUMS
  jadeseal hash --check SM3SUMS
  jadeseal hash --hmac-key-file key.hex --key-encoding hex order.json")]
pub struct Hash {
    /// The files to hash, or with --check the lists to read; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Compute HMAC-SM3 with the key in this file
    #[arg(long, value_name = "FILE")]
    hmac_key_file: Option<PathBuf>,
    /// How that file holds the key [default: binary, every byte as it is]
    #[arg(long, value_name = "ENCODING", requires = "hmac_key_file", ignore_case = true)]
    key_encoding: Option<Encoding>,
    /// Read lists of digests and check the files that they name
    #[arg(short, long, conflicts_with = "output")]
    check: bool,
    #[command(flatten)]
    output: OutputArgs,
}

/// One run over many files, which goes on past those that fail.
#[derive(Default)]
struct Job {
    mac: Option<Hasher>,
    on_terminal: bool,
    unreadable: usize,
    mismatched: usize,
}

impl Hash {
    pub fn run(self) -> Result {
        let inputs = self.files.iter().chain(&self.hmac_key_file).map(PathBuf::as_path);
        let output = self.output.open(Content::Public, inputs)?;
        let mac = self.hmac_key_file.as_deref().map(|path| self.read_mac(path)).transpose()?;
        let mut job = Job { mac, on_terminal: output.is_terminal(), ..Job::default() };
        output.write_with(|sink| {
            if self.check {
                self.files.iter().try_for_each(|list| job.check(list, sink))?;
            } else {
                job.print(&Vec::from_iter(self.files.iter().map(PathBuf::as_path)), sink)?;
            }
            job.verdict()
        })
    }

    fn read_mac(&self, path: &Path) -> Result<Hasher> {
        let mut input = Input::open(path)?;
        let saved = input.read_all(SizeLimit::File)?;
        // A key can be any bytes, so the file alone cannot say whether it is hex.
        if self.key_encoding.is_none() && (saved.ends_with(b"\n") || text::read_hex(&saved).is_ok())
        {
            failure::note(format_args!(
                "{}: every byte is part of the key, a line end too; --key-encoding hex decodes it",
                input.name()
            ));
        }
        let key = match self.key_encoding {
            None | Some(Encoding::Binary) => Ok(saved),
            Some(Encoding::Hex) => text::read_hex(&saved),
            Some(Encoding::Base64) => text::read_base64(&saved),
        };
        let key = key.and_then(|key| if key.is_empty() { Err(Error::Empty) } else { Ok(key) });
        let key = key.map_err(|error| input.failure(error))?;
        Ok(Hasher::hmac_sm3(&key))
    }
}

fn digest_with(mut hasher: Hasher, path: &Path) -> Result<[u8; 32]> {
    Input::open(path)?.stream(|part| hasher.update(part))?;
    Ok(hasher.output()[..].try_into().expect("SM3 and its HMAC give 32 bytes"))
}

impl Job {
    /// Reports and counts a failure, so that the run can go on.
    fn tolerate<T>(&mut self, result: Result<T>) -> Option<T> {
        self.unreadable += usize::from(result.is_err());
        result.inspect_err(Failure::report).ok()
    }

    /// Gives `take` each file's position and, if it could be read, its digest.
    fn digest_each(
        &mut self,
        paths: &[&Path],
        mut take: impl FnMut(&mut Self, usize, Option<[u8; 32]>) -> Result,
    ) -> Result {
        let (mac, mut position) = (self.mac.clone(), 0);
        let mut report = |digest| {
            let digest = self.tolerate(digest);
            position += 1;
            take(self, position - 1, digest)
        };
        let sized: Vec<_> = paths.iter().map(|path| (*path, many::regular_size(path))).collect();
        for run in sized.chunk_by(|a, b| mac.is_none() && a.1.is_some() && b.1.is_some()) {
            match (run, &mac) {
                ([(path, _)], mac) => {
                    report(digest_with(mac.clone().unwrap_or_else(Hasher::sm3), path))?
                }
                _ => {
                    let size = run.iter().filter_map(|file| file.1).fold(0, u64::saturating_add);
                    many::digest_each(run.iter().map(|file| file.0), size, &mut report)?;
                }
            }
        }
        Ok(())
    }

    fn line(&self, before: &str, path: &Path, after: &str) -> Vec<u8> {
        if self.on_terminal {
            format!("{before}{}{after}\n", shown(path)).into_bytes()
        } else {
            list::line(before, path, after)
        }
    }

    fn print(&mut self, paths: &[&Path], sink: &mut Sink<'_>) -> Result {
        self.digest_each(paths, |job, i, digest| {
            let Some(digest) = digest else { return Ok(()) };
            sink.write(job.line(&(base16ct::lower::encode_string(&digest) + "  "), paths[i], ""))
        })
    }

    fn check(&mut self, list: &Path, sink: &mut Sink<'_>) -> Result {
        let read = Input::open(list).and_then(|mut input| {
            let text = without_mark(input.read_all(SizeLimit::DigestList)?);
            if list::entries(&text).next().is_none() {
                return Err(input.failure("the list has no digests"));
            }
            Ok((input, text))
        });
        let Some((input, text)) = self.tolerate(read) else { return Ok(()) };
        let mut entries = list::entries(&text).peekable();
        while entries.peek().is_some() {
            let mut group = Vec::new();
            for (number, entry) in entries.by_ref().take(ENTRIES_AT_ONCE) {
                let malformed =
                    || input.failure(format_args!("line {number} is not `DIGEST  NAME`"));
                group.extend(self.tolerate(entry.ok_or_else(malformed)));
            }
            let paths: Vec<_> = group.iter().map(|(_, path)| path.as_path()).collect();
            self.digest_each(&paths, |job, i, digest| {
                let verdict = match digest {
                    None => ": FAILED open or read",
                    Some(digest) if digest.ct_eq(&group[i].0).to_bool() => ": OK",
                    Some(_) => {
                        job.mismatched += 1;
                        ": FAILED"
                    }
                };
                sink.write(job.line("", paths[i], verdict))
            })?;
        }
        Ok(())
    }

    fn verdict(&self) -> Result {
        match (self.mismatched, self.unreadable) {
            (0, 0) => Ok(()),
            (0, count) => {
                Err(Failure::new(format_args!("{count} of the inputs could not be read")))
            }
            (count, _) => Err(Failure::new(format_args!("{count} of the digests did not match"))
                .hint("the files marked FAILED differ from those that the list was made of")
                .rejected()),
        }
    }
}
