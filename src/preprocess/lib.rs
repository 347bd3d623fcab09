//! The one C preprocessor, for Fortran and OpenCL C.
//!
//! A C front end calls [`Preprocessor::run`] for a whole file. A Fortran prescanner drives it a line at a time: it
//! hands each `#` line to [`Preprocessor::directive`], drops other lines while [`Preprocessor::is_skipping`], and
//! puts text for which [`Preprocessor::may_expand`] holds through [`Preprocessor::lex`] and [`Preprocessor::expand`].

mod condition;
mod define;
mod directive;
mod expand;
mod include;
mod lexer;
mod literal;
mod stream;
#[cfg(test)]
mod tests;
mod token;

use std::path::PathBuf;
use std::rc::Rc;

use fastlit_source::{Diagnostic, FileId, LineMap, Severity, Span};
use rustc_hash::{FxHashMap, FxHashSet};

pub use define::HiddenMacros;
pub use directive::Action;
pub use include::HeaderSearch;
pub use literal::{Integer, parse_integer, unescape};
pub use stream::Stream;
pub use token::{Kind, Names, Symbol, Token};

use define::Macro;

/// How deeply files may include each other.
pub const MAX_INCLUDE_DEPTH: usize = 200;
/// How many bytes one compilation may include, counting a file each time, and as at least a kilobyte.
pub const MAX_INCLUDED_BYTES: usize = 64 << 20;
/// How many tokens macro expansion may handle in one compilation. A pasted or quoted byte counts as a token, and
/// so does every 16th byte of a long token.
pub const MAX_EXPANSION: usize = 10_000_000;
/// How many tokens a C compilation may have, and so may any one line.
pub const MAX_TOKENS: usize = 5_000_000;
/// How many diagnostics one compilation may give.
pub const MAX_DIAGNOSTICS: usize = 250_000;
/// How deeply macro arguments, and `#if` expressions, may nest.
pub const MAX_NESTING: usize = 256;

/// Decides how text is split into tokens, and whose messages are given: clang's or flang's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Fortran,
}

pub struct Preprocessor {
    dialect: Dialect,
    /// The spellings of tokens.
    pub names: Names,
    /// Searched by `#include`, after the including file's folder.
    pub include_dirs: Vec<PathBuf>,
    /// Asked for a file that is neither in those folders nor built in.
    pub headers: Option<std::sync::Arc<dyn HeaderSearch>>,
    /// What relative paths start from.
    pub cwd: PathBuf,
    /// The text of a header that the front end provides, if it is not found on disk. Each is read at most once.
    pub builtin_header: fn(&str) -> Option<&'static str>,
    pub included_builtin_headers: Vec<String>,
    /// Answers `__has_builtin(x)` and its kin, given both names.
    pub has: fn(&[u8], &[u8]) -> bool,
    /// It lacks `#pragma`, `#elifdef` and `#__VA_ARGS__`, as flang's does.
    pub is_spare: bool,
    /// Warnings have a flag; the caller decides which are on.
    pub diagnostics: Vec<Diagnostic>,
    pub lines: LineMap,
    /// In C, the name of each macro that the source itself uses, with where that is and where the macro was defined.
    pub macro_uses: Vec<(Symbol, Span, Span)>,
    /// Indexed by symbol.
    macros: Vec<Option<Rc<Macro>>>,
    pushed_macros: FxHashMap<Symbol, Vec<Option<Rc<Macro>>>>,
    /// For each first byte, a bit for each length (modulo 64) that a macro's name has had.
    name_lengths: [u64; 128],
    conditionals: Vec<directive::Conditional>,
    /// For each open included file, how many conditionals were open at its start.
    open_includes: Vec<usize>,
    files: FxHashMap<PathBuf, FileId>,
    included_once: FxHashSet<PathBuf>,
    included_bytes: usize,
    expanded: usize,
    counter: u32,
    stopped: bool,
}

impl Preprocessor {
    pub fn new(dialect: Dialect) -> Self {
        let mut this = Preprocessor {
            dialect,
            names: Names::default(),
            include_dirs: Vec::new(),
            headers: None,
            cwd: PathBuf::new(),
            builtin_header: |_| None,
            included_builtin_headers: Vec::new(),
            has: |_, _| false,
            is_spare: false,
            diagnostics: Vec::new(),
            lines: LineMap::default(),
            macro_uses: Vec::new(),
            macros: Vec::with_capacity(320),
            pushed_macros: FxHashMap::default(),
            name_lengths: [0; 128],
            conditionals: Vec::new(),
            open_includes: Vec::new(),
            files: FxHashMap::default(),
            included_once: FxHashSet::default(),
            included_bytes: 0,
            expanded: 0,
            counter: 0,
            stopped: false,
        };
        this.define_builtins();
        this
    }

    /// Whether a fatal error, such as a passed limit, has been reported. The caller should read no further.
    pub fn has_stopped(&self) -> bool {
        self.stopped
    }

    pub fn text(&self, token: &Token) -> &[u8] {
        self.names.get(token.text)
    }

    /// The tokens as text, with a space wherever there was white space between them.
    pub fn spell(&self, tokens: &[Token]) -> Vec<u8> {
        let mut text = Vec::new();
        for token in tokens {
            if token.space_before && !text.is_empty() {
                text.push(b' ');
            }
            text.extend_from_slice(self.text(token));
        }
        text
    }

    fn show(&self, token: &Token) -> String {
        String::from_utf8_lossy(self.text(token)).into_owned()
    }

    /// Chooses between clang's wording and flang's.
    fn wording<T>(&self, c: T, fortran: T) -> T {
        if self.dialect == Dialect::C { c } else { fortran }
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.report(Diagnostic::new(Severity::Error, span, message));
    }

    fn report(&mut self, mut diagnostic: Diagnostic) {
        if self.stopped {
            return;
        } else if self.diagnostics.len() >= MAX_DIAGNOSTICS {
            diagnostic = Diagnostic::new(Severity::Unchecked, diagnostic.span, "too many diagnostics, stopping now");
            self.stopped = true;
        }
        self.diagnostics.push(diagnostic);
    }

    fn too_many_tokens(&mut self, span: Span) {
        self.give_up(span, format!("the source exceeds the limit of {MAX_TOKENS} tokens"));
    }

    /// Stops at a limit that the real compilers do not have.
    fn give_up(&mut self, span: Span, message: String) {
        self.report(Diagnostic::new(Severity::Unchecked, span, message));
        self.stopped = true;
    }

    fn fatal(&mut self, span: Span, message: impl Into<String>) {
        self.error(span, message);
        self.stopped = true;
    }

    /// A warning that only clang gives.
    fn warn_in_c(&mut self, span: Span, flag: &'static str, message: impl Into<String>) {
        if self.dialect == Dialect::C {
            self.report(Diagnostic { flag: Some(flag), ..Diagnostic::new(Severity::Warning, span, message) });
        }
    }

    fn note_in_c(&mut self, span: Option<Span>, message: impl Into<String>) {
        if let (Dialect::C, false, Some(last)) = (self.dialect, self.stopped, self.diagnostics.last_mut()) {
            last.notes.push(Diagnostic::new(Severity::Note, span, message));
        }
    }
}
