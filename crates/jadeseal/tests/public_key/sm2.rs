use jadeseal::curve::{CurveId, Sm2};
use jadeseal::digest::Digest;
use jadeseal::sm2::exchange::{Initiator, Party, Responder};
use jadeseal::sm2::{self, Ciphertext, Layout, SignerId, SigningKey, VerifyingKey};
use jadeseal::{Error, PreparedKey, PrivateKey, Signature, SignatureFault};
use jadeseal_arch::cpu::on_each_backend;
use jadeseal_arch::words;

use crate::support::{Row, Scripted, seeded_key, standard, vectors};

#[test]
fn signatures_match_the_model() {
    on_each_backend(|_| {
        for row in vectors("sm2-sign") {
            let (id, message) = (row.bytes("id"), row.bytes("message"));
            let signer = SigningKey::with_id(&row.private("d"), SignerId::new(&id).unwrap());
            assert_eq!(signer.hasher().chain_update(&message).finalize().0, row.array("digest"));
            assert_eq!(signer.sign_deterministic(&message), row.signature());
            assert_eq!(row.signature().to_der(), row.bytes("der"));
            assert_eq!(Signature::from_der(&row.bytes("der")), Ok(row.signature()));
            let (verifier, hedged) = (signer.verifying_key(), signer.sign(&message).unwrap());
            assert_eq!(verifier.verify(&message, &hedged), Ok(()));
            assert_eq!(verifier.verify(b"another", &hedged), Err(Error::SignatureMismatch));
        }
    });
}

#[test]
fn the_standards_signature_verifies() {
    for row in standard("sm2_sign") {
        let (key, signature) = (*row.private("d").public_key(), row.r_and_s());
        on_each_backend(|_| {
            assert_eq!(VerifyingKey::new(key).verify(&row.bytes("msg"), &signature), Ok(()));
        });
        assert!(
            VerifyingKey::with_id(key, SignerId::EMPTY)
                .verify(&row.bytes("msg"), &signature)
                .is_err()
        );
    }
}

#[test]
fn crafted_verifications_match_the_model() {
    on_each_backend(|_| {
        for row in vectors("sm2-verify") {
            let (key, digest, signature) =
                (row.public("public"), row.array("digest"), row.signature());
            let plain = VerifyingKey::new(key).verify_digest(&digest, &signature);
            assert_eq!(plain.is_ok(), row.0["valid"], "{}", row.0);
            assert_eq!(
                VerifyingKey::new(PreparedKey::new(&key)).verify_digest(&digest, &signature),
                plain
            );
        }
    });
}

#[test]
fn malformed_signatures_are_named() {
    let read = |text| Signature::from_der(&hex::decode(text).unwrap()).err();
    let fault = |fault| Some(Error::SignatureEncoding(fault));
    assert_eq!(read("3006020101020101"), None);
    assert_eq!(read("300702020001020101"), fault(SignatureFault::SignByte));
    assert_eq!(read("3006020180020101"), fault(SignatureFault::SignByte));
    assert_eq!(read("300602010102010100"), fault(SignatureFault::TrailingBytes));
    for text in
        ["", "3003020101", "308106020101020101", "3080020101020101 0000", "3006040101020101"]
    {
        assert!(
            Signature::from_der(&hex::decode(text.replace(' ', "")).unwrap()).is_err(),
            "{text}"
        );
    }
    let verifier = VerifyingKey::new(*seeded_key(1).public_key());
    let n = CurveId::Sm2.parameters().n;
    for pair in [[[0; 32], [1; 32]], [[1; 32], [0; 32]], [n, [1; 32]], [[1; 32], n]] {
        let signature = Signature::try_from(pair.as_flattened()).unwrap();
        assert_eq!(verifier.verify(b"", &signature), Err(Error::SignatureRange));
    }
    assert!(SignerId::new(&[0; 8191]).is_ok());
    assert_eq!(SignerId::new(&[0; 8192]), Err(Error::IdTooLong));
}

/// With d = 1, the nonce is 2s + r.
#[test]
fn nonces_are_distinct_and_fill_every_bit_under_a_dead_random_source() {
    let signer = SigningKey::new(&PrivateKey::from_bytes(&words::to_bytes(&words::ONE)).unwrap());
    let n = words::from_bytes(&CurveId::Sm2.parameters().n);
    let nonce = |message: &[u8], filler| {
        let bytes =
            signer.sign_with_rng(&mut Scripted(vec![filler; 32]), message).unwrap().to_bytes();
        let [r, s] = [0, 1].map(|half| words::from_bytes(&bytes.as_chunks().0[half]));
        words::add_mod(&words::add_mod(&s, &s, &n), &r, &n)
    };
    let nonces: std::collections::HashSet<_> =
        (0..1000_u32).map(|i| nonce(&i.to_be_bytes(), 0)).collect();
    assert_eq!(nonces.len(), 1000);
    for bit in 0..256 {
        let ones: u64 = nonces.iter().map(|k| words::bits(k, bit, 1)).sum();
        assert!((420..580).contains(&ones), "bit {bit} is set {ones} times");
    }
    assert_ne!(nonce(b"same", 0), nonce(b"same", 1));
    assert_eq!(signer.sign_with_rng(&mut Scripted(Vec::new()), b""), Err(Error::Entropy));
}

#[test]
fn the_ecosystems_traits_agree_with_the_methods() {
    use jadeseal::signature::{DigestSigner, Keypair, Signer, Verifier, hazmat::PrehashVerifier};
    let signer = SigningKey::new(&seeded_key(2));
    let verifier = Keypair::verifying_key(&signer);
    let streamed = DigestSigner::sign_digest(&signer, |hasher| hasher.update(b"text"));
    for signature in [Signer::sign(&signer, b"text"), streamed] {
        assert_eq!(verifier.verify(b"text", &signature), Ok(()));
        assert!(Verifier::verify(&verifier, b"other", &signature).is_err());
        assert!(verifier.verify_prehash(&[0; 31], &signature).is_err());
    }
}

fn check_encryption(row: &Row, message: &[u8]) {
    let key = row.private::<Sm2>("d");
    let prepared = PreparedKey::new(key.public_key());
    for (name, layout) in
        [("c1c3c2", Layout::C1C3C2), ("c1c2c3", Layout::C1C2C3), ("der", Layout::Der)]
    {
        let k = row.array("k");
        assert_eq!(
            sm2::encrypt_known_answer(&k, key.public_key(), message, layout),
            Ok(row.bytes(name))
        );
        assert_eq!(sm2::encrypt_known_answer(&k, &prepared, message, layout), Ok(row.bytes(name)));
    }
    let standard_form = row.bytes("c1c3c2");
    let parts = Ciphertext::parse(&standard_form, Layout::C1C3C2).unwrap();
    assert_eq!(parts.to_bytes(Layout::BareC1C2C3).unwrap(), row.bytes("c1c2c3")[1..]);
    for &layout in Layout::ALL {
        let mut bytes = parts.to_bytes(layout).unwrap();
        assert_eq!(sm2::decrypt(&key, &bytes).unwrap(), message, "{layout:?}");
        let others: Vec<_> = Layout::ALL.iter().copied().filter(|other| *other != layout).collect();
        assert!(sm2::decrypt_as(&key, &bytes, &others).is_err());
        *bytes.last_mut().unwrap() ^= 1;
        assert_eq!(sm2::decrypt(&key, &bytes), Err(Error::CiphertextMismatch));
    }
}

#[test]
fn encryption_matches_the_model_and_the_standard() {
    on_each_backend(|_| {
        vectors("sm2-encrypt").iter().for_each(|row| check_encryption(row, &row.bytes("message")))
    });
    for mut row in standard("sm2_encrypt") {
        for layout in [["c1", "c3", "c2"], ["c1", "c2", "c3"]] {
            row.0[layout.concat()] =
                hex::encode(layout.map(|part| row.bytes(part)).concat()).into();
        }
        on_each_backend(|_| check_encryption(&row, &row.bytes("msg")));
    }
}

#[test]
fn an_all_zero_key_stream_is_never_written_or_opened() {
    let row = &vectors("sm2-zero-key-stream")[0];
    let (key, message) = (row.private("d"), row.bytes("message"));
    let fixed = sm2::encrypt_known_answer(&row.array("k"), key.public_key(), &message, Layout::Der);
    assert_eq!(fixed, Err(Error::Entropy));
    assert_eq!(sm2::decrypt(&key, &row.bytes("c1c3c2")), Err(Error::CiphertextMismatch));

    // One k in 256 masks a single byte with zero, so some of these are redrawn.
    let prepared = PreparedKey::new(key.public_key());
    for seed in 0..1024 {
        let rng = &mut Scripted(jadeseal::sm3::hash(&u16::to_be_bytes(seed)).to_vec());
        let ciphertext = sm2::encrypt_with_rng(rng, &prepared, &[7], Layout::C1C3C2).unwrap();
        assert_ne!(ciphertext[97], 7);
    }
}

#[test]
fn a_repeating_random_source_repeats_no_k() {
    let (key, other) = (seeded_key(3), seeded_key(4));
    let c1 = |byte, key: &PrivateKey<Sm2>, message: &[u8]| {
        let rng = &mut Scripted(vec![byte; 32]);
        let bytes = sm2::encrypt_with_rng(rng, key.public_key(), message, Layout::C1C3C2).unwrap();
        assert_eq!(sm2::decrypt(key, &bytes).unwrap(), message);
        bytes[..65].to_vec()
    };
    let (long, mut altered) = ([1; 5000], [1; 5000]);
    altered[4999] = 2;
    let unhedged = PrivateKey::<Sm2>::from_bytes(&[9; 32]).unwrap().public_key().to_uncompressed();
    let points =
        [c1(9, &key, &long), c1(9, &key, &altered), c1(9, &other, &long), c1(8, &key, &long)];
    let distinct: std::collections::HashSet<_> =
        points.into_iter().chain([unhedged.to_vec()]).collect();
    assert_eq!(distinct.len(), 5);
}

#[test]
fn an_empty_message_is_encrypted_only_on_request() {
    let key = *seeded_key(3).public_key();
    let encrypt =
        |empty| sm2::encrypt_with(&mut Scripted(vec![9; 32]), &key, b"", Layout::C1C3C2, empty);
    assert_eq!(encrypt(sm2::EmptyMessage::Refuse), Err(Error::EmptyPlaintext));
    assert_eq!(encrypt(sm2::EmptyMessage::Allow).unwrap().len(), 97);
}

#[test]
fn bad_ciphertexts_are_refused() {
    let key = seeded_key(3);
    assert_eq!(sm2::encrypt(key.public_key(), b"", Layout::Der), Err(Error::EmptyPlaintext));
    for &layout in Layout::ALL {
        let message = [5; 70_000];
        let long = sm2::encrypt(key.public_key(), &message, layout).unwrap();
        assert_eq!(sm2::decrypt_as(&key, &long, &[layout]).unwrap(), message);
        assert!((0..140).all(|length| sm2::decrypt(&key, &long[..length]).is_err()));
    }
    let mut bytes = sm2::encrypt(key.public_key(), b"text", Layout::C1C3C2).unwrap();
    bytes[64] ^= 1;
    assert_eq!(
        sm2::decrypt_as(&key, &bytes, &[Layout::C1C3C2]),
        Err(Error::PointNotOnCurve(CurveId::Sm2))
    );
}

fn check_exchange(row: &Row) {
    let (a, b, id_a, id_b) =
        (row.private("d_a"), row.private("d_b"), row.bytes("id_a"), row.bytes("id_b"));
    let (id_a, id_b) = (SignerId::new(&id_a).unwrap(), SignerId::new(&id_b).unwrap());
    let initiator = || {
        Initiator::with_ephemeral(&a, id_a, &Party::new(b.public_key(), id_b), row.private("r_a"))
    };
    let responder = || {
        Responder::with_ephemeral(&b, id_b, &Party::new(a.public_key(), id_a), row.private("r_b"))
    };
    let (offer, reply) = (*initiator().ephemeral(), *responder().ephemeral());
    let mut keys = [(); 4].map(|()| vec![1; row.bytes("key").len()]);

    let waiting = responder().respond(&offer, &mut keys[0]).unwrap();
    assert_eq!(waiting.confirmation(), row.array("s_b"));
    assert_eq!(waiting.confirm(&row.array("s_a")), Ok(()));
    assert_eq!(initiator().finish(&reply, &row.array("s_b"), &mut keys[1]), Ok(row.array("s_a")));
    initiator().finish_unconfirmed(&reply, &mut keys[2]).unwrap();
    assert!(keys[..3].iter().all(|key| *key == row.bytes("key")));

    assert_eq!(
        initiator().finish(&reply, &row.array("s_a"), &mut keys[3]),
        Err(Error::ExchangeFailed)
    );
    assert!(keys[3].iter().all(|&byte| byte == 1));
    let waiting = responder().respond(&offer, &mut keys[3]).unwrap();
    assert_eq!(waiting.confirm(&row.array("s_b")), Err(Error::ExchangeFailed));
}

#[test]
fn the_exchange_matches_the_model_and_the_standard() {
    on_each_backend(|_| vectors("sm2-exchange").iter().for_each(check_exchange));
    on_each_backend(|_| standard("sm2_key_exchange").iter().for_each(check_exchange));
}

#[test]
fn a_peer_whose_keys_cancel_is_refused() {
    let generator =
        *PrivateKey::<Sm2>::from_bytes(&words::to_bytes(&words::ONE)).unwrap().public_key();
    let x = words::from_bytes(&generator.x());
    let d =
        words::sub(&words::from_bytes(&CurveId::Sm2.parameters().n), &[x[0], x[1] | 1 << 63, 0, 0])
            .0;
    let peer = Party::new(
        PrivateKey::from_bytes(&words::to_bytes(&d)).unwrap().public_key(),
        SignerId::DEFAULT,
    );
    let responder = Responder::new(&seeded_key(4), SignerId::DEFAULT, &peer).unwrap();
    assert_eq!(responder.respond(&generator, &mut [0; 16]).err(), Some(Error::ExchangeFailed));
}
