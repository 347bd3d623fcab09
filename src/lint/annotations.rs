//! The `!ERROR:` lines of flang's `test_errors.py`.

use crate::comment::Comment;
use crate::usage::Usage;
use crate::{Finding, Problem, is_slip};
use std::ops::Range;

const KEYWORDS: [&str; 4] = ["ERROR", "WARNING", "PORTABILITY", "BECAUSE"];

pub(crate) struct Annotations<'a> {
    usage: &'a Usage<'a>,
    /// Those that are well written, in a test that does not read them.
    unread: Vec<Range<usize>>,
}

impl<'a> Annotations<'a> {
    pub fn new(usage: &'a Usage) -> Self {
        Annotations { usage, unread: Vec::new() }
    }

    pub fn read(&mut self, comment: &Comment) -> Option<Finding> {
        let Comment { word, marks, rest, .. } = *comment;
        if !marks.starts_with(b"!") {
            return None;
        }
        let meant = KEYWORDS.into_iter().find(|meant| word.eq_ignore_ascii_case(meant) || is_slip(word, meant))?;
        if word == meant && marks == b"!" && rest.starts_with(b": ") {
            self.unread.extend((!self.usage.runs_test_errors && word == "ERROR").then(|| comment.place()));
            return None;
        } else if !self.usage.runs_test_errors {
            return None;
        }
        let problem = match rest {
            [b':', ..] => {
                let written = format!("{}{word}:", String::from_utf8_lossy(marks));
                Problem::Misspelt { written, meant: format!("!{meant}: ") }
            }
            [b' ' | b';', ..] if word == meant && !rest.starts_with(b" STOP") => Problem::NoColon(word.into()),
            _ => return None,
        };
        Some(Finding::new(comment, problem))
    }

    pub fn finish(self) -> Option<Finding> {
        let problem = Problem::NoTool { tool: "test_errors.py", prefix: "ERROR".into(), lines: self.unread.len() };
        Some(Finding { place: self.unread.first().filter(|_| !self.usage.is_opaque)?.clone(), problem })
    }
}
