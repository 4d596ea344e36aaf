//! GCM: messages in pieces, which TLS 1.3 uses too, and the whole records of TLS 1.2 and TLCP.

use std::mem;

use jadeseal::sm4::{Direction, Gcm, GcmDecryptor, GcmEncryptor, Sm4};
use jadeseal::zeroize::Zeroize;

use super::cipher::{Cipher, Shape, no_key};
use super::transfer::Transfer;
use crate::abi::{Output, Param, Params, Requests, described};
use crate::context::State;
use crate::failure::{Reason, Result};
use crate::host::Host;
use crate::trace::Work;

const MAX_IV: usize = 128;
const TAG: usize = 16;
/// The part of a record's IV that is sent with it.
const EXPLICIT_IV: usize = 8;
/// Sequence number, type, version and length.
type RecordHeader = [u8; 13];

enum Message {
    NoIv,
    Ready,
    Encrypting(GcmEncryptor),
    Decrypting(GcmDecryptor),
    /// The IV has served, and must be replaced.
    Spent,
}

pub struct GcmMode {
    key: Option<Gcm>,
    message: Message,
    settings: Settings,
}

#[derive(Clone)]
struct Settings {
    direction: Direction,
    iv: Vec<u8>,
    iv_is_random: bool,
    /// Whether the IV is a fixed part and a counter, as in TLS 1.2.
    iv_counts: bool,
    /// The tag made, or the tag expected.
    tag: Vec<u8>,
    /// Makes the next update a whole record.
    header: Option<RecordHeader>,
}

impl GcmMode {
    fn encrypts(&self) -> bool {
        self.settings.direction == Direction::Encrypt
    }

    fn begin(&mut self) -> Result {
        let (key, iv) = (self.key.as_ref().ok_or_else(no_key)?, &self.settings.iv);
        self.message = match self.settings.direction {
            Direction::Encrypt => Message::Encrypting(key.encryptor(iv)?),
            Direction::Decrypt => Message::Decrypting(key.decryptor(iv)?),
        };
        Ok(())
    }

    fn ensure_begun(&mut self) -> Result {
        match self.message {
            Message::Encrypting(_) | Message::Decrypting(_) => Ok(()),
            Message::Ready => self.begin(),
            // The host draws an IV for a sender who gives none.
            Message::NoIv if self.encrypts() && self.settings.iv.len() >= 12 => {
                self.key.as_ref().ok_or_else(no_key)?;
                getrandom::fill(&mut self.settings.iv)?;
                self.settings.iv_is_random = true;
                self.begin()
            }
            _ => Err(Reason::CipherFailed.because("GCM needs a new IV for each message")),
        }
    }

    fn add_aad(&mut self, aad: &[u8]) -> Result {
        self.ensure_begun()?;
        match &mut self.message {
            Message::Encrypting(message) => Ok(message.add_aad(aad)?),
            Message::Decrypting(message) => Ok(message.add_aad(aad)?),
            _ => unreachable!("a message has begun"),
        }
    }

    fn apply(&mut self, data: &mut [u8]) -> Result {
        self.ensure_begun()?;
        match &mut self.message {
            Message::Encrypting(message) => Ok(message.apply(data)?),
            Message::Decrypting(message) => Ok(message.apply_unverified(data)?),
            _ => unreachable!("a message has begun"),
        }
    }

    fn end(&mut self) -> Result {
        self.ensure_begun()?;
        let has_tag = self.encrypts() || !self.settings.tag.is_empty();
        Reason::Tag.unless(has_tag, "GCM needs the tag to finish decrypting")?;
        match mem::replace(&mut self.message, Message::Spent) {
            Message::Encrypting(message) => message.finish()[..].clone_into(&mut self.settings.tag),
            Message::Decrypting(message) => message.finish_with_any_length(&self.settings.tag)?,
            _ => unreachable!("a message has begun"),
        }
        Ok(())
    }

    fn record(&mut self, header: &RecordHeader, record: &mut [u8]) -> Result<usize> {
        let (key, encrypts, whole) = (self.key.as_ref(), self.encrypts(), record.len());
        let (key, settings) = (key.ok_or_else(no_key)?, &mut self.settings);
        self.message = Message::Spent;
        let too_short = || Reason::CipherFailed.because("the record is too short");
        let (explicit, rest) =
            record.split_first_chunk_mut::<EXPLICIT_IV>().ok_or_else(too_short)?;
        let (data, tag) = rest.split_last_chunk_mut::<TAG>().ok_or_else(too_short)?;
        if encrypts {
            *explicit = *settings.counter()?;
            tag.copy_from_slice(&key.encrypt(&settings.iv, header, data)?);
            settings.count()?;
            return Ok(whole);
        }
        *settings.counter()? = *explicit;
        key.decrypt(&settings.iv, header, data, tag).inspect_err(|_| data.zeroize())?;
        Ok(data.len())
    }

    fn set_iv_length(&mut self, length: usize) -> Result {
        Reason::IvLength.unless((1..=MAX_IV).contains(&length), "a GCM IV has 1 to 128 bytes")?;
        if length != self.settings.iv.len() && !matches!(self.message, Message::NoIv) {
            self.message = Message::Spent;
        }
        self.settings.iv.resize(length, 0);
        Ok(())
    }

    /// The sender's counter starts at random.
    fn set_fixed_iv(&mut self, param: &Param) -> Result {
        let length = self.settings.iv.len();
        // A size of -1 gives the whole IV.
        let whole = param.size() == usize::MAX;
        let fits = (4..=length.saturating_sub(EXPLICIT_IV)).contains(&param.size());
        Reason::IvLength
            .unless(whole || fits, "the IV's fixed part is at least 4 bytes, and leaves 8")?;
        let fixed = param.leading_bytes(param.size().min(length))?;
        self.settings.iv[..fixed.len()].copy_from_slice(fixed);
        if self.encrypts() && !whole {
            getrandom::fill(&mut self.settings.iv[fixed.len()..])?;
            self.settings.iv_is_random = true;
        }
        (self.settings.iv_counts, self.message) = (true, Message::Ready);
        Ok(())
    }

    /// Begins a message under the counted IV, and hands out the IV's end.
    fn next_iv(&mut self, request: &mut Param) -> Result {
        self.settings.counter()?;
        self.begin()?;
        request.set_bytes(
            &self.settings.iv[self.settings.iv.len().saturating_sub(request.size())..],
        )?;
        self.settings.count()
    }

    fn receive_iv(&mut self, end: &[u8]) -> Result {
        self.settings.counter()?;
        Reason::State.unless(!self.encrypts(), "only decryption receives an IV")?;
        let start = self.settings.iv.len().checked_sub(end.len());
        let start = start.ok_or(Reason::IvLength.because("the IV's end is longer than the IV"))?;
        self.settings.iv[start..].copy_from_slice(end);
        self.begin()
    }

    /// The header's length counts the explicit IV, and on receipt the tag, but the AAD's does not.
    fn set_header(&mut self, param: &Param) -> Result {
        let invalid = || Reason::Aad.because("that is not a TLS record's header");
        let mut header = RecordHeader::try_from(param.bytes()?).map_err(|_| invalid())?;
        let overhead = EXPLICIT_IV + if self.encrypts() { 0 } else { TAG };
        let length = u16::from_be_bytes([header[11], header[12]]).checked_sub(overhead as u16);
        header[11..].copy_from_slice(&length.ok_or_else(invalid)?.to_be_bytes());
        self.settings.header = Some(header);
        Ok(())
    }
}

impl Settings {
    fn counter(&mut self) -> Result<&mut [u8; EXPLICIT_IV]> {
        let counter = self.iv.last_chunk_mut().filter(|_| self.iv_counts);
        counter.ok_or(Reason::State.because("the IV's fixed part is not set"))
    }

    fn count(&mut self) -> Result {
        let counter = self.counter()?;
        *counter = u64::from_be_bytes(*counter).wrapping_add(1).to_be_bytes();
        Ok(())
    }
}

impl State for GcmMode {
    const GETTABLE: &'static [Param<'static>] = described![
        c"keylen": size, c"ivlen": size, c"taglen": size, c"iv": bytes, c"updated-iv": bytes,
        c"tag": bytes, c"tlsaadpad": size, c"tlsivgen": bytes, c"iv-generated": uint,
    ];
    const SETTABLE: &'static [Param<'static>] = described![
        c"ivlen": size, c"tag": bytes, c"tlsaad": bytes, c"tlsivfixed": bytes, c"tlsivinv": bytes,
    ];

    fn new(_: &'static Host) -> Result<Self> {
        let settings = Settings {
            direction: Direction::Encrypt,
            iv: vec![0; 12],
            iv_is_random: false,
            iv_counts: false,
            tag: Vec::new(),
            header: None,
        };
        Ok(Self { key: None, message: Message::NoIv, settings })
    }

    fn duplicate(&self) -> Result<Self> {
        let message = match &self.message {
            Message::NoIv => Message::NoIv,
            Message::Ready => Message::Ready,
            Message::Encrypting(message) => Message::Encrypting(message.fork()),
            Message::Decrypting(message) => Message::Decrypting(message.clone()),
            Message::Spent => Message::Spent,
        };
        Ok(Self { key: self.key.clone(), message, settings: self.settings.clone() })
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"keylen" => request.set_number(Self::SHAPE.key_length),
            b"ivlen" => request.set_number(self.settings.iv.len() as u32),
            b"taglen" if !self.settings.tag.is_empty() => {
                request.set_number(self.settings.tag.len() as u32)
            }
            b"taglen" | b"tlsaadpad" => request.set_number(TAG as u32),
            b"iv-generated" => request.set_number(self.settings.iv_is_random.into()),
            b"iv" | b"updated-iv" => {
                Reason::State.unless(!matches!(self.message, Message::NoIv), "no IV is set")?;
                request.lend(&self.settings.iv)
            }
            b"tag" => {
                let tag = self.settings.tag.get(..request.size());
                let tag = tag.filter(|tag| self.encrypts() && !tag.is_empty());
                request.set_bytes(tag.ok_or(Reason::Tag.because("no tag of that length is ready"))?)
            }
            b"tlsivgen" => self.next_iv(request),
            _ => Ok(()),
        })
    }

    fn set(&mut self, mut params: Params) -> Result {
        params.try_for_each(|param| match param.name() {
            b"ivlen" => self.set_iv_length(param.number()?),
            b"tag" => {
                let tag = param.bytes()?;
                Reason::Tag
                    .unless((1..=TAG).contains(&tag.len()), "a GCM tag has 1 to 16 bytes")?;
                Reason::Tag.unless(!self.encrypts(), "encryption takes no tag")?;
                tag.clone_into(&mut self.settings.tag);
                Ok(())
            }
            b"tlsaad" => self.set_header(param),
            b"tlsivfixed" => self.set_fixed_iv(param),
            b"tlsivinv" => self.receive_iv(param.bytes()?),
            _ => Ok(()),
        })
    }
}

impl Cipher for GcmMode {
    const SHAPE: Shape = Shape::aead(6);
    const WORK: Work = Work::Sm4Gcm;

    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        let turned = mem::replace(&mut self.settings.direction, direction) != direction;
        // A message cannot go on in the other direction, or under another key.
        if (turned || key.is_some())
            && matches!(self.message, Message::Encrypting(_) | Message::Decrypting(_))
        {
            self.message = Message::Spent;
        }
        if let Some(iv) = iv {
            self.set_iv_length(iv.len())?;
            self.settings.iv.copy_from_slice(iv);
            self.message = Message::Ready;
        }
        if let Some(key) = key {
            self.key = Some(Sm4::from_bytes(key)?.gcm());
        }
        Ok(())
    }

    fn update(&mut self, transfer: &mut Transfer) -> Result<usize> {
        if transfer.length == 0 { Ok(0) } else { self.raw(transfer) }
    }

    fn raw(&mut self, transfer: &mut Transfer) -> Result<usize> {
        if let Some(header) = self.settings.header.take() {
            return self.record(&header, transfer.moved()?);
        }
        match (transfer.has_input(), transfer.output.is_absent()) {
            (false, _) => return self.end().map(|()| 0),
            (true, true) => self.add_aad(transfer.input())?,
            (true, false) => self.apply(transfer.moved()?)?,
        }
        Ok(transfer.length)
    }

    fn finish(&mut self, output: &Output) -> Result {
        self.end()?;
        output.report(0)
    }
}
