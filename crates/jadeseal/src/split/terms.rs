//! The two sides, and the two things that a key can be for.

/// Whose share it is. The client starts each exchange, and alone learns its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The phone or the browser.
    Client = 1,
    /// The side that answers.
    Server = 2,
}

/// What a key is for. To decrypt, the server multiplies any point by its share, so no key does both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    /// Signatures.
    Sign = 1,
    /// Decryption.
    Decrypt = 2,
}

impl Role {
    pub(super) fn from_byte(byte: u8) -> Option<Self> {
        [Self::Client, Self::Server].into_iter().find(|&role| role as u8 == byte)
    }
}

impl Purpose {
    pub(super) fn from_byte(byte: u8) -> Option<Self> {
        [Self::Sign, Self::Decrypt].into_iter().find(|&purpose| purpose as u8 == byte)
    }
}
