//! Finds every position at which a nested expression can end.
//!
//! Each unbounded repeat in it has a slot, which records the ends that the repeat has reached. What follows from an
//! end is the same however it was reached, so a search gives each end once.

use super::tried::SparseBits;
use super::{Node, Pool, UNBOUNDED};

pub(super) struct Ends<'a> {
    pub pool: &'a Pool,
    pub text: &'a [u8],
    pub reached: &'a mut SparseBits,
    /// How many times a node has been tried at a position.
    pub steps: usize,
}

impl Ends<'_> {
    /// Where `node` can end if it starts at any of `starts`. Both lists are in ascending order. `slot` is its first.
    pub fn of(&mut self, node: Node, slot: usize, starts: &[usize]) -> Vec<usize> {
        let (pool, text, mut ends) = (self.pool, self.text, Vec::new());
        match node {
            Node::Run { set, min, max } => {
                for &start in starts {
                    let run = pool.run(set, (min, max), text, start, |end| self.reached.has(slot, end));
                    let last = ends.last().copied();
                    ends.extend(run.filter(|&end| match max {
                        UNBOUNDED => self.reached.add(slot, end),
                        _ => Some(end) > last,
                    }));
                }
            }
            Node::Choice(first, end) => {
                for index in first..end {
                    ends.extend(self.of_sequence(index, slot + pool.slots(first..index), starts));
                }
            }
            Node::Optional(index) => ends = [starts, &self.of_sequence(index, slot, starts)].concat(),
            Node::Loop(index) => {
                let mut frontier = starts.to_vec();
                while !frontier.is_empty() {
                    frontier.retain(|&end| self.reached.add(slot, end));
                    ends.extend(&frontier);
                    frontier = self.of_sequence(index, slot + 1, &frontier);
                }
            }
            _ => ends.extend(starts.iter().filter_map(|&start| pool.step(node, text, start))),
        }
        self.steps += starts.len();
        ends.sort();
        ends.dedup();
        ends
    }

    fn of_sequence(&mut self, index: usize, mut slot: usize, starts: &[usize]) -> Vec<usize> {
        let (pool, text) = (self.pool, self.text);
        // Most branches fail at their first node, and then nothing is allocated.
        let may_start =
            |&start: &usize| pool.sequences[index].first().is_none_or(|&node| pool.step(node, text, start).is_some());
        let mut positions: Vec<_> = starts.iter().copied().filter(may_start).collect();
        for &node in pool.sequences[index].iter().filter(|node| !matches!(node, Node::Open(_) | Node::Close(_))) {
            if positions.is_empty() {
                break;
            }
            positions = self.of(node, slot, &positions);
            slot += pool.slots_in(node);
        }
        positions
    }
}

impl Pool {
    pub(super) fn add_sequence(&mut self, nodes: Vec<Node>) -> usize {
        let own: usize = nodes.iter().map(|&node| self.slots_in(node)).sum();
        self.slot_totals.push(self.slots(0..self.sequences.len()) + own);
        self.sequences.push(nodes);
        self.sequences.len() - 1
    }

    fn slots(&self, sequences: std::ops::Range<usize>) -> usize {
        let before = |index: usize| self.slot_totals[..index].last().copied().unwrap_or(0);
        before(sequences.end) - before(sequences.start)
    }

    pub(super) fn slots_in(&self, node: Node) -> usize {
        match node {
            Node::Run { max: UNBOUNDED, .. } => 1,
            Node::Choice(first, end) => self.slots(first..end),
            Node::Optional(index) => self.slots(index..index + 1),
            Node::Loop(index) => 1 + self.slots(index..index + 1),
            _ => 0,
        }
    }
}
