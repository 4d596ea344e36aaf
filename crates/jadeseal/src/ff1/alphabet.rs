//! Between characters and numerals, with no table indexed by either.

use alloc::vec::Vec;

use jadeseal_arch::ct::Mask;

use crate::{Error, Ff1Fault, Result};

/// Consecutive numerals whose codes are consecutive too. A code is a character's UTF-8, read as a
/// big-endian number.
#[derive(Clone, Debug)]
struct Run {
    code: u32,
    numeral: u32,
    length: u32,
}

/// The characters that are encrypted, and the separators that stay as they are.
#[derive(Clone, Debug)]
pub struct Alphabet {
    runs: Vec<Run>,
    pub(super) radix: u32,
    /// The bytes of each character.
    pub(super) width: usize,
    separators: Vec<u8>,
}

pub(super) fn code_of(character: &[u8]) -> u32 {
    character.iter().fold(0, |code, &byte| code << 8 | u32::from(byte))
}

/// The offset of `value` from `first`, and whether it is below `length`.
fn within(value: u32, first: u32, length: u32) -> (u32, Mask) {
    let offset = value.wrapping_sub(first);
    (offset, Mask::from_low_bit(u64::from(offset).wrapping_sub(length.into()) >> 63))
}

impl Alphabet {
    /// The alphabet of card, phone and account numbers.
    pub const DIGITS: &str = "0123456789";

    /// From 2 to 65,536 different characters, of which the first is the numeral 0. They must be
    /// equally long in UTF-8, so that a value keeps its length in bytes too.
    pub fn new(characters: &str) -> Result<Self> {
        let width = characters.chars().next().map_or(1, char::len_utf8);
        let mut sorted: Vec<char> = characters.chars().take((1 << 16) + 1).collect();
        sorted.sort_unstable();
        if !(2..=1 << 16).contains(&sorted.len()) {
            return Err(Error::Ff1(Ff1Fault::Radix));
        }
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            return Err(Error::Ff1(Ff1Fault::Repeated(pair[0])));
        }
        if sorted.iter().any(|character| character.len_utf8() != width) {
            return Err(Error::Ff1(Ff1Fault::MixedWidths));
        }
        let mut runs: Vec<Run> = Vec::new();
        for (numeral, code) in (0..).zip(characters.as_bytes().chunks(width).map(code_of)) {
            match runs.last_mut() {
                Some(run) if run.code + run.length == code => run.length += 1,
                _ => runs.push(Run { code, numeral, length: 1 }),
            }
        }
        Ok(Self { runs, radix: sorted.len() as u32, width, separators: Vec::new() })
    }

    /// ASCII characters, such as `"- "`, that keep their places in a value. They are not hidden,
    /// and the other characters are encrypted as if they were absent.
    pub fn with_separators(mut self, separators: &str) -> Result<Self> {
        for character in separators.chars() {
            if !character.is_ascii() {
                return Err(Error::Ff1(Ff1Fault::Separator));
            }
            if self.numeral(character.into()).is_some() || self.is_separator(character as u8) {
                return Err(Error::Ff1(Ff1Fault::Repeated(character)));
            }
            self.separators.push(character as u8);
        }
        Ok(self)
    }

    pub(super) fn is_separator(&self, byte: u8) -> bool {
        // A separator stands in the ciphertext for all to see.
        self.separators.iter().any(|known| Mask::from_zero((byte ^ known).into()).declassify())
    }

    pub(super) fn numeral(&self, code: u32) -> Option<u16> {
        let (mut numeral, mut found) = (0, Mask::from_low_bit(0));
        for run in &self.runs {
            let (offset, inside) = within(code, run.code, run.length);
            numeral |= run.numeral.wrapping_add(offset) & inside.word() as u32;
            found = found | inside;
        }
        // It is true of every character of a value that is accepted.
        found.declassify().then_some(numeral as u16)
    }

    pub(super) fn code(&self, numeral: u16) -> u32 {
        self.runs.iter().fold(0, |code, run| {
            let (offset, inside) = within(numeral.into(), run.numeral, run.length);
            code | run.code.wrapping_add(offset) & inside.word() as u32
        })
    }
}
