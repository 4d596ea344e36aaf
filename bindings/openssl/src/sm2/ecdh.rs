//! Plain ECDH, for the TLS group curveSM2.

use std::ffi::{CStr, c_int};

use super::key::{Key, KeyObject};
use crate::abi::ids::exchange as id;
use crate::abi::{Dispatch, Output, Param, Params, Requests, described, dispatch};
use crate::context::{Context, State};
use crate::failure::{Reason, Result};
use crate::host::{Host, HostOperation};
use crate::trace::Work;

/// Only our own keys ask for this name, so the host's ECDH stays with the host's keys.
pub const NAME: &CStr = c"JADESEAL-ECDH";

type Call = Context<Ecdh>;

pub const FUNCTIONS: &[Dispatch] = dispatch![exchange:
    NEW => Call::new, FREE => Call::free, DUP => Call::duplicate,
    INIT => init, SET_PEER => set_peer, DERIVE => derive,
    GET => Call::get, GETTABLE => Call::gettable, SET => Call::set, SETTABLE => Call::settable,
];

struct Ecdh {
    host: &'static Host,
    own: Option<Key>,
    peer: Option<Key>,
    /// The host takes over for another curve, or once a program touches the options of its KDF.
    delegate: Option<HostOperation>,
}

fn given(key: &Option<Key>) -> Result<&Key> {
    key.as_ref().ok_or(Reason::NoKey.because("ECDH needs a key and the peer's key"))
}

impl Ecdh {
    fn delegate(&mut self) -> Result<&HostOperation> {
        let delegate = match self.delegate.take() {
            Some(delegate) => delegate,
            // SAFETY: here and below, the numbers are those of key exchange.
            None => unsafe {
                let delegate = HostOperation::new(self.host.builtin()?.ecdh, id::NEW, id::FREE)?;
                delegate.init(id::INIT, &*given(&self.own)?.for_host(self.host)?)?;
                if let Some(peer) = &self.peer {
                    delegate.set_peer(id::SET_PEER, &*peer.for_host(self.host)?)?;
                }
                delegate
            },
        };
        Ok(self.delegate.insert(delegate))
    }
}

macro_rules! options {
    ($ukm:ident) => {
        described![
            c"ecdh-cofactor-mode": int, c"kdf-type": text, c"kdf-digest": text,
            c"kdf-digest-props": text, c"kdf-outlen": size, c"kdf-ukm": $ukm,
        ]
    };
}

impl State for Ecdh {
    const GETTABLE: &'static [Param<'static>] = options!(pointer);
    const SETTABLE: &'static [Param<'static>] = options!(bytes);

    fn new(host: &'static Host) -> Result<Self> {
        Ok(Self { host, own: None, peer: None, delegate: None })
    }

    fn duplicate(&self) -> Result<Self> {
        // SAFETY: as above.
        let delegate = self.delegate.as_ref().map(|it| unsafe { it.duplicate(id::DUP) });
        let (own, peer) = (self.own.clone(), self.peer.clone());
        Ok(Self { host: self.host, own, peer, delegate: delegate.transpose()? })
    }

    fn get(&mut self, requests: Requests) -> Result {
        // SAFETY: as above.
        unsafe { self.delegate()?.get(id::GET, requests) }
    }

    fn set(&mut self, params: Params) -> Result {
        // SAFETY: as above.
        if params.is_empty() { Ok(()) } else { unsafe { self.delegate()?.set(id::SET, params) } }
    }
}

extern "C" fn init(call: &mut Call, object: &KeyObject, params: Params) -> c_int {
    call.run(|ecdh| {
        (ecdh.own, ecdh.peer, ecdh.delegate) = (Some(object.key.clone()), None, None);
        ecdh.set(params)
    })
}

unsafe extern "C" fn set_peer(call: &mut Call, object: &KeyObject) -> c_int {
    call.run(|ecdh| {
        let ours = matches!((&ecdh.own, &object.key), (Some(Key::Sm2(_)), Key::Sm2(_)));
        if !ours || ecdh.delegate.is_some() {
            let peer = object.key.for_host(ecdh.host)?;
            ecdh.delegate()?.set_peer(id::SET_PEER, &peer)?;
        }
        ecdh.peer = Some(object.key.clone());
        Ok(())
    })
}

unsafe extern "C" fn derive(
    call: &mut Call,
    out: *mut u8,
    written: *mut usize,
    room: usize,
) -> c_int {
    let output = Output::new(out, written, room);
    call.run(|ecdh| {
        if let Some(delegate) = &ecdh.delegate {
            return delegate.derive(id::DERIVE, &output);
        }
        let (own, peer) = (given(&ecdh.own)?.pair()?, given(&ecdh.peer)?.pair()?);
        if output.is_absent() {
            return output.report(32);
        }
        Work::Sm2Ecdh.note();
        // The hosts cut the secret to fit.
        output.write(&own.private()?.diffie_hellman(&peer.public)[..room.min(32)])
    })
}
