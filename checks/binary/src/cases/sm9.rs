//! SM9. Each is hundreds of thousands of instructions, so only the deepest of each kind is here.

use jadeseal_sm9::exchange::Responder;
use jadeseal_sm9::{
    Cipher, DecryptionKey, EncryptionMasterKey, Identity, Layout, SigningMasterKey,
};

use crate::secrets::Secrets;
use crate::watch::{Case, Watch, Watched};

pub const CASES: &[Case] = &[
    Case::scrubbed("sm9-issue", issue),
    Case::scrubbed("sm9-sign", sign),
    Case::scrubbed("sm9-decrypt", decrypt),
    Case::scrubbed("sm9-exchange", respond),
];

/// Called inside the watched call, since its padding would otherwise carry bytes from the set-up.
fn user() -> Identity<'static> {
    Identity::new(b"user").expect("it is a fit name")
}

fn number(secrets: &mut Secrets) -> [u8; 32] {
    secrets.bytes(32).try_into().expect("32 bytes")
}

fn master(number: &[u8; 32]) -> EncryptionMasterKey {
    EncryptionMasterKey::from_bytes(number).expect("the pool holds valid scalars")
}

fn decryption_key(secrets: &mut Secrets) -> DecryptionKey {
    master(&number(secrets)).issue(user()).expect("the identity has a key")
}

fn issue(secrets: &mut Secrets, watch: Watch) -> Watched {
    let master = master(&number(secrets));
    watch.ok(|| master.issue(user()))
}

/// The first signature also computes the master key's pairing.
fn sign(secrets: &mut Secrets, watch: Watch) -> Watched {
    let key = SigningMasterKey::from_bytes(&number(secrets)).and_then(|it| it.issue(user()));
    let key = key.expect("the pool holds valid scalars");
    watch.ok(|| key.sign_with_rng(b"text", secrets))
}

fn decrypt(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, message) = (decryption_key(secrets), secrets.bytes(600));
    let sent = key.master_public_key().encrypt_with_rng(
        user(),
        &message,
        Cipher::Xor,
        Layout::Der,
        secrets,
    );
    let sent = sent.expect("the message is not empty");
    watch.ok(|| key.decrypt(user(), &sent, None))
}

/// With one master public key and nonce, the point that a side holds is the same for all secrets.
fn respond(secrets: &mut Secrets, watch: Watch) -> Watched {
    let public = master(&[7; 32]).public_key().clone();
    let key = DecryptionKey::from_bytes(&*decryption_key(secrets).to_bytes(), &public);
    let side =
        key.and_then(|key| Responder::with_rng(&key, user(), user(), &mut Secrets::of_kind(0)));
    let (side, point) = (side.expect("the key is a point of G2"), public.to_bytes());
    let shared = &mut [0; 16];
    watch.ok(|| side.respond(&point, shared))
}
