use jadeseal_arch::cpu::on_each_backend;
use jadeseal_sm9::exchange::{Initiator, Responder};
use jadeseal_sm9::*;
use serde_json::Value;

use crate::support::*;

fn nonce(case: &Value, name: &str) -> Scripted {
    Scripted(vec![number(case, name)])
}

/// Often enough that the master key's tables come into use.
fn check_encryption(keys: &Value, case: &Value) {
    let master = EncryptionMasterKey::from_bytes(&number(keys, "master")).unwrap();
    let (name, message) = (field(keys, "id"), field(case, "message"));
    assert_eq!(master.public_key().to_bytes()[..], field(keys, "public"));
    assert_eq!(master.issue(id(&name)).unwrap().to_bytes()[..], field(keys, "key"));
    let public = EncryptionMasterPublicKey::from_bytes(&field(keys, "public")).unwrap();
    let key = DecryptionKey::from_bytes(&field(keys, "key"), &public).unwrap();
    for (cipher, expected) in [(Cipher::Xor, "xor"), (Cipher::Sm4Ecb, "ecb")] {
        let (expected, rng) = (field(case, expected), &mut nonce(case, "r"));
        for _ in 0..4 {
            let made = public.encrypt_with_rng(id(&name), &message, cipher, Layout::Raw, rng);
            assert_eq!(made.unwrap(), expected);
        }
        assert_eq!(*key.decrypt(id(&name), &expected, Some(cipher)).unwrap(), message);
    }
}

#[test]
fn the_standards_ciphertexts_and_the_models() {
    let examples = vectors("sm9-examples");
    on_each_backend(|_| {
        check_encryption(&examples["encapsulation"], &examples["encryption"]);
        rows("sm9-encrypt").iter().for_each(|case| check_encryption(case, case));
    });
}

#[test]
fn the_standards_encapsulation() {
    let case = &vectors("sm9-examples")["encapsulation"];
    let public = EncryptionMasterPublicKey::from_bytes(&field(case, "public")).unwrap();
    let mut shared = [1; 32];
    let point =
        public.encapsulate_with_rng(id(b"Bob"), &mut shared, &mut nonce(case, "r")).unwrap();
    assert_eq!((&point[..], shared), (&field(case, "c")[..], number(case, "k")));
    let key = DecryptionKey::from_bytes(&field(case, "key"), &public).unwrap();
    for form in [&point[..], &point[1..], &[&[3, 66, 0], &point[..]].concat()] {
        let mut recovered = [2; 32];
        key.decapsulate(id(b"Bob"), form, &mut recovered).unwrap();
        assert_eq!(recovered, shared);
    }
}

#[test]
fn the_standards_signature_and_the_models_verify() {
    let example = &vectors("sm9-examples")["signature"];
    on_each_backend(|_| {
        let master = SigningMasterKey::from_bytes(&number(example, "master")).unwrap();
        let signature = Signature::from_bytes(&[field(example, "h"), field(example, "s")].concat());
        master
            .public_key()
            .verify(id(b"Alice"), b"Chinese IBS standard", &signature.unwrap())
            .unwrap();
        for case in &rows("sm9-sign") {
            let master = SigningMasterKey::from_bytes(&number(case, "master")).unwrap();
            let name = field(case, "id");
            assert_eq!(master.public_key().to_bytes()[..], field(case, "public"));
            assert_eq!(master.issue(id(&name)).unwrap().to_bytes()[..], field(case, "key"));
            let public = SigningMasterPublicKey::from_bytes(&field(case, "public")).unwrap();
            let signature = Signature::from_bytes(&field(case, "signature")).unwrap();
            public.verify(id(&name), &field(case, "message"), &signature).unwrap();
        }
    });
}

#[test]
fn the_standards_exchange_with_either_hid() {
    let case = &vectors("sm9-examples")["exchange"];
    let master = EncryptionMasterKey::from_bytes(&number(case, "master")).unwrap();
    assert_eq!(master.public_key().to_bytes()[..], field(case, "public"));
    let start = |a, b| {
        let (key_a, key_b) = (master.issue(a).unwrap(), master.issue(b).unwrap());
        let alice = Initiator::with_rng(&key_a, a, b, &mut nonce(case, "r_a")).unwrap();
        (alice, Responder::with_rng(&key_b, b, a, &mut nonce(case, "r_b")).unwrap())
    };
    let (mut key_a, mut key_b) = ([0; 16], [0; 16]);

    let (alice, bob) = start(id(b"Alice"), id(b"Bob"));
    let point_a = alice.point();
    alice.finish_unconfirmed(&bob.point(), &mut key_a).unwrap();
    bob.respond(&point_a, &mut key_b).unwrap();
    assert_eq!([key_a, key_b].concat(), field(case, "key").repeat(2));

    let (alice, bob) = start(id(b"Alice").with_hid(2), id(b"Bob").with_hid(2));
    assert_eq!(alice.point()[..], field(case, "hid_2_point_a"));
    let point_b = bob.point();
    let bob = bob.respond(&alice.point(), &mut key_b).unwrap();
    assert_eq!(bob.confirmation(), number(case, "hid_2_s_b"));
    let confirmation = alice.finish(&point_b, &bob.confirmation(), &mut key_a).unwrap();
    assert_eq!(confirmation, number(case, "hid_2_s_a"));
    bob.confirm(&confirmation).unwrap();
    assert_eq!([key_a, key_b].concat(), field(case, "hid_2_key").repeat(2));
}
