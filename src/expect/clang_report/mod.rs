//! What `clang -verify` prints when a test's directives do not hold. The bundled checker prints the same, so reading
//! it serves every clang alike.

mod update;

use crate::{Difference, Message};

pub(crate) const SEVERITIES: [&str; 4] = ["error", "warning", "remark", "note"];

#[derive(Default)]
pub struct Report {
    /// Each with the line of its directive, if that is in the test's file.
    pub(crate) missing: Vec<(Message, Option<u32>)>,
    /// How the directive of each of those was written, if this is not a report that was read.
    pub(crate) names: Vec<String>,
    pub(crate) unexpected: Vec<Message>,
    pub(crate) lacks_directives: bool,
}

impl Report {
    /// The report in a compiler's standard error, if there is one. `file` is the test as the compiler was given it.
    pub fn read(stderr: &str, file: &str) -> Option<Report> {
        let (mut report, mut section) = (Report::default(), None);
        for line in stderr.lines() {
            match (line.strip_prefix("  "), section) {
                (Some(entry), Some((severity, is_missing))) => match read_entry(entry, severity, file) {
                    Some(found) if is_missing => report.missing.push(found),
                    found => report.unexpected.extend(found.map(|(message, _)| message)),
                },
                _ => {
                    report.lacks_directives |= line.starts_with("error: no expected directives found");
                    section = read_heading(line);
                }
            }
        }
        (!report.is_empty()).then_some(report)
    }

    pub fn is_empty(&self) -> bool {
        !self.lacks_directives && self.missing.is_empty() && self.unexpected.is_empty()
    }

    /// As clang prints it, for the test `own` under `-verify=PREFIX,…`.
    pub fn render(&self, own: &str, prefixes: &[String]) -> String {
        let prefix = prefixes.iter().min().map_or("expected", String::as_str);
        let mut text = String::new();
        if self.lacks_directives {
            text = format!("error: no expected directives found: consider use of '{prefix}-no-diagnostics'\n");
        }
        let entry = |message: &Message, directive: Option<u32>, name: Option<&String>| {
            let name = name.filter(|_| prefixes.len() > 1).map(|name| format!(" '{name}'")).unwrap_or_default();
            let (file, line, said) =
                (message.file.as_deref().unwrap_or(own), message.line, message.text.replace('\n', "\\n"));
            match directive.filter(|&directive| directive != line || message.file.is_some()) {
                Some(directive) => {
                    format!("  File {file} Line {line} (directive at {own}:{directive}){name}: {said}\n")
                }
                None if line == 0 => format!("  (frontend): {said}\n"),
                None => format!("  File {file} Line {line}{name}: {said}\n"),
            }
        };
        for severity in SEVERITIES {
            let missing = self.missing.iter().enumerate().filter(|(_, (message, _))| message.severity == severity);
            let missing = missing.map(|(index, (message, line))| entry(message, *line, self.names.get(index)));
            let subject = match prefixes.len() {
                ..=1 => format!("'{prefix}-{severity}' diagnostics"),
                _ => format!("diagnostics with '{severity}' severity"),
            };
            let unexpected = self.unexpected.iter().filter(|message| message.severity == severity);
            for (what, entries) in [
                ("expected but not seen", missing.collect::<String>()),
                ("seen but not expected", unexpected.map(|message| entry(message, None, None)).collect()),
            ] {
                if !entries.is_empty() {
                    text += &format!("error: {subject} {what}: \n{entries}");
                }
            }
        }
        match self.missing.len() + self.unexpected.len() + usize::from(self.lacks_directives) {
            0 => text,
            1 => text + "1 error generated.\n",
            count => format!("{text}{count} errors generated.\n"),
        }
    }

    pub fn difference(&self, file: &str, source: &[u8]) -> Difference {
        let missing = self.missing.iter().map(|(message, _)| message.clone()).collect();
        Difference::new(file, source, missing, self.unexpected.clone())
    }

    pub fn problem(&self) -> Option<&'static str> {
        self.lacks_directives.then_some("the test has no directive, not even expected-no-diagnostics")
    }
}

/// Reads `error: 'expected-note' diagnostics expected but not seen:`, as its severity and whether they are missing.
fn read_heading(line: &str) -> Option<(&'static str, bool)> {
    let line = line.strip_prefix("error: ")?.trim_end();
    let is_missing = line.ends_with("expected but not seen:");
    let severity = SEVERITIES.into_iter().find(|it| line.contains(&format!("{it}' ")))?;
    (is_missing || line.ends_with("seen but not expected:")).then_some((severity, is_missing))
}

/// Reads `File NAME Line N (directive at NAME:M): TEXT`, or `(frontend): TEXT`.
fn read_entry(entry: &str, severity: &str, own: &str) -> Option<(Message, Option<u32>)> {
    let (file, line, directive, text) = match entry.strip_prefix("(frontend): ") {
        Some(text) => ("(frontend)", 0, None, text),
        None => {
            let (file, rest) = entry.strip_prefix("File ")?.split_once(" Line ")?;
            let (line, rest) = rest.split_at(rest.find([':', ' '])?);
            let line = line.parse().unwrap_or(0);
            // With several prefixes, the directive's name stands before the colon.
            match rest.strip_prefix(" (directive at ").and_then(|rest| rest.split_once(": ")) {
                Some((place, text)) => {
                    let place = place.rsplit_once(')')?.0;
                    let directive = place.rsplit_once(':').filter(|(file, _)| *file == own);
                    (file, line, directive.and_then(|(_, line)| line.parse().ok()), text)
                }
                None => (file, line, (file == own).then_some(line), rest.split_once(": ")?.1),
            }
        }
    };
    let message =
        Message { file: (file != own).then(|| file.into()), line, severity: severity.into(), text: text.into() };
    Some((message, directive))
}
