//! Keys that are read with a warning, and what the public-only reader refuses.

use crate::support::*;
use jadeseal::curve::CurveId;
use jadeseal_pki::x509::Credential;
use jadeseal_pki::{
    AnyPrivateKey, AnyPublicKey, Error, KeyOptions, Protection, Warning, inspect::inspect, pkcs12,
};

/// A PKCS#12 store of one plain key. An empty `mac` is left out.
fn store(mac: &str) -> Vec<u8> {
    store_with(mac, "")
}

/// A MAC that no password fits. With an unknown hash, an error shows that derivation was reached.
fn mac(hash: &str, count: &str) -> String {
    sequence(&[&sequence(&[&sequence(&[hash]), "0400"]), "040101", &tlv("02", &[count])])
}

const UNKNOWN_HASH: &str = "06032a0304";

fn store_with(mac: &str, more_bags: &str) -> Vec<u8> {
    let data = |inside: &str| {
        sequence(&["06092a864886f70d010701", &tlv("a0", &[&tlv("04", &[&sequence(&[inside])])])])
    };
    let bag = sequence(&["060b2a864886f70d010c0a0101", &tlv("a0", &[&standard_pkcs8()])]);
    bytes(&sequence(&["020103", &data(&data(&(bag + more_bags))), mac]))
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
    let asking = |count| number_in(store(&mac(UNKNOWN_HASH, count)));
    assert!(matches!(asking("0800"), Err(Error::Unsupported(_))));
    assert_eq!(asking("00989680"), Err(Error::PasswordNeeded));
}

#[test]
fn the_stores_in_one_file_share_the_work_allowed() {
    // The first spends 2 × 110,000 hashes, which leaves too few for the 200,000 of the second.
    let [first, second] = [("06082a811ccf55018311", "01adb0"), (UNKNOWN_HASH, "030d40")]
        .map(|(hash, count)| pem("PKCS12", &hex(&store(&mac(hash, count)))));
    let count = |saved: &str| Ok(inspect(saved.as_bytes(), KeyOptions::new(), false)?.len());
    assert!(matches!(count(&second), Err(Error::Unsupported(_))));
    assert_eq!(count(&(first + &second)), Ok(2));
}

#[test]
fn a_store_that_poses_as_a_certificate_is_not_opened() {
    let inner = tlv("a0", &[&tlv("04", &[&hex(&store(&mac(UNKNOWN_HASH, "0800")))])]);
    let value = sequence(&["060a2a864886f70d01091601", &inner]);
    let bag = sequence(&["060b2a864886f70d010c0a0103", &tlv("a0", &[&value])]);
    let credential = Credential::read(&store_with("", &bag), KeyOptions::new()).unwrap();
    assert_eq!(credential.certificates, []);
}

#[test]
fn bags_and_keys_of_any_algorithm_pass_through_a_store() {
    let (options, protection) =
        (KeyOptions::new().password(b"pw"), Protection::new(b"pw").iterations(3));
    let ed25519 = bytes(&pkcs8(&["06032b6570"], &tlv("04", &[NUMBER])));
    let locked = pkcs12::encrypt_key(&ed25519, protection).unwrap();
    assert_eq!(*pkcs12::decrypt_key(&locked, options).unwrap(), ed25519);
    assert_eq!(pkcs12::decrypt_key(&locked, options.password(b"no")), Err(Error::WrongPassword));

    let (bags, warnings) = pkcs12::read_bags(&store(""), KeyOptions::new()).unwrap();
    assert_eq!((bags.len(), warnings), (1, vec![Warning::NoMac]));
    let saved = pkcs12::write_bags(&[&bags[0]], protection).unwrap();
    assert_eq!(pkcs12::read_bags(&saved, options), Ok((bags, vec![])));
    assert_eq!(pkcs12::read_bags(&saved, options.password(b"no")), Err(Error::WrongPassword));
}
