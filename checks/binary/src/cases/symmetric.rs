//! SM4's modes and SM3, on a secret key and secret data.

use jadeseal::sm3;
use jadeseal::sm4::Direction::{Decrypt, Encrypt};
use jadeseal::sm4::{Sm4, Xts, XtsStandard};

use crate::secrets::Secrets;
use crate::watch::{Case, Watch, Watched};

/// With their tails, these reach every width of every kernel.
const SHORT: usize = 37;
const MIDDLE: usize = 500;
const LONG: usize = 4096 + 1024 + 512 + 256 + 128 + 64 + 32 + 16 + 5;
const IV: [u8; 16] = [0xff; 16];

/// A case that calls `$call` with an expanded key and `$length` bytes of data.
macro_rules! sm4 {
    ($name:literal, $length:expr, |$key:ident, $data:ident| $call:expr) => {
        Case::unscrubbed($name, |secrets, watch| {
            let ($key, $data) = (key(secrets), &mut secrets.bytes($length)[..]);
            watch.ok(|| $call)
        })
    };
}

pub const CASES: &[Case] = &[
    Case::unscrubbed("sm4-key", |secrets, watch| {
        let bytes = secrets.bytes(16);
        watch.ok(|| Sm4::from_bytes(&bytes).map(|key| key.gcm()))
    }),
    sm4!("sm4-ecb", LONG - 5, |key, data| key.ecb(Encrypt, data)),
    sm4!("sm4-cbc-encrypt", 64, |key, data| key.cbc(Encrypt, &IV)?.apply(data)),
    sm4!("sm4-cbc-decrypt", LONG - 5, |key, data| key.cbc(Decrypt, &IV)?.apply(data)),
    sm4!("sm4-ctr", LONG, |key, data| key.ctr(&IV).map(|mut mode| mode.apply(data))),
    sm4!("sm4-cfb-encrypt", SHORT, |key, data| key.cfb(Encrypt, &IV).map(|mut m| m.apply(data))),
    sm4!("sm4-cfb-decrypt", MIDDLE, |key, data| key.cfb(Decrypt, &IV).map(|mut m| m.apply(data))),
    sm4!("sm4-ofb", SHORT, |key, data| key.ofb(&IV).map(|mut mode| mode.apply(data))),
    sm4!("sm4-ccm", MIDDLE, |key, data| key.ccm().encrypt(&IV[..12], &IV, data)),
    Case::unscrubbed("sm4-cmac", cmac),
    Case::unscrubbed("sm4-xts-ieee", |secrets, watch| xts(secrets, watch, XtsStandard::Ieee)),
    Case::unscrubbed("sm4-xts-gb", |secrets, watch| xts(secrets, watch, XtsStandard::Gb)),
    Case::unscrubbed("sm4-gcm-short", gcm_seal::<SHORT, 12>),
    Case::unscrubbed("sm4-gcm-middle", gcm_seal::<MIDDLE, 12>),
    Case::unscrubbed("sm4-gcm-long", gcm_seal::<LONG, 12>),
    // Any other length of IV makes the counter a secret.
    Case::unscrubbed("sm4-gcm-odd-iv", gcm_seal::<LONG, 13>),
    Case::unscrubbed("sm4-gcm-open", gcm_open::<true>),
    Case::unscrubbed("sm4-gcm-forged", gcm_open::<false>),
    Case::unscrubbed("sm3", |secrets, watch| {
        let message = secrets.bytes(MIDDLE);
        watch.this(|| sm3::hash(&message))
    }),
    Case::unscrubbed("sm3-lanes", |secrets, watch| {
        let messages = Vec::from_iter((1..=21).map(|count| secrets.bytes(29 * count)));
        watch.this(|| sm3::hash_each(&messages))
    }),
];

fn key(secrets: &mut Secrets) -> Sm4 {
    Sm4::from_bytes(&secrets.bytes(16)).unwrap()
}

fn cmac(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (key, data) = (key(secrets), secrets.bytes(SHORT));
    watch.this(|| {
        let mut cmac = key.cmac();
        cmac.update(&data);
        cmac.finish()
    })
}

fn xts(secrets: &mut Secrets, watch: Watch, standard: XtsStandard) -> Watched {
    let (key, mut data) = (Xts::new(standard, &secrets.bytes(32)).unwrap(), secrets.bytes(LONG));
    watch.ok(|| key.encrypt(&IV, &mut data))
}

fn gcm_seal<const LENGTH: usize, const IV_LENGTH: usize>(
    secrets: &mut Secrets,
    watch: Watch,
) -> Watched {
    let (gcm, mut data) = (key(secrets).gcm(), secrets.bytes(LENGTH));
    watch.ok(|| gcm.encrypt(&IV[..IV_LENGTH], &IV, &mut data))
}

fn gcm_open<const GENUINE: bool>(secrets: &mut Secrets, watch: Watch) -> Watched {
    let (gcm, mut data) = (key(secrets).gcm(), secrets.bytes(MIDDLE));
    let mut tag = gcm.encrypt(&IV[..12], &IV, &mut data).unwrap().to_vec();
    // A forgery is wrong in a different byte for each secret.
    tag[usize::from(secrets.bytes(32)[31] % 16)] ^= u8::from(!GENUINE);
    let call = || gcm.decrypt(&IV[..12], &IV, &mut data, &tag);
    watch.expecting(call, |opened| opened.is_ok() == GENUINE)
}
