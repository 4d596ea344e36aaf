use jadeseal_api::batch::{self, Claim, Job};
use jadeseal_api::{CurveId, Kind, Layout, PublicKey, Scheme};

use crate::support::{key, kind, vectors};

#[test]
fn mixed_curves_and_ids_keep_their_order() {
    let keys: Vec<_> = (0..50).map(|i| key(CurveId::ALL[i * i / 2 % 3], 1 + i as u8)).collect();
    let messages: Vec<_> = (0..50).map(|i| vec![i; usize::from(i)]).collect();
    let id = |i: usize| {
        (keys[i].curve() == CurveId::Sm2 && i.is_multiple_of(4)).then_some(&messages[i][..])
    };
    let scheme = Scheme::default();
    let jobs: Vec<_> = (0..50).map(|i| Job::new(&keys[i], &messages[i]).id(id(i))).collect();
    let signatures = batch::sign(&scheme, &jobs).unwrap();

    let public: Vec<_> = keys.iter().map(|key| key.public_key()).collect();
    for i in 0..50 {
        let alone =
            scheme.id(id(i)).verify(&public[i], &scheme.encode(&signatures[i]), &messages[i]);
        assert_eq!(alone, Ok(()), "item {i}");
    }
    let prepared: Vec<_> = public.iter().map(|key| key.prepare().unwrap()).collect();
    let claim = |i: usize| {
        let signature = [None, Some(signatures[(i + 1) % 50])].get(i % 7).copied();
        let key = if i % 5 < 2 { &prepared[i] } else { &public[i] };
        Claim::new(key, signature.unwrap_or(Some(signatures[i])), &messages[i]).id(id(i))
    };
    let verdicts = batch::verify(&scheme, &Vec::from_iter((0..50).map(claim))).unwrap();
    assert_eq!(verdicts, Vec::from_iter((0..50).map(|i| i % 7 >= 2)));
}

#[test]
fn ecdsa_takes_no_id_from_an_item_or_the_scheme() {
    let (key, id) = (key(CurveId::P256, 1), Some(&b"teller"[..]));
    let job = Job::new(&key, b"order");
    assert_eq!(kind(batch::sign(&Scheme::default(), &[job, job.id(id)])), Some(Kind::Argument));
    assert_eq!(kind(batch::sign(&Scheme::default().id(id), &[job])), Some(Kind::Argument));
}

#[test]
fn ecdh_on_interleaved_curves_matches_the_model() {
    let mut cases = Vec::new();
    for &curve in CurveId::ALL {
        for row in vectors(&format!("{}-multiply", curve.name())).iter().rev().take(20) {
            let peer = PublicKey::from_bytes(curve, &row.bytes("peer")).unwrap();
            cases.push((row.key(curve, "d"), peer, row.bytes("shared")));
        }
    }
    cases.sort_by_key(|(.., shared)| shared.clone());
    let secrets = batch::ecdh(&Vec::from_iter(cases.iter().map(|(key, peer, _)| (key, peer))));
    for ((key, peer, shared), secret) in cases.iter().zip(secrets.unwrap()) {
        assert_eq!(secret[..], shared[..]);
        assert_eq!(key.ecdh(&peer.prepare().unwrap()), Ok(secret));
    }
    let strangers = (&key(CurveId::Sm2, 1), &key(CurveId::P256, 1).public_key());
    assert_eq!(kind(batch::ecdh(&[strangers])), Some(Kind::Key));
}

#[test]
fn a_batch_longer_than_a_piece_loses_nothing() {
    let (key, scheme) = (key(CurveId::Sm2, 1), Scheme::default());
    let messages: Vec<_> = (0..16_390_u32).map(u32::to_be_bytes).collect();
    let signatures =
        batch::sign(&scheme, &Vec::from_iter(messages.iter().map(|m| Job::new(&key, m))));
    let digests = batch::sm3(&Vec::from_iter(messages.iter().map(|m| &m[..]))).unwrap();
    let signatures = signatures.unwrap();
    for i in [0, 16_383, 16_384, 16_389] {
        assert_eq!(scheme.verify(&key.public_key(), &signatures[i].to_der(), &messages[i]), Ok(()));
        assert_eq!(digests[i], jadeseal_api::hash::sm3(&messages[i]));
    }
}

#[test]
fn a_bad_ciphertext_fails_alone() {
    let row = &vectors("sm2-encrypt")[0];
    let (key, good) = (row.key(CurveId::Sm2, "d"), row.bytes("der"));
    let mut results = batch::decrypt(&[(&key, &good[1..]), (&key, &good)], Layout::ALL).unwrap();
    assert_eq!(*results.pop().unwrap().unwrap(), row.bytes("message"));
    assert_eq!(kind(results.pop().unwrap()), Some(Kind::Ciphertext));
}
