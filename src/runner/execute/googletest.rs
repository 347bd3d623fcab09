//! GoogleTest programs: each test in one is a test of the suite, and runs in a process of its own.

use super::Executor;
use crate::discovery::join;
use crate::suite::{GoogleTest, Kind};
use crate::{Config, Error, Outcome, Suite, Test, Verdict};
use fastlit_shell::{Environment, literal};
use std::ffi::OsString;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::Arc;

fn words(format: &GoogleTest, program: &Path, flags: &[&str]) -> Vec<OsString> {
    let python = program.extension().is_some_and(|extension| extension == "py").then_some(&format.python);
    let before = format.run_under.iter().chain(python).map(|word| literal::restore(word));
    before.chain([program.into()]).chain(flags.iter().map(OsString::from)).collect()
}

pub(crate) fn list_folder(suite: &Arc<Suite>, config: &Arc<Config>, folder: &str) -> Result<Vec<Test>, Error> {
    let Some(format) = &config.format.googletest else { return Ok(Vec::new()) };
    let mut tests = Vec::new();
    for inner in &format.folders {
        let folder = if matches!(&**inner, "." | "") { folder.to_owned() } else { join(folder, inner) };
        for entry in suite.source_root.join(literal::restore(&folder)).read_dir().into_iter().flatten().flatten() {
            let name = literal::decode(entry.file_name().as_bytes());
            let is_named = format.prefixes.iter().any(|start| name.starts_with(start))
                && format.suffixes.iter().any(|end| name.ends_with(end));
            if is_named && !name.starts_with('.') && !config.excludes.contains(&name) && entry.path().is_file() {
                tests.extend(list_program(suite, config, format, &join(&folder, &name))?);
            }
        }
    }
    Ok(tests)
}

/// The tests of a program, or those under a name such as `program/Suite`.
pub(crate) fn list_path(suite: &Arc<Suite>, config: &Arc<Config>, path: &str) -> Result<Vec<Test>, Error> {
    let program = Path::new(path).ancestors().find(|part| suite.source_root.join(part).is_file());
    let (Some(format), Some(program)) = (&config.format.googletest, program) else { return Ok(Vec::new()) };
    let mut tests = list_program(suite, config, format, &program.to_string_lossy())?;
    tests.retain(|test| Path::new(&test.path).starts_with(path));
    Ok(tests)
}

fn list_program(suite: &Arc<Suite>, config: &Arc<Config>, format: &GoogleTest, path: &str) -> Result<Vec<Test>, Error> {
    let program = suite.source_root.join(literal::restore(path));
    let environment = Environment::new(suite.source_root.clone(), config.environment.clone());
    let listing = environment.command(&words(format, &program, &["--gtest_list_tests"])).map(|mut it| it.output());
    let test = |name: String, case| Test::new(suite, config, name, Kind::Case(Box::new((program.clone(), case))));
    let Some(listing) = listing.and_then(Result::ok).filter(|listing| listing.status.success()) else {
        return Ok(vec![test(join(path, "failed_to_discover_tests_from_gtest"), String::new())]);
    };
    let (mut tests, mut group) = (Vec::new(), "");
    let listing = String::from_utf8_lossy(&listing.stdout);
    for line in listing.lines() {
        let name = line.split('#').next().unwrap_or(line).trim();
        if !line.starts_with("  ") {
            group = name.strip_suffix('.').unwrap_or("");
        } else if !group.is_empty() && !group.split('/').chain([name]).any(|part| part.starts_with("DISABLED_")) {
            tests.push(test(format!("{path}/{group}/{name}"), format!("{group}.{name}")));
        }
    }
    Ok(tests)
}

pub(super) fn execute(executor: &mut Executor, test: &Test, program: &Path, case: &str) -> Outcome {
    let Some(format) = test.config.format.googletest.as_ref().filter(|_| !case.is_empty()) else {
        return Outcome::because(Verdict::Fail, format!("{} --gtest_list_tests failed", program.display()));
    };
    if executor.options.no_execute {
        return Outcome::of(Verdict::Pass);
    }
    let words = words(format, program, &[&format!("--gtest_filter={case}"), "--gtest_color=no"]);
    let command = words.iter().map(literal::protect).collect::<Vec<_>>().join(" ");
    executor.workplace.use_existing_directory(program.parent().unwrap_or(program));
    let mut outcome = executor.run_commands(test, &[(0, command)]);
    if outcome.verdict == Verdict::Pass && outcome.log.contains("[  SKIPPED ] 1 test") {
        outcome.verdict = Verdict::Skipped;
    } else if outcome.verdict == Verdict::Pass && !outcome.log.contains("[  PASSED  ] 1 test") {
        (outcome.verdict, outcome.reason) = (Verdict::Unresolved, Some("it exited without passing its test".into()));
    }
    outcome
}
