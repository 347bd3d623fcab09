//! A run of any clang with `-verify`, seen from outside.

use fastlit_expect::Refusal;
use fastlit_expect::clang_report::Report;
use fastlit_runner::{Check, Rewrite};
use fastlit_shell::{Status, literal};
use std::ffi::OsString;
use std::path::Path;

pub struct Verification<'a> {
    words: &'a [OsString],
    test: &'a Path,
    prefixes: Vec<&'a str>,
    status: Status,
    report: Option<Report>,
}

impl<'a> Verification<'a> {
    /// What a finished command amounts to, if it verified the test's file.
    pub fn of(words: &'a [OsString], test: &'a Path, status: Status, stderr: &[u8]) -> Option<Self> {
        let flags = words.iter().filter_map(|word| word.to_str());
        let lists =
            flags.filter_map(|flag| if flag == "-verify" { Some("expected") } else { flag.strip_prefix("-verify=") });
        let prefixes: Vec<&str> = lists.flat_map(|list| list.split(',')).collect();
        if prefixes.is_empty() || !words.iter().any(|word| word == test) {
            return None;
        }
        let report = Report::read(&String::from_utf8_lossy(stderr), &test.to_string_lossy());
        Some(Verification { words, test, prefixes, status, report: report.filter(|_| status == Status::Code(1)) })
    }

    pub fn failed_check(&self) -> Option<Check> {
        let report = self.report.as_ref()?;
        Some(Check {
            difference: report.difference(&self.test.to_string_lossy(), &std::fs::read(self.test).ok()?),
            problems: report.problem().map(|problem| (None, problem.into())).into_iter().collect(),
            repeat: literal::join(self.words),
        })
    }

    pub fn rewrite(&self) -> Result<Rewrite, Refusal> {
        let source = std::fs::read(self.test)?;
        let bytes = match &self.report {
            Some(report) => report.updated(&source, &self.prefixes)?,
            None if self.status.is_success() => source.clone(),
            None => return Err(Refusal::NoAnswer(format!("the compiler {} and gave no report", self.status))),
        };
        Ok(Rewrite { file: self.test.into(), before: source, bytes })
    }
}
