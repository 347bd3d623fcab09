//! Annotations and a job summary for GitHub Actions.

use crate::{Console, Entry};
use fastlit_runner::{Outcome, Test, Verdict};
use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// A job summary may hold 1 MiB.
const MOST_SUMMARY_BYTES: usize = 500_000;

fn is_active() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// Lines from a test, fenced if need be so that the job does not take them for workflow commands.
pub(crate) fn as_text(lines: String) -> String {
    let has_command =
        || lines.contains("##[") || lines.split(['\n', '\r']).any(|line| line.trim_start().starts_with("::"));
    if !is_active() || !has_command() {
        return lines;
    }
    let token = RandomState::new().hash_one(0);
    let end = if lines.ends_with('\n') { "" } else { "\n" };
    format!("::stop-commands::{token:x}\n{lines}{end}::{token:x}::\n")
}

/// Tests' names, one a line and indented.
pub(crate) fn list(names: impl IntoIterator<Item: Display>) -> String {
    names.into_iter().map(|name| format!("  {name}\n")).collect()
}

/// On GitHub Actions, reports the `blamed` tests and those that `vanished`.
pub fn annotate_github(console: &mut Console, all: &[Entry], blamed: &[Entry], vanished: &[String]) -> io::Result<()> {
    if !is_active() {
        return Ok(());
    }
    let workspace = std::env::var_os("GITHUB_WORKSPACE").map_or_else(std::env::current_dir, std::fs::canonicalize)?;
    let counts = Verdict::all().map(|verdict| (verdict, all.iter().filter(|(_, it)| it.verdict == verdict).count()));
    let mut summary = String::from("### fastlit\n\n| result | tests |\n| --- | ---: |\n");
    summary.extend(counts.filter(|(_, count)| *count > 0).map(|(it, count)| format!("| {} | {count} |\n", it.label())));
    let mut add_section = |title: &str, body: &str| {
        if summary.len() < MOST_SUMMARY_BYTES {
            let (title, body) = (html(title), html(&body[..body.floor_char_boundary(8000)]));
            summary += &format!("\n<details><summary>{title}</summary><pre>{body}</pre></details>\n");
        }
    };
    for (test, outcome) in blamed {
        let title = format!("{}: {}", outcome.code(), test.name());
        let annotate = |file: &Path, line: u32, text: &str| {
            let file = property(&file.strip_prefix(&workspace).unwrap_or(file).to_string_lossy());
            console.command(format!(
                "::error file={file},line={},title={}::{}\n",
                line.max(1),
                property(&title),
                data(text)
            ));
        };
        annotate_failure(test, outcome, annotate);
        match &outcome.findings.checks[..] {
            [] => add_section(&title, &outcome.log),
            checks => add_section(&title, &checks.iter().map(|check| check.render(false)).collect::<String>()),
        }
    }
    for name in vanished {
        console.command(format!("::error::{}\n", data(&format!("{name} passed in the baseline, and is gone"))));
        add_section(&format!("GONE: {name}"), "It passed in the baseline.");
    }
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") else { return Ok(()) };
    std::fs::File::options().append(true).create(true).open(path)?.write_all(summary.as_bytes())
}

/// Gives `annotate` each place that a failure is about, with what is wrong there.
fn annotate_failure(test: &Test, outcome: &Outcome, mut annotate: impl FnMut(&Path, u32, &str)) {
    let checks = &outcome.findings.checks;
    for check in checks {
        let difference = &check.difference;
        for (what, messages) in [("missing", &difference.missing), ("unexpected", &difference.unexpected)] {
            for message in messages {
                let file = message.file.as_ref().unwrap_or(&difference.file);
                annotate(file.as_ref(), message.line, &format!("{what} {}: {}", message.severity, message.text));
            }
        }
        for (line, problem) in &check.problems {
            annotate(difference.file.as_ref(), line.or(outcome.line).unwrap_or(1), problem);
        }
    }
    if checks.is_empty() {
        let tail = &outcome.log[outcome.log.floor_char_boundary(outcome.log.len().saturating_sub(2000))..];
        let commands = outcome.failed_run.iter().flat_map(|run| &run.commands);
        let directive = commands.filter_map(|command| Some(&command.mismatch.as_ref()?.directive)).next();
        let place = directive.map(|it| (PathBuf::from(&it.file), it.line)).filter(|(file, _)| file.is_file());
        let ((file, line), reason) =
            (place.unwrap_or((test.source(), outcome.line.unwrap_or(1))), crate::explain(outcome, false));
        annotate(&file, line, if reason.is_empty() { tail } else { reason.trim_end() });
    }
}

/// The message of a workflow command.
pub fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

/// The value of a workflow command's property.
pub fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

/// On one line, since a blank line would end the HTML block and start Markdown.
fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('\r', "").replace('\n', "&#10;")
}
