//! Prints messages about places in the check file, the input and the command line.

use std::cell::OnceCell;
use std::io::Write;

use bstr::ByteSlice;

/// A named text. A place is a slice of one of these, and is traced back to it by address.
pub struct Buffer<'a> {
    pub name: String,
    pub text: &'a [u8],
    line_starts: OnceCell<Vec<usize>>,
}

impl<'a> Buffer<'a> {
    pub fn new(name: impl Into<String>, text: &'a [u8]) -> Self {
        Buffer { name: name.into(), text, line_starts: OnceCell::new() }
    }

    pub fn offset(&self, place: &[u8]) -> Option<usize> {
        place.as_ptr().addr().checked_sub(self.text.as_ptr().addr()).filter(|&offset| offset <= self.text.len())
    }

    /// The line and column, from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let ends = || memchr::memchr_iter(b'\n', self.text).map(|end| end + 1);
        let starts = self.line_starts.get_or_init(|| std::iter::once(0).chain(ends()).collect());
        let line = starts.partition_point(|&start| start <= offset);
        let before = &self.text[starts[line - 1]..offset];
        (line, before.len() - memchr::memrchr(b'\r', before).map_or(0, |at| at + 1) + 1)
    }
}

/// A mistake in a check file or a definition.
pub struct Error<'a> {
    pub place: &'a [u8],
    pub message: String,
    /// A blank line follows it, as in LLVM for mistakes in names and expressions.
    spaced: bool,
}

impl<'a> Error<'a> {
    pub fn new(place: &'a [u8], message: impl Into<String>) -> Self {
        Error { place, message: message.into(), spaced: false }
    }

    pub fn spaced(self) -> Self {
        Error { spaced: true, ..self }
    }
}

pub type Parsed<'a, T> = Result<T, Error<'a>>;

pub fn fail<'a, T>(place: &'a [u8], message: impl Into<String>) -> Parsed<'a, T> {
    Err(Error::new(place, message))
}

#[derive(Clone, Copy, PartialEq)]
pub enum Level {
    Error,
    Remark,
    Note,
}

pub const BOLD: &str = "\x1b[1m";
pub const GREY: &str = "\x1b[0;1;30m";
pub const RED: &str = "\x1b[0;1;31m";
pub const GREEN: &str = "\x1b[0;1;32m";
pub const RESET: &str = "\x1b[0m";

pub struct Printer<'a> {
    pub buffers: Vec<Buffer<'a>>,
    pub color: bool,
    pub out: Vec<u8>,
}

impl Printer<'_> {
    pub fn style(&mut self, code: &str) {
        if self.color {
            self.out.extend(code.bytes());
        }
    }

    pub fn styled(&mut self, code: &str, text: &str) {
        self.style(code);
        self.out.extend(text.bytes());
        self.style(RESET);
    }

    pub fn line(&mut self, text: &str) {
        let _ = writeln!(self.out, "{text}");
    }

    /// The index of the buffer that holds `place`, and the offset in it.
    pub fn locate(&self, place: &[u8]) -> (usize, usize) {
        let found = self.buffers.iter().enumerate().filter_map(|(index, buffer)| Some((index, buffer.offset(place)?)));
        // The end of one buffer may have the address of another's start.
        found.min_by_key(|&(_, offset)| offset).unwrap_or_default()
    }

    pub fn error(&mut self, error: &Error) {
        self.say(Level::Error, &error.place[..0], &error.message);
        self.out.extend(error.spaced.then_some(b'\n'));
    }

    /// Prints a message and its source line, with `place` underlined.
    pub fn say(&mut self, level: Level, place: &[u8], message: &str) {
        let (index, offset) = self.locate(place);
        self.say_at(level, index, offset..offset + place.len(), message);
    }

    pub fn say_at(&mut self, level: Level, buffer: usize, range: std::ops::Range<usize>, message: &str) {
        let buffer = &self.buffers[buffer];
        let (number, column) = buffer.position(range.start);
        let rest = &buffer.text[range.start + 1 - column..];
        let line = &rest[..rest.find_byteset(b"\n\r").unwrap_or(rest.len())];
        self.styled(BOLD, &format!("{}:{number}:{column}: ", buffer.name));
        match level {
            Level::Error => self.styled(RED, "error: "),
            Level::Remark => self.styled("\x1b[0;1;34m", "remark: "),
            Level::Note => self.styled(GREY, "note: "),
        }
        self.styled(BOLD, &format!("{message}\n"));
        let (mut shown, mut marks) = (Vec::new(), String::new());
        for (index, &byte) in line.iter().chain(b"\n").enumerate() {
            let width = if byte == b'\t' { 8 - shown.len() % 8 } else { 1 };
            shown.extend(std::iter::repeat_n(if byte == b'\t' { b' ' } else { byte }, width));
            if index + 1 < column + range.len().max(1) && (index < line.len() || index + 1 == column) {
                let mark = [' ', '^', '~'][(index + 2).saturating_sub(column).min(2)];
                marks.extend(std::iter::repeat_n(mark, width));
            }
        }
        self.out.extend(shown);
        // The width of other characters is unknown, so a caret could mislead.
        if line.is_ascii() {
            self.styled(GREEN, &(marks + "\n"));
        }
    }
}
