//! GoogleTest programs: each test in one is a test of the suite. Many share a process; any that it leaves in doubt runs
//! again alone.

use super::{Executor, RunOptions};
use crate::discovery::join;
use crate::suite::{GoogleTest, Kind};
use crate::{Config, Error, Outcome, Suite, Test, Verdict};
use fastlit_shell::{Environment, Status, literal};
use fastlit_source::shortage;
use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde::de::IgnoredAny;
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

/// Why a program's tests are not known. It follows the command.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Unlisted {
    #[error("could not be run: {0}")]
    NotRun(String),
    #[error("{status}\n{output}")]
    Failed { status: Status, output: String },
}

fn listing(config: &Config, words: &[OsString]) -> Result<String, Unlisted> {
    let run = || {
        let environment = Environment::new(std::env::current_dir()?, config.environment.clone());
        let program = environment.find(&words[0]).ok_or_else(|| std::io::Error::other("it is not a program"))?;
        environment.command(&program, &words[0]).args(&words[1..]).output()
    };
    let output = run().map_err(|error| Unlisted::NotRun(error.to_string()))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    if output.status.success() {
        Ok(stdout.into())
    } else {
        Err(Unlisted::Failed { status: output.status.into(), output: [stdout, stderr].concat() })
    }
}

fn list_program(suite: &Arc<Suite>, config: &Arc<Config>, format: &GoogleTest, path: &str) -> Result<Vec<Test>, Error> {
    let program = suite.source_root.join(literal::restore(path));
    let test = |name: String, case| Test::new(suite, config, name, Kind::Case(Box::new((program.clone(), case))));
    let listing = match listing(config, &words(format, &program, &["--gtest_list_tests"])) {
        Ok(listing) => listing,
        Err(output) => return Ok(vec![test(join(path, "failed_to_discover_tests_from_gtest"), Err(output))]),
    };
    let (mut tests, mut group) = (Vec::new(), "");
    for line in listing.lines() {
        let name = line.split('#').next().unwrap_or(line).trim();
        if !line.starts_with("  ") {
            group = name.strip_suffix('.').unwrap_or("");
        } else if !group.is_empty() && !group.split('/').chain([name]).any(|part| part.starts_with("DISABLED_")) {
            tests.push(test(format!("{path}/{group}/{name}"), Ok(format!("{group}.{name}"))));
        }
    }
    Ok(tests)
}

/// The program and the name of a test that may share a process. One with a time limit of its own may not.
fn sharable<'a>(test: &'a Test, options: &RunOptions) -> Option<(&'a Path, &'a str)> {
    let Kind::Case(case) = &test.kind else { return None };
    let is_bound = options.timeout.or(test.config.timeout).is_some() || test.group.is_some() || test.config.unsupported;
    let is_off = options.isolate_googletests || options.no_execute || !options.unsupported.is_empty();
    (!is_bound && !is_off).then_some((&case.0, case.1.as_ref().ok()?))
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

/// What GoogleTest's JSON report has of a program's run.
#[derive(Deserialize)]
struct Report {
    testsuites: Vec<ReportedSuite>,
}

#[derive(Deserialize)]
struct ReportedSuite {
    name: String,
    testsuite: Vec<ReportedTest>,
}

#[derive(Deserialize)]
struct ReportedTest {
    name: String,
    result: String,
    /// Such as `0.25s`.
    time: String,
    failures: Option<Vec<IgnoredAny>>,
}

impl ReportedTest {
    fn outcome(&self) -> Outcome {
        let verdict = match &*self.result {
            _ if self.failures.is_some() => Verdict::Fail,
            "SKIPPED" => Verdict::Skipped,
            "COMPLETED" => Verdict::Pass,
            _ => Verdict::Unresolved,
        };
        let seconds = self.time.trim_end_matches('s').parse().unwrap_or(0.0);
        Outcome { elapsed: Duration::try_from_secs_f64(seconds).unwrap_or_default(), ..Outcome::of(verdict) }
    }
}

/// What a process printed while it ran one test.
fn section(log: &str, case: &str) -> String {
    let after = log.split_once(&format!("[ RUN      ] {case}\n")).map_or("", |(_, after)| after);
    let lines = after.lines().map_while(|line| line.strip_prefix("# | "));
    lines
        .take_while(|line| !line.starts_with("[ RUN      ]") && !line.starts_with("[----------]"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

impl Executor<'_> {
    /// Runs some of a program's tests in one process, where fastlit was started, as lit does. Gives the outcome of the
    /// process, and those that it reported.
    fn run_cases(&mut self, test: &Test, program: &Path, cases: &[&str]) -> (Outcome, FxHashMap<String, Outcome>) {
        let folders = self.workplace.temp_folder().and_then(|temp| Ok((temp, std::env::current_dir()?)));
        let (Ok((temp, cwd)), Some(format)) = (&folders, &test.config.format.googletest) else {
            let cause = folders.err().map(|error| error.to_string()).unwrap_or_default();
            return (Outcome::because(Verdict::Unresolved, cause), FxHashMap::default());
        };
        let file = temp.join(format!("googletest-{}.json", std::process::id()));
        let words = words(format, program, &[&format!("--gtest_filter={}", cases.join(":")), "--gtest_color=no"]);
        let words = words.iter().map(literal::protect).collect::<Vec<_>>().join(" ");
        self.workplace.use_existing_directory(cwd);
        let whole = self
            .run_as_lit(test, &[(0, format!("env GTEST_OUTPUT=json:{} {words} 2>&1", literal::protect(&file)))])
            .outcome;
        let text = shortage::watch(std::fs::read(&file)).unwrap_or_default();
        let _ = std::fs::remove_file(file);
        let suites =
            serde_json::from_str(&String::from_utf8_lossy(&text)).map(|it: Report| it.testsuites).unwrap_or_default();
        let tests = suites
            .iter()
            .flat_map(|suite| suite.testsuite.iter().map(move |it| (format!("{}.{}", suite.name, it.name), it)));
        let reported = tests.filter(|(name, _)| cases.contains(&&**name)).map(|(name, test)| {
            let log = section(&whole.log, &name);
            (name, Outcome { log, ..test.outcome() })
        });
        let reported = reported.collect();
        (whole, reported)
    }

    fn run_alone(&mut self, test: &Test, program: &Path, case: &str) -> Outcome {
        match self.run_cases(test, program, &[case]) {
            (whole, _) if whole.verdict != Verdict::Pass => whole,
            (whole, reported) => match reported.get(case) {
                Some(outcome) => Outcome { verdict: outcome.verdict, ..whole },
                None => Outcome {
                    log: whole.log,
                    ..Outcome::because(Verdict::Unresolved, "it exited without reporting its test")
                },
            },
        }
    }

    /// Runs a batch in as few processes as leave its results in no doubt. A pass counts only from a process that ended
    /// well, since a failing test can hide another's failing tear-down, or a leak that is found at exit.
    pub fn run_ahead(&mut self, tests: &[&Test]) {
        let Some((program, _)) = sharable(tests[0], self.options) else { return };
        let mut cases: Vec<&str> = tests.iter().filter_map(|test| Some(sharable(test, self.options)?.1)).collect();
        self.workplace.enter(tests[0], self.options);
        self.ahead.clear();
        while cases.len() > 1 {
            let (whole, mut reported) = self.run_cases(tests[0], program, &cases);
            reported.retain(|_, outcome| whole.verdict == Verdict::Pass || outcome.verdict == Verdict::Fail);
            if reported.is_empty() {
                let mut alone: Vec<_> = cases.iter().map(|case| self.run_alone(tests[0], program, case)).collect();
                if whole.verdict == Verdict::Fail && alone.iter().all(|outcome| !outcome.verdict.is_failure()) {
                    let reason = format!("it passes alone, but not in one process with {}", cases[1..].join(", "));
                    alone[0] = Outcome { reason: Some(reason), ..whole };
                }
                self.ahead.extend(cases.drain(..).map(String::from).zip(alone));
            }
            cases.retain(|case| !reported.contains_key(*case));
            self.ahead.extend(reported);
        }
        self.workplace.leave();
    }
}

pub(super) fn execute(
    executor: &mut Executor,
    test: &Test,
    program: &Path,
    case: &Result<String, Unlisted>,
) -> Outcome {
    match case {
        Err(output) => Outcome::because(Verdict::Fail, format!("{} --gtest_list_tests {output}", program.display())),
        Ok(case) if let Some(outcome) = executor.ahead.remove(case) => outcome,
        Ok(_) if executor.options.no_execute => Outcome::of(Verdict::Pass),
        Ok(case) => executor.run_alone(test, program, case),
    }
}
