use hmac::{Hmac, KeyInit, Mac};
use jadeseal::digest::Digest;
use jadeseal::sm2::{self, Layout};
use jadeseal::sm3::{self, Sm3};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::{Scripted, seeded_key, standard, vectors};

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

#[test]
fn many_streams_match_the_model() {
    let rows = vectors("sm3");
    let messages: Vec<_> = rows.iter().map(|row| row.bytes("message")).collect();
    let digests: Vec<_> = rows.iter().map(|row| row.array("digest")).collect();
    on_each_backend(|_| assert_eq!(sm3::hash_each(&messages), digests));
}

#[test]
fn many_streams_equal_one_for_every_length_and_count() {
    let bytes = Scripted::seeded(1, 2200).0;
    // Neighbours differ in length and alignment; 611 is coprime to 2,101.
    let messages: Vec<_> = (0..=2100).map(|i| &bytes[i % 67..][..i * 611 % 2101]).collect();
    let mut expected = None;
    on_each_backend(|_| {
        let one_by_one: Vec<_> = messages.iter().map(|message| sm3::hash(message)).collect();
        assert!(*expected.get_or_insert_with(|| one_by_one.clone()) == one_by_one);
        assert!(sm3::hash_each(&messages) == one_by_one);
        for count in 0..=40 {
            assert_eq!(sm3::hash_each(&messages[count..2 * count]), one_by_one[count..2 * count]);
        }
    });
}

#[test]
fn many_streams_can_come_in_parts() {
    let bytes = Scripted::seeded(2, 2000).0;
    on_each_backend(|_| {
        for count in 0..=40 {
            let (mut hashers, mut ends) = (vec![Sm3::new(); count], Vec::from_iter(0..count));
            for step in [0, 1, 64, 7, 63, 128, 31, 200] {
                let mut jobs = Vec::new();
                for (i, (hasher, end)) in hashers.iter_mut().zip(&mut ends).enumerate() {
                    let part = &bytes[*end..][..step * (i + 1) % 257];
                    *end += part.len();
                    jobs.push((hasher, part));
                }
                sm3::update_each(&mut jobs);
            }
            for (i, hasher) in hashers.into_iter().enumerate() {
                assert_eq!(hasher.finalize(), sm3::hash(&bytes[i..ends[i]]));
            }
        }
    });
}

/// C2 of zeros is the key stream, whose definition is short enough to repeat here.
#[test]
fn the_key_stream_of_a_long_ciphertext_follows_its_definition() {
    // With k = 1 the shared point is the public key.
    let (key, mut k) = (*seeded_key(3).public_key(), [0; 32]);
    k[31] = 1;
    let block = |i: u32| sm3::hash(&[&key.x()[..], &key.y(), &i.to_be_bytes()].concat());
    let stream: Vec<_> = (1..=520).flat_map(block).collect();
    on_each_backend(|_| {
        for length in [128, 129, 511, 512, 513, 8191, 8192, 8193, 16_400] {
            let zeros = vec![0; length];
            let ciphertext = sm2::encrypt_known_answer(&k, &key, &zeros, Layout::C1C3C2).unwrap();
            assert!(ciphertext[97..] == stream[..length], "{length} bytes");
        }
    });
}
