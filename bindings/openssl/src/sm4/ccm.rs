//! CCM. A message is its length, any additional data, and then all of its bytes in one update.

use jadeseal::sm4::{Ccm, Direction, Sm4, Tag};
use jadeseal::zeroize::Zeroize;
use jadeseal::{Error, Sm4Fault};

use super::cipher::{Cipher, Shape, no_key};
use super::transfer::Transfer;
use crate::abi::{Output, Param, Params, Requests, described};
use crate::context::State;
use crate::failure::{Reason, Result};
use crate::host::Host;
use crate::trace::Work;

#[derive(Clone)]
pub struct CcmMode {
    key: Option<Sm4>,
    direction: Direction,
    nonce: Vec<u8>,
    /// Whether the nonce is set and has not yet served a message.
    fresh: bool,
    announced: Option<usize>,
    aad: Vec<u8>,
    tag_length: usize,
    expected: Option<Vec<u8>>,
    made: Option<Tag>,
}

impl CcmMode {
    fn message(&mut self, data: &mut [u8]) -> Result {
        if self.announced.is_some_and(|length| length != data.len()) {
            return Err(Error::Sm4(Sm4Fault::AnnouncedLength).into());
        }
        let key = self.key.as_ref().ok_or_else(no_key)?.ccm().with_tag_length(self.tag_length)?;
        match self.direction {
            Direction::Encrypt => self.made = Some(key.encrypt(&self.nonce, &self.aad, data)?),
            Direction::Decrypt => {
                let tag = self.expected.as_ref();
                let tag = tag.ok_or(Reason::Tag.because("CCM needs the tag before the data"))?;
                key.decrypt(&self.nonce, &self.aad, data, tag).inspect_err(|_| data.zeroize())?;
                self.expected = None;
            }
        }
        self.fresh = false;
        Ok(())
    }

    fn set_tag(&mut self, param: &Param) -> Result {
        let (tag, length) = (param.bytes()?, param.size());
        let allowed = (4..=16).contains(&length) && length.is_multiple_of(2);
        Reason::Tag.unless(allowed, "a CCM tag has an even length from 4 to 16 bytes")?;
        if param.has_data() {
            Reason::Tag.unless(self.direction == Direction::Decrypt, "encryption takes no tag")?;
            self.expected = Some(tag.to_vec());
        }
        self.tag_length = length;
        Ok(())
    }
}

impl State for CcmMode {
    const GETTABLE: &'static [Param<'static>] = described![
        c"keylen": size, c"ivlen": size, c"taglen": size,
        c"iv": bytes, c"updated-iv": bytes, c"tag": bytes,
    ];
    const SETTABLE: &'static [Param<'static>] = described![c"ivlen": size, c"tag": bytes];

    /// The lengths of the nonce and the tag are OpenSSL's defaults.
    fn new(_: &'static Host) -> Result<Self> {
        Ok(Self {
            key: None,
            direction: Direction::Encrypt,
            nonce: vec![0; 7],
            fresh: false,
            announced: None,
            aad: Vec::new(),
            tag_length: 12,
            expected: None,
            made: None,
        })
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"keylen" => request.set_number(Self::SHAPE.key_length),
            b"ivlen" => request.set_number(self.nonce.len() as u32),
            b"taglen" => request.set_number(self.tag_length as u32),
            b"iv" | b"updated-iv" => request.lend(&self.nonce),
            b"tag" => {
                let fits = request.size() == self.tag_length;
                Reason::Tag.unless(fits, "the tag's length differs from the one that was set")?;
                request.set_bytes(&self.made.take().ok_or(Reason::Tag.because("no tag is ready"))?)
            }
            _ => Ok(()),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        for param in params {
            match param.name() {
                b"tag" => self.set_tag(param)?,
                b"ivlen" if param.number()? != self.nonce.len() => {
                    Ccm::max_length(param.number()?)?;
                    (self.nonce, self.fresh) = (vec![0; param.number()?], false);
                }
                b"tlsaad" | b"tlsivfixed" => {
                    return Err(Reason::NotSupported.because("only TLS 1.3 has SM4-CCM"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl Cipher for CcmMode {
    const SHAPE: Shape = Shape::aead(7);
    const WORK: Work = Work::Sm4Ccm;

    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        self.direction = direction;
        if let Some(nonce) = iv {
            let fits = nonce.len() == self.nonce.len();
            Reason::IvLength
                .unless(fits, "the nonce's length differs from the one that was set")?;
            self.nonce.copy_from_slice(nonce);
            self.aad.clear();
            (self.fresh, self.announced, self.made) = (true, None, None);
        }
        if let Some(key) = key {
            self.key = Some(Sm4::from_bytes(key)?);
        }
        Ok(())
    }

    fn update(&mut self, transfer: &mut Transfer) -> Result<usize> {
        self.key.as_ref().ok_or_else(no_key)?;
        if !transfer.has_input() && !transfer.output.is_absent() {
            return Ok(0);
        }
        Reason::State.unless(self.fresh, "CCM needs a new nonce for each message")?;
        if !transfer.output.is_absent() {
            self.message(transfer.moved()?)?;
        } else if transfer.has_input() {
            let in_order = self.announced.is_some() || transfer.length == 0;
            Reason::Aad
                .unless(in_order, "CCM needs the message's length before additional data")?;
            self.aad.extend_from_slice(transfer.input());
        } else {
            self.aad.clear();
            self.announced = Some(transfer.length);
        }
        Ok(transfer.length)
    }

    fn raw(&mut self, transfer: &mut Transfer) -> Result<usize> {
        if !transfer.has_input() && transfer.length == 0 {
            return self.finish(&transfer.output).map(|()| 0);
        }
        self.update(transfer)
    }

    /// A message that had no update is empty, and its tag is still made or checked.
    fn finish(&mut self, output: &Output) -> Result {
        self.key.as_ref().ok_or_else(no_key)?;
        if self.fresh {
            self.message(&mut [])?;
        }
        output.report(0)
    }
}
