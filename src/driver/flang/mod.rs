//! `flang [-fc1] -fsyntax-only`.

mod flags;
mod module_files;

use fastlit_fortran_syntax::Dialect;
use std::io;
use std::path::Path;

use fastlit_fortran_sema::{Library, Limit, Loc, Message};
use fastlit_fortran_syntax::{Failure, MAX_DEPTH, Options, Parsed};
use fastlit_source::{Diagnostic, Severity, Sources};
use fastlit_tool::{Exit, Invocation, THROWAWAY_DIRECTORY};

use crate::Refusal;
pub use flags::Flags;
pub(crate) use module_files::ModuleFiles;

/// Enough for a tree of `MAX_DEPTH`. Only the part that is used takes memory.
pub(crate) const DEEP_STACK: usize = if cfg!(debug_assertions) { 1 << 30 } else { 1 << 28 };

pub fn flang(call: &mut Invocation) -> Exit {
    let is_frontend = call.args.first().is_some_and(|first| first == "-fc1");
    let prefix = if is_frontend { "" } else { "flang: " };
    let mut out = Vec::new();
    let result = Flags::parse(&call.args[usize::from(is_frontend)..], is_frontend).and_then(|mut flags| {
        if is_frontend && flags.inputs.is_empty() {
            flags.inputs.push("-".into());
        }
        if flags.inputs.is_empty() {
            Err(Refusal::Invalid("no input files".into()))
        } else if !is_frontend && !flags.syntax_only {
            Err(Refusal::Unsupported("code generation, and needs -fsyntax-only".into()))
        } else {
            check_inputs(call, &flags, &mut out)
        }
    });
    let is_written = call.stderr.write_all(&out).is_ok();
    match result {
        Ok(passed) => Exit::Status(i32::from(!is_written || !passed)),
        Err(refusal) => refusal.exit(call.stderr, prefix),
    }
}

fn check_inputs(call: &mut Invocation, flags: &Flags, out: &mut Vec<u8>) -> Result<bool, Refusal> {
    out.extend(flags.warnings.iter().flat_map(|warning| format!("warning: {warning}\n").into_bytes()));
    let mut passed = true;
    for input in &flags.inputs {
        let (path, bytes) = read(call, input)?;
        let options = flags.options_for(input, call.cwd);
        let Checked { sources, diagnostics, failure } = check_file(&path, bytes, flags, &options);
        Refusal::unless_complete(&diagnostics)?;
        let is_fatal = |it: &Diagnostic| it.severity == Severity::Error || options.features.warnings_are_errors;
        if diagnostics.iter().any(is_fatal) {
            let what = match failure {
                Some(Failure::Scan) => "Could not scan",
                Some(Failure::Parse | Failure::TooDeep) => "Could not parse",
                None => "Semantic errors in",
            };
            out.extend(format!("error: {what} {}\n", input.display()).bytes());
            passed = false;
        }
        for diagnostic in &diagnostics {
            fastlit_source::write_like_flang(out, &sources, diagnostic).expect("a vector takes all");
        }
    }
    Ok(passed)
}

/// The name that diagnostics give an input, and its contents.
fn read(call: &mut Invocation, input: &Path) -> Result<(std::path::PathBuf, Vec<u8>), Refusal> {
    let (path, bytes) = match input == "-" {
        true => ("standard input".into(), fastlit_source::read_stream(&mut call.stdin)),
        false => (Path::new(".").join(input), fastlit_source::read_file(&call.cwd.join(input))),
    };
    bytes.map(|bytes| (path, bytes)).map_err(|error| {
        let message = match error.kind() {
            io::ErrorKind::NotFound => format!("{} does not exist", input.display()),
            _ => format!("error reading '{}': {error}", input.display()),
        };
        Refusal::of_reading(&error, message)
    })
}

struct Checked {
    sources: Sources,
    diagnostics: Vec<Diagnostic>,
    failure: Option<Failure>,
}

/// Checks on this thread, or on one with a large stack if the file's tree turns out to be deep.
fn check_file(path: &Path, bytes: Vec<u8>, flags: &Flags, options: &Options) -> Checked {
    let mut sources = Sources::default();
    let file = sources.add(path, bytes);
    let mut attempt = |options: &Options| {
        let mut diagnostics = Vec::new();
        let parsed = fastlit_fortran_syntax::parse(&mut sources, file, options, &mut diagnostics);
        let failure = parsed.map(|parsed| diagnostics.extend(analyze(&parsed, flags, options))).err();
        (diagnostics, failure)
    };
    let (mut diagnostics, mut failure) = attempt(options);
    if failure == Some(Failure::TooDeep) {
        let deep = Options { max_depth: MAX_DEPTH, ..options.clone() };
        std::thread::scope(|scope| {
            if let Ok(thread) =
                std::thread::Builder::new().stack_size(DEEP_STACK).spawn_scoped(scope, || attempt(&deep))
            {
                (diagnostics, failure) = thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            }
        });
    }
    fastlit_source::sort_like_flang(&mut diagnostics, &sources);
    Checked { sources, diagnostics, failure }
}

fn analyze(parsed: &Parsed, flags: &Flags, options: &Options) -> Vec<Diagnostic> {
    let library = Library::default();
    let modules = ModuleFiles::new(&library, flags.module_folders(&options.cwd), Dialect::Flang);
    let fastlit_fortran_checks::Checked { mut messages, limit, .. } =
        fastlit_fortran_checks::check(parsed, &options.features, &library, &modules);
    messages.extend(limit.map(unchecked));
    let failed = messages.iter().any(|message| message.severity.fails() || options.features.warnings_are_errors);
    let mut diagnostics: Vec<_> = messages.into_iter().map(|message| locate(parsed, message)).collect();
    let folder = options.cwd.join(flags.module_dir.as_deref().unwrap_or(Path::new("")));
    if !failed
        && !folder.starts_with(THROWAWAY_DIRECTORY)
        && let Err(error) = fastlit_source::shortage::watch(module_files::write(&folder, parsed, options))
        // Checking works in a read-only folder, unless module files were asked for.
        && (flags.module_dir.is_some()
            || !matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem))
    {
        let message = format!("Error writing a module file in '{}': {error}", folder.display());
        diagnostics.push(Diagnostic::new(Severity::Error, None, message));
    }
    diagnostics
}

pub(crate) fn unchecked((limit, loc): (Limit, Loc)) -> Message {
    Message::new(Severity::Unchecked, loc, limit.to_string())
}

pub(crate) fn locate(parsed: &Parsed, message: Message) -> Diagnostic {
    let Message { severity, loc, text, flag, notes } = message;
    let notes = notes.into_iter().map(|note| locate(parsed, note)).collect();
    Diagnostic { severity, span: Some(parsed.span(loc)), message: text, flag, notes }
}
