//! The record that keeps a search from trying a node twice at one position.

use rustc_hash::FxHashMap;

/// A set of pairs of a row and a position, in which a row's positions tend to lie together.
#[derive(Default)]
pub(super) struct SparseBits {
    words: FxHashMap<(usize, usize), u64>,
    furthest: usize,
}

impl SparseBits {
    pub fn has(&self, row: usize, at: usize) -> bool {
        self.words.get(&(row, at / 64)).is_some_and(|word| word >> (at % 64) & 1 != 0)
    }

    /// Says whether the pair is new.
    pub fn add(&mut self, row: usize, at: usize) -> bool {
        self.furthest = self.furthest.max(at);
        let word = self.words.entry((row, at / 64)).or_default();
        std::mem::replace(word, *word | 1 << (at % 64)) != *word
    }

    #[inline]
    fn clear(&mut self) {
        if !self.words.is_empty() {
            self.words.clear();
            // Clearing takes time for all the room in the table.
            self.words.shrink_to(64);
            self.furthest = 0;
        }
    }
}

/// A bit for each node at each position from `base` to `furthest`.
#[derive(Default)]
pub(super) struct Tried {
    bits: Vec<u64>,
    /// Takes the place of `bits` for a pattern so long that they would be mostly empty.
    sparse: SparseBits,
    /// The slots of the repeats inside nodes.
    pub nested: SparseBits,
    width: usize,
    base: usize,
    furthest: usize,
    pub steps: usize,
}

impl Tried {
    const WIDEST: usize = 128;

    pub fn restart(&mut self, width: usize, base: usize) {
        self.bits.clear();
        self.sparse.clear();
        self.nested.clear();
        (self.width, self.base, self.furthest, self.steps) = (width, base, base, 0);
    }

    pub fn furthest(&self) -> usize {
        self.furthest.max(self.nested.furthest)
    }

    /// Whether the work since the last restart is out of all proportion to the text that it covered.
    pub fn is_excessive(&self) -> bool {
        self.steps > super::MAX_STEPS && self.steps - super::MAX_STEPS > 1000 * (self.furthest() - self.base)
    }

    #[inline]
    pub fn has(&self, node: usize, at: usize) -> bool {
        if self.width > Self::WIDEST {
            return self.sparse.has(node, at);
        }
        let bit = (at - self.base) * self.width + node;
        self.bits.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 != 0)
    }

    #[inline]
    pub fn add(&mut self, node: usize, at: usize) {
        self.furthest = self.furthest.max(at);
        self.steps += 1;
        if self.width > Self::WIDEST {
            self.sparse.add(node, at);
            return;
        }
        let bit = (at - self.base) * self.width + node;
        if bit / 64 >= self.bits.len() {
            self.bits.resize(bit / 64 + 8, 0);
        }
        self.bits[bit / 64] |= 1 << (bit % 64);
    }
}
