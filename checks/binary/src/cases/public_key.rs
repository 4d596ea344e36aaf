//! Single operations on a private key or a nonce.

use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::ecdsa::{self, EcdsaCurve};
use jadeseal::sm2::exchange::{Initiator, Party, Responder};
use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::{PreparedKey, PrivateKey};

use crate::secrets::{Secrets, fixed_key};
use crate::watch::{Case, Watch, Watched};

pub const CASES: &[Case] = &[
    Case::scrubbed("sm2-keygen", generate::<Sm2>),
    Case::scrubbed("sm2-import", import::<Sm2>),
    Case::scrubbed("sm2-ecdh", ecdh::<Sm2>),
    Case::scrubbed("sm2-ecdh-prepared", ecdh_prepared::<Sm2>),
    Case::scrubbed("sm2-signer", sm2_signer),
    Case::scrubbed("sm2-sign", sm2_sign),
    Case::scrubbed("sm2-sign-rfc6979", sm2_sign_deterministic),
    Case::scrubbed("sm2-encrypt", encrypt),
    Case::scrubbed("sm2-decrypt", decrypt::<true>),
    Case::scrubbed("sm2-decrypt-forged", decrypt::<false>),
    Case::scrubbed("sm2-exchange-start", start_exchange),
    Case::scrubbed("sm2-exchange-respond", respond),
    Case::scrubbed("p256-keygen", generate::<P256>),
    Case::scrubbed("p256-ecdh", ecdh::<P256>),
    Case::scrubbed("p256-signer", ecdsa_signer::<P256>),
    Case::scrubbed("p256-sign", ecdsa_sign::<P256>),
    Case::scrubbed("p256-sign-rfc6979", ecdsa_sign_deterministic::<P256>),
    Case::scrubbed("secp256k1-ecdh", ecdh::<Secp256k1>),
    Case::scrubbed("secp256k1-sign", ecdsa_sign::<Secp256k1>),
];

const DIGEST: [u8; 32] = [7; 32];
/// Long enough for the key stream to be made in lanes.
const MESSAGE_LENGTH: usize = 600;

fn generate<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    watch.ok(|| PrivateKey::<C>::generate_with_rng(secrets))
}

fn import<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let bytes = secrets.key::<C>().to_bytes();
    watch.ok(|| PrivateKey::<C>::from_bytes(&bytes))
}

fn ecdh<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, peer) = (secrets.key::<C>(), fixed_key(1));
    watch.this(|| key.diffie_hellman(peer.public_key()))
}

fn ecdh_prepared<C: Curve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, peer) = (secrets.key::<C>(), PreparedKey::new(fixed_key(1).public_key()));
    watch.this(|| key.diffie_hellman(&peer))
}

fn sm2_signer(secrets: &mut Secrets, watch: Watch) -> Watched {
    let key = secrets.key();
    watch.this(|| sm2::SigningKey::new(&key))
}

fn sm2_sign(secrets: &mut Secrets, watch: Watch) -> Watched {
    let signer = sm2::SigningKey::new(&secrets.key());
    watch.ok(|| signer.sign_digest_with_rng(secrets, &DIGEST))
}

fn sm2_sign_deterministic(secrets: &mut Secrets, watch: Watch) -> Watched {
    let signer = sm2::SigningKey::new(&secrets.key());
    watch.this(|| signer.sign_digest_deterministic(&DIGEST))
}

fn ecdsa_signer<C: EcdsaCurve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let key = secrets.key::<C>();
    watch.this(|| ecdsa::SigningKey::new(&key))
}

fn ecdsa_sign<C: EcdsaCurve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let signer = ecdsa::SigningKey::<C>::new(&secrets.key());
    watch.ok(|| signer.sign_digest_with_rng(secrets, &DIGEST))
}

fn ecdsa_sign_deterministic<C: EcdsaCurve>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let signer = ecdsa::SigningKey::<C>::new(&secrets.key());
    watch.this(|| signer.sign_digest_deterministic(&DIGEST))
}

fn encrypt(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (recipient, message) = (fixed_key(1), secrets.bytes(MESSAGE_LENGTH));
    watch.ok(|| sm2::encrypt_with_rng(secrets, recipient.public_key(), &message, Layout::C1C3C2))
}

/// A secret message for this key. k is fixed, so that C1, which is public, is the same for all.
pub fn ciphertext(key: &PrivateKey<Sm2>, message: &[u8]) -> Vec<u8> {
    sm2::encrypt_known_answer(&[9; 32], key.public_key(), message, Layout::C1C3C2).unwrap()
}

fn decrypt<const GENUINE: bool>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let key = secrets.key();
    let mut ciphertext = ciphertext(&key, &secrets.bytes(MESSAGE_LENGTH));
    // A forgery's C3 is wrong in a different byte for each secret.
    ciphertext[65 + usize::from(secrets.bytes(32)[31] % 32)] ^= u8::from(!GENUINE);
    let call = || sm2::decrypt_as(&key, &ciphertext, &[Layout::C1C3C2]);
    watch.expecting(call, |opened| opened.is_ok() == GENUINE)
}

fn peer() -> Party {
    Party::new(fixed_key(1).public_key(), SignerId::DEFAULT)
}

fn public_parts(key: &PrivateKey<Sm2>, ephemeral: &PrivateKey<Sm2>) -> [[u8; 32]; 3] {
    let point = ephemeral.public_key();
    [SignerId::DEFAULT.z(key.public_key()), point.x(), point.y()]
}

fn start_exchange(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, ephemeral, peer) = (secrets.key(), secrets.key(), peer());
    let public = public_parts(&key, &ephemeral);
    watch
        .this(|| Initiator::with_ephemeral(&key, SignerId::DEFAULT, &peer, ephemeral))
        .leaving(&public)
}

fn respond(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, theirs, mut agreed) = (secrets.key(), fixed_key(2), [0; 48]);
    let ephemeral = secrets.key();
    let public = public_parts(&key, &ephemeral);
    let responder = Responder::with_ephemeral(&key, SignerId::DEFAULT, &peer(), ephemeral);
    watch.ok(|| responder.respond(theirs.public_key(), &mut agreed)).leaving(&public)
}
