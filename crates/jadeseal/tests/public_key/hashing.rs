use hmac::{Hmac, KeyInit, Mac};
use jadeseal::digest::Digest;
use jadeseal::sm3::{self, Sm3};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::{standard, vectors};

fn hmac(key: &[u8], message: &[u8]) -> [u8; 32] {
    Hmac::<Sm3>::new_from_slice(key).unwrap().chain_update(message).finalize().into_bytes().into()
}

#[test]
fn matches_the_model_on_any_split() {
    on_each_backend(|_| {
        for row in vectors("sm3") {
            let message = row.bytes("message");
            for split in 0..=message.len() {
                let (head, tail) = message.split_at(split);
                assert_eq!(
                    Sm3::new_with_prefix(head).chain_update(tail).finalize().0,
                    row.array("digest")
                );
            }
            assert_eq!(hmac(&row.bytes("key"), &message), row.array("hmac"));
        }
    });
}

#[test]
fn matches_the_standards() {
    for row in standard("sm3") {
        assert_eq!(sm3::hash(&row.bytes("msg")), row.array("digest"));
    }
    for row in standard("hmac_sm3") {
        assert_eq!(hmac(&row.bytes("key"), &row.bytes("msg")), row.array("mac"));
    }
}

#[test]
fn hkdf_and_pbkdf2_follow_their_definitions() {
    let mut out = [0; 32];
    hkdf::Hkdf::<Sm3>::new(Some(b"salt"), b"secret").expand(b"info", &mut out).unwrap();
    assert_eq!(out, hmac(&hmac(b"salt", b"secret"), b"info\x01"));

    pbkdf2::pbkdf2_hmac::<Sm3>(b"password", b"salt", 2, &mut out);
    let first = hmac(b"password", b"salt\0\0\0\x01");
    let second = hmac(b"password", &first);
    assert_eq!(out, std::array::from_fn(|i| first[i] ^ second[i]));
}
