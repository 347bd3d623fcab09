//! The state of one compilation, and how it reports.

use std::collections::VecDeque;

use bumpalo::Bump;
use fastlit_preprocess::{MAX_DIAGNOSTICS, Preprocessor, Symbol};
use fastlit_source::{Diagnostic, FileId, Severity, Sources, Span};
use rustc_hash::FxHashMap;

use crate::cursor::Token;
use crate::overloads::Overloads;
use crate::scope::{Decl, Scopes};
use crate::statement::Routine;
use crate::target::Target;
use crate::types::{Kind, Scalar, Space, Tag, Type, Typedef};
use crate::usage::{Flow, Statics};
use crate::warnings::Warnings;
use crate::{MAX_MESSAGE_BYTES, MAX_NESTING, MAX_TYPE_SIZE, Options, Report, warnings};

/// A syntax error has been reported, and the caller must find a place to carry on from.
pub struct Failed;

pub type Parse<T> = Result<T, Failed>;

pub struct Checker<'a> {
    pub arena: &'a Bump,
    pub sources: &'a Sources,
    pub options: &'a Options,
    pub target: Target<'a>,
    pub preprocessor: &'a Preprocessor,
    pub main: FileId,
    pub header: Option<FileId>,
    pub report: Report,

    pub tokens: Vec<Token<'a>>,
    pub at: usize,
    /// The preprocessor's diagnostics that are still ahead, each with the index of the token that it precedes.
    pub upcoming: VecDeque<(usize, &'a Diagnostic)>,
    /// For each macro that is undefined, the index of the token after its last `#undef`.
    pub undefinitions: FxHashMap<Symbol, usize>,
    /// How many parentheses, square brackets and braces are open.
    pub open: [usize; 3],
    depth: usize,

    pub names: Scopes<'a, &'a Decl<'a>>,
    pub tags: Scopes<'a, &'a Tag<'a>>,
    /// Every function and variable with linkage, wherever it was declared.
    pub externals: FxHashMap<&'a str, &'a Decl<'a>>,
    pub overloads: FxHashMap<&'a str, Overloads<'a>>,
    /// The standard functions that have been asked for.
    pub library: FxHashMap<&'a str, Overloads<'a>>,
    /// One of them needed a type that had not been declared.
    pub library_lacks_type: bool,
    /// The first typedef for each shape of vector, by which a swizzle's type is shown.
    pub vector_names: FxHashMap<(Scalar, u64), Type<'a>>,
    /// For a record, how many of its first fields are known to be fit for a kernel's parameter.
    pub passable_fields: FxHashMap<*const Tag<'a>, usize>,
    /// The function being defined, and then the block literals open in it.
    pub routines: Vec<Routine<'a>>,
    /// Inside `sizeof` or the like, or in a branch that a constant condition rules out.
    pub unevaluated: usize,
    pub flow: Flow,
    pub statics: Statics<'a>,
    /// The depth of the scope of the parameter list being read.
    pub parameter_scope: Option<usize>,
    pub corrections_tried: usize,
    /// The variable being initialized from one expression, which a misfit is reported at.
    pub initialized_name: Option<Span>,
    /// The stack of `#pragma pack`: the greatest alignment of a field, if there is one.
    pub packing: Vec<Option<u64>>,

    pub warnings: Warnings<'a>,
    /// The number of diagnostics and notes so far, and the bytes in them.
    said: (usize, usize),
    /// The last diagnostic was left out, and so are its notes.
    is_muted: bool,
    lacks_something: bool,
    /// The code cannot be compiled, so the warnings that need its flow of control are no longer given.
    pub has_errors: bool,
}

impl<'a> Checker<'a> {
    pub fn new(
        arena: &'a Bump,
        sources: &'a Sources,
        options: &'a Options,
        target: Target<'a>,
        preprocessor: &'a Preprocessor,
        main: FileId,
        header: Option<FileId>,
    ) -> Self {
        Checker {
            arena,
            sources,
            options,
            target,
            preprocessor,
            main,
            header,
            report: Report::default(),
            tokens: Vec::new(),
            at: 0,
            upcoming: VecDeque::new(),
            undefinitions: FxHashMap::default(),
            open: [0; 3],
            depth: 0,
            names: Scopes::new(),
            tags: Scopes::new(),
            externals: FxHashMap::default(),
            overloads: FxHashMap::default(),
            library: FxHashMap::default(),
            library_lacks_type: false,
            vector_names: FxHashMap::default(),
            passable_fields: FxHashMap::default(),
            routines: Vec::new(),
            unevaluated: 0,
            flow: Flow::default(),
            statics: Statics::default(),
            parameter_scope: None,
            corrections_tried: 0,
            initialized_name: None,
            packing: Vec::new(),
            warnings: Warnings::new(options),
            said: (0, 0),
            is_muted: false,
            lacks_something: false,
            has_errors: false,
        }
    }

    fn emit(&mut self, severity: Option<Severity>, flag: &'static str, span: Span, message: String) {
        let is_warning = severity == Some(Severity::Warning) || !flag.is_empty();
        self.is_muted =
            severity.is_none() || self.report.is_fatal || is_warning && self.is_in_system_header(flag, span);
        if let Some(severity) = severity.filter(|_| !self.is_muted) {
            self.has_errors |= severity == Severity::Error && (flag.is_empty() || warnings::ERRORS.contains(&flag));
            if self.said.0 >= MAX_DIAGNOSTICS || self.said.1 >= MAX_MESSAGE_BYTES {
                self.said = (0, 0);
                self.give_up(span, "too many diagnostics, stopping now".into());
                return self.is_muted = true;
            }
            self.said = (self.said.0 + 1, self.said.1 + message.len());
            let flag = Some(flag).filter(|flag| !flag.is_empty());
            self.report.diagnostics.push(Diagnostic { flag, ..Diagnostic::new(severity, span, message) });
        }
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>) {
        self.emit(Some(Severity::Error), "", span, message.into());
    }

    /// `flag` is empty for a warning that no flag controls.
    pub fn warn(&mut self, flag: &'static str, span: Span, message: impl Into<String>) {
        let severity = self.severity(flag).filter(|_| Some(span.file) != self.header);
        self.emit(severity, flag, span, message.into());
    }

    /// Whether a warning here is left out, as about a header that `-isystem` found.
    fn is_in_system_header(&self, flag: &str, span: Span) -> bool {
        let path = &self.sources[span.file].path;
        span.file != self.main
            && self.options.system_dirs.iter().any(|folder| path.starts_with(folder))
            && !warnings::ERRORS.contains(&flag)
            && !self.warnings.covers_system_headers()
    }

    pub fn severity(&mut self, flag: &'static str) -> Option<Severity> {
        self.warnings.severity(flag)
    }

    /// Warns of what would go wrong when the code runs, unless it never will.
    pub fn warn_at_run_time(&mut self, flag: &'static str, span: Span, message: impl Into<String>) {
        let runs = self.unevaluated == 0 && self.routines.last().is_none_or(|routine| routine.is_reachable);
        let severity = self.severity(flag).filter(|_| runs);
        self.emit(severity, flag, span, message.into());
    }

    pub fn warn_of_c11(&mut self, word: Token) {
        self.warn("c11-extensions", word.span, format!("'{}' is a C11 extension", word.text));
    }

    /// Adds to the last error or warning.
    pub fn note(&mut self, span: impl Into<Option<Span>>, message: impl Into<String>) {
        if let (false, Some(last), Some(span)) = (self.is_muted, self.report.diagnostics.last_mut(), span.into()) {
            let message = message.into();
            self.said = (self.said.0 + 1, self.said.1 + message.len());
            last.notes.push(Diagnostic::new(Severity::Note, span, message));
        }
    }

    pub fn fail<T>(&mut self, span: Span, message: impl Into<String>) -> Parse<T> {
        self.error(span, message);
        Err(Failed)
    }

    /// Skips the rest of the file, at a limit that clang does not have.
    pub fn give_up(&mut self, span: Span, message: String) {
        self.emit(Some(Severity::Unchecked), "", span, message);
        self.report.is_fatal = true;
        self.at = self.tokens.len() - 1;
    }

    /// Takes on trust a built-in function or type of a particular compiler or target. Only the first is reported.
    pub fn lacks(&mut self, token: Token) {
        if !std::mem::replace(&mut self.lacks_something, true) {
            let message = format!("'{}' is not known, so what depends on it is not checked", token.text);
            self.emit(Some(Severity::Unchecked), "", token.span, message);
        }
    }

    /// Runs one level of a construct that can contain itself.
    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        if self.depth >= MAX_NESTING {
            self.give_up(self.span(), format!("code is nested more than {MAX_NESTING} deep"));
            return Err(Failed);
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// Parses what is not evaluated, if `is_skipped`.
    pub fn skipped_if<T>(&mut self, is_skipped: bool, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.unevaluated += usize::from(is_skipped);
        let result = parse(self);
        self.unevaluated -= usize::from(is_skipped);
        result
    }

    pub fn make(&mut self, kind: Kind<'a>) -> Type<'a> {
        let ty = Type::new(self.arena.alloc(kind));
        if ty.weight > MAX_TYPE_SIZE {
            self.give_up(self.span(), format!("type has more than {MAX_TYPE_SIZE} parts"));
            return Type::error();
        }
        ty
    }

    pub fn make_typedef(&mut self, name: &'a str, span: Option<Span>, written: Type<'a>) -> Type<'a> {
        self.make(Kind::Typedef(self.arena.alloc(Typedef { name, span, written, resolved: written.resolved() })))
    }

    pub fn make_vector(&mut self, element: Type<'a>, lanes: u64) -> Type<'a> {
        self.make(Kind::Vector { element, lanes, is_extended: true })
    }

    /// Where a pointer points when no address space is written.
    pub fn default_pointee_space(&self) -> Space {
        if self.target.generic_space { Space::Generic } else { Space::Private }
    }

    /// The type of `sizeof`, or if `signed` of the difference of two pointers.
    pub fn size_type(&mut self, signed: bool) -> Type<'a> {
        let name = if signed { "__ptrdiff_t" } else { "__size_t" };
        self.make_typedef(name, None, Type::of(Scalar::integer(self.target.pointer_bytes, signed)))
    }

    pub fn size_of(&self, ty: Type) -> u64 {
        ty.layout(self.target.pointer_bytes).0
    }

    /// Reports `message` unless `ty` is complete, and says whether it is.
    pub fn require_complete(&mut self, ty: Type<'a>, span: Span, message: impl FnOnce() -> String) -> bool {
        if !ty.is_complete() {
            self.error(span, message());
            if let Kind::Tag(tag) = ty.kind() {
                let name = Type::new(ty.resolved().node);
                let open = format!("definition of {name} is not complete until the closing '}}'");
                self.note(
                    tag.span.get(),
                    if tag.is_open.get() { open } else { format!("forward declaration of {name}") },
                );
            }
        }
        ty.is_complete()
    }
}
