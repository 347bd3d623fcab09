//! The macro table, and `#define`.

use std::cell::Cell;
use std::rc::Rc;

use fastlit_source::{FileId, Sources, Span};
use rustc_hash::FxHashMap;

use crate::lexer::is_name_byte;
use crate::{Dialect, Kind, Preprocessor, Symbol, Token};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Builtin {
    File,
    Line,
    Counter,
    IncludeLevel,
    /// A checker's result must not depend on the clock, so dates and times are fixed text of the right length.
    Text(&'static str),
    HasInclude,
    Has,
}

/// What a token in a macro's body does.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Plain,
    Parameter(usize),
    Stringize,
    Paste,
    /// `__VA_OPT__`, and the distance to its closing parenthesis.
    Optional(usize),
}

#[derive(Default)]
pub(crate) struct Macro {
    pub span: Option<Span>,
    pub builtin: Option<Builtin>,
    /// A variadic macro's last parameter stands for the rest of the arguments.
    pub parameters: Option<Vec<Symbol>>,
    pub variadic: bool,
    pub body: Vec<(Token, Role)>,
    pub expanding: Cell<bool>,
}

pub struct HiddenMacros(Vec<Option<Rc<Macro>>>);

impl Macro {
    /// C11 6.10.3p2: a redefinition must be identical.
    fn is_same(&self, other: &Macro) -> bool {
        let key = |(index, (token, _)): (usize, &(Token, Role))| (token.text, index > 0 && token.space_before);
        self.parameters == other.parameters
            && self.body.iter().enumerate().map(key).eq(other.body.iter().enumerate().map(key))
    }
}

impl Preprocessor {
    pub(crate) fn define_builtins(&mut self) {
        let common = [
            ("__FILE__", Builtin::File),
            ("__LINE__", Builtin::Line),
            ("__COUNTER__", Builtin::Counter),
            ("__DATE__", Builtin::Text("\"Jan  1 1970\"")),
            ("__TIME__", Builtin::Text("\"00:00:00\"")),
            ("__TIMESTAMP__", Builtin::Text("\"Thu Jan  1 00:00:00 1970\"")),
        ];
        let c_only = [
            ("__INCLUDE_LEVEL__", Builtin::IncludeLevel),
            ("__has_include", Builtin::HasInclude),
            ("__has_builtin", Builtin::Has),
            ("__has_attribute", Builtin::Has),
            ("__has_c_attribute", Builtin::Has),
            ("__has_feature", Builtin::Has),
            ("__has_extension", Builtin::Has),
            ("__has_warning", Builtin::Has),
        ];
        for &(name, builtin) in common.iter().chain(self.wording(&c_only[..], &[])) {
            let name = self.names.intern(name.as_bytes());
            self.set_macro(name, Some(Rc::new(Macro { builtin: Some(builtin), ..Macro::default() })));
        }
    }

    /// Sets aside all but the built-in macros, until `restore_macros`.
    pub fn hide_macros(&mut self) -> HiddenMacros {
        let builtins = self.macros.iter().map(|it| it.clone().filter(|it| it.builtin.is_some())).collect();
        HiddenMacros(std::mem::replace(&mut self.macros, builtins))
    }

    pub fn restore_macros(&mut self, hidden: HiddenMacros) {
        self.macros = hidden.0;
    }

    /// A `#define` line for each macro, in the order of their names.
    pub fn definitions(&self) -> Vec<String> {
        let text = |symbol: Symbol| String::from_utf8_lossy(self.names.get(symbol)).into_owned();
        let define = |(name, definition): (Symbol, &Macro)| {
            let tokens: Vec<_> = definition.body.iter().map(|(token, _)| *token).collect();
            let body = match definition.builtin {
                Some(Builtin::Text(body)) => body.to_owned(),
                Some(_) => text(name),
                None => String::from_utf8_lossy(&self.spell(&tokens)).into_owned(),
            };
            let parameters = definition.parameters.as_ref().map(|names| {
                format!(
                    "({})",
                    names.iter().map(|&it| text(it)).collect::<Vec<_>>().join(", ").replace("__VA_ARGS__", "...")
                )
            });
            (text(name), format!("#define {}{} {body}", text(name), parameters.unwrap_or_default()))
        };
        let defined =
            self.macros.iter().enumerate().filter_map(|(index, it)| Some((Symbol(index as u32), it.as_deref()?)));
        defined.map(define).collect::<std::collections::BTreeMap<_, _>>().into_values().collect()
    }

    /// Does what `-DNAME`, `-DNAME=BODY` or `-DNAME(A,B)=BODY` does, given the text after `-D`.
    pub fn define(&mut self, sources: &mut Sources, definition: &str) {
        let (name, body) = definition.split_once('=').unwrap_or((definition, "1"));
        let file = sources.add("<command line>", format!("#define {name} {body}").into_bytes());
        self.directive(sources, file, 0);
    }

    /// Defines a predefined object-like macro. Its tokens are placed at the start of `file`.
    pub fn predefine(&mut self, file: FileId, name: &str, body: &str) {
        let tokens = self.lex(body.as_bytes(), |_| Span { file, start: 0, end: 0 });
        let body = tokens.into_iter().map(|token| (token, Role::Plain)).collect();
        let name = self.names.intern(name.as_bytes());
        self.set_macro(name, Some(Rc::new(Macro { body, ..Macro::default() })));
    }

    pub fn undefine(&mut self, name: &str) {
        let name = self.names.intern(name.as_bytes());
        self.set_macro(name, None);
    }

    pub fn is_defined(&self, name: &[u8]) -> bool {
        self.find_macro(name).is_some()
    }

    pub fn is_empty_macro(&self, name: &[u8]) -> bool {
        self.find_macro(name).is_some_and(|it| it.body.is_empty() && it.parameters.is_none() && it.builtin.is_none())
    }

    pub fn is_function_like(&self, name: &[u8]) -> bool {
        self.find_macro(name).is_some_and(|found| found.parameters.is_some())
    }

    /// Whether any macro has been defined besides those whose names start with an underscore. If not, only text with
    /// an underscore can name one.
    pub fn has_plain_macros(&self) -> bool {
        self.name_lengths.iter().enumerate().any(|(first, &lengths)| first != usize::from(b'_') && lengths != 0)
    }

    /// Whether a word in `text` names a macro. Words in quotes count too, so it can only err towards true.
    pub fn may_expand(&self, text: &[u8]) -> bool {
        text.split(|&byte| !is_name_byte(byte)).any(|word| {
            // In Fortran, a name can follow a number directly: `1.0_KIND`, `1.e0_KIND`.
            let after_digits = &word[word.iter().take_while(|byte| byte.is_ascii_digit()).count()..];
            let after_underscore = || word.iter().position(|&byte| byte == b'_').map(|at| &word[at + 1..]);
            self.is_defined(after_digits) || after_underscore().is_some_and(|name| self.is_defined(name))
        })
    }

    fn find_macro(&self, name: &[u8]) -> Option<&Rc<Macro>> {
        let lengths = self.name_lengths[usize::from(name.first()? & 0x7f)];
        if lengths >> (name.len() % 64) & 1 == 0 { None } else { self.macro_named(self.names.find(name)?) }
    }

    pub(crate) fn macro_named(&self, name: Symbol) -> Option<&Rc<Macro>> {
        self.macros.get(name.index())?.as_ref()
    }

    pub(crate) fn set_macro(&mut self, name: Symbol, definition: Option<Rc<Macro>>) {
        if let (Some(_), text @ [first, ..]) = (&definition, self.names.get(name)) {
            self.name_lengths[usize::from(first & 0x7f)] |= 1 << (text.len() % 64);
        }
        if self.macros.len() <= name.index() {
            self.macros.resize(name.index() + 1, None);
        }
        self.macros[name.index()] = definition;
    }

    /// `#define name rest`
    pub(crate) fn define_directive(&mut self, name: &Token, rest: &[Token]) {
        let definition = match self.parse_macro(name, rest) {
            Ok(definition) => definition,
            Err((span, message)) => return self.error(span, message),
        };
        match self.macro_named(name.text).cloned() {
            Some(old) if old.builtin.is_some() => {
                self.warn_in_c(name.span, "builtin-macro-redefined", "redefining builtin macro");
            }
            Some(old) if !old.is_same(&definition) => {
                self.warn_in_c(name.span, "macro-redefined", format!("'{}' macro redefined", self.show(name)));
                self.note_in_c(old.span, "previous definition is here");
            }
            _ => {}
        }
        self.set_macro(name.text, Some(Rc::new(definition)));
    }

    fn parse_macro(&mut self, name: &Token, mut rest: &[Token]) -> Result<Macro, (Span, String)> {
        let mut definition = Macro { span: Some(name.span), ..Macro::default() };
        let mut positions = FxHashMap::default();
        if rest.first().is_some_and(|token| token.is(b'(') && !token.space_before) {
            rest = self.parse_parameters(rest, &mut definition, &mut positions)?;
        }
        if let Some(first) = rest.first().filter(|first| definition.parameters.is_none() && !first.space_before) {
            self.warn_in_c(first.span, "c99-extensions", "ISO C99 requires whitespace after the macro name");
        }
        let is_c = self.dialect == Dialect::C;
        for (index, token) in rest.iter().enumerate() {
            let is_optional = |token: &Token| definition.variadic && self.text(token) == b"__VA_OPT__";
            let fail = |message: &str| Err((token.span, message.to_owned()));
            let role = if let Some(&position) = positions.get(&token.text) {
                Role::Parameter(position)
            } else if self.text(token) == b"##" {
                match index {
                    0 if is_c => return fail("'##' cannot appear at start of macro expansion"),
                    _ if is_c && index + 1 == rest.len() => {
                        return fail("'##' cannot appear at end of macro expansion");
                    }
                    _ => Role::Paste,
                }
            } else if token.is(b'#') && definition.parameters.is_some() {
                match rest.get(index + 1) {
                    Some(next) if self.is_spare && self.text(next) == b"__VA_ARGS__" => Role::Plain,
                    Some(next) if positions.contains_key(&next.text) || is_optional(next) => Role::Stringize,
                    _ if is_c => return fail("'#' is not followed by a macro parameter"),
                    _ => Role::Plain,
                }
            } else if is_optional(token) {
                let Some(length) = group_length(&rest[index + 1..]) else {
                    return fail("missing '(' following __VA_OPT__");
                };
                if rest[index + 1..=index + length].iter().any(is_optional) {
                    return fail("__VA_OPT__ cannot be nested within its own replacement tokens");
                }
                Role::Optional(length)
            } else {
                Role::Plain
            };
            definition.body.push((*token, role));
        }
        Ok(definition)
    }

    /// `( [name {, name}] [[,] ...] )`; gives what follows.
    fn parse_parameters<'t>(
        &mut self,
        tokens: &'t [Token],
        definition: &mut Macro,
        positions: &mut FxHashMap<Symbol, usize>,
    ) -> Result<&'t [Token], (Span, String)> {
        let malformed = self.wording("missing ')' in macro parameter list", "#define: malformed argument list");
        let get = |at: usize| tokens.get(at).ok_or_else(|| (tokens[at - 1].span, malformed.to_owned()));
        let parameters = definition.parameters.insert(Vec::new());
        let mut at = 1;
        while !(at == 1 && get(at)?.is(b')')) {
            let token = get(at)?;
            let mut name = token.text;
            if self.text(token) == b"..." {
                definition.variadic = true;
                name = self.names.intern(b"__VA_ARGS__");
            } else if token.kind != Kind::Identifier {
                let message = "invalid token in macro parameter list";
                return Err((token.span, self.wording(message, "#define: missing or invalid argument name").into()));
            } else if self.text(get(at + 1)?) == b"..." {
                definition.variadic = true;
                at += 1;
            }
            if positions.insert(name, parameters.len()).is_some() {
                let message = format!("duplicate macro parameter name '{}'", self.show(token));
                return Err((token.span, self.wording(message, "#define: argument names are not distinct".into())));
            }
            parameters.push(name);
            at += 1;
            match get(at)? {
                next if next.is(b')') => break,
                next if next.is(b',') && !definition.variadic => at += 1,
                next => {
                    return Err((next.span, self.wording("expected comma in macro parameter list", malformed).into()));
                }
            }
        }
        Ok(&tokens[at + 1..])
    }
}

/// What a token adds to the number of open parentheses.
pub(crate) fn opens(token: &Token) -> i64 {
    if token.painted { 0 } else { i64::from(token.is(b'(')) - i64::from(token.is(b')')) }
}

/// How many tokens make up the parenthesised group that `tokens` starts with.
pub(crate) fn group_length(tokens: &[Token]) -> Option<usize> {
    tokens.first().filter(|token| token.is(b'('))?;
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += opens(token);
        depth == 0
    });
    last.map(|last| last + 1)
}
