//! Objects of the default provider. It gets what arrives under one of our names but is not our
//! work: another curve, another hash, or a KDF after ECDH.

use std::ffi::{c_int, c_void};

use crate::abi::ids::keys;
use crate::abi::{Callback, Output, Params, Requests, Table, call};
use crate::failure::{Failure, Reason, Result};

pub type Object = *mut c_void;

fn succeeded(status: c_int) -> Result {
    if status > 0 { Ok(()) } else { Err(Failure::Quiet) }
}

fn made(object: Object) -> Result<Object> {
    if object.is_null() { Err(Failure::Quiet) } else { Ok(object) }
}

/// One algorithm of the default provider, which lasts as long as the library context.
#[derive(Clone, Copy)]
pub struct Implementation {
    pub(super) provider: Object,
    pub(super) table: Option<Table>,
}

impl Implementation {
    fn table(self) -> Result<Table> {
        self.table.ok_or_else(|| Reason::NotSupported.because("the host lacks that algorithm too"))
    }
}

pub struct HostKey {
    table: Table,
    key: Object,
}

impl HostKey {
    pub fn new(manager: Implementation) -> Result<Self> {
        let table = manager.table()?;
        let key = call!(table, keys::NEW, (manager.provider => Object) -> Object)?;
        Ok(Self { table, key: made(key)? })
    }

    pub fn duplicate(&self, selection: c_int) -> Result<Self> {
        let key = call!(self.table, keys::DUP, (self.key => Object, selection => c_int) -> Object)?;
        Ok(Self { table: self.table, key: made(key)? })
    }

    pub fn import(&self, selection: c_int, params: Params) -> Result {
        succeeded(call!(self.table, keys::IMPORT, (
            self.key => Object, selection => c_int, params => Params
        ) -> c_int)?)
    }

    pub fn export(&self, selection: c_int, receive: Callback, argument: Object) -> Result {
        succeeded(call!(self.table, keys::EXPORT, (
            self.key => Object, selection => c_int, receive => Callback, argument => Object
        ) -> c_int)?)
    }

    pub fn get(&self, requests: Requests) -> Result {
        succeeded(
            call!(self.table, keys::GET, (self.key => Object, requests => Requests) -> c_int)?,
        )
    }

    pub fn set(&self, params: Params) -> Result {
        succeeded(call!(self.table, keys::SET, (self.key => Object, params => Params) -> c_int)?)
    }

    pub fn has(&self, selection: c_int) -> Result {
        succeeded(call!(self.table, keys::HAS, (self.key => Object, selection => c_int) -> c_int)?)
    }

    pub fn validate(&self, selection: c_int, depth: c_int) -> Result {
        succeeded(call!(self.table, keys::VALIDATE, (
            self.key => Object, selection => c_int, depth => c_int
        ) -> c_int)?)
    }

    pub fn matches(&self, other: &Self, selection: c_int) -> Result {
        succeeded(call!(self.table, keys::MATCH, (
            self.key => Object, other.key => Object, selection => c_int
        ) -> c_int)?)
    }
}

impl Drop for HostKey {
    fn drop(&mut self) {
        let _ = call!(self.table, keys::FREE, (self.key => Object) -> ());
    }
}

pub struct HostGenerator {
    table: Table,
    generator: Object,
}

impl HostGenerator {
    pub fn new(manager: Implementation, selection: c_int) -> Result<Self> {
        let table = manager.table()?;
        let generator = call!(table, keys::GEN_INIT, (
            manager.provider => Object, selection => c_int, Params::NONE => Params
        ) -> Object)?;
        Ok(Self { table, generator: made(generator)? })
    }

    pub fn set(&self, params: Params) -> Result {
        succeeded(call!(self.table, keys::GEN_SET, (
            self.generator => Object, params => Params
        ) -> c_int)?)
    }

    pub fn follow(&self, template: &HostKey) -> Result {
        succeeded(call!(self.table, keys::GEN_TEMPLATE, (
            self.generator => Object, template.key => Object
        ) -> c_int)?)
    }

    pub fn generate(&self, progress: Option<Callback>, argument: Object) -> Result<HostKey> {
        let key = call!(self.table, keys::GEN, (
            self.generator => Object, progress => Option<Callback>, argument => Object
        ) -> Object)?;
        Ok(HostKey { table: self.table, key: made(key)? })
    }
}

impl Drop for HostGenerator {
    fn drop(&mut self) {
        let _ = call!(self.table, keys::GEN_FREE, (self.generator => Object) -> ());
    }
}

/// A context for key exchange or encryption. Each method is given its function's number, and the
/// context takes its own reference to any key.
pub struct HostOperation {
    table: Table,
    context: Object,
    free: c_int,
}

impl HostOperation {
    pub unsafe fn new(algorithm: Implementation, new: c_int, free: c_int) -> Result<Self> {
        let table = algorithm.table()?;
        let context = call!(table, new, (algorithm.provider => Object) -> Object)?;
        Ok(Self { table, context: made(context)?, free })
    }

    pub unsafe fn duplicate(&self, id: c_int) -> Result<Self> {
        let context = call!(self.table, id, (self.context => Object) -> Object)?;
        Ok(Self { context: made(context)?, ..*self })
    }

    pub unsafe fn init(&self, id: c_int, key: &HostKey) -> Result {
        succeeded(call!(self.table, id, (
            self.context => Object, key.key => Object, Params::NONE => Params
        ) -> c_int)?)
    }

    pub unsafe fn set_peer(&self, id: c_int, key: &HostKey) -> Result {
        succeeded(call!(self.table, id, (self.context => Object, key.key => Object) -> c_int)?)
    }

    pub unsafe fn get(&self, id: c_int, requests: Requests) -> Result {
        succeeded(call!(self.table, id, (self.context => Object, requests => Requests) -> c_int)?)
    }

    pub unsafe fn set(&self, id: c_int, params: Params) -> Result {
        succeeded(call!(self.table, id, (self.context => Object, params => Params) -> c_int)?)
    }

    pub unsafe fn derive(&self, id: c_int, output: &Output) -> Result {
        let (data, written, room) = output.raw();
        succeeded(call!(self.table, id, (
            self.context => Object, data => *mut u8, written => *mut usize, room => usize
        ) -> c_int)?)
    }

    pub unsafe fn transform(
        &self,
        id: c_int,
        output: &Output,
        input: *const u8,
        length: usize,
    ) -> Result {
        let (data, written, room) = output.raw();
        succeeded(call!(self.table, id, (
            self.context => Object, data => *mut u8, written => *mut usize, room => usize,
            input => *const u8, length => usize
        ) -> c_int)?)
    }
}

impl Drop for HostOperation {
    fn drop(&mut self) {
        let _ = call!(self.table, self.free, (self.context => Object) -> ());
    }
}
