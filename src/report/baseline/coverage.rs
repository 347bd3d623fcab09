//! Which recorded tests a run answers for: those that it would have included, had they existed.

use fastlit_runner::{Discovery, Selection};
use std::collections::{BTreeMap, HashSet};

pub struct Coverage<'a> {
    /// What was searched, as `suite :: folder`. Empty for a run that answers only for the tests that it found.
    searched: HashSet<String>,
    /// The suites that were met.
    suites: HashSet<&'a str>,
    pub(super) homes: &'a BTreeMap<String, String>,
    passes_filters: Box<dyn Fn(&str) -> bool>,
}

impl<'a> Coverage<'a> {
    /// The first shard answers for tests that are gone.
    pub fn of(selection: &Selection, discovery: &'a Discovery) -> Result<Self, String> {
        let is_whole =
            !selection.only_failed && selection.max_tests.is_none() && selection.shard.is_none_or(|it| it.0 == 1);
        let searched = discovery.scopes.iter().filter(|_| is_whole);
        Ok(Coverage {
            searched: searched.map(|(suite, folder)| format!("{suite} :: {folder}")).collect(),
            suites: discovery.scopes.iter().map(|(suite, _)| &**suite).collect(),
            homes: &discovery.homes,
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
