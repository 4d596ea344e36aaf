use jadeseal_api::exchange::{Initiator, Parties, Responder};
use jadeseal_api::formats::{self, AnyPublicKey};
use jadeseal_api::{
    CurveId, KeyFormat, KeyOptions, Kind, Layout, Named, PrivateKey, Protection, PublicKey, Scheme,
    Signature, SignatureFormat, Signer, Warning, convert, overhead,
};

use crate::support::{key, kind, vectors};

#[test]
fn every_curve_and_layout_of_the_core_has_a_name_and_a_number() {
    for &curve in CurveId::ALL {
        assert_eq!(CurveId::from_name(curve.name()), Ok(curve));
        assert_eq!(CurveId::from_number(curve.number()), Ok(curve));
    }
    for &layout in Layout::ALL {
        assert_eq!(Layout::from_name(layout.name()), Ok(layout));
    }
    assert_eq!(kind(CurveId::from_number(0)), Some(Kind::Argument));
    let unknown = CurveId::from_name("rsa\n").unwrap_err();
    assert_eq!(unknown.message(), r#"unknown curve "rsa\n": choose from sm2, p256, secp256k1"#);
}

#[test]
fn sm2_signatures_and_digests_match_the_model() {
    for row in vectors("sm2-sign") {
        let (key, id, message) =
            (row.key(CurveId::Sm2, "d"), row.bytes("id"), row.bytes("message"));
        let (scheme, public) = (Scheme::default().id(Some(&id)), key.public_key());
        assert_eq!(scheme.deterministic(true).sign(&key, &message), Ok(row.bytes("der")));
        assert_eq!(scheme.digest(&public, &message).unwrap()[..], row.bytes("digest"));
        let hashed = [&scheme.z(&public).unwrap()[..], &message].concat();
        assert_eq!(jadeseal_api::hash::sm3(&hashed)[..], row.bytes("digest"));
        let converted = convert::signature(&row.bytes("der"), SignatureFormat::Raw, false);
        assert_eq!(converted, Ok(row.bytes("signature")));
    }
}

#[test]
fn plain_and_prepared_keys_give_the_models_verdicts() {
    let scheme = Scheme::default().prehashed(true).format(SignatureFormat::Raw);
    for &curve in CurveId::ALL {
        for row in vectors(&format!("{}-verify", curve.name())) {
            let plain = PublicKey::from_bytes(curve, &row.bytes("public")).unwrap();
            for key in [plain.prepare().unwrap(), plain] {
                let verdict = scheme.verify(&key, &row.bytes("signature"), &row.bytes("digest"));
                assert_eq!(kind(verdict), (row.0["valid"] == false).then_some(Kind::Signature));
            }
        }
    }
}

#[test]
fn no_scheme_signs_an_empty_digest() {
    for &curve in CurveId::ALL {
        for deterministic in [false, true] {
            let scheme = Scheme::default().prehashed(true).deterministic(deterministic);
            assert_eq!(kind(scheme.sign(&key(curve, 1), b"")), Some(Kind::Argument));
        }
    }
}

struct Token {
    shows: PrivateKey,
    uses: PrivateKey,
}

impl Signer for Token {
    fn public_key(&self) -> AnyPublicKey {
        *self.shows.public_key().any()
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, formats::Error> {
        self.uses.sign_digest(digest)
    }
}

#[test]
fn a_key_held_elsewhere_signs_and_a_wrong_one_is_noticed() {
    let (own, scheme) = (key(CurveId::Sm2, 1), Scheme::default().id(Some(b"teller")));
    let token = Token { shows: own.clone(), uses: own.clone() };
    let signature = scheme.sign_with(&token, b"order").unwrap();
    assert_eq!(scheme.verify(&own.public_key(), &signature, b"order"), Ok(()));
    let swapped = Token { shows: own, uses: key(CurveId::Sm2, 2) };
    assert_eq!(kind(scheme.sign_with(&swapped, b"order")), Some(Kind::Signer));
}

#[test]
fn half_a_public_key_is_refused_or_warned_of() {
    let private = key(CurveId::Sm2, 1);
    let x = hex::encode(&private.public_key().to_uncompressed()[1..33]);
    assert_eq!(kind(PublicKey::read(x.as_bytes(), CurveId::Sm2)), Some(Kind::Key));
    let (_, warnings) = PublicKey::read_any(x.as_bytes(), KeyOptions::new()).unwrap();
    assert_eq!(warnings, [Warning::BareNumber]);

    let pem = private.export(KeyFormat::Pem, None).unwrap();
    assert_eq!(kind(PublicKey::read(&pem, CurveId::Sm2)), Some(Kind::Key));
    assert_eq!(PublicKey::read_any(&pem, KeyOptions::new()), Ok((private.public_key(), vec![])));
}

#[test]
fn key_files_fail_as_keys_or_passwords() {
    let private = key(CurveId::P256, 1);
    let protection = Some(Protection::new(b"word").iterations(2));
    let locked = private.export(KeyFormat::Der, protection).unwrap();
    let read = |saved, options| PrivateKey::read(saved, options).map(|(key, _)| key.public_key());
    assert_eq!(read(&locked, KeyOptions::new().password(b"word")), Ok(private.public_key()));
    assert_eq!(kind(read(&locked, KeyOptions::new())), Some(Kind::Password));
    assert_eq!(kind(read(&locked[..40], KeyOptions::new())), Some(Kind::Key));
    assert_eq!(kind(PrivateKey::from_der(&locked)), Some(Kind::Key));
    assert_eq!(kind(private.export(KeyFormat::Raw, protection)), Some(Kind::Argument));
}

#[test]
fn ciphertexts_convert_between_the_models_layouts() {
    for row in vectors("sm2-encrypt") {
        let (key, old) = (row.key(CurveId::Sm2, "d"), row.bytes("c1c2c3"));
        let unknown = convert::Source::new(Layout::ALL);
        assert_eq!(kind(convert::ciphertext(&old, unknown, Layout::Der)), Some(Kind::Argument));
        let converted = convert::ciphertext(&old, unknown.key(Some(&key)), Layout::Der);
        assert_eq!(converted, Ok(row.bytes("der")));
        assert_eq!(*key.decrypt(&old, Layout::ALL).unwrap(), row.bytes("message"));
        assert_eq!(kind(key.decrypt(&old, &[Layout::C1C3C2])), Some(Kind::Ciphertext));
    }
}

#[test]
fn encryption_adds_the_stated_overhead() {
    let public = key(CurveId::Sm2, 1).public_key().prepare().unwrap();
    for &layout in Layout::ALL {
        let added = public.encrypt(&[0; 70_000], layout).unwrap().len() - 70_000;
        assert!(added == overhead(layout) || layout == Layout::Der && added < overhead(layout));
    }
    let nist = key(CurveId::P256, 1).public_key();
    assert_eq!(kind(nist.encrypt(b"text", Layout::Der)), Some(Kind::Key));
}

#[test]
fn the_exchange_matches_the_model_and_runs_once() {
    for row in vectors("sm2-exchange") {
        let [a, b, r_a, r_b] = ["d_a", "d_b", "r_a", "r_b"].map(|name| row.key(CurveId::Sm2, name));
        let (id_a, id_b) = (row.bytes("id_a"), row.bytes("id_b"));
        let (public_a, public_b) = (a.public_key(), b.public_key());
        let side_a = Parties::new(&a, &public_b).ids(Some(&id_a), Some(&id_b)).ephemeral(&r_a);
        let side_b = Parties::new(&b, &public_a).ids(Some(&id_b), Some(&id_a)).ephemeral(&r_b);
        let (mut initiator, point_a) = Initiator::start(&side_a).unwrap();
        let (mut responder, point_b) = Responder::start(&side_b).unwrap();
        let mut secret = vec![0; row.bytes("key").len()];
        let s_b = responder.respond(&point_a, &mut secret).unwrap();
        let s_a = initiator.finish(&point_b, &s_b, &mut secret).unwrap();
        assert_eq!([&secret[..], &s_b, &s_a], ["key", "s_b", "s_a"].map(|name| row.bytes(name)));
        assert_eq!(responder.confirm(&s_a), Ok(()));
        assert_eq!(kind(responder.confirm(&s_a)), Some(Kind::Argument));
    }
}
