//! Matches by plain backtracking, for the patterns whose future depends on what they captured.

use std::ops::Range;

use super::{MAX_STEPS, Node, Pool};

/// A search that needs more choices open at once is given up and reported as an error.
const MAX_DEPTH: usize = 2000;

/// What is left to match: these nodes, and then what was left outside them.
#[derive(Clone, Copy)]
struct Rest<'a> {
    nodes: &'a [Node],
    outer: Option<&'a Rest<'a>>,
    /// For the body of a loop, where this round began: a round that takes nothing is the last.
    round_start: Option<usize>,
}

pub struct Backtracker<'a> {
    pub pool: &'a Pool,
    pub text: &'a [u8],
    /// `text` in its own case, in which a back-reference compares.
    pub original: &'a [u8],
    pub groups: Vec<Option<Range<usize>>>,
    pub best: Option<(usize, Vec<Option<Range<usize>>>)>,
    pub steps: usize,
    pub gave_up: bool,
}

impl Backtracker<'_> {
    pub fn try_at(&mut self, nodes: &[Node], start: usize) {
        self.explore(Rest { nodes, outer: None, round_start: None }, start, 0);
    }

    fn explore(&mut self, mut rest: Rest, mut at: usize, depth: usize) {
        self.steps += 1;
        self.gave_up |= depth > MAX_DEPTH || self.steps > MAX_STEPS + 100 * self.text.len();
        while !self.gave_up {
            let here = rest;
            let Some(&node) = rest.nodes.split_off_first() else {
                match rest.outer {
                    Some(_) if rest.round_start == Some(at) => {}
                    Some(outer) => {
                        rest = *outer;
                        continue;
                    }
                    None => self.accept(at),
                }
                return;
            };
            let pool = self.pool;
            let inside = |index: usize, outer, round_start| Rest {
                nodes: &pool.sequences[index],
                outer: Some(outer),
                round_start,
            };
            match node {
                Node::Run { set, min, max } => {
                    let ends = pool.run(set, (min, max), self.text, at, |_| false);
                    return ends.rev().for_each(|end| self.explore(rest, end, depth + 1));
                }
                Node::Choice(first, end) => {
                    return (first..end).for_each(|index| self.explore(inside(index, &rest, None), at, depth + 1));
                }
                Node::Optional(index) => self.explore(inside(index, &rest, None), at, depth + 1),
                Node::Loop(index) => self.explore(inside(index, &here, Some(at)), at, depth + 1),
                Node::Open(group) => return self.explore_with((group, at), rest, at, depth),
                Node::Close(group) => {
                    let start = self.groups[group].as_ref().map_or(at, |open| open.start);
                    return self.explore_with((group, start), rest, at, depth);
                }
                Node::Backreference(group) => match self.groups[group].clone() {
                    Some(range) if self.original[at..].starts_with(&self.original[range.clone()]) => at += range.len(),
                    _ => return,
                },
                _ => match pool.step(node, self.text, at) {
                    Some(end) => at = end,
                    None => return,
                },
            }
        }
    }

    /// Goes on with a group that reaches from `start` to here.
    fn explore_with(&mut self, (group, start): (usize, usize), rest: Rest, at: usize, depth: usize) {
        let old = self.groups[group].replace(start..at);
        self.explore(rest, at, depth + 1);
        self.groups[group] = old;
    }

    /// Keeps a whole match, if it is the longest so far.
    fn accept(&mut self, end: usize) {
        if self.best.as_ref().is_none_or(|best| best.0 < end) {
            self.best = Some((end, self.groups.clone()));
        }
    }
}
