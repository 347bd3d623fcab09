//! Which of the discovered tests run, and in what order.

use crate::{Error, Test, Timings};
use fancy_regex::Regex;
use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    Lexical,
    Random,
    /// Those that failed last time, then the slowest.
    #[default]
    Smart,
}

#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub filter: Option<String>,
    pub filter_out: Option<String>,
    pub only_failed: bool,
    /// Which shard, from 1, and of how many.
    pub shard: Option<(usize, usize)>,
    pub max_tests: Option<usize>,
    pub order: Order,
}

impl Selection {
    /// The test of whether a name passes `--filter` and `--filter-out`.
    pub fn name_filter(&self) -> Result<impl Fn(&str) -> bool + use<>, Error> {
        let compile = |pattern: &Option<String>| {
            let compile = |pattern: &String| {
                Regex::new(&format!("(?i){pattern}"))
                    .map_err(|cause| Error::BadFilter { pattern: pattern.clone(), cause: Box::new(cause) })
            };
            pattern.as_ref().map(compile).transpose()
        };
        let (keep, drop) = (compile(&self.filter)?, compile(&self.filter_out)?);
        Ok(move |name: &str| {
            let finds = |regex: &Regex| regex.is_match(name).unwrap_or(false);
            keep.as_ref().is_none_or(finds) && !drop.as_ref().is_some_and(finds)
        })
    }
}

/// The indices of the tests to run, in order, how many passed the filters, and their last times. `tests` is sorted by
/// name, and shards are cut from that order, so that every machine cuts the same ones.
pub fn select<'a>(tests: &'a [Test], selection: &Selection) -> Result<(Vec<usize>, usize, Timings<'a>), Error> {
    let mut chosen: Vec<usize> = (0..tests.len()).collect();
    if selection.filter.is_some() || selection.filter_out.is_some() {
        let passes = selection.name_filter()?;
        chosen.retain(|&index| passes(&tests[index].name()));
    }
    let mut filtered = chosen.len();
    if let Some((shard, shards)) = selection.shard {
        chosen = chosen.into_iter().skip(shard - 1).step_by(shards).collect();
    }
    let timings = Timings::of(chosen.iter().map(|&index| &tests[index]));
    if selection.only_failed {
        chosen.retain(|&index| timings.previous(&tests[index]).0);
        filtered = if selection.shard.is_some() { filtered } else { chosen.len() };
    }
    match selection.order {
        Order::Lexical => {}
        Order::Random => {
            let random = RandomState::new();
            chosen.sort_by_cached_key(|index| random.hash_one(index));
        }
        Order::Smart => chosen.sort_by_cached_key(|&index| {
            let (failed, seconds) = timings.previous(&tests[index]);
            Reverse((failed, seconds.to_bits()))
        }),
    }
    chosen.truncate(selection.max_tests.unwrap_or(usize::MAX));
    Ok((chosen, filtered, timings))
}
