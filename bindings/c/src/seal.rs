//! Sealed files, as streams.

use jadeseal_api::seal::{self, Sealer, Unsealer};
use jadeseal_api::zeroize::Zeroizing;

use crate::decrypter::jadeseal_decrypter;
use crate::guard::{create, guard};
use crate::keys::{jadeseal_private_key, jadeseal_public_key};
use crate::memory::{destroy, each, input, jadeseal_bytes, object, object_mut, store};
use crate::options::chosen;
use crate::status::{Result, jadeseal_status};

/// One file being sealed, in the format of `jadeseal seal`.
pub struct jadeseal_sealer(Pipe<Sealer>);
/// One file being unsealed. It releases only authentic chunks, in order.
pub struct jadeseal_unsealer(Pipe<Unsealer>);

/// A stream, with the output that it lends to the caller until the next step.
struct Pipe<S> {
    stream: S,
    ready: Zeroizing<Vec<u8>>,
}

impl<S> Pipe<S> {
    fn new(stream: S) -> Self {
        Self { stream, ready: Zeroizing::default() }
    }

    fn step(
        &mut self,
        work: impl FnOnce(&mut S, &mut Vec<u8>) -> jadeseal_api::Result<()>,
    ) -> Result<&[u8]> {
        self.ready.clear();
        work(&mut self.stream, &mut self.ready)?;
        Ok(&self.ready)
    }
}

/// The whole of a step. `out` is checked first, so that no input is taken whose output would be lost.
unsafe fn lend<'a>(
    out: *mut jadeseal_bytes,
    step: impl FnOnce() -> Result<&'a [u8]>,
) -> jadeseal_status {
    let emptied = store(out, jadeseal_bytes::of(b""));
    guard(|| {
        emptied?;
        store(out, jadeseal_bytes::of(step()?))
    })
}

/// Starts a file that the holder of any of 1 to 256 SM2 keys can open.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sealer_to_keys(
    count: usize,
    keys: *const *const jadeseal_public_key,
    sealer: *mut *mut jadeseal_sealer,
) -> jadeseal_status {
    create(sealer, || {
        let keys = input(keys, count)?;
        let keys = each(count, |i| Ok(&object(keys[i])?.0))?;
        Ok(jadeseal_sealer(Pipe::new(Sealer::to_keys(&keys)?)))
    })
}

/// Starts a file that a password opens. `iterations` of PBKDF2 is best left at 0, the default.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sealer_with_password(
    password: *const u8,
    password_len: usize,
    iterations: u32,
    sealer: *mut *mut jadeseal_sealer,
) -> jadeseal_status {
    create(sealer, || {
        let iterations = chosen(iterations).unwrap_or(seal::DEFAULT_ITERATIONS);
        Ok(jadeseal_sealer(Pipe::new(Sealer::with_password(
            input(password, password_len)?,
            iterations,
        )?)))
    })
}

/// Takes the next plaintext, and points `out` at what is ready to be written, which may be nothing.
/// Those bytes last until the next call on the sealer.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sealer_update(
    sealer: *mut jadeseal_sealer,
    data: *const u8,
    data_len: usize,
    out: *mut jadeseal_bytes,
) -> jadeseal_status {
    lend(out, || {
        let data = input(data, data_len)?;
        object_mut(sealer)?.0.step(|stream, ready| stream.update(data, ready))
    })
}

/// Points `out` at the last bytes, without which the file does not open.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sealer_finish(
    sealer: *mut jadeseal_sealer,
    out: *mut jadeseal_bytes,
) -> jadeseal_status {
    lend(out, || object_mut(sealer)?.0.step(Sealer::finish))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_sealer_free(sealer: *mut jadeseal_sealer) {
    destroy(sealer);
}

/// Tells whether a password opens a file, rather than a key. Give the file's first 64 KiB, or all of
/// a shorter one.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_sealed_needs_password(
    start: *const u8,
    start_len: usize,
    needs_password: *mut bool,
) -> jadeseal_status {
    guard(|| store(needs_password, seal::needs_password(input(start, start_len)?)?))
}

const _: () = assert!(seal::MAX_HEADER_LENGTH <= 64 << 10);

/// Starts to open a file that is sealed to this key.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_unsealer_with_key(
    key: *const jadeseal_private_key,
    unsealer: *mut *mut jadeseal_unsealer,
) -> jadeseal_status {
    create(unsealer, || Ok(jadeseal_unsealer(Pipe::new(Unsealer::with_key(&object(key)?.0)?))))
}

/// Starts to open a file that is sealed to the decrypter's key, and shares the decrypter.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_unsealer_with_decrypter(
    decrypter: *const jadeseal_decrypter,
    unsealer: *mut *mut jadeseal_unsealer,
) -> jadeseal_status {
    create(unsealer, || {
        Ok(jadeseal_unsealer(Pipe::new(Unsealer::with_decrypter(object(decrypter)?.0.clone()))))
    })
}

/// Starts to open a file that is sealed with this password.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_unsealer_with_password(
    password: *const u8,
    password_len: usize,
    unsealer: *mut *mut jadeseal_unsealer,
) -> jadeseal_status {
    create(unsealer, || {
        Ok(jadeseal_unsealer(Pipe::new(Unsealer::with_password(input(password, password_len)?))))
    })
}

/// Takes the file's next bytes, and points `out` at the plaintext of each chunk that they complete,
/// which lasts until the next call on the unsealer. Once the file proves bad, every call fails.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_unsealer_update(
    unsealer: *mut jadeseal_unsealer,
    data: *const u8,
    data_len: usize,
    out: *mut jadeseal_bytes,
) -> jadeseal_status {
    lend(out, || {
        let data = input(data, data_len)?;
        object_mut(unsealer)?.0.step(|stream, ready| stream.update(data, ready))
    })
}

/// Points `out` at the last plaintext. Only its success shows that the file was not cut short.
#[unsafe(no_mangle)]
#[must_use]
pub unsafe extern "C" fn jadeseal_unsealer_finish(
    unsealer: *mut jadeseal_unsealer,
    out: *mut jadeseal_bytes,
) -> jadeseal_status {
    lend(out, || object_mut(unsealer)?.0.step(Unsealer::finish))
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_unsealer_free(unsealer: *mut jadeseal_unsealer) {
    destroy(unsealer);
}
