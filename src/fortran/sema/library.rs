//! The units that a file may use: the bundled modules, and the other files of a project.

use std::sync::{OnceLock, PoisonError, RwLock};

use fastlit_fortran_syntax::Name;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Attrs, Scope, ScopeKind, SymbolId, Unit};

/// Unit numbers below this belong to the bundled modules.
pub(crate) const BUNDLED_SLOTS: u32 = 64;

pub(crate) static BUNDLED: [OnceLock<Unit>; BUNDLED_SLOTS as usize] =
    [const { OnceLock::new() }; BUNDLED_SLOTS as usize];

/// The checked files whose symbols other files refer to. Threads may share it.
#[derive(Default)]
pub struct Library {
    units: boxcar::Vec<OnceLock<Unit>>,
    exports: RwLock<Exports>,
}

/// When each name first became public. A module can only pass on the names of those published before it, so a search
/// for a name skips all that came earlier than the name did.
#[derive(Default)]
struct Exports {
    /// The turn in which each unit was published, by its number.
    turns: FxHashMap<u32, usize>,
    first_turns: FxHashMap<Name, usize>,
    bundled: FxHashSet<SymbolId>,
}

impl Exports {
    fn add(&mut self, unit: &Unit, scope: &Scope) {
        for (&name, id) in &scope.names {
            let symbol = &unit.symbols[id.index as usize];
            if symbol.has(Attrs::PUBLIC) || !(scope.default_private || symbol.has(Attrs::PRIVATE)) {
                self.first_turns.entry(name).or_insert(self.turns.len());
            }
        }
        for module in scope.uses.iter().map(|whole| whole.module) {
            if let Some(unit) = BUNDLED.get(module.unit as usize).and_then(OnceLock::get)
                && let Some(inside) = unit.symbols[module.index as usize].scope
                && self.bundled.insert(module)
            {
                self.add(unit, &unit.scopes[inside.index as usize]);
            }
        }
    }
}

impl Library {
    pub(crate) fn reserve(&self) -> u32 {
        self.units.push(OnceLock::new()) as u32 + BUNDLED_SLOTS
    }

    /// Makes a checked file's modules available to others.
    pub fn publish(&self, unit: Unit) -> &Unit {
        let mut exports = self.exports.write().unwrap_or_else(PoisonError::into_inner);
        for scope in unit.scopes.iter().filter(|scope| scope.kind == ScopeKind::Module) {
            exports.add(&unit, scope);
        }
        let turn = exports.turns.len();
        exports.turns.insert(unit.number, turn);
        self.slot(unit.number).get_or_init(|| unit)
    }

    /// False if no chain of USE statements from a module can lead to this name.
    pub(crate) fn may_export(&self, module: SymbolId, name: Name) -> bool {
        let exports = self.exports.read().unwrap_or_else(PoisonError::into_inner);
        let turn = exports.turns.get(&module.unit);
        turn.is_none_or(|turn| exports.first_turns.get(&name).is_some_and(|first| first <= turn))
    }

    fn slot(&self, number: u32) -> &OnceLock<Unit> {
        match number.checked_sub(BUNDLED_SLOTS) {
            Some(index) => &self.units[index as usize],
            None => &BUNDLED[number as usize],
        }
    }

    pub(crate) fn unit(&self, number: u32) -> &Unit {
        self.slot(number).get().expect("a unit is published before its symbols are handed out")
    }
}

impl Unit {
    /// A module of this file, or a submodule under the name `module:submodule`.
    pub fn module(&self, name: Name) -> Option<SymbolId> {
        let symbol = self.scopes.first()?.get(name)?;
        self.symbols[symbol.index as usize].module().map(|_| symbol)
    }
}

#[derive(Clone)]
pub enum ModuleSearch {
    Found(SymbolId),
    NotFound,
    /// It exists but cannot be used, for this reason.
    Unusable(String),
}

/// Finds the modules that are neither bundled nor in the file itself.
pub trait ModuleSource {
    /// `name` is a module's, or `module:submodule`.
    fn find(&self, name: Name) -> ModuleSearch;
}

/// For a file that stands alone.
pub struct NoModules;

impl ModuleSource for NoModules {
    fn find(&self, _: Name) -> ModuleSearch {
        ModuleSearch::NotFound
    }
}
