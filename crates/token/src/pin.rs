//! Where a PIN comes from, and the rule that a wrong one reaches its token once.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use ctutils::CtEq;
use jadeseal::sm3;
use zeroize::Zeroizing;

use crate::device::Options;
use crate::error::{Error, Result, quoted};
use crate::uri::{Uri, refusal};

pub(crate) type Pin = Zeroizing<Vec<u8>>;

const LONGEST_FILE: usize = 4096;

/// A PIN that is read only if a token asks for it.
pub(crate) enum Source<'a> {
    Given(Option<&'a [u8]>),
    File(PathBuf),
}

impl<'a> Source<'a> {
    pub(crate) fn of(uri: &mut Uri, options: Options<'a>) -> Result<Self> {
        let Some(source) = uri.query.text("pin-source")? else {
            return Ok(Self::Given(options.pin));
        };
        if source.starts_with('|') {
            return Err(refusal("pin-source names a file, and no program is run"));
        }
        let path = ["file://", "file:"].iter().find_map(|scheme| source.strip_prefix(scheme));
        let path = path.unwrap_or(&source);
        // A file URI puts a slash before a drive letter.
        let from_drive = path.strip_prefix('/').filter(|rest| Path::new(rest).is_absolute());
        Ok(Self::File(from_drive.unwrap_or(path).into()))
    }

    pub(crate) fn read(&self) -> Result<Option<Pin>> {
        let pin = match self {
            Self::Given(None) => return Ok(None),
            Self::Given(Some(pin)) => Zeroizing::new(pin.to_vec()),
            // The path is not quoted: someone may have put the PIN itself in its place.
            Self::File(path) => first_line(path).map_err(|error| {
                Error::Pin(format!("the file of pin-source cannot be read: {}", quoted(error)))
            })?,
        };
        if pin.is_empty() {
            return Err(Error::Pin("the PIN is empty, so it was not sent".into()));
        }
        Ok(Some(pin))
    }
}

/// The file that a URI's `pin-source` names, if the URI is sound and has one.
pub fn pin_file(uri: &str) -> Option<PathBuf> {
    match Source::of(&mut Uri::parse(uri).ok()?, Options::default()).ok()? {
        Source::File(path) => Some(path),
        Source::Given(_) => None,
    }
}

/// A byte-order mark or a line end would spend one of the token's few tries.
fn first_line(path: &Path) -> io::Result<Pin> {
    // With room to spare, so that reading never moves it.
    let mut saved = Zeroizing::new(Vec::with_capacity(2 * LONGEST_FILE));
    if File::open(path)?.take(LONGEST_FILE as u64 + 1).read_to_end(&mut saved)? > LONGEST_FILE {
        return Err(io::Error::other("it passes the limit of 4,096 bytes"));
    }
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(&saved) {
        saved = Zeroizing::new(encoding.decode(&saved).0.into_owned().into_bytes());
    }
    let is_end = |byte: &u8| (byte.ct_eq(&b'\n') | byte.ct_eq(&b'\r')).to_bool();
    let length = saved.iter().position(is_end).unwrap_or(saved.len());
    saved.truncate(length);
    Ok(saved)
}

/// What a token said to a PIN.
pub(crate) enum Answer {
    Accepted,
    /// With whatever more there is to say.
    Refused(String),
    /// The process is logged in already, so the token did not look at it.
    Unchecked,
}

/// The digests of the PINs that one token has judged in this process.
struct Record {
    token: String,
    accepted: Option<[u8; 32]>,
    refused: Vec<[u8; 32]>,
}

static RECORDS: Mutex<Vec<Record>> = Mutex::new(Vec::new());

/// Calls `send` once, unless this token has refused this PIN before: a program that tries again
/// would lock the token. `identity` tells tokens apart, and `name` is for messages.
pub(crate) fn present(
    identity: &str,
    name: &str,
    pin: &[u8],
    send: impl FnOnce() -> Result<Answer>,
) -> Result<()> {
    // Held throughout, so that threads with the same wrong PIN spend one try between them.
    let mut records = RECORDS.lock().unwrap_or_else(PoisonError::into_inner);
    let index = records.iter().position(|record| record.token == identity).unwrap_or_else(|| {
        records.push(Record { token: identity.into(), accepted: None, refused: Vec::new() });
        records.len() - 1
    });
    let (record, digest) = (&mut records[index], sm3::hash(pin));
    let is_same = |other: &[u8; 32]| other.ct_eq(&digest).to_bool();
    if record.refused.iter().any(is_same) {
        return Err(Error::Pin(format!(
            "{name} has refused this PIN before, so it was not sent again"
        )));
    }
    match send()? {
        Answer::Accepted => record.accepted = Some(digest),
        Answer::Refused(more) => {
            record.refused.push(digest);
            return Err(Error::Pin(format!("{name} refused the PIN{more}")));
        }
        Answer::Unchecked if record.accepted.as_ref().is_none_or(is_same) => {}
        Answer::Unchecked => {
            return Err(Error::Pin(format!(
                "this process is logged in to {name} with another PIN"
            )));
        }
    }
    Ok(())
}
