//! Keys in PKCS#11 tokens and SDF devices.

use std::ffi::c_char;
use std::sync::Arc;

use jadeseal_api::token::{self, Options, TokenKey};

use crate::decrypter::jadeseal_decrypter;
use crate::guard::create;
use crate::keys::jadeseal_public_key;
use crate::memory::{destroy, object, optional, text};
use crate::signer::jadeseal_signer;
use crate::status::{failure, jadeseal_status};
use crate::x509::certificates::jadeseal_certificates;

/// A private key in a token. It has one session, which threads take in turn.
pub struct jadeseal_token_key(TokenKey);

/// Opens the key that a pkcs11: or sdf: URI names. A URI names a library to load and run, so never take
/// one from another party. `pin` may be NULL. A wrong one is JADESEAL_ERR_PASSWORD, and this process
/// never sends it to the token again. After JADESEAL_ERR_TOKEN for a lost session, open the key anew.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_token_key_open(
    uri: *const c_char,
    pin: *const u8,
    pin_len: usize,
    key: *mut *mut jadeseal_token_key,
) -> jadeseal_status {
    create(key, || {
        let options = Options::default().pin(optional(pin, pin_len)?);
        Ok(jadeseal_token_key(TokenKey::open(text(uri)?, options)?))
    })
}

/// Reads only the public key that a URI names. It needs `pin` only if the token hides that.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_token_read_public(
    uri: *const c_char,
    pin: *const u8,
    pin_len: usize,
    public_key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(public_key, || {
        let options = Options::default().pin(optional(pin, pin_len)?);
        Ok(jadeseal_public_key(token::read_public(text(uri)?, options)?.0))
    })
}

/// Gives its public key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_token_key_public(
    key: *const jadeseal_token_key,
    public_key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_public_key(object(key)?.0.public_key())))
}

/// Gives its own certificates in the token, not validated. If there are none, it is JADESEAL_ERR_KEY.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_token_key_certificates(
    key: *const jadeseal_token_key,
    certificates: *mut *mut jadeseal_certificates,
) -> jadeseal_status {
    create(certificates, || match object(key)?.0.certificates() {
        [] => Err(failure(
            jadeseal_status::JADESEAL_ERR_KEY,
            "the token holds no certificate for the key",
        )),
        own => Ok(jadeseal_certificates(own.to_vec())),
    })
}

/// Makes a signer that shares the key's session. Each signature is verified before it is used.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_signer_from_token(
    key: *const jadeseal_token_key,
    signer: *mut *mut jadeseal_signer,
) -> jadeseal_status {
    create(signer, || Ok(jadeseal_signer(Box::new(object(key)?.0.clone()))))
}

/// Makes a decrypter that shares the key's session.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_decrypter_from_token(
    key: *const jadeseal_token_key,
    decrypter: *mut *mut jadeseal_decrypter,
) -> jadeseal_status {
    create(decrypter, || Ok(jadeseal_decrypter(Arc::new(object(key)?.0.clone()))))
}

/// Frees it. The session ends once whatever was made from it has been freed too.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_token_key_free(key: *mut jadeseal_token_key) {
    destroy(key);
}
