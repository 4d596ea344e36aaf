//! The lines that answer a group of records, and their count.

use std::fmt::Write;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub ok: u64,
    pub rejected: u64,
    pub unreadable: u64,
    /// The first line that is not ok.
    pub first_bad: Option<u64>,
}

impl Tally {
    /// Adds the count of later lines.
    pub fn add(&mut self, later: Self) {
        self.ok += later.ok;
        self.rejected += later.rejected;
        self.unreadable += later.unreadable;
        self.first_bad = self.first_bad.or(later.first_bad);
    }
}

#[derive(Default)]
pub struct Reply {
    pub text: String,
    pub tally: Tally,
}

impl Reply {
    pub fn verdict(&mut self, line: u64, ok: bool) {
        let _ = writeln!(self.text, r#"{{"line":{line},"ok":{ok}}}"#);
        let (first_bad, none) = ((!ok).then_some(line), Tally::default());
        self.tally.add(Tally { ok: ok.into(), rejected: (!ok).into(), first_bad, ..none });
    }

    pub fn unreadable(&mut self, line: u64, fault: &str) {
        let fault = serde_json::Value::from(fault);
        self.push_harmless(&format!(r#"{{"line":{line},"ok":false,"error":{fault}}}"#));
        self.text.push('\n');
        self.tally.add(Tally { unreadable: 1, first_bad: Some(line), ..Tally::default() });
    }

    /// Writes a record back with more fields. Its own keep their order and their numbers' digits.
    pub fn completed<'a>(
        &mut self,
        record: &str,
        fields: impl Iterator<Item = (&'a str, &'a str)>,
    ) {
        self.push_harmless(record.strip_suffix('}').expect("a record is a JSON object"));
        for (name, value) in fields {
            self.text.extend([",\"", name, "\":\"", value, "\""]);
        }
        self.text.push_str("}\n");
        self.tally.ok += 1;
    }

    /// Adds the same JSON with nothing that a terminal would act on.
    fn push_harmless(&mut self, json: &str) {
        for c in json.chars() {
            match c {
                ' '..='~' => self.text.push(c),
                // JSON allows these only between values, and the rest only inside strings.
                '\t' | '\r' => self.text.push(' '),
                _ if c.escape_debug().len() == 1 => self.text.push(c),
                _ => c.encode_utf16(&mut [0; 2]).iter().for_each(|unit| {
                    let _ = write!(self.text, "\\u{unit:04x}");
                }),
            }
        }
    }
}
