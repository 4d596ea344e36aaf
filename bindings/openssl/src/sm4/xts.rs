//! XTS. Each update is one whole data unit, under the tweak last set.

use jadeseal::sm4::{Direction, Xts, XtsStandard};
use jadeseal::zeroize::Zeroizing;

use super::cipher::{Cipher, Shape, no_key};
use super::keyed::Keyed;
use super::transfer::Transfer;
use crate::abi::{Output, Param, Params, Requests, described};
use crate::context::State;
use crate::failure::{Reason, Result};
use crate::host::Host;
use crate::trace::Work;

/// IEEE 1619 allows 2^20 blocks.
const MAX_UNIT: usize = 16 << 20;

#[derive(Clone)]
pub struct XtsMode {
    /// Holds the direction and the tweak.
    keyed: Keyed,
    standard: XtsStandard,
    /// The bytes are kept because the standard may be chosen after the key.
    key: Option<(Zeroizing<Vec<u8>>, Xts)>,
}

impl State for XtsMode {
    const GETTABLE: &'static [Param<'static>] =
        described![c"keylen": size, c"ivlen": size, c"iv": bytes, c"updated-iv": bytes];
    const SETTABLE: &'static [Param<'static>] = described![c"xts_standard": text];

    fn new(_: &'static Host) -> Result<Self> {
        Ok(Self { keyed: Keyed::default(), standard: XtsStandard::Gb, key: None })
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| self.keyed.get(&Self::SHAPE, request))
    }

    fn set(&mut self, params: Params) -> Result {
        let Some(param) = params.named("xts_standard") else { return Ok(()) };
        self.standard = match &*param.text()?.to_ascii_uppercase() {
            b"GB" => XtsStandard::Gb,
            b"IEEE" => XtsStandard::Ieee,
            _ => return Err(param.unreadable("GB or IEEE")),
        };
        if let Some((bytes, key)) = &mut self.key {
            *key = Xts::new(self.standard, bytes)?;
        }
        Ok(())
    }
}

impl Cipher for XtsMode {
    const SHAPE: Shape = Shape { key_length: 32, custom_iv: true, ..Shape::plain(0x10001) };
    const WORK: Work = Work::Sm4Xts;

    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        self.keyed.init(direction, None, iv)?;
        if let Some(key) = key {
            self.key = Some((key.to_vec().into(), Xts::new(self.standard, key)?));
        }
        Ok(())
    }

    fn update(&mut self, transfer: &mut Transfer) -> Result<usize> {
        let (_, key) = self.key.as_ref().ok_or_else(no_key)?;
        let tweak = self.keyed.first_iv.ok_or(Reason::State.because("XTS has no tweak"))?;
        let fits = (16..=MAX_UNIT).contains(&transfer.length);
        Reason::CipherFailed.unless(fits, "an XTS data unit has from 16 bytes to 16 MiB")?;
        match self.keyed.direction {
            Direction::Encrypt => key.encrypt(&tweak, transfer.moved()?)?,
            Direction::Decrypt => key.decrypt(&tweak, transfer.moved()?)?,
        }
        Ok(transfer.length)
    }

    fn finish(&mut self, output: &Output) -> Result {
        output.report(0)
    }
}
