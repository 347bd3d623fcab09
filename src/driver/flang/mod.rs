//! `flang [-fc1]`, as far as it needs no code generation.

mod actions;
mod flags;
mod module_files;

use fastlit_fortran_print::{Detail, ModuleFile, Unprintable, preprocessed};
use fastlit_fortran_syntax::Dialect;
use fastlit_fortran_syntax::Listing;
use fastlit_source::FileId;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use fastlit_fortran_sema::{Library, Limit, Loc, Message};
use fastlit_fortran_syntax::{Failure, MAX_DEPTH, Options, Parsed};
use fastlit_source::{Diagnostic, Severity, Sources};
use fastlit_tool::{Exit, Invocation, THROWAWAY_DIRECTORY};

use crate::Refusal;
use actions::{Action, Style};
pub use flags::Flags;
pub(crate) use module_files::ModuleFiles;

/// Enough for a tree of `MAX_DEPTH`. Only the part that is used takes memory.
pub(crate) const DEEP_STACK: usize = if cfg!(debug_assertions) { 1 << 30 } else { 1 << 28 };

/// The text of each module file, by its name.
pub type Modules = BTreeMap<String, String>;

fn is_frontend(args: &[OsString]) -> bool {
    args.first().is_some_and(|first| first == "-fc1")
}

/// Whether a command does no more with an empty working directory than leave module files there.
pub fn needs_no_folder(args: &[OsString]) -> bool {
    let is_frontend = is_frontend(args);
    Flags::parse(&args[usize::from(is_frontend)..], is_frontend).is_ok_and(|flags| {
        let mut paths = flags.inputs.iter().chain(&flags.output).chain(flags.named_module_folders());
        flags.inputs.len() <= 1 && paths.all(|path| path.is_absolute() || path == "-")
    })
}

pub fn flang(call: &mut Invocation) -> Exit {
    run(call, InMemory::default())
}

/// What a caller in this process holds in place of files.
#[derive(Default)]
pub struct InMemory<'a> {
    /// An input that it has read already.
    pub source: Option<(&'a Path, &'a [u8])>,
    /// Gets the module files that are meant for a [`THROWAWAY_DIRECTORY`].
    pub modules: Option<&'a mut Modules>,
}

pub fn run(call: &mut Invocation, memory: InMemory) -> Exit {
    let is_frontend = is_frontend(call.args);
    let prefix = if is_frontend { "" } else { "flang: " };
    let mut out = Vec::new();
    let result = Flags::parse(&call.args[usize::from(is_frontend)..], is_frontend).and_then(|mut flags| {
        if is_frontend && flags.inputs.is_empty() {
            flags.inputs.push("-".into());
        }
        if flags.inputs.is_empty() {
            Err(Refusal::Invalid("no input files".into()))
        } else if !is_frontend && flags.action.is_none() {
            Err(Refusal::Unsupported("code generation, and needs -fsyntax-only".into()))
        } else {
            check_inputs(call, &flags, &mut out, memory)
        }
    });
    let is_written = call.stderr.write_all(&out).is_ok();
    match result {
        Ok(passed) => Exit::Status(i32::from(!is_written || !passed)),
        Err(refusal) => refusal.exit(call.stderr, prefix),
    }
}

fn check_inputs(
    call: &mut Invocation,
    flags: &Flags,
    out: &mut Vec<u8>,
    mut memory: InMemory,
) -> Result<bool, Refusal> {
    out.extend(flags.warnings.iter().flat_map(|warning| format!("warning: {warning}\n").into_bytes()));
    let mut passed = true;
    for input in &flags.inputs {
        let (path, bytes) = read(call, input, memory.source)?;
        let options = flags.options_for(input, call.cwd);
        let Checked { sources, diagnostics, failure, mut printed } =
            check_file(&path, bytes, flags, &options, memory.modules.as_deref_mut());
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
            printed.clear();
        }
        out.reserve(512 * diagnostics.len());
        for diagnostic in &diagnostics {
            fastlit_source::write_like_flang(out, &sources, diagnostic);
        }
        if !printed.is_empty() || flags.action == Some(Action::Preprocess) {
            // flang's diagnostics come before what it prints.
            passed &= call.stderr.write_all(&std::mem::take(out)).and_then(|()| call.stderr.flush()).is_ok();
            print(call, flags, &printed)?;
        }
    }
    Ok(passed)
}

/// Writes to the file that `-o` names, if the action is one that flang sends there.
fn print(call: &mut Invocation, flags: &Flags, text: &[u8]) -> Result<(), Refusal> {
    let written = match flags.output.as_ref().filter(|&path| path != "-" && flags.action == Some(Action::Preprocess)) {
        Some(path) => std::fs::write(call.cwd.join(path), text),
        None => call.stdout.write_all(text),
    };
    fastlit_source::shortage::watch(written)
        .map_err(|error| Refusal::Invalid(format!("unable to write the output: {error}")))
}

/// The name that diagnostics give an input, and its contents.
fn read(call: &mut Invocation, input: &Path, known: Option<(&Path, &[u8])>) -> Result<(PathBuf, Vec<u8>), Refusal> {
    let (path, bytes) = match known.filter(|(path, _)| path.as_os_str() == input.as_os_str()) {
        _ if input == "-" => ("standard input".into(), fastlit_source::read_stream(&mut call.stdin)),
        Some((_, bytes)) => (Path::new(".").join(input), fastlit_source::admit(bytes.into())),
        None => (Path::new(".").join(input), fastlit_source::read_file(&call.cwd.join(input))),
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
    printed: Vec<u8>,
}

/// Checks on this thread, or on one with a large stack if the file's tree turns out to be deep.
fn check_file(
    path: &Path,
    bytes: Vec<u8>,
    flags: &Flags,
    options: &Options,
    mut kept: Option<&mut Modules>,
) -> Checked {
    let mut sources = Sources::default();
    let file = sources.add(path, bytes);
    if flags.action == Some(Action::Preprocess) {
        return preprocess(sources, file, flags.style, options);
    }
    let mut printed = Vec::new();
    let mut attempt = |options: &Options| {
        let mut diagnostics = Vec::new();
        let parsed = fastlit_fortran_syntax::parse(&mut sources, file, options, &mut diagnostics);
        let analyzed = parsed.map(|parsed| analyze(&parsed, flags, options, &mut printed, kept.as_deref_mut()));
        let failure = analyzed.map(|more| diagnostics.extend(more)).err();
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
    Checked { sources, diagnostics, failure, printed }
}

fn preprocess(mut sources: Sources, file: FileId, style: Style, options: &Options) -> Checked {
    let Listing { glyphs, macros, mut diagnostics } =
        fastlit_fortran_syntax::list(&mut sources, file, options, style.expands_include_lines);
    let printed = if style.macros_only {
        macros.into_iter().flat_map(|line| (line + "\n").into_bytes()).collect()
    } else if style.no_reformat {
        preprocessed::normalised(&glyphs)
    } else {
        preprocessed::reformatted(&sources, &glyphs, !style.no_line_marks)
    };
    fastlit_source::sort_like_flang(&mut diagnostics, &sources);
    Checked { sources, diagnostics, failure: Some(Failure::Scan), printed }
}

fn analyze(
    parsed: &Parsed,
    flags: &Flags,
    options: &Options,
    printed: &mut Vec<u8>,
    kept: Option<&mut Modules>,
) -> Vec<Diagnostic> {
    let (action, features) = (flags.action.unwrap_or(Action::Check), &options.features);
    let mut keep = |text: Result<String, Unprintable>| match text {
        Ok(text) => {
            *printed = text.into_bytes();
            None
        }
        Err(Unprintable(what)) => Some(Diagnostic::new(Severity::Unchecked, None, format!("printing {what}"))),
    };
    if action == Action::UnparseSyntax {
        return Vec::from_iter(keep(fastlit_fortran_print::unparse(parsed, Detail::Syntax, features)));
    }
    let library = Library::default();
    let modules = ModuleFiles::new(&library, flags.module_folders(&options.cwd), Dialect::Flang);
    let folder = options.cwd.join(flags.module_dir.as_deref().unwrap_or(Path::new("")));
    let (mut gap, mut files, is_throwaway) = (None, Vec::new(), folder.starts_with(THROWAWAY_DIRECTORY));
    let fastlit_fortran_checks::Checked { mut messages, limit, .. } =
        fastlit_fortran_checks::check_then(parsed, features, &library, &modules, &mut |cx| {
            gap = keep(action.print(cx, flags.style));
            if !is_throwaway || kept.is_some() {
                files = modules.texts(cx, flags.style.hermetic);
            }
        });
    messages.extend(limit.map(unchecked));
    let failed = messages.iter().any(|message| message.severity.fails() || features.warnings_are_errors);
    let mut diagnostics: Vec<_> = messages.into_iter().map(|message| locate(parsed, message)).chain(gap).collect();
    match kept {
        _ if failed => {}
        Some(kept) if is_throwaway => {
            kept.extend(files.into_iter().map(|it| (module_files::file_name(it.key), it.text)))
        }
        _ => diagnostics.extend(write_modules(&folder, &files, flags)),
    }
    diagnostics
}

fn write_modules(folder: &Path, files: &[ModuleFile], flags: &Flags) -> Option<Diagnostic> {
    let error = fastlit_source::shortage::watch(module_files::write(folder, files)).err()?;
    // Checking works in a read-only folder, unless module files were asked for.
    let is_read_only = matches!(error.kind(), io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem);
    let message = format!("Error writing a module file in '{}': {error}", folder.display());
    (flags.module_dir.is_some() || !is_read_only).then(|| Diagnostic::new(Severity::Error, None, message))
}

pub(crate) fn unchecked((limit, loc): (Limit, Loc)) -> Message {
    Message::new(Severity::Unchecked, loc, limit.to_string())
}

pub(crate) fn locate(parsed: &Parsed, message: Message) -> Diagnostic {
    let Message { severity, loc, text, flag, notes } = message;
    let notes = notes.into_iter().map(|note| locate(parsed, note)).collect();
    Diagnostic { severity, span: Some(parsed.span(loc)), message: text, flag, notes }
}
