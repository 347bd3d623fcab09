//! Holds the input to the directives: their order, their lines, and what may not lie between them.

use std::collections::BTreeSet;
use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::directives::{Directive, Kind};
use crate::options::Options;
use crate::report::Reporter;
use crate::search::Searcher;

pub struct Run<'a, 'r> {
    pub options: &'r Options<'a>,
    pub searcher: Searcher<'a>,
    pub reporter: Reporter<'a, 'r>,
    /// The `--implicit-check-not` patterns, which stand after every positive directive and before the first.
    pub implicit: &'r [Directive<'a>],
}

fn is_unordered(directive: &Directive) -> bool {
    matches!(directive.kind, Kind::Dag | Kind::Not)
}

impl<'a, 'r> Run<'a, 'r> {
    /// Labels are found first, and cut the input into blocks that pass or fail on their own.
    pub fn check(&mut self, directives: &'r [Directive<'a>]) -> bool {
        let (mut start, mut passed) = (0, true);
        for (index, block) in directives.split_inclusive(|directive| directive.kind == Kind::Label).enumerate() {
            let mut end = self.searcher.input.len();
            match block {
                [.., label] if label.kind == Kind::Label => match self.expect(label, start..end, 1) {
                    Some(found) => end = found.end,
                    None => return false,
                },
                [_] if self.implicit.is_empty() => break,
                _ => {}
            }
            if index > 0 && self.options.scope_variables {
                self.searcher.patterns.variables.forget_locals();
            }
            let mut steps = block.split_inclusive(|directive| !is_unordered(directive));
            passed &= steps.try_fold(start, |at, step| self.step(step, at..end)).is_some();
            start = end;
        }
        passed
    }

    /// Matches one positive directive, after the `-DAG`s and `-NOT`s before it. Gives the end of its match.
    fn step(&mut self, step: &'r [Directive<'a>], mut within: Range<usize>) -> Option<usize> {
        let (directive, mut unordered) = step.split_last()?;
        if directive.kind == Kind::End && unordered.is_empty() && self.implicit.is_empty() {
            return Some(within.end);
        }
        let mut implicit = self.implicit;
        let excluded = loop {
            let run_of = |kind, list: &[Directive]| list.iter().take_while(|directive| directive.kind == kind).count();
            let excluded = unordered.split_off(..run_of(Kind::Not, unordered))?;
            let group = unordered.split_off(..run_of(Kind::Dag, unordered))?;
            if group.is_empty() {
                break excluded;
            }
            let covered = self.match_group(group, within.clone())?;
            self.exclude(std::mem::take(&mut implicit), excluded, within.start..covered.start)?;
            within.start = covered.end;
        };
        let mut found = self.expect(directive, within.clone(), 1)?;
        let mut empty_matches = 0;
        for repeat in 2..=directive.count {
            let next = self.expect(directive, found.end..within.end, repeat)?;
            // Once its variables have settled, an empty match repeats itself for ever.
            empty_matches = if next.end == found.end { empty_matches + 1 } else { 0 };
            if empty_matches > 1 && !self.reporter.shows_matches() {
                break;
            }
            found.end = next.end;
        }
        let skipped = within.start..found.start;
        if matches!(directive.kind, Kind::Next | Kind::Empty | Kind::Same) {
            let (line_ends, second_line) = count_line_ends(&self.searcher.input[skipped.clone()]);
            if line_ends != usize::from(directive.kind != Kind::Same) {
                let second_line = (line_ends > 0).then_some(skipped.start + second_line);
                self.reporter.wrong_line(directive, skipped.start, second_line, found);
                return None;
            }
        }
        self.exclude(implicit, excluded, skipped).map(|()| found.end)
    }

    fn expect(&mut self, directive: &'r Directive<'a>, within: Range<usize>, repeat: u32) -> Option<Range<usize>> {
        let found = self.require(directive, within, repeat)?;
        self.reporter.found(&self.searcher, directive, found.clone(), repeat);
        Some(found)
    }

    /// Reports only a failure.
    fn require(&mut self, directive: &'r Directive<'a>, within: Range<usize>, repeat: u32) -> Option<Range<usize>> {
        let errors = match self.searcher.find(directive, within.clone()) {
            Ok(Some(found)) => return Some(found),
            outcome => outcome.err().unwrap_or_default(),
        };
        self.reporter.not_found(&self.searcher, directive, within, repeat, &errors);
        None
    }

    fn exclude(
        &mut self,
        implicit: &'r [Directive<'a>],
        written: &'r [Directive<'a>],
        within: Range<usize>,
    ) -> Option<()> {
        let mut passed = true;
        for directive in implicit.iter().chain(written) {
            let outcome = self.searcher.find(directive, within.clone());
            passed &= matches!(outcome, Ok(None));
            match outcome {
                Ok(Some(found)) => self.reporter.found(&self.searcher, directive, found, 1),
                _ => self.reporter.not_found(
                    &self.searcher,
                    directive,
                    within.clone(),
                    1,
                    &outcome.err().unwrap_or_default(),
                ),
            }
        }
        passed.then_some(())
    }

    /// Gives each of a group of `-DAG`s its first match that overlaps no earlier one's. Gives the range they cover.
    fn match_group(&mut self, group: &'r [Directive<'a>], within: Range<usize>) -> Option<Range<usize>> {
        // The end and the start of each match so far.
        let mut taken = BTreeSet::new();
        // For a pattern that has had to pass over earlier matches, a place up to which it would do the same again.
        let mut progress = FxHashMap::default();
        let is_tracing = self.options.verbosity > 1;
        for directive in group {
            let (mut from, mut resumption) = (within.start, None);
            let found = loop {
                let found = self.require(directive, from..within.end, 1)?;
                if is_tracing {
                    self.reporter.found(&self.searcher, directive, found.clone(), 1);
                }
                let next = taken.range((found.start + 1, 0)..).next().map(|&(end, start)| start..end);
                let Some(earlier) = next.filter(|next| next.start < found.end && !self.options.allow_dag_overlap)
                else {
                    break found;
                };
                if from == within.start && !(is_tracing && self.reporter.shows_matches()) {
                    resumption = self.searcher.identity(directive).map(|same| progress.entry(same).or_insert(0));
                }
                // A later match could come to lie in the part of this one that is not taken.
                resumption = resumption.filter(|_| earlier.start <= found.start);
                from = earlier.end;
                if let Some(resumption) = &mut resumption {
                    from = from.max(**resumption);
                    **resumption = from;
                }
                if is_tracing {
                    self.reporter.discarded(earlier);
                }
            };
            taken.insert((found.end, found.start));
            if !is_tracing {
                self.reporter.found(&self.searcher, directive, found, 1);
            }
        }
        Some(taken.iter().map(|&(_, start)| start).min()?..taken.last()?.0)
    }
}

/// Counts line ends, up to two, and finds the end of the first. A lone CR is one, and so is a pair of CR and LF.
fn count_line_ends(text: &[u8]) -> (usize, usize) {
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    let Some(first) = text.iter().position(is_end) else { return (0, 0) };
    let after = first + 1 + usize::from(text.get(first + 1).is_some_and(|next| is_end(next) && *next != text[first]));
    (1 + usize::from(text[after..].iter().any(is_end)), after)
}
