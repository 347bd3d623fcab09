//! Reads `!ERROR:` annotations.

use crate::Message;
use bstr::ByteSlice;

pub(super) const SEVERITIES: [(&str, &str); 4] =
    [("ERROR", "error"), ("WARNING", "warning"), ("PORTABILITY", "portability"), ("BECAUSE", "because")];

#[derive(Default)]
pub(super) struct Annotations {
    /// Each on the line that it belongs to.
    pub expected: Vec<Message>,
    /// The lines of those at the end of the file.
    pub dangling: Vec<u32>,
    pub near_misses: Vec<u32>,
}

/// A file's byte-order mark, and its lines with their ends.
pub(super) fn lines(source: &[u8]) -> (&[u8], impl Iterator<Item = &[u8]>) {
    let (mark, text) = fastlit_source::split_mark(source);
    (mark, text.lines_with_terminator())
}

/// An annotation's text up to its keyword, its severity and its message.
pub(super) fn parse(line: &[u8]) -> Option<(&[u8], &'static str, &[u8])> {
    let comment = line.trim_ascii_start().strip_prefix(b"!")?.trim_ascii_start();
    SEVERITIES.iter().find_map(|(keyword, severity)| {
        let message = comment.strip_prefix(keyword.as_bytes())?.strip_prefix(b": ")?;
        Some((&line[..line.len() - comment.len()], *severity, message.trim_ascii_end()))
    })
}

impl Annotations {
    pub fn of(source: &[u8]) -> Self {
        let mut found = Annotations::default();
        let mut attached = 0;
        for (line, number) in lines(source).1.zip(1..) {
            if let Some((_, severity, text)) = parse(line) {
                let text = text.to_str_lossy().into_owned();
                found.expected.push(Message { file: None, line: number, severity: severity.into(), text });
                continue;
            }
            found.expected[attached..].iter_mut().for_each(|message| message.line = number);
            attached = found.expected.len();
            if memchr::memchr(b'!', line).is_some() && is_near_miss(line) {
                found.near_misses.push(number);
            }
        }
        found.dangling = found.expected.drain(attached..).map(|message| message.line).collect();
        found
    }
}

fn is_near_miss(line: &[u8]) -> bool {
    let mut quote = None;
    let starts_comment = |&byte: &u8| {
        if matches!(byte, b'"' | b'\'') && quote.is_none_or(|open| open == byte) {
            quote = quote.xor(Some(byte));
        }
        byte == b'!' && quote.is_none()
    };
    let Some(start) = line.iter().position(starts_comment) else { return false };
    let marks = line[start..].iter().take_while(|byte| b"! \t".contains(byte)).count();
    SEVERITIES.iter().any(|(keyword, _)| {
        let Some((word, rest)) = line[start + marks..].split_at_checked(keyword.len()) else { return false };
        let lacks_colon = word == keyword.as_bytes() && rest.starts_with(b" ") && !rest.starts_with(b" STOP");
        lacks_colon || word.eq_ignore_ascii_case(keyword.as_bytes()) && rest.trim_ascii_start().starts_with(b":")
    })
}
