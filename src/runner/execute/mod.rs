//! Runs one test, in a worker.

mod attempt;
pub(crate) mod googletest;
mod toolbox;
mod turn;
mod workplace;

use crate::config::PythonWorker;
use crate::script::{self, Script, UsedFeatures};
use crate::suite::Kind;
use crate::{Error, Outcome, Test, Verdict};
use fastlit_shell::Session;
use fastlit_source::shortage;
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::Path;
use std::time::Duration;

pub(crate) use toolbox::keep_panic_messages;
pub use toolbox::{Purpose, Rewrite, Toolbox};
pub use workplace::Workplace;

#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    pub workers: usize,
    /// For each test. It wins over a suite's own, and zero means none.
    pub timeout: Option<Duration>,
    pub max_time: Option<Duration>,
    pub max_failures: Option<usize>,
    pub max_retries: Option<u32>,
    /// Keep the logs of tests that did not fail.
    pub keep_logs: bool,
    pub no_execute: bool,
    /// Rewrite a failing test's annotations.
    pub update: bool,
    pub per_test_coverage: bool,
    /// Words to put before every program, such as `valgrind`.
    pub run_under: Vec<String>,
    /// Give each GoogleTest test a process of its own.
    pub isolate_googletests: bool,
    pub exclude_xfail: bool,
    /// These four list tests by name or by path in their suite.
    pub xfail: FxHashSet<String>,
    pub xfail_not: FxHashSet<String>,
    pub unsupported: FxHashSet<String>,
    pub unsupported_not: FxHashSet<String>,
}

/// `Some(true)` for a test in `yes`, and `Some(false)` for one in `no`, which wins.
fn listed(test: &Test, yes: &FxHashSet<String>, no: &FxHashSet<String>) -> Option<bool> {
    let is_in = |list: &FxHashSet<_>| !list.is_empty() && (list.contains(&test.path) || list.contains(&test.name()));
    if is_in(no) { Some(false) } else { is_in(yes).then_some(true) }
}

pub(crate) struct Executor<'a> {
    options: &'a RunOptions,
    toolbox: &'a mut dyn Toolbox,
    workplace: Workplace<'a>,
    session: Session,
    python_socket: Option<&'a Path>,
    python: Option<PythonWorker>,
    /// The results of the GoogleTest batch in hand, by name.
    ahead: FxHashMap<String, Outcome>,
}

impl<'a> Executor<'a> {
    pub fn new(
        options: &'a RunOptions,
        toolbox: &'a mut dyn Toolbox,
        workplace: Workplace<'a>,
        python_socket: Option<&'a Path>,
    ) -> Self {
        Executor {
            options,
            toolbox,
            workplace,
            session: Session::default(),
            python_socket,
            python: None,
            ahead: FxHashMap::default(),
        }
    }

    pub fn execute(&mut self, test: &Test) -> Outcome {
        self.workplace.enter(test, self.options);
        shortage::take();
        let decided = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.decide(test)));
        let decided = decided.unwrap_or_else(|_| Err(format!("fastlit {}", toolbox::panic_message())));
        let decided = decided.and_then(|outcome| shortage::take().map_or(Ok(outcome), Err));
        let outcome = decided.unwrap_or_else(|error| Outcome::because(Verdict::Unresolved, error));
        self.workplace.leave();
        outcome
    }

    fn decide(&mut self, test: &Test) -> Result<Outcome, Error> {
        let (options, config) = (self.options, &*test.config);
        let unsupported = listed(test, &options.unsupported, &options.unsupported_not);
        let xfail = listed(test, &options.xfail, &options.xfail_not);
        if config.unsupported || unsupported == Some(true) {
            return Ok(Outcome { log: "Test is unsupported".into(), ..Outcome::of(Verdict::Unsupported) });
        } else if let Some(socket) = self.python_socket.filter(|_| config.format.runs_in_python) {
            let mut python = self.python.take().map_or_else(|| PythonWorker::connect(socket), Ok)?;
            self.workplace.temp_folder().map_err(|error| error.to_string())?;
            self.workplace.start_clock();
            let outcome = python.execute(test, xfail)?;
            self.python = Some(python);
            return Ok(outcome);
        } else if let Kind::Case(case) = &test.kind {
            return Ok(expecting(xfail == Some(true), googletest::execute(self, test, &case.0, &case.1)));
        }

        if options.update {
            self.workplace.take_turn();
        }
        let source = read_source(test)?;
        let mut script = parse_script(test, &source)?;
        if unsupported == Some(false) {
            script.unsupported.clear();
        }
        if let Some(outcome) = unmet_condition(&script, test)? {
            return Ok(outcome);
        }
        let mut expects_failure = false;
        for expression in &script.xfails {
            expects_failure |= expression == "*" || script::evaluate(expression, &config.features)?;
        }
        let expects_failure = xfail.unwrap_or(expects_failure);
        if expects_failure && options.exclude_xfail {
            return Ok(Outcome::because(Verdict::Excluded, "excluding XFAIL tests"));
        } else if options.no_execute {
            return Ok(expecting(expects_failure, Outcome::of(Verdict::Pass)));
        }
        let commands = script::expand(&script, config, &self.workplace.paths)?;
        if commands.lines.iter().all(|(line, _)| *line == 0) && script.has_commands() {
            return Ok(Outcome::because(Verdict::Unsupported, "Every RUN line is empty"));
        } else if commands.uses_temp {
            self.workplace.prepare_directory().map_err(|error| error.to_string())?;
        }
        let retries = script.retries.or(config.retries).or(options.max_retries).unwrap_or(0);
        let mut outcome = self.try_until_it_passes(test, &commands.lines, retries.saturating_add(1));
        if options.update && outcome.verdict == Verdict::Fail && !expects_failure {
            outcome = self.update(test, &source, &commands.lines, outcome);
        }
        Ok(expecting(expects_failure, outcome))
    }

    fn try_until_it_passes(&mut self, test: &Test, commands: &[(u32, String)], allowed: u32) -> Outcome {
        let mut outcome = self.attempt(test, commands, Purpose::Judge);
        for attempt in 2..=allowed {
            if outcome.verdict != Verdict::Fail {
                break;
            }
            let earlier = std::mem::take(&mut outcome.log);
            outcome = self.attempt(test, commands, Purpose::Judge);
            outcome.log = format!("{earlier}\nAttempt {attempt} of {allowed}:\n{}", outcome.log);
            outcome.attempts = Some((attempt, allowed));
            if outcome.verdict == Verdict::Pass {
                outcome.verdict = Verdict::FlakyPass;
            }
        }
        outcome
    }

    /// Gathers what every RUN line wants the file to be, writes that if they agree, and runs the test again.
    fn update(&mut self, test: &Test, source: &[u8], commands: &[(u32, String)], mut failure: Outcome) -> Outcome {
        self.attempt(test, commands, Purpose::Update);
        let written = self.toolbox.rewrite().and_then(|rewrite| {
            if read_source(test)? != source || !std::fs::read(&rewrite.file).is_ok_and(|now| now == rewrite.before) {
                return Err("the file changed while it was being checked".into());
            }
            crate::write_atomically(&rewrite.file, &rewrite.bytes).map_err(|error| error.to_string())
        });
        if let Err(reason) = written {
            failure.reason = Some(format!("not updated: {reason}"));
            return failure;
        }
        let mut outcome = self.attempt(test, commands, Purpose::Judge);
        match outcome.verdict {
            Verdict::Pass => outcome.verdict = Verdict::Fixed,
            _ => outcome.reason = outcome.reason.or(Some("updated, but it still fails".into())),
        }
        outcome
    }
}

fn expecting(expects_failure: bool, mut outcome: Outcome) -> Outcome {
    outcome.verdict = match outcome.verdict {
        Verdict::Pass if expects_failure => Verdict::XPass,
        Verdict::Fail if expects_failure => Verdict::XFail,
        verdict => verdict,
    };
    outcome
}

fn read_source(test: &Test) -> Result<Vec<u8>, Error> {
    let path = test.source();
    // A named pipe or a device may never end.
    if path.metadata().is_ok_and(|file| !file.is_file()) {
        return Err(format!("{} is not a regular file", path.display()));
    }
    std::fs::read(&path).map_err(|error| format!("{}: {error}", path.display()))
}

fn parse_script(test: &Test, source: &[u8]) -> Result<Script, Error> {
    let script = Script::parse(source)?;
    if script.has_commands() || !test.config.format.preamble.is_empty() {
        return Ok(script);
    }
    let cause = fastlit_source::refuse_utf16(source).err().map(|cause| format!(": {cause}"));
    Err(format!("Test has no 'RUN:' line{}", cause.unwrap_or_default()))
}

fn read_script(test: &Test) -> Result<Script, Error> {
    parse_script(test, &read_source(test)?)
}

/// The UNSUPPORTED outcome that `REQUIRES` and `UNSUPPORTED` call for.
fn unmet_condition(script: &Script, test: &Test) -> Result<Option<Outcome>, Error> {
    let features = &test.config.features;
    let those = |list: &[String], features: &_, value: bool| -> Result<Vec<String>, Error> {
        let judge = |it: &String| script::evaluate(it, features).map(|holds| (holds == value).then(|| it.clone()));
        list.iter().filter_map(|expression| judge(expression).transpose()).collect()
    };
    let (missing, present) = (those(&script.requires, features, false)?, those(&script.unsupported, features, true)?);
    let limit = &test.config.limit_to_features;
    let others = || features.iter().filter(|feature| !limit.contains(feature)).cloned().collect();
    let log = if !missing.is_empty() {
        format!("Test requires the following unavailable features: {}", missing.join(", "))
    } else if !present.is_empty() {
        format!("Test does not support the following features and/or targets: {}", present.join(", "))
    } else if !limit.is_empty() && those(&script.requires, &others(), false)?.is_empty() {
        format!("Test does not require any of the features specified in limit_to_features: {}", limit.join(", "))
    } else {
        return Ok(None);
    };
    let misspelt_feature = missing.iter().find_map(|expression| script::misspelling(expression, features));
    Ok(Some(Outcome { log, misspelt_feature, ..Outcome::of(Verdict::Unsupported) }))
}

/// The features that a test's conditions name.
pub fn used_features(test: &Test) -> UsedFeatures {
    let script = read_script(test).unwrap_or_default();
    let expressions = script.xfails.iter().chain(&script.requires).chain(&script.unsupported);
    expressions.flat_map(|expression| script::names(expression)).map(String::from).collect()
}

/// The words of each simple command in a test's RUN lines, after substitution.
pub fn commands_of(test: &Test) -> Result<Vec<Vec<std::ffi::OsString>>, Error> {
    let commands = script::expand(&read_script(test)?, &test.config, &workplace::paths(test))?;
    let lists = commands.lines.iter().filter_map(|(_, line)| fastlit_shell::parse(line).ok());
    Ok(lists.flat_map(|list| list.into_commands()).collect())
}
