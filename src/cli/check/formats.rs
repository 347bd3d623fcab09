//! The forms that findings are printed in.

use super::excerpts;
use fastlit_driver::project::{Findings, Report, from_here};
use fastlit_report::{Console, github_data, github_property};
use fastlit_source::{Diagnostic, Severity, SourceFile};
use serde_json::{Value, json};
use std::collections::{HashMap, HashSet};
use std::num::NonZero;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// Source excerpts, then a count
    Pretty,
    /// FILE:LINE:COLUMN: SEVERITY: MESSAGE, one line each
    #[value(alias = "short")]
    Flang,
    Json,
    /// SARIF 2.1.0
    Sarif,
    /// Annotations for GitHub Actions
    Github,
}

/// A diagnostic with its place worked out.
pub struct Entry<'a> {
    pub diagnostic: &'a Diagnostic,
    findings: &'a Findings,
    pub path: &'a Path,
    /// None if it concerns the whole file.
    pub range: Option<Range<'a>>,
}

/// Lines and columns count from 1, and columns in bytes. The end is exclusive.
#[derive(Clone, Copy)]
pub struct Range<'a> {
    pub file: &'a SourceFile,
    pub start: (u32, u32),
    pub end: (u32, u32),
}

impl<'a> Entry<'a> {
    fn new(findings: &'a Findings, diagnostic: &'a Diagnostic) -> Self {
        let range = diagnostic.span.map(|span| {
            let file = &findings.sources[span.file];
            Range { file, start: file.position(span.start), end: file.position(span.end.max(span.start)) }
        });
        Entry { diagnostic, findings, path: range.map_or(&findings.path, |range| &range.file.path), range }
    }

    /// Its notes and theirs, in order.
    pub fn notes(&self) -> Vec<Entry<'a>> {
        let direct = self.diagnostic.notes.iter().map(|note| Entry::new(self.findings, note));
        direct
            .flat_map(|note| {
                let inner = note.notes();
                [note].into_iter().chain(inner)
            })
            .collect()
    }

    pub fn severity(&self) -> &'static str {
        self.diagnostic.severity.flang_name().unwrap_or("note")
    }

    fn is_error(&self) -> bool {
        self.diagnostic.severity.fails()
    }

    fn level(&self) -> &'static str {
        if self.is_error() { "error" } else { "warning" }
    }

    pub fn place(&self) -> String {
        let position = self.range.map(|Range { start: (line, column), .. }| format!(":{line}:{column}"));
        format!("{}{}", self.path.display(), position.unwrap_or_default())
    }

    fn line(&self) -> String {
        excerpts::printable(format!("{}: {}: {}", self.place(), self.severity(), self.text()).as_bytes())
    }

    fn message(&self) -> String {
        let is_unchecked = self.diagnostic.severity == Severity::Unchecked;
        format!("{}{}", if is_unchecked { "Not fully checked: " } else { "" }, self.diagnostic.message)
    }

    /// The message, with the flag that controls it.
    pub fn text(&self) -> String {
        self.diagnostic.flag.map_or_else(|| self.message(), |flag| format!("{} [-W{flag}]", self.message()))
    }
}

/// The diagnostics to show of each file, and how many errors and warnings there are in all.
fn select(findings: &[Findings], most: Option<NonZero<usize>>) -> (Vec<Entry<'_>>, usize, usize) {
    // Each file that includes another repeats what is wrong in it.
    let (mut seen, mut real_paths) = (HashSet::new(), HashMap::new());
    let (mut shown, mut errors, mut warnings) = (Vec::new(), 0, 0);
    for file in findings {
        let mut entries: Vec<_> = file.diagnostics.iter().map(|it| Entry::new(file, it)).collect();
        entries.retain(|entry| {
            entry.path == file.path || {
                let path = real_paths
                    .entry(entry.path)
                    .or_insert_with(|| entry.path.canonicalize().unwrap_or_else(|_| entry.path.to_owned()));
                seen.insert((path.clone(), entry.range.map(|range| range.start), &entry.diagnostic.message))
            }
        });
        let own_errors = entries.iter().filter(|entry| entry.is_error()).count();
        (errors, warnings) = (errors + own_errors, warnings + entries.len() - own_errors);
        // Warnings get the room that errors leave. Why checking stopped is always shown.
        let most = most.map_or(usize::MAX, NonZero::get);
        let mut room = [most.saturating_sub(own_errors), most];
        shown.extend(entries.into_iter().filter(|entry| {
            let room = &mut room[usize::from(entry.is_error())];
            room.checked_sub(1).map(|left| *room = left).is_some() || entry.diagnostic.severity == Severity::Unchecked
        }));
    }
    (shown, errors, warnings)
}

pub fn print(console: &mut Console, format: Format, report: &Report, most: Option<NonZero<usize>>) {
    let findings = &report.files;
    let (entries, errors, warnings) = select(findings, most);
    let hidden = errors + warnings - entries.len();
    let hidden =
        (hidden > 0).then(|| format!("Did not show {}; --max-per-file=0 shows all", count(hidden, "diagnostic")));
    let notes: Vec<_> = report.notes.iter().map(ToString::to_string).chain(hidden).collect();
    let skipped: Vec<_> = findings.iter().filter(|file| file.is_skipped).map(|it| it.path.to_string_lossy()).collect();
    let incomplete: Vec<_> =
        findings.iter().filter(|it| it.is_incomplete()).map(|it| it.path.to_string_lossy()).collect();
    console.is_verbatim = !matches!(format, Format::Pretty | Format::Flang);
    match format {
        Format::Pretty => entries.iter().for_each(|entry| excerpts::print(console, entry)),
        Format::Flang => {
            for entry in &entries {
                [entry].into_iter().chain(&entry.notes()).for_each(|entry| writeln!(console, "{}", entry.line()));
            }
        }
        Format::Github => entries.iter().for_each(|entry| annotate(console, entry)),
        Format::Json => {
            let report = json!({
                           "files": findings.len(), "errors": errors, "warnings": warnings, "skipped": skipped, "incomplete": incomplete, "notes": notes,
            "diagnostics": LIST,
                       });
            let diagnostics = entries.iter().map(|entry| {
                let mut object = json_object(entry);
                object["notes"] = entry.notes().iter().map(json_object).collect();
                object
            });
            print_json(console, &report, diagnostics);
        }
        Format::Sarif => print_json(console, &sarif_log(), entries.iter().map(sarif_result)),
    }
    if matches!(format, Format::Pretty | Format::Github) {
        let files = count(findings.len() - skipped.len(), "file");
        writeln!(console, "Checked {files}: {}, {}", count(errors, "error"), count(warnings, "warning"));
        if !incomplete.is_empty() {
            writeln!(console, "{} not fully checked", count(incomplete.len(), "file"));
        }
        if !skipped.is_empty() {
            writeln!(console, "Skipped {} whose modules must be fixed first", count(skipped.len(), "file"));
        }
    }
    match format {
        Format::Pretty => notes.iter().for_each(|note| writeln!(console, "{note}")),
        Format::Github => notes.iter().for_each(|note| writeln!(console, "::notice::{}", github_data(note))),
        Format::Flang | Format::Sarif => notes.iter().for_each(|note| crate::cli::say(&format!("note: {note}"))),
        Format::Json => {}
    }
}

fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Marks where a document's long list goes. No file's name is this.
const LIST: &str = "\0";

/// Writes the list an item at a time, since a tree of them all takes many times the memory of its text.
fn print_json(console: &mut Console, document: &Value, list: impl Iterator<Item = Value>) {
    // GitHub Actions takes `##[` for a command anywhere in a line. In JSON it can only stand in a string.
    let inert = |text: String| text.replace("##[", "##\\u005b");
    let text = inert(format!("{document:#}"));
    let (before, after) = text.split_once(&json!(LIST).to_string()).expect("the document has the mark");
    write!(console, "{before}[");
    list.enumerate().for_each(|(index, item)| {
        write!(console, "{}\n    {}", if index > 0 { "," } else { "" }, inert(item.to_string()))
    });
    writeln!(console, "]{after}");
}

fn json_object(entry: &Entry) -> Value {
    let (start, end) = entry.range.map(|range| (range.start, range.end)).unzip();
    let ((line, column), (end_line, end_column)) = (start.unzip(), end.unzip());
    json!({
        "file": entry.path.to_string_lossy(), "line": line, "column": column, "end_line": end_line, "end_column": end_column,
        "severity": entry.severity(), "message": entry.message(), "flag": entry.diagnostic.flag,
    })
}

/// From the top of the checkout, where a job's annotations start from.
fn in_workspace(path: &Path) -> PathBuf {
    let inside = || {
        let workspace = std::fs::canonicalize(std::env::var_os("GITHUB_WORKSPACE")?).ok()?;
        Some(path.canonicalize().ok()?.strip_prefix(workspace).ok()?.to_owned())
    };
    inside().unwrap_or_else(|| from_here(path))
}

fn annotate(console: &mut Console, entry: &Entry) {
    let position =
        entry.range.map(|range| format!(",line={},col={}", range.start.0, range.file.character_column(range.start)));
    let text: Vec<_> = [entry.text()].into_iter().chain(entry.notes().iter().map(Entry::line)).collect();
    let (file, text) = (github_property(&in_workspace(entry.path).to_string_lossy()), github_data(&text.join("\n")));
    writeln!(console, "::{} file={file}{}::{text}", entry.level(), position.unwrap_or_default());
}

fn sarif_result(entry: &Entry) -> Value {
    let related = entry.notes().into_iter().enumerate().map(
        |(id, note)| json!({"id": id, "physicalLocation": sarif_location(&note), "message": {"text": note.diagnostic.text()}}),
    );
    json!({
        "ruleId": entry.diagnostic.flag.unwrap_or(entry.severity()),
        "level": entry.level(),
        "message": {"text": entry.message()},
        "locations": [{"physicalLocation": sarif_location(entry)}],
        "relatedLocations": related.collect::<Value>(),
    })
}

fn sarif_log() -> Value {
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {"name": "fastlit", "version": env!("CARGO_PKG_VERSION")}},
            "columnKind": "unicodeCodePoints",
            "results": LIST,
        }],
    })
}

fn sarif_location(entry: &Entry) -> Value {
    let path = from_here(entry.path);
    let encoded = path.as_os_str().as_bytes().iter().map(|&byte| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    });
    let uri = format!("{}{}", if path.is_absolute() { "file://" } else { "" }, encoded.collect::<String>());
    let mut location = json!({"artifactLocation": {"uri": uri}});
    if let Some(range) = entry.range {
        location["region"] = json!({
            "startLine": range.start.0, "startColumn": range.file.character_column(range.start),
            "endLine": range.end.0, "endColumn": range.file.character_column(range.end),
        });
    }
    location
}
