//! 256-bit integers, in constant time.

use crate::ct::{Mask, opaque, taint_of};

/// An integer below 2^256, least significant word first.
pub type Words = [u64; 4];

/// The number 0.
pub const ZERO: Words = [0; 4];
/// The number 1.
pub const ONE: Words = [1, 0, 0, 0];

/// Reads a hexadecimal constant of at most 64 digits.
pub const fn from_hex(text: &str) -> Words {
    let (digits, mut words, mut i) = (text.as_bytes(), ZERO, 0);
    while i < digits.len() {
        let digit = (digits[digits.len() - 1 - i] as char).to_digit(16).expect("a hex digit");
        words[i / 16] |= (digit as u64) << (i % 16 * 4);
        i += 1;
    }
    words
}

/// Reads a big-endian number.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline)]
pub fn from_bytes(bytes: &[u8; 32]) -> Words {
    let (chunks, _) = bytes.as_chunks();
    core::array::from_fn(|i| read(&chunks[3 - i]))
}

/// Writes a big-endian number.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline)]
pub fn to_bytes(words: &Words) -> [u8; 32] {
    let mut bytes = [0; 32];
    for (chunk, word) in bytes.as_chunks_mut().0.iter_mut().zip(words.iter().rev()) {
        *chunk = read(&word.to_le_bytes()).to_le_bytes();
    }
    bytes
}

/// The sum modulo 2^256, and the carry.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub const fn add(a: &Words, b: &Words) -> (Words, u64) {
    let (mut sum, mut carry, mut i) = (ZERO, false, 0);
    while i < 4 {
        let (partial, first) = a[i].overflowing_add(b[i]);
        let (word, second) = partial.overflowing_add(carry as u64);
        (sum[i], carry) = (word, first | second);
        i += 1;
    }
    (sum, carry as u64)
}

/// The difference modulo 2^256, and the borrow.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub const fn sub(a: &Words, b: &Words) -> (Words, u64) {
    let (mut difference, mut borrow, mut i) = (ZERO, false, 0);
    while i < 4 {
        let (partial, first) = a[i].overflowing_sub(b[i]);
        let (word, second) = partial.overflowing_sub(borrow as u64);
        (difference[i], borrow) = (word, first | second);
        i += 1;
    }
    (difference, borrow as u64)
}

/// The low and high words of `a * b + c + d`, which cannot overflow them.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub(crate) fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    let wide = u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d);
    (wide as u64, (wide >> 64) as u64)
}

/// The low and high halves of the product.
#[inline(always)]
pub fn multiply(a: &Words, b: &Words) -> (Words, Words) {
    let mut wide = [0; 8];
    for i in 0..4 {
        let mut carry = 0;
        for j in 0..4 {
            (wide[i + j], carry) = multiply_add(a[j], b[i], wide[i + j], carry);
        }
        wide[i + 4] = carry ^ taint_of(wide[i + 3]);
    }
    ([wide[0], wide[1], wide[2], wide[3]], [wide[4], wide[5], wide[6], wide[7]])
}

/// Half of the 257-bit number `top * 2^256 + a`, rounded down.
#[inline(always)]
pub const fn halve(a: &Words, top: u64) -> Words {
    [a[0] >> 1 | a[1] << 63, a[1] >> 1 | a[2] << 63, a[2] >> 1 | a[3] << 63, a[3] >> 1 | top << 63]
}

/// The `count` bits (below 64) from the public position `start`; those past the end are zero.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn bits(a: &Words, start: usize, count: usize) -> u64 {
    let word = |index: usize| if index < 4 { a[index] } else { 0 };
    let (low, high, shift) = (word(start / 64), word(start / 64 + 1), start % 64);
    let shifted = match crate::cpu::HAS_WIDE_MULTIPLIER {
        true => ((u128::from(high) << 64 | u128::from(low)) >> shift) as u64,
        false => low >> shift | high << 1 << (63 - shift),
    };
    shifted & ((1 << count) - 1)
}

/// Whether `a` is 0.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn is_zero(a: &Words) -> Mask {
    Mask::from_zero(a[0] | a[1] | a[2] | a[3])
}

/// Whether `a < b`.
#[inline(always)]
pub fn is_below(a: &Words, b: &Words) -> Mask {
    Mask::from_low_bit(sub(a, b).1)
}

/// `carry * 2^256 + a` modulo `m`, for a value below `2m`.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn reduce_once(a: &Words, carry: u64, m: &Words) -> Words {
    let (reduced, borrow) = sub(a, m);
    // Knowing either for a condition, the compiler selects by it, and in a loop on x86 it branches.
    let (borrow, carry) =
        if crate::COMPACT { (borrow, carry) } else { (opaque(borrow), opaque(carry)) };
    Mask::from_low_bit(borrow & !carry).select(a, &reduced)
}

/// `a + b` modulo `m`, for `a` and `b` below `m`.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn add_mod(a: &Words, b: &Words, m: &Words) -> Words {
    let (sum, carry) = add(a, b);
    reduce_once(&sum, carry, m)
}

/// `a - b` modulo `m`, for `a` and `b` below `m`.
#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
pub fn sub_mod(a: &Words, b: &Words, m: &Words) -> Words {
    let (difference, borrow) = sub(a, b);
    add(&difference, &Mask::from_low_bit(borrow).select(m, &ZERO)).0
}

/// Reads a block as a big-endian number. WebAssembly spends 150 bytes on each such byte swap.
#[inline(always)]
pub fn from_block(block: &[u8; 16]) -> u128 {
    u128::from(read(&block.as_chunks().0[0])) << 64 | u128::from(read(&block.as_chunks().0[1]))
}

/// Writes a number as a big-endian block.
#[inline(always)]
pub fn to_block(number: u128) -> [u8; 16] {
    from_block(&number.to_le_bytes()).to_le_bytes()
}

#[cfg_attr(feature = "compact", inline(never))]
#[cfg_attr(not(feature = "compact"), inline(always))]
fn read(bytes: &[u8; 8]) -> u64 {
    u64::from_be_bytes(*bytes)
}
