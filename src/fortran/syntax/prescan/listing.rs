//! A file's statements as `-E` shows them: preprocessed and joined, but with their case and more of their blanks.

use std::ops::Range;

use fastlit_source::{Diagnostic, FileId, Sources, Span};

use super::line::{Line, LineKind};
use super::{Prescanner, Reader};
use crate::{Loc, Options};

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub byte: u8,
    pub in_literal: bool,
    /// Where it was written.
    pub origin: Span,
}

pub struct Listing {
    /// One statement a line.
    pub glyphs: Vec<Glyph>,
    /// The macros that are defined at the end, as `#define` lines.
    pub macros: Vec<String>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Prescanner<'_> {
    /// A sentinel keeps its case. A conditional line keeps its label and its continuation mark.
    pub(super) fn listed_sentinel(&mut self, reader: &Reader, line: &mut Line, written: Range<usize>) {
        let word = String::from_utf8_lossy(&reader.bytes[written.start + 1..written.end]);
        self.writer.sentinel(&format!("!{word}"), reader.span(written));
        if line.condition.is_some() && line.continues {
            self.writer.ampersand(reader.span(line.text.start - 1..line.text.start));
            self.writer.settle(false);
        } else if line.condition.is_some() && self.fixed_form {
            self.writer.write(&reader.bytes[line.label.clone()], reader.span(line.label.clone()));
            self.writer.keep_blank();
        }
        if line.condition.is_some() && self.fixed_form {
            self.writer.settle(false);
            self.writer.keep_blanks();
            line.text.start = line.text.end - reader.bytes[line.text.clone()].trim_ascii_start().len();
        }
    }

    /// Ends a line that the listing does not join to the next. Expansion would drop the mark, so it comes first.
    pub(super) fn listed_ampersand(&mut self, origin: Span) {
        if self.may_have_macros {
            let ends_with_blank = self.writer.wants_blank();
            self.expand_macros();
            self.pieces.clear();
            if ends_with_blank {
                self.writer.keep_blank();
            }
        }
        self.writer.ampersand(origin);
    }

    pub(super) fn next_is_conditional(&self, reader: &Reader) -> bool {
        let after = |pos| (pos < reader.bytes.len()).then(|| self.classify(&reader.bytes, pos));
        let mut lines = std::iter::successors(after(reader.pos), |line| after(line.next));
        lines.find(|line| line.kind != LineKind::Comment).is_some_and(|line| line.condition.is_some())
    }
}

/// Unless OpenMP or OpenACC is asked for, every kind of directive and conditional line is kept.
pub fn list(sources: &mut Sources, file: FileId, options: &Options, expands_include_lines: bool) -> Listing {
    let mut options = options.clone();
    let features = &mut options.features;
    if features.openmp.is_none() && !features.openacc {
        (features.openmp, features.openacc, features.cuda) = (Some(31), true, true);
    }
    let (mut writer, preprocessor) = super::run(sources, file, &options, Some(expands_include_lines));
    let (layout, cooked) = (writer.layout.take().unwrap_or_default(), writer.finish(file));
    let mut glyphs: Vec<Glyph> = Vec::with_capacity(cooked.text.len());
    let (mut is_fixed, mut is_directive) = (false, false);
    for (offset, byte) in cooked.text.bytes().enumerate() {
        let origin = cooked.span(Loc { start: offset as u32, end: offset as u32 + 1 });
        let last = glyphs.last().map_or(b'\n', |glyph| glyph.byte);
        if last == b'\n' {
            is_fixed = layout.fixed_statements.binary_search(&offset).is_ok();
            is_directive = cooked.text[offset..].starts_with('!') && !cooked.text[offset..].starts_with("!$ ");
        }
        // In fixed form a name or an integer takes the blanks after it.
        let is_taken =
            (last.is_ascii_alphanumeric() || b"_$&".contains(&last)) && !is_directive && !ends_with_fraction(&glyphs);
        let is_written = is_fixed
            && !is_taken
            && last != b'('
            && !b"()".contains(&byte)
            && layout.blanks.binary_search(&offset).is_ok();
        if !b" \n".contains(&last) && byte != b' ' && (is_written || layout.kept_blanks.binary_search(&offset).is_ok())
        {
            glyphs.push(Glyph { byte: b' ', in_literal: false, origin });
        }
        let literal = layout.literals.get(layout.literals.partition_point(|it| it.end <= offset));
        glyphs.push(Glyph { byte, in_literal: literal.is_some_and(|it| it.contains(&offset)), origin });
    }
    Listing { glyphs, macros: preprocessor.definitions(), diagnostics: preprocessor.diagnostics }
}

fn ends_with_fraction(glyphs: &[Glyph]) -> bool {
    let mut before = glyphs.iter().rev().map(|it| it.byte).skip_while(u8::is_ascii_digit);
    before.next() == Some(b'.') && before.next().is_some_and(|it| it.is_ascii_digit())
}
