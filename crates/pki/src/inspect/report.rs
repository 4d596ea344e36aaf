//! The facts that are reported.

use crate::{AnyPublicKey, Error, text};
use alloc::string::{String, ToString};
use alloc::{vec, vec::Vec};
use zeroize::Zeroizing;

/// One fact. Control characters in text are already escaped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// Words, a name, a time in RFC 3339 or bytes in hex.
    Text(Zeroizing<String>),
    /// A count.
    Number(u64),
    /// Yes or no.
    Flag(bool),
    /// Several of a kind.
    List(Vec<Value>),
    /// Something inside a container.
    Report(Report),
}

/// Named facts about one thing. The first is its `type`.
#[derive(Clone, Debug)]
pub struct Report(Vec<(&'static str, Value)>);

impl Value {
    pub(super) fn text(text: impl ToString) -> Self {
        Self::Text(Zeroizing::new(text.to_string()))
    }
}

impl Report {
    /// The facts in the order to show them.
    pub fn fields(&self) -> &[(&'static str, Value)] {
        &self.0
    }

    /// A report with no facts but its `type`.
    pub fn new(kind: &str) -> Self {
        Self(vec![("type", Value::text(kind))])
    }

    /// Adds a fact.
    pub fn with(mut self, name: &'static str, value: Value) -> Self {
        self.0.push((name, value));
        self
    }

    /// Adds a fact in words, which must be fit for a terminal.
    pub fn text(self, name: &'static str, text: impl ToString) -> Self {
        self.with(name, Value::text(text))
    }

    pub(super) fn maybe(self, name: &'static str, text: Option<impl ToString>) -> Self {
        text.into_iter().fold(self, |report, text| report.text(name, text))
    }

    pub(super) fn number(self, name: &'static str, number: usize) -> Self {
        self.with(name, Value::Number(number as u64))
    }

    /// An empty list is left out.
    pub(super) fn list(self, name: &'static str, values: impl IntoIterator<Item = Value>) -> Self {
        let values: Vec<_> = values.into_iter().collect();
        if values.is_empty() { self } else { self.with(name, Value::List(values)) }
    }

    pub(super) fn public_key(self, key: Result<AnyPublicKey, Error>) -> Self {
        match key {
            Ok(key) => self
                .text("curve", key.curve().name())
                .text("public_key", text::hex(&key.to_uncompressed())),
            Err(error) => self.text("key_problem", error),
        }
    }
}
