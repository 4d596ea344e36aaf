//! The batch calls, and SM3 in lanes.

use std::sync::atomic::Ordering;

use jadeseal::batch::{self, Signer, ToSign, ToVerify};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::digest::Digest;
use jadeseal::sm2::{self, Layout};
use jadeseal::sm3::{self, Sm3};
use jadeseal::{Backend, PrivateKey, ecdsa};

use crate::checker::{LEAK_POINTS, look_up, public, secret};
use crate::public_key::SecretRng;

/// Two full vectors of points and part of a third.
const SIZE: usize = 21;
/// Multiples of the generator advance in step, with or without lanes, in a batch this long.
const IN_STEP_FROM_A_TABLE: usize = 51;
/// A CPU without lanes has its own code only for batches this long.
const IN_STEP: usize = 96;

fn new_keys<C: Curve>(rng: &mut SecretRng) -> Vec<PrivateKey<C>> {
    batch::generate_keys_with_rng(rng, SIZE).unwrap()
}

/// Enough to reach the back end's batch multiplications. Arm's three share theirs.
fn enough_keys<C: Curve>(rng: &mut SecretRng) -> Vec<PrivateKey<C>> {
    match jadeseal::backend() {
        Ok(Backend::Portable32 | Backend::Portable | Backend::AdxScalar | Backend::Neon) => {
            batch::generate_keys_with_rng(rng, IN_STEP).unwrap()
        }
        _ => {
            let mut keys = batch::generate_keys_with_rng(rng, IN_STEP_FROM_A_TABLE).unwrap();
            keys.truncate(SIZE);
            keys
        }
    }
}

fn shared_with_first<C: Curve>(keys: &[PrivateKey<C>]) -> Vec<[u8; 32]> {
    let pairs: Vec<_> = keys.iter().map(|key| (key, keys[0].public_key())).collect();
    batch::diffie_hellman(&pairs).iter().map(|shared| **shared).collect()
}

fn ecdh_and_signing<C: Curve, K: Signer>(rng: &mut SecretRng, signer: fn(&PrivateKey<C>) -> K) {
    let keys = enough_keys::<C>(rng);
    let alone = keys[0].diffie_hellman(keys[1].public_key());
    assert!(public(shared_with_first(&keys)[1]) == public(*alone));

    let signers: Vec<_> = keys[..SIZE].iter().map(signer).collect();
    let items: Vec<_> = signers.iter().map(|key| ToSign::message(key, b"text")).collect();
    let signatures = batch::sign_with_rng(rng, &items).unwrap();
    let item = |i: usize| ToVerify::message(keys[i].public_key(), b"text", &signatures[i]);
    assert!(batch::verify(&Vec::from_iter((0..SIZE).map(item))) == [Ok(()); SIZE]);
}

fn decryption(rng: &mut SecretRng) {
    let (keys, message) = (new_keys(rng), secret([7; 10 * SIZE]));
    let encrypt = |i: usize| {
        // The first is for another key.
        let (key, layout) = (keys[i.max(1)].public_key(), Layout::ALL[i % Layout::ALL.len()]);
        public(sm2::encrypt_with_rng(rng, key, &message[..=10 * i], layout).unwrap())
    };
    let ciphertexts: Vec<_> = (0..SIZE).map(encrypt).collect();
    let items: Vec<_> = keys.iter().zip(ciphertexts.iter().map(Vec::as_slice)).collect();
    for (i, plain) in batch::decrypt(&items).into_iter().enumerate() {
        assert!(plain.ok().map(public) == (i > 0).then(|| vec![7; 10 * i + 1]));
    }
}

fn secret_messages() -> Vec<Vec<u8>> {
    (1..=SIZE).map(|i| secret(vec![i as u8; 29 * i])).collect()
}

fn hashing() {
    let (messages, mut hashers) = (secret_messages(), vec![Sm3::new(); SIZE]);
    sm3::update_each(&mut Vec::from_iter(
        hashers.iter_mut().zip(messages.iter().map(Vec::as_slice)),
    ));
    for (digest, hasher) in sm3::hash_each(&messages).into_iter().zip(hashers) {
        assert!(public(digest) == public(hasher.finalize().0));
    }
}

pub fn check() {
    let rng = &mut SecretRng(0);
    ecdh_and_signing(rng, sm2::SigningKey::new);
    ecdh_and_signing(rng, ecdsa::SigningKey::<P256>::new);
    ecdh_and_signing(rng, ecdsa::SigningKey::<Secp256k1>::new);
    decryption(rng);
    hashing();
}

/// Caught only if taint survives a whole batch of multiplications.
pub fn planted_leak() {
    look_up(shared_with_first(&enough_keys::<Sm2>(&mut SecretRng(0)))[5][0]);
}

/// Caught only if taint survives a batch over the generator's table, which signing uses too.
pub fn planted_generator_leak() {
    LEAK_POINTS.store(true, Ordering::Relaxed);
    enough_keys::<Sm2>(&mut SecretRng(0));
}

/// Caught only if taint survives SM3 in lanes.
pub fn planted_hash_leak() {
    look_up(sm3::hash_each(&secret_messages())[0][0]);
}
