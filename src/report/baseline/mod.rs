//! A recorded run, and how a later one differs from it.

use crate::{Console, Entry};
use fastlit_runner::{Test, Verdict, write_atomically};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

const HEADER: &str = "# fastlit baseline, format ";
const FORMAT: &str = "1";
/// Without it, a file that was cut short would pass for a whole one.
const FOOTER: &str = "# end";

/// Each test's verdict, by its name.
#[derive(Default)]
pub struct Baseline(BTreeMap<String, Verdict>);

/// Whether a run would have included the test of this name, had it existed.
pub type Coverage<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Default)]
pub struct Comparison<'a> {
    /// Each with its recorded verdict, if it has one.
    pub regressions: Vec<(Entry<'a>, Option<Verdict>)>,
    /// Tests that passed, and no longer exist.
    pub vanished: Vec<String>,
    newly_passing: Vec<String>,
    known_failures: usize,
}

/// A test's name on one line, with no blank at its end for an editor to trim.
fn key(test: &Test) -> String {
    let name = test.name();
    let name = name.trim_start();
    let kept = name.trim_end();
    kept.replace('\n', "\\n").replace('\r', "\\r") + &name[kept.len()..].escape_unicode().to_string()
}

fn has_run((_, outcome): &&Entry) -> bool {
    outcome.verdict != Verdict::Excluded
}

impl Baseline {
    /// A file that does not exist is an error, unless it `may_be_new`.
    pub fn read(path: &Path, may_be_new: bool) -> Result<Self, String> {
        match std::fs::read_to_string(path) {
            Ok(text) => Self::parse(&text),
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.to_string()),
            Err(_) if may_be_new => Ok(Self::default()),
            Err(_) => Err("no such file; record one with --update-baseline".into()),
        }
        .map_err(|error| format!("baseline {}: {error}", path.display()))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut lines = lines.zip(1..).filter(|(line, _)| !line.is_empty());
        match lines.next().and_then(|(first, _)| first.strip_prefix(HEADER)) {
            Some(FORMAT) => {}
            Some(other) => return Err(format!("this fastlit reads format {FORMAT}, not '{}'", other.escape_debug())),
            None => return Err(format!("it does not start with `{HEADER}{FORMAT}`")),
        }
        let (mut verdicts, mut is_whole) = (BTreeMap::new(), false);
        for (line, number) in lines {
            is_whole |= line == FOOTER;
            if line.starts_with('#') {
                continue;
            }
            let entry = line.split_once([' ', '\t']).filter(|(_, name)| name.contains(":: "));
            let entry = entry.and_then(|(code, name)| Some((name.trim_start(), Verdict::from_code(code)?)));
            let (name, verdict) = entry.ok_or_else(|| format!("line {number} is not `VERDICT suite :: path`"))?;
            if verdicts.insert(name.to_owned(), verdict).is_some_and(|earlier| earlier != verdict) {
                return Err(format!("line {number} gives {name} a second verdict"));
            }
        }
        if is_whole { Ok(Baseline(verdicts)) } else { Err(format!("it is cut short: `{FOOTER}` is missing")) }
    }

    pub(crate) fn knows_failure(&self, test: &Test) -> bool {
        self.0.get(&key(test)).is_some_and(|verdict| verdict.is_failure())
    }

    fn gone(&self, entries: &[Entry], covers: Coverage) -> Vec<String> {
        let found: BTreeSet<String> = entries.iter().map(|(test, _)| key(test)).collect();
        self.0.keys().filter(|name| !found.contains(*name) && covers(name)).cloned().collect()
    }

    pub fn compare<'a>(&self, entries: &[Entry<'a>], covers: Coverage) -> Comparison<'a> {
        let mut comparison = Comparison { vanished: self.gone(entries, covers), ..Comparison::default() };
        comparison.vanished.retain(|name| self.0[name].is_pass());
        for entry in entries.iter().filter(|(_, outcome)| outcome.verdict > Verdict::Skipped) {
            let (before, now) = (self.0.get(&key(entry.0)).copied(), entry.1.verdict);
            match before {
                Some(before) if before.is_failure() && now.is_failure() => comparison.known_failures += 1,
                _ if now.is_pass() && !before.is_some_and(Verdict::is_pass) => {
                    comparison.newly_passing.push(entry.0.name());
                }
                _ if now.is_failure() || !now.is_pass() && before.is_some_and(Verdict::is_pass) => {
                    comparison.regressions.push((*entry, before));
                }
                _ => {}
            }
        }
        comparison
    }

    /// Records the tests that ran, and keeps the other lines. Shards may do this at the same time.
    pub fn update(path: &Path, entries: &[Entry], covers: Coverage) -> Result<(), String> {
        let failed = |error: io::Error| format!("baseline {}: {error}", path.display());
        let absolute = std::path::absolute(path).map_err(failed)?;
        let folder = absolute.parent().unwrap_or(&absolute);
        let turn = std::fs::create_dir_all(folder).and_then(|()| std::fs::File::open(folder)).map_err(failed)?;
        // Some network file systems cannot lock a folder. The write is atomic all the same.
        let _ = turn.lock();
        let mut baseline = Self::read(path, true)?;
        for name in baseline.gone(entries, covers) {
            baseline.0.remove(&name);
        }
        for (test, outcome) in entries.iter().filter(has_run) {
            baseline.0.insert(key(test), if outcome.verdict.is_pass() { Verdict::Pass } else { outcome.verdict });
        }
        let lines: String = baseline.0.iter().map(|(name, verdict)| format!("{} {name}\n", verdict.code())).collect();
        let text = format!("{HEADER}{FORMAT}\n{lines}{FOOTER}\n");
        write_atomically(path, text.as_bytes()).map_err(|error| format!("baseline {error}"))
    }
}

impl Comparison<'_> {
    pub fn has_regressed(&self) -> bool {
        !self.regressions.is_empty() || !self.vanished.is_empty()
    }

    pub fn show(&self, console: &mut Console) {
        let regressions = self.regressions.iter().map(|((test, outcome), before)| {
            format!("{} ({} -> {})", test.name(), before.map_or("new", Verdict::code), outcome.verdict.code())
        });
        let regressions: Vec<_> =
            regressions.chain(self.vanished.iter().map(|it| format!("{it} (PASS -> gone)"))).collect();
        for (title, names) in [("Newly Passing Tests", &self.newly_passing), ("Regressions", &regressions)] {
            if !names.is_empty() {
                writeln!(console, "\n{title} ({}):\n  {}", names.len(), names.join("\n  "));
            }
        }
        let (regressed, passing, known) = (regressions.len(), self.newly_passing.len(), self.known_failures);
        writeln!(console, "\nBaseline: {regressed} regressed, {passing} newly passing, {known} known to fail");
    }
}
