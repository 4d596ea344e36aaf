//! SM9 under one master key, with messages of 32 bytes and signatures and ciphertexts in DER.

use super::public_key::message;
use super::{Case, Timer, Unit};
use crate::failure::Result;
use jadeseal_api::sm9::{self, Cipher, Identity, Layout, MasterKey};
use jadeseal_api::{KeyRole, SignatureFormat::Der};

pub const CASES: &[Case] = &[
    Case { name: "sm9-sign", unit: Unit::Operations(1), measure: sign },
    Case { name: "sm9-verify", unit: Unit::Operations(1), measure: verify },
    Case { name: "sm9-encrypt", unit: Unit::Operations(1), measure: encrypt },
    Case { name: "sm9-decrypt", unit: Unit::Operations(1), measure: decrypt },
    Case { name: "sm9-decapsulate", unit: Unit::Operations(1), measure: decapsulate },
];

/// Inputs made beforehand and taken in turn. Nothing is kept for an identity between calls.
const POOL: usize = 16;

fn pool<T>(make: impl FnMut(usize) -> jadeseal_api::Result<T>) -> Result<Vec<T>> {
    Ok((0..POOL).map(make).collect::<jadeseal_api::Result<_>>()?)
}

fn user(name: &[u8; 32]) -> Identity<'_> {
    sm9::identity(name, None).expect("32 bytes are a fit identity")
}

fn sign(timer: Timer) -> Result<f64> {
    let (master, name) = (MasterKey::generate(KeyRole::Sign)?, message(0));
    let (key, public) = (master.issue(user(&name))?, master.public_key());
    timer.best_rate(
        |number| Ok(key.sign(&message(number), Der)),
        |number, made| {
            made.and_then(|it| public.verify(user(&name), &message(number), &it, Der)).is_ok()
        },
    )
}

fn verify(timer: Timer) -> Result<f64> {
    let master = MasterKey::generate(KeyRole::Sign)?;
    let signatures = pool(|i| master.issue(user(&message(i)))?.sign(&message(i), Der))?;
    let public = master.public_key();
    timer.best_rate(
        |number| {
            let text = message(number % POOL);
            Ok(public.verify(user(&text), &text, &signatures[number % POOL], Der))
        },
        |_, verdict| verdict.is_ok(),
    )
}

fn encrypt(timer: Timer) -> Result<f64> {
    let master = MasterKey::generate(KeyRole::Encrypt)?;
    let public = master.public_key();
    timer.best_rate(
        |number| {
            Ok(public.encrypt(user(&message(number)), &message(number), Cipher::Xor, Layout::Der))
        },
        |number, made| {
            let text = message(number);
            let opened =
                made.and_then(|it| master.issue(user(&text))?.decrypt(user(&text), &it, None));
            opened.is_ok_and(|opened| *opened == text)
        },
    )
}

fn decrypt(timer: Timer) -> Result<f64> {
    let (master, name) = (MasterKey::generate(KeyRole::Encrypt)?, message(0));
    let (key, public) = (master.issue(user(&name))?, master.public_key());
    let sent = pool(|i| public.encrypt(user(&name), &message(i), Cipher::Xor, Layout::Der))?;
    timer.best_rate(
        |number| Ok(key.decrypt(user(&name), &sent[number % POOL], None)),
        |number, opened| opened.is_ok_and(|opened| *opened == message(number % POOL)),
    )
}

/// One pairing, and the hash of its result.
fn decapsulate(timer: Timer) -> Result<f64> {
    let (master, name) = (MasterKey::generate(KeyRole::Encrypt)?, message(0));
    let (key, public) = (master.issue(user(&name))?, master.public_key());
    let sent = pool(|_| public.encapsulate(user(&name), 16))?;
    timer.best_rate(
        |number| Ok(key.decapsulate(user(&name), &sent[number % POOL].1, 16)),
        |number, shared| shared.is_ok_and(|shared| shared == sent[number % POOL].0),
    )
}
