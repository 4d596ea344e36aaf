//! SM4 in OpenSSL's modes.

mod blocks;
mod cbc_record;
mod ccm;
mod cipher;
mod gcm;
mod keyed;
mod streams;
mod transfer;
mod xts;

use blocks::{Cbc, Ecb};
use cipher::Cipher;
use streams::{Cfb, Ctr, Ofb, Stream};

use crate::abi::Algorithm;

pub const ALGORITHMS: &[Algorithm] = &[
    Algorithm::new(c"SM4-ECB:1.2.156.10197.1.104.1", Ecb::FUNCTIONS),
    Algorithm::new(c"SM4-CBC:SM4:1.2.156.10197.1.104.2", Cbc::FUNCTIONS),
    Algorithm::new(c"SM4-OFB:SM4-OFB128:1.2.156.10197.1.104.3", Stream::<Ofb>::FUNCTIONS),
    Algorithm::new(c"SM4-CFB:SM4-CFB128:1.2.156.10197.1.104.4", Stream::<Cfb>::FUNCTIONS),
    Algorithm::new(c"SM4-CTR:1.2.156.10197.1.104.7", Stream::<Ctr>::FUNCTIONS),
    Algorithm::new(c"SM4-GCM:1.2.156.10197.1.104.8", gcm::GcmMode::FUNCTIONS),
    Algorithm::new(c"SM4-CCM:1.2.156.10197.1.104.9", ccm::CcmMode::FUNCTIONS),
    Algorithm::new(c"SM4-XTS:1.2.156.10197.1.104.10", xts::XtsMode::FUNCTIONS),
    Algorithm::END,
];
