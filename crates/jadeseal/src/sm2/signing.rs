//! SM2 signatures (GB/T 32918.2).

use core::fmt;

use digest::Digest;
use jadeseal_arch::scrub::scrubbed;
use jadeseal_arch::words::{self, Words};
use rand_core::TryCryptoRng;
use zeroize::{ZeroizeOnDrop, Zeroizing};

use super::SignerId;
use crate::curve::Sm2;
use crate::curve::group::{Base, Claim, Group, HasGroup};
use crate::nonce::{self, Hedge, Hedged, Secret};
use crate::sm3::Sm3;
use crate::{AsPublicKey, Error, PrivateKey, PublicKey, Result, Signature, depths};

/// A private key and signer ID, ready to sign. Keep it: making one costs a fifth of a signature.
#[derive(Clone)]
pub struct SigningKey {
    d: Secret,
    inverse_of_d_plus_1: Secret,
    pub(crate) nonces: Hedged<Sm3>,
    verifying: VerifyingKey,
}

impl SigningKey {
    /// A signer with the default ID.
    pub fn new(key: &PrivateKey<Sm2>) -> Self {
        Self::with_id(key, SignerId::DEFAULT)
    }

    /// A signer with this ID.
    pub fn with_id(key: &PrivateKey<Sm2>, id: SignerId) -> Self {
        scrubbed(depths::SCALAR, || {
            let inverse = Sm2::group().scalar_inverse(&words::add(&key.d, &words::ONE).0);
            Self {
                d: key.d.clone(),
                inverse_of_d_plus_1: Zeroizing::new(inverse),
                nonces: Hedged::new(&key.d, "jadeseal nonce sm2"),
                verifying: VerifyingKey::with_id(*key.public_key(), id),
            }
        })
    }

    /// The verifier of this key's signatures, with the same ID.
    pub fn verifying_key(&self) -> &VerifyingKey {
        &self.verifying
    }

    /// A hash that has absorbed Z. Stream the message into it and sign the digest.
    pub fn hasher(&self) -> Sm3 {
        self.verifying.hasher()
    }

    /// Signs with a hedged nonce, which stays safe even if the random source repeats itself.
    #[cfg(feature = "getrandom")]
    pub fn sign(&self, message: &[u8]) -> Result<Signature> {
        self.sign_with_rng(&mut getrandom::SysRng, message)
    }

    /// Signs the digest e as it is: the signer ID plays no part.
    #[cfg(feature = "getrandom")]
    pub fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature> {
        self.sign_digest_with_rng(&mut getrandom::SysRng, digest)
    }

    /// Signs a message, hedging with the given random source.
    pub fn sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        message: &[u8],
    ) -> Result<Signature> {
        self.sign_digest_with_rng(rng, &self.verifying.digest(message))
    }

    /// Signs a digest, hedging with the given random source.
    pub fn sign_digest_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        rng: &mut R,
        digest: &[u8; 32],
    ) -> Result<Signature> {
        scrubbed(depths::TABLE, || {
            let mut hedge = Hedge::default();
            nonce::fill(rng, &mut hedge)?;
            Ok(self.sign_hedged(digest, &hedge))
        })
    }

    /// Signs with the nonce of RFC 6979 over HMAC-SM3, so a message always gets the same signature.
    pub fn sign_deterministic(&self, message: &[u8]) -> Signature {
        self.sign_digest_deterministic(&self.verifying.digest(message))
    }

    /// Signs a digest with the nonce of RFC 6979 over HMAC-SM3.
    pub fn sign_digest_deterministic(&self, digest: &[u8; 32]) -> Signature {
        scrubbed(depths::TABLE, || {
            let group = &*Sm2::group();
            let e = digest_number(digest, group.order());
            nonce::rfc6979::<Sm3, _>(group.order(), &self.d, &e, |k| self.attempt(group, &e, k))
        })
    }

    pub(crate) fn sign_hedged(&self, digest: &[u8; 32], hedge: &Hedge) -> Signature {
        let group = &*Sm2::group();
        let e = digest_number(digest, group.order());
        self.nonces.find(group.order(), &e, hedge, |k| self.attempt(group, &e, k))
    }

    fn attempt(&self, group: &dyn Group, e: &Words, k: &Words) -> Option<Signature> {
        self.finish(group, e, k, &group.multiply_generator(k).x)
    }

    /// The signature from a nonce and the x of its point, unless the standard rejects that nonce.
    pub(crate) fn finish(
        &self,
        group: &dyn Group,
        e: &Words,
        k: &Words,
        x: &Words,
    ) -> Option<Signature> {
        let n = group.order();
        let r = words::add_mod(e, &words::reduce_once(x, 0, n), n);
        let sum = Zeroizing::new(words::add_mod(k, &r, n));
        // A rejected nonce is discarded, so a retry says nothing about the next.
        if words::is_zero(&sum).declassify() {
            return None;
        }
        // (k - rd) / (1 + d) = (k + r) / (1 + d) - r.
        Signature::publish(
            r,
            words::sub_mod(&group.scalar_product(&sum, &self.inverse_of_d_plus_1), &r, n),
        )
    }
}

impl ZeroizeOnDrop for SigningKey {}

impl fmt::Debug for SigningKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SigningKey").field("verifying", &self.verifying).finish_non_exhaustive()
    }
}

/// A public or [prepared](crate::PreparedKey) key and a signer ID, ready to verify.
#[derive(Clone, Copy, Debug)]
pub struct VerifyingKey<K = PublicKey<Sm2>> {
    key: K,
    pub(crate) z: [u8; 32],
}

impl<K: AsPublicKey<Curve = Sm2>> VerifyingKey<K> {
    /// A verifier with the default ID.
    pub fn new(key: K) -> Self {
        Self::with_id(key, SignerId::DEFAULT)
    }

    /// A verifier with this ID.
    pub fn with_id(key: K, id: SignerId) -> Self {
        Self { z: id.z(&key.as_public_key()), key }
    }

    /// The key.
    pub fn key(&self) -> &K {
        &self.key
    }

    /// A hash that has absorbed Z. Stream the message into it and verify the digest.
    pub fn hasher(&self) -> Sm3 {
        Sm3::new_with_prefix(self.z)
    }

    /// Checks a signature of the message. The time taken depends on the inputs, which are public.
    pub fn verify(&self, message: &[u8], signature: &Signature) -> Result<()> {
        self.verify_digest(&self.digest(message), signature)
    }

    /// Checks a signature of the digest e: the signer ID plays no part.
    pub fn verify_digest(&self, digest: &[u8; 32], signature: &Signature) -> Result<()> {
        let group = &*Sm2::group();
        let claim = claim(group.order(), self.key.base(), digest, signature)?;
        if group.holds_vartime(&claim) { Ok(()) } else { Err(Error::SignatureMismatch) }
    }

    fn digest(&self, message: &[u8]) -> [u8; 32] {
        self.hasher().chain_update(message).finalize().into()
    }
}

pub(crate) fn digest_number(digest: &[u8; 32], n: &Words) -> Words {
    words::reduce_once(&words::from_bytes(digest), 0, n)
}

/// A signature holds when s * G + (r + s) * key has x = r - e.
pub(crate) fn claim<'a>(
    n: &Words,
    key: Base<'a>,
    digest: &[u8; 32],
    signature: &Signature,
) -> Result<Claim<'a>> {
    signature.check_range(n)?;
    let Signature { r, s } = signature;
    match words::add_mod(r, s, n) {
        words::ZERO => Err(Error::SignatureMismatch),
        t => Ok(Claim { u: *s, v: t, key, x: words::sub_mod(r, &digest_number(digest, n), n) }),
    }
}
