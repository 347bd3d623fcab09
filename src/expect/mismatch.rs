//! A directive of FileCheck's that did not hold, read from what any FileCheck prints.

use crate::display::{bold, write_compared};
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// Longer lines are cut.
const MOST_BYTES: usize = 200;

/// A message with its place and the line that it points at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub file: String,
    pub line: u32,
    pub message: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mismatch {
    /// Its text is the directive's pattern.
    pub directive: Remark,
    /// The lines of the input that FileCheck points at.
    pub input: Vec<Remark>,
    /// Which of those the directive was probably meant to match.
    likeliest: Option<usize>,
}

/// `FILE:LINE:COLUMN: SEVERITY: MESSAGE`, the line and a caret. Gives the remark and the caret's column.
fn remark(lines: &[&str], severity: &str) -> Option<(Remark, usize)> {
    let [heading, text, caret, ..] = lines else { return None };
    let (place, message) = heading.split_once(&format!(": {severity}: "))?;
    let (file, line) = place.rsplit_once(':')?.0.rsplit_once(':')?;
    let remark = Remark { file: file.into(), line: line.parse().ok()?, message: message.into(), text: (*text).into() };
    Some((remark, caret.find('^')?))
}

fn shorten(text: &mut String) {
    let kept = text.trim();
    let end = kept.floor_char_boundary(MOST_BYTES);
    *text = [&kept[..end], if end < kept.len() { " …" } else { "" }].concat();
}

impl Mismatch {
    /// The first in a command's standard error.
    pub fn read(stderr: &str) -> Option<Mismatch> {
        let lines: Vec<&str> = stderr.lines().collect();
        let is_mismatch = |message: &str| {
            [" found in input", " the previous match", " as previous match"].iter().any(|it| message.contains(it))
        };
        let (start, (mut directive, column)) = (0..lines.len())
            .find_map(|at| Some((at, remark(&lines[at..], "error").filter(|(it, _)| is_mismatch(&it.message))?)))?;
        directive.text = directive.text.get(column..).unwrap_or(&directive.text).into();
        let notes = lines[start + 3..].chunks(3).map_while(|lines| remark(lines, "note"));
        let is_about_variable =
            |note: &Remark| ["with \"", "captured var", "uses undefined"].iter().any(|it| note.message.starts_with(it));
        let (mut input, mut likeliest) = (Vec::new(), None);
        for (note, column) in notes.filter(|(note, _)| !is_about_variable(note)).take(3) {
            // A search starts at the end of the last match, and what is left of that line is seldom the one meant.
            let is_start = note.message == "scanning from here" && column < note.text.len();
            if is_start || ["possible intended", "non-matching"].iter().any(|it| note.message.starts_with(it)) {
                likeliest = Some(input.len());
            }
            input.push(note);
        }
        input.iter_mut().chain([&mut directive]).for_each(|remark| shorten(&mut remark.text));
        Some(Mismatch { directive, input, likeliest })
    }

    /// The directive and the input's lines, with the words marked in which the likeliest differs from the pattern.
    pub fn render(&self, colour: bool) -> String {
        let (Remark { file, line, message, text: pattern }, bold) = (&self.directive, bold(colour));
        let mut out = format!("{bold}{file}:{line}:{bold:#} {message}\n");
        let mut others: Vec<&Remark> = self.input.iter().collect();
        match self.likeliest.map(|index| others.remove(index)) {
            Some(found) => {
                let labels =
                    ["pattern:".to_owned(), format!("input {}:", found.line)].map(|label| format!("  {label:12}"));
                let words = [pattern, &found.text].map(|text| text.split_whitespace().collect::<Vec<_>>());
                write_compared(&mut out, &labels, &words, true, colour);
            }
            None => _ = writeln!(out, "  {:12}{pattern}", "pattern:"),
        }
        for Remark { line, message, text, .. } in others {
            let _ = writeln!(out, "  {:12}{text}  ({message})", format!("input {line}:"));
        }
        out
    }
}
