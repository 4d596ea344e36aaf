//! Java's arrays. They are copied and never pinned, so a long operation does not hold up the
//! collector, and another thread cannot change its input midway.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::{hint, ptr, slice};

use jadeseal_api::limits::SizeLimit;
use jadeseal_api::{Error, memory};
use jni_sys::jint;

use crate::failure::{Failure, Result};
use crate::jvm::{Bytes, Env, Local, Rows, kind};

/// Data passes through the stack in pieces of this size, a whole number of blocks.
const PIECE: usize = 8192;

#[repr(align(64))]
struct Room<const N: usize>([MaybeUninit<u8>; N]);

/// Bytes on the heap, wiped when dropped.
#[derive(Default)]
pub struct Copied(pub Vec<u8>);

impl Deref for Copied {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Copied {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

impl Drop for Copied {
    fn drop(&mut self) {
        wipe(&mut self.0, 0);
    }
}

/// `zeroize` writes a byte at a time, which takes as long as SM4 does.
fn wipe<T: Copy>(bytes: &mut [T], zero: T) {
    bytes.fill(zero);
    hint::black_box(bytes);
}

impl Env {
    pub fn length(self, array: Bytes) -> Result<jint> {
        let array = array.present()?;
        // SAFETY: the array is a live reference.
        Ok(unsafe { call!(self, GetArrayLength, array) })
    }

    /// Fills `target` from the array, starting at `offset`.
    fn fill(self, target: &mut [MaybeUninit<u8>], array: Bytes, offset: jint) -> Result<()> {
        let (array, length) = (array.present()?, java_length(target.len())?);
        // SAFETY: the target has room, and the JVM checks the array's bounds.
        unsafe {
            call!(self, GetByteArrayRegion, array, offset, length, target.as_mut_ptr().cast())
        };
        self.check()
    }

    /// Copies `bytes` into the array, starting at `offset`.
    pub fn write(self, array: Bytes, offset: jint, bytes: &[u8]) -> Result<()> {
        let (array, length) = (array.present()?, java_length(bytes.len())?);
        // SAFETY: the source is that long, and the JVM checks the array's bounds.
        unsafe { call!(self, SetByteArrayRegion, array, offset, length, bytes.as_ptr().cast()) };
        self.check()
    }

    pub fn read(self, array: Bytes) -> Result<Copied> {
        self.read_range(array, 0, self.length(array)?)
    }

    /// Null gives `None`.
    pub fn read_optional(self, array: Bytes) -> Result<Option<Copied>> {
        array.optional().map(|array| self.read(array)).transpose()
    }

    /// Refuses an array past the limit before copying any of it.
    pub fn read_within(self, array: Bytes, limit: SizeLimit) -> Result<Copied> {
        let length = self.length(array)?;
        limit.check(length as u64)?;
        self.read_range(array, 0, length)
    }

    pub fn read_text(self, array: Bytes) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read_within(array, SizeLimit::File)?).into_owned())
    }

    pub fn read_range(self, array: Bytes, offset: jint, length: jint) -> Result<Copied> {
        let (mut bytes, length) = (memory::with_room(length as usize)?, length as usize);
        self.fill(&mut bytes.spare_capacity_mut()[..length], array, offset)?;
        // SAFETY: those bytes were just written.
        unsafe { bytes.set_len(length) };
        Ok(Copied(bytes))
    }

    /// Hands `work` a copy of a range, which is on the stack if it has at most `N` bytes.
    #[inline(always)]
    pub fn with_range<const N: usize, T>(
        self,
        (array, offset, length): (Bytes, jint, jint),
        work: impl FnOnce(&mut [u8]) -> Result<T>,
    ) -> Result<T> {
        let mut room = Room([MaybeUninit::uninit(); N]);
        let mut heap;
        let mut used = room.0.get_mut(..length as usize);
        let outcome = work(match &mut used {
            Some(used) => {
                self.fill(used, array, offset)?;
                // SAFETY: those bytes were just written.
                unsafe { slice::from_raw_parts_mut(used.as_mut_ptr().cast(), used.len()) }
            }
            None => {
                heap = self.read_range(array, offset, length)?;
                &mut heap
            }
        });
        wipe(used.unwrap_or_default(), MaybeUninit::new(0));
        outcome
    }

    /// Hands a range to `work` piece by piece, each with its distance from `offset`.
    pub fn each_piece(
        self,
        (array, offset, length): (Bytes, jint, jint),
        mut work: impl FnMut(jint, &mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let mut room = Room([MaybeUninit::uninit(); PIECE]);
        let room = &mut room.0[..PIECE.min(length as usize)];
        let outcome = (0..length).step_by(PIECE).try_for_each(|done| {
            let piece = &mut room[..PIECE.min((length - done) as usize)];
            self.fill(piece, array, offset.saturating_add(done))?;
            // SAFETY: the piece was just written.
            work(done, unsafe { slice::from_raw_parts_mut(piece.as_mut_ptr().cast(), piece.len()) })
        });
        wipe(room, MaybeUninit::new(0));
        outcome
    }

    /// Transforms a range piece by piece into `output`.
    pub fn transform(
        self,
        input: (Bytes, jint, jint),
        (output, offset): (Bytes, jint),
        mut apply: impl FnMut(&mut [u8]) -> jadeseal_api::Result<()>,
    ) -> Result<()> {
        self.each_piece(input, |done, piece| {
            apply(piece)?;
            self.write(output, offset.saturating_add(done), piece)
        })
    }

    /// Converts each element, whose reference lasts only for that call of `convert`.
    pub fn map<T, U>(
        self,
        array: Local<kind::Array<T>>,
        mut convert: impl FnMut(Local<T>) -> Result<U>,
    ) -> Result<Vec<U>> {
        let array = array.present()?;
        // SAFETY: the array is a live reference.
        let count = unsafe { call!(self, GetArrayLength, array) };
        let mut converted = memory::with_room(count as usize)?;
        for index in 0..count {
            // SAFETY: the index is in bounds, and the array holds objects of this kind.
            let element = unsafe { call!(self, GetObjectArrayElement, array, index) };
            // SAFETY: as above.
            converted.push(convert(unsafe { Local::new(element) })?);
            // SAFETY: the reference is ours, and is not used again.
            unsafe { call!(self, DeleteLocalRef, element) };
        }
        Ok(converted)
    }

    pub fn read_rows(self, rows: Rows) -> Result<Vec<Copied>> {
        self.map(rows, |row| self.read(row))
    }

    pub fn new_array(self, length: usize) -> Result<Bytes> {
        let length = java_length(length)?;
        // SAFETY: no exception is pending, and the result is a `byte[]` or null.
        unsafe { Bytes::new(call!(self, NewByteArray, length)) }.optional().ok_or(Failure::Pending)
    }

    pub fn new_bytes(self, bytes: &[u8]) -> Result<Bytes> {
        let array = self.new_array(bytes.len())?;
        self.write(array, 0, bytes).map(|()| array)
    }

    pub fn new_rows<T: AsRef<[u8]>>(self, rows: impl ExactSizeIterator<Item = T>) -> Result<Rows> {
        self.new_sparse_rows(rows.map(Some))
    }

    /// `None` gives a null row.
    pub fn new_sparse_rows<T: AsRef<[u8]>>(
        self,
        rows: impl ExactSizeIterator<Item = Option<T>>,
    ) -> Result<Rows> {
        let (count, class) = (java_length(rows.len())?, self.class(c"[B")?);
        // SAFETY: no exception is pending, and the result is a `byte[][]` or null.
        let made = unsafe { Rows::new(call!(self, NewObjectArray, count, class, ptr::null_mut())) };
        let array = made.optional().ok_or(Failure::Pending)?.present()?;
        for (index, row) in (0..count).zip(rows) {
            let Some(row) = row else { continue };
            let row = self.new_bytes(row.as_ref())?.present()?;
            // SAFETY: the index is in bounds, and the row's reference is not used again.
            unsafe {
                call!(self, SetObjectArrayElement, array, index, row);
                call!(self, DeleteLocalRef, row);
            }
            self.check()?;
        }
        Ok(made)
    }
}

fn java_length(length: usize) -> Result<jint> {
    Ok(length.try_into().map_err(|_| Error::argument("the result is too long for a Java array"))?)
}
