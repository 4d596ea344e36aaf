//! Cutting the input into groups of lines.

use super::Fault;
use encoding_rs_io::DecodeReaderBytesBuilder;
use jadeseal_pki::Error;
use jadeseal_pki::limits::SizeLimit;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

const MOST_LINES: usize = 256;
const MARK: &[u8] = "\u{feff}".as_bytes();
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
}

impl<'a> LineReader<'a> {
    /// Reads UTF-8, or whatever a byte-order mark names.
    pub fn new(source: impl Read + 'a) -> Self {
        let text =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        let source = BufReader::with_capacity(BUFFER, Box::new(text) as _);
        Self { source, number: 0, inside_long_line: false }
    }

    /// The next lines. It waits for the first alone, so a slow source gets prompt answers.
    pub fn next(&mut self) -> io::Result<Option<Lines>> {
        if std::mem::take(&mut self.inside_long_line) {
            self.source.skip_until(b'\n')?;
        }
        let (mut lines, limit) = (Lines::default(), SizeLimit::Line.bytes());
        while lines.places.is_empty() || self.can_extend(&lines) {
            let start = lines.text.len();
            let mut bounded = self.source.by_ref().take((limit + "\r\n".len()) as u64);
            if bounded.read_until(b'\n', &mut lines.text)? == 0 {
                return Ok(None);
            }
            self.number += 1;
            let whole = &lines.text[start..];
            let line = whole.strip_suffix(b"\n").unwrap_or(whole);
            // Files that were joined have a byte-order mark at each seam.
            let mark = if line.starts_with(MARK) { MARK.len() } else { 0 };
            if line.strip_suffix(b"\r").unwrap_or(line).len() > limit {
                self.inside_long_line = line.len() == whole.len();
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

    fn can_extend(&self, lines: &Lines) -> bool {
        lines.places.len() < MOST_LINES && self.source.buffer().contains(&b'\n')
    }
}
