use jadeseal::Error;
use jadeseal::zuc::{Cipher, Frame, Mac};
use jadeseal_arch::cpu::on_each_backend;

use crate::number;
use crate::support::{Row, vectors};

fn frame(row: &Row) -> Frame {
    Frame::new(number(row, "count"), number(row, "bearer"), number(row, "direction")).unwrap()
}

fn check_tag(row: &Row, iv: &[u8], message: &[u8]) {
    let (tag, bits) = (row.bytes("tag"), number(row, "bits").into());
    let mac = Mac::new(&row.bytes("key"), iv, tag.len()).unwrap();
    assert_eq!(*mac.clone().finish_bits(message, bits).unwrap(), tag, "{}", row.0);
    assert_eq!(mac.clone().verify_bits(message, bits, &tag), Ok(()));
    for byte in 0..tag.len() {
        let mut forged = tag.clone();
        forged[byte] ^= 1;
        assert_eq!(mac.clone().verify_bits(message, bits, &forged), Err(Error::TagMismatch));
    }
}

#[test]
fn published_key_streams() {
    on_each_backend(|_| {
        for row in vectors("published/zuc") {
            let (offset, expected) = (number(&row, "offset") as usize, row.bytes("stream"));
            let mut stream = vec![0; offset + expected.len()];
            Cipher::new(&row.bytes("key"), &row.bytes("iv")).unwrap().apply(&mut stream);
            assert_eq!(stream[offset..], expected, "{}", row.0["source"]);
        }
    });
}

#[test]
fn published_eea3_sets() {
    on_each_backend(|_| {
        for row in vectors("published/eea3") {
            let cipher = Cipher::new(&row.bytes("key"), &frame(&row).eea3_iv()).unwrap();
            let mut data = row.bytes("plaintext");
            cipher.finish_bits(&mut data, number(&row, "bits").into()).unwrap();
            assert_eq!(data, row.bytes("ciphertext"), "{}", row.0["source"]);
        }
    });
}

#[test]
fn published_tags() {
    on_each_backend(|_| {
        for row in vectors("published/eia3") {
            check_tag(&row, &frame(&row).eia3_iv(), &row.bytes("message"));
        }
        for row in vectors("published/zuc256-mac") {
            let message = row.bytes("fill").repeat(number(&row, "bits") as usize / 8);
            check_tag(&row, &row.bytes("iv"), &message);
        }
    });
}

#[test]
fn the_models_streams_in_pieces_of_any_size() {
    on_each_backend(|_| {
        for row in vectors("zuc") {
            for size in [1, 7, 16, 33, 1000] {
                let mut cipher = Cipher::new(&row.bytes("key"), &row.bytes("iv")).unwrap();
                let mut data = row.bytes("plaintext");
                data.chunks_mut(size).for_each(|piece| cipher.apply(piece));
                assert_eq!(data, row.bytes("ciphertext"));
            }
        }
    });
}

#[test]
fn the_models_tags_in_pieces_of_any_size() {
    on_each_backend(|_| {
        for row in vectors("zuc-mac") {
            let (iv, message, tag) = (row.bytes("iv"), row.bytes("message"), row.bytes("tag"));
            check_tag(&row, &iv, &message);
            let bits = number(&row, "bits") as usize;
            let (whole, last) = message.split_at(bits / 8);
            for size in [1, 7, 33] {
                let mut mac = Mac::new(&row.bytes("key"), &iv, tag.len()).unwrap();
                whole.chunks(size).for_each(|piece| mac.update(piece));
                assert_eq!(mac.verify_bits(last, bits as u64 % 8, &tag), Ok(()));
            }
        }
    });
}
