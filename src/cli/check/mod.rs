//! `fastlit check [FLAGS] PATH…`

mod config;
mod excerpts;
pub mod formats;

use super::Failure;
use config::Config;
use fastlit_driver::project::{self, BuildChoice, Flag, Request};
use formats::Format;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::PathBuf;

/// Checks Fortran, CUDA Fortran and OpenCL C sources, with no compiler.
#[derive(clap::Parser)]
#[command(
    name = "check",
    bin_name = "fastlit check",
    override_usage = "fastlit check [OPTIONS] [FLAGS] [PATH]...",
    after_help = "Flags, as flang, gfortran, nvfortran and clang spell them:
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
    #[arg(default_value = ".", value_name = "PATH")]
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
    /// The compile_commands.json to take files and flags from, or its folder [default: one in . or build]
    #[arg(short = 'p', long, value_name = "DIR")]
    build: Option<PathBuf>,
    /// Ignore compile_commands.json and fpm.toml
    #[arg(long, conflicts_with = "build")]
    no_build: bool,
    /// Whose macros and extensions apply: gfortran, nvfortran, flang or ifx [default: by the flags]
    #[arg(long, value_name = "NAME")]
    compiler: Option<String>,
    /// How many diagnostics of one file to show; 0 is all
    #[arg(long, value_name = "N", default_value = "50")]
    max_per_file: usize,
    /// Ignore fastlit.toml
    #[arg(long)]
    no_config: bool,
    /// The number of threads [default: one a core]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

/// Parts the compilers' flags, each with its value, from the other words.
fn split_flags(words: impl IntoIterator<Item = OsString>) -> (Vec<Flag>, Vec<OsString>) {
    let (mut flags, mut rest, mut words) = (Vec::new(), Vec::new(), words.into_iter());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy().into_owned();
        if text == "--" {
            rest.extend([word].into_iter().chain(&mut words));
        } else if !text.starts_with('-')
            || text.starts_with("--")
            || text.starts_with("-j")
            || matches!(&*text, "-" | "-h" | "-p")
        {
            rest.push(word);
        } else {
            let value = project::takes_value(&text).then(|| words.next()).flatten();
            flags.push([text].into_iter().chain(value.map(|it| it.to_string_lossy().into_owned())).collect());
        }
    }
    (flags, rest)
}

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let (flags, rest) = split_flags(args.iter().cloned());
    let options: Options = clap::Parser::parse_from(rest);
    let report = check(&options, &flags).map_err(|error| error.to_string())?;
    let mut console = super::console(options.color);
    formats::print(&mut console, options.format, &report, NonZero::new(options.max_per_file));
    console.finish()?;
    Ok(i32::from(report.files.iter().flat_map(|file| &file.diagnostics).any(|it| it.severity.fails())))
}

fn check(options: &Options, flags: &[Flag]) -> Result<project::Report, project::Error> {
    let places = options.paths.iter().map(|path| if path == "-" { &options.stdin_name } else { path });
    let config = if options.no_config { Config::default() } else { Config::find(places)? };
    let compiler = Vec::from_iter(options.compiler.iter().map(|name| vec![format!("--compiler={name}")]));
    project::check(&Request {
        paths: &options.paths,
        stdin_name: &options.stdin_name,
        build: match &options.build {
            Some(path) => BuildChoice::Commands(path.clone()),
            None if options.no_build => BuildChoice::None,
            None => BuildChoice::Nearest,
        },
        is_excluded: &|path| config.is_excluded(path),
        flags_for: &|path| [&config.flags_for(path), flags, &compiler].concat(),
        threads: options.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get),
    })
}
