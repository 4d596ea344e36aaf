use jadeseal_api::hash::Hasher;
use jadeseal_api::sm4::{self, Aead, Direction, InPlace, Mode, Record, Stream};
use jadeseal_api::{Kind, Named, doctor};

use crate::support::{Row, kind, vectors};

fn mode(row: &Row) -> Mode {
    match row.0["mode"].as_str().unwrap() {
        "xts" => Mode::XtsIeee,
        "ecb" => Mode::EcbPkcs7,
        "cbc" => Mode::CbcPkcs7,
        name => Mode::from_name(name).unwrap(),
    }
}

fn fields(row: &Row) -> [Vec<u8>; 5] {
    ["key", "iv", "aad", "plaintext", "ciphertext"].map(|name| row.bytes(name))
}

#[test]
fn every_mode_matches_the_model() {
    for row in vectors("sm4") {
        let (mode, [key, iv, aad, plain, sealed]) = (mode(&row), fields(&row));
        assert_eq!((mode.check_iv(iv.len()), mode.key_length()), (Ok(()), key.len()));
        if mode.has_tag() && sealed.len() != plain.len() + 16 {
            let aead = Aead::new(mode, &key, sealed.len() - plain.len()).unwrap();
            assert_eq!(aead.encrypt(&iv, &aad, &plain).unwrap(), sealed);
            assert_eq!(aead.decrypt(&iv, &aad, &sealed).unwrap(), plain);
            continue;
        }
        assert_eq!(sm4::apply(mode, Direction::Encrypt, &key, &iv, &aad, &plain).unwrap(), sealed);
        assert_eq!(sm4::apply(mode, Direction::Decrypt, &key, &iv, &aad, &sealed).unwrap(), plain);

        let unpadded = Mode::from_name(mode.name().trim_end_matches("-pkcs7")).unwrap();
        if !mode.has_tag() && key.len() == 16 {
            let (mut data, start) = (sealed, InPlace::new(unpadded, Direction::Decrypt, &key, &iv));
            start.unwrap().apply(&mut data).unwrap();
            assert!(data.starts_with(&plain));
        }
    }
}

#[test]
fn gcm_in_pieces_matches_the_model_and_ends_once() {
    for row in vectors("sm4").iter().filter(|row| mode(row) == Mode::Gcm) {
        let [key, iv, aad, plain, sealed] = fields(row);
        let run = |direction, data: &mut [u8]| {
            let mut stream = Aead::new(Mode::Gcm, &key, sealed.len() - plain.len())
                .unwrap()
                .stream(direction, &iv)
                .unwrap();
            aad.chunks(3).for_each(|piece| stream.add_aad(piece).unwrap());
            data.chunks_mut(7).for_each(|piece| stream.apply(piece).unwrap());
            stream
        };
        let mut data = plain.clone();
        let mut stream = run(Direction::Encrypt, &mut data);
        let tag = stream.tag().unwrap();
        assert_eq!([&data[..], &tag].concat(), sealed);
        assert_eq!(kind(stream.apply(&mut [0])), Some(Kind::Argument));
        assert_eq!(
            kind(run(Direction::Decrypt, &mut data.clone()).verify(&vec![0; tag.len()])),
            Some(Kind::Tag)
        );
        assert_eq!(kind(run(Direction::Decrypt, &mut data.clone()).tag()), Some(Kind::Argument));
        assert_eq!(run(Direction::Decrypt, &mut data).verify(&tag), Ok(()));
        assert_eq!(data, plain);
    }
}

#[test]
fn a_mode_without_a_tag_takes_no_aad_and_ends_once() {
    let refused = sm4::apply(Mode::Ctr, Direction::Encrypt, &[1; 16], &[2; 16], b"aad", b"text");
    assert_eq!(kind(refused), Some(Kind::Argument));
    let mut stream = Stream::new(Mode::Ctr, Direction::Encrypt, &[1; 16], &[2; 16]).unwrap();
    assert_eq!(stream.finish(&mut Vec::new()), Ok(()));
    assert_eq!(kind(stream.update(b"late", &mut Vec::new())), Some(Kind::Argument));
}

#[test]
fn macs_match_the_model_and_take_no_short_tag() {
    let check = |mut hasher: Hasher, row: &Row, name| {
        let tag = row.bytes(name);
        hasher.update(&row.bytes("message"));
        assert_eq!((&hasher.output()[..], hasher.verify(&tag)), (&tag[..], Ok(())));
        assert!(hasher.verify(&tag[..12]).is_err());
        assert_eq!(kind(hasher.verify(&vec![0; tag.len()])), Some(Kind::Tag));
    };
    for row in vectors("sm3") {
        check(Hasher::sm3(), &row, "digest");
        check(Hasher::hmac_sm3(&row.bytes("key")), &row, "hmac");
    }
    for row in vectors("sm4-cmac") {
        check(Hasher::cmac_sm4(&row.bytes("key")).unwrap(), &row, "tag");
    }
}

#[test]
fn a_key_file_is_read_as_saved_unless_it_is_ambiguous() {
    let key = b"sixteen byte key";
    let utf16: Vec<_> =
        "\u{feff}sixteen byte key\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [&key[..], b"sixteen byte key\n", hex::encode(key).as_bytes(), &utf16] {
        assert_eq!(**sm4::read_key(saved, Mode::Gcm).unwrap(), *key);
    }
    let short = sm4::read_key(b"fifteen byte ke\n", Mode::Gcm).unwrap_err();
    assert!(short.message().contains("ambiguous"), "{short}");
}

#[test]
fn the_doctor_holds_only_what_the_call_does() {
    let (key, iv, text) = ([1; 16], [2; 16], b"pay one hundred yuan to the bearer");
    let sealed = sm4::apply(Mode::CbcPkcs7, Direction::Encrypt, &key, &iv, b"", text).unwrap();
    assert!(doctor::sm4(Mode::CbcPkcs7, &key, &iv, b"", &sealed).unwrap().holds);
    let as_hex =
        doctor::sm4(Mode::CbcPkcs7, &key, &iv, b"", hex::encode(&sealed).as_bytes()).unwrap();
    assert!(!as_hex.holds && doctor::to_text(&as_hex).contains("hex"), "{as_hex:?}");
}

#[test]
fn single_byte_feedback_starts_as_the_whole_block_does() {
    let (key, iv) = ([1; 16], [2; 16]);
    for mode in [Mode::Cfb, Mode::Ofb] {
        let mut data = [7; 2];
        InPlace::bytewise(mode, Direction::Encrypt, &key, &iv).unwrap().apply(&mut data).unwrap();
        let whole =
            |iv: &[u8]| sm4::apply(mode, Direction::Encrypt, &key, iv, &[], &[7]).unwrap()[0];
        let fed_back = if mode == Mode::Cfb { data[0] } else { data[0] ^ 7 };
        assert_eq!(data, [whole(&iv), whole(&[&iv[1..], &[fed_back]].concat())]);
    }
    assert_eq!(
        kind(InPlace::bytewise(Mode::Cbc, Direction::Encrypt, &key, &iv)),
        Some(Kind::Argument)
    );
}

/// The Java tests compare the values with Bouncy Castle's.
#[test]
fn a_wrapped_key_opens_only_whole() {
    let wrapper = sm4::KeyWrap::new(&[1; 16], None).unwrap();
    let wrapped = wrapper.wrap(&[2; 24]).unwrap();
    assert_eq!(*wrapper.unwrap(&wrapped).unwrap(), [2; 24]);
    assert_eq!(kind(wrapper.unwrap(&wrapped[..24])), Some(Kind::Tag));
    assert_eq!(kind(wrapper.unwrap(&wrapped[..31])), Some(Kind::Ciphertext));
    assert_eq!(kind(wrapper.wrap(&[2; 8])), Some(Kind::Argument));
}

#[test]
fn a_batch_of_records_matches_single_calls_and_a_bad_one_harms_no_other() {
    for mode in [Mode::Gcm, Mode::Ccm] {
        let key = Aead::new(mode, &[7; 16], 16).unwrap();
        let texts: Vec<_> = (0..50).map(|i| ([i; 12], vec![i; usize::from(i) * 47])).collect();
        let records = |texts: &[([u8; 12], Vec<u8>)], each: &dyn Fn(&[Record])| {
            each(&Vec::from_iter(texts.iter().map(|(iv, data)| Record::new(iv, &iv[..3], data))));
        };
        let seal = |(iv, data): &([u8; 12], Vec<u8>)| key.encrypt(iv, &iv[..3], data).unwrap();
        let mut sealed: Vec<_> = texts.iter().map(|text| (text.0, seal(text))).collect();
        records(&texts, &|records| {
            assert!(key.encrypt_each(records).unwrap().iter().eq(sealed.iter().map(|s| &s.1)));
        });

        sealed[3].1.truncate(15);
        sealed[9].1[0] ^= 1;
        records(&sealed, &|records| {
            for (i, opened) in key.decrypt_each(records).unwrap().into_iter().enumerate() {
                match i {
                    3 | 9 => assert_eq!(kind(opened), Some(Kind::Tag)),
                    _ => assert_eq!(*opened.unwrap(), texts[i].1),
                }
            }
        });
        assert!(key.encrypt_each(&[Record::new(&[], &[], b"no nonce")]).is_err());
    }
}
