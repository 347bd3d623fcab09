//! The byte cursor: tokens, backtracking, and the record of what was expected.
//!
//! Keywords match as prefixes, since fixed form has no blanks. A parsing function that returns `None` may leave the
//! cursor anywhere; `attempt` puts it back.

use fastlit_source::Severity;

use super::{Message, Parser};
use crate::ast::*;
use crate::{Liberty, Treatment};

/// What would have let the parse go further.
#[derive(Clone, Copy, Debug)]
pub(super) enum Expected {
    Byte(u8),
    Token(&'static str),
    Message(&'static str),
    Name,
    Operand,
    /// No kind of statement starts as the one here does.
    Statement(super::block::Part),
}

#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    pub pos: usize,
    counts: Counts,
    messages: usize,
}

static NAME_BYTES: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = (byte as u8).is_ascii_alphanumeric() || matches!(byte as u8, b'_' | b'$' | b'@');
        byte += 1;
    }
    table
};

pub(crate) fn is_name_byte(byte: u8) -> bool {
    NAME_BYTES[byte as usize]
}

pub(super) fn starts_name(byte: u8) -> bool {
    is_name_byte(byte) && !byte.is_ascii_digit()
}

impl<'a> Parser<'a> {
    /// The byte at `pos`, or 0 past the end.
    #[inline]
    pub(super) fn byte(&self, pos: usize) -> u8 {
        self.text.as_bytes().get(pos).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn past_blanks(&self, mut pos: usize) -> usize {
        while self.byte(pos) == b' ' {
            pos += 1;
        }
        pos
    }

    #[inline]
    pub(super) fn past(&self, mut pos: usize, class: impl Fn(u8) -> bool) -> usize {
        while class(self.byte(pos)) {
            pos += 1;
        }
        pos
    }

    /// Skips blanks, and gives the position of the next token.
    #[inline]
    pub(super) fn start(&mut self) -> usize {
        self.pos = self.past_blanks(self.pos);
        self.pos
    }

    #[inline]
    pub(super) fn peek(&mut self) -> u8 {
        let start = self.start();
        self.byte(start)
    }

    /// The first byte of the token after the next one-byte token.
    pub(super) fn peek_second(&mut self) -> u8 {
        let start = self.start();
        self.byte(self.past_blanks(start + 1))
    }

    /// From `start` to the last token consumed.
    #[inline]
    pub(super) fn loc(&self, start: usize) -> Loc {
        let mut end = self.pos;
        while end > start && self.byte(end - 1) == b' ' {
            end -= 1;
        }
        Loc { start: start as u32, end: end as u32 }
    }

    #[inline]
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        // In optimised builds of Rust 1.95, rustc's SimplifyComparisonIntegral pass miscompiles
        // `self.pos += found as usize` here.
        if found {
            self.pos += 1;
        }
        found
    }

    #[inline]
    pub(super) fn expect(&mut self, byte: u8) -> Option<()> {
        if self.eat(byte) { Some(()) } else { self.expected(Expected::Byte(byte)) }
    }

    /// Where `pattern` would end. A blank in it matches any number of blanks.
    #[inline]
    pub(super) fn matches(&self, pattern: &str) -> Option<usize> {
        let mut pos = self.past_blanks(self.pos);
        for &byte in pattern.as_bytes() {
            if byte == b' ' {
                pos = self.past_blanks(pos);
            } else if self.byte(pos) == byte {
                pos += 1;
            } else {
                return None;
            }
        }
        Some(pos)
    }

    #[inline]
    pub(super) fn at(&self, pattern: &str) -> bool {
        self.matches(pattern).is_some()
    }

    /// Consumes a keyword or punctuation, whatever follows it.
    #[inline]
    pub(super) fn token(&mut self, pattern: &str) -> bool {
        let Some(end) = self.matches(pattern) else { return false };
        self.pos = end;
        if self.free_form && is_name_byte(self.byte(end)) && is_name_byte(self.byte(end - 1)) {
            self.extension(end, "optional-free-form-space", "missing space");
        }
        true
    }

    pub(super) fn require(&mut self, pattern: &'static str) -> Option<()> {
        if self.token(pattern) {
            return Some(());
        }
        self.start();
        self.expected(Expected::Token(pattern))
    }

    /// Consumes a keyword that is not the start of a longer name.
    pub(super) fn word(&mut self, pattern: &str) -> bool {
        let end = self.matches(pattern).filter(|&end| !is_name_byte(self.byte(end)));
        self.pos = end.unwrap_or(self.pos);
        end.is_some()
    }

    /// Consumes the longest of `choices` that comes next.
    pub(super) fn one_of<T: Copy>(&mut self, choices: &[T], text: impl Fn(T) -> &'static str) -> Option<T> {
        let first = self.byte(self.past_blanks(self.pos));
        let likely = choices.iter().filter(|&&choice| text(choice).as_bytes().first() == Some(&first));
        let (end, choice) =
            likely.filter_map(|&choice| Some((self.matches(text(choice))?, choice))).max_by_key(|m| m.0)?;
        self.pos = end;
        Some(choice)
    }

    /// The text of the name that comes next; empty if none does.
    #[inline]
    pub(super) fn next_name(&mut self) -> &'a str {
        let start = self.start();
        if starts_name(self.byte(start)) { &self.text[start..self.past(start, is_name_byte)] } else { "" }
    }

    /// The `name` of a `name =` that comes next.
    #[inline]
    pub(super) fn next_keyword(&mut self) -> Option<&'a str> {
        let name = self.next_name();
        let equals = self.past_blanks(self.pos + name.len());
        (!name.is_empty() && self.byte(equals) == b'=' && !matches!(self.byte(equals + 1), b'=' | b'>')).then_some(name)
    }

    /// Consumes `keyword =`.
    pub(super) fn key(&mut self, keyword: &str) -> bool {
        self.next_keyword() == Some(keyword) && self.word(keyword) && self.eat(b'=')
    }

    /// Consumes any `name =`.
    #[inline]
    pub(super) fn keyword_name(&mut self) -> Option<Ident> {
        self.next_keyword()?;
        let name = self.name();
        self.eat(b'=');
        name
    }

    #[inline]
    pub(super) fn ident(&mut self, name: Name, loc: Loc) -> Ident {
        self.counts.idents += 1;
        Ident { name, loc, id: IdentId(self.counts.idents - 1) }
    }

    /// An identifier for all that was consumed since `start`.
    #[inline]
    pub(super) fn ident_from(&mut self, start: usize) -> Ident {
        let loc = self.loc(start);
        self.ident(Name::from_lower_case(self.text, start..loc.end as usize), loc)
    }

    #[inline]
    pub(super) fn name(&mut self) -> Option<Ident> {
        let name = self.next_name();
        if name.is_empty() {
            return self.expected(Expected::Name);
        }
        Some(self.name_of_length(name.len()))
    }

    #[inline]
    pub(super) fn name_of_length(&mut self, length: usize) -> Ident {
        let start = self.pos;
        self.pos += length;
        if self.features.pedantic
            && let Some(index) = self.text[start..self.pos].bytes().position(|byte| matches!(byte, b'$' | b'@'))
        {
            self.extension(start + index, "punctuation-in-names", "nonstandard usage: punctuation in name");
        }
        self.ident_from(start)
    }

    pub(super) fn optional_name(&mut self) -> Option<Ident> {
        if starts_name(self.peek()) { self.name() } else { None }
    }

    /// A digit string. Its value saturates.
    pub(super) fn digits(&mut self) -> Option<u64> {
        if !self.peek().is_ascii_digit() {
            return self.fail("expected one of '0123456789'");
        }
        let mut value = 0u64;
        while let digit @ b'0'..=b'9' = self.byte(self.pos) {
            value = value.saturating_mul(10).saturating_add(u64::from(digit - b'0'));
            self.pos += 1;
        }
        Some(value)
    }

    /// The same, where too large a value is an error.
    pub(super) fn checked_digits(&mut self) -> Option<u64> {
        let start = self.start();
        let value = self.digits()?;
        if value == u64::MAX {
            self.error(self.loc(start), "overflow in decimal literal");
        }
        Some(value)
    }

    pub(super) fn label(&mut self) -> Option<Label> {
        let start = self.start();
        let value = self.checked_digits()?.try_into().unwrap_or(u32::MAX);
        Some(Label { value, loc: self.loc(start) })
    }

    #[inline]
    pub(super) fn optional_label(&mut self) -> Option<Label> {
        if self.peek().is_ascii_digit() { self.label() } else { None }
    }

    #[inline]
    pub(super) fn at_end(&mut self) -> bool {
        matches!(self.peek(), b'\n' | b';' | 0)
    }

    pub(super) fn expect_end(&mut self) -> Option<()> {
        if self.at_end() { Some(()) } else { self.fail("expected end of statement") }
    }

    /// The position after the bracket that closes the one at `pos`.
    pub(super) fn past_brackets(&self, mut pos: usize) -> Option<usize> {
        let mut depth = 0;
        loop {
            match self.byte(pos) {
                b'(' | b'[' => depth += 1,
                b')' | b']' if depth == 1 => return Some(pos + 1),
                b')' | b']' => depth -= 1,
                quote @ (b'\'' | b'"') => {
                    pos = self.past(pos + 1, |byte| byte != quote && byte != b'\n' && byte != 0);
                    (self.byte(pos) == quote).then_some(())?;
                }
                b'\n' | 0 => return None,
                _ => {}
            }
            pos += 1;
        }
    }

    /// item [, item]...
    #[inline]
    pub(super) fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let first = item(self)?;
        if self.peek() != b',' {
            return Some(vec![first]);
        }
        let mut items = Vec::with_capacity(4);
        items.push(first);
        while self.peek() == b','
            && let Some(next) = self.continuation(|p| p.expect(b',').and_then(|()| item(p)))?
        {
            items.push(next);
        }
        Some(items)
    }

    #[inline]
    pub(super) fn parenthesized<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.expect(b'(')?;
        let value = inner(self)?;
        self.expect(b')')?;
        Some(value)
    }

    /// ( [item [, item]...] )
    #[inline]
    pub(super) fn parenthesized_list<T>(&mut self, item: impl FnMut(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        self.parenthesized(|p| if p.peek() == b')' { Some(Vec::new()) } else { p.list(item) })
    }

    /// Parses `inner` if `present`; the outer `None` is a failure.
    #[inline]
    pub(super) fn when<T>(&mut self, present: bool, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if present { inner(self).map(Some) } else { Some(None) }
    }

    /// Parses `inner` if `pattern` comes before it.
    #[inline]
    pub(super) fn after<T>(&mut self, pattern: &str, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<Option<T>> {
        let present = self.token(pattern);
        self.when(present, inner)
    }

    #[inline]
    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { pos: self.pos, counts: self.counts, messages: self.messages.len() }
    }

    #[inline]
    pub(super) fn restore(&mut self, checkpoint: Checkpoint) {
        self.pos = checkpoint.pos;
        self.counts = checkpoint.counts;
        self.messages.truncate(checkpoint.messages);
    }

    #[inline]
    pub(super) fn attempt<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let checkpoint = self.checkpoint();
        let result = inner(self);
        if result.is_none() {
            self.restore(checkpoint);
        }
        result
    }

    /// Parses an optional part. If it is malformed, the error is that whatever should follow it is missing.
    pub(super) fn optional<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let failure = self.failure;
        let result = self.attempt(inner);
        self.failure = failure;
        result
    }

    /// Goes one level deeper into the tree, unless that passes the limit.
    #[inline]
    pub(super) fn deepen(&mut self) -> Option<()> {
        self.depth += 1;
        if self.depth > self.max_depth {
            self.too_deep.get_or_insert(self.pos);
        }
        self.too_deep.is_none().then_some(())
    }

    #[inline]
    pub(super) fn nested<T>(&mut self, inner: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let depth = self.depth;
        let result = self.deepen().and_then(|()| inner(self));
        self.depth = depth;
        result
    }

    #[cold]
    pub(super) fn expected<T>(&mut self, expected: Expected) -> Option<T> {
        if self.failure.is_none_or(|(pos, _)| pos <= self.pos) {
            self.failure = Some((self.pos, expected));
        }
        None
    }

    pub(super) fn fail<T>(&mut self, message: &'static str) -> Option<T> {
        self.expected(Expected::Message(message))
    }

    /// Parses `inner`, and fails with `message` if that fails on its first token.
    pub(super) fn or_fail<T>(
        &mut self,
        message: &'static str,
        inner: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<T> {
        let start = self.start();
        inner(self).or_else(|| {
            self.pos = start;
            self.fail(message)
        })
    }

    pub(super) fn error(&mut self, loc: Loc, text: impl Into<String>) {
        self.messages.push(Message {
            context: Vec::new(),
            severity: Severity::Error,
            loc,
            text: text.into(),
            flag: None,
        });
    }

    /// Whether the dialect takes what the code has at the cursor. Where that comes with a warning, it is given.
    pub(super) fn tolerates(&mut self, liberty: Liberty, text: &'static str) -> bool {
        self.tolerates_at(Loc { start: self.pos as u32, end: self.pos as u32 + 1 }, liberty, text)
    }

    pub(super) fn tolerates_at(&mut self, loc: Loc, liberty: Liberty, text: &'static str) -> bool {
        if let Treatment::Warn(flag) = self.features.treatment(liberty)
            && self.features.warns(flag)
        {
            self.messages.push(Message {
                context: Vec::new(),
                severity: Severity::Warning,
                loc,
                text: text.into(),
                flag: Some(flag),
            });
        }
        self.features.allows(liberty)
    }

    /// Consumes a token of Fortran 2023's that the tree has no node for. The statement is then not checked.
    pub(super) fn unchecked_token(&mut self, pattern: &str) -> bool {
        let is_there = self.features.allows(Liberty::Fortran2023) && self.token(pattern);
        self.unchecked.extend(is_there.then(|| self.pos as u32 - 1));
        is_there
    }

    /// Notes the use of an extension, from `start` to here.
    #[cold]
    pub(super) fn extension(&mut self, start: usize, flag: &'static str, text: &'static str) {
        if self.features.warns(flag) {
            let loc = Loc { start: start as u32, end: self.loc(start).end.max(start as u32 + 1) };
            self.messages.push(Message {
                context: Vec::new(),
                severity: Severity::Portability,
                loc,
                text: text.into(),
                flag: None,
            });
        }
    }
}
