//! A call's arguments.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::ptr::{null_mut, slice_from_raw_parts_mut};

use crate::heap::HEAP;
use crate::host::sure;

/// That of a table's entries, the strictest of any state.
const ALIGNMENT: usize = 64;

struct Inputs {
    blocks: [Cell<*mut [u8]>; 8],
    count: Cell<usize>,
}

// SAFETY: the module is built without threads.
unsafe impl Sync for Inputs {}

static INPUTS: Inputs = Inputs {
    blocks: [const { Cell::new(slice_from_raw_parts_mut(null_mut(), 0)) }; 8],
    count: Cell::new(0),
};

/// Makes room for the next argument, aligned for any state.
#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    // SAFETY: the length is within the limit, and this allocator takes a size of 0.
    let start = unsafe { HEAP.alloc(Layout::from_size_align_unchecked(length, ALIGNMENT)) };
    let index = INPUTS.count.replace(INPUTS.count.get() + 1);
    INPUTS.blocks[index].set(slice_from_raw_parts_mut(start, length));
    start
}

/// Wipes the arguments and, by what `scripts/shrink.mjs` appends, the stack.
#[unsafe(no_mangle)]
extern "C" fn release() {
    for block in INPUTS.blocks[..INPUTS.count.take()].iter().map(Cell::get) {
        // SAFETY: `input` allocated it.
        unsafe {
            HEAP.dealloc(block.cast(), Layout::from_size_align_unchecked(block.len(), ALIGNMENT))
        };
    }
    HEAP.rewind();
}

/// An argument. An export takes each at most once.
#[inline(always)]
pub fn bytes(index: usize) -> &'static mut [u8] {
    // SAFETY: JavaScript supplied it, and it lasts until `release`.
    unsafe { &mut *INPUTS.blocks[index].get() }
}

/// An argument of fixed length.
#[inline(always)]
pub fn array<const N: usize>(index: usize) -> &'static [u8; N] {
    sure((&*bytes(index)).try_into())
}

/// An argument that `output_state` wrote from a `T`, which must own no allocation.
#[inline(always)]
pub unsafe fn state<T>(index: usize) -> &'static mut T {
    // SAFETY: the caller's promise, and `input`'s alignment.
    unsafe { &mut *bytes(index).as_mut_ptr().cast() }
}

/// Like [`state`], for any number of them.
#[cfg(feature = "sm")]
#[inline(always)]
pub unsafe fn states<T>(index: usize) -> &'static [T] {
    let bytes = bytes(index);
    // SAFETY: as for `state`.
    unsafe { core::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len() / size_of::<T>()) }
}
