//! lit's shell and its small built-ins.

mod capture;
mod commands;
mod environment;
pub mod literal;
mod parse;
mod pipeline;
mod pump;
mod shell;
mod status;

pub use capture::{Captured, capture};
pub use environment::{Environment, Variables, is_executable};
pub use parse::{CommandList, parse};
pub use shell::{Abort, Host, Program, Session, Shell};
pub use status::Status;
