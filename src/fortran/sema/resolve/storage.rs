//! COMMON, EQUIVALENCE, NAMELIST, DATA and Cray POINTER statements.

use super::attributes::Gathered;
use super::entities::As;
use super::*;
use crate::analyze::Allow;

impl<'a> Resolver<'_, 'a> {
    /// A name in COMMON is local to the whole specification part, even where it is read before that statement.
    pub(super) fn announce_common_objects(&mut self, blocks: &[ast::CommonBlock]) {
        for object in blocks.iter().flat_map(|block| &block.objects) {
            if self.find_here(object.name.name).is_none() {
                let id = self.introduce(&object.name, Class::Object(Box::default()));
                self[id].flags |= Flags::IN_COMMON;
            }
        }
    }

    pub(super) fn common_block(&mut self, name: Option<&ast::Ident>, loc: Loc) -> SymbolId {
        let (scope, key) = (self.scope(), name.map_or(Name::EMPTY, |name| name.name));
        let id = self.common_blocks.get(&(scope, key)).copied().unwrap_or_else(|| {
            let id = self.new_hidden(scope, key, name.map_or(loc, |name| name.loc), Class::Common(Vec::new()));
            self[scope].commons.push(id);
            self.common_blocks.insert((scope, key), id);
            id
        });
        name.inspect(|name| self.bind(name, id));
        id
    }

    pub(super) fn common(&mut self, blocks: &'a [ast::CommonBlock]) {
        for block in blocks {
            let common = self.common_block(block.name.as_ref(), block.loc);
            for entity in &block.objects {
                let id = self.declare_object(entity, &Gathered::default(), None);
                let Some(object) = self[id].object_mut() else { continue };
                if object.common.is_some() {
                    error!(self, entity.name.loc, "'{}' is already in a COMMON block", entity.name);
                    continue;
                }
                object.common = Some(common);
                if let Class::Common(members) = &mut self[common].class {
                    members.push(id);
                }
            }
        }
    }

    pub(super) fn finish_commons(&mut self) {
        let scope = self.scope();
        let is_empty = |symbol: &Symbol| matches!(&symbol.class, Class::Common(members) if members.is_empty());
        for &id in self[scope].commons.iter().filter(|&&id| is_empty(&self[id]) && self[id].has(Attrs::BIND_C)) {
            error!(
                self,
                self[id].loc,
                "'{}' appears as a COMMON block in a BIND statement but not in a COMMON statement",
                self[id].name
            )
            .poison(id);
        }
        for name in std::mem::take(&mut self.part.saved_commons) {
            match self.common_blocks.get(&(scope, name.name)).copied().filter(|&id| !is_empty(&self[id])) {
                Some(id) => {
                    self[id].attrs |= Attrs::SAVE;
                    self.bind(name, id);
                }
                None if self[scope].kind == ScopeKind::Block => {
                    _ = error!(
                        self,
                        name.loc, "SAVE statement in BLOCK construct may not contain a common block name '{name}'"
                    )
                }
                None => {
                    _ = error!(
                        self,
                        name.loc,
                        "'{name}' appears as a COMMON block in a SAVE statement but not in a COMMON statement"
                    )
                }
            }
        }
        if let Some(statement) = self.part.save_all {
            for &(id, loc) in &self.part.saved {
                warn!(
                    self,
                    "redundant-attribute",
                    loc,
                    "Explicit SAVE of '{}' is redundant due to global SAVE statement",
                    self[id].name
                )
                .note(statement, "Global SAVE statement");
            }
        }
    }

    /// The objects are local by appearing here, if nothing else in the specification part has declared them.
    pub(super) fn equivalence(&mut self, sets: &'a [Vec<ast::Expr>]) {
        for object in sets.iter().flatten() {
            self.set_place(object, Allow::OBJECT);
            if let Some(name) = object.first_name() {
                let id = self.mention(name);
                if self.ultimate(id) == id && self.make_object(id) {
                    self[id].flags |= Flags::IN_EQUIVALENCE;
                }
            }
            self.resolve_subscripts(object);
        }
    }

    pub(super) fn namelist(&mut self, groups: &'a [ast::NamelistGroup]) {
        for group in groups {
            let id = match self.find_here(group.name.name) {
                Some(id) if matches!(self[id].class, Class::Namelist(_)) => id,
                _ => self.declare(&group.name, Class::Namelist(Vec::new())),
            };
            self.bind(&group.name, id);
            self.namelists.push((id, group));
        }
    }

    pub(super) fn finish_namelists(&mut self, scope: ScopeId) {
        let (own, others) =
            std::mem::take(&mut self.namelists).into_iter().partition(|&(id, _)| self[id].owner == scope);
        self.namelists = others;
        let own: Vec<_> = own;
        for (group, name) in own.into_iter().flat_map(|(id, group)| group.objects.iter().map(move |name| (id, name))) {
            let id = self
                .find_from(scope, name.name)
                .unwrap_or_else(|| self.new_symbol(scope, name.name, name.loc, Class::Entity));
            self.bind(name, id);
            if !self.hides_ambiguity(id) && self.is_ambiguous(name, id) {
                continue;
            } else if !self.make_object(id) {
                error!(self, name.loc, "'{name}' is not a variable").declared(id).poison(group);
                continue;
            }
            let ultimate = self.ultimate(id);
            if self.is_local(ultimate) {
                self[ultimate].flags |= Flags::IN_NAMELIST;
            }
            if let Class::Namelist(objects) = &mut self[group].class {
                objects.push(id);
            }
        }
    }

    pub(super) fn data(&mut self, sets: &'a [ast::DataSet]) {
        for set in sets {
            for object in &set.objects {
                let mut allow = Allow::OBJECT | Allow::DATA_OBJECT;
                allow.set(Allow::ELEMENT, matches!(object.kind, ast::ExprKind::ImpliedDo(_)));
                self.set_place(object, allow);
                self.data_object(object);
            }
            self.data_values(&set.values);
        }
    }

    fn data_object(&mut self, object: &'a ast::Expr) {
        if let ast::ExprKind::ImpliedDo(implied) = &object.kind {
            return self.implied_do(implied, Self::data_object);
        }
        let Some(name) = object.first_name() else { return self.resolve(object) };
        // In a BLOCK construct's specification part, DATA of an undeclared name declares it there.
        let is_undeclared = self.find_here(name.name).is_none();
        let id = match self.find(name.name) {
            Some(id) => id,
            None => self.new_symbol(
                if self.part.is_open { self.scoping_unit(self.scope()) } else { self.inclusive_scope() },
                name.name,
                name.loc,
                Class::Entity,
            ),
        };
        // A specification expression has already taken it from the host.
        let is_block = self[self.scope()].kind == ScopeKind::Block;
        let is_outer = self.part.host_references.contains_key(&name.name)
            || (self.part.is_open && self[id].associate().is_some())
            || (is_undeclared && !self.allows(Liberty::DataDeclaresInBlock));
        if is_outer && is_block || self.presumed_in_host.contains_key(&id) {
            error!(self, name.loc, "Host-associated object '{name}' must not be initialized in a DATA statement")
                .poison(id);
        }
        let ultimate = self.ultimate(id);
        if self.is_local(ultimate) && !self.is_ambiguous(name, id) {
            self[ultimate].flags |= Flags::IN_DATA;
            if !self.part.is_open || !self[ultimate].has(Attrs::POINTER) {
                self.make_object(ultimate);
            }
            self.part.in_data = true;
            self.require_type_for_reference(name, ultimate);
            self.part.in_data = false;
            if object.as_name().is_some() {
                self.try_implicit_type(ultimate);
            }
        }
        self.bind(name, id);
        self.resolve_subscripts(object);
    }

    pub(super) fn data_values(&mut self, values: &'a [ast::DataValue]) {
        for value in values {
            self.set_place(&value.value, Allow::OBJECT);
            value.repeat.iter().for_each(|repeat| self.resolve(repeat));
            match value.value.as_name() {
                Some(name) if self.find(name.name).is_none() && intrinsics::specific(self, name.name).is_some() => {
                    _ = self.procedure_designator(name)
                }
                _ => self.resolve(&value.value),
            }
        }
    }

    pub(super) fn cray_pointer(&mut self, pair: &'a ast::CrayPointer) {
        let (name, target) = (&pair.pointer, &pair.pointee.name);
        let pointer = self.mention(name);
        if self.ultimate(pointer) != pointer && self.is_variable_name(pointer) {
            self.declare_entity(target, Attrs::empty(), As::Object);
            return;
        } else if self.ultimate(pointer) != pointer || !self.make_object(pointer) {
            error!(self, name.loc, "'{name}' is not a variable").declared(pointer);
            return;
        } else if self[pointer].has(Attrs::PARAMETER) {
            error!(self, name.loc, "'{name}' is a named constant and may not be a Cray pointer").declared(pointer);
        } else if self.rank_of(pointer) > 0 {
            error!(self, name.loc, "Cray pointer '{name}' must be a scalar").declared(pointer);
        } else if self[pointer].is(Flags::CRAY_POINTEE) {
            error!(self, name.loc, "'{name}' cannot be a Cray pointer as it is already a Cray pointee");
        }
        self[pointer].flags |= Flags::CRAY_POINTER;
        if *self[pointer].ty.get_or_insert(Type::INDEX) != Type::INDEX {
            error!(self, name.loc, "Cray pointer '{name}' must have type INTEGER(8)");
        }
        let earlier = self.find_here(target.name).map(|id| self[id].flags).unwrap_or_default();
        let pointee = if pair.pointee.dimensions.is_some() {
            self.declare_object(&pair.pointee, &Gathered::default(), None)
        } else {
            self.declare_entity(target, Attrs::empty(), As::Object)
        };
        if self[pointee].has(Attrs::PARAMETER) {
            error!(self, target.loc, "'{target}' is a named constant and may not be a Cray pointee").declared(pointee);
        } else if earlier.contains(Flags::CRAY_POINTER) {
            error!(self, target.loc, "'{target}' cannot be a Cray pointee as it is already a Cray pointer");
        } else if earlier.contains(Flags::CRAY_POINTEE) {
            error!(self, target.loc, "'{target}' was already declared as a Cray pointee");
        } else if let Some(object) = self[pointee].object_mut() {
            object.cray_pointer = Some(pointer);
            if self[pointee]
                .ty
                .as_ref()
                .and_then(Type::derived)
                .is_some_and(|derived| self.is_extensible(derived.symbol))
            {
                warn!(
                    self,
                    "non-sequence-cray-pointee",
                    target.loc,
                    "Type of Cray pointee '{target}' is a derived type that is neither SEQUENCE nor BIND(C)"
                );
            }
            self[pointee].flags |= Flags::CRAY_POINTEE;
        }
    }
}
