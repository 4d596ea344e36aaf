//! What every kind of message shares: flags, content that comes in parts, and PEM.

use std::ffi::{c_int, c_void};

use jadeseal_api::Named;
use jadeseal_api::memory::with_room;
use jadeseal_api::pkcs7::{self, Oids, Sink};
use jadeseal_api::zeroize::Zeroizing;

use crate::memory::input;
use crate::options::chosen;
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::status::jadeseal_status::JADESEAL_ERR_READ;
use crate::status::{Result, failure, jadeseal_status, misuse};

/// One of JADESEAL_OIDS_*: the dialect in which a message is written. Every one is read.
pub type jadeseal_oids = u32;
/// GB/T 35275's, for which 0 stands too.
pub const JADESEAL_OIDS_GB: jadeseal_oids = 1;
/// PKCS#7's, with an envelope's key as OpenSSL needs it.
pub const JADESEAL_OIDS_PKCS: jadeseal_oids = 2;
/// PKCS#7's, with an envelope's key as Bouncy Castle needs it.
pub const JADESEAL_OIDS_BOUNCY_CASTLE: jadeseal_oids = 3;

/// In signing: the content stays out of the message.
pub const JADESEAL_PKCS7_DETACHED: u32 = 1;
/// In signing: the signature covers attributes, which give the content's type and digest and the time.
pub const JADESEAL_PKCS7_ATTRIBUTES: u32 = 2;
/// In verifying: no path is looked for. Unless the trust names its `signers`, anyone can then make a
/// message that passes.
pub const JADESEAL_PKCS7_SIGNATURES_ONLY: u32 = 4;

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

pub(super) fn oids(number: jadeseal_oids) -> Result<Oids> {
    Ok(chosen(number).map(Oids::from_number).transpose()?.unwrap_or_default())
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
    blob(pem, || Contents::text(pkcs7::try_to_pem(input(message, message_len)?)?.as_bytes()))
}
