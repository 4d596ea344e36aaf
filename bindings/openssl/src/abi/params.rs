//! `OSSL_PARAM`: named values that the host sets, or asks for.

use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::marker::PhantomData;
use std::{ptr, slice};

use jadeseal::zeroize::Zeroizing;

use super::bytes;
use crate::failure::{Failure, Reason, Result};

/// `OSSL_CALLBACK`.
pub type Callback = unsafe extern "C" fn(Params, *mut c_void) -> c_int;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(transparent)]
pub struct Kind(c_uint);

impl Kind {
    pub const SIGNED: Self = Self(1);
    pub const UNSIGNED: Self = Self(2);
    pub const TEXT: Self = Self(4);
    pub const BYTES: Self = Self(5);
    pub const TEXT_POINTER: Self = Self(6);
    pub const BYTES_POINTER: Self = Self(7);
}

#[repr(C)]
pub struct Param<'a> {
    name: *const c_char,
    kind: Kind,
    data: *mut c_void,
    size: usize,
    returned: usize,
    lent: PhantomData<&'a [u8]>,
}

/// A list that tells the host which names exist, and their types.
macro_rules! described {
    ($($name:literal: $type:ident),* $(,)?) => {
        const { &[$(described!(@one $name $type),)* $crate::abi::Param::END] }
    };
    (@one $name:literal int) => { described!(@as $name SIGNED 4) };
    (@one $name:literal uint) => { described!(@as $name UNSIGNED 4) };
    (@one $name:literal size) => { described!(@as $name UNSIGNED size_of::<usize>()) };
    (@one $name:literal big) => { described!(@as $name UNSIGNED 0) };
    (@one $name:literal text) => { described!(@as $name TEXT 0) };
    (@one $name:literal bytes) => { described!(@as $name BYTES 0) };
    (@one $name:literal pointer) => { described!(@as $name BYTES_POINTER 0) };
    (@as $name:literal $kind:ident $size:expr) => {
        $crate::abi::Param::description($name, $crate::abi::Kind::$kind, $size)
    };
}
pub(crate) use described;

/// Making one.
impl<'a> Param<'a> {
    pub const END: Self = Self { name: ptr::null(), ..Self::description(c"", Kind(0), 0) };

    pub const fn description(name: &'static CStr, kind: Kind, size: usize) -> Self {
        let (name, data) = (name.as_ptr(), ptr::null_mut());
        Self { name, kind, data, size, returned: usize::MAX, lent: PhantomData }
    }

    /// A number is in the machine's byte order. Text goes through [`Param::of_text`].
    pub const fn of(name: &'static CStr, kind: Kind, value: &'a [u8]) -> Self {
        let data = value.as_ptr().cast_mut().cast();
        Self { data, ..Self::description(name, kind, value.len()) }
    }

    pub const fn of_text(name: &'static CStr, value: &'a CStr) -> Self {
        Self::of(name, Kind::TEXT, value.to_bytes())
    }

    pub const fn of_int(name: &'static CStr, value: &'a c_int) -> Self {
        let data = ptr::from_ref(value).cast_mut().cast();
        Self { data, ..Self::description(name, Kind::SIGNED, size_of::<c_int>()) }
    }

    /// Asks the host to point `place` at a string of its own.
    pub fn asking_text(name: &'static CStr, place: &'a mut *const c_char) -> Self {
        Self { data: ptr::from_mut(place).cast(), ..Self::description(name, Kind::TEXT_POINTER, 0) }
    }
}

/// Reading one.
impl Param<'_> {
    pub fn name(&self) -> &[u8] {
        // SAFETY: only the end of a list has no name, and no list hands that out.
        unsafe { CStr::from_ptr(self.name) }.to_bytes()
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn has_data(&self) -> bool {
        !self.data.is_null()
    }

    pub fn unreadable(&self, wanted: &str) -> Failure {
        let name = self.name().escape_ascii();
        Reason::ParameterUnreadable.because(format!("the parameter {name} must be {wanted}"))
    }

    fn contents(&self, kinds: &[Kind], wanted: &str) -> Result<&[u8]> {
        // SAFETY: for the kinds that are not pointers, `data` is null or holds `size` bytes.
        let contents = || unsafe { bytes(self.data.cast(), self.size) };
        kinds.contains(&self.kind).then(contents).ok_or_else(|| self.unreadable(wanted))
    }

    pub fn bytes(&self) -> Result<&[u8]> {
        self.contents(&[Kind::BYTES], "an octet string")
    }

    /// For the one parameter whose size may be -1.
    pub fn leading_bytes(&self, length: usize) -> Result<&[u8]> {
        let readable = self.kind == Kind::BYTES && self.has_data() && length <= self.size;
        // SAFETY: the caller of that parameter supplies as many bytes as the context asks for.
        let contents = || unsafe { bytes(self.data.cast(), length) };
        readable.then(contents).ok_or_else(|| self.unreadable("an octet string"))
    }

    pub fn pointer(&self) -> Result<*const c_void> {
        // SAFETY: with either pointer kind, `data` is null or holds a pointer.
        let held = || unsafe { self.data.cast::<*const c_void>().as_ref().copied() };
        let pointer = [Kind::BYTES_POINTER, Kind::TEXT_POINTER].contains(&self.kind).then(held);
        pointer.flatten().filter(|p| !p.is_null()).ok_or_else(|| self.unreadable("a pointer"))
    }

    pub fn text(&self) -> Result<&[u8]> {
        if self.kind == Kind::TEXT_POINTER {
            // SAFETY: that kind points at a C string.
            return Ok(unsafe { CStr::from_ptr(self.pointer()?.cast()) }.to_bytes());
        }
        // Some callers count the terminator in the size.
        Ok(self.contents(&[Kind::TEXT], "a string")?.split(|&b| b == 0).next().unwrap_or_default())
    }

    pub fn number(&self) -> Result<usize> {
        const WANTED: &str = "a whole number that is not negative";
        let contents = self.contents(&[Kind::SIGNED, Kind::UNSIGNED], WANTED)?;
        let number = match (self.kind, contents.try_into(), contents.try_into()) {
            (Kind::SIGNED, Ok(four), _) => i32::from_ne_bytes(four).try_into().ok(),
            (Kind::SIGNED, _, Ok(eight)) => i64::from_ne_bytes(eight).try_into().ok(),
            (_, Ok(four), _) => u32::from_ne_bytes(four).try_into().ok(),
            (_, _, Ok(eight)) => u64::from_ne_bytes(eight).try_into().ok(),
            _ => None,
        };
        number.ok_or_else(|| self.unreadable(WANTED))
    }

    /// A number below 2^256, big-endian. It may be secret.
    pub fn big(&self) -> Result<Zeroizing<[u8; 32]>> {
        const WANTED: &str = "an unsigned number of at most 256 bits";
        let contents = self.contents(&[Kind::UNSIGNED], WANTED)?;
        let (mut number, mut excess) = (Zeroizing::new([0; 32]), 0);
        for (index, &byte) in contents.iter().enumerate() {
            match significance(index, contents.len()) {
                place @ ..32 => number[31 - place] = byte,
                _ => excess |= byte,
            }
        }
        // The excess is zero for every valid key.
        if excess == 0 { Ok(number) } else { Err(self.unreadable(WANTED)) }
    }
}

/// The power of 256 that a byte of a number in the machine's order stands for.
fn significance(index: usize, length: usize) -> usize {
    if cfg!(target_endian = "little") { index } else { length - 1 - index }
}

/// Answering one. A request without a buffer asks for the size.
impl Param<'_> {
    fn unwritable(&self) -> Failure {
        let name = self.name().escape_ascii();
        Reason::ParameterUnwritable
            .because(format!("the place for {name} has the wrong type or size"))
    }

    fn place(&mut self, kinds: &[Kind], length: usize) -> Result<Option<&mut [u8]>> {
        self.returned = length;
        if !kinds.contains(&self.kind) || (self.has_data() && self.size < length) {
            return Err(self.unwritable());
        }
        // SAFETY: a request's buffer holds `size` bytes, and is ours to fill.
        Ok(self.has_data().then(|| unsafe { slice::from_raw_parts_mut(self.data.cast(), length) }))
    }

    pub fn set_bytes(&mut self, value: &[u8]) -> Result {
        if let Some(place) = self.place(&[Kind::BYTES], value.len())? {
            place.copy_from_slice(value);
        }
        Ok(())
    }

    /// Like `set_bytes`, but the host may take a pointer: `value` must live in a context.
    pub fn lend(&mut self, value: &[u8]) -> Result {
        if ![Kind::BYTES_POINTER, Kind::TEXT_POINTER].contains(&self.kind) {
            return self.set_bytes(value);
        }
        self.returned = value.len();
        // SAFETY: with either pointer kind, `data` is null or has room for a pointer.
        if let Some(place) = unsafe { self.data.cast::<*const u8>().as_mut() } {
            *place = value.as_ptr();
        }
        Ok(())
    }

    pub fn set_text(&mut self, value: &'static CStr) -> Result {
        if self.kind == Kind::TEXT_POINTER {
            return self.lend(value.to_bytes());
        }
        // The terminator is written if it fits, and is never counted.
        let length = value.count_bytes();
        let copied = length + usize::from(self.size > length);
        if let Some(place) = self.place(&[Kind::TEXT], copied)? {
            place.copy_from_slice(&value.to_bytes_with_nul()[..copied]);
        }
        self.returned = length;
        Ok(())
    }

    pub fn set_number(&mut self, value: u32) -> Result {
        self.set_integer(&[Kind::SIGNED, Kind::UNSIGNED], &value.to_be_bytes())
    }

    /// From big-endian bytes, which may be secret.
    pub fn set_big(&mut self, value: &[u8]) -> Result {
        self.set_integer(&[Kind::UNSIGNED], value)
    }

    /// A number fills its whole buffer.
    fn set_integer(&mut self, kinds: &[Kind], value: &[u8]) -> Result {
        let width = if self.has_data() { self.size.max(value.len()) } else { value.len() };
        for (index, byte) in self.place(kinds, width)?.into_iter().flatten().enumerate() {
            *byte = value.iter().rev().nth(significance(index, width)).copied().unwrap_or(0);
        }
        Ok(())
    }
}

/// A list of values, which may be null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Params<'a>(*const Param<'a>);

impl<'a> Params<'a> {
    pub const NONE: Self = Self(ptr::null());

    pub fn new(list: &'a [Param<'a>]) -> Self {
        assert!(list.last().is_some_and(|last| last.name.is_null()));
        Self(list.as_ptr())
    }

    pub fn named(mut self, name: &str) -> Option<&'a Param<'a>> {
        self.find(|param| param.name() == name.as_bytes())
    }

    pub fn is_empty(mut self) -> bool {
        self.next().is_none()
    }
}

impl<'a> Iterator for Params<'a> {
    type Item = &'a Param<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        // SAFETY: the list goes on until an entry without a name, which is never passed.
        let param = unsafe { self.0.as_ref() }.filter(|param| !param.name.is_null())?;
        self.0 = self.0.wrapping_add(1);
        Some(param)
    }
}

/// A list of places to fill, which may be null.
#[repr(transparent)]
pub struct Requests<'a>(*mut Param<'a>);

impl<'a> Requests<'a> {
    pub fn new(list: &'a mut [Param<'a>]) -> Self {
        assert!(list.last().is_some_and(|last| last.name.is_null()));
        Self(list.as_mut_ptr())
    }
}

impl<'a> Iterator for Requests<'a> {
    type Item = &'a mut Param<'a>;

    fn next(&mut self) -> Option<Self::Item> {
        // SAFETY: as for `Params`, and each entry is handed out once.
        let param = unsafe { self.0.as_mut() }.filter(|param| !param.name.is_null())?;
        self.0 = self.0.wrapping_add(1);
        Some(param)
    }
}
