//! The options for running tests: lit's, with lit's meanings, and our own.

use super::Failure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser};
use fastlit_builtins::checker::{Family, MissingChecker};
use fastlit_builtins::{ToolChoice, Toolbox, as_script, own_tool};
use fastlit_report::{Level, ProgressOptions, SummaryOptions};
use fastlit_runner::{ConfigOptions, MatchMode, Order, RunOptions, Selection, Verdict};
use fastlit_shell::literal;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

const COMMANDS: &str = "\
Other commands (each has its own --help):
  fastlit check PATH...              Check Fortran and OpenCL C sources
  fastlit lint PATH...               Find dead checks in tests
  fastlit compare PATH...            Show where two checkers' diagnostics differ
  fastlit bisect --good REV PATH...  Find the commit that broke each test
  fastlit tool NAME ARG...           Be FileCheck, not, count, split-file, test_errors and its kin, flang or clang
  fastlit completions SHELL          Print a completion script

Examples:
  fastlit tests/Semantics                        Run a suite
  fastlit -sv build/test                         Run a lit suite, as lit would
  fastlit --no-config flang/test/Semantics       Run LLVM's tests on the bundled checker
  fastlit --flang build/bin/flang --update t.f90 Rewrite a test's annotations from a compiler
  fastlit --baseline known.txt tests             Fail only on regressions

Exit status: 0 all is well, 1 a test failed, 2 bad usage or configuration, 130 interrupted.";

/// Runs compiler tests: lit's suites, and files with `!ERROR:` or `expected-error` annotations.
#[derive(Parser, Clone)]
#[command(name = "fastlit", version, args_override_self = true, infer_long_args = true, after_help = COMMANDS)]
pub struct Options {
    /// Test files, folders to search, or names such as `suite :: path`. @FILE reads arguments from a file, one a line
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    #[command(flatten, next_help_heading = "Suites and checkers")]
    pub suites: SuiteOptions,
    #[command(flatten, next_help_heading = "Working on a checker")]
    pub workflow: Workflow,
    #[command(flatten, next_help_heading = "Output")]
    pub output: Output,
    #[command(flatten, next_help_heading = "Execution")]
    pub execution: Execution,
    #[command(flatten, next_help_heading = "Selection")]
    pub choice: Choice,
}

/// A parser for one of a few words.
fn one_of<T: Copy + Send + Sync + 'static>(words: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    let meaning = move |word: String| words.iter().find(|(known, _)| *known == word).expect("clap checked it").1;
    PossibleValuesParser::new(words.iter().map(|(word, _)| *word)).map(meaning)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok()).ok_or("expected a number of seconds")
}

fn count_or_all(text: &str) -> Result<usize, std::num::ParseIntError> {
    if text == "all" { Ok(usize::MAX) } else { text.parse() }
}

const TOOL_CHOICES: &[(&str, ToolChoice)] =
    &[("auto", ToolChoice::Auto), ("builtin", ToolChoice::Builtin), ("external", ToolChoice::External)];

const LEVELS: &[(&str, Level)] =
    &[("off", Level::Off), ("failed", Level::Failed), ("failed-or-flaky", Level::FailedOrFlaky), ("all", Level::All)];

#[derive(Args, Clone, Default)]
pub struct SuiteOptions {
    /// What %flang and %flang_fc1 run [default: what the suite says, else bundled]
    #[arg(long, value_name = "EXE|bundled")]
    pub flang: Option<OsString>,
    /// What %clang and %clang_cc1 run [default: what the suite says, else bundled]
    #[arg(long, value_name = "EXE|bundled")]
    pub clang: Option<OsString>,
    /// Which FileCheck, not, count, split-file and test_errors.py run: under auto, the suite's own where it has them
    #[arg(long, value_parser = one_of(TOOL_CHOICES), default_value = "auto")]
    tools: ToolChoice,
    /// How diagnostics are compared [default: exact under fastlit.toml, else llvm]
    #[arg(long = "match", value_name = "MODE", value_parser = one_of(&[("exact", MatchMode::Exact), ("llvm", MatchMode::Llvm)]))]
    match_mode: Option<MatchMode>,
    /// Ignore configuration files, and use the built-in suite
    #[arg(long)]
    pub no_config: bool,
    /// Run an LLVM source tree's tests against this build of it
    #[arg(long, value_name = "DIR", conflicts_with = "no_config")]
    pub build_dir: Option<PathBuf>,
    /// Set a parameter for lit configurations
    #[arg(short = 'D', long = "param", value_name = "NAME=VALUE")]
    params: Vec<String>,
    /// Look for NAME.cfg.py in place of lit.cfg.py
    #[arg(long, value_name = "NAME")]
    config_prefix: Option<String>,
    /// Put a folder first on the tests' PATH
    #[arg(long, value_name = "DIR")]
    pub path: Vec<PathBuf>,
}

impl SuiteOptions {
    fn checkers(&self) -> impl Iterator<Item = (Family, &OsString)> {
        [(Family::Flang, &self.flang), (Family::Clang, &self.clang)]
            .into_iter()
            .filter_map(|(a, b)| Some((a, b.as_ref()?)))
    }

    /// Fails only if a checker is missing.
    pub fn config(&self) -> Result<ConfigOptions, MissingChecker> {
        let mut overrides = Vec::new();
        for (family, choice) in self.checkers() {
            overrides.extend(family.substitutions(&family.command(choice)?));
        }
        // The front ends follow the drivers, so that a suite that names a driver has named both.
        let texts = [
            ("%python", "python3"),
            ("%openmp_flags", "-fopenmp"),
            ("%openmp_module_flag", ""),
            ("%flang_fc1", "%flang -fc1"),
            ("%clang_cc1", "%clang -cc1"),
        ];
        let mut defaults = texts.map(|(word, text)| (word, text.to_owned())).to_vec();
        defaults.extend(["%flang", "%clang"].map(|word| (word, as_script(&own_tool(&word[1..])))));
        let params = self.params.iter().map(|param| param.split_once('=').unwrap_or((param, "")));
        Ok(ConfigOptions {
            naming: Default::default(),
            no_config: self.no_config,
            prefix: self.config_prefix.clone(),
            params: params.map(|(name, value)| (name.into(), value.into())).collect(),
            path: self.path.clone(),
            build_dir: self.build_dir.clone(),
            overrides,
            defaults,
            // Some of flang's tests call it by name, which in LLVM's suite is the build under test.
            aliases: vec![("flang", "%flang".into())],
            match_mode: self.match_mode,
            builds_a_copy: false,
            only_reads: false,
            lit_settings: Default::default(),
        })
    }

    /// The files of the checkers that the command line names.
    pub fn programs(&self) -> impl Iterator<Item = PathBuf> {
        self.checkers().filter_map(|(family, choice)| Some(family.command(choice).ok()?.swap_remove(0).into()))
    }

    pub fn toolbox(&self) -> Toolbox {
        let bundled = self.checkers().filter(|(_, choice)| *choice == "bundled");
        Toolbox::new(self.tools, bundled.map(|(family, _)| family.name()).collect())
    }
}

#[derive(Args, Clone)]
pub struct Workflow {
    /// Fail only on regressions against this recorded run
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with = "no_execute")]
    pub baseline: Option<PathBuf>,
    /// Record this run in the baseline
    #[arg(long, requires = "baseline")]
    pub update_baseline: bool,
    /// Rewrite what failing tests expect: annotations, files that `diff` compares, and what the suite's updaters know
    #[arg(long, visible_alias = "update-tests")]
    update: bool,
    /// Show what --update would change, and write nothing
    #[arg(long, requires = "update", conflicts_with = "update_baseline")]
    dry_run: bool,
    /// Run again when a test or a program that it starts changes
    #[arg(long, conflicts_with_all = ["update_baseline", "bisect_run"])]
    pub watch: bool,
    /// Exit as `git bisect run` expects: 125 if the checker is missing or no test could run, 128 on bad usage
    #[arg(long)]
    pub bisect_run: bool,
}

#[derive(Args, Clone)]
pub struct Output {
    /// Show only failures' names and counts
    #[arg(short, long)]
    quiet: bool,
    /// Show no line for a test that did not fail
    #[arg(short, long)]
    succinct: bool,
    /// Show failed tests' commands and output
    #[arg(short, long, alias = "echo-all-commands", action = ArgAction::Count)]
    verbose: u8,
    /// Show every test's commands and output
    #[arg(short = 'a', long)]
    show_all: bool,
    /// Which tests' commands and output to show
    #[arg(long, value_name = "WHICH", value_parser = one_of(LEVELS))]
    test_output: Option<Level>,
    /// Which tests get a result line
    #[arg(long, value_name = "WHICH", value_parser = one_of(LEVELS))]
    print_result_after: Option<Level>,
    /// The least serious of a configuration's messages to show
    #[arg(long, value_name = "LEVEL", value_parser = ["error", "warning", "note"])]
    diagnostic_level: Option<String>,
    /// When to colour the output
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub color: clap::ColorChoice,
    /// Count only failures in the summary
    #[arg(long, overrides_with = "no_terse_summary")]
    terse_summary: bool,
    #[arg(long, hide = true)]
    no_terse_summary: bool,
    /// List tests by their paths from the working directory
    #[arg(short, long)]
    relative_paths: bool,
    #[arg(long, hide = true, overrides_with = "no_progress_bar")]
    progress_bar: bool,
    /// Draw no progress bar on a terminal
    #[arg(long)]
    no_progress_bar: bool,
    /// The least time between drawings of the progress bar
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "0.05")]
    min_output_interval: Duration,
    /// List unsupported tests; likewise --show-excluded, -skipped, -pass, -flakypass, -fixed and -xfail
    #[arg(long)]
    show_unsupported: bool,
    #[arg(long, hide = true)]
    show_excluded: bool,
    #[arg(long, hide = true)]
    show_skipped: bool,
    #[arg(long, hide = true)]
    show_pass: bool,
    #[arg(long, hide = true)]
    show_flakypass: bool,
    #[arg(long, hide = true)]
    show_fixed: bool,
    #[arg(long, hide = true)]
    show_xfail: bool,
    /// Show the N slowest tests, and a histogram
    #[arg(long, value_name = "N|all", value_parser = count_or_all, num_args = 0..=1, require_equals = true, default_missing_value = "20")]
    pub time_tests: Option<usize>,
    /// Write lit's JSON report
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write a JUnit XML report
    #[arg(long, value_name = "FILE")]
    pub xunit_xml_output: Option<PathBuf>,
    /// Write a trace for Chrome's profile viewer
    #[arg(long, value_name = "FILE")]
    pub time_trace_output: Option<PathBuf>,
    /// Put only failures in the reports
    #[arg(long)]
    pub report_failures_only: bool,
    /// Add a random part to each report's name, so that no earlier one is lost
    #[arg(long)]
    pub use_unique_output_file_name: bool,
    #[arg(long, hide = true)]
    pub resultdb_output: Option<PathBuf>,
    /// List the suites, and run nothing
    #[arg(long)]
    pub show_suites: bool,
    /// List the tests, and run nothing
    #[arg(long)]
    pub show_tests: bool,
    /// List the features that tests' conditions name, and run nothing
    #[arg(long)]
    pub show_used_features: bool,
    /// Set lit_config.debug, and name the lit that loads the configuration
    #[arg(long)]
    debug: bool,
}

impl Output {
    pub fn diagnostic_level(&self) -> &str {
        self.diagnostic_level.as_deref().unwrap_or(if self.quiet { "error" } else { "note" })
    }

    pub fn progress(&self) -> ProgressOptions {
        let implied = if self.show_all {
            Level::All
        } else if self.verbose > 0 {
            Level::Failed
        } else {
            Level::Off
        };
        let logs = self.test_output.unwrap_or(implied);
        let results = if self.quiet || self.succinct { Level::Failed } else { Level::All };
        ProgressOptions {
            results: self.print_result_after.unwrap_or(results.max(logs)).max(self.test_output.unwrap_or(Level::Off)),
            logs,
            explains: !self.quiet && self.test_output != Some(Level::Off),
            bar: !self.no_progress_bar && (self.progress_bar || !self.quiet),
            bar_interval: self.min_output_interval,
        }
    }

    pub fn summary(&self, strays: &[PathBuf]) -> SummaryOptions {
        let listed = [
            (self.show_excluded, Verdict::Excluded),
            (self.show_skipped, Verdict::Skipped),
            (self.show_unsupported, Verdict::Unsupported),
            (self.show_pass, Verdict::Pass),
            (self.show_flakypass, Verdict::FlakyPass),
            (self.show_fixed, Verdict::Fixed),
            (self.show_xfail, Verdict::XFail),
        ];
        SummaryOptions {
            listed: listed.into_iter().filter_map(|(is_on, verdict)| is_on.then_some(verdict)).collect(),
            terse: (self.terse_summary || self.quiet) && !self.no_terse_summary,
            relative_paths: self.relative_paths,
            strays: strays.into(),
        }
    }
}

#[derive(Args, Clone)]
pub struct Execution {
    /// How many tests run at once [default: the number of cores, at most LIT_MAX_WORKERS]
    #[arg(short = 'j', long, visible_alias = "threads", value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// Stop a test after this long; 0 for never [default: only a bundled checker, after 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Stop the run after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    max_time: Option<Duration>,
    /// Stop the run after this many failures
    #[arg(long, value_name = "N")]
    max_failures: Option<NonZeroUsize>,
    /// Try a failed test again, unless it or its suite gives a number
    #[arg(long, value_name = "N")]
    max_retries_per_test: Option<u32>,
    /// Run each test this many times, and report those with mixed verdicts
    #[arg(long, value_name = "N")]
    repeat: Option<NonZeroUsize>,
    /// Start every program afresh
    #[arg(long)]
    cold: bool,
    /// Exit 0 even if tests fail
    #[arg(long)]
    pub ignore_fail: bool,
    /// Exit 0 if no test is selected
    #[arg(long)]
    pub allow_empty_runs: bool,
    /// Read the tests, but assume that their commands pass
    #[arg(long)]
    pub no_execute: bool,
    /// Give each RUN line its own LLVM_PROFILE_FILE
    #[arg(long)]
    per_test_coverage: bool,
    /// Leave the timings file as it is
    #[arg(long)]
    pub skip_test_time_recording: bool,
    /// Run programs under valgrind
    #[arg(long)]
    vg: bool,
    /// Have valgrind look for leaks
    #[arg(long)]
    vg_leak: bool,
    /// Pass an argument to valgrind
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    vg_arg: Vec<String>,
    #[arg(long, hide = true, overrides_with = "no_gtest_sharding")]
    gtest_sharding: bool,
    /// Give each GoogleTest test a process of its own
    #[arg(long)]
    no_gtest_sharding: bool,
}

#[derive(Args, Clone)]
pub struct Choice {
    /// Run only tests whose names match
    #[arg(long, value_name = "REGEX", env = "LIT_FILTER")]
    filter: Option<String>,
    /// Leave out tests whose names match
    #[arg(long, value_name = "REGEX", env = "LIT_FILTER_OUT")]
    filter_out: Option<String>,
    /// Run only tests that failed last time
    #[arg(long)]
    filter_failed: bool,
    /// Run at most this many tests
    #[arg(long, value_name = "N")]
    max_tests: Option<NonZeroUsize>,
    /// [default: smart, which is those that failed last time, then the slowest]
    #[arg(long, value_parser = one_of(&[("lexical", Order::Lexical), ("random", Order::Random), ("smart", Order::Smart)]))]
    order: Option<Order>,
    #[arg(long, hide = true)]
    shuffle: bool,
    #[arg(short, long, hide = true)]
    incremental: bool,
    /// Split the tests into this many shards
    #[arg(long, value_name = "M", env = "LIT_NUM_SHARDS", requires = "run_shard")]
    num_shards: Option<NonZeroUsize>,
    /// Run this shard, from 1
    #[arg(long, value_name = "N", env = "LIT_RUN_SHARD", requires = "num_shards")]
    run_shard: Option<NonZeroUsize>,
    /// Expect these tests, separated by `;`, to fail
    #[arg(long, value_name = "LIST", env = "LIT_XFAIL", value_delimiter = ';')]
    xfail: Vec<String>,
    /// Do not expect these tests to fail
    #[arg(long, value_name = "LIST", env = "LIT_XFAIL_NOT", value_delimiter = ';')]
    xfail_not: Vec<String>,
    /// Leave out the tests that are expected to fail
    #[arg(long)]
    exclude_xfail: bool,
    /// Mark these tests UNSUPPORTED
    #[arg(long, value_name = "LIST", env = "LIT_UNSUPPORTED", value_delimiter = ';')]
    unsupported: Vec<String>,
    /// Do not mark these tests UNSUPPORTED
    #[arg(long, value_name = "LIST", env = "LIT_UNSUPPORTED_NOT", value_delimiter = ';')]
    unsupported_not: Vec<String>,
}

pub fn default_workers() -> usize {
    let most = std::env::var("LIT_MAX_WORKERS").ok().and_then(|most| most.parse::<NonZeroUsize>().ok());
    std::thread::available_parallelism().map_or(1, |cores| most.map_or(cores, |most| cores.min(most)).get())
}

impl Options {
    /// Parses the arguments, with each `@FILE` expanded and `LIT_OPTS` after them.
    pub fn read(args: &[OsString]) -> Result<Options, Failure> {
        let mut all = vec![OsString::from("fastlit")];
        all.extend(super::bazel::arguments()?);
        for arg in args {
            match arg.to_str().and_then(|arg| arg.strip_prefix('@')) {
                Some(file) => {
                    let bytes = fastlit_source::read_unmarked(file.as_ref());
                    let text = literal::decode(&bytes.map_err(|error| format!("{file}: {error}"))?);
                    all.extend(text.lines().filter(|it| !it.is_empty()).map(literal::restore));
                }
                None => all.push(arg.clone()),
            }
        }
        // A name that was pasted without quotes.
        while let Some(at) = all.iter().position(|arg| arg == "::").filter(|&at| at > 1 && at + 1 < all.len()) {
            all.splice(at - 1..=at + 1, [all[at - 1..=at + 1].join(" ".as_ref())]);
        }
        let extra = shlex::split(&std::env::var("LIT_OPTS").unwrap_or_default()).ok_or("LIT_OPTS has an open quote")?;
        let end = all.iter().position(|arg| arg == "--").unwrap_or(all.len());
        all.splice(end..end, extra.into_iter().map(OsString::from));
        let options = Options::try_parse_from(&all).unwrap_or_else(|error| {
            let _ = error.print();
            let aborts_bisection = error.use_stderr() && all.iter().any(|arg| arg == "--bisect-run");
            std::process::exit(if aborts_bisection { super::ABORT_BISECTION } else { error.exit_code() })
        });
        Ok(options)
    }

    pub fn lit_settings(&self) -> serde_json::Map<String, serde_json::Value> {
        let Options { output, execution, .. } = self;
        let settings = [
            ("diagnostic_level", output.diagnostic_level().into()),
            ("quiet", (output.diagnostic_level() == "error").into()),
            ("debug", output.debug.into()),
            ("noExecute", execution.no_execute.into()),
            ("useValgrind", execution.vg.into()),
            ("valgrindLeakCheck", (execution.vg && execution.vg_leak).into()),
            ("valgrindArgs", execution.vg_arg.clone().into()),
            ("maxIndividualTestTime", execution.timeout.map(|it| it.as_secs_f64().ceil() as u64).into()),
            ("maxRetriesPerTest", execution.max_retries_per_test.into()),
            ("per_test_coverage", execution.per_test_coverage.into()),
            ("gtest_sharding", (!execution.no_gtest_sharding).into()),
            ("update_tests", self.workflow.update.into()),
        ];
        settings.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }

    fn valgrind(&self) -> Vec<String> {
        let Execution { vg, vg_leak, vg_arg, .. } = &self.execution;
        let fixed = [
            "valgrind",
            "-q",
            "--run-libc-freeres=no",
            "--tool=memcheck",
            "--trace-children=yes",
            "--error-exitcode=123",
        ];
        let leaks = if *vg_leak { "--leak-check=full" } else { "--leak-check=no" };
        fixed.into_iter().chain([leaks]).map(String::from).chain(vg_arg.clone()).filter(|_| *vg).collect()
    }

    pub fn selection(&self) -> Result<Selection, Failure> {
        let choice = &self.choice;
        let shard = choice.run_shard.zip(choice.num_shards).map(|(shard, shards)| (shard.get(), shards.get()));
        if shard.is_some_and(|(shard, shards)| shard > shards) {
            return Err("--run-shard must be between 1 and --num-shards".into());
        }
        Ok(Selection {
            filter: choice.filter.clone(),
            filter_out: choice.filter_out.clone().filter(|pattern| !pattern.is_empty()),
            only_failed: choice.filter_failed,
            shard,
            max_tests: choice.max_tests.map(NonZeroUsize::get),
            order: choice.order.unwrap_or(if choice.shuffle { Order::Random } else { Order::Smart }),
        })
    }

    /// For a run of this many tests.
    pub fn run_options(&self, tests: usize) -> RunOptions {
        let Options { execution, choice, output, .. } = self;
        RunOptions {
            workers: if tests < 2 { 1 } else { execution.workers.map_or_else(default_workers, NonZeroUsize::get) },
            timeout: execution.timeout,
            max_time: execution.max_time,
            max_failures: execution.max_failures.map(NonZeroUsize::get),
            max_retries: execution.max_retries_per_test,
            keep_logs: output.progress().logs == Level::All || output.json.is_some(),
            no_execute: execution.no_execute,
            update: self.workflow.update,
            dry_run: self.workflow.dry_run,
            more_runs: execution.repeat.map_or(0, |runs| runs.get() - 1),
            cold: execution.cold,
            failed_before: Default::default(),
            records_programs: self.workflow.watch,
            per_test_coverage: execution.per_test_coverage,
            run_under: self.valgrind(),
            isolate_googletests: execution.no_gtest_sharding,
            exclude_xfail: choice.exclude_xfail,
            xfail: choice.xfail.iter().cloned().collect(),
            xfail_not: choice.xfail_not.iter().cloned().collect(),
            unsupported: choice.unsupported.iter().cloned().collect(),
            unsupported_not: choice.unsupported_not.iter().cloned().collect(),
        }
    }
}
