//! A checker for OpenCL C 1.0 to 3.0 that gives clang's diagnostics.
//!
//! C can be checked as it is read, so there is one pass and no syntax tree: each parsing function applies the rules
//! for its construct, and an expression is reduced to its type and the few facts that later rules ask about.

mod builtins;
mod checker;
mod cursor;
mod declare;
mod expr;
mod header;
mod options;
mod overloads;
mod pragma;
mod scope;
mod statement;
mod target;
mod types;
mod typo;
mod usage;
mod warnings;

use std::collections::BTreeSet;

use fastlit_preprocess::{Dialect, Preprocessor, Stream};
use fastlit_source::{Diagnostic, FileId, LineMap, Severity, Sources, Span};
use rustc_hash::{FxHashMap, FxHashSet};

pub use options::{MacroOption, Options, Version, parse_version};

use checker::Checker;
use target::Target;

/// How deeply brackets may nest. clang takes 2,048, if its stack lasts.
pub const MAX_BRACKETS: usize = 256;
/// How deeply statements, operators, declarators and records may nest.
pub const MAX_NESTING: usize = 2048;
/// How many parts a type may have, with its typedefs written out.
pub const MAX_TYPE_SIZE: u32 = 4096;
/// How many attributes and qualifiers the specifiers of one declaration may have.
pub const MAX_ATTRIBUTES: usize = 256;
/// How many bytes of messages one compilation may give.
pub const MAX_MESSAGE_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Report {
    /// In the order in which they were found. A warning that has been made an error keeps its flag.
    pub diagnostics: Vec<Diagnostic>,
    /// The last error stopped the compilation.
    pub is_fatal: bool,
    /// The names that were used as values, and that nothing declares.
    pub undeclared: BTreeSet<String>,
    /// The comments outside skipped blocks.
    pub comments: Vec<Span>,
    /// The positions that `#line` claims.
    pub lines: LineMap,
    expansions: FxHashMap<(FileId, u32), Diagnostic>,
}

impl Report {
    /// Notes which macro's text each diagnostic is about. `-verify` does not see these notes.
    pub fn note_expansions(&mut self) {
        for said in &mut self.diagnostics {
            let note = said.span.and_then(|span| self.expansions.get(&(span.file, span.start)));
            said.notes.splice(..0, note.cloned());
        }
    }
}

/// Checks `file`. The files that it includes are added to `sources`.
pub fn check(sources: &mut Sources, file: FileId, options: &Options) -> Report {
    let target = Target::new(options);
    let conflicts: Vec<_> =
        target.conflicts().into_iter().map(|message| Diagnostic::new(Severity::Error, None, message)).collect();
    if !conflicts.is_empty() {
        return Report { diagnostics: conflicts, ..Report::default() };
    }
    let (preprocessor, stream, header) = preprocess(sources, file, options, &target);
    let arena = bumpalo::Bump::with_capacity(1 << 14);
    let mut checker = Checker::new(&arena, sources, options, target, &preprocessor, file, header);
    checker.load(&stream, file);
    checker.translation_unit();
    let report = checker.report;
    Report {
        is_fatal: report.is_fatal || preprocessor.has_stopped(),
        comments: stream.comments,
        expansions: expansions(&report.diagnostics, &preprocessor, header),
        lines: preprocessor.lines,
        ..report
    }
}

fn expansions(
    said: &[Diagnostic],
    preprocessor: &Preprocessor,
    header: Option<FileId>,
) -> FxHashMap<(FileId, u32), Diagnostic> {
    let places: FxHashSet<_> = said.iter().filter_map(|it| it.span).map(|span| (span.file, span.start)).collect();
    let is_users = |span: Span| Some(span.file) != header && span.end > span.start;
    let uses = preprocessor.macro_uses.iter();
    uses.filter(|(_, used, defined)| places.contains(&(used.file, used.start)) && is_users(*defined))
        .map(|&(name, used, defined)| {
            let name = String::from_utf8_lossy(preprocessor.names.get(name));
            ((used.file, used.start), Diagnostic::new(Severity::Note, defined, format!("expanded from macro '{name}'")))
        })
        .collect()
}

/// Also gives the default header's file, if it was included.
fn preprocess(
    sources: &mut Sources,
    file: FileId,
    options: &Options,
    target: &Target,
) -> (Preprocessor, Stream, Option<FileId>) {
    let (mut preprocessor, mut stream) = (Preprocessor::new(Dialect::C), Stream::default());
    preprocessor.cwd.clone_from(&options.cwd);
    preprocessor.include_dirs = [&options.include_dirs[..], &options.system_dirs].concat();
    preprocessor.headers.clone_from(&options.headers);
    preprocessor.builtin_header = header::by_name;
    preprocessor.has = |query, name| {
        let name = String::from_utf8_lossy(name);
        match query {
            b"__has_attribute" => declare::is_known_attribute(&name),
            b"__has_builtin" => builtins::is_compiler_builtin(&name),
            b"__has_warning" => true,
            _ => matches!(
                &*name,
                "attribute_ext_vector_type" | "attribute_overloadable" | "attribute_deprecated_with_message"
            ),
        }
    };
    let includes: String = options.includes.iter().map(|path| format!("#include \"{path}\"\n")).collect();
    let prelude = sources.add("<built-in>", includes.into_bytes());
    header::predefine(&mut preprocessor, prelude, target);
    for option in &options.macros {
        match option {
            MacroOption::Define(definition) => preprocessor.define(sources, definition),
            MacroOption::Undefine(name) => preprocessor.undefine(name),
        }
    }
    let header = options.default_header.then(|| sources.add("<opencl-c-base.h>", header::text(target)));
    for file in header.into_iter().chain([prelude, file]) {
        preprocessor.run(sources, file, &mut stream);
    }
    if preprocessor.included_builtin_headers.iter().any(|name| name.starts_with("opencl")) && header.is_none() {
        return preprocess(sources, file, &Options { default_header: true, ..options.clone() }, target);
    }
    (preprocessor, stream, header)
}
