//! `fastlit compare`: where two checkers' diagnostics differ.

use super::options::{SuiteOptions, default_workers};
use super::{Failure, INTERRUPTED};
use fastlit_builtins::called_tool;
use fastlit_builtins::checker::Output;
use fastlit_builtins::checker::{self, Family, MissingChecker, NoAnswer, Site};
use fastlit_expect::printout::module_files::{Files, body};
use fastlit_expect::test_errors::diagnostics;
use fastlit_expect::{Difference, Message};
use fastlit_report::{Changes, Console};
use fastlit_runner::{ConfigOptions, Interrupt, Test};
use fastlit_shell::{Environment, Launcher, Status, literal};
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Shows the diagnostics that appeared, vanished, moved or were reworded between two checkers.
///
/// A test file is checked with the flags of its own RUN lines. Exit status: 0 no difference, 1 some, 2 bad usage.
#[derive(clap::Parser)]
#[command(
    name = "compare",
    bin_name = "fastlit compare",
    after_help = "Examples:
  fastlit compare --old flang-22 src -- -fopenmp
  fastlit compare --old /tmp/before/fastlit tests"
)]
pub struct Options {
    /// A flang, a clang, or another build of fastlit
    #[arg(long, value_name = "EXE|bundled", default_value = "bundled")]
    old: OsString,
    #[arg(long, value_name = "EXE|bundled", default_value = "bundled")]
    new: OsString,
    /// Show every place, and not three of each message
    #[arg(short, long)]
    verbose: bool,
    /// Compare the module files that they write too
    #[arg(long)]
    modules: bool,
    /// How many checkers run at once
    #[arg(short = 'j', long, value_name = "N")]
    workers: Option<NonZeroUsize>,
    /// Start each checker afresh
    #[arg(long)]
    cold: bool,
    /// Fortran or OpenCL files, or folders to search
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// More flags for both checkers
    #[arg(last = true)]
    flags: Vec<OsString>,
}

/// One file under one set of flags.
struct Job {
    file: PathBuf,
    family: Family,
    flags: Vec<OsString>,
}

/// What a checker did in place of answering.
#[derive(Debug, thiserror::Error)]
enum Breakdown {
    #[error("could not be run: {0}")]
    NotRun(#[from] std::io::Error),
    #[error("was not found")]
    Missing,
    #[error("{0}")]
    Died(Status),
    #[error("{status}: {first_line}")]
    Failed { status: Status, first_line: String },
}

/// A checker's diagnostics and the files that it wrote, or what it did in their place.
type Answer = Result<(Vec<Message>, Files), Breakdown>;

pub fn main(args: &[OsString]) -> Result<i32, Failure> {
    let options: Options = clap::Parser::parse_from(args);
    let config = ConfigOptions { no_config: true, ..SuiteOptions::default().config()? };
    let tests = fastlit_runner::discover(&options.paths, &config)?.tests;
    let jobs: Vec<Job> = tests.iter().flat_map(jobs_for).collect();
    if jobs.is_empty() {
        return Err("found no Fortran or OpenCL file".to_owned().into());
    }
    let mut environment = Environment::current()?;
    environment.processor_seconds = Some(60);
    let Some(answers) = ask_both(&jobs, &options, &environment)? else { return Ok(INTERRUPTED) };

    let (mut changes, mut same) = (Changes::default(), 0);
    for (job, answers) in jobs.iter().zip(&answers) {
        same += usize::from(add_answers(&mut changes, job, answers, &environment.cwd));
    }
    let mut console = Console::default();
    changes.show(&mut console, if options.verbose { usize::MAX } else { 3 });
    let (old, new) = (options.old.display(), options.new.display());
    writeln!(console, "{old} and {new} agree on {same} of {} compilations", jobs.len());
    console.finish()?;
    Ok((!changes.is_empty()).into())
}

/// The old and the new checker's answers to each job, unless the user interrupts.
fn ask_both(jobs: &[Job], options: &Options, environment: &Environment) -> Result<Option<Vec<[Answer; 2]>>, Failure> {
    let commands =
        |family: Family| Ok::<_, MissingChecker>([family.command(&options.old)?, family.command(&options.new)?]);
    let (flangs, clangs) = (commands(Family::Flang)?, commands(Family::Clang)?);
    let (interrupt, scratch) = (Interrupt::catch()?, tempfile::tempdir()?);
    fastlit_runner::withhold_inherited_descriptors()?;
    let extra = with_absolute_folders(&options.flags, &environment.cwd);

    let has_opencl = jobs.iter().any(|job| job.family == Family::Clang);
    let headers = clangs.each_ref().map(|clang| if has_opencl { checker::header_flags(clang) } else { Vec::new() });

    let answers: Vec<OnceLock<[Answer; 2]>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let (next, start) = (AtomicUsize::new(0), std::time::SystemTime::now());
    let work = || {
        let mut launcher = if options.cold { Launcher::default() } else { Launcher::warm(start) };
        let mut site = Site { environment, scratch: scratch.path(), launcher: &mut launcher };
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in taken.take_while(|&index| index < jobs.len() && !interrupt.is_set()) {
            let job = &jobs[index];
            let checkers = if job.family == Family::Flang { &flangs } else { &clangs };
            let ask = |side: usize| {
                let headers =
                    if job.flags.first().is_some_and(|first| first == "-cc1") { &headers[side][..] } else { &[] };
                ask(&[&checkers[side], &job.flags, headers, &extra].concat(), &job.file, options.modules, &mut site)
            };
            answers[index].get_or_init(|| [0, 1].map(ask));
        }
    };
    let workers = options.workers.map_or_else(default_workers, NonZeroUsize::get);
    std::thread::scope(|scope| (0..workers.min(jobs.len())).for_each(|_| _ = scope.spawn(work)));
    Ok((!interrupt.is_set()).then(|| answers.into_iter().filter_map(OnceLock::into_inner).collect()))
}

/// Records how two answers differ, and says whether they agree.
fn add_answers(changes: &mut Changes, job: &Job, answers: &[Answer; 2], cwd: &Path) -> bool {
    let file = job.file.strip_prefix(cwd).unwrap_or(&job.file).to_string_lossy();
    let flags = if job.flags.len() > 1 { format!("  [{}]", literal::join(&job.flags)) } else { String::new() };
    for (side, answer) in ["old", "new"].iter().zip(answers) {
        if let Err(what) = answer {
            changes.add_failure(format!("the {side} checker {what}"), format!("{file}{flags}"));
        }
    }
    let [Ok((old, old_files)), Ok((new, new_files))] = answers else { return false };
    let modules = module_differences(old_files, new_files);
    let difference = Difference::between(&file, b"", old, new, Message::eq);
    let agree = difference.is_empty() && modules.is_empty();
    modules.into_iter().for_each(|what| changes.add_module_file(what, format!("{file}{flags}")));
    changes.add_difference(&difference, &flags);
    agree
}

/// The first difference in each module file, checksums aside.
fn module_differences(old: &Files, new: &Files) -> Vec<String> {
    let differ = |name: &String| {
        let Some((old, new)) = old.get(name).zip(new.get(name)) else {
            return Some(format!(
                "only the {} checker wrote {name}",
                if old.contains_key(name) { "old" } else { "new" }
            ));
        };
        let [old, new] = [old, new].map(|text| body(text).into_iter().chain([""]));
        old.zip(new).find(|(old, new)| old != new).map(|(old, new)| format!("{name} had `{old}`, and has `{new}`"))
    };
    old.keys().chain(new.keys().filter(|&name| !old.contains_key(name))).filter_map(differ).collect()
}

/// Even the bundled checker runs as a child here, so that its crash costs one file.
fn ask(command: &[OsString], file: &Path, keeps_files: bool, site: &mut Site) -> Answer {
    let words = [command, &["-fsyntax-only".into(), file.into()]].concat();
    let kept = keeps_files.then(|| tempfile::tempdir_in(site.scratch)).transpose()?;
    let job = checker::Job { folder: kept.as_ref().map(|it| it.path()), ..Default::default() };
    site.launcher.has_started_warm = false;
    let mut ended = checker::run_in_child(&words, job, site);
    // A crash must be the checker's own.
    if site.launcher.has_started_warm && !matches!(ended, Ok(Output { status: Status::Code(0 | 1), .. })) {
        ended = checker::run_in_child(&words, job, &mut Site { launcher: &mut Launcher::default(), ..*site });
    }
    let files = job.folder.map(checker::files_in).transpose()?.unwrap_or_default();
    match ended {
        Ok(Output { status, stderr, .. }) => match (status, diagnostics(&stderr, &file.to_string_lossy())) {
            (Status::SUCCESS, printed) => Ok((printed, files)),
            (Status::Code(1), printed) if !printed.is_empty() => Ok((printed, files)),
            (Status::Signal(_), _) => Err(Breakdown::Died(status)),
            _ => Err(Breakdown::Failed { status, first_line: stderr.lines().next().unwrap_or_default().into() }),
        },
        Err(NoAnswer::Failed(error)) => Err(error.into()),
        Err(_) => Err(Breakdown::Missing),
    }
}

fn family_of(file: &Path) -> Option<Family> {
    match &*file.extension()?.to_str()?.to_ascii_lowercase() {
        "cl" | "clcpp" => Some(Family::Clang),
        "fir" => None,
        suffix => (suffix.starts_with('f') || suffix == "cuf").then_some(Family::Flang),
    }
}

fn jobs_for(test: &Test) -> Vec<Job> {
    let file = test.source();
    let Some(family) = family_of(&file) else { return Vec::new() };
    let commands = fastlit_runner::commands_of(test).unwrap_or_default();
    let mut sets: Vec<Vec<OsString>> =
        commands.iter().filter_map(|words| checking_flags(words, &file, family)).collect();
    sets.sort();
    sets.dedup();
    if sets.is_empty() {
        let opencl = ["-cc1", "-finclude-default-header", "-fdeclare-opencl-builtins"];
        sets.push(if family == Family::Flang { &["-fc1"] } else { &opencl[..] }.iter().map(OsString::from).collect());
    }
    sets.into_iter().map(|flags| Job { file: file.clone(), family, flags }).collect()
}

/// The flags with which a command compiles the file, less those that say what to do with the result.
fn checking_flags(words: &[OsString], file: &Path, family: Family) -> Option<Vec<OsString>> {
    const ACTIONS: [&str; 7] = ["-verify", "-emit-", "-fdebug-", "-ast-", "-fsyntax-only", "-fget-", "-test-io"];
    let start = (0..words.len()).find(|&start| called_tool(&words[start..]).is_some_and(|it| it == family.name()))?;
    let (mut flags, mut words) = (Vec::new(), words[start + 3..].iter());
    while let Some(word) = words.next() {
        match &*word.to_string_lossy() {
            "-o" | "-module-dir" | "-J" => drop(words.next()),
            "-" | "-c" | "-S" | "-E" => {}
            flag if word == file || ACTIONS.iter().any(|action| flag.starts_with(action)) => {}
            other if !other.starts_with('-') && family_of(other.as_ref()).is_some() => return None,
            _ => flags.push(word.clone()),
        }
    }
    // The driver passes `-verify` on as `-Xclang -verify`.
    flags.pop_if(|last| last == "-Xclang");
    Some(flags)
}

/// The checkers run in empty folders, so a relative `-I` must not stay relative.
fn with_absolute_folders(flags: &[OsString], cwd: &Path) -> Vec<OsString> {
    let previous = [None].into_iter().chain(flags.iter().map(|flag| flag.to_str()));
    let absolute =
        |(flag, previous): (&OsString, Option<&str>)| match flag.to_str().and_then(|it| it.strip_prefix("-I")) {
            _ if matches!(previous, Some("-I" | "-include" | "-isystem")) => cwd.join(flag).into(),
            Some(folder) if !folder.is_empty() => ["-I".as_ref(), cwd.join(folder).as_os_str()].join("".as_ref()),
            _ => flag.clone(),
        };
    flags.iter().zip(previous).map(absolute).collect()
}
