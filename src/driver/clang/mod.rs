//! `clang` and `clang -cc1`, for checking OpenCL C.

mod flags;
mod print;

use fastlit_expect::Message;
use fastlit_expect::verify::Expectations;
use fastlit_opencl::Report;
use fastlit_source::{Diagnostic, FileId, Severity, Sources};
use fastlit_tool::{Exit, Invocation};

use crate::Refusal;
pub use flags::ClangFlags;

pub fn clang(call: &mut Invocation) -> Exit {
    let words: Vec<String> = call.args.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    if words.iter().any(|word| word == "--version" || word == "-version") {
        let _ = writeln!(call.stdout, "fastlit {}, compatible with clang version 22", env!("CARGO_PKG_VERSION"));
        return Exit::Status(0);
    }
    let prefix = if words.first().is_some_and(|first| first == "-cc1") { "" } else { "clang: " };
    match ClangFlags::parse(&words).and_then(ClangFlags::for_checking).and_then(|flags| check_files(call, flags)) {
        Ok(passed) => Exit::Status(i32::from(!passed)),
        Err(refusal) => refusal.exit(call.stderr, prefix),
    }
}

fn check_files(call: &mut Invocation, mut flags: ClangFlags) -> Result<bool, Refusal> {
    flags.options.cwd = call.cwd.to_owned();
    let mut all_passed = true;
    for name in &flags.files {
        let mut sources = Sources::default();
        let file = sources.add(if name == "-" { "<stdin>" } else { name }, read(call, name)?);
        let mut report = fastlit_opencl::check(&mut sources, file, &flags.options);
        Refusal::unless_complete(&report.diagnostics)?;
        limit_errors(&mut report, flags.error_limit);
        let (text, passed) = match flags.verify.is_empty() {
            true => {
                report.note_expansions();
                print::render(&sources, &report, &flags)
            }
            false => verify(&sources, file, &report, &flags),
        };
        let _ = call.stderr.write_all(text.as_bytes());
        all_passed &= passed;
    }
    Ok(all_passed)
}

fn read(call: &mut Invocation, name: &str) -> Result<Vec<u8>, Refusal> {
    let bytes = match name {
        "-" => fastlit_source::read_stream(&mut call.stdin),
        _ => fastlit_source::read_file(&call.cwd.join(name)),
    };
    bytes.map_err(|error| Refusal::of_reading(&error, format!("error reading '{name}': {error}")))
}

/// A limit of 0 is none.
fn limit_errors(report: &mut Report, limit: usize) {
    let mut errors = report.diagnostics.iter().enumerate().filter(|(_, said)| said.severity == Severity::Error);
    if let Some((index, _)) = errors.nth(limit).filter(|_| limit > 0) {
        report.diagnostics.truncate(index);
        report.diagnostics.push(Diagnostic::new(Severity::Error, None, "too many errors emitted, stopping now"));
        report.is_fatal = true;
    }
}

/// Gives clang's report of the difference between what the comments expect and what was said, and whether there is none.
fn verify(sources: &Sources, file: FileId, report: &Report, flags: &ClangFlags) -> (String, bool) {
    let expectations = Expectations::read(sources, file, &report.comments, &flags.verify);
    let message = |said: &Diagnostic| {
        let (file, line) = said.span.map_or((None, 0), |span| expectations.place(span));
        Message { file, line, severity: print::severity_name(said.severity).into(), text: said.message.clone() }
    };
    let actual =
        report.diagnostics.iter().flat_map(|said| std::iter::once(said).chain(&said.notes)).map(message).collect();
    let outcome = expectations.compare(actual, &flags.ignore_unexpected);
    (outcome.render(&sources[file].path.to_string_lossy(), &flags.verify), outcome.is_empty())
}
