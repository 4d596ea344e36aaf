//! The module's entry, and the algorithms that it offers each host.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr;

use once_cell::race::OnceBox;

use crate::abi::ids::operation;
use crate::abi::{
    Algorithm, Callback, Dispatch, Params, Requests, Table, described, dispatch, optional_text,
};
use crate::failure::Reason;
use crate::host::Host;
use crate::{sm2, sm3, sm4, tls, trace};

const FUNCTIONS: &[Dispatch] = dispatch![provider:
    TEARDOWN => teardown, GETTABLE => gettable, GET => get, QUERY => query,
    CAPABILITIES => capabilities,
];

#[unsafe(no_mangle)]
unsafe extern "C" fn OSSL_provider_init(
    handle: *const c_void,
    core: Table,
    functions: *mut *const Dispatch,
    context: *mut *mut Host,
) -> c_int {
    let host = Host::new(handle, core);
    let ready = host.status(|| {
        jadeseal::backend().map_err(|error| Reason::NotSupported.because(error.to_string()))?;
        match host.setting(c"trace").as_deref() {
            None | Some("0") => {}
            Some("1") => trace::start(),
            Some(_) => return Err(Reason::Data.because("the setting trace must be 0 or 1")),
        }
        Ok(())
    });
    if ready == 1 {
        functions.write(FUNCTIONS.as_ptr());
        context.write(Box::into_raw(Box::new(host)));
    }
    ready
}

extern "C" fn teardown(_: Option<Box<Host>>) {}

extern "C" fn gettable(_: &Host) -> Params<'static> {
    Params::new(described![c"name": text, c"version": text, c"buildinfo": text, c"status": int])
}

extern "C" fn get(host: &Host, mut requests: Requests) -> c_int {
    const VERSION: &[u8] = concat!(env!("CARGO_PKG_VERSION"), "\0").as_bytes();
    static BACKEND: OnceBox<CString> = OnceBox::new();
    let backend = || CString::new(jadeseal::backend().map_or("", |backend| backend.name()));
    host.status(|| {
        requests.try_for_each(|request| match request.name() {
            b"name" => request.set_text(c"Jadeseal"),
            b"version" => request.set_text(CStr::from_bytes_with_nul(VERSION).unwrap_or_default()),
            b"buildinfo" => {
                request.set_text(BACKEND.get_or_init(|| backend().unwrap_or_default().into()))
            }
            b"status" => request.set_number(1),
            _ => Ok(()),
        })
    })
}

extern "C" fn query(host: &Host, operation: c_int, ask_again: &mut c_int) -> *const Algorithm {
    *ask_again = 0;
    match operation {
        operation::DIGEST => sm3::ALGORITHMS.as_ptr(),
        operation::CIPHER => sm4::ALGORITHMS.as_ptr(),
        operation::KEYS..=operation::ENCRYPTION => {
            // A program may yet activate the default provider, whose SM2 ours is modelled on.
            *ask_again = host.builtin().is_err().into();
            host.dialect()
                .map_or(ptr::null(), |dialect| sm2::algorithms(operation, dialect).as_ptr())
        }
        _ => ptr::null(),
    }
}

unsafe extern "C" fn capabilities(
    host: &Host,
    name: *const c_char,
    receive: Callback,
    argument: *mut c_void,
) -> c_int {
    let name = optional_text(name).unwrap_or_default();
    // libssl takes a refusal as an error, so an unknown capability is an empty list.
    host.dialect()
        .and_then(|dialect| tls::capability(name, dialect))
        .map_or(1, |params| receive(params, argument))
}
