//! The one draw of randomness from which a side derives all its secrets in an exchange.

use alloc::boxed::Box;
use core::fmt;

use digest::Digest;
use jadeseal_arch::ct::declassify;
use jadeseal_arch::words;
use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::arithmetic::{self, Scalar};
use super::wire::{Context, Operation, Wire};
use super::{Result, secretly};
use crate::nonce;
use crate::sm3::Sm3;

/// Fresh randomness for one side of one exchange.
///
/// A client that signs one message twice from the same seed gives its share to the server, so a
/// seed cannot be copied, and its source must never repeat itself.
pub struct Seed(Box<Zeroizing<[u8; 32]>>);

impl Seed {
    /// A seed from the operating system's random source.
    #[cfg(feature = "getrandom")]
    pub fn generate() -> Result<Self> {
        Self::generate_with_rng(&mut getrandom::SysRng)
    }

    /// A seed from the given random source.
    pub fn generate_with_rng<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Self> {
        // Drawn as a scalar, so that a source stuck at zeros or ones is reported.
        secretly(|| {
            let number = nonce::random(rng, arithmetic::order())?;
            Ok(Self(Box::new(words::to_bytes(&number).into())))
        })
    }

    /// Mixes in the share, so that nonces stay secret even if the random source is predictable.
    pub(super) fn hedged(mut self, share: &Scalar) -> Self {
        let share = Zeroizing::new(words::to_bytes(share.number()));
        **self.0 = Sm3::new_with_prefix(&self.0[..]).chain_update(&share[..]).finalize().into();
        self
    }

    pub(super) fn scalar(&self, context: &Context, label: &str, detail: &[u8]) -> Result<Scalar> {
        context.scalar(label, &self.0, detail)
    }

    /// Names a new exchange, and starts its first message.
    pub(super) fn open(&self, operation: Operation) -> Result<Wire> {
        let hash = Wire::first_context().hash("exchange", &[&self.0[..]]);
        // The name is sent in the clear, and no secret is derived under its label.
        Wire::open(operation, declassify(core::array::from_fn(|i| hash[i])))
    }
}

impl ZeroizeOnDrop for Seed {}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Seed").finish_non_exhaustive()
    }
}
