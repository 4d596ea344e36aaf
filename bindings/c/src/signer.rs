//! Whatever holds a private key and signs with it, here or in a device.

use std::ffi::{c_int, c_void};

use jadeseal_api::formats::{AnyPublicKey, Error};
use jadeseal_api::{Scheme, Signature, Signer};

use crate::guard::{create, guard};
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{Output, destroy, input, object};
use crate::options;
use crate::signing::{
    JADESEAL_SIG_RAW, JADESEAL_SIGNATURE_MAX, format_of, jadeseal_signature_options, scheme,
};
use crate::status::{jadeseal_status, misuse};

/// Signs messages, requests, certificates, CRLs and PKCS#7 with one key.
pub struct jadeseal_signer(pub(crate) Box<dyn Signer>);

/// Signs the 32 bytes of `digest` as they are: for SM2 they are e, which already covers Z. It writes
/// at most JADESEAL_SIGNATURE_MAX bytes, sets `*signature_len` and returns 0. Any other value fails
/// the call with JADESEAL_ERR_SIGNER, and is quoted in the cause.
pub type jadeseal_sign_function = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        digest: *const u8,
        signature: *mut u8,
        signature_len: *mut usize,
    ) -> c_int,
>;

struct Callback {
    key: AnyPublicKey,
    encoding: Scheme<'static>,
    sign: unsafe extern "C" fn(*mut c_void, *const u8, *mut u8, *mut usize) -> c_int,
    context: *mut c_void,
}

// SAFETY: the library starts no thread, and the header lets a caller share a signer only if its
// function can bear that.
unsafe impl Send for Callback {}
// SAFETY: likewise.
unsafe impl Sync for Callback {}

impl Signer for Callback {
    fn public_key(&self) -> AnyPublicKey {
        self.key
    }

    fn sign_digest(&self, digest: &[u8; 32]) -> Result<Signature, Error> {
        let (mut bytes, mut length) = ([0; JADESEAL_SIGNATURE_MAX], JADESEAL_SIGNATURE_MAX);
        // SAFETY: the buffers have the sizes that `jadeseal_sign_function` states.
        let code = unsafe {
            (self.sign)(self.context, digest.as_ptr(), bytes.as_mut_ptr(), &raw mut length)
        };
        if code != 0 {
            return Err(Error::Signer(format!("its function returned {code} ({code:#x})")));
        }
        let written = bytes
            .get(..length)
            .ok_or_else(|| Error::Signer(format!("it claims a signature of {length} bytes")))?;
        self.encoding.decode(written).map_err(|error| Error::Signer(error.to_string()))
    }
}

/// Makes a signer with its own copy of the key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_signer_from_key(
    key: *const jadeseal_private_key,
    signer: *mut *mut jadeseal_signer,
) -> jadeseal_status {
    create(signer, || Ok(jadeseal_signer(Box::new(object(key)?.0.clone()))))
}

/// Makes a signer for a key that is held elsewhere, such as in a token. `flags` is JADESEAL_SIG_RAW if
/// `sign` writes r and s, or 0 for DER. Each signature is verified with `key` before it is used.
/// `context` must outlive the signer, which threads may share only if `sign` can bear that.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_signer_from_function(
    key: *const jadeseal_public_key,
    flags: u32,
    sign: jadeseal_sign_function,
    context: *mut c_void,
    signer: *mut *mut jadeseal_signer,
) -> jadeseal_status {
    create(signer, || {
        let has = options::flags(flags, JADESEAL_SIG_RAW)?;
        Ok(jadeseal_signer(Box::new(Callback {
            key: *object(key)?.0.any(),
            encoding: Scheme::default().format(format_of(has(JADESEAL_SIG_RAW))),
            sign: sign.ok_or_else(|| misuse("the signing function is NULL"))?,
            context,
        })))
    })
}

/// Like jadeseal_sign, but the signer chooses its own nonce and s. A size query signs nothing.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_signer_sign(
    signer: *const jadeseal_signer,
    options: *const jadeseal_signature_options,
    message: *const u8,
    message_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (signer, scheme, out) = (&*object(signer)?.0, scheme(options)?, Output(out, out_len));
        if out.reserve(scheme.max_length())? {
            out.put(&scheme.sign_with(signer, input(message, message_len)?)?)?;
        }
        Ok(())
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_signer_free(signer: *mut jadeseal_signer) {
    destroy(signer);
}
