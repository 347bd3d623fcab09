//! flang's kind of test: `!ERROR:` annotations, judged against what a compiler printed.

mod annotations;
pub(crate) mod printed;
mod update;

use crate::{Difference, Message};
use annotations::Annotations;
pub use printed::diagnostics;

/// How a compiler ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Succeeded,
    /// With status 1.
    Failed,
    /// In any other way, described so as to follow "the compiler".
    Broke(String),
}

/// One run of a compiler on a test.
pub struct Compilation<'a> {
    /// The test's absolute path, as the compiler was given it.
    pub file: &'a str,
    pub source: &'a [u8],
    pub ending: Ending,
    pub stderr: &'a str,
    /// An annotation may leave out a trailing `[-Wname]`.
    pub is_bundled: bool,
}

#[derive(Debug, Default)]
pub struct Judgement {
    pub difference: Difference,
    /// What else is wrong, each with its line if it has one.
    pub problems: Vec<(Option<u32>, String)>,
    /// It passes only because the match is not exact.
    pub is_inexact: bool,
}

impl Judgement {
    pub fn passes(&self) -> bool {
        self.difference.is_empty() && self.problems.is_empty()
    }
}

impl Compilation<'_> {
    pub fn judge(&self, exact: bool) -> Judgement {
        let (annotations, printed) = (Annotations::of(self.source), diagnostics(self.stderr, self.file));
        if let Some(problem) = self.breakdown() {
            let difference = Difference::new(self.file, self.source, Vec::new(), Vec::new());
            return Judgement { difference, problems: vec![(None, problem)], is_inexact: false };
        }
        let mut judgement = self.compare(&annotations, &printed, true);
        if !exact && (!judgement.passes() || self.ending == Ending::Succeeded) {
            let exact_passes = judgement.passes();
            judgement = self.compare(&annotations, &printed, false);
            judgement.is_inexact = judgement.passes() && !exact_passes;
        }
        judgement
    }

    /// Why the compiler's output is no answer at all.
    fn breakdown(&self) -> Option<String> {
        let what = match &self.ending {
            Ending::Broke(crash) => crash,
            Ending::Failed if printed::every_diagnostic(self.stderr, self.file).next().is_none() => {
                "failed without a diagnostic"
            }
            _ => return None,
        };
        let output = self.stderr.lines().take(40).map(|line| format!("\n  {}", &line[..line.floor_char_boundary(400)]));
        Some(format!("the compiler {what}{}", output.collect::<String>()))
    }

    fn agree(&self, expected: &Message, actual: &Message, exact: bool) -> bool {
        let without_flag = || Some(actual.text.strip_suffix(']')?.rsplit_once(" [-W")?.0);
        (!exact || expected.severity == actual.severity)
            && (expected.text == actual.text || self.is_bundled && without_flag() == Some(&expected.text))
    }

    fn compare(&self, annotations: &Annotations, printed: &[Message], exact: bool) -> Judgement {
        let seen: Vec<Message>;
        let hides_warnings = !exact && self.ending == Ending::Succeeded;
        let actual = if exact {
            printed
        } else {
            let is_seen = |message: &&Message| !hides_warnings && printed::is_seen_by_llvm(message);
            seen = printed.iter().filter(is_seen).map(|it| Message { file: None, ..it.clone() }).collect();
            &seen
        };
        let agree = |expected: &Message, actual: &Message| self.agree(expected, actual, exact);
        let difference = Difference::between(self.file, self.source, &annotations.expected, actual, agree);
        let mut problems = Vec::new();
        let mut add = |lines: &[u32], text: &str| problems.extend(lines.iter().map(|&line| (Some(line), text.into())));
        add(&annotations.dangling, "this annotation has no line after it to belong to");
        if exact {
            add(&annotations.near_misses, "this is nearly an annotation; write `!ERROR: message` on a line of its own");
        }
        if hides_warnings && !difference.is_empty() && !printed.is_empty() {
            problems.push((None, "the compiler exited 0, so its warnings do not count: add -Werror".into()));
        }
        Judgement { difference, problems, is_inexact: false }
    }
}
