//! ECDSA (FIPS 186-5) on P-256 and secp256k1. Messages are hashed with SHA-256; for another hash,
//! pass its digest, of any length but zero.

use core::fmt;

use digest::Digest;
use digest::block_api::BlockSizeUser;
use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words::{self, Words};
use rand_core::TryCryptoRng;
use sha2::Sha256;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use crate::curve::group::{Base, Claim, Group, HasGroup};
use crate::curve::{Curve, P256, Secp256k1};
use crate::nonce::{self, Hedge, Hedged};
use crate::{AsPublicKey, Error, PrivateKey, PublicKey, Result, Signature, depths};

/// A curve whose signatures are ECDSA.
pub trait EcdsaCurve: Curve {}
impl EcdsaCurve for P256 {}
impl EcdsaCurve for Secp256k1 {}

/// A private key, ready to sign.
#[derive(Clone)]
pub struct SigningKey<C: EcdsaCurve> {
    key: PrivateKey<C>,
    pub(crate) nonces: Hedged<Sha256>,
    low_s: bool,
}

impl<C: EcdsaCurve> SigningKey<C> {
    /// A signer that leaves s as it falls.
    pub fn new(key: &PrivateKey<C>) -> Self {
        scrubbed(depths::SCALAR, || Self {
            key: key.clone(),
            nonces: Hedged::new(&key.d, C::ID.name()),
            low_s: false,
        })
    }

    /// Makes every signature carry the lower of s and n - s, as Bitcoin and Ethereum require.
    #[must_use]
    pub fn low_s(self) -> Self {
        Self { low_s: true, ..self }
    }

    /// The verifier of this key's signatures.
    pub fn verifying_key(&self) -> VerifyingKey<PublicKey<C>> {
        VerifyingKey { key: *self.key.public_key(), low_s: self.low_s }
    }

    /// Signs with a hedged nonce, which stays safe even if the random source repeats itself.
    #[cfg(feature = "getrandom")]
    pub fn sign(&self, message: &[u8]) -> Result<Signature> {
        self.sign_with_rng(&mut getrandom::SysRng, message)
    }

    /// Signs a digest with a hedged nonce.
    #[cfg(feature = "getrandom")]
    pub fn sign_digest(&self, digest: &[u8]) -> Result<Signature> {
        self.sign_digest_with_rng(&mut getrandom::SysRng, digest)
    }

    /// Signs a message, hedging with the given random source.
    pub fn sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
    ) -> Result<Signature> {
        self.sign_digest_with_rng(rng, &Sha256::digest(message))
    }

    /// Signs a digest, hedging with the given random source.
    pub fn sign_digest_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        digest: &[u8],
    ) -> Result<Signature> {
        scrubbed(depths::TABLE, || {
            refuse_empty(digest)?;
            let mut hedge = Hedge::default();
            nonce::fill(rng, &mut hedge)?;
            Ok(self.sign_hedged(digest, &hedge))
        })
    }

    /// Signs with the nonce of RFC 6979, so a message always gets the same signature.
    pub fn sign_deterministic(&self, message: &[u8]) -> Signature {
        self.sign_digest_deterministic(&Sha256::digest(message))
    }

    /// Signs a digest with the nonce of RFC 6979 over HMAC-SHA-256. This call cannot fail, so it
    /// takes an empty digest for zero; no verifier here accepts an empty one.
    pub fn sign_digest_deterministic(&self, digest: &[u8]) -> Signature {
        self.sign_digest_deterministic_with::<Sha256>(digest)
    }

    /// Signs a digest with the nonce of RFC 6979 over HMAC with `D`, the hash that made the digest.
    pub fn sign_digest_deterministic_with<D: Digest + BlockSizeUser>(
        &self,
        digest: &[u8],
    ) -> Signature {
        scrubbed(depths::TABLE, || {
            let group = &*C::group();
            let e = digest_number(digest, group.order());
            nonce::rfc6979::<D, _>(group.order(), &self.key.d, &e, |k| self.attempt(group, &e, k))
        })
    }

    pub(crate) fn sign_hedged(&self, digest: &[u8], hedge: &Hedge) -> Signature {
        let group = &*C::group();
        let e = digest_number(digest, group.order());
        self.nonces.find(group.order(), &e, hedge, |k| self.attempt(group, &e, k))
    }

    fn attempt(&self, group: &dyn Group, e: &Words, k: &Words) -> Option<Signature> {
        let k_inverse = Zeroizing::new(group.scalar_inverse(k));
        self.finish(group, e, &k_inverse, &group.multiply_generator(k).x)
    }

    /// The signature from a nonce's inverse and the x of its point, unless r or s is 0.
    pub(crate) fn finish(
        &self,
        group: &dyn Group,
        e: &Words,
        k_inverse: &Words,
        x: &Words,
    ) -> Option<Signature> {
        let n = group.order();
        let r = words::reduce_once(x, 0, n);
        let sum = Zeroizing::new(words::add_mod(e, &group.scalar_product(&r, &self.key.d), n));
        let mut signature = Signature::publish(r, group.scalar_product(&sum, k_inverse))?;
        if self.low_s && is_high(&signature.s, n) {
            signature.s = words::sub(n, &signature.s).0;
        }
        Some(signature)
    }
}

impl<C: EcdsaCurve> ZeroizeOnDrop for SigningKey<C> {}

impl<C: EcdsaCurve> fmt::Debug for SigningKey<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SigningKey").field("key", &self.key).finish_non_exhaustive()
    }
}

/// A public or [prepared](crate::PreparedKey) key, ready to verify.
#[derive(Clone, Copy, Debug)]
pub struct VerifyingKey<K> {
    key: K,
    low_s: bool,
}

impl<K: AsPublicKey<Curve: EcdsaCurve>> VerifyingKey<K> {
    /// A verifier that accepts either of s and n - s, as the standard does.
    pub fn new(key: K) -> Self {
        Self { key, low_s: false }
    }

    /// Refuses an s above n / 2 as out of range, so that nobody can make a second valid signature
    /// from a first.
    #[must_use]
    pub fn low_s(self) -> Self {
        Self { low_s: true, ..self }
    }

    /// The key.
    pub fn key(&self) -> &K {
        &self.key
    }

    /// Checks a signature of the message. The time taken depends on the inputs, which are public.
    pub fn verify(&self, message: &[u8], signature: &Signature) -> Result<()> {
        self.verify_digest(&Sha256::digest(message), signature)
    }

    /// Checks a signature of the digest.
    pub fn verify_digest(&self, digest: &[u8], signature: &Signature) -> Result<()> {
        refuse_empty(digest)?;
        let group = &*K::Curve::group();
        check_range(signature, group.order(), self.low_s)?;
        let claim = claim(
            group,
            self.key.base(),
            digest,
            &signature.r,
            &group.scalar_inverse(&signature.s),
        );
        if group.holds_vartime(&claim) { Ok(()) } else { Err(Error::SignatureMismatch) }
    }
}

fn refuse_empty(digest: &[u8]) -> Result<()> {
    if digest.is_empty() { Err(Error::EmptyDigest) } else { Ok(()) }
}

pub(crate) fn check_range(signature: &Signature, n: &Words, low_s: bool) -> Result<()> {
    signature.check_range(n)?;
    if low_s && is_high(&signature.s, n) { Err(Error::SignatureRange) } else { Ok(()) }
}

fn is_high(s: &Words, n: &Words) -> bool {
    words::sub(&words::halve(n, 0), s).1 == 1
}

/// The leftmost 256 bits, modulo n.
pub(crate) fn digest_number(digest: &[u8], n: &Words) -> Words {
    let (mut bytes, length) = ([0; 32], digest.len().min(32));
    bytes[32 - length..].copy_from_slice(&digest[..length]);
    words::reduce_once(&words::from_bytes(&bytes), 0, n)
}

/// A signature holds when (e / s) * G + (r / s) * key has x = r.
pub(crate) fn claim<'a>(
    group: &dyn Group,
    key: Base<'a>,
    digest: &[u8],
    r: &Words,
    s_inverse: &Words,
) -> Claim<'a> {
    let e = digest_number(digest, group.order());
    Claim {
        u: group.scalar_product(&e, s_inverse),
        v: group.scalar_product(r, s_inverse),
        key,
        x: *r,
    }
}
