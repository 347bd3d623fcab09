//! The parser's tokens, and moving through them.

use fastlit_preprocess::{Kind, Stream};
use fastlit_source::{FileId, Severity, Span};

use crate::MAX_BRACKETS;
use crate::checker::{Checker, Failed, Parse};
use crate::target::Target;

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// A punctuator, a keyword in its plainest spelling, or one of the classes below.
    pub key: &'a str,
    pub text: &'a str,
    pub bytes: &'a [u8],
    pub span: Span,
    pub from_macro: bool,
    pub in_expansion: bool,
}

pub const NAME: &str = "<name>";
pub const NUMBER: &str = "<number>";
pub const STRING: &str = "<string>";
pub const CHARACTER: &str = "<character>";
pub const IMAGE: &str = "<image>";
/// A type that only some compilers or targets have.
pub const FOREIGN_TYPE: &str = "<foreign type>";
pub const PRAGMA: &str = "<pragma>";
pub const PRAGMA_END: &str = "<pragma end>";
pub const END: &str = "<end>";

const BRACKETS: [(&str, &str); 3] = [("(", ")"), ("[", "]"), ("{", "}")];

fn keyword<'t>(text: &'t str, target: &Target) -> &'t str {
    match text {
        "auto" | "break" | "case" | "char" | "const" | "continue" | "default" | "do" | "double" | "else" | "enum"
        | "extern" | "float" | "for" | "goto" | "if" | "inline" | "int" | "long" | "register" | "restrict"
        | "return" | "short" | "signed" | "sizeof" | "static" | "struct" | "switch" | "typedef" | "union"
        | "unsigned" | "void" | "volatile" | "while" | "bool" | "half" | "true" | "false" | "global" | "local"
        | "constant" | "private" | "generic" | "kernel" | "read_only" | "write_only" | "read_write" | "vec_step"
        | "_Alignas" | "_Alignof" | "_Generic" | "_Noreturn" | "_Static_assert" | "_Thread_local" | "__thread"
        | "__extension__" | "__func__" | "__real__" | "__imag__" => text,
        "__global" | "__local" | "__constant" | "__private" | "__generic" | "__kernel" | "__read_only"
        | "__write_only" | "__read_write" | "__const" | "__const__" | "__inline" | "__inline__" | "__restrict"
        | "__restrict__" | "__signed" | "__signed__" | "__volatile" | "__volatile__" | "__attribute"
        | "__attribute__" | "__asm" | "__asm__" | "__typeof" | "__typeof__" | "__alignof" | "__alignof__" => {
            text.trim_matches('_')
        }
        "__auto_type" | "__bf16" | "__builtin_va_list" | "_Complex" | "__int128" | "__float128" | "_BitInt" => {
            FOREIGN_TYPE
        }
        "_Bool" => "bool",
        "__fp16" | "_Float16" => "half",
        "__FUNCTION__" | "__PRETTY_FUNCTION__" => "__func__",
        "pipe" if target.version >= 200 => text,
        "image2d_msaa_t" | "image2d_array_msaa_t" | "image2d_msaa_depth_t" | "image2d_array_msaa_depth_t"
            if target.supports("cl_khr_gl_msaa_sharing") =>
        {
            IMAGE
        }
        "image1d_t"
        | "image1d_array_t"
        | "image1d_buffer_t"
        | "image2d_t"
        | "image2d_array_t"
        | "image2d_depth_t"
        | "image2d_array_depth_t"
        | "image3d_t" => IMAGE,
        _ => NAME,
    }
}

/// Where [`Checker::skip_until`] stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Stop {
    /// Before the token, or before a semicolon.
    Before,
    /// After the token, or before a semicolon.
    After,
    /// After the token, whatever comes first.
    Only,
}

impl<'a> Checker<'a> {
    pub fn load(&mut self, stream: &Stream, file: FileId) {
        let (preprocessor, arena) = (self.preprocessor, self.arena);
        let mut seen: Vec<Option<(&str, &str)>> = vec![None; preprocessor.names.count()];
        self.tokens.reserve(stream.tokens.len() + 1);
        for token in &stream.tokens {
            let bytes = preprocessor.text(token);
            let (text, word) = *seen[token.text.index()].get_or_insert_with(|| {
                let text = str::from_utf8(bytes).unwrap_or_else(|_| arena.alloc_str(&String::from_utf8_lossy(bytes)));
                (text, keyword(text, &self.target))
            });
            let key = match token.kind {
                Kind::Identifier => word,
                Kind::Number => NUMBER,
                Kind::String => STRING,
                Kind::Character => CHARACTER,
                Kind::Pragma => PRAGMA,
                Kind::PragmaEnd => PRAGMA_END,
                Kind::Punctuator | Kind::Unterminated => text,
            };
            let (span, from_macro, in_expansion) = (token.span, token.from_macro, token.in_expansion);
            self.tokens.push(Token { key, text, bytes, span, from_macro, in_expansion });
        }
        let bytes = &self.sources[file].bytes;
        let end =
            bytes.strip_suffix(b"\n").map_or(bytes.len(), |rest| rest.strip_suffix(b"\r").unwrap_or(rest).len()) as u32;
        self.tokens.push(Token {
            key: END,
            text: "",
            bytes: &[],
            span: Span { file, start: end, end },
            from_macro: false,
            in_expansion: false,
        });
        self.upcoming = stream.diagnostic_positions.iter().copied().zip(&preprocessor.diagnostics).collect();
        self.undefinitions = stream.undefinitions.iter().copied().collect();
        self.settle();
    }

    /// Gives the preprocessor's diagnostics up to here, and carries out the pragmas that may stand anywhere.
    fn settle(&mut self) {
        loop {
            while let Some((_, diagnostic)) = self.upcoming.pop_front_if(|next| next.0 <= self.at) {
                let span = diagnostic.span.unwrap_or(self.span());
                match diagnostic.severity {
                    Severity::Error => self.error(span, &diagnostic.message),
                    Severity::Unchecked => return self.give_up(span, diagnostic.message.clone()),
                    _ => self.warn(diagnostic.flag.unwrap_or_default(), span, &diagnostic.message),
                }
                diagnostic.notes.iter().for_each(|note| self.note(note.span, &note.message));
                self.report.is_fatal |= self.upcoming.is_empty() && self.preprocessor.has_stopped();
            }
            if self.key() != PRAGMA {
                return;
            }
            let length =
                self.tokens[self.at..].iter().take_while(|token| !matches!(token.key, PRAGMA_END | END)).count();
            let words = self.tokens[self.at + 1..self.at + length].to_vec();
            if !self.pragma(self.span(), &words) {
                return;
            }
            self.at = (self.at + length + 1).min(self.tokens.len() - 1);
        }
    }

    pub fn token(&self) -> Token<'a> {
        self.tokens[self.at]
    }

    pub fn key(&self) -> &'a str {
        self.tokens[self.at].key
    }

    pub fn span(&self) -> Span {
        self.tokens[self.at].span
    }

    pub fn ahead(&self, distance: usize) -> Token<'a> {
        self.tokens[(self.at + distance).min(self.tokens.len() - 1)]
    }

    /// The place just after the last token, where something missing is reported.
    pub fn after_previous(&self) -> Span {
        let span = self.tokens[self.at.saturating_sub(1)].span;
        Span { start: span.end, ..span }
    }

    pub fn line(&self, span: Span) -> u32 {
        self.sources[span.file].position(span.start).0
    }

    pub fn starts_line(&self) -> bool {
        self.line(self.after_previous()) != self.line(self.span())
    }

    pub fn advance(&mut self) -> Token<'a> {
        let token = self.token();
        if let [bracket @ (b'(' | b')' | b'[' | b']' | b'{' | b'}')] = token.key.as_bytes() {
            let count = &mut self.open[usize::from(*bracket > b')') + usize::from(*bracket > b']')];
            *count = if b"([{".contains(bracket) { *count + 1 } else { count.saturating_sub(1) };
            if *count > MAX_BRACKETS {
                self.give_up(token.span, format!("brackets are nested more than {MAX_BRACKETS} deep"));
            }
        }
        self.at += usize::from(self.at + 1 < self.tokens.len());
        if self.key() == PRAGMA || !self.upcoming.is_empty() {
            self.settle();
        }
        token
    }

    pub fn eat(&mut self, key: &str) -> bool {
        let found = self.key() == key;
        if found {
            self.advance();
        }
        found
    }

    /// Takes `key`, or says that it was expected `context`. A likely slip of the finger is taken in its place.
    pub fn expect(&mut self, key: &str, context: &str) -> Parse<()> {
        if self.eat(key) {
            return Ok(());
        }
        let message = format!("expected '{key}'{}{context}", if context.is_empty() { "" } else { " " });
        if key == ";" && matches!(self.key(), ")" | "]") && self.ahead(1).key == ";" {
            let extra = self.advance();
            self.error(extra.span, format!("extraneous '{}' before ';'", extra.key));
        } else if key == ";" && matches!(self.key(), ":" | ",") {
            self.error(self.span(), message);
        } else {
            return self.fail(self.after_previous(), message);
        }
        self.advance();
        Ok(())
    }

    pub fn expect_name(&mut self) -> Parse<Token<'a>> {
        if self.key() == NAME { Ok(self.advance()) } else { self.fail(self.span(), "expected identifier") }
    }

    /// Takes the partner of `opener`.
    pub fn close(&mut self, opener: Token) -> Parse<()> {
        let closer = BRACKETS.iter().find(|pair| pair.0 == opener.key).map_or(")", |pair| pair.1);
        if self.key() == ";" && self.ahead(1).key == closer {
            let span = self.advance().span;
            self.error(span, format!("unexpected ';' before '{closer}'"));
        }
        if self.eat(closer) {
            return Ok(());
        }
        self.error(self.span(), format!("expected '{closer}'"));
        self.note(opener.span, format!("to match this '{}'", opener.key));
        if !matches!(self.key(), ")" | "]" | "}") {
            self.skip_until(&[closer], Stop::After);
        }
        Err(Failed)
    }

    /// Parses `( inside )`, and moves past the closing parenthesis even if that fails.
    pub fn in_parentheses<T>(&mut self, context: &str, inside: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        let opener = self.token();
        self.expect("(", context)?;
        let result = inside(self).inspect_err(|_| self.skip_until(&[")"], Stop::After))?;
        self.close(opener).map(|()| result)
    }

    /// Skips balanced tokens up to one of `keys`, or to a bracket that closes something outside.
    pub fn skip_until(&mut self, keys: &[&str], stop: Stop) {
        let (start, mut closers) = (self.at, Vec::new());
        loop {
            let key = self.key();
            if closers.is_empty() && keys.contains(&key) {
                if stop != Stop::Before {
                    self.advance();
                }
                return;
            }
            if key == END || key == ";" && closers.is_empty() && stop != Stop::Only {
                return;
            }
            closers.extend(BRACKETS.iter().find(|pair| pair.0 == key).map(|pair| pair.1));
            if let Some(kind) = BRACKETS.iter().position(|pair| pair.1 == key) {
                match closers.iter().rposition(|closer| *closer == key) {
                    Some(index) => closers.truncate(index),
                    None if self.open[kind] > 0 && self.at > start => return,
                    None => {}
                }
            }
            self.advance();
        }
    }

    /// Skips what is left of a statement or declaration.
    pub fn skip_statement(&mut self) {
        self.skip_until(&["}"], Stop::Before);
        self.eat(";");
    }
}
