//! The commands that run in the shell's own process.

mod diff;
mod state;
mod text;

use crate::{Environment, literal};
use fastlit_source::shortage;
use fastlit_tool::Invocation;
use std::ffi::OsString;
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub(crate) use state::is_shell_command;

/// A command that only reads and writes streams, and so may stand in a pipeline.
pub(crate) type Filter = fn(&mut Invocation, &Environment) -> io::Result<i32>;

pub(crate) fn filter(words: &[OsString], environment: &Environment, is_alone: bool) -> Option<Filter> {
    // A device or a named pipe may never end, so it is left to a real `cat`, which streams.
    let is_stream = |word| environment.cwd.join(word).metadata().is_ok_and(|file| !file.is_file() && !file.is_dir());
    Some(match words[0].as_bytes() {
        b"true" => |_, _| Ok(0),
        b"false" => |_, _| Ok(1),
        b"echo" if is_alone => |call, _| text::echo(call, |flags| flags == b"n" || flags == b"e"),
        // In a pipeline lit runs the system's `echo`, which also takes `-ne`.
        b"echo" => |call, _| text::echo(call, |flags| flags.iter().all(|flag| b"neE".contains(flag))),
        b"cat" if !words[1..].iter().any(is_stream) => text::cat,
        b"diff" => diff::diff,
        b"env" => text::print_environment,
        _ => return None,
    })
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

/// The absolute paths that match, sorted.
pub(crate) fn glob(word: &str, cwd: &Path) -> Vec<OsString> {
    let mut pattern = String::new();
    for character in word.replace("**", "*").chars() {
        let text = character.to_string();
        match literal::restore(&text).to_str() {
            Some(restored) if restored != text => pattern += &glob::Pattern::escape(restored),
            _ => pattern += &text,
        }
    }
    let pattern = Path::new(&glob::Pattern::escape(&cwd.to_string_lossy())).join(pattern);
    let hides_dot_files = !word.rsplit('/').next().unwrap_or(word).starts_with('.');
    let options = glob::MatchOptions { require_literal_leading_dot: hides_dot_files, ..glob::MatchOptions::new() };
    let matches = glob::glob_with(&pattern.to_string_lossy(), options).into_iter().flatten();
    let matches = matches.filter_map(|path| path.inspect_err(|error| shortage::note(error.error())).ok());
    let is_entry = |path: &PathBuf| ![&b"/."[..], b"/.."].iter().any(|end| path.as_os_str().as_bytes().ends_with(end));
    matches.filter(is_entry).map(OsString::from).collect()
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
