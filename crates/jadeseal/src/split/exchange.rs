//! One side of one run of a protocol.

use core::{fmt, mem};

use super::request::Wish;
use super::signing::Subject;
use super::turn::{State, Turn};
use super::wire::Wire;
use super::{Error, Purpose, Request, Result, Seed, Share};
use super::{decryption, generation, refresh, secretly, signing};
use crate::Signature;
use crate::sm2::{Layout, SignerId};

/// One side of one exchange. It does no I/O, and cannot be copied, saved or tried again.
///
/// After it starts, and after each [`receive`](Self::receive): store what
/// [`take_share`](Self::take_share) gives, if anything, and then send [`outgoing`](Self::outgoing).
/// The server has the last word, so a finished client has nothing to send.
///
/// ```compile_fail,E0277
/// fn copy<T: Clone>() {}
/// copy::<jadeseal::split::Exchange>();
/// ```
pub struct Exchange {
    wire: Wire,
    turn: Turn,
}

impl Exchange {
    /// The client's side of making a key. Its share comes at the end.
    pub fn generate(seed: Seed, purpose: Purpose) -> Result<Self> {
        Self::start(|| generation::client(seed, purpose))
    }

    /// The client's side of signing a message, which the server sees.
    pub fn sign(seed: Seed, share: &Share, id: SignerId, message: &[u8]) -> Result<Self> {
        Self::start(|| signing::client(seed, share, Subject::Message(id, message)))
    }

    /// The client's side of signing the digest e as it is.
    pub fn sign_digest(seed: Seed, share: &Share, digest: &[u8; 32]) -> Result<Self> {
        Self::start(|| signing::client(seed, share, Subject::Digest(digest)))
    }

    /// The client's side of decrypting a ciphertext in one of these layouts.
    pub fn decrypt(
        seed: Seed,
        share: &Share,
        ciphertext: &[u8],
        layouts: &[Layout],
    ) -> Result<Self> {
        Self::start(|| decryption::client(seed, share, ciphertext, layouts))
    }

    /// The client's side of replacing both shares. Its new one comes before the end. A client must
    /// not have two refreshes of one key open at once.
    pub fn refresh(seed: Seed, share: &Share) -> Result<Self> {
        Self::start(|| refresh::client(seed, share))
    }

    /// The server's side, for a request that its policy allows. Making a key needs no share.
    pub fn answer(seed: Seed, request: &Request, share: Option<&Share>) -> Result<Self> {
        let (mut wire, share) = (request.wire.clone(), share.ok_or(Error::OtherKey));
        Self::start(|| {
            let turn = match &request.wish {
                Wish::Generate(purpose) => generation::server(&mut wire, seed, *purpose),
                Wish::Sign(named, digest, _) => {
                    signing::server(&mut wire, seed, (share?, named), *digest)
                }
                Wish::Decrypt(named) => decryption::server(&mut wire, seed, (share?, named)),
                Wish::Refresh(named) => refresh::server(&mut wire, seed, (share?, named)),
                Wish::Continue => Err(Error::OutOfOrder),
            }?;
            Ok((wire, turn))
        })
    }

    /// Takes the other side's next message. Any failure ends the exchange, and wipes its secrets.
    pub fn receive(&mut self, message: &[u8]) -> Result<()> {
        match mem::replace(&mut self.turn.state, State::Failed) {
            State::Waiting(step) => secretly(|| {
                self.wire.receive(message)?;
                self.turn = step(&mut self.wire)?;
                Ok(())
            }),
            over => {
                self.turn.state = over;
                Err(Error::Over)
            }
        }
    }

    /// A share to store, durably and in place of the [revision](super::Facts::revision) before it.
    /// If that fails, drop the exchange.
    pub fn take_share(&mut self) -> Option<Share> {
        self.turn.share.take()
    }

    /// The message to send now.
    pub fn outgoing(&self) -> Result<&[u8]> {
        if matches!(self.turn.state, State::Failed) || self.wire.outgoing.is_empty() {
            Err(Error::Over)
        } else if self.turn.share.is_some() {
            Err(Error::ShareNotTaken)
        } else {
            Ok(&self.wire.outgoing)
        }
    }

    /// Whether it has succeeded, and awaits no more messages.
    pub fn is_finished(&self) -> bool {
        !matches!(self.turn.state, State::Waiting(_) | State::Failed)
    }

    /// The client's signature, which has been verified.
    pub fn signature(&self) -> Option<&Signature> {
        if let State::Signed(signature) = &self.turn.state { Some(signature) } else { None }
    }

    /// The client's plaintext, which C3 has confirmed.
    pub fn plaintext(&self) -> Option<&[u8]> {
        if let State::Decrypted(plaintext) = &self.turn.state { Some(plaintext) } else { None }
    }

    fn start(first_step: impl FnOnce() -> Result<(Wire, Turn)>) -> Result<Self> {
        secretly(first_step).map(|(wire, turn)| Self { wire, turn })
    }
}

impl fmt::Debug for Exchange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Exchange")
            .field("operation", &self.wire.operation)
            .field("step", &self.wire.step)
            .finish_non_exhaustive()
    }
}
