//! Looking names up, and entering them in scopes.

use super::*;

impl Resolver<'_, '_> {
    pub(super) fn new_scope(&mut self, kind: ScopeKind, parent: ScopeId, loc: Loc) -> ScopeId {
        let id = ScopeId { unit: self.model.unit.number, index: self.model.unit.scopes.len() as u32 };
        let implicit_none = self[parent].implicit_none;
        self.model.unit.scopes.push(Scope { implicit_none, ..Scope::new(kind, Some(parent), loc) });
        if self.is_local_scope(parent) {
            self[parent].children.push(id);
        }
        id
    }

    /// Runs `action` in a new scope inside the one at hand.
    pub(super) fn nested<T>(&mut self, kind: ScopeKind, action: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.new_scope(kind, self.scope(), self.statement());
        self.within(scope, action)
    }

    pub(super) fn within<T>(&mut self, scope: ScopeId, action: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, statement) = (self.scope(), self.statement());
        self.set_scope(scope);
        let result = action(self);
        self.set_scope(outer);
        self.set_statement(statement);
        result
    }

    /// A symbol that its scope does not (yet) know by name.
    pub(super) fn new_hidden(&mut self, owner: ScopeId, name: Name, loc: Loc, class: Class) -> SymbolId {
        let id = SymbolId { unit: self.model.unit.number, index: self.model.unit.symbols.len() as u32 };
        let (attrs, flags) = (Attrs::empty(), Flags::empty());
        self.model.unit.symbols.push(Symbol {
            name,
            loc,
            owner,
            scope: None,
            attrs,
            flags,
            ty: None,
            bind_name: None,
            class,
        });
        self[owner].symbols.push(id);
        id
    }

    pub(super) fn new_symbol(&mut self, owner: ScopeId, name: Name, loc: Loc, class: Class) -> SymbolId {
        let id = self.new_hidden(owner, name, loc, class);
        self[owner].names.insert(name, id);
        id
    }

    /// A new symbol in the scope at hand, in place of any other of its name.
    pub(super) fn introduce(&mut self, ident: &ast::Ident, class: Class) -> SymbolId {
        let id = self.new_symbol(self.scope(), ident.name, ident.loc, class);
        self.bind_declared(ident, id);
        id
    }

    fn bind_declared(&self, ident: &ast::Ident, id: SymbolId) {
        self.bind(ident, id);
        self.note_mention(ident.loc, id, true);
    }

    /// What a name means in one scope itself, by declaration or by USE.
    pub(super) fn find_in(&mut self, scope: ScopeId, name: Name) -> Option<SymbolId> {
        let found = self[scope].get(name);
        if found.is_some() {
            return found;
        }
        let used = if self[scope].uses.is_empty() { None } else { self.find_through_uses(scope, name) };
        used.or_else(|| self.features.cuda.then(|| self.find_device_builtin(scope, name))?)
    }

    pub(super) fn find_here(&mut self, name: Name) -> Option<SymbolId> {
        self.find_in(self.scope(), name)
    }

    pub(super) fn find_from(&mut self, start: ScopeId, name: Name) -> Option<SymbolId> {
        let mut scope = start;
        loop {
            let found = match (self[scope].kind, self[scope].symbol) {
                // Of a type's members, only its parameters are names in expressions.
                (ScopeKind::DerivedType, Some(ty)) => {
                    self.find_member(ty, name).filter(|&member| self[member].type_param().is_some())
                }
                _ => self.find_in(scope, name),
            };
            if let Some(id) = found {
                self.note_mention(self.doubts.at.get(), id, false);
                return found;
            }
            let is_hidden = self[scope].unseen.as_ref().is_some_and(|unseen| unseen.names.contains(&name));
            match self[scope].parent.filter(|_| !is_hidden && self.can_import(scope, name)) {
                Some(parent) => scope = parent,
                None => break,
            }
        }
        let end = self[scope].parent;
        self.ancestors(start).take_while(|&it| Some(it) != end).any(|it| self.doubts_name(it, name));
        None
    }

    pub(super) fn find(&mut self, name: Name) -> Option<SymbolId> {
        self.find_from(self.scope(), name)
    }

    /// Binds a name to what it already means, and declares nothing.
    pub(super) fn known_name(&mut self, name: &ast::Ident) -> Option<SymbolId> {
        self.find(name.name).inspect(|&id| self.bind(name, id))
    }

    /// Where an undeclared name lands: not in a construct, a type or a statement function.
    pub(super) fn inclusive_scope(&self) -> ScopeId {
        let is_inclusive = |&scope: &ScopeId| self[scope].is_program_unit() && !self.is_statement_function(scope);
        self.ancestors(self.scope()).find(is_inclusive).unwrap_or(self.scope())
    }

    /// The symbol of this name in the scope at hand, which is made if there is none.
    pub(super) fn mention(&mut self, ident: &ast::Ident) -> SymbolId {
        match self.find_here(ident.name).filter(|&id| !self.yields(id)) {
            Some(id) => {
                self.bind_declared(ident, id);
                id
            }
            None => self.introduce(ident, Class::Unknown),
        }
    }

    /// Declares a name as something that nothing else may share it with, except a generic.
    pub(super) fn declare(&mut self, ident: &ast::Ident, class: Class) -> SymbolId {
        let Some(mut id) = self.find_here(ident.name).filter(|&id| !self.yields(id)) else {
            let id = self.introduce(ident, class);
            if self.part.is_open
                && !self[id].is(Flags::DUMMY)
                && self.scope() == self.scoping_unit(self.scope())
                && !self.is_statement_function(self.scope())
                && self.allows(Liberty::FollowOnErrors)
            {
                self.check_not_read_from_host(ident, id);
            }
            return id;
        };
        let scope = self.scope();
        if let Some(generic) = self[id].generic().filter(|_| self[id].owner == scope) {
            let is_type = matches!(class, Class::DerivedType(_));
            if is_type || matches!(class, Class::Subprogram(_) | Class::Procedure(_) | Class::Forward { .. }) {
                let generic_id = id;
                id = match if is_type { generic.derived_type } else { generic.specific } {
                    Some(homonym) => homonym,
                    None => self.new_hidden(scope, ident.name, ident.loc, Class::Unknown),
                };
                let generic = self[generic_id].generic_mut().expect("checked above");
                *(if is_type { &mut generic.derived_type } else { &mut generic.specific }) = Some(id);
            }
        }
        let replaceable = self[id].owner == scope
            && match (&self[id].class, &class) {
                (Class::Unknown, _) | (Class::Entity, Class::Procedure(_)) => true,

                (Class::Entity, Class::Subprogram(_)) => self[id].ty.is_none() || self[id].is(Flags::IMPLICITLY_TYPED),
                (Class::DerivedType(old), Class::DerivedType(_)) => old.is_forward,
                _ => false,
            };
        if !replaceable {
            self.already_declared(ident, id);
            let fresh = if self[self[scope].names[&ident.name]].generic().is_some() {
                self.new_hidden(scope, ident.name, ident.loc, class)
            } else {
                self.introduce(ident, class)
            };
            self.bind(ident, fresh);
            self.poison(fresh);
            return fresh;
        }
        (self[id].class, self[id].loc) = (class, ident.loc);
        self.bind_declared(ident, id);
        id
    }

    pub(super) fn already_declared(&self, ident: &ast::Ident, previous: SymbolId) {
        if self.is_poisoned(previous) {
            return;
        }
        let name = self.generic_spelling(ident);
        if let Class::Use { module, .. } = self[previous].class {
            error!(self, ident.loc, "'{name}' is already declared in this scoping unit").note(
                self[previous].loc,
                format!(
                    "It is use-associated with '{}' in module '{}'",
                    self.declaration(previous).name,
                    self[module].name
                ),
            );
        } else {
            let earlier = if self.is_local(previous) { self[previous].loc } else { ident.loc };
            error!(self, ident.loc.max(earlier), "'{name}' is already declared in this scoping unit")
                .note(ident.loc.min(earlier), format!("Previous declaration of '{name}'"));
        }
        self.poison(previous);
    }

    /// A name as messages have it: an operator or other generic specification is in upper case.
    pub(super) fn generic_spelling(&self, ident: &ast::Ident) -> String {
        self.spell_generic_name(ident.name)
    }

    /// Settles that an undecided entity is an object. Tells whether it is one.
    pub(super) fn make_object(&mut self, id: SymbolId) -> bool {
        let id = self.ultimate(id);
        match self[id].class {
            Class::Object(_) => true,
            Class::Unknown | Class::Entity
                if self.is_local(id) && !self[id].has(Attrs::EXTERNAL | Attrs::INTRINSIC) =>
            {
                self[id].class = Class::Object(Box::default());
                true
            }
            _ => false,
        }
    }

    /// Settles that an undecided entity is a procedure. Tells whether it is a procedure entity.
    pub(super) fn make_procedure(&mut self, id: SymbolId) -> bool {
        let id = self.ultimate(id);
        let symbol = &self[id];
        match symbol.class {
            Class::Procedure(_) => true,
            Class::Entity if symbol.is(Flags::RESULT) && !symbol.attrs.contains(Attrs::POINTER | Attrs::EXTERNAL) => {
                false
            }
            Class::Unknown | Class::Entity if self.is_local(id) => {
                if symbol.ty.is_some() && !symbol.is(Flags::IMPLICITLY_TYPED) {
                    self[id].flags |= Flags::FUNCTION;
                }
                self[id].class = Class::Procedure(Box::default());
                true
            }
            _ => false,
        }
    }

    /// In some declarations flang overlooks that a module's name is ambiguous there, and says what the name is not.
    pub(super) fn hides_ambiguity(&self, id: SymbolId) -> bool {
        let Class::Ambiguous(uses) = &self.declaration(id).class else { return false };
        let is_passed_on = self.ultimate(id) != id || (uses.len() > 1 && uses.iter().all(|it| it.2 == uses[0].2));
        is_passed_on && self.allows(Liberty::FollowOnErrors)
    }

    /// Reports a name that is use-associated with several things.
    pub(super) fn is_ambiguous(&self, ident: &ast::Ident, id: SymbolId) -> bool {
        let Class::Ambiguous(uses) = &self.declaration(id).class else { return false };
        let said = error!(self, ident.loc, "Reference to '{ident}' is ambiguous").poison(id);
        for &(_, module, loc) in uses.iter().filter(|_| self.is_local(self.ultimate(id))) {
            said.note(loc, format!("'{ident}' was use-associated from module '{}'", self[module].name));
        }
        true
    }
}
