//! Writes the normalised text of statements, and notes where each byte came from.

use std::ops::Range;

use fastlit_source::{FileId, Span};

use crate::ast::Loc;
use crate::cooked::Cooked;
use crate::parser::is_name_byte;

/// Why writing stopped.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stop {
    End,
    Comment,
    Ampersand,
    /// Perhaps a C comment.
    SlashStar,
}

#[derive(Clone, Copy, PartialEq)]
enum Literal {
    None,
    Quoted(u8),
    /// With the number of characters still to come.
    Hollerith(usize),
}

/// The bytes that are copied with no further thought.
static PLAIN: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        table[byte as usize] = !matches!(
            byte,
            b'!' | b'&' | b'\'' | b'"' | b'(' | b')' | b'/' | b'h' | b'H' | b'?' | b'`' | b'^' | b'|' | b'~' | b'#'
        );
        byte += 1;
    }
    table
};

pub(super) struct Writer {
    text: Vec<u8>,
    origins: Vec<(u32, Span)>,
    gaps: Vec<u32>,
    unchecked: Vec<u32>,
    /// `?` is a token.
    pub takes_conditionals: bool,
    backslash: bool,
    fixed_form: bool,
    /// Where the current statement starts, and where it goes on after its label field, sentinel or settled part.
    start: usize,
    body: usize,
    literal: Literal,
    /// The parts of the current statement that keep their case.
    literals: Vec<Range<usize>>,
    wants_blank: bool,
    open_parentheses: Vec<usize>,
    /// Those that were open at `body`.
    settled_parentheses: Vec<usize>,
    problem: Option<(usize, String)>,
    /// Kept only for a listing, in which the text keeps its case too.
    pub layout: Option<Layout>,
}

/// What normalising drops, and a listing shows. Each is in order.
#[derive(Default)]
pub(super) struct Layout {
    /// The offsets before which blanks were dropped.
    pub blanks: Vec<usize>,
    /// Those that are shown whatever stands around them, such as a macro's.
    pub kept_blanks: Vec<usize>,
    pub literals: Vec<Range<usize>>,
    /// Where each statement in fixed form starts.
    pub fixed_statements: Vec<usize>,
}

impl Writer {
    pub fn new(capacity: usize, backslash: bool) -> Writer {
        Writer {
            text: Vec::with_capacity(capacity + 16),
            origins: Vec::with_capacity(capacity / 16),
            gaps: Vec::new(),
            unchecked: Vec::new(),
            takes_conditionals: false,
            backslash,
            fixed_form: false,
            start: 0,
            body: 0,
            literal: Literal::None,
            literals: Vec::new(),
            wants_blank: false,
            open_parentheses: Vec::new(),
            settled_parentheses: Vec::new(),
            problem: None,
            layout: None,
        }
    }

    pub fn finish(mut self, file: FileId) -> Cooked {
        if self.origins.is_empty() {
            self.origins.push((0, Span { file, start: 0, end: 0 }));
        }
        let text = String::from_utf8(self.text).expect("only whole characters are written");
        Cooked { text, origins: self.origins, gaps: self.gaps, unchecked: self.unchecked }
    }

    /// The current statement, less any label or sentinel.
    pub fn statement(&self) -> &[u8] {
        &self.text[self.body..]
    }

    /// Takes back the whole of the current statement. The next may depend on it, and so goes unchecked.
    pub fn discard(&mut self) {
        self.body = self.start;
        self.rewind();
        self.unchecked.push(self.start as u32);
    }

    pub fn note_gap(&mut self) {
        self.gaps.push(self.text.len() as u32);
    }

    pub fn begin(&mut self, fixed_form: bool) {
        if let Some(layout) = self.layout.as_mut().filter(|_| fixed_form) {
            layout.fixed_statements.push(self.text.len());
        }
        self.fixed_form = fixed_form;
        (self.start, self.body) = (self.text.len(), self.text.len());
        self.settled_parentheses.clear();
        self.literals.clear();
        self.reset();
    }

    fn reset(&mut self) {
        (self.literal, self.wants_blank, self.problem) = (Literal::None, false, None);
        self.open_parentheses.clone_from(&self.settled_parentheses);
    }

    /// Puts what has been written so far beyond the reach of `rewind`.
    pub fn settle(&mut self, ends_with_blank: bool) {
        self.text.extend((ends_with_blank && !self.fixed_form).then_some(b' '));
        self.body = self.text.len();
        self.settled_parentheses.clone_from(&self.open_parentheses);
    }

    /// Makes the current statement a continuation of the previous one.
    pub fn reopen(&mut self) {
        self.text.pop();
        self.begin(self.fixed_form);
    }

    /// Takes back all but the label field or sentinel.
    pub fn rewind(&mut self) {
        self.text.truncate(self.body);
        if let Some(layout) = &mut self.layout {
            for blanks in [&mut layout.blanks, &mut layout.kept_blanks] {
                blanks.truncate(blanks.partition_point(|&offset| offset < self.body));
            }
        }
        self.origins.truncate(self.origins.partition_point(|&(offset, _)| (offset as usize) < self.body));
        self.literals.retain(|literal| literal.end <= self.body);
        self.reset();
    }

    /// Whether `next` doubles the quote that was written last.
    pub fn splits_doubled_quote(&self, next: u8) -> bool {
        matches!(next, b'\'' | b'"') && self.text.last() == Some(&next)
    }

    pub fn is_between_statements(&self) -> bool {
        matches!(self.text.last(), None | Some(b'\n' | b';'))
    }

    pub fn sentinel(&mut self, sentinel: &str, origin: Span) {
        self.prefix(sentinel.bytes(), origin);
    }

    pub fn label(&mut self, field: &[u8], mut origin: Span) {
        origin.start += field.iter().take_while(|byte| **byte == b' ').count() as u32;
        let is_listed = self.layout.is_some();
        self.prefix(field.trim_ascii().iter().copied().filter(|byte| is_listed || byte.is_ascii_digit()), origin);
    }

    fn prefix(&mut self, bytes: impl Iterator<Item = u8>, origin: Span) {
        self.origins.push((self.text.len() as u32, origin));
        self.text.extend(bytes.chain([b' ']));
        self.body = self.text.len();
    }

    pub fn blank(&mut self) {
        self.wants_blank = true;
    }

    pub fn wants_blank(&self) -> bool {
        self.wants_blank
    }

    pub fn is_directive(&self) -> bool {
        self.text.get(self.start) == Some(&b'!')
    }

    /// Treats the blanks of the current statement as free form does.
    pub fn keep_blanks(&mut self) {
        let start = self.start;
        self.layout.iter_mut().for_each(|layout| _ = layout.fixed_statements.pop_if(|last| *last == start));
        self.fixed_form = false;
    }

    pub fn keep_blank(&mut self) {
        self.layout.iter_mut().for_each(|layout| layout.kept_blanks.push(self.text.len()));
    }

    /// Ends the previous statement with `&`, if it lacks one.
    pub fn mark_as_continued(&mut self, origin: Span) {
        if !self.text.ends_with(b"&\n") && self.text.pop().is_some() {
            self.text.extend(b"&\n");
            self.begin(self.fixed_form);
        }
        if self.fixed_form { self.mark(origin, 0) } else { self.ampersand(origin) }
    }

    /// Writes a continuation mark that a listing keeps.
    pub fn ampersand(&mut self, origin: Span) {
        if std::mem::take(&mut self.wants_blank) && !self.fixed_form {
            self.keep_blank();
        }
        self.mark(origin, 0);
        self.text.push(b'&');
    }

    pub fn in_literal(&self) -> bool {
        self.literal != Literal::None
    }

    /// Where the finished literals of the current statement were written.
    pub fn literal_spans(&self) -> impl Iterator<Item = Span> {
        let finished = self.literals.iter().filter(|range| !range.is_empty());
        finished.map(|range| {
            crate::cooked::span(&self.origins, Loc { start: range.start as u32 - 1, end: range.end as u32 })
        })
    }

    pub fn in_parentheses(&self) -> bool {
        !self.open_parentheses.is_empty()
    }

    /// Gives a literal the blanks that a short fixed-form line is taken to have.
    pub fn pad_literal(&mut self, blanks: usize) {
        match self.literal {
            Literal::Quoted(_) => self.text.extend(std::iter::repeat_n(b' ', blanks)),
            _ => self.pad_hollerith(blanks),
        }
    }

    pub fn pad_hollerith(&mut self, blanks: usize) {
        if let Literal::Hollerith(count) = self.literal {
            self.text.extend(std::iter::repeat_n(b' ', blanks.min(count)));
            self.literal = Literal::Hollerith(count.saturating_sub(blanks));
            self.close_finished_hollerith();
        }
    }

    fn open_literal(&mut self, literal: Literal) {
        self.literal = literal;
        self.literals.push(self.text.len()..self.text.len());
    }

    fn close_literal(&mut self) {
        self.literal = Literal::None;
        if let Some(range) = self.literals.last_mut() {
            range.end = self.text.len();
        }
    }

    fn close_finished_hollerith(&mut self) {
        if self.literal == Literal::Hollerith(0) {
            self.close_literal();
        }
    }

    /// Notes that the next byte written comes from `index` in `origin`.
    #[inline]
    fn mark(&mut self, origin: Span, index: usize) {
        let start = (origin.start + index as u32).min(origin.end);
        self.origins.push((self.text.len() as u32, Span { start, ..origin }));
    }

    /// Writes `bytes` up to a comment or a continuation mark, and gives the number that it took.
    pub fn write(&mut self, bytes: &[u8], origin: Span) -> (usize, Stop) {
        // The distance from an index to its place in the text, as long as nothing is dropped.
        let mut shift = None;
        let mut index = 0;
        while let Some(&byte) = bytes.get(index) {
            if self.literal == Literal::None {
                match byte {
                    b' ' | b'\t' | b'\r' | b'\x0c' | b'\xa0' => {
                        self.wants_blank = true;
                        index += 1 + bytes[index + 1..].iter().take_while(|&&byte| byte == b' ').count();
                        continue;
                    }
                    b'\xc2' if bytes.get(index + 1) == Some(&b'\xa0') => {
                        index += 1;
                        continue;
                    }
                    b'!' => return (index, Stop::Comment),
                    b'&' if !self.fixed_form
                        || bytes[index + 1..].trim_ascii().first().is_none_or(|&next| next == b'!') =>
                    {
                        return (index, Stop::Ampersand);
                    }
                    b'/' if bytes.get(index + 1) == Some(&b'*') => return (index, Stop::SlashStar),
                    _ => {}
                }
                if let Some(layout) = self.layout.as_mut().filter(|_| self.wants_blank) {
                    layout.blanks.push(self.text.len());
                }
                if std::mem::take(&mut self.wants_blank)
                    && !self.fixed_form
                    && !matches!(byte, b'(' | b')')
                    && !matches!(self.text.last(), None | Some(b'(' | b'\n' | b' '))
                {
                    self.text.push(b' ');
                }
            } else if byte == b'&' && !self.fixed_form && bytes[index + 1..].trim_ascii().is_empty() {
                return (index, Stop::Ampersand);
            }
            if shift != Some(self.text.len().wrapping_sub(index)) {
                shift = Some(self.text.len().wrapping_sub(index));
                self.mark(origin, index);
            }
            index +=
                if self.literal == Literal::None { self.code(&bytes[index..]) } else { self.literal(&bytes[index..]) };
        }
        (index, Stop::End)
    }

    /// Writes at least one byte outside a literal, and says how many.
    #[inline]
    fn code(&mut self, bytes: &[u8]) -> usize {
        let (byte, offset) = (bytes[0], self.text.len());
        self.text.push(byte);
        match byte {
            b'(' => self.open_parentheses.push(offset),
            b')' if self.open_parentheses.pop().is_none() && self.layout.is_none() => {
                self.note_problem(offset, "Unmatched ')'".into())
            }
            b'\'' | b'"' => {
                self.open_literal(Literal::Quoted(byte));
                return 1;
            }
            b'h' | b'H' if let Some(count) = self.hollerith_count(offset) => {
                self.open_literal(Literal::Hollerith(count));
                return 1;
            }
            b'?' if self.takes_conditionals => {}
            b'?' | b'`' | b'^' | b'|' | b'~' | b'#' => {
                self.note_problem(offset, format!("bad character ('{}') in Fortran token", byte as char))
            }
            ..b' ' | b'\x7f'.. => {
                self.text[offset] = b'?';
                self.note_problem(offset, format!("bad character (0x{byte:02x}) in Fortran token"));
            }
            _ => {}
        }
        let is_lone_blank = |at: usize| bytes.get(at + 1).is_some_and(|&next| PLAIN[next as usize]);
        let keeps_blanks = !self.fixed_form && self.layout.is_none();
        let is_plain = |at: usize| match bytes[at] {
            byte if PLAIN[byte as usize] => true,
            b'h' | b'H' => bytes[at - 1].is_ascii_alphabetic(),
            b' ' => keeps_blanks && bytes[at - 1] != b'(' && is_lone_blank(at),
            _ => false,
        };
        let length = (1..bytes.len()).find(|&at| !is_plain(at)).unwrap_or(bytes.len());
        self.text.extend_from_slice(&bytes[1..length]);
        length
    }

    fn note_problem(&mut self, offset: usize, message: String) {
        self.problem.get_or_insert((offset, message));
    }

    /// Writes one character of a literal, and gives its length. A byte that is not UTF-8 is taken as Latin-1.
    fn literal(&mut self, bytes: &[u8]) -> usize {
        let byte = bytes[0];
        let mut length = 1;
        if byte.is_ascii() {
            self.text.push(byte);
        } else {
            let valid = bytes[..bytes.len().min(4)].utf8_chunks().next().and_then(|chunk| chunk.valid().chars().next());
            length = valid.map_or(1, char::len_utf8);
            self.text.extend_from_slice(valid.unwrap_or(byte as char).encode_utf8(&mut [0; 4]).as_bytes());
        }
        match self.literal {
            Literal::Quoted(quote) if byte == quote => self.close_literal(),
            Literal::Quoted(_)
                if byte == b'\\' && self.backslash && matches!(bytes.get(1), Some(b'\\' | b'\'' | b'"')) =>
            {
                self.text.push(bytes[1]);
                length = 2;
            }
            Literal::Hollerith(count) => {
                self.literal = Literal::Hollerith(count - 1);
                self.close_finished_hollerith();
            }
            _ => {}
        }
        length
    }

    /// The count before the `H` at `offset`, if it starts a Hollerith constant.
    #[inline]
    fn hollerith_count(&self, offset: usize) -> Option<usize> {
        let before = &self.text[self.literals.last().map_or(self.body, |last| last.end)..offset];
        before.last().filter(|byte| byte.is_ascii_digit())?;
        let (before, digits) =
            before.split_at(before.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1));
        let statement = &self.text[self.body..offset];
        let label = statement.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b' ')).count();
        let is_format = || super::line::starts_with(&statement[label..], b"format(");
        let is_hollerith = match before.trim_ascii_end() {
            [] => !self.literals.is_empty(),
            // `CHARACTER*2 H` declares H, but `DATA C/2*2HAB/` repeats a constant.
            [.., b'*'] => statement.contains(&b'/') || statement.contains(&b'='),
            [.., last] if is_name_byte(*last) => is_format(),
            _ => true,
        };
        str::from_utf8(digits).ok()?.parse().ok().filter(|&count| is_hollerith && count > 0)
    }

    fn lower_case(&mut self) {
        let mut code = self.start;
        for literal in &self.literals {
            self.text[code..literal.start].make_ascii_lowercase();
            code = literal.end;
        }
        self.text[code..].make_ascii_lowercase();
    }

    /// Ends the statement, and gives its first error. A `lenient` one, such as a directive, has none.
    pub fn end(&mut self, lenient: bool) -> Option<(Span, String)> {
        if let Literal::Quoted(_) = self.literal {
            let quote = self.literals.last().map_or(self.start, |last| last.start - 1);
            self.problem = Some((quote, "Incomplete character literal".into()));
        }
        if self.in_literal() {
            self.close_literal();
        }
        if let Some(&offset) = self.open_parentheses.first().filter(|_| self.layout.is_none()) {
            self.note_problem(offset, "Unmatched '('".into());
        }
        match &mut self.layout {
            Some(layout) => layout.literals.extend_from_slice(&self.literals),
            None => self.lower_case(),
        }
        // A listing keeps directives and conditional lines as they are, and may leave a statement in pieces.
        let is_piece = matches!(self.text.get(self.start), Some(b'!' | b'&')) || self.text.ends_with(b"&");
        let lenient = lenient || self.layout.is_some() && is_piece;
        if self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b'\n');
        }
        let (offset, message) = self.problem.take().filter(|_| !lenient)?;
        Some((crate::cooked::span(&self.origins, Loc { start: offset as u32, end: offset as u32 + 1 }), message))
    }
}
