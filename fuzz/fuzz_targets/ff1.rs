//! FF1's constant-time arithmetic against the `fpe` crate's big integers, and any bytes as text.
#![no_main]

use fpe::ff1::{FF1, FlexibleNumeralString};
use jadeseal::ff1::{Alphabet, Ff1, MAX_LENGTH, TextCipher};
use libfuzzer_sys::fuzz_target;

fn numerals(key: &[u8], radix: u32, tweak: &[u8], data: &[u8]) {
    let words = data.as_chunks().0.iter().map(|&word| u32::from(u16::from_le_bytes(word)));
    let plain: Vec<_> = words.map(|word| (word % radix) as u16).take(MAX_LENGTH).collect();
    let peer = FF1::<sm4::Sm4>::new(key, radix).unwrap();
    let expected = peer.encrypt(tweak, &FlexibleNumeralString::from(plain.clone())).map(Vec::from);
    let (ours, mut value) = (Ff1::new(key, radix).unwrap(), plain.clone());
    assert_eq!(ours.encrypt(tweak, &mut value).is_ok(), expected.is_ok());
    if let Ok(expected) = expected {
        assert_eq!(value, expected);
        ours.decrypt(tweak, &mut value).unwrap();
    }
    assert_eq!(value, plain);
}

/// The data is an alphabet, its separators and a value, with a zero byte between them.
fn text(key: &[u8], tweak: &[u8], data: &[u8]) -> Option<()> {
    let mut parts = data.splitn(3, |&byte| byte == 0);
    let (characters, separators) =
        (str::from_utf8(parts.next()?).ok()?, str::from_utf8(parts.next()?).ok()?);
    let alphabet = Alphabet::new(characters).ok()?.with_separators(separators).ok()?;
    let (cipher, plain) = (TextCipher::new(key, alphabet).unwrap(), parts.next()?);
    let mut value = plain.to_vec();
    if cipher.encrypt(tweak, &mut value).is_ok() {
        let pairs =
            str::from_utf8(plain).unwrap().chars().zip(str::from_utf8(&value).unwrap().chars());
        for (before, after) in pairs {
            assert!(if separators.contains(before) {
                after == before
            } else {
                characters.contains(after)
            });
        }
        cipher.decrypt(tweak, &mut value).unwrap();
    }
    assert_eq!(value, plain);
    Some(())
}

fuzz_target!(|input: &[u8]| {
    let Some(([low, high, shift, key @ ..], rest)) = input.split_first_chunk::<19>() else {
        return;
    };
    let (tweak, data) = rest.split_at(rest.len().min(usize::from(shift >> 4) * 3));
    let radix = (u32::from(u16::from_le_bytes([*low, *high]) >> (shift & 15)) + 1).max(2);
    numerals(key, radix, tweak, data);
    text(key, tweak, data);
});
