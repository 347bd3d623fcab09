//! Which compiler a command means: the bundled checker, or a program.

use super::builtins::BUILTINS;
use fastlit_runner::Override;
use fastlit_shell::{Environment, Status, literal};
use fastlit_source::shortage;
use fastlit_tool::{Builtin, Exit, Invocation, THROWAWAY_DIRECTORY};
use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

pub static OWN_PATH: LazyLock<PathBuf> = LazyLock::new(|| std::env::current_exe().unwrap_or("fastlit".into()));

pub fn builtin(name: &OsStr) -> Option<Builtin> {
    BUILTINS.iter().find(|(known, _)| name == *known).map(|(_, builtin)| *builtin)
}

/// The words that start one of this binary's tools from any shell.
pub fn own_tool(name: &str) -> Vec<OsString> {
    vec![OWN_PATH.clone().into(), "tool".into(), name.into()]
}

/// The name of the tool that a command calls by those words.
pub fn called_tool(words: &[OsString]) -> Option<&OsStr> {
    match words {
        [program, tool, name, ..] if tool == "tool" && program == OWN_PATH.as_os_str() => Some(name),
        _ => None,
    }
}

/// Script text for a command. A suite may substitute bare names such as `clang`, so ours are disguised.
pub fn as_script(words: &[OsString]) -> String {
    let spell = |word: &OsString| match word.to_str().filter(|name| super::tool::NAMES.contains(name)) {
        Some(name) => name.bytes().map(literal::stand_in).collect(),
        None => literal::protect(word),
    };
    words.iter().map(spell).collect::<Vec<_>>().join(" ")
}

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
    pub fn command(self, choice: &OsStr) -> Result<Vec<OsString>, String> {
        if choice == "bundled" {
            return Ok(own_tool(self.name()));
        }
        let found = Environment::current().ok().and_then(|environment| environment.find(choice));
        let program =
            found.ok_or_else(|| format!("the checker '{}' is not a program that exists", choice.display()))?;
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

/// Runs a compiler in an empty folder, made under `scratch` unless it is bundled. Gives its standard error.
pub fn compile(words: &[OsString], environment: &Environment, scratch: &Path) -> Result<(Status, String), NoAnswer> {
    if let Some(checker) = called_tool(words).and_then(builtin) {
        let mut stderr = Vec::new();
        let exit = checker(&mut Invocation {
            program: &words[2],
            args: &words[3..],
            cwd: THROWAWAY_DIRECTORY.as_ref(),
            env: &|name| environment.get(name).map(OsString::from),
            stdin: &mut io::empty(),
            stdout: &mut io::sink(),
            stderr: &mut stderr,
        });
        return match exit {
            Exit::Status(code) => Ok((Status::Code(code), text(stderr))),
            Exit::Unsupported(reason) => Err(NoAnswer::Unsupported(reason)),
        };
    }
    compile_in_child(words, environment, scratch)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into())
}

pub fn compile_in_child(
    words: &[OsString],
    environment: &Environment,
    scratch: &Path,
) -> Result<(Status, String), NoAnswer> {
    let mut command = environment.command(words).ok_or(NoAnswer::Missing)?;
    let folder = shortage::watch(tempfile::tempdir_in(scratch)).map_err(NoAnswer::Failed)?;
    command.current_dir(folder.path());
    let captured = shortage::watch(fastlit_shell::capture(command)).map_err(NoAnswer::Failed)?;
    Ok((captured.status, text(captured.stderr)))
}
