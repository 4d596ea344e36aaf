//! Keys that are read with a warning, and what the public-only reader refuses.

use crate::support::*;
use jadeseal::curve::CurveId;
use jadeseal_pki::x509::Credential;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, KeyOptions, Warning};

/// A PKCS#12 store of one plain key. An empty `mac` is left out.
fn store(mac: &str) -> Vec<u8> {
    let data = |inside: &str| {
        sequence(&["06092a864886f70d010701", &tlv("a0", &[&tlv("04", &[&sequence(&[inside])])])])
    };
    let bag = sequence(&["060b2a864886f70d010c0a0101", &tlv("a0", &[&standard_pkcs8()])]);
    bytes(&sequence(&["020103", &data(&data(&bag)), mac]))
}

fn warnings(saved: impl AsRef<[u8]>) -> Vec<Warning> {
    AnyPublicKey::read_with_warnings(saved.as_ref(), KeyOptions::new()).unwrap().1
}

fn public(saved: impl AsRef<[u8]>) -> Result<String, Error> {
    Ok(hex(&AnyPublicKey::read_public(saved.as_ref(), CurveId::Sm2)?.to_uncompressed()))
}

#[test]
fn x_alone_draws_a_warning_or_a_refusal() {
    let x = &POINT[2..66];
    for saved in [x.into(), format!("00{x}"), format!("X:\n0x{}", x.to_uppercase()), x[1..].into()]
    {
        assert_eq!(warnings(&saved), [Warning::BareNumber], "{saved}");
        assert_eq!(public(&saved), Err(Error::HalfPublicKey), "{saved}");
    }
    assert!(Warning::BareNumber.to_string().contains("may be half a public key"));
    assert_eq!(warnings(POINT), []);
    assert_eq!(warnings(standard_pkcs8()), []);
    let private = AnyPrivateKey::read_with_warnings(NUMBER.as_bytes(), KeyOptions::new());
    assert_eq!(private.unwrap().1, []);
}

#[test]
fn the_public_reader_takes_no_private_key() {
    let info = spki(&[EC_PUBLIC_KEY, SM2], POINT);
    for saved in [POINT.into(), base64(&POINT[2..]), pem("PUBLIC KEY", &info)] {
        assert_eq!(public(saved).as_deref(), Ok(POINT));
    }
    let pair = pem("PUBLIC KEY", &info) + &pem("PRIVATE KEY", &standard_pkcs8());
    let encrypted = sequence(&[&sequence(&["06092a864886f70d01050d"]), &tlv("04", &[NUMBER])]);
    for saved in [standard_pkcs8(), sec1(NUMBER, SM2, ""), pair, encrypted, hex(&store(""))] {
        assert_eq!(public(&saved), Err(Error::PublicKeyNeeded), "{saved}");
    }
}

#[test]
fn a_store_without_a_mac_opens_with_a_warning() {
    assert_eq!(warnings(store("")), [Warning::NoMac]);
    let credential = Credential::read(&store(""), KeyOptions::new()).unwrap();
    assert_eq!(hex(&credential.key.to_bytes()[..]), NUMBER);
    assert_eq!((credential.certificates, credential.warnings), (vec![], vec![Warning::NoMac]));
}

#[test]
fn no_costly_derivation_starts_without_a_password() {
    // The hash is unknown, which shows only if the derivation is reached.
    let digest = sequence(&[&sequence(&["06032a0304"]), "0400"]);
    let asking = |count| number_in(store(&sequence(&[&digest, "040101", &tlv("02", &[count])])));
    assert!(matches!(asking("0800"), Err(Error::Unsupported(_))));
    assert_eq!(asking("00989680"), Err(Error::PasswordNeeded));
}
