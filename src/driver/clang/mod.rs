//! `clang` and `clang -cc1`, for checking OpenCL C.

mod flags;
mod print;

use fastlit_expect::Message;
use fastlit_expect::verify::Expectations;
use fastlit_opencl::Report;
use fastlit_source::{Diagnostic, FileId, Severity, Sources};
use fastlit_tool::{Exit, Invocation};

pub use flags::{ClangFlags, FlagError};

pub fn clang(call: &mut Invocation) -> Exit {
    let words: Vec<String> = call.args.iter().map(|word| word.to_string_lossy().into_owned()).collect();
    if words.iter().any(|word| word == "--version" || word == "-version") {
        let _ = writeln!(call.stdout, "fastlit {}, compatible with clang version 22", env!("CARGO_PKG_VERSION"));
        return Exit::Status(0);
    }
    let mut flags = match ClangFlags::parse(&words).and_then(ClangFlags::for_checking) {
        Ok(flags) => flags,
        Err(FlagError::Unsupported(reason)) => {
            return Exit::Unsupported(format!("{reason}; use --clang with a real compiler"));
        }
        Err(FlagError::Invalid(message)) => {
            let _ = writeln!(
                call.stderr,
                "{}error: {message}",
                if words.first().is_some_and(|first| first == "-cc1") { "" } else { "clang: " }
            );
            return Exit::Status(1);
        }
    };
    flags.options.cwd = call.cwd.to_owned();
    let mut status = 0;
    for name in &flags.files {
        let mut sources = Sources::default();
        let (text, passed) = match read(call, name) {
            Ok(bytes) => {
                let file = sources.add(if name == "-" { "<stdin>" } else { name }, bytes);
                let mut report = fastlit_opencl::check(&mut sources, file, &flags.options);
                if let Some(builtin) = &report.unchecked {
                    return Exit::Unsupported(format!(
                        "the bundled checker does not know '{builtin}'; use --clang with a real compiler"
                    ));
                }
                limit_errors(&mut report, flags.error_limit);
                if flags.verify.is_empty() {
                    print::render(&sources, &report, &flags)
                } else {
                    verify(&sources, file, &report, &flags)
                }
            }
            Err(error) => (format!("error: error reading '{name}': {error}\n"), false),
        };
        let _ = call.stderr.write_all(text.as_bytes());
        status |= i32::from(!passed);
    }
    Exit::Status(status)
}

fn read(call: &mut Invocation, name: &str) -> std::io::Result<Vec<u8>> {
    if name == "-" {
        fastlit_source::read_stream(&mut call.stdin)
    } else {
        fastlit_source::read_file(&call.cwd.join(name))
    }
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
    (outcome.render(&sources[file].path.to_string_lossy(), &flags.verify[0]), outcome.is_empty())
}
