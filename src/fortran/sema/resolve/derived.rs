//! Derived type definitions (7.5), up to CONTAINS, and DEC structures.

use crate::Liberty;
use crate::limit::LONGEST_CHAIN;
use ast::StmtKind;

use super::attributes::Gathered;
use super::*;

impl<'a> Resolver<'_, 'a> {
    pub(super) fn derived_type(&mut self, definition: &'a ast::DerivedType) {
        let (name, all) = (&definition.name, self.gather(&definition.attrs));
        let parent = all.extends.and_then(|parent| self.parent_type_name(parent, name));
        let id = self.declare(name, Class::DerivedType(Box::default()));
        self.add_attrs(id, all.attrs, name);
        self.share_access_with_generic(id);
        let scope = self.open_scope(ScopeKind::DerivedType, self.scope(), id, self.statement());
        self.within(scope, |this| {
            if let Some((parent, ident)) = parent.zip(all.extends) {
                this.inherit(id, parent, ident);
            }
            for param in &definition.params {
                if this[scope].get(param.name).is_some() {
                    error!(
                        this,
                        param.loc,
                        "Type parameter, component, or procedure binding '{param}' already defined in this type"
                    );
                } else if this.can_add_member(param) {
                    let param = this.introduce(param, Class::TypeParam(Box::default()));
                    this.details().params.push(param);
                }
            }
            this.components(&definition.components);
            this.check_definition(definition, all.extends.is_some());
            this.bindings(id, &definition.bindings);
        });
    }

    /// The accessibility of a type is that of a generic of the same name.
    fn share_access_with_generic(&mut self, id: SymbolId) {
        if let Some(generic) =
            self[self.scope()].get(self[id].name).filter(|&generic| generic != id && !self[generic].has(Attrs::ACCESS))
        {
            let access = self[id].attrs & Attrs::ACCESS;
            self[generic].attrs |= access;
        }
    }

    fn details(&mut self) -> &mut DerivedType {
        let id = self[self.scope()].symbol.expect("a type's scope has its symbol");
        self[id].derived_type_mut().expect("made as a type")
    }

    fn parent_type_name(&mut self, parent: &ast::Ident, child: &ast::Ident) -> Option<SymbolId> {
        if parent.name == child.name {
            error!(self, parent.loc, "Derived type '{parent}' cannot extend itself");
            return None;
        }
        let id = self.derived_type_name(parent, false)?;
        if self[id].derived_type()?.is_forward {
            error!(
                self,
                parent.loc, "Derived type '{child}' cannot extend type '{parent}' that has not yet been defined"
            );
            return None;
        } else if self.extended_too_far.contains(&parent.name) {
            self.extended_too_far.insert(child.name);
            return None;
        } else if self.lineage(id).nth(LONGEST_CHAIN).is_some() {
            self.extended_too_far.insert(child.name);
            return self.give_up(Limit::ExtendedTypes, parent.loc);
        }
        Some(id)
    }

    fn inherit(&mut self, id: SymbolId, parent: SymbolId, ident: &ast::Ident) {
        let params = self[parent].derived_type().map(|details| details.params.clone()).unwrap_or_default();
        if let Some(clash) = self
            .find_member(parent, ident.name)
            .filter(|&member| self.inaccessible_from(member, self.scope()).is_none() && !self.is_poisoned(member))
        {
            error!(self, ident.loc, "Type cannot be extended as it has a component named '{ident}'")
                .declared(clash)
                .poison(clash);
        }
        let own_value = |&param: &SymbolId| TypeParamValue {
            name: self[param].name,
            is_kind: self[param].type_param().is_some_and(|details| details.is_kind == Some(true)),
            value: Param::Explicit(Expr::new(
                Kind::TypeParam { base: None, symbol: param },
                self[param].ty.clone(),
                Shape::scalar(),
            )),
        };
        let mut ty = Derived::new(parent, params.iter().map(own_value).collect());
        ty.alias = self.lookup(self[id].owner, ident.name);
        let ty = Type::Derived(ty);
        let component = self.new_symbol(self.scope(), ident.name, ident.loc, Class::Object(Box::default()));
        // 7.5.7.2: the parent component is as accessible as the parent type's name is here.
        let is_private = self[self[id].owner].get(ident.name).is_some_and(|local| self[local].has(Attrs::PRIVATE));
        self[component].attrs.set(Attrs::PRIVATE, is_private);
        self[component].flags |= Flags::PARENT_COMPONENT;
        self[component].ty = Some(ty);
        self.details().components.push(component);
        self.details().params = params;
    }

    /// Only a module file has such a statement in a type's definition.
    fn component_cuda_attribute(&mut self, statement: &ast::AttributeStmt) {
        let ast::Attr::Cuda(attr) = statement.attr.attr else { return };
        let component = statement.entities.first().and_then(|entity| self[self.scope()].get(entity.name.name));
        if let Some(object) = component.and_then(|id| self[id].object_mut()) {
            object.cuda = Some(cuda::data_attribute(attr));
        }
    }

    /// Reports a member whose name the type already has, as its own or by inheritance.
    pub(super) fn can_add_member(&self, name: &ast::Ident) -> bool {
        let scope = self.scope();
        let Some(other) = self[scope].symbol.and_then(|ty| self.find_member(ty, name.name)) else {
            return true;
        };
        if self.inaccessible_from(other, scope).is_some() {
            warn!(
                self,
                "redeclared-inaccessible-component",
                name.loc,
                "Component '{name}' is inaccessibly declared in or as a parent of this derived type"
            );
            return true;
        }
        let message = if self[other].is(Flags::PARENT_COMPONENT) {
            format!("'{name}' is a parent type of this type and so cannot be a component")
        } else if self[other].owner == scope {
            format!("Component '{name}' is already declared in this derived type")
        } else {
            format!("Component '{name}' is already declared in a parent of this derived type")
        };
        if !self.is_poisoned(other) {
            error!(self, name.loc, "{message}").declared(other);
        }
        false
    }

    pub(super) fn add_component(&mut self, id: SymbolId) {
        self.details().components.push(id);
    }

    fn components(&mut self, body: &'a [ast::Stmt]) {
        let scope = self.scope();
        for stmt in body {
            self.set_statement(stmt.loc);
            self.model.stmt_scopes[stmt.id.index()] = Some(scope);
            match &stmt.kind {
                StmtKind::Declaration(declaration) => {
                    match declaration.attrs.first().map(|attribute| &attribute.attr) {
                        Some(attr @ (ast::Attr::Kind | ast::Attr::Len)) => {
                            self.type_params(declaration, matches!(attr, ast::Attr::Kind))
                        }
                        _ => self.data_components(declaration),
                    }
                }
                StmtKind::Procedure(declaration) => self.procedure_declaration(declaration),
                StmtKind::Attribute(statement) => self.component_cuda_attribute(statement),
                StmtKind::CompilerDirective(directive)
                    if matches!(**directive, ast::CompilerDirective::Unrecognized) =>
                {
                    self.compiler_directive(directive)
                }
                StmtKind::Sequence if std::mem::replace(&mut self.details().sequence, true) => {
                    warn!(
                        self,
                        "redundant-attribute",
                        stmt.loc,
                        "SEQUENCE should not appear more than once in derived type components"
                    );
                }
                StmtKind::Access { .. }
                    if self.check_private_statement() && std::mem::replace(&mut self[scope].default_private, true) =>
                {
                    warn!(
                        self,
                        "redundant-attribute",
                        stmt.loc,
                        "PRIVATE should not appear more than once in derived type components"
                    );
                }
                StmtKind::Structure(structure) => self.structure(structure),
                StmtKind::Union(maps) => {
                    if !self.allows(Liberty::Union) {
                        error!(self, stmt.loc, "not yet implemented: support for UNION");
                    }
                    maps.iter().for_each(|map| self.components(map));
                }
                _ => {}
            }
        }
    }

    /// C766
    pub(super) fn check_private_statement(&self) -> bool {
        let in_module = self[self.scope()].parent.is_some_and(|host| self.is_module(host));
        if !in_module {
            error!(self, self.statement(), "PRIVATE is only allowed in a derived type that is in a module");
        }
        in_module
    }

    fn type_params(&mut self, declaration: &'a ast::Declaration, is_kind: bool) {
        let ty = self.type_spec_of(&declaration.ty, false);
        for entity in &declaration.entities {
            let name = &entity.name;
            let Some(id) = self[self.scope()].get(name.name).filter(|&id| self[id].type_param().is_some()) else {
                error!(self, name.loc, "'{name}' is not a parameter of this derived type");
                continue;
            };
            self.bind(name, id);
            if self[id].type_param().is_some_and(|param| param.is_kind.is_some()) {
                error!(self, name.loc, "Type parameter '{name}' was already declared in this derived type");
                continue;
            }
            let mut default = None;
            if let Some(ast::Initializer::Value(value)) = &entity.init {
                self.resolve(value);
                self[id].flags |= Flags::INITIALIZED;
                default = self.expect(value, Want::SCALAR_INTEGER | Want::CONSTANT).cloned();
            }
            (self[id].ty, self[id].loc) = (ty.clone(), name.loc);
            let kind_expr = self.dependent_kind(&declaration.ty);
            self[id].class = Class::TypeParam(Box::new(TypeParam { is_kind: Some(is_kind), default, kind_expr }));
        }
    }

    fn data_components(&mut self, declaration: &'a ast::Declaration) {
        let (scope, mut all) = (self.scope(), self.gather(&declaration.attrs));
        let is_indirect = all.attrs.intersects(Attrs::ALLOCATABLE_OR_POINTER);
        let ty = self.declaration_type(&declaration.ty, is_indirect);
        if self[scope].default_private && !all.attrs.contains(Attrs::PUBLIC) {
            all.attrs |= Attrs::PRIVATE;
        }
        let kind_expr = self.dependent_kind(&declaration.ty);
        let is_recursive =
            !is_indirect && ty.as_ref().and_then(Type::derived).is_some_and(|ty| Some(ty.symbol) == self[scope].symbol);
        if is_recursive {
            error!(self, self.statement(), "Recursive use of the derived type requires POINTER or ALLOCATABLE");
            for entity in declaration.entities.iter().filter(|_| ty.as_ref().is_some_and(Type::is_polymorphic)) {
                error!(
                    self,
                    entity.name.loc,
                    "CLASS entity '{}' must be a dummy argument, allocatable, or object pointer",
                    entity.name
                );
            }
        }
        for entity in &declaration.entities {
            let Some(id) = self.data_component(entity, &all, ty.as_ref().filter(|_| !is_recursive)) else {
                continue;
            };
            if let Some(object) = self[id].object_mut() {
                object.kind_expr = kind_expr.clone();
            }
            if let Some(init) = &entity.init {
                self.initializer(id, &entity.name, init);
            }
        }
    }

    fn data_component(&mut self, entity: &'a ast::Entity, all: &Gathered<'a>, ty: Option<&Type>) -> Option<SymbolId> {
        if entity.name.name != "%fill" && !self.can_add_member(&entity.name) {
            return None;
        }
        let id = self.declare_object(entity, all, ty);
        if entity.name.name == "%fill" {
            // It takes up room, and leaves its name to the next one.
            let scope = self.scope();
            self[scope].names.remove(&entity.name.name);
        }
        if let Some(forward) = ty
            .and_then(Type::derived)
            .filter(|ty| self[ty.symbol].derived_type().is_some_and(|details| details.is_forward))
        {
            self.part.forward_components.push(forward.symbol);
        }
        if ty.is_none() {
            self.poison(id);
        }
        self.add_component(id);
        Some(id)
    }

    fn check_definition(&mut self, definition: &ast::DerivedType, extends: bool) {
        let (scope, loc) = (self.scope(), self[self.scope()].loc);
        for param in &definition.params {
            if let Some(id) = self[scope]
                .get(param.name)
                .filter(|&id| self[id].type_param().is_some_and(|details| details.is_kind.is_none()))
            {
                error!(self, param.loc, "No definition found for type parameter '{param}'").poison(id);
            }
        }
        if !self.details().sequence {
            return;
        }
        if self.details().components.len() == usize::from(extends) {
            warn!(self, "empty-sequence-type", loc, "A sequence type should have at least one component");
        }
        if !definition.params.is_empty() {
            error!(self, loc, "A sequence type may not have type parameters");
        }
        if extends {
            error!(self, loc, "A sequence type may not have the EXTENDS attribute");
        }
        if let Some(contains) = &definition.contains {
            error!(self, contains.loc, "A sequence type may not have a CONTAINS statement");
        }
    }

    pub(super) fn structure(&mut self, structure: &'a ast::Structure) {
        let (unit, loc) = (self.scoping_unit(self.scope()), self.statement());
        if self[self.scope()].kind == ScopeKind::DerivedType && structure.entities.is_empty() {
            error!(self, loc, "entity declarations are required on a nested structure");
        }
        let class =
            Class::DerivedType(Box::new(DerivedType { sequence: true, is_structure: true, ..DerivedType::default() }));
        let id = match &structure.name {
            Some(name) => self.within(unit, |this| this.declare(&structure_name(name), class)),
            None => self.new_hidden(unit, Name::new(&format!(".anonymous{}", loc.start)), loc, class),
        };
        let scope = self.open_scope(ScopeKind::DerivedType, unit, id, loc);
        self.within(scope, |this| this.components(&structure.fields));
        for entity in &structure.entities {
            if self[self.scope()].kind == ScopeKind::DerivedType {
                self.data_component(entity, &Gathered::default(), Some(&Type::Derived(Derived::new(id, Vec::new()))));
            }
        }
    }
}

/// A structure's name clashes with no other, so scopes hold it with its slashes.
pub(super) fn structure_name(written: &ast::Ident) -> ast::Ident {
    ast::Ident { name: Name::new(&format!("/{written}/")), ..*written }
}
