//! Every SM4 mode, on a secret key and secret data.

use jadeseal::sm4::Direction::{Decrypt, Encrypt};
use jadeseal::sm4::{Mode, Padding, Sm4, Stream, XtsStandard};
use jadeseal::{Backend, Error, Sm4Fault};

use crate::checker::{public, secret};

/// Between them, these reach every width of every kernel.
const LENGTHS: [usize; 5] = [16, 37, 500, 1300, 4500];

fn secret_bytes(length: usize) -> Vec<u8> {
    secret((0..length).map(|i| i as u8).collect())
}

fn run(mut stream: Stream, input: &[u8]) -> jadeseal::Result<Vec<u8>> {
    let mut output = Vec::new();
    stream.update(&input[..5], &mut output);
    stream.update(&input[5..], &mut output);
    stream.finish(&mut output).map(|()| output)
}

fn unauthenticated(data: &[u8]) {
    for (mode, key_length, iv_length) in [
        (Mode::Ecb(Padding::Pkcs7), 16, 0),
        (Mode::Cbc(Padding::Pkcs7), 16, 16),
        (Mode::Cfb, 16, 16),
        (Mode::Ofb, 16, 16),
        (Mode::Ctr, 16, 16),
        (Mode::Xts(XtsStandard::Ieee), 32, 16),
        (Mode::Xts(XtsStandard::Gb), 32, 16),
    ] {
        let (key, iv) = (secret_bytes(key_length), vec![0xff; iv_length]);
        let start = |direction| Stream::new(mode, direction, &key, &iv).unwrap();
        let ciphertext = run(start(Encrypt), data).unwrap();
        assert_eq!(public(run(start(Decrypt), &ciphertext).unwrap()), public(data.to_vec()));
    }
}

fn authenticated(key: &Sm4, mut data: Vec<u8>) {
    let (gcm, ccm, aad) = (key.gcm(), key.ccm(), secret_bytes(21));
    // Any other length than 12 makes the counter a secret.
    for iv in [&[1; 12][..], &[1; 13]] {
        let tag = gcm.encrypt(iv, &aad, &mut data).unwrap();
        assert_eq!(gcm.decrypt(iv, &[], &mut data, &tag), Err(Error::TagMismatch));
        gcm.decrypt(iv, &aad, &mut data, &tag).unwrap();
    }
    let tag = ccm.encrypt(&[1; 12], &aad, &mut data).unwrap();
    assert_eq!(ccm.decrypt(&[1; 12], &[], &mut data, &tag), Err(Error::TagMismatch));
    ccm.decrypt(&[1; 12], &aad, &mut data, &tag).unwrap();

    let mut cmac = key.cmac();
    cmac.update(&data);
    cmac.clone().verify_tag(&cmac.finish()).unwrap();
}

pub fn check() {
    // MemorySanitizer has no rule for GFNI's inversion, and reports any secret that reaches it.
    if cfg!(feature = "msan") && matches!(jadeseal::backend(), Ok(Backend::Gfni | Backend::Avx512))
    {
        return println!("taint: SM4 skipped: MemorySanitizer cannot follow GFNI");
    }
    let key = Sm4::from_bytes(&secret_bytes(16)).unwrap();
    for length in LENGTHS {
        unauthenticated(&secret_bytes(length));
        authenticated(&key, secret_bytes(length));
    }
    let unpadded = jadeseal::sm4::pkcs7::unpad(&secret_bytes(16)).err();
    assert_eq!(unpadded, Some(Error::Sm4(Sm4Fault::Padding)));
}
