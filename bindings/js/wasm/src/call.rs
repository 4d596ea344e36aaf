//! A call's arguments.

use core::alloc::{GlobalAlloc, Layout};
use core::mem::MaybeUninit;

use crate::heap::HEAP;
use crate::host::sure;

static mut INPUTS: [MaybeUninit<&mut [u8]>; 8] = [const { MaybeUninit::uninit() }; 8];
static mut COUNT: usize = 0;

/// Makes room for the next argument, aligned for any state.
#[unsafe(no_mangle)]
extern "C" fn input(length: usize) -> *mut u8 {
    // SAFETY: there is one thread, and this allocator takes a size of 0.
    unsafe {
        let start = HEAP.alloc(Layout::from_size_align_unchecked(length, 16));
        INPUTS[COUNT].write(core::slice::from_raw_parts_mut(start, length));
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
            let input = bytes(COUNT);
            HEAP.dealloc(input.as_mut_ptr(), Layout::from_size_align_unchecked(input.len(), 16));
        }
    }
    HEAP.rewind();
}

/// An argument. An export takes each at most once.
#[inline(always)]
pub fn bytes(index: usize) -> &'static mut [u8] {
    // SAFETY: JavaScript supplied it, and it lasts until `release`.
    unsafe { INPUTS[index].assume_init_read() }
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
