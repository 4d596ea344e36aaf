//! Mutating one element of DER and mending the lengths around it. Blind changes that grow or
//! shrink anything would almost all stop at the outermost header.

use der::{Decode, Encode, Length};
use libfuzzer_sys::fuzzer_mutate;
use std::ops::Range;

const CONSTRUCTED: u8 = 0x20;

/// The tag and value of the first element.
fn take<'a>(bytes: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let (&tag, rest) = bytes.split_first()?;
    let (length, rest) = Length::from_der_partial(rest).ok()?;
    let (value, rest) = rest.split_at_checked(length.try_into().ok()?)?;
    *bytes = rest;
    Some((tag, value))
}

/// The places of the elements that fill `bytes`, or none.
fn elements(bytes: &[u8]) -> Vec<Range<usize>> {
    let (mut rest, mut places) = (bytes, Vec::new());
    while !rest.is_empty() {
        let start = bytes.len() - rest.len();
        if take(&mut rest).is_none() {
            return Vec::new();
        }
        places.push(start..bytes.len() - rest.len());
    }
    places
}

/// Changes one of the elements, or something inside it. `below` draws a number.
fn change(bytes: &[u8], below: &mut impl FnMut(usize) -> usize) -> Option<Vec<u8>> {
    let places = elements(bytes);
    let place = places.get(below(places.len().max(1)))?.clone();
    let (tag, value) = take(&mut &bytes[place.clone()])?;
    let element = |tag: u8, value: &[u8]| {
        [&[tag], &Length::try_from(value.len()).unwrap().to_der().unwrap()[..], value].concat()
    };
    let changed = match below(if tag & CONSTRUCTED == 0 { 12 } else { 48 }) {
        0 => Vec::new(),
        1 => bytes[place.clone()].repeat(2),
        2 => element(below(256) as u8, value),
        _ => {
            let inside = change(value, below).unwrap_or_else(|| {
                // A short INTEGER may be a count of iterations, which would take seconds if it grew.
                let room = if tag == 0x02 && value.len() < 4 { 1 } else { value.len() + 32 };
                let mut buffer = value.to_vec();
                buffer.resize(room, 0);
                let length = fuzzer_mutate(&mut buffer, value.len().clamp(1, room), room);
                buffer[..length].to_vec()
            });
            element(tag, &inside)
        }
    };
    Some([&bytes[..place.start], &changed, &bytes[place.end..]].concat())
}

/// A mutator for libFuzzer, which leaves one turn in four and all that is not DER to its own.
pub fn mutate_der(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let mut state = u64::from(seed);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % bound
    };
    let changed = (below(4) != 0).then(|| change(&data[..size], &mut below)).flatten();
    match changed.filter(|changed| changed.len() <= max_size) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
}
