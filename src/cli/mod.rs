//! Arguments and wiring, one file a command.

mod bazel;
mod bisect;
mod check;
mod compare;
mod completions;
mod lint;
mod listing;
mod options;
mod run;
mod session;
mod tool;
mod watch;

use fastlit_report::{Console, say};
use std::ffi::OsString;
use std::path::Path;

/// Bad usage or configuration.
pub struct Failure(String);

impl<Cause: std::fmt::Display> From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Failure(cause.to_string())
    }
}

/// Statuses with a meaning for `git bisect run`.
const SKIP_REVISION: i32 = 125;
const ABORT_BISECTION: i32 = 128;
const INTERRUPTED: i32 = 130;

/// Runs the command that the process's arguments name, and gives its exit status.
pub fn main() -> i32 {
    let args: Vec<OsString> = std::env::args_os().collect();
    let Some((program, args)) = args.split_first() else { return 2 };
    let link = Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let link = link.strip_suffix(".py").unwrap_or(link);
    let ended = match args.first().and_then(|command| command.to_str()) {
        _ if fastlit_builtins::NAMES.contains(&link) => tool::run(link.as_ref(), program, args),
        _ if matches!(link, "lit" | "llvm-lit") => run::main(args),
        Some("bisect") => bisect::main(args),
        Some("check") => check::main(args),
        Some("compare") => compare::main(args),
        Some("completions") => completions::main(args),
        Some("lint") => lint::main(args),
        Some("tool") => tool::main(&args[1..]),
        _ => run::main(args),
    };
    ended.unwrap_or_else(|Failure(message)| {
        say(&format!("error: {message}"));
        2
    })
}

fn console(colour: clap::ColorChoice) -> Console {
    let mut console = Console::default();
    if colour != clap::ColorChoice::Auto {
        console.colour = colour == clap::ColorChoice::Always;
    }
    console
}
