//! Name resolution: builds the scopes and symbols of a file, and binds each name to its symbol.
//!
//! A program unit takes three passes: all specification parts, hosts first; what may refer forward to them
//! (initializers, bindings); then the execution parts. Component names are left to expression analysis.

mod attributes;
mod bindings;
mod bundled;
mod constructs;
mod cuda;
mod derived;
mod directives;
mod entities;
mod fetching;
mod implicit;
mod initializers;
mod interfaces;
mod io;
mod merging;
mod names;
mod outline;
mod places;
mod references;
mod specification;
mod statement_functions;
mod storage;
mod subprograms;
mod type_specs;
mod units;
mod uses;

use std::ops::{Deref, DerefMut};

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::interfaces::generic_key;
pub use self::units::{module_key, parent_key};
use crate::*;

pub(crate) struct Resolver<'r, 'a> {
    cx: &'r mut Context<'a>,
    modules: &'r dyn ModuleSource,
    implicit: FxHashMap<ScopeId, implicit::Rules>,
    /// The specification part at hand, if any.
    part: specification::Part<'a>,
    /// This file's modules and submodules that are still to be resolved.
    later_modules: FxHashMap<Name, &'a ast::Unit>,
    open_modules: Vec<Name>,
    /// Those that were not found, and are done without.
    opaque_modules: FxHashSet<Name>,
    /// How many module procedures are being resolved ahead of their turn.
    open_procedures: usize,
    /// The types past the limit on a chain of extensions, which is reported once.
    extended_too_far: FxHashSet<Name>,
    /// Contained subprograms whose specification parts are still to come.
    forward: FxHashMap<SymbolId, &'a ast::Unit>,
    deferred: Vec<(ScopeId, Loc, initializers::Deferred<'a>)>,
    /// Subprograms whose execution parts may yet show that a dummy argument is a procedure.
    unskimmed: Vec<&'a ast::Unit>,
    /// Names that a contained subprogram's specification part declared in its host: where each is read, and
    /// whether IMPLICIT NONE holds there.
    presumed_in_host: FxHashMap<SymbolId, Vec<(Loc, bool)>>,
    /// Stand-ins, in this file, for other files' module scopes, to hold what is looked up through their USEs.
    shadows: FxHashMap<ScopeId, ScopeId>,
    /// Dummy arguments of ENTRY statements that have not been reached yet.
    unreached_dummies: FxHashSet<SymbolId>,
    /// The definitions of separate module procedures, by scope and interface.
    separate_definitions: FxHashMap<(ScopeId, SymbolId), SymbolId>,
    /// By scope and generic, the procedures that are still to be added to it.
    specifics: std::collections::BTreeMap<(ScopeId, SymbolId), Vec<interfaces::Specific<'a>>>,
    /// The procedures of the generics that are being added to.
    generic_members: FxHashMap<SymbolId, FxHashSet<SymbolId>>,
    /// How many procedures of each generic have been resolved for specification expressions.
    prepared_specifics: FxHashMap<SymbolId, usize>,
    /// For a scope with many USE statements, the first of them that leads to each module.
    routes: FxHashMap<ScopeId, FxHashMap<SymbolId, usize>>,
    common_blocks: FxHashMap<(ScopeId, Name), SymbolId>,
    /// The construct names of each program unit, in BLOCK constructs too.
    construct_names: FxHashMap<(ScopeId, Name), SymbolId>,
    /// The function or entry whose RESULT first names each variable.
    result_owners: FxHashMap<SymbolId, Name>,
    /// The innermost OpenMP or OpenACC construct, which has construct names of its own.
    directive_scope: Option<ScopeId>,
    /// The PROCEDURE declaration statements so far.
    procedure_statements: FxHashSet<Loc>,
    /// NAMELIST statements, whose objects may be declared anywhere in their scope.
    namelists: Vec<(SymbolId, &'a ast::NamelistGroup)>,
}

impl<'a> Deref for Resolver<'_, 'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        self.cx
    }
}

impl DerefMut for Resolver<'_, '_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.cx
    }
}

pub(crate) fn resolve(cx: &mut Context, modules: &dyn ModuleSource) {
    let parsed = cx.parsed;
    let mut resolver = Resolver {
        cx,
        modules,
        implicit: FxHashMap::default(),
        part: specification::Part::default(),
        later_modules: FxHashMap::default(),
        open_modules: Vec::new(),
        opaque_modules: FxHashSet::default(),
        open_procedures: 0,
        extended_too_far: FxHashSet::default(),
        forward: FxHashMap::default(),
        deferred: Vec::new(),
        unskimmed: Vec::new(),
        presumed_in_host: FxHashMap::default(),
        shadows: FxHashMap::default(),
        unreached_dummies: FxHashSet::default(),
        separate_definitions: FxHashMap::default(),
        specifics: Default::default(),
        generic_members: FxHashMap::default(),
        prepared_specifics: FxHashMap::default(),
        routes: FxHashMap::default(),
        common_blocks: FxHashMap::default(),
        construct_names: FxHashMap::default(),
        result_owners: FxHashMap::default(),
        directive_scope: None,
        procedure_statements: FxHashSet::default(),
        namelists: Vec::new(),
    };
    resolver.file(&parsed.units);
    resolver.within(resolver.global_scope(), |this| this.block(&parsed.directives));
    cx.model.is_resolved = true;
    cx.memo.whole_objects.resize_with(cx.model.unit.symbols.len(), Default::default);
}
