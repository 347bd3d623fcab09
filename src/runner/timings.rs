//! How long each test took last time, and whether it failed: lit's `.lit_test_times.txt`.
//!
//! The file only orders tests, so one that cannot be read or written is no error.

use crate::{Outcome, Suite, Test, Verdict, scratch};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

const FILE_NAME: &str = ".lit_test_times.txt";

/// For each suite's output folder, its tests' seconds: negative for a failure.
#[derive(Default)]
pub struct Timings(FxHashMap<OsString, FxHashMap<String, f32>>);

impl Timings {
    fn of(&mut self, suite: &Suite) -> &mut FxHashMap<String, f32> {
        self.0.entry(suite.output_root.clone().into()).or_insert_with(|| {
            let text = std::fs::read_to_string(suite.output_root.join(FILE_NAME)).unwrap_or_default();
            let entries = text.lines().filter_map(|line| {
                let (seconds, path) = line.split_once(' ')?;
                Some((path.to_owned(), seconds.parse().ok().filter(|seconds: &f32| seconds.is_finite())?))
            });
            entries.collect()
        })
    }

    /// Whether the test failed last time, and its seconds.
    pub(crate) fn previous(&mut self, test: &Test) -> (bool, f32) {
        self.of(&test.suite).get(&test.path).map_or((false, 0.0), |seconds| (seconds.is_sign_negative(), seconds.abs()))
    }

    /// Those of these indices whose tests failed last time.
    pub fn failures(&mut self, tests: &[Test], indices: &[usize]) -> FxHashSet<usize> {
        indices.iter().copied().filter(|&index| self.previous(&tests[index]).0).collect()
    }

    pub fn record(&mut self, tests: &[Test], outcomes: &[Outcome]) {
        for (test, outcome) in tests.iter().zip(outcomes).filter(|(_, outcome)| outcome.verdict > Verdict::Skipped) {
            let sign = if outcome.verdict.is_failure() { -1.0 } else { 1.0 };
            self.of(&test.suite).insert(test.path.clone(), sign * outcome.elapsed.as_secs_f32());
        }
    }

    pub fn save(&self) {
        self.0.iter().for_each(|(folder, times)| drop(save(folder.as_ref(), times)));
    }
}

/// Writes in place: some file systems flush a file that is renamed over another or emptied, which takes longer than
/// a small run does.
fn save(folder: &Path, times: &FxHashMap<String, f32>) -> io::Result<()> {
    let mut text = Vec::new();
    for (path, seconds) in times {
        writeln!(text, "{seconds:e} {path}")?;
    }
    scratch::make_folder(folder)?;
    let mut file = File::options().write(true).create(true).truncate(false).open(folder.join(FILE_NAME))?;
    file.lock()?;
    file.write_all(&text)?;
    file.set_len(text.len() as u64)
}
