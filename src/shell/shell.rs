//! One test's shell: its state, its log, and what it asks of the program around it.

use crate::parse::{CommandList, Condition};
use crate::pump::ChildAlarm;
use crate::{Environment, Expected, Launcher, Status};
use fastlit_tool::Invocation;
use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Instant;

/// Whose meaning each command has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect<'a> {
    Lit,
    /// That of this program, for lines that [`crate::parse_for_bash`] took.
    Bash(&'a str),
}

/// What a command's words name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Program {
    External,
    /// `not`, under a name of this many words.
    Not {
        words: usize,
    },
    /// One of the host's tools, under a name of this many words.
    Tool {
        id: usize,
        words: usize,
    },
}

/// Why a script stops at once, whatever `not` or `||` surrounds the command.
#[derive(Debug, PartialEq)]
pub enum Abort {
    /// A command is missing or misused: status 127.
    Refused(String),
    /// The script cannot be run as written.
    Unresolved(String),
    Unsupported(String),
    TimedOut,
}

impl From<io::Error> for Abort {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::TimedOut { Abort::TimedOut } else { Abort::Unresolved(error.to_string()) }
    }
}

/// A command that did not end as its script wanted.
#[derive(Debug)]
pub struct Failure {
    /// Without `env` and `not`.
    pub words: Vec<OsString>,
    pub cwd: PathBuf,
    /// Its own, before any `not`.
    pub status: Status,
    pub expected: Expected,
    /// What the log got of its standard output and standard error.
    pub output: [Vec<u8>; 2],
}

pub trait Host {
    /// Called before a command that needs the working directory to exist.
    fn prepare_directory(&mut self) -> io::Result<()>;
    /// Called before a child starts, to change its words or environment. Gives what is to start it.
    fn prepare_child(&mut self, words: &mut Vec<OsString>, environment: &mut Environment) -> io::Result<&mut Launcher>;
    fn resolve(&mut self, words: &[OsString], environment: &Environment) -> Result<Program, Abort>;
    fn run(&mut self, id: usize, call: &mut Invocation, environment: &Environment) -> Result<Status, Abort>;
    /// Sees how a command under no `not` ended, with the standard error that the log gets, and gives its status.
    fn review(&mut self, words: &[OsString], status: Status, stderr: &[u8]) -> Status;
}

/// What the shells of one process share, one after another.
#[derive(Default)]
pub struct Session {
    pub(crate) alarm: Option<ChildAlarm>,
}

pub struct Shell<'a> {
    pub(crate) session: &'a mut Session,
    pub(crate) host: &'a mut dyn Host,
    pub(crate) dialect: Dialect<'a>,
    pub environment: Environment,
    pub(crate) directories: Vec<PathBuf>,
    /// A pipeline fails if any of its commands does.
    pub pipefail: bool,
    /// Children still running then are left for the caller to kill.
    pub deadline: Option<Instant>,
    /// The commands that ran and their output, in lit's format.
    pub log: String,
    /// Those of the last pipeline.
    pub failures: Vec<Failure>,
}

impl<'a> Shell<'a> {
    pub fn new(
        session: &'a mut Session,
        host: &'a mut dyn Host,
        dialect: Dialect<'a>,
        mut environment: Environment,
    ) -> Self {
        if dialect != Dialect::Lit {
            environment.set("PWD", environment.cwd.clone());
            environment.set("SHLVL", "1");
        }
        let (directories, log, failures) = Default::default();
        Shell { session, host, dialect, environment, directories, pipefail: true, deadline: None, log, failures }
    }

    pub fn run(&mut self, list: &CommandList) -> Result<Status, Abort> {
        let mut status = Status::SUCCESS;
        for (condition, pipeline) in &list.0 {
            if *condition == Condition::Always || status.is_success() == (*condition == Condition::Success) {
                status = self.run_pipeline(pipeline)?;
            }
        }
        Ok(status)
    }
}
