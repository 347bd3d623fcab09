//! The output of `-E`: text that is valid in both source forms, with each token as near its own column as it can be.

use std::io::Write;
use std::path::Path;

use fastlit_fortran_syntax::Glyph;
use fastlit_source::{Sources, Span};

const LAST_COLUMN: u32 = 72;
/// A longer run of empty lines is a `#line`.
const MOST_EMPTY_LINES: u32 = 10;

/// As `-fno-reformat` has it: in lower case, one statement a line.
pub fn normalised(glyphs: &[Glyph]) -> Vec<u8> {
    glyphs.iter().map(|it| if it.in_literal { it.byte } else { it.byte.to_ascii_lowercase() }).collect()
}

pub fn reformatted(sources: &Sources, glyphs: &[Glyph], marks_lines: bool) -> Vec<u8> {
    let mut page = Page { sources, text: Vec::new(), last: None, file: None, line: 0, column: 1 };
    for statement in glyphs.split_inclusive(|it| it.byte == b'\n') {
        if marks_lines {
            page.go_to_line(statement[0]);
        }
        page.statement(&statement[..statement.len() - 1]);
    }
    if page.text.is_empty() {
        page.end_line();
    }
    page.text
}

struct Page<'s> {
    sources: &'s Sources,
    text: Vec<u8>,
    /// Where the previous statement was written.
    last: Option<Span>,
    /// Where a reader of the text would take the next byte to be.
    file: Option<&'s Path>,
    line: u32,
    column: u32,
}

impl Page<'_> {
    fn go_to_line(&mut self, first: Glyph) {
        let (file, line) = self.sources.lines.presumed(self.sources, first.origin);
        let is_included_again =
            self.last.is_some_and(|last| last.file == first.origin.file && last.start >= first.origin.start);
        self.last = Some(first.origin);
        if self.file != Some(file) || is_included_again {
            writeln!(self.text, "#line \"{}\" {line}", file.display())
        } else if (self.line..=self.line + MOST_EMPTY_LINES).contains(&line) {
            write!(self.text, "{}", "\n".repeat((line - self.line) as usize))
        } else {
            writeln!(self.text, "#line {line}")
        }
        .expect("a vector takes all");
        (self.file, self.line) = (Some(file), line);
    }

    fn put(&mut self, bytes: &[u8]) {
        self.text.extend_from_slice(bytes);
        self.column += bytes.len() as u32;
    }

    fn pad_to(&mut self, column: u32) {
        (self.column..column).for_each(|_| self.put(b" "));
    }

    fn end_line(&mut self) {
        self.text.push(b'\n');
        (self.line, self.column) = (self.line + 1, 1);
    }

    fn statement(&mut self, glyphs: &[Glyph]) {
        let sentinel: Vec<u8> =
            glyphs.iter().map(|it| it.byte).take_while(|&byte| byte != b' ' && glyphs[0].byte == b'!').collect();
        let (is_directive, mut is_continued) = (sentinel.len() > 2 && sentinel[1] != b'@', false);
        // A conditional line keeps no columns.
        let is_spread = sentinel != b"!$";
        let sources = self.sources;
        let position = |glyph: &Glyph| sources[glyph.origin.file].position(glyph.origin.start);
        let first_line = glyphs.first().map(|it| position(it).0);
        for (index, &glyph) in glyphs.iter().enumerate() {
            if self.column > LAST_COLUMN {
                self.put(b"&");
                self.end_line();
                self.put(&sentinel);
                self.pad_to(6);
                self.put(b"&");
                is_continued = true;
            } else if !is_directive
                && glyph.byte == b'&'
                && index == sentinel.len() + usize::from(!sentinel.is_empty())
                && (index + 1 < glyphs.len() || !sentinel.is_empty())
            {
                self.pad_to(6);
                self.put(b"&");
                continue;
            } else if !is_directive && index >= sentinel.len() && glyph.byte != b' ' && !glyph.byte.is_ascii_digit() {
                self.pad_to(7);
            }
            let (line, column) = position(&glyph);
            if is_spread
                && Some(line) == first_line
                && !is_continued
                && index >= sentinel.len()
                && glyph.byte != b' '
                && column < LAST_COLUMN
            {
                self.pad_to(column);
            }
            self.put(&[glyph.byte]);
        }
        self.end_line();
    }
}
