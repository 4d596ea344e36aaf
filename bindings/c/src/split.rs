//! The exchanges between the two sides of a split SM2 key.

use std::ptr;

use jadeseal_api::split::{Exchange, Purpose, Request};
use jadeseal_api::{Named, layouts};

use crate::encryption::{jadeseal_layout, pinned};
use crate::guard::{create, guard, hand_over};
use crate::keys::jadeseal_public_key;
use crate::memory::{destroy, input, jadeseal_bytes, object, object_mut, store};
use crate::owned::{publish, release};
use crate::share::{jadeseal_share, jadeseal_split_purpose};
use crate::signing::{jadeseal_signature_options, scheme};
use crate::status::{Result, jadeseal_status};

/// One side of one exchange with a split key. It does no I/O and serves once. After it starts, and
/// after each jadeseal_split_receive, store the share of jadeseal_split_take_share if there is one,
/// and then send jadeseal_split_outgoing. The server has the last word.
pub struct jadeseal_split(Exchange);

/// One of JADESEAL_ASK_*.
pub type jadeseal_split_operation = u32;
pub const JADESEAL_ASK_GENERATE: jadeseal_split_operation = 1;
/// To sign a message, which the server sees and hashes for itself.
pub const JADESEAL_ASK_SIGN: jadeseal_split_operation = 2;
/// To sign a digest, which could be that of any message.
pub const JADESEAL_ASK_SIGN_DIGEST: jadeseal_split_operation = 3;
pub const JADESEAL_ASK_DECRYPT: jadeseal_split_operation = 4;
pub const JADESEAL_ASK_REFRESH: jadeseal_split_operation = 5;
/// The message goes to jadeseal_split_receive, for the open exchange with its ID.
pub const JADESEAL_ASK_CONTINUE: jadeseal_split_operation = 6;

/// What a client's message asks for. A field that does not apply is zero, NULL or empty.
#[repr(C)]
pub struct jadeseal_split_request {
    pub size: usize,
    pub operation: jadeseal_split_operation,
    /// What a new key is to be for.
    pub purpose: jadeseal_split_purpose,
    /// The name that the client gave the exchange, which each of its messages carries.
    pub exchange_id: [u8; 16],
    /// The key whose share is needed.
    pub public_key: *const jadeseal_public_key,
    /// e, the value to be signed.
    pub digest: jadeseal_bytes,
    pub signer_id: jadeseal_bytes,
    pub message: jadeseal_bytes,
}

unsafe fn start(
    place: *mut *mut jadeseal_split,
    first_step: impl FnOnce() -> Result<Exchange>,
) -> jadeseal_status {
    create(place, || first_step().map(jadeseal_split))
}

/// Starts the client's side of making a key. Its share comes at the end.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_generate(
    purpose: jadeseal_split_purpose,
    exchange: *mut *mut jadeseal_split,
) -> jadeseal_status {
    start(exchange, || Ok(Exchange::generate(Purpose::from_number(purpose)?)?))
}

/// Starts the client's side of signing. The server sees the message, of at most 1 MiB, unless the
/// options have JADESEAL_SIG_DIGEST.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_sign(
    share: *const jadeseal_share,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    exchange: *mut *mut jadeseal_split,
) -> jadeseal_status {
    start(exchange, || {
        Ok(Exchange::sign(&object(share)?.0, scheme(options)?, input(message, message_len)?)?)
    })
}

/// Starts the client's side of decrypting.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_decrypt(
    share: *const jadeseal_share,
    layout: jadeseal_layout,
    ciphertext: *const u8,
    ciphertext_len: usize,
    exchange: *mut *mut jadeseal_split,
) -> jadeseal_status {
    start(exchange, || {
        let ciphertext = input(ciphertext, ciphertext_len)?;
        Ok(Exchange::decrypt(&object(share)?.0, ciphertext, layouts(&pinned(layout)?))?)
    })
}

/// Starts the client's side of replacing both shares. Its new one comes before the end. A client must
/// not have two refreshes of one key open at once.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_refresh(
    share: *const jadeseal_share,
    exchange: *mut *mut jadeseal_split,
) -> jadeseal_status {
    start(exchange, || Ok(Exchange::refresh(&object(share)?.0)?))
}

/// Reads any message of a client, so that the server can decide whether to answer it.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_request_read(
    message: *const u8,
    message_len: usize,
    request: *mut *mut jadeseal_split_request,
) -> jadeseal_status {
    publish(request, |keeper| {
        let read = Request::read(input(message, message_len)?)?;
        let [digest, signer_id, message] =
            [read.digest().map(|digest| &digest[..]), read.signer_id(), read.message()]
                .map(|field| keeper.bytes(field.unwrap_or_default().to_vec()));
        let key = read.public_key().map(jadeseal_public_key);
        Ok(jadeseal_split_request {
            size: size_of::<jadeseal_split_request>(),
            operation: read.operation().number(),
            purpose: read.purpose().map_or(0, Named::number),
            exchange_id: *read.exchange_id(),
            public_key: key.map_or(ptr::null(), |key| keeper.one(key)),
            digest,
            signer_id,
            message,
        })
    })
}

/// Frees it, with its key.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_split_request_free(request: *mut jadeseal_split_request) {
    release(request);
}

/// Starts the server's side, for a first message that its policy allows. `share` is NULL to make a key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_answer(
    share: *const jadeseal_share,
    message: *const u8,
    message_len: usize,
    exchange: *mut *mut jadeseal_split,
) -> jadeseal_status {
    start(exchange, || {
        let request = Request::read(input(message, message_len)?)?;
        Ok(Exchange::answer(&request, share.as_ref().map(|share| &share.0))?)
    })
}

/// Takes the other side's next message. Any failure ends the exchange, and wipes its secrets.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_receive(
    exchange: *mut jadeseal_split,
    message: *const u8,
    message_len: usize,
) -> jadeseal_status {
    guard(|| Ok(object_mut(exchange)?.0.receive(input(message, message_len)?)?))
}

/// Gives a share to store, durably and in place of the revision before it, or else NULL. If storing
/// it fails, free the exchange.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_take_share(
    exchange: *mut jadeseal_split,
    share: *mut *mut jadeseal_share,
) -> jadeseal_status {
    hand_over(share, || {
        let taken = object_mut(exchange)?.0.take_share().map(jadeseal_share);
        Ok(taken.map_or(ptr::null_mut(), |share| Box::into_raw(Box::new(share))))
    })
}

/// Points `*message` at what to send now, which lasts until the exchange next receives or is freed.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_outgoing(
    exchange: *const jadeseal_split,
    message: *mut jadeseal_bytes,
) -> jadeseal_status {
    guard(|| store(message, jadeseal_bytes::of(object(exchange)?.0.outgoing()?)))
}

/// Whether it has succeeded, and awaits no more messages. NULL has not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_split_is_finished(exchange: *const jadeseal_split) -> bool {
    exchange.as_ref().is_some_and(|exchange| exchange.0.is_finished())
}

/// Points `*result` at the client's signature or plaintext, which lasts until the exchange is freed.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_split_result(
    exchange: *const jadeseal_split,
    result: *mut jadeseal_bytes,
) -> jadeseal_status {
    guard(|| store(result, jadeseal_bytes::of(object(exchange)?.0.result()?)))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_split_free(exchange: *mut jadeseal_split) {
    destroy(exchange);
}
