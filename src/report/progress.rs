//! What is printed while tests run: lit's result lines, why a test failed, and a progress bar.

use crate::explain::{explain, explain_update, measures};
use crate::{Baseline, Console};
use anstyle::{AnsiColor, Style};
use fastlit_runner::{Event, Outcome, Test, Update, Verdict};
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
    /// Failures that it knows are only counted.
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
        let is_known = verdict.is_failure() && self.baseline.is_some_and(|it| it.knows_failure(test, outcome));
        let is_wanted = self.options.results.covers(verdict) && (!is_known || self.options.logs.covers(verdict));
        if !is_wanted && outcome.update.is_none() {
            return;
        }
        self.erase_bar();
        let (code, name) = (outcome.code(), test.name());
        let style = match verdict {
            _ if !self.console.colour => Style::new(),
            _ if verdict.is_failure() => AnsiColor::Red.on_default().bold(),
            _ => if verdict.is_pass() { AnsiColor::Green } else { AnsiColor::Yellow }.on_default(),
        };
        let attempts = outcome.attempts.map(|(made, most)| format!(", {made} of {most} attempts")).unwrap_or_default();
        writeln!(self.console, "{style}{code}{style:#}: {name} ({} of {}{attempts})", self.done, self.total);
        if self.options.logs.covers(verdict) {
            let stars = "********************";
            if verdict.is_failure() {
                writeln!(self.console, "{stars} TEST '{name}' FAILED {stars}");
            }
            let reason = outcome.reason.iter().filter(|reason| !outcome.log.contains(*reason));
            [&outcome.log].into_iter().chain(reason).for_each(|text| writeln!(self.console, "{text}"));
            writeln!(self.console, "{stars}");
        } else if self.options.explains {
            explain(outcome, self.console.colour).lines().for_each(|line| writeln!(self.console, "  {line}"));
        }
        // A diff is not indented, so that `patch` can take it.
        let indent = if matches!(outcome.update.as_deref(), Some(Update::Proposed(_))) { "" } else { "  " };
        explain_update(outcome).split_inclusive('\n').for_each(|line| write!(self.console, "{indent}{line}"));
        write!(self.console, "{}", measures(&name, outcome));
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
