//! Arguments, results and randomness.

use core::alloc::{GlobalAlloc, Layout};

use jadeseal::rand_core::{TryCryptoRng, TryRng};
use jadeseal::{Error, Result, Sm4Fault};

use crate::heap::HEAP;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    #[link_name = "output"]
    fn host_output(start: *const u8, length: usize);
    #[link_name = "random"]
    fn host_random(start: *mut u8, length: usize) -> u32;
}

static mut INPUTS: [(*mut u8, usize); 8] = [(core::ptr::null_mut(), 0); 8];
static mut COUNT: usize = 0;

/// Makes room for the next argument, aligned for any state.
#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    // SAFETY: there is one thread, and this allocator takes a size of 0.
    unsafe {
        let start = HEAP.alloc(Layout::from_size_align_unchecked(length, 16));
        INPUTS[COUNT] = (start, length);
        COUNT += 1;
        start
    }
}

/// Wipes the arguments.
#[unsafe(no_mangle)]
extern "C" fn release() {
    // SAFETY: there is one thread, and `input` allocated each of these.
    unsafe {
        while COUNT > 0 {
            COUNT -= 1;
            let (start, length) = INPUTS[COUNT];
            HEAP.dealloc(start, Layout::from_size_align_unchecked(length, 16));
        }
    }
    HEAP.rewind();
}

/// An argument. An export takes each at most once.
#[inline(always)]
pub fn bytes(index: usize) -> &'static mut [u8] {
    // SAFETY: JavaScript supplied it, and it lasts until `release`.
    unsafe { core::slice::from_raw_parts_mut(INPUTS[index].0, INPUTS[index].1) }
}

/// An argument of fixed length.
#[inline(always)]
pub fn array<const N: usize>(index: usize) -> &'static [u8; N] {
    (&*bytes(index)).try_into().unwrap_or_else(|_| core::arch::wasm32::unreachable())
}

/// An argument that [`output_state`] wrote from a `T`, which must own no allocation.
#[inline(always)]
pub unsafe fn state<T>(index: usize) -> &'static mut T {
    // SAFETY: the caller's promise, and `input`'s alignment.
    unsafe { &mut *bytes(index).as_mut_ptr().cast() }
}

pub fn output(bytes: &[u8]) {
    // SAFETY: the host only reads the range.
    unsafe { host_output(bytes.as_ptr(), bytes.len()) }
}

/// Hands a value to JavaScript for keeping.
pub fn output_state<T>(value: &T) {
    // SAFETY: the host only reads the range.
    unsafe { host_output((&raw const *value).cast(), size_of::<T>()) }
}

/// Runs an export's body. A failure is numbered by its place in `FAILURES` in `src/engine.ts`.
#[inline(always)]
pub fn status(body: impl FnOnce() -> Result<()>) -> u32 {
    body().map_or_else(number, |()| 0)
}

#[inline(never)]
fn number(error: Error) -> u32 {
    match error {
        Error::PrivateKeyRange => 1,
        Error::PointEncoding => 2,
        Error::PointNotOnCurve(_) => 3,
        Error::CiphertextMismatch | Error::TagMismatch => 4,
        Error::Sm4(Sm4Fault::Padding) => 5,
        Error::ExchangeFailed => 6,
        Error::Entropy => 7,
        _ => core::arch::wasm32::unreachable(),
    }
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
