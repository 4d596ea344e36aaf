//! A failing random source, and a fork.

use jadeseal::batch::{self, ToSign};
use jadeseal::curve::{P256, Sm2};
use jadeseal::sm2::{self, Layout};
use jadeseal::{Error, PrivateKey, ecdsa};

use crate::support::{Scripted, seeded_key};

#[test]
fn a_failing_random_source_is_an_error_everywhere() {
    let key = seeded_key::<Sm2>(1);
    let (signer, nist) =
        (sm2::SigningKey::new(&key), ecdsa::SigningKey::new(&seeded_key::<P256>(2)));
    let items = [(); 9].map(|()| ToSign::message(&signer, b"text"));
    let dry = || Scripted(vec![1; 15]);
    // Zeros and ones are never in range, so a stuck source must not be asked for ever.
    let stuck = |byte| Scripted(vec![byte; 1 << 16]);
    let errors = [
        signer.sign_with_rng(&mut dry(), b"text").err(),
        nist.sign_with_rng(&mut dry(), b"text").err(),
        batch::sign_with_rng(&mut dry(), &items).err(),
    ];
    assert_eq!(errors, [Some(Error::Entropy); 3]);
    for mut source in [dry(), stuck(0), stuck(0xff)] {
        let errors = [
            PrivateKey::<Sm2>::generate_with_rng(&mut source).err(),
            batch::generate_keys_with_rng::<P256, _>(&mut source, 9).err(),
            sm2::encrypt_with_rng(&mut source, key.public_key(), b"text", Layout::C1C3C2).err(),
        ];
        assert_eq!(errors, [Some(Error::Entropy); 3]);
        assert!(!source.0.is_empty());
    }
}

#[cfg(unix)]
#[test]
fn a_fork_repeats_no_nonce_and_no_key() {
    use std::io::{Read, Write};

    unsafe extern "C" {
        fn fork() -> i32;
        safe fn _exit(status: i32) -> !;
    }

    let key = seeded_key::<Sm2>(1);
    let (signer, nist) =
        (sm2::SigningKey::new(&key), ecdsa::SigningKey::new(&seeded_key::<P256>(2)));
    let fresh_numbers = || {
        let starts = [
            &signer.sign(b"text").unwrap().to_bytes()[..],
            &nist.sign(b"text").unwrap().to_bytes(),
            &batch::sign(&[ToSign::message(&signer, b"text")]).unwrap()[0].to_bytes(),
            &sm2::encrypt(key.public_key(), b"text", Layout::C1C3C2).unwrap(),
            &*PrivateKey::<Sm2>::generate().unwrap().to_bytes(),
        ]
        .map(|bytes| bytes[..32].to_vec());
        starts.concat()
    };
    // Whatever state there is must exist before the fork.
    let before = fresh_numbers();
    let (mut reader, mut writer) = std::io::pipe().unwrap();
    // SAFETY: the child takes no lock but the allocator's, which a fork resets, and never returns.
    if unsafe { fork() } == 0 {
        let made = std::panic::catch_unwind(fresh_numbers).unwrap_or_default();
        _exit(writer.write_all(&made).is_err().into());
    }
    drop(writer);
    let mut all = [before, fresh_numbers()].concat();
    reader.read_to_end(&mut all).unwrap();
    assert_eq!(all.chunks(32).collect::<std::collections::HashSet<_>>().len(), 15);
}
