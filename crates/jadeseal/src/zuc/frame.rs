//! The IVs of 128-EEA3 and 128-EIA3.

use crate::{Error, Result, ZucFault};

/// What sets one packet of a radio link apart from every other: 3GPP's COUNT, BEARER and DIRECTION.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    count: u32,
    bearer: u32,
    direction: u32,
}

impl Frame {
    /// The bearer is at most 31. The direction is 0 for uplink and 1 for downlink.
    pub fn new(count: u32, bearer: u32, direction: u32) -> Result<Self> {
        match (bearer, direction) {
            (32.., _) => Err(Error::Zuc(ZucFault::Bearer)),
            (_, 2..) => Err(Error::Zuc(ZucFault::Direction)),
            _ => Ok(Self { count, bearer, direction }),
        }
    }

    /// The IV that makes a [`Cipher`](super::Cipher) 128-EEA3.
    pub fn eea3_iv(self) -> [u8; 16] {
        let link = self.bearer << 27 | self.direction << 26;
        bytes([self.count, link, self.count, link])
    }

    /// The IV that makes a [`Mac`](super::Mac) 128-EIA3.
    pub fn eia3_iv(self) -> [u8; 16] {
        let Self { count, bearer, direction } = self;
        bytes([count, bearer << 27, count ^ direction << 31, bearer << 27 | direction << 15])
    }
}

fn bytes(words: [u32; 4]) -> [u8; 16] {
    core::array::from_fn(|i| words[i / 4].to_be_bytes()[i % 4])
}
