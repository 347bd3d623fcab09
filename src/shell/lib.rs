//! lit's shell and its small built-ins. It also runs those of bash's scripts that need nothing more.

mod builtin;
mod capture;
mod commands;
mod environment;
mod launch;
pub mod literal;
mod parse;
mod pipeline;
mod portable;
mod prepare;
mod pump;
mod redirect;
mod shell;
mod status;

pub use environment::{Environment, Variables, is_executable};
pub use launch::{Captured, Launcher};
pub use parse::{CommandList, SyntaxError, parse};
pub use portable::{is_plain_bash, parse_for_bash};
pub use shell::{Abort, Dialect, Failure, Host, Program, Session, Shell};
pub use status::{Expected, Status};
