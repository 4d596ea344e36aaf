//! A batch gives each item what the single call gives it.

use std::io::Write;

use jadeseal::batch::{self, Signer, ToSign, ToVerify};
use jadeseal::curve::{Curve, P256, Secp256k1, Sm2};
use jadeseal::ecdsa::{self, EcdsaCurve};
use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::{Backend, Error, PreparedKey, PrivateKey, Result, Signature, sm3};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::{Row, Scripted, seeded_key, vectors};

/// More than two of the pieces that a batch is cut into.
const ITEMS: usize = 530;

/// Every size to 50 and some longer, each from another start, and then everything.
fn each_window(mut test: impl FnMut(std::ops::Range<usize>)) {
    on_each_backend(|_| {
        (0..=50).chain([67, 100, 130]).for_each(|size| test(3 * size..4 * size));
        test(0..ITEMS);
    });
}

/// Rotates the rows so that each visits every lane. A CPU without lanes needs a long batch.
fn in_every_lane(name: &str, mut test: impl FnMut(&[Row])) {
    let mut rows = vectors(name);
    while rows.len() < 200 {
        rows.extend(vectors(name));
    }
    on_each_backend(|backend| {
        for _ in 0..if backend == Backend::Avx512 { 16 } else { 1 } {
            test(&rows);
            rows.rotate_right(1);
        }
    });
}

fn keys<C: Curve>() -> Vec<PrivateKey<C>> {
    batch::generate_keys_with_rng(&mut Scripted::seeded(1, 32 * ITEMS), ITEMS).unwrap()
}

fn messages() -> Vec<Vec<u8>> {
    (0..ITEMS).map(|i| Scripted::seeded(i as u8, i * 37 % 211).0).collect()
}

fn id(i: usize) -> SignerId<'static> {
    let long = SignerId::new(&[b'x'; SignerId::MAX_LENGTH][..[3, 62, 300, 8191][i % 4]]).unwrap();
    [SignerId::DEFAULT, long, SignerId::DEFAULT, SignerId::EMPTY, long][i % 5]
}

/// Spoils five of every eleven signatures, each in its own way.
fn spoiled<C: Curve>(i: usize, signature: Signature) -> Signature {
    let mut bytes = signature.to_bytes();
    match i % 11 {
        1 => bytes[31] ^= 1,
        3 => bytes[32..].fill(0),
        4 => bytes[32..].copy_from_slice(&C::ID.parameters().n),
        7 => bytes[..32].fill(0xff),
        8 => bytes[63] ^= 1,
        _ => {}
    }
    Signature::from_bytes(&bytes)
}

fn assert_mixed<T>(results: &[Result<T>], errors: &[Error]) {
    assert!(results.iter().any(Result::is_ok));
    for error in errors {
        assert!(results.iter().any(|result| result.as_ref().err() == Some(error)), "{error}");
    }
}

#[test]
fn says_if_the_lanes_did_not_run() {
    let mut ran = false;
    on_each_backend(|backend| ran |= backend == Backend::Avx512);
    assert_eq!(ran, Backend::Avx512.is_supported());
    if !ran {
        // The test harness would swallow `eprintln!`.
        let notice = b"skipped: the avx512 (IFMA) back end did not run, as this CPU lacks it\n";
        std::io::stderr().write_all(notice).unwrap();
    }
}

fn keys_and_ecdh<C: Curve>() {
    let (drawn, keys) = (Scripted::seeded(1, 32 * ITEMS).0, keys::<C>());
    let single = |bytes| PrivateKey::<C>::from_bytes(bytes).unwrap();
    let parts = |key: &PrivateKey<C>| (key.to_bytes(), *key.public_key());
    let expected: Vec<_> = drawn.as_chunks().0.iter().map(|bytes| parts(&single(bytes))).collect();
    let pairs: Vec<_> = keys.iter().zip(keys.iter().rev().map(PrivateKey::public_key)).collect();
    let secrets: Vec<_> = pairs.iter().map(|(key, peer)| key.diffie_hellman(peer)).collect();
    each_window(|window| {
        let rng = &mut Scripted(drawn[32 * window.start..32 * window.end].to_vec());
        let made = batch::generate_keys_with_rng(rng, window.len()).unwrap();
        assert_eq!(Vec::from_iter(made.iter().map(parts)), expected[window.clone()]);
        assert_eq!(batch::diffie_hellman(&pairs[window.clone()]), secrets[window]);
    });

    in_every_lane(&format!("{}-multiply", C::ID.name()), |rows| {
        let rng = &mut Scripted(rows.iter().flat_map(|row| row.bytes("d")).collect());
        let keys = batch::generate_keys_with_rng::<C, _>(rng, rows.len()).unwrap();
        let peers: Vec<_> = rows.iter().map(|row| row.public("peer")).collect();
        let secrets = batch::diffie_hellman(&Vec::from_iter(keys.iter().zip(&peers)));
        for (i, row) in rows.iter().enumerate() {
            assert_eq!(keys[i].public_key().to_uncompressed(), row.array("public"), "{}", row.0);
            assert_eq!(*secrets[i], row.array("shared"), "{}", row.0);
        }
    });
}

#[test]
fn keys_and_ecdh_on_each_curve() {
    keys_and_ecdh::<Sm2>();
    keys_and_ecdh::<P256>();
    keys_and_ecdh::<Secp256k1>();
}

#[test]
fn generation_redraws_and_fails_without_entropy() {
    let generate = |draws: &[[u8; 32]], count| {
        let keys = batch::generate_keys_with_rng::<Sm2, _>(&mut Scripted(draws.concat()), count);
        keys.map(|keys| Vec::from_iter(keys.iter().map(|key| key.to_bytes()[0])))
    };
    let draws = [0, 1, 0xff, 2, 3, 4].map(|byte| [byte; 32]);
    assert_eq!(generate(&draws, 4), Ok(vec![3, 1, 4, 2]));
    assert_eq!(generate(&draws[..5], 4), Err(Error::Entropy));
    assert_eq!(generate(&draws, usize::MAX), Err(Error::TooLong));
}

/// The draw for a batch that starts at this item, or for the item alone.
fn hedge(item: usize) -> Scripted {
    Scripted((u128::MAX - 99).wrapping_add(item as u128).to_le_bytes().to_vec())
}

fn signs_as<K: Signer>(items: &[ToSign<K>], expected: &[Signature]) {
    each_window(|window| {
        let signatures = batch::sign_with_rng(&mut hedge(window.start), &items[window.clone()]);
        assert_eq!(signatures.unwrap(), expected[window]);
    });
    assert_eq!(batch::sign_with_rng(&mut Scripted(Vec::new()), items), Err(Error::Entropy));
    let twice = batch::sign_with_rng(&mut Scripted(vec![0; 16]), &[items[0]; 2]).unwrap();
    assert_ne!(twice[0], twice[1]);
}

fn verifies_as<C: Curve>(items: &[ToVerify<C>], expected: &[Result<()>]) {
    assert_mixed(expected, &[Error::SignatureRange, Error::SignatureMismatch]);
    each_window(|window| assert_eq!(batch::verify(&items[window.clone()]), expected[window]));

    in_every_lane(&format!("{}-verify", C::ID.name()), |rows| {
        let read: Vec<_> =
            rows.iter().map(|row| (row.public("public"), row.array("digest"))).collect();
        let item = |i: usize| ToVerify::<C>::digest(&read[i].0, &read[i].1, &rows[i].signature());
        let verdicts = batch::verify(&Vec::from_iter((0..rows.len()).map(item)));
        for (i, row) in rows.iter().enumerate() {
            assert_eq!(verdicts[i].is_ok(), row.0["valid"], "{}", row.0);
        }
    });
}

#[test]
fn sm2_signatures() {
    let (keys, messages) = (keys::<Sm2>(), messages());
    let digests = sm3::hash_each(&messages);
    let plain: Vec<_> = keys.iter().map(sm2::SigningKey::new).collect();
    let named: Vec<_> = (0..ITEMS).map(|i| sm2::SigningKey::with_id(&keys[i], id(i))).collect();
    let sign = |i: usize| {
        let alone = named[i].sign_with_rng(&mut hedge(i), &messages[i]);
        match i % 3 {
            0 => (ToSign::message(&named[i], &messages[i]), alone),
            1 => (ToSign::message(&plain[i], &messages[i]).with_id(id(i)), alone),
            _ => {
                let alone = named[i].sign_digest_with_rng(&mut hedge(i), &digests[i]);
                (ToSign::digest(&named[i], &digests[i]), alone)
            }
        }
    };
    let (items, signatures): (Vec<_>, Vec<_>) =
        (0..ITEMS).map(sign).map(|x| (x.0, x.1.unwrap())).unzip();
    signs_as(&items, &signatures);

    let prepared = [9, 33].map(|i| PreparedKey::new(keys[i].public_key()));
    let verify = |i: usize| {
        let (signature, verifier) = (&spoiled::<Sm2>(i, signatures[i]), named[i].verifying_key());
        let alone = verifier.verify(&messages[i], signature);
        match (i, i % 3) {
            (9 | 33, _) => (
                ToVerify::message(&prepared[i / 33], &messages[i], signature).with_id(id(i)),
                alone,
            ),
            (_, 2) => {
                let alone = verifier.verify_digest(&digests[i], signature);
                (ToVerify::digest(verifier.key(), &digests[i], signature), alone)
            }
            _ => (ToVerify::message(verifier.key(), &messages[i], signature).with_id(id(i)), alone),
        }
    };
    let (items, verdicts): (Vec<_>, Vec<_>) = (0..ITEMS).map(verify).unzip();
    verifies_as(&items, &verdicts);
}

fn ecdsa_signatures<C: EcdsaCurve>() {
    let (keys, messages) = (keys::<C>(), messages());
    let digests = sm3::hash_each(&messages);
    let signer = |i: usize| match ecdsa::SigningKey::new(&keys[i]) {
        signer if i % 7 < 2 => signer.low_s(),
        signer => signer,
    };
    let signers: Vec<_> = (0..ITEMS).map(signer).collect();
    let sign = |(i, key): (usize, _)| match i % 3 {
        2 => (
            ToSign::digest(key, &digests[i]),
            signers[i].sign_digest_with_rng(&mut hedge(i), &digests[i]),
        ),
        _ => (
            ToSign::message(key, &messages[i]),
            signers[i].sign_with_rng(&mut hedge(i), &messages[i]),
        ),
    };
    let (items, signatures): (Vec<_>, Vec<_>) =
        signers.iter().enumerate().map(sign).map(|x| (x.0, x.1.unwrap())).unzip();
    signs_as(&items, &signatures);

    let verify = |i: usize| {
        let (key, signature) = (keys[i].public_key(), &spoiled::<C>(i, signatures[i]));
        let (verifier, strict) = (ecdsa::VerifyingKey::new(key), i % 5 == 1);
        let verifier = if strict { verifier.low_s() } else { verifier };
        let (item, alone) = match i % 3 {
            2 => (
                ToVerify::digest(key, &digests[i], signature),
                verifier.verify_digest(&digests[i], signature),
            ),
            _ => (
                ToVerify::message(key, &messages[i], signature),
                verifier.verify(&messages[i], signature),
            ),
        };
        (if strict { item.low_s() } else { item }, alone)
    };
    let (items, verdicts): (Vec<_>, Vec<_>) = (0..ITEMS).map(verify).unzip();
    verifies_as(&items, &verdicts);
}

#[test]
fn p256_signatures() {
    ecdsa_signatures::<P256>();
}

#[test]
fn secp256k1_signatures() {
    ecdsa_signatures::<Secp256k1>();
}

#[test]
fn decryption() {
    let (mut keys, messages) = (keys::<Sm2>(), messages());
    let encrypt = |i: usize| {
        let (rng, message) =
            (&mut Scripted::seeded(i as u8, 128), [&messages[i][..], b"."].concat());
        let layout = Layout::ALL[i % Layout::ALL.len()];
        let mut bytes = sm2::encrypt_with_rng(rng, keys[i].public_key(), &message, layout).unwrap();
        match i % 11 {
            1 => bytes[20] ^= 1,
            4 => *bytes.last_mut().unwrap() ^= 1,
            6 => bytes.truncate(i % 60),
            _ => {}
        }
        bytes
    };
    let mut ciphertexts: Vec<_> = (0..ITEMS).map(encrypt).collect();
    let zero_stream = &vectors("sm2-zero-key-stream")[0];
    (keys[30], ciphertexts[30]) = (zero_stream.private("d"), zero_stream.bytes("c1c3c2"));
    keys[31] = seeded_key(9);
    let items: Vec<_> = keys.iter().zip(ciphertexts.iter().map(Vec::as_slice)).collect();

    let expected: Vec<_> = items.iter().map(|(key, bytes)| sm2::decrypt(key, bytes)).collect();
    let off_curve = Error::PointNotOnCurve(Sm2::ID);
    assert_mixed(&expected, &[Error::CiphertextEncoding, Error::CiphertextMismatch, off_curve]);
    each_window(|window| assert_eq!(batch::decrypt(&items[window.clone()]), expected[window]));
    for layouts in [&[][..], &[Layout::C1C2C3], &[Layout::Der, Layout::BareC1C3C2]] {
        let single = items[..80].iter().map(|(key, bytes)| sm2::decrypt_as(key, bytes, layouts));
        assert_eq!(batch::decrypt_as(&items[..80], layouts), Vec::from_iter(single));
    }
}

#[test]
fn threads_keep_the_order() {
    use batch::parallel;

    let messages = messages();
    for count in [0, 1, 33, 100, ITEMS] {
        let keys = parallel::generate_keys::<Sm2>(count).unwrap();
        let signers: Vec<_> = keys.iter().map(sm2::SigningKey::new).collect();
        let items = (0..count).map(|i| ToSign::message(&signers[i], &messages[i]));
        let signatures = parallel::sign(&Vec::from_iter(items)).unwrap();
        let check = |i: usize| {
            let (key, signature) = (keys[i].public_key(), spoiled::<Sm2>(i, signatures[i]));
            let alone = sm2::VerifyingKey::new(key).verify(&messages[i], &signature);
            assert_eq!(alone.is_ok(), signature == signatures[i]);
            (ToVerify::message(key, &messages[i], &signature), alone)
        };
        let (items, verdicts): (Vec<_>, Vec<_>) = (0..count).map(check).unzip();
        assert_eq!(parallel::verify(&items), verdicts);

        let pairs: Vec<_> = keys.iter().map(|key| (key, keys[0].public_key())).collect();
        assert_eq!(parallel::diffie_hellman(&pairs), batch::diffie_hellman(&pairs));
        let encrypt = |i: usize| sm2::encrypt(keys[i].public_key(), &i.to_le_bytes(), Layout::Der);
        let ciphertexts: Vec<_> = (0..count).map(|i| encrypt(i).unwrap()).collect();
        let items: Vec<_> = keys.iter().zip(ciphertexts.iter().map(Vec::as_slice)).collect();
        let expected = (0..count).map(|i| Ok(i.to_le_bytes().to_vec()));
        assert_eq!(parallel::decrypt(&items), Vec::from_iter(expected));
    }
}
