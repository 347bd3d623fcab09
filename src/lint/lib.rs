//! Finds dead checks: lines that were meant to be checked, and that every tool takes for comments.
//!
//! A false finding costs more than a missed one, so prose is left alone, and so is what its author turned off.

mod annotations;
mod comment;
mod filecheck;
mod keywords;
mod usage;
mod verify;

use bstr::ByteSlice;
use comment::Comment;
use std::ops::Range;
use usage::Usage;

/// What is wrong with a line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Problem {
    #[error("'{0}' is not followed by a colon, so nothing reads this line; write '{0}:'")]
    NoColon(String),
    #[error("nothing reads '{written}'; did you mean '{meant}'?")]
    Misspelt { written: String, meant: String },
    #[error("no RUN line uses the prefix '{prefix}', so {lines} line(s) go unchecked; {}", advice(.nearest))]
    UnusedPrefix { prefix: String, lines: usize, nearest: Option<String> },
    #[error("no RUN line runs {tool}, so {lines} line(s) go unchecked; add it, or remove them")]
    NoTool { tool: &'static str, prefix: String, lines: usize },
}

fn advice(nearest: &Option<String>) -> String {
    nearest.as_ref().map_or("add it to one, or remove them".into(), |nearest| format!("did you mean '{nearest}'?"))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The first word at fault, in the bytes after any byte-order mark.
    pub place: Range<usize>,
    pub problem: Problem,
}

impl Finding {
    fn new(comment: &Comment, problem: Problem) -> Self {
        Finding { place: comment.place(), problem }
    }

    /// Whether the finding would be wrong if another test had these commands, because they check this file.
    pub fn is_excused_by(&self, own_name: &str, commands: &[u8]) -> bool {
        let (Problem::UnusedPrefix { prefix, .. } | Problem::NoTool { prefix, .. }) = &self.problem else {
            return false;
        };
        commands.contains_str(format!("/{own_name}"))
            && (prefix == "CHECK" || prefix == "expected" || commands.contains_str(prefix))
    }
}

/// The dead checks of a test, in order. `commands` are its RUN lines after substitution.
pub fn lint(source: &[u8], commands: &[String]) -> Vec<Finding> {
    let (text, usage) = (fastlit_source::split_mark(source).1, Usage::of(commands));
    let mut directives = filecheck::Directives::new(text, &usage);
    let mut annotations = annotations::Annotations::new(&usage);
    let mut findings = verify::lint(text, &usage);
    // Most lines start as the last good directive did, up to its colon.
    let (mut next, mut good_start) = (0, &b"\n"[..]);
    for end in memchr::memchr_iter(b'\n', text).chain([text.len()]) {
        let (offset, line) = (next, &text[next..end]);
        next = end + 1;
        if line.starts_with(good_start) {
            directives.last_end = end;
        } else if let Some(comment) = Comment::in_line(line, offset) {
            if directives.accepts(&comment) {
                (directives.last_end, good_start) = (end, &text[offset..=comment.place().end]);
            } else {
                let finding = keywords::lint(&comment).or_else(|| annotations.read(&comment));
                findings.extend(finding.or_else(|| directives.read(&comment)));
            }
        }
    }
    findings.extend(directives.finish().into_iter().chain(annotations.finish()));
    findings.sort_by_key(|finding| finding.place.start);
    findings
}

/// Whether one word is a slip of the fingers for another. Words that differ in a number are not.
fn is_slip(written: &str, meant: &str) -> bool {
    let letters = |word: &str| word.replace(|character: char| character.is_ascii_digit(), "");
    written.len().abs_diff(meant.len()) <= 1
        && strsim::osa_distance(written, meant) == 1
        && letters(written) != letters(meant)
}

/// Whether a name says that its author turned it off: by a word, or by an X among the letters of CHECK.
fn is_turned_off(name: &str) -> bool {
    const MARKS: [&str; 17] = [
        "TBD", "FIXME", "TODO", "DISABLE", "DISABLED", "XFAIL", "XXX", "OFF", "DONT", "BROKEN", "SKIP", "IGNORE",
        "FUTURE", "NOTYET", "COM", "NOTE", "UNUSED",
    ];
    name.to_ascii_uppercase()
        .split(['-', '_'])
        .any(|part| MARKS.contains(&part) || part.contains("FIXME") || part.contains("TODO"))
        || name.split('-').next().is_some_and(|first| first.contains('X') && is_slip(first, "CHECK"))
}
