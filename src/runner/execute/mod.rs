//! Runs one test, in a worker.

mod attempt;
mod bash;
mod expected_file;
pub(crate) mod googletest;
mod toolbox;
mod turn;
mod update;
mod workplace;

use crate::config::PythonWorker;
use crate::script::{self, Commands, Script, ScriptError, UsedFeatures};
use crate::suite::Kind;
use crate::{Error, MatchMode, Outcome, Test, Verdict};
use attempt::Ending;
use fastlit_shell::Session;
use fastlit_source::shortage;
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::Path;
use std::time::Duration;

pub(crate) use toolbox::keep_panic_messages;
pub use toolbox::{Purpose, Toolbox};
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
    /// Rewrite what a failing test expects.
    pub update: bool,
    /// Only say what `update` would write.
    pub dry_run: bool,
    /// How often each test is run after the first time.
    pub more_runs: usize,
    /// Start every program afresh.
    pub cold: bool,
    /// The indices of tests that will probably fail, and so would start warm in vain.
    pub failed_before: FxHashSet<usize>,
    /// Note the programs that each test starts.
    pub records_programs: bool,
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
    /// The other workers will probably take all the tests that are left.
    pub is_on_last_test: bool,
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
            is_on_last_test: false,
            ahead: FxHashMap::default(),
        }
    }

    pub fn execute(&mut self, test: &Test, failed_before: bool) -> Outcome {
        self.workplace.enter(test, self.options);
        let mut outcome = self.run_once(test, failed_before);
        let mut verdicts = vec![outcome.verdict];
        while verdicts.len() <= self.options.more_runs && outcome.verdict != Verdict::Timeout {
            self.workplace.start_over();
            let next = self.run_once(test, failed_before || outcome.verdict.is_failure());
            verdicts.push(next.verdict);
            if next.verdict > outcome.verdict {
                outcome = next;
            }
        }
        if verdicts.iter().any(|verdict| *verdict != outcome.verdict) {
            outcome.mixed = verdicts;
        }
        outcome.programs.extend(self.workplace.launcher.programs.take().into_iter().flatten());
        self.workplace.leave();
        outcome
    }

    fn run_once(&mut self, test: &Test, failed_before: bool) -> Outcome {
        shortage::take();
        let decided = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| self.decide(test, failed_before)));
        let cause = match (decided, shortage::take()) {
            (Ok(Ok(outcome)), None) => return outcome,
            (Ok(Ok(_)), Some(shortage)) => shortage,
            (Ok(Err(error)), _) => error.to_string(),
            (Err(_), _) => format!("fastlit {}", toolbox::panic_message()),
        };
        Outcome::because(Verdict::Unresolved, cause)
    }

    /// Asks this worker's copy of the Python process. One that fails is not used again.
    fn with_python<T>(&mut self, ask: impl FnOnce(&mut PythonWorker) -> Result<T, Error>) -> Result<T, Error> {
        let socket = self.python_socket.ok_or(Error::PythonEnded)?;
        let mut python = self.python.take().map_or_else(|| PythonWorker::connect(socket), Ok)?;
        self.workplace.temp_folder()?;
        self.workplace.start_clock();
        ask(&mut python).inspect(|_| self.python = Some(python))
    }

    fn decide(&mut self, test: &Test, failed_before: bool) -> Result<Outcome, Error> {
        let (options, config) = (self.options, &*test.config);
        let unsupported = listed(test, &options.unsupported, &options.unsupported_not);
        let xfail = listed(test, &options.xfail, &options.xfail_not);
        if config.unsupported || unsupported == Some(true) {
            return Ok(Outcome { log: "Test is unsupported".into(), ..Outcome::of(Verdict::Unsupported) });
        } else if test.runs_in_python() {
            return self.with_python(|python| python.execute(test, xfail, options.exclude_xfail));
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
        let expects_failure = xfail.unwrap_or(is_marked_xfail(&script, test)?);
        if expects_failure && options.exclude_xfail {
            return Ok(Outcome::because(Verdict::Excluded, "excluding XFAIL tests"));
        } else if options.no_execute {
            return Ok(expecting(expects_failure, Outcome::of(Verdict::Pass)));
        }
        self.workplace.launcher.is_cold = expects_failure || failed_before;
        self.run_script(test, source, &script, expects_failure)
    }

    fn run_script(
        &mut self,
        test: &Test,
        source: Vec<u8>,
        script: &Script,
        expects_failure: bool,
    ) -> Result<Outcome, Error> {
        let (options, config) = (self.options, &*test.config);
        let mut commands = script::expand(script, config, &self.workplace.paths)?;
        if commands.lines.iter().all(|(line, _)| *line == 0) && script.has_commands() {
            return Ok(Outcome::because(Verdict::Unsupported, "Every RUN line is empty"));
        } else if options.per_test_coverage || config.per_test_coverage {
            commands.name_profiles(&test.path);
        }
        let attempts = script.retries.or(config.retries).or(options.max_retries).unwrap_or(0).saturating_add(1);
        self.workplace.launcher.words_to_come = self.is_on_last_test.then(|| commands.words().concat());
        let mut ending = self.try_warm_then_cold(test, &commands, attempts);
        if config.match_mode == MatchMode::Exact
            && ending.outcome.verdict.is_pass()
            && let Some(check) = self.toolbox.audit(test, &source, &script.possible_commands(Some(&commands)))
        {
            // No XFAIL excuses it, and no update mends it.
            ending.outcome.log += &check.render(false);
            ending.outcome.findings.checks.push(check);
            return Ok(Outcome { verdict: Verdict::Fail, ..ending.outcome });
        }
        if options.update && ending.outcome.verdict == Verdict::Fail && !expects_failure {
            return Ok(self.update(test, source, &commands, ending));
        }
        Ok(expecting(expects_failure, ending.outcome))
    }

    /// Only a pass stands if programs started warm.
    fn try_warm_then_cold(&mut self, test: &Test, commands: &Commands, attempts: u32) -> Ending {
        self.workplace.launcher.has_started_warm = false;
        let first = self.try_until_it_passes(test, commands, attempts);
        let verdict = first.outcome.verdict;
        self.workplace.launcher.is_cold = true;
        if !self.workplace.launcher.has_started_warm || matches!(verdict, Verdict::Pass | Verdict::Unsupported) {
            return first;
        } else if verdict == Verdict::Timeout {
            self.workplace.launcher.stop_servers();
            crate::pool::kill_children_except(&[]);
        }
        self.workplace.start_over();
        let mut second = self.try_until_it_passes(test, commands, attempts);
        second.outcome.warm_verdict = Some(verdict).filter(|warm| *warm != second.outcome.verdict);
        second
    }

    fn try_until_it_passes(&mut self, test: &Test, commands: &Commands, allowed: u32) -> Ending {
        let mut ending = self.attempt(test, commands, Purpose::Judge);
        for attempt in 2..=allowed {
            if ending.outcome.verdict != Verdict::Fail {
                break;
            }
            let earlier = std::mem::take(&mut ending.outcome.log);
            ending = self.attempt(test, commands, Purpose::Judge);
            let outcome = &mut ending.outcome;
            outcome.log = format!("{earlier}\nAttempt {attempt} of {allowed}:\n{}", outcome.log);
            outcome.attempts = Some((attempt, allowed));
            if outcome.verdict == Verdict::Pass {
                outcome.verdict = Verdict::FlakyPass;
            }
        }
        ending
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
        return Err(Error::NotFile(path));
    }
    Ok(std::fs::read(&path).map_err(|error| crate::scratch::about(&path, error))?)
}

fn parse_script(test: &Test, source: &[u8]) -> Result<Script, Error> {
    let script = Script::parse(source)?;
    if script.has_commands() || !test.config.format.preamble.is_empty() {
        return Ok(script);
    }
    Err(ScriptError::NoCommands { cause: fastlit_source::refuse_utf16(source).err().map(|it| it.to_string()) }.into())
}

fn read_script(test: &Test) -> Result<Script, Error> {
    parse_script(test, &read_source(test)?)
}

fn is_marked_xfail(script: &Script, test: &Test) -> Result<bool, ScriptError> {
    let holds = |it: &String| if it == "*" { Ok(true) } else { script::evaluate(it, &test.config.features) };
    script.xfails.iter().try_fold(false, |so_far, expression| Ok(holds(expression)? || so_far))
}

/// The UNSUPPORTED outcome that `REQUIRES` and `UNSUPPORTED` call for.
fn unmet_condition(script: &Script, test: &Test) -> Result<Option<Outcome>, Error> {
    let features = &test.config.features;
    let those = |list: &[String], features: &_, value: bool| -> Result<Vec<String>, ScriptError> {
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
    let script = Script::parse(&read_source(test).unwrap_or_default()).unwrap_or_default();
    let expressions = script.xfails.iter().chain(&script.requires).chain(&script.unsupported);
    expressions.flat_map(|expression| script::names(expression)).map(String::from).collect()
}

/// The words of each simple command in a test's RUN lines, after substitution.
pub fn commands_of(test: &Test) -> Result<Vec<Vec<std::ffi::OsString>>, Error> {
    Ok(script::expand(&read_script(test)?, &test.config, &workplace::paths(test))?.words())
}

/// A test's RUN lines after substitution, and as they are written where that may hide a part.
pub fn possible_commands(test: &Test, source: &[u8]) -> Result<Vec<String>, Error> {
    let script = memchr::memmem::find(source, b"RUN:").map(|_| Script::parse(source)).transpose()?;
    let Some(script) = script.filter(Script::has_commands) else { return Ok(Vec::new()) };
    Ok(script.possible_commands(script::expand(&script, &test.config, &workplace::paths(test)).ok().as_ref()))
}
