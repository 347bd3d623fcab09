//! Whether a run met the recorded suites, under the recorded names.

use super::coverage::{file_name, suites_of};
use super::{Baseline, BaselineError, Coverage, one_line};
use fastlit_runner::{BUILT_IN_SUITE, Naming, normalise};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// Enough recorded names to tell which folder they start from.
const SAMPLE: usize = 64;

impl Baseline {
    /// How the tests of the built-in suite get the names that this baseline has for them.
    pub fn naming(path: &Path) -> Naming {
        // The run itself reports a baseline that cannot be read.
        let Ok(baseline) = Self::read(path, true) else { return Naming::default() };
        let paths: Vec<&str> = baseline.paths_in(BUILT_IN_SUITE).collect();
        let recorded = paths.iter().step_by(paths.len() / SAMPLE + 1).map(PathBuf::from).collect();
        Naming { anchor: Some(baseline.folder.clone()), recorded }
    }

    fn paths_in<'a>(&'a self, suite: &str) -> impl Iterator<Item = &'a str> {
        let start = format!("{} :: ", one_line(suite));
        self.verdicts.range(start.clone()..).map_while(move |(name, _)| name.strip_prefix(&start))
    }

    fn has_suite(&self, suite: &str) -> bool {
        self.paths_in(suite).next().is_some()
    }

    fn unmet_suites(&self, coverage: &Coverage) -> BTreeSet<&str> {
        let met: HashSet<String> = coverage.suites.iter().map(|suite| one_line(suite)).collect();
        let unmet = self.verdicts.keys().filter(|name| !suites_of(name).any(|suite| met.contains(suite)));
        unmet.filter_map(|name| suites_of(name).next()).collect()
    }

    /// The recorded suites that were not met, though the run's paths lead to where they were, or into it.
    fn lost_suites(&self, coverage: &Coverage) -> Vec<(String, PathBuf)> {
        let unmet = self.unmet_suites(coverage).into_iter();
        let placed =
            unmet.filter_map(|suite| Some((suite.to_owned(), normalise(&self.folder.join(self.places.get(suite)?)))));
        let is_searched = |place: &Path| coverage.discovery.inputs.iter().any(|input| place.starts_with(input));
        let is_taken = |place: &Path| coverage.discovery.tests.iter().any(|test| place_of(test) == Some(place));
        placed.filter(|(_, place)| is_searched(place) || is_taken(place)).collect()
    }

    /// Fails if the gate would pass only because names have changed.
    pub fn require_its_suites(&self, coverage: &Coverage) -> Result<(), BaselineError> {
        if let Some((suite, place)) = self.lost_suites(coverage).into_iter().next() {
            return Err(BaselineError::LostSuite { suite, place });
        }
        let unmet = self.unmet_suites(coverage);
        let unknown: BTreeSet<&str> = coverage.suites.iter().copied().filter(|suite| !self.has_suite(suite)).collect();
        let strangers = || coverage.discovery.tests.iter().filter(|test| unknown.contains(&*test.suite.name));
        let files: HashSet<&str> = strangers().map(|test| file_name(&test.path)).collect();
        let is_elsewhere = |suite: &str| {
            let has_outer = |home: &String| suites_of(home).any(|outer| coverage.suites.contains(outer));
            self.homes.get(suite).is_some_and(has_outer)
                || self.places.get(suite).is_some_and(|it| self.folder.join(it).is_dir())
        };
        let judges_nothing = unknown.len() == coverage.suites.len();
        let is_renamed = |suite: &&str| {
            !is_elsewhere(suite) && (judges_nothing || self.paths_in(suite).any(|path| files.contains(file_name(path))))
        };
        let Some((recorded, stranger)) = unmet.into_iter().find(is_renamed).zip(strangers().next()) else {
            return Ok(());
        };
        Err(BaselineError::RenamedSuite { recorded: recorded.into(), met: stranger.suite.name.clone() })
    }

    pub(super) fn forget_lost_suites(&mut self, coverage: &Coverage) {
        for (lost, _) in self.lost_suites(coverage) {
            self.verdicts.retain(|name, _| suites_of(name).all(|suite| suite != lost));
        }
    }

    /// A run that misses a baseline's only suite judges nothing, which shows. Of several, each needs its place.
    pub(super) fn note_places(&mut self, coverage: &Coverage) {
        let mut places = std::mem::take(&mut self.places);
        for test in &coverage.discovery.tests {
            places.extend(place_of(test).map(|place| (one_line(&test.suite.name), relative(place, &self.folder))));
        }
        places.retain(|suite, _| self.has_suite(suite) && !self.homes.contains_key(suite));
        self.places = if places.len() > 1 || self.unmet_suites(coverage).iter().any(|it| !self.homes.contains_key(*it))
        {
            places
        } else {
            Default::default()
        };
    }
}

/// The folder of the file that defines a test's suite.
fn place_of(test: &fastlit_runner::Test) -> Option<&Path> {
    test.suite.definition.as_deref()?.parent()
}

fn relative(path: &Path, base: &Path) -> PathBuf {
    let shared = path.components().zip(base.components()).take_while(|(a, b)| a == b).count();
    let up = base.components().skip(shared).map(|_| std::path::Component::ParentDir);
    Path::new(".").components().chain(up).chain(path.components().skip(shared)).collect()
}
