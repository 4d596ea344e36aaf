//! What a key, certificate, signature, ciphertext or container is. Nothing is verified.

use jadeseal_pki::KeyOptions;
use jadeseal_pki::limits::SizeLimit;
use serde::{Serialize, Serializer};
use zeroize::Zeroizing;

pub use jadeseal_pki::inspect::{Report, Value};

use crate::Result;

/// A CRL can list millions; the JSON has them all.
const MOST_SHOWN: usize = 20;
/// Room for a key's report, so that growing leaves no copy of a secret behind.
const ROOM: usize = 1 << 16;

/// A report on each thing in the file. A private number is among the facts only if `show_secrets`.
/// What a missing password hides is reported as `locked`.
pub fn inspect(saved: &[u8], options: KeyOptions<'_>, show_secrets: bool) -> Result<Vec<Report>> {
    if let Some(report) = by_start(saved) {
        return Ok(vec![report]);
    }
    SizeLimit::Message.check(saved.len() as u64)?;
    Ok(jadeseal_pki::inspect::inspect(saved, options, show_secrets)?)
}

/// The report on a sealed file, which may be of any size, from its first 64 KiB.
pub fn by_start(start: &[u8]) -> Option<Report> {
    #[cfg(feature = "seal")]
    match jadeseal_seal::Header::parse(start) {
        Ok(header) => {
            let (lock, count) = match header.needs_password() {
                true => ("a password", "iterations"),
                false => ("SM2 keys", "recipients"),
            };
            let report = Report::new("sealed file").text("sealed_to", lock);
            return Some(report.with(count, Value::Number(header.count().into())));
        }
        Err(error) if start.starts_with(b"jadeseal") && start.contains(&0) => {
            return Some(Report::new("sealed file").text("problem", error));
        }
        Err(_) => {}
    }
    let _ = start;
    None
}

/// The reports for people, with long lists cut short.
pub fn to_text(reports: &[Report]) -> Zeroizing<String> {
    let mut text = Zeroizing::new(String::with_capacity(ROOM));
    for report in reports {
        write_report(&mut text, report, "");
        text.push('\n');
    }
    text.pop();
    text
}

/// The reports as a JSON array in UTF-8, with an object for each.
pub fn to_json(reports: &[Report]) -> Zeroizing<Vec<u8>> {
    let mut json = Zeroizing::new(Vec::with_capacity(ROOM));
    let mut writer = serde_json::Serializer::pretty(&mut *json);
    writer
        .collect_seq(reports.iter().map(Fields))
        .expect("names are strings, and a vector takes all");
    json.push(b'\n');
    json
}

fn write_report(text: &mut String, report: &Report, indent: &str) {
    for (name, value) in report.fields() {
        text.extend([indent, &name.replace('_', " "), ":"]);
        write_value(text, value, indent);
    }
}

fn write_value(text: &mut String, value: &Value, indent: &str) {
    let mut line = |words: &str| text.extend([" ", words, "\n"]);
    match value {
        Value::Text(words) => line(words),
        Value::Number(number) => line(&number.to_string()),
        Value::Flag(flag) => line(if *flag { "yes" } else { "no" }),
        Value::Report(report) => {
            text.push('\n');
            write_report(text, report, &format!("{indent}    "));
        }
        Value::List(values) => {
            text.push('\n');
            for value in values.iter().take(MOST_SHOWN) {
                text.extend([indent, "  -"]);
                write_value(text, value, indent);
            }
            if let Some(more @ 1..) = values.len().checked_sub(MOST_SHOWN) {
                *text += &format!("{indent}  and {more} more, which the JSON form shows\n");
            }
        }
        _ => line("?"),
    }
}

struct Fields<'a>(&'a Report);
struct Json<'a>(&'a Value);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        to.collect_map(self.0.fields().iter().map(|(name, value)| (name, Json(value))))
    }
}

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> std::result::Result<S::Ok, S::Error> {
        match self.0 {
            Value::Text(words) => to.serialize_str(words),
            Value::Number(number) => to.serialize_u64(*number),
            Value::Flag(flag) => to.serialize_bool(*flag),
            Value::List(values) => to.collect_seq(values.iter().map(Json)),
            Value::Report(report) => Fields(report).serialize(to),
            _ => to.serialize_none(),
        }
    }
}
