//! SM9's operations on a master key, a user's key or a nonce.

use jadeseal::Backend::{AdxScalar, Avx2, Avx512, Avx512F, Gfni, Portable32};
use jadeseal_sm9::exchange::{Initiator, Responder};
use jadeseal_sm9::{
    Cipher, DecryptionKey, EncryptionMasterKey, Identity, Layout, SigningKey, SigningMasterKey,
};

use crate::checker::{look_up, public, secret};
use crate::public_key::SecretRng;

/// Enough for each base to be used both without its table and with it.
const USES: usize = 8;

fn user(name: &str) -> Identity<'_> {
    Identity::new(name.as_bytes()).unwrap()
}

fn signing(rng: &mut SecretRng) {
    let master = SigningMasterKey::generate_with_rng(rng).unwrap();
    let issued =
        SigningMasterKey::from_bytes(&master.to_bytes()).unwrap().issue(user("A")).unwrap();
    let key = SigningKey::from_bytes(&*issued.to_bytes(), master.public_key()).unwrap();
    key.check_identity(user("A")).unwrap();
    let signatures = [(); USES].map(|()| key.sign_with_rng(b"text", rng).unwrap());
    master.public_key().verify(user("A"), b"text", &signatures[USES - 1]).unwrap();
}

fn encryption(rng: &mut SecretRng, master: &EncryptionMasterKey) {
    let (to, sender) = (user("B"), master.public_key());
    let issued = [(); USES].map(|()| master.issue(to).unwrap());
    let key = DecryptionKey::from_bytes(&*issued[USES - 1].to_bytes(), sender).unwrap();
    key.check_identity(to).unwrap();
    for (cipher, layout, length) in [
        (Cipher::Xor, Layout::Der, 20),
        (Cipher::Xor, Layout::Gmssl, 300),
        (Cipher::Sm4Ecb, Layout::Raw, 20),
        (Cipher::Sm4Cbc, Layout::Der, 32),
        (Cipher::Sm4Ofb, Layout::Der, 20),
        (Cipher::Sm4Cfb, Layout::Der, 20),
    ] {
        let sent = sender.encrypt_with_rng(to, &secret(vec![5; length]), cipher, layout, rng);
        let opened = key.decrypt(to, &public(sent.unwrap()), Some(cipher)).unwrap();
        assert!(public(opened.to_vec()) == vec![5; length]);
    }
    let (mut sent, mut received) = ([0; 16], [0; 16]);
    let point = sender.encapsulate_with_rng(to, &mut sent, rng).unwrap();
    key.decapsulate(to, &point, &mut received).unwrap();
    assert!(public(sent) == public(received));
}

fn exchange(rng: &mut SecretRng, master: &EncryptionMasterKey) {
    let (a, b) = (user("A"), user("B"));
    let first = Initiator::with_rng(&master.issue(a).unwrap(), a, b, rng).unwrap();
    let second = Responder::with_rng(&master.issue(b).unwrap(), b, a, rng).unwrap();
    let (mut key_a, mut key_b, point) = ([0; 16], [0; 16], second.point());
    let second = second.respond(&first.point(), &mut key_b).unwrap();
    let reply = first.finish(&point, &second.confirmation(), &mut key_a).unwrap();
    second.confirm(&reply).unwrap();
    assert!(public(key_a) == public(key_b));
}

pub fn check() {
    // On these SM9's own code is that of `portable`, `adx` or `vaes`, and a pairing is slow under a
    // checker. MemorySanitizer would also report its SM4 modes wherever they use GFNI.
    let repeats = [Portable32, Avx2, AdxScalar, Gfni, Avx512F, Avx512];
    if jadeseal::backend().is_ok_and(|backend| repeats.contains(&backend)) {
        return;
    }
    let rng = &mut SecretRng(9 << 16);
    signing(rng);
    let master = EncryptionMasterKey::generate_with_rng(rng).unwrap();
    encryption(rng, &master);
    exchange(rng, &master);
}

/// The checker must follow a master key through issuing, the lines and the whole pairing.
pub fn planted_leak() {
    let master = EncryptionMasterKey::generate_with_rng(&mut SecretRng(9)).unwrap();
    let mut shared = [0; 16];
    let point = master.public_key().to_bytes();
    master.issue(user("B")).unwrap().decapsulate(user("B"), &point, &mut shared).unwrap();
    look_up(shared[0]);
}
