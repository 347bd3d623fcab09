//! Suites, their configuration as plain data, and their tests.

use crate::Substitution;
use crate::execute::googletest::Unlisted;
use fastlit_shell::{Variables, literal};
use rustc_hash::FxHashSet;
use serde::Deserialize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// What defines a suite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    Toml,
    Lit,
}

/// How diagnostics are compared with annotations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchMode {
    Exact,
    #[default]
    Llvm,
}

#[derive(Debug)]
pub struct Suite {
    pub name: String,
    pub origin: Origin,
    /// The file that defines it.
    pub definition: Option<PathBuf>,
    pub source_root: PathBuf,
    /// Tests run in the folders under this one. Without it, each has an empty folder of its own.
    pub exec_root: Option<PathBuf>,
    /// `%t` and the timings file are under this folder.
    pub output_root: PathBuf,
    pub config: Arc<Config>,
}

/// The settings for one folder of a suite.
#[derive(Debug, Default)]
pub struct Config {
    pub suffixes: Vec<String>,
    pub excludes: Vec<String>,
    pub features: FxHashSet<String>,
    pub substitutions: Vec<Substitution>,
    pub environment: Arc<Variables>,
    pub timeout: Option<Duration>,
    pub match_mode: MatchMode,
    pub(crate) limit_to_features: Vec<String>,
    pub(crate) unsupported: bool,
    pub(crate) no_pipefail: bool,
    /// Its tests run only when they are named one by one.
    pub(crate) standalone: bool,
    pub(crate) retries: Option<u32>,
    pub(crate) recursion_limit: Option<u32>,
    pub(crate) per_test_coverage: bool,
    pub(crate) has_group: bool,
    /// `--update` has functions of the suite's to call.
    pub(crate) has_updaters: bool,
    pub(crate) format: Format,
    /// Its number in the Python process.
    pub(crate) handle: usize,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Format {
    /// The shell for RUN lines, if it is not lit's own.
    pub bash: Option<String>,
    /// That shell is bash, and nothing in the environment changes what it does.
    pub is_plain_bash: bool,
    pub preamble: Vec<String>,
    pub googletest: Option<GoogleTest>,
    pub lists_in_python: bool,
    pub runs_in_python: bool,
}

#[derive(Debug, Deserialize)]
pub(crate) struct GoogleTest {
    pub folders: Vec<String>,
    pub prefixes: Vec<String>,
    pub suffixes: Vec<String>,
    pub run_under: Vec<String>,
    pub python: String,
}

#[derive(Clone, Debug)]
pub struct Test {
    pub suite: Arc<Suite>,
    pub config: Arc<Config>,
    /// From the suite's root, with `/` between the parts, as script text.
    pub path: String,
    pub(crate) kind: Kind,
    /// Its parallelism group.
    pub(crate) group: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    File,
    /// A GoogleTest program, and the name of one test in it, or else how it failed to list them.
    Case(Box<(PathBuf, Result<String, Unlisted>)>),
    /// One that only Python can run, by its number there.
    Python(usize),
}

impl Test {
    pub(crate) fn new(suite: &Arc<Suite>, config: &Arc<Config>, path: String, kind: Kind) -> Self {
        Test { suite: suite.clone(), config: config.clone(), path, kind, group: None }
    }

    pub(crate) fn runs_in_python(&self) -> bool {
        self.config.format.runs_in_python || matches!(self.kind, Kind::Python(_))
    }

    pub(crate) fn needs_python(&self) -> bool {
        self.runs_in_python() || self.config.has_updaters
    }

    /// `suite :: path`
    pub fn name(&self) -> String {
        [&self.suite.name, " :: ", &self.path].concat()
    }

    pub fn source(&self) -> PathBuf {
        self.suite.source_root.join(literal::restore(&self.path))
    }
}
