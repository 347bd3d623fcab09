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
            && !self.fixed_form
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
        if let [first, ..] = tokens
            && first.is(b'!')
            && self.writer.is_at_start()
        {
            // The macro makes a directive or a comment of the line.
            let spelt = |count: usize| self.preprocessor.spell(tokens.get(1..count).unwrap_or_default());
            let found =
                (2..5).find_map(|count| Some((count, Sentinel::starting(&spelt(count), &self.options.features)?)));
            let Some((count, sentinel)) = found else { return };
            self.writer.sentinel(sentinel.text(), first.span);
            tokens = &tokens[count..];
        }
        for token in tokens {
            if token.space_before {
                self.writer.write(b" ", token.span);
            }
            if self.writer.write(self.preprocessor.text(token), token.span).1 == Stop::Comment {
                break;
            }
        }
    }
}
