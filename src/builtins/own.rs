//! This binary's tools, and the words that call them.

use fastlit_shell::literal;
use fastlit_tool::Builtin;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::sync::LazyLock;

pub const NAMES: [&str; 10] = [
    "FileCheck",
    "not",
    "count",
    "split-file",
    "test_errors",
    "test_modfile",
    "test_symbols",
    "test_folding",
    "flang",
    "clang",
];

/// The tools that start no other program, each under the name that LLVM gives it.
pub const BUILTINS: &[(&str, Builtin)] = &[
    ("FileCheck", fastlit_filecheck::filecheck),
    ("flang", fastlit_driver::flang),
    ("clang", fastlit_driver::clang),
    ("count", fastlit_filecheck::count),
    ("split-file", fastlit_filecheck::split_file),
];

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
    let spell = |word: &OsString| match word.to_str().filter(|name| NAMES.contains(name)) {
        Some(name) => name.bytes().map(literal::stand_in).collect(),
        None => literal::protect(word),
    };
    words.iter().map(spell).collect::<Vec<_>>().join(" ")
}

pub fn needs_real_compiler(reason: &str) -> String {
    let pointer =
        if reason.contains("--flang") || reason.contains("--clang") { "" } else { "; use --flang or --clang" };
    format!("{reason}{pointer}")
}
