//! I/O statements, and the specifier lists that other statements share with them.

use super::Parser;
use super::cursor::starts_name;
use crate::Liberty;
use crate::ast::Keyword::*;
use crate::ast::{Expr, ExprKind, Io, IoKind, Keyword, Specifier, SpecifierValue, StmtKind};

const TRANSFER: &[Keyword] = &[
    Unit,
    Fmt,
    Nml,
    Advance,
    Asynchronous,
    Blank,
    Decimal,
    Delim,
    End,
    Eor,
    Err,
    Id,
    Iomsg,
    Iostat,
    Pad,
    Pos,
    Rec,
    Round,
    Sign,
    Size,
];
const OPEN: &[Keyword] = &[
    Unit,
    Access,
    Action,
    Asynchronous,
    Blank,
    Decimal,
    Delim,
    Encoding,
    Err,
    File,
    Form,
    Iomsg,
    Iostat,
    Newunit,
    Pad,
    Position,
    Recl,
    Round,
    Sign,
    Status,
    CarriageControl,
    Convert,
    Dispose,
    Name,
];
const INQUIRE: &[Keyword] = &[
    Unit,
    File,
    Access,
    Action,
    Asynchronous,
    Blank,
    Decimal,
    Delim,
    Direct,
    Encoding,
    Err,
    Exist,
    Form,
    Formatted,
    Id,
    Iomsg,
    Iostat,
    Name,
    Named,
    Nextrec,
    Number,
    Opened,
    Pad,
    Pending,
    Pos,
    Position,
    Read,
    Readwrite,
    Recl,
    Round,
    Sequential,
    Sign,
    Size,
    Stream,
    Status,
    Unformatted,
    Write,
    CarriageControl,
    Convert,
    Dispose,
    Iolength,
];

/// Of OPEN, CLOSE and INQUIRE in DEC's and Intel's compilers. They are passed over.
const VENDORS: &str = "associatevariable binary blocksize buffercount buffered defaultfile dirspec disp extendsize \
    initialsize iofocus maxrec mode organization recordsize recordtype title type useropen";

/// Whether it has the form of a variable, or of an implied DO of variables.
fn is_input_item(item: &Expr, text: &str) -> bool {
    match &item.kind {
        ExprKind::ImpliedDo(implied) => implied.values.iter().all(|value| is_input_item(value, text)),
        ExprKind::Binary { .. } => false,
        _ => text.as_bytes().get(item.loc.start as usize).is_some_and(|&byte| starts_name(byte)),
    }
}

impl Parser<'_> {
    /// Whether DEC's `TYPE format` comes next.
    pub(super) fn at_type_statement(&mut self) -> bool {
        self.features.allows(Liberty::DecSyntax)
            && self.at("type")
            && matches!(self.byte(self.past_blanks(self.pos + "type".len())), b'*' | b'\'' | b'"' | b'0'..=b'9')
    }

    /// Passes over a specifier that only other compilers have, and says whether one came next.
    fn foreign_specifier(&mut self) -> Option<bool> {
        let start = self.start();
        let liberty = match self.next_keyword() {
            Some("share") => Liberty::DecSyntax,
            Some(word) if VENDORS.split(' ').any(|known| known == word) => Liberty::VendorSpecifiers,
            None if matches!(self.next_name(), "readonly" | "shared" | "noshared") => Liberty::DecSyntax,
            _ => return Some(false),
        };
        if !self.features.allows(liberty) {
            return Some(false);
        }
        self.keyword_name();
        self.expr()?;
        Some(self.tolerates_at(self.loc(start), liberty, "This specifier is an extension"))
    }

    /// What follows the statement's keyword.
    pub(super) fn io(&mut self, kind: IoKind) -> Option<StmtKind> {
        let mut io = Io { kind, specifiers: Vec::new(), has_control_list: true, items: Vec::new() };
        let allowed = match kind {
            IoKind::Read | IoKind::Write | IoKind::Print => TRANSFER,
            IoKind::Open => OPEN,
            IoKind::Inquire => INQUIRE,
            IoKind::Close => &[Unit, Iostat, Iomsg, Err, Status],
            IoKind::Wait => &[Unit, End, Eor, Err, Id, Iomsg, Iostat],
            IoKind::Backspace | IoKind::Endfile | IoKind::Rewind | IoKind::Flush => &[Unit, Iomsg, Iostat, Err],
        };
        let bare = match kind {
            IoKind::Read | IoKind::Print => Some(Fmt),
            IoKind::Backspace | IoKind::Endfile | IoKind::Rewind | IoKind::Flush => Some(Unit),
            _ => None,
        };
        // `READ (a)//b, x` and `REWIND (n)+1` start with an expression, not a list.
        let starts_with_list = self.peek() == b'('
            && self.past_brackets(self.pos).is_none_or(|end| !b"/+-*".contains(&self.byte(self.past_blanks(end))));
        match bare {
            Some(keyword) if kind == IoKind::Print || !starts_with_list => {
                let start = self.start();
                io.has_control_list = false;
                io.specifiers.push(self.specifier_value(start, keyword)?);
                if keyword == Fmt && self.eat(b',') {
                    io.items = self.io_items(kind)?;
                }
            }
            _ => {
                io.specifiers = self.control_list(kind, allowed)?;
                if allowed == TRANSFER && self.eat(b',') {
                    let message = match kind {
                        IoKind::Read => "nonstandard usage: leading comma in input item list",
                        _ => "nonstandard usage: leading comma in output item list",
                    };
                    self.extension(self.pos - 1, "io-list-leading-comma", message);
                }
                if (allowed == TRANSFER || io.specifiers[0].keyword == Iolength) && !self.at_end() {
                    io.items = self.io_items(kind)?;
                }
            }
        }
        // R1201: only a data transfer has an asterisk for a unit.
        if allowed != TRANSFER && io.specifiers.iter().any(|it| matches!(it.value, SpecifierValue::Star)) {
            return self.fail("expected a unit number, not '*'");
        }
        Some(StmtKind::Io(Box::new(io)))
    }

    fn io_items(&mut self, kind: IoKind) -> Option<Vec<Expr>> {
        self.list(|p| if kind == IoKind::Read { p.input_item() } else { p.list_item() })
    }

    /// R1216
    fn input_item(&mut self) -> Option<Expr> {
        if self.peek() != b'(' {
            return self.variable();
        }
        let item = self.list_item()?;
        if self.reports_as_flang() && !is_input_item(&item, self.text) {
            return self.fail("expected a variable");
        }
        Some(item)
    }

    /// R1215: digits are a label, unless they start a constant of another type.
    fn at_format_label(&self, start: usize) -> bool {
        self.byte(start).is_ascii_digit()
            && !b"_.h".contains(&self.byte(self.past(start, |byte| byte.is_ascii_digit())))
    }

    fn control_list(&mut self, kind: IoKind, allowed: &[Keyword]) -> Option<Vec<Specifier>> {
        let mut positional = 0;
        let mut specifier = |p: &mut Self| {
            let start = p.start();
            if p.next_keyword().is_none() {
                positional += 1;
                return p.specifier_value(start, if positional > 1 && allowed == TRANSFER { Fmt } else { Unit });
            }
            if kind == IoKind::Inquire && p.features.allows(Liberty::VendorSpecifiers) && p.key("directory") {
                p.tolerates_at(p.loc(start), Liberty::VendorSpecifiers, "This specifier is an extension");
                return p.specifier_value(start, File);
            }
            let mut specifier = p.specifier(allowed)?;
            positional += i32::from(specifier.keyword == Unit);
            let (flag, message) = match specifier.keyword {
                Name if kind == IoKind::Open => {
                    specifier.keyword = File;
                    ("file-name", "nonstandard usage: NAME= in place of FILE=")
                }
                CarriageControl => ("carriagecontrol", "nonstandard usage: CARRIAGECONTROL="),
                Convert => ("convert", "nonstandard usage: CONVERT="),
                Dispose => ("dispose", "nonstandard usage: DISPOSE="),
                _ => return Some(specifier),
            };
            p.extension(start, flag, message);
            Some(specifier)
        };
        if !matches!(kind, IoKind::Open | IoKind::Close | IoKind::Inquire) {
            return self.parenthesized(|p| {
                let mut list = p.list(&mut specifier)?;
                // A list that stops short at an unknown keyword is reported there.
                if allowed == TRANSFER && p.eat(b',') {
                    list.push(specifier(p)?);
                }
                Some(list)
            });
        }
        let mut is_first = true;
        let own = |p: &mut Self| match !std::mem::take(&mut is_first) && p.foreign_specifier()? {
            true => Some(None),
            false => specifier(p).map(Some),
        };
        Some(self.parenthesized(|p| p.list(own))?.into_iter().flatten().collect())
    }

    /// keyword = value
    pub(super) fn specifier(&mut self, allowed: &[Keyword]) -> Option<Specifier> {
        let start = self.start();
        let has_modes = allowed.contains(&Sign) && self.features.allows(Liberty::Fortran2023);
        let is_allowed = |keyword: &Keyword| allowed.contains(keyword) || *keyword == LeadingZero && has_modes;
        let Some(keyword) = self.next_keyword().and_then(Keyword::from_text).filter(is_allowed) else {
            return self.fail(if allowed == TRANSFER {
                "invalid or unknown I/O control specification"
            } else {
                "expected ')'"
            });
        };
        self.key(keyword.text());
        Some(Specifier { has_keyword: true, ..self.specifier_value(start, keyword)? })
    }

    fn specifier_value(&mut self, start: usize, keyword: Keyword) -> Option<Specifier> {
        let value_start = self.start();
        let value = match keyword {
            Err | End | Eor => SpecifierValue::Label(self.label()?),
            Unit | Fmt if self.eat(b'*') => SpecifierValue::Star,
            Stat | Errmsg | Iostat | Iomsg | Newunit | Size | AcquiredLock | Iolength => {
                SpecifierValue::Expr(self.variable()?)
            }
            Nml => SpecifierValue::Expr(self.name_expr()?),
            _ => match self.expr()? {
                Expr { kind: ExprKind::Integer { value, digits, kind: None }, .. } if keyword == Fmt => {
                    SpecifierValue::Label(crate::ast::Label {
                        value: value.try_into().unwrap_or(u32::MAX),
                        loc: digits,
                    })
                }
                _ if keyword == Fmt && self.reports_as_flang() && self.at_format_label(value_start) => {
                    return self.fail("expected a label");
                }
                value => SpecifierValue::Expr(value),
            },
        };
        Some(Specifier { keyword, loc: self.loc(start), has_keyword: false, value })
    }

    /// [, keyword = value]...
    pub(super) fn trailing_specifiers(&mut self, allowed: &[Keyword]) -> Option<Vec<Specifier>> {
        let mut specifiers = Vec::new();
        while self.attempt(|p| (p.eat(b',') && p.next_keyword().is_some()).then_some(())).is_some() {
            specifiers.push(self.specifier(allowed)?);
        }
        Some(specifiers)
    }

    /// [( [STAT = s] [, ERRMSG = m] )]
    pub(super) fn optional_status(&mut self) -> Option<Vec<Specifier>> {
        Some(self.optional(|p| p.parenthesized_list(|p| p.specifier(&[Stat, Errmsg]))).unwrap_or_default())
    }

    /// What follows FORMAT. The edit descriptors are checked later, like those in a character constant.
    pub(super) fn format(&mut self) -> Option<StmtKind> {
        let start = self.start();
        self.expect(b'(')?;
        let mut depth = 1;
        while depth > 0 {
            match self.peek() {
                b'\'' | b'"' => drop(self.quoted()?),
                b'0'..=b'9' => {
                    let count = self.digits()?;
                    if self.eat(b'h') {
                        let text = self.text[self.pos..].chars().take_while(|&c| c != '\n').take(count as usize);
                        self.pos += text.map(char::len_utf8).sum::<usize>();
                    }
                }
                b'\n' | 0 => return self.fail("expected ')'"),
                b'$' | b'\\' => {
                    let message = "nonstandard usage: $ and \\ control edit descriptors";
                    self.extension(self.pos, "additional-formats", message);
                    self.pos += 1;
                }
                byte => {
                    depth += i32::from(byte == b'(') - i32::from(byte == b')');
                    self.pos += 1;
                }
            }
        }
        // A backslash may be an escape, which `past_items` does not read.
        if self.reports_as_flang() && !self.text[start..self.pos].contains('\\') {
            let end = self.past_blanks(super::format::past_items(self.text.as_bytes(), start + 1));
            if end + 1 != self.pos {
                self.pos = end;
                return self.fail("expected ')'");
            }
        }
        Some(StmtKind::Format(self.loc(start)))
    }
}
