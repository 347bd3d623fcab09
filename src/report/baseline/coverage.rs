//! Which recorded tests a run answers for: those that it would have included, had they existed.

use fastlit_runner::{Discovery, Selection, Test};
use std::collections::{BTreeMap, HashMap, HashSet};

pub struct Coverage<'a> {
    /// What was searched, as `suite :: folder`. Empty for a run that answers only for the tests that it found.
    searched: HashSet<String>,
    /// The suites that were met.
    pub(super) suites: HashSet<&'a str>,
    pub(super) discovery: &'a Discovery,
    /// The indices of the tests that the paths, filters and shard chose.
    pub(super) chosen: HashSet<usize>,
    passes_filters: Box<dyn Fn(&str) -> bool>,
}

impl<'a> Coverage<'a> {
    /// The first shard answers for tests that are gone.
    pub fn of(
        selection: &Selection,
        discovery: &'a Discovery,
        chosen: &[usize],
    ) -> Result<Self, fastlit_runner::Error> {
        let is_whole = !selection.only_failed && selection.shard.is_none_or(|it| it.0 == 1);
        let searched = discovery.scopes.iter().filter(|_| is_whole);
        Ok(Coverage {
            searched: searched.map(|(suite, folder)| format!("{suite} :: {folder}")).collect(),
            suites: discovery.scopes.iter().map(|(suite, _)| &**suite).collect(),
            discovery,
            chosen: chosen.iter().copied().collect(),
            passes_filters: Box::new(selection.name_filter()?),
        })
    }

    /// `recorded_homes` tells where each suite that lay inside another was, in case it is gone with all its tests.
    pub(super) fn includes(&self, name: &str, recorded_homes: &BTreeMap<String, String>) -> bool {
        let lost_home = |name: &&str| {
            let suite = suites_of(name).find(|suite| recorded_homes.contains_key(*suite))?;
            (!self.suites.contains(suite)).then(|| &*recorded_homes[suite])
        };
        let mut places = std::iter::successors(Some(name), lost_home).take(recorded_homes.len() + 1);
        places.any(|place| self.has_searched(place)) && (self.passes_filters)(name)
    }

    /// Whether a test is gone from a suite that was met, and one of the `unrecorded` tests has its file's name. So a
    /// folder that was renamed is not taken for one that the user's paths left out.
    pub(super) fn has_moved(&self, name: &str, unrecorded: &HashMap<(&str, &str), &Test>) -> bool {
        let has_moved = |suite: &str| {
            let path = &name[suite.len() + " :: ".len()..];
            let successor = unrecorded.get(&(suite, file_name(path)));
            successor.is_some_and(|test| test.source().is_file() && !test.suite.source_root.join(path).exists())
        };
        !self.searched.is_empty() && suites_of(name).any(has_moved) && (self.passes_filters)(name)
    }

    fn has_searched(&self, name: &str) -> bool {
        let roots = suites_of(name).map(|suite| suite.len() + " :: ".len());
        let ends = roots.chain(name.match_indices('/').map(|(end, _)| end)).chain([name.len()]);
        ends.into_iter().any(|end| self.searched.contains(&name[..end]))
    }
}

/// The suites that a test's name could mean, since ` :: ` may also stand in a suite's name or a path.
pub(super) fn suites_of(name: &str) -> impl Iterator<Item = &str> {
    name.match_indices(" :: ").map(|(end, _)| &name[..end])
}

pub(super) fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}
