//! Key management, by provider-keymgmt(7). The host's decoders and encoders do the files, and
//! the core copies a key here when it is first used.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr;

use super::generation::Generator;
use super::key::{Key, KeyObject, Sm2Key};
use super::{curve, ecdh, exchange};
use crate::abi::ids::operation;
use crate::abi::ids::selection::DOMAIN;
use crate::abi::{Callback, Dispatch, Params, Requests, described, dispatch};
use crate::failure::{Failure, Reason, Result};
use crate::host::{Host, HostKey};

/// One of the names under which hosts keep keys on the SM2 curve.
pub trait Manager: Sized {
    const ANY_CURVE: bool = false;
    const DEFAULT_DIGEST: &'static CStr = c"SM3";
    const SIGNATURE: Option<&'static CStr>;
    const EXCHANGE: &'static CStr;

    const FUNCTIONS: &'static [Dispatch] = dispatch![keys:
        NEW => new::<Self>, FREE => free, DUP => duplicate,
        GEN_INIT => generator::<Self>, GEN_FREE => Generator::free, GEN => Generator::generate,
        GEN_SET => Generator::set, GEN_SETTABLE => Generator::settable,
        GEN_TEMPLATE => Generator::follow,
        GET => get::<Self>, GETTABLE => gettable, SET => set, SETTABLE => settable,
        HAS => has, VALIDATE => validate, MATCH => matches,
        IMPORT => import::<Self>, IMPORT_TYPES => parts, EXPORT => export, EXPORT_TYPES => parts,
        OPERATION_NAME => operation_name::<Self>,
    ];
}

pub enum Sm2 {}

impl Manager for Sm2 {
    const SIGNATURE: Option<&'static CStr> = Some(c"SM2");
    const EXCHANGE: &'static CStr = exchange::NAME;
}

/// OpenSSL 4's keys for the TLS group.
pub enum CurveSm2 {}

impl Manager for CurveSm2 {
    const SIGNATURE: Option<&'static CStr> = None;
    const EXCHANGE: &'static CStr = ecdh::NAME;
}

/// Tongsuo fetches plain EC keys for that group, so there we take the name and pass other curves
/// on.
pub enum Ec {}

impl Manager for Ec {
    const ANY_CURVE: bool = true;
    const DEFAULT_DIGEST: &'static CStr = c"SHA256";
    const SIGNATURE: Option<&'static CStr> = Some(c"ECDSA");
    const EXCHANGE: &'static CStr = ecdh::NAME;
}

fn answer(yes: bool) -> Result {
    if yes { Ok(()) } else { Err(Failure::Quiet) }
}

fn blank_foreign(host: &Host) -> Result<HostKey> {
    HostKey::new(host.builtin()?.ec_keys)
}

extern "C" fn new<M: Manager>(host: &'static Host) -> Option<Box<KeyObject>> {
    host.attempt(|| {
        let key = match M::ANY_CURVE {
            true => Key::Foreign(blank_foreign(host)?.into()),
            false => Key::Sm2(Sm2Key::default()),
        };
        Ok(Box::new(KeyObject { host, key }))
    })
}

extern "C" fn generator<M: Manager>(
    host: &'static Host,
    selection: c_int,
    params: Params,
) -> Option<Box<Generator>> {
    host.attempt(|| Generator::new(host, M::ANY_CURVE, selection, params).map(Box::new))
}

extern "C" fn free(_: Option<Box<KeyObject>>) {}

extern "C" fn duplicate(object: &KeyObject, selection: c_int) -> Option<Box<KeyObject>> {
    object.host.attempt(|| {
        let key = match &object.key {
            Key::Sm2(key) => Key::Sm2(key.selected(selection)),
            Key::Foreign(key) => Key::Foreign(key.duplicate(selection)?.into()),
        };
        Ok(Box::new(KeyObject { host: object.host, key }))
    })
}

extern "C" fn import<M: Manager>(
    object: &mut KeyObject,
    selection: c_int,
    params: Params,
) -> c_int {
    object.host.status(|| {
        object.key = if M::ANY_CURVE && !curve::is_described(params)? {
            let key = blank_foreign(object.host)?;
            key.import(selection, params)?;
            Key::Foreign(key.into())
        } else {
            Key::Sm2(Sm2Key::import(selection, params)?)
        };
        Ok(())
    })
}

unsafe extern "C" fn export(
    object: Option<&KeyObject>,
    selection: c_int,
    receive: Callback,
    argument: *mut c_void,
) -> c_int {
    ask(object, |key| match key {
        Key::Foreign(key) => key.export(selection, receive, argument),
        Key::Sm2(key) => {
            Reason::Key.unless(selection & DOMAIN != 0, "a key is exported with its curve")?;
            answer(key.export(selection, |params| receive(params, argument)) != 0)
        }
    })
}

/// The core passes null for a key that is not yet assigned.
fn ask(object: Option<&KeyObject>, question: impl FnOnce(&Key) -> Result) -> c_int {
    object.map_or(0, |object| object.host.status(|| question(&object.key)))
}

extern "C" fn get<M: Manager>(object: Option<&KeyObject>, mut requests: Requests) -> c_int {
    ask(object, |key| match key {
        Key::Foreign(key) => key.get(requests),
        Key::Sm2(key) => requests.try_for_each(|request| match request.name() {
            b"default-digest" => request.set_text(M::DEFAULT_DIGEST),
            _ => key.answer(request),
        }),
    })
}

extern "C" fn set(object: Option<&mut KeyObject>, params: Params) -> c_int {
    let Some(KeyObject { host, key }) = object else { return 0 };
    host.status(|| match key {
        Key::Sm2(key) => key.set(params),
        Key::Foreign(key) => key.set(params),
    })
}

extern "C" fn has(object: Option<&KeyObject>, selection: c_int) -> c_int {
    ask(object, |key| match key {
        Key::Sm2(key) => answer(key.has(selection)),
        Key::Foreign(key) => key.has(selection),
    })
}

extern "C" fn validate(object: Option<&KeyObject>, selection: c_int, depth: c_int) -> c_int {
    ask(object, |key| match key {
        // Each part was checked when it was set. With a cofactor of 1, a point on the curve has
        // order n.
        Key::Sm2(key) => Reason::Key.unless(key.has(selection), "the key lacks the part to check"),
        Key::Foreign(key) => key.validate(selection, depth),
    })
}

extern "C" fn matches(first: &KeyObject, second: &KeyObject, selection: c_int) -> c_int {
    let host = first.host;
    host.status(|| match (&first.key, &second.key) {
        (Key::Sm2(first), Key::Sm2(second)) => answer(first.matches(second, selection)),
        (first, second) => first.for_host(host)?.matches(&*second.for_host(host)?, selection),
    })
}

extern "C" fn operation_name<M: Manager>(operation: c_int) -> *const c_char {
    match operation {
        operation::SIGNATURE => M::SIGNATURE.map_or(ptr::null(), CStr::as_ptr),
        operation::EXCHANGE => M::EXCHANGE.as_ptr(),
        _ => ptr::null(),
    }
}

/// The parameters that make up a key, and any others given.
macro_rules! key_parts {
    ($($others:tt)*) => {
        Params::new(described![
            c"priv": big, c"pub": bytes, c"group": text, c"encoding": text, c"point-format": text,
            c"field-type": text, c"p": big, c"a": big, c"b": big, c"generator": bytes,
            c"order": big, c"cofactor": big, c"seed": bytes, c"decoded-from-explicit": int,
            c"use-cofactor-flag": int, c"include-public": int, $($others)*
        ])
    };
}

extern "C" fn parts(_: c_int) -> Params<'static> {
    key_parts![]
}

extern "C" fn gettable(_: *mut c_void) -> Params<'static> {
    key_parts![
        c"bits": int, c"security-bits": int, c"max-size": int, c"field-degree": int,
        c"default-digest": text, c"encoded-pub-key": bytes, c"qx": big, c"qy": big,
    ]
}

extern "C" fn settable(_: *mut c_void) -> Params<'static> {
    Params::new(described![
        c"encoded-pub-key": bytes, c"encoding": text, c"point-format": text, c"include-public": int,
        c"use-cofactor-flag": int, c"seed": bytes, c"group-check": text,
    ])
}
