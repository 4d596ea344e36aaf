//! Input past a limit is never copied, and a failed allocation is an error.

use std::alloc::{GlobalAlloc, Layout as Shape, System};
use std::cell::Cell;

use jadeseal_api::pkcs7::{self, Oids, SignOptions};
use jadeseal_api::seal::{Sealer, Unsealer};
use jadeseal_api::sm4::{self, Direction, Mode};
use jadeseal_api::{CurveId, KeyOptions, Kind, Layout, Scheme, batch, doctor, inspect};

use crate::bank::Bank;
use crate::support::{key, kind};

const LARGE: usize = 1 << 20;

thread_local! {
    /// How many more allocations of `LARGE` bytes or more succeed on this thread.
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
}

struct Rationed;

fn granted(size: usize) -> bool {
    size < LARGE || ALLOWED.replace(ALLOWED.get().saturating_sub(1)) > 0
}

// SAFETY: the system's allocator does the work, or the call fails.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, shape: Shape) -> *mut u8 {
        // SAFETY: the caller's contract is passed on.
        if granted(shape.size()) { unsafe { System.alloc(shape) } } else { std::ptr::null_mut() }
    }

    unsafe fn alloc_zeroed(&self, shape: Shape) -> *mut u8 {
        // SAFETY: likewise.
        let allocate = || unsafe { System.alloc_zeroed(shape) };
        if granted(shape.size()) { allocate() } else { std::ptr::null_mut() }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, shape: Shape) {
        // SAFETY: likewise.
        unsafe { System.dealloc(pointer, shape) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

fn rationed<T>(allowed: usize, call: impl FnOnce() -> T) -> T {
    ALLOWED.set(allowed);
    let outcome = call();
    ALLOWED.set(usize::MAX);
    outcome
}

#[test]
fn input_past_a_limit_is_refused_before_any_copy() {
    let (bank, key) = (Bank::new(), key(CurveId::Sm2, 1));
    let huge = vec![0; (256 << 20) + 200];
    let signing = std::slice::from_ref(&bank.sign);
    let kinds = rationed(0, || {
        [
            kind(key.public_key().encrypt(&huge, Layout::Der)),
            kind(key.decrypt(&huge, Layout::ALL)),
            kind(batch::decrypt(&[(&key, &huge)], Layout::ALL)),
            kind(pkcs7::sign(&bank.key, signing, SignOptions::default(), &huge)),
            kind(pkcs7::read_signed(&huge)),
            kind(pkcs7::encrypt(&huge, std::slice::from_ref(&bank.encrypt), Oids::Gb)),
            kind(pkcs7::decrypt(&huge, &key)),
            kind(inspect::inspect(&huge, KeyOptions::new(), false)),
            kind(doctor::signature(&Scheme::default(), &key.public_key(), b"", &huge)),
        ]
    });
    assert_eq!(kinds, [Some(Kind::Limit); 9]);
}

/// Fails each of the call's large allocations in turn.
fn survives(call: impl Fn() -> Option<Kind>) {
    let failures: Vec<_> = (0..20).map_while(|allowed| rationed(allowed, &call)).collect();
    assert!(
        failures.len() < 20 && failures.iter().all(|&kind| kind == Kind::Memory),
        "{failures:?}"
    );
}

#[test]
fn ciphers_report_a_failed_allocation() {
    let (key, data) = (key(CurveId::Sm2, 1), vec![7; LARGE + 16]);
    let public = key.public_key();
    let ciphertext = public.encrypt(&data, Layout::BareC1C2C3).unwrap();
    let mut sealed = Vec::new();
    Sealer::to_keys(&[&public]).unwrap().update(&data, &mut sealed).unwrap();
    survives(|| kind(public.encrypt(&data, Layout::Der)));
    survives(|| kind(key.decrypt(&ciphertext, Layout::ALL)));
    survives(|| kind(batch::decrypt(&[(&key, &ciphertext)], Layout::ALL).unwrap().remove(0)));
    for mode in [Mode::CbcPkcs7, Mode::Gcm] {
        survives(|| kind(sm4::apply(mode, Direction::Encrypt, &[1; 16], &[2; 16], b"", &data)));
    }
    survives(|| kind(Sealer::to_keys(&[&public]).unwrap().update(&data, &mut Vec::new())));
    survives(|| kind(Unsealer::with_key(&key).unwrap().update(&sealed, &mut Vec::new())));
    assert_eq!(kind(batch::generate(CurveId::Sm2, usize::MAX)), Some(Kind::Memory));
}

#[test]
fn messages_report_a_failed_allocation() {
    let (Bank { key, sign, encrypt, .. }, data) = (Bank::new(), vec![7; LARGE + 16]);
    let (signing, receiving) = ([sign], [encrypt]);
    let signed = pkcs7::sign(&key, &signing, SignOptions::default(), &data).unwrap();
    let (pem, envelope) =
        (pkcs7::to_pem(&signed), pkcs7::encrypt(&data, &receiving, Oids::Gb).unwrap());
    survives(|| kind(pkcs7::sign(&key, &signing, SignOptions::default(), &data)));
    survives(|| kind(pkcs7::try_to_pem(&signed)));
    survives(|| kind(pkcs7::read_signed(&signed)));
    survives(|| kind(pkcs7::read_signed(pem.as_bytes())));
    survives(|| kind(pkcs7::encrypt(&data, &receiving, Oids::Gb)));
    survives(|| kind(pkcs7::decrypt(&envelope, &key)));
    survives(|| kind(inspect::inspect(&signed, KeyOptions::new(), false)));
}

#[test]
fn signing_makes_one_copy_of_attached_content() {
    let (Bank { key, sign, .. }, data) = (Bank::new(), vec![7; LARGE + 16]);
    let signed = rationed(1, || pkcs7::sign(&key, &[sign], SignOptions::default(), &data)).unwrap();
    assert!(signed.capacity() < data.len() + 4096);
    assert_eq!(pkcs7::read_signed(&signed).unwrap().content(), Some(&data[..]));
}
