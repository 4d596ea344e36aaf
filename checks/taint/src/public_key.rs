//! Every operation on a private key or nonce.

use std::convert::Infallible;

use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::ecdsa::{self, EcdsaCurve};
use jadeseal::rand_core::{TryCryptoRng, TryRng, utils};
use jadeseal::sm2::exchange::{Initiator, Party, Responder};
use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::{PreparedKey, PrivateKey, sm3};

use crate::checker::{look_up, public, secret};

/// Gives secret bytes.
pub struct SecretRng(pub u32);

impl TryRng for SecretRng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        utils::next_word_via_fill(self)
    }

    fn try_fill_bytes(&mut self, out: &mut [u8]) -> Result<(), Infallible> {
        for chunk in out.chunks_mut(32) {
            self.0 += 1;
            chunk.copy_from_slice(&secret(sm3::hash(&self.0.to_be_bytes()))[..chunk.len()]);
        }
        Ok(())
    }
}

impl TryCryptoRng for SecretRng {}

pub fn new_key<C: Curve>(rng: &mut SecretRng) -> PrivateKey<C> {
    PrivateKey::generate_with_rng(rng).unwrap()
}

fn keys_and_ecdh<C: Curve>(rng: &mut SecretRng) {
    let (a, b) = (new_key::<C>(rng), new_key::<C>(rng));
    let a = PrivateKey::<C>::from_bytes(&a.to_bytes()).unwrap();
    let prepared = PreparedKey::new(a.public_key());
    assert!(public(*a.diffie_hellman(b.public_key())) == public(*b.diffie_hellman(&prepared)));
}

fn ecdsa_signing<C: EcdsaCurve>(rng: &mut SecretRng) {
    let signer = ecdsa::SigningKey::<C>::new(&new_key(rng)).low_s();
    for signature in
        [signer.sign_with_rng(rng, b"text").unwrap(), signer.sign_deterministic(b"text")]
    {
        signer.verifying_key().verify(b"text", &signature).unwrap();
    }
}

fn sm2_signing(rng: &mut SecretRng) {
    let signer = sm2::SigningKey::new(&new_key(rng));
    for signature in
        [signer.sign_with_rng(rng, b"text").unwrap(), signer.sign_deterministic(b"text")]
    {
        signer.verifying_key().verify(b"text", &signature).unwrap();
    }
}

fn sm2_encryption(rng: &mut SecretRng) {
    let (key, message) = (new_key(rng), secret([7; 700]));
    for &layout in Layout::ALL {
        let ciphertext =
            public(sm2::encrypt_with_rng(rng, key.public_key(), &message, layout).unwrap());
        assert!(public(sm2::decrypt(&key, &ciphertext).unwrap()) == [7; 700]);
        assert!(sm2::decrypt(&new_key(rng), &ciphertext).is_err());
    }
}

fn sm2_exchange(rng: &mut SecretRng) {
    let (a, b, id) = (new_key(rng), new_key(rng), SignerId::DEFAULT);
    let initiator =
        Initiator::with_ephemeral(&a, id, &Party::new(b.public_key(), id), new_key(rng));
    let responder =
        Responder::with_ephemeral(&b, id, &Party::new(a.public_key(), id), new_key(rng));
    let (reply, mut a_key, mut b_key) = (*responder.ephemeral(), [0; 48], [0; 48]);
    let waiting = responder.respond(initiator.ephemeral(), &mut b_key).unwrap();
    let last = initiator.finish(&reply, &public(waiting.confirmation()), &mut a_key).unwrap();
    waiting.confirm(&public(last)).unwrap();
    assert!(public(a_key) == public(b_key));
}

pub fn check() {
    let rng = &mut SecretRng(0);
    keys_and_ecdh::<Sm2>(rng);
    keys_and_ecdh::<P256>(rng);
    keys_and_ecdh::<Secp256k1>(rng);
    ecdsa_signing::<P256>(rng);
    ecdsa_signing::<Secp256k1>(rng);
    sm2_signing(rng);
    sm2_encryption(rng);
    sm2_exchange(rng);
}

/// Indexes by a shared secret, so it is caught only if taint survives the whole multiplication.
pub fn planted_leak() {
    let rng = &mut SecretRng(0);
    let shared = new_key::<Sm2>(rng).diffie_hellman(new_key::<Sm2>(rng).public_key());
    look_up(shared[0]);
}
