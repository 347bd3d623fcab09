//! Interface blocks and GENERIC statements (15.4.3).

use ast::StmtKind;

use super::*;

/// A procedure that a generic names, which may be declared further on.
pub(super) struct Specific<'a> {
    generic: SymbolId,
    name: &'a ast::Ident,
    must_be_module_procedure: bool,
}

/// What a generic specification is, and the name that scopes hold it under.
pub(super) fn kind_and_key(spec: &ast::GenericSpec) -> (GenericKind, Name) {
    let kind = match spec.kind {
        ast::GenericKind::Name => GenericKind::Name,
        ast::GenericKind::DefinedOperator => GenericKind::DefinedOperator,
        ast::GenericKind::Operator(operator) => GenericKind::Operator(operator),
        ast::GenericKind::Not => GenericKind::Not,
        ast::GenericKind::Assignment => GenericKind::Assignment,
        ast::GenericKind::ReadFormatted => GenericKind::Io { write: false, formatted: true },
        ast::GenericKind::ReadUnformatted => GenericKind::Io { write: false, formatted: false },
        ast::GenericKind::WriteFormatted => GenericKind::Io { write: true, formatted: true },
        ast::GenericKind::WriteUnformatted => GenericKind::Io { write: true, formatted: false },
    };
    (kind, kind.key().unwrap_or(spec.ident.name))
}

impl<'a> Resolver<'_, 'a> {
    /// The scope's generic for a specification, which extends any that is use-associated.
    pub(super) fn declare_generic(&mut self, spec: &ast::GenericSpec) -> SymbolId {
        let (scope, ident, (kind, key)) = (self.scope(), &spec.ident, kind_and_key(spec));
        if let Some(id) = self.symbol_of(ident) {
            return id;
        }
        if kind == GenericKind::DefinedOperator && self.is_logical_constant(key) {
            error!(self, ident.loc, "Logical constant '{key}' may not be used as a defined operator");
        }
        let empty = || Generic::new(kind);
        // What USE statements have merged keeps its place among the names that a module file gives.
        let keeps_place =
            self.features.is_module_file && self.find_here(key).is_some_and(|id| self[id].generic().is_some());
        let id = match self.find_here(key) {
            Some(id) if self[id].generic().is_some() => id,
            Some(id) if matches!(self[id].class, Class::Unknown) => {
                self.replace_with_generic(scope, id, empty(), ident.loc)
            }
            Some(id) => match self.homonyms(id).map(|_| self.to_generic(id, kind)) {
                Some(generic) => self.replace_with_generic(scope, id, generic, ident.loc),
                None => {
                    self.already_declared(ident, id);
                    self.new_hidden(scope, key, ident.loc, Class::Generic(Box::new(empty())))
                }
            },
            None => {
                self[scope].note_generic(key);
                self.new_symbol(scope, key, ident.loc, Class::Generic(Box::new(empty())))
            }
        };
        if self.is_logical_constant(key) {
            self.poison(id);
        }
        if !self[id].is(Flags::DECLARED_GENERIC) {
            if let Some(generic) = self[id].generic_mut() {
                generic.is_dotted = matches!(kind, GenericKind::Operator(_)) && ident.name != key;
            }
            self[id].flags |= Flags::DECLARED_GENERIC;
            if !keeps_place {
                self[id].loc = ident.loc;
            }
        }
        self.bind(ident, id);
        id
    }

    pub(super) fn is_logical_constant(&self, name: Name) -> bool {
        matches!(&*name, ".true." | ".false.")
            || (self.features.logical_abbreviations && matches!(&*name, ".t." | ".f."))
    }

    pub(super) fn generic_statement(&mut self, statement: &'a ast::Generic) {
        let generic = self.declare_generic(&statement.spec);
        let access = self.gather(statement.access.as_slice()).attrs;
        if !access.is_empty() && self[generic].attrs & Attrs::ACCESS != access {
            self.set_access(generic, access, &statement.spec.ident);
        }
        self.name_specifics(generic, &statement.specifics, false);
    }

    fn name_specifics(&mut self, generic: SymbolId, names: &'a [ast::Ident], must_be_module_procedure: bool) {
        let specifics = names.iter().map(|name| Specific { generic, name, must_be_module_procedure });
        self.specifics.entry((self.cx[generic].owner, generic)).or_default().extend(specifics);
    }

    pub(super) fn interface_block(&mut self, block: &'a ast::Interface) {
        let generic = block.spec.as_ref().map(|spec| self.declare_generic(spec));
        for stmt in &block.body {
            self.set_statement(stmt.loc);
            match (&stmt.kind, generic) {
                (StmtKind::InterfaceBody(unit), _) => {
                    let scope = self.begin_subprogram(unit, None, Some(block));
                    self.model.unit_scopes[unit.id.index()] = Some(scope);
                    self.within(scope, |this| {
                        this.specification_part(&unit.body, Some(unit));
                        this.execution_part(&unit.body);
                        this.settle_scope(scope);
                    });
                    if let Some(generic) = generic {
                        self.name_specifics(generic, unit.name.as_slice(), false);
                        // A specification expression further on may call the generic.
                        self.add_known_specifics(generic);
                    }
                }
                (StmtKind::ModuleProcedure { module, names }, Some(generic)) => {
                    self.name_specifics(generic, names, *module)
                }
                (StmtKind::ModuleProcedure { .. }, None) => {
                    _ = error!(self, stmt.loc, "A PROCEDURE statement is only allowed in a generic interface block")
                }
                _ => {}
            }
        }
    }

    /// Adds to a generic, ahead of the end of the part, those of its procedures that are declared by now.
    fn add_known_specifics(&mut self, generic: SymbolId) {
        for specific in self.specifics.remove(&(self.cx[generic].owner, generic)).unwrap_or_default() {
            let found = self.find_specific(&specific);
            // A host's procedure may yet be hidden by an interface body.
            let is_final =
                |id: &SymbolId| self.cx[*id].owner == self.cx[generic].owner || specific.must_be_module_procedure;
            match found.filter(is_final).map(|id| &self.declaration(id).class) {
                Some(Class::Subprogram(_) | Class::Forward { .. }) => self.add_specific(&specific),
                _ => self.specifics.entry((self.cx[generic].owner, generic)).or_default().push(specific),
            }
        }
    }

    /// A specification expression calls a generic, whose procedures must be known by then.
    pub(super) fn prepare_generic(&mut self, generic: SymbolId) {
        self.add_known_specifics(generic);
        // A structure constructor may be meant, of a type whose definition they need.
        while let done = self.prepared_specifics.get(&generic).copied().unwrap_or(0)
            && let Some(details) = self[generic].generic().filter(|details| details.derived_type.is_none())
            && let Some(&(specific, _)) = details.specifics.get(done)
        {
            self.prepared_specifics.insert(generic, done + 1);
            self.resolve_forward(self.ultimate(specific));
        }
    }

    pub(super) fn resolve_specifics(&mut self) {
        let (scope, first) = (self.scope(), SymbolId { unit: 0, index: 0 });
        while let Some((&key, _)) = self.specifics.range((scope, first)..).next().filter(|(key, _)| key.0 == scope) {
            for specific in self.specifics.remove(&key).unwrap_or_default() {
                self.add_specific(&specific);
            }
        }
    }

    fn find_specific(&mut self, specific: &Specific) -> Option<SymbolId> {
        self.symbol_of(specific.name).or_else(|| self.find_from(self[specific.generic].owner, specific.name.name))
    }

    /// A generic that keeps a procedure which the checker has left out of it is in doubt.
    fn excuse_specific(&self, generic: SymbolId, said: Said) {
        if !said.unless(Liberty::AnyModuleProcedure).was_said() {
            self.doubt_symbol(generic, Loc::default());
        }
    }

    fn add_specific(&mut self, specific: &Specific) {
        let (name, generic) = (specific.name, specific.generic);
        let Some(found) = self.find_specific(specific) else {
            if !self.is_poisoned(generic) {
                let module = if specific.must_be_module_procedure { "module " } else { "" };
                error!(self, name.loc, "'{name}' is not a {module}procedure");
            }
            return;
        };
        let id = self.declaration(found).generic().and_then(|hiding| hiding.specific).unwrap_or(found);
        let ultimate = self.ultimate(id);
        if self.is_ambiguous(name, id) {
        } else if !specific.must_be_module_procedure
            && !matches!(self[ultimate].class, Class::Subprogram(_) | Class::Forward { .. } | Class::Procedure(_))
        {
            let rest =
                if self.declaration(id).binding().is_some() { " that can appear in a generic interface" } else { "" };
            let said = error!(self, name.loc, "'{name}' is not a procedure{rest}");
            if self.is_procedure(id) {
                self.excuse_specific(generic, said);
            }
        } else if specific.must_be_module_procedure && !self.is_module_procedure(id) {
            self.excuse_specific(generic, error!(self, name.loc, "'{name}' is not a module procedure"));
        } else if self.extend_generic(generic, &[(id, name.loc)]) {
            self.bind(name, id);
        } else {
            let spelling = self.spell_generic_name(Name::new(&self.text(self[generic].loc).replace(' ', "")));
            if ultimate == id {
                error!(self, name.loc, "Procedure '{name}' is already specified in generic '{spelling}'");
            } else {
                let module = self.scope_name(self[ultimate].owner);
                error!(
                    self,
                    name.loc,
                    "Procedure '{}' from module '{module}' is already specified in generic '{spelling}'",
                    self[ultimate].name
                );
            }
        }
    }

    /// C1514, C1515 and the rules for a generic that shares its name.
    pub(super) fn check_generic_homonyms(&mut self, id: SymbolId) {
        let Some(generic) = self[id].generic() else { return };
        let (name, loc) = (self[id].name, self[id].loc);
        if let Some(homonym) = generic
            .derived_type
            .and(generic.specific)
            .filter(|&it| self[it].owner == self[id].owner && !self.is_poisoned(it))
        {
            error!(self, self[homonym].loc, "'{name}' is already declared in this scoping unit").poison(homonym);
        }
        if let Some(homonym) = generic
            .specific
            .filter(|&homonym| !generic.specifics.iter().any(|&(other, _)| self.ultimate(other) == homonym))
        {
            let at = if self.is_local(homonym) { self[homonym].loc.max(loc) } else { loc };
            if !self[homonym].has(Attrs::INTRINSIC) && !self.is_poisoned(homonym) {
                warn!(
                    self,
                    "homonymous-specific",
                    at,
                    "'{name}' should not be the name of both a generic interface and a procedure unless it is a specific procedure of the generic"
                );
            }
        }
        self.check_functions_or_subroutines(id, generic);
    }

    /// Where the first of the entities that USE statements merged into a generic is declared.
    fn origin_of_generic(&self, id: SymbolId, generic: &Generic) -> Loc {
        let first = generic.specifics.first().and_then(|&(first, _)| self[self[first].owner].get(self[id].name));
        let merged = first.into_iter().chain(generic.derived_type).filter(|&it| self.is_local(it));
        merged.filter(|_| !self[id].is(Flags::DECLARED_GENERIC)).map(|it| self[it].loc).min().unwrap_or(self[id].loc)
    }

    /// 15.4.3.4.5, 7.5.10
    fn check_functions_or_subroutines(&self, id: SymbolId, generic: &Generic) {
        let (name, loc) = (self[id].name, self.origin_of_generic(id, generic));
        let any = |test: &dyn Fn(SymbolId) -> bool| generic.specifics.iter().any(|&(specific, _)| test(specific));
        let (has_function, has_subroutine) = (any(&|id| self.is_function(id)), any(&|id| self.is_subroutine(id)));
        if has_function && has_subroutine {
            warn!(
                self,
                "subroutine-and-function-specifics",
                loc,
                "Generic interface '{}' has both a function and a subroutine",
                if self[id].is(Flags::DECLARED_GENERIC) { self.text(loc) } else { &name }
            );
        }
        if has_subroutine && generic.derived_type.is_some() {
            warn!(
                self,
                "subroutine-and-function-specifics",
                loc,
                "Generic interface '{name}' should only contain functions due to derived type with same name"
            );
        }
    }
}

/// The name under which a scope holds a generic specification.
pub fn generic_key(spec: &ast::GenericSpec) -> Name {
    kind_and_key(spec).1
}
