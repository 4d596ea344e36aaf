//! Encryption, by provider-asym_cipher(7).

use std::ffi::c_int;

use der::asn1::AnyRef;
use der::{Decode, Reader, SliceReader, Tag, Tagged};
use jadeseal::Error;
use jadeseal::sm2::{self, Layout};
use jadeseal::zeroize::Zeroizing;
use jadeseal_arch::ct::Mask;

use super::key::{Key, KeyObject};
use crate::abi::ids::encryption as id;
use crate::abi::{Dispatch, Output, Param, Params, Requests, bytes, described, dispatch};
use crate::context::{Context, State};
use crate::failure::{Reason, Result};
use crate::host::{Dialect, Host, HostOperation};
use crate::sm3;
use crate::trace::Work;

type Call = Context<Encryption>;

pub const FUNCTIONS: &[Dispatch] = dispatch![encryption:
    NEW => Call::new, FREE => Call::free, DUP => Call::duplicate,
    ENCRYPT_INIT => init, ENCRYPT => transform::<{ id::ENCRYPT }>,
    DECRYPT_INIT => init, DECRYPT => transform::<{ id::DECRYPT }>,
    GET => Call::get, GETTABLE => Call::gettable, SET => Call::set, SETTABLE => Call::settable,
];

const PREMASTER_SECRET: usize = 48;

struct Encryption {
    host: &'static Host,
    key: Option<Key>,
    /// Set by a TLCP server that decrypts a premaster secret.
    client_version: u16,
    /// The host takes over once a program names a hash other than SM3.
    delegate: Option<HostOperation>,
}

/// The longest DER for a message of this length.
fn ciphertext_length(message: usize) -> usize {
    let with_header = |length: usize| match length {
        ..128 => length + 2,
        _ => length.saturating_add(3 + length.ilog2() as usize / 8),
    };
    with_header(with_header(message).saturating_add(2 * with_header(33) + with_header(32)))
}

/// From DER to x, y, C3 and C2. Like the hosts, it lets an integer have spare zeros and ignores
/// what follows the sequence. Only OpenSSL 4 insists on the sign byte.
fn concatenated(encoded: &[u8], signed: bool) -> Option<Vec<u8>> {
    fn field<'a>(reader: &mut SliceReader<'a>, tag: Tag) -> Option<&'a [u8]> {
        AnyRef::decode(reader).ok().filter(|any| any.tag() == tag).map(|any| any.value())
    }
    let sequence = field(&mut SliceReader::new(encoded).ok()?, Tag::Sequence)?;
    let (reader, mut joined) = (&mut SliceReader::new(sequence).ok()?, vec![0; 64]);
    for coordinate in joined.chunks_mut(32) {
        let number =
            field(reader, Tag::Integer).filter(|it| !signed || matches!(it, [0..=0x7f, ..]))?;
        let digits = &number[number.iter().take_while(|&&byte| byte == 0).count()..];
        coordinate[32_usize.checked_sub(digits.len())?..].copy_from_slice(digits);
    }
    joined.extend(field(reader, Tag::OctetString).filter(|c3| c3.len() == 32)?);
    joined.extend(field(reader, Tag::OctetString)?);
    reader.is_finished().then_some(joined)
}

impl Encryption {
    fn key(&self) -> Result<&Key> {
        self.key.as_ref().ok_or(Reason::NoKey.because("the encryption has no key"))
    }

    fn encrypt(&self, output: &Output, message: &[u8]) -> Result {
        Work::Sm2Encrypt.note();
        output.write(&sm2::encrypt(&self.key()?.pair()?.public, message, Layout::Der)?)
    }

    fn parts(&self, ciphertext: &[u8]) -> Result<Vec<u8>> {
        let signed = matches!(self.host.dialect(), Some(Dialect::OpenSsl4));
        Ok(concatenated(ciphertext, signed).ok_or(Error::CiphertextEncoding)?)
    }

    fn open(&self, ciphertext: &[u8]) -> Result<Zeroizing<Vec<u8>>> {
        Work::Sm2Decrypt.note();
        let joined = self.parts(ciphertext)?;
        Ok(sm2::decrypt_as(self.key()?.pair()?.private()?, &joined, &[Layout::BareC1C3C2])?.into())
    }

    fn decrypt(&self, output: &Output, ciphertext: &[u8]) -> Result {
        match (output.is_absent(), self.client_version) {
            (true, 0) => {
                let joined = self.parts(ciphertext)?;
                output.report(joined.len() - 96)
            }
            (true, _) => output.report(PREMASTER_SECRET),
            (false, 0) => output.write(&self.open(ciphertext)?),
            (false, _) => output.write(&*self.premaster_secret(ciphertext)?),
        }
    }

    /// A bad secret becomes a random one, so the handshake fails later and tells the client
    /// nothing.
    fn premaster_secret(&self, ciphertext: &[u8]) -> Result<Zeroizing<[u8; PREMASTER_SECRET]>> {
        let mut secret = Zeroizing::new([0; PREMASTER_SECRET]);
        getrandom::fill(&mut *secret)?;
        // Whoever made the ciphertext knows whether it opens, and its length. Its first bytes are
        // secret.
        if let Some(opened) = self.open(ciphertext).ok().filter(|it| it.len() == PREMASTER_SECRET) {
            let version = u16::from_be_bytes([opened[0], opened[1]]);
            let agrees = Mask::from_zero((version ^ self.client_version).into()).word() as u8;
            for (byte, opened) in secret.iter_mut().zip(opened.iter()) {
                *byte ^= agrees & (*byte ^ opened);
            }
        }
        Ok(secret)
    }
}

impl State for Encryption {
    const GETTABLE: &'static [Param<'static>] =
        described![c"digest": text, c"tls-client-version": uint];
    const SETTABLE: &'static [Param<'static>] =
        described![c"digest": text, c"properties": text, c"tls-client-version": uint];

    fn new(host: &'static Host) -> Result<Self> {
        Ok(Self { host, key: None, client_version: 0, delegate: None })
    }

    fn duplicate(&self) -> Result<Self> {
        // SAFETY: here and below, the numbers are of the operation that the delegate was made for.
        let delegate = self.delegate.as_ref().map(|it| unsafe { it.duplicate(id::DUP) });
        Ok(Self { key: self.key.clone(), delegate: delegate.transpose()?, ..*self })
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        if let Some(delegate) = &self.delegate {
            // SAFETY: as above.
            return unsafe { delegate.get(id::GET, requests) };
        }
        requests.try_for_each(|request| match request.name() {
            b"digest" => request.set_text(c"SM3"),
            b"tls-client-version" => request.set_number(self.client_version.into()),
            _ => Ok(()),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        if let (Some(param), Some(Dialect::Tongsuo(_))) =
            (params.named("tls-client-version"), self.host.dialect())
        {
            self.client_version =
                param.number()?.try_into().map_err(|_| param.unreadable("16 bits"))?;
        }
        let Some(digest) = params.named("digest") else { return Ok(()) };
        self.delegate = None;
        if !sm3::is_named(digest.text()?) {
            // SAFETY: as above.
            unsafe {
                let algorithm = self.host.builtin()?.sm2_encryption;
                let delegate = HostOperation::new(algorithm, id::NEW, id::FREE)?;
                // The hosts start both directions with one function.
                delegate.init(id::DECRYPT_INIT, &*self.key()?.for_host(self.host)?)?;
                delegate.set(id::SET, params)?;
                self.delegate = Some(delegate);
            }
        }
        Ok(())
    }
}

extern "C" fn init(call: &mut Call, object: &KeyObject, params: Params) -> c_int {
    call.run(|encryption| {
        (encryption.key, encryption.delegate) = (Some(object.key.clone()), None);
        encryption.set(params)
    })
}

unsafe extern "C" fn transform<const FUNCTION: c_int>(
    call: &mut Call,
    out: *mut u8,
    written: *mut usize,
    room: usize,
    input: *const u8,
    length: usize,
) -> c_int {
    let output = Output::new(out, written, room);
    call.run(|encryption| match (&encryption.delegate, FUNCTION) {
        (Some(delegate), _) => delegate.transform(FUNCTION, &output, input, length),
        // A program that asks for the size may give a length and no message.
        (None, id::ENCRYPT) if output.is_absent() => output.report(ciphertext_length(length)),
        (None, id::ENCRYPT) => encryption.encrypt(&output, bytes(input, length)),
        (None, _) => encryption.decrypt(&output, bytes(input, length)),
    })
}
