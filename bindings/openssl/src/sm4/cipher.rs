//! What provider-cipher(7) asks of every mode.

use std::ffi::{c_int, c_void};

use jadeseal::sm4::Direction;

use super::transfer::Transfer;
use crate::abi::{Dispatch, Output, Params, Requests, described, dispatch, optional_bytes};
use crate::context::{Context, State};
use crate::failure::{Failure, Reason, Result};
use crate::trace::Work;

/// The constants of a mode. `mode` is its `EVP_CIPH_*_MODE`.
pub struct Shape {
    pub mode: u32,
    pub key_length: u32,
    pub iv_length: u32,
    pub block_size: u32,
    pub aead: bool,
    pub custom_iv: bool,
}

impl Shape {
    pub const fn plain(mode: u32) -> Self {
        Self { mode, key_length: 16, iv_length: 16, block_size: 1, aead: false, custom_iv: false }
    }

    pub const fn aead(mode: u32) -> Self {
        Self { iv_length: 12, aead: true, custom_iv: true, ..Self::plain(mode) }
    }
}

pub trait Cipher: State {
    const SHAPE: Shape;
    const WORK: Work;

    const FUNCTIONS: &'static [Dispatch] = dispatch![cipher:
        NEW => Context::<Self>::new, FREE => Context::<Self>::free,
        DUP => Context::<Self>::duplicate,
        ENCRYPT_INIT => init::<Self, true>, DECRYPT_INIT => init::<Self, false>,
        UPDATE => transform::<Self, false>, RAW => transform::<Self, true>, FINAL => finish::<Self>,
        GET => Context::<Self>::get, GETTABLE => Context::<Self>::gettable,
        SET => Context::<Self>::set, SETTABLE => Context::<Self>::settable,
        CONSTANTS => constants, GET_CONSTANTS => get_constants::<Self>,
    ];

    /// A key or IV that is absent stays as it was.
    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result;

    /// Returns the length of the result.
    fn update(&mut self, transfer: &mut Transfer) -> Result<usize>;

    /// `EVP_Cipher`, which neither buffers nor pads.
    fn raw(&mut self, transfer: &mut Transfer) -> Result<usize> {
        self.update(transfer)
    }

    fn finish(&mut self, output: &Output) -> Result;
}

pub fn no_key() -> Failure {
    Reason::NoKey.because("the cipher has no key")
}

unsafe extern "C" fn init<C: Cipher, const ENCRYPTING: bool>(
    context: &mut Context<C>,
    key: *const u8,
    key_length: usize,
    iv: *const u8,
    iv_length: usize,
    params: Params,
) -> c_int {
    let direction = if ENCRYPTING { Direction::Encrypt } else { Direction::Decrypt };
    context.run(|cipher| {
        cipher.init(direction, optional_bytes(key, key_length), optional_bytes(iv, iv_length))?;
        cipher.set(params)
    })
}

unsafe extern "C" fn transform<C: Cipher, const RAW: bool>(
    context: &mut Context<C>,
    out: *mut u8,
    written: *mut usize,
    room: usize,
    input: *const u8,
    length: usize,
) -> c_int {
    C::WORK.note();
    let mut transfer = Transfer::new(input, length, Output::new(out, written, room));
    context.run(|cipher| {
        let length = if RAW { cipher.raw(&mut transfer) } else { cipher.update(&mut transfer) }?;
        transfer.output.report(length)
    })
}

unsafe extern "C" fn finish<C: Cipher>(
    context: &mut Context<C>,
    out: *mut u8,
    written: *mut usize,
    room: usize,
) -> c_int {
    context.run(|cipher| cipher.finish(&Output::new(out, written, room)))
}

extern "C" fn constants(_: *mut c_void) -> Params<'static> {
    Params::new(described![
        c"mode": uint, c"keylen": size, c"ivlen": size, c"blocksize": size, c"aead": int,
        c"custom-iv": int, c"cts": int, c"tls-multi": int, c"has-randkey": int,
    ])
}

extern "C" fn get_constants<C: Cipher>(mut requests: Requests) -> c_int {
    let answered = requests.try_for_each(|request| match request.name() {
        b"mode" => request.set_number(C::SHAPE.mode),
        b"keylen" => request.set_number(C::SHAPE.key_length),
        b"ivlen" => request.set_number(C::SHAPE.iv_length),
        b"blocksize" => request.set_number(C::SHAPE.block_size),
        b"aead" => request.set_number(C::SHAPE.aead.into()),
        b"custom-iv" => request.set_number(C::SHAPE.custom_iv.into()),
        b"cts" | b"tls-multi" | b"has-randkey" | b"encrypt-then-mac" => request.set_number(0),
        _ => Ok(()),
    });
    answered.is_ok().into()
}
