//! POSIX extended regular expressions, matched leftmost-longest.
//!
//! A check file has thousands of patterns, most of them used once, so nothing is compiled for a pattern. Each distinct
//! `{{…}}` is parsed once into nodes, and a pattern is those nodes and its literal text laid end to end.

mod backreferences;
mod ends;
mod matcher;
mod parse;
mod tried;

use std::ops::Range;

use rustc_hash::FxHashMap;

pub use matcher::Matcher;

pub const UNBOUNDED: u16 = u16::MAX;
/// A search that needs more steps than this, and than its text accounts for, is given up and reported as an error.
const MAX_STEPS: usize = 50_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Node {
    /// A range of [`Pool::text`].
    Text(usize, usize),
    /// Between `min` and `max` bytes of a set.
    Run {
        set: usize,
        min: u16,
        max: u16,
    },
    LineStart,
    LineEnd,
    WordStart,
    WordEnd,
    Open(usize),
    Close(usize),
    Backreference(usize),
    /// Any one of a range of [`Pool::sequences`].
    Choice(usize, usize),
    /// A sequence, or nothing.
    Optional(usize),
    /// A sequence, any number of times.
    Loop(usize),
}

type ByteSet = [bool; 256];

/// What nodes refer to.
#[derive(Default)]
pub struct Pool {
    /// Letters are stored in lower case, and the input is searched in lower case.
    pub ignore_case: bool,
    pub text: Vec<u8>,
    sets: Vec<ByteSet>,
    set_indices: FxHashMap<[u8; 256], usize>,
    sequences: Vec<Vec<Node>>,
    /// For each sequence, the number of unbounded repeats in it and in those before it.
    slot_totals: Vec<usize>,
    /// How many nodes all counted repeats have come to.
    written_out: usize,
}

impl Pool {
    /// Appends literal text to a sequence.
    pub fn push_text(&mut self, nodes: &mut Vec<Node>, text: &[u8]) {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        if self.ignore_case {
            self.text[start..].make_ascii_lowercase();
        }
        match nodes.last_mut() {
            _ if text.is_empty() => {}
            Some(Node::Text(_, end)) if *end == start => *end += text.len(),
            _ => nodes.push(Node::Text(start, self.text.len())),
        }
    }

    /// Whether `node`, or anything inside it, passes `test`.
    fn contains(&self, node: Node, test: &impl Fn(Node) -> bool) -> bool {
        let inside = match node {
            Node::Choice(first, end) => first..end,
            Node::Optional(index) | Node::Loop(index) => index..index + 1,
            _ => return test(node),
        };
        self.sequences[inside].iter().flatten().any(|&inner| self.contains(inner, test))
    }

    /// Adds the bytes that a match of `nodes` can start with to `bytes`, and says whether it can also be empty.
    fn add_first_bytes(&self, nodes: &[Node], bytes: &mut ByteSet) -> bool {
        nodes.iter().all(|&node| match node {
            Node::Text(start, _) => {
                bytes[usize::from(self.text[start])] = true;
                false
            }
            Node::Run { set, min, .. } => {
                bytes.iter_mut().zip(self.sets[set]).for_each(|(byte, member)| *byte |= member);
                min == 0
            }
            Node::Choice(first, end) => {
                self.sequences[first..end].iter().filter(|branch| self.add_first_bytes(branch, bytes)).count() > 0
            }
            Node::Optional(index) | Node::Loop(index) => {
                self.add_first_bytes(&self.sequences[index], bytes);
                true
            }
            Node::Backreference(_) => {
                bytes.fill(true);
                true
            }
            _ => true,
        })
    }

    fn may_match_newline(&self, node: Node) -> bool {
        self.contains(node, &|node| match node {
            Node::Text(start, end) => self.text[start..end].contains(&b'\n'),
            Node::Run { set, .. } => self.sets[set][usize::from(b'\n')],
            _ => false,
        })
    }

    /// Where a node with at most one way to match ends, if it matches at `at`.
    #[inline]
    fn step(&self, node: Node, text: &[u8], at: usize) -> Option<usize> {
        let is_word = |at: usize| text.get(at).is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let holds = match node {
            Node::Text(start, end) => {
                let literal = &self.text[start..end];
                return (text.get(at) == literal.first() && text[at..].starts_with(literal))
                    .then_some(at + literal.len());
            }
            Node::LineStart => at == 0 || text[at - 1] == b'\n',
            Node::LineEnd => text.get(at).is_none_or(|&byte| byte == b'\n'),
            Node::WordStart => is_word(at) && !is_word(at.wrapping_sub(1)),
            Node::WordEnd => !is_word(at) && is_word(at.wrapping_sub(1)),
            _ => true,
        };
        holds.then_some(at)
    }

    /// The positions at which a run from `at` can end. It stops short of the first end for which `known` holds.
    #[inline]
    fn run(
        &self,
        set: usize,
        (min, max): (u16, u16),
        text: &[u8],
        at: usize,
        known: impl Fn(usize) -> bool,
    ) -> Range<usize> {
        let (set, first) = (&self.sets[set], at + usize::from(min));
        let limit = if max == UNBOUNDED { text.len() } else { text.len().min(at + usize::from(max)) };
        let mut end = at;
        loop {
            if max == UNBOUNDED && end >= first && known(end) {
                return first..end;
            }
            if end == limit || !set[usize::from(text[end])] {
                return first..end + 1;
            }
            end += 1;
        }
    }
}
