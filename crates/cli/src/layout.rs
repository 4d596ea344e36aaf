//! The `--layout` option of `encrypt` and `decrypt`.

use clap::ValueEnum;
use jadeseal_api::Layout;

#[derive(Clone, Copy, ValueEnum)]
pub enum Order {
    /// The point, the hash, then the masked message, as in the standard
    C1c3c2,
    /// The hash last, as Bouncy Castle writes by default
    C1c2c3,
    /// The ASN.1 form that OpenSSL uses
    Der,
}

impl Order {
    /// Every layout in this order, whatever the form of C1.
    pub fn layouts(self) -> &'static [Layout] {
        match self {
            Self::C1c3c2 => &[Layout::C1C3C2, Layout::BareC1C3C2, Layout::CompressedC1C3C2],
            Self::C1c2c3 => &[Layout::C1C2C3, Layout::BareC1C2C3, Layout::CompressedC1C2C3],
            Self::Der => &[Layout::Der],
        }
    }

    /// The layout to write, if there is one: DER has no 04 byte to leave out.
    pub fn written(self, bare: bool) -> Option<Layout> {
        match (self, bare) {
            (Self::C1c3c2, false) => Some(Layout::C1C3C2),
            (Self::C1c3c2, true) => Some(Layout::BareC1C3C2),
            (Self::C1c2c3, false) => Some(Layout::C1C2C3),
            (Self::C1c2c3, true) => Some(Layout::BareC1C2C3),
            (Self::Der, false) => Some(Layout::Der),
            (Self::Der, true) => None,
        }
    }
}
