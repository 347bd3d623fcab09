//! `fastlit check [FLAGS] PATH…`

mod config;
mod excerpts;
mod formats;

use super::Failure;
use fastlit_driver::project::{self, Input, ProjectFlags};
use fastlit_report::Console;
use formats::Format;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

/// Checks Fortran, CUDA Fortran and OpenCL C sources, with no compiler.
#[derive(clap::Parser)]
#[command(
    name = "check",
    bin_name = "fastlit check",
    override_usage = "fastlit check [OPTIONS] [FLAGS] <PATH>...",
    after_help = "Flags, as flang and clang spell them:
  -I DIR, -D NAME[=VALUE], -U NAME   Include and module folders, and macros
  -cpp                               Apply -D and the predefined macros under any suffix
  -cuda                              CUDA Fortran under any suffix
  -fopenmp, -fopenacc                Check directives
  -ffixed-form, -ffree-form, -ffixed-line-length=N
  -fdefault-real-8, -fdefault-double-8, -fdefault-integer-8
  -pedantic, -WNAME, -Wno-NAME, -Werror, -w
  -cl-std=CL3.0                      The version of OpenCL C

Examples:
  fastlit check src/
  fastlit check -cuda -I include -DDOUBLE --format=sarif src/ test/"
)]
pub struct Options {
    /// Files and folders, in any order; - is standard input
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to print the diagnostics
    #[arg(long, value_enum, default_value = "pretty")]
    format: Format,
    /// When to colour the excerpts
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// The file that standard input stands in for; its suffix gives the language
    #[arg(long, value_name = "FILE", default_value = "<stdin>")]
    stdin_name: PathBuf,
    /// Ignore fastlit.toml
    #[arg(long)]
    no_config: bool,
    /// The number of threads [default: one a core]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

/// Parts the compilers' flags, each with its value, from the other words.
fn split_flags(words: impl IntoIterator<Item = OsString>) -> (Vec<Vec<String>>, Vec<OsString>) {
    let (mut flags, mut rest, mut words) = (Vec::new(), Vec::new(), words.into_iter());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        if text == "--" {
            rest.extend([word].into_iter().chain(&mut words));
        } else if !text.starts_with('-')
            || text.starts_with("--")
            || text.starts_with("-j")
            || text == "-"
            || text == "-h"
        {
            rest.push(word);
        } else {
            let value = ProjectFlags::takes_value(&text).then(|| words.next()).flatten();
            flags.push([text].into_iter().chain(value.map(|it| it.to_string_lossy().into_owned())).collect());
        }
    }
    (flags, rest)
}

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let (flags, rest) = split_flags(args.iter().cloned());
    let options: Options = clap::Parser::parse_from(rest);
    let places = options.paths.iter().map(|path| if path == "-" { &options.stdin_name } else { path });
    let config = if options.no_config { config::Config::default() } else { config::find(places)? };
    let inputs = project::find_inputs(&options.paths, &options.stdin_name, &config.excludes)?;
    let flags = ProjectFlags::parse(&[config.flags, flags].concat(), inputs.iter().any(Input::is_opencl))
        .map_err(|it| it.to_string())?;
    if inputs.is_empty() {
        return Err(Failure("these paths hold no Fortran or OpenCL C files".into()));
    }
    let threads = options.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let findings =
        project::check(&inputs, &flags, threads).map_err(|error| format!("cannot start a thread: {error}"))?;

    let mut console = Console::default();
    if options.color != clap::ColorChoice::Auto {
        console.colour = options.color == clap::ColorChoice::Always;
    }
    formats::print(&mut console, options.format, &findings);
    console.finish()?;
    Ok(i32::from(findings.iter().flat_map(|file| &file.diagnostics).any(|it| it.severity.fails())))
}
