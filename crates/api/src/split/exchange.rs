//! One side of one exchange, with randomness from the system.

use jadeseal::split::{self, Purpose, Seed};
use jadeseal_pki::limits::SizeLimit;

use super::{Request, Share};
use crate::signing::whole_digest;
use crate::{Error, Layout, Result, Scheme};

/// One side of one exchange. It does no I/O, and cannot be copied, saved or tried again.
///
/// After it starts, and after each [`receive`](Self::receive): store what
/// [`take_share`](Self::take_share) gives, if anything, and then send [`outgoing`](Self::outgoing).
/// The server has the last word. [`run`](Self::run) does all this for a client that can block.
#[derive(Debug)]
pub struct Exchange {
    inner: split::Exchange,
    encoding: Scheme<'static>,
    signature: Option<Vec<u8>>,
}

impl Exchange {
    /// The client's side of making a key. Its share comes at the end.
    pub fn generate(purpose: Purpose) -> Result<Self> {
        Self::start(|seed| split::Exchange::generate(seed, purpose))
    }

    /// The client's side of signing. The server sees the message, of at most 1 MiB, unless the
    /// scheme is [prehashed](Scheme::prehashed).
    pub fn sign(share: &Share, scheme: Scheme<'_>, data: &[u8]) -> Result<Self> {
        if scheme.deterministic {
            return Err(Error::argument("a split key cannot sign deterministically"));
        }
        let id = scheme.sm2_id()?.unwrap_or_default();
        let digest = scheme.digest.then(|| whole_digest(data)).transpose()?;
        let started = Self::start(|seed| match digest {
            Some(digest) => split::Exchange::sign_digest(seed, &share.0, digest),
            None => split::Exchange::sign(seed, &share.0, id, data),
        })?;
        Ok(Self { encoding: Scheme { raw: scheme.raw, ..Scheme::default() }, ..started })
    }

    /// The client's side of decrypting a ciphertext in one of these layouts.
    pub fn decrypt(share: &Share, ciphertext: &[u8], layouts: &[Layout]) -> Result<Self> {
        SizeLimit::Ciphertext.check(ciphertext.len() as u64)?;
        Self::start(|seed| split::Exchange::decrypt(seed, &share.0, ciphertext, layouts))
    }

    /// The client's side of replacing both shares. Its new one comes before the end. A client must
    /// not have two refreshes of one key open at once.
    pub fn refresh(share: &Share) -> Result<Self> {
        Self::start(|seed| split::Exchange::refresh(seed, &share.0))
    }

    /// The server's side, for a request that its policy allows. Making a key needs no share.
    pub fn answer(request: &Request, share: Option<&Share>) -> Result<Self> {
        Self::start(|seed| split::Exchange::answer(seed, &request.0, share.map(|share| &share.0)))
    }

    /// Takes the other side's next message. Any failure ends the exchange, and wipes its secrets.
    pub fn receive(&mut self, message: &[u8]) -> Result<()> {
        self.inner.receive(message)?;
        self.signature = self.inner.signature().map(|signature| self.encoding.encode(signature));
        Ok(())
    }

    /// A share to store, durably and in place of the [revision](super::Facts::revision) before it.
    /// If that fails, drop the exchange.
    pub fn take_share(&mut self) -> Option<Share> {
        self.inner.take_share().map(Share)
    }

    /// The message to send now.
    pub fn outgoing(&self) -> Result<&[u8]> {
        Ok(self.inner.outgoing()?)
    }

    /// Whether it has succeeded, and awaits no more messages.
    pub fn is_finished(&self) -> bool {
        self.inner.is_finished()
    }

    /// The client's signature or plaintext, once it has finished. Either has been checked.
    pub fn result(&self) -> Result<&[u8]> {
        let result = self.signature.as_deref().or(self.inner.plaintext());
        result.ok_or_else(|| Error::argument("the exchange has given no signature or plaintext"))
    }

    /// Runs a client to its end. `link` sends a message to the server and gives its reply, and
    /// `store` keeps each new share.
    pub fn run<E: From<Error>>(
        &mut self,
        mut link: impl FnMut(&[u8]) -> std::result::Result<Vec<u8>, E>,
        mut store: impl FnMut(Share) -> std::result::Result<(), E>,
    ) -> std::result::Result<(), E> {
        while !self.is_finished() {
            self.receive(&link(self.outgoing()?)?)?;
            self.take_share().map(&mut store).transpose()?;
        }
        Ok(())
    }

    fn start(
        first_step: impl FnOnce(Seed) -> std::result::Result<split::Exchange, split::Error>,
    ) -> Result<Self> {
        let inner = first_step(Seed::generate()?)?;
        Ok(Self { inner, encoding: Scheme::default(), signature: None })
    }
}
