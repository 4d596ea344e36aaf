//! SM3, by provider-digest(7).

use std::ffi::{c_int, c_void};

use jadeseal::digest::Digest;
use jadeseal::sm3::Sm3;
use jadeseal::zeroize::Zeroizing;

use crate::abi::{Algorithm, Dispatch, Output, Params, Requests, bytes, described, dispatch};
use crate::context::{Context, State};
use crate::failure::Result;
use crate::host::Host;
use crate::trace::Work;

pub const ALGORITHMS: &[Algorithm] =
    &[Algorithm::new(c"SM3:1.2.156.10197.1.401", FUNCTIONS), Algorithm::END];

type Hash = Context<Sm3>;

const FUNCTIONS: &[Dispatch] = dispatch![digest:
    NEW => Hash::new, FREE => Hash::free, DUP => Hash::duplicate, COPY => copy,
    INIT => init, UPDATE => update, FINAL => finish,
    CONSTANTS => constants, GET_CONSTANTS => get_constants,
];

pub fn is_named(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"SM3") || name == b"1.2.156.10197.1.401"
}

impl State for Sm3 {
    fn new(_: &'static Host) -> Result<Self> {
        Ok(Self::default())
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }
}

extern "C" fn copy(to: &mut Hash, from: &Hash) {
    to.state.clone_from(&from.state);
}

extern "C" fn init(hash: &mut Hash, _: Params) -> c_int {
    hash.state.reset();
    1
}

unsafe extern "C" fn update(hash: &mut Hash, data: *const u8, length: usize) -> c_int {
    hash.state.update(bytes(data, length));
    1
}

unsafe extern "C" fn finish(
    hash: &mut Hash,
    out: *mut u8,
    written: *mut usize,
    room: usize,
) -> c_int {
    Work::Sm3.note();
    let output = Output::new(out, written, room);
    hash.run(|state| output.write(&*Zeroizing::new(state.finalize_reset().0)))
}

extern "C" fn constants(_: *mut c_void) -> Params<'static> {
    Params::new(described![c"blocksize": size, c"size": size, c"xof": int, c"algid-absent": int])
}

extern "C" fn get_constants(mut requests: Requests) -> c_int {
    let answered = requests.try_for_each(|request| match request.name() {
        b"blocksize" => request.set_number(64),
        b"size" => request.set_number(32),
        b"xof" | b"algid-absent" => request.set_number(0),
        _ => Ok(()),
    });
    answered.is_ok().into()
}
