//! Keys, signatures and ciphertexts in every saved form, and their repair.
#![no_main]

use jadeseal::sm2::{self, Ciphertext, Layout};
use jadeseal::{Signature, curve::CurveId};
use jadeseal_fuzz::*;
use jadeseal_pki::{
    AnyPrivateKey, AnyPublicKey, KeyOptions, KeyRole, Secrecy, pkcs12, repair, text,
};
use jadeseal_pki::{read_ciphertext, read_digest, read_signature};
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fn keys(saved: &[u8]) {
    let options = OPTIONS.curve(CurveId::ALL[saved.len() % CurveId::ALL.len()]);
    let options =
        options.role([None, Some(KeyRole::Sign), Some(KeyRole::Encrypt)][saved.len() / 3 % 3]);
    let private = shown(AnyPrivateKey::read(saved, options));
    assert!(private.is_none() || Secrecy::of(saved) != Secrecy::None, "no key is replaced unasked");
    shown(pkcs12::read_bags(saved, options));
    let Some(public) = shown(AnyPublicKey::read(saved, options)) else { return };
    assert_eq!(AnyPublicKey::read(public.to_pem().as_bytes(), OPTIONS), Ok(public));
    if let Some(private) = private {
        assert_eq!(AnyPublicKey::read(&private.to_der(), KeyOptions::new()), Ok(public));
    }
}

fn signatures(saved: &[u8]) {
    if let Ok(signature) = Signature::from_der(saved) {
        assert_eq!(signature.to_der(), saved, "a signature has one encoding");
    }
    let repaired = shown(repair::signature(saved));
    if let Some(sound) = shown(read_signature(saved, None)) {
        assert_eq!(repaired, Some(sound), "repair leaves a sound signature alone");
    }
}

fn ciphertexts(saved: &[u8]) {
    let Some(bytes) = shown(read_ciphertext(saved)) else { return };
    for &layout in Layout::ALL {
        if let Ok(parts) = Ciphertext::parse(&bytes, layout) {
            assert_eq!(parts.to_bytes(layout).unwrap(), *bytes);
        }
    }
    if let Some(der) = shown(repair::ciphertext(&bytes)) {
        assert_eq!(repair::ciphertext_form(&der), Some(Layout::Der));
    }
    let AnyPrivateKey::Sm2(key) = &*KEY else { unreachable!() };
    assert!(sm2::decrypt(key, &bytes).ok().is_none_or(|plain| plain == MESSAGE));
}

fuzz_target!(|saved: &[u8]| {
    keys(saved);
    signatures(saved);
    ciphertexts(saved);
    shown(read_digest(saved));
    shown(text::read_base64(saved));
    if let Ok(plain) = base16ct::mixed::decode_vec(saved)
        && !plain.is_empty()
    {
        assert_eq!(*text::read_hex(saved).unwrap(), plain);
    }
    check_inspect(saved);
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_der(data, size, max_size, seed)
});
