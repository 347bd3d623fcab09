//! Carries out one directive, and keeps the stack of conditionals.

use std::path::PathBuf;

use fastlit_source::{Diagnostic, FileId, Severity, Sources, Span};

use crate::lexer::Lexer;
use crate::{Dialect, Kind, Preprocessor, Token};

/// What the caller must do after a directive.
#[derive(Debug)]
pub enum Action {
    None,
    /// Read this file, then call [`Preprocessor::end_file`].
    Include(FileId),
    /// An included file was not found, and is done without.
    Missing,
    /// A pragma for the front end: the word `pragma`, and the unexpanded tokens after it.
    Pragma(Vec<Token>),
}

pub(crate) struct Conditional {
    opener: Token,
    active: bool,
    /// No later branch can be active: one has been, or the whole conditional is skipped.
    settled: bool,
    seen_else: bool,
}

impl Preprocessor {
    /// Whether the current line is in a branch that is not taken. Directives must still be handed over.
    pub fn is_skipping(&self) -> bool {
        self.conditionals.last().is_some_and(|conditional| !conditional.active)
    }

    /// Carries out the directive whose `#` is at offset `hash` in `file`. Gives the offset of the line after it,
    /// past any backslash continuations and `/* */` comments.
    pub fn directive(&mut self, sources: &mut Sources, file: FileId, hash: usize) -> (usize, Action) {
        let mut lexer = Lexer::new(&sources[file].bytes, hash + 1, self.dialect, true);
        let mut tokens = Vec::new();
        self.lex_line(&mut lexer, |range| Span { file, start: range.start as u32, end: range.end as u32 }, &mut tokens);
        (lexer.at, self.execute(sources, &tokens))
    }

    /// Ends the innermost file, included or main, and reports the conditionals that it left open.
    pub fn end_file(&mut self) {
        let floor = self.open_includes.pop().unwrap_or(0);
        for Conditional { opener, .. } in self.conditionals.split_off(floor).into_iter().rev() {
            let fortran = format!("#{}: missing #endif", self.show(&opener).to_ascii_lowercase());
            self.error(opener.span, self.wording("unterminated conditional directive", &fortran));
        }
    }

    /// `tokens` is what follows the `#`.
    pub(crate) fn execute(&mut self, sources: &mut Sources, tokens: &[Token]) -> Action {
        let Some((word, rest)) = tokens.split_first() else { return Action::None };
        let mut name = self.show(word);
        if self.dialect == Dialect::Fortran {
            name.make_ascii_lowercase();
        }
        match name.as_str() {
            "if" | "ifdef" | "ifndef" => self.first_branch(sources, word, &name, rest),
            "elif" | "else" | "endif" => self.next_branch(sources, word, &name, rest),
            "elifdef" | "elifndef" if !self.is_spare => self.next_branch(sources, word, &name, rest),
            _ if self.is_skipping() => {}
            "define" | "undef"
                if self.dialect == Dialect::C && rest.first().is_some_and(|name| self.is_defined_operator(name)) =>
            {
                self.error(rest[0].span, "'defined' cannot be used as a macro name")
            }
            "define" => {
                if let Some(macro_name) = self.macro_name(word, rest, "#define: missing or invalid name") {
                    self.define_directive(&macro_name, &rest[1..]);
                }
            }
            "undef" => self.undef_directive(word, rest),
            "include" => return self.include_directive(sources, word, rest),
            "line" => self.line_directive(sources, word, rest),
            _ if word.kind == Kind::Number || word.kind == Kind::String && self.dialect == Dialect::Fortran => {
                self.line_directive(sources, word, tokens)
            }
            "error" | "warning" | "comment" | "note" if self.dialect == Dialect::Fortran => {
                let severity = if name == "error" { Severity::Error } else { Severity::Warning };
                let message = format!("#{}", String::from_utf8_lossy(&self.spell(tokens)));
                self.report(Diagnostic::new(severity, word.span, message));
            }
            "error" => self.error(word.span, String::from_utf8_lossy(&self.spell(rest))),
            "warning" => self.warn_in_c(word.span, "#warnings", String::from_utf8_lossy(&self.spell(rest))),
            "pragma" if !self.is_spare => return self.pragma(sources, tokens),
            "ident" if self.dialect == Dialect::C => {}
            _ => {
                let fortran = format!("#{name}: unknown or unimplemented directive");
                self.error(word.span, self.wording("invalid preprocessing directive", &fortran));
            }
        }
        Action::None
    }

    fn first_branch(&mut self, sources: &mut Sources, word: &Token, name: &str, rest: &[Token]) {
        let skipped = self.is_skipping();
        let active = !skipped && self.test(sources, word, name, rest);
        self.conditionals.push(Conditional { opener: *word, active, settled: active || skipped, seen_else: false });
    }

    fn undef_directive(&mut self, word: &Token, rest: &[Token]) {
        if let Some(macro_name) = self.macro_name(word, rest, "# missing or invalid name") {
            self.expect_end("undef", &rest[1..]);
            if self.macro_named(macro_name.text).is_some_and(|old| old.builtin.is_some()) {
                self.warn_in_c(macro_name.span, "builtin-macro-redefined", "undefining builtin macro");
            }
            // flang's does nothing if more than a comment follows.
            if !self.is_spare || rest.get(1).is_none_or(|extra| self.starts_comment(extra)) {
                self.set_macro(macro_name.text, None);
            }
        }
    }

    fn macro_name(&mut self, word: &Token, rest: &[Token], fortran: &str) -> Option<Token> {
        match rest.first() {
            Some(name) if name.kind == Kind::Identifier => return Some(*name),
            Some(other) => self.error(other.span, self.wording("macro name must be an identifier", fortran)),
            None => self.error(word.span, self.wording("macro name missing", fortran)),
        }
        None
    }

    fn starts_comment(&self, token: &Token) -> bool {
        token.is(b'!') || self.text(token) == b"//"
    }

    pub(crate) fn expect_end(&mut self, name: &str, rest: &[Token]) {
        self.expect_end_after(name, None, rest);
    }

    /// flang points at the `file` that an `#include` names.
    pub(crate) fn expect_end_after(&mut self, name: &str, file: Option<Span>, rest: &[Token]) {
        let Some(extra) = rest.first() else { return };
        self.warn_in_c(extra.span, "extra-tokens", format!("extra tokens at end of #{name} directive"));
        if self.dialect == Dialect::Fortran && !self.starts_comment(extra) {
            let message = match name {
                "include" => "#include: extra stuff ignored after file name".to_owned(),
                _ => format!("#{name}: excess tokens at end of directive"),
            };
            let diagnostic = Diagnostic::new(Severity::Portability, file.unwrap_or(extra.span), message);
            self.report(Diagnostic { flag: Some("portability"), ..diagnostic });
        }
    }

    fn test(&mut self, sources: &Sources, word: &Token, name: &str, rest: &[Token]) -> bool {
        if !name.ends_with("def") {
            return self.evaluate(sources, word.span, rest);
        }
        let Some(macro_name) = self.macro_name(word, rest, &format!("#{name}: missing name")) else { return false };
        self.expect_end(name, &rest[1..]);
        self.macro_named(macro_name.text).is_some() != name.ends_with("ndef")
    }

    fn next_branch(&mut self, sources: &Sources, word: &Token, name: &str, rest: &[Token]) {
        let floor = self.open_includes.last().copied().unwrap_or(0);
        let is_open = self.conditionals.len() > floor;
        let Some(mut conditional) = self.conditionals.pop_if(|_| is_open) else {
            let relation = if name == "endif" { "no" } else { "not nested within" };
            let fortran = format!("#{name}: {relation} #if, #ifdef, or #ifndef");
            return self.error(word.span, self.wording(format!("#{name} without #if"), fortran));
        };
        if matches!(name, "else" | "endif") && self.wording(!self.is_skipping(), conditional.active) {
            self.expect_end(name, rest);
        }
        if name == "endif" {
            return;
        }
        if conditional.seen_else {
            let what = if name == "else" { "already" } else { "#else previously" };
            let fortran = format!("#{name}: {what} appeared within this #if, #ifdef, or #ifndef");
            self.error(word.span, self.wording(format!("#{name} after #else"), fortran));
        }
        conditional.seen_else |= name == "else";
        conditional.active = !conditional.settled && (name == "else" || self.test(sources, word, name, rest));
        conditional.settled |= conditional.active;
        self.conditionals.push(conditional);
    }

    /// `#line NUMBER ["PATH"]`, or `# NUMBER ["PATH" FLAGS]`
    fn line_directive(&mut self, sources: &Sources, word: &Token, rest: &[Token]) {
        let mut tokens = self.expand(sources, rest);
        // flang also takes the path first.
        if self.dialect == Dialect::Fortran && tokens.len() > 1 && tokens[0].kind == Kind::String {
            tokens.swap(0, 1);
        }
        if self.dialect == Dialect::Fortran {
            self.check_line_operands(&tokens);
        }
        let Some(line) = tokens.first().and_then(|number| self.show(number).parse().ok()) else {
            if self.dialect == Dialect::C {
                self.error(word.span, "#line directive requires a positive integer argument");
            }
            return;
        };
        if self.dialect == Dialect::C && tokens.get(1).is_some_and(|path| path.kind != Kind::String) {
            return self.error(tokens[1].span, "invalid filename for #line directive");
        }
        let path = tokens.get(1).and_then(|path| self.unquoted(path)).map(PathBuf::from);
        self.lines.claim(sources, rest.last().unwrap_or(word).span, path, line);
    }

    /// flang takes a number, a path and flags, which are numbers too.
    fn check_line_operands(&mut self, tokens: &[Token]) {
        let is_bad = |token: &&Token| token.kind != Kind::String && self.show(token).parse::<i32>().is_err();
        if let Some(bad) = tokens.iter().take_while(|token| !token.is(b'!')).find(is_bad) {
            let what = if bad.kind == Kind::Number { "line number" } else { "token" };
            self.error(bad.span, format!("bad {what} '{}' in #line directive", self.show(bad)));
        }
    }

    pub(crate) fn unquoted(&self, token: &Token) -> Option<String> {
        let text = self.text(token);
        (token.kind == Kind::String).then(|| String::from_utf8_lossy(&text[1..text.len() - 1]).into_owned())
    }

    fn pragma(&mut self, sources: &Sources, tokens: &[Token]) -> Action {
        let operand = tokens.get(3).and_then(|name| self.unquoted(name)).map(|name| self.names.intern(name.as_bytes()));
        match (tokens.get(1).map(|word| self.text(word)), operand) {
            (Some(b"once"), _) if self.dialect == Dialect::C && self.open_includes.is_empty() => {
                self.warn_in_c(tokens[1].span, "pragma-once-outside-header", "#pragma once in main file")
            }
            (Some(b"once"), _) => self.include_only_once(&sources[tokens[0].span.file].path),
            (Some(b"push_macro"), Some(name)) => {
                let definition = self.macro_named(name).cloned();
                self.pushed_macros.entry(name).or_default().push(definition);
            }
            (Some(b"pop_macro"), Some(name)) => {
                if let Some(definition) = self.pushed_macros.get_mut(&name).and_then(Vec::pop) {
                    self.set_macro(name, definition);
                } else {
                    let message = format!(
                        "pragma pop_macro could not pop '{}', no matching push_macro",
                        String::from_utf8_lossy(self.names.get(name))
                    );
                    self.warn_in_c(tokens[1].span, "ignored-pragmas", message);
                }
            }
            _ => return Action::Pragma(tokens.to_vec()),
        }
        Action::None
    }
}
