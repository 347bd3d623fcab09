//! The commits between a good revision and a bad one, and the search among them.

use std::collections::HashMap;

/// Commits are numbered so that parents come first. The last is the bad end.
pub struct History {
    pub hashes: Vec<String>,
    parents: Vec<Vec<usize>>,
}

impl History {
    /// From `git rev-list --parents --topo-order --reverse`.
    pub fn parse(listing: &str) -> History {
        let hashes: Vec<String> = listing.lines().filter_map(|line| line.split(' ').next()).map(String::from).collect();
        let numbers: HashMap<&str, usize> = hashes.iter().map(String::as_str).zip(0..).collect();
        let parents = |line: &str| line.split(' ').skip(1).filter_map(|hash| numbers.get(hash).copied()).collect();
        History { parents: listing.lines().map(parents).collect(), hashes }
    }

    /// For each commit, whether it is this one or among its ancestors.
    fn ancestry(&self, commit: usize) -> Vec<bool> {
        let mut reached = vec![false; self.hashes.len()];
        reached[commit] = true;
        for index in (0..=commit).rev() {
            if reached[index] {
                self.parents[index].iter().for_each(|&parent| reached[parent] = true);
            }
        }
        reached
    }
}

/// What is known about where one test broke.
#[derive(Clone, PartialEq)]
pub struct Search {
    /// In order. The last is known to be bad, and the others are its ancestors.
    pub suspects: Vec<usize>,
    /// Commits at which the test cannot be judged.
    skipped: Vec<usize>,
}

impl Search {
    pub fn new(history: &History) -> Search {
        Search { suspects: (0..history.hashes.len()).collect(), skipped: Vec::new() }
    }

    pub fn would_learn_from(&self, commit: usize) -> bool {
        self.suspects.last() != Some(&commit)
            && self.suspects.binary_search(&commit).is_ok()
            && !self.skipped.contains(&commit)
    }

    /// `is_bad` is `None` where the test could not be judged.
    pub fn learn(&mut self, history: &History, commit: usize, is_bad: Option<bool>) {
        let Some(is_bad) = is_bad else { return self.skipped.push(commit) };
        let ancestry = history.ancestry(commit);
        self.suspects.retain(|&suspect| ancestry[suspect] == is_bad);
    }

    /// The commit that best halves the suspects. It keeps away from skipped ones, since broken builds come in runs.
    pub fn next(&self, history: &History) -> Option<usize> {
        // For each suspect, how many suspects are it or its ancestors.
        let mut weights = vec![0; history.hashes.len()];
        for &commit in &self.suspects {
            weights[commit] = match history.parents[commit][..] {
                [parent] => weights[parent] + 1,
                [] => 1,
                _ => {
                    let ancestry = history.ancestry(commit);
                    self.suspects.iter().filter(|&&suspect| ancestry[suspect]).count()
                }
            };
        }
        let avoided: Vec<usize> = self.skipped.iter().map(|&it| weights[it]).chain([0, self.suspects.len()]).collect();
        let room = |commit: &usize| avoided.iter().map(|weight| weight.abs_diff(weights[*commit])).min();
        self.suspects.iter().copied().filter(|&commit| self.would_learn_from(commit)).max_by_key(room)
    }

    pub fn steps_left(&self) -> u32 {
        self.suspects.len().next_power_of_two().ilog2()
    }
}
