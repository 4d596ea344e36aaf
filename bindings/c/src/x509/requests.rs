//! Reading requests for certificates.

use std::ffi::c_char;
use std::{ptr, slice};

use jadeseal_api::x509::{self, Object, Request};

use super::lists::export;
use crate::guard::{create, guard};
use crate::keys::{jadeseal_format, jadeseal_public_key};
use crate::memory::{destroy, input, jadeseal_bytes, object, optional};
use crate::owned::{blob, jadeseal_blob, publish, release};
use crate::status::jadeseal_status;

/// A PKCS#10 request for a certificate.
pub struct jadeseal_request(pub(super) Request);

/// What a request asks for. Names are written as in jadeseal_certificate_info.
#[repr(C)]
pub struct jadeseal_request_info {
    pub size: usize,
    pub subject: *const c_char,
    pub alt_names: *const *const c_char,
    pub alt_name_count: usize,
    /// Its challenge password in UTF-8, as the requester wrote it. `data` is NULL if it has none.
    pub challenge: jadeseal_bytes,
}

/// Reads one from PEM, DER, base64 or hex. Its signature is not checked.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_load(
    data: *const u8,
    data_len: usize,
    request: *mut *mut jadeseal_request,
) -> jadeseal_status {
    create(request, || Ok(jadeseal_request(x509::read_request(input(data, data_len)?)?)))
}

/// Writes it as JADESEAL_FORMAT_PEM or JADESEAL_FORMAT_DER.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_export(
    request: *const jadeseal_request,
    format: jadeseal_format,
    file: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(file, || {
        export(slice::from_ref(&object(request)?.0), format, Request::as_der, Request::to_pem)
    })
}

/// Describes it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_describe(
    request: *const jadeseal_request,
    info: *mut *mut jadeseal_request_info,
) -> jadeseal_status {
    publish(info, |keeper| {
        let request = &object(request)?.0;
        Ok(jadeseal_request_info {
            size: size_of::<jadeseal_request_info>(),
            subject: keeper.text(request.subject()),
            alt_names: keeper.texts(request.alt_names()),
            alt_name_count: request.alt_names().len(),
            challenge: match request.challenge_password() {
                Some(password) => keeper.bytes(password.into()),
                None => jadeseal_bytes { data: ptr::null(), len: 0 },
            },
        })
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_request_info_free(info: *mut jadeseal_request_info) {
    release(info);
}

/// Makes the key that it asks to have certified.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_public_key(
    request: *const jadeseal_request,
    key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(key, || Ok(jadeseal_public_key(object(request)?.0.public_key()?.into())))
}

/// Checks that its own key signed it. A NULL ID is "1234567812345678".
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_request_check_signature(
    request: *const jadeseal_request,
    id: *const u8,
    id_len: usize,
) -> jadeseal_status {
    guard(|| {
        let signed = Object::Request(object(request)?.0.clone());
        Ok(x509::check_signature(&signed, &[], optional(id, id_len)?)?)
    })
}

/// Frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_request_free(request: *mut jadeseal_request) {
    destroy(request);
}
