//! Finding the items that carry some labels, without visiting the others.

use std::rc::Rc;

use rustc_hash::FxHashMap;

pub type Label = u64;

/// So few items are quicker to try than to sift.
pub const FEW: usize = 4;

/// Sets of items, each split by label when a search first gets to it.
#[derive(Default)]
pub struct Sieve {
    labels: Vec<Vec<Label>>,
    /// The first has every item.
    sets: Vec<Set>,
    /// Searches that come to the same items by different labels share the rest of their work.
    numbers: FxHashMap<Rc<[u32]>, usize>,
}

struct Set {
    items: Rc<[u32]>,
    subsets: Option<FxHashMap<Label, usize>>,
}

impl Sieve {
    /// Items are known by their positions. One that is `None` is never found.
    pub fn new(labels: Vec<Option<Vec<Label>>>) -> Sieve {
        let items = (0..).zip(&labels).filter(|(_, labels)| labels.is_some()).map(|(item, _)| item).collect();
        let labels = labels.into_iter().map(Option::unwrap_or_default).collect();
        Sieve { labels, sets: vec![Set { items, subsets: None }], numbers: FxHashMap::default() }
    }

    /// In order, every item that has a label of each group, and perhaps a few more.
    pub fn select(&mut self, groups: impl Iterator<Item = Vec<Label>>) -> Vec<usize> {
        let mut kept = Vec::from_iter(0..self.sets.len().min(1));
        for group in groups {
            let size = self.size(&kept);
            if size <= FEW {
                break;
            }
            let mut narrower = Vec::new();
            for &set in &kept {
                let subsets = self.split(set);
                narrower.extend(group.iter().filter_map(|label| subsets.get(label)));
            }
            narrower.sort_unstable();
            narrower.dedup();
            if self.size(&narrower) < size {
                kept = narrower;
            }
        }
        let mut items: Vec<_> = kept.iter().flat_map(|&set| &*self.sets[set].items).map(|&it| it as usize).collect();
        items.sort_unstable();
        items.dedup();
        items
    }

    fn size(&self, sets: &[usize]) -> usize {
        sets.iter().map(|&set| self.sets[set].items.len()).sum()
    }

    fn split(&mut self, set: usize) -> &FxHashMap<Label, usize> {
        let subsets = self.sets[set].subsets.take().unwrap_or_else(|| {
            let labelled = |&item: &u32| self.labels[item as usize].iter().map(move |&label| (label, item));
            let mut pairs: Vec<_> = self.sets[set].items.iter().flat_map(labelled).collect();
            pairs.sort_unstable();
            let groups = pairs.chunk_by(|one, other| one.0 == other.0);
            groups.map(|group| (group[0].0, self.number(group.iter().map(|&(_, item)| item).collect()))).collect()
        });
        self.sets[set].subsets.insert(subsets)
    }

    fn number(&mut self, items: Rc<[u32]>) -> usize {
        *self.numbers.entry(items).or_insert_with_key(|items| {
            self.sets.push(Set { items: items.clone(), subsets: None });
            self.sets.len() - 1
        })
    }
}
