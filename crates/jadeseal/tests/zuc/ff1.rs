//! NIST's samples are over AES, so they are tested beside the mode's private source.

use jadeseal::Error;
use jadeseal::Ff1Fault::*;
use jadeseal::ff1::{Alphabet, Ff1, MAX_LENGTH, MAX_TWEAK_LENGTH, TextCipher};
use jadeseal_arch::cpu::on_each_backend;

use crate::number;
use crate::support::{Row, vectors};

const KEY: &[u8] = b"sixteen byte key";

fn numerals(row: &Row, name: &str) -> Vec<u16> {
    row.bytes(name).as_chunks().0.iter().copied().map(u16::from_be_bytes).collect()
}

fn digits(separators: &str) -> TextCipher {
    let alphabet = Alphabet::new(Alphabet::DIGITS).unwrap().with_separators(separators);
    TextCipher::new(KEY, alphabet.unwrap()).unwrap()
}

fn encrypted(cipher: &TextCipher, value: &str) -> Result<String, Error> {
    let mut bytes = value.as_bytes().to_vec();
    let result = cipher.encrypt(b"", &mut bytes);
    assert!(result.is_ok() || bytes == value.as_bytes(), "a failure must leave the value alone");
    result.map(|()| String::from_utf8(bytes).unwrap())
}

#[test]
fn the_models_numerals() {
    on_each_backend(|_| {
        for row in vectors("ff1") {
            let key = Ff1::new(&row.bytes("key"), number(&row, "radix")).unwrap();
            let mut value = numerals(&row, "plaintext");
            key.encrypt(&row.bytes("tweak"), &mut value).unwrap();
            assert_eq!(value, numerals(&row, "ciphertext"), "{}", row.0);
            key.decrypt(&row.bytes("tweak"), &mut value).unwrap();
            assert_eq!(value, numerals(&row, "plaintext"));
        }
    });
}

#[test]
fn the_models_numerals_as_text_of_each_width() {
    for row in vectors("ff1") {
        let symbols: Vec<char> = match number(&row, "radix") {
            2 => vec!['é', 'à'],
            10 => "9876501234".chars().collect(),
            36 => ('0'..='9').chain('a'..='z').collect(),
            20902 => ('一'..='龥').collect(),
            radix => ('\u{20000}'..).take(radix as usize).collect(),
        };
        let text =
            |name| String::from_iter(numerals(&row, name).iter().map(|&i| symbols[usize::from(i)]));
        let alphabet = Alphabet::new(&String::from_iter(&symbols)).unwrap();
        let cipher = TextCipher::new(&row.bytes("key"), alphabet).unwrap();
        let mut value = text("plaintext").into_bytes();
        cipher.encrypt(&row.bytes("tweak"), &mut value).unwrap();
        assert_eq!(value, text("ciphertext").as_bytes());
        cipher.decrypt(&row.bytes("tweak"), &mut value).unwrap();
        assert_eq!(value, text("plaintext").as_bytes());
    }
}

#[test]
fn separators_keep_their_places_and_change_nothing_else() {
    let bare = encrypted(&digits(""), "13800138000").unwrap();
    let expected = format!(" {}-{} {}-", &bare[..3], &bare[3..7], &bare[7..]);
    assert_eq!(encrypted(&digits("- "), " 138-0013 8000-").unwrap(), expected);
}

#[test]
fn a_domain_under_a_million_is_refused() {
    for (radix, least) in
        [(2, 20), (10, 6), (31, 5), (32, 4), (99, 4), (100, 3), (999, 3), (1000, 2), (65536, 2)]
    {
        let key = Ff1::new(KEY, radix).unwrap();
        assert_eq!(key.encrypt(b"", &mut vec![0; least]), Ok(()));
        for length in 0..least {
            assert_eq!(
                key.decrypt(b"", &mut vec![0; length]),
                Err(Error::Ff1(TooShort(least as u8)))
            );
        }
    }
    assert_eq!(encrypted(&digits("-"), "12-34-5"), Err(Error::Ff1(TooShort(6))));
}

#[test]
fn limits_hold_exactly() {
    let key = Ff1::new(KEY, 65536).unwrap();
    let (mut longest, tweak) = (vec![u16::MAX; MAX_LENGTH], [7; MAX_TWEAK_LENGTH]);
    key.encrypt(&tweak, &mut longest).unwrap();
    key.decrypt(&tweak, &mut longest).unwrap();
    assert_eq!(longest, [u16::MAX; MAX_LENGTH]);
    assert_eq!(key.encrypt(b"", &mut [0; MAX_LENGTH + 1]), Err(Error::Ff1(TooLong)));
    assert_eq!(key.encrypt(&[0; MAX_TWEAK_LENGTH + 1], &mut [0; 2]), Err(Error::Ff1(LongTweak)));
    assert!(encrypted(&digits(""), &"1".repeat(MAX_LENGTH)).is_ok());
    assert_eq!(encrypted(&digits("-"), &"1-".repeat(513)), Err(Error::Ff1(TooLong)));
}

#[test]
fn a_strange_symbol_is_named_by_its_place() {
    for (value, place) in [("/234567", 1), ("123-45:6", 7), ("123456１", 7), ("123456\n", 7)] {
        assert_eq!(encrypted(&digits("-"), value), Err(Error::Ff1(Symbol(place))));
    }
    let chinese = TextCipher::new(KEY, Alphabet::new("零一二三四五六七八九").unwrap()).unwrap();
    assert_eq!(encrypted(&chinese, "一二三四五六7"), Err(Error::Ff1(Symbol(7))));
    let key = Ff1::new(KEY, 10).unwrap();
    assert_eq!(key.encrypt(b"", &mut [9, 9, 10, 9, 9, 9]), Err(Error::Ff1(Symbol(3))));
}

#[test]
fn unsound_keys_and_alphabets_are_refused() {
    assert_eq!(Ff1::new(&[0; 32], 10).err(), Some(Error::Ff1(KeyLength)));
    for radix in [0, 1, 65537] {
        assert_eq!(Ff1::new(KEY, radix).err(), Some(Error::Ff1(Radix)));
    }
    let too_many: String = ('\u{20000}'..).take(65537).collect();
    for (characters, separators, fault) in [
        ("", "", Radix),
        ("0", "", Radix),
        (&too_many, "", Radix),
        ("0121", "", Repeated('1')),
        ("01", "-1", Repeated('1')),
        ("01京", "", MixedWidths),
        ("01", "·", Separator),
    ] {
        let alphabet = Alphabet::new(characters).and_then(|made| made.with_separators(separators));
        assert_eq!(alphabet.err(), Some(Error::Ff1(fault)));
    }
}
