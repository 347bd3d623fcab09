//! `fastlit lint PATH…`: finds dead checks, and runs nothing.

use super::Failure;
use super::check::formats::{self, Format};
use super::options::{SuiteOptions, default_workers};
use fastlit_driver::project::{Findings, Report, from_here};
use fastlit_lint::Finding;
use fastlit_runner::{ConfigOptions, Test};
use fastlit_source::{Diagnostic, Severity, Span};
use std::collections::HashMap;
use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

/// Finds dead checks: directives that are misspelt, lack their colon, or have a prefix that no RUN line uses.
///
/// Exit status: 0 none, 1 some, 2 bad usage.
#[derive(clap::Parser)]
#[command(name = "lint", bin_name = "fastlit lint")]
pub struct Options {
    /// Test files, or folders to search
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// How to print the findings
    #[arg(long, value_enum, default_value = "pretty")]
    format: Format,
    /// When to colour the excerpts
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    color: clap::ColorChoice,
    /// The number of threads [default: one a core]
    #[arg(short = 'j', long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    #[command(flatten)]
    suites: SuiteOptions,
}

/// What was learnt of one test.
#[derive(Default)]
struct Linted {
    file: PathBuf,
    /// Kept only if there are findings.
    source: Vec<u8>,
    findings: Vec<Finding>,
    /// Why its RUN lines could not be read.
    obstacle: Option<String>,
    /// Its commands that name other files, which they may check, each with the name of that file.
    outward_commands: Vec<(String, String)>,
}

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let options: Options = clap::Parser::parse_from(args);
    let config = ConfigOptions { only_reads: true, ..options.suites.config()? };
    let tests = fastlit_runner::discover(&options.paths, &config)?.tests;
    let next = AtomicUsize::new(0);
    let work = || {
        let taken = std::iter::repeat_with(|| tests.get(next.fetch_add(1, Ordering::Relaxed))).map_while(|test| test);
        taken.filter_map(|test| lint(test).transpose()).collect::<Result<Vec<_>, _>>()
    };
    let mut linted: Vec<Linted> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..options.threads.map_or_else(default_workers, NonZero::get)).map(|_| scope.spawn(work)).collect();
        threads.into_iter().map(|thread| thread.join().expect("lint does not panic")).collect::<Result<Vec<_>, _>>()
    })?
    .into_iter()
    .flatten()
    .collect();
    if linted.is_empty() {
        return Err("found no file with a RUN line".into());
    }
    linted.sort_unstable_by(|a, b| a.file.as_os_str().cmp(b.file.as_os_str()));
    let mut outward = HashMap::<String, String>::new();
    for (name, command) in linted.iter_mut().flat_map(|test| test.outward_commands.drain(..)) {
        outward.entry(name).or_default().extend([&command, "\n"]);
    }
    let report = Report { files: linted.into_iter().map(|test| present(test, &outward)).collect(), notes: Vec::new() };
    let mut console = super::console(options.color);
    formats::print(&mut console, options.format, &report, None);
    console.finish()?;
    Ok(report.files.iter().any(|file| !file.diagnostics.is_empty()).into())
}

/// Nothing for a file with no RUN line.
fn lint(test: &Test) -> Result<Option<Linted>, Failure> {
    let file = test.source();
    if !file.is_file() {
        return Ok(None);
    }
    let source = std::fs::read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
    let commands = match fastlit_runner::possible_commands(test, &source) {
        Ok(commands) if commands.is_empty() => return Ok(None),
        Ok(commands) => commands,
        Err(error) => return Ok(Some(Linted { file, obstacle: Some(error.to_string()), ..Linted::default() })),
    };
    let findings = fastlit_lint::lint(&source, &commands);
    let mut outward_commands = Vec::new();
    for command in &commands {
        let paths = command.split([' ', '=', '<', '"', '\'']).filter(|word| word.starts_with('/')).map(Path::new);
        let others =
            paths.filter(|path| path.as_os_str() != file.as_os_str() && path.extension().is_some_and(|it| it != "tmp"));
        outward_commands
            .extend(others.filter_map(|path| Some((path.file_name()?.to_str()?.to_owned(), command.clone()))));
    }
    let source = if findings.is_empty() { Vec::new() } else { source };
    Ok(Some(Linted { file, source, findings, obstacle: None, outward_commands }))
}

fn present(Linted { file, source, mut findings, obstacle, .. }: Linted, outward: &HashMap<String, String>) -> Findings {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    if let Some(commands) = outward.get(&*name) {
        findings.retain(|finding| !finding.is_excused_by(&name, commands.as_bytes()));
    }
    let mut shown =
        Findings::empty(if findings.is_empty() && obstacle.is_none() { file.clone() } else { from_here(&file) });
    let id = shown.sources.add(shown.path.clone(), source);
    shown.diagnostics.extend(obstacle.map(|cause| Diagnostic::new(Severity::Unchecked, None, cause)));
    shown.diagnostics.extend(findings.into_iter().map(|Finding { place, problem }| {
        Diagnostic::new(
            Severity::Error,
            Span { file: id, start: place.start as u32, end: place.end as u32 },
            problem.to_string(),
        )
    }));
    shown
}
