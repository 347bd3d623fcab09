//! GoogleTest programs: each test in one is a test of the suite. Many share a process; any that it leaves in doubt runs
//! again alone.

use super::{Executor, RunOptions};
use crate::discovery::join;
use crate::suite::{GoogleTest, Kind};
use crate::{Config, Error, Outcome, Suite, Test, Verdict};
use fastlit_shell::{Environment, literal};
use rustc_hash::FxHashMap;
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

fn words(format: &GoogleTest, program: &Path, flags: &[&str]) -> Vec<OsString> {
    let python = program.extension().is_some_and(|extension| extension == "py").then_some(&format.python);
    let before = format.run_under.iter().chain(python).map(|word| literal::restore(word));
    before.chain([program.into()]).chain(flags.iter().map(OsString::from)).collect()
}

pub(crate) fn list_folder(suite: &Arc<Suite>, config: &Arc<Config>, folder: &str) -> Result<Vec<Test>, Error> {
    let Some(format) = &config.format.googletest else { return Ok(Vec::new()) };
    let mut tests = Vec::new();
    for inner in &format.folders {
        let folder = if inner.is_empty() { folder.to_owned() } else { join(folder, inner) };
        for entry in suite.source_root.join(literal::restore(&folder)).read_dir().into_iter().flatten().flatten() {
            let name = literal::decode(entry.file_name().as_bytes());
            let is_named = format.prefixes.iter().any(|start| name.starts_with(start))
                && format.suffixes.iter().any(|end| name.ends_with(end));
            if is_named && !name.starts_with('.') && !config.excludes.contains(&name) && entry.path().is_file() {
                tests.extend(list_program(suite, config, format, &join(&folder, &name))?);
            }
        }
    }
    Ok(tests)
}

/// The tests of a program, or those under a name such as `program/Suite`.
pub(crate) fn list_path(suite: &Arc<Suite>, config: &Arc<Config>, path: &str) -> Result<Vec<Test>, Error> {
    let program = Path::new(path).ancestors().find(|part| suite.source_root.join(part).is_file());
    let (Some(format), Some(program)) = (&config.format.googletest, program) else { return Ok(Vec::new()) };
    // As in lit, a test's name has the format's folder in it, even where that is `.`.
    let (folder, name) = (program.parent().unwrap_or(program), program.file_name().unwrap_or_default());
    let dot = if format.folders.iter().any(|inner| inner == ".") { "./" } else { "" };
    let spelt = join(&folder.to_string_lossy(), &format!("{dot}{}", name.display()));
    let mut tests = list_program(suite, config, format, &spelt)?;
    tests.retain(|test| Path::new(test.path.trim_start_matches("./")).starts_with(path));
    Ok(tests)
}

fn list_program(suite: &Arc<Suite>, config: &Arc<Config>, format: &GoogleTest, path: &str) -> Result<Vec<Test>, Error> {
    let program = suite.source_root.join(literal::restore(path));
    let environment = Environment::new(suite.source_root.clone(), config.environment.clone());
    let listing = environment.command(&words(format, &program, &["--gtest_list_tests"])).map(|mut it| it.output());
    let test = |name: String, case| Test::new(suite, config, name, Kind::Case(Box::new((program.clone(), case))));
    let Some(listing) = listing.and_then(Result::ok).filter(|listing| listing.status.success()) else {
        return Ok(vec![test(join(path, "failed_to_discover_tests_from_gtest"), String::new())]);
    };
    let (mut tests, mut group) = (Vec::new(), "");
    let listing = String::from_utf8_lossy(&listing.stdout);
    for line in listing.lines() {
        let name = line.split('#').next().unwrap_or(line).trim();
        if !line.starts_with("  ") {
            group = name.strip_suffix('.').unwrap_or("");
        } else if !group.is_empty() && !group.split('/').chain([name]).any(|part| part.starts_with("DISABLED_")) {
            tests.push(test(format!("{path}/{group}/{name}"), format!("{group}.{name}")));
        }
    }
    Ok(tests)
}

/// The program and the name of a test that may share a process. One with a time limit of its own may not.
fn sharable<'a>(test: &'a Test, options: &RunOptions) -> Option<(&'a Path, &'a str)> {
    let Kind::Case(case) = &test.kind else { return None };
    let is_bound = options.timeout.or(test.config.timeout).is_some() || test.group.is_some() || test.config.unsupported;
    let is_off = options.isolate_googletests || options.no_execute || !options.unsupported.is_empty();
    (!is_bound && !is_off && !case.1.is_empty()).then_some((&case.0, &case.1))
}

/// Cuts the tests to run into what one worker takes at a time: one test, or several of one program.
pub(crate) fn batches(tests: &[Test], order: &[usize], options: &RunOptions) -> Vec<Vec<usize>> {
    let most = (order.len() / (2 * options.workers.max(1))).clamp(1, 256);
    let (mut batches, mut open) = (Vec::<Vec<usize>>::with_capacity(order.len()), FxHashMap::<_, usize>::default());
    for &index in order {
        let program = sharable(&tests[index], options).map(|(program, _)| program);
        match program.and_then(|program| open.get(program)) {
            Some(&batch) if batches[batch].len() < most => batches[batch].push(index),
            _ => {
                open.extend(program.map(|program| (program, batches.len())));
                batches.push(vec![index]);
            }
        }
    }
    batches
}

fn run(executor: &mut Executor, test: &Test, format: &GoogleTest, program: &Path, filter: &str) -> Outcome {
    let words = words(format, program, &[&format!("--gtest_filter={filter}"), "--gtest_color=no"]);
    let command = words.iter().map(literal::protect).collect::<Vec<_>>().join(" ");
    executor.workplace.use_existing_directory(program.parent().unwrap_or(program));
    executor.run_commands(test, &[(0, command)])
}

impl Executor<'_> {
    /// Runs a batch in one process, and keeps the results that it leaves in no doubt.
    pub fn run_ahead(&mut self, tests: &[&Test]) {
        let cases: Vec<_> = tests.iter().filter_map(|test| sharable(test, self.options)).collect();
        let (Some(&(program, _)), Some(format)) = (cases.first(), &tests[0].config.format.googletest) else { return };
        self.workplace.enter(tests[0], self.options);
        let whole = run(self, tests[0], format, program, &Vec::from_iter(cases.iter().map(|case| case.1)).join(":"));
        self.workplace.leave();
        let read = |section: &str| {
            let name = section.lines().next()?;
            let ends = [("[       OK ]", Verdict::Pass), ("[  FAILED  ]", Verdict::Fail)].into_iter();
            let (at, verdict) =
                ends.filter_map(|(mark, it)| Some((section.find(&format!("{mark} {name}"))?, it))).min()?;
            let last = section[at..].lines().next()?;
            let milliseconds = last.strip_suffix(" ms)").and_then(|last| last.rsplit_once('(')?.1.parse().ok());
            let (log, elapsed) = (section[..at + last.len()].replace("\n# | ", "\n"), milliseconds.unwrap_or(0));
            Some((name.to_owned(), Outcome { log, elapsed: Duration::from_millis(elapsed), ..Outcome::of(verdict) }))
        };
        let asked = |(name, _): &(String, _)| cases.iter().any(|case| case.1 == name);
        self.ahead = whole.log.split("[ RUN      ] ").skip(1).filter_map(read).filter(asked).collect();
        // A crash, or a leak found at exit, may be any test's doing.
        if whole.verdict != Verdict::Pass && self.ahead.values().all(|outcome| outcome.verdict == Verdict::Pass) {
            self.ahead.clear();
        }
    }
}

pub(super) fn execute(executor: &mut Executor, test: &Test, program: &Path, case: &str) -> Outcome {
    let Some(format) = test.config.format.googletest.as_ref().filter(|_| !case.is_empty()) else {
        return Outcome::because(Verdict::Fail, format!("{} --gtest_list_tests failed", program.display()));
    };
    if let Some(outcome) = executor.ahead.remove(case) {
        return outcome;
    } else if executor.options.no_execute {
        return Outcome::of(Verdict::Pass);
    }
    let mut outcome = run(executor, test, format, program, case);
    if outcome.verdict == Verdict::Pass && outcome.log.contains("[  SKIPPED ] 1 test") {
        outcome.verdict = Verdict::Skipped;
    } else if outcome.verdict == Verdict::Pass && !outcome.log.contains("[  PASSED  ] 1 test") {
        (outcome.verdict, outcome.reason) = (Verdict::Unresolved, Some("it exited without passing its test".into()));
    }
    outcome
}
