//! The fields of a record.

use jadeseal_api::{CurveId, Scheme, text};
use serde::Deserialize;
use std::borrow::Cow;
use std::fmt::Display;

/// Why a record cannot be read.
pub type Fault = String;

pub fn in_field(name: &str, error: impl Display) -> Fault {
    format!("{name}: {error}")
}

/// A string that is copied only if it has escapes.
#[derive(Deserialize)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

/// Other fields are ignored. One of these given twice is refused, as readers disagree on which counts.
#[derive(Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Record<'a> {
    #[serde(default, deserialize_with = "never_null")]
    pub key: Option<Text<'a>>,
    #[serde(default, deserialize_with = "never_null")]
    pub signature: Option<Text<'a>>,
    #[serde(default, deserialize_with = "never_null")]
    curve: Option<Text<'a>>,
    message: Option<Text<'a>>,
    message_hex: Option<Text<'a>>,
    id: Option<Text<'a>>,
}

/// For the fields that `sign-batch` adds: beside a null, they would be there twice.
fn never_null<'de: 'a, 'a, D: serde::Deserializer<'de>>(
    field: D,
) -> Result<Option<Text<'a>>, D::Error> {
    Text::deserialize(field).map(Some)
}

/// What is signed.
pub struct Subject<'a> {
    pub message: Cow<'a, [u8]>,
    id: Option<Text<'a>>,
}

impl Subject<'_> {
    pub fn id(&self) -> Option<&[u8]> {
        self.id.as_ref().map(|id| id.0.as_bytes())
    }
}

impl<'a> Record<'a> {
    pub fn parse(line: &'a str) -> Result<Self, Fault> {
        if !line.starts_with('{') {
            return Err("a record is a JSON object on one line".into());
        }
        let describe =
            |error: serde_json::Error| error.to_string().replace("line 1 column", "column");
        serde_json::from_str(line).map_err(describe)
    }

    pub fn curve(&self) -> Result<Option<CurveId>, Fault> {
        let Some(Text(name)) = &self.curve else { return Ok(None) };
        let curve = CurveId::ALL.iter().find(|curve| curve.name().eq_ignore_ascii_case(name));
        curve.copied().map(Some).ok_or_else(|| in_field("curve", "expected sm2, p256 or secp256k1"))
    }

    /// The message and ID, for a key on `curve`.
    pub fn subject(self, curve: CurveId) -> Result<Subject<'a>, Fault> {
        if let Some(named) = self.curve()?.filter(|named| *named != curve) {
            return Err(in_field(
                "curve",
                format_args!("it is {named}, but the key is on {curve}"),
            ));
        }
        let id = self.id.as_ref().map(|id| id.0.as_bytes());
        Scheme::default().id(id).check(curve).map_err(|error| in_field("id", error))?;
        let message = match (self.message, self.message_hex) {
            (Some(Text(Cow::Borrowed(text))), None) => text.as_bytes().into(),
            (Some(Text(Cow::Owned(text))), None) => text.into_bytes().into(),
            (None, Some(Text(hex))) => base16ct::mixed::decode_vec(hex.as_bytes())
                .or_else(|_| text::read_hex(hex.as_bytes()).map(|pasted| pasted.to_vec()))
                .map_err(|error| in_field("message_hex", error))?
                .into(),
            _ => return Err("a record needs exactly one of message and message_hex".into()),
        };
        Ok(Subject { message, id: self.id })
    }
}
