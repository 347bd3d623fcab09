//! How long each test took last time, and whether it failed: lit's `.lit_test_times.txt`.
//!
//! The file only orders tests, so one that cannot be read or written is no error.

use crate::{Outcome, Test, Verdict, scratch};
use rustc_hash::{FxHashMap, FxHashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::rc::Rc;

const FILE_NAME: &str = ".lit_test_times.txt";

/// One suite's file. A run of one test must not take long over the lines of 50,000 others.
#[derive(Default)]
struct Times<'a> {
    /// The seconds of the chosen tests, by path: negative for a failure.
    chosen: FxHashMap<&'a str, Option<f32>>,
    other_lines: String,
}

/// By each suite's output folder.
#[derive(Default)]
pub struct Timings<'a>(FxHashMap<&'a OsStr, Times<'a>>);

impl<'a> Timings<'a> {
    pub(crate) fn of(tests: impl Iterator<Item = &'a Test>) -> Self {
        let mut timings = Timings::default();
        tests.for_each(|test| timings.set(test, None));
        for (folder, times) in &mut timings.0 {
            let text = std::fs::read_to_string(Path::new(folder).join(FILE_NAME)).unwrap_or_default();
            times.other_lines.reserve(text.len());
            for line in text.lines() {
                let Some((seconds, path)) = line.split_once(' ') else { continue };
                match times.chosen.get_mut(path) {
                    Some(known) => *known = seconds.parse().ok().filter(|seconds: &f32| seconds.is_finite()),
                    None => times.other_lines.extend([line, "\n"]),
                }
            }
        }
        timings
    }

    fn set(&mut self, test: &'a Test, seconds: Option<f32>) {
        self.0.entry(test.suite.output_root.as_os_str()).or_default().chosen.insert(&test.path, seconds);
    }

    /// Whether the test failed last time, and its seconds.
    pub(crate) fn previous(&self, test: &Test) -> (bool, f32) {
        let seconds =
            self.0.get(test.suite.output_root.as_os_str()).and_then(|times| *times.chosen.get(&*test.path)?);
        seconds.map_or((false, 0.0), |seconds| (seconds.is_sign_negative(), seconds.abs()))
    }

    /// Those of these indices whose tests failed last time.
    pub fn failures(&self, tests: &[Test], indices: &[usize]) -> FxHashSet<usize> {
        indices.iter().copied().filter(|&index| self.previous(&tests[index]).0).collect()
    }

    pub fn record(&mut self, tests: &'a [Test], outcomes: &[Rc<Outcome>]) {
        for (test, outcome) in tests.iter().zip(outcomes).filter(|(_, outcome)| outcome.verdict > Verdict::Skipped) {
            let sign = if outcome.verdict.is_failure() { -1.0 } else { 1.0 };
            self.set(test, Some(sign * outcome.elapsed.as_secs_f32()));
        }
    }

    pub fn save(self) {
        self.0.into_iter().for_each(|(folder, times)| drop(save(folder.as_ref(), times)));
    }
}

/// Writes in place: some file systems flush a file that is renamed over another or emptied, which takes longer than
/// a small run does.
fn save(folder: &Path, times: Times) -> io::Result<()> {
    let mut text = times.other_lines.into_bytes();
    for (path, seconds) in times.chosen.iter().filter_map(|(path, seconds)| Some((path, (*seconds)?))) {
        writeln!(text, "{seconds:e} {path}")?;
    }
    scratch::make_folder(folder)?;
    let mut file = File::options().write(true).create(true).truncate(false).open(folder.join(FILE_NAME))?;
    file.lock()?;
    file.write_all(&text)?;
    file.set_len(text.len() as u64)
}
