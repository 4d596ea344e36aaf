//! A bump allocator that zeroes what is freed and starts again after each call.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::{memory_grow, memory_size};
use core::cell::Cell;

use crate::host::out_of_memory;

const PAGE: usize = 1 << 16;

pub struct Heap {
    /// Where this call's allocations begin, or 0 before the first.
    floor: Cell<usize>,
    top: Cell<usize>,
    live: Cell<usize>,
}

// SAFETY: the module is built without threads.
unsafe impl Sync for Heap {}

#[global_allocator]
pub static HEAP: Heap = Heap { floor: Cell::new(0), top: Cell::new(0), live: Cell::new(0) };

unsafe extern "C" {
    static __heap_base: u8;
}

impl Heap {
    /// Ends a call. Only the core's tables outlive one, and each is built once.
    pub fn rewind(&self) {
        if self.live.replace(0) > 0 {
            self.floor.set(self.top.get());
        }
        self.top.set(self.floor.get());
    }
}

// SAFETY: `top` only rises while anything below it is in use.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let top =
            if self.top.get() == 0 { &raw const __heap_base as usize } else { self.top.get() };
        let start = (top + layout.align() - 1) & !(layout.align() - 1);
        // Inputs are at most 256 MiB and are copied at most twice, so this cannot overflow.
        let end = start + layout.size();
        let missing = end.div_ceil(PAGE).saturating_sub(memory_size::<0>());
        if missing > 0 && memory_grow::<0>(missing) == usize::MAX {
            out_of_memory();
        }
        self.top.set(end);
        self.live.set(self.live.get() + 1);
        start as *mut u8
    }

    #[inline(never)]
    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: the caller owns the block.
        unsafe { start.write_bytes(0, layout.size()) };
        self.live.set(self.live.get() - 1);
    }
}
