//! The built-in commands that the runner is handed, and the guard around them.

use super::Workplace;
use crate::{Check, Findings, Rewrite, Test};
use fastlit_expect::Refusal;
use fastlit_shell::{Abort, Environment, Host, Launcher, Program, Status};
use fastlit_tool::Invocation;
use std::cell::Cell;
use std::ffi::OsString;
use std::io;
use std::panic::AssertUnwindSafe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Judge,
    /// Every comparison of diagnostics succeeds, and notes the annotations that it wants.
    Update,
}

/// Each worker gets a copy.
pub trait Toolbox: Send {
    /// Starts one attempt at a test.
    fn begin(&mut self, test: &Test, purpose: Purpose);
    fn resolve(&mut self, words: &[OsString], environment: &Environment) -> Result<Program, Abort>;
    fn run(&mut self, id: usize, call: &mut Invocation, at: (&Environment, &mut Workplace)) -> Result<Status, Abort>;
    /// Sees how a command ended, and gives the status that counts.
    fn review(&mut self, words: &[OsString], status: Status, stderr: &[u8]) -> Status;
    /// Lets a child process reach the tools.
    fn prepare_child(&mut self, environment: &mut Environment) -> io::Result<()>;
    /// A RUN line for a shell other than ours, with the tools spelt as programs.
    fn respell(&mut self, line: &str) -> String;
    /// Looks in a test that passed for lines that were meant to be checked, and were not.
    fn audit(&mut self, test: &Test, source: &[u8], commands: &[String]) -> Option<Check>;
    /// Ends the attempt.
    fn findings(&mut self) -> Findings;
    /// After an attempt for [`Purpose::Update`]: what to write, or why nothing may be.
    fn rewrite(&mut self) -> Result<Rewrite, Refusal>;
}

thread_local! {
    static PANIC: Cell<String> = const { Cell::new(String::new()) };
}

/// Sends this process's panic messages to the log of the test that caused them.
pub(crate) fn keep_panic_messages() {
    std::panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
}

pub(super) fn panic_message() -> String {
    PANIC.take()
}

pub(super) struct Guarded<'a, 'b> {
    pub toolbox: &'a mut dyn Toolbox,
    pub workplace: &'a mut Workplace<'b>,
    pub run_under: &'a [String],
}

impl Host for Guarded<'_, '_> {
    fn prepare_directory(&mut self) -> io::Result<()> {
        self.workplace.prepare_directory()
    }

    fn prepare_child(&mut self, words: &mut Vec<OsString>, environment: &mut Environment) -> io::Result<&mut Launcher> {
        words.splice(..0, self.run_under.iter().map(OsString::from));
        self.workplace.prepare_child(environment)?;
        self.toolbox.prepare_child(environment)?;
        Ok(&mut self.workplace.launcher)
    }

    fn resolve(&mut self, words: &[OsString], environment: &Environment) -> Result<Program, Abort> {
        self.toolbox.resolve(words, environment)
    }

    fn review(&mut self, words: &[OsString], status: Status, stderr: &[u8]) -> Status {
        self.toolbox.review(words, status, stderr)
    }

    /// A panic leaves the test unresolved, so that neither `not --crash` nor XFAIL can take it for the expected end.
    fn run(&mut self, id: usize, call: &mut Invocation, environment: &Environment) -> Result<Status, Abort> {
        let run = AssertUnwindSafe(|| self.toolbox.run(id, call, (environment, self.workplace)));
        let ended = std::panic::catch_unwind(run)
            .unwrap_or_else(|_| Err(Abort::Unresolved(format!("{} {}", call.program.display(), panic_message()))));
        self.workplace.end_checker();
        ended
    }
}
