//! ZUC and FF1 against published values, the model and bad input.

mod ff1;
mod known_answers;
mod lanes;
mod refusals;
#[allow(dead_code)]
#[path = "../public_key/support.rs"]
mod support;

fn noise(seed: usize, length: usize) -> Vec<u8> {
    support::Scripted::seeded(seed as u8, length).0
}

fn number(row: &support::Row, name: &str) -> u32 {
    row.bytes(name).into_iter().fold(0, |number, byte| number << 8 | u32::from(byte))
}
