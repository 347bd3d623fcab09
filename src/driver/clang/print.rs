//! Diagnostics in clang's text form.

use std::fmt::Write;

use fastlit_opencl::Report;
use fastlit_source::{Diagnostic, Severity, Sources};

use super::ClangFlags;

/// A longer line is not quoted, so that output stays in proportion to input.
const MOST_QUOTED: usize = 4096;
/// Nor is any line, once this much has been printed.
const MOST_WITH_QUOTES: usize = 32 << 20;

pub fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error | Severity::Unchecked => "error",
        Severity::Warning | Severity::Portability => "warning",
        Severity::Note | Severity::Because => "note",
        Severity::Remark => "remark",
    }
}

/// Gives the text, and whether there was no error.
pub fn render(sources: &Sources, report: &Report, flags: &ClangFlags) -> (String, bool) {
    let mut text = String::new();
    for (index, diagnostic) in report.diagnostics.iter().enumerate() {
        let is_fatal = report.is_fatal && index + 1 == report.diagnostics.len();
        write_one(&mut text, sources, report, flags, diagnostic, if is_fatal { "fatal " } else { "" });
        diagnostic.notes.iter().for_each(|note| write_one(&mut text, sources, report, flags, note, ""));
    }
    let count = |severity| report.diagnostics.iter().filter(|said| said.severity == severity).count();
    let totals = [Severity::Warning, Severity::Error].into_iter().filter(|&severity| count(severity) > 0);
    let totals: Vec<_> = totals
        .map(|it| format!("{} {}{}", count(it), severity_name(it), if count(it) == 1 { "" } else { "s" }))
        .collect();
    if !totals.is_empty() && flags.shows_source {
        let _ = writeln!(text, "{} generated.", totals.join(" and "));
    }
    (text, count(Severity::Error) == 0)
}

fn write_one(
    text: &mut String,
    sources: &Sources,
    report: &Report,
    flags: &ClangFlags,
    said: &Diagnostic,
    qualifier: &str,
) {
    let promoted = if said.severity == Severity::Error && flags.options.warnings.iter().any(|it| it == "error") {
        "-Werror,"
    } else {
        ""
    };
    let option = said.flag.map(|flag| format!(" [{promoted}-W{flag}]")).unwrap_or_default();
    let headline = format!("{qualifier}{}: {}{option}\n", severity_name(said.severity), said.message);
    let Some(span) = said.span else { return text.push_str(&headline) };
    let ((path, claimed), (number, column)) =
        (report.lines.presumed(sources, span), sources[span.file].position(span.start));
    let _ = write!(text, "{}:{claimed}:{column}: {headline}", path.display());
    let ahead = &sources[span.file].bytes[(span.start + 1 - column) as usize..];
    if flags.shows_source
        && text.len() < MOST_WITH_QUOTES
        && (ahead.len() <= MOST_QUOTED || ahead[..MOST_QUOTED].contains(&b'\n'))
    {
        let line = sources[span.file].line(number);
        let before = expand_tabs(&line[..line.len().min(column as usize - 1)]).chars().count();
        let _ = writeln!(text, "{claimed:5} | {}\n      | {}^", expand_tabs(line), " ".repeat(before));
    }
}

/// Also replaces control characters, which would garble a terminal.
fn expand_tabs(line: &[u8]) -> String {
    let mut shown = Vec::new();
    for character in String::from_utf8_lossy(line).chars() {
        match character {
            '\t' => shown.resize((shown.len() + 1).next_multiple_of(8), ' '),
            _ => shown.push(if character.is_control() { char::REPLACEMENT_CHARACTER } else { character }),
        }
    }
    shown.into_iter().collect()
}
