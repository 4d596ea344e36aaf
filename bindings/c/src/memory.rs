//! The caller's pointers as Rust values, refusing what can be seen to be wrong.

use std::{ptr, slice};

use crate::status::jadeseal_status::JADESEAL_ERR_BUFFER;
use crate::status::{Failure, Result, guard, jadeseal_status, misuse};

fn null() -> Failure {
    misuse("a required pointer is NULL")
}

fn check<T>(start: *const T, count: usize) -> Result<()> {
    if start.is_null() {
        return Err(null());
    }
    let fits = count <= isize::MAX as usize / size_of::<T>();
    fits.then_some(()).ok_or_else(|| misuse("a length is larger than any buffer"))
}

pub(crate) unsafe fn input<'a, T>(start: *const T, count: usize) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check(start, count)?;
    Ok(slice::from_raw_parts(start, count))
}

/// An input for which NULL differs from empty.
pub(crate) unsafe fn optional<'a>(start: *const u8, length: usize) -> Result<Option<&'a [u8]>> {
    if start.is_null() && length == 0 { Ok(None) } else { input(start, length).map(Some) }
}

pub(crate) unsafe fn exclusive<'a, T>(start: *mut T, count: usize) -> Result<&'a mut [T]> {
    if count == 0 {
        return Ok(&mut []);
    }
    check(start, count)?;
    Ok(slice::from_raw_parts_mut(start, count))
}

/// An output of a fixed size, cleared: zeros must be a valid `T`.
pub(crate) unsafe fn cleared<'a, T>(start: *mut T, count: usize) -> Result<&'a mut [T]> {
    if count != 0 {
        check(start, count)?;
        start.write_bytes(0, count);
    }
    exclusive(start, count)
}

pub(crate) unsafe fn object<'a, T>(pointer: *const T) -> Result<&'a T> {
    pointer.as_ref().ok_or_else(null)
}

pub(crate) unsafe fn object_mut<'a, T>(pointer: *mut T) -> Result<&'a mut T> {
    pointer.as_mut().ok_or_else(null)
}

pub(crate) unsafe fn store<T>(place: *mut T, value: T) -> Result<()> {
    check(place, 1)?;
    place.write(value);
    Ok(())
}

pub(crate) unsafe fn store_bytes(place: *mut u8, bytes: &[u8]) -> Result<()> {
    cleared(place, bytes.len())?.copy_from_slice(bytes);
    Ok(())
}

/// The whole of a call that makes an object.
pub(crate) unsafe fn create<T>(
    place: *mut *mut T,
    make: impl FnOnce() -> Result<T>,
) -> jadeseal_status {
    let emptied = store(place, ptr::null_mut());
    guard(|| {
        emptied?;
        store(place, Box::into_raw(Box::new(make()?)))
    })
}

pub(crate) unsafe fn destroy<T>(pointer: *mut T) {
    if !pointer.is_null() {
        drop(Box::from_raw(pointer));
    }
}

/// An output of varying size.
pub(crate) struct Output(pub *mut u8, pub *mut usize);

impl Output {
    /// Whether to go on and write. If not, the caller asked for the size and now has it.
    pub(crate) unsafe fn reserve(&self, needed: usize) -> Result<bool> {
        if self.0.is_null() {
            return store(self.1, needed).map(|()| false);
        }
        let room = *object(self.1)?;
        if room < needed {
            store(self.1, needed)?;
            let cause = format!("the output needs {needed} bytes and has room for {room}");
            return Err(Failure(JADESEAL_ERR_BUFFER, cause));
        }
        Ok(true)
    }

    /// Writes the bytes or answers a query for their size, and tells whether it wrote.
    pub(crate) unsafe fn offer(&self, bytes: &[u8]) -> Result<bool> {
        let wanted = self.reserve(bytes.len())?;
        if wanted {
            store_bytes(self.0, bytes)?;
            store(self.1, bytes.len())?;
        }
        Ok(wanted)
    }

    pub(crate) unsafe fn put(&self, bytes: &[u8]) -> Result<()> {
        self.offer(bytes).map(drop)
    }
}
