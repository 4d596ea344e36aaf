//! Why an exchange ended, or a share was refused.

use core::fmt;

use super::{Purpose, Role};

/// What was wrong. An exchange that has failed cannot go on: start another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The random source, the ciphertext, or memory.
    Core(crate::Error),
    /// The bytes do not start as a message of this protocol does.
    NotAMessage,
    /// The message or share has this version, which this release does not know.
    Version(u8),
    /// The message is cut short, too long, or has a field out of range.
    Malformed,
    /// The message belongs to another exchange.
    OtherExchange,
    /// The message is not the one that is due.
    OutOfOrder,
    /// A point in the message is not on the curve.
    Point,
    /// The client opened something other than what it committed to.
    Commitment,
    /// The other side did not prove that it holds its share.
    ShareProof,
    /// The other side did not prove that it knows its nonce.
    NonceProof,
    /// The server's part of a signature or decryption is false.
    Answer,
    /// A value that SM2 forbids came up, which chance does about once in 2^254 exchanges.
    Degenerate,
    /// The server has no share of the key that the request names.
    OtherKey,
    /// The two shares are of one key, but a refresh has left one of them behind.
    Stale {
        /// The epoch of the client's share.
        client: u32,
        /// The epoch of the server's.
        server: u32,
    },
    /// The share is that of this side, and the other's is needed.
    Role(Role),
    /// The key was made for this purpose, and is asked to serve the other.
    Purpose(Purpose),
    /// The stored share is cut short, or its parts do not agree.
    DamagedShare,
    /// The share's epoch or revision can go no higher.
    Exhausted,
    /// The message to sign is longer than [`MAX_SHOWN_LENGTH`](super::MAX_SHOWN_LENGTH).
    TooLong,
    /// The next message would tell the other side that a share is stored which was never taken.
    ShareNotTaken,
    /// The exchange has finished or failed.
    Over,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Core(error) => return error.fmt(f),
            Self::NotAMessage => "the bytes are not a split-key message",
            Self::Version(version) => {
                return write!(
                    f,
                    "the split-key format has version {version}, and only 1 is known"
                );
            }
            Self::Malformed => "the message is cut short, too long, or has a field out of range",
            Self::OtherExchange => "the message belongs to another exchange",
            Self::OutOfOrder => "the message is repeated or out of order",
            Self::Point => "a point in the message is not on the SM2 curve",
            Self::Commitment => "the client opened something other than what it committed to",
            Self::ShareProof => "the other side did not prove that it holds its share",
            Self::NonceProof => "the other side did not prove that it knows its nonce",
            Self::Answer => "the server's answer was not made with its share",
            Self::Degenerate => "the exchange gave a value that SM2 forbids: start again",
            Self::OtherKey => "the server has no share of the key that the request names",
            Self::Stale { client, server } => {
                return write!(
                    f,
                    "a share is stale: the client's, of epoch {client}, does not pair with the \
                     server's, of epoch {server}"
                );
            }
            Self::Role(Role::Client) => "this is the client's share, and the server's is needed",
            Self::Role(Role::Server) => "this is the server's share, and the client's is needed",
            Self::Purpose(Purpose::Sign) => "the key was made for signing, and cannot decrypt",
            Self::Purpose(Purpose::Decrypt) => "the key was made for decrypting, and cannot sign",
            Self::DamagedShare => "the key share is truncated or damaged",
            Self::Exhausted => "the key has been refreshed as often as its format can count",
            Self::TooLong => {
                "the limit for a message shown to the server is 1 MiB: sign its digest instead"
            }
            Self::ShareNotTaken => "take and store the new share before sending the next message",
            Self::Over => "the exchange is over, and each serves once",
        })
    }
}

impl core::error::Error for Error {}

impl From<crate::Error> for Error {
    fn from(error: crate::Error) -> Self {
        Self::Core(error)
    }
}
