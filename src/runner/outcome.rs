//! What became of a test.

use crate::{FailedCommand, FailedRun};
use fastlit_expect::Difference;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use std::time::Duration;

/// lit's result codes, in the order of its summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Verdict {
    Excluded,
    #[default]
    Skipped,
    Unsupported,
    Pass,
    FlakyPass,
    Fixed,
    XFail,
    Unresolved,
    Timeout,
    Fail,
    XPass,
}

const NAMES: [(Verdict, &str, &str); 11] = [
    (Verdict::Excluded, "EXCLUDED", "Excluded"),
    (Verdict::Skipped, "SKIPPED", "Skipped"),
    (Verdict::Unsupported, "UNSUPPORTED", "Unsupported"),
    (Verdict::Pass, "PASS", "Passed"),
    (Verdict::FlakyPass, "FLAKYPASS", "Passed With Retry"),
    (Verdict::Fixed, "FIXED", "Passed After Update"),
    (Verdict::XFail, "XFAIL", "Expectedly Failed"),
    (Verdict::Unresolved, "UNRESOLVED", "Unresolved"),
    (Verdict::Timeout, "TIMEOUT", "Timed Out"),
    (Verdict::Fail, "FAIL", "Failed"),
    (Verdict::XPass, "XPASS", "Unexpectedly Passed"),
];

impl Verdict {
    pub fn all() -> impl Iterator<Item = Verdict> {
        NAMES.iter().map(|entry| entry.0)
    }

    pub fn from_code(code: &str) -> Option<Verdict> {
        Self::all().find(|verdict| verdict.code() == code)
    }

    pub fn code(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub fn label(self) -> &'static str {
        NAMES[self as usize].2
    }

    pub fn is_failure(self) -> bool {
        self >= Verdict::Unresolved
    }

    pub fn is_pass(self) -> bool {
        matches!(self, Verdict::Pass | Verdict::FlakyPass | Verdict::Fixed)
    }
}

/// A failed comparison of a test's annotations with a compiler's diagnostics.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Check {
    pub difference: Difference,
    /// What else is wrong, each with its line in the test if it has one.
    pub problems: Vec<(Option<u32>, String)>,
    /// A shell command that makes the comparison again.
    pub repeat: String,
}

impl Check {
    pub fn render(&self, colour: bool) -> String {
        let mut text = self.difference.render(colour);
        for (line, problem) in &self.problems {
            let place = line.map(|line| format!("{}:{line}: ", self.difference.file)).unwrap_or_default();
            text.extend([&place, problem.trim_end(), "\n"]);
        }
        if !self.repeat.is_empty() {
            text.extend(["to repeat: ", &self.repeat, "\n"]);
        }
        text
    }
}

/// What the built-in commands learnt while a test ran.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Findings {
    pub checks: Vec<Check>,
    /// The compilers that ran: a path, or `bundled flang`.
    pub checkers: Vec<String>,
    /// It was compared under `--match llvm`, and `--match exact` would have failed it.
    pub inexact: bool,
    /// A compiler that it names does not exist.
    pub lacks_checker: bool,
    /// A compiler whose diagnostics were compared died instead of ending.
    pub has_crashed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Outcome {
    pub verdict: Verdict,
    /// Since the start of the run.
    pub started: Duration,
    pub elapsed: Duration,
    pub worker: u32,
    /// The attempts made and allowed, for a test that was tried again.
    pub attempts: Option<(u32, u32)>,
    /// lit's output for the test.
    pub log: String,
    /// A short cause of the verdict, where that is not a command's own failure.
    pub reason: Option<String>,
    /// The line of the `RUN:` that failed.
    pub line: Option<u32>,
    /// A required feature that the suite lacks, and the one that was probably meant.
    pub misspelt_feature: Option<(String, String)>,
    /// It is UNSUPPORTED because a built-in cannot do what it asks.
    pub is_refused: bool,
    pub findings: Findings,
    /// The commands of the RUN line that failed.
    pub failed_run: Option<Box<FailedRun>>,
    /// What `--update` made of a failure.
    pub update: Option<Box<Update>>,
    /// What warm starts gave, where starting afresh gave another verdict.
    pub warm_verdict: Option<Verdict>,
    /// Each run's verdict, for a repeated test whose verdicts were mixed.
    pub mixed: Vec<Verdict>,
    /// The programs that it started, if they were asked for.
    pub programs: Vec<PathBuf>,
    pub custom: Option<Box<Custom>>,
}

/// What `--update` made of a failing test.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Update {
    /// What was changed, a line for each change.
    Made(Vec<String>),
    /// What would be written, under `--dry-run`.
    Proposed(Rewrite),
    Refused(String),
}

/// New contents for a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rewrite {
    pub file: PathBuf,
    /// What it held when it was checked.
    pub before: Vec<u8>,
    pub bytes: Vec<u8>,
}

/// What only a test format written in Python gives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Custom {
    /// A result code of its own, and that code's label. The verdict is then PASS or FAIL.
    pub code: Option<(String, String)>,
    pub metrics: Vec<Metric>,
    pub micro_results: Vec<MicroResult>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Metric {
    pub name: String,
    /// Its value for a person.
    pub shown: String,
    pub json: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MicroResult {
    pub name: String,
    pub code: String,
    pub output: String,
    pub elapsed: Option<f64>,
    pub metrics: Vec<Metric>,
}

impl Outcome {
    fn custom_code(&self) -> Option<&(String, String)> {
        self.custom.as_ref()?.code.as_ref()
    }

    pub fn code(&self) -> &str {
        self.custom_code().map_or(self.verdict.code(), |(code, _)| code)
    }

    pub fn label(&self) -> &str {
        self.custom_code().map_or(self.verdict.label(), |(_, label)| label)
    }

    /// Whether it failed because a program died where it should not have.
    pub fn is_crash(&self) -> bool {
        let commands = self.failed_run.iter().flat_map(|run| &run.commands);
        self.verdict == Verdict::Fail
            && (self.findings.has_crashed || commands.into_iter().any(FailedCommand::has_crashed))
    }

    pub fn of(verdict: Verdict) -> Self {
        Outcome { verdict, ..Outcome::default() }
    }

    pub fn because(verdict: Verdict, reason: impl Into<String>) -> Self {
        let reason = reason.into();
        Outcome { verdict, log: reason.clone(), reason: Some(reason), ..Outcome::default() }
    }
}

impl From<NoVerdict> for Outcome {
    fn from(cause: NoVerdict) -> Self {
        match cause {
            NoVerdict::Unsupported(reason) => {
                Outcome { is_refused: true, ..Outcome::because(Verdict::Unsupported, reason) }
            }
            NoVerdict::Fault(reason) => Outcome::because(Verdict::Unresolved, reason),
        }
    }
}

/// Why a built-in gave no answer, whatever its status.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum NoVerdict {
    /// It cannot do what it was asked.
    Unsupported(String),
    /// It broke, or the machine ran short.
    Fault(String),
}
