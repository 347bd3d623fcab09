//! Format specifications (13.2, 13.3), in FORMAT statements and in character constants.

use std::ops::Range;

use fastlit_fortran_syntax::ast::IoKind;

/// What is wrong with part of a format. One that is not an error is an extension.
pub struct Problem {
    pub range: Range<usize>,
    pub text: String,
    pub is_error: bool,
    /// gfortran takes it.
    pub is_loose: bool,
}

/// `statement` is the one that the format is written in, unless that is a FORMAT statement.
pub fn validate(format: &[u8], statement: Option<IoKind>, is_2023: bool) -> Vec<Problem> {
    let token = Token { kind: Kind::End, start: 0, end: 0 };
    let mut validator = Validator {
        format,
        is_2023,
        is_read: statement == Some(IoKind::Read),
        is_write: matches!(statement, Some(IoKind::Print | IoKind::Write)),
        token,
        after_integer: false,
        descriptor: "",
        scale: None,
        is_quiet: false,
        unterminated_after: None,
        problems: Vec::new(),
    };
    if format.is_empty() {
        validator.error(token, "Empty format expression".into());
    } else if validator.advance() != Kind::Punctuation(b'(') {
        validator.error(validator.token, "Format expression must have an initial '('".into());
    } else {
        validator.items();
    }
    validator.problems
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Descriptor(&'static str),
    Integer(i64),
    Text,
    /// The `*` before an unlimited list.
    Unlimited,
    Punctuation(u8),
    Unknown,
    End,
}

#[derive(Clone, Copy)]
struct Token {
    kind: Kind,
    start: usize,
    end: usize,
}

/// The parenthesized lists that are open.
#[derive(Default)]
struct Lists {
    depth: usize,
    /// The `*` of an unlimited one, and whether a data edit descriptor has followed it.
    unlimited: Option<Token>,
    has_data: bool,
}

/// The longer ones first.
const DESCRIPTORS: [&str; 31] = [
    "BN", "BZ", "DC", "DP", "DT", "EN", "ES", "EX", "RC", "RD", "RN", "RP", "RU", "RZ", "SP", "SS", "TL", "TR", "A",
    "B", "D", "E", "F", "G", "I", "L", "O", "P", "S", "T", "X",
];

struct Validator<'a> {
    format: &'a [u8],
    /// `AT` and the `LZ` family are known, and are checked as `A` and `SS` are.
    is_2023: bool,
    is_read: bool,
    is_write: bool,
    token: Token,
    after_integer: bool,
    /// The edit descriptor at hand.
    descriptor: &'static str,
    scale: Option<(Token, i64)>,
    /// After an error, no other is given for the same item.
    is_quiet: bool,
    /// How many problems there were once the format had been found unterminated.
    unterminated_after: Option<usize>,
    problems: Vec<Problem>,
}

impl Validator<'_> {
    fn say(&mut self, token: Token, text: String, is_error: bool) {
        if !self.is_quiet || !is_error {
            self.problems.push(Problem { range: token.start..token.end, text, is_error, is_loose: false });
            self.is_quiet |= is_error;
        }
    }

    fn error(&mut self, token: Token, text: String) {
        self.say(token, text, true);
    }

    fn past_blanks(&self, pos: usize) -> usize {
        pos + self.format.iter().skip(pos).take_while(|byte| matches!(byte, b' ' | b'\t' | b'\x0b')).count()
    }

    fn upper(&self, pos: usize) -> u8 {
        self.format.get(pos).map_or(0, u8::to_ascii_uppercase)
    }

    fn advance(&mut self) -> Kind {
        let start = self.past_blanks(self.token.end);
        self.after_integer = matches!(self.token.kind, Kind::Integer(_)) && self.token.end - self.token.start > 1;
        let second = self.past_blanks(start + 1);
        self.token = Token { kind: Kind::Unknown, start, end: start + 1 };
        self.token.kind = match self.upper(start) {
            _ if start >= self.format.len() => self.end_of_text(),
            b'0'..=b'9' => self.number(),
            quote @ (b'\'' | b'"') => self.quoted(quote),
            b'*' if self.upper(second) == b'(' => Kind::Unlimited,
            b'Z' => Kind::Descriptor("Z"),
            b'A' if self.is_2023
                && self.upper(second) == b'T'
                && b",)/:".contains(&self.upper(self.past_blanks(second + 1))) =>
            {
                self.token.end = second + 1;
                Kind::Descriptor("A")
            }
            b'L' if self.is_2023 && self.upper(second) == b'Z' => {
                self.token.end = second + 1 + usize::from(matches!(self.upper(second + 1), b'S' | b'P'));
                Kind::Descriptor("SS")
            }
            b',' if self.upper(second) == b',' => {
                self.token.end = second + 1;
                self.error(Token { start: second, ..self.token }, "Unexpected ',' in format expression".into());
                Kind::Punctuation(b',')
            }
            b',' if self.upper(second) == b')' => {
                self.error(self.token, "Unexpected ',' before ')' in format expression".into());
                Kind::Punctuation(b',')
            }
            byte if b"+-/:\\$(),.".contains(&byte) => Kind::Punctuation(byte),
            first => {
                let letters = [first, self.upper(second)];
                let descriptor = DESCRIPTORS.into_iter().find(|it| letters.starts_with(it.as_bytes()));
                if descriptor.is_some_and(|it| it.len() == 2) {
                    self.token.end = second + 1;
                }
                descriptor.map_or(Kind::Unknown, Kind::Descriptor)
            }
        };
        self.token.kind
    }

    /// R1302: a format ends with its parenthesis, not before.
    fn end_of_text(&mut self) -> Kind {
        (self.token.start, self.token.end) = (self.format.len() - 1, self.format.len());
        self.is_quiet = self.unterminated_after == Some(self.problems.len());
        let before = self.problems.len();
        self.error(self.token, "Unterminated format expression".into());
        if self.problems.len() > before {
            self.unterminated_after = Some(self.problems.len());
        }
        Kind::End
    }

    /// An integer, or a Hollerith constant.
    fn number(&mut self) -> Kind {
        let (mut value, mut pos) = (Some(0i64), self.token.start);
        while let digit @ b'0'..=b'9' = self.upper(pos) {
            value = value.and_then(|value| value.checked_mul(10)?.checked_add(i64::from(digit - b'0')));
            self.token.end = pos + 1;
            pos = self.past_blanks(pos + 1);
        }
        let Some(value) = value else {
            self.error(self.token, "Integer overflow in format expression".into());
            return Kind::Integer(i64::MAX);
        };
        if self.upper(pos) == b'_' {
            let underscore = Token { start: pos, end: pos + 1, ..self.token };
            self.error(underscore, "Kind parameter '_' character in format expression".into());
        }
        if self.upper(pos) != b'H' {
            return Kind::Integer(value);
        }
        let starts = (pos + 1..self.format.len()).filter(|&at| self.format[at] & 0xc0 != 0x80);
        let end = starts.chain([self.format.len()]).nth(value as usize);
        self.token.end = end.unwrap_or(self.format.len());
        match end {
            _ if self.is_read => self.error(self.token, "'H' edit descriptor in READ format expression".into()),
            None => self.error(self.token, "Unterminated 'H' edit descriptor".into()),
            Some(_) => self.say(self.token, "Legacy 'H' edit descriptor".into(), false),
        }
        Kind::Text
    }

    fn quoted(&mut self, quote: u8) -> Kind {
        let mut is_closed = false;
        while !is_closed && self.token.end < self.format.len() {
            let is_quote = self.format[self.token.end] == quote;
            is_closed = is_quote && self.upper(self.token.end + 1) != quote;
            self.token.end += if is_quote && !is_closed { 2 } else { 1 };
        }
        if !is_closed {
            self.error(self.token, "Unterminated string".into());
        } else if self.is_read && self.descriptor != "DT" {
            self.say(self.token, "String edit descriptor in READ format expression".into(), false);
        }
        Kind::Text
    }

    fn integer(&mut self) -> Option<(Token, i64)> {
        let token = self.token;
        let Kind::Integer(value) = token.kind else { return None };
        self.advance();
        Some((token, value))
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.token.kind == Kind::Punctuation(byte);
        if found {
            self.advance();
        }
        found
    }

    fn unexpected(&mut self, token: Token) {
        let text = String::from_utf8_lossy(&self.format[token.start..token.end]).to_uppercase();
        self.error(token, format!("Unexpected '{text}' in format expression"));
    }

    /// Says something that gfortran lets pass.
    fn say_loosely(&mut self, text: &str, is_error: bool) {
        let earlier = self.problems.len();
        self.say(self.token, text.into(), is_error);
        self.problems[earlier..].iter_mut().for_each(|problem| problem.is_loose = true);
    }

    fn refuse_repeat(&mut self, repeat: Option<(Token, i64)>, text: &str) {
        if let Some((at, _)) = repeat {
            self.error(at, text.into());
        }
    }

    /// R1303
    fn items(&mut self) {
        let mut lists = Lists::default();
        self.advance();
        while let Some(needs_comma) = self.item(&mut lists)
            && self.token.kind != Kind::End
        {
            self.descriptor = "";
            self.separator(needs_comma);
        }
    }

    /// R1304. Tells whether a comma must follow, unless the format is over.
    fn item(&mut self, lists: &mut Lists) -> Option<bool> {
        use Kind::*;
        let first = self.token;
        let sign = if self.eat(b'-') { -1 } else { i64::from(self.eat(b'+')) };
        let repeat = self.integer();
        let token = self.token;
        if sign != 0 && (repeat.is_none() || token.kind != Descriptor("P")) {
            self.unexpected(first);
        }
        match token.kind {
            Descriptor("P") => {
                let factor = repeat.map(|(last, k)| (Token { end: last.end, ..first }, if sign < 0 { -k } else { k }));
                return Some(self.scale_factor(factor));
            }
            Descriptor(descriptor) => lists.has_data |= self.edit_descriptor(descriptor, repeat),
            Text => {
                self.refuse_repeat(repeat, "Repeat specifier before character string edit descriptor");
                self.advance();
            }
            Punctuation(byte @ (b':' | b'/' | b'\\' | b'$')) => return Some(self.record_control(byte as char, repeat)),
            Unlimited => self.open_unlimited(lists, repeat),
            Punctuation(b'(') => {
                self.refuse_repeat(repeat.filter(|it| it.1 == 0), "List repeat specifier must be positive");
                lists.depth += 1;
            }
            Punctuation(b')') => {
                self.refuse_repeat(repeat, "Unexpected integer constant");
                self.close_lists(lists)?;
            }
            Punctuation(b',') if repeat.is_some() || self.is_quiet => {
                self.refuse_repeat(repeat, "Unexpected integer constant")
            }
            End => return None,
            _ => {
                self.unexpected(token);
                self.advance();
            }
        }
        Some(true)
    }

    /// R1314. Tells whether a comma must follow (C1302).
    fn scale_factor(&mut self, factor: Option<(Token, i64)>) -> bool {
        match factor {
            Some(_) => self.scale = factor,
            None => self.error(self.token, "'P' edit descriptor must have a scale factor".into()),
        }
        let letter =
            if let Kind::Integer(_) = self.advance() { self.past_blanks(self.token.end) } else { self.token.start };
        !b"DEFG".contains(&self.upper(letter))
    }

    /// R1313: the slash and the colon, and the extensions like them. Tells whether a comma must follow (C1302).
    fn record_control(&mut self, symbol: char, repeat: Option<(Token, i64)>) -> bool {
        if let Some((at, _)) = repeat.filter(|_| symbol != '/') {
            self.error(at, format!("Repeat specifier before '{symbol}' edit descriptor"));
        }
        let is_extension = matches!(symbol, '\\' | '$');
        if is_extension {
            self.say(self.token, format!("Non-standard '{symbol}' edit descriptor"), false);
        }
        self.advance();
        is_extension
    }

    /// R1305
    fn open_unlimited(&mut self, lists: &mut Lists, repeat: Option<(Token, i64)>) {
        if lists.depth > 0 {
            self.error(self.token, "Nested unlimited format item list".into());
        }
        self.refuse_repeat(repeat, "Repeat specifier before unlimited format item list");
        *lists = Lists { depth: lists.depth + 1, unlimited: Some(self.token), has_data: false };
        self.advance();
    }

    /// C1303. `None` at the parenthesis that ends the format.
    fn close_lists(&mut self, lists: &mut Lists) -> Option<()> {
        while self.token.kind == Kind::Punctuation(b')') {
            lists.depth = lists.depth.checked_sub(1)?;
            if let Some(star) = lists.unlimited.filter(|_| lists.depth == 0 && !lists.has_data) {
                let list = Token { end: self.token.end, ..star };
                self.error(list, "Unlimited format item list must contain a data edit descriptor".into());
            }
            self.advance();
        }
        if lists.depth == 0 && lists.unlimited.is_some() {
            self.say_loosely("Character in format after unlimited format item list", true);
        }
        Some(())
    }

    /// C1302
    fn separator(&mut self, needs_comma: bool) {
        use Kind::*;
        match self.token.kind {
            Punctuation(b':' | b'/' | b')') => self.is_quiet = false,
            Punctuation(b'(' | b',') => {
                self.is_quiet = false;
                self.advance();
            }
            Punctuation(b'+' | b'-') | Unknown => {}
            // After several digits, it cannot be told which item they belong to.
            next if needs_comma => {
                let takes_repeat = matches!(next, Descriptor(it) if is_data(it) || it == "P" || it == "X");
                self.say_loosely("Expected ',' or ')' in format expression", self.after_integer && takes_repeat);
            }
            _ => {}
        }
    }

    /// Checks an edit descriptor that starts with letters, and says whether it is for data.
    fn edit_descriptor(&mut self, name: &'static str, repeat: Option<(Token, i64)>) -> bool {
        self.descriptor = name;
        let no_position = format!("'{name}' edit descriptor must have a positive position value");
        match repeat {
            Some((at, 0)) if name == "X" => self.error(at, no_position.clone()),
            None if name == "X" => self.say(self.token, no_position.clone(), false),
            Some((at, 0)) if is_data(name) => {
                self.error(at, format!("'{name}' edit descriptor repeat specifier must be positive"))
            }
            Some((at, _)) if !is_data(name) && name != "X" => {
                self.error(at, format!("Repeat specifier before '{name}' edit descriptor"))
            }
            _ => {}
        }
        self.advance();
        match name {
            "T" | "TL" | "TR" => {
                if !matches!(self.token.kind, Kind::Integer(1..)) {
                    self.error(self.token, no_position);
                }
                self.advance();
            }
            "DT" => self.derived_type_values(),
            _ if is_data(name) => drop(self.field_widths(name)),
            _ => {}
        }
        is_data(name)
    }

    /// 13.7.2.3.3
    fn check_scale(&mut self, name: &str, digits: i64) {
        let (at, sign, rule) = match self.scale {
            Some((at, k)) if k < 0 && k <= -digits => (at, "Negative", "-d < k"),
            Some((at, k)) if k > 0 && k - 2 >= digits => (at, "Positive", "k < d+2"),
            _ => return,
        };
        let text =
            format!("{sign} scale factor k (from kP) and width d in a '{name}' edit descriptor must satisfy '{rule}'");
        self.error(at, text);
    }

    /// w [. m] or w . d [E e]
    fn field_widths(&mut self, name: &str) -> Option<()> {
        let Kind::Integer(width) = self.token.kind else {
            if !matches!(name, "A" | "L") {
                self.say(self.token, format!("Expected '{name}' edit descriptor 'w' value"), false);
            }
            return None;
        };
        if width == 0 && (name == "A" || self.is_read) {
            self.error(self.token, format!("'{name}' edit descriptor 'w' value must be positive"));
        } else if width == 0 && name == "L" {
            self.say(self.token, format!("'{name}' edit descriptor 'w' value should be positive"), false);
        }
        self.advance();
        let is_integer = matches!(name, "B" | "I" | "O" | "Z");
        if matches!(name, "A" | "L") || !self.eat(b'.') {
            if !is_integer && !matches!((name, width), ("A" | "L", _) | ("G", 0)) {
                self.error(self.token, format!("Expected '{name}' edit descriptor '.d' value"));
            }
            return None;
        }
        let Kind::Integer(digits) = self.token.kind else {
            let part = if is_integer { 'm' } else { 'd' };
            self.error(self.token, format!("Expected '{name}' edit descriptor '{part}' value after '.'"));
            return None;
        };
        if is_integer && self.is_write && width > 0 && digits > width {
            self.error(self.token, format!("'{name}' edit descriptor 'm' value is greater than 'w' value"));
        }
        if self.is_write && matches!((name, width), ("D" | "E", _) | ("G", 1..)) {
            self.check_scale(name, digits);
        }
        (self.advance() == Kind::Descriptor("E") && name.starts_with(['E', 'G'])).then_some(())?;
        if name == "G" && width == 0 {
            self.error(self.token, "A 'G0' edit descriptor must not have an 'e' value".into());
        }
        self.advance();
        if self.integer().is_none() {
            self.error(self.token, format!("Expected '{name}' edit descriptor 'e' value after 'E'"));
        }
        Some(())
    }

    /// What follows DT: ['iotype'] [( integers )]
    fn derived_type_values(&mut self) {
        if self.token.kind == Kind::Text {
            self.advance();
        }
        let mut goes_on = self.eat(b'(');
        if !goes_on {
            return;
        }
        while goes_on {
            let _ = self.eat(b'+') || self.eat(b'-');
            if self.integer().is_none() {
                self.error(self.token, "Expected integer constant in 'DT' edit descriptor v-list".into());
                break;
            }
            goes_on = self.eat(b',');
        }
        while !self.eat(b')') && self.token.kind != Kind::End {
            self.error(self.token, "Expected ',' or ')' in 'DT' edit descriptor v-list".into());
            self.advance();
        }
    }
}

fn is_data(descriptor: &str) -> bool {
    matches!(descriptor, "A" | "B" | "D" | "DT" | "E" | "EN" | "ES" | "EX" | "F" | "G" | "I" | "L" | "O" | "Z")
}
