//! CFB, OFB and CTR. Programs can read and set the IV and the place within a block, so this keeps
//! both, and gives the library whole blocks.

use jadeseal::sm4::{Direction, Sm4};
use jadeseal::zeroize::Zeroizing;

use super::cipher::{Cipher, Shape, no_key};
use super::keyed::{Block, Keyed};
use super::transfer::Transfer;
use crate::abi::{Output, Param, Params, Requests, described};
use crate::context::State;
use crate::failure::{Reason, Result};
use crate::host::Host;
use crate::trace::Work;

pub trait Feedback: Clone + Default {
    const MODE: u32;
    const WORK: Work;
    /// Whether starting again without an IV returns to the first one.
    const REWINDS: bool = true;

    /// Transforms at least one whole block, and moves the IV past them.
    fn blocks(key: &Sm4, direction: Direction, iv: &mut Block, blocks: &mut [Block]) -> Result;

    /// Makes the key stream for a partial block.
    fn refill(&mut self, key: &Sm4, iv: &mut Block) -> Result {
        Ok(key.ecb(Direction::Encrypt, iv)?)
    }

    /// Transforms the byte at this place in that block.
    fn byte(&mut self, direction: Direction, iv: &mut Block, place: usize, byte: &mut u8);
}

fn last(blocks: &[Block]) -> Zeroizing<u128> {
    Zeroizing::new(u128::from_ne_bytes(blocks[blocks.len() - 1]))
}

#[derive(Clone, Default)]
pub struct Cfb;

impl Feedback for Cfb {
    const MODE: u32 = 3;
    const WORK: Work = Work::Sm4Cfb;

    fn blocks(key: &Sm4, direction: Direction, iv: &mut Block, blocks: &mut [Block]) -> Result {
        let input = last(blocks);
        key.cfb(direction, iv)?.apply(blocks.as_flattened_mut());
        *iv = if direction == Direction::Encrypt { last(blocks) } else { input }.to_ne_bytes();
        Ok(())
    }

    fn byte(&mut self, direction: Direction, iv: &mut Block, place: usize, byte: &mut u8) {
        let input = *byte;
        *byte ^= iv[place];
        iv[place] = if direction == Direction::Encrypt { *byte } else { input };
    }
}

#[derive(Clone, Default)]
pub struct Ofb;

impl Feedback for Ofb {
    const MODE: u32 = 4;
    const WORK: Work = Work::Sm4Ofb;

    fn blocks(key: &Sm4, _: Direction, iv: &mut Block, blocks: &mut [Block]) -> Result {
        let input = last(blocks);
        key.ofb(iv)?.apply(blocks.as_flattened_mut());
        *iv = (*input ^ *last(blocks)).to_ne_bytes();
        Ok(())
    }

    fn byte(&mut self, _: Direction, iv: &mut Block, place: usize, byte: &mut u8) {
        *byte ^= iv[place];
    }
}

/// The key stream of the partial block.
#[derive(Clone, Default)]
pub struct Ctr(Zeroizing<Block>);

impl Feedback for Ctr {
    const MODE: u32 = 5;
    const WORK: Work = Work::Sm4Ctr;
    const REWINDS: bool = false;

    fn blocks(key: &Sm4, _: Direction, iv: &mut Block, blocks: &mut [Block]) -> Result {
        key.ctr(iv)?.apply(blocks.as_flattened_mut());
        *iv = u128::from_be_bytes(*iv).wrapping_add(blocks.len() as u128).to_be_bytes();
        Ok(())
    }

    fn refill(&mut self, key: &Sm4, iv: &mut Block) -> Result {
        *self.0 = *iv;
        *iv = u128::from_be_bytes(*iv).wrapping_add(1).to_be_bytes();
        Ok(key.ecb(Direction::Encrypt, &mut *self.0)?)
    }

    fn byte(&mut self, _: Direction, _: &mut Block, place: usize, byte: &mut u8) {
        *byte ^= self.0[place];
    }
}

#[derive(Clone, Default)]
pub struct Stream<F> {
    keyed: Keyed,
    feedback: F,
    /// The bytes used of the current block, below 16.
    place: usize,
}

impl<F: Feedback> State for Stream<F> {
    const GETTABLE: &'static [Param<'static>] = described![
        c"keylen": size, c"ivlen": size, c"padding": uint, c"num": uint,
        c"iv": bytes, c"updated-iv": bytes,
    ];
    const SETTABLE: &'static [Param<'static>] = described![c"padding": uint, c"num": uint];

    fn new(_: &'static Host) -> Result<Self> {
        Ok(Self::default())
    }

    fn duplicate(&self) -> Result<Self> {
        Ok(self.clone())
    }

    fn get(&mut self, mut requests: Requests) -> Result {
        requests.try_for_each(|request| match request.name() {
            b"num" => request.set_number(self.place as u32),
            _ => self.keyed.get(&Self::SHAPE, request),
        })
    }

    fn set(&mut self, params: Params) -> Result {
        for param in params {
            match param.name() {
                b"padding" => self.keyed.padding = param.number()? != 0,
                b"num" if param.number()? < 16 => self.place = param.number()?,
                b"num" => return Err(param.unreadable("below 16")),
                b"tls-version" if param.number()? != 0 => {
                    return Err(Reason::NotSupported.because("no TLS suite uses this mode"));
                }
                _ => {}
            }
        }
        Ok(())
    }
}

impl<F: Feedback> Cipher for Stream<F> {
    const SHAPE: Shape = Shape::plain(F::MODE);
    const WORK: Work = F::WORK;

    fn init(&mut self, direction: Direction, key: Option<&[u8]>, iv: Option<&[u8]>) -> Result {
        self.place = 0;
        if F::REWINDS {
            self.keyed.rewind();
        }
        self.keyed.init(direction, key, iv)
    }

    fn update(&mut self, transfer: &mut Transfer) -> Result<usize> {
        let Keyed { ref key, direction, ref mut iv, .. } = self.keyed;
        let (key, length) = (key.as_ref().ok_or_else(no_key)?, transfer.length);
        let (head, rest) = transfer.moved()?.split_at_mut(length.min((16 - self.place) % 16));
        let (blocks, tail) = rest.as_chunks_mut();
        for (place, byte) in (self.place..).zip(head) {
            self.feedback.byte(direction, iv, place, byte);
        }
        if !blocks.is_empty() {
            F::blocks(key, direction, iv, blocks)?;
        }
        if !tail.is_empty() {
            self.feedback.refill(key, iv)?;
        }
        for (place, byte) in tail.iter_mut().enumerate() {
            self.feedback.byte(direction, iv, place, byte);
        }
        self.place = (self.place + length) % 16;
        Ok(length)
    }

    fn finish(&mut self, output: &Output) -> Result {
        self.keyed.key()?;
        output.report(0)
    }
}
