//! The caller's pointers as Rust values, refusing what can be seen to be wrong.

use std::ffi::{CStr, c_char};
use std::slice;

use jadeseal_api::memory::with_room;

use crate::status::jadeseal_status::JADESEAL_ERR_BUFFER;
use crate::status::{Failure, Result, failure, misuse};

/// Bytes that belong to someone else.
#[repr(C)]
pub struct jadeseal_bytes {
    pub data: *const u8,
    pub len: usize,
}

impl jadeseal_bytes {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        // An empty slice has a made-up address, which Go's collector, for one, takes for corruption.
        let data = if bytes.is_empty() { c"".as_ptr().cast() } else { bytes.as_ptr() };
        Self { data, len: bytes.len() }
    }

    pub(crate) unsafe fn get<'a>(&self) -> Result<&'a [u8]> {
        input(self.data, self.len)
    }
}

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

pub(crate) unsafe fn text<'a>(start: *const c_char) -> Result<&'a str> {
    check(start, 1)?;
    CStr::from_ptr(start).to_str().map_err(|_| misuse("a string is not in UTF-8"))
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
    if !bytes.is_empty() {
        check(place, bytes.len())?;
        place.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
    }
    Ok(())
}

pub(crate) unsafe fn destroy<T>(pointer: *mut T) {
    if !pointer.is_null() {
        drop(Box::from_raw(pointer));
    }
}

/// What `convert` makes of each place in the caller's arrays.
pub(crate) fn each<T>(count: usize, convert: impl Fn(usize) -> Result<T>) -> Result<Vec<T>> {
    let mut items = with_room(count)?;
    for place in 0..count {
        items.push(convert(place)?);
    }
    Ok(items)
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
            return Err(failure(JADESEAL_ERR_BUFFER, cause));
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
