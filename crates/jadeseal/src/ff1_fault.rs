//! What can be wrong with the input of FF1.

use core::fmt;

/// The cause in [`Error::Ff1`](crate::Error::Ff1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ff1Fault {
    /// The key is not 16 bytes.
    KeyLength,
    /// The radix, or the alphabet's size, is outside [2, 65536].
    Radix,
    /// The alphabet has this character twice, or it is also a separator.
    Repeated(char),
    /// The alphabet's characters differ in their length in UTF-8.
    MixedWidths,
    /// A separator is not ASCII.
    Separator,
    /// The value has fewer symbols than this, and so fewer than a million possible forms.
    TooShort(u8),
    /// The value has more than 1,024 symbols.
    TooLong,
    /// The tweak has more than 1,024 bytes.
    LongTweak,
    /// The symbol at this place, counted from 1, is outside the alphabet or the radix.
    Symbol(u16),
}

impl fmt::Display for Ff1Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::KeyLength => f.write_str("an FF1 key is 16 bytes"),
            Self::Radix => f.write_str("an FF1 alphabet has from 2 to 65,536 symbols"),
            Self::Repeated(twice) => write!(f, "{twice:?} occurs twice among the alphabet and separators"),
            Self::MixedWidths => f.write_str(
                "an alphabet's characters must be equally long in UTF-8, such as all ASCII or all Chinese",
            ),
            Self::Separator => f.write_str("a separator must be an ASCII character"),
            Self::TooShort(least) => write!(
                f,
                "the value is too short: FF1 needs a million possible values, so {least} symbols of this alphabet"
            ),
            Self::TooLong => f.write_str("the value is longer than the limit of 1,024 symbols"),
            Self::LongTweak => f.write_str("the tweak is longer than the limit of 1,024 bytes"),
            Self::Symbol(place) => write!(f, "symbol {place} of the value is not in the alphabet"),
        }
    }
}
