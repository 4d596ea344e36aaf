//! The libcrypto that loaded us: its error queue, its settings, and how it differs from the others.

mod builtin;
mod delegates;
mod key_export;

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use builtin::{Builtin, Search};
pub use delegates::{HostGenerator, HostKey, HostOperation};
pub use key_export::KeyExport;
use once_cell::race::OnceBox;

use crate::abi::ids::core;
use crate::abi::{Param, Requests, Table, optional_text};
use crate::failure::{Failure, Reason, Result};

type Handle = *const c_void;

/// The kinds of host whose SM2 differs.
#[derive(Clone, Copy)]
pub enum Dialect {
    OpenSsl3,
    OpenSsl4,
    Tongsuo(KeyExport),
}

/// The provider's context, one for each library context. Every object that the host holds keeps
/// the provider loaded, so those objects borrow this as `'static`.
pub struct Host {
    handle: Handle,
    core: Table,
    version: (u32, u32),
    search: Search,
    builtin: OnceBox<Builtin>,
}

impl Host {
    pub unsafe fn new(handle: Handle, core: Table) -> Self {
        let mut host = Self {
            handle,
            core,
            version: (0, 0),
            search: Search::new(core),
            builtin: OnceBox::new(),
        };
        let version = host.setting(c"openssl-version").unwrap_or_default();
        let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
        host.version = (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0));
        host
    }

    /// One of the core's facts, or a line of our section in `openssl.cnf`.
    pub fn setting(&self, name: &'static CStr) -> Option<String> {
        type Get = unsafe extern "C" fn(Handle, Requests) -> c_int;
        let mut text = ptr::null();
        let mut list = [Param::asking_text(name, &mut text), Param::END];
        // SAFETY: that is the function's type, and it leaves `text` null or at a C string.
        unsafe {
            self.core.function::<Get>(core::GET_PARAMS).ok()?(
                self.handle,
                Requests::new(&mut list),
            );
            optional_text(text).map(|text| String::from_utf8_lossy(text).into_owned())
        }
    }

    /// The host's default provider, once that is active.
    pub fn builtin(&self) -> Result<&Builtin> {
        // SAFETY: the handle and the table are the core's.
        self.builtin
            .get_or_try_init(|| unsafe { Builtin::find(self.handle, &self.search) }.map(Box::new))
    }

    /// `None` where we cannot match the host's SM2, which then stays with the host.
    pub fn dialect(&self) -> Option<Dialect> {
        let builtin = self.builtin().ok()?;
        match self.version {
            // Before 3.5, libssl drops a TLS group whose keys another provider manages.
            version if builtin.is_tongsuo => {
                builtin.key_export.filter(|_| version >= (3, 5)).map(Dialect::Tongsuo)
            }
            (..4, _) => Some(Dialect::OpenSsl3),
            _ => Some(Dialect::OpenSsl4),
        }
    }

    /// Runs a call, puts its failure on the error queue, and keeps any panic on this side.
    pub fn attempt<T>(&self, call: impl FnOnce() -> Result<T>) -> Option<T> {
        let result = catch_unwind(AssertUnwindSafe(call))
            .unwrap_or_else(|_| Err(Reason::State.because("it panicked, which is a bug")));
        result.map_err(|failure| self.raise(failure)).ok()
    }

    /// [`attempt`](Self::attempt) for the usual result: 1 or 0.
    pub fn status(&self, call: impl FnOnce() -> Result) -> c_int {
        self.attempt(call).is_some().into()
    }

    #[cold]
    fn raise(&self, failure: Failure) {
        type New = unsafe extern "C" fn(Handle);
        type Locate = unsafe extern "C" fn(Handle, *const c_char, c_int, *const c_char);
        type Explain = unsafe extern "C" fn(Handle, u32, *const c_char, *mut [usize; 4]);
        const ERR_LIB_PROV: u32 = 57 << 23;

        let Failure::Explained(reason, cause) = failure else { return };
        let format = CString::new(format!("Jadeseal: {}", cause.replace('%', "%%")));
        let format = format.unwrap_or_default();
        // SAFETY: those are the functions' types. Stable Rust cannot make a `va_list`, but every
        // Unix passes one as a pointer to at most four words, and this format reads nothing from
        // it.
        let _: Result = (|| unsafe {
            self.core.function::<New>(core::NEW_ERROR)?(self.handle);
            let locate = self.core.function::<Locate>(core::SET_ERROR_DEBUG)?;
            locate(self.handle, c"jadeseal".as_ptr(), 0, c"".as_ptr());
            let explain = self.core.function::<Explain>(core::VSET_ERROR)?;
            explain(self.handle, ERR_LIB_PROV | reason as u32, format.as_ptr(), &mut [0; 4]);
            Ok(())
        })();
    }
}
