//! Literal constants.

use super::Parser;
use super::cursor::starts_name;
use crate::ast::*;

impl Parser<'_> {
    /// A literal that starts with a digit, or with a point and a digit.
    pub(super) fn number(&mut self) -> Option<Expr> {
        let start = self.start();
        let value = if self.byte(start) == b'.' { 0 } else { self.digits()? };
        let integer = self.loc(start);
        match (self.byte(self.pos), self.byte(self.pos + 1)) {
            (b'h', _) if value > 0 => return self.hollerith(start, value),
            (b'_', b'\'' | b'"') => {
                let kind = self.node(start, ExprKind::Integer { value, digits: integer, kind: None });
                self.pos += 1;
                return self.character(start, Some(Box::new(kind)));
            }
            (b'u', _) => {
                self.pos += 1;
                let kind = self.kind_suffix()?;
                return Some(self.node(start, ExprKind::Unsigned { value, digits: integer, kind }));
            }
            (b'.', next) if next == b'_' || self.dotted_word().is_none() => {
                self.pos = self.past(self.pos + 1, |byte| byte.is_ascii_digit());
            }
            _ => {}
        }
        if let letter @ (b'e' | b'd' | b'q') = self.byte(self.pos) {
            let first = self.pos + 1 + matches!(self.byte(self.pos + 1), b'+' | b'-') as usize;
            if self.byte(first).is_ascii_digit() {
                if letter == b'q' {
                    self.extension(self.pos, "quad-precision", "nonstandard usage: Q exponent");
                }
                self.pos = self.past(first, |byte| byte.is_ascii_digit());
            }
        }
        let digits = self.loc(start);
        let kind = self.kind_suffix()?;
        let literal =
            if digits == integer { ExprKind::Integer { value, digits, kind } } else { ExprKind::Real { digits, kind } };
        Some(self.node(start, literal))
    }

    /// A digit string as an expression.
    pub(super) fn integer(&mut self) -> Option<Expr> {
        let start = self.start();
        let value = self.digits()?;
        Some(self.node(start, ExprKind::Integer { value, digits: self.loc(start), kind: None }))
    }

    /// [_ kind-param]
    #[inline]
    pub(super) fn kind_suffix(&mut self) -> Option<Option<Box<Expr>>> {
        if self.byte(self.pos) != b'_' {
            return Some(None);
        }
        self.pos += 1;
        if self.free_form && self.byte(self.pos) == b' ' {
            self.error_in(None, self.pos, "invalid space");
        }
        let kind = if starts_name(self.peek()) { self.name_expr() } else { self.integer() };
        Some(Some(Box::new(kind?)))
    }

    fn hollerith(&mut self, start: usize, count: u64) -> Option<Expr> {
        self.pos += 1;
        let value: String = self.text[self.pos..].chars().take_while(|&c| c != '\n').take(count as usize).collect();
        self.pos += value.len();
        if (value.chars().count() as u64) < count {
            return self.fail("Insufficient characters in Hollerith");
        }
        self.extension(start, "hollerith", "deprecated usage");
        Some(self.node(start, ExprKind::Hollerith(value.into())))
    }

    /// The value of the quoted text at the cursor.
    pub(super) fn quoted(&mut self) -> Option<String> {
        let quote = self.peek();
        let backslash = self.features.backslash;
        let mut value = String::new();
        self.pos += 1;
        loop {
            let end = self.past(self.pos, |byte| byte != quote && byte != b'\n' && !(backslash && byte == b'\\'));
            value.push_str(&self.text[self.pos..end]);
            self.pos = end + 1;
            match self.byte(end) {
                b'\n' => {
                    self.pos = end;
                    return self.fail("Unclosed character constant");
                }
                b'\\' if let Some(code) = self.long_escape() => {
                    let raw = |byte: u8| char::from_u32(u32::from(byte) + if byte < 0x80 { 0 } else { RAW_BYTES });
                    value.extend(encode_wide(code).into_iter().filter_map(raw))
                }
                b'\\' => value.push(self.escape()),
                _ if self.byte(self.pos) == quote => {
                    value.push(quote as char);
                    self.pos += 1;
                }
                _ => return Some(value),
            }
        }
    }

    /// `\u` and eight digits.
    fn long_escape(&mut self) -> Option<u32> {
        let digits = self.text[self.pos..].strip_prefix('u')?.get(..8)?;
        let code = digits.chars().try_fold(0, |code, digit| Some(code << 4 | digit.to_digit(16)?))?;
        self.pos += 9;
        Some(code)
    }

    /// What follows a backslash under `-fbackslash`. One that starts no escape stands for itself.
    fn escape(&mut self) -> char {
        let (skip, radix, most) = match self.byte(self.pos) {
            b'0'..=b'7' => (0, 8, 3),
            b'x' | b'X' => (1, 16, 2),
            b'u' => (1, 16, 4),
            b'U' => (1, 16, 8),
            letter => {
                let Some(index) = b"abfnrtv\\'\"".iter().position(|&known| known == letter) else { return '\\' };
                self.pos += 1;
                return b"\x07\x08\x0c\n\r\t\x0b\\'\""[index] as char;
            }
        };
        let first = self.pos + skip;
        let end = self.past(first, |byte| (byte as char).is_digit(radix)).min(first + most);
        let as_byte = |code: u32| if most <= 3 && (0x80..0x100).contains(&code) { RAW_BYTES + code } else { code };
        let Some(escaped) =
            u32::from_str_radix(&self.text[first..end], radix).ok().map(as_byte).and_then(char::from_u32)
        else {
            return '\\';
        };
        self.pos = end;
        escaped
    }

    /// A character literal, perhaps with a substring range; or a BOZ literal with its letter last.
    pub(super) fn character(&mut self, start: usize, kind: Option<Box<Expr>>) -> Option<Expr> {
        let value = self.quoted()?;
        if let Some(radix) = boz_radix(self.byte(self.pos))
            && kind.is_none()
            && !value.is_empty()
            && value.chars().all(|c| c.is_ascii_hexdigit())
        {
            let digits = Loc { start: start as u32 + 1, end: self.pos as u32 - 1 };
            self.pos += 1;
            self.extension(start, "boz-extensions", "nonstandard BOZ literal");
            return Some(self.node(start, ExprKind::Boz { radix, digits }));
        }
        let literal = self.node(start, ExprKind::Character { value: value.into(), kind });
        if self.peek() == b'(' { self.selectors(literal) } else { Some(literal) }
    }

    /// A literal whose quote comes after the name at the cursor: `z'ff'` or `kind_'text'`.
    pub(super) fn prefixed_literal(&mut self, name: &str) -> Option<Expr> {
        let start = self.pos;
        if let Some(kind) = name.strip_suffix('_') {
            self.pos += kind.len();
            let kind = self.ident_from(start);
            let kind = self.node(start, ExprKind::Name(kind));
            self.pos += 1;
            return self.character(start, Some(Box::new(kind)));
        }
        let Some(radix) = boz_radix(self.byte(start)).filter(|_| name.len() == 1) else { return self.name_expr() };
        self.pos = self.past(start + 2, |byte| byte.is_ascii_hexdigit() || byte == b' ');
        let digits = self.loc(start + 2);
        self.expect(self.byte(start + 1))?;
        if digits.start == digits.end {
            return self.fail("no digit in BOZ literal");
        }
        if name == "x" {
            self.extension(start, "boz-extensions", "nonstandard BOZ literal");
        }
        Some(self.node(start, ExprKind::Boz { radix, digits }))
    }

    /// The value of `.word.` if it is a logical literal.
    pub(super) fn logical_value(&self, word: &str) -> Option<bool> {
        match word {
            "true" | "false" => Some(word == "true"),
            "t" | "f" if self.features.logical_abbreviations => Some(word == "t"),
            _ => None,
        }
    }
}

fn boz_radix(letter: u8) -> Option<u32> {
    match letter {
        b'b' => Some(2),
        b'o' => Some(8),
        b'z' | b'x' => Some(16),
        _ => None,
    }
}
