//! Scopes, and the unit that holds one file's scopes and symbols.

use fastlit_fortran_syntax::{Loc, Name};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Attrs, Flags, Symbol, SymbolId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ScopeId {
    pub(crate) unit: u32,
    pub(crate) index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScopeKind {
    Global,
    /// A module or a submodule.
    Module,
    MainProgram,
    /// Also an interface body and a statement function.
    Subprogram,
    BlockData,
    DerivedType,
    Block,
    /// FORALL or DO CONCURRENT.
    Forall,
    /// Any other construct with names of its own.
    Construct,
    ImpliedDo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Import {
    /// No IMPORT statement, or only such with names but without ONLY.
    Default,
    Only,
    None,
    All,
}

#[derive(Clone, Debug)]
pub struct Scope {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub symbol: Option<SymbolId>,
    /// Its first statement.
    pub loc: Loc,
    /// A name from a USE statement without ONLY is here only once something has asked for it.
    pub names: FxHashMap<Name, SymbolId>,
    /// Every symbol made in it, in order, also those that another of their name hides.
    pub symbols: Vec<SymbolId>,
    pub children: Vec<ScopeId>,
    pub commons: Vec<SymbolId>,
    /// Its generic names.
    pub(crate) generics: Vec<Name>,
    /// Its other generics, which are used without being named: operators, assignment, and defined input/output.
    pub(crate) operators: Vec<Name>,
    /// The modules used without ONLY.
    pub uses: Vec<WholeUse>,
    pub import: Option<Import>,
    pub imported: FxHashSet<Name>,
    /// It has an IMPORT statement without ONLY, NONE or ALL.
    pub imports_all: bool,
    /// It has a SAVE statement without a list.
    pub saves_all: bool,
    /// A module's names, or a derived type's components, are PRIVATE unless they say otherwise.
    pub default_private: bool,
    /// IMPLICIT NONE(TYPE) holds in it.
    pub implicit_none: bool,
    /// The default memory orders that a program unit, what it contains or the modules that those use require.
    pub memory_orders: Vec<Name>,
    /// Its specification part has been resolved.
    pub(crate) is_specified: bool,
    pub(crate) unseen: Option<Box<crate::unknown::Unseen>>,
    /// It includes a file that was not found.
    pub(crate) has_gap: bool,
}

#[derive(Clone, Debug)]
pub struct WholeUse {
    pub module: SymbolId,
    pub loc: Loc,
    /// Names that were renamed, and so are not accessible as themselves.
    pub renamed: FxHashSet<Name>,
}

impl Scope {
    pub(crate) fn new(kind: ScopeKind, parent: Option<ScopeId>, loc: Loc) -> Scope {
        Scope {
            kind,
            parent,
            symbol: None,
            loc,
            names: FxHashMap::default(),
            symbols: Vec::new(),
            children: Vec::new(),
            commons: Vec::new(),
            generics: Vec::new(),
            operators: Vec::new(),
            uses: Vec::new(),
            import: None,
            imported: FxHashSet::default(),
            imports_all: false,
            saves_all: false,
            default_private: false,
            implicit_none: false,
            memory_orders: Vec::new(),
            is_specified: false,
            unseen: None,
            has_gap: false,
        }
    }

    pub fn get(&self, name: Name) -> Option<SymbolId> {
        self.names.get(&name).copied()
    }

    pub(crate) fn note_generic(&mut self, name: Name) {
        if name.ends_with([')', '.']) { self.operators.push(name) } else { self.generics.push(name) }
    }

    /// Whether a module's users get this symbol of it. An intrinsic that it merely calls is none of its entities.
    pub(crate) fn exports(&self, symbol: &Symbol) -> bool {
        // A group that the checker makes holds a declared reduction.
        (!symbol.is(Flags::GENERATED) || matches!(symbol.class, crate::Class::Namelist(_)))
            && (symbol.has(Attrs::PUBLIC) || !(self.default_private || symbol.has(Attrs::PRIVATE)))
    }

    /// The modules whose names a module's users get too, where it has none of its own by that name.
    pub(crate) fn passed_on(&self) -> &[WholeUse] {
        if self.default_private { &[] } else { &self.uses }
    }

    pub fn is_program_unit(&self) -> bool {
        matches!(self.kind, ScopeKind::Module | ScopeKind::MainProgram | ScopeKind::Subprogram | ScopeKind::BlockData)
    }
}

/// The scopes and symbols of one file. Once the file is checked it is immutable, and other files may share it.
#[derive(Debug, Default)]
pub struct Unit {
    pub(crate) number: u32,
    pub(crate) scopes: Vec<Scope>,
    pub(crate) symbols: Vec<Symbol>,
    /// The symbols that depend on what the checker cannot see, by index.
    pub(crate) doubts: FxHashMap<u32, crate::unknown::Doubt>,
    /// It has such symbols, or uses a unit that has.
    pub(crate) has_doubts: bool,
}
