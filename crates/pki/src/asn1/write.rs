//! Writing DER.

use super::{BITS, OCTETS, Oid, SEQUENCE};
use alloc::vec::Vec;
use der::asn1::UintRef;
use der::{Encode, Length};

/// Encodes a value of ours, whose few hundred bytes are always in DER's range.
pub(crate) fn encode(value: &impl Encode) -> Vec<u8> {
    value.to_der().expect("a small structure has an encoding")
}

const LONGEST_HEADER: usize = 6;

fn push_header(der: &mut Vec<u8>, tag: u8, length: usize) {
    let length = Length::try_from(length).expect("inputs are limited to far less than 4 GiB");
    der.push(tag);
    let mut room = [0; LONGEST_HEADER - 1];
    der.extend_from_slice(length.encode_to_slice(&mut room).expect("it has at most five bytes"));
}

/// The tag and length of a value within this crate's size limits.
pub(crate) fn header(tag: u8, length: usize) -> Vec<u8> {
    let mut der = Vec::with_capacity(LONGEST_HEADER);
    push_header(&mut der, tag, length);
    der
}

pub(crate) fn element(tag: u8, parts: &[&[u8]]) -> Vec<u8> {
    let length = parts.iter().map(|part| part.len()).sum();
    // Sized once, since growing could leave a copy of a secret behind.
    let mut der = Vec::with_capacity(LONGEST_HEADER + length);
    push_header(&mut der, tag, length);
    parts.iter().for_each(|part| der.extend_from_slice(part));
    der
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
    encode(&UintRef::new(big_endian).expect("a few bytes fit an INTEGER"))
}

pub(crate) fn oid(dotted: &'static str) -> Vec<u8> {
    Oid::known(dotted).to_der()
}
