//! Walking and writing DER one element at a time.
//!
//! Signatures cover the bytes as they were sent, and real files break their schemas in places that
//! nobody needs. So structures are walked here, and `der` and `x509-cert` decode the values.

use crate::{asn1, text};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use der::asn1::{ObjectIdentifier as Oid, UintRef};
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
        self.tag == OID && Oid::new(dotted).is_ok_and(|known| known.as_bytes() == self.value)
    }

    /// An OID in dots, or in hex if it is odd, so that no odd encoding passes for a known OID.
    pub(crate) fn dotted(self) -> String {
        let dotted = Oid::from_bytes(self.value).ok().map(|oid| oid.to_string());
        let is_exact = |dotted: &String| Oid::new(dotted).is_ok_and(|o| o.as_bytes() == self.value);
        let start = &self.value[..self.value.len().min(64)];
        dotted.filter(is_exact).unwrap_or_else(|| format!("OID #{}", text::hex(start)))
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

    pub(crate) fn end(self) -> Option<()> {
        self.0.is_empty().then_some(())
    }
}

/// The tag and length of a value within this crate's size limits.
pub(crate) fn header(tag: u8, length: usize) -> Vec<u8> {
    let length = Length::try_from(length).expect("inputs are limited to far less than 4 GiB");
    [&[tag], &asn1::encode(&length)[..]].concat()
}

pub(crate) fn element(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let header = header(tag, parts.iter().map(|part| part.len()).sum());
    [&[&header[..]], parts].concat().concat()
}

/// What goes before and after `length` bytes that are too many to copy at each level. A level is
/// its tag, and its fields before and after the level inside it; the innermost comes first.
pub(crate) fn frame(length: usize, levels: &[(u8, &[u8], &[u8])]) -> (Vec<u8>, Vec<u8>) {
    let (mut head, mut tail) = (Vec::new(), Vec::new());
    for &(tag, before, after) in levels {
        tail.extend_from_slice(after);
        let inside = before.len() + head.len() + length + tail.len();
        head = [&header(tag, inside)[..], before, &head].concat();
    }
    (head, tail)
}

pub(crate) fn sequence(parts: &[&[u8]]) -> Vec<u8> {
    element(SEQUENCE, parts)
}

/// A SET OF, in DER's order.
pub(crate) fn set_of(tag: u8, mut members: Vec<Vec<u8>>) -> Vec<u8> {
    members.sort();
    members.dedup();
    element(tag, &[&members.concat()])
}

pub(crate) fn octets(bytes: &[u8]) -> Vec<u8> {
    element(OCTETS, &[bytes])
}

pub(crate) fn bits(bytes: &[u8]) -> Vec<u8> {
    element(BITS, &[&[0], bytes])
}

pub(crate) fn unsigned(big_endian: &[u8]) -> Vec<u8> {
    asn1::encode(&UintRef::new(big_endian).expect("a few bytes fit an INTEGER"))
}

pub(crate) fn oid(dotted: &'static str) -> Vec<u8> {
    asn1::encode(&Oid::new_unwrap(dotted))
}

/// A public number without its leading zeros.
pub(crate) fn magnitude(number: &[u8]) -> &[u8] {
    &number[number.iter().take_while(|&&byte| byte == 0).count()..]
}
