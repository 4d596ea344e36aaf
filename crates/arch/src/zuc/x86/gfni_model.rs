//! Runs the GFNI kernel on any AVX2 CPU, with its two instructions modelled as Intel's manual
//! defines them.

use super::*;
use crate::sm4::vector::AES_FIELD;
use crate::zuc::rounds::{ROW, STATE, Task};
use crate::zuc::{LANES, portable};

/// GF2P8AFFINEQB: bit i is the parity of the byte under byte 7 - i of the matrix.
fn affine(byte: u8, matrix: i64, constant: u8) -> u8 {
    let parity = |i: usize| (matrix.to_le_bytes()[7 - i] & byte).count_ones() as u8 & 1;
    (0..8).fold(constant, |result, i| result ^ parity(i) << i)
}

#[derive(Clone, Copy)]
struct Modelled<'a>(&'a [u8; 256]);

impl<U: Unit> Inverter<U> for Modelled<'_> {
    fn s1(self, unit: U, bytes: U::Vector) -> U::Vector {
        let mut blocks = [[0; 16]; 4];
        unit.write(bytes, &mut blocks);
        unit.read(&blocks.map(|block| block.map(|byte| self.0[usize::from(byte)])))
    }
}

#[test]
fn the_modelled_kernel_agrees_with_the_portable_one() {
    if Cpu::detect().is_none() {
        return std::eprintln!("skipped: no AVX2 here");
    }
    let s1 = core::array::from_fn(|byte| {
        let inverse = AES_FIELD.power(affine(byte as u8, BEFORE_ROWS, 0), 254);
        affine(inverse, AFTER_ROWS, S1_CONSTANT)
    });
    let cell =
        |i: usize, lane: usize| 0x9e37_79b9_u32.wrapping_mul((16 * i + lane + 1) as u32) >> 1;
    let start: [[u32; LANES]; STATE] =
        core::array::from_fn(|i| core::array::from_fn(|lane| cell(i, lane)));
    let (mut expected, mut rows) = ([[[0; 16]; ROW]; LANES], [[[0; 16]; ROW]; LANES]);
    portable::run(8, &mut Job { state: &mut { start }, task: Task::Fill(&mut expected, 0..ROW) });
    let mut job = Job { state: &mut { start }, task: Task::Fill(&mut rows, 0..ROW) };
    in_groups(Vectors(Ymm::<false>(()), Modelled(&s1)), 8, 8, &mut job);
    assert!(rows == expected && rows[7][ROW - 1] != [0; 16]);
}
