//! Signing with a key that is held elsewhere, and what a CA writes.

use crate::support::*;
use jadeseal::{Signature, curve::CurveId, sm2::SignerId};
use jadeseal_pki::pkcs7::{SignOptions, SignedData, Signer};
use jadeseal_pki::x509::*;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, DigestSigner, Error, KeyOptions, Protection};

const ID: SignerId<'_> = SignerId::DEFAULT;
const NOW: u64 = 1_800_000_000;

/// Claims a public key, and signs with a private one unless it is locked.
struct Token(AnyPublicKey, Option<AnyPrivateKey>);

impl DigestSigner for Token {
    fn public_key(&self) -> AnyPublicKey {
        self.0
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, Error> {
        let key = self.1.as_ref().ok_or(Error::Signer("PIN\x1b locked".into()))?;
        Ok(key.sign_digest_deterministic(digest))
    }
}

fn new_key() -> AnyPrivateKey {
    AnyPrivateKey::generate(CurveId::Sm2).unwrap()
}

fn template(name: &str, key: &AnyPrivateKey, profile: Profile) -> Template {
    Template::new(name.parse().unwrap(), key.public_key(), profile, NOW..=NOW + 60)
}

#[test]
fn a_token_signs_everything() {
    let key = new_key();
    let token = Token(key.public_key(), Some(key.clone()));
    let request = Request::with_signer(&"CN=A".parse().unwrap(), &[], &token, ID).unwrap();
    assert_eq!(request.check_signature(ID), Ok(()));
    let root = [template("CN=Root", &key, Profile::Ca).self_sign_with(&token, ID).unwrap()];
    let ca = Issuer::with_signer(&root[0], &token, ID).unwrap();
    let leaf = [ca.issue(&template("CN=A", &key, Profile::Sign)).unwrap()];
    let crls = [ca.crl([], NOW..=NOW + 60).unwrap()];
    assert_eq!(PathRules::new(&root, NOW).crls(&crls).verify(&leaf[0]).unwrap().len(), 2);
    let mut signer = Signer::with_signer(&token, &leaf, SignOptions::default()).unwrap();
    signer.update(b"order").unwrap();
    let message = SignedData::read(&signer.finish().unwrap()).unwrap();
    assert_eq!(message.check_signatures(b"order", &[], ID), Ok(vec![&leaf[0]]));
}

#[test]
fn a_locked_token_and_one_with_another_key_say_so() {
    let public = new_key().public_key();
    let failure = |key| {
        let request = Request::with_signer(&"CN=A".parse().unwrap(), &[], &Token(public, key), ID);
        request.unwrap_err().to_string()
    };
    assert_eq!(failure(None), "the signer failed: PIN\\u{1b} locked");
    assert!(failure(Some(new_key())).contains("does not hold for its public key"));
}

#[test]
fn reasons_are_written_and_carried_forward() {
    let key = new_key();
    let root = template("CN=Root", &key, Profile::Ca).self_sign(&key, ID).unwrap();
    let ca = Issuer::new(&root, &key, ID).unwrap();
    let stolen = Revocation::new(&[7], NOW).with_reason("key-compromise".parse().unwrap());
    let entries = vec![stolen, Revocation::new(&[8], NOW)];
    let first = ca.crl_of(entries.clone(), NOW..=NOW + 60).unwrap();
    // RFC 5280's reasonCode, with the value 1.
    assert!(hex(first.as_der()).contains("300c300a0603551d1504030a0101"));
    let second = ca.crl_of(first.revocations(), NOW..=NOW + 60).unwrap();
    assert_eq!(second.revocations().collect::<Vec<_>>(), entries);
    assert_eq!(entries[0].reason(), Some(Reason::KeyCompromise));
}

#[test]
fn a_key_comes_with_its_own_certificate_first() {
    let (ca_key, key) = (new_key(), new_key());
    let root = template("CN=Root", &ca_key, Profile::Ca).self_sign(&ca_key, ID).unwrap();
    let leaf = template("CN=A", &key, Profile::Sign);
    let leaf = Issuer::new(&root, &ca_key, ID).unwrap().issue(&leaf).unwrap();
    let bundle = root.to_pem() + &key.to_pem() + &leaf.to_pem();
    let chain = [leaf, root];
    let store = key.to_pkcs12(&chain, Protection::new(b"pw").iterations(2)).unwrap();
    for saved in [bundle.as_bytes(), &store] {
        let credential = Credential::read(saved, KeyOptions::new().password(b"pw")).unwrap();
        assert_eq!(credential.certificate(), Some(&chain[0]));
        assert_eq!((&credential.certificates[..], credential.warnings), (&chain[..], vec![]));
    }
}

#[test]
fn an_oid_may_have_any_arcs_but_only_one_spelling() {
    for dotted in ["0.0", "1.39.128", "2.999.1", "2.25.329800735698586629295641978511506172918"] {
        assert_eq!(dotted.parse::<Policy>().unwrap().to_string(), dotted);
    }
    for bad in ["", "1", "1.40", "3.1", "1.2.", "1.02", "1.2.+3"] {
        assert!(bad.parse::<Policy>().is_err(), "{bad}");
    }
}
