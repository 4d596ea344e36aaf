//! Numbers modulo the groups' order n.

use jadeseal::digest::Digest;
use jadeseal::rand_core::TryCryptoRng;
use jadeseal::sm3::Sm3;
use jadeseal_arch::field::{Modulus, Portable, Tight};
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use crate::math::parameters::Order;
use crate::{Error, Result};

/// A number that is wiped when dropped.
pub type Secret = Zeroizing<Words>;
type Scalar = Tight<Portable<Order>>;

/// A draw is out of range 29% of the time, so only a broken source needs this many.
const MAX_DRAWS: usize = 128;
pub const NO_ENTROPY: Error = Error::Core(jadeseal::Error::Entropy);

/// The number, if it lies in [1, n-1].
pub fn in_range(bytes: &[u8; 32]) -> Option<Secret> {
    let number = Zeroizing::new(words::from_bytes(bytes));
    let is_good = words::is_below(&number, &Order::VALUE) & !words::is_zero(&number);
    // A number out of range is refused or discarded, and says nothing about one in range.
    is_good.declassify().then_some(number)
}

pub fn fill<R: TryCryptoRng + ?Sized>(rng: &mut R, bytes: &mut [u8]) -> Result<()> {
    rng.try_fill_bytes(bytes).map_err(|_| NO_ENTROPY)
}

/// Offers uniform numbers in [1, n-1] to `attempt` until it accepts one.
pub fn find<R: TryCryptoRng + ?Sized, T>(
    rng: &mut R,
    mut attempt: impl FnMut(Secret) -> Result<Option<T>>,
) -> Result<T> {
    let mut bytes = Zeroizing::new([0; 32]);
    for _ in 0..MAX_DRAWS {
        fill(rng, &mut *bytes)?;
        if let Some(found) = in_range(&bytes).map(&mut attempt).transpose()?.flatten() {
            return Ok(found);
        }
    }
    Err(NO_ENTROPY)
}

/// GmSSL cannot read a master key that starts with a zero byte, so none is made.
pub fn random_master<R: TryCryptoRng + ?Sized>(rng: &mut R) -> Result<Secret> {
    // A discarded number says nothing about the next.
    find(rng, |k| Ok((!words::is_below(&k, &[0, 0, 0, 1 << 56])).declassify().then_some(k)))
}

/// The end of the standard's H1 and H2: 320 bits from the hash's state, brought into [1, n-1].
pub fn from_hash(seeded: &Sm3) -> Words {
    const MODULUS: Words = words::sub(&Order::VALUE, &words::ONE).0;
    let [high, low] = [1_u32, 2].map(|it| seeded.clone().chain_update(it.to_be_bytes()).finalize());
    let mut number = words::reduce_once(&words::from_bytes(&high.0), 0, &MODULUS);
    let last = words::from_bytes(&low.0)[3];
    for place in (0..64).rev() {
        let (mut doubled, carry) = words::add(&number, &number);
        doubled[0] |= last >> place & 1;
        number = words::reduce_once(&doubled, carry, &MODULUS);
    }
    words::add(&number, &words::ONE).0
}

pub fn difference(a: &Words, b: &Words) -> Secret {
    Zeroizing::new(words::sub_mod(a, b, &Order::VALUE))
}

pub fn product(a: &Words, b: &Words) -> Secret {
    Zeroizing::new(Scalar::from_words(a).mul(&Scalar::load(b)).store())
}

/// `master / (master + hash)`, the multiple of a generator that is a user's key.
pub fn for_user(master: &Words, hash: &Words) -> Result<Secret> {
    let sum = Zeroizing::new(words::add_mod(master, hash, &Order::VALUE));
    // The standard demands the refusal. Finding such an identity is as hard as finding the key.
    if words::is_zero(&sum).declassify() {
        return Err(Error::IdentityHasNoKey);
    }
    Ok(Zeroizing::new(Scalar::from_words(&sum).invert().mul(&Scalar::load(master)).store()))
}
