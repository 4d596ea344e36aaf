//! An SM2 key split between a client and a server, neither of which ever holds it whole.
//!
//! The results are ordinary signatures and plaintexts. **The protocol is unaudited**, and needs a
//! confidential channel on which both sides are authenticated. See `docs/split-keys.md`.
//!
//! ```
//! use jadeseal::sm2::{SignerId, VerifyingKey};
//! use jadeseal::split::{Error, Exchange, Purpose, Request, Seed, Share};
//!
//! /// Plays both sides, and keeps the server's share.
//! fn run(client: &mut Exchange, kept: &mut Option<Share>) -> Result<(), Error> {
//!     let request = Request::read(client.outgoing()?)?;
//!     let mut server = Exchange::answer(Seed::generate()?, &request, kept.as_ref())?;
//!     loop {
//!         *kept = server.take_share().or(kept.take());
//!         client.receive(server.outgoing()?)?;
//!         if client.is_finished() {
//!             return Ok(());
//!         }
//!         server.receive(client.outgoing()?)?;
//!     }
//! }
//!
//! let (mut making, mut kept) = (Exchange::generate(Seed::generate()?, Purpose::Sign)?, None);
//! run(&mut making, &mut kept)?;
//! let share = making.take_share().unwrap();
//!
//! let mut signing = Exchange::sign(Seed::generate()?, &share, SignerId::DEFAULT, b"order")?;
//! run(&mut signing, &mut kept)?;
//! VerifyingKey::new(share.facts().public_key).verify(b"order", signing.signature().unwrap())?;
//! # Ok::<(), Error>(())
//! ```
//!
//! The client holds a and the server b, where a·b = 1 / (1 + d). The public values are A = G / a,
//! B = G / b and H = P + G = B / a = A / b.

mod arithmetic;
mod decryption;
mod error;
mod exchange;
mod facts;
mod generation;
mod proof;
mod refresh;
mod request;
mod seed;
mod share;
mod signing;
mod terms;
mod turn;
mod wire;

pub use error::Error;
pub use exchange::Exchange;
pub use facts::Facts;
pub use request::Request;
pub use seed::Seed;
pub use share::Share;
pub use terms::{Purpose, Role};
pub use wire::{MAX_MESSAGE_LENGTH, MAX_SHOWN_LENGTH, Operation};

/// Runs the whole of a public function that computes on a secret, and clears the stack after it.
#[inline(always)]
fn secretly<T>(work: impl FnOnce() -> T) -> T {
    use jadeseal_arch::scrub::{Depth, scrubbed};
    scrubbed(Depth::kib(40), work)
}

type Result<T> = core::result::Result<T, Error>;
