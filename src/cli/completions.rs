//! `fastlit completions SHELL`

use super::{Failure, bisect, check, compare, lint, options};
use clap::{Arg, Command, CommandFactory};
use fastlit_report::Console;
use std::ffi::OsString;

/// Prints a completion script for a shell.
#[derive(clap::Parser)]
#[command(
    name = "completions",
    bin_name = "fastlit completions",
    after_help = "Example:
  fastlit completions bash > ~/.local/share/bash-completion/completions/fastlit"
)]
struct Options {
    shell: clap_complete::Shell,
}

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let Options { shell } = clap::Parser::parse_from(args);
    let tool = Command::new("tool")
        .about("Be one of LLVM's tools")
        .arg(Arg::new("NAME").value_parser(fastlit_builtins::NAMES));
    let commands = [
        check::Options::command(),
        compare::Options::command(),
        lint::Options::command(),
        bisect::Options::command(),
        Options::command(),
        tool,
    ];
    let commands = commands.map(|command| command.bin_name(clap::builder::Resettable::Reset));
    let (mut script, mut console) = (Vec::new(), Console::default());
    clap_complete::generate(shell, &mut options::Options::command().subcommands(commands), "fastlit", &mut script);
    write!(console, "{}", String::from_utf8_lossy(&script));
    console.finish()?;
    Ok(0)
}
