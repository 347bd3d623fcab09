//! A diagnostic for people: its message, its source line underlined, and its notes.

use super::formats::{Entry, Range};
use anstyle::{AnsiColor, Style};
use fastlit_report::Console;
use fastlit_source::Severity;

/// How much of a long line is shown on each side of where the diagnostic starts.
const CONTEXT_BYTES: usize = 132;

pub fn print(console: &mut Console, entry: &Entry) {
    [entry].into_iter().chain(&entry.notes()).for_each(|entry| print_one(console, entry));
    writeln!(console);
}

fn print_one(console: &mut Console, entry: &Entry) {
    let colour = match entry.diagnostic.severity {
        Severity::Error | Severity::Unchecked => AnsiColor::Red,
        Severity::Warning | Severity::Portability => AnsiColor::Yellow,
        _ => AnsiColor::Cyan,
    };
    let styles = [colour.on_default().bold(), Style::new().bold(), Style::new().dimmed()];
    let [colour, bold, dim] = if console.colour { styles } else { Default::default() };
    let (place, text) = (printable(entry.place().as_bytes()), printable(entry.text().as_bytes()));
    writeln!(console, "{bold}{place}:{bold:#} {colour}{}:{colour:#} {bold}{text}{bold:#}", entry.severity());
    let Some(Range { file, start: (number, column), end }) = entry.range else { return };
    let line = file.line(number);
    let start = line.len().min(column as usize - 1);
    let (first, last) = (start.saturating_sub(CONTEXT_BYTES), line.len().min(start + CONTEXT_BYTES));
    let end = if end.0 == number { (end.1 as usize - 1).clamp(start, last) } else { last };
    let [before, marked, after] = [first..start, start..end, end..last].map(|part| printable(&line[part]));
    let (indent, carets) = (" ".repeat(before.chars().count()), "^".repeat(marked.chars().count().max(1)));
    writeln!(console, "{dim}{number:>7} |{dim:#} {before}{marked}{after}");
    writeln!(console, "{dim}{:>7} |{dim:#} {indent}{colour}{carets}{colour:#}", "");
}

/// With nothing that a terminal would act on.
pub fn printable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\t', "    ").replace(char::is_control, "\u{fffd}")
}
