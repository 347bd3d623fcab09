//! Where a name comes from among the modules that pass on each other's names, without a search through them all.

use std::sync::{Arc, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::*;

const WORDS: usize = 32;
const BLOCK: usize = 64 * WORDS;

/// A set of module numbers. It shares blocks with the sets that it was made from.
#[derive(Default)]
struct Reach(Vec<Option<Arc<[u64; WORDS]>>>);

impl Reach {
    fn of(number: usize) -> Reach {
        let (mut blocks, mut words) = (vec![None; number / BLOCK], [0; WORDS]);
        words[number % BLOCK / 64] = 1 << (number % 64);
        blocks.push(Some(Arc::new(words)));
        Reach(blocks)
    }

    fn contains(&self, number: usize) -> bool {
        let block = self.0.get(number / BLOCK).and_then(Option::as_ref);
        block.is_some_and(|words| words[number % BLOCK / 64] >> (number % 64) & 1 == 1)
    }

    /// `other` has lower numbers.
    fn add(&mut self, other: &Reach) {
        for (ours, theirs) in self.0.iter_mut().zip(&other.0) {
            match (ours, theirs) {
                (Some(ours), Some(theirs)) if !Arc::ptr_eq(ours, theirs) => {
                    Arc::make_mut(ours).iter_mut().zip(&**theirs).for_each(|(ours, theirs)| *ours |= theirs)
                }
                (ours @ None, _) => ours.clone_from(theirs),
                _ => {}
            }
        }
    }
}

/// The modules that do more with a name than pass it on, by number.
#[derive(Default)]
struct Holders {
    exporting: Vec<usize>,
    /// They keep it to themselves, or rename it.
    hiding: Vec<usize>,
}

/// The modules that pass names on, and those that they use.
#[derive(Default)]
pub(crate) struct Exports {
    numbers: FxHashMap<SymbolId, usize>,
    /// Each module, with itself and those whose names it passes on.
    modules: Vec<(SymbolId, Reach)>,
    holders: FxHashMap<Name, Holders>,
}

pub(crate) enum Origin {
    Nowhere,
    Module(SymbolId),
    /// It takes a search to tell.
    Unclear,
}

impl Exports {
    fn add(&mut self, cx: &Context, module: SymbolId) -> Option<usize> {
        if let Some(&number) = self.numbers.get(&module) {
            return Some(number);
        }
        let scope = &cx[cx[module].scope?];
        let used: Vec<_> = scope.passed_on().iter().filter_map(|whole| self.add(cx, whole.module)).collect();
        let number = self.modules.len();
        let mut reach = Reach::of(number);
        used.into_iter().for_each(|used| reach.add(&self.modules[used].1));
        self.modules.push((module, reach));
        self.numbers.insert(module, number);
        let statements: FxHashSet<Loc> = scope.passed_on().iter().map(|whole| whole.loc).collect();
        for (&name, &id) in &scope.names {
            let symbol = &cx[id];
            if symbol.is_plain_use() && symbol.attrs.is_empty() && statements.contains(&symbol.loc) {
                continue;
            } else if scope.exports(symbol) {
                self.holders.entry(name).or_default().exporting.push(number);
            } else if !scope.passed_on().is_empty() {
                self.holders.entry(name).or_default().hiding.push(number);
            }
        }
        for &name in scope.passed_on().iter().flat_map(|whole| &whole.renamed) {
            self.holders.entry(name).or_default().hiding.push(number);
        }
        Some(number)
    }

    fn origin(&self, name: Name, is_reached: impl Fn(usize) -> bool) -> Origin {
        let Some(holders) = self.holders.get(&name) else { return Origin::Nowhere };
        let mut reached = holders.exporting.iter().rev().filter(|&&number| is_reached(number));
        match (reached.next(), reached.next()) {
            (None, _) => Origin::Nowhere,
            (Some(&only), None) if !holders.hiding.iter().rev().any(|&number| is_reached(number)) => {
                Origin::Module(self.modules[only].0)
            }
            _ => Origin::Unclear,
        }
    }
}

impl Context<'_> {
    /// Takes note of a module whose names are all resolved.
    pub(crate) fn index_exports(&self, module: SymbolId) {
        self.library.exports.write().unwrap_or_else(PoisonError::into_inner).add(self, module);
    }

    /// The origin of a name that a module may pass on.
    pub(crate) fn origin_behind(&self, module: SymbolId, name: Name) -> Origin {
        let exports = self.library.exports.read().unwrap_or_else(PoisonError::into_inner);
        exports.numbers.get(&module).map_or(Origin::Unclear, |&number| {
            let reach = &exports.modules[number].1;
            exports.origin(name, |holder| reach.contains(holder))
        })
    }

    /// The origin of a name among some modules, which have been indexed and include all whose names they pass on.
    pub(crate) fn origin_among(&self, is_included: impl Fn(SymbolId) -> bool, name: Name) -> Origin {
        let exports = self.library.exports.read().unwrap_or_else(PoisonError::into_inner);
        exports.origin(name, |holder| is_included(exports.modules[holder].0))
    }
}
