//! The sealed format: samples that must always open, and damage that must never pass.

use jadeseal::{PrivateKey, curve::Sm2};
use jadeseal_seal::{Error, Header, Sealer, Unsealer};

const CHUNK: usize = 65_536;
const SEALED_CHUNK: usize = CHUNK + 16;

fn key(byte: u8) -> PrivateKey<Sm2> {
    PrivateKey::from_bytes(&[byte; 32]).unwrap()
}

fn plaintext(length: usize) -> Vec<u8> {
    (0..length).map(|i| (i % 251) as u8).collect()
}

fn seal(mut sealer: Sealer, data: &[u8], piece: usize) -> Vec<u8> {
    let mut sealed = Vec::new();
    data.chunks(piece).for_each(|piece| sealer.update(piece, &mut sealed));
    sealer.finish(&mut sealed);
    sealed
}

fn to_key(byte: u8) -> Sealer {
    Sealer::to_keys(&[*key(byte).public_key()]).unwrap()
}

fn unseal(
    sealed: &[u8],
    start: impl Fn(&Header) -> Result<Unsealer, Error>,
) -> Result<Vec<u8>, Error> {
    let (header, mut opened) = (Header::parse(sealed)?, Vec::new());
    let mut unsealer = start(&header)?;
    for piece in sealed[header.length()..].chunks(50_001) {
        unsealer.update(piece, &mut opened)?;
    }
    unsealer.finish(&mut opened).map(|()| opened)
}

fn by_key(sealed: &[u8], byte: u8) -> Result<Vec<u8>, Error> {
    unseal(sealed, |header| Unsealer::with_key(header, &key(byte)))
}

fn by_password(sealed: &[u8], password: &str) -> Result<Vec<u8>, Error> {
    unseal(sealed, |header| Unsealer::with_password(header, password.as_bytes()))
}

/// Never write these files again: they stand for what users have stored.
#[test]
fn the_samples_of_version_1_open() {
    let keys = include_bytes!("samples/1-keys.sealed");
    assert_eq!(by_key(keys, 0x11), Ok(plaintext(CHUNK + 100)));
    assert_eq!(by_key(keys, 0x22), Ok(plaintext(CHUNK + 100)));
    assert_eq!(by_key(keys, 0x33), Err(Error::WrongKey));
    assert_eq!(by_password(keys, "玉玺 seal"), Err(Error::KeyNeeded));

    let password = include_bytes!("samples/1-password.sealed");
    assert_eq!(by_password(password, "玉玺 seal"), Ok(plaintext(100)));
    assert_eq!(by_password(password, "玉玺 seal "), Err(Error::WrongPassword));
    assert_eq!(by_key(password, 0x11), Err(Error::PasswordNeeded));
}

#[test]
fn every_size_around_a_chunk_comes_back() {
    for length in [0, 1, CHUNK - 1, CHUNK, CHUNK + 1, 3 * CHUNK] {
        for piece in [1000, 4 * CHUNK] {
            let sealed = seal(to_key(1), &plaintext(length), piece);
            assert_eq!(sealed.len(), 175 + length + 16 * (length / CHUNK + 1));
            assert_eq!(by_key(&sealed, 1), Ok(plaintext(length)));
        }
    }
}

#[test]
fn no_two_files_share_a_key() {
    let password = || Sealer::with_password(b"same", 1).unwrap();
    for sealers in [[to_key(1), to_key(1)], [password(), password()]] {
        let [first, second] = sealers.map(|sealer| seal(sealer, b"", 1));
        assert_ne!(first.last_chunk::<16>(), second.last_chunk());
    }
}

#[test]
fn every_changed_byte_and_every_cut_is_refused() {
    let keys = [1, 2].map(|byte| *key(byte).public_key());
    let sealed = seal(Sealer::to_keys(&keys).unwrap(), b"short", 5);
    for place in 0..sealed.len() {
        let mut changed = sealed.clone();
        changed[place] ^= 1;
        assert!(by_key(&changed, 1).is_err(), "byte {place}");
        let cut = if place < sealed.len() - 5 { Error::Truncated } else { Error::Altered };
        assert_eq!(by_key(&sealed[..place], 1), Err(cut));
    }
}

#[test]
fn chunks_cannot_be_dropped_moved_or_added() {
    let [sealed, other] = [(); 2].map(|()| seal(to_key(1), &plaintext(2 * CHUNK + 9), CHUNK));
    let (header, body) = sealed.split_at(175);
    let [a, b, last] = body.chunks(SEALED_CHUNK).collect::<Vec<_>>()[..] else { panic!() };
    let open = |chunks: &[&[u8]]| by_key(&[header, &chunks.concat()].concat(), 1).map(drop);
    assert_eq!(open(&[a, b, last]), Ok(()));
    assert_eq!(open(&[a, b]), Err(Error::Truncated));
    let foreign = &other[175..][..SEALED_CHUNK];
    for chunks in [
        &[b, a, last][..],
        &[a, last],
        &[a, a, b, last],
        &[foreign, b, last],
        &[a, b, last, b"\n"],
        &[a, b, last, last],
    ] {
        assert_eq!(open(chunks), Err(Error::Altered));
    }

    let mut unsealer = Unsealer::with_key(&Header::parse(header).unwrap(), &key(1)).unwrap();
    let mut opened = Vec::new();
    for chunk in [b, a] {
        assert_eq!(unsealer.update(chunk, &mut opened), Err(Error::Altered));
    }
    assert_eq!((unsealer.finish(&mut opened), opened), (Err(Error::Altered), vec![]));
}

#[test]
fn limits_are_checked_before_any_work() {
    let parse = |rest: &[u8]| Header::parse(&[b"jadeseal", rest].concat()).err();
    assert_eq!(parse(&[2, 1, 0, 0, 0, 1]), Some(Error::Unsupported));
    assert_eq!(parse(&[1, 3, 0, 0, 0, 1]), Some(Error::Unsupported));
    assert_eq!(parse(&[1, 1, 0, 0, 1, 1]), Some(Error::KeyCount));
    assert_eq!(parse(&[1, 2, 0, 0x98, 0x96, 0x81]), Some(Error::Iterations));
    assert_eq!(Header::parse(b"PK").err(), Some(Error::NotSealed));

    assert_eq!(Sealer::to_keys(&[]).err(), Some(Error::KeyCount));
    assert_eq!(Sealer::with_password(b"", 1).err(), Some(Error::EmptyPassword));
    assert_eq!(Sealer::with_password(b"word", 0).err(), Some(Error::Iterations));
    let most = vec![*key(1).public_key(); Header::MAX_KEYS as usize];
    assert!(seal(Sealer::to_keys(&most).unwrap(), b"", 1).len() < Header::MAX_LENGTH);
}
