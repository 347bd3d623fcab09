//! One built-in command, as a process of its own.

use crate::checker::NoAnswer;
use crate::checker::Site;
use crate::own::{builtin, needs_real_compiler};
use crate::printouts::Script;
use crate::test_errors::{Request, USAGE, Unsupported};
use fastlit_runner::{NoVerdict, Workplace};
use fastlit_shell::{Environment, Launcher, Status};
use fastlit_source::shortage;
use fastlit_tool::{Builtin, Exit, Invocation};
use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, Write};
use std::os::unix::ffi::OsStrExt;

/// Runs one of [`crate::NAMES`], which was started as `program`.
pub fn run_alone(name: &OsStr, program: &OsStr, args: &[OsString], colour: bool) -> io::Result<i32> {
    let complain = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        complain(panic);
        Workplace::report(&NoVerdict::Fault(format!("a built-in command {panic}")));
    }));
    let (exit, shortage) = on_big_stack(|| {
        let exit = match builtin(name) {
            Some(builtin) => run_builtin(builtin, program, args),
            None if name == "not" => Ok(Exit::Status(not(args))),
            None if let Some(script) = name.to_str().and_then(Script::named) => printout(script, args, colour),
            None => test_errors(args, colour),
        };
        (exit, shortage::take())
    });
    if let Some(cause) = shortage {
        Workplace::report(&NoVerdict::Fault(format!("{}: {cause}", name.display())));
    }
    Ok(match exit? {
        Exit::Status(status) => status,
        Exit::Unsupported(reason) => {
            Workplace::report(&NoVerdict::Unsupported(needs_real_compiler(&reason)));
            let _ = writeln!(io::stderr(), "{}: error: {reason}", name.display());
            2
        }
    })
}

fn run_builtin(builtin: Builtin, program: &OsStr, args: &[OsString]) -> io::Result<Exit> {
    let (mut stdout, mut stderr) = (BufWriter::new(io::stdout()), BufWriter::new(io::stderr()));
    let exit = builtin(&mut Invocation {
        program,
        args,
        cwd: &std::env::current_dir()?,
        env: &|name| std::env::var_os(name),
        stdin: &mut io::stdin(),
        stdout: &mut stdout,
        stderr: &mut stderr,
    });
    written(stdout.flush()).map(|()| exit)
}

/// `not [--crash] COMMAND…`
fn not(args: &[OsString]) -> i32 {
    let expects_crash = args.first().is_some_and(|first| first == "--crash");
    let Some((program, args)) = args[usize::from(expects_crash)..].split_first() else { return 1 };
    let mut command = std::process::Command::new(program);
    if expects_crash {
        command.env("LLVM_DISABLE_CRASH_REPORT", "1").env("LLVM_DISABLE_SYMBOLIZATION", "1");
    }
    let (status, complaint) = match shortage::watch(command.args(args).status()) {
        Ok(status) => Status::from(status).negated(expects_crash),
        Err(error) => {
            let cause = error.to_string();
            let cause = cause.split(" (os error").next().unwrap_or_default();
            let was_searched = error.kind() == io::ErrorKind::NotFound && !program.as_bytes().contains(&b'/');
            let what = if was_searched {
                format!("unable to find `{}' in PATH", program.display())
            } else {
                "posix_spawn failed".into()
            };
            (Status::Code(1), format!("error: {what}: {cause}\n"))
        }
    };
    let _ = io::stderr().write_all(complaint.as_bytes());
    status.number()
}

fn test_errors(args: &[OsString], colour: bool) -> io::Result<Exit> {
    let environment = Environment::current()?;
    let request = Request::parse(args, &environment.cwd, false).ok_or_else(|| io::Error::other(USAGE))?;
    let answer = match request.answer(&mut Site {
        environment: &environment,
        scratch: &std::env::temp_dir(),
        launcher: &mut Launcher::default(),
    }) {
        Ok(answer) => answer,
        Err(Unsupported(reason)) => return Ok(Exit::Unsupported(reason)),
    };
    let verdict = request.judge(&answer);
    let text = verdict.as_ref().map_or_else(|check| check.render(colour), |_| "PASS\n".into());
    written(io::stdout().write_all(text.as_bytes())).map(|()| Exit::Status(verdict.is_err().into()))
}

fn printout(script: Script, args: &[OsString], colour: bool) -> io::Result<Exit> {
    let environment = Environment::current()?;
    let request = Request::parse(args, &environment.cwd, false).ok_or_else(|| io::Error::other(script.usage()))?;
    let mut site =
        Site { environment: &environment, scratch: &std::env::temp_dir(), launcher: &mut Launcher::default() };
    let check = match script.run(&request, false, &mut site) {
        Ok(finding) => finding.failed_check(script, &request),
        Err(NoAnswer::Unsupported(reason)) => return Ok(Exit::Unsupported(reason)),
        Err(NoAnswer::Failed(error)) => return Err(error),
        Err(NoAnswer::Missing) => return Err(io::ErrorKind::NotFound.into()),
    };
    let text = check.as_ref().map_or_else(|| "PASS\n".into(), |check| check.render(colour));
    written(io::stdout().write_all(text.as_bytes())).map(|()| Exit::Status(check.is_some().into()))
}

/// A reader that left early is no error.
fn written(result: io::Result<()>) -> io::Result<()> {
    match shortage::watch(result) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(io::Error::other(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Calls a function with the stack that the checkers need. A panic there ends the process as a crash does, so that
/// `not` cannot take it for an ordinary failure.
fn on_big_stack<T: Send>(function: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(fastlit_tool::STACK_BYTES).spawn_scoped(scope, function);
        thread.expect("there is room for a stack").join().unwrap_or_else(|_| std::process::abort())
    })
}
