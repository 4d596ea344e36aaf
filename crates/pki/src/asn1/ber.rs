//! BER to DER lengths. Java and streaming writers put PKCS#7 and PKCS#12 in indefinite lengths,
//! with strings cut into pieces.

use super::{CONSTRUCTED, Node, OCTETS, context, header};
use crate::{Error, memory};
use alloc::{borrow::Cow, vec::Vec};
use zeroize::Zeroizing;

const MALFORMED: Error = Error::Malformed("ASN.1 structure");
const DEEPEST: usize = 32;

/// The one element in `ber`, which only filler may follow.
pub(crate) fn to_der(mut ber: &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    let der = first_to_der(&mut ber)?;
    if is_filler(ber) { Ok(der) } else { Err(MALFORMED) }
}

/// What may follow a structure: an editor's white space, or the zeros that fill a token's buffer.
pub(crate) fn is_filler(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| *byte == 0 || byte.is_ascii_whitespace())
}

/// Takes the first element off `ber`.
pub(crate) fn first_to_der(ber: &mut &[u8]) -> Result<Zeroizing<Vec<u8>>, Error> {
    // A header grows by at most a byte for each 64 KiB inside it, at each depth.
    let mut der = Zeroizing::new(memory::with_room(ber.len() + ber.len() / 1024 + 64)?);
    copy(ber, &mut der, 0, false)?;
    Ok(der)
}

/// A tag and its length, which is `None` if indefinite.
pub(crate) fn take_header(ber: &mut &[u8]) -> Option<(u8, Option<usize>)> {
    let &[tag, first] = ber.split_off(..2)? else { return None };
    let length = match first {
        0x80 => None,
        ..0x80 => Some(first.into()),
        0x81..=0x84 => {
            let bytes = ber.split_off(..usize::from(first - 0x80))?;
            Some(bytes.iter().fold(0, |length, &byte| length << 8 | usize::from(byte)))
        }
        _ => return None,
    };
    (tag & 0x1f != 0x1f).then_some((tag, length))
}

/// A piece of an OCTET STRING is copied without its header.
fn copy(ber: &mut &[u8], der: &mut Vec<u8>, depth: usize, is_piece: bool) -> Result<(), Error> {
    if depth == DEEPEST {
        return Err(Error::Limit("32 levels of nesting"));
    }
    let (tag, length) = take_header(ber).ok_or(MALFORMED)?;
    let is_string = tag & !CONSTRUCTED == OCTETS;
    let start = der.len();
    match (length, tag & CONSTRUCTED != 0) {
        _ if is_piece && !is_string => return Err(MALFORMED),
        (None, false) => return Err(MALFORMED),
        (Some(length), false) => der.extend_from_slice(ber.split_off(..length).ok_or(MALFORMED)?),
        (Some(length), true) => {
            let mut inside = ber.split_off(..length).ok_or(MALFORMED)?;
            while !inside.is_empty() {
                copy(&mut inside, der, depth + 1, is_string)?;
            }
        }
        (None, true) => {
            while !ber.starts_with(&[0, 0]) {
                copy(ber, der, depth + 1, is_string)?;
            }
            *ber = &ber[2..];
        }
    }
    if !is_piece {
        let header = header(if is_string { OCTETS } else { tag }, der.len() - start);
        der.splice(start..start, header);
    }
    Ok(())
}

/// The bytes of `[0] IMPLICIT OCTET STRING`, whose pieces [`to_der`] could not know to join.
pub(crate) fn implicit_octets(node: Node<'_>) -> Result<Cow<'_, [u8]>, Error> {
    if node.tag == 0x80 {
        return Ok(node.value.into());
    }
    let pieces = node.list(OCTETS).filter(|_| node.tag == context(0)).ok_or(MALFORMED)?;
    let mut joined = memory::with_room(node.value.len())?;
    pieces.for_each(|piece| joined.extend_from_slice(piece.value));
    Ok(joined.into())
}
