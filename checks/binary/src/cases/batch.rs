//! The batch calls.

use jadeseal::batch::{self, Signer, ToSign};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::sm2::Layout;
use jadeseal::{Backend, PrivateKey, Signature, ecdsa, sm2};

use super::public_key::ciphertext;
use crate::secrets::{Secrets, fixed_key};
use crate::watch::{Case, Watch, Watched};

pub const CASES: &[Case] = &[
    Case::scrubbed("batch-sm2-keygen", generate::<Sm2>),
    Case::scrubbed("batch-sm2-sign", |secrets, watch| sign(secrets, watch, sm2::SigningKey::new)),
    Case::scrubbed("batch-sm2-decrypt", decrypt),
    Case::scrubbed("batch-p256-ecdh", ecdh::<P256>),
    Case::scrubbed("batch-p256-sign", |secrets, watch| {
        sign(secrets, watch, ecdsa::SigningKey::<P256>::new)
    }),
    Case::scrubbed("batch-secp256k1-ecdh", ecdh::<Secp256k1>),
    Case::scrubbed("batch-secp256k1-keygen", generate::<Secp256k1>),
];

/// Multiples of the generator that advance in step on any back end, with one left over from vectors.
const IN_STEP_FROM_A_TABLE: usize = 49;
/// Without vectors, the fewest multiples of any points that do.
const IN_STEP: usize = 96;
/// Enough for a case that would only repeat another's arithmetic at length.
const FEW: usize = 2;

/// Two full vectors of points and one left over.
fn size(without_vectors: usize) -> usize {
    match jadeseal::backend() {
        Ok(Backend::Portable32 | Backend::Portable | Backend::AdxScalar) => without_vectors,
        Ok(Backend::Avx512 | Backend::Avx512F) => 17,
        _ => 9,
    }
}

fn keys<C: Curve>(secrets: &mut Secrets, without_vectors: usize) -> Vec<PrivateKey<C>> {
    (0..size(without_vectors)).map(|_| secrets.key()).collect()
}

fn generate<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    watch.ok(|| batch::generate_keys_with_rng::<C, _>(secrets, IN_STEP_FROM_A_TABLE))
}

fn ecdh<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (keys, peer) = (keys::<C>(secrets, IN_STEP), fixed_key(1));
    let pairs = Vec::from_iter(keys.iter().map(|key| (key, peer.public_key())));
    watch.this(|| batch::diffie_hellman(&pairs))
}

fn sign<C: Curve, K: Signer>(
    secrets: &mut Secrets,
    watch: Watch,
    signer: fn(&PrivateKey<C>) -> K,
) -> Watched {
    let signers = Vec::from_iter(keys(secrets, FEW).iter().map(signer));
    let items = Vec::from_iter(signers.iter().map(|key| ToSign::message(key, b"text")));
    // The draw only varies the nonces, whose secrecy is the key's.
    let hedges = &mut Secrets::of_kind(0);
    let signatures = batch::sign_with_rng(&mut Secrets::of_kind(0), &items).unwrap();
    let numbers = Vec::from_iter(signatures.iter().map(Signature::to_bytes));
    watch.ok(|| batch::sign_with_rng(hedges, &items)).leaving(numbers.as_flattened().as_chunks().0)
}

fn decrypt(secrets: &mut Secrets, watch: Watch) -> Watched {
    let keys = keys(secrets, FEW);
    let ciphertexts = Vec::from_iter(keys.iter().map(|key| ciphertext(key, &secrets.bytes(40))));
    let items = Vec::from_iter(keys.iter().zip(ciphertexts.iter().map(Vec::as_slice)));
    let call = || batch::decrypt_as(&items, &[Layout::C1C3C2]);
    watch.expecting(call, |opened| opened.iter().all(Result::is_ok))
}
