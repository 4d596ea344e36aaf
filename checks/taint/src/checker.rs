//! Tells the checker which bytes are secret. It treats them as uninitialised, and so reports any
//! branch or address that depends on them.

use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(feature = "trace")]
use crate::replay as tool;

#[cfg(not(any(feature = "msan", feature = "trace")))]
mod tool {
    /// One of Memcheck's client requests, which are no-ops outside Valgrind.
    fn request(number: usize, start: *mut u8, length: usize) {
        let arguments = [0x4d43_0000 + number, start as usize, length, 0, 0, 0];
        // SAFETY: the rotations add up to a multiple of 64, so no register but rdx changes.
        unsafe {
            std::arch::asm!(
                "rol rdi, 3; rol rdi, 13; rol rdi, 61; rol rdi, 51; xchg rbx, rbx",
                in("rax") arguments.as_ptr(),
                inout("rdx") 0_usize => _,
            );
        }
    }

    pub fn poison(start: *mut u8, length: usize) {
        request(1, start, length);
    }

    pub fn clear(start: *mut u8, length: usize) {
        request(2, start, length);
    }
}

#[cfg(feature = "msan")]
mod tool {
    unsafe extern "C" {
        #[link_name = "__msan_poison"]
        pub safe fn poison(start: *mut u8, length: usize);
        #[link_name = "__msan_unpoison"]
        pub safe fn clear(start: *mut u8, length: usize);
    }
}

/// Plants a leak of each point just before the library makes it public.
pub static LEAK_POINTS: AtomicBool = AtomicBool::new(false);

/// The fault that a checker must report if `index` is secret.
pub fn look_up(index: u8) {
    let table = std::hint::black_box([0_u8; 256]);
    std::hint::black_box(table[usize::from(index)]);
}

/// What the library's `declassify` calls.
#[unsafe(no_mangle)]
unsafe extern "C" fn jadeseal_taint_clear(start: *mut u8, length: usize) {
    if length == 64 && LEAK_POINTS.load(Ordering::Relaxed) {
        // SAFETY: the library passes a value that it owns.
        look_up(unsafe { *start });
    }
    tool::clear(start, length);
}

pub fn secret<T: AsMut<[u8]>>(mut bytes: T) -> T {
    tool::poison(bytes.as_mut().as_mut_ptr(), bytes.as_mut().len());
    bytes
}

pub fn public<T: AsMut<[u8]>>(mut bytes: T) -> T {
    tool::clear(bytes.as_mut().as_mut_ptr(), bytes.as_mut().len());
    bytes
}
