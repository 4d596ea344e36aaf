//! Results whose fields C reads, and whose memory the library keeps until they are freed.

use std::any::Any;
use std::ffi::c_char;
use std::fmt::Display;
use std::ptr;

use jadeseal_api::memory::with_room;
use jadeseal_api::zeroize::Zeroizing;

use crate::guard::hand_over;
use crate::memory::{destroy, jadeseal_bytes};
use crate::status::{Result, jadeseal_status};

/// What a result's fields point to. Each thing lies in a vector, and so stays put as this moves.
#[derive(Default)]
pub(crate) struct Keeper(Vec<Box<dyn Any>>);

impl Keeper {
    pub(crate) fn array<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let start = items.first().map_or(ptr::null(), |_| items.as_ptr());
        self.0.push(Box::new(items));
        start
    }

    pub(crate) fn one<T: 'static>(&mut self, item: T) -> *const T {
        self.array(vec![item])
    }

    pub(crate) fn bytes(&mut self, bytes: Vec<u8>) -> jadeseal_bytes {
        let view = jadeseal_bytes::of(&bytes);
        self.array(bytes);
        view
    }

    pub(crate) fn text(&mut self, text: impl Display) -> *const c_char {
        self.array(format!("{text}\0").into_bytes()).cast()
    }

    pub(crate) fn texts(&mut self, texts: &[impl Display]) -> *const *const c_char {
        let pointers = texts.iter().map(|text| self.text(text)).collect();
        self.array(pointers)
    }
}

/// C is given the address of `fields`, which is that of the whole.
#[repr(C)]
struct Owned<T> {
    fields: T,
    keeper: Keeper,
}

/// The whole of a call that makes such a result.
pub(crate) unsafe fn publish<T>(
    place: *mut *mut T,
    make: impl FnOnce(&mut Keeper) -> Result<T>,
) -> jadeseal_status {
    hand_over(place, || {
        let mut keeper = Keeper::default();
        let fields = make(&mut keeper)?;
        Ok(Box::into_raw(Box::new(Owned { fields, keeper })).cast())
    })
}

pub(crate) unsafe fn release<T>(fields: *mut T) {
    destroy(fields.cast::<Owned<T>>());
}

/// Bytes that the library made, where their length cannot be known beforehand. If they are PEM, text
/// or JSON, a NUL follows that `len` does not count.
#[repr(C)]
pub struct jadeseal_blob {
    pub data: *const u8,
    pub len: usize,
}

pub(crate) struct Contents {
    bytes: Zeroizing<Vec<u8>>,
    length: usize,
}

impl Contents {
    pub(crate) fn binary(bytes: impl Into<Zeroizing<Vec<u8>>>) -> Self {
        let bytes = bytes.into();
        Self { length: bytes.len(), bytes }
    }

    /// Copied, since adding the NUL in place could leave a secret behind where the text had been.
    pub(crate) fn text(text: &[u8]) -> Result<Self> {
        let mut bytes = Zeroizing::new(with_room(text.len() + 1)?);
        bytes.extend_from_slice(text);
        bytes.push(0);
        Ok(Self { bytes, length: text.len() })
    }
}

/// The whole of a call that makes a blob.
pub(crate) unsafe fn blob(
    place: *mut *mut jadeseal_blob,
    make: impl FnOnce() -> Result<Contents>,
) -> jadeseal_status {
    publish(place, |keeper| {
        let Contents { bytes, length } = make()?;
        let fields = jadeseal_blob { data: jadeseal_bytes::of(&bytes).data, len: length };
        keeper.one(bytes);
        Ok(fields)
    })
}

/// Wipes and frees it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn jadeseal_blob_free(blob: *mut jadeseal_blob) {
    release(blob);
}
