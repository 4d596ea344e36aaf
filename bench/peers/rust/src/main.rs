//! The Rust peers. Each hashes a 32-byte message, and verifies with keys parsed beforehand.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use aws_lc_rs::signature::{self as aws, KeyPair};
use aws_lc_rs::{agreement, digest, rand::SystemRandom};
use graviola::hashing::Sha256;
use graviola::key_agreement::p256;
use graviola::signing::ecdsa::{P256, SigningKey, VerifyingKey};
use secp256k1::{Message, SecretKey, ffi};

const MESSAGE: &[u8] = &[7; 32];
const POOL: usize = 256;

fn report<T>(seconds: f64, mut operation: impl FnMut(usize) -> T) {
    let (began, mut best, mut number, mut calls) = (Instant::now(), 0.0, 0, 1);
    while best == 0.0 || began.elapsed().as_secs_f64() < seconds {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(operation(number % POOL));
            number += 1;
        }
        match start.elapsed().as_secs_f64() {
            ..5e-4 => calls *= 2,
            took => best = f64::max(best, f64::from(calls) / took),
        }
    }
    println!("{best:.0}");
}

fn pool<T>(make: impl FnMut(usize) -> T) -> Vec<T> {
    (0..POOL).map(make).collect()
}

fn aws_lc(seconds: f64, name: &str) {
    let new_key = || aws::EcdsaKeyPair::generate(&aws::ECDSA_P256_SHA256_FIXED_SIGNING).unwrap();
    let sign = |key: &aws::EcdsaKeyPair| key.sign(&SystemRandom::new(), MESSAGE).unwrap();
    match name {
        "p256-sign" => {
            let key = new_key();
            report(seconds, |_| sign(&key));
        }
        "p256-verify" => {
            let signed = pool(|_| {
                let key = new_key();
                (
                    aws::ParsedPublicKey::new(&aws::ECDSA_P256_SHA256_FIXED, key.public_key())
                        .unwrap(),
                    sign(&key),
                )
            });
            report(seconds, |n| signed[n].0.verify_sig(MESSAGE, signed[n].1.as_ref()).unwrap());
        }
        "p256-ecdh" => {
            let key = agreement::PrivateKey::generate(&agreement::ECDH_P256).unwrap();
            let peer = agreement::UnparsedPublicKey::new(
                &agreement::ECDH_P256,
                key.compute_public_key().unwrap(),
            );
            let peer = agreement::ParsedPublicKey::try_from(&peer).unwrap();
            report(seconds, |_| agreement::agree(&key, peer.clone(), (), |x| Ok(x[0])).unwrap());
        }
        _ => panic!("no such work: {name}"),
    }
}

fn graviola(seconds: f64, name: &str) {
    let sign = |key: &SigningKey<P256>| {
        let mut signature = [0; 64];
        key.sign::<Sha256>(&[MESSAGE], &mut signature).unwrap();
        signature
    };
    let key = SigningKey::<P256>::generate().unwrap();
    match name {
        "p256-sign" => report(seconds, |_| sign(&key)),
        "p256-verify" => {
            let signed = pool(|_| {
                let key = SigningKey::<P256>::generate().unwrap();
                let public = key.private_key.public_key_uncompressed();
                (VerifyingKey::<P256>::from_x962_uncompressed(&public).unwrap(), sign(&key))
            });
            report(seconds, |n| signed[n].0.verify::<Sha256>(&[MESSAGE], &signed[n].1).unwrap());
        }
        "p256-ecdh" => {
            let peer =
                p256::PublicKey::from_x962_uncompressed(&key.private_key.public_key_uncompressed())
                    .unwrap();
            report(seconds, |_| key.private_key.diffie_hellman(&peer).unwrap());
        }
        _ => panic!("no such work: {name}"),
    }
}

fn libsecp256k1(seconds: f64, name: &str) {
    let hash =
        |data: &[u8]| <[u8; 32]>::try_from(digest::digest(&digest::SHA256, data).as_ref()).unwrap();
    let keys = pool(|n| SecretKey::from_secret_bytes(hash(&n.to_be_bytes())).unwrap());
    let message = || Message::from_digest(hash(MESSAGE));
    let signed = pool(|n| (keys[n].public_key(), keys[n].sign_ecdsa(message())));
    match name {
        // The raw call, since the crate's own blinds its context anew after every signature.
        // SAFETY: the context is fresh, and each pointer is to a live value of the right size.
        "secp256k1-sign" => unsafe {
            let context = ffi::secp256k1_context_create(ffi::SECP256K1_START_NONE);
            let (mut signature, key) = (ffi::Signature::new(), keys[0].to_secret_bytes());
            report(seconds, |_| {
                let (digest, nonce) = (hash(MESSAGE), ffi::secp256k1_nonce_function_rfc6979);
                let (digest, key, none) = (digest.as_ptr(), key.as_ptr(), std::ptr::null());
                assert_eq!(
                    ffi::secp256k1_ecdsa_sign(
                        context.as_ptr(),
                        &mut signature,
                        digest,
                        key,
                        nonce,
                        none
                    ),
                    1
                );
            });
        },
        "secp256k1-verify" => {
            report(seconds, |n| signed[n].1.verify(message(), &signed[n].0).unwrap())
        }
        "secp256k1-ecdh" => {
            report(seconds, |n| secp256k1::ecdh::shared_secret_point(&signed[n].0, &keys[0]))
        }
        _ => panic!("no such work: {name}"),
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [program, seconds, name] = &arguments[..] else { panic!("usage: PEER SECONDS NAME") };
    let peer = match Path::new(program).file_name().and_then(|file| file.to_str()) {
        Some("aws-lc-rs") => aws_lc,
        Some("graviola") => graviola,
        Some("libsecp256k1") => libsecp256k1,
        _ => panic!("the program's name must be a peer's"),
    };
    peer(seconds.parse().unwrap(), name);
}
