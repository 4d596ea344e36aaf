//! Tongsuo's SM2DH, the key exchange of GB/T 32918.3, for TLCP's ECDHE suites. The operation's own
//! two keys are the ephemeral ones, and the long-term keys come as parameters.

use std::ffi::{CStr, c_int};
use std::sync::Arc;

use jadeseal::sm2::SignerId;
use jadeseal::sm2::exchange::{Initiator, Party, Responder};
use jadeseal::zeroize::Zeroizing;

use super::key::{KeyObject, Sm2Key};
use super::pair::Pair;
use crate::abi::ids::selection::{ALL, DOMAIN, PUBLIC};
use crate::abi::{Dispatch, Output, Param, Params, Requests, described, dispatch};
use crate::context::{Context, State};
use crate::failure::{Reason, Result};
use crate::host::{Dialect, Host, KeyExport};
use crate::sm3;
use crate::trace::Work;

pub const NAME: &CStr = c"SM2DH";

type Call = Context<Exchange>;

pub const FUNCTIONS: &[Dispatch] = dispatch![exchange:
    NEW => Call::new, FREE => Call::free, DUP => Call::duplicate,
    INIT => init, SET_PEER => set_peer, DERIVE => derive,
    GET => Call::get, GETTABLE => Call::gettable, SET => Call::set, SETTABLE => Call::settable,
];

#[derive(Clone, Default)]
struct Side {
    id: Option<Vec<u8>>,
    lasting: Option<Arc<Pair>>,
    ephemeral: Option<Arc<Pair>>,
}

impl Side {
    fn parts(&self) -> Result<(SignerId<'_>, &Pair, &Pair)> {
        let keys = self.lasting.as_deref().zip(self.ephemeral.as_deref());
        let (lasting, ephemeral) =
            keys.ok_or(Reason::NoKey.because("SM2DH needs two keys for each side"))?;
        Ok((self.id.as_deref().map_or(Ok(SignerId::DEFAULT), SignerId::new)?, lasting, ephemeral))
    }
}

#[derive(Clone)]
struct Exchange {
    export: KeyExport,
    own: Side,
    peer: Side,
    initiates: bool,
    length: u32,
}

impl Exchange {
    fn read_key(&self, param: &Param, selection: c_int) -> Result<Option<Arc<Pair>>> {
        // SAFETY: these two parameters hold an `EVP_PKEY` of the host.
        Ok(unsafe { self.export.read(param.pointer()?, selection, Sm2Key::import) }?.pair)
    }

    fn agree(&self, secret: &mut [u8]) -> Result {
        let (id, key, ephemeral) = self.own.parts()?;
        let (peer_id, peer_key, peer_ephemeral) = self.peer.parts()?;
        let peer = Party::new(&peer_key.public, peer_id);
        let (key, ephemeral) = (key.private()?, ephemeral.private()?.clone());
        // TLCP's Finished messages stand in for the optional confirmations.
        if self.initiates {
            let side = Initiator::with_ephemeral(key, id, &peer, ephemeral);
            side.finish_unconfirmed(&peer_ephemeral.public, secret)?;
        } else {
            Responder::with_ephemeral(key, id, &peer, ephemeral)
                .respond(&peer_ephemeral.public, secret)?;
        }
        Ok(())
    }
}

impl State for Exchange {
    const GETTABLE: &'static [Param<'static>] = described![c"digest": text, c"outlen": size];
    const SETTABLE: &'static [Param<'static>] = described![
        c"sm2-initiator": int, c"self-id": bytes, c"peer-id": bytes, c"self-enc-key": pointer,
        c"peer-enc-key": pointer, c"digest": text, c"digest-props": text, c"outlen": size,
    ];

    fn new(host: &'static Host) -> Result<Self> {
        let Some(Dialect::Tongsuo(export)) = host.dialect() else {
            return Err(Reason::NotSupported.because("only Tongsuo has SM2DH"));
        };
        Ok(Self {
            export,
            own: Side::default(),
            peer: Side::default(),
            initiates: false,
            length: 0,
        })
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"digest" => request.set_text(c"SM3"),
            b"outlen" => request.set_number(self.length),
            _ => Ok(()),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        for param in params {
            match param.name() {
                b"sm2-initiator" => self.initiates = param.number()? != 0,
                b"self-id" => self.own.id = Some(param.bytes()?.to_vec()),
                b"peer-id" => self.peer.id = Some(param.bytes()?.to_vec()),
                b"self-enc-key" => self.own.lasting = self.read_key(param, ALL)?,
                b"peer-enc-key" => self.peer.lasting = self.read_key(param, DOMAIN | PUBLIC)?,
                b"digest" if !sm3::is_named(param.text()?) => return Err(param.unreadable("SM3")),
                b"outlen" => {
                    self.length =
                        param.number()?.try_into().map_err(|_| param.unreadable("32 bits"))?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

extern "C" fn init(call: &mut Call, object: &KeyObject, params: Params) -> c_int {
    call.run(|exchange| {
        exchange.own.ephemeral = Some(object.key.pair()?.clone());
        exchange.set(params)
    })
}

extern "C" fn set_peer(call: &mut Call, object: &KeyObject) -> c_int {
    call.run(|exchange| object.key.pair().map(|pair| exchange.peer.ephemeral = Some(pair.clone())))
}

unsafe extern "C" fn derive(
    call: &mut Call,
    out: *mut u8,
    written: *mut usize,
    room: usize,
) -> c_int {
    let output = Output::new(out, written, room);
    call.run(|exchange| {
        let length = exchange.length as usize;
        if output.is_absent() {
            return output.report(length);
        }
        output.require(length)?;
        Work::Sm2Exchange.note();
        let mut secret = Zeroizing::new(vec![0; length]);
        exchange.agree(&mut secret)?;
        output.write(&secret)
    })
}
