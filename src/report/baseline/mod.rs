//! A recorded run, and how a later one differs from it.

mod coverage;
mod error;
mod file;
mod suites;

use crate::{Console, Entry, github};
use fastlit_runner::{Outcome, Test, Verdict, write_atomically};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

pub use coverage::Coverage;
use error::BaselineError;

#[derive(Default)]
pub struct Baseline {
    /// Each test's, by its name.
    verdicts: BTreeMap<String, Verdict>,
    /// The tests that failed because a program crashed.
    crashes: BTreeSet<String>,
    /// For each suite that was found inside another, that place: `outer :: folder`.
    homes: BTreeMap<String, String>,
    /// Where each of the other suites is defined, from the baseline's folder. Only kept if there are several.
    places: BTreeMap<String, PathBuf>,
    /// The folder that it is in.
    folder: PathBuf,
    /// The user's comment lines, by the name of the test below them.
    comments: BTreeMap<String, Vec<u8>>,
    /// Those with no test below them.
    last_comments: Vec<u8>,
}

#[derive(Default)]
pub struct Comparison<'a> {
    /// Each with its recorded verdict, if it has one.
    pub regressions: Vec<(Entry<'a>, Option<Verdict>)>,
    /// Tests that passed, and no longer exist.
    pub vanished: Vec<String>,
    newly_passing: Vec<String>,
    known_failures: usize,
}

/// A name on one line, with no blank at its end for an editor to trim.
fn one_line(name: &str) -> String {
    let name = name.trim_start();
    let kept = name.trim_end();
    kept.replace('\n', "\\n").replace('\r', "\\r") + &name[kept.len()..].escape_unicode().to_string()
}

fn key(test: &Test) -> String {
    one_line(&test.name())
}

fn has_run((_, outcome): &&Entry) -> bool {
    outcome.verdict != Verdict::Excluded
}

impl Baseline {
    /// Whether the test failed before, and has not since begun to crash or to hang.
    pub(crate) fn knows_failure(&self, test: &Test, outcome: &Outcome) -> bool {
        let name = key(test);
        self.verdicts.get(&name).is_some_and(|&before| match outcome.verdict {
            _ if outcome.is_crash() => self.crashes.contains(&name),
            Verdict::Fail | Verdict::XPass => before.is_failure(),
            now => now.is_failure() && now == before,
        })
    }

    fn gone(&self, entries: &[Entry], coverage: &Coverage) -> Vec<String> {
        let found: BTreeSet<String> = entries.iter().map(|(test, _)| key(test)).collect();
        let unrecorded = entries.iter().map(|(test, _)| *test).filter(|test| !self.verdicts.contains_key(&key(test)));
        let unrecorded = unrecorded.map(|test| ((&*test.suite.name, coverage::file_name(&test.path)), test)).collect();
        let is_covered = |name: &str| coverage.includes(name, &self.homes) || coverage.has_moved(name, &unrecorded);
        self.verdicts.keys().filter(|name| !found.contains(*name) && is_covered(name)).cloned().collect()
    }

    pub fn compare<'a>(&self, entries: &[Entry<'a>], coverage: &Coverage) -> Comparison<'a> {
        let mut comparison = Comparison { vanished: self.gone(entries, coverage), ..Comparison::default() };
        comparison.vanished.retain(|name| self.verdicts[name].is_pass());
        // A run that skips tests has stopped early, and fails for that.
        let is_judged =
            |(index, entry): &(usize, &Entry)| coverage.chosen.contains(index) && entry.1.verdict != Verdict::Skipped;
        for (_, entry) in entries.iter().enumerate().filter(is_judged) {
            let (before, now) = (self.verdicts.get(&key(entry.0)).copied(), entry.1.verdict);
            if self.knows_failure(entry.0, entry.1) {
                comparison.known_failures += 1;
            } else if now.is_pass() && !before.is_some_and(Verdict::is_pass) {
                comparison.newly_passing.push(entry.0.name());
            } else if now.is_failure() || !now.is_pass() && before.is_some_and(Verdict::is_pass) {
                comparison.regressions.push((*entry, before));
            }
        }
        comparison
    }

    /// Keeps the homes of the suites that hold tests, and of the suites around those.
    fn forget_empty_suites(&mut self) {
        let mut recorded = std::mem::take(&mut self.homes);
        let mut wanted: Vec<String> = self.verdicts.keys().filter(|_| !recorded.is_empty()).cloned().collect();
        while let Some(name) = wanted.pop() {
            for (suite, home) in coverage::suites_of(&name).filter_map(|suite| recorded.remove_entry(suite)) {
                wanted.push(home.clone());
                self.homes.insert(suite, home);
            }
        }
    }

    /// Records the tests that ran, and keeps the other lines. Shards may do this at the same time.
    pub fn update(path: &Path, entries: &[Entry], coverage: &Coverage) -> Result<(), BaselineError> {
        let failed = |error: io::Error| BaselineError::Unusable { path: path.into(), cause: error.into() };
        let absolute = std::path::absolute(path).map_err(failed)?;
        let folder = absolute.parent().unwrap_or(&absolute);
        let turn = std::fs::create_dir_all(folder).and_then(|()| std::fs::File::open(folder)).map_err(failed)?;
        // Some network file systems cannot lock a folder. The write is atomic all the same.
        let _ = turn.lock();
        let mut baseline = Self::read(path, true)?;
        baseline.forget_lost_suites(coverage);
        for name in baseline.gone(entries, coverage) {
            baseline.verdicts.remove(&name);
        }
        for (test, outcome) in entries.iter().filter(has_run) {
            baseline.crashes.remove(&key(test));
            baseline.crashes.extend(outcome.is_crash().then(|| key(test)));
            baseline
                .verdicts
                .insert(key(test), if outcome.verdict.is_pass() { Verdict::Pass } else { outcome.verdict });
        }
        baseline.homes.extend(coverage.discovery.homes.iter().map(|(suite, home)| (one_line(suite), one_line(home))));
        baseline.forget_empty_suites();
        baseline.note_places(coverage);
        write_atomically(path, &baseline.to_bytes()).map_err(BaselineError::NotWritten)
    }
}

impl Comparison<'_> {
    pub fn show(&self, console: &mut Console) {
        let regressions = self.regressions.iter().map(|((test, outcome), before)| {
            let crash = if outcome.is_crash() { ", by a crash" } else { "" };
            format!("{} ({} -> {}{crash})", test.name(), before.map_or("new", Verdict::code), outcome.code())
        });
        let regressions: Vec<_> =
            regressions.chain(self.vanished.iter().map(|it| format!("{it} (PASS -> gone)"))).collect();
        for (title, names) in [("Newly Passing Tests", &self.newly_passing), ("Regressions", &regressions)] {
            if !names.is_empty() {
                write!(console, "\n{title} ({}):\n{}", names.len(), github::list(names));
            }
        }
        let (regressed, passing, known) = (regressions.len(), self.newly_passing.len(), self.known_failures);
        writeln!(console, "\nBaseline: {regressed} regressed, {passing} newly passing, {known} known to fail");
    }
}
