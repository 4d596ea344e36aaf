//! The structure of the two S-boxes, from which every kernel's constants are derived at compile time.
//!
//! S0 is three Feistel rounds on a byte's nibbles, and then a rotation. S1(x) = M·x⁻¹ + 0x55, in the
//! field of x⁸ + x⁷ + x³ + x + 1.

use crate::sm4::algebra::{Field, Matrix, least, matrix};

/// The round functions of S0. The first takes the low nibble.
pub const FEISTEL: [[u8; 16]; 3] = [
    [9, 15, 0, 14, 15, 15, 2, 10, 0, 4, 0, 12, 7, 5, 3, 9],
    [8, 13, 6, 5, 7, 0, 12, 4, 11, 1, 14, 10, 15, 3, 9, 2],
    [2, 6, 10, 6, 0, 13, 10, 15, 3, 3, 13, 5, 0, 9, 12, 13],
];
/// To the left.
pub const S0_ROTATION: u32 = 5;

/// All of S0, for a CPU whose registers can hold it.
#[cfg(target_arch = "x86_64")]
pub const S0: [u8; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let middle = (byte >> 4) as u8 ^ FEISTEL[0][byte % 16];
        let low = (byte % 16) as u8 ^ FEISTEL[1][middle as usize];
        table[byte] = ((middle ^ FEISTEL[2][low as usize]) << 4 | low).rotate_left(S0_ROTATION);
        byte += 1;
    }
    table
};

const FIELD: Field = Field(0x8b);
const M: Matrix = Matrix([0x97, 0x3e, 0x6d, 0xcb, 0xee, 0xdd, 0xbb, 0x77]);
pub const S1_CONSTANT: u8 = 0x55;

const fn powers(field: Field, root: u8) -> Matrix {
    matrix!(|bit| field.power(root, bit))
}

/// The maps before and after an inversion in `field` that make it S1, but for the constant.
pub const fn around_inversion(field: Field) -> (Matrix, Matrix) {
    let root = least!(|root| powers(field, root).apply(FIELD.0) == field.power(root, 8));
    (powers(field, root), powers(field, root).inverse().then(M))
}
