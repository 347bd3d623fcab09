//! Arguments and wiring, one file a command.

mod builtins;
mod tool;

use std::ffi::OsString;

/// Runs the command that the process's arguments name, and gives its exit status.
pub fn main() -> i32 {
    let args: Vec<OsString> = std::env::args_os().collect();
    match args.get(1).and_then(|command| command.to_str()) {
        Some("tool") => tool::main(&args[2..]),
        _ => {
            eprintln!("usage: fastlit tool NAME ARGS…");
            2
        }
    }
}
