//! `--watch`: runs again what a saved file affects.
//!
//! Files are polled. That needs no thread, which the runner's workers forbid, and works on every file system.

use super::session::Session;
use super::{Failure, INTERRUPTED, say};
use fastlit_builtins::OWN_PATH;
use fastlit_runner::{Discovery, Interrupt, Test};
use fastlit_shell::literal;
use std::collections::{BTreeMap, BTreeSet};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// For each file, what changes when it is saved.
type Stamps = BTreeMap<PathBuf, (u64, u64, i64, i64)>;

#[derive(Default)]
struct Watched {
    /// Each with whether all its subfolders count, and not only `Inputs`.
    folders: BTreeSet<(PathBuf, bool)>,
    /// Checkers and suite definitions. When one changes, everything runs.
    foundations: BTreeSet<PathBuf>,
    /// Each with the names of the tests that have started it.
    programs: BTreeMap<PathBuf, BTreeSet<String>>,
}

pub fn watch(session: &mut Session, mut discovery: Discovery) -> Result<i32, Failure> {
    let interrupt = Interrupt::catch()?;
    let mut watched = Watched { foundations: [OWN_PATH.clone()].into(), ..Watched::default() };
    watched.foundations.extend(session.options.suites.programs());
    let mut wanted = vec![true; discovery.tests.len()];
    loop {
        watched.add(&discovery);
        let before = watched.stamps();
        let run = session.run(&discovery, &interrupt, &|index| wanted[index])?.1;
        for (test, outcome) in discovery.tests.iter().zip(&run.outcomes) {
            let programs = outcome.programs.iter().filter(|it| !it.iter().any(|part| part == "Output"));
            programs.for_each(|program| _ = watched.programs.entry(program.clone()).or_default().insert(test.name()));
        }
        // What was saved during the run counts, but not what the tests themselves wrote.
        let mut seen = watched.stamps();
        let sources: BTreeSet<PathBuf> = discovery.tests.iter().map(Test::source).collect();
        seen.extend(before.into_iter().filter(|(path, _)| {
            sources.contains(path) || watched.is_foundation(path) || watched.programs.contains_key(path)
        }));
        if !interrupt.is_set() {
            writeln!(session.console, "\nWatching for changes; Ctrl-C ends this.");
            session.console.flush();
        }
        let mut changed = BTreeSet::new();
        loop {
            let Some(now) = watched.next_change(&seen, &interrupt) else { return Ok(INTERRUPTED) };
            changed.extend(now.keys().chain(seen.keys()).filter(|path| now.get(*path) != seen.get(*path)).cloned());
            seen = now;
            if changed.contains(&*OWN_PATH) && seen.contains_key(&*OWN_PATH) {
                drop(discovery);
                return Err(std::process::Command::new(&*OWN_PATH).args(std::env::args_os().skip(1)).exec().into());
            }
            drop(std::mem::take(&mut discovery));
            match session.discover() {
                Ok(found) => discovery = found,
                Err(Failure(message)) => {
                    say(&format!("error: {message}"));
                    continue;
                }
            }
            wanted = watched.affected(&discovery.tests, &std::mem::take(&mut changed));
            if wanted.contains(&true) {
                break;
            }
        }
    }
}

impl Watched {
    fn add(&mut self, discovery: &Discovery) {
        for tests in discovery.tests.chunk_by(|a, b| std::sync::Arc::ptr_eq(&a.suite, &b.suite)) {
            let suite = &tests[0].suite;
            self.foundations.extend(suite.definition.clone());
            for (_, scope) in discovery.scopes.iter().filter(|(name, _)| *name == suite.name) {
                let path = suite.source_root.join(literal::restore(scope));
                let is_folder = path.is_dir();
                self.folders.insert((if is_folder { &path } else { path.parent().unwrap_or(&path) }.into(), is_folder));
            }
        }
    }

    fn is_foundation(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        self.foundations.contains(path) || name == "fastlit.toml" || name.ends_with(".cfg") || name.ends_with(".cfg.py")
    }

    fn stamps(&self) -> Stamps {
        let mut files: Vec<PathBuf> = self.foundations.iter().chain(self.programs.keys()).cloned().collect();
        let mut folders: Vec<_> = self.folders.iter().cloned().collect();
        while let Some((folder, is_deep)) = folders.pop() {
            for entry in folder.read_dir().into_iter().flatten().flatten() {
                let name = entry.file_name().to_string_lossy().into_owned();
                if name.starts_with(['.', '#']) || name.ends_with('~') || name == "Output" {
                    continue;
                } else if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    files.push(entry.path());
                } else if is_deep || name == "Inputs" {
                    folders.push((entry.path(), true));
                }
            }
        }
        let stamp =
            |path: PathBuf| path.metadata().ok().map(|it| (path, (it.ino(), it.len(), it.ctime(), it.ctime_nsec())));
        files.into_iter().filter_map(stamp).collect()
    }

    /// Waits until the files differ from `seen` and have stopped changing, as a linker's output takes a while to.
    fn next_change(&self, seen: &Stamps, interrupt: &Interrupt) -> Option<Stamps> {
        let mut last = None;
        while !interrupt.is_set() {
            let start = Instant::now();
            let now = self.stamps();
            if now != *seen && last.as_ref() == Some(&now) {
                return last;
            }
            last = Some(now);
            std::thread::sleep((4 * start.elapsed()).max(Duration::from_millis(100)));
        }
        None
    }

    /// A program affects the tests that started it. Another file affects the test that it is, and those that mention its name. One under `Inputs` that none mentions may
    /// be reached through another, so it affects all the tests beside that folder.
    fn affected(&self, tests: &[Test], changed: &BTreeSet<PathBuf>) -> Vec<bool> {
        if changed.iter().any(|path| self.is_foundation(path)) {
            return vec![true; tests.len()];
        }
        let sources: Vec<PathBuf> = tests.iter().map(Test::source).collect();
        let starters: BTreeSet<&String> = changed.iter().filter_map(|path| self.programs.get(path)).flatten().collect();
        let changed: BTreeSet<&PathBuf> = changed.iter().filter(|path| !self.programs.contains_key(*path)).collect();
        let names: Vec<_> = changed.iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy()).collect();
        let mut is_mentioned = vec![false; names.len()];
        let mut affects = |source: &PathBuf| {
            let text = literal::decode(&std::fs::read(source).unwrap_or_default());
            let found: Vec<usize> = (0..names.len()).filter(|&index| text.contains(&*names[index])).collect();
            found.iter().for_each(|&index| is_mentioned[index] = true);
            !found.is_empty() || changed.contains(source)
        };
        let mut affected: Vec<bool> = sources
            .iter()
            .zip(tests)
            .map(|(source, test)| affects(source) || starters.contains(&test.name()))
            .collect();
        for (path, _) in changed.iter().zip(is_mentioned).filter(|(_, is_mentioned)| !is_mentioned) {
            if let Some(beside) = path.ancestors().find(|folder| folder.ends_with("Inputs")).and_then(Path::parent) {
                affected
                    .iter_mut()
                    .zip(&sources)
                    .for_each(|(affected, source)| *affected |= source.starts_with(beside));
            }
        }
        affected
    }
}
