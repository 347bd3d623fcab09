//! Macro expansion, which works on a whole statement after its lines are joined.

use fastlit_source::Span;

use super::Prescanner;
use super::line::Sentinel;
use super::text::Stop;
use crate::ast::Loc;
use crate::parser::is_name_byte;

impl Prescanner<'_> {
    /// The current statement as it was written, and where each part of that text starts.
    fn joined(&self) -> (Vec<u8>, Vec<(u32, Span)>) {
        let (mut text, mut origins) = (Vec::with_capacity(128), Vec::new());
        for &piece in &self.pieces {
            origins.push((text.len() as u32, piece));
            let bytes = &self.sources[piece.file].bytes[piece.start as usize..piece.end as usize];
            text.extend_from_slice(if bytes.is_empty() { b" " } else { bytes });
        }
        (text, origins)
    }

    /// The arguments of a macro may go on to the next line with no continuation mark.
    pub(super) fn in_macro_call(&self) -> bool {
        let pieces = || self.pieces.iter().map(|it| &self.sources[it.file].bytes[it.start as usize..it.end as usize]);
        self.may_have_macros
            && self.writer.in_parentheses()
            && pieces()
                .flat_map(|text| text.split(|&byte| !is_name_byte(byte)))
                .any(|word| self.preprocessor.is_function_like(word))
    }

    /// Writes the current statement again, if it names a macro.
    pub(super) fn expand_macros(&mut self) {
        if let [piece] = self.pieces[..]
            && !self.preprocessor.may_expand(&self.sources[piece.file].bytes[piece.start as usize..piece.end as usize])
        {
            return;
        }
        let (text, origins) = self.joined();
        if !self.preprocessor.may_expand(&text) {
            return;
        }
        let locate = |range: std::ops::Range<usize>| {
            crate::cooked::span(&origins, Loc { start: range.start as u32, end: range.end as u32 })
        };
        let written = self.preprocessor.lex(&text, locate);
        let expanded = self.preprocessor.expand(self.sources, &written);
        if expanded == written {
            return;
        }
        self.writer.rewind();
        let mut tokens = &expanded[..];
        let mut at_start = true;
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            let text = self.preprocessor.text(token);
            let in_column_1 = || self.sources[token.span.file].position(token.span.start).1 == 1;
            let is_comment_mark =
                token.is(b'!') || self.fixed_form && matches!(text, b"c" | b"C" | b"*") && in_column_1();
            if (at_start || token.from_macro) && is_comment_mark && !self.writer.in_literal() {
                // The macro makes a directive or a comment of the statement.
                let sentinel =
                    |count| Sentinel::starting(&self.preprocessor.spell(rest.get(..count)?), &self.options.features);
                let Some((count, sentinel)) = (1..4).find_map(|count| Some((count, sentinel(count)?))) else { return };
                tokens = &rest[count..];
                if at_start && self.writer.is_between_statements() {
                    self.writer.sentinel(sentinel.text(), token.span);
                } else {
                    self.writer.blank();
                    tokens = &tokens[usize::from(tokens.first().is_some_and(|next| next.is(b'&')))..];
                }
                continue;
            }
            at_start = token.is(b';');
            if token.space_before {
                self.writer.write(b" ", token.span);
            }
            let (_, stop) = self.writer.write(text, token.span);
            self.macro_continues = stop == Stop::Ampersand;
            if stop != Stop::End {
                return;
            }
        }
    }
}
