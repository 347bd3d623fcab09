//! Finds the leftmost-longest match of a sequence of nodes.
//!
//! From each start, it tries every node's ends from the longest down, so the first way found to the furthest end is
//! the one that POSIX prefers. No node is tried twice at one position, which keeps the search linear in the text.

use std::ops::Range;

use memchr::memmem::Finder;

use super::backreferences::Backtracker;
use super::ends::Ends;
use super::tried::Tried;
use super::{Node, Pool};
use crate::Haystack;

/// A search needed too many steps, or went too deep.
pub struct TooComplex;

/// About how many steps of a run take as long as trying one nested node.
const NESTED_STEP: usize = 8;

#[derive(Default)]
pub struct Matcher {
    /// After a match, what each group took. Groups inside a choice or a repeat are left out.
    pub groups: Vec<Range<usize>>,
    /// A node, and the positions at which it is yet to be tried.
    pending: Vec<(usize, Range<usize>)>,
    /// Where each node starts on the path being tried.
    path: Vec<usize>,
    /// The first slot of each node, as far as they have been needed.
    slots: Vec<usize>,
    tried: Tried,
}

impl Matcher {
    /// `original` is the haystack before it was put in lower case, if it was. Results count from the start of `within`.
    pub fn find(
        &mut self,
        pool: &Pool,
        nodes: &[Node],
        groups: usize,
        haystack: &Haystack,
        original: &[u8],
        within: Range<usize>,
    ) -> Result<Option<Range<usize>>, TooComplex> {
        let (text, original) = (&haystack.text[within.clone()], &original[within.clone()]);
        self.groups.clear();
        self.groups.resize(groups, 0..0);
        if let [Node::Text(start, end)] = *nodes {
            return Ok(find_text(haystack, within, &pool.text[start..end]).map(|at| at..at + end - start));
        }
        if !nodes.iter().any(|&node| pool.contains(node, &|node| matches!(node, Node::Backreference(_)))) {
            self.tried.restart(nodes.len() + 1, 0);
            self.path.resize(nodes.len() + 1, 0);
            self.slots.clear();
            let found = first_match(pool, nodes, haystack, within, |start| self.longest_from(pool, nodes, text, start));
            return if self.tried.is_excessive() { Err(TooComplex) } else { Ok(found) };
        }
        let mut search =
            Backtracker { pool, text, original, groups: vec![None; groups], best: None, steps: 0, gave_up: false };
        let found = first_match(pool, nodes, haystack, within, |start| {
            search.try_at(nodes, start);
            search.best.as_ref().map(|best| best.0).or(search.gave_up.then_some(start))
        });
        self.groups = search.best.into_iter().flat_map(|best| best.1).map(Option::unwrap_or_default).collect();
        if search.gave_up { Err(TooComplex) } else { Ok(found) }
    }

    fn longest_from(&mut self, pool: &Pool, nodes: &[Node], text: &[u8], start: usize) -> Option<usize> {
        if start > self.tried.furthest() {
            self.tried.restart(nodes.len() + 1, start);
        }
        let mut best = None;
        let mut next = Some((0, start));
        while let Some((mut index, mut at)) = next {
            if self.tried.is_excessive() {
                return Some(start);
            }
            loop {
                self.path[index] = at;
                let Some(&node) = nodes.get(index) else {
                    if best < Some(at) {
                        best = Some(at);
                        self.record_groups(nodes);
                    }
                    break;
                };
                index += 1;
                let is_tried = |end| self.tried.has(index, end);
                let ends = match node {
                    Node::Run { set, min, max } => {
                        self.pending.push((index, pool.run(set, (min, max), text, at, is_tried)));
                        break;
                    }
                    Node::Loop(_) | Node::Choice(..) | Node::Optional(_) => {
                        self.nested_ends(pool, &nodes[..index], text, at)
                    }
                    _ => match pool.step(node, text, at) {
                        Some(end) => {
                            at = end;
                            continue;
                        }
                        None => break,
                    },
                };
                self.pending.extend(ends.into_iter().map(|end| (index, end..end + 1)));
                break;
            }
            next = self.next_untried();
        }
        best
    }

    /// The ends of the last of `nodes` from `at`, apart from some that it has had before.
    fn nested_ends(&mut self, pool: &Pool, nodes: &[Node], text: &[u8], at: usize) -> Vec<usize> {
        let last = nodes.len() - 1;
        for index in self.slots.len()..=last {
            self.slots.push(self.slots.last().map_or(0, |before| before + pool.slots_in(nodes[index - 1])));
        }
        let mut search = Ends { pool, text, reached: &mut self.tried.nested, steps: 0 };
        let ends = search.of(nodes[last], self.slots[last], &[at]);
        self.tried.steps += NESTED_STEP * search.steps;
        ends
    }

    #[inline]
    fn next_untried(&mut self) -> Option<(usize, usize)> {
        loop {
            let (index, positions) = self.pending.last_mut()?;
            match positions.next_back() {
                Some(at) if self.tried.has(*index, at) => {}
                Some(at) => {
                    self.tried.add(*index, at);
                    return Some((*index, at));
                }
                None => drop(self.pending.pop()),
            }
        }
    }

    fn record_groups(&mut self, nodes: &[Node]) {
        for (node, &at) in nodes.iter().zip(&self.path) {
            match *node {
                Node::Open(group) => self.groups[group].start = at,
                Node::Close(group) => self.groups[group].end = at,
                _ => {}
            }
        }
    }
}

/// Most matches are a few bytes ahead, too near to repay setting up a vectorised search.
fn find_text(haystack: &Haystack, within: Range<usize>, literal: &[u8]) -> Option<usize> {
    let text = &haystack.text[within.clone()];
    let near = text.len().min(8);
    let nearby = (0..near).find(|&at| text[at] == literal[0] && text[at..].starts_with(literal));
    nearby.or_else(|| Some(haystack.find(&Finder::new(literal), within.start + near..within.end)? - within.start))
}

/// Calls `end_from` on the places where a match could start, in order, until it gives an end. If the pattern has
/// literal text on its first line, only lines with that text are tried.
fn first_match(
    pool: &Pool,
    nodes: &[Node],
    haystack: &Haystack,
    within: Range<usize>,
    mut end_from: impl FnMut(usize) -> Option<usize>,
) -> Option<Range<usize>> {
    let text = &haystack.text[within.clone()];
    let first = nodes.iter().find(|node| !matches!(node, Node::Open(_) | Node::WordStart));
    let mut first_bytes = [false; 256];
    let may_be_empty = pool.add_first_bytes(nodes, &mut first_bytes);
    let mut try_starts = |mut starts: Range<usize>| loop {
        if !may_be_empty {
            starts.start += text[starts.start..starts.end.min(text.len())]
                .iter()
                .position(|&byte| first_bytes[usize::from(byte)])?;
        }
        let start = starts.next()?;
        if first.is_none_or(|&node| pool.step(node, text, start).is_some())
            && let Some(end) = end_from(start)
        {
            return Some(start..end);
        }
    };
    let mut untried = text.len().min(4);
    if let Some(found) = try_starts(0..untried) {
        return Some(found);
    }
    let first_line = nodes.iter().position(|&node| pool.may_match_newline(node)).map_or(nodes, |last| &nodes[..=last]);
    let literals = first_line.iter().filter_map(|node| match *node {
        Node::Text(start, end) => Some((&pool.text[start..end], Some(node) == first)),
        _ => None,
    });
    let Some((literal, leads)) = literals.max_by_key(|&(literal, leads)| (haystack.rarity(literal), leads)) else {
        return try_starts(untried..text.len() + 1);
    };
    let finder = Finder::new(literal);
    loop {
        let found = haystack.find(&finder, within.start + untried..within.end)? - within.start;
        let line_start = || memchr::memrchr(b'\n', &text[untried..found]).map_or(untried, |end| untried + end + 1);
        if let Some(range) = try_starts(if leads { found } else { line_start() }..found + 1) {
            return Some(range);
        }
        untried = found + 1;
    }
}
