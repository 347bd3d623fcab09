//! What is printed after a run: lit's lists and totals, and what the failures have in common.

use crate::{Baseline, Console, Entry, github};
use fastlit_expect::{Difference, Message};
use fastlit_runner::Verdict;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct SummaryOptions {
    /// The verdicts whose tests are listed, besides failures.
    pub listed: Vec<Verdict>,
    /// Count only failures, and leave out the time.
    pub terse: bool,
    /// List tests by their files, from the working directory.
    pub relative_paths: bool,
    /// Files that look like tests, but that their suites do not take.
    pub strays: Vec<PathBuf>,
}

/// Failures that the baseline knows are only counted.
pub fn summarise(
    console: &mut Console,
    entries: &[Entry],
    elapsed: Duration,
    baseline: Option<&Baseline>,
    options: &SummaryOptions,
) {
    let mut groups: BTreeMap<(Verdict, &str), Vec<&Entry>> = BTreeMap::new();
    entries.iter().for_each(|entry| groups.entry((entry.1.verdict, entry.1.label())).or_default().push(entry));
    let cwd = options.relative_paths.then(|| std::env::current_dir().unwrap_or_default());
    let is_news = |(test, outcome): &Entry| !baseline.is_some_and(|it| it.knows_failure(test, outcome));
    for ((_, label), group) in groups.iter().filter(|((it, _), _)| it.is_failure() || options.listed.contains(it)) {
        let group: Vec<&Entry> = group.iter().copied().filter(|entry| is_news(entry)).collect();
        let names = group.iter().map(|(test, _)| {
            let file = |cwd| test.source().strip_prefix(cwd).unwrap_or(&test.source()).display().to_string();
            cwd.as_ref().map_or_else(|| test.name(), file)
        });
        if !group.is_empty() {
            writeln!(console, "********************\n{label} Tests ({}):\n{}", group.len(), github::list(names));
        }
    }
    list_unsteady(console, entries);
    if !options.terse {
        let failures = entries.iter().filter(|entry| entry.1.verdict.is_failure() && is_news(entry));
        let differences: Vec<Vec<&Difference>> =
            failures.map(|(_, outcome)| outcome.findings.checks.iter().map(|it| &it.difference).collect()).collect();
        if differences.iter().filter(|differences| !differences.is_empty()).count() > 1 {
            list_commonest(console, "missing", &differences, |difference| &difference.missing);
            list_commonest(console, "unexpected", &differences, |difference| &difference.unexpected);
        }
    }
    add_notes(console, entries, &options.strays);
    if !options.terse {
        writeln!(console, "\nTesting Time: {:.2}s", elapsed.as_secs_f64());
    }
    writeln!(console, "\nTotal Discovered Tests: {}", entries.len());
    groups.retain(|(verdict, _), _| verdict.is_failure() || !options.terse);
    let label_width = groups.keys().map(|(_, label)| label.len()).max().unwrap_or(0);
    let count_width = groups.values().map(|group| group.len().to_string().len()).max().unwrap_or(0);
    for ((_, label), group) in groups {
        let share = 100.0 * group.len() as f64 / entries.len() as f64;
        writeln!(console, "  {label:label_width$}: {:count_width$} ({share:.2}%)", group.len());
    }
}

/// The tests that did not give one verdict every time.
fn list_unsteady(console: &mut Console, entries: &[Entry]) {
    let mixed = entries.iter().filter(|(_, outcome)| !outcome.mixed.is_empty()).map(|(test, outcome)| {
        let counts = Verdict::all().map(|verdict| (verdict, outcome.mixed.iter().filter(|it| **it == verdict).count()));
        let counts =
            counts.filter(|(_, count)| *count > 0).map(|(verdict, count)| format!("{count} {}", verdict.code()));
        format!("{} ({})", test.name(), Vec::from_iter(counts).join(", "))
    });
    let differing = entries.iter().filter_map(|(test, outcome)| {
        Some(format!("{} ({} warm, {} cold)", test.name(), outcome.warm_verdict?.code(), outcome.code()))
    });
    let lists =
        [("Mixed Verdicts", Vec::from_iter(mixed)), ("Verdicts That Differ Warm and Cold", differing.collect())];
    for (title, names) in lists.iter().filter(|(_, names)| !names.is_empty()) {
        writeln!(console, "********************\n{title} ({}):\n{}", names.len(), github::list(names));
    }
}

/// `tests` holds each failed test's differences.
fn list_commonest(console: &mut Console, what: &str, tests: &[Vec<&Difference>], side: fn(&Difference) -> &[Message]) {
    let mut counts: BTreeMap<String, (usize, BTreeSet<usize>)> = BTreeMap::new();
    for (test, differences) in tests.iter().enumerate() {
        for message in differences.iter().flat_map(|difference| side(difference)) {
            let (times, tests) = counts.entry(message.shape()).or_default();
            *times += 1;
            tests.insert(test);
        }
    }
    let mut counts: Vec<_> = counts.into_iter().map(|(text, (times, tests))| (tests.len(), times, text)).collect();
    counts.sort_by_key(|&(tests, times, _)| std::cmp::Reverse((tests, times)));
    if !counts.is_empty() {
        let rows =
            counts.iter().take(10).map(|(tests, times, text)| format!("  {times:4} in {tests:3} test(s): {text}\n"));
        writeln!(console, "Most often {what}:\n{}", rows.collect::<String>());
    }
}

fn add_notes(console: &mut Console, entries: &[Entry], strays: &[PathBuf]) {
    let outcomes = || entries.iter().map(|(_, outcome)| outcome);
    let misspelt: BTreeSet<_> = outcomes().filter_map(|outcome| outcome.misspelt_feature.as_ref()).collect();
    for (written, meant) in misspelt {
        writeln!(console, "note: a test requires '{written}', which is no feature; did you mean '{meant}'?");
    }
    let refused = outcomes().filter(|outcome| outcome.is_refused).count();
    if refused > 0 {
        writeln!(console, "note: the bundled checker refused {refused} test(s); --show-unsupported lists them");
    }
    if let [first, ..] = strays {
        let (count, first) = (strays.len(), first.display());
        writeln!(console, "note: {count} file(s) have a RUN line but none of the suite's suffixes, such as {first}");
    }
    let inexact = outcomes().filter(|outcome| outcome.verdict.is_pass() && outcome.findings.inexact).count();
    if inexact > 0 {
        writeln!(console, "note: {inexact} passing test(s) would fail under --match exact");
    }
    let checkers: BTreeSet<&str> = outcomes().flat_map(|it| &it.findings.checkers).map(String::as_str).collect();
    if !checkers.is_empty() {
        writeln!(console, "\nChecker: {}", Vec::from_iter(checkers).join(", "));
    }
}
