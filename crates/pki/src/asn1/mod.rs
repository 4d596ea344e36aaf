//! Walking and writing DER one element at a time.
//!
//! Signatures cover the bytes as they were sent, and real files break their schemas in places that
//! nobody needs. So structures are walked here, and `der` and `x509-cert` decode the values.

pub(crate) mod ber;
mod identifier;
mod write;

pub(crate) use identifier::Oid;
pub(crate) use write::*;

use crate::text;
use alloc::format;
use alloc::string::String;
use der::{Decode, Length};

pub(crate) const BOOLEAN: u8 = 0x01;
pub(crate) const INTEGER: u8 = 0x02;
pub(crate) const BITS: u8 = 0x03;
pub(crate) const OCTETS: u8 = 0x04;
pub(crate) const OID: u8 = 0x06;
pub(crate) const UTF8: u8 = 0x0c;
pub(crate) const SEQUENCE: u8 = 0x30;
pub(crate) const SET: u8 = 0x31;
pub(crate) const CONSTRUCTED: u8 = 0x20;
pub(crate) const NULL: &[u8] = &[0x05, 0x00];

/// The constructed tag `[number]`.
pub(crate) const fn context(number: u8) -> u8 {
    0xa0 | number
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Node<'a> {
    pub(crate) tag: u8,
    pub(crate) value: &'a [u8],
    /// The tag, length and value.
    pub(crate) raw: &'a [u8],
}

impl<'a> Node<'a> {
    /// The one element that fills `bytes`.
    pub(crate) fn whole(bytes: &'a [u8], tag: u8) -> Option<Self> {
        Fields(bytes).last(tag)
    }

    pub(crate) fn fields(self) -> Fields<'a> {
        Fields(self.value)
    }

    /// The elements of a SEQUENCE OF or SET OF, all with this tag.
    pub(crate) fn list(self, tag: u8) -> Option<impl Iterator<Item = Self>> {
        let mut checked = self.fields();
        while checked.take(tag).is_some() {}
        checked.end()?;
        let mut fields = self.fields();
        Some(core::iter::from_fn(move || fields.any()))
    }

    /// The elements inside, whatever their tags.
    pub(crate) fn all(self) -> Option<impl Iterator<Item = Self>> {
        let mut checked = self.fields();
        while checked.any().is_some() {}
        checked.end()?;
        let mut fields = self.fields();
        Some(core::iter::from_fn(move || fields.any()))
    }

    /// A number that is not negative. One too large for the type becomes its greatest.
    pub(crate) fn count(self) -> Option<u32> {
        let push = |count: u32, &byte: &u8| count.saturating_mul(256).saturating_add(byte.into());
        (*self.value.first()? < 0x80).then(|| self.value.iter().fold(0, push))
    }

    /// A BIT STRING of whole bytes.
    pub(crate) fn bits(self) -> Option<&'a [u8]> {
        self.value.strip_prefix(&[0]).filter(|_| self.tag == BITS)
    }

    /// Whether it is this OID.
    pub(crate) fn is(self, dotted: &str) -> bool {
        self.tag == OID && Oid::new(dotted).is_some_and(|known| known.as_bytes() == self.value)
    }

    /// An OID in dots, or in hex if it is odd, so that no odd encoding passes for a known OID.
    pub(crate) fn dotted(self) -> String {
        let start = &self.value[..self.value.len().min(64)];
        identifier::dotted(self.value).unwrap_or_else(|| format!("OID #{}", text::hex(start)))
    }

    /// The OID and parameters of an AlgorithmIdentifier. NULL counts as no parameters.
    pub(crate) fn algorithm(self) -> Option<(String, Option<Self>)> {
        let mut fields = self.fields();
        let (oid, parameters) = (fields.oid()?, fields.any());
        fields.end()?;
        Some((oid, parameters.filter(|parameters| parameters.raw != NULL)))
    }
}

/// The elements not yet read. A call that fails takes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(pub(crate) &'a [u8]);

impl<'a> Fields<'a> {
    pub(crate) fn any(&mut self) -> Option<Node<'a>> {
        // Nothing read here has a tag of several bytes.
        let (&tag, rest) = self.0.split_first().filter(|(tag, _)| *tag & 0x1f != 0x1f)?;
        let (length, rest) = Length::from_der_partial(rest).ok()?;
        let (value, rest) = rest.split_at_checked(length.try_into().ok()?)?;
        let raw = &self.0[..self.0.len() - rest.len()];
        self.0 = rest;
        Some(Node { tag, value, raw })
    }

    pub(crate) fn take(&mut self, tag: u8) -> Option<Node<'a>> {
        if self.0.first() == Some(&tag) { self.any() } else { None }
    }

    pub(crate) fn oid(&mut self) -> Option<String> {
        self.take(OID).map(Node::dotted)
    }

    pub(crate) fn last(mut self, tag: u8) -> Option<Node<'a>> {
        self.take(tag).filter(|_| self.0.is_empty())
    }

    /// The tags of all that is left, if that is 12 elements at most.
    pub(crate) fn shape(mut self) -> Option<alloc::vec::Vec<u8>> {
        let tags = core::iter::from_fn(|| Some(self.any()?.tag)).take(12).collect();
        self.end().and(Some(tags))
    }

    pub(crate) fn end(self) -> Option<()> {
        self.0.is_empty().then_some(())
    }
}

/// A public number without its leading zeros.
pub(crate) fn magnitude(number: &[u8]) -> &[u8] {
    &number[number.iter().take_while(|&&byte| byte == 0).count()..]
}
