//! SM9's key files, signatures and ciphertexts, and its arithmetic on each back end.
#![no_main]

use jadeseal_api::sm9::{self, Cipher, Identity, KeyFormat, MasterKey, MasterPublicKey, UserKey};
use jadeseal_api::{KeyRole, Named, SignatureFormat};
use jadeseal_arch::cpu::on_each_backend;
use jadeseal_arch::field::dots::{self, Arithmetic, Fp};
use jadeseal_arch::field::{Modulus, Portable, Sm9P, Tight};
use jadeseal_arch::words::{self, Words};
use jadeseal_fuzz::*;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use std::sync::LazyLock;

/// The keys that `seed.sh` issues, for signing and for encryption.
static KEYS: LazyLock<[UserKey; 2]> = LazyLock::new(|| {
    [KeyRole::Sign, KeyRole::Encrypt].map(|role| {
        MasterKey::read(&[0x11; 32], OPTIONS.role(Some(role))).unwrap().issue(user()).unwrap()
    })
});

fn user() -> Identity<'static> {
    sm9::identity(b"user", None).unwrap()
}

fn told<T>(result: jadeseal_api::Result<T>) -> Option<T> {
    result.map_err(|error| assert_harmless(error.message())).ok()
}

fn keys(saved: &[u8]) {
    if let Some(key) = told(MasterPublicKey::read(saved)) {
        assert_eq!(MasterPublicKey::read(&key.export(KeyFormat::Pem)).unwrap(), key);
    }
    // Splitting and recoding go wrong on particular numbers, and then the key does not fit.
    let role =
        if saved.last().is_some_and(|it| it & 1 == 0) { KeyRole::Sign } else { KeyRole::Encrypt };
    if let Some(master) = told(MasterKey::read(saved, OPTIONS.role(Some(role)))) {
        told(master.issue(user())).inspect(|key| key.check_identity(user()).unwrap());
    }
    for master in [None, Some(KEYS[0].master_public_key()), Some(KEYS[1].master_public_key())] {
        if let Some(key) = told(UserKey::read(saved, OPTIONS, master.as_ref())) {
            let written = key.export(KeyFormat::Der, None).unwrap();
            let again = UserKey::read(&written, OPTIONS, None).unwrap();
            assert_eq!(again.export(KeyFormat::Der, None).unwrap(), written);
        }
    }
}

fn messages(bytes: &[u8]) {
    let public = KEYS[0].master_public_key();
    for format in [SignatureFormat::Der, SignatureFormat::Raw] {
        assert!(told(public.verify(user(), b"never signed", bytes, format)).is_none());
    }
    let (_, cipher) = Cipher::NAMES[bytes.len() % Cipher::NAMES.len()];
    if let Some(message) = told(KEYS[1].decrypt(user(), bytes, Some(Cipher::Xor))) {
        assert_eq!(*message, MESSAGE, "nothing else was encrypted");
    }
    // C3 does not cover the choice among the SM4 modes, so these may give anything.
    told(KEYS[1].decrypt(user(), bytes, Some(cipher)));
    told(KEYS[1].decapsulate(user(), bytes, 16));
}

/// The sums of the first 2, 3, 4 and 6 products.
struct Sums([[Words; 6]; 2]);

impl dots::Job for Sums {
    type Output = [Words; 4];

    fn run<A: Arithmetic>(self) -> [Words; 4] {
        fn sum<A: Arithmetic, const N: usize>([a, b]: &[[Fp<A>; 6]; 2]) -> Words {
            *Fp::dot::<N>(a.first_chunk().unwrap(), b.first_chunk().unwrap()).stored()
        }
        let factors = &self.0.map(|side| side.map(Fp::<A>::load));
        [sum::<A, 2>(factors), sum::<A, 3>(factors), sum::<A, 4>(factors), sum::<A, 6>(factors)]
    }
}

fn sums(bytes: &[u8]) {
    let Some(numbers) = bytes.as_chunks().0.first_chunk::<12>() else { return };
    let number = |i: usize| words::reduce_once(&words::from_bytes(&numbers[i]), 0, &Sm9P::VALUE);
    let [a, b] = [0, 6].map(|start| std::array::from_fn::<_, 6, _>(|i| number(start + i)));
    let expected = [2, 3, 4, 6].map(|terms| {
        let product =
            |i: usize| Tight::<Portable<Sm9P>>::load(&a[i]).mul(&Tight::load(&b[i])).store();
        (0..terms).fold(words::ZERO, |sum, i| words::add_mod(&sum, &product(i), &Sm9P::VALUE))
    });
    on_each_backend(|_| assert_eq!(dots::dispatch(Sums([a, b])), expected));
}

fuzz_target!(|saved: &[u8]| {
    check_inspect(saved);
    keys(saved);
    messages(saved);
    sums(saved);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_der(data, size, max_size, seed)
});
