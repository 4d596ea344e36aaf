//! Sealed files: data of any size, encrypted to SM2 keys or a password, in constant memory.
//! `docs/seal.md` specifies the format. Bytes go in and come out; nothing here opens a file.
//!
//! ```
//! use jadeseal::{PrivateKey, curve::Sm2};
//! use jadeseal_seal::{Header, Sealer, Unsealer};
//!
//! let key = PrivateKey::<Sm2>::generate()?;
//! let (mut sealed, mut opened) = (Vec::new(), Vec::new());
//! let mut sealer = Sealer::to_keys(&[*key.public_key()])?;
//! sealer.update(b"in any number of pieces", &mut sealed);
//! sealer.finish(&mut sealed);
//!
//! let header = Header::parse(&sealed)?;
//! let mut unsealer = Unsealer::with_key(&header, &key)?;
//! unsealer.update(&sealed[header.length()..], &mut opened)?;
//! unsealer.finish(&mut opened)?;
//! assert_eq!(opened, b"in any number of pieces");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod chunks;
mod error;
mod header;
mod sealer;
mod unsealer;

pub use error::Error;
pub use header::Header;
pub use sealer::Sealer;
pub use unsealer::Unsealer;
