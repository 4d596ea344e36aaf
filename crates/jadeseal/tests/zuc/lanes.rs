//! Batches against the model, and against the single streams that published values pin.

use jadeseal::zuc::{self, Cipher, Mac, Packet};
use jadeseal_arch::cpu::on_each_backend;

use crate::support::vectors;
use crate::{noise, number};

/// `tag_length` 4 mixes the two versions in one batch.
fn check(lengths: &[usize], tag_length: usize) {
    let parts = |(i, &length): (usize, &usize)| {
        let (key, iv) = if tag_length == 4 && i % 3 > 0 { (16, 16) } else { (32, 23) };
        (noise(3 * i, key), noise(3 * i + 1, iv), noise(3 * i + 2, length))
    };
    let inputs: Vec<_> = lengths.iter().enumerate().map(parts).collect();
    let mut packets: Vec<_> =
        inputs.iter().map(|(key, iv, data)| Packet::new(key, iv, data.clone()).unwrap()).collect();
    let tags = zuc::mac_each(&packets, tag_length).unwrap();
    zuc::apply_each(&mut packets);
    assert_eq!(tags.len(), lengths.len());
    for (((key, iv, data), packet), tag) in inputs.iter().zip(packets).zip(tags) {
        let (mut mac, mut expected) = (Mac::new(key, iv, tag_length).unwrap(), data.clone());
        mac.update(data);
        Cipher::new(key, iv).unwrap().apply(&mut expected);
        assert_eq!(*tag, *mac.finish(), "{} bytes among {lengths:?}", data.len());
        assert!(packet.into_data() == expected, "{} bytes among {lengths:?}", data.len());
    }
}

/// It reaches every kernel: the packets take all the lanes at first, and fewer as they end.
#[test]
fn every_width() {
    let rows = vectors("zuc");
    let inputs: Vec<_> = rows.iter().map(|row| (row.bytes("key"), row.bytes("iv"))).collect();
    on_each_backend(|_| {
        let pairs = inputs.iter().zip(&rows);
        let mut packets: Vec<_> = pairs
            .map(|((key, iv), row)| Packet::new(key, iv, row.bytes("plaintext")).unwrap())
            .collect();
        zuc::apply_each(&mut packets);
        for (packet, row) in packets.into_iter().zip(&rows) {
            assert_eq!(packet.into_data(), row.bytes("ciphertext"));
        }
        check(&[40, 1600, 7, 600, 64, 513, 1100, 99, 700, 16, 1030, 530, 48, 33, 20, 81], 16);
    });
}

#[test]
fn every_count_of_packets_and_lengths_around_a_row() {
    let lengths = [512, 0, 511, 16, 496, 1, 513, 15, 1024, 495, 17, 527, 528, 1023, 31, 32, 1537];
    on_each_backend(|_| {
        for count in (0..=18).chain([33, 40]) {
            let lengths: Vec<_> = lengths.into_iter().cycle().skip(count).take(count).collect();
            check(&lengths, [4, 8, 4, 16][count % 4]);
        }
    });
}

#[test]
fn a_batch_rejects_just_the_false_tags() {
    let mut rows = vectors("zuc-mac");
    rows.retain(|row| number(row, "bits").is_multiple_of(8) && row.bytes("tag").len() == 4);
    let inputs: Vec<_> =
        rows.iter().map(|row| ["key", "iv", "message"].map(|name| row.bytes(name))).collect();
    let packets: Vec<_> =
        inputs.iter().map(|[key, iv, data]| Packet::new(key, iv, data).unwrap()).collect();
    let mut tags: Vec<_> = rows.iter().map(|row| row.bytes("tag")).collect();
    tags[2][3] ^= 1;
    tags[5].pop();
    tags.pop();
    let expected: Vec<_> = (0..rows.len()).map(|i| ![2, 5, rows.len() - 1].contains(&i)).collect();
    assert_eq!(zuc::verify_each(&packets, 4, &tags), Ok(expected));
}
