//! The calls that are watched. A new group of them is a file here, and its two lines below.

mod batch;
mod public_key;
mod sm9;
mod symmetric;
mod zuc;

use crate::watch::Case;

#[rustfmt::skip]
pub const ALL: &[&[Case]] = &[
    batch::CASES,
    public_key::CASES,
    sm9::CASES,
    symmetric::CASES,
    zuc::CASES,
];
