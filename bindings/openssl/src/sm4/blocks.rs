//! ECB and CBC, with padding and buffering, and CBC on whole TLS records.

use jadeseal::sm4::{Direction, pkcs7};
use jadeseal::zeroize::Zeroizing;

use super::cbc_record::Records;
use super::cipher::{Cipher, Shape};
use super::keyed::{Block, Keyed};
use super::transfer::Transfer;
use crate::abi::{Output, Param, Params, Requests, described};
use crate::context::State;
use crate::failure::{Reason, Result};
use crate::host::Host;
use crate::trace::Work;

pub type Ecb = Blocks<false>;
pub type Cbc = Blocks<true>;

#[derive(Clone, Default)]
pub struct Blocks<const CHAINED: bool> {
    keyed: Keyed,
    held: Zeroizing<Block>,
    held_length: usize,
    records: Records,
}

impl<const CHAINED: bool> Blocks<CHAINED> {
    fn apply(&mut self, data: &mut [u8]) -> Result {
        let Keyed { direction, ref iv, .. } = self.keyed;
        if !CHAINED {
            return Ok(self.keyed.key()?.ecb(direction, data)?);
        }
        let last_input = data.last_chunk().copied().map(Zeroizing::<Block>::new);
        self.keyed.key()?.cbc(direction, &**iv)?.apply(data)?;
        let last_ciphertext = match direction {
            Direction::Encrypt => data.last_chunk(),
            Direction::Decrypt => last_input.as_deref(),
        };
        *self.keyed.iv = last_ciphertext.copied().unwrap_or(*self.keyed.iv);
        Ok(())
    }

    fn unpads(&self) -> bool {
        self.keyed.padding && self.keyed.direction == Direction::Decrypt
    }

    fn record(&mut self, transfer: &mut Transfer) -> Result<usize> {
        if self.keyed.direction == Direction::Decrypt {
            let record = transfer.moved()?;
            self.apply(record)?;
            return self.records.open(record);
        }
        let (length, padding) = (transfer.length, 16 - transfer.length % 16);
        let record = transfer.arrange(0, length, padding)?;
        record[length..].fill(padding as u8 - 1);
        self.apply(record)?;
        Ok(record.len())
    }
}

impl<const CHAINED: bool> State for Blocks<CHAINED> {
    const GETTABLE: &'static [Param<'static>] = described![
        c"keylen": size, c"ivlen": size, c"padding": uint, c"num": uint,
        c"iv": bytes, c"updated-iv": bytes, c"tls-mac": pointer,
    ];
    const SETTABLE: &'static [Param<'static>] =
        described![c"padding": uint, c"tls-version": uint, c"tls-mac-size": size];

    fn new(_: &'static Host) -> Result<Self> {
        Ok(Self::default())
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"tls-mac" => request.lend(self.records.mac()),
            _ => self.keyed.get(&Self::SHAPE, request),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        for param in params {
            match param.name() {
                b"padding" => self.keyed.padding = param.number()? != 0,
                b"tls-version" => self.records.set_version(param.number()?)?,
                b"tls-mac-size" => self.records.set_mac_length(param.number()?)?,
                _ => {}
            }
        }
        Ok(())
    }
}

impl<const CHAINED: bool> Cipher for Blocks<CHAINED> {
    const SHAPE: Shape = match CHAINED {
        false => Shape { block_size: 16, iv_length: 0, ..Shape::plain(1) },
        true => Shape { block_size: 16, ..Shape::plain(2) },
    };
    const WORK: Work = if CHAINED { Work::Sm4Cbc } else { Work::Sm4Ecb };

    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        self.held_length = 0;
        self.keyed.rewind();
        self.keyed.init(direction, key, iv.filter(|_| CHAINED))
    }

    fn update(&mut self, transfer: &mut Transfer) -> Result<usize> {
        self.keyed.key()?;
        if self.records.are_in_use() {
            return self.record(transfer);
        }
        // Decryption holds back the last whole block, which may be padding.
        let available = self.held_length + transfer.input().len();
        let ready = available.saturating_sub(self.unpads().into()) / 16 * 16;
        let released = ready.min(self.held_length);
        let (taken, mut later) = (ready - released, Zeroizing::<Block>::default());
        let later = &mut later[..available - self.held_length - taken];
        later.copy_from_slice(&transfer.input()[taken..]);

        let data = transfer.arrange(released, taken, 0)?;
        data[..released].copy_from_slice(&self.held[..released]);
        self.apply(data)?;
        let kept = self.held_length - released;
        self.held_length = kept + later.len();
        self.held[kept..self.held_length].copy_from_slice(later);
        Ok(ready)
    }

    fn raw(&mut self, transfer: &mut Transfer) -> Result<usize> {
        self.apply(transfer.moved()?)?;
        Ok(transfer.length)
    }

    fn finish(&mut self, output: &Output) -> Result {
        self.keyed.key()?;
        Reason::State.unless(!self.records.are_in_use(), "TLS records have no final block")?;
        let mut last = self.held.clone();
        match (self.keyed.padding, self.keyed.direction, self.held_length) {
            (true, Direction::Encrypt, length @ ..16) => last[length..].fill(16 - length as u8),
            (false, _, 0) => return output.report(0),
            (_, _, 16) => {}
            _ => return Err(Reason::FinalBlockLength.because("the data does not end on a block")),
        }
        self.apply(&mut *last)?;
        self.held_length = 0;
        output.write(if self.unpads() { pkcs7::unpad(&*last)? } else { &*last })
    }
}
