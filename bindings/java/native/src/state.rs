//! Rust values that live in Java arrays between calls.
//!
//! The collector then owns all memory: there is no handle to free, to leak or to use after freeing,
//! and Java copies a state by cloning its array.

use std::mem::MaybeUninit;
use std::slice;

use crate::failure::Result;
use crate::jvm::{Bytes, Env};

/// A value that is nothing but its bytes.
///
/// # Safety
///
/// It must own no allocation, which this module's test checks. Threads that wrongly share a Java
/// object can mix the bytes of its successive values, so a value must keep its enum variant, and
/// no field wider than a byte may have an invariant that unsafe code relies on.
pub unsafe trait Flat: Sized {}

impl Env {
    /// A new array that holds the value.
    pub fn keep<T: Flat>(self, value: &T) -> Result<Bytes> {
        let array = self.new_array(size_of::<T>())?;
        self.store(array, value).map(|()| array)
    }

    pub fn store<T: Flat>(self, array: Bytes, value: &T) -> Result<()> {
        // SAFETY: any value may be seen as bytes that are possibly uninitialised.
        let bytes = unsafe { slice::from_raw_parts((&raw const *value).cast(), size_of::<T>()) };
        self.write_from(array, 0, bytes)
    }

    /// A copy of the value in an array, which wipes itself as the original does.
    pub fn load<T: Flat>(self, state: State<T>) -> Result<T> {
        let mut value = MaybeUninit::<T>::uninit();
        // SAFETY: the view covers the value exactly.
        let bytes = unsafe { slice::from_raw_parts_mut(value.as_mut_ptr().cast(), size_of::<T>()) };
        self.read_into(state.array, 0, bytes)?;
        // SAFETY: the array came from `keep` for this type, and the type is flat.
        Ok(unsafe { value.assume_init() })
    }
}

/// An array that [`Env::keep`] made from a `T`. The Java package never lets one out.
#[repr(transparent)]
pub struct State<T> {
    pub array: Bytes,
    holds: std::marker::PhantomData<T>,
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for State<T> {}

#[cfg(test)]
mod tests {
    use std::alloc::{GlobalAlloc, Layout, System};
    use std::cell::Cell;

    use jadeseal::curve::CurveId;
    use jadeseal::sm4::Direction;
    use jadeseal_pki::AnyPrivateKey;

    use crate::hash::Hasher;
    use crate::signature::Signer;
    use crate::sm4::{Engine, MODES};

    thread_local!(static FREED: Cell<usize> = const { Cell::new(0) });

    struct Counting;

    // SAFETY: the system's allocator does the work.
    unsafe impl GlobalAlloc for Counting {
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            // SAFETY: the caller's contract is passed on.
            unsafe { System.alloc(layout) }
        }

        unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
            FREED.set(FREED.get() + 1);
            // SAFETY: the caller's contract is passed on.
            unsafe { System.dealloc(pointer, layout) }
        }
    }

    #[global_allocator]
    static ALLOCATOR: Counting = Counting;

    fn owns_memory<T>(value: T) -> bool {
        let before = FREED.get();
        drop(std::hint::black_box(value));
        FREED.get() != before
    }

    #[test]
    fn no_state_owns_memory() {
        assert!(owns_memory(Box::new(1)));
        for &curve in CurveId::ALL {
            let key = AnyPrivateKey::generate(curve).unwrap();
            assert!(!owns_memory(Signer::new(&key)));
            assert!(!owns_memory(key));
        }
        assert!(!owns_memory(Hasher::new(None)));
        assert!(!owns_memory(Hasher::new(Some(&[1; 100]))));
        for mode in MODES {
            let engine = Engine::new(mode, Direction::Encrypt, &[1; 16], &[2; 16], b"aad", 16);
            assert!(!owns_memory(engine.unwrap()));
        }
    }
}
