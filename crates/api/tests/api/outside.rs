//! Keys held elsewhere, played by a key that counts its uses.

use std::slice::from_ref;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use jadeseal_api::formats::{AnyPublicKey, Error};
use jadeseal_api::pkcs7::{self, Check, Oids, SignOptions};
use jadeseal_api::seal::Unsealer;
use jadeseal_api::two_step::{AbsentKey, Pending, Product};
use jadeseal_api::x509::{self, Trust};
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{
    Ciphertext, CurveId, Decrypter, Kind, Layout, PrivateKey, Rule, Scheme, Signature, Signer,
    SignerId, decrypt_with,
};

use crate::bank::Bank;
use crate::support::{key, kind};

type Opened = Result<Option<Zeroizing<Vec<u8>>>, Error>;

struct Device {
    key: PrivateKey,
    fault: fn(Opened) -> Opened,
    calls: AtomicUsize,
}

fn device(byte: u8, fault: fn(Opened) -> Opened) -> Device {
    Device { key: key(CurveId::Sm2, byte), fault, calls: AtomicUsize::new(0) }
}

fn sound(byte: u8) -> Device {
    device(byte, |opened| opened)
}

fn broken() -> Device {
    device(2, |_| Err(Error::Decrypter("unplugged".into())))
}

impl Decrypter for Device {
    fn decrypt_parts(&self, ciphertext: &Ciphertext<'_>) -> Opened {
        self.calls.fetch_add(1, Relaxed);
        (self.fault)(self.key.decrypt_parts(ciphertext))
    }
}

#[test]
fn a_decrypter_opens_every_layout_in_at_most_two_calls() {
    for &layout in Layout::ALL {
        let (own, other) = (sound(2), sound(3));
        let ciphertext = own.key.public_key().encrypt(b"secret", layout).unwrap();
        assert_eq!(*decrypt_with(&own, &ciphertext, Layout::ALL).unwrap(), b"secret");
        let refusal = decrypt_with(&other, &ciphertext, Layout::ALL).unwrap_err();
        assert_eq!(Err(refusal), other.key.decrypt(&ciphertext, Layout::ALL));
        assert!(other.calls.into_inner() <= 2);
    }
}

#[test]
fn a_decrypter_never_sees_a_point_off_the_curve() {
    let own = sound(2);
    let mut ciphertext = own.key.public_key().encrypt(b"secret", Layout::C1C3C2).unwrap();
    ciphertext[64] ^= 1;
    assert_eq!(kind(decrypt_with(&own, &ciphertext, Layout::ALL)), Some(Kind::Ciphertext));
    assert_eq!(own.calls.into_inner(), 0);
}

#[test]
fn a_plaintext_of_the_wrong_length_is_refused() {
    let padding = device(2, |_| Ok(Some(vec![0; 16].into())));
    let ciphertext = padding.key.public_key().encrypt(b"secret", Layout::Der).unwrap();
    let error = decrypt_with(&padding, &ciphertext, Layout::ALL).unwrap_err();
    assert_eq!(error.message(), "the decrypter failed: it gave 16 bytes for a plaintext of 6");
}

#[test]
fn a_decrypter_opens_envelopes_and_deliveries_and_its_failure_ends_the_call() {
    let bank = Bank::new();
    let envelope = pkcs7::encrypt(b"order", from_ref(&bank.encrypt), Oids::BouncyCastle).unwrap();
    assert_eq!(*pkcs7::decrypt_with(&envelope, &sound(2)).unwrap(), b"order");
    let refusal = pkcs7::decrypt_with(&envelope, &sound(3)).unwrap_err();
    assert_eq!(refusal.rule(), Some(Rule::Recipient));
    let unplugged = broken();
    assert_eq!(kind(pkcs7::decrypt_with(&envelope, &unplugged)), Some(Kind::Signer));

    let delivered = key(CurveId::Sm2, 9);
    let delivery = pkcs7::wrap_key(&delivered, &bank.key.public_key()).unwrap();
    let trust = Trust::default().ids(&[b"one", b"two"]).unwrap();
    let opened = pkcs7::unwrap_key_with(&delivery, &sound(2), &trust, &[]).unwrap();
    assert_eq!(opened.public_key(), delivered.public_key());
    assert_eq!(
        kind(pkcs7::unwrap_key_with(&delivery, &unplugged, &trust, &[])),
        Some(Kind::Signer)
    );
    assert_eq!(unplugged.calls.into_inner(), 2);
}

#[test]
fn a_decrypter_unseals_a_stored_file() {
    let unseal = |key: Device| {
        let (mut unsealer, mut opened) = (Unsealer::with_decrypter(Arc::new(key)), Vec::new());
        unsealer
            .update(include_bytes!("../../../seal/tests/samples/1-keys.sealed"), &mut opened)?;
        unsealer.finish(&mut opened).map(|()| opened.len())
    };
    assert_eq!([0x11, 0x22].map(sound).map(unseal), [Ok(65_636), Ok(65_636)]);
    assert_eq!(kind(unseal(sound(0x33))), Some(Kind::Key));
    assert_eq!(kind(unseal(broken())), Some(Kind::Signer));
}

/// Hashes by itself, under the ID that it is given or else its own.
struct Hashing(PrivateKey, Option<&'static [u8]>);

impl Signer for Hashing {
    fn public_key(&self) -> AnyPublicKey {
        *self.0.public_key().any()
    }

    fn sign_digest(&self, _: &[u8; 32]) -> Result<Signature, Error> {
        Err(Error::Signer("it takes no digest".into()))
    }

    fn needs_message(&self) -> bool {
        true
    }

    fn sign_message(&self, message: &[u8], id: SignerId<'_>) -> Result<Signature, Error> {
        let scheme = Scheme::default().id(self.1.or(Some(id.as_bytes())));
        Ok(Signature::from_der(&scheme.sign(&self.0, message).unwrap())?)
    }
}

#[test]
fn a_signer_that_hashes_by_itself_signs_everything_and_is_checked() {
    let bank = Bank::new();
    let (sound, deaf) = (Hashing(bank.key.clone(), None), Hashing(bank.key.clone(), Some(b"own")));
    let scheme = Scheme::default().id(Some(b"alice"));
    let signature = scheme.sign_with(&sound, b"order").unwrap();
    scheme.verify(&bank.key.public_key(), &signature, b"order").unwrap();
    assert_eq!(kind(scheme.sign_with(&deaf, b"order")), Some(Kind::Signer));

    let name = "CN=Pay".parse().unwrap();
    x509::request(&sound, &name, &[], None).unwrap().check_signature(SignerId::DEFAULT).unwrap();
    assert_eq!(kind(x509::request(&deaf, &name, &[], None)), Some(Kind::Signer));

    for detached in [false, true] {
        let plain = SignOptions::default().detached(detached);
        for options in [plain, plain.attributes(x509::now())] {
            let sign = |signer| pkcs7::sign(signer, from_ref(&bank.sign), options, b"order");
            let message = pkcs7::read_signed(&sign(&sound).unwrap()).unwrap();
            let content = detached.then_some(&b"order"[..]);
            pkcs7::verify(&message, content, &Trust::default(), Check::SignaturesOnly).unwrap();
            assert_eq!(kind(sign(&deaf)), Some(Kind::Signer));
        }
    }
}

#[test]
fn a_damaged_pending_signature_gives_the_same_request_or_none() {
    let own = key(CurveId::Sm2, 2);
    let absent = AbsentKey::new(&own.public_key());
    let make = || x509::request(&absent, &"CN=Pay".parse().unwrap(), &[], None);
    let pending = absent.pending(Product::Request, make().unwrap().as_der(), None).unwrap();
    assert_eq!(kind(make()), Some(Kind::Argument));
    let signature = own.sign_digest(pending.digest()).unwrap();
    let request = pending.assemble(&signature).unwrap();

    let pem = pending.to_pem().unwrap();
    let body = String::from_iter(pem.lines().filter(|line| !line.starts_with('-')));
    let stored = jadeseal_api::text::read_base64(body.as_bytes()).unwrap();
    let assemble = |stored: &[u8]| Pending::read(stored)?.assemble(&signature);
    assert_eq!(assemble(&stored).as_ref(), Ok(&request));
    for index in 0..stored.len() {
        assert!(assemble(&stored[..index]).is_err(), "cut at {index}");
        for bit in [1, 0x20, 0x80] {
            let mut damaged = stored.clone();
            damaged[index] ^= bit;
            assert!(
                assemble(&damaged).into_iter().all(|made| made == request),
                "{bit:#x} at {index}"
            );
        }
    }
}
