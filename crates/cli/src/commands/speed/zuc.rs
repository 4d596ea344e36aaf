//! ZUC-128, where each message pays for its own key and IV, and FF1.

use super::{BULK, Case, Timer, Unit};
use crate::failure::Result;
use jadeseal_api::algorithms::Error;
use jadeseal_api::algorithms::ff1::{Alphabet, TextCipher};
use jadeseal_api::algorithms::zuc::{self, Cipher, Mac, Packet};

const STREAMS: usize = 16;
/// Near the longest packet of LTE, which is 8,188 bytes.
const LONG: usize = 8000;
const KEY: &[u8; 16] = b"sixteen byte key";

macro_rules! batch {
    ($name:literal, $measure:ident, $size:expr) => {
        Case {
            name: $name,
            unit: Unit::Bytes(STREAMS * $size),
            measure: |timer| $measure(timer, $size),
        }
    };
}

pub const CASES: &[Case] = &[
    Case { name: "zuc", unit: Unit::Bytes(BULK), measure: one_stream },
    Case { name: "zuc-mac", unit: Unit::Bytes(BULK), measure: one_mac },
    batch!("zuc-batch", many_streams, LONG),
    batch!("zuc-batch-1500", many_streams, 1500),
    batch!("zuc-batch-64", many_streams, 64),
    batch!("zuc-mac-batch", many_macs, LONG),
    Case { name: "ff1", unit: Unit::Operations(1), measure: card_number },
];

fn iv(number: usize) -> [u8; 16] {
    (number as u128).to_le_bytes()
}

fn keys() -> [[u8; 16]; STREAMS] {
    std::array::from_fn(|stream| [stream as u8; 16])
}

fn tag(key: &[u8], number: usize, message: &[u8]) -> std::result::Result<zuc::Tag, Error> {
    Mac::new(key, &iv(number), 4)?.finish_bits(message, 8 * message.len() as u64)
}

/// Clears a message's last word, and so leaves there the key stream to check.
fn cleared(message: &mut [u8]) -> &mut [u8] {
    message.rchunks_mut(4).take(1).for_each(|word| word.fill(0));
    message
}

fn ends_stream(key: &[u8], number: usize, size: usize, end: Option<[u8; 4]>) -> bool {
    let mut stream = vec![0; size];
    Cipher::new(key, &iv(number)).is_ok_and(|mut cipher| {
        stream.chunks_mut(1000).for_each(|piece| cipher.apply(piece));
        stream.last_chunk() == end.as_ref()
    })
}

fn one_stream(timer: Timer) -> Result<f64> {
    let mut message = vec![0; BULK];
    timer.best_rate(
        |number| {
            Cipher::new(KEY, &iv(number))?.apply(cleared(&mut message));
            Ok(message.last_chunk().copied())
        },
        |number, end| ends_stream(KEY, number, BULK, end),
    )
}

fn one_mac(timer: Timer) -> Result<f64> {
    let message = vec![0x5a; BULK];
    timer.best_rate(
        |number| tag(KEY, number, &message),
        |number, made| {
            let iv = iv(number);
            let packet = Packet::new(KEY, &iv, &message);
            packet.and_then(|packet| zuc::verify_each(&[packet], 4, &[made])) == Ok(vec![true])
        },
    )
}

fn many_streams(timer: Timer, size: usize) -> Result<f64> {
    let (keys, mut messages) = (keys(), vec![vec![0; size]; STREAMS]);
    timer.best_rate(
        |number| {
            let (iv, mut packets) = (iv(number), Vec::with_capacity(STREAMS));
            for (key, message) in keys.iter().zip(&mut messages) {
                packets.push(Packet::new(key, &iv, cleared(message))?);
            }
            zuc::apply_each(&mut packets);
            Ok(messages[number % STREAMS].last_chunk().copied())
        },
        |number, end| ends_stream(&keys[number % STREAMS], number, size, end),
    )
}

fn many_macs(timer: Timer, size: usize) -> Result<f64> {
    let (keys, messages) = (keys(), vec![vec![0x5a; size]; STREAMS]);
    timer.best_rate(
        |number| {
            let iv = iv(number);
            let packets =
                keys.iter().zip(&messages).map(|(key, message)| Packet::new(key, &iv, message));
            zuc::mac_each(&packets.collect::<std::result::Result<Vec<_>, _>>()?, 4)
        },
        |n, tags| {
            tag(&keys[n % STREAMS], n, &messages[0]).is_ok_and(|one| *one == *tags[n % STREAMS])
        },
    )
}

fn card_number(timer: Timer) -> Result<f64> {
    const CARD: [u8; 16] = *b"6222021234567890";
    let cipher = TextCipher::new(KEY, Alphabet::new(Alphabet::DIGITS)?)?;
    let tweak = |number: usize| (number as u64).to_le_bytes();
    timer.best_rate(
        |number| {
            let mut card = CARD;
            cipher.encrypt(&tweak(number), &mut card).map(|()| card)
        },
        |number, mut card| {
            let changed = card != CARD;
            changed && cipher.decrypt(&tweak(number), &mut card).is_ok() && card == CARD
        },
    )
}
