//! ZUC and FF1, on a secret key and secret data.

use jadeseal::ff1::{Alphabet, TextCipher};
use jadeseal::zuc::{self, Cipher, Mac, Packet};

use crate::watch::Case;

const IV: [u8; 23] = [0xff; 23];

pub const CASES: &[Case] = &[
    Case::unscrubbed("zuc", |secrets, watch| {
        let (key, mut data) = (secrets.bytes(16), secrets.bytes(37));
        watch.ok(|| Cipher::new(&key, &IV[..16]).map(|mut cipher| cipher.apply(&mut data)))
    }),
    Case::unscrubbed("zuc-mac", |secrets, watch| {
        let (key, data) = (secrets.bytes(32), secrets.bytes(55));
        watch.ok(|| Mac::new(&key, &IV, 16)?.finish_bits(&data, 437))
    }),
    Case::unscrubbed("zuc-lanes", |secrets, watch| {
        let key = secrets.bytes(16);
        let packet = |i: usize| Packet::new(&key, &IV[..16], secrets.bytes(3 * i)).unwrap();
        let mut packets = Vec::from_iter((0..18).map(packet));
        watch.ok(|| {
            zuc::apply_each(&mut packets);
            zuc::mac_each(&packets, 4)
        })
    }),
    Case::unscrubbed("ff1", |secrets, watch| {
        let cipher = TextCipher::new(&secrets.bytes(16), Alphabet::new(Alphabet::DIGITS).unwrap());
        let (cipher, mut card) = (cipher.unwrap(), secrets.bytes(16));
        card.iter_mut().for_each(|digit| *digit = b'0' + *digit % 10);
        watch.ok(|| cipher.encrypt(b"tweak", &mut card))
    }),
];
