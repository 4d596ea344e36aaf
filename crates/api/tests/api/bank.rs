use std::slice::from_ref;

use jadeseal_api::pkcs7::{self, Check, SignOptions};
use jadeseal_api::x509::{
    self, Authority, Certificate, Credential, CrlOrder, Object, Order, Profile, Purpose, Reason,
    Trust,
};
use jadeseal_api::{
    CurveId, KeyFormat, KeyOptions, Kind, PrivateKey, Protection, Result, Rule, Scheme, doctor,
    inspect,
};

use crate::support::{key, kind};

/// A root, and a signing and an encryption certificate for one key.
pub struct Bank {
    root_key: PrivateKey,
    root: Certificate,
    pub key: PrivateKey,
    pub sign: Certificate,
    pub encrypt: Certificate,
}

impl Bank {
    pub fn new() -> Self {
        let (root_key, key) = (key(CurveId::Sm2, 1), key(CurveId::Sm2, 2));
        let mut order = Order::default();
        (order.subject, order.profile) = (Some("CN=Root".parse().unwrap()), Profile::Ca);
        let root = order.self_sign(&root_key, None).unwrap();
        let names = ["DNS:pay.example".parse().unwrap()];
        let request = x509::request(&key, &"CN=Pay".parse().unwrap(), &names, None).unwrap();
        let [sign, encrypt] = [Profile::Sign, Profile::Encrypt].map(|profile| {
            let mut order = Order::default();
            (order.request, order.profile) = (Some(&request), profile);
            Authority::new(&root_key, from_ref(&root), None).unwrap().issue(&order).unwrap()
        });
        assert_eq!(sign.alt_names(), names);
        Self { root_key, root, key, sign, encrypt }
    }

    fn authority(&self) -> Authority<'_> {
        Authority::new(&self.root_key, from_ref(&self.root), None).unwrap()
    }

    fn trust(&self) -> Trust {
        Trust::new(vec![self.root.clone()])
    }
}

fn rule<T>(result: Result<T>) -> Option<Rule> {
    result.err().map(|error| error.rule().unwrap_or_else(|| panic!("{error}")))
}

#[test]
fn a_detached_signature_needs_its_content_and_a_trusted_signer() {
    let bank = Bank::new();
    let store = bank.key.to_pkcs12(from_ref(&bank.sign), Protection::new(b"word").iterations(2));
    let own = Credential::read(&store.unwrap(), KeyOptions::new().password(b"word")).unwrap();
    let options = SignOptions::default().detached(true);
    let message = pkcs7::sign(&own.key, &own.certificates, options, b"order").unwrap();
    let message = pkcs7::read_signed(&message).unwrap();
    let verify = |content, trust: &Trust, check| pkcs7::verify(&message, content, trust, check);

    assert_eq!(verify(Some(b"order"), &bank.trust(), Check::Full), Ok(vec![bank.sign.clone()]));
    assert_eq!(kind(verify(Some(b"other"), &bank.trust(), Check::Full)), Some(Kind::Rejected));
    assert_eq!(kind(verify(None, &bank.trust(), Check::Full)), Some(Kind::Argument));
    assert_eq!(
        rule(verify(Some(b"order"), &Trust::default(), Check::Full)),
        Some(Rule::UnknownIssuer)
    );
    assert_eq!(rule(verify(Some(b"order"), &Trust::default(), Check::SignaturesOnly)), None);
    let late = bank.trust().at(Some(x509::now() + 400 * 86_400));
    assert_eq!(rule(verify(Some(b"order"), &late, Check::Full)), Some(Rule::Expired));
}

#[test]
fn a_crl_keeps_earlier_reasons_but_a_hold_gives_way() {
    let bank = Bank::new();
    let mut order = CrlOrder::default();
    order.revoke = vec![
        (&bank.sign, Some(Reason::KeyCompromise)),
        (&bank.encrypt, Some(Reason::CertificateHold)),
    ];
    let first = bank.authority().crl(&order).unwrap();
    order.revoke.iter_mut().for_each(|(_, reason)| *reason = Some(Reason::Superseded));
    order.previous = from_ref(&first);
    let second = bank.authority().crl(&order).unwrap();
    let reason = |of: &Certificate| {
        second.revocations().find(|entry| entry.serial() == of.serial())?.reason()
    };
    assert_eq!(
        [reason(&bank.sign), reason(&bank.encrypt)],
        [Reason::KeyCompromise, Reason::Superseded].map(Some)
    );

    assert_eq!(
        x509::check_signature(&Object::Crl(first.clone()), from_ref(&bank.root), None),
        Ok(())
    );
    assert_eq!(kind(x509::check_signature(&Object::Crl(first), &[], None)), Some(Kind::Argument));
    let verdict = bank.trust().crls(vec![second]).verify(&bank.sign, &[], Purpose::Any);
    assert_eq!(rule(verdict), Some(Rule::Revoked));
}

#[test]
fn a_certificate_file_may_not_carry_another_key() {
    let bank = Bank::new();
    let verify = |saved: &[u8]| bank.trust().verify_file(saved, KeyOptions::new(), Purpose::Sign);
    let pem = bank.sign.to_pem().into_bytes();
    assert_eq!(verify(&pem).unwrap().0, [bank.sign.clone(), bank.root.clone()]);
    let stranger = key(CurveId::Sm2, 9).public_key().export(KeyFormat::Pem).unwrap();
    assert_eq!(kind(verify(&[stranger, pem].concat())), Some(Kind::Rejected));
    assert_eq!(kind(verify(b"not a certificate")), Some(Kind::Format));
}

#[test]
fn a_delivered_key_must_be_the_certified_one() {
    let (bank, holder) = (Bank::new(), key(CurveId::Sm2, 7));
    let delivery = pkcs7::wrap_key(&bank.key, &holder.public_key()).unwrap();
    let open = |trust: &Trust, certificate| {
        pkcs7::unwrap_key(&delivery, &holder, trust, from_ref(certificate))
    };
    assert_eq!(open(&Trust::default(), &bank.encrypt).unwrap().public_key(), bank.key.public_key());
    assert_eq!(kind(open(&Trust::default(), &bank.root)), Some(Kind::Rejected));
    assert_eq!(kind(open(&bank.trust(), &bank.encrypt)), Some(Kind::Argument));
}

#[test]
fn a_failed_signature_is_explained_and_text_is_not_taken_for_bytes() {
    let (key, scheme) = (key(CurveId::Sm2, 1), Scheme::default());
    let explain = |signature: &[u8]| {
        doctor::signature(&scheme, &key.public_key(), signature, b"order").unwrap()
    };
    let empty_id = explain(&scheme.id(Some(b"")).sign(&key, b"order").unwrap());
    assert!(!empty_id.holds && empty_id.findings[0].cause.contains("ID"), "{empty_id:?}");
    let good = scheme.sign(&key, b"order").unwrap();
    assert!(explain(&good).holds);
    let as_hex = explain(hex::encode(&good).as_bytes());
    assert!(!as_hex.holds && as_hex.summary.contains("decode"), "{as_hex:?}");
}

#[test]
fn a_report_is_shown_as_text_and_json() {
    let reports = inspect::inspect(Bank::new().sign.as_der(), KeyOptions::new(), false).unwrap();
    assert!(inspect::to_text(&reports).contains("\nsubject: CN=Pay\n"));
    let json: serde_json::Value = serde_json::from_slice(&inspect::to_json(&reports)).unwrap();
    assert_eq!(json[0]["issuer"], "CN=Root");
}
