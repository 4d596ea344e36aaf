//! Reading an `EVP_PKEY`. Tongsuo's key exchange passes two as bare pointers, which only a function
//! of that same libcrypto can open.

use std::ffi::{c_int, c_void};
use std::{mem, ptr};

use crate::abi::{Callback, Params};
use crate::failure::{Failure, Result};

/// The host's `EVP_PKEY_export`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct KeyExport(unsafe extern "C" fn(*const c_void, c_int, Callback, *mut c_void) -> c_int);

unsafe fn object_holding(address: *const c_void) -> Option<libc::Dl_info> {
    let mut info = mem::zeroed();
    (libc::dladdr(address, &mut info) != 0).then_some(info)
}

impl KeyExport {
    /// Looks in the library or program that holds `address`, since a process may have two
    /// libcryptos.
    pub unsafe fn beside(address: *const c_void) -> Option<Self> {
        let home = object_holding(address)?;
        // The program itself, which holds a static libcrypto, opens by no name.
        [home.dli_fname, ptr::null()].into_iter().find_map(|name| {
            let object = libc::dlopen(name, libc::RTLD_LAZY | libc::RTLD_NOLOAD).as_mut()?;
            let symbol = libc::dlsym(object, c"EVP_PKEY_export".as_ptr());
            libc::dlclose(object);
            let found = object_holding(symbol)?.dli_fbase == home.dli_fbase;
            found.then(|| mem::transmute::<*mut c_void, Self>(symbol))
        })
    }

    pub unsafe fn read<T>(
        self,
        key: *const c_void,
        selection: c_int,
        import: fn(c_int, Params) -> Result<T>,
    ) -> Result<T> {
        struct Call<T>(fn(c_int, Params) -> Result<T>, c_int, Result<T>);

        unsafe extern "C" fn receive<T>(params: Params, call: *mut c_void) -> c_int {
            let Call(import, selection, result) = &mut *call.cast::<Call<T>>();
            *result = import(*selection, params);
            result.is_ok().into()
        }

        let mut call = Call(import, selection, Err(Failure::Quiet));
        self.0(key, selection, receive::<T>, (&raw mut call).cast());
        call.2
    }
}
