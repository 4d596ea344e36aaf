//! ZUC on every back end, alone and in lanes, against the `zuc` crate.
#![no_main]

use jadeseal::zuc::{Cipher, Mac, Packet, apply_each, mac_each};
use jadeseal_arch::cpu::on_each_backend;
use libfuzzer_sys::fuzz_target;
use zuc::zuc128::{Zuc128Keystream, Zuc128Mac};
use zuc::zuc256::{Zuc256Keystream, Zuc256Mac};

fn encrypted(key: &[u8], iv: &[u8], data: &[u8]) -> Vec<u8> {
    let words: Box<dyn Iterator<Item = u32>> = match key.try_into() {
        Ok(key) => Box::new(Zuc128Keystream::new(key, iv.try_into().unwrap())),
        Err(_) => Box::new(Zuc256Keystream::new(key.try_into().unwrap(), iv.try_into().unwrap())),
    };
    data.iter().zip(words.flat_map(u32::to_be_bytes)).map(|(byte, mask)| byte ^ mask).collect()
}

fn tag(key: &[u8], iv: &[u8], length: usize, data: &[u8], bits: usize) -> Vec<u8> {
    let Ok(key) = key.try_into() else {
        let (key, iv) = (key.try_into().unwrap(), iv.try_into().unwrap());
        return Zuc128Mac::compute(key, iv, data, bits).to_be_bytes().into();
    };
    let iv = iv.try_into().unwrap();
    match length {
        4 => Zuc256Mac::<u32>::compute(key, iv, data, bits).to_be_bytes().into(),
        8 => Zuc256Mac::<u64>::compute(key, iv, data, bits).to_be_bytes().into(),
        _ => Zuc256Mac::<u128>::compute(key, iv, data, bits).to_be_bytes().into(),
    }
}

fuzz_target!(|input: &[u8]| {
    let Some(([choice, piece, seed @ ..], data)) = input.split_first_chunk::<80>() else { return };
    let (key_length, iv_length, tag_length) =
        [(16, 16, 4), (32, 23, 4), (32, 23, 8), (32, 23, 16)][usize::from(choice & 3)];
    let piece = usize::from(*piece) + 1;
    // Packet i takes its key and IV from i bytes into the seed, and a length from that byte.
    let cases: Vec<_> = (0..=usize::from(choice >> 2) % 20)
        .map(|i| {
            let length = if i == 0 { data.len() } else { data.len() * usize::from(seed[i]) / 255 };
            (&seed[i..][..key_length], &seed[i + 32..][..iv_length], &data[..length])
        })
        .collect();
    let expected: Vec<_> = cases
        .iter()
        .map(|&(key, iv, data)| {
            (encrypted(key, iv, data), tag(key, iv, tag_length, data, 8 * data.len()))
        })
        .collect();
    let (key, iv, _) = cases[0];
    let bits = (8 * data.len()).saturating_sub(piece % 8);
    let partial = tag(key, iv, tag_length, data, bits);
    on_each_backend(|_| {
        let packet =
            |&(key, iv, data): &(_, _, &[u8])| Packet::new(key, iv, data.to_vec()).unwrap();
        let mut packets: Vec<_> = cases.iter().map(packet).collect();
        let tags = mac_each(&packets, tag_length).unwrap();
        apply_each(&mut packets);
        let results =
            packets.into_iter().zip(tags).map(|(packet, tag)| (packet.into_data(), tag.to_vec()));
        assert_eq!(Vec::from_iter(results), expected);

        let (mut cipher, mut copy) = (Cipher::new(key, iv).unwrap(), data.to_vec());
        copy.chunks_mut(piece).for_each(|piece| cipher.apply(piece));
        assert_eq!(copy, expected[0].0);
        let (mut mac, (whole, last)) =
            (Mac::new(key, iv, tag_length).unwrap(), data.split_at(bits / 8));
        whole.chunks(piece).for_each(|piece| mac.update(piece));
        mac.verify_bits(last, bits as u64 % 8, &partial).unwrap();
    });
});
