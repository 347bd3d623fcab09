//! Finds every position at which a nested expression can end, in polynomial time.

use rustc_hash::FxHashSet;

use super::{Node, Pool};

impl Pool {
    /// Where `node` can end if it starts at any of `starts`. Both lists are in ascending order.
    pub(super) fn ends(&self, node: Node, text: &[u8], starts: &[usize]) -> Vec<usize> {
        let mut ends = Vec::new();
        match node {
            Node::Run { set, min, max } => {
                for &start in starts {
                    let last = ends.last().copied();
                    let is_known = |end| Some(end) <= last;
                    ends.extend(self.run(set, (min, max), text, start, is_known).filter(|&end| !is_known(end)));
                }
            }
            Node::Choice(first, end) => {
                (first..end).for_each(|index| ends.extend(self.sequence_ends(index, text, starts)))
            }
            Node::Optional(index) => ends = [starts, &self.sequence_ends(index, text, starts)].concat(),
            Node::Loop(index) => ends = self.loop_ends(index, text, starts, |_| false),
            _ => ends.extend(starts.iter().filter_map(|&start| self.step(node, text, start))),
        }
        ends.sort();
        ends.dedup();
        ends
    }

    fn sequence_ends(&self, index: usize, text: &[u8], starts: &[usize]) -> Vec<usize> {
        // Most branches fail at their first node, and then nothing is allocated.
        let may_start =
            |&start: &usize| self.sequences[index].first().is_none_or(|&node| self.step(node, text, start).is_some());
        let mut positions: Vec<_> = starts.iter().copied().filter(may_start).collect();
        for &node in &self.sequences[index] {
            if !positions.is_empty() && !matches!(node, Node::Open(_) | Node::Close(_)) {
                positions = self.ends(node, text, &positions);
            }
        }
        positions
    }

    /// Leaves out the ends that are `known`, and those only reached through them.
    pub(super) fn loop_ends(
        &self,
        index: usize,
        text: &[u8],
        starts: &[usize],
        known: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let (mut seen, mut frontier, mut ends) = (FxHashSet::default(), starts.to_vec(), Vec::new());
        while !frontier.is_empty() {
            frontier.retain(|&end| !known(end) && seen.insert(end));
            ends.extend(&frontier);
            frontier = self.sequence_ends(index, text, &frontier);
        }
        ends.sort();
        ends
    }
}
