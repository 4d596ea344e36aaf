//! Whatever holds an SM2 private key and decrypts with it, here or in a device.

use std::ffi::{c_int, c_void};
use std::sync::Arc;

use jadeseal_api::formats::Error;
use jadeseal_api::zeroize::Zeroizing;
use jadeseal_api::{
    Ciphertext, Decrypter, Layout, Named, algorithms, decrypt_with, layouts, memory,
};

use crate::encryption::{jadeseal_layout, pinned};
use crate::guard::{create, guard};
use crate::keys::jadeseal_private_key;
use crate::memory::{Output, destroy, input, object};
use crate::status::{jadeseal_status, misuse};

/// Opens SM2 ciphertexts, envelopes, sealed files and delivered keys with one key.
pub struct jadeseal_decrypter(pub(crate) Arc<dyn Decrypter>);

/// Decrypts an SM2 ciphertext, whose C1 is on the curve, and checks C3. On entry `*plaintext_len` is the
/// room, which is `ciphertext_len`. It sets that to the bytes written, or to 0 if C3 does not match,
/// and returns 0. Any other value ends the call with JADESEAL_ERR_SIGNER, and is quoted in the cause.
pub type jadeseal_decrypt_function = Option<
    unsafe extern "C" fn(
        context: *mut c_void,
        ciphertext: *const u8,
        ciphertext_len: usize,
        plaintext: *mut u8,
        plaintext_len: *mut usize,
    ) -> c_int,
>;

struct Callback {
    layout: Layout,
    decrypt: unsafe extern "C" fn(*mut c_void, *const u8, usize, *mut u8, *mut usize) -> c_int,
    context: *mut c_void,
}

// SAFETY: the header lets threads share a decrypter only if its function can bear that.
unsafe impl Send for Callback {}
// SAFETY: likewise.
unsafe impl Sync for Callback {}

impl Decrypter for Callback {
    fn decrypt_parts(&self, parts: &Ciphertext<'_>) -> Result<Option<Zeroizing<Vec<u8>>>, Error> {
        let bytes = parts.to_bytes(self.layout)?;
        let room = memory::with_room(bytes.len()).or(Err(algorithms::Error::OutOfMemory))?;
        let (mut plaintext, mut length) = (Zeroizing::new(room), bytes.len());
        plaintext.resize(length, 0);
        // SAFETY: the buffers have the sizes that `jadeseal_decrypt_function` states.
        let code = unsafe {
            (self.decrypt)(
                self.context,
                bytes.as_ptr(),
                length,
                plaintext.as_mut_ptr(),
                &raw mut length,
            )
        };
        if code != 0 {
            return Err(Error::Decrypter(format!("its function returned {code} ({code:#x})")));
        }
        plaintext.truncate(length);
        Ok((length != 0).then_some(plaintext))
    }
}

/// Makes a decrypter with its own copy of the key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_decrypter_from_key(
    key: *const jadeseal_private_key,
    decrypter: *mut *mut jadeseal_decrypter,
) -> jadeseal_status {
    create(decrypter, || Ok(jadeseal_decrypter(Arc::new(object(key)?.0.clone()))))
}

/// Makes a decrypter for a key that is held elsewhere. `decrypt` is given each ciphertext in `layout`,
/// whatever it came in. `context` must outlive the decrypter and any unsealer made from it. Threads
/// may share it only if `decrypt` can bear that.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_decrypter_from_function(
    layout: jadeseal_layout,
    decrypt: jadeseal_decrypt_function,
    context: *mut c_void,
    decrypter: *mut *mut jadeseal_decrypter,
) -> jadeseal_status {
    create(decrypter, || {
        let decrypt = decrypt.ok_or_else(|| misuse("the decrypting function is NULL"))?;
        let layout = Layout::from_number(layout)?;
        Ok(jadeseal_decrypter(Arc::new(Callback { layout, decrypt, context })))
    })
}

/// Like jadeseal_sm2_decrypt.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_decrypter_decrypt(
    decrypter: *const jadeseal_decrypter,
    layout: jadeseal_layout,
    ciphertext: *const u8,
    ciphertext_len: usize,
    out: *mut u8,
    out_len: *mut usize,
) -> jadeseal_status {
    guard(|| {
        let (key, ciphertext) = (&*object(decrypter)?.0, input(ciphertext, ciphertext_len)?);
        Output(out, out_len).put(&decrypt_with(key, ciphertext, layouts(&pinned(layout)?))?)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_decrypter_free(decrypter: *mut jadeseal_decrypter) {
    destroy(decrypter);
}
