//! Zeroes whatever is freed, so that no secret outlasts its call.

use std::alloc::{GlobalAlloc, Layout, System};

use jadeseal_api::zeroize::optimization_barrier;

use crate::host::out_of_memory;

struct Wiping;

#[global_allocator]
static HEAP: Wiping = Wiping;

// SAFETY: `System` does the allocating. The default `realloc` moves a block by these two calls.
unsafe impl GlobalAlloc for Wiping {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        let start = unsafe { System.alloc(layout) };
        if start.is_null() { out_of_memory() } else { start }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: the caller owns the block.
        unsafe {
            start.write_bytes(0, layout.size());
            optimization_barrier(&*start);
            System.dealloc(start, layout);
        }
    }
}
