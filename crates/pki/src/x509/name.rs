//! Distinguished names.

use crate::asn1::{self, Node, SEQUENCE, SET};
use crate::oid::NAME_PARTS;
use crate::{Error, text};
use alloc::{format, string::String, vec::Vec};
use core::{fmt, str::FromStr};
use der::{Encode, Tag, Tagged};
use unicode_normalization::UnicodeNormalization;
use x509_cert::name::RelativeDistinguishedName;

/// The text, or the encoding of a value that is not text.
type Value = Result<String, Vec<u8>>;

#[derive(Clone, Debug)]
struct Attribute {
    oid: String,
    value: Value,
}

/// A subject or issuer. It is shown and parsed in the certificate's order, as `C=CN,O=Bank,CN=Pay`,
/// with control characters escaped. Comparison is that of RFC 4518: it ignores string types,
/// case, width, invisible characters and extra spaces.
#[derive(Clone, Debug)]
pub struct Name {
    der: Vec<u8>,
    parts: Vec<Vec<Attribute>>,
    /// What is compared: each attribute's OID, and its prepared value.
    pub(super) folded: Vec<Vec<(Vec<u8>, Value)>>,
}

pub(super) fn decode_text(node: Node<'_>) -> Option<String> {
    match (node.tag, node.value.as_chunks(), node.value.as_chunks()) {
        // UTF8String, and the types that are parts of ASCII.
        (0x0c | 0x12 | 0x13 | 0x16 | 0x1a, ..) => String::from_utf8(node.value.to_vec()).ok(),
        // TeletexString, which in practice is Latin-1.
        (0x14, ..) => Some(node.value.iter().copied().map(char::from).collect()),
        // BMPString and UniversalString.
        (0x1e, (units, []), _) => char::decode_utf16(units.iter().copied().map(u16::from_be_bytes))
            .map(Result::ok)
            .collect(),
        (0x1c, _, (units, [])) => {
            units.iter().copied().map(u32::from_be_bytes).map(char::from_u32).collect()
        }
        _ => None,
    }
}

/// What RFC 4518, 2.2 maps to nothing: controls, format characters and variation selectors.
fn is_ignored(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{6dd}' | '\u{70f}' | '\u{1806}')
        || matches!(c, '\u{180b}'..='\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
        || matches!(c, '\u{fff9}'..='\u{fffc}' | '\u{1d173}'..='\u{1d17a}')
        || matches!(c, '\u{e0000}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}')
}

/// The string preparation of RFC 4518.
fn fold(text: String) -> String {
    let visible = text.chars().filter(|&c| !is_ignored(c));
    let mut folded = String::with_capacity(text.len());
    // Going by way of upper case folds ß and ς too. Dotless i alone would wrongly become i.
    for c in visible.nfkc().flat_map(char::to_lowercase) {
        match c {
            'ı' => folded.push(c),
            _ => folded.extend(c.to_uppercase().flat_map(char::to_lowercase)),
        }
    }
    folded.nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Name {
    pub(crate) fn parse(node: Node<'_>) -> Option<Self> {
        // Far beyond any real name; it bounds the cost of each comparison.
        if node.tag != SEQUENCE || node.value.len() > 16 << 10 {
            return None;
        }
        let mut name = Self { der: node.raw.to_vec(), parts: Vec::new(), folded: Vec::new() };
        for set in node.list(SET)? {
            let (mut part, mut folded) = (Vec::new(), Vec::new());
            for attribute in set.list(SEQUENCE)? {
                let mut fields = attribute.fields();
                let (oid, value) = (fields.take(asn1::OID)?, fields.any()?);
                fields.end()?;
                let value = decode_text(value).ok_or_else(|| value.raw.to_vec());
                folded.push((oid.value.to_vec(), value.clone().map(fold)));
                part.push(Attribute { oid: oid.dotted(), value });
            }
            // An empty part would be invisible, and yet move the name out of an excluded subtree.
            part.first()?;
            folded.sort();
            name.parts.push(part);
            name.folded.push(folded);
        }
        Some(name)
    }

    /// The name as it was encoded.
    pub fn as_der(&self) -> &[u8] {
        &self.der
    }

    /// This name with one more part, given as the content of its SET.
    pub(super) fn with_part(&self, part: &[u8]) -> Option<Self> {
        let parts = Node::whole(&self.der, SEQUENCE)?.value;
        Self::parse(Node::whole(&asn1::sequence(&[parts, &asn1::element(SET, &[part])]), SEQUENCE)?)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub(super) fn is_below(&self, base: &Self) -> bool {
        self.folded.starts_with(&base.folded)
    }

    /// Whether every value is text, so that a failed comparison is to be believed.
    pub(super) fn is_text(&self) -> bool {
        self.parts.iter().flatten().all(|attribute| attribute.value.is_ok())
    }

    /// The values of one attribute, with `None` for any that is not text.
    pub(super) fn values(&self, oid: &'static str) -> impl Iterator<Item = Option<&str>> {
        let found = self.parts.iter().flatten().filter(move |attribute| attribute.oid == oid);
        found.map(|attribute| attribute.value.as_deref().ok())
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.folded == other.folded
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let show = |Attribute { oid, value }: &Attribute| {
            let short = NAME_PARTS.iter().find(|known| known.0 == oid).map_or(&oid[..], |k| k.1);
            let value = match value {
                Ok(text) => text::escaped(
                    &['\\', ',', '+', '"']
                        .iter()
                        .fold(text.clone(), |text, c| text.replace(*c, &format!("\\{c}"))),
                ),
                Err(der) => format!("#{}", text::hex(der)),
            };
            format!("{short}={value}")
        };
        let parts =
            self.parts.iter().map(|part| part.iter().map(show).collect::<Vec<_>>().join("+"));
        f.write_str(&parts.collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Name {
    type Err = Error;

    /// Takes `C=CN,O=Bank,CN=Pay` with RFC 4514's escapes, or OpenSSL's `/C=CN/O=Bank/CN=Pay`.
    fn from_str(text: &str) -> Result<Self, Error> {
        const BAD: Error =
            Error::Expected("a name like C=CN,O=Bank,CN=Pay (a comma in a value is \\,)");
        let (text, separator) = text.strip_prefix('/').map_or((text, ','), |rest| (rest, '/'));
        let mut is_escaped = false;
        let parts = text.split(|c| {
            let splits = c == separator && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            splits
        });
        let mut encoded = Vec::new();
        for part in parts {
            let (key, value) =
                part.split_once('=').filter(|(_, v)| !v.trim().is_empty()).ok_or(BAD)?;
            let known = NAME_PARTS.iter().find(|known| known.1.eq_ignore_ascii_case(key.trim()));
            let part = format!("{}={}", known.map_or(key.trim(), |known| known.0), value.trim());
            let part = RelativeDistinguishedName::from_str(&part).map_err(|_| BAD)?;
            // That crate picks these types by attribute, and does not look at the text.
            let is_narrow = |tag| matches!(tag, Tag::PrintableString | Tag::Ia5String);
            if part.iter().any(|each| is_narrow(each.value.tag()) && !each.value.value().is_ascii())
            {
                return Err(Error::Invalid(
                    "C, DC, serialNumber and emailAddress must be ASCII, as in C=CN",
                ));
            }
            encoded.extend(part.to_der().map_err(|_| BAD)?);
        }
        Node::whole(&asn1::sequence(&[&encoded]), SEQUENCE).and_then(Self::parse).ok_or(BAD)
    }
}
