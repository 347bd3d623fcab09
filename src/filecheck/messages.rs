//! Prints messages about places in the check file, the input and the command line.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::io::Write;

use bstr::ByteSlice;

/// A named text. A place is a slice of one of these, and is traced back to it by address.
pub struct Buffer<'a> {
    pub name: String,
    pub text: &'a [u8],
    /// The offsets after each line feed, and after each carriage return.
    starts: OnceCell<[Vec<usize>; 2]>,
}

impl Buffer<'_> {
    /// The line and column, from 1.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let after = |byte| std::iter::once(0).chain(memchr::memchr_iter(byte, self.text).map(|end| end + 1)).collect();
        let [lines, returns] = self.starts.get_or_init(|| [after(b'\n'), after(b'\r')]);
        let [line, part] = [lines, returns].map(|starts| starts.partition_point(|&start| start <= offset));
        (line, offset - lines[line - 1].max(returns[part - 1]) + 1)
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
    /// The index of the buffer that starts at each address.
    by_address: BTreeMap<usize, usize>,
    pub color: bool,
    pub out: Vec<u8>,
    /// The output has reached its limit, so that nothing more is printed but the first lines of errors.
    pub is_cut: bool,
}

impl<'a> Printer<'a> {
    pub fn new(color: bool) -> Self {
        Printer { buffers: Vec::new(), by_address: BTreeMap::new(), color, out: Vec::new(), is_cut: false }
    }

    pub fn add(&mut self, name: impl Into<String>, text: &'a [u8]) {
        self.by_address.entry(text.as_ptr().addr()).or_insert(self.buffers.len());
        self.buffers.push(Buffer { name: name.into(), text, starts: OnceCell::new() });
    }

    /// How many bytes may be printed: enough for a dump of the whole input.
    pub fn limit(&self) -> usize {
        (32 << 20) + 4 * self.buffers.last().map_or(0, |input| input.text.len())
    }

    /// Says whether `size` more bytes may be printed.
    pub fn make_room(&mut self, size: usize) -> bool {
        if !self.is_cut && self.out.len().saturating_add(size) > self.limit() {
            self.is_cut = true;
            self.line("note: the output is too large; only errors follow, without their notes or a dump of the input");
        }
        !self.is_cut
    }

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
        let address = place.as_ptr().addr();
        let found = self.by_address.range(..=address).next_back().map(|(start, &index)| (index, address - start));
        found.filter(|&(index, offset)| offset <= self.buffers[index].text.len()).unwrap_or_default()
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
        if !self.make_room(message.len()) && level != Level::Error {
            return;
        }
        let buffer = &self.buffers[buffer];
        let (number, column) = buffer.position(range.start);
        let rest = if self.is_cut { &[] } else { &buffer.text[range.start + 1 - column..] };
        let line = &rest[..rest.find_byteset(b"\n\r").unwrap_or(rest.len())];
        self.styled(BOLD, &format!("{}:{number}:{column}: ", buffer.name));
        match level {
            Level::Error => self.styled(RED, "error: "),
            Level::Remark => self.styled("\x1b[0;1;34m", "remark: "),
            Level::Note => self.styled(GREY, "note: "),
        }
        self.styled(BOLD, &format!("{message}\n"));
        if !self.make_room(2 * line.len()) {
            return;
        }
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
