//! Batches in which every item has its own key, with messages of 32 bytes.

use super::public_key::message;
use super::{Case, Timer, Unit};
use crate::failure::Result;
use jadeseal_api::algorithms::batch::{self, Signer, ToSign, ToVerify};
use jadeseal_api::algorithms::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal_api::algorithms::sm2::{self, Layout};
use jadeseal_api::algorithms::{Error, PrivateKey, Signature, ecdsa};

const SIZE: usize = 256;

const fn batched(name: &'static str, measure: fn(Timer) -> Result<f64>) -> Case {
    Case { name, unit: Unit::Operations(SIZE), measure }
}

pub const CASES: &[Case] = &[
    batched("sm2-keygen-batch", keygen::<Sm2>),
    batched("sm2-sign-batch", |timer| sign(timer, sm2::SigningKey::new)),
    batched("sm2-verify-batch", |timer| verify(timer, sm2::SigningKey::new)),
    batched("sm2-decrypt-batch", decrypt),
    batched("sm2-ecdh-batch", ecdh::<Sm2>),
    batched("p256-keygen-batch", keygen::<P256>),
    batched("p256-sign-batch", |timer| sign(timer, ecdsa::SigningKey::<P256>::new)),
    batched("p256-verify-batch", |timer| verify(timer, ecdsa::SigningKey::<P256>::new)),
    batched("p256-ecdh-batch", ecdh::<P256>),
    batched("secp256k1-sign-batch", |timer| sign(timer, ecdsa::SigningKey::<Secp256k1>::new)),
    batched("secp256k1-verify-batch", |timer| verify(timer, ecdsa::SigningKey::<Secp256k1>::new)),
];

fn messages(round: usize) -> Vec<[u8; 32]> {
    (0..SIZE).map(|i| message(round * SIZE + i)).collect()
}

fn sign_all<K: Signer>(
    signers: &[K],
    messages: &[[u8; 32]],
) -> std::result::Result<Vec<Signature>, Error> {
    let items = signers.iter().zip(messages).map(|(key, message)| ToSign::message(key, message));
    batch::sign(&Vec::from_iter(items))
}

fn verify_all<C: Curve>(
    keys: &[PrivateKey<C>],
    messages: &[[u8; 32]],
    signatures: &[Signature],
) -> std::result::Result<(), Error> {
    let item = |i: usize| ToVerify::message(keys[i].public_key(), &messages[i], &signatures[i]);
    batch::verify(&Vec::from_iter((0..SIZE).map(item))).into_iter().collect()
}

fn keygen<C: Curve>(timer: Timer) -> Result<f64> {
    timer.best_rate(
        |_| batch::generate_keys::<C>(SIZE),
        |n, keys| {
            let key = &keys[n % SIZE];
            PrivateKey::from_bytes(&key.to_bytes())
                .is_ok_and(|x| x.public_key() == key.public_key())
        },
    )
}

fn sign<C: Curve, K: Signer>(timer: Timer, signer: fn(&PrivateKey<C>) -> K) -> Result<f64> {
    let keys = batch::generate_keys(SIZE)?;
    let signers: Vec<_> = keys.iter().map(signer).collect();
    timer.best_rate(
        |n| sign_all(&signers, &messages(n)),
        |n, signatures| {
            let (i, message) = (n % SIZE, messages(n)[n % SIZE]);
            batch::verify(&[ToVerify::message(keys[i].public_key(), &message, &signatures[i])])
                == [Ok(())]
        },
    )
}

fn verify<C: Curve, K: Signer>(timer: Timer, signer: fn(&PrivateKey<C>) -> K) -> Result<f64> {
    let (keys, messages) = (batch::generate_keys(SIZE)?, messages(0));
    let signatures = sign_all(&Vec::from_iter(keys.iter().map(signer)), &messages)?;
    timer.best_rate(
        |_| verify_all(&keys, &messages, &signatures),
        |n, ()| {
            let forged = ToVerify::message(keys[n % SIZE].public_key(), b"", &signatures[n % SIZE]);
            batch::verify(&[forged]) == [Err(Error::SignatureMismatch)]
        },
    )
}

fn decrypt(timer: Timer) -> Result<f64> {
    let (keys, messages) = (batch::generate_keys(SIZE)?, messages(0));
    let encrypt = |i: usize| sm2::encrypt(keys[i].public_key(), &messages[i], Layout::C1C3C2);
    let ciphertexts = (0..SIZE).map(encrypt).collect::<std::result::Result<Vec<_>, _>>()?;
    let items: Vec<_> = keys.iter().zip(ciphertexts.iter().map(Vec::as_slice)).collect();
    timer.best_rate(
        |_| Ok(batch::decrypt(&items)),
        |_, plain| plain.into_iter().eq(messages.iter().map(|message| Ok(message.to_vec()))),
    )
}

fn ecdh<C: Curve>(timer: Timer) -> Result<f64> {
    let (keys, peers) = (batch::generate_keys::<C>(SIZE)?, batch::generate_keys(SIZE)?);
    let pairs: Vec<_> = keys.iter().zip(peers.iter().map(PrivateKey::public_key)).collect();
    timer.best_rate(
        |_| Ok(batch::diffie_hellman(&pairs)),
        |n, secrets| {
            secrets[n % SIZE] == peers[n % SIZE].diffie_hellman(keys[n % SIZE].public_key())
        },
    )
}
