//! SM4 with a prepared key. Each call is a whole message in place, under a new IV.

use super::{BULK, Case, Timer, Unit};
use crate::failure::Result;
use jadeseal_api::algorithms::sm4::Direction::{self, Decrypt, Encrypt};
use jadeseal_api::algorithms::sm4::{GcmRecord, Sm4, Xts, XtsStandard};
use std::hint::black_box;

const SHORT: usize = 64;
const RECORDS: usize = 256;
const KEY: [u8; 32] = *b"a key of sixteen, and the tweak.";

macro_rules! cases {
    ($($name:literal => $measure:expr),* $(,)?) => { &[
        $(Case { name: $name, unit: Unit::Bytes(BULK), measure: |timer| $measure(timer, BULK) },)*
        $(Case {
            name: concat!($name, "-64"),
            unit: Unit::Bytes(SHORT),
            measure: |timer| $measure(timer, SHORT),
        },)*
        Case { name: "sm4-gcm-batch-64", unit: Unit::Bytes(RECORDS * SHORT), measure: gcm_batch },
        Case { name: "sm4-key", unit: Unit::Operations(1), measure: key_schedule },
        Case { name: "sm4-gcm-key", unit: Unit::Operations(1), measure: gcm_key },
    ] };
}

pub const CASES: &[Case] = cases! {
    "sm4-ecb" => |timer, size| plain(timer, size, Encrypt, |key, way, _, data| key.ecb(way, data)),
    "sm4-ctr" => |timer, size| plain(timer, size, Encrypt, |key, _, iv, data| {
        key.ctr(iv).map(|mut ctr| ctr.apply(data))
    }),
    "sm4-gcm" => gcm,
    "sm4-xts" => |timer, size| xts(timer, size, XtsStandard::Ieee),
    "sm4-xts-gb" => |timer, size| xts(timer, size, XtsStandard::Gb),
    "sm4-cbc-encrypt" => |timer, size| plain(timer, size, Encrypt, cbc),
    "sm4-cbc-decrypt" => |timer, size| plain(timer, size, Decrypt, cbc),
    "sm4-cfb-encrypt" => |timer, size| plain(timer, size, Encrypt, cfb),
    "sm4-cfb-decrypt" => |timer, size| plain(timer, size, Decrypt, cfb),
    "sm4-ofb" => |timer, size| plain(timer, size, Encrypt, |key, _, iv, data| {
        key.ofb(iv).map(|mut ofb| ofb.apply(data))
    }),
    "sm4-ccm" => ccm,
    "sm4-cmac" => cmac,
};

fn key() -> Result<Sm4> {
    Ok(Sm4::from_bytes(&KEY[..16])?)
}

fn block(number: usize) -> [u8; 16] {
    (number as u128).to_le_bytes()
}

/// Starts on a cache line. Where the allocator happened to put it would move a rate by 4%.
#[repr(align(64))]
struct Buffer([u8; BULK]);

/// Times `forward`. Off the clock, `undo` must take a result of it back to the input.
fn messages<T>(
    timer: Timer,
    size: usize,
    forward: impl Fn(&[u8; 16], &mut [u8]) -> jadeseal_api::algorithms::Result<T>,
    undo: impl Fn(&[u8; 16], &mut [u8], T) -> jadeseal_api::algorithms::Result<()>,
) -> Result<f64> {
    let (mut buffer, original) = (Box::new(Buffer([0; BULK])), vec![1; size]);
    timer.best_rate(
        |number| forward(&block(number), black_box(&mut buffer.0[..size])),
        |number, _| {
            let (iv, mut copy) = (block(number), original.clone());
            let done = forward(&iv, &mut copy).and_then(|extra| undo(&iv, &mut copy, extra));
            done.is_ok() && copy == original
        },
    )
}

fn plain(
    timer: Timer,
    size: usize,
    way: Direction,
    mode: impl Fn(&Sm4, Direction, &[u8], &mut [u8]) -> jadeseal_api::algorithms::Result<()>,
) -> Result<f64> {
    let (key, back) = (key()?, if way == Encrypt { Decrypt } else { Encrypt });
    messages(
        timer,
        size,
        |iv, data| mode(&key, way, iv, data),
        |iv, data, ()| mode(&key, back, iv, data),
    )
}

fn cbc(
    key: &Sm4,
    way: Direction,
    iv: &[u8],
    data: &mut [u8],
) -> jadeseal_api::algorithms::Result<()> {
    key.cbc(way, iv)?.apply(data)
}

fn cfb(
    key: &Sm4,
    way: Direction,
    iv: &[u8],
    data: &mut [u8],
) -> jadeseal_api::algorithms::Result<()> {
    key.cfb(way, iv).map(|mut cfb| cfb.apply(data))
}

fn xts(timer: Timer, size: usize, standard: XtsStandard) -> Result<f64> {
    let xts = Xts::new(standard, &KEY)?;
    messages(timer, size, |iv, data| xts.encrypt(iv, data), |iv, data, ()| xts.decrypt(iv, data))
}

fn gcm(timer: Timer, size: usize) -> Result<f64> {
    let gcm = key()?.gcm();
    messages(
        timer,
        size,
        |iv, data| gcm.encrypt(&iv[..12], &[], data),
        |iv, data, tag| gcm.decrypt(&iv[..12], &[], data, &tag),
    )
}

fn gcm_batch(timer: Timer) -> Result<f64> {
    let gcm = key()?.gcm();
    let ivs = |first: &[u8; 16]| -> [_; RECORDS] {
        std::array::from_fn(|i| (u128::from_le_bytes(*first) << 8 | i as u128).to_le_bytes())
    };
    messages(
        timer,
        RECORDS * SHORT,
        |iv, data| {
            let ivs = ivs(iv);
            let records = ivs.iter().zip(data.chunks_mut(SHORT));
            Ok(gcm.encrypt_each(records.map(|(iv, data)| GcmRecord::new(&iv[..12], &[], data))))
        },
        |iv, data, tags| {
            let mut records = ivs(iv).into_iter().zip(data.chunks_mut(SHORT)).zip(tags);
            records.try_for_each(|((iv, data), tag)| gcm.decrypt(&iv[..12], &[], data, &tag?))
        },
    )
}

fn ccm(timer: Timer, size: usize) -> Result<f64> {
    let ccm = key()?.ccm();
    messages(
        timer,
        size,
        |iv, data| ccm.encrypt(&iv[..12], &[], data),
        |iv, data, tag| ccm.decrypt(&iv[..12], &[], data, &tag),
    )
}

fn cmac(timer: Timer, size: usize) -> Result<f64> {
    let prepared = key()?.cmac();
    let tag = |iv: &[u8; 16], data: &mut [u8]| {
        let mut cmac = prepared.clone();
        data[..16].copy_from_slice(iv);
        cmac.update(data);
        data[..16].fill(1);
        Ok(cmac.finish())
    };
    messages(timer, size, tag, |iv, data, tag| {
        let mut in_parts = prepared.clone();
        in_parts.update(iv);
        in_parts.update(&data[16..]);
        in_parts.verify_tag(&tag)
    })
}

fn key_schedule(timer: Timer) -> Result<f64> {
    timer.best_rate(
        |number| Sm4::from_bytes(&block(number)),
        |_, key| {
            let mut data = KEY;
            let done = key.ecb(Encrypt, &mut data).map(|()| data != KEY);
            done == Ok(true) && key.ecb(Decrypt, &mut data).is_ok() && data == KEY
        },
    )
}

fn gcm_key(timer: Timer) -> Result<f64> {
    timer.best_rate(
        |number| Sm4::from_bytes(&block(number)).map(|key| key.gcm()),
        |_, gcm| {
            let mut data = KEY;
            let tag = gcm.encrypt(&KEY, &[], &mut data);
            tag.and_then(|tag| gcm.decrypt(&KEY, &[], &mut data, &tag)).is_ok() && data == KEY
        },
    )
}
