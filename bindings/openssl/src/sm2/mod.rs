//! SM2's keys and operations, under the names that each host fetches.

mod curve;
mod ecdh;
mod encryption;
mod exchange;
mod generation;
mod key;
mod management;
mod pair;
mod signature;

use std::ffi::{CStr, c_int};

use management::{CurveSm2, Ec, Manager, Sm2};

use crate::abi::Algorithm;
use crate::abi::ids::operation;
use crate::host::Dialect;

const NAMES: &CStr = c"SM2:1.2.156.10197.1.301";

pub fn algorithms(operation: c_int, dialect: Dialect) -> &'static [Algorithm] {
    const END: Algorithm = Algorithm::END;
    const KEYS: Algorithm = Algorithm::new(NAMES, Sm2::FUNCTIONS);
    const GROUP_KEYS: Algorithm = Algorithm::new(c"curveSM2", CurveSm2::FUNCTIONS);
    const EC_KEYS: Algorithm =
        Algorithm::new(c"EC:id-ecPublicKey:1.2.840.10045.2.1", Ec::FUNCTIONS);
    const ECDH: Algorithm = Algorithm::new(ecdh::NAME, ecdh::FUNCTIONS);
    const EXCHANGE: Algorithm = Algorithm::new(exchange::NAME, exchange::FUNCTIONS);
    const SIGNATURE: Algorithm = Algorithm::new(NAMES, signature::FUNCTIONS);
    const ENCRYPTION: Algorithm = Algorithm::new(NAMES, encryption::FUNCTIONS);
    match (operation, dialect) {
        (operation::KEYS, Dialect::Tongsuo(_)) => &[KEYS, EC_KEYS, END],
        (operation::KEYS, _) => &[KEYS, GROUP_KEYS, END],
        (operation::EXCHANGE, Dialect::Tongsuo(_)) => &[ECDH, EXCHANGE, END],
        (operation::EXCHANGE, _) => &[ECDH, END],
        (operation::SIGNATURE, _) => &[SIGNATURE, END],
        (operation::ENCRYPTION, _) => &[ENCRYPTION, END],
        _ => &[END],
    }
}
