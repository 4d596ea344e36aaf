//! Key encapsulation, on which encryption is built.

use der::Decode;
use der::asn1::BitStringRef;
use jadeseal::digest::Digest;
use jadeseal::rand_core::TryCryptoRng;
use jadeseal::sm2::apply_key_stream;
use jadeseal::sm3::Sm3;
use jadeseal_arch::ct::Mask;
use jadeseal_arch::words::Words;

use crate::math::{G1, Groups, Gt, secretly};
use crate::{
    DecryptionKey, EncryptionMasterPublicKey, Error, Identity, Place, Result, points, scalar,
};

/// The state from which both sides derive keys.
fn seed(point: &[u8; 65], w: &Gt, identity: Identity) -> Sm3 {
    let hasher = Sm3::new_with_prefix(&point[1..]).chain_update(&points::gt_bytes(w)[..]);
    hasher.chain_update(identity.as_bytes())
}

/// Fills `key`, and tells whether it is all zero.
pub fn derive(seeded: &Sm3, key: &mut [u8]) -> Result<Mask> {
    if key.is_empty() {
        return Err(Error::EmptyKey);
    }
    key.fill(0);
    Ok(apply_key_stream(seeded, key)?)
}

impl EncryptionMasterPublicKey {
    /// Fills `key` with fresh bytes, and returns the point from which this identity recovers them.
    #[cfg(feature = "getrandom")]
    pub fn encapsulate(&self, to: Identity, key: &mut [u8]) -> Result<[u8; 65]> {
        self.encapsulate_with_rng(to, key, &mut getrandom::SysRng)
    }

    /// Fills `key` from a nonce of `rng`'s, and returns the point to send.
    pub fn encapsulate_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        to: Identity,
        key: &mut [u8],
        rng: &mut R,
    ) -> Result<[u8; 65]> {
        secretly(|groups| {
            scalar::find(rng, |r| {
                let (point, seeded) = self.send(groups, to, &r)?;
                // A rejected nonce is discarded, so a retry says nothing about the next.
                Ok((!derive(&seeded, key)?).declassify().then_some(point))
            })
        })
    }

    pub(crate) fn send(
        &self,
        groups: &dyn Groups,
        to: Identity,
        r: &Words,
    ) -> Result<([u8; 65], Sm3)> {
        let point = points::g1_bytes(&self.offer(groups, to, r)?);
        Ok((point, seed(&point, &self.offered_secret(groups, r), to)))
    }
}

impl DecryptionKey {
    /// Fills `key` from the sender's point: 65 bytes, 64 without the first, or a DER BIT STRING.
    ///
    /// Nothing confirms the result. A wrong identity or another point just gives another key.
    pub fn decapsulate(&self, identity: Identity, point: &[u8], key: &mut [u8]) -> Result<()> {
        let wrapped = (point.len() == 68).then(|| BitStringRef::from_der(point).ok()?.as_bytes());
        secretly(|groups| {
            let point =
                points::read_g1(groups, wrapped.flatten().unwrap_or(point), Place::Ciphertext)?;
            // No sender makes such a key, and the refusal is public.
            let is_zero = derive(&self.receive(groups, identity, &point), key)?.declassify();
            if is_zero { Err(Error::CiphertextMismatch) } else { Ok(()) }
        })
    }

    pub(crate) fn receive(&self, groups: &dyn Groups, identity: Identity, point: &G1) -> Sm3 {
        seed(&points::g1_bytes(point), &self.pair(groups, point), identity)
    }
}
