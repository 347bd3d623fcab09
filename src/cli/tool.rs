//! `fastlit tool NAME ARGS…`: one built-in command, as a process of its own.

use super::checker::{OWN_PATH, builtin};
use super::test_errors::{Request, USAGE};
use super::toolbox::needs_real_compiler;
use super::{Failure, on_big_stack};
use fastlit_report::Console;
use fastlit_runner::{NoVerdict, Workplace};
use fastlit_shell::{Environment, Status};
use fastlit_source::shortage;
use fastlit_tool::{Builtin, Exit, Invocation};
use std::ffi::{OsStr, OsString};
use std::io::{self, BufWriter, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub const NAMES: [&str; 7] = ["FileCheck", "not", "count", "split-file", "test_errors", "flang", "clang"];

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let usage = format!(
        "usage: fastlit tool NAME [ARG...], or fastlit tool --install DIR\nNAME is one of {}",
        NAMES.join(", ")
    );
    match args {
        [option, folder] if option == "--install" => install(folder.as_ref()).map(|()| 0),
        [option] if option == "--help" || option == "-h" => {
            let _ = writeln!(io::stdout(), "{usage}");
            Ok(0)
        }
        [name, args @ ..] if NAMES.iter().any(|known| name == known) => run(name, name, args),
        _ => Err(usage.into()),
    }
}

/// Runs the tool `name`, which was started as `program`.
pub fn run(name: &OsStr, program: &OsStr, args: &[OsString]) -> Result<i32, Failure> {
    let complain = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        complain(panic);
        Workplace::report(&NoVerdict::Fault(format!("a built-in command {panic}")));
    }));
    let (exit, shortage) = on_big_stack(|| {
        let exit = match builtin(name) {
            Some(builtin) => run_builtin(builtin, program, args),
            None if name == "not" => Ok(Exit::Status(not(args))),
            None if name == "test_errors" => test_errors(args),
            None => Err(format!("this build has no {}", name.display()).into()),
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

fn run_builtin(builtin: Builtin, program: &OsStr, args: &[OsString]) -> Result<Exit, Failure> {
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
    match shortage::watch(stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(format!("standard output: {error}").into()),
        _ => Ok(exit),
    }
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

fn test_errors(args: &[OsString]) -> Result<Exit, Failure> {
    let environment = Environment::current()?;
    let request = Request::parse(args, &environment.cwd, false).ok_or(USAGE.to_owned())?;
    let answer = match request.answer(&environment, &std::env::temp_dir()) {
        Ok(answer) => answer,
        Err(reason) => return Ok(Exit::Unsupported(reason)),
    };
    let (mut console, verdict) = (Console::default(), request.judge(&answer));
    let text = verdict.as_ref().map_or_else(|check| check.render(console.colour), |_| "PASS\n".into());
    write!(console, "{text}");
    console.finish()?;
    Ok(Exit::Status(verdict.is_err().into()))
}

/// CMake starts `LLVM_EXTERNAL_LIT` through Python, so this one name is a script.
const LAUNCHER: &str = "#!/usr/bin/env python3
# Written by `fastlit tool --install`.
import os
import sys

os.environ.setdefault(\"FASTLIT_PYTHON\", sys.executable)
os.execv(os.path.join(os.path.dirname(os.path.realpath(__file__)), \"lit\"), sys.argv)
";

/// Links every tool's name to this binary. It replaces only what an earlier call made.
fn install(folder: &Path) -> Result<(), Failure> {
    let links: Vec<_> = NAMES.iter().chain(&["lit"]).map(|name| folder.join(name)).collect();
    let launcher = folder.join("llvm-lit");
    let is_ours = |path: &Path| match path.read_link() {
        Ok(target) => target == *OWN_PATH || target.ends_with("fastlit"),
        Err(_) => std::fs::read_to_string(path).is_ok_and(|text| text.lines().nth(1) == LAUNCHER.lines().nth(1)),
    };
    let existing: Vec<_> = links.iter().chain([&launcher]).filter(|path| path.symlink_metadata().is_ok()).collect();
    if let Some(foreign) = existing.iter().find(|path| !is_ours(path)) {
        return Err(format!("{} exists and is not fastlit's; choose another folder", foreign.display()).into());
    }
    let write = || {
        std::fs::create_dir_all(folder)?;
        existing.iter().try_for_each(std::fs::remove_file)?;
        links.iter().try_for_each(|link| std::os::unix::fs::symlink(&*OWN_PATH, link))?;
        std::fs::write(&launcher, LAUNCHER)?;
        std::fs::set_permissions(&launcher, PermissionsExt::from_mode(0o755))
    };
    write().map_err(|error| format!("{}: {error}", folder.display()).into())
}
