use jadeseal::sm4::Direction::{Decrypt, Encrypt};
use jadeseal::sm4::{Padding, Sm4};
use jadeseal_arch::cpu::on_each_backend;

use crate::Setup;
use crate::support::{Row, standard, vectors};

fn optional(row: &Row, name: &str) -> Vec<u8> {
    row.0.get(name).map_or(Vec::new(), |_| row.bytes(name))
}

fn check(row: &Row, mode: &str, padding: Padding) {
    let plaintext = row.bytes("plaintext");
    let ciphertext = [row.bytes("ciphertext"), optional(row, "tag")].concat();
    let setup = Setup {
        mode: mode.into(),
        key: row.bytes("key"),
        iv: [optional(row, "iv"), optional(row, "tweak")].concat(),
        aad: optional(row, "aad"),
        padding,
        tag_length: ciphertext.len() - plaintext.len(),
    };
    for (direction, input, output) in
        [(Encrypt, &plaintext, &ciphertext), (Decrypt, &ciphertext, &plaintext)]
    {
        assert_eq!(&setup.run(direction, input).unwrap(), output, "{}", row.0);
        assert_eq!(&setup.in_pieces(direction, input, 23).unwrap(), output, "{}", row.0);
    }
}

#[test]
fn every_mode_matches_the_model() {
    on_each_backend(|_| {
        for row in vectors("sm4") {
            check(&row, row.0["mode"].as_str().unwrap(), Padding::Pkcs7);
        }
        for row in vectors("sm4-cmac") {
            for size in [1, 16, 1000] {
                let mut cmac = Sm4::from_bytes(&row.bytes("key")).unwrap().cmac();
                row.bytes("message").chunks(size).for_each(|piece| cmac.update(piece));
                assert_eq!(cmac.clone().finish(), row.array("tag"));
                assert_eq!(cmac.verify_tag(&row.bytes("tag")), Ok(()));
            }
        }
    });
}

#[test]
fn every_mode_matches_the_standards() {
    on_each_backend(|_| {
        for row in standard("sm4_modes") {
            check(&row, row.0["mode"].as_str().unwrap(), Padding::None);
        }
        standard("sm4_gcm").iter().for_each(|row| check(row, "gcm", Padding::None));
        standard("sm4_ccm").iter().for_each(|row| check(row, "ccm", Padding::None));
        for row in standard("sm4_xts") {
            check(&row, if row.0["standard"] == "GB" { "xts-gb" } else { "xts" }, Padding::None);
        }
    });
}

/// GB/T 32907 A.2, then draft-ribose-cfrg-sm4. OFB's key stream is the repeated encryption.
#[test]
fn a_million_encryptions_give_the_published_values() {
    let first = 0x0123456789abcdeffedcba9876543210;
    let examples: [[u128; 3]; 2] = [
        [first, first, 0x595298c7c6fd271f0402f804c33d3f66],
        [
            first.rotate_left(64),
            0x000102030405060708090a0b0c0d0e0f,
            0x379a96d0a6a5a5060fb460c75d1879ed,
        ],
    ];
    on_each_backend(|_| {
        for [key, block, last] in examples.map(|example| example.map(u128::to_be_bytes)) {
            let mut stream = vec![0; 16_000_000];
            Sm4::from_bytes(&key).unwrap().ofb(&block).unwrap().apply(&mut stream);
            assert_eq!(stream.last_chunk(), Some(&last));
        }
    });
}

/// From 65,280 bytes on, CCM spells the length of additional data in six bytes. The tags are the
/// model's.
#[test]
fn ccm_changes_its_length_form_at_the_right_size() {
    let ccm = Sm4::from_bytes(&[0; 16]).unwrap().ccm();
    for (length, tag) in
        [(0xfeff, "f6ed4bb8ae6cf4b8157b239f9245f512"), (0xff00, "abcc94e670d815534148400ea3f9c1c7")]
    {
        assert_eq!(hex::encode(ccm.encrypt(&[0; 12], &vec![0; length], &mut []).unwrap()), tag);
    }
}

/// The tag is that of `openssl mac -cipher SM4-CBC -macopt hexkey:000102..0f CMAC`.
#[test]
fn cmac_agrees_with_openssl() {
    let mut cmac = Sm4::from_bytes(&Vec::from_iter(0..16)).unwrap().cmac();
    cmac.update(b"more than one block");
    assert_eq!(hex::encode(cmac.finish()), "917a084feb613d889b2660e1289292dd");
}
