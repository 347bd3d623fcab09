//! Which compiler a command means: the bundled checker, or a program.

use crate::own::{as_script, builtin, called_tool, own_tool};
use fastlit_driver::flang::{self, InMemory, Modules};
use fastlit_expect::printout::module_files::Files;
use fastlit_runner::Override;
use fastlit_shell::{Environment, Launcher, Status};
use fastlit_source::shortage;
use fastlit_tool::{Exit, Invocation, THROWAWAY_DIRECTORY};
use std::ffi::{OsStr, OsString};
use std::io;
use std::io::{Read, Seek, Write};
use std::os::fd::AsFd;
use std::path::Path;

#[derive(Debug, thiserror::Error)]
#[error("the checker '{}' is not a program that exists", .0.display())]
pub struct MissingChecker(OsString);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Flang,
    Clang,
}

impl Family {
    pub fn name(self) -> &'static str {
        if self == Family::Flang { "flang" } else { "clang" }
    }

    /// The words that start `bundled`, a program, or the checker in another build of fastlit.
    pub fn command(self, choice: &OsStr) -> Result<Vec<OsString>, MissingChecker> {
        if choice == "bundled" {
            return Ok(own_tool(self.name()));
        }
        let found = Environment::current().ok().and_then(|environment| environment.find(choice));
        let program = found.ok_or_else(|| MissingChecker(choice.into()))?;
        let tool = program.ends_with("fastlit").then(|| ["tool".into(), self.name().into()]);
        Ok([program.into_os_string()].into_iter().chain(tool.into_iter().flatten()).collect())
    }

    pub fn substitutions(self, command: &[OsString]) -> [Override; 2] {
        let driver = as_script(command);
        match self {
            Family::Flang => [("%flang_fc1", format!("{driver} -fc1")), ("%flang", driver)],
            Family::Clang => {
                let front_end = as_script(&[command, &["-cc1".into()], &header_flags(command)].concat());
                [("%clang_cc1", front_end), ("%clang", driver)]
            }
        }
    }
}

/// What LLVM's suites add to `clang -cc1`, so that it finds its own headers and no others.
pub fn header_flags(command: &[OsString]) -> Vec<OsString> {
    let [program] = command else { return Vec::new() };
    let output = std::process::Command::new(program).arg("-print-resource-dir").output().ok();
    let folder = output.filter(|it| it.status.success()).and_then(|it| String::from_utf8(it.stdout).ok());
    let headers = folder.map(|folder| Path::new(folder.trim_end()).join("include")).filter(|it| it.is_dir());
    headers.map(|it| vec!["-internal-isystem".into(), it.into(), "-nostdsysteminc".into()]).unwrap_or_default()
}

/// Why a compiler gave no answer.
pub enum NoAnswer {
    Missing,
    Unsupported(String),
    Failed(io::Error),
}

/// What a compiler that runs as a child needs.
pub struct Site<'a> {
    pub environment: &'a Environment,
    /// Its empty folder is made under this one.
    pub scratch: &'a Path,
    pub launcher: &'a mut Launcher,
}

/// How to run a compiler.
#[derive(Clone, Copy, Default)]
pub struct Job<'a> {
    pub input: &'a [u8],
    /// A file that it will read, and that has just been read.
    pub source: Option<(&'a Path, &'a [u8])>,
    /// Where it runs, if not in an empty folder that is thrown away.
    pub folder: Option<&'a Path>,
    pub keeps_stdout: bool,
}

pub struct Output {
    pub status: Status,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(words: &[OsString], job: Job, site: &mut Site) -> Result<Output, NoAnswer> {
    match called_tool(words) {
        Some(name) if name == "flang" => run_bundled_flang(words, job, site.environment, None),
        Some(name) if let Some(checker) = builtin(name) => run_bundled(words, job, site.environment, checker),
        _ => run_in_child(words, job, site),
    }
}

/// Whether the words call the bundled flang, in a way that lets its module files stay in memory.
pub fn can_keep_modules(words: &[OsString]) -> bool {
    called_tool(words).is_some_and(|name| name == "flang") && flang::needs_no_folder(&words[3..])
}

pub fn run_bundled_flang(
    words: &[OsString],
    job: Job,
    environment: &Environment,
    modules: Option<&mut Modules>,
) -> Result<Output, NoAnswer> {
    run_bundled(words, job, environment, |call| flang::run(call, InMemory { source: job.source, modules }))
}

fn run_bundled(
    words: &[OsString],
    mut job: Job,
    environment: &Environment,
    checker: impl FnOnce(&mut Invocation) -> Exit,
) -> Result<Output, NoAnswer> {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let exit = checker(&mut Invocation {
        program: &words[2],
        args: &words[3..],
        cwd: job.folder.unwrap_or(THROWAWAY_DIRECTORY.as_ref()),
        env: &|name| environment.get(name).map(OsString::from),
        stdin: &mut job.input,
        stdout: &mut stdout,
        stderr: &mut stderr,
    });
    match exit {
        Exit::Status(code) => Ok(Output { status: Status::Code(code), stdout: text(stdout), stderr: text(stderr) }),
        Exit::Unsupported(reason) => Err(NoAnswer::Unsupported(reason)),
    }
}

/// The text of each file in a folder, by name.
pub fn files_in(folder: &Path) -> io::Result<Files> {
    let read = |entry: io::Result<std::fs::DirEntry>| {
        let entry = entry?;
        Ok((entry.file_name().to_string_lossy().into_owned(), text(std::fs::read(entry.path())?)))
    };
    shortage::watch(folder.read_dir().and_then(|entries| entries.map(read).collect()))
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into())
}

pub fn run_in_child(words: &[OsString], job: Job, site: &mut Site) -> Result<Output, NoAnswer> {
    let program = site.environment.find(&words[0]).ok_or(NoAnswer::Missing)?;
    let mut attempt = || {
        let empty = job.folder.is_none().then(|| tempfile::tempdir_in(site.scratch)).transpose()?;
        let mut environment = site.environment.clone();
        environment.cwd = empty.as_ref().map(|it| it.path()).or(job.folder).unwrap_or(site.scratch).into();
        if job.input.is_empty() && !job.keeps_stdout {
            let front_end = crate::front_end::command(&program, words, &environment, site.launcher);
            let (program, words) = front_end.as_ref().map_or((&*program, words), |words| (words[0].as_ref(), words));
            let captured = site.launcher.capture(program, words, &environment)?;
            return Ok(Output { status: captured.status, stdout: String::new(), stderr: text(captured.stderr) });
        }
        let (mut stdin, mut stdout, mut printed) =
            (tempfile::tempfile_in(site.scratch)?, tempfile::tempfile_in(site.scratch)?, Vec::new());
        stdin.write_all(job.input).and_then(|()| stdin.rewind())?;
        let captured = site.launcher.capture_with(&program, words, &environment, [stdin.as_fd(), stdout.as_fd()])?;
        stdout.rewind().and_then(|()| stdout.read_to_end(&mut printed))?;
        Ok(Output { status: captured.status, stdout: text(printed), stderr: text(captured.stderr) })
    };
    shortage::watch(attempt()).map_err(NoAnswer::Failed)
}
