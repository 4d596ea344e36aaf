//! Signatures, by provider-signature(7) and EVP_PKEY-SM2(7).

use std::ffi::{c_char, c_int};
use std::sync::Arc;

use jadeseal::digest::Digest;
use jadeseal::sm2::SignerId;
use jadeseal::sm3::Sm3;
use jadeseal::{Error, Signature};

use super::key::{KeyObject, MAX_SIGNATURE};
use super::pair::Pair;
use crate::abi::{
    Dispatch, Output, Param, Params, Requests, bytes, described, dispatch, optional_text,
};
use crate::context::{Context, State};
use crate::failure::{Reason, Result};
use crate::host::{Dialect, Host};
use crate::sm3;
use crate::trace::Work;

type Call = Context<Signer>;

pub const FUNCTIONS: &[Dispatch] = dispatch![signature:
    NEW => new, FREE => Call::free, DUP => Call::duplicate,
    SIGN_INIT => init, SIGN => sign, VERIFY_INIT => init, VERIFY => verify,
    DIGEST_SIGN_INIT => init_message, DIGEST_SIGN_UPDATE => update,
    DIGEST_SIGN_FINAL => sign_message,
    DIGEST_VERIFY_INIT => init_message, DIGEST_VERIFY_UPDATE => update,
    DIGEST_VERIFY_FINAL => verify_message,
    GET => Call::get, GETTABLE => Call::gettable, SET => Call::set, SETTABLE => Call::settable,
];

/// The DER of SM2-with-SM3, 1.2.156.10197.1.501, without parameters.
const ALGORITHM_ID: &[u8] = b"\x30\x0a\x06\x08\x2a\x81\x1c\xcf\x55\x01\x83\x75";
/// RFC 8998, section 3.2.1.
const TLS_1_3_ID: &[u8] = b"TLSv1.3+GM+Cipher+Suite";

#[derive(Clone)]
struct Signer {
    dialect: Dialect,
    pair: Option<Arc<Pair>>,
    id: Option<Vec<u8>>,
    hash: Sm3,
    /// Z waits for the message's first byte, since programs set the ID after they start.
    awaits_z: bool,
}

impl Signer {
    fn pair(&self) -> Result<&Pair> {
        self.pair.as_deref().ok_or(Reason::NoKey.because("the signature has no key"))
    }

    /// Starting again without a key keeps the last one.
    fn start(&mut self, key: Option<&KeyObject>, params: Params) -> Result {
        if let Some(object) = key {
            self.pair = Some(object.key.pair()?.clone());
        }
        self.pair()?;
        self.set(params)
    }

    fn set_id(&mut self, id: Option<&[u8]>) -> Result {
        Reason::State
            .unless(self.awaits_z, "the ID is set before a message, and not for a digest")?;
        self.id = id.map(SignerId::new).transpose()?.map(|id| id.as_bytes().to_vec());
        Ok(())
    }

    fn hash(&mut self) -> Result<&mut Sm3> {
        if self.awaits_z {
            let id = match (self.id.as_deref(), self.dialect) {
                (None, Dialect::OpenSsl3) => SignerId::EMPTY,
                // Tongsuo cannot tell an empty ID from none.
                (None, _) | (Some([]), Dialect::Tongsuo(_)) => SignerId::DEFAULT,
                (Some(id), _) => SignerId::new(id)?,
            };
            self.hash.update(id.z(&self.pair()?.public));
            self.awaits_z = false;
        }
        Ok(&mut self.hash)
    }

    fn message_digest(&mut self) -> Result<[u8; 32]> {
        Ok(self.hash()?.finalize_reset().0)
    }

    fn sign(
        &mut self,
        output: Output,
        digest: impl FnOnce(&mut Self) -> Result<[u8; 32]>,
    ) -> Result {
        if output.is_absent() {
            return output.report(MAX_SIGNATURE);
        }
        // Less room would do for most signatures, and then fail at random.
        output.require(MAX_SIGNATURE)?;
        Work::Sm2Sign.note();
        let digest = digest(self)?;
        output.write(&self.pair()?.sign(&digest)?.to_der())
    }
}

fn given_digest(digest: &[u8]) -> Result<[u8; 32]> {
    digest.try_into().map_err(|_| Reason::Digest.because("an SM3 digest has 32 bytes"))
}

fn require_sm3(name: &[u8]) -> Result {
    let refusal = || format!("SM2 signs with SM3, not {}", name.escape_ascii());
    if sm3::is_named(name) { Ok(()) } else { Err(Reason::Digest.because(refusal())) }
}

impl State for Signer {
    const GETTABLE: &'static [Param<'static>] =
        described![c"algorithm-id": bytes, c"digest-size": size, c"digest": text];
    const SETTABLE: &'static [Param<'static>] = described![
        c"digest-size": size, c"digest": text, c"distid": bytes, c"tls-version": uint,
        c"sm2-za": text,
    ];

    fn new(host: &'static Host) -> Result<Self> {
        let dialect =
            host.dialect().ok_or(Reason::NotSupported.because("SM2 is the host's here"))?;
        Ok(Self { dialect, pair: None, id: None, hash: Sm3::default(), awaits_z: false })
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"algorithm-id" => request.set_bytes(ALGORITHM_ID),
            b"digest-size" => request.set_number(32),
            b"digest" => request.set_text(c"SM3"),
            _ => Ok(()),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        for param in params {
            match (param.name(), self.dialect) {
                (b"distid", _) => self.set_id(Some(param.bytes()?).filter(|_| param.has_data()))?,
                (b"tls-version", Dialect::OpenSsl4)
                    if param.number()? == 0x0304 && params.named("distid").is_none() =>
                {
                    self.set_id(Some(TLS_1_3_ID))?;
                }
                (b"sm2-za", _) if param.text()?.eq_ignore_ascii_case(b"no") => {
                    self.awaits_z = false
                }
                (b"digest", _) => require_sm3(param.text()?)?,
                (b"digest-size", _) if param.number()? != 32 => return Err(param.unreadable("32")),
                _ => {}
            }
        }
        Ok(())
    }
}

extern "C" fn new(host: &'static Host, _properties: *const c_char) -> Option<Box<Call>> {
    Call::new(host)
}

extern "C" fn init(call: &mut Call, key: Option<&KeyObject>, params: Params) -> c_int {
    call.run(|signer| signer.start(key, params))
}

unsafe extern "C" fn init_message(
    call: &mut Call,
    digest: *const c_char,
    key: Option<&KeyObject>,
    params: Params,
) -> c_int {
    call.run(|signer| {
        optional_text(digest).map_or(Ok(()), require_sm3)?;
        signer.hash.reset();
        signer.awaits_z = true;
        signer.start(key, params)
    })
}

unsafe extern "C" fn update(call: &mut Call, data: *const u8, length: usize) -> c_int {
    call.run(|signer| signer.hash().map(|hash| hash.update(bytes(data, length))))
}

unsafe extern "C" fn sign(
    call: &mut Call,
    out: *mut u8,
    written: *mut usize,
    room: usize,
    digest: *const u8,
    length: usize,
) -> c_int {
    let output = Output::new(out, written, room);
    call.run(|signer| signer.sign(output, |_| given_digest(bytes(digest, length))))
}

unsafe extern "C" fn sign_message(
    call: &mut Call,
    out: *mut u8,
    written: *mut usize,
    room: usize,
) -> c_int {
    call.run(|signer| signer.sign(Output::new(out, written, room), Signer::message_digest))
}

/// 1 for a good signature, -1 for bytes that are no signature, and otherwise 0, as the hosts
/// answer.
fn verdict(
    call: &mut Call,
    encoded: &[u8],
    digest: impl FnOnce(&mut Signer) -> Result<[u8; 32]>,
) -> c_int {
    Work::Sm2Verify.note();
    let mut malformed = false;
    let status = call.run(|signer| {
        let digest = digest(signer)?;
        let signature = Signature::from_der(encoded);
        malformed = matches!(signature, Err(Error::SignatureEncoding(_)));
        signer.pair()?.verify(&digest, &signature?)
    });
    if malformed { -1 } else { status }
}

unsafe extern "C" fn verify(
    call: &mut Call,
    signature: *const u8,
    signature_length: usize,
    digest: *const u8,
    length: usize,
) -> c_int {
    verdict(call, bytes(signature, signature_length), |_| given_digest(bytes(digest, length)))
}

unsafe extern "C" fn verify_message(call: &mut Call, signature: *const u8, length: usize) -> c_int {
    verdict(call, bytes(signature, length), Signer::message_digest)
}
