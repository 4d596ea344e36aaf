//! One side's share of a split SM2 key.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use jadeseal_api::split::{LinkedShare, Share};
use jadeseal_api::{Error, KeyFormat, Named};

use crate::decrypter::jadeseal_decrypter;
use crate::guard::{create, guard};
use crate::keys::{jadeseal_format, jadeseal_protection, jadeseal_public_key, protected};
use crate::memory::{destroy, input, object, optional, store};
use crate::owned::{Contents, blob, jadeseal_blob};
use crate::signer::jadeseal_signer;
use crate::status::{Result, jadeseal_status, misuse};

/// One side's part of an SM2 key that is split between a client and a server.
pub struct jadeseal_share(pub(crate) Share);

/// One of JADESEAL_SIDE_*.
pub type jadeseal_side = u32;
pub const JADESEAL_SIDE_CLIENT: jadeseal_side = 1;
pub const JADESEAL_SIDE_SERVER: jadeseal_side = 2;

/// One of JADESEAL_SPLIT_FOR_*. No split key does both.
pub type jadeseal_split_purpose = u32;
pub const JADESEAL_SPLIT_FOR_SIGNING: jadeseal_split_purpose = 1;
pub const JADESEAL_SPLIT_FOR_DECRYPTING: jadeseal_split_purpose = 2;

/// Room for any reply of a split key's server.
pub const JADESEAL_SPLIT_REPLY_MAX: usize = 512;

/// Sends `message` to the server and writes its reply, of at most JADESEAL_SPLIT_REPLY_MAX bytes. It
/// sets `*reply_len` and returns 0. Any other value fails the call with JADESEAL_ERR_SIGNER, and is
/// quoted in the cause.
pub type jadeseal_link_function = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        message: *const u8,
        message_len: usize,
        reply: *mut u8,
        reply_len: *mut usize,
    ) -> c_int,
>;

struct Link {
    send: unsafe extern "C" fn(*mut c_void, *const u8, usize, *mut u8, *mut usize) -> c_int,
    context: *mut c_void,
}

// SAFETY: the library starts no thread, and the header lets a caller share a signer or decrypter only
// if its function can bear that.
unsafe impl Send for Link {}
// SAFETY: likewise.
unsafe impl Sync for Link {}

impl Link {
    fn ask(&self, message: &[u8]) -> jadeseal_api::Result<Vec<u8>> {
        let (mut reply, mut length) = ([0; JADESEAL_SPLIT_REPLY_MAX], JADESEAL_SPLIT_REPLY_MAX);
        let (start, room) = (message.as_ptr(), reply.as_mut_ptr());
        // SAFETY: the buffers have the sizes that `jadeseal_link_function` states.
        let code =
            unsafe { (self.send)(self.context, start, message.len(), room, &raw mut length) };
        match (code, reply.get(..length)) {
            (0, Some(written)) => Ok(written.to_vec()),
            (0, None) => Err(Error::argument(format!("its link claims a reply of {length} bytes"))),
            _ => Err(Error::argument(format!("its link returned {code} ({code:#x})"))),
        }
    }
}

unsafe fn linked(
    share: *const jadeseal_share,
    send: jadeseal_link_function,
    context: *mut c_void,
) -> Result<impl jadeseal_api::Signer + jadeseal_api::Decrypter> {
    let link = Link { send: send.ok_or_else(|| misuse("the link function is NULL"))?, context };
    Ok(LinkedShare::new(object(share)?.0.clone(), move |message: &[u8]| link.ask(message)))
}

/// Reads a share in PEM, DER, base64 or hex. `password` may be NULL.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_share_load(
    data: *const u8,
    data_len: usize,
    password: *const u8,
    password_len: usize,
    share: *mut *mut jadeseal_share,
) -> jadeseal_status {
    create(share, || {
        Ok(jadeseal_share(Share::read(input(data, data_len)?, optional(password, password_len)?)?))
    })
}

/// Writes the share in JADESEAL_FORMAT_PEM or JADESEAL_FORMAT_DER.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_share_export(
    share: *const jadeseal_share,
    format: jadeseal_format,
    protection: jadeseal_protection,
    password: *const u8,
    password_len: usize,
    file: *mut *mut jadeseal_blob,
) -> jadeseal_status {
    blob(file, || {
        let protection = protected(protection, optional(password, password_len)?)?;
        let format = KeyFormat::from_number(format)?;
        let bytes = object(share)?.0.export(format, protection)?;
        if format == KeyFormat::Pem { Contents::text(&bytes) } else { Ok(Contents::binary(bytes)) }
    })
}

/// Makes the public key, which no refresh changes.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_share_public(
    share: *const jadeseal_share,
    public_key: *mut *mut jadeseal_public_key,
) -> jadeseal_status {
    create(public_key, || Ok(jadeseal_public_key(object(share)?.0.public_key())))
}

/// What is public about a share, besides its key.
#[repr(C)]
pub struct jadeseal_share_facts {
    pub side: jadeseal_side,
    pub purpose: jadeseal_split_purpose,
    /// How many refreshes it has been through.
    pub epoch: u32,
    /// 1 for a new key. Store a share only in place of the revision before it.
    pub revision: u32,
    /// Whether the server also holds the next epoch, and has yet to hear that the client does.
    pub is_refreshing: bool,
}

/// Fills `facts`.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_share_describe(
    share: *const jadeseal_share,
    facts: *mut jadeseal_share_facts,
) -> jadeseal_status {
    guard(|| {
        let known = object(share)?.0.facts();
        let filled = jadeseal_share_facts {
            side: known.role.number(),
            purpose: known.purpose.number(),
            epoch: known.epoch,
            revision: known.revision,
            is_refreshing: known.is_refreshing,
        };
        store(facts, filled)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_share_free(share: *mut jadeseal_share) {
    destroy(share);
}

/// Makes a signer that asks the server, through `link`, to sign digests with the client's share.
/// `context` must outlive the signer, which threads may share only if `link` can bear that.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_signer_from_share(
    share: *const jadeseal_share,
    link: jadeseal_link_function,
    context: *mut c_void,
    signer: *mut *mut jadeseal_signer,
) -> jadeseal_status {
    create(signer, || Ok(jadeseal_signer(Box::new(linked(share, link, context)?))))
}

/// Like jadeseal_signer_from_share, for a key that decrypts.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_decrypter_from_share(
    share: *const jadeseal_share,
    link: jadeseal_link_function,
    context: *mut c_void,
    decrypter: *mut *mut jadeseal_decrypter,
) -> jadeseal_status {
    create(decrypter, || Ok(jadeseal_decrypter(Arc::new(linked(share, link, context)?))))
}
