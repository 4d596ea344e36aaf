//! The diagnoses. An input is a letter and a digit that choose one and its setting, and then
//! its files with `~~` between them.
#![no_main]

use jadeseal::sm2::{self, Layout, SignerId};
use jadeseal::sm4::{Mode, Padding, XtsStandard};
use jadeseal_fuzz::*;
use jadeseal_pki::doctor::{self, Diagnosis, Sm4Attempt, Sm4Mode, VerifyAttempt};
use jadeseal_pki::{AnyPrivateKey, AnyPublicKey, read_ciphertext, read_signature, text};
use libfuzzer_sys::fuzz_target;

const MODES: [Sm4Mode; 8] = [
    Sm4Mode::Plain(Mode::Ecb(Padding::Pkcs7)),
    Sm4Mode::Plain(Mode::Cbc(Padding::Pkcs7)),
    Sm4Mode::Plain(Mode::Cbc(Padding::None)),
    Sm4Mode::Plain(Mode::Ctr),
    Sm4Mode::Plain(Mode::Cfb),
    Sm4Mode::Plain(Mode::Xts(XtsStandard::Gb)),
    Sm4Mode::Gcm,
    Sm4Mode::Ccm,
];

fn files<const N: usize>(mut rest: &[u8]) -> [&[u8]; N] {
    std::array::from_fn(|_| {
        let end = rest.windows(2).position(|pair| pair == b"~~").unwrap_or(rest.len());
        let file = &rest[..end];
        rest = rest.get(end + 2..).unwrap_or_default();
        file
    })
}

fn verify(setting: usize, [key, signature, message, id]: [&[u8]; 4]) -> Option<Diagnosis> {
    let mut attempt = VerifyAttempt::new(key, signature, message);
    attempt.id = SignerId::new(id).ok().filter(|_| setting & 1 == 1);
    attempt.is_digest = setting & 2 == 2;
    let diagnosis = shown(doctor::verify(&attempt))?;
    if diagnosis.holds && !attempt.is_digest {
        let key = AnyPublicKey::read(key, OPTIONS).unwrap();
        let mut hasher = key.hasher(attempt.id).unwrap();
        hasher.update(message);
        key.verify_digest(&hasher.finalize(), &read_signature(signature, None).unwrap()).unwrap();
    }
    Some(diagnosis)
}

fn decrypt(setting: usize, saved: &[u8]) -> Option<Diagnosis> {
    let layouts = Layout::ALL.get(setting..=setting).unwrap_or(Layout::ALL);
    let diagnosis = shown(doctor::decrypt(&KEY, saved, layouts))?;
    let AnyPrivateKey::Sm2(key) = &*KEY else { unreachable!() };
    let opens =
        read_ciphertext(saved).is_ok_and(|bytes| sm2::decrypt_as(key, &bytes, layouts).is_ok());
    assert_eq!(diagnosis.holds, opens);
    Some(diagnosis)
}

fn sm4(setting: usize, [key_file, iv, aad, file]: [&[u8]; 4]) -> Option<Diagnosis> {
    let key = text::read_hex(key_file);
    let mut attempt = Sm4Attempt::new(MODES[setting], key_file, file);
    (attempt.key, attempt.iv, attempt.aad) = (key.as_ref().ok().map(|key| &key[..]), iv, aad);
    shown(doctor::sm4(&attempt))
}

fuzz_target!(|input: &[u8]| {
    let [kind, setting, rest @ ..] = input else { return };
    let setting = usize::from(setting % 8);
    let diagnosis = match kind {
        b'v' => verify(setting, files(rest)),
        b'd' => decrypt(setting, rest),
        b'p' => shown(doctor::signed_data(rest, None, &[], &[])),
        b'e' => shown(doctor::envelope(rest, &KEY)),
        _ => sm4(setting, files(rest)),
    };
    for found in diagnosis.iter().flat_map(|diagnosis| &diagnosis.findings) {
        [&found.cause, &found.jadeseal, &found.sm_crypto, &found.bouncy_castle, &found.openssl]
            .into_iter()
            .for_each(|line| assert_harmless(line));
    }
});
