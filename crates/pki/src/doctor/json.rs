//! JSON as other programs write it again: in another order, with other spacing and other escapes.

use crate::text;
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use core::fmt;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

pub(super) const DEEPEST: usize = 32;

/// Members keep their order and numbers their digits, which `serde_json::Value` does not promise.
#[derive(Clone)]
pub(super) enum Json<'a> {
    Object(Vec<(String, Json<'a>)>),
    Array(Vec<Json<'a>>),
    /// The text, and the literal that it was written as.
    Text(String, &'a str),
    Other(&'a str),
}

struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Self(Vec::new()))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Given,
    Sorted,
    TopSorted,
    JavaHashMap,
}

#[derive(Clone, Copy)]
pub(super) enum Spacing {
    None,
    AfterSeparators,
    Indented(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    Given,
    Fewest,
    Ascii,
    AsciiAndSlash,
}

/// A key's bucket in a `java.util.HashMap` of this many entries and the default capacity.
fn bucket(key: &str, entries: usize) -> usize {
    let hash = key
        .encode_utf16()
        .fold(0_u32, |hash, unit| hash.wrapping_mul(31).wrapping_add(unit.into()));
    (hash ^ hash >> 16) as usize % (4 * entries).div_ceil(3).next_power_of_two().max(16)
}

fn literal(text: &str, escapes: Escapes) -> String {
    let mut written = String::new();
    for c in serde_json::Value::from(text).to_string().chars() {
        match (c, escapes) {
            ('/', Escapes::AsciiAndSlash) => written.push_str("\\/"),
            ('\u{80}'.., Escapes::Ascii | Escapes::AsciiAndSlash) => {
                written.extend(
                    c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")),
                );
            }
            _ => written.push(c),
        }
    }
    written
}

impl<'a> Json<'a> {
    /// An object or an array.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        let raw: &RawValue = serde_json::from_str(text).ok()?;
        Self::from_raw(raw, 0).filter(|json| matches!(json, Self::Object(_) | Self::Array(_)))
    }

    fn from_raw(raw: &'a RawValue, depth: usize) -> Option<Self> {
        let (text, inner) = (raw.get(), |raw| Self::from_raw(raw, depth + 1));
        Some(match text.bytes().next().filter(|_| depth < DEEPEST)? {
            b'{' => {
                let members = serde_json::from_str::<Members<'a>>(text).ok()?.0.into_iter();
                Self::Object(
                    members.map(|(key, raw)| Some((key, inner(raw)?))).collect::<Option<_>>()?,
                )
            }
            b'[' => {
                let items = serde_json::from_str::<Vec<&RawValue>>(text).ok()?;
                Self::Array(items.into_iter().map(inner).collect::<Option<_>>()?)
            }
            b'"' => Self::Text(serde_json::from_str(text).ok()?, text),
            _ => Self::Other(text),
        })
    }

    pub(super) fn reorder(&mut self, order: Order) {
        let below = if order == Order::TopSorted { Order::Given } else { order };
        match self {
            Self::Object(members) => {
                let count = members.len();
                match order {
                    Order::Given => return,
                    Order::Sorted | Order::TopSorted => members.sort_by(|a, b| a.0.cmp(&b.0)),
                    Order::JavaHashMap => members.sort_by_key(|member| bucket(&member.0, count)),
                }
                members.iter_mut().for_each(|member| member.1.reorder(below));
            }
            Self::Array(items) => items.iter_mut().for_each(|item| item.reorder(below)),
            _ => {}
        }
    }

    /// In how many orders the members can stand, in this object and those up to `levels` deep.
    pub(super) fn orders(&self, levels: usize) -> usize {
        let inner = |json: &Self| json.orders(levels - 1);
        match self {
            _ if levels == 0 => 1,
            Self::Object(members) => {
                let each = members.iter().map(|member| inner(&member.1));
                each.chain(1..=members.len()).fold(1, usize::saturating_mul)
            }
            Self::Array(items) => items.iter().map(inner).fold(1, usize::saturating_mul),
            _ => 1,
        }
    }

    /// Puts the members in the order with this number, and lists their keys in it.
    pub(super) fn permute(&mut self, number: &mut usize, levels: usize) -> Vec<String> {
        match self {
            _ if levels == 0 => Vec::new(),
            Self::Object(members) => {
                let mut left = core::mem::take(members);
                while let count @ 1.. = left.len() {
                    members.push(left.remove(*number % count));
                    *number /= count;
                }
                let listed = |(key, value): &mut (String, Self)| {
                    let (key, inner) = (text::escaped(key), value.permute(number, levels - 1));
                    if inner.is_empty() { key } else { format!("{key} ({})", inner.join(", ")) }
                };
                members.iter_mut().map(listed).collect()
            }
            Self::Array(items) => {
                items.iter_mut().flat_map(|item| item.permute(number, levels - 1)).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn write(&self, spacing: Spacing, escapes: Escapes, depth: usize) -> String {
        let inner = |json: &Self| json.write(spacing, escapes, depth + 1);
        let colon = if matches!(spacing, Spacing::None) { ":" } else { ": " };
        let (open, items, close): (_, Vec<_>, _) = match self {
            Self::Text(_, given) if escapes == Escapes::Given => return given.to_string(),
            Self::Text(text, _) => return literal(text, escapes),
            Self::Other(text) => return text.to_string(),
            Self::Array(items) => ('[', items.iter().map(inner).collect(), ']'),
            Self::Object(members) => {
                let member =
                    |(key, value): &(String, Self)| literal(key, escapes) + colon + &inner(value);
                ('{', members.iter().map(member).collect(), '}')
            }
        };
        match spacing {
            Spacing::Indented(width) if !items.is_empty() => {
                let [outer, inner] = [depth, depth + 1].map(|depth| " ".repeat(width * depth));
                format!("{open}\n{inner}{}\n{outer}{close}", items.join(&format!(",\n{inner}")))
            }
            Spacing::AfterSeparators => format!("{open}{}{close}", items.join(", ")),
            _ => format!("{open}{}{close}", items.join(",")),
        }
    }
}
