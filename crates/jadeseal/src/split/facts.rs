//! The public part of a share, with which its stored form starts.

use super::arithmetic::{self, POINT_LENGTH};
use super::wire::VERSION;
use super::{Error, Purpose, Result, Role};
use crate::PublicKey;
use crate::curve::Sm2;

/// What is public about a share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Facts {
    /// Whose share it is.
    pub role: Role,
    /// What the key is for.
    pub purpose: Purpose,
    /// The key, which no refresh changes.
    pub public_key: PublicKey<Sm2>,
    /// How many refreshes it has been through.
    pub epoch: u32,
    /// 1 for a new key, and one more for each share made from it. Store a share only in place of
    /// the revision before it, or two refreshes that overlap can lose the key.
    pub revision: u32,
    /// Whether the server also holds the next epoch, and has yet to hear that the client does.
    pub is_refreshing: bool,
}

impl Facts {
    /// The bytes that they take at the start of a share.
    pub const LENGTH: usize = 12 + POINT_LENGTH;

    /// Reads the start of a share. Nothing vouches for it until the whole share is read.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        if let Some(&version) = bytes.first().filter(|&&version| version != VERSION) {
            return Err(Error::Version(version));
        }
        let read = || {
            let (&[_, role, purpose, halves], rest) = bytes.split_first_chunk()?;
            let (epoch, rest) = rest.split_first_chunk()?;
            let (revision, rest) = rest.split_first_chunk()?;
            let role = Role::from_byte(role)?;
            Some(Self {
                role,
                purpose: Purpose::from_byte(purpose)?,
                public_key: PublicKey::from_point(arithmetic::decode(rest.first_chunk()?)?),
                epoch: u32::from_be_bytes(*epoch),
                revision: u32::from_be_bytes(*revision),
                is_refreshing: match (role, halves) {
                    (_, 1) => false,
                    (Role::Server, 2) => true,
                    _ => return None,
                },
            })
        };
        read().ok_or(Error::DamagedShare)
    }

    pub(super) fn first(role: Role, purpose: Purpose, public_key: PublicKey<Sm2>) -> Self {
        Self { role, purpose, public_key, epoch: 0, revision: 1, is_refreshing: false }
    }

    pub(super) fn to_bytes(self) -> impl Iterator<Item = u8> {
        [VERSION, self.role as u8, self.purpose as u8, 1 + u8::from(self.is_refreshing)]
            .into_iter()
            .chain(self.epoch.to_be_bytes())
            .chain(self.revision.to_be_bytes())
            .chain(self.public_key.to_uncompressed())
    }
}
