//! The SM2 key exchange (GB/T 32918.3). Each role is a type, and each value serves one exchange.
//!
//! ```
//! use jadeseal::sm2::SignerId;
//! use jadeseal::sm2::exchange::{Initiator, Party, Responder};
//! use jadeseal::PrivateKey;
//!
//! let (a, a_id) = (PrivateKey::generate()?, SignerId::new(b"client")?);
//! let (b, b_id) = (PrivateKey::generate()?, SignerId::new(b"server")?);
//! let initiator = Initiator::new(&a, a_id, &Party::new(b.public_key(), b_id))?;
//! let responder = Responder::new(&b, b_id, &Party::new(a.public_key(), a_id))?;
//!
//! let (mut a_key, mut b_key) = ([0; 16], [0; 16]);
//! let reply = *responder.ephemeral();
//! let waiting = responder.respond(initiator.ephemeral(), &mut b_key)?;
//! let last_message = initiator.finish(&reply, &waiting.confirmation(), &mut a_key)?;
//! waiting.confirm(&last_message)?;
//! assert_eq!(a_key, b_key);
//! # Ok::<(), jadeseal::Error>(())
//! ```

use core::fmt;

use digest::Digest;
use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use super::encryption::SharedPoint;
use super::{SignerId, kdf};
use crate::curve::Sm2;
use crate::curve::group::{Base, HasGroup};
use crate::nonce::Secret;
use crate::sm3::{self, Sm3};
use crate::{Error, PrivateKey, PublicKey, Result, depths};

/// The other side's long-term key and ID.
#[derive(Clone, Copy, Debug)]
pub struct Party {
    key: PublicKey<Sm2>,
    z: [u8; 32],
}

impl Party {
    /// Binds the ID to the key.
    pub fn new(key: &PublicKey<Sm2>, id: SignerId) -> Self {
        Self { key: *key, z: id.z(key) }
    }
}

/// What both roles hold before the peer's ephemeral key arrives.
struct Side {
    t: Secret,
    z: [u8; 32],
    ephemeral: PublicKey<Sm2>,
    peer: Party,
}

/// 2^127 plus the low 127 bits of x.
fn truncated_x(key: &PublicKey<Sm2>) -> Words {
    [key.point.x[0], key.point.x[1] | 1 << 63, 0, 0]
}

impl Side {
    fn new(key: &PrivateKey<Sm2>, id: SignerId, peer: &Party, ephemeral: &PrivateKey<Sm2>) -> Self {
        let group = Sm2::group();
        let product = Zeroizing::new(
            group.scalar_product(&truncated_x(ephemeral.public_key()), &ephemeral.d),
        );
        let t = Zeroizing::new(words::add_mod(&key.d, &product, group.order()));
        Self { t, z: id.z(key.public_key()), ephemeral: *ephemeral.public_key(), peer: *peer }
    }

    /// Fills `key`, after checking the peer's confirmation if one was `received`.
    fn agree(
        &self,
        peer_ephemeral: &PublicKey<Sm2>,
        initiating: bool,
        received: Option<&[u8; 32]>,
        key: &mut [u8],
    ) -> Result<AwaitingConfirmation> {
        let group = Sm2::group();
        let base = group
            .add_short_multiple_vartime(
                &self.peer.key.point,
                &truncated_x(peer_ephemeral),
                &peer_ephemeral.point,
            )
            .ok_or(Error::ExchangeFailed)?;
        // The standard aborts when the shared point is infinite, and the peer sees that.
        if words::is_zero(&self.t).declassify() {
            return Err(Error::ExchangeFailed);
        }
        let shared =
            SharedPoint::new(&group.multiply(&self.t, Base { point: &base, table: None })).0;
        let (own, peer) = ((self.z, &self.ephemeral), (self.peer.z, peer_ephemeral));
        let ((z_a, r_a), (z_b, r_b)) = if initiating { (own, peer) } else { (peer, own) };
        let transcript = [z_a, z_b, r_a.x(), r_a.y(), r_b.x(), r_b.y()];
        let inner =
            Sm3::new_with_prefix(shared[0]).chain_update(transcript.as_flattened()).finalize();
        let confirmation = |tag: u8| {
            Zeroizing::new(
                Sm3::new_with_prefix([tag])
                    .chain_update(shared[1])
                    .chain_update(inner)
                    .finalize()
                    .0,
            )
        };
        // The responder's hash starts with 2, and the initiator's with 3.
        let own_tag = 2 + u8::from(initiating);
        let (own, expected) = (confirmation(own_tag), confirmation(own_tag ^ 1));
        if let Some(received) = received {
            check(&expected, received)?;
        }
        key.fill(0);
        let seeded = Sm3::new_with_prefix(shared.as_flattened());
        kdf::apply(&seeded.chain_update(transcript[..2].as_flattened()), key)?;
        Ok(AwaitingConfirmation { own, expected })
    }
}

fn check(expected: &[u8; 32], received: &[u8; 32]) -> Result<()> {
    // The caller learns whether the peer confirmed, and no more.
    if sm3::digests_match(expected, received).declassify() {
        Ok(())
    } else {
        Err(Error::ExchangeFailed)
    }
}

macro_rules! role {
    ($(#[$about:meta])* $role:ident) => {
        $(#[$about])*
        pub struct $role(Side);

        impl $role {
            /// Starts an exchange with a fresh ephemeral key. `id` is this side's own.
            #[cfg(feature = "getrandom")]
            pub fn new(key: &PrivateKey<Sm2>, id: SignerId, peer: &Party) -> Result<Self> {
                Ok(Self::with_ephemeral(key, id, peer, PrivateKey::generate()?))
            }

            /// Starts an exchange with the caller's ephemeral key, which must never be used again.
            pub fn with_ephemeral(
                key: &PrivateKey<Sm2>,
                id: SignerId,
                peer: &Party,
                ephemeral: PrivateKey<Sm2>,
            ) -> Self {
                scrubbed(depths::SCALAR, || Self(Side::new(key, id, peer, &ephemeral)))
            }

            /// The point to send to the peer.
            pub fn ephemeral(&self) -> &PublicKey<Sm2> {
                &self.0.ephemeral
            }
        }

        impl fmt::Debug for $role {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_struct(stringify!($role)).field("peer", &self.0.peer).finish_non_exhaustive()
            }
        }
    };
}

role!(
    /// The side that speaks first, A in the standard.
    Initiator
);
role!(
    /// The side that answers, B in the standard.
    Responder
);

impl Initiator {
    /// Checks the responder's confirmation, then fills `key` and returns the confirmation to send back.
    pub fn finish(
        self,
        peer_ephemeral: &PublicKey<Sm2>,
        confirmation: &[u8; 32],
        key: &mut [u8],
    ) -> Result<[u8; 32]> {
        scrubbed(depths::ANY_POINT, || {
            Ok(self.0.agree(peer_ephemeral, true, Some(confirmation), key)?.confirmation())
        })
    }

    /// Fills `key`, for protocols that leave out the optional confirmations.
    pub fn finish_unconfirmed(self, peer_ephemeral: &PublicKey<Sm2>, key: &mut [u8]) -> Result<()> {
        scrubbed(depths::ANY_POINT, || self.0.agree(peer_ephemeral, true, None, key).map(drop))
    }
}

impl Responder {
    /// Fills `key`. Until the result is confirmed, nothing shows that the initiator has the same one.
    pub fn respond(
        self,
        peer_ephemeral: &PublicKey<Sm2>,
        key: &mut [u8],
    ) -> Result<AwaitingConfirmation> {
        scrubbed(depths::ANY_POINT, || self.0.agree(peer_ephemeral, false, None, key))
    }
}

/// A responder that has its key and waits for the initiator's confirmation.
pub struct AwaitingConfirmation {
    own: Zeroizing<[u8; 32]>,
    expected: Zeroizing<[u8; 32]>,
}

impl AwaitingConfirmation {
    /// The hash to send with the responder's ephemeral key.
    pub fn confirmation(&self) -> [u8; 32] {
        *self.own
    }

    /// Checks the initiator's hash.
    pub fn confirm(self, confirmation: &[u8; 32]) -> Result<()> {
        check(&self.expected, confirmation)
    }
}

impl fmt::Debug for AwaitingConfirmation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AwaitingConfirmation").finish_non_exhaustive()
    }
}
