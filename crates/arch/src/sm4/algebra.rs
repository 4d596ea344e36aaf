//! The S-box's algebra, from which every kernel's constants are derived at compile time.
//!
//! S(x) = A·(A·x + C)⁻¹ + C, in the field of x⁸ + x⁷ + x⁶ + x⁵ + x⁴ + x² + 1. Nothing here may be
//! called on a secret.

/// A linear map on bytes, as the images of bits 0 to 7.
#[derive(Clone, Copy)]
pub struct Matrix(pub [u8; 8]);

/// The matrix whose column `$bit` is `$image`.
macro_rules! matrix {
    (|$bit:ident| $image:expr) => {{
        let (mut columns, mut $bit) = ([0; 8], 0);
        while $bit < 8 {
            columns[$bit] = $image;
            $bit += 1;
        }
        Matrix(columns)
    }};
}
pub(crate) use matrix;

/// The least byte for which `$holds` is true.
macro_rules! least {
    (|$byte:ident| $holds:expr) => {{
        let mut $byte = 0_u8;
        while !$holds {
            $byte += 1;
        }
        $byte
    }};
}
#[cfg(any(native_vectors, feature = "zuc"))]
pub(crate) use least;

impl Matrix {
    /// The sum of the left rotations by the positions of the bits set in `first`.
    pub const fn circulant(first: u8) -> Self {
        matrix!(|bit| first.rotate_left(bit as u32))
    }

    pub const fn apply(self, byte: u8) -> u8 {
        let (mut sum, mut bit) = (0, 0);
        while bit < 8 {
            sum ^= self.0[bit] * (byte >> bit & 1);
            bit += 1;
        }
        sum
    }

    /// This map, and then `next`.
    pub const fn then(self, next: Self) -> Self {
        matrix!(|bit| next.apply(self.0[bit]))
    }

    pub const fn inverse(self) -> Self {
        matrix!(|bit| least!(|byte| self.apply(byte) == 1 << bit))
    }
}

pub const A: Matrix = Matrix::circulant(0b1100_1011);
pub const C: u8 = 0xd3;

/// A field of 256 elements, by the low byte of its polynomial.
#[derive(Clone, Copy)]
pub struct Field(pub u8);

pub const SM4_FIELD: Field = Field(0xf5);

/// The basis of its subfield of 16 elements is 1, W, W², W³, with W⁴ = W + 1.
pub const W: u8 = least!(|w| SM4_FIELD.power(w, 4) == w ^ 1);
/// With Y¹⁶ = Y + 1, a basis over that subfield.
pub const Y: u8 = least!(|y| SM4_FIELD.power(y, 16) == y ^ 1);

impl Field {
    pub const fn multiply(self, mut a: u8, mut b: u8) -> u8 {
        let mut product = 0;
        while b != 0 {
            product ^= a * (b & 1);
            (a, b) = ((a << 1) ^ (self.0 * (a >> 7)), b >> 1);
        }
        product
    }

    pub const fn power(self, base: u8, exponent: usize) -> u8 {
        if exponent == 0 { 1 } else { self.multiply(base, self.power(base, exponent - 1)) }
    }
}
