//! The type-bound procedure part of a derived type (7.5.5).

use ast::StmtKind;

use super::initializers::Deferred;
use super::*;

impl<'a> Resolver<'_, 'a> {
    pub(super) fn bindings(&mut self, ty: SymbolId, body: &'a [ast::Stmt]) {
        let mut default_access = Attrs::empty();
        let mut generics = Vec::new();
        for stmt in body {
            self.set_statement(stmt.loc);
            match &stmt.kind {
                StmtKind::Access { .. } if self.check_private_statement() => default_access = Attrs::PRIVATE,
                StmtKind::Procedure(declaration) => self.specific_bindings(declaration, default_access),
                StmtKind::Generic(generic) => {
                    generics.extend(self.generic_binding(ty, generic, default_access).map(|id| (id, generic)))
                }
                StmtKind::Final(names) => names.iter().for_each(|name| self.defer(Deferred::Final(ty, name))),
                _ => {}
            }
        }
        for (id, generic) in generics {
            for name in &generic.specifics {
                match self.find_member(ty, name.name) {
                    Some(binding)
                        if self[binding].binding().is_some() && !self.extend_generic(id, &[(binding, name.loc)]) =>
                    {
                        error!(
                            self,
                            name.loc,
                            "Binding name '{name}' was already specified for generic '{}'",
                            self.text(self[id].loc).replace(' ', "")
                        );
                    }
                    None => _ = error!(self, name.loc, "Binding name '{name}' not found in this derived type"),
                    Some(other) if self[other].binding().is_none() => {
                        _ = error!(self, name.loc, "'{name}' is not the name of a specific binding of this type")
                            .declared(other)
                    }
                    Some(_) => {}
                }
            }
        }
    }

    fn new_member(&mut self, name: &ast::Ident, key: Name, class: Class) -> Option<SymbolId> {
        if let Some(other) = self[self.scope()].get(key) {
            error!(
                self,
                name.loc, "Type parameter, component, or procedure binding '{name}' already defined in this type"
            )
            .note(self[other].loc, format!("Previous definition of '{name}'"));
            return None;
        }
        let id = self.new_symbol(self.scope(), key, name.loc, class);
        self.bind(name, id);
        Some(id)
    }

    fn specific_bindings(&mut self, declaration: &'a ast::ProcedureDeclaration, default_access: Attrs) {
        let (all, loc) = (self.gather(&declaration.attrs), self.statement());
        let interface = match &declaration.interface {
            Some(ast::ProcedureInterface::Name(name)) => Some(self.interface_name(name)),
            _ => None,
        };
        match (interface, all.attrs.contains(Attrs::DEFERRED)) {
            (Some(_), false) => _ = error!(self, loc, "DEFERRED is required when an interface-name is provided"),
            (None, true) => _ = error!(self, loc, "DEFERRED is only allowed when an interface-name is provided"),
            _ => {}
        }
        for entity in &declaration.entities {
            let procedure = match &entity.init {
                Some(ast::Initializer::Pointer(target)) => target.as_name().unwrap_or(&entity.name),
                _ => &entity.name,
            };
            let unit = self.scoping_unit(self.scope());
            // A procedure that is declared further on has a stand-in until the end of the specification part.
            let known = interface.or_else(|| self.find_from(unit, procedure.name));
            let target =
                known.unwrap_or_else(|| self.new_hidden(self.scope(), procedure.name, procedure.loc, Class::ScopeName));
            let binding = Binding { target, pass: all.pass.map(|pass| pass.name) };
            let Some(id) = self.new_member(&entity.name, entity.name.name, Class::Binding(binding)) else {
                continue;
            };
            self[id].attrs =
                all.attrs | if all.attrs.intersects(Attrs::ACCESS) { Attrs::empty() } else { default_access };
            if interface.is_some() != all.attrs.contains(Attrs::DEFERRED) {
                self.poison(id);
            }
            if interface.is_none() {
                self.defer(Deferred::Binding(id, procedure));
            }
        }
    }

    pub(super) fn bind_procedure(&mut self, binding: SymbolId, name: &ast::Ident) {
        let found =
            self.find_from(self.scoping_unit(self.scope()), name.name).filter(|&id| !self.is_ambiguous(name, id));
        if let Some(target) = found {
            self[binding].binding_mut().expect("made as a binding").target = target;
        }
        let target = found.map(|id| self.declaration(id).generic().and_then(|generic| generic.specific).unwrap_or(id));
        let is_fit = |id: SymbolId| {
            (self.has(id, Attrs::INTRINSIC) && intrinsics::specific(self, self.declaration(id).name).is_some())
                || self.is_module_procedure(id)
                || (self.is_external(id) && self.has_explicit_interface(id))
        };
        if found.is_none()
            && self.allows(Liberty::FollowOnErrors)
            && self.implicit_type(name.name, self.scope()).is_none()
        {
            error!(self, name.loc, "No explicit type declared for '{name}'");
        }
        if !target.is_some_and(is_fit) {
            let own = self[binding].name;
            let subject =
                if own == name.name { format!("'{own}'") } else { format!("The binding of '{own}' ('{name}')") };
            error!(
                self,
                self[binding].loc, "{subject} must be either an accessible module procedure or an external procedure with an explicit interface"
            )
            .poison(binding);
        }
    }

    fn generic_binding(&mut self, ty: SymbolId, generic: &'a ast::Generic, default_access: Attrs) -> Option<SymbolId> {
        let (name, (kind, key)) = (&generic.spec.ident, interfaces::kind_and_key(&generic.spec));
        let given = self.gather(generic.access.as_slice()).attrs;
        let access = if given.is_empty() { default_access } else { given & Attrs::PRIVATE };
        let earlier = self.find_member(ty, key);
        match earlier {
            Some(other) if self[other].generic().is_some() => {
                if self[other].attrs & Attrs::PRIVATE != access {
                    error!(
                        self,
                        name.loc,
                        "'{}' does not have the same accessibility as its previous declaration",
                        self.text(name.loc).replace(' ', "")
                    )
                    .declared(other);
                    return None;
                }
                if self[other].owner == self.scope() {
                    return Some(other);
                }
            }
            Some(other)
                if self[other].owner != self.scope() && self.inaccessible_from(other, self.scope()).is_none() =>
            {
                error!(
                    self,
                    name.loc, "Type bound generic procedure '{name}' may not have the same name as a non-generic symbol inherited from an ancestor type"
                )
                .declared(other);
                return None;
            }
            _ => {}
        }
        let id = self.new_member(name, key, Class::Generic(Box::new(Generic::new(kind))))?;
        self[id].attrs = access;
        Some(id)
    }

    pub(super) fn add_final(&mut self, ty: SymbolId, name: &ast::Ident) {
        let unit = self.scoping_unit(self.scope());
        let found = self
            .find_from(unit, name.name)
            .unwrap_or_else(|| self.new_hidden(unit, name.name, name.loc, Class::ScopeName));
        let id = self.declaration(found).generic().and_then(|generic| generic.specific).unwrap_or(self.ultimate(found));
        self.bind(name, id);
        if self.finals(ty).iter().any(|&(other, _)| other == id) {
            error!(self, name.loc, "FINAL subroutine '{name}' already appeared in this derived type");
        } else if let Some(details) = self[ty].derived_type_mut() {
            details.finals.push((id, name.loc));
        }
    }
}
