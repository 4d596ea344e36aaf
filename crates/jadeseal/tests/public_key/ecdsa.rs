use std::collections::HashMap;

use jadeseal::curve::{P256, Secp256k1};
use jadeseal::digest::Digest;
use jadeseal::digest::block_api::BlockSizeUser;
use jadeseal::ecdsa::{EcdsaCurve, SigningKey, VerifyingKey};
use jadeseal::{Error, PreparedKey, PrivateKey, PublicKey, Signature};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::{Row, Scripted, published, seeded_key, standard, typed_in, vectors};

fn matches_the_model<C: EcdsaCurve>() {
    on_each_backend(|_| {
        for row in vectors(&format!("{}-sign", C::ID.name())) {
            let (signer, digest) = (SigningKey::<C>::new(&row.private("d")), row.bytes("digest"));
            assert_eq!(signer.sign_digest_deterministic(&digest), row.signature());
            let hedged = signer.sign_digest(&digest).unwrap();
            assert_ne!(hedged, row.signature());
            assert_eq!(signer.verifying_key().verify_digest(&digest, &hedged), Ok(()));
        }
        for row in vectors(&format!("{}-verify", C::ID.name())) {
            let (key, digest, signature) =
                (row.public::<C>("public"), row.bytes("digest"), row.signature());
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
fn p256_matches_the_model() {
    matches_the_model::<P256>();
}

#[test]
fn secp256k1_matches_the_model() {
    matches_the_model::<Secp256k1>();
}

#[test]
fn low_s_is_optional_on_both_sides() {
    let plain = SigningKey::<Secp256k1>::new(&seeded_key(1));
    let low = plain.clone().low_s();
    let mut high_count = 0;
    for message in (0..40).map(|i| [i]) {
        let (any, lowered) = (plain.sign_deterministic(&message), low.sign_deterministic(&message));
        let high = any.to_bytes()[32] >= 0x80;
        high_count += usize::from(high);
        assert_eq!(any != lowered, high);
        assert_eq!(low.verifying_key().verify(&message, &lowered), Ok(()));
        assert_eq!(plain.verifying_key().verify(&message, &any), Ok(()));
        assert_eq!(
            low.verifying_key().verify(&message, &any).err(),
            high.then_some(Error::SignatureRange)
        );
    }
    assert!((1..40).contains(&high_count));
}

#[test]
fn a_dead_random_source_repeats_no_nonce() {
    let r = |seed, message: &[u8]| {
        let signer = SigningKey::<P256>::new(&seeded_key(seed));
        signer.sign_with_rng(&mut Scripted(vec![0; 32]), message).unwrap().to_bytes()[..32].to_vec()
    };
    assert_ne!(r(1, b"a"), r(1, b"b"));
    assert_ne!(r(1, b"a"), r(2, b"a"));
}

#[test]
fn rfc6979_examples() {
    fn sign<D: Digest + BlockSizeUser>(row: &Row) -> Signature {
        SigningKey::<P256>::new(&row.private("d"))
            .sign_digest_deterministic_with::<D>(&D::digest(row.bytes("msg")))
    }
    for row in standard("rfc6979_p256") {
        let signature = match row.0["hash"].as_str().unwrap() {
            "sha1" => sign::<sha1::Sha1>(&row),
            "sha224" => sign::<sha2::Sha224>(&row),
            "sha256" => sign::<sha2::Sha256>(&row),
            "sha384" => sign::<sha2::Sha384>(&row),
            _ => sign::<sha2::Sha512>(&row),
        };
        assert_eq!(signature, row.r_and_s());
    }
}

struct Record(HashMap<String, String>);

impl Record {
    fn number(&self, name: &str) -> Vec<u8> {
        let digits = &self.0[name];
        hex::decode(format!("{digits:0>width$}", width = digits.len().next_multiple_of(2).max(64)))
            .unwrap()
    }

    fn point(&self, prefix: &str) -> jadeseal::Result<PublicKey<P256>> {
        PublicKey::from_bytes(
            &[vec![4], self.number(&format!("{prefix}x")), self.number(&format!("{prefix}y"))]
                .concat(),
        )
    }

    fn private(&self, name: &str) -> PrivateKey<P256> {
        PrivateKey::from_bytes(&self.number(name).try_into().unwrap()).unwrap()
    }

    fn verifies(&self) -> bool {
        let signature =
            Signature::try_from(&[self.number("R"), self.number("S")].concat()[..]).unwrap();
        self.point("Q")
            .and_then(|key| VerifyingKey::new(key).verify(&self.number("Msg"), &signature))
            .is_ok()
    }

    fn should_pass(&self) -> bool {
        self.0["Result"].starts_with('P')
    }
}

/// Runs `check` on our sample of the file, and on each of its paragraphs that has the field `marker`
/// if the whole is at hand.
fn cavp(file: &str, marker: &str, check: impl Fn(&Record)) {
    let text = published(&format!("cavp/{file}")).unwrap_or_default();
    let fields = |paragraph: &str| {
        let pairs = paragraph.lines().filter_map(|line| line.split_once(" = "));
        Record(pairs.map(|(name, value)| (name.into(), value.into())).collect())
    };
    let mut records: Vec<_> =
        text.split("\n\n").map(fields).filter(|record| record.0.contains_key(marker)).collect();
    assert!(text.is_empty() || records.len() >= 10, "{file}");
    let sample = typed_in("cavp-p256", file).into_iter();
    records.extend(sample.map(|row| Record(serde_json::from_value(row.0).unwrap())));
    on_each_backend(|_| records.iter().for_each(&check));
}

#[test]
fn cavp_records() {
    cavp("KeyPair.rsp", "d", |record| {
        assert_eq!(record.point("Q"), Ok(*record.private("d").public_key()))
    });
    cavp("PKV.rsp", "Qx", |record| assert_eq!(record.point("Q").is_ok(), record.should_pass()));
    cavp("SigVer.rsp", "Msg", |record| assert_eq!(record.verifies(), record.should_pass()));
    // No call takes a caller's nonce, so k is checked as a key: its x must be R.
    cavp("SigGen.txt", "Msg", |record| {
        assert!(record.verifies());
        assert_eq!(record.private("k").public_key().x()[..], record.number("R"));
    });
    cavp("KAS_ECC_CDH_PrimitiveTest.txt", "dIUT", |record| {
        let shared = record.private("dIUT").diffie_hellman(&record.point("QCAVS").unwrap());
        assert_eq!(shared[..], record.number("ZIUT"));
    });
}

#[test]
fn an_empty_digest_is_neither_signed_nor_verified() {
    let signer = SigningKey::new(&seeded_key::<P256>(1));
    assert_eq!(signer.sign_digest(&[]), Err(Error::EmptyDigest));
    let of_zero = signer.sign_digest(&[0]).unwrap();
    assert_eq!(signer.verifying_key().verify_digest(&[], &of_zero), Err(Error::EmptyDigest));
}
