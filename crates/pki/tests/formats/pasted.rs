//! What editors, terminals, web pages and source code do to text.

use crate::support::*;
use jadeseal_pki::limits::SizeLimit;
use jadeseal_pki::{Error, SignatureFormat, read_ciphertext, read_digest, read_signature};

/// The same text, saved in other ways.
fn resaved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    let joined = ["\n", "\r", " ", "", "\\n", "\\r\\n", "\n\t    ", "\n\n", "\u{a0}", "\u{3000}\n"];
    let mut saved: Vec<Vec<u8>> = joined.iter().map(|end| text.replace('\n', end).into()).collect();
    saved.push(format!("\"{}\"", text.replace('/', "\\/")).into());
    saved.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    saved.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    saved.push(marked.into());
    saved
}

fn hex_spellings(value: &str) -> Vec<String> {
    vec![
        wrap(value, 31, "\n"),
        format!("0X{}", value.to_uppercase()),
        wrap(&wrap(value, 2, ":"), 45, "\n"),
        wrap(value, 8, " "),
        format!("0x{}", wrap(value, 2, ", 0x")),
    ]
}

fn spellings(value: &str) -> Vec<Vec<u8>> {
    let url_safe = base64(value).replace('+', "-").replace('/', "_").replace('=', "");
    let mut texts = hex_spellings(value);
    texts.extend([wrap(&base64(value), 76, "\n"), wrap(&base64(value), 10, "\n"), url_safe]);
    texts.iter().flat_map(|text| resaved(text)).collect()
}

#[test]
fn keys_survive_any_saving() {
    let armoured = pem("EC PARAMETERS", SM2) + &pem("PRIVATE KEY", &standard_pkcs8());
    let bare = hex_spellings(NUMBER).into_iter().flat_map(|text| resaved(&text));
    for saved in bare.chain(resaved(&armoured)).chain(spellings(&standard_pkcs8())) {
        assert_eq!(number_in(&saved).as_deref(), Ok(NUMBER), "{}", saved.escape_ascii());
    }
    for saved in spellings(POINT) {
        assert_eq!(point_in(&saved).as_deref(), Ok(POINT), "{}", saved.escape_ascii());
    }
}

#[test]
fn a_title_is_skipped_but_a_mistyped_line_is_not() {
    for title in ["私钥：\n", "# production, 2031\n\n", "My SM2 key\r\n", "priv:\n"] {
        for key in [NUMBER.into(), base64(&standard_pkcs8()), pem("PRIVATE KEY", &standard_pkcs8())]
        {
            assert_eq!(number_in(format!("{title}{key}")).as_deref(), Ok(NUMBER), "{title}{key}");
        }
    }
    for point in [wrap(&POINT[2..], 64, "\n"), wrap(&wrap(&POINT[2..], 2, ":"), 96, "\n")] {
        assert_eq!(point_in(point.replacen('0', "O", 1)), Err(Error::NotAKey));
    }
}

#[test]
fn hex_that_lost_inner_zeros_is_not_another_key() {
    let number = format!("12:{}:3:4", wrap(&NUMBER[..58], 2, ":"));
    assert_eq!(number_in(number), Err(Error::OddHex));
}

#[test]
fn signatures_survive_any_saving() {
    // This r starts as UTF-16's byte-order mark does.
    let (r, s) = (format!("fffe{}", &NUMBER[4..]), NUMBER);
    let raw = format!("{r}{s}");
    let der = sequence(&[&tlv("02", &["00", &r]), &tlv("02", &[s])]);
    let read = |saved: &[u8], format| read_signature(saved, format).map(|it| hex(&it.to_bytes()));
    for (value, format) in [(&raw, SignatureFormat::Raw), (&der, SignatureFormat::Der)] {
        for saved in
            spellings(value).into_iter().chain([bytes(value), pem("SIGNATURE", value).into()])
        {
            assert_eq!(read(&saved, None).as_ref(), Ok(&raw), "{}", saved.escape_ascii());
            assert_eq!(read(&saved, Some(format)).as_ref(), Ok(&raw));
        }
    }
    assert_eq!(read(&bytes(&der), Some(SignatureFormat::Raw)), Err(Error::SignatureLength(71)));
    assert!(matches!(read(&bytes(&raw), Some(SignatureFormat::Der)), Err(Error::Core(_))));
    assert!(matches!(read(&bytes(&(der + "0a")), None), Err(Error::Core(_))));
    assert_eq!(read(&raw.as_bytes()[1..], None), Err(Error::OddHex));
    assert_eq!(read(&raw.as_bytes()[..64], None), Err(Error::SignatureLength(32)));
    assert_eq!(read(b"", None), Err(Error::Empty));
}

#[test]
fn ciphertexts_survive_any_saving() {
    // Line ends and spaces at the end of binary data are data.
    let value = format!("{POINT}{NUMBER}200d0a");
    for saved in spellings(&value).into_iter().chain([bytes(&value)]) {
        assert_eq!(hex(&read_ciphertext(&saved).unwrap()), value, "{}", saved.escape_ascii());
    }
    assert_eq!(read_ciphertext(b"not a ciphertext!"), Err(Error::NotHexOrBase64));
    let long = vec![0; SizeLimit::Ciphertext.bytes() + 1];
    assert_eq!(read_ciphertext(&long).err(), Some(Error::TooLarge(SizeLimit::Ciphertext)));
}

#[test]
fn a_digest_is_32_bytes_or_their_hex() {
    for saved in resaved(NUMBER).into_iter().chain([bytes(NUMBER)]) {
        assert_eq!(hex(&read_digest(&saved).unwrap()), NUMBER);
    }
    assert_eq!(read_digest(&[b' '; 32]), Ok([b' '; 32]));
    assert_eq!(read_digest(&NUMBER.as_bytes()[2..]), Err(Error::DigestLength(31)));
    assert_eq!(read_digest(b"a message"), Err(Error::NotHex));
}
