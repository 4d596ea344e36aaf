//! Certificates, CRLs, requests, names and path validation. The last certificate is trusted.
#![no_main]

use der::{AnyRef, Decode, Encode, Tag};
use jadeseal::sm2::SignerId;
use jadeseal_fuzz::*;
use jadeseal_pki::x509::{
    AltName, Certificate, Crl, Name, Object, PathRules, Policy, Purpose, Reason,
};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

const ID: SignerId = SignerId::EMPTY;

/// Signs it afresh, so that a mutated object gets past its signature to the other rules.
fn signed_again(der: &[u8]) -> Option<Vec<u8>> {
    let [body, algorithm, _] = Vec::<AnyRef>::from_der(der).ok()?.try_into().ok()?;
    let mut hasher = KEY.public_key().hasher(Some(ID)).unwrap();
    hasher.update(&body.to_der().ok()?);
    let signature = KEY.sign_digest_deterministic(&hasher.finalize()).to_der();
    let signature = [&[0], &signature[..]].concat();
    vec![body, algorithm, AnyRef::new(Tag::BitString, &signature).ok()?].to_der().ok()
}

fn magnitude(serial: &[u8]) -> &[u8] {
    &serial[serial.iter().take_while(|&&byte| byte == 0).count()..]
}

fn validate(chain: &[Certificate], crls: &[Crl], purpose: Purpose) {
    let [leaf, .., anchor] = chain else { return };
    let at = *leaf.validity().end();
    let rules = PathRules::new(std::slice::from_ref(anchor), at).intermediates(chain);
    let rules = rules.crls(crls).id(ID).purpose(purpose);
    assert_eq!(jadeseal_pki::doctor::path(rules, leaf).holds, rules.verify(leaf).is_ok());
    shown(leaf.check_name(&"DNS:a.pay.bank.cn".parse().unwrap()));
    let Some(path) = shown(rules.verify(leaf)) else { return };
    assert_eq!((path[0], path[path.len() - 1]), (leaf, anchor));
    assert!(path.iter().all(|link| link.validity().contains(&at)));
    for pair in path.windows(2) {
        let (link, key) = (pair[0], pair[1].public_key().unwrap());
        assert_eq!(link.issuer(), pair[1].subject());
        link.check_signature(&key, ID).unwrap();
        for crl in crls.iter().filter(|crl| crl.issuer() == link.issuer() && crl.is_full()) {
            let serial = magnitude(link.serial());
            let is_listed = crl.revocations().any(|entry| {
                magnitude(entry.serial()) == serial
                    && entry.reason() != Some(Reason::CertificateHold)
            });
            assert!(!is_listed || crl.check_signature(&key, ID).is_err());
        }
    }
}

fuzz_target!(|saved: &[u8]| {
    check_inspect(saved);
    if let Ok(text) = str::from_utf8(saved) {
        shown(text.parse::<Name>()).inspect(|name| assert_harmless(&name.to_string()));
        shown(text.parse::<Policy>()).inspect(|policy| assert_eq!(policy.to_string(), text));
        if let Some(name) = shown(text.parse::<AltName>()) {
            assert_eq!(name.to_string().parse(), Ok(name));
        }
    }
    let (mut chain, mut crls) = (Vec::new(), Vec::new());
    for object in shown(Object::read_all(saved, OPTIONS)).unwrap_or_default() {
        match object {
            Object::Certificate(found) => {
                chain.extend(
                    signed_again(found.as_der()).map(|der| Certificate::from_der(&der).unwrap()),
                );
            }
            Object::Crl(found) => {
                crls.extend(signed_again(found.as_der()).map(|der| Crl::from_der(&der).unwrap()));
            }
            Object::Request(request) => drop(shown(request.check_signature(ID))),
            _ => unreachable!(),
        }
    }
    shown(Certificate::leaf(&chain));
    validate(&chain, &crls, [Purpose::Any, Purpose::Sign, Purpose::Encrypt][saved.len() % 3]);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_der(data, size, max_size, seed)
});
