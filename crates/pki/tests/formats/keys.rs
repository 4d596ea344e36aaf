//! The structures that a key comes in, and the refusals.

use crate::support::*;
use jadeseal::curve::CurveId;
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, Error, KeyOptions};

fn generator(curve: CurveId) -> String {
    let known = curve.parameters();
    format!("04{}{}", hex(&known.gx), hex(&known.gy))
}

fn explicit(curve: CurveId, base: &str, cofactor: &str) -> String {
    let known = curve.parameters();
    let integer = |value: &[u8]| tlv("02", &["00", &hex(value)]);
    let field = sequence(&["06072a8648ce3d0101", &integer(&known.p)]);
    let equation = sequence(&[&tlv("04", &[&hex(&known.a)]), &tlv("04", &[&hex(&known.b)])]);
    sequence(&["020101", &field, &equation, &tlv("04", &[base]), &integer(&known.n), cofactor])
}

fn certificate(issuer: &str, subject: &str, point: &str) -> String {
    let name =
        |letter| sequence(&[&tlv("31", &[&sequence(&["0603550403", &tlv("0c", &[letter])])])]);
    let (algorithm, key) =
        (sequence(&["06082a811ccf55018375"]), spki(&[EC_PUBLIC_KEY, SM2], point));
    let fields = ["a003020102020101", &algorithm, &name(issuer), "3000", &name(subject), &key];
    sequence(&[&sequence(&fields), &algorithm, "030100"])
}

#[test]
fn one_standard_form_is_written() {
    let key = AnyPrivateKey::read(NUMBER.as_bytes(), KeyOptions::new()).unwrap();
    assert_eq!(hex(&key.to_der()), standard_pkcs8());
    assert_eq!(*key.to_pem(), pem("PRIVATE KEY", &standard_pkcs8()));
    assert_eq!(key.public_key().to_pem(), pem("PUBLIC KEY", &spki(&[EC_PUBLIC_KEY, SM2], POINT)));
    assert!(!format!("{key:?}").to_lowercase().contains(&NUMBER[..8]));
}

#[test]
fn every_private_structure_reads_in_every_armour() {
    let compressed = format!("03{}", &POINT[2..66]);
    let parameters = explicit(CurveId::Sm2, &generator(CurveId::Sm2), "020101");
    let structures = [
        standard_pkcs8(),
        pkcs8(&[SM2], &sec1(NUMBER, "", "")),
        pkcs8(&[SM2, "0500"], &sec1(NUMBER, SM2, &compressed)),
        pkcs8(&[SM2, SM2], &sec1(NUMBER, "", &POINT[2..])),
        pkcs8(&[EC_PUBLIC_KEY, &parameters], &sec1(NUMBER, &parameters, POINT)),
        sec1(NUMBER, SM2, POINT),
        sec1(NUMBER, "", ""),
        sec1(&format!("00{NUMBER}"), &parameters, POINT),
    ];
    for der in structures {
        assert_eq!(number_in(bytes(&der)).as_deref(), Ok(NUMBER), "{der}");
        for text in [base64(&der), pem("SM2 PRIVATE KEY", &der), pem("PRIVATE KEY", &der), der] {
            assert_eq!(number_in(&text).as_deref(), Ok(NUMBER), "{text}");
            assert_eq!(point_in(&text).as_deref(), Ok(POINT), "{text}");
        }
    }
}

#[test]
fn every_public_form_reads_but_not_as_a_private_key() {
    let compressed = format!("03{}", &POINT[2..66]);
    let (in_spki, signed) = (spki(&[SM2], &compressed), certificate("41", "42", POINT));
    for form in [POINT, &POINT[2..], &compressed, &in_spki, &signed] {
        for text in [form.to_string(), base64(form)] {
            assert_eq!(point_in(&text).as_deref(), Ok(POINT), "{text}");
            assert_eq!(number_in(&text), Err(Error::PrivateKeyNeeded));
        }
    }
}

#[test]
fn a_number_may_lose_eight_zeros_and_no_more() {
    for digits in 1..=64 {
        let number = &NUMBER[..digits];
        let expected =
            if digits < 56 { Err(Error::KeyLength(digits)) } else { Ok(format!("{number:0>64}")) };
        assert_eq!(number_in(number), expected);
        if digits % 2 == 0 {
            assert_eq!(number_in(bytes(&sec1(number, SM2, ""))), expected);
        }
    }
    assert_eq!(number_in(format!("00{NUMBER}")).as_deref(), Ok(NUMBER));
    assert_eq!(number_in(format!("0{NUMBER}")), Err(Error::KeyLength(65)));
    let wide = sec1(&format!("01{NUMBER}"), SM2, "");
    assert_eq!(number_in(wide), Err(Error::PrivateKeyRange(CurveId::Sm2)));
}

#[test]
fn the_file_names_the_curve_or_else_the_options_do() {
    for &curve in CurveId::ALL {
        let (one, base) = (format!("{:064}", 1), generator(curve));
        let bare = AnyPrivateKey::read(one.as_bytes(), KeyOptions::new().curve(curve)).unwrap();
        assert_eq!(
            (bare.curve(), hex(&bare.public_key().to_uncompressed())),
            (curve, base.clone())
        );
        let parameters = explicit(curve, &base, "");
        let after_block =
            pem("EC PARAMETERS", &parameters) + &pem("EC PRIVATE KEY", &sec1(&one, "", ""));
        for named in [bare.to_pem().to_string(), sec1(&one, &parameters, ""), after_block] {
            let key = AnyPublicKey::read(named.as_bytes(), KeyOptions::new().curve(CurveId::P256));
            assert_eq!(key, Ok(bare.public_key()));
        }
    }
}

#[test]
fn refusals_name_their_cause() {
    let (sm2, base) = (CurveId::Sm2, generator(CurveId::Sm2));
    let off_curve = |found| Error::PointNotOnCurve { expected: sm2, found };
    let cases = [
        (" \r\n".into(), Error::Empty),
        ("0".repeat(64), Error::PrivateKeyRange(sm2)),
        (hex(&sm2.parameters().n).replace("4123", "4122"), Error::PrivateKeyRange(sm2)),
        (POINT.replace("ad13", "ad14"), off_curve(None)),
        (generator(CurveId::Secp256k1), off_curve(Some(CurveId::Secp256k1))),
        (sec1(NUMBER, SM2, &base), Error::KeyMismatch),
        (sec1(NUMBER, &explicit(sm2, POINT, ""), ""), Error::UnknownParameters),
        (sec1(NUMBER, &explicit(sm2, &base, "020102"), ""), Error::UnknownParameters),
        (pkcs8(&[SM2], &sec1(NUMBER, P256, "")), Error::CurveMismatch(sm2, CurveId::P256)),
        (spki(&[EC_PUBLIC_KEY, "06052b81040022"], POINT), Error::UnsupportedCurve("P-384".into())),
        (
            spki(&["06092a864886f70d010101", "0500"], POINT),
            Error::UnsupportedAlgorithm("RSA".into()),
        ),
        (pem("EC PARAMETERS", SM2), Error::OtherContent("a parameters block")),
        (pem("PRIVATE KEY", &standard_pkcs8())[..150].into(), Error::PemTruncated),
        (base64(&standard_pkcs8()[..180]), Error::Malformed("DER structure")),
        (" ".repeat((16 << 20) + 1), Error::TooLarge(SizeLimit::File)),
    ];
    for (saved, error) in cases {
        assert_eq!(point_in(saved), Err(error));
    }
}

#[test]
fn a_bundle_gives_its_key_or_its_leaf_and_never_a_guess() {
    let base = generator(CurveId::Sm2);
    let root = pem("CERTIFICATE", &certificate("41", "41", &base));
    let leaf = pem("CERTIFICATE", &certificate("41", "42", POINT));
    let key = pem("PRIVATE KEY", &standard_pkcs8());
    for bundle in [[&root, &leaf], [&leaf, &root], [&root, &key]] {
        assert_eq!(point_in(bundle.map(String::as_str).concat()).as_deref(), Ok(POINT));
    }
    let sibling = pem("CERTIFICATE", &certificate("41", "42", &base));
    assert_eq!(point_in(leaf + &sibling), Err(Error::SeveralKeys));
    let second = pem("EC PRIVATE KEY", &sec1(&"1".repeat(64), SM2, ""));
    assert_eq!(number_in(second + &key), Err(Error::SeveralKeys));
    assert_eq!(number_in(pem("PUBLIC KEY", &spki(&[SM2], &base)) + &key), Err(Error::KeyMismatch));
}

#[test]
fn a_damaged_file_never_reads_as_another_key() {
    for whole in [standard_pkcs8(), sec1(NUMBER, SM2, POINT), certificate("41", "42", POINT)] {
        let der = bytes(&whole);
        for at in 0..der.len() {
            assert!(point_in(&der[..at]).is_err(), "cut at {at}");
            for flip in [0x01, 0x20, 0x80] {
                let mut damaged = der.clone();
                damaged[at] ^= flip;
                assert!(
                    point_in(damaged).ok().is_none_or(|point| point == POINT),
                    "{flip} at {at}"
                );
            }
        }
    }
}

#[test]
fn a_number_in_base64_is_a_private_key_and_never_a_public_one() {
    let unpadded = base64(NUMBER).replace('=', "");
    for saved in [base64(NUMBER), base64(&format!("00{NUMBER}")), unpadded] {
        assert_eq!(number_in(&saved).as_deref(), Ok(NUMBER));
        assert_eq!(point_in(&saved), Err(Error::HalfPublicKey));
    }
    assert_eq!(number_in(base64(&NUMBER[2..])), Ok(format!("00{}", &NUMBER[2..])));
    for words in [
        "YOUR_PRIVATE_KEY_GOES_HERE_IN_BASE64_PLEASE",
        "/home/deploy/secrets/payments/signing/sm2k0",
        "please put the private key of the bank in this spot",
    ] {
        assert_eq!(number_in(words), Err(Error::NotAKey), "{words}");
    }
}

#[test]
fn json_escapes_version_2_and_a_repeated_key_change_nothing() {
    let key = pem("PRIVATE KEY", &standard_pkcs8());
    let escaped = key.replace('+', "\\u002B").replace('/', "\\/").replace('\n', "\\u000a");
    let version_2 = standard_pkcs8().replacen("020100", "020101", 1);
    let twice = key.repeat(2) + &pem("EC PRIVATE KEY", &sec1(NUMBER, SM2, ""));
    for saved in [escaped, version_2, twice, base64(NUMBER).replace('=', "\\u003d")] {
        assert_eq!(number_in(&saved).as_deref(), Ok(NUMBER), "{saved}");
    }
}
