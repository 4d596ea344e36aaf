//! The operations that are timed, and planted leaks that the test must flag.

use std::array::from_fn;
use std::hint::black_box;
use std::time::Duration;

use jadeseal::batch::{self, ToSign};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::sm2::{self, Layout};
use jadeseal::sm4::{Direction, Sm4, Xts, XtsStandard};
use jadeseal::{PrivateKey, ecdsa, sm3};

use crate::measure::{Repeat, Secrets, measure};
use crate::welch::Welch;

pub type Subject = (&'static str, fn(Duration) -> Welch);

/// It reaches the widest kernel, the narrower ones and a partial block.
const TEXT: usize = 1024 + 256 + 64 + 5;
const BLOCKS: usize = TEXT / 16 * 16;
const IV: [u8; 16] = [7; 16];

fn cipher(secrets: &mut Secrets) -> Sm4 {
    Sm4::from_bytes(&secrets.bytes::<16>()).unwrap()
}

fn sm4<T>(duration: Duration, work: impl Fn(&Sm4, &mut [u8]) -> T) -> Welch {
    measure(duration, |s| (cipher(s), s.bytes::<TEXT>()), |(key, data)| work(key, data))
}

fn key<C: Curve>(secrets: &mut Secrets) -> PrivateKey<C> {
    let mut bytes = secrets.bytes();
    bytes[0] &= 0x7f;
    PrivateKey::from_bytes(&bytes).unwrap()
}

fn ecdh<C: Curve>(duration: Duration, after: impl Fn(&PrivateKey<C>)) -> Welch {
    let peer = PrivateKey::<C>::from_bytes(&[9; 32]).unwrap();
    measure(duration, key::<C>, |key| (key.diffie_hellman(peer.public_key()), after(key)))
}

/// The fixed class repeats its nonce too.
fn signing<K, T>(
    duration: Duration,
    signer: impl Fn(&mut Secrets) -> K,
    sign: impl Fn(&K, &mut Repeat) -> T,
) -> Welch {
    measure(duration, |s| (signer(s), Repeat(s.bytes())), |(key, random)| sign(key, random))
}

fn sm2_signer(secrets: &mut Secrets) -> sm2::SigningKey {
    sm2::SigningKey::new(&key(secrets))
}

/// C1 is the same for every key, since it is public and is read in variable time.
fn encrypted(secrets: &mut Secrets) -> (PrivateKey<Sm2>, Vec<u8>) {
    let (key, text) = (key(secrets), secrets.bytes::<32>());
    let sent = sm2::encrypt_with_rng(&mut Repeat([9; 32]), key.public_key(), &text, Layout::C1C3C2);
    (key, sent.unwrap())
}

/// A wrong tag, which in the fixed class is wrong only in its last byte.
fn forged(secrets: &mut Secrets) -> ([u8; 16], [u8; 16]) {
    let gcm = Sm4::from_bytes(&IV).unwrap().gcm();
    let (tag, error) = (gcm.encrypt(&IV[..12], &[], &mut []).unwrap(), secrets.bytes::<16>());
    (from_fn(|i| tag[i]), from_fn(|i| tag[i] ^ error[i]))
}

pub const SUBJECTS: &[Subject] = &[
    ("sm4-key-schedule", |d| measure(d, Secrets::bytes::<16>, |key| Sm4::from_bytes(key))),
    ("sm4-ecb", |d| sm4(d, |key, data| key.ecb(Direction::Encrypt, &mut data[..BLOCKS]))),
    ("sm4-cbc-encrypt", |d| {
        sm4(d, |key, data| key.cbc(Direction::Encrypt, &IV)?.apply(&mut data[..64]))
    }),
    ("sm4-gcm", |d| sm4(d, |key, data| key.gcm().encrypt(&IV[..12], &IV, data))),
    ("sm4-gcm-wrong-tag", |d| {
        let gcm = Sm4::from_bytes(&IV).unwrap().gcm();
        measure(d, forged, |(_, tag)| gcm.decrypt(&IV[..12], &[], &mut [], tag).unwrap_err())
    }),
    ("sm4-xts", |d| {
        let prepare = |s: &mut Secrets| {
            (Xts::new(XtsStandard::Gb, &s.bytes::<32>()).unwrap(), s.bytes::<TEXT>())
        };
        measure(d, prepare, |(xts, data)| xts.encrypt(&IV, data))
    }),
    ("sm3", |d| measure(d, Secrets::bytes::<200>, |data| sm3::hash(data))),
    ("sm3-batch", |d| {
        measure(d, |s| from_fn::<_, 16, _>(|_| s.bytes::<100>()), |data| sm3::hash_each(data))
    }),
    ("sm2-keygen", |d| measure(d, Secrets::bytes, |bytes| PrivateKey::<Sm2>::from_bytes(bytes))),
    ("sm2-sign", |d| signing(d, sm2_signer, |key, random| key.sign_with_rng(random, b"text"))),
    ("sm2-decrypt", |d| measure(d, encrypted, |(key, sent)| sm2::decrypt(key, sent).unwrap())),
    ("sm2-sign-batch", |d| {
        signing(d, sm2_signer, |key, random| {
            batch::sign_with_rng(random, &from_fn::<_, 8, _>(|_| ToSign::message(key, b"text")))
        })
    }),
    // Enough for the points to stay affine and share their inversions.
    ("sm2-sign-batch-48", |d| {
        signing(d, sm2_signer, |key, random| {
            batch::sign_with_rng(random, &from_fn::<_, 48, _>(|_| ToSign::message(key, b"text")))
        })
    }),
    ("sm2-ecdh-batch", |d| {
        let peer = PrivateKey::<Sm2>::from_bytes(&[9; 32]).unwrap();
        let keys = |s: &mut Secrets| from_fn::<_, 8, _>(|_| key::<Sm2>(s));
        measure(d, keys, |keys| {
            batch::diffie_hellman(&keys.each_ref().map(|key| (key, peer.public_key())))
        })
    }),
    ("p256-sign", |d| {
        let signer = |s: &mut Secrets| ecdsa::SigningKey::<P256>::new(&key(s));
        signing(d, signer, |key, random| key.sign_with_rng(random, b"text"))
    }),
    ("p256-ecdh", |d| ecdh::<P256>(d, |_| {})),
    ("secp256k1-ecdh", |d| ecdh::<Secp256k1>(d, |_| {})),
];

pub const PLANTED: &[Subject] = &[
    // What a table-driven cipher does with one block.
    ("sm4-planted-lookup", |d| {
        let table = vec![1_u8; 256 << 10];
        sm4(d, |key, data| {
            let entry = |&byte: &u8| table[usize::from(byte) * 1000];
            (data[..16].iter().map(entry).max(), key.gcm().encrypt(&IV[..12], &IV, data))
        })
    }),
    ("sm4-planted-early-exit", |d| {
        measure(d, forged, |(right, tag)| right.iter().zip(tag).all(|(a, b)| black_box(a) == b))
    }),
    // One compression, about half a percent of the work, for half of all keys.
    ("p256-planted-branch", |d| {
        ecdh::<P256>(d, |key| {
            black_box((key.to_bytes()[9] & 1 == 1).then(|| sm3::hash(&[])));
        })
    }),
];
