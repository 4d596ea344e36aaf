//! Messages, field by field, and the transcript that every byte of them enters.

use alloc::vec::Vec;

use digest::Digest;
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::arithmetic::{self, Point, Scalar};
use super::{Error, Result};
use crate::sm3::Sm3;
use crate::{buffer, nonce};

const MAGIC: [u8; 3] = *b"JSK";
pub const VERSION: u8 = 1;

/// The most bytes in a message that the client shows to the server for signing.
pub const MAX_SHOWN_LENGTH: usize = 1 << 20;
/// No message of the protocol has more bytes.
pub const MAX_MESSAGE_LENGTH: usize = MAX_SHOWN_LENGTH + (16 << 10);

/// What a client's message asks of the server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Operation {
    /// To make a key.
    Generate = 1,
    /// To sign a message, which the server sees and hashes for itself.
    Sign = 2,
    /// To sign a digest, which could be that of any message.
    SignDigest = 3,
    /// To help decrypt a ciphertext, which the server does not see.
    Decrypt = 4,
    /// To replace both shares.
    Refresh = 5,
    /// To go on with an exchange that is open.
    Continue = 6,
}

pub type ExchangeId = [u8; 16];

/// The hash of an exchange up to some place, to which all that is derived there is bound.
#[derive(Clone, Copy)]
pub struct Context([u8; 32]);

impl Context {
    /// Each label fixes the number and lengths of its parts.
    pub fn hash(&self, label: &str, parts: &[&[u8]]) -> [u8; 32] {
        let mut hasher = Sm3::new_with_prefix("jadeseal split 1: ");
        for part in [label.as_bytes(), &[0], &self.0].iter().chain(parts) {
            hasher.update(part);
        }
        hasher.finalize().into()
    }

    /// A uniform scalar: the first hash in range, as a last byte counts up.
    pub fn scalar(&self, label: &str, secret: &[u8; 32], detail: &[u8]) -> Result<Scalar> {
        let draw = |count| Zeroizing::new(self.hash(label, &[secret, detail, &[count]]));
        let found = (0..nonce::MAX_DRAWS as u8).find_map(|count| Scalar::from_bytes(&draw(count)));
        found.ok_or(Error::Degenerate)
    }
}

/// One side's view of an exchange. It holds no secret.
#[derive(Clone)]
pub struct Wire {
    pub operation: Operation,
    pub id: ExchangeId,
    /// The number of the latest message, from 1. The client's are odd.
    pub step: u8,
    transcript: Sm3,
    incoming: Vec<u8>,
    taken: usize,
    pub outgoing: Vec<u8>,
}

impl Wire {
    fn before(step: u8, operation: Operation, id: ExchangeId) -> Self {
        let (transcript, incoming, outgoing) = (Sm3::new(), Vec::new(), Vec::new());
        Self { operation, id, step: step - 1, transcript, incoming, taken: 0, outgoing }
    }

    /// The context of an exchange in which nothing has been sent.
    pub fn first_context() -> Context {
        Context(crate::sm3::hash(&[]))
    }

    /// The client's side, with the header of the first message written.
    pub fn open(operation: Operation, id: ExchangeId) -> Result<Self> {
        let mut wire = Self::before(1, operation, id);
        wire.reply().map(|()| wire)
    }

    /// The side that receives this message, with its header read.
    pub fn join(message: &[u8]) -> Result<Self> {
        let (step, operation, id) = header(message)?;
        let mut wire = Self::before(step, operation, id);
        wire.receive(message).map(|()| wire)
    }

    /// Starts on the next message, past its header.
    pub fn receive(&mut self, message: &[u8]) -> Result<()> {
        let (step, operation, id) = header(message)?;
        if (operation, id) != (self.operation, self.id) {
            return Err(Error::OtherExchange);
        } else if step != self.step + 1 {
            return Err(Error::OutOfOrder);
        }
        (self.step, self.incoming, self.taken) = (step, buffer::copy(message)?, 0);
        self.outgoing.clear();
        self.take_slice(HEADER_LENGTH).map(drop)
    }

    /// Checks that the incoming message ends here.
    pub fn end(&mut self) -> Result<()> {
        let length = core::mem::take(&mut self.incoming).len();
        if core::mem::take(&mut self.taken) == length { Ok(()) } else { Err(Error::Malformed) }
    }

    /// Ends the incoming message, and writes the header of the next.
    pub fn reply(&mut self) -> Result<()> {
        self.end()?;
        self.step += 1;
        self.put(&MAGIC);
        self.put(&[VERSION, self.operation as u8, self.step]);
        self.put(&{ self.id });
        Ok(())
    }

    pub fn context(&self) -> Context {
        Context(self.transcript.clone().finalize().into())
    }

    pub fn put(&mut self, bytes: &[u8]) {
        self.transcript.update(bytes);
        self.outgoing.extend_from_slice(bytes);
    }

    pub fn put_point(&mut self, point: &Point) {
        self.put(&arithmetic::encode(point));
    }

    /// The next bytes, which stay to be taken.
    pub fn peek(&self, length: usize) -> Result<&[u8]> {
        self.incoming[self.taken..].get(..length).ok_or(Error::Malformed)
    }

    pub fn take_slice(&mut self, length: usize) -> Result<&[u8]> {
        let bytes = self.incoming[self.taken..].get(..length).ok_or(Error::Malformed)?;
        self.transcript.update(bytes);
        self.taken += length;
        Ok(bytes)
    }

    pub fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take_slice(N)?.try_into().map_err(|_| Error::Malformed)
    }

    pub fn take_point(&mut self) -> Result<Point> {
        arithmetic::decode(&self.take()?).ok_or(Error::Point)
    }

    /// A public number in [1, n-1].
    pub fn take_number(&mut self) -> Result<Words> {
        let number = words::from_bytes(&self.take()?);
        let is_in_range = number != words::ZERO && words::sub(&number, arithmetic::order()).1 == 1;
        if is_in_range { Ok(number) } else { Err(Error::Malformed) }
    }
}

const HEADER_LENGTH: usize = MAGIC.len() + 3 + size_of::<ExchangeId>();

/// The message's step, which is at least 1, its operation and its exchange.
fn header(message: &[u8]) -> Result<(u8, Operation, ExchangeId)> {
    use Operation::*;
    let (operation, step, rest) = match message.strip_prefix(&MAGIC).ok_or(Error::NotAMessage)? {
        [VERSION, operation, step @ 1..=u8::MAX, rest @ ..]
            if message.len() <= MAX_MESSAGE_LENGTH =>
        {
            (*operation, *step, rest)
        }
        [] | [VERSION, ..] => return Err(Error::Malformed),
        [version, ..] => return Err(Error::Version(*version)),
    };
    let known = [Generate, Sign, SignDigest, Decrypt, Refresh];
    let operation = known.into_iter().find(|&known| known as u8 == operation);
    let (operation, id) = operation.zip(rest.first_chunk()).ok_or(Error::Malformed)?;
    Ok((step, operation, *id))
}
