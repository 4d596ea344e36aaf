// Written by tools/fieldgen; change that and run `make generate`.
use crate::field::{Generated, GeneratedInLanes, Modulus};
use crate::words::Words;

/// The prime of SM2's coordinates.
#[derive(Clone, Copy)]
pub struct Sm2P;
impl Generated for Sm2P {}
impl GeneratedInLanes for Sm2P {}
impl Modulus for Sm2P {
    const VALUE: Words = [0xffffffffffffffff, 0xffffffff00000000, 0xffffffffffffffff, 0xfffffffeffffffff];
}

/// The order of SM2's group.
#[derive(Clone, Copy)]
pub struct Sm2N;
impl Generated for Sm2N {}
impl Modulus for Sm2N {
    const VALUE: Words = [0x53bbf40939d54123, 0x7203df6b21c6052b, 0xffffffffffffffff, 0xfffffffeffffffff];
}

/// The prime of P-256's coordinates.
#[derive(Clone, Copy)]
pub struct P256P;
impl Generated for P256P {}
impl GeneratedInLanes for P256P {}
impl Modulus for P256P {
    const VALUE: Words = [0xffffffffffffffff, 0x00000000ffffffff, 0x0000000000000000, 0xffffffff00000001];
}

/// The order of P-256's group.
#[derive(Clone, Copy)]
pub struct P256N;
impl Generated for P256N {}
impl Modulus for P256N {
    const VALUE: Words = [0xf3b9cac2fc632551, 0xbce6faada7179e84, 0xffffffffffffffff, 0xffffffff00000000];
}

/// The prime of secp256k1's coordinates.
#[derive(Clone, Copy)]
pub struct Secp256k1P;
impl Generated for Secp256k1P {}
impl GeneratedInLanes for Secp256k1P {}
impl Modulus for Secp256k1P {
    const VALUE: Words = [0xfffffffefffffc2f, 0xffffffffffffffff, 0xffffffffffffffff, 0xffffffffffffffff];
}

/// The order of secp256k1's group.
#[derive(Clone, Copy)]
pub struct Secp256k1N;
impl Generated for Secp256k1N {}
impl Modulus for Secp256k1N {
    const VALUE: Words = [0xbfd25e8cd0364141, 0xbaaedce6af48a03b, 0xfffffffffffffffe, 0xffffffffffffffff];
}

/// The prime of SM9's coordinates.
#[cfg(feature = "sm9")]
#[derive(Clone, Copy)]
pub struct Sm9P;
#[cfg(feature = "sm9")]
impl Modulus for Sm9P {
    const VALUE: Words = [0xe56f9b27e351457d, 0x21f2934b1a7aeedb, 0xd603ab4ff58ec745, 0xb640000002a3a6f1];
}
