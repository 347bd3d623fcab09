//! Splits text into preprocessing tokens, a logical line at a time.

use std::ops::Range;

use fastlit_source::Span;

use crate::{Dialect, Kind, MAX_TOKENS, Preprocessor, Token};

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();

pub(crate) fn is_name_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([true; 256], 0_u8);
        while byte < 0x80 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

pub(crate) struct Lexer<'a> {
    bytes: &'a [u8],
    pub at: usize,
    dialect: Dialect,
    /// Backslash-newline and `/* */` apply: everywhere in C, and in Fortran's directives.
    c_lines: bool,
    /// The current token may contain a backslash-newline.
    spliced: bool,
    pub comments: Vec<Range<usize>>,
    /// Each with its flag and its message.
    warnings: Vec<(Range<usize>, &'static str, &'static str)>,
    pub open_comment: Option<usize>,
}

/// The length of the backslash-newline that `bytes` starts with, if any.
fn splice_length(bytes: &[u8]) -> Option<usize> {
    let rest = bytes.strip_prefix(b"\\")?;
    let blanks = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r')).count();
    (rest.get(blanks) == Some(&b'\n')).then_some(blanks + 2)
}

impl<'a> Lexer<'a> {
    pub fn new(bytes: &'a [u8], at: usize, dialect: Dialect, c_lines: bool) -> Self {
        Lexer {
            bytes,
            at,
            dialect,
            c_lines,
            spliced: false,
            comments: Vec::new(),
            warnings: Vec::new(),
            open_comment: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.at >= self.bytes.len()
    }

    /// The next byte after any splices. The end of the text reads as a newline.
    #[inline]
    fn peek(&mut self) -> u8 {
        loop {
            let byte = self.bytes.get(self.at).copied().unwrap_or(b'\n');
            if byte != b'\\' || !self.c_lines {
                return byte;
            }
            let Some(length) = splice_length(&self.bytes[self.at..]) else { return byte };
            self.at += length;
            self.spliced = true;
        }
    }

    fn peek_second(&mut self) -> u8 {
        let at = self.at;
        self.at += 1;
        let byte = self.peek();
        self.at = at;
        byte
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.at += 1;
        }
        found
    }

    /// `accept` must not hold of a backslash or a newline.
    #[inline]
    fn eat_while(&mut self, accept: impl Fn(u8) -> bool) {
        loop {
            let rest = &self.bytes[self.at..];
            self.at += rest.iter().position(|&byte| !accept(byte)).unwrap_or(rest.len());
            if !accept(self.peek()) {
                return;
            }
        }
    }

    /// Skips blanks and comments, and says whether there were any.
    fn skip_space(&mut self) -> bool {
        let mut skipped = false;
        loop {
            let byte = self.peek();
            let start = self.at;
            match byte {
                b' ' | b'\t' | b'\r' | 0x0b | 0x0c | 0 => self.at += 1,
                0xC2 if self.dialect == Dialect::C && self.bytes[start..].starts_with(NO_BREAK_SPACE) => {
                    self.at += NO_BREAK_SPACE.len();
                    self.warnings.push((
                        start..self.at,
                        "unicode-whitespace",
                        "treating Unicode character as whitespace",
                    ));
                }
                b'/' if self.c_lines && self.peek_second() == b'*' => {
                    self.at += 1;
                    self.eat(b'*');
                    self.skip_block_comment(start);
                    self.comments.push(start..self.at);
                }
                b'/' if self.dialect == Dialect::C && self.peek_second() == b'/' => {
                    while self.peek() != b'\n' {
                        let rest = &self.bytes[self.at + 1..];
                        self.at += 1 + memchr::memchr2(b'\n', b'\\', rest).unwrap_or(rest.len());
                    }
                    self.comments.push(start..self.at);
                }
                _ => return skipped,
            }
            // To a traditional preprocessor a comment is nothing, and joins what is around it.
            skipped |= self.dialect == Dialect::C || byte != b'/';
        }
    }

    fn skip_block_comment(&mut self, start: usize) {
        while let Some(star) = memchr::memchr(b'*', &self.bytes[self.at..]) {
            self.at += star + 1;
            if self.eat(b'/') {
                return;
            } else if self.at > start + 4 && self.bytes[..self.at].ends_with(b"/*") {
                self.warnings.push((self.at - 2..self.at, "comment", "'/*' within block comment"));
            }
        }
        self.at = self.bytes.len();
        self.open_comment = Some(start);
    }

    /// The next token and whether space precedes it. At the end of the line, moves past it and gives nothing.
    pub fn next(&mut self) -> Option<(Kind, Range<usize>, bool)> {
        let space = self.skip_space();
        self.spliced = false;
        let (start, first) = (self.at, self.peek());
        self.at = self.bytes.len().min(start + 1);
        let is_c = self.dialect == Dialect::C;
        let kind = match first {
            b'\n' => return None,
            b'0'..=b'9' => self.number(first),
            // In `a.eq.2`, the last dot belongs to the operator.
            b'.' if !is_c && self.bytes[..start].last().is_some_and(u8::is_ascii_alphabetic) => Kind::Punctuator,
            b'.' if self.peek().is_ascii_digit() => self.number(first),
            b'"' | b'\'' => self.quoted(first),
            b'L' if is_c && matches!(self.peek(), b'"' | b'\'') => {
                let quote = self.peek();
                self.at += 1;
                self.quoted(quote)
            }
            _ if is_name_byte(first) => {
                self.eat_while(|byte| is_name_byte(byte) && byte != NO_BREAK_SPACE[0]);
                while self.peek() == NO_BREAK_SPACE[0] && !(is_c && self.bytes[self.at..].starts_with(NO_BREAK_SPACE)) {
                    self.at += 1;
                    self.eat_while(|byte| is_name_byte(byte) && byte != NO_BREAK_SPACE[0]);
                }
                Kind::Identifier
            }
            _ => {
                self.punctuator(first);
                Kind::Punctuator
            }
        };
        Some((kind, start..self.at, space))
    }

    fn number(&mut self, mut previous: u8) -> Kind {
        if self.dialect == Dialect::Fortran {
            return self.fortran_number();
        }
        loop {
            let byte = self.peek();
            let is_exponent_sign = matches!(byte, b'+' | b'-') && matches!(previous, b'e' | b'E' | b'p' | b'P');
            if !(is_name_byte(byte) && byte.is_ascii() || byte == b'.' || is_exponent_sign) {
                return Kind::Number;
            }
            previous = byte;
            self.at += 1;
        }
    }

    /// Stops before the operator in `1.and.X`, and after the underscore in `1.0_KIND`, so that macros are seen.
    fn fortran_number(&mut self) -> Kind {
        if self.bytes[self.at - 1] == b'0' && (self.eat(b'x') || self.eat(b'X')) {
            self.eat_while(|byte| byte.is_ascii_hexdigit());
            return Kind::Number;
        }
        self.eat_while(|byte| byte.is_ascii_digit());
        if self.peek() == b'.' {
            let rest = &self.bytes[self.at + 1..];
            let letters = rest.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
            if letters == 0 || rest.get(letters) != Some(&b'.') {
                self.at += 1;
                self.eat_while(|byte| byte.is_ascii_digit());
            }
        }
        if let [b'e' | b'E' | b'd' | b'D' | b'q' | b'Q', rest @ ..] = &self.bytes[self.at..] {
            let sign = usize::from(matches!(rest.first(), Some(b'+' | b'-')));
            if rest.get(sign).is_some_and(u8::is_ascii_digit) {
                self.at += 1 + sign;
                self.eat_while(|byte| byte.is_ascii_digit());
            }
        }
        self.eat(b'_');
        Kind::Number
    }

    fn quoted(&mut self, quote: u8) -> Kind {
        let is_c = self.dialect == Dialect::C;
        loop {
            let byte = self.peek();
            if byte == b'\n' {
                return Kind::Unterminated;
            }
            self.at += 1;
            if byte == quote && (is_c || !self.eat(quote)) {
                return if is_c && quote == b'\'' { Kind::Character } else { Kind::String };
            }
            if is_c && byte == b'\\' && self.peek() != b'\n' {
                self.at += 1;
            }
        }
    }

    fn punctuator(&mut self, first: u8) {
        let is_c = self.dialect == Dialect::C;
        let second = self.peek();
        let is_pair = match (first, second) {
            (b'#', b'#') | (b'&', b'&') | (b'|', b'|') | (b'<', b'<') | (b'>', b'>') => true,
            (b'<' | b'>' | b'=' | b'!' | b'/', b'=') => true,
            (b'.', b'.') => self.peek_second() == b'.',
            (b'*', b'*') | (b'/', b'/') | (b':', b':') | (b'=', b'>') => !is_c,
            (b'+', b'+') | (b'-', b'-' | b'>') | (b'<', b':' | b'%') | (b':' | b'%', b'>') | (b'%', b':') => is_c,
            (b'+' | b'-' | b'*' | b'%' | b'&' | b'|' | b'^', b'=') => is_c,
            _ => false,
        };
        if is_pair {
            self.at += 1;
            match (first, second) {
                (b'.', _) => self.eat(b'.'),
                (b'<', b'<') | (b'>', b'>') => is_c && self.eat(b'='),
                _ => false,
            };
        }
    }
}

impl Preprocessor {
    /// Splits one line or statement into tokens; `locate` says where a range of `text` was written. In Fortran the
    /// caller has already removed comments and joined continuation lines.
    pub fn lex(&mut self, text: &[u8], locate: impl Fn(Range<usize>) -> Span) -> Vec<Token> {
        let mut tokens = Vec::new();
        self.lex_line(&mut Lexer::new(text, 0, self.dialect, self.dialect == Dialect::C), locate, &mut tokens);
        if self.dialect == Dialect::Fortran {
            (1..tokens.len()).for_each(|index| self.find_kind_macro(&mut tokens[index - 1..=index]));
        }
        tokens
    }

    /// In `1_k`, the macro may be `_k`.
    fn find_kind_macro(&mut self, pair: &mut [Token]) {
        let [number, kind] = pair else { return };
        if number.kind == Kind::Number
            && !kind.space_before
            && let Some(digits) = self.text(number).strip_suffix(b"_").map(<[u8]>::to_vec)
            && let name = [b"_", self.text(kind)].concat()
            && self.is_defined(&name)
        {
            (number.text, kind.text) = (self.names.intern(&digits), self.names.intern(&name));
            (number.span.end, kind.span.start) = (number.span.end - 1, kind.span.start.saturating_sub(1));
        }
    }

    pub(crate) fn lex_line(&mut self, lexer: &mut Lexer, locate: impl Fn(Range<usize>) -> Span, out: &mut Vec<Token>) {
        let mut line_start = self.dialect == Dialect::C;
        while let Some((kind, range, space)) = lexer.next() {
            let mut text = &lexer.bytes[range.clone()];
            let mut joined = Vec::new();
            if lexer.spliced {
                while let Some(&byte) = text.first() {
                    let length = splice_length(text).unwrap_or_else(|| {
                        joined.push(byte);
                        1
                    });
                    text = &text[length..];
                }
                text = &joined;
            }
            let text: &[u8] = match text {
                b"<:" => b"[",
                b":>" => b"]",
                b"<%" => b"{",
                b"%>" => b"}",
                b"%:" => b"#",
                _ => text,
            };
            out.push(Token::new(kind, self.names.intern(text), locate(range), space || line_start));
            line_start = false;
            if out.len() > MAX_TOKENS {
                lexer.at = lexer.bytes.len();
                return self.too_many_tokens(out[MAX_TOKENS].span);
            }
        }
        for (range, flag, message) in lexer.warnings.drain(..) {
            if !self.is_skipping() {
                self.warn_in_c(locate(range), flag, message);
            }
        }
        if let Some(start) = lexer.open_comment.take() {
            self.error(locate(start..start + 2), "unterminated /* comment");
        }
    }
}
