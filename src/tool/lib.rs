//! What a built-in command is given, and how it ends.

use std::ffi::{OsStr, OsString};
use std::io::{Read, Write};
use std::path::Path;

/// One call of a built-in command. A built-in uses these in place of the process's own directory, environment and
/// streams, so that it can run inside a test's pipeline as well as on its own.
pub struct Invocation<'a> {
    /// The command's name, as it was spelt.
    pub program: &'a OsStr,
    /// The arguments after the name.
    pub args: &'a [OsString],
    /// The absolute directory that relative paths start from.
    pub cwd: &'a Path,
    pub env: &'a dyn Fn(&str) -> Option<OsString>,
    pub stdin: &'a mut dyn Read,
    pub stdout: &'a mut dyn Write,
    pub stderr: &'a mut dyn Write,
}

/// How a built-in command ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// The command asked for something that only a real compiler does. The test has no verdict, even under `not`.
    Unsupported(String),
}

pub type Builtin = fn(&mut Invocation) -> Exit;

/// The `cwd` of a command whose folder would start empty and be thrown away. No such folder is made: nothing can be
/// read from it, and the command should skip writing what it would leave there, such as module files.
pub const THROWAWAY_DIRECTORY: &str = "/dev/null";

/// The stack that a built-in may count on. Only the pages that it touches cost memory.
pub const STACK_BYTES: usize = 256 << 20;
