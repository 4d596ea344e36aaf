//! Signed and enveloped data, in DER and BER, delivered keys, time stamps and pending signatures.
#![no_main]

use jadeseal::sm2::SignerId;
use jadeseal_fuzz::*;
use jadeseal_pki::pending::Pending;
use jadeseal_pki::pkcs7::{self, DeliveredKey, SignedData};
use jadeseal_pki::timestamp::{Request, TimeStamp};
use jadeseal_pki::x509::Object;
use libfuzzer_sys::{fuzz_mutator, fuzz_target};

fuzz_target!(|saved: &[u8]| {
    check_inspect(saved);
    shown(Object::read_all(saved, OPTIONS));
    shown(pkcs7::decrypt(saved, &KEY));
    if let Some(delivered) = shown(DeliveredKey::open(saved, &KEY, &[], SignerId::DEFAULT)) {
        assert_eq!(delivered.key.public_key(), KEY.public_key(), "no other key was delivered");
    }
    if let Some(pending) = shown(Pending::read(saved)) {
        shown(pending.assemble(&KEY.sign_digest(pending.digest()).unwrap()));
    }
    shown(Request::read(saved));
    if let Some(stamp) = shown(TimeStamp::read(saved)) {
        shown(stamp.imprinter());
        for own in stamp.signed().certificates() {
            shown(stamp.check_authority(own));
        }
    }
    let Some(message) = shown(SignedData::read(saved)) else { return };
    let content = message.content().unwrap_or(MESSAGE);
    if let Some(signers) = shown(message.check_signatures(content, &[], SignerId::DEFAULT)) {
        assert!(!signers.is_empty());
        let is_stamp = TimeStamp::read(saved).is_ok();
        assert!(is_stamp || content == MESSAGE, "nothing else was signed");
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_der(data, size, max_size, seed)
});
