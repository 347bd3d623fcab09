//! The commands that run in the shell's own process.

mod diff;
mod glob;
mod state;
mod text;

use crate::prepare::Prepared;
use crate::status::Negation;
use crate::{Abort, Dialect, Environment};
use fastlit_source::shortage;
use fastlit_tool::Invocation;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

pub(crate) use glob::glob;
pub(crate) use text::all_echoes_agree;

/// A command that only reads and writes streams, and so may stand in a pipeline.
pub(crate) type Filter = fn(&mut Invocation, &Environment) -> io::Result<i32>;

/// Whether bash itself looks at the command's name, and not a program in front of it.
fn is_seen_by_bash(command: &Prepared) -> bool {
    !command.has_env && command.negations.iter().all(|negation| *negation == Negation::Plain)
}

/// The name of the command, if it is one that changes the shell or the file system.
pub(crate) fn shell_command<'a>(
    command: &'a Prepared,
    dialect: Dialect,
    is_alone: bool,
) -> Result<Option<&'a str>, Abort> {
    let name = command.words[0].to_str().unwrap_or_default();
    if dialect != Dialect::Lit {
        return Ok((matches!(name, "cd" | "export") && is_seen_by_bash(command)).then_some(name));
    }
    let is_echo = name == "@echo" || name == "echo" && is_alone;
    if !is_echo && !matches!(name, ":" | "cd" | "pushd" | "popd" | "export" | "mkdir" | "rm" | "umask" | "ulimit") {
        Ok(None)
    } else if command.has_env {
        Err(Abort::Refused(format!("Error: 'env' cannot call '{name}'")))
    } else if command.negations.contains(&Negation::Crash) {
        Err(Abort::Refused(format!("Error: 'not --crash' cannot call '{name}'")))
    } else if !is_alone {
        Err(Abort::Refused(format!("Unsupported: '{name}' cannot be part of a pipeline")))
    } else {
        Ok((!is_echo).then_some(name))
    }
}

pub(crate) fn filter(command: &Prepared, dialect: Dialect, is_alone: bool) -> Option<Filter> {
    let (Prepared { words, environment, .. }, is_lit) = (command, dialect == Dialect::Lit);
    // A device or a named pipe may never end, so it is left to a real `cat`, which streams.
    let is_stream = |word| environment.cwd.join(word).metadata().is_ok_and(|file| !file.is_file() && !file.is_dir());
    Some(match words[0].as_bytes() {
        b"true" => |_, _| Ok(0),
        b"false" => |_, _| Ok(1),
        b":" if is_seen_by_bash(command) => |_, _| Ok(0),
        b"echo" | b"@echo" if is_lit && is_alone => text::lit_echo,
        // In a pipeline lit runs the system's `echo`.
        b"echo" if all_echoes_agree(&words[1..]) => text::system_echo,
        b"cat" if is_lit && !words[1..].iter().any(is_stream) => text::cat,
        b"diff" if is_lit => diff::diff,
        b"env" if is_lit => text::print_environment,
        _ => return None,
    })
}

/// Whether lit's `env` does with these words what the real one does.
pub(crate) fn all_envs_agree(words: &[OsString]) -> bool {
    let mut rest = &words[1..];
    while let [option, name, after @ ..] = rest
        && option == "-u"
        && name.as_bytes().first().is_some_and(|&first| first != b'-')
        && !name.as_bytes().contains(&b'=')
    {
        rest = after;
    }
    let is_option = |word: &OsString| word.as_bytes().starts_with(b"-");
    let command = rest.iter().find(|word| is_option(word) || !word.as_bytes().contains(&b'='));
    command.is_some_and(|command| !is_option(command))
}

/// Applies the options and assignments of `env`, and gives the number of words used, its name included.
pub(crate) fn apply_env(words: &[OsString], environment: &mut Environment) -> usize {
    let mut used = 1;
    while let Some(word) = words.get(used) {
        if word == "-u" {
            used += 1;
            let Some(name) = words.get(used) else { break };
            environment.unset(name);
        } else if word == "-i" {
            environment.clear();
        } else if !environment.assign(word) {
            break;
        }
        used += 1;
    }
    used
}

/// The words before a `--`, and those after it, which are all operands.
fn split_at_dashes(args: &[OsString]) -> (&[OsString], &[OsString]) {
    args.iter().position(|word| word == "--").map_or((args, &[]), |at| (&args[..at], &args[at + 1..]))
}

/// Whether a word spells a long option, which Python's `getopt` lets it shorten.
fn is_long_option(word: &[u8], option: &str) -> bool {
    word.len() > 2 && option.as_bytes().starts_with(word)
}

/// The contents of a file that a command names, or of standard input for `-`.
fn read_operand(call: &mut Invocation, operand: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if operand == Path::new("-") {
        return call.stdin.read_to_end(&mut bytes).map(|_| bytes);
    }
    shortage::watch(std::fs::read(call.cwd.join(operand)))
        .map_err(|error| io::Error::other(format!("{}: {error}", operand.display())))
}
