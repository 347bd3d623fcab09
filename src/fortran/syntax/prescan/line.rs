//! Classifies one source line, in either form.

use crate::Liberty;
use std::ops::Range;

use super::{Prescanner, Reader};
use crate::Features;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sentinel {
    Compiler,
    OpenMp,
    OpenAcc,
    Cuf,
}

impl Sentinel {
    pub fn text(self) -> &'static str {
        match self {
            Sentinel::Compiler => "!dir$",
            Sentinel::OpenMp => "!$omp",
            Sentinel::OpenAcc => "!$acc",
            Sentinel::Cuf => "!$cuf",
        }
    }

    /// The enabled sentinel that `text`, which follows the comment character, starts with.
    pub fn starting(text: &[u8], features: &Features) -> Option<Sentinel> {
        let sentinel = match &text.first_chunk::<4>()?.map(|byte| byte.to_ascii_lowercase()) {
            b"dir$" => Sentinel::Compiler,
            b"pgi$" if features.cuda && features.allows(Liberty::PgiSentinel) => Sentinel::Compiler,
            b"gcc$" | b"dec$" if features.allows(Liberty::NoArgCheck) && asks_no_check(text) => Sentinel::Compiler,
            b"$omp" if features.openmp.is_some() => Sentinel::OpenMp,
            b"$acc" if features.openacc => Sentinel::OpenAcc,
            b"$cuf" if features.cuda => Sentinel::Cuf,
            _ => return None,
        };
        Some(sentinel)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum LineKind {
    Comment,
    Preprocessor,
    Source,
    Directive(Sentinel),
}

#[derive(Debug)]
pub(super) struct Line {
    pub kind: LineKind,
    /// Fixed form's label field, or a directive's sentinel.
    pub label: Range<usize>,
    pub text: Range<usize>,
    /// Whether it has a mark in column 6, or a leading `&`.
    pub continues: bool,
    /// The sentinel of conditional compilation that it starts with.
    pub condition: Option<Range<usize>>,
    /// How many columns a fixed-form line is short of its limit.
    pub padding: usize,
    pub next: usize,
}

impl Line {
    pub fn sentinel(&self) -> Option<Sentinel> {
        if let LineKind::Directive(sentinel) = self.kind { Some(sentinel) } else { None }
    }

    /// Finds the label, the continuation mark and the text of a fixed-form line, whose label may start at `field`.
    fn split_fields(&mut self, bytes: &[u8], field: usize) {
        let (start, end) = (self.label.start, self.text.end);
        let column_6 = (start + 5).min(end);
        let tab = bytes[field.min(column_6)..(start + 6).min(end)].iter().position(|&byte| byte == b'\t');
        if self.continues {
            self.text.start = start + 1;
        } else if let Some(tab) = tab {
            self.label = field..field + tab;
            self.continues = matches!(bytes[self.label.end + 1], b'1'..=b'9');
            self.text.start = self.label.end + 1 + usize::from(self.continues);
        } else {
            self.label = field.min(column_6)..column_6;
            self.continues = column_6 < end && !matches!(bytes[column_6], b' ' | b'0');
            self.text.start = (start + 6).min(end);
        }
    }

    /// Drops what a fixed-form line has past its last column.
    fn cut_at(&mut self, bytes: &[u8], start: usize, columns: usize) {
        let end = self.text.end;
        let limit = self.text.start + columns - 6;
        self.padding = limit.saturating_sub(end);
        if limit < end && !bytes[start..limit].contains(&b'\t') {
            // A column is a character, not a byte.
            let mut characters = (self.text.start..end).filter(|&pos| bytes[pos] & 0xc0 != 0x80);
            self.text.end = characters.nth(columns - 6).unwrap_or(end);
        }
    }
}

fn asks_no_check(directive: &[u8]) -> bool {
    let line = directive.split(|&byte| byte == b'\n').next().unwrap_or_default();
    line.windows(12).any(|word| word.eq_ignore_ascii_case(b"no_arg_check"))
}

pub(super) fn starts_with(text: &[u8], lower_case: &[u8]) -> bool {
    text.get(..lower_case.len()).is_some_and(|start| start.eq_ignore_ascii_case(lower_case))
}

/// The end of the line that holds `pos`, before any CR, and the start of the next.
pub(super) fn line_end(bytes: &[u8], pos: usize) -> (usize, usize) {
    let newline = pos + memchr::memchr(b'\n', &bytes[pos..]).unwrap_or(0);
    (newline - usize::from(newline > pos && bytes[newline - 1] == b'\r'), newline + 1)
}

fn past_blanks(bytes: &[u8], mut pos: usize) -> usize {
    loop {
        pos += match bytes[pos] {
            b' ' | b'\t' | b'\x0c' | b'\xa0' => 1,
            b'\xc2' if bytes[pos + 1] == b'\xa0' => 2,
            _ => return pos,
        }
    }
}

impl Prescanner<'_> {
    /// The length of the conditional compilation sentinel that `text`, after the comment character, starts with.
    fn conditional_sentinel(&self, text: &[u8]) -> Option<usize> {
        let features = &self.options.features;
        if features.cuda && starts_with(text, b"@cuf") || features.openacc && starts_with(text, b"@acc") {
            return Some(4);
        }
        (features.openmp.is_some() && text[0] == b'$').then_some(1)
    }

    pub(super) fn classify(&self, bytes: &[u8], start: usize) -> Line {
        let first = past_blanks(bytes, start);
        let (end, next) = line_end(bytes, first);
        let mut line = Line {
            kind: LineKind::Source,
            label: start..start,
            text: first..end,
            continues: false,
            condition: None,
            padding: 0,
            next,
        };
        let in_column_6 = self.fixed_form && bytes[start..first] == *b"     ";
        if first >= end || starts_with(&bytes[first..], b"@process") {
            line.kind = LineKind::Comment;
        } else if bytes[first] == b'#' && !in_column_6 {
            line.kind = LineKind::Preprocessor;
        } else if self.fixed_form {
            self.classify_fixed(bytes, &mut line, in_column_6);
        } else {
            self.classify_free(bytes, &mut line);
        }
        line
    }

    fn classify_free(&self, bytes: &[u8], line: &mut Line) {
        let first = line.text.start;
        if bytes[first] == b'!' {
            let rest = &bytes[first + 1..];
            let sentinel = Sentinel::starting(rest, &self.options.features);
            let length = if sentinel.is_some() { Some(4) } else { self.conditional_sentinel(rest) };
            let Some(length) = length.filter(|&length| matches!(rest[length], b' ' | b'\t' | b'&')) else {
                line.kind = LineKind::Comment;
                return;
            };
            line.label = first..first + 1 + length;
            line.condition = sentinel.is_none().then(|| line.label.clone());
            line.text.start = past_blanks(bytes, line.label.end);
            let is_empty = line.text.is_empty() || bytes[line.text.start] == b'!';
            line.kind =
                if is_empty { LineKind::Comment } else { sentinel.map_or(LineKind::Source, LineKind::Directive) };
        }
        line.continues = bytes[line.text.start] == b'&';
        line.text.start += usize::from(line.continues);
    }

    /// A free-form continuation line needs no blank after its sentinel, without which a first line is a comment.
    pub(super) fn classify_continuation(&self, bytes: &[u8], line: &mut Line) {
        let first = line.text.start;
        if !self.fixed_form
            && let [b'!', rest @ ..] = &bytes[first..line.text.end.max(first)]
            && let Some(sentinel @ (Sentinel::OpenMp | Sentinel::OpenAcc)) =
                Sentinel::starting(rest, &self.options.features)
            && rest.get(4).is_some_and(|&byte| byte != b'!')
        {
            line.kind = LineKind::Directive(sentinel);
            line.label = first..first + 5;
            line.text.start = line.label.end;
        }
    }

    fn classify_fixed(&self, bytes: &[u8], line: &mut Line, in_column_6: bool) {
        let (start, first) = (line.label.start, line.text.start);
        let mut field = start;
        if matches!(bytes[start], b'c' | b'C' | b'*') || bytes[first] == b'!' && !in_column_6 {
            let rest = &bytes[first + 1..];
            let is_label_field = |length: &usize| {
                let field = rest.iter().take(4).skip(*length).take_while(|byte| !b"\t\r\n".contains(byte));
                first == start && field.into_iter().all(|byte| matches!(byte, b' ' | b'0'..=b'9'))
            };
            if let Some(sentinel) = Sentinel::starting(rest, &self.options.features) {
                return self.fixed_directive(bytes, line, sentinel);
            }
            match self.conditional_sentinel(rest).filter(is_label_field) {
                Some(length) => {
                    field += 1 + length;
                    line.condition = Some(start..field);
                }
                None => return line.kind = LineKind::Comment,
            }
        } else if matches!(bytes[start], b'd' | b'D') {
            if !self.options.d_lines_are_code {
                return line.kind = LineKind::Comment;
            }
            field += 1;
        } else if bytes[start] == b'&' {
            line.continues = true;
        }
        line.split_fields(bytes, field);
        self.options.fixed_line_length.inspect(|&columns| line.cut_at(bytes, start, columns));
        let label = bytes[line.label.clone()].trim_ascii();
        if line.continues && !label.is_empty() && line.condition.is_some() {
            return line.kind = LineKind::Comment;
        }
        line.continues &= label.is_empty();
        let text = past_blanks(bytes, line.text.start);
        let is_marked = line.continues || bytes.get(start + 5) == Some(&b'0');
        if label.is_empty() && !is_marked && (text >= line.text.end || bytes[text] == b'!') {
            line.kind = LineKind::Comment;
        }
    }

    fn fixed_directive(&self, bytes: &[u8], line: &mut Line, sentinel: Sentinel) {
        let (start, first, end) = (line.label.start, line.text.start, line.text.end);
        line.kind = LineKind::Directive(sentinel);
        line.label = first..first + 5;
        line.continues = first + 5 < end && !matches!(bytes[first + 5], b' ' | b'\t' | b'0');
        let limit = self.options.fixed_line_length.map_or(end, |columns| end.min(start + columns));
        line.text = (first + 6).min(limit)..limit;
        if !line.continues && bytes[line.text.clone()].trim_ascii().first().is_none_or(|&byte| byte == b'!') {
            line.kind = LineKind::Comment;
        }
    }

    /// The file that an INCLUDE line names.
    pub(super) fn include_line(&self, reader: &Reader, line: &Line) -> Option<Inclusion> {
        let is_marked = reader.bytes[line.label.start..].starts_with(b"     0");
        let start = if self.fixed_form && !is_marked { line.label.start } else { line.text.start };
        let mut text = reader.bytes[start..line.text.end].trim_ascii_start();
        if line.kind != LineKind::Source || !text.first()?.eq_ignore_ascii_case(&b'i') {
            return None;
        }
        for letter in b"include" {
            text = text.split_first().filter(|(first, _)| first.eq_ignore_ascii_case(letter))?.1.trim_ascii_start();
        }
        let kind = text.iter().take_while(|byte| matches!(byte, b'0'..=b'9' | b'_' | b' ')).count();
        let (&quote, text) = text[kind..].split_first().filter(|(quote, _)| matches!(quote, b'\'' | b'"'))?;
        let Some(end) = memchr::memchr(quote, text) else { return Some(Inclusion::Unclosed) };
        let has_excess = text[end + 1..].trim_ascii_start().first().is_some_and(|&byte| byte != b'!');
        Some(Inclusion::File { name: String::from_utf8_lossy(&text[..end]).into_owned(), has_excess })
    }
}

/// What follows the word INCLUDE and a quote.
pub(super) enum Inclusion {
    File { name: String, has_excess: bool },
    Unclosed,
}
