//! What is printed while tests run: lit's result lines, why a test failed, and a progress bar.

use crate::{Baseline, Console};
use fastlit_runner::{Event, Outcome, Test, Verdict};
use std::time::{Duration, Instant};

/// Which tests something is printed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Off,
    Failed,
    FailedOrFlaky,
    All,
}

impl Level {
    fn covers(self, verdict: Verdict) -> bool {
        let is_flaky = verdict == Verdict::FlakyPass;
        self >= if verdict.is_failure() {
            Level::Failed
        } else if is_flaky {
            Level::FailedOrFlaky
        } else {
            Level::All
        }
    }
}

#[derive(Clone, Debug)]
pub struct ProgressOptions {
    pub results: Level,
    pub logs: Level,
    /// Say why a test failed even where its log is not shown.
    pub explains: bool,
    /// On a terminal.
    pub bar: bool,
    pub bar_interval: Duration,
}

pub struct Progress<'a> {
    console: &'a mut Console,
    options: &'a ProgressOptions,
    tests: &'a [Test],
    /// Failures that it knows are not explained.
    baseline: Option<&'a Baseline>,
    total: usize,
    done: usize,
    failed: usize,
    started: Instant,
    drawn: Option<Instant>,
}

impl<'a> Progress<'a> {
    /// Prints the heading of a run of `total` of the tests.
    pub fn start(
        console: &'a mut Console,
        options: &'a ProgressOptions,
        tests: &'a [Test],
        baseline: Option<&'a Baseline>,
        (total, workers): (usize, usize),
    ) -> Self {
        let of = if total == tests.len() { String::new() } else { format!(" of {}", tests.len()) };
        writeln!(console, "-- Testing: {total}{of} tests, {} workers --", workers.min(total));
        Progress { console, options, tests, baseline, total, done: 0, failed: 0, started: Instant::now(), drawn: None }
    }

    pub fn show(&mut self, event: Event) {
        match event {
            Event::Finished(index, outcome) => self.show_result(&self.tests[index], outcome),
            Event::Pause => {
                self.draw_bar();
                self.console.flush();
            }
        }
    }

    fn show_result(&mut self, test: &Test, outcome: &Outcome) {
        let verdict = outcome.verdict;
        self.done += 1;
        self.failed += usize::from(verdict.is_failure());
        if !self.options.results.covers(verdict) {
            return;
        }
        self.erase_bar();
        let (code, suite, path) = (verdict.code(), &test.suite.name, &test.path);
        let (paint, plain) = match verdict {
            _ if !self.console.colour => ("", ""),
            _ if verdict.is_failure() => ("\x1b[1;31m", "\x1b[0m"),
            _ => (if verdict.is_pass() { "\x1b[32m" } else { "\x1b[33m" }, "\x1b[0m"),
        };
        let attempts = outcome.attempts.map(|(made, most)| format!(", {made} of {most} attempts")).unwrap_or_default();
        let mut details =
            format!("{paint}{code}{plain}: {suite} :: {path} ({} of {}{attempts})\n", self.done, self.total);
        let stars = "********************";
        if self.options.logs.covers(verdict) {
            if verdict.is_failure() {
                details += &format!("{stars} TEST '{suite} :: {path}' FAILED {stars}\n");
            }
            let reason = outcome.reason.iter().filter(|reason| !outcome.log.contains(*reason));
            details.extend([&outcome.log].into_iter().chain(reason).flat_map(|text| [text, "\n"]).chain([stars, "\n"]));
        } else if self.options.explains && !self.baseline.is_some_and(|it| it.knows_failure(test)) {
            let checks = outcome.findings.checks.iter().filter(|_| verdict.is_failure());
            let reason = outcome.reason.clone().filter(|_| verdict.is_failure() || verdict == Verdict::Unsupported);
            for text in checks.map(|check| check.render(self.console.colour)).chain(reason) {
                details.extend(text.lines().flat_map(|line| ["  ", line, "\n"]));
            }
        }
        write!(self.console, "{details}");
    }

    fn draw_bar(&mut self) {
        const WIDTH: usize = 30;
        let is_due = self.drawn.unwrap_or(self.started).elapsed() >= self.options.bar_interval;
        if self.options.bar && self.console.is_terminal && is_due {
            let (done, total, filled) = (self.done, self.total, WIDTH * self.done / self.total.max(1));
            let failed = if self.failed > 0 { format!(", {} failed", self.failed) } else { String::new() };
            let seconds = self.started.elapsed().as_secs();
            write!(self.console, "\r\x1b[K[{:WIDTH$}] {done}/{total}{failed}, {seconds}s", "=".repeat(filled));
            self.drawn = Some(Instant::now());
        }
    }

    pub fn erase_bar(&mut self) {
        if self.drawn.take().is_some() {
            write!(self.console, "\r\x1b[K");
        }
    }
}
