use jadeseal::sm4::Direction::{Decrypt, Encrypt};
use jadeseal::sm4::{Padding, Sm4, pkcs7};
use jadeseal::{Error, Result, Sm4Fault};

use crate::{Setup, noise};

#[track_caller]
fn refused<T>(result: Result<T>, fault: Sm4Fault) {
    assert_eq!(result.err(), Some(Error::Sm4(fault)));
}

#[test]
fn wrong_lengths_are_named() {
    let data = [0; 32];
    for (mode, iv) in [("ecb", 16), ("cbc", 0), ("cfb", 15), ("ofb", 17), ("ctr", 12), ("xts", 8)]
        .into_iter()
        .chain([("gcm", 0), ("ccm", 6), ("ccm", 14)])
    {
        let good = Setup::new(mode);
        refused(Setup { iv: vec![0; iv], ..good.clone() }.run(Encrypt, &data), Sm4Fault::IvLength);
        for key in [0, 15, 48 - good.key.len(), 33] {
            let setup = Setup { key: vec![0; key], ..good.clone() };
            refused(setup.run(Encrypt, &data), Sm4Fault::KeyLength);
        }
    }
    for (mode, tag_length) in [("gcm", 11), ("gcm", 17), ("ccm", 2), ("ccm", 5), ("ccm", 18)] {
        refused(Setup { tag_length, ..Setup::new(mode) }.run(Encrypt, &data), Sm4Fault::TagLength);
    }
    for mode in ["ecb", "cbc"] {
        let unpadded = Setup { padding: Padding::None, ..Setup::new(mode) };
        refused(unpadded.run(Encrypt, &data[..17]), Sm4Fault::PartialBlock);
        for length in [0, 1, 17, 31] {
            refused(Setup::new(mode).run(Decrypt, &data[..length]), Sm4Fault::PartialBlock);
        }
    }
    refused(Setup::new("xts").run(Encrypt, &data[..15]), Sm4Fault::ShortDataUnit);
}

#[test]
fn any_changed_byte_fails_the_tag() {
    for setup in ["gcm", "ccm"].map(Setup::new) {
        let sealed = setup.run(Encrypt, &noise(0, 40)).unwrap();
        for place in 0..sealed.len() + setup.iv.len() + setup.aad.len() {
            let (mut setup, mut sealed) = (setup.clone(), sealed.clone());
            *sealed.iter_mut().chain(&mut setup.iv).chain(&mut setup.aad).nth(place).unwrap() ^= 1;
            assert_eq!(setup.run(Decrypt, &sealed), Err(Error::TagMismatch));
            assert_eq!(setup.in_pieces(Decrypt, &sealed, 7), Err(Error::TagMismatch));
        }
    }
}

#[test]
fn a_shortened_or_missing_tag_is_refused() {
    let key = Sm4::from_bytes(&[1; 16]).unwrap();
    let (tag, mac) = (key.gcm().encrypt(b"iv", &[], &mut []).unwrap(), key.cmac().finish());
    for length in [0, 12, 15] {
        refused(key.gcm().decrypt(b"iv", &[], &mut [], &tag[..length]), Sm4Fault::TagLength);
        refused(key.cmac().verify_tag(&mac[..length]), Sm4Fault::TagLength);
    }
    assert_eq!(key.cmac().verify_tag(&tag), Err(Error::TagMismatch));
}

#[test]
fn streams_keep_their_order_and_length() {
    let key = Sm4::from_bytes(&[1; 16]).unwrap();
    let mut gcm = key.gcm().encryptor(b"iv").unwrap();
    gcm.apply(&mut [0]).unwrap();
    refused(gcm.add_aad(b"late"), Sm4Fault::LateAad);

    let mut ccm = key.ccm().encryptor(&[0; 13], &[], 65_535).unwrap();
    refused(ccm.apply(&mut [0; 65_536]), Sm4Fault::AnnouncedLength);
    ccm.apply(&mut [0; 65_534]).unwrap();
    refused(ccm.finish(), Sm4Fault::AnnouncedLength);
    assert_eq!(key.ccm().encryptor(&[0; 13], &[], 65_536).err(), Some(Error::TooLong));
}

#[test]
fn only_exact_padding_is_removed() {
    for count in 0..=255_u8 {
        for changed in 0..32 {
            let mut data = [count; 32];
            data[changed] ^= 0x80;
            let claimed = usize::from(data[31]);
            if (1..=16).contains(&claimed) && data[32 - claimed..].iter().all(|&b| b == data[31]) {
                assert_eq!(pkcs7::unpad(&data), Ok(&data[..32 - claimed]));
                assert!(pkcs7::padding(32 - claimed).eq(data[32 - claimed..].iter().copied()));
            } else {
                refused(pkcs7::unpad(&data), Sm4Fault::Padding);
            }
        }
    }
}
