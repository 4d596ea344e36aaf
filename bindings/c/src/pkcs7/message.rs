//! What every kind of message shares: flags, content that comes in parts, and PEM.

use std::ffi::{c_int, c_void};

use jadeseal_api::memory::with_room;
use jadeseal_api::pkcs7::{self, Oids, Sink};
use jadeseal_api::zeroize::Zeroizing;

use crate::memory::input;
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::jadeseal_status::JADESEAL_ERR_READ;
use crate::status::{Result, failure, jadeseal_status, misuse};

/// In signing and encrypting: the OIDs are PKCS#7's, which Bouncy Castle and OpenSSL expect, not those
/// of GB/T 35275.
pub const JADESEAL_PKCS7_PKCS_OIDS: u32 = 1;
/// In signing: the content stays out of the message.
pub const JADESEAL_PKCS7_DETACHED: u32 = 2;
/// In signing: the signature covers attributes, which give the content's type and digest and the time.
pub const JADESEAL_PKCS7_ATTRIBUTES: u32 = 4;
/// In verifying: signers are not validated, so anyone can make a message that passes.
pub const JADESEAL_PKCS7_SIGNATURES_ONLY: u32 = 8;

/// Puts up to `room` more bytes of content in `buffer`, sets `*length` to their number, which is 0 only
/// at the end, and returns 0. Any other value fails the call with JADESEAL_ERR_READ.
pub type jadeseal_read_function = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        buffer: *mut u8,
        room: usize,
        length: *mut usize,
    ) -> c_int,
>;

pub(super) fn oids(pkcs: bool) -> Oids {
    if pkcs { Oids::Pkcs } else { Oids::Gb }
}

/// Hands `sink` all that `read` gives.
pub(super) unsafe fn pour(
    read: jadeseal_read_function,
    context: *mut c_void,
    sink: Sink,
) -> Result<()> {
    const ROOM: usize = 64 << 10;
    let read = read.ok_or_else(|| misuse("the reading function is NULL"))?;
    let mut buffer = Zeroizing::new(with_room(ROOM)?);
    buffer.resize(ROOM, 0);
    loop {
        // A function that forgets to set it must not pass for the end of the content.
        let mut length = usize::MAX;
        let fault = match (read(context, buffer.as_mut_ptr(), ROOM, &raw mut length), length) {
            (0, 0) => return Ok(()),
            (0, 1..=ROOM) => {
                sink(&buffer[..length])?;
                continue;
            }
            (0, _) => "set no length that fits its buffer".into(),
            (code, _) => format!("returned {code}"),
        };
        return Err(failure(JADESEAL_ERR_READ, format!("the reading function {fault}")));
    }
}

/// Puts a message's DER into a PKCS7 block of PEM. Every call that reads a message takes either, and
/// base64 and hex too.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_pkcs7_to_pem(
    message: *const u8,
    message_len: usize,
    pem: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(pem, || Contents::text(pkcs7::to_pem(input(message, message_len)?).as_bytes()))
}
