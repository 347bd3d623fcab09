//! `fastlit tool NAME ARGS…`: one built-in command, as a process of its own.

use super::builtins::BUILTINS;
use fastlit_tool::{Exit, Invocation, STACK_BYTES};
use std::ffi::OsString;
use std::io::{BufWriter, Write};

pub fn main(args: &[OsString]) -> i32 {
    let Some((name, builtin)) = BUILTINS.iter().find(|(name, _)| args.first().is_some_and(|first| first == name))
    else {
        eprintln!("fastlit: error: no such tool");
        return 2;
    };
    let run = || {
        let (mut stdout, mut stderr) = (BufWriter::new(std::io::stdout()), BufWriter::new(std::io::stderr()));
        let exit = builtin(&mut Invocation {
            program: name.as_ref(),
            args: &args[1..],
            cwd: &std::env::current_dir().unwrap_or_default(),
            env: &|name| std::env::var_os(name),
            stdin: &mut std::io::stdin(),
            stdout: &mut stdout,
            stderr: &mut stderr,
        });
        match exit {
            Exit::Status(status) => status,
            Exit::Unsupported(reason) => {
                let _ = writeln!(stderr, "{name}: error: {reason}");
                2
            }
        }
    };
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, run);
        thread.ok().and_then(|thread| thread.join().ok()).unwrap_or(101)
    })
}
