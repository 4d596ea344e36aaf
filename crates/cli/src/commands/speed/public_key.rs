//! Single operations on the three curves, with messages of 32 bytes.

use super::{Case, Timer, Unit};
use crate::failure::Result;
use jadeseal_api::algorithms::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal_api::algorithms::ecdsa::{self, EcdsaCurve};
use jadeseal_api::algorithms::sm2::exchange::{Initiator, Party, Responder};
use jadeseal_api::algorithms::sm2::{self, Layout, SignerId};
use jadeseal_api::algorithms::{Error, PreparedKey, PrivateKey, PublicKey};

const fn single(name: &'static str, measure: fn(Timer) -> Result<f64>) -> Case {
    Case { name, unit: Unit::Operations(1), measure }
}

pub const CASES: &[Case] = &[
    single("sm2-keygen", keygen::<Sm2>),
    single("sm2-sign", sm2_sign),
    single("sm2-verify", sm2_verify),
    single("sm2-verify-prepared", sm2_verify_prepared),
    single("sm2-encrypt", sm2_encrypt),
    single("sm2-decrypt", sm2_decrypt),
    single("sm2-exchange", sm2_exchange),
    single("sm2-ecdh", ecdh::<Sm2>),
    single("p256-keygen", keygen::<P256>),
    single("p256-sign", ecdsa_sign::<P256>),
    single("p256-verify", ecdsa_verify::<P256>),
    single("p256-ecdh", ecdh::<P256>),
    single("secp256k1-keygen", keygen::<Secp256k1>),
    single("secp256k1-sign", ecdsa_sign::<Secp256k1>),
    single("secp256k1-verify", ecdsa_verify::<Secp256k1>),
    single("secp256k1-ecdh", ecdh::<Secp256k1>),
];

/// Inputs made beforehand and taken in turn: too many for a branch predictor to learn.
const POOL: usize = 256;

fn pool<T>(make: impl FnMut(usize) -> std::result::Result<T, Error>) -> Result<Vec<T>> {
    Ok((0..POOL).map(make).collect::<std::result::Result<_, _>>()?)
}

pub fn message(number: usize) -> [u8; 32] {
    let mut message = [0; 32];
    message[..size_of::<usize>()].copy_from_slice(&number.to_le_bytes());
    message
}

fn keygen<C: Curve>(timer: Timer) -> Result<f64> {
    let other = PrivateKey::<C>::generate()?;
    timer.best_rate(
        |_| PrivateKey::<C>::generate(),
        |_, key| key.diffie_hellman(other.public_key()) == other.diffie_hellman(key.public_key()),
    )
}

fn ecdh<C: Curve>(timer: Timer) -> Result<f64> {
    let key = PrivateKey::<C>::generate()?;
    let peers = pool(|_| PrivateKey::<C>::generate())?;
    timer.best_rate(
        |n| Ok(key.diffie_hellman(peers[n % POOL].public_key())),
        |n, secret| secret == peers[n % POOL].diffie_hellman(key.public_key()),
    )
}

fn sm2_sign(timer: Timer) -> Result<f64> {
    let key = PrivateKey::generate()?;
    let (signer, verifier) = (sm2::SigningKey::new(&key), sm2::VerifyingKey::new(key.public_key()));
    timer.best_rate(
        |n| signer.sign(&message(n)),
        |n, signature| verifier.verify(&message(n), &signature).is_ok(),
    )
}

fn sm2_verify(timer: Timer) -> Result<f64> {
    let signed = pool(|n| {
        let key = PrivateKey::generate()?;
        Ok((*key.public_key(), sm2::SigningKey::new(&key).sign(&message(n))?))
    })?;
    let verify = |signer: usize, n: usize| {
        let (key, signature) = &signed[signer % POOL];
        sm2::VerifyingKey::new(key).verify(&message(n % POOL), signature)
    };
    timer.best_rate(|n| verify(n, n), |n, ()| verify(n, n + 1).is_err())
}

fn sm2_verify_prepared(timer: Timer) -> Result<f64> {
    let key = PrivateKey::generate()?;
    let signer = sm2::SigningKey::new(&key);
    let signatures = pool(|n| signer.sign(&message(n)))?;
    let verifier = sm2::VerifyingKey::new(PreparedKey::new(key.public_key()));
    timer.best_rate(
        |n| verifier.verify(&message(n % POOL), &signatures[n % POOL]),
        |n, ()| verifier.verify(&message(POOL), &signatures[n % POOL]).is_err(),
    )
}

fn sm2_encrypt(timer: Timer) -> Result<f64> {
    let key = PrivateKey::generate()?;
    timer.best_rate(
        |n| sm2::encrypt(key.public_key(), &message(n), Layout::C1C3C2),
        |n, ciphertext| sm2::decrypt(&key, &ciphertext).is_ok_and(|plain| plain[..] == message(n)),
    )
}

fn sm2_decrypt(timer: Timer) -> Result<f64> {
    let key = PrivateKey::generate()?;
    let prepared = PreparedKey::new(key.public_key());
    let ciphertexts = pool(|n| sm2::encrypt(&prepared, &message(n), Layout::C1C3C2))?;
    timer.best_rate(
        |n| sm2::decrypt(&key, &ciphertexts[n % POOL]),
        |n, plain| plain[..] == message(n % POOL),
    )
}

/// The responder's whole work, its ephemeral key included.
fn sm2_exchange(timer: Timer) -> Result<f64> {
    let (alice, bob) = (PrivateKey::generate()?, PrivateKey::generate()?);
    let party = |key: &PrivateKey<Sm2>| Party::new(key.public_key(), SignerId::DEFAULT);
    let respond = |offer: &PublicKey<Sm2>| {
        let responder = Responder::new(&bob, SignerId::DEFAULT, &party(&alice))?;
        let (reply, mut key) = (*responder.ephemeral(), [0; 16]);
        Ok((responder.respond(offer, &mut key)?, reply, key))
    };
    // An initiator serves once, so the check runs an exchange of its own.
    let both_agree = || {
        let initiator = Initiator::new(&alice, SignerId::DEFAULT, &party(&bob))?;
        let ((waiting, reply, bobs_key), mut key) = (respond(initiator.ephemeral())?, [0; 16]);
        let confirmation = initiator.finish(&reply, &waiting.confirmation(), &mut key)?;
        waiting.confirm(&confirmation)?;
        Ok::<_, Error>(key == bobs_key)
    };
    let offers = pool(|_| Ok(*PrivateKey::generate()?.public_key()))?;
    timer.best_rate(|n| respond(&offers[n % POOL]), |_, _| both_agree() == Ok(true))
}

fn ecdsa_sign<C: EcdsaCurve>(timer: Timer) -> Result<f64> {
    let key = PrivateKey::<C>::generate()?;
    let signer = ecdsa::SigningKey::new(&key);
    let verifier = ecdsa::VerifyingKey::new(key.public_key());
    timer.best_rate(
        |n| signer.sign(&message(n)),
        |n, signature| verifier.verify(&message(n), &signature).is_ok(),
    )
}

fn ecdsa_verify<C: EcdsaCurve>(timer: Timer) -> Result<f64> {
    let signed = pool(|n| {
        let key = PrivateKey::<C>::generate()?;
        Ok((*key.public_key(), ecdsa::SigningKey::new(&key).sign(&message(n))?))
    })?;
    let verify = |signer: usize, n: usize| {
        let (key, signature) = &signed[signer % POOL];
        ecdsa::VerifyingKey::new(key).verify(&message(n % POOL), signature)
    };
    timer.best_rate(|n| verify(n, n), |n, ()| verify(n, n + 1).is_err())
}
