//! Cutting the input into groups of lines.

use super::Fault;
use encoding_rs_io::DecodeReaderBytesBuilder;
use jadeseal_api::formats::Error;
use jadeseal_api::limits::SizeLimit;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

const MOST_LINES: usize = 256;
const MARK: &[u8] = "\u{feff}".as_bytes();
/// Each costs a parse of the record so far.
const MOST_INNER_RETURNS: usize = 16;
const BUFFER: usize = 1 << 20;

/// Lines that are worked on together. Blank ones are left out.
#[derive(Default)]
pub struct Lines {
    text: Vec<u8>,
    /// Each line's number, and its place in `text` unless it is too long.
    places: Vec<(u64, Option<Range<usize>>)>,
}

impl Lines {
    /// Each line's number and its text, trimmed.
    pub fn iter(&self) -> impl Iterator<Item = (u64, Result<&str, Fault>)> {
        let text = |place: &Option<Range<usize>>| {
            let place =
                place.clone().ok_or_else(|| Error::TooLarge(SizeLimit::Line).to_string())?;
            str::from_utf8(self.text[place].trim_ascii())
                .map_err(|_| "the line is not UTF-8".into())
        };
        self.places.iter().map(move |(number, place)| (*number, text(place)))
    }
}

pub struct LineReader<'a> {
    source: BufReader<Box<dyn Read + 'a>>,
    number: u64,
    inside_long_line: bool,
    /// A line feed that comes next belongs to the last line.
    after_return: bool,
}

impl<'a> LineReader<'a> {
    /// Reads UTF-8, or whatever a byte-order mark names.
    pub fn new(source: impl Read + 'a) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let source = BufReader::with_capacity(BUFFER, Box::new(text) as _);
        Self { source, number: 0, inside_long_line: false, after_return: false }
    }

    /// The next lines. It waits for the first alone, so a slow source gets prompt answers.
    pub fn next(&mut self) -> io::Result<Option<Lines>> {
        while self.inside_long_line {
            let mut rest = Vec::new();
            self.inside_long_line =
                self.read_to_break(&mut rest, BUFFER)?.is_none() && !rest.is_empty();
        }
        let (mut lines, limit) = (Lines::default(), SizeLimit::Line.bytes());
        while lines.places.is_empty() || self.can_extend(&lines) {
            let start = lines.text.len();
            let is_ended = self.read_line(&mut lines.text, start + limit + 1)?;
            let line = &lines.text[start..];
            if !is_ended && line.is_empty() {
                return Ok((!lines.places.is_empty()).then_some(lines));
            }
            self.number += 1;
            // Files that were joined have a byte-order mark at each seam.
            let mark = if line.starts_with(MARK) { MARK.len() } else { 0 };
            if line.len() > limit {
                self.inside_long_line = !is_ended;
                lines.places.push((self.number, None));
                break;
            } else if line[mark..].trim_ascii().is_empty() {
                lines.text.truncate(start);
            } else {
                lines.places.push((self.number, Some(start + mark..lines.text.len())));
            }
        }
        Ok(Some(lines))
    }

    /// Appends a line without its end, and tells whether it had one. A bare CR ends a line, unless it
    /// is white space inside an unfinished record.
    fn read_line(&mut self, text: &mut Vec<u8>, most: usize) -> io::Result<bool> {
        let start = text.len();
        for _ in 0..MOST_INNER_RETURNS {
            let end = self.read_to_break(text, most)?;
            let is_unfinished = || {
                let line = &text[start..];
                let line = line.strip_prefix(MARK).unwrap_or(line).trim_ascii_start();
                let parsed = serde_json::from_slice::<serde::de::IgnoredAny>(line);
                !line.is_empty() && parsed.is_err_and(|error| error.is_eof())
            };
            if end != Some(b'\r') || self.source.buffer().starts_with(b"\n") || !is_unfinished() {
                return Ok(end.is_some());
            }
            // A record that was cut short must not take the next one with it.
            if matches!(self.source.fill_buf()?, [] | [b'{' | b'\r' | b'\n', ..]) {
                break;
            }
            text.push(b'\r');
        }
        Ok(true)
    }

    /// Appends what comes before the next CR or LF, and gives that. `None` is the end of the input,
    /// or `most` bytes in `text`.
    fn read_to_break(&mut self, text: &mut Vec<u8>, most: usize) -> io::Result<Option<u8>> {
        if std::mem::take(&mut self.after_return) && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        loop {
            let ready = self.source.fill_buf()?;
            let ready = &ready[..ready.len().min(most.saturating_sub(text.len()))];
            let length = memchr::memchr2(b'\r', b'\n', ready).unwrap_or(ready.len());
            let end = ready.get(length).copied();
            text.try_reserve(length + 1)?;
            text.extend_from_slice(&ready[..length]);
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                self.after_return = end == Some(b'\r');
                return Ok(end);
            }
        }
    }

    fn can_extend(&self, lines: &Lines) -> bool {
        let ready = self.source.buffer();
        let ready = ready.strip_prefix(b"\n").filter(|_| self.after_return).unwrap_or(ready);
        lines.places.len() < MOST_LINES && memchr::memchr2(b'\r', b'\n', ready).is_some()
    }
}
