//! The S-box on the four bytes of a word at once, computed so that no address depends on them.
//!
//! S(x) = A(A(x)⁻¹), for an affine map A and the field of x⁸ + x⁷ + x⁶ + x⁵ + x⁴ + x² + 1.

/// Copies a byte into every lane.
const fn lanes(byte: u8) -> u32 {
    u32::from_ne_bytes([byte; 4])
}

/// Fills each lane with its own bit number `bit`.
fn spread(word: u32, bit: u32) -> u32 {
    let low = (word >> bit) & lanes(1);
    (low << 8).wrapping_sub(low)
}

fn multiply(a: u32, b: u32) -> u32 {
    (0..8).rev().fold(0, |sum, bit| {
        let doubled = ((sum << 1) & lanes(0xfe)) ^ (spread(sum, 7) & lanes(0xf5));
        doubled ^ (a & spread(b, bit))
    })
}

/// x²⁵⁴, which is the inverse and keeps zero.
fn invert(x: u32) -> u32 {
    let square = |x| multiply(x, x);
    let x2 = square(x);
    let x3 = multiply(x2, x);
    let x12 = square(square(x3));
    let x14 = multiply(x12, x2);
    let x15 = multiply(x12, x3);
    multiply(square(square(square(square(x15)))), x14)
}

fn affine(x: u32) -> u32 {
    let rotated = |n: u32| ((x << n) & lanes(0xff << n)) | ((x >> (8 - n)) & !lanes(0xff << n));
    x ^ rotated(1) ^ rotated(3) ^ rotated(6) ^ rotated(7) ^ lanes(0xd3)
}

pub(super) fn substitute(word: u32) -> u32 {
    affine(invert(affine(word)))
}
