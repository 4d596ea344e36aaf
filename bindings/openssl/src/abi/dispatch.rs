//! Tables of functions and of algorithms: ours to offer, and the host's to call.

use std::ffi::{CStr, c_char, c_int};
use std::{mem, ptr};

use crate::failure::{Reason, Result};

/// `OSSL_DISPATCH`. A list of them ends with the number 0.
#[repr(C)]
pub struct Dispatch(pub c_int, pub *const ());

macro_rules! dispatch {
    ($group:ident: $($id:ident => $function:expr),* $(,)?) => {
        &[
            $($crate::abi::Dispatch($crate::abi::ids::$group::$id, $function as *const ()),)*
            $crate::abi::Dispatch(0, std::ptr::null()),
        ]
    };
}
pub(crate) use dispatch;

/// One of the host's lists of functions, which last as long as libcrypto.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Table(*const Dispatch);

impl Table {
    /// The function with this number. `F` must be its pointer type.
    pub unsafe fn function<F: Copy>(self, id: c_int) -> Result<F> {
        (0..)
            .map(|index| &*self.0.add(index))
            .take_while(|entry| entry.0 != 0)
            .find(|entry| entry.0 == id)
            .map(|entry| mem::transmute_copy(&entry.1))
            .ok_or_else(|| Reason::NotSupported.because(format!("the host lacks function {id}")))
    }
}

/// Calls a function of a table, given each argument's type and the result's.
macro_rules! call {
    ($table:expr, $id:expr, ($($argument:expr => $type:ty),*) -> $result:ty) => {
        // SAFETY: the types are those of `<openssl/core_dispatch.h>` for that number, and each
        // object came from the same provider.
        unsafe {
            let function = $table.function::<unsafe extern "C" fn($($type),*) -> $result>($id);
            function.map(|function| function($($argument),*))
        }
    };
}
pub(crate) use call;

/// `OSSL_ALGORITHM`. A list of them ends with [`Algorithm::END`].
#[repr(C)]
pub struct Algorithm {
    names: *const c_char,
    properties: *const c_char,
    functions: Table,
    description: *const c_char,
}

impl Algorithm {
    pub const END: Self = Self {
        names: ptr::null(),
        properties: ptr::null(),
        functions: Table(ptr::null()),
        description: ptr::null(),
    };

    /// `names` are separated by colons, and must agree with the host's for the same algorithm.
    pub const fn new(names: &'static CStr, functions: &'static [Dispatch]) -> Self {
        let (names, functions) = (names.as_ptr(), Table(functions.as_ptr()));
        Self { names, properties: c"provider=jadeseal".as_ptr(), functions, ..Self::END }
    }

    /// The functions of the algorithm that has this first name.
    pub unsafe fn find(list: *const Self, name: &str) -> Option<Table> {
        let first_name =
            |entry: &Self| CStr::from_ptr(entry.names).to_bytes().split(|&b| b == b':').next();
        list.as_ref()?;
        (0..)
            .map(|index| &*list.add(index))
            .take_while(|entry| !entry.names.is_null())
            .find(|entry| first_name(entry) == Some(name.as_bytes()))
            .map(|entry| entry.functions)
    }
}
