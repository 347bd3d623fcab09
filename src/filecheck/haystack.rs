//! A text that is searched for many literals. Once scanning it has cost more than an index would, it gets one.

use std::cell::{Cell, OnceCell};
use std::ops::Range;

use memchr::memmem::Finder;

/// The index lists where each run of this many bytes stands.
const GRAM: usize = 4;
/// About how many scans of a text take as long as indexing it.
const SCANS_PER_INDEX: usize = 64;
/// An index takes up to six bytes for each byte of text.
const MOST_INDEXED: usize = 64 << 20;

pub struct Haystack<'a> {
    pub text: &'a [u8],
    scanned: Cell<usize>,
    index: OnceCell<Index>,
}

/// Every position in the text, in order of the hash of the bytes there and then in ascending order.
struct Index {
    positions: Vec<u32>,
    /// Where each hash's positions start.
    starts: Vec<u32>,
    hash_bits: u32,
}

fn hash(gram: &[u8], bits: u32) -> usize {
    (u32::from_le_bytes([gram[0], gram[1], gram[2], gram[3]]).wrapping_mul(0x9e37_79b1) >> (32 - bits)) as usize
}

impl Index {
    fn new(text: &[u8]) -> Self {
        let hash_bits = (text.len() / 2).max(2).ilog2();
        let mut starts = vec![0; (1 << hash_bits) + 1];
        text.windows(GRAM).for_each(|gram| starts[hash(gram, hash_bits)] += 1);
        (1..starts.len()).for_each(|hash| starts[hash] += starts[hash - 1]);
        let mut positions = vec![0; text.len()];
        for (at, gram) in text.windows(GRAM).enumerate().rev() {
            let start = &mut starts[hash(gram, hash_bits)];
            *start -= 1;
            positions[*start as usize] = at as u32;
        }
        Index { positions, starts, hash_bits }
    }

    /// The offset in `literal` of its rarest gram, and the places where that may stand.
    fn rarest(&self, literal: &[u8]) -> Option<(usize, &[u32])> {
        let hashes = literal.windows(GRAM).map(|gram| hash(gram, self.hash_bits));
        let places = hashes.map(|hash| &self.positions[self.starts[hash] as usize..self.starts[hash + 1] as usize]);
        places.enumerate().min_by_key(|(_, places)| places.len())
    }
}

impl<'a> Haystack<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Haystack { text, scanned: Cell::new(0), index: OnceCell::new() }
    }

    fn rarest(&self, literal: &[u8]) -> Option<(usize, &[u32])> {
        let pays = self.scanned.get() / SCANS_PER_INDEX > self.text.len() && self.text.len() <= MOST_INDEXED;
        pays.then(|| self.index.get_or_init(|| Index::new(self.text)))?.rarest(literal)
    }

    /// Of several literals that a match must hold, the one with the greatest rarity is the best to search for.
    pub fn rarity(&self, literal: &[u8]) -> impl Ord + use<> {
        (self.rarest(literal).map(|(_, places)| std::cmp::Reverse(places.len())), literal.len())
    }

    /// The first place at which `literal` lies wholly `within` a range.
    pub fn find(&self, literal: &Finder, within: Range<usize>) -> Option<usize> {
        let (text, needle) = (&self.text[..within.end], literal.needle());
        // A common gram is quicker to scan for.
        if let Some((offset, places)) = self.rarest(needle).filter(|(_, places)| places.len() <= within.len() / 32) {
            let ahead = &places[places.partition_point(|&place| (place as usize) < within.start + offset)..];
            let starts = ahead.iter().map(|&place| place as usize - offset);
            return starts.take_while(|&start| start < within.end).find(|&start| text[start..].starts_with(needle));
        }
        let found = literal.find(&text[within.start..]);
        self.scanned.set(self.scanned.get().saturating_add(found.unwrap_or(within.len())));
        found.map(|found| within.start + found)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_index_finds_what_a_scan_finds() {
        let text: String = (0..3000).map(|number| format!("{} ", number * 7 % 1000)).collect();
        let haystack = Haystack::new(text.as_bytes());
        for number in 0..3000 {
            let (literal, within) = (format!(" {} ", number % 1100), number..text.len() - 2 * number);
            let expected = text[within.clone()].find(&literal).map(|found| within.start + found);
            assert_eq!(haystack.find(&Finder::new(&literal), within), expected, "{literal}");
        }
        assert!(haystack.index.get().is_some());
    }
}
