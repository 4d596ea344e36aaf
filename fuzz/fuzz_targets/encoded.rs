//! `sm4 decrypt` reads hex and base64 in pieces, and must find what reading it whole does. An input
//! is `h` or `b`, a byte that sets the size of each read, and the text.
#![no_main]
#![allow(dead_code)]

#[path = "../../crates/cli/src/failure.rs"]
mod failure;
#[path = "../../crates/cli/src/commands/sm4/text.rs"]
mod text;

use jadeseal_pki::text::{read_base64, read_hex};
use libfuzzer_sys::fuzz_target;
use output::Encoding;

/// Stands in for a file.
mod input {
    use crate::failure::Result;

    /// Small, so that a short text has many pieces.
    pub const CHUNK: usize = 80;

    pub struct Input(pub Vec<Vec<u8>>);

    impl Input {
        pub fn name(&self) -> &str {
            "input"
        }

        pub fn try_stream(&mut self, mut consume: impl FnMut(&mut [u8]) -> Result) -> Result {
            self.0.iter_mut().try_for_each(|chunk| consume(chunk))
        }
    }
}

/// Only lets the writer, which shares the reader's file, compile.
mod output {
    #[derive(Clone, Copy)]
    pub enum Encoding {
        Binary,
        Hex,
        Base64,
    }

    pub struct Sink<'a>(&'a ());

    impl Sink<'_> {
        pub fn write(&mut self, _: impl AsRef<[u8]>) -> crate::failure::Result {
            unreachable!()
        }
    }
}

fuzz_target!(|input: &[u8]| {
    let [kind, size, whole @ ..] = input else { return };
    let (encoding, expected) = match kind {
        b'h' => (Encoding::Hex, read_hex(whole)),
        _ => (Encoding::Base64, read_base64(whole)),
    };
    let chunks = whole.chunks(1 + usize::from(*size) % input::CHUNK).map(Vec::from);
    let mut found = Vec::new();
    let outcome = text::read(&mut input::Input(chunks.collect()), encoding, |bytes| {
        found.extend_from_slice(bytes);
        Ok(())
    });
    // Pieces may each be sound though the whole is not, as with padding in the middle.
    let Ok(expected) = expected else { return };
    // A long run of separators can leave no place to cut, and is then refused.
    let is_plain = |byte: &u8| byte.is_ascii_hexdigit() || byte.is_ascii_whitespace();
    assert!(outcome.is_ok() || !whole.iter().all(is_plain));
    assert!(outcome.is_err() || found == *expected);
});
