//! Structure constructors (7.5.10).

use super::*;
use crate::calls::Pointer;

impl Context<'_> {
    pub(super) fn structure_constructor(
        &self,
        ty: SymbolId,
        params: Option<&[ast::Arg]>,
        args: &[ast::Arg],
        loc: Loc,
    ) -> Option<Expr> {
        let name = self[ty].name;
        if self[ty].derived_type()?.is_forward || self[ty].scope.is_some_and(|scope| self.contains(scope, self.scope()))
        {
            return error!(self, loc, "Cannot construct value for derived type '{name}' before it is defined").fail();
        } else if self[ty].has(Attrs::ABSTRACT) {
            error!(self, loc, "ABSTRACT derived type '{name}' may not be used in a structure constructor").declared(ty);
        }
        let param = |arg: &ast::Arg| {
            Param::from_expr(arg.expr().and_then(|value| self.expect(value, Want::SCALAR_INTEGER)).cloned())
        };
        let derived = self.apply_type_params(
            ty,
            params.into_iter().flatten().map(|arg| (arg.keyword.as_ref(), param(arg))).collect(),
            loc,
        );
        let components = self.ordered_components(ty);
        // The components that have a value, or lie in a parent component that has.
        let mut covered = rustc_hash::FxHashSet::default();
        let (mut values, mut is_sound, mut has_keyword, mut next) = (Vec::new(), true, false, 0);
        for arg in args {
            let source = arg.expr()?;
            let value = self.typed_allowing(source, Allow::NULL);
            if value.is_none() && next >= components.len() {
                return None;
            }
            let component = match &arg.keyword {
                Some(keyword) => self.named_component(ty, keyword),
                None if has_keyword => {
                    error!(self, source.loc, "Value in structure constructor lacks a component name").fail()
                }
                None => self
                    .anonymous_parent(ty, value, next, source.loc)
                    .or(components.get(next).copied())
                    .or_else(|| error!(self, source.loc, "Unexpected value in structure constructor").fail()),
            };
            has_keyword |= arg.keyword.is_some();
            let Some(component) = component else {
                is_sound = false;
                continue;
            };
            if self.is_bundled(component) && self[component].name == "__address" {
                warn_always!(
                    self,
                    arg.loc,
                    "PRIVATE name '__address' is accessible only within module '__fortran_builtins'"
                );
            } else {
                self.check_accessible(component, arg.loc);
            }
            let inner = self[component]
                .ty
                .as_ref()
                .and_then(Type::derived)
                .filter(|_| self[component].is(Flags::PARENT_COMPONENT));
            let own = inner.map_or(vec![component], |parent| self.ordered_components(parent.symbol));
            next += own.len();
            if own.iter().any(|part| covered.contains(part)) || covered.contains(&component) {
                error!(
                    self,
                    arg.loc,
                    "Component '{}' conflicts with another component earlier in this structure constructor",
                    self[component].name
                );
                is_sound = false;
            }
            covered.extend(own.into_iter().chain([component]));
            match value.and_then(|value| self.component_value(component, &derived, value, source.loc)) {
                Some(value) => values.push((component, value)),
                None => is_sound = false,
            }
        }
        for &component in components.iter().filter(|component| !covered.contains(component)) {
            let symbol = &self[component];
            let null = || Expr::new(Kind::Null(None), None, Shape::scalar());
            if let Some(target) = symbol.procedure().and_then(|it| it.init.flatten()) {
                let designator = Kind::Procedure(Callee::Symbol(target));
                values.push((component, Expr::new(designator, self.type_of(target).cloned(), Shape::scalar())));
            } else if symbol.has(Attrs::ALLOCATABLE) || symbol.procedure().is_some() && symbol.is(Flags::INITIALIZED) {
                values.push((component, null()));
            } else if let Some(init) = symbol.object().and_then(|object| object.init.as_ref())
                && !symbol.has(Attrs::POINTER)
                && self.is_local(component)
                && matches!(self.component_type(component, &derived), Some(Type::Character(_, Param::Explicit(_))))
            {
                let (name, init) =
                    (symbol.name, self.spell(init.find_map(&mut |part| part.constant().map(|_| part)).unwrap_or(init)));
                error!(
                    self,
                    symbol.loc,
                    "Initialization expression for '{name}' ({init}) cannot be computed as a constant value"
                );
                error!(self, loc, "Structure constructor lacks a value for component '{name}'");
                is_sound = false;
            } else if let Some(init) = symbol.object().and_then(|object| object.init.as_ref()) {
                values.push((
                    component,
                    if derived.params().is_empty() { init.clone() } else { self.instantiate(init, &derived, loc) },
                ));
            } else if symbol.has(Attrs::POINTER) && !symbol.is(Flags::INITIALIZED) {
                // An extension: a pointer that is left out is disassociated.
                values.push((component, null()));
            } else if !symbol.is(Flags::INITIALIZED | Flags::IN_DATA) {
                error!(self, loc, "Structure constructor lacks a value for component '{}'", symbol.name)
                    .declared(component);
                is_sound = false;
            }
        }
        is_sound.then(|| Expr::new(Kind::Structure(values), Type::Derived(derived), Shape::scalar()))
    }

    /// 7.5.10 (6): an allocatable component takes its value's rank. flang also refuses to evaluate once for each element.
    fn is_expandable(&self, scalar: &Expr, array: &ArraySpec, is_allocatable: bool) -> bool {
        let has_effect = |part: &Expr| {
            (part.call().is_some_and(|call| !self.is_pure_callee(&call.callee))
                || matches!(part.kind, Kind::Coindexed { .. }))
            .then_some(())
        };
        !is_allocatable
            && (self.allows(Liberty::CallForArrayComponent)
                || array.shape().size().is_some_and(|size| size <= 1)
                || scalar.find_map(&mut |part| has_effect(part)).is_none())
    }

    fn named_component(&self, ty: SymbolId, keyword: &ast::Ident) -> Option<SymbolId> {
        match self.find_member(ty, keyword.name) {
            Some(member) if self[member].type_param().is_some() => error!(
                self,
                keyword.loc, "Type parameter '{keyword}' may not appear as a component of a structure constructor"
            )
            .fail(),
            Some(member) if matches!(self[member].class, Class::Object(_) | Class::Procedure(_)) => Some(member),
            _ => error!(
                self,
                keyword.loc, "Keyword '{keyword}=' does not name a component of derived type '{}'", self[ty].name
            )
            .fail(),
        }
    }

    /// An extension: a first value of an ancestor's type stands for that whole parent component.
    fn anonymous_parent(&self, ty: SymbolId, value: Option<&Expr>, position: usize, loc: Loc) -> Option<SymbolId> {
        let given = value.filter(|_| position == 0)?.data_type()?;
        let first = self.ordered_components(ty).first().and_then(|&first| self[first].ty.as_ref());
        if first.is_some_and(|first| self.is_type_compatible(first, given)) {
            return None;
        }
        let mut parents = self.lineage(ty).filter_map(|ty| self.parent_component(ty));
        let parent =
            parents.find(|&parent| self[parent].ty.as_ref().is_some_and(|ty| self.same_type_and_kind(ty, given)))?;
        portability!(
            self,
            "anonymous-parents",
            loc,
            "Whole parent component '{}' in structure constructor should not be anonymous",
            self[parent].name
        );
        Some(parent)
    }

    fn component_value(&self, component: SymbolId, instance: &Derived, value: &Expr, loc: Loc) -> Option<Expr> {
        let (symbol, name) = (&self[component], self[component].name);
        let pure = self.pure_subprogram(self.scope());
        if symbol.has(Attrs::POINTER) {
            let pointer =
                Pointer { ty: self.component_type(component, instance), ..Pointer::of_symbol(self, component) };
            let is_sound = self.passes(|| self.check_pointer_target(&pointer, value, loc));
            if let Some(object) = pure
                .and(value.first_symbol())
                .filter(|&id| is_sound && !self.is_procedure(id))
                .and_then(|id| self.externally_visible(id, self.scope(), false))
            {
                error!(
                    self,
                    loc,
                    "Externally visible object '{}' may not be associated with pointer component '{name}' in a pure procedure",
                    self[object].name
                );
            }
            if is_sound && pure.is_none() {
                self.warn_of_undefinable_target(value, loc);
            }
            return is_sound.then(|| value.clone());
        }
        if let Kind::Null(mold) = &value.kind {
            if !symbol.has(Attrs::ALLOCATABLE) || self.is_procedure_pointer_expr(value) {
                let what = if self.is_procedure_pointer_expr(value) { "procedure pointer" } else { "pointer" };
                return error!(self, loc, "A NULL {what} may not be used as the value for component '{name}'")
                    .declared(component)
                    .fail();
            } else if mold.is_none() {
                return Some(value.clone());
            } else if !self.is_null_allocatable(value) {
                portability!(
                    self,
                    "null-mold-allocatable-component-value",
                    loc,
                    "NULL() with arguments is not standard conforming as the value for allocatable component '{name}'"
                );
            }
        }
        let ty = self.component_type(component, instance)?;
        if let Some(path) = pure.and_then(|_| self.pointer_component(Some(&ty), Components::PotentialAndPointer)) {
            if value.is_coindexed() {
                error!(
                    self,
                    loc,
                    "A coindexed object may not be used in a pure procedure as the value for component '{name}' which has the pointer component '{}'",
                    path.designator
                );
            } else if let Some(object) =
                value.first_symbol().and_then(|id| self.externally_visible(id, self.scope(), false))
            {
                error!(
                    self,
                    loc,
                    "The externally visible object '{}' may not be used in a pure procedure as the value for component '{name}' which has the pointer component '{}'",
                    self[object].name,
                    path.designator
                );
            }
        }
        let Some(converted) = self.convert_for_assignment(value, &ty, loc) else {
            let ty = self.spell_type(&ty);
            return match value.data_type() {
                Some(_) => error!(
                    self,
                    loc,
                    "Value in structure constructor of type '{}' is incompatible with component '{name}' of type '{ty}'",
                    self.spell_value_type(value)
                ),
                None => error!(
                    self,
                    loc, "Value in structure constructor is incompatible with component '{name}' of type {ty}"
                ),
            }
            .fail();
        };
        let array = self.component_array(component, instance);
        if value.shape.assumed_rank {
            return error!(self, loc, "Shape of value cannot be determined").fail();
        } else if array.rank() == 0 && value.rank() > 0 {
            return error!(
                self,
                loc,
                "Rank-{} array value is not compatible with scalar component '{name}'",
                value.rank()
            )
            .fail();
        } else if value.rank() > 0
            && self.check_conformance(&array.shape(), &value.shape, ["component", "value"], loc) == Some(false)
        {
            return None;
        } else if value.rank() == 0
            && array.rank() > 0
            && !self.is_expandable(value, &array, symbol.has(Attrs::ALLOCATABLE))
        {
            return error!(self, loc, "Scalar value cannot be expanded to shape of array component '{name}'").fail();
        }
        let is_constant = converted.constant().is_some() && array.rank() > 0 && array.shape().constant().is_some();
        Some(if matches!(value.kind, Kind::Null(_)) {
            value.clone()
        } else if is_constant {
            fold::initializer(self, &converted, &array)
        } else {
            converted
        })
    }
}
