//! Program units, and the order in which their parts are resolved.

use crate::limit::LONGEST_CHAIN;
use ast::UnitKind;

use super::*;

/// The name that a module is found by; a submodule's is `ancestor:name`.
pub fn module_key(unit: &ast::Unit) -> Option<Name> {
    let name = unit.name.as_ref()?.name;
    match unit.kind {
        UnitKind::Module => Some(name),
        UnitKind::Submodule => Some(Name::new(&format!("{}:{name}", unit.ancestor.as_ref()?))),
        _ => None,
    }
}

/// The key of a submodule's parent.
pub fn parent_key(unit: &ast::Unit) -> Option<Name> {
    let ancestor = unit.ancestor.as_ref()?;
    Some(unit.parent.as_ref().map_or(ancestor.name, |parent| Name::new(&format!("{ancestor}:{parent}"))))
}

impl<'a> Resolver<'_, 'a> {
    pub(super) fn file(&mut self, units: &'a [ast::Unit]) {
        for unit in units {
            if let Some(key) = module_key(unit) {
                self.later_modules.entry(key).or_insert(unit);
            }
        }
        self.parsed.unchecked.iter().for_each(|&at| self.doubt(Loc { start: at, end: at }, unknown::Doubt::Total));
        let mut main: Option<Loc> = None;
        for unit in units {
            if unit.kind == UnitKind::Program
                && let Some(first) = main.replace(unit.loc)
            {
                error!(self, unit.loc, "A source file cannot contain more than one main program")
                    .note(first, "Previous main program");
                let mut earlier = units
                    .iter()
                    .filter(|other| other.kind == UnitKind::Program && other.loc < unit.loc)
                    .filter_map(|other| other.name.as_ref());
                if let Some(name) = unit.name.as_ref().filter(|name| earlier.any(|it| it.name == name.name)) {
                    error!(self, name.loc, "'{}' is already declared in this scoping unit", name.name.to_uppercase());
                }
            }
            if self.unit_scope(unit).is_none() {
                self.top_level_unit(unit);
            }
        }
    }

    pub(super) fn top_level_unit(&mut self, unit: &'a ast::Unit) {
        let key = module_key(unit);
        if let Some(key) = key {
            self.later_modules.remove(&key);
            self.open_modules.push(key);
        }
        // A USE may bring us here from the middle of another unit.
        let (deferred, unskimmed) = (std::mem::take(&mut self.deferred), std::mem::take(&mut self.unskimmed));
        self.within(self.global_scope(), |this| {
            this.specification_parts(unit, None);
            this.run_deferred();
            this.execution_parts(unit);
        });
        (self.deferred, self.unskimmed) = (deferred, unskimmed);
        self.finish_uses(unit);
        if key.is_some() {
            self.open_modules.pop();
        }
    }

    /// Resolves the specification part of a unit in the scope at hand, then those of its subprograms. `symbol` is the
    /// one that its host made for it.
    pub(super) fn specification_parts(&mut self, unit: &'a ast::Unit, symbol: Option<SymbolId>) {
        self.set_statement(unit.loc);
        let scope = match unit.kind {
            UnitKind::Module | UnitKind::Submodule => self.begin_module(unit),
            UnitKind::Program | UnitKind::BlockData => Some(self.begin_program(unit)),
            UnitKind::ModuleProcedure => self.begin_module_procedure(unit),
            UnitKind::Function | UnitKind::Subroutine => Some(self.begin_subprogram(unit, symbol, None)),
        };
        let Some(scope) = scope else { return };
        self.model.unit_scopes[unit.id.index()] = Some(scope);
        self.within(scope, |this| {
            this.note_gaps(unit);
            let contained: Vec<_> = unit.subprograms.iter().map(|subprogram| this.announce(subprogram)).collect();
            this.specification_part(&unit.body, Some(unit));
            this.unskimmed.push(unit);
            for (subprogram, symbol) in unit.subprograms.iter().zip(contained) {
                if symbol.is_none_or(|symbol| this.forward.remove(&symbol).is_some()) {
                    this.specification_parts(subprogram, symbol);
                }
            }
        });
    }

    /// A file that was not found may have declared anything, where it is included in the unit or just before it.
    pub(super) fn note_gaps(&mut self, unit: &ast::Unit) {
        let own_end = unit
            .subprograms
            .first()
            .filter(|_| unit.kind != UnitKind::Module)
            .map_or(unit.extent().end, |first| first.loc.start);
        let is_inner = |gap: u32| unit.subprograms.iter().any(|it| (it.loc.end..it.extent().end).contains(&gap));
        if self
            .parsed
            .gaps()
            .iter()
            .any(|&gap| gap <= own_end && (gap > unit.loc.start && !is_inner(gap) || self.is_between_units(gap)))
        {
            let scope = self.scope();
            self.begin_doubting();
            (self.unseen_here().any, self[scope].has_gap) = (true, true);
        }
    }

    /// There a missing file can only have held macros.
    fn is_between_units(&self, at: u32) -> bool {
        let before = &self.parsed.units[..self.parsed.units.partition_point(|unit| unit.loc.start < at)];
        before.last().is_none_or(|unit| unit.extent().end < at)
    }

    /// Enters the names of a contained subprogram and its entries, which the whole host can see.
    fn announce(&mut self, unit: &'a ast::Unit) -> Option<SymbolId> {
        if unit.kind == UnitKind::ModuleProcedure || subprograms::has_module_prefix(unit) {
            return None;
        }
        let internal = self[self.scope()].kind != ScopeKind::Module;
        let flag = if unit.kind == UnitKind::Function { Flags::FUNCTION } else { Flags::SUBROUTINE };
        let (name, class) = (unit.name.as_ref()?, Class::Forward { internal });
        let id = if self.refuse_as_dummy(name.name) { self.introduce(name, class) } else { self.declare(name, class) };
        self[id].flags |= flag;
        self[id].attrs.set(Attrs::BIND_C, unit.bind.is_some());
        self.forward.insert(id, unit);
        for entry in subprograms::entries(unit).filter(|_| !internal) {
            let entry = self.declare(&entry.1.name, Class::Forward { internal });
            self[entry].flags |= flag;
        }
        Some(id)
    }

    /// Resolves a module procedure's specification part ahead of its turn, for a specification expression that calls it.
    pub(super) fn resolve_forward(&mut self, id: SymbolId) {
        if !matches!(self[id].class, Class::Forward { internal: false }) {
        } else if self.open_procedures == LONGEST_CHAIN {
            self.give_up::<()>(Limit::LaterProcedures, self.statement());
        } else if let Some(unit) = self.forward.remove(&id) {
            self.open_procedures += 1;
            self.within(self[id].owner, |this| this.specification_parts(unit, Some(id)));
            self.open_procedures -= 1;
        }
    }

    fn execution_parts(&mut self, unit: &'a ast::Unit) {
        let Some(scope) = self.unit_scope(unit) else { return };
        self.within(scope, |this| {
            this.execution_part(&unit.body);
            this.finish_namelists(scope);
            // An internal subprogram may hold the only call that shows a name of its host to be a procedure.
            for subprogram in &unit.subprograms {
                this.execution_parts(subprogram);
            }
            this.settle_entities(scope);
        });
    }

    pub(super) fn settle_scope(&mut self, scope: ScopeId) {
        self.finish_namelists(scope);
        self.settle_entities(scope);
    }

    /// Whatever nothing has shown to be a procedure is an object, and needs a type.
    fn settle_entities(&mut self, scope: ScopeId) {
        for index in 0..self[scope].symbols.len() {
            let id = self[scope].symbols[index];
            if matches!(self[id].class, Class::Unknown | Class::Entity) {
                self.make_object(id);
            }
            self.require_type(id);
            for (loc, is_typeless) in self.presumed_in_host.remove(&id).unwrap_or_default() {
                match self[id].name {
                    name if is_typeless => error!(self, loc, "No explicit type declared for '{name}'"),
                    name => error!(
                        self,
                        loc, "Implicitly typed local entity '{name}' not allowed in specification expression"
                    ),
                }
                .poison(id);
            }
        }
    }

    fn begin_program(&mut self, unit: &ast::Unit) -> ScopeId {
        let (global, is_main) = (self.global_scope(), unit.kind == UnitKind::Program);
        let id = match &unit.name {
            Some(name) if !is_main => self.declare_global(name, Class::Program, Flags::empty(), false),
            name => {
                let (name, loc) = name.as_ref().map_or((Name::EMPTY, unit.loc), |name| (name.name, name.loc));
                self.new_hidden(global, name, loc, Class::Program)
            }
        };
        self.open_scope(if is_main { ScopeKind::MainProgram } else { ScopeKind::BlockData }, global, id, unit.loc)
    }

    pub(super) fn open_scope(&mut self, kind: ScopeKind, parent: ScopeId, symbol: SymbolId, loc: Loc) -> ScopeId {
        let scope = self.new_scope(kind, parent, loc);
        (self[scope].symbol, self[symbol].scope) = (Some(symbol), Some(scope));
        scope
    }

    fn begin_module(&mut self, unit: &ast::Unit) -> Option<ScopeId> {
        let (name, key, global) = (unit.name.as_ref()?, module_key(unit)?, self.global_scope());
        let mut module = Module { ancestor: None, is_intrinsic: self.model.unit.number < library::BUNDLED_SLOTS };
        let mut host = global;
        if let Some((ancestor, parent_key)) = unit.ancestor.as_ref().zip(parent_key(unit)) {
            let parent = self.find_module(ancestor, ancestor.name, Some(false)).and_then(|root| {
                module.ancestor = Some(root);
                unit.parent.as_ref().map_or(Some(root), |parent| self.find_module(parent, parent_key, Some(false)))
            });
            host = parent.and_then(|parent| self[parent].scope).unwrap_or(global);
            if self.ancestors(host).nth(LONGEST_CHAIN).is_some() {
                self.give_up::<()>(Limit::Submodules, name.loc);
                host = global;
            }
        }
        let previous = self[global].get(key);
        let id = self.new_hidden(global, name.name, name.loc, Class::Module(module));
        match previous {
            Some(_) if unit.kind == UnitKind::Submodule => {
                error!(self, name.loc, "Module '{}' already has a submodule named '{name}'", unit.ancestor.as_ref()?);
            }
            Some(previous) if self[previous].module().is_some() => {
                error!(self, name.loc, "Module '{name}' appears multiple times in a compilation unit")
                    .note(self[previous].loc, "First definition of module");
                self.already_declared(name, previous);
            }
            Some(previous) => self.already_declared(name, previous),
            None => {}
        }
        self[global].names.insert(key, id);
        self.bind(name, id);
        let scope = self.open_scope(ScopeKind::Module, host, id, unit.loc);
        self[scope].implicit_none = false;
        if let Some(parent) = self[host].symbol {
            self.take_doubts(parent, false);
        } else if [&unit.ancestor, &unit.parent].into_iter().flatten().any(|it| self.opaque_modules.contains(&it.name))
        {
            self.begin_doubting();
            self[scope].unseen.get_or_insert_default().any = true;
        }
        if self.is_bundled(id) && modules::prefixes(&key).next().is_some() {
            self[scope].unseen.get_or_insert_default().libraries.push(id);
        }
        Some(scope)
    }

    /// Declares an external subprogram or a BLOCK DATA, which earlier units may have called.
    pub(super) fn declare_global(
        &mut self,
        ident: &ast::Ident,
        class: Class,
        flag: Flags,
        has_label: bool,
    ) -> SymbolId {
        let global = self.global_scope();
        let Some(id) = self[global].get(ident.name) else {
            return self.within(global, |this| this.introduce(ident, class));
        };
        let previous = self[id].loc;
        if self[id].procedure().is_none() {
            // Subprograms with binding labels are told apart by those.
            if !self[id].is(Flags::EXPLICIT_BIND_NAME) && !has_label {
                self.already_declared(ident, id);
            } else {
                return self.new_hidden(global, ident.name, ident.loc, class);
            }
        } else if matches!(class, Class::Program) {
            error!(self, ident.loc, "BLOCK DATA '{ident}' has been called")
                .note(previous, format!("Previous call of '{ident}'"));
        } else if !self[id].is(flag) {
            let other = if flag == Flags::FUNCTION { "subroutine" } else { "function" };
            error!(self, ident.loc, "'{ident}' was previously called as a {other}")
                .note(previous, format!("Previous call of '{ident}'"));
        } else {
            (self[id].class, self[id].loc) = (class, ident.loc);
            self[id].attrs.remove(Attrs::EXTERNAL);
            self.bind(ident, id);
            return id;
        }
        let id = self.new_hidden(global, ident.name, ident.loc, class);
        self.bind(ident, id);
        self.poison(id);
        id
    }
}
