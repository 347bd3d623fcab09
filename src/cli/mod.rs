//! Arguments and wiring, one file a command.

mod bisect;
mod builtins;
mod check;
mod checker;
mod compare;
mod completions;
mod listing;
mod options;
mod run;
mod test_errors;
mod tool;
mod toolbox;
mod verify;
mod watch;

use fastlit_report::say;
use std::ffi::OsString;
use std::path::Path;

/// Bad usage or configuration.
pub struct Failure(String);

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Failure(message)
    }
}

impl From<std::io::Error> for Failure {
    fn from(error: std::io::Error) -> Self {
        Failure(error.to_string())
    }
}

const INTERRUPTED: i32 = 130;

/// Runs the command that the process's arguments name, and gives its exit status.
pub fn main() -> i32 {
    let args: Vec<OsString> = std::env::args_os().collect();
    let Some((program, args)) = args.split_first() else { return 2 };
    let link = Path::new(program).file_name().and_then(|name| name.to_str()).unwrap_or_default();
    let link = link.strip_suffix(".py").unwrap_or(link);
    let ended = match args.first().and_then(|command| command.to_str()) {
        _ if tool::NAMES.contains(&link) => tool::run(link.as_ref(), program, args),
        _ if matches!(link, "lit" | "llvm-lit") => run::main(args),
        Some("bisect") => bisect::main(args),
        Some("check") => check::main(args),
        Some("compare") => compare::main(args),
        Some("completions") => completions::main(args),
        Some("tool") => tool::main(&args[1..]),
        _ => run::main(args),
    };
    ended.unwrap_or_else(|Failure(message)| {
        say(&format!("error: {message}"));
        2
    })
}

/// Calls a function with the stack that the checkers need. A panic there ends the process as a crash does, so that
/// `not` cannot take it for an ordinary failure.
fn on_big_stack<T: Send>(function: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(fastlit_tool::STACK_BYTES).spawn_scoped(scope, function);
        thread.expect("there is room for a stack").join().unwrap_or_else(|_| std::process::abort())
    })
}
