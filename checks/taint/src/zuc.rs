//! ZUC and FF1, on a secret key and secret data.

use jadeseal::ff1::{Alphabet, Ff1, TextCipher};
use jadeseal::zuc::{self, Cipher, Mac, Packet};
use jadeseal::{Backend, Error};

use crate::checker::{public, secret};

fn secret_bytes(length: usize) -> Vec<u8> {
    secret((0..length).map(|i| i as u8).collect())
}

fn one_stream(key: &[u8], iv: &[u8], tag_length: usize) {
    let mut data = secret_bytes(600);
    let mut cipher = Cipher::new(key, iv).unwrap();
    cipher.apply(&mut data[..5]);
    cipher.finish_bits(&mut data[5..], 8 * 595 - 3).unwrap();

    let mut mac = Mac::new(key, iv, tag_length).unwrap();
    mac.update(&data[..595]);
    let tag = mac.clone().finish_bits(&data[595..], 37).unwrap();
    mac.clone().verify_bits(&data[595..], 37, &tag).unwrap();
    assert_eq!(mac.verify_tag(&tag), Err(Error::TagMismatch));
}

fn many_streams(key: &[u8], iv: &[u8], tag_length: usize) {
    let packet = |i: usize| Packet::new(key, iv, secret_bytes(if i == 0 { 530 } else { 5 * i }));
    let mut packets: Vec<_> = (0..18).map(|i| packet(i).unwrap()).collect();
    zuc::apply_each(&mut packets);
    let tags = zuc::mac_each(&packets, tag_length).unwrap();
    assert_eq!(zuc::verify_each(&packets, tag_length, &tags), Ok(vec![true; 18]));
}

fn ff1(key: &[u8]) {
    let long = "0123456789abcdefghijklmnopqrstuvwxyz".repeat(2);
    for (alphabet, value) in [
        (Alphabet::DIGITS, "138-0013-8000"),
        (&long[..36], &long),
        ("零一二三四五六七八九", "一三八-零零一三"),
    ] {
        let alphabet = Alphabet::new(alphabet).unwrap().with_separators("-").unwrap();
        let (cipher, mut bytes) =
            (TextCipher::new(key, alphabet).unwrap(), secret(Vec::from(value)));
        cipher.encrypt(b"tweak", &mut bytes).unwrap();
        cipher.decrypt(b"tweak", &mut bytes).unwrap();
        assert_eq!(public(bytes), value.as_bytes());
    }
    let mut numerals = Vec::from_iter(secret_bytes(9).into_iter().map(u16::from));
    Ff1::new(key, 65535).unwrap().encrypt(&[], &mut numerals).unwrap();
}

pub fn check() {
    if cfg!(feature = "msan") && matches!(jadeseal::backend(), Ok(Backend::Gfni | Backend::Avx512))
    {
        return println!("taint: ZUC and FF1 skipped: MemorySanitizer cannot follow GFNI");
    }
    for (key, iv, tag_length) in [(16, 16, 4), (32, 23, 16)] {
        let (key, iv) = (secret_bytes(key), vec![0x3f; iv]);
        one_stream(&key, &iv, tag_length);
        many_streams(&key, &iv, tag_length);
    }
    ff1(&secret_bytes(16));
}
