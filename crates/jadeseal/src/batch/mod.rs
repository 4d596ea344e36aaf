//! Many operations in one call: four at a time with AVX2, eight with AVX-512, and otherwise sharing
//! their inversions.
//!
//! A batch has any length, and its items may differ in key, ID and message. Each item gets the
//! result that the single call gives, in order, whatever its neighbours hold.
//!
//! ```
//! use jadeseal::batch::{self, ToSign, ToVerify};
//! use jadeseal::curve::Sm2;
//! use jadeseal::{Error, sm2};
//!
//! let keys = batch::generate_keys::<Sm2>(2)?;
//! let (alice, bob) = (sm2::SigningKey::new(&keys[0]), sm2::SigningKey::new(&keys[1]));
//! let signatures = batch::sign(&[ToSign::message(&alice, b"a"), ToSign::message(&bob, b"b")])?;
//!
//! let verdicts = batch::verify(&[
//!     ToVerify::message(keys[0].public_key(), b"a", &signatures[0]),
//!     ToVerify::message(keys[1].public_key(), b"forged", &signatures[1]),
//! ]);
//! assert_eq!(verdicts, [Ok(()), Err(Error::SignatureMismatch)]);
//! # Ok::<(), Error>(())
//! ```
//!
//! These calls stay on the calling thread. The `rayon` feature adds `batch::parallel`.

mod decrypt;
mod keys;
#[cfg(feature = "rayon")]
pub mod parallel;
mod sign;
mod spread;
mod subject;
mod verify;

use alloc::vec::Vec;

use rand_core::TryCryptoRng;
pub use sign::{Signer, ToSign};
use spread::OneThread;
pub use verify::ToVerify;
use zeroize::Zeroizing;

use crate::curve::{Curve, Sm2};
use crate::sm2::Layout;
use crate::{PrivateKey, PublicKey, Result, Signature};

/// `count` new keys from the operating system's random source.
#[cfg(feature = "getrandom")]
pub fn generate_keys<C: Curve>(count: usize) -> Result<Vec<PrivateKey<C>>> {
    generate_keys_with_rng(&mut getrandom::SysRng, count)
}

/// `count` new keys from the given random source.
pub fn generate_keys_with_rng<C: Curve, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    count: usize,
) -> Result<Vec<PrivateKey<C>>> {
    keys::generate(OneThread, rng, count)
}

/// [`PrivateKey::diffie_hellman`] for each pair.
pub fn diffie_hellman<C: Curve>(
    pairs: &[(&PrivateKey<C>, &PublicKey<C>)],
) -> Vec<Zeroizing<[u8; 32]>> {
    keys::agree(OneThread, pairs)
}

/// Signs each item with a hedged nonce. It fails only if the random source does.
#[cfg(feature = "getrandom")]
pub fn sign<K: Signer>(items: &[ToSign<K>]) -> Result<Vec<Signature>> {
    sign_with_rng(&mut getrandom::SysRng, items)
}

/// Signs each item, hedging with one draw from the given random source.
pub fn sign_with_rng<K: Signer, R: TryCryptoRng + ?Sized>(
    rng: &mut R,
    items: &[ToSign<K>],
) -> Result<Vec<Signature>> {
    sign::sign(OneThread, rng, items)
}

/// Checks each signature. The time taken depends on the inputs, which are public.
#[must_use]
pub fn verify<C: Curve>(items: &[ToVerify<C>]) -> Vec<Result<()>> {
    verify::verify(OneThread, items)
}

/// [`sm2::decrypt`](crate::sm2::decrypt) for each key and ciphertext.
pub fn decrypt(items: &[(&PrivateKey<Sm2>, &[u8])]) -> Vec<Result<Vec<u8>>> {
    decrypt_as(items, Layout::ALL)
}

/// [`sm2::decrypt_as`](crate::sm2::decrypt_as) for each key and ciphertext.
pub fn decrypt_as(items: &[(&PrivateKey<Sm2>, &[u8])], layouts: &[Layout]) -> Vec<Result<Vec<u8>>> {
    decrypt::decrypt(OneThread, items, layouts)
}
