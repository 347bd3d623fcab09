//! Why a RUN line failed, as plain data.

use fastlit_expect::Mismatch;
use fastlit_shell::{Environment, Expected, Failure, Status, literal};
use serde::{Deserialize, Serialize};
use std::ffi::OsStr;
use std::path::Path;

/// How much of a command's output is kept.
const MOST_LINES: usize = 5;
const MOST_BYTES_A_LINE: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailedRun {
    /// Those of its last pipeline that failed, in order.
    pub commands: Vec<FailedCommand>,
    /// The line for a POSIX shell, with the folder and the variables that it needs.
    pub repeat: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FailedCommand {
    /// The name of its file.
    pub program: String,
    pub status: Status,
    pub expected: Expected,
    /// If it is a FileCheck, or a script that ran one.
    pub mismatch: Option<Mismatch>,
    /// The first lines of its standard error, or else of its standard output, and how many more there are.
    pub output: (Vec<String>, usize),
}

impl FailedCommand {
    /// `noise` tells the lines of output that say nothing of the failure.
    pub(crate) fn of(failure: &Failure, noise: fn(&str) -> bool) -> Self {
        let [stdout, stderr] = failure.output.each_ref().map(|bytes| String::from_utf8_lossy(bytes));
        let lines = |text| str::lines(text).filter(|line| !line.trim().is_empty() && !noise(line));
        let mut lines = if lines(&stderr).next().is_some() { lines(&stderr) } else { lines(&stdout) };
        let first =
            lines.by_ref().take(MOST_LINES).map(|line| line[..line.floor_char_boundary(MOST_BYTES_A_LINE)].into());
        let name = match &failure.words[..] {
            [_, tool, name, ..] if tool == "tool" => name,
            words => Path::new(&words[0]).file_name().unwrap_or(&words[0]),
        };
        FailedCommand {
            program: name.display().to_string(),
            status: failure.status,
            expected: failure.expected,
            mismatch: Mismatch::read(&stderr).filter(|_| failure.expected == Expected::Success),
            output: (first.collect(), lines.count()),
        }
    }

    pub(crate) fn has_crashed(&self) -> bool {
        self.status.is_crash() && self.expected != Expected::Crash
    }
}

/// Variables that a command has no need of when a person repeats it.
const INCIDENTAL: &str = "LIT_CURRENT_TESTCASE LLVM_DISABLE_CRASH_REPORT OLDPWD PWD SHLVL TEMP TEMPDIR TMP TMPDIR";

/// A command that runs a RUN line in an environment, from the user's own.
pub(crate) fn repeat(line: &str, environment: &Environment) -> String {
    let is_needed = |&(name, value): &(&OsStr, &OsStr)| {
        !INCIDENTAL.split(' ').any(|it| name == it) && std::env::var_os(name).is_none_or(|own| own != value)
    };
    let assignments = environment.variables().into_iter().filter(is_needed).map(|(name, value)| {
        let (own, text) = (std::env::var(name).unwrap_or_default(), value.to_string_lossy());
        let quote = |part: &str| if part.is_empty() { String::new() } else { literal::quote(part.as_ref()).into() };
        match text.split_once(&own).filter(|_| name == "PATH" && !own.is_empty()) {
            Some((before, after)) => format!(" PATH={}\"$PATH\"{}", quote(before), quote(after)),
            None => format!(" {}", literal::quote([name, value].join("=".as_ref()).as_os_str())),
        }
    });
    let (assignments, cwd): (String, _) = (assignments.collect(), &environment.cwd);
    let change = if cwd.is_dir() { format!("cd {} && ", literal::quote(cwd.as_os_str())) } else { String::new() };
    let export = if assignments.is_empty() { String::new() } else { format!("export{assignments} && ") };
    format!("({change}{export}{})", String::from_utf8_lossy(&literal::restore_for_posix(line)))
}
