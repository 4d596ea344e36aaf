//! What the host does for the module: it takes results, throws errors and supplies randomness.

use core::arch::wasm32::unreachable;

use jadeseal::rand_core::{TryCryptoRng, TryRng};
use jadeseal::{Error, Result, Sm4Fault};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    #[link_name = "output"]
    fn host_output(start: *const u8, length: usize);
    #[link_name = "random"]
    fn host_random(start: *mut u8, length: usize) -> u32;
    #[link_name = "fail"]
    fn host_fail(number: u32) -> !;
}

pub fn output(bytes: &[u8]) {
    // SAFETY: the host only reads the range.
    unsafe { host_output(bytes.as_ptr(), bytes.len()) }
}

/// Hands a value to JavaScript for keeping.
pub fn output_state<T: ?Sized>(value: &T) {
    // SAFETY: the host only reads the range.
    unsafe { host_output((&raw const *value).cast(), size_of_val(value)) }
}

/// Ends the call with the exception that has this place in `FAILURES` in `src/engine.ts`.
fn fail(number: u32) -> ! {
    // SAFETY: the host throws, and then calls `release`. Frames have fixed addresses, so none leaks.
    unsafe { host_fail(number) }
}

pub fn out_of_memory() -> ! {
    fail(0)
}

/// The value, or else the end of the call. Nothing is dropped then, so hold no allocation across it.
#[inline(always)]
pub fn or_fail<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => report(error),
    }
}

#[inline(never)]
fn report(error: Error) -> ! {
    fail(match error {
        Error::PrivateKeyRange => 1,
        Error::PointEncoding => 2,
        Error::PointNotOnCurve(_) => 3,
        Error::CiphertextMismatch | Error::TagMismatch => 4,
        Error::Sm4(Sm4Fault::Padding) => 5,
        Error::ExchangeFailed => 6,
        Error::Entropy => 7,
        _ => unreachable(),
    })
}

/// The value of a call that can fail only on a length that JavaScript has checked.
#[inline(always)]
pub fn sure<T, E>(result: core::result::Result<T, E>) -> T {
    result.unwrap_or_else(|_| unreachable())
}

/// The host's random source.
pub struct Host;

impl TryRng for Host {
    type Error = Error;

    fn try_next_u32(&mut self) -> Result<u32> {
        self.try_next_u64().map(|word| word as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64> {
        let mut bytes = [0; 8];
        self.try_fill_bytes(&mut bytes).map(|()| u64::from_le_bytes(bytes))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<()> {
        // SAFETY: the host only writes the range.
        let filled = unsafe { host_random(bytes.as_mut_ptr(), bytes.len()) };
        if filled == 1 { Ok(()) } else { Err(Error::Entropy) }
    }
}

impl TryCryptoRng for Host {}
