//! Signing and verification.

use jadeseal::digest::Digest;
use jadeseal::rand_core::TryCryptoRng;
use jadeseal::sm3::Sm3;
use jadeseal_arch::ct::declassify;
use jadeseal_arch::words::{self, Words};
use zeroize::Zeroizing;

use crate::identity::SIGNING_HID;
use crate::math::{Base, Groups, Gt, groups, secretly};
use crate::points::{self, P1};
use crate::scalar::{self, Secret};
use crate::{Error, Identity, Place, Result, Signature, SigningKey, SigningMasterPublicKey};

/// A message to sign or verify, taken in pieces. It is hashed as it comes.
#[derive(Clone, Debug)]
pub struct Message(Sm3);

impl Message {
    /// An empty message.
    pub fn new() -> Self {
        Self(Sm3::new_with_prefix([2]))
    }

    /// Appends the bytes.
    pub fn update(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// The standard's H2.
    fn challenge(&self, w: &Gt) -> Words {
        scalar::from_hash(&self.0.clone().chain_update(&points::gt_bytes(w)[..]))
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::new()
    }
}

impl<T: AsRef<[u8]> + ?Sized> From<&T> for Message {
    fn from(bytes: &T) -> Self {
        Self(Self::new().0.chain_update(bytes))
    }
}

impl SigningKey {
    /// Signs bytes, or a [`Message`].
    #[cfg(feature = "getrandom")]
    pub fn sign(&self, message: impl Into<Message>) -> Result<Signature> {
        self.sign_with_rng(message, &mut getrandom::SysRng)
    }

    /// The nonce is a hash of the key, the message and 16 bytes from `rng`, so a broken source
    /// cannot repeat it for another message.
    pub fn sign_with_rng<R: TryCryptoRng + ?Sized>(
        &self,
        message: impl Into<Message>,
        rng: &mut R,
    ) -> Result<Signature> {
        secretly(|groups| {
            let (message, mut hedge) = (&message.into(), [0; 16]);
            scalar::fill(rng, &mut hedge)?;
            let mut nonces = self.nonces(message, &hedge);
            nonces.find_map(|r| self.sign_with_nonce(groups, message, &r)).ok_or(scalar::NO_ENTROPY)
        })
    }

    fn nonces(&self, message: &Message, hedge: &[u8; 16]) -> impl Iterator<Item = Secret> + use<> {
        // The challenge depends on the master public key too, so the nonce must.
        let seeded =
            Sm3::new_with_prefix(&Zeroizing::new(points::g1_bytes(&self.point.stored))[..])
                .chain_update(self.master_public_key().to_bytes())
                .chain_update(message.0.clone().finalize())
                .chain_update(hedge);
        // Reducing 320 bits leaves a bias of 2^-64, where a draw of 256 would be rejected 29% of the time.
        (0_u32..).map(move |count| {
            Zeroizing::new(scalar::from_hash(&seeded.clone().chain_update(count.to_be_bytes())))
        })
    }

    fn sign_with_nonce(
        &self,
        groups: &dyn Groups,
        message: &Message,
        r: &Words,
    ) -> Option<Signature> {
        let w = groups.gt_power(r, self.master_public_key().pairing(groups));
        // h is half of the signature.
        let h = declassify(message.challenge(&w));
        let l = scalar::difference(r, &h);
        // A rejected nonce is discarded, so a retry says nothing about the next.
        if words::is_zero(&l).declassify() {
            return None;
        }
        let s = points::publish(groups, &groups.g1_multiple(&l, &self.point));
        Some(Signature { h: words::to_bytes(&h), s: points::g1_bytes(&s) })
    }
}

impl SigningMasterPublicKey {
    /// Checks that the user with this identity signed these bytes, or this [`Message`].
    pub fn verify(
        &self,
        identity: Identity,
        message: impl Into<Message>,
        signature: &Signature,
    ) -> Result<()> {
        self.verify_hashed(identity, &message.into(), signature)
    }

    fn verify_hashed(
        &self,
        identity: Identity,
        message: &Message,
        signature: &Signature,
    ) -> Result<()> {
        let groups = groups();
        let h = scalar::in_range(&signature.h).ok_or(Error::SignatureRange)?;
        let s = points::read_g1(groups, &signature.s, Place::Signature)?;
        // The standard's e(S, [h1]P2 + Ppub) e(P1, Ppub)^h, with every multiple moved into G1.
        let with_p2 = groups.g1_multiple(&identity.number(SIGNING_HID), &Base::new(s));
        let with_master = groups.g1_sum(&s, &groups.g1_multiple(&h, &P1));
        let pairs = [(&with_p2, points::p2_lines(groups)), (&with_master, self.lines(groups))];
        let matches = message.challenge(&groups.pairing(&pairs)) == *h;
        matches.then_some(()).ok_or(Error::SignatureMismatch)
    }
}

/// The nonce cannot be chosen from outside, so the known answers for signing are checked here.
#[cfg(test)]
mod tests {
    extern crate std;

    use alloc::vec::Vec;

    use jadeseal_arch::cpu::on_each_backend;
    use serde_json::Value;

    use super::*;
    use crate::SigningMasterKey;

    fn vectors(name: &str) -> Value {
        let path = std::format!("{}/../../vectors/{name}.json", env!("CARGO_MANIFEST_DIR"));
        serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
    }

    fn field(case: &Value, name: &str) -> Vec<u8> {
        hex::decode(case[name].as_str().unwrap()).unwrap()
    }

    /// Often enough that the key's tables come into use.
    fn check(case: &Value, expected: &[u8]) -> SigningKey {
        let master = SigningMasterKey::from_bytes(&field(case, "master").try_into().unwrap());
        let key = master.unwrap().issue(Identity::new(&field(case, "id")).unwrap()).unwrap();
        let r = words::from_bytes(&field(case, "r").try_into().unwrap());
        for _ in 0..8 {
            let signature = key.sign_with_nonce(groups(), &(&field(case, "message")).into(), &r);
            assert_eq!(signature.unwrap().to_bytes(), expected);
        }
        key
    }

    #[test]
    fn the_standards_signature_and_the_models_are_made() {
        let (examples, models) = (vectors("sm9-examples"), vectors("sm9-sign"));
        on_each_backend(|_| {
            let case = &examples["signature"];
            let key = check(case, &[field(case, "h"), field(case, "s")].concat());
            let pairing = points::gt_bytes(&key.master_public_key().pairing(groups()).stored);
            assert_eq!(pairing[..], field(case, "pairing"));
            for case in models.as_array().unwrap() {
                check(case, &field(case, "signature"));
            }
        });
    }

    #[test]
    fn a_dead_random_source_repeats_no_nonce() {
        let [master, other] = [7, 8].map(|byte| SigningMasterKey::from_bytes(&[byte; 32]).unwrap());
        let issue = |name: &[u8]| master.issue(Identity::new(name).unwrap()).unwrap();
        let (key, second) = (issue(b"Alice"), issue(b"Bob"));
        let misfiled = SigningKey::from_bytes(&*key.to_bytes(), other.public_key()).unwrap();
        let cases = [
            (&key, "a", 0),
            (&key, "b", 0),
            (&key, "a", 1),
            (&second, "a", 0),
            (&misfiled, "a", 0),
        ];
        let nonces =
            cases.map(|(key, text, byte)| *key.nonces(&text.into(), &[byte; 16]).next().unwrap());
        assert_eq!(alloc::collections::BTreeSet::from(nonces).len(), cases.len());
    }

    #[test]
    fn infinity_pairs_to_one() {
        let infinity = groups().g1_multiple(&words::ZERO, &P1);
        let one = groups().pairing(&[(&infinity, points::p2_lines(groups()))]);
        assert_eq!(points::gt_bytes(&one)[..], [&[0; 383][..], &[1]].concat());
    }
}
