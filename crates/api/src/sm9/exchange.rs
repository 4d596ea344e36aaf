//! The key exchange, with the order of its steps checked at run time.

use jadeseal_sm9::exchange::{self, AwaitingConfirmation};

use super::operations::derived;
use super::{Identity, SharedKey, UserKey};
use crate::Result;
use crate::exchange::{next, peer_hash};
use crate::slot::Slot;

/// The side that speaks first.
pub struct Initiator(Slot<exchange::Initiator>);

/// The side that answers.
pub struct Responder {
    fresh: Slot<exchange::Responder>,
    waiting: Slot<AwaitingConfirmation>,
}

impl Initiator {
    /// The role, and the point to send. Both sides' keys come from one master key for encryption.
    pub fn start(key: &UserKey, identity: Identity, peer: Identity) -> Result<(Self, [u8; 65])> {
        let role = exchange::Initiator::new(key.0.encryption()?, identity, peer)?;
        let point = role.point();
        Ok((Self(Slot::holding(role)), point))
    }

    /// Checks the responder's confirmation. Gives the key, and the confirmation to send.
    pub fn finish(
        &mut self,
        point: &[u8],
        confirmation: &[u8],
        length: usize,
    ) -> Result<(SharedKey, [u8; 32])> {
        derived(length, |key| {
            Ok(next(&mut self.0)?.finish(point, peer_hash(confirmation)?, key)?)
        })
    }

    /// The key, for protocols without confirmations.
    pub fn finish_unconfirmed(&mut self, point: &[u8], length: usize) -> Result<SharedKey> {
        Ok(derived(length, |key| Ok(next(&mut self.0)?.finish_unconfirmed(point, key)?))?.0)
    }
}

impl Responder {
    /// The role, and the point to send.
    pub fn start(key: &UserKey, identity: Identity, peer: Identity) -> Result<(Self, [u8; 65])> {
        let role = exchange::Responder::new(key.0.encryption()?, identity, peer)?;
        let point = role.point();
        Ok((Self { fresh: Slot::holding(role), waiting: Slot::empty() }, point))
    }

    /// The key, and the confirmation to send.
    pub fn respond(&mut self, point: &[u8], length: usize) -> Result<(SharedKey, [u8; 32])> {
        let (key, waiting) =
            derived(length, |key| Ok(next(&mut self.fresh)?.respond(point, key)?))?;
        let confirmation = waiting.confirmation();
        self.waiting = Slot::holding(waiting);
        Ok((key, confirmation))
    }

    /// Checks the initiator's confirmation.
    pub fn confirm(&mut self, confirmation: &[u8]) -> Result<()> {
        Ok(next(&mut self.waiting)?.confirm(peer_hash(confirmation)?)?)
    }
}
