//! Format-preserving encryption: FF1 (NIST SP 800-38G) over SM4, in constant time.
//!
//! A ciphertext is as long as its plaintext and in the same alphabet. There is no room for a nonce or
//! a tag, so equal values under one key and tweak stay equal, and a change goes unnoticed.
//!
//! ```
//! use jadeseal::ff1::{Alphabet, TextCipher};
//!
//! let alphabet = Alphabet::new(Alphabet::DIGITS)?.with_separators("-")?;
//! let cipher = TextCipher::new(b"sixteen byte key", alphabet)?;
//! let mut phone = *b"138-0013-8000";
//! cipher.encrypt(b"phone", &mut phone)?;
//! assert!(phone[3] == b'-' && &phone != b"138-0013-8000");
//! cipher.decrypt(b"phone", &mut phone)?;
//! assert_eq!(&phone, b"138-0013-8000");
//! # Ok::<(), jadeseal::Error>(())
//! ```

mod alphabet;
mod mode;
mod numerals;
mod text;

pub use alphabet::Alphabet;
pub use mode::Ff1;
pub use text::TextCipher;

/// The most numerals in a value, or characters with its separators. The work grows with the square.
pub const MAX_LENGTH: usize = 1024;
/// The most bytes in a tweak.
pub const MAX_TWEAK_LENGTH: usize = 1024;
