//! Finds the host's default provider, and in it the algorithms that ours stand in front of.

use std::ffi::{c_char, c_int, c_void};
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

use super::delegates::{Implementation, Object};
use super::{Handle, KeyExport};
use crate::abi::ids::{core, operation, provider};
use crate::abi::{Algorithm, Table, call, optional_text};
use crate::failure::{Reason, Result};

pub struct Builtin {
    pub ec_keys: Implementation,
    pub sm2_keys: Implementation,
    pub ecdh: Implementation,
    pub sm2_encryption: Implementation,
    pub is_tongsuo: bool,
    pub key_export: Option<KeyExport>,
}

/// The core shows each active provider to whoever registers as a child. This outlives any one
/// search, because two threads may end each other's registrations.
pub struct Search {
    core: Table,
    found: AtomicPtr<c_void>,
}

impl Search {
    pub fn new(core: Table) -> Self {
        Self { core, found: AtomicPtr::default() }
    }
}

unsafe extern "C" fn consider(candidate: Handle, search: *mut c_void) -> c_int {
    let search = &*search.cast::<Search>();
    let name = call!(search.core, core::PROVIDER_NAME, (candidate => Handle) -> *const c_char);
    if name.is_ok_and(|name| optional_text(name) == Some(b"default")) {
        search.found.store(candidate.cast_mut(), SeqCst);
    }
    1
}

extern "C" fn ignore(_: *const c_void, _: *mut c_void) -> c_int {
    1
}

impl Builtin {
    pub(super) unsafe fn find(handle: Handle, search: &Search) -> Result<Self> {
        type Visit = unsafe extern "C" fn(*const c_void, *mut c_void) -> c_int;
        let core = search.core;
        call!(core, core::REGISTER_CHILD, (
            handle => Handle, consider => Visit, ignore => Visit, ignore => Visit,
            search => &Search
        ) -> c_int)?;
        call!(core, core::DEREGISTER_CHILD, (handle => Handle) -> ())?;
        let default = search.found.load(SeqCst);
        Reason::State.unless(!default.is_null(), "the default provider is inactive")?;

        let provider = call!(core, core::PROVIDER_CONTEXT, (default => Handle) -> Object)?;
        let functions = call!(core, core::PROVIDER_DISPATCH, (default => Handle) -> Table)?;
        let implementation = |operation, name| -> Result<_> {
            let list = call!(functions, provider::QUERY, (
                provider => Object, operation => c_int, &mut 0 => *mut c_int
            ) -> *const Algorithm)?;
            Ok(Implementation { provider, table: Algorithm::find(list, name) })
        };
        Ok(Self {
            ec_keys: implementation(operation::KEYS, "EC")?,
            sm2_keys: implementation(operation::KEYS, "SM2")?,
            ecdh: implementation(operation::EXCHANGE, "ECDH")?,
            sm2_encryption: implementation(operation::ENCRYPTION, "SM2")?,
            is_tongsuo: implementation(operation::EXCHANGE, "SM2DH")?.table.is_some(),
            key_export: KeyExport::beside(core.function(core::GET_PARAMS)?),
        })
    }
}
