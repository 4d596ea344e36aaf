//! The curve of GB/T 38635.1, and constants that follow from it. Field elements are in stored form.

use jadeseal_arch::field::{Modulus, Sm9P};
use jadeseal_arch::words::{self, Words, from_hex};

/// The curve's parameter: p = 36t⁴ + 36t³ + 24t² + 6t + 1, and the order is p - 6t².
pub const T: u64 = 0x6000_0000_0058_f98a;

/// The order of all three groups.
#[derive(Clone, Copy)]
pub struct Order;

impl Modulus for Order {
    const VALUE: Words = {
        let three_t_squared = from_u128(3 * T as u128 * T as u128);
        words::sub(&words::sub(&Sm9P::VALUE, &three_t_squared).0, &three_t_squared).0
    };
}

pub const fn from_u128(number: u128) -> Words {
    [number as u64, (number >> 64) as u64, 0, 0]
}

/// `a + b mod p`, for constants only: it branches.
const fn sum(a: &Words, b: &Words) -> Words {
    let (sum, carry) = words::add(a, b);
    let (reduced, borrow) = words::sub(&sum, &Sm9P::VALUE);
    if borrow > carry { sum } else { reduced }
}

/// The stored form of `number` times the element that `stored` stands for.
const fn times(number: &Words, stored: &Words) -> Words {
    let (mut product, mut bit) = (words::ZERO, 256);
    while bit > 0 {
        bit -= 1;
        product = sum(&product, &product);
        if number[bit / 64] >> (bit % 64) & 1 == 1 {
            product = sum(&product, stored);
        }
    }
    product
}

const fn stored(hex: &str) -> Words {
    times(&from_hex(hex), &ONE)
}

pub const ONE: Words = Sm9P::R;
pub const FIVE: Words = stored("5");
pub const FIFTEEN: Words = stored("f");
/// (2p + 1) / 3.
pub const THIRD: Words = stored("7980000001c26f4be40272354e5f2f836bf70cdcbc51f49298f5121a978b83a9");

/// The powers of (-2)^((p - 1) / 12). Since w¹² = -2, raising w to the power p multiplies it by that.
pub const ROOTS: [Words; 12] = {
    let root = from_hex("3f23ea58e5720bdb843c6cfa9c08674947c5c86e0ddd04eda91d8354377b698b");
    let (mut powers, mut i) = ([ONE; 12], 1);
    while i < 12 {
        powers[i] = times(&root, &powers[i - 1]);
        i += 1;
    }
    powers
};

/// G1's generator: x and y.
pub const P1: [Words; 2] = [
    stored("93de051d62bf718ff5ed0704487d01d6e1e4086909dc3280e8c4e4817c66dddd"),
    stored("21fe8dda4f21e607631065125c395bbc1c1c00cbfa6024350c464cd70a3ea616"),
];

/// G2's generator: x and y, each with its constant term first.
pub const P2: [Words; 4] = [
    stored("3722755292130b08d2aab97fd34ec120ee265948d19c17abf9b7213baf82d65b"),
    stored("85aef3d078640c98597b6027b441a01ff1dd2c190f5e93c454806c11d8806141"),
    stored("a7cf28d519be3da65f3170153d278ff247efba98a71a08116215bba5c999a7c7"),
    stored("17509b092e845c1266ba0d262cbee6ed0736a96fa347c8bd856dc76b84ebeb96"),
];
