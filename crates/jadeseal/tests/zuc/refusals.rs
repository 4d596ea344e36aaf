use jadeseal::Error::Zuc;
use jadeseal::ZucFault::*;
use jadeseal::zuc::{self, Cipher, Frame, Mac, Packet};

#[test]
fn only_the_standard_lengths_are_taken() {
    for (key, iv) in (0..40).flat_map(|key| (0..30).map(move |iv| (key, iv))) {
        let expected = match (key, iv) {
            (16, 16) | (32, 23 | 25) => None,
            (16 | 32, _) => Some(Zuc(IvLength)),
            _ => Some(Zuc(KeyLength)),
        };
        let (key, iv) = (vec![1; key], vec![1; iv]);
        assert_eq!(Cipher::new(&key, &iv).err(), expected);
        assert_eq!(Mac::new(&key, &iv, 4).err(), expected);
        assert_eq!(Packet::new(&key, &iv, b"").err(), expected);
    }
    for length in 0..20 {
        assert_eq!(Mac::new(&[1; 16], &[1; 16], length).is_ok(), length == 4);
        assert_eq!(Mac::new(&[1; 32], &[1; 23], length).is_ok(), [4, 8, 16].contains(&length));
    }
    let packet = Packet::new(&[1; 16], &[1; 16], b"").unwrap();
    assert_eq!(zuc::mac_each(&[packet], 8).err(), Some(Zuc(TagLength)));
}

#[test]
fn no_bit_of_an_iv_or_a_frame_is_dropped() {
    for place in 0..25 {
        let mut iv = [0x3f; 25];
        iv[place] = 0x40;
        assert_eq!(Cipher::new(&[1; 32], &iv).err(), (place >= 17).then_some(Zuc(IvRange)));
    }
    assert!(Frame::new(u32::MAX, 31, 1).is_ok());
    assert_eq!(Frame::new(0, 32, 0), Err(Zuc(Bearer)));
    assert_eq!(Frame::new(0, 0, 2), Err(Zuc(Direction)));
}

#[test]
fn a_count_of_bits_must_end_in_the_last_byte() {
    let (cipher, mac) = (Cipher::new(&[1; 16], &[2; 16]), Mac::new(&[1; 16], &[2; 16], 4));
    for bits in [0, 3, 16, 25, u64::MAX] {
        let mut data = *b"abc";
        assert_eq!(cipher.clone().unwrap().finish_bits(&mut data, bits), Err(Zuc(BitCount)));
        assert_eq!(&data, b"abc");
        assert_eq!(mac.clone().unwrap().finish_bits(&data, bits).err(), Some(Zuc(BitCount)));
    }
}

#[test]
fn a_shortened_tag_is_refused() {
    let mac = Mac::new(&[1; 32], &[2; 23], 16).unwrap();
    let tag = mac.clone().finish();
    assert_eq!(mac.clone().verify_tag(&tag[..4]), Err(Zuc(TagLength)));
    assert_eq!(format!("{mac:?}"), "Mac { .. }");
}
