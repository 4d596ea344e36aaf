use jadeseal_api::seal::{self, Sealer, Unsealer};
use jadeseal_api::{CurveId, Kind, Result};

use crate::support::{key, kind};

const TO_KEYS: &[u8] = include_bytes!("../../../seal/tests/samples/1-keys.sealed");
const WITH_PASSWORD: &[u8] = include_bytes!("../../../seal/tests/samples/1-password.sealed");

fn by_key(byte: u8) -> Unsealer {
    Unsealer::with_key(&key(CurveId::Sm2, byte)).unwrap()
}

fn open(mut unsealer: Unsealer, sealed: &[u8], piece: usize) -> Result<Vec<u8>> {
    let mut opened = Vec::new();
    sealed.chunks(piece).try_for_each(|piece| unsealer.update(piece, &mut opened))?;
    unsealer.finish(&mut opened).map(|()| opened)
}

#[test]
fn stored_files_open_however_the_header_is_split() {
    let whole = open(by_key(0x22), TO_KEYS, usize::MAX).unwrap();
    assert_eq!(whole.len(), 65_636);
    for piece in [1, 13, 287, 288, 289, 65_536] {
        assert_eq!(open(by_key(0x11), TO_KEYS, piece).unwrap(), whole);
    }
    assert_eq!(
        open(Unsealer::with_password("玉玺 seal".as_bytes()), WITH_PASSWORD, 5).unwrap(),
        whole[..100]
    );
    assert_eq!([TO_KEYS, WITH_PASSWORD].map(seal::needs_password), [Ok(false), Ok(true)]);
}

#[test]
fn each_failure_has_its_kind_and_stays() {
    assert_eq!(kind(open(by_key(0x33), TO_KEYS, 999)), Some(Kind::Key));
    assert_eq!(kind(open(by_key(0x11), WITH_PASSWORD, 999)), Some(Kind::Password));
    assert_eq!(kind(open(by_key(0x11), b"plain text", 999)), Some(Kind::Format));
    for length in [0, 100, 400, TO_KEYS.len() - 1] {
        assert_eq!(kind(open(by_key(0x11), &TO_KEYS[..length], 999)), Some(Kind::Ciphertext));
    }
    let (mut unsealer, mut opened) = (by_key(0x33), Vec::new());
    let first = unsealer.update(TO_KEYS, &mut opened).unwrap_err();
    assert_eq!((unsealer.finish(&mut opened), opened.len()), (Err(first), 0));
}

#[test]
fn no_call_appends_more_than_it_states() {
    let public = key(CurveId::Sm2, 1).public_key();
    let (mut sealer, mut sealed) = (Sealer::to_keys(&[&public; 256]).unwrap(), Vec::new());
    for length in [65_535, 1, 1 << 20] {
        let before = sealed.len();
        sealer.update(&vec![7; length], &mut sealed).unwrap();
        assert!(sealed.len() - before <= seal::most_output(length));
    }
    sealer.finish(&mut sealed).unwrap();
    assert_eq!(kind(sealer.finish(&mut sealed)), Some(Kind::Argument));
    assert_eq!(open(by_key(1), &sealed, 5000).unwrap(), vec![7; 17 << 16]);
}
