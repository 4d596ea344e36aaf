//! The header's layout, and the keys that follow from the file key.

use alloc::vec::Vec;

use hkdf::Hkdf;
use hmac::{Hmac, KeyInit, Mac};
use jadeseal::sm3::Sm3;
use zeroize::Zeroizing;

use crate::Error;
use crate::chunks::Chunks;

const MAGIC: &[u8] = b"jadeseal";
const VERSION: u8 = 1;
const PREFIX: usize = 14;
const MAC: usize = 32;
pub const SALT: usize = 16;
/// C1 with its 04 byte, C3, and the file key.
pub const WRAPPED_KEY: usize = 65 + 32 + 32;

pub type FileKey = Zeroizing<[u8; 32]>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Keys = 1,
    Password = 2,
}

impl Kind {
    /// The length of what follows the prefix, if the prefix's number is within its limit.
    fn body_length(self, number: u32) -> Result<usize, Error> {
        match (self, number) {
            (Self::Keys, 1..=Header::MAX_KEYS) => Ok(number as usize * WRAPPED_KEY),
            (Self::Keys, _) => Err(Error::KeyCount),
            (Self::Password, 1..=Header::MAX_ITERATIONS) => Ok(SALT),
            (Self::Password, _) => Err(Error::Iterations),
        }
    }

    /// The start of a header. `number` counts keys or iterations.
    pub fn prefix(self, number: u32) -> Result<Vec<u8>, Error> {
        self.body_length(number)?;
        Ok([MAGIC, &[VERSION, self as u8], &number.to_be_bytes()].concat())
    }
}

/// The start of a sealed file, not yet authenticated.
#[derive(Clone, Debug)]
pub struct Header {
    pub(crate) kind: Kind,
    pub(crate) number: u32,
    bytes: Vec<u8>,
}

impl Header {
    /// The most keys that one file is sealed to.
    pub const MAX_KEYS: u32 = 256;
    /// The most PBKDF2 iterations that a file may ask for.
    pub const MAX_ITERATIONS: u32 = 10_000_000;
    /// No header is longer than this many bytes.
    pub const MAX_LENGTH: usize = 64 << 10;

    /// Reads the header from a file's first bytes. With [`Error::Truncated`], give it more of them.
    pub fn parse(start: &[u8]) -> Result<Self, Error> {
        if !MAGIC.starts_with(&start[..start.len().min(MAGIC.len())]) {
            return Err(Error::NotSealed);
        }
        let &[.., version, kind, a, b, c, d] =
            start.first_chunk::<PREFIX>().ok_or(Error::Truncated)?;
        let kind = [Kind::Keys, Kind::Password].into_iter().find(|&known| known as u8 == kind);
        let kind = kind.filter(|_| version == VERSION).ok_or(Error::Unsupported)?;
        let number = u32::from_be_bytes([a, b, c, d]);
        let bytes =
            start.get(..PREFIX + kind.body_length(number)? + MAC).ok_or(Error::Truncated)?;
        Ok(Self { kind, number, bytes: bytes.to_vec() })
    }

    /// Its length in bytes. The [`Unsealer`](crate::Unsealer) takes what follows.
    pub fn length(&self) -> usize {
        self.bytes.len()
    }

    /// How many keys it is sealed to, or if [`Self::needs_password`], the iteration count.
    pub fn count(&self) -> u32 {
        self.number
    }

    /// Whether a password opens the file, rather than a key.
    pub fn needs_password(&self) -> bool {
        self.kind == Kind::Password
    }

    /// The wrapped keys, or the salt.
    pub(crate) fn body(&self) -> &[u8] {
        &self.bytes[PREFIX..self.bytes.len() - MAC]
    }

    /// The chunks' cipher, if the header's MAC confirms the file key.
    pub(crate) fn open(&self, file_key: &[u8]) -> Option<Chunks> {
        let (covered, given) = self.bytes.split_at(self.bytes.len() - MAC);
        let (mac, chunks) = derive(file_key);
        mac.chain_update(covered).verify_slice(given).ok().map(|()| chunks)
    }
}

/// Appends the MAC to a header, and gives the chunks' cipher.
pub fn close(header: &mut Vec<u8>, file_key: &[u8]) -> Chunks {
    let (mac, chunks) = derive(file_key);
    let mac = mac.chain_update(&header).finalize();
    header.extend_from_slice(mac.as_bytes());
    chunks
}

fn derive(file_key: &[u8]) -> (Hmac<Sm3>, Chunks) {
    let mut keys = Zeroizing::new([0; 60]);
    let hkdf = Hkdf::<Sm3>::new(None, file_key);
    hkdf.expand(b"jadeseal seal 1", &mut *keys).expect("HKDF gives up to 8,160 bytes");
    let mac = Hmac::new_from_slice(&keys[..32]).expect("HMAC takes any key");
    (mac, Chunks::new(&keys[32..48], &keys[48..]))
}

pub fn stretch(password: &[u8], salt: &[u8], iterations: u32) -> FileKey {
    let mut file_key = FileKey::default();
    pbkdf2::pbkdf2_hmac::<Sm3>(password, salt, iterations, &mut *file_key);
    file_key
}
