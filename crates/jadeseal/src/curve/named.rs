//! The parameters of each curve. Their primes are in `tools/fieldgen/moduli.toml`.

use jadeseal_arch::field::{P256N, P256P, Secp256k1N, Secp256k1P, Sm2N, Sm2P};
use jadeseal_arch::words::{Words, from_hex};

use super::shape::{Endomorphism, Point, Shape};

/// The curve of GB/T 32918.5, also called sm2p256v1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sm2 {}

impl Shape for Sm2 {
    type P = Sm2P;
    type N = Sm2N;
    const A_IS_ZERO: bool = false;
    const B: Words = from_hex("28e9fa9e9d9f5e344d5a9e4bcf6509a7f39789f515ab8f92ddbcbd414d940e93");
    const G: Point = Point {
        x: from_hex("32c4ae2c1f1981195f9904466a39c9948fe30bbff2660be1715a4589334c74c7"),
        y: from_hex("bc3736a2f4f6779c59bdcee36b692153d0a9877cc62a474002df32e52139f0a0"),
    };
}

/// NIST's P-256, also called secp256r1 and prime256v1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum P256 {}

impl Shape for P256 {
    type P = P256P;
    type N = P256N;
    const A_IS_ZERO: bool = false;
    const B: Words = from_hex("5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b");
    const G: Point = Point {
        x: from_hex("6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"),
        y: from_hex("4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5"),
    };
}

/// The Koblitz curve of SEC 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Secp256k1 {}

impl Shape for Secp256k1 {
    type P = Secp256k1P;
    type N = Secp256k1N;
    const A_IS_ZERO: bool = true;
    const B: Words = from_hex("7");
    const G: Point = Point {
        x: from_hex("79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"),
        y: from_hex("483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8"),
    };
    const ENDOMORPHISM: Option<Endomorphism> = Some(Endomorphism {
        beta: from_hex("7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee"),
        a: from_hex("3086d221a7d46bcde86c90e49284eb15"),
        b: from_hex("e4437ed6010e88286f547fa90abfe4c3"),
        a_over_n: from_hex("3086d221a7d46bcde86c90e49284eb15"),
        b_over_n: from_hex("e4437ed6010e88286f547fa90abfe4c4"),
    });
}
