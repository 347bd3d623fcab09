//! Macro expansion, which works on a whole statement after its lines are joined.

use fastlit_preprocess::{Kind, Token};
use fastlit_source::Span;

use super::line::{Line, Sentinel};
use super::text::Stop;
use super::{Prescanner, Reader};
use crate::Liberty;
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

    /// Where a name that goes on to the next line is two names to the preprocessor: if that line has no `&`, or if
    /// either part is a macro that has a continuation line to itself, or the first is any macro that the dialect ends there.
    /// In fixed form, if the first part is a macro and the whole is not.
    fn split_names(&self, text: &[u8], origins: &[(u32, Span)]) -> Vec<usize> {
        let is_lone_macro = |&(offset, span, text): &(usize, Span, &[u8])| {
            let has_comment = self.sources[span.file].bytes.get(span.end as usize) == Some(&b'!');
            offset > 0 && !has_comment && self.preprocessor.is_defined(text.trim_ascii())
        };
        let ends = origins.iter().skip(1).map(|&(offset, _)| offset as usize).chain([text.len()]);
        let parts: Vec<_> = origins
            .iter()
            .zip(ends)
            .map(|(&(start, span), end)| (start as usize, span, &text[start as usize..end]))
            .collect();
        let split = |pair: &[(usize, Span, &[u8])]| {
            let ((_, _, before), (offset, span, after)) = (pair[0], pair[1]);
            let halves =
                [before.rsplit(|&byte| !is_name_byte(byte)).next()?, after.split(|&byte| !is_name_byte(byte)).next()?];
            let has_mark = !self.sources[span.file].bytes[..span.start as usize].ends_with(b"\n");
            let ends_macro =
                self.options.features.allows(Liberty::MacroEndsWithLine) && self.preprocessor.is_defined(halves[0]);
            let is_split = match self.fixed_form {
                true => self.preprocessor.is_defined(halves[0]) && !self.preprocessor.is_defined(&halves.concat()),
                false => !has_mark || ends_macro || pair.iter().any(is_lone_macro),
            };
            let in_literal = || {
                self.writer.literal_spans().any(|it| it.file == span.file && (it.start..it.end).contains(&span.start))
            };
            (!halves.contains(&&[][..]) && is_split && !in_literal()).then_some(offset)
        };
        parts.windows(2).filter_map(split).collect()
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

    /// Whether a line starts with a macro that stands for `!`, and not for a sentinel.
    pub(super) fn starts_with_comment_macro(&mut self, reader: &Reader, line: &Line) -> bool {
        let text = &reader.bytes[line.text.clone()];
        let first_word = text.split(|&byte| !is_name_byte(byte)).next().unwrap_or_default();
        if !self.preprocessor.is_defined(first_word) || self.preprocessor.is_function_like(first_word) {
            return false;
        }
        let name = self.preprocessor.lex(first_word, |_| reader.span(line.text.clone()));
        let tokens = self.preprocessor.expand(self.sources, &name);
        let expansion = [&self.preprocessor.spell(&tokens), &text[first_word.len()..]].concat();
        let is_conditional = |rest: &[u8]| self.options.features.openmp.is_some() && rest.starts_with(b"$ ");
        expansion
            .strip_prefix(b"!")
            .is_some_and(|rest| Sentinel::starting(rest, &self.options.features).is_none() && !is_conditional(rest))
    }

    /// Where a sentinel or a comment starts, if only a macro that stands for nothing is before it on a line.
    pub(super) fn past_empty_macro(&self, reader: &Reader, line: &Line) -> Option<usize> {
        let text = &reader.bytes[line.text.clone()];
        let (word, rest) = text.split_at(text.iter().position(|&byte| !is_name_byte(byte))?);
        let rest = rest.trim_ascii_start();
        (!self.fixed_form && !line.continues && rest.starts_with(b"!") && self.preprocessor.is_empty_macro(word))
            .then(|| line.text.end - rest.len())
    }

    /// Writes the current statement again, if it names a macro.
    pub(super) fn expand_macros(&mut self) {
        if let [piece] = self.pieces[..]
            && !self.preprocessor.may_expand(&self.sources[piece.file].bytes[piece.start as usize..piece.end as usize])
        {
            return;
        }
        let (text, origins) = self.joined();
        let splits = self.split_names(&text, &origins);
        if splits.is_empty() && !self.preprocessor.may_expand(&text) {
            return;
        }
        let locate = |range: std::ops::Range<usize>| {
            crate::cooked::span(&origins, Loc { start: range.start as u32, end: range.end as u32 })
        };
        let (mut written, mut start) = (Vec::new(), 0);
        for end in splits.into_iter().chain([text.len()]) {
            written.extend(
                self.preprocessor.lex(&text[start..end], |range| locate(start + range.start..start + range.end)),
            );
            start = end;
        }
        for literal in self.writer.literal_spans() {
            // To the preprocessor, the text of a Hollerith constant looks like names.
            let inside = written.iter_mut().filter(|token| (literal.start..literal.end).contains(&token.span.start));
            inside.for_each(|token| token.painted = true);
        }
        if self.writer.layout.is_some() {
            self.drop_unlisted_blanks(&mut written);
        } else {
            // `#` quotes no blank before a first argument.
            for index in 1..written.len() {
                written[index].space_before &= written[index].painted || !written[index - 1].is(b'(');
            }
        }
        let expanded = self.preprocessor.expand(self.sources, &written);
        if expanded != written {
            self.writer.rewind();
            self.write_expansion(&expanded, &written, |span| {
                let holds_it = |piece: Span| piece.file == span.file && (piece.start..piece.end).contains(&span.start);
                let offset = origins.iter().find(|it| holds_it(it.1)).map_or(0, |it| it.0 + span.start - it.1.start);
                text[..offset as usize].iter().rev().take_while(|&&byte| byte == b' ').count()
            });
        }
    }

    /// A listing has no blank before a parenthesis or after an opening one, nor in fixed form after a name or an integer.
    fn drop_unlisted_blanks(&self, written: &mut [Token]) {
        for index in 1..written.len() {
            let (before, token) = (written[index - 1], written[index]);
            let between = self.sources[before.span.file].bytes.get(before.span.end as usize..token.span.start as usize);
            let follows_parenthesis =
                before.is(b'(') && between.is_some_and(|it| !(it.contains(&b'\n') && it.ends_with(b" ")));
            let is_taken = self.ends_with_suffix(&written[..index])
                || self.fixed_form
                    && !self.writer.is_directive()
                    && (before.kind == Kind::Identifier
                        || before.kind == Kind::Number && !self.preprocessor.text(&before).contains(&b'.'));
            written[index].space_before &= token.painted
                || before.painted && before.kind != Kind::String
                || !(is_taken || follows_parenthesis || token.is(b'(') || token.is(b')'));
        }
    }

    /// Whether the last token ends a number's exponent or kind, which takes the blank after it where macros are expanded.
    fn ends_with_suffix(&self, tokens: &[Token]) -> bool {
        let [.., last] = tokens else { return false };
        let text = self.preprocessor.text(last);
        let has_exponent = text.iter().any(u8::is_ascii_alphabetic) && text.last().is_some_and(u8::is_ascii_digit);
        let before = tokens.iter().rev().nth(1).filter(|_| !last.space_before);
        let in_number = last.kind == Kind::Number || before.is_some_and(|it| it.kind == Kind::Number);
        in_number && (has_exponent || text.contains(&b'_') && last.kind != Kind::String)
            || before.is_some_and(|it| {
                self.preprocessor.text(it).ends_with(b"_") && last.kind != Kind::String && it.kind != Kind::Identifier
            })
    }

    /// Where a listing shows an expansion that starts with `argument`: at the name of the macro.
    fn call_around(&self, argument: &Token, written: &[Token]) -> Option<Span> {
        let mut earlier = written.iter().rev().skip_while(|it| it.span != argument.span).skip(1);
        earlier.find(|it| self.preprocessor.is_function_like(self.preprocessor.text(it))).map(|it| it.span)
    }

    fn write_expansion(&mut self, mut tokens: &[Token], written: &[Token], blanks_before: impl Fn(Span) -> usize) {
        let (mut at_start, mut follows_expansion, mut call) = (true, false, None);
        while let [token, rest @ ..] = tokens {
            tokens = rest;
            let text = self.preprocessor.text(token);
            let in_column_1 = || self.sources[token.span.file].position(token.span.start).1 == 1;
            let is_comment_mark =
                token.is(b'!') || at_start && self.fixed_form && matches!(text, b"c" | b"C" | b"*") && in_column_1();
            if (at_start || token.from_macro) && is_comment_mark && !self.writer.in_literal() {
                let Some(directive) = self.comment_or_sentinel(token, rest, at_start) else { return };
                tokens = directive;
                continue;
            }
            at_start = token.is(b';');
            if token.space_before && self.writer.in_literal() {
                // A Hollerith constant keeps all its blanks.
                let count = if token.from_macro { 1 } else { blanks_before(token.span).max(1) };
                self.writer.write(&b" ".repeat(count), token.span);
            } else if token.space_before {
                self.writer.keep_blank();
                self.writer.write(b" ", token.span);
            }
            if self.writer.layout.is_some() && token.in_expansion && !token.from_macro && !follows_expansion {
                let mut expansion = rest.iter().take_while(|it| it.in_expansion || it.from_macro);
                call =
                    expansion.find(|it| it.from_macro).map(|it| it.span).or_else(|| self.call_around(token, written));
            }
            follows_expansion = token.in_expansion || token.from_macro;
            // A listing shows all of an expansion where the macro's name stood.
            call = call.filter(|&span| {
                self.writer.layout.is_some()
                    && (token.in_expansion && !token.from_macro
                        || [token].into_iter().chain(rest).any(|it| it.from_macro && it.span == span))
            });
            let (_, stop) = self.writer.write(text, call.unwrap_or(token.span));
            call = call.or(token.from_macro.then_some(token.span));
            self.macro_continues = stop == Stop::Ampersand;
            if stop != Stop::End {
                return;
            }
        }
    }

    /// A macro makes a directive or a comment of what follows `mark`. Gives the tokens of a directive, past its sentinel.
    fn comment_or_sentinel<'t>(&mut self, mark: &Token, rest: &'t [Token], at_start: bool) -> Option<&'t [Token]> {
        if let [dollar, next, ..] = rest
            && at_start
            && dollar.is(b'$')
            && next.space_before
            && self.options.features.openmp.is_some()
        {
            self.writer.layout.is_some().then(|| self.writer.sentinel("!$", mark.span));
            return Some(&rest[1..]);
        }
        let sentinel = |count| Sentinel::starting(&self.preprocessor.spell(rest.get(..count)?), &self.options.features);
        let (count, sentinel) = (1..4).find_map(|count| Some((count, sentinel(count)?)))?;
        let is_shown = self.writer.layout.is_some() && !self.writer.is_directive();
        if is_shown || at_start && self.writer.is_between_statements() {
            if mark.space_before {
                self.writer.keep_blank();
            }
            self.writer.sentinel(sentinel.text(), mark.span);
            return Some(&rest[count..]);
        }
        self.writer.blank();
        Some(&rest[count + usize::from(rest.get(count).is_some_and(|next| next.is(b'&')))..])
    }
}
