use jadeseal::Backend;
use jadeseal::sm4::Direction::{Decrypt, Encrypt};
use jadeseal::sm4::{GcmRecord, Sm4, Xts, XtsStandard};
use jadeseal_arch::cpu::on_each_backend;

use crate::{Setup, noise};

const MODES: [&str; 9] = ["ecb", "cbc", "cfb", "ofb", "ctr", "gcm", "ccm", "xts", "xts-gb"];

/// The back ends that differ in SM4.
fn on_each_kernel(mut test: impl FnMut()) {
    on_each_backend(|backend| {
        if ![Backend::Portable32, Backend::AdxScalar, Backend::Adx, Backend::Avx512F, Backend::Neon]
            .contains(&backend)
        {
            test();
        }
    });
}

#[test]
fn back_ends_agree_on_every_length_and_alignment() {
    let data = noise(0, 2100);
    for setup in MODES.map(Setup::new) {
        let shortest = if setup.mode.starts_with("xts") { 16 } else { 0 };
        let mut first = Vec::new();
        on_each_kernel(|| {
            for (index, length) in (shortest..=data.len()).enumerate() {
                let ciphertext = setup.run(Encrypt, &data[..length]).unwrap();
                let case = format!("{}, {length} bytes", setup.mode);
                assert_eq!(setup.run(Decrypt, &ciphertext).unwrap(), data[..length], "{case}");
                match first.get(index) {
                    Some(expected) => assert_eq!(&ciphertext, expected, "{case}"),
                    None => first.push(ciphertext),
                }
            }
        });
    }
}

#[test]
fn any_split_of_a_stream_gives_the_same_result() {
    for (length, sizes) in [(96, 1..97), (101, 1..102), (40_001, 17_000..17_002)] {
        let plaintext = noise(0, length);
        for setup in MODES.map(Setup::new) {
            let ciphertext = setup.run(Encrypt, &plaintext).unwrap();
            on_each_kernel(|| {
                for size in sizes.clone() {
                    assert_eq!(setup.in_pieces(Encrypt, &plaintext, size).unwrap(), ciphertext);
                    assert_eq!(setup.in_pieces(Decrypt, &ciphertext, size).unwrap(), plaintext);
                }
            });
        }
    }
}

#[test]
fn whole_gcm_messages_match_the_stream_at_every_length() {
    let (data, mut setup) = (noise(0, 2100), Setup::new("gcm"));
    on_each_kernel(|| {
        for length in (0..600).chain(2000..2100) {
            setup.aad = data[..length * 7 % 290].to_vec();
            let streamed = setup.in_pieces(Encrypt, &data[..length], 50).unwrap();
            assert_eq!(setup.run(Encrypt, &data[..length]).unwrap(), streamed, "{length}");
        }
    });
}

#[test]
fn each_record_of_a_gcm_batch_gets_what_the_single_call_gives() {
    let gcm = Sm4::from_bytes(&noise(1, 16)).unwrap().gcm().with_tag_length(13).unwrap();
    let bytes = noise(0, 3000);
    let iv = |i: usize| &bytes[i..][..[12, 12, 12, 12, 12, 7, 0][i % 7]];
    let aad = |i: usize| &bytes[..i % 40];
    let length = |i: usize| if i.is_multiple_of(29) { 2000 + i } else { i * i % 211 };
    let plaintexts: Vec<_> = (0..300).map(|i| bytes[i..][..length(i)].to_vec()).collect();
    on_each_kernel(|| {
        let mut texts = plaintexts.clone();
        let records = texts.iter_mut().enumerate().map(|(i, t)| GcmRecord::new(iv(i), aad(i), t));
        let as_bytes = |tag: jadeseal::Result<jadeseal::sm4::Tag>| tag.map(|tag| tag.to_vec());
        let tags: Vec<_> = gcm.encrypt_each(records).into_iter().map(as_bytes).collect();
        for (i, mut alone) in plaintexts.iter().cloned().enumerate() {
            assert_eq!(as_bytes(gcm.encrypt(iv(i), aad(i), &mut alone)), tags[i]);
            assert_eq!(alone, texts[i]);
        }

        let mut tags: Vec<_> = tags.into_iter().map(|tag| tag.unwrap_or(vec![0; 13])).collect();
        tags.iter_mut().step_by(5).for_each(|tag| tag[12] ^= 1);
        let sealed = texts.clone();
        let records = texts.iter_mut().enumerate().map(|(i, t)| GcmRecord::new(iv(i), aad(i), t));
        let verdicts = gcm.decrypt_each(records.zip(tags.iter().map(Vec::as_slice)));
        for (i, verdict) in verdicts.iter().enumerate() {
            assert_eq!(verdict.is_ok(), i % 5 != 0 && i % 7 != 6, "{i}");
            assert_eq!(&texts[i], if verdict.is_ok() { &plaintexts[i] } else { &sealed[i] });
        }
    });
}

#[test]
fn in_place_calls_match_the_stream_and_touch_nothing_else() {
    let xts = Xts::new(XtsStandard::Gb, &noise(1, 32)).unwrap();
    let (key, iv) = (Sm4::from_bytes(&noise(1, 16)).unwrap(), noise(2, 16));
    on_each_kernel(|| {
        for (blocks, mode) in (1..70).flat_map(|n| ["ecb", "cbc", "gcm", "xts-gb"].map(|m| (n, m)))
        {
            let (mut buffer, span) = (noise(0, 1400), blocks..17 * blocks);
            let mut expected = buffer.clone();
            let result = Setup::new(mode).run(Encrypt, &buffer[span.clone()]).unwrap();
            expected[span.clone()].copy_from_slice(&result[..span.len()]);
            let data = &mut buffer[span];
            match mode {
                "ecb" => key.ecb(Encrypt, data),
                "cbc" => key.cbc(Encrypt, &iv).unwrap().apply(data),
                "gcm" => key.gcm().encrypt(&iv[..12], &[], data).map(drop),
                _ => xts.encrypt(&iv, data),
            }
            .unwrap();
            assert_eq!(buffer, expected, "{mode}, {blocks} blocks");
        }
    });
}

#[test]
fn the_counter_carries_at_every_place_in_a_batch() {
    let key = Sm4::from_bytes(&noise(1, 16)).unwrap();
    on_each_kernel(|| {
        for (bits, before) in
            [32, 64, 96, 128].into_iter().flat_map(|b| (0..140).map(move |n| (b, n)))
        {
            let first = (u128::MAX >> (128 - bits)) - before;
            let counters = (0..150).flat_map(|i| first.wrapping_add(i).to_be_bytes());
            let (mut expected, mut stream) = (Vec::from_iter(counters), vec![0; 16 * 150]);
            key.ecb(Encrypt, &mut expected).unwrap();
            let mut ctr = key.ctr(&first.to_be_bytes()).unwrap();
            stream.chunks_mut(2101).for_each(|piece| ctr.apply(piece));
            assert_eq!(stream, expected);

            let (position, mut again) = (15 * before as usize, [0; 40]);
            ctr.set_position(position as u64);
            ctr.apply(&mut again);
            assert_eq!(again, expected[position..][..40]);
        }
    });
}
