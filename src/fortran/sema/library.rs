//! The units that a file may use: the bundled modules, and the other files of a project.

use std::sync::{OnceLock, RwLock};

use fastlit_fortran_syntax::Name;

use crate::exports::Exports;
use crate::{SymbolId, Unit};

/// Unit numbers below this belong to the bundled modules.
pub(crate) const BUNDLED_SLOTS: u32 = 64;

pub(crate) static BUNDLED: [OnceLock<Unit>; BUNDLED_SLOTS as usize] =
    [const { OnceLock::new() }; BUNDLED_SLOTS as usize];

/// The checked files whose symbols other files refer to. Threads may share it.
#[derive(Default)]
pub struct Library {
    units: boxcar::Vec<OnceLock<Unit>>,
    pub(crate) exports: RwLock<Exports>,
}

impl Library {
    pub(crate) fn reserve(&self) -> u32 {
        self.units.push(OnceLock::new()) as u32 + BUNDLED_SLOTS
    }

    /// Makes a checked file's modules available to others.
    pub fn publish(&self, unit: Unit) -> &Unit {
        self.slot(unit.number).get_or_init(|| unit)
    }

    fn slot(&self, number: u32) -> &OnceLock<Unit> {
        match number.checked_sub(BUNDLED_SLOTS) {
            Some(index) => &self.units[index as usize],
            None => &BUNDLED[number as usize],
        }
    }

    // Out of line, so that looking up a file's own symbol stays small enough to be inlined.
    #[inline(never)]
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
    /// It is to be done without. The text follows its name in a warning.
    Opaque(String),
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
