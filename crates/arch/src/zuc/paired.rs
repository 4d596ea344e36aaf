//! The memory of one stream. Its pace is set by the chain from one S-box to the next, so R1 and R2
//! share a vector, as the words R1, R2, R1, R2, and the register stays in scalars.

use super::portable::Plain;
use super::rounds::{Memory, S0_BYTES};
use super::vector::{Arithmetic, Inverter, blocks_of, s0};
use crate::sm4::Block;
use crate::sm4::aes::reorder;

#[derive(Clone, Copy)]
pub struct Paired<U, I>(pub U, pub I);

/// The shuffle from W1 and W2 to the inputs of L1 and L2, each rotated left by so many bytes.
const fn turned(first: u8, second: u8) -> Block {
    let (mut order, mut i) = ([0; 16], 0);
    while i < 16 {
        let (start, turn) = if i % 8 < 4 { (6, first) } else { (2, second) };
        order[i as usize] = (start + (i + 4 - turn) % 4) % 8;
        i += 1;
    }
    order
}

impl<U: Arithmetic, I: Inverter<U>> Memory<Plain<1>> for Paired<U, I> {
    type Cells = U::Vector;

    #[inline(always)]
    fn pack(self, [[first], [second]]: [[u32; 1]; 2]) -> U::Vector {
        let pair = u128::from(first) | u128::from(second) << 32;
        self.0.repeat((pair | pair << 64).to_le_bytes())
    }

    #[inline(always)]
    fn unpack(self, cells: U::Vector) -> [[u32; 1]; 2] {
        let pair = u128::from_le_bytes(blocks_of(self.0, cells)[0]);
        [[pair as u32], [(pair >> 32) as u32]]
    }

    #[inline(always)]
    fn update(self, cells: U::Vector, x1: [u32; 1], x2: [u32; 1]) -> U::Vector {
        let unit = self.0;
        let w = unit.xor(unit.add(cells, self.pack([x1, [0]])), self.pack([[0], x2]));
        let near = unit.xor(
            reorder(unit, w, const { turned(0, 0) }),
            reorder(unit, w, const { turned(3, 1) }),
        );
        let far = unit.xor(
            reorder(unit, w, const { turned(1, 1) }),
            reorder(unit, w, const { turned(2, 2) }),
        );
        let far = unit.xor(far, reorder(unit, w, const { turned(0, 3) }));
        let (up, down) =
            (unit.left(far, self.pack([[2], [6]])), unit.right(far, self.pack([[30], [26]])));
        let mixed = unit.xor(unit.xor(near, up), down);
        let s1 = self.1.s1(unit, mixed);
        unit.blend(unit.splat(S0_BYTES), s0(unit, mixed), s1)
    }
}
