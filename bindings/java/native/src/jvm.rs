//! The few JNI calls that the binding needs. Arrays are copied and never pinned, so a long
//! operation does not hold up the collector, and another thread cannot change its input midway.

use std::ffi::{CStr, CString};
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{hint, ptr, slice};

use jni_sys::{JNIEnv, jbyteArray, jint, jobjectArray};

use crate::failure::{Failure, PROVIDER, Result};

/// Long data passes through the stack in pieces of this size, a whole number of blocks.
const PIECE: usize = 8192;

/// The calling thread's JNI environment. Only the JVM makes one.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Env(*mut JNIEnv);

/// A `byte[]`, or null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Bytes(jbyteArray);

/// A `byte[][]` that is not null.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Rows(jobjectArray);

impl Default for Bytes {
    fn default() -> Self {
        Self(ptr::null_mut())
    }
}

/// A copy of Java's bytes, wiped when dropped.
pub struct Copied(Vec<u8>);

impl From<Vec<u8>> for Copied {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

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
        wipe(&mut self.0);
    }
}

/// `zeroize` writes a byte at a time, which takes as long as SM4 does.
fn wipe(bytes: &mut [u8]) {
    bytes.fill(0);
    hint::black_box(bytes);
}

macro_rules! call {
    ($env:expr, $function:ident $(, $argument:expr)*) => {
        ((**$env.0).v1_2.$function)($env.0 $(, $argument)*)
    };
}

impl Env {
    /// Runs a native method's body, turning a failure or a panic into an exception.
    pub fn guard<T: Default>(self, refusal: &CStr, body: impl FnOnce() -> Result<T>) -> T {
        match catch_unwind(AssertUnwindSafe(body)) {
            Ok(Ok(value)) => return value,
            Ok(Err(Failure::Pending)) => {}
            Ok(Err(Failure::Refused(reason))) => self.throw(refusal, &reason),
            Ok(Err(Failure::Throw(class, reason))) => self.throw(class, &reason),
            Err(_) => {
                self.throw(PROVIDER, "a bug in Jadeseal's native library: see standard error")
            }
        }
        T::default()
    }

    fn throw(self, class: &CStr, message: &str) {
        // The core's messages quote no input, so they are also JNI's modified UTF-8.
        let message = CString::new(message).unwrap_or_default();
        if self.check().is_ok() {
            // SAFETY: no exception is pending, and both strings end in zero.
            unsafe {
                let class = call!(self, FindClass, class.as_ptr());
                if !class.is_null() {
                    call!(self, ThrowNew, class, message.as_ptr());
                }
            }
        }
    }

    fn check(self) -> Result<()> {
        // SAFETY: the environment is this thread's.
        if unsafe { call!(self, ExceptionCheck) } { Err(Failure::Pending) } else { Ok(()) }
    }

    pub fn length(self, array: Bytes) -> Result<usize> {
        let array = array.present()?;
        // SAFETY: the array is a live reference.
        Ok(unsafe { call!(self, GetArrayLength, array) } as usize)
    }

    /// Fills `target` from the array, starting at `offset`.
    pub fn read_into(
        self,
        array: Bytes,
        offset: jint,
        target: &mut [MaybeUninit<u8>],
    ) -> Result<()> {
        let (array, length) = (array.present()?, java_length(target.len())?);
        // SAFETY: the target has room, and the JVM checks the array's bounds.
        unsafe {
            call!(self, GetByteArrayRegion, array, offset, length, target.as_mut_ptr().cast())
        };
        self.check()
    }

    /// Copies `source` into the array, starting at `offset`.
    pub fn write_from(self, array: Bytes, offset: jint, source: &[MaybeUninit<u8>]) -> Result<()> {
        let (array, length) = (array.present()?, java_length(source.len())?);
        // SAFETY: the source is that long, and the JVM checks the array's bounds.
        unsafe { call!(self, SetByteArrayRegion, array, offset, length, source.as_ptr().cast()) };
        self.check()
    }

    pub fn write(self, array: Bytes, offset: jint, bytes: &[u8]) -> Result<()> {
        // SAFETY: the layout is the same, and nothing writes through the view.
        self.write_from(array, offset, unsafe {
            slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len())
        })
    }

    pub fn read(self, array: Bytes) -> Result<Copied> {
        self.read_range(array, 0, self.length(array)? as jint)
    }

    pub fn read_range(self, array: Bytes, offset: jint, length: jint) -> Result<Copied> {
        let (mut bytes, length) = (Vec::new(), length as usize);
        bytes.try_reserve_exact(length).map_err(|_| Failure::out_of_memory())?;
        self.read_into(array, offset, &mut bytes.spare_capacity_mut()[..length])?;
        // SAFETY: those bytes were just written.
        unsafe { bytes.set_len(length) };
        Ok(Copied(bytes))
    }

    /// Hands a range to `work` piece by piece, each with its distance from `offset`.
    pub fn each_piece(
        self,
        array: Bytes,
        offset: jint,
        length: jint,
        mut work: impl FnMut(jint, &mut [u8]) -> Result<()>,
    ) -> Result<()> {
        #[repr(align(64))]
        struct Aligned([MaybeUninit<u8>; PIECE]);

        let mut room = Aligned([MaybeUninit::uninit(); PIECE]);
        let room = &mut room.0[..PIECE.min(length as usize)];
        let outcome = (0..length).step_by(PIECE).try_for_each(|done| {
            let piece = &mut room[..PIECE.min((length - done) as usize)];
            self.read_into(array, offset.saturating_add(done), piece)?;
            // SAFETY: the piece was just written.
            work(done, unsafe { slice::from_raw_parts_mut(piece.as_mut_ptr().cast(), piece.len()) })
        });
        room.fill(MaybeUninit::new(0));
        hint::black_box(room);
        outcome
    }

    /// Copies every row.
    pub fn read_rows(self, rows: Rows) -> Result<Vec<Copied>> {
        // SAFETY: the array is a live reference.
        let count = unsafe { call!(self, GetArrayLength, rows.0) };
        let read_row = |index| {
            // SAFETY: the index is in bounds.
            let row = Bytes(unsafe { call!(self, GetObjectArrayElement, rows.0, index) });
            let bytes = self.read(row);
            // SAFETY: the reference is ours, and is not used again.
            unsafe { call!(self, DeleteLocalRef, row.0) };
            bytes
        };
        (0..count).map(read_row).collect()
    }

    pub fn new_array(self, length: usize) -> Result<Bytes> {
        let length = java_length(length)?;
        // SAFETY: no exception is pending.
        let array = unsafe { call!(self, NewByteArray, length) };
        if array.is_null() { Err(Failure::Pending) } else { Ok(Bytes(array)) }
    }

    pub fn new_bytes(self, bytes: &[u8]) -> Result<Bytes> {
        let array = self.new_array(bytes.len())?;
        self.write(array, 0, bytes).map(|()| array)
    }
}

impl Bytes {
    pub fn is_null(self) -> bool {
        self.0.is_null()
    }

    fn present(self) -> Result<jbyteArray> {
        match self.is_null() {
            true => Err(Failure::Throw(c"java/lang/NullPointerException", "a null array".into())),
            false => Ok(self.0),
        }
    }
}

fn java_length(length: usize) -> Result<jint> {
    length.try_into().map_err(|_| Failure::refused("the result is too long for a Java array"))
}
