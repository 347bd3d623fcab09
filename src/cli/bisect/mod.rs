//! `fastlit bisect`: the commit that broke each test.

mod history;
mod remotes;
mod workshop;

use super::options::{SuiteOptions, default_workers, seconds};
use super::{Failure, INTERRUPTED, say};
use fastlit_report::Console;
use fastlit_runner::{ConfigOptions, Interrupt, Outcome, RunOptions, Verdict};
use history::{History, Search};
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;
use workshop::{Workshop, git};

/// Finds the first commit at which each failing test fails.
///
/// The tests stay as they are in the working copy; only the checker moves. Each revision is built in a scratch copy
/// of the repository, and CMD, a relative EXE and the folders of --path and --build-dir are taken from there. Exit status: 0 every culprit was found, 1 some
/// were not, 2 bad usage or ends that do not differ.
#[derive(clap::Parser)]
#[command(
    name = "bisect",
    bin_name = "fastlit bisect",
    after_help = "Examples:
  fastlit bisect --good HEAD~20 tests/Semantics      In fastlit's own repository
  fastlit bisect --good v1 --build make --flang bin/flang test/a.f90
  fastlit bisect --good v1 --build make --path bin test/a.ll    Any tool that the tests call by name"
)]
pub struct Options {
    /// A revision at which the tests pass
    #[arg(long, value_name = "REV", required = true)]
    good: Vec<String>,
    /// A revision at which they fail
    #[arg(long, value_name = "REV", default_value = "HEAD")]
    bad: String,
    /// A shell command that builds the checker [default: cargo build, in fastlit's repository]
    #[arg(long, value_name = "CMD")]
    build: Option<OsString>,
    /// How many tests run at once
    #[arg(short = 'j', long, value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// Start every program afresh
    #[arg(long)]
    cold: bool,
    /// A test that takes longer has failed [default: 60 for fastlit's own checker, else none]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Test files, or folders to search
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    suites: SuiteOptions,
}

/// Each test's outcome by its name, or why the revision has no checker.
type Trial = Result<BTreeMap<String, Outcome>, Failure>;

struct Bisection {
    options: Options,
    workshop: Workshop,
    interrupt: Interrupt,
}

/// A test that passes at the good end and fails at the bad one.
struct Case {
    search: Search,
    /// Its outcome at the last of its suspects.
    failure: Outcome,
}

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let mut options: Options = clap::Parser::parse_from(args);
    let is_shallow = git(&["rev-parse", "--is-shallow-repository"])? == "true";
    let hint = if is_shallow { "; this clone is shallow, and `git fetch --unshallow` brings the rest" } else { "" };
    let resolve = |revision: &String| {
        let hash = git(&["rev-parse", "--verify", "--end-of-options", &format!("{revision}^{{commit}}")]);
        hash.map_err(|Failure(error)| format!("'{revision}' names no commit here ({error}){hint}"))
    };
    let (bad, good) = (resolve(&options.bad)?, options.good.iter().map(resolve).collect::<Result<Vec<_>, _>>()?);
    if good.iter().any(|good| *good == bad || git(&["merge-base", "--is-ancestor", good, &bad]).is_err()) {
        return Err(format!("--good must be an ancestor of --bad; `git merge-base` finds one{hint}").into());
    }
    let range = ["rev-list", "--parents", "--topo-order", "--reverse", &bad, "--not"];
    let history = History::parse(&git(&range.into_iter().chain(good.iter().map(String::as_str)).collect::<Vec<_>>())?);
    options.choose_checker(&bad)?;

    let interrupt = Interrupt::catch()?;
    let scratch = tempfile::Builder::new().prefix("bisect").tempdir()?;
    let folder = std::path::absolute(scratch.path())?;
    // SAFETY: there is one thread. Whatever the builds and the tests leave behind now goes with the scratch folder.
    unsafe { std::env::set_var("TMPDIR", &folder) };
    let ended = Workshop::open(&folder).and_then(|workshop| {
        Bisection { options, workshop, interrupt: interrupt.clone() }.search(&history, &good, &bad)
    });
    if interrupt.is_set() { Ok(INTERRUPTED) } else { ended }
}

impl Options {
    /// With no checker named, the one to bisect is fastlit's own.
    fn choose_checker(&mut self, bad: &str) -> Result<(), Failure> {
        let names_checker =
            [&self.suites.flang, &self.suites.clang].into_iter().flatten().any(|choice| choice != "bundled");
        if names_checker || self.suites.path.iter().chain(&self.suites.build_dir).any(|folder| folder.is_relative()) {
            return Ok(());
        }
        let manifest = git(&["show", &format!("{bad}:Cargo.toml")]).unwrap_or_default();
        if !manifest.lines().any(|line| line == "name = \"fastlit\"") {
            return Err(
                "name what each revision builds, with --flang EXE, --clang EXE, --path DIR or --build-dir DIR".into()
            );
        }
        self.build.get_or_insert("cargo build --target-dir target".into());
        self.timeout.get_or_insert(Duration::from_secs(60));
        self.suites.flang = Some("target/debug/fastlit".into());
        self.suites.clang = self.suites.flang.clone();
        Ok(())
    }
}

fn describe(hash: &str, format: &str) -> String {
    git(&["log", "-1", "--no-show-signature", &format!("--format={format} %s"), hash]).unwrap_or_else(|_| hash.into())
}

/// Whether a test fails, if its outcome says anything about the checker.
fn is_bad(outcome: &Outcome) -> Option<bool> {
    (outcome.verdict > Verdict::Unsupported && !outcome.findings.lacks_checker).then(|| outcome.verdict.is_failure())
}

impl Bisection {
    /// Builds a revision and runs the wanted tests on it.
    fn try_revision(&self, hash: &str, wanted: &dyn Fn(&str) -> bool) -> Result<Trial, Failure> {
        let Bisection { options, workshop, interrupt } = self;
        workshop.check_out(hash)?;
        let built = options.build.as_ref().map_or(Ok(()), |script| workshop.build(script, interrupt));
        let mut suites = options.suites.clone();
        for choice in [&mut suites.flang, &mut suites.clang].into_iter().flatten().filter(|it| *it != "bundled") {
            *choice = workshop.tree.join(Path::new(choice)).into();
        }
        let mut folders = suites.path.iter_mut().chain(&mut suites.build_dir);
        let built = built.and_then(|()| {
            folders.try_for_each(|folder| {
                *folder = workshop.tree.join(&folder);
                if folder.is_dir() { Ok(()) } else { Err(format!("it has no folder {}", folder.display()).into()) }
            })
        });
        let trial = match built.and_then(|()| suites.config().map_err(Failure::from)) {
            Err(why) => Err(why),
            Ok(config) => {
                let discovery =
                    fastlit_runner::discover(&options.paths, &ConfigOptions { builds_a_copy: true, ..config })?;
                discovery.require_distinct_names()?;
                let names: Vec<String> = discovery.tests.iter().map(|test| test.name()).collect();
                let order: Vec<usize> = (0..names.len()).filter(|&index| wanted(&names[index])).collect();
                let workers = options.workers.map_or_else(default_workers, NonZeroUsize::get);
                let settings =
                    RunOptions { workers, timeout: options.timeout, cold: options.cold, ..RunOptions::default() };
                let run =
                    fastlit_runner::run(&discovery, &order, &settings, &mut suites.toolbox(), interrupt, &mut |_| ())?;
                Ok(names.into_iter().zip(run.outcomes.into_iter().map(std::rc::Rc::unwrap_or_clone)).collect())
            }
        };
        if interrupt.is_set() { Err("interrupted".to_owned().into()) } else { Ok(trial) }
    }

    fn try_end(
        &self,
        end: &str,
        hash: &str,
        wanted: &dyn Fn(&str) -> bool,
    ) -> Result<BTreeMap<String, Outcome>, Failure> {
        say(&format!("checking the {end} end, {}", describe(hash, "%h")));
        Ok(self
            .try_revision(hash, wanted)?
            .map_err(|Failure(why)| format!("the {end} revision does not build:\n{why}"))?)
    }

    fn search(&self, history: &History, good: &[String], bad: &str) -> Result<i32, Failure> {
        let mut failures = self.try_end("bad", bad, &|_| true)?;
        failures.retain(|_, outcome| is_bad(outcome) == Some(true));
        if failures.is_empty() {
            return Err(format!("no test fails at {}", self.options.bad).into());
        }
        let failing = failures.len();
        for (hash, revision) in good.iter().zip(&self.options.good) {
            let outcomes = self.try_end("good", hash, &|name| failures.contains_key(name))?;
            failures.retain(|name, _| {
                let passes = outcomes.get(name).and_then(is_bad) == Some(false);
                if !passes {
                    say(&format!("{name} does not pass at {revision} either"));
                }
                passes
            });
        }
        if failures.is_empty() {
            return Err("every failing test also fails at the good end; choose an earlier --good".to_owned().into());
        }
        let new_case = |(name, failure)| (name, Case { search: Search::new(history), failure });
        let mut cases: BTreeMap<String, Case> = failures.into_iter().map(new_case).collect();
        while let Some((commit, steps)) = next_step(&cases, history) {
            let hash = &history.hashes[commit];
            say(&format!("about {steps} step(s) left; trying {}", describe(hash, "%h")));
            let is_wanted = |name: &str| cases.get(name).is_some_and(|case| case.search.would_learn_from(commit));
            let trial = self.try_revision(hash, &is_wanted)?;
            let mut outcomes = trial.inspect_err(|_| say("it does not build; skipped")).unwrap_or_default();
            for (name, case) in cases.iter_mut().filter(|(_, case)| case.search.would_learn_from(commit)) {
                let outcome = outcomes.remove(name).unwrap_or_default();
                case.search.learn(history, commit, is_bad(&outcome));
                if is_bad(&outcome) == Some(true) {
                    case.failure = outcome;
                }
            }
        }
        show(&cases, history)?;
        Ok((cases.len() < failing || cases.values().any(|case| case.search.suspects.len() > 1)).into())
    }
}

/// The commit to try next, and about how many are left to try. Tests with the same suspects share their steps.
fn next_step(cases: &BTreeMap<String, Case>, history: &History) -> Option<(usize, u32)> {
    let mut searches: Vec<&Search> = cases.values().map(|case| &case.search).collect();
    searches.sort_by_key(|search| &search.suspects);
    searches.dedup();
    let open: Vec<_> =
        searches.iter().filter_map(|search| Some((search.next(history)?, search.steps_left()))).collect();
    Some((open.first()?.0, open.iter().map(|(_, steps)| steps).sum()))
}

fn show(cases: &BTreeMap<String, Case>, history: &History) -> Result<(), Failure> {
    let mut by_culprit: BTreeMap<&[usize], Vec<(&String, &Outcome)>> = BTreeMap::new();
    cases
        .iter()
        .for_each(|(name, case)| by_culprit.entry(&case.search.suspects).or_default().push((name, &case.failure)));
    let mut console = Console::default();
    for (suspects, tests) in by_culprit {
        let commits: Vec<String> = suspects.iter().map(|&commit| describe(&history.hashes[commit], "%H")).collect();
        match &commits[..] {
            [culprit] => writeln!(console, "First bad commit: {culprit}"),
            _ => writeln!(
                console,
                "Skipped revisions hide the first bad commit. It is one of:\n  {}",
                commits.join("\n  ")
            ),
        }
        for (name, failure) in tests {
            // The test passed before the commit, so what it expects is what the checker said then.
            let mut details = String::new();
            for check in &failure.findings.checks {
                details += &check.difference.render_as(["before", "after"], console.colour);
                details.extend(check.problems.iter().flat_map(|(_, problem)| [problem, "\n"]));
            }
            if details.is_empty() {
                details = fastlit_report::explain(failure, console.colour);
            }
            writeln!(console, "  {}: {name}", failure.code());
            if details.is_empty() { &failure.log } else { &details }
                .lines()
                .for_each(|it| writeln!(console, "    {it}"));
        }
        writeln!(console);
    }
    Ok(console.finish()?)
}
