//! Key exchange between two users of one key centre.
//!
//! ```
//! use jadeseal_sm9::exchange::{Initiator, Responder};
//! use jadeseal_sm9::{EncryptionMasterKey, Identity};
//!
//! let master = EncryptionMasterKey::generate()?;
//! let (a, b) = (Identity::new(b"alice")?, Identity::new(b"bob")?);
//! let alice = Initiator::new(&master.issue(a)?, a, b)?;
//! let bob = Responder::new(&master.issue(b)?, b, a)?;
//!
//! let (mut key_a, mut key_b, point_b) = ([0; 16], [0; 16], bob.point());
//! let bob = bob.respond(&alice.point(), &mut key_b)?;
//! let confirmation = alice.finish(&point_b, &bob.confirmation(), &mut key_a)?;
//! bob.confirm(&confirmation)?;
//! assert_eq!(key_a, key_b);
//! # Ok::<(), jadeseal_sm9::Error>(())
//! ```

use alloc::{boxed::Box, vec::Vec};

use jadeseal::digest::Digest;
use jadeseal::rand_core::TryCryptoRng;
use jadeseal::sm3::Sm3;
use jadeseal_arch::ct::declassify;
use zeroize::Zeroizing;

use crate::encapsulation::derive;
use crate::math::{Base, Groups, secretly};
use crate::scalar::{self, Secret};
use crate::{DecryptionKey, Error, Identity, Place, Result, points};

/// The side that speaks first.
pub struct Initiator(Side);

/// The side that answers.
pub struct Responder(Side);

/// A responder that has its key, and has yet to see the initiator's confirmation.
pub struct AwaitingConfirmation(Box<Confirmations>);

hides_fields!(Initiator, Responder, AwaitingConfirmation);

struct Side {
    key: DecryptionKey,
    is_initiator: bool,
    /// The initiator's, and then the responder's.
    identities: Vec<u8>,
    /// On the heap, so that moving a side leaves no copy.
    nonce: Box<Secret>,
    point: [u8; 65],
}

struct Confirmations {
    from_responder: Zeroizing<[u8; 32]>,
    from_initiator: Zeroizing<[u8; 32]>,
}

fn check(expected: &[u8; 32], received: &[u8; 32]) -> Result<()> {
    // The verdict is the result.
    points::equal(expected, received).declassify().then_some(()).ok_or(Error::ExchangeFailed)
}

impl Side {
    fn new<R: TryCryptoRng + ?Sized>(
        key: &DecryptionKey,
        (identity, peer): (Identity, Identity),
        is_initiator: bool,
        rng: &mut R,
    ) -> Result<Self> {
        let (first, second) = if is_initiator { (identity, peer) } else { (peer, identity) };
        let identities = [first.as_bytes(), second.as_bytes()].concat();
        secretly(|groups| {
            let nonce = Box::new(scalar::find(rng, |r| Ok(Some(r)))?);
            let point = points::g1_bytes(&key.master_public_key().offer(groups, peer, &nonce)?);
            Ok(Self { key: key.clone(), is_initiator, identities, nonce, point })
        })
    }

    /// The state from which the key is derived, and both confirmations.
    fn agree(&self, groups: &dyn Groups, peer_point: &[u8]) -> Result<(Sm3, Confirmations)> {
        let peer_point = points::read_g1(groups, peer_point, Place::Exchange)?;
        let own = self.key.master_public_key().offered_secret(groups, &self.nonce);
        let theirs = self.key.pair(groups, &peer_point);
        let g3 = points::gt_bytes(&groups.gt_power(&self.nonce, &Base::new(*theirs)));
        let mut sides = [(self.point, own), (points::g1_bytes(&peer_point), theirs)];
        sides.rotate_left(usize::from(!self.is_initiator));
        let [(point_a, g1), (point_b, g2)] = sides.map(|(point, g)| (point, points::gt_bytes(&g)));

        let transcript = [&self.identities, &point_a[1..], &point_b[1..]].concat();
        let absorb = |parts: &[&[u8]]| parts.iter().fold(Sm3::new(), Sm3::chain_update);
        let inner = Zeroizing::new(absorb(&[&*g2, &*g3, &transcript]).finalize().0);
        let [from_responder, from_initiator] =
            [0x82, 0x83].map(|first| absorb(&[&[first], &*g1, &*inner]).finalize().0.into());
        let seeded = absorb(&[&transcript, &*g1, &*g2, &*g3]);
        Ok((seeded, Confirmations { from_responder, from_initiator }))
    }
}

macro_rules! starts {
    ($role:ident, $is_initiator:literal) => {
        impl $role {
            /// Starts with this side's key and identity, and the other side's identity.
            #[cfg(feature = "getrandom")]
            pub fn new(key: &DecryptionKey, identity: Identity, peer: Identity) -> Result<Self> {
                Self::with_rng(key, identity, peer, &mut getrandom::SysRng)
            }

            /// Starts with a nonce from `rng`.
            pub fn with_rng<R: TryCryptoRng + ?Sized>(
                key: &DecryptionKey,
                identity: Identity,
                peer: Identity,
                rng: &mut R,
            ) -> Result<Self> {
                Side::new(key, (identity, peer), $is_initiator, rng).map(Self)
            }

            /// The point to send.
            pub fn point(&self) -> [u8; 65] {
                self.0.point
            }
        }
    };
}
starts!(Initiator, true);
starts!(Responder, false);

impl Initiator {
    /// Checks the responder's confirmation, fills `key`, and returns the confirmation to send.
    pub fn finish(self, point: &[u8], confirmation: &[u8; 32], key: &mut [u8]) -> Result<[u8; 32]> {
        secretly(|groups| {
            let (seeded, confirmations) = self.0.agree(groups, point)?;
            check(&confirmations.from_responder, confirmation)?;
            derive(&seeded, key)?;
            // It is sent.
            Ok(declassify(*confirmations.from_initiator))
        })
    }

    /// Fills `key`, for protocols without confirmations.
    pub fn finish_unconfirmed(self, point: &[u8], key: &mut [u8]) -> Result<()> {
        secretly(|groups| derive(&self.0.agree(groups, point)?.0, key).map(drop))
    }
}

impl Responder {
    /// Fills `key` from the initiator's point. Until it is confirmed, anyone may have sent that.
    pub fn respond(self, point: &[u8], key: &mut [u8]) -> Result<AwaitingConfirmation> {
        secretly(|groups| {
            let (seeded, confirmations) = self.0.agree(groups, point)?;
            derive(&seeded, key)?;
            Ok(AwaitingConfirmation(Box::new(confirmations)))
        })
    }
}

impl AwaitingConfirmation {
    /// The confirmation to send.
    pub fn confirmation(&self) -> [u8; 32] {
        // It is sent.
        declassify(*self.0.from_responder)
    }

    /// Checks the initiator's confirmation.
    pub fn confirm(self, confirmation: &[u8; 32]) -> Result<()> {
        check(&self.0.from_initiator, confirmation)
    }
}
