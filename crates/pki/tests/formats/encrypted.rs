//! Keys with a password.

use crate::support::*;
use jadeseal_pki::{AnyPrivateKey, Error, KeyCipher, KeyOptions, Protection};

/// The standard's key under the password `pass`, 16 iterations of HMAC-SM3 and a salt and IV of
/// sixteen 01 bytes, by `openssl kdf` and `openssl enc -sm4-cbc`.
const SM4_DATA: &str = "\
    16a9b64c9418dab4b12fa34c85fb322857bcb6e62a8732c6faf9855302a2a128d4eef4c6\
    24132f8cac7b602084b9ca6dac1486a399f869c8716893322f63743d687b4bc7c6e25ff9\
    c43d823824197e9bafeb2708f591f286d13bfcdb0d426cd2da23bbad268136fd727b0798\
    68c03349066c51eb1fc6acd2c62fecb96cb07779bca8d0d879a8094243038e7244887acf";

fn sm4_key(iterations: &str, prf: &str) -> String {
    let ones = tlv("04", &[&"01".repeat(16)]);
    let parameters = sequence(&[&ones, &tlv("02", &[iterations]), &sequence(&[prf])]);
    let kdf = sequence(&["06092a864886f70d01050c", &parameters]);
    let scheme = sequence(&[&kdf, &sequence(&["06082a811ccf55016802", &ones])]);
    sequence(&[&sequence(&["06092a864886f70d01050d", &scheme]), &tlv("04", &[SM4_DATA])])
}

const HMAC_SM3: &str = "06092a811ccf5501831102";

fn open(saved: impl AsRef<[u8]>, password: &str) -> Result<String, Error> {
    let key = AnyPrivateKey::read(saved.as_ref(), KeyOptions::new().password(password.as_bytes()))?;
    Ok(hex(&key.to_bytes()[..]))
}

#[test]
fn sm3_and_sm4_open_under_either_oid() {
    for prf in [HMAC_SM3, "060a2a811ccf550183110301"] {
        assert_eq!(open(sm4_key("10", prf), "pass").as_deref(), Ok(NUMBER));
    }
}

#[test]
fn every_wrong_password_is_called_wrong_even_if_the_padding_fits() {
    let key = bytes(&sm4_key("10", HMAC_SM3));
    assert_eq!(number_in(&key), Err(Error::PasswordNeeded));
    for guess in 0..1000 {
        assert_eq!(open(&key, &guess.to_string()), Err(Error::WrongPassword));
    }
}

#[test]
fn the_iteration_limit_comes_before_the_password() {
    assert_eq!(number_in(sm4_key("00989680", HMAC_SM3)), Err(Error::PasswordNeeded));
    for count in ["00", "00989681", "0100000010", "7fffffffffffffffffff"] {
        assert_eq!(number_in(sm4_key(count, HMAC_SM3)), Err(Error::Iterations));
    }
}

#[test]
fn written_keys_are_salted_and_name_their_algorithms() {
    let key = AnyPrivateKey::read(NUMBER.as_bytes(), KeyOptions::new()).unwrap();
    for (cipher, prf) in [(KeyCipher::Sm4, HMAC_SM3), (KeyCipher::Aes, "06082a864886f70d0209")] {
        let protection = Protection::new("口令".as_bytes()).cipher(cipher).iterations(3);
        let der = key.to_encrypted_der(protection).unwrap();
        assert!(hex(&der).contains(prf));
        assert_ne!(der, key.to_encrypted_der(protection).unwrap());
        assert_eq!(open(key.to_encrypted_pem(protection).unwrap(), "口令").as_deref(), Ok(NUMBER));
        assert_eq!(key.to_encrypted_der(protection.iterations(0)), Err(Error::Iterations));
    }
    assert_eq!(key.to_encrypted_der(Protection::new(b"")), Err(Error::EmptyPassword));
}

#[test]
fn the_oids_of_gm_t_0091_and_sm4_in_ecb_or_gcm_are_read() {
    use jadeseal::sm4::{Direction, Sm4};
    let mut secret = [0; 16];
    pbkdf2::pbkdf2_hmac::<jadeseal::sm3::Sm3>(b"pw", b"salt", 2, &mut secret);
    let (sm4, mut gcm) = (Sm4::from_bytes(&secret).unwrap(), bytes(&standard_pkcs8()));
    let mut ecb = [&gcm[..], &[6; 6]].concat();
    sm4.ecb(Direction::Encrypt, &mut ecb).unwrap();
    let tag = sm4.gcm().encrypt(&[9; 12], &[], &mut gcm).unwrap();
    let parameters = sequence(&[&tlv("04", &[&"09".repeat(12)]), "020110"]);
    // With no function named, this derivation takes HMAC-SM3.
    let kdf = sequence(&["060a2a811ccf550604010501", &sequence(&["040473616c74", "020102"])]);
    for (scheme, cipher, data) in [
        ("060a2a811ccf550604010502", sequence(&["06082a811ccf55016801"]), hex(&ecb)),
        (
            "06092a864886f70d01050d",
            sequence(&["06082a811ccf55016808", &parameters]),
            hex(&gcm) + &hex(&tag),
        ),
    ] {
        let saved =
            sequence(&[&sequence(&[scheme, &sequence(&[&kdf, &cipher])]), &tlv("04", &[&data])]);
        let read =
            |password| AnyPrivateKey::read(saved.as_bytes(), KeyOptions::new().password(password));
        assert_eq!(hex(&read(b"pw").unwrap().to_bytes()[..]), NUMBER);
        assert_eq!(read(b"no").err(), Some(Error::WrongPassword));
    }
}
