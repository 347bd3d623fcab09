//! Finds the leftmost-longest match of a sequence of nodes.
//!
//! From each start, it tries every node's ends from the longest down, so the first way found to the furthest end is
//! the one that POSIX prefers. No node is tried twice at one position, which keeps the search linear in the text.

use std::ops::Range;

use memchr::memmem;
use rustc_hash::FxHashSet;

use super::backreferences::Backtracker;
use super::{Node, Pool};

/// A pattern with back-references needed too deep a search.
pub struct TooComplex;

#[derive(Default)]
pub struct Matcher {
    /// After a match, what each group took. Groups inside a choice or a repeat are left out.
    pub groups: Vec<Range<usize>>,
    /// A node, and the positions at which it is yet to be tried.
    pending: Vec<(usize, Range<usize>)>,
    /// Where each node starts on the path being tried.
    path: Vec<usize>,
    tried: Tried,
}

/// A bit for each node at each position from `base` to `furthest`.
#[derive(Default)]
struct Tried {
    bits: Vec<u64>,
    /// Takes the place of `bits` for a pattern so long that they would be mostly empty.
    pairs: FxHashSet<(usize, usize)>,
    width: usize,
    base: usize,
    furthest: usize,
}

impl Tried {
    const WIDEST: usize = 128;

    fn restart(&mut self, width: usize, base: usize) {
        self.bits.clear();
        self.pairs.clear();
        (self.width, self.base, self.furthest) = (width, base, base);
    }

    #[inline]
    fn has(&self, node: usize, at: usize) -> bool {
        if self.width > Self::WIDEST {
            return self.pairs.contains(&(node, at));
        }
        let bit = (at - self.base) * self.width + node;
        self.bits.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }

    #[inline]
    fn add(&mut self, node: usize, at: usize) {
        self.furthest = self.furthest.max(at);
        if self.width > Self::WIDEST {
            self.pairs.insert((node, at));
            return;
        }
        let bit = (at - self.base) * self.width + node;
        if bit / 64 >= self.bits.len() {
            self.bits.resize(bit / 64 + 8, 0);
        }
        self.bits[bit / 64] |= 1 << (bit % 64);
    }
}

impl Matcher {
    /// `original` is `text` before it was put in lower case, if it was.
    pub fn find(
        &mut self,
        pool: &Pool,
        nodes: &[Node],
        groups: usize,
        text: &[u8],
        original: &[u8],
    ) -> Result<Option<Range<usize>>, TooComplex> {
        self.groups.clear();
        self.groups.resize(groups, 0..0);
        if let [Node::Text(start, end)] = *nodes {
            return Ok(find_text(text, &pool.text[start..end]).map(|at| at..at + end - start));
        }
        if !nodes.iter().any(|&node| pool.contains(node, &|node| matches!(node, Node::Backreference(_)))) {
            self.tried.restart(nodes.len() + 1, 0);
            self.path.resize(nodes.len() + 1, 0);
            return Ok(first_match(pool, nodes, text, |start| self.longest_from(pool, nodes, text, start)));
        }
        let mut search =
            Backtracker { pool, text, original, groups: vec![None; groups], best: None, steps: 0, gave_up: false };
        let found = first_match(pool, nodes, text, |start| {
            search.try_at(nodes, start);
            search.best.as_ref().map(|best| best.0).or(search.gave_up.then_some(start))
        });
        self.groups = search.best.into_iter().flat_map(|best| best.1).map(Option::unwrap_or_default).collect();
        if search.gave_up { Err(TooComplex) } else { Ok(found) }
    }

    fn longest_from(&mut self, pool: &Pool, nodes: &[Node], text: &[u8], start: usize) -> Option<usize> {
        if start > self.tried.furthest {
            self.tried.restart(nodes.len() + 1, start);
        }
        let mut best = None;
        let mut next = Some((0, start));
        while let Some((mut index, mut at)) = next {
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
                    Node::Loop(body) => pool.loop_ends(body, text, &[at], is_tried),
                    Node::Choice(..) | Node::Optional(_) => pool.ends(node, text, &[at]),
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
fn find_text(text: &[u8], literal: &[u8]) -> Option<usize> {
    let near = text.len().min(8);
    let nearby = (0..near).find(|&at| text[at] == literal[0] && text[at..].starts_with(literal));
    nearby.or_else(|| memmem::find(&text[near..], literal).map(|at| near + at))
}

/// Calls `end_from` on the places where a match could start, in order, until it gives an end. If the pattern has
/// literal text on its first line, only lines with that text are tried.
fn first_match(
    pool: &Pool,
    nodes: &[Node],
    text: &[u8],
    mut end_from: impl FnMut(usize) -> Option<usize>,
) -> Option<Range<usize>> {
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
    let Some((literal, leads)) = literals.max_by_key(|&(literal, leads)| (literal.len(), leads)) else {
        return try_starts(untried..text.len() + 1);
    };
    let finder = memmem::Finder::new(literal);
    loop {
        let found = untried + finder.find(&text[untried..])?;
        let line_start = || memchr::memrchr(b'\n', &text[untried..found]).map_or(untried, |end| untried + end + 1);
        if let Some(range) = try_starts(if leads { found } else { line_start() }..found + 1) {
            return Some(range);
        }
        untried = found + 1;
    }
}
