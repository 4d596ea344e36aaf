//! What every operation's context has in common: it is made, copied, freed, and has parameters.

use std::ffi::{c_int, c_void};

use crate::abi::{Param, Params, Requests, described};
use crate::failure::Result;
use crate::host::Host;

pub trait State: Sized {
    const GETTABLE: &'static [Param<'static>] = described![];
    const SETTABLE: &'static [Param<'static>] = described![];

    fn new(host: &'static Host) -> Result<Self>;

    fn duplicate(&self) -> Result<Self>;

    /// Names that are unknown are passed over, here and in `set`.
    fn get(&mut self, _: Requests) -> Result {
        Ok(())
    }

    fn set(&mut self, _: Params) -> Result {
        Ok(())
    }
}

pub struct Context<S> {
    pub host: &'static Host,
    pub state: S,
}

impl<S: State> Context<S> {
    pub fn run(&mut self, call: impl FnOnce(&mut S) -> Result) -> c_int {
        self.host.status(|| call(&mut self.state))
    }

    pub extern "C" fn new(host: &'static Host) -> Option<Box<Self>> {
        host.attempt(|| Ok(Box::new(Self { host, state: S::new(host)? })))
    }

    pub extern "C" fn duplicate(&self) -> Option<Box<Self>> {
        self.host.attempt(|| Ok(Box::new(Self { host: self.host, state: self.state.duplicate()? })))
    }

    pub extern "C" fn free(_: Option<Box<Self>>) {}

    /// The host may ask before it has made a context.
    pub extern "C" fn get(context: Option<&mut Self>, requests: Requests) -> c_int {
        context.map_or(0, |context| context.run(|state| state.get(requests)))
    }

    pub extern "C" fn set(context: Option<&mut Self>, params: Params) -> c_int {
        context.map_or(0, |context| context.run(|state| state.set(params)))
    }

    pub extern "C" fn gettable(_: *mut c_void, _: *mut c_void) -> Params<'static> {
        Params::new(S::GETTABLE)
    }

    pub extern "C" fn settable(_: *mut c_void, _: *mut c_void) -> Params<'static> {
        Params::new(S::SETTABLE)
    }
}
