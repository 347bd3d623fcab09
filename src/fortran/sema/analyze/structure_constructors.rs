//! Structure constructors (7.5.10).

use super::*;
use crate::calls::Pointer;

/// What the values of a constructor are for.
struct Given {
    values: Vec<(SymbolId, Expr)>,
    /// The components that have a value, or lie in a parent component that has.
    covered: rustc_hash::FxHashSet<SymbolId>,
    is_sound: bool,
}

impl Context<'_> {
    pub(super) fn structure_constructor(
        &self,
        named: SymbolId,
        params: Option<&[ast::Arg]>,
        args: &[ast::Arg],
        loc: Loc,
    ) -> Option<Expr> {
        let ty = self.ultimate(named);
        let name = self[ty].name;
        if self[ty].derived_type()?.is_forward || self[ty].scope.is_some_and(|scope| self.contains(scope, self.scope()))
        {
            return error!(self, loc, "Cannot construct value for derived type '{name}' before it is defined").fail();
        } else if self.is_premature_instance(ty, loc) {
            return None;
        } else if self[ty].has(Attrs::ABSTRACT) {
            error!(self, loc, "ABSTRACT derived type '{name}' may not be used in a structure constructor").declared(ty);
        }
        let param = |arg: &ast::Arg| {
            Param::from_expr(arg.expr().and_then(|value| self.expect(value, Want::SCALAR_INTEGER)).cloned())
        };
        let mut derived = self.apply_type_params(
            ty,
            params.into_iter().flatten().map(|arg| (arg.keyword.as_ref(), param(arg))).collect(),
            loc,
        );
        derived.alias = Some(named).filter(|_| self[named].name != name && !self.is_bundled(ty));
        let Given { mut values, covered, is_sound } = self.given_values(&derived, args)?;
        let omitted = self.ordered_components(ty).into_iter().filter(|component| !covered.contains(component));
        let is_complete =
            self.passes(|| values.extend(omitted.filter_map(|it| Some((it, self.omitted_value(it, &derived, loc)?)))));
        ((is_sound && is_complete) || self.allows(Liberty::FollowOnErrors))
            .then(|| Expr::new(Kind::Structure(values), Type::Derived(derived), Shape::scalar()))
    }

    /// flang cannot analyze a constructor that stands before its parameterized type's definition. It says so only in a
    /// file without other errors.
    fn is_premature_instance(&self, ty: SymbolId, loc: Loc) -> bool {
        self.has_errors()
            && self.is_local(ty)
            && loc < self[ty].loc
            && self.contains(self[ty].owner, self.scope())
            && self.allows(Liberty::FollowOnErrors)
            && self[ty].derived_type().is_some_and(|it| !it.params.is_empty())
    }

    /// C794 to C7100
    fn given_values(&self, derived: &Derived, args: &[ast::Arg]) -> Option<Given> {
        let (ty, components) = (derived.symbol, self.ordered_components(derived.symbol));
        let (mut covered, mut skipped, mut unnamed) = (rustc_hash::FxHashSet::default(), Vec::<SymbolId>::new(), 0);
        let (mut values, mut is_sound, mut has_keyword, mut next) = (Vec::new(), true, false, 0);
        for arg in args {
            let source = arg.expr()?;
            let value = self.narrowed(source, Allow::NULL);
            if value.is_none() && next >= components.len() {
                return None;
            }
            let component = match &arg.keyword {
                Some(keyword) => self.named_component(ty, keyword),
                None if has_keyword => {
                    error!(self, source.loc, "Value in structure constructor lacks a component name");
                    // It counts for the next component all the same, and conflicts with none.
                    skipped.extend(components.get(unnamed));
                    None
                }
                None => self
                    .anonymous_parent(ty, value, next, source.loc)
                    .or(components.get(next).copied())
                    .or_else(|| error!(self, source.loc, "Unexpected value in structure constructor").fail()),
            };
            has_keyword |= arg.keyword.is_some();
            unnamed += usize::from(arg.keyword.is_none());
            let Some(component) = component else {
                is_sound = false;
                continue;
            };
            self.check_constructible(component, arg.loc);
            is_sound &= self.passes(|| next += self.cover(component, &mut covered, arg.loc));
            match value.and_then(|value| self.component_value(component, derived, value, source.loc)) {
                Some(value) => values.push((component, value)),
                None => is_sound = false,
            }
        }
        covered.extend(skipped);
        Some(Given { values, covered, is_sound })
    }

    /// C795, C796: no component gets two values. Tells how many of the ordered components this one stands for.
    fn cover(&self, component: SymbolId, covered: &mut rustc_hash::FxHashSet<SymbolId>, loc: Loc) -> usize {
        let inner =
            self[component].ty.as_ref().and_then(Type::derived).filter(|_| self[component].is(Flags::PARENT_COMPONENT));
        let own = inner.map_or(vec![component], |parent| self.ordered_components(parent.symbol));
        if own.iter().any(|part| covered.contains(part)) || covered.contains(&component) {
            error!(
                self,
                loc,
                "Component '{}' conflicts with another component earlier in this structure constructor",
                self[component].name
            );
        }
        covered.extend(own.iter().chain([&component]));
        own.len()
    }

    /// C7102
    fn check_constructible(&self, component: SymbolId, loc: Loc) {
        if self.is_bundled(component)
            && self[component].name == "__address"
            && (self.module_of(self.scope()).is_some() || self.allows(Liberty::LaxDeclarations))
        {
            warn_always!(self, loc, "PRIVATE name '__address' is accessible only within module '__fortran_builtins'");
        } else {
            self.check_accessible(component, loc);
        }
    }

    /// C796. As an extension, a pointer that is left out is disassociated.
    fn omitted_value(&self, component: SymbolId, derived: &Derived, loc: Loc) -> Option<Expr> {
        let symbol @ &Symbol { name, .. } = &self[component];
        let is_unset = symbol.has(Attrs::POINTER) && (symbol.procedure().is_some() || !symbol.is(Flags::INITIALIZED));
        let has_open_length = || {
            !symbol.has(Attrs::POINTER)
                && self.is_local(component)
                && matches!(self.component_type(component, derived), Some(Type::Character(_, Param::Explicit(_))))
        };
        match symbol.object().and_then(|object| object.init.as_ref()) {
            _ if symbol.has(Attrs::ALLOCATABLE) || is_unset => {
                return Some(Expr::new(Kind::Null(None), None, Shape::scalar()));
            }

            Some(init) if derived.params().is_empty() => return Some(init.clone()),
            Some(_) if has_open_length() => {}
            Some(init) => {
                return Some(self.as_component(self.instantiate(init, derived, loc), component, derived, loc));
            }
            None if symbol.is(Flags::IN_DATA) => return None,
            // Its initializer is in error, or is still to be analyzed.
            None if symbol.is(Flags::INITIALIZED)
                && (!self.model.is_resolved || !self.allows(Liberty::FollowOnErrors)) =>
            {
                return None;
            }
            None => {}
        }
        error!(self, loc, "Structure constructor lacks a value for component '{name}'").declared(component).fail()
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
                || array.shape().size().is_some_and(|size| size == 1)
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
        if self[component].has(Attrs::POINTER) {
            return self.pointer_value(component, instance, value, loc);
        }
        if let Kind::Null(mold) = &value.kind {
            self.check_null_value(component, value, loc)?;
            if mold.is_none() {
                return Some(value.clone());
            }
        }
        let ty = self.component_type(component, instance)?;
        self.check_value_in_pure(self[component].name, &ty, value, loc);
        let converted = self
            .convert_for_assignment(value, &ty, loc)
            .or_else(|| self.report_incompatible_value(self[component].name, &ty, value, loc))?;
        let array = self.component_array(component, instance);
        self.check_value_shape(component, &array, value, loc)?;
        let is_constant = converted.constant().is_some() && array.rank() > 0 && array.shape().constant().is_some();
        Some(if matches!(value.kind, Kind::Null(_)) {
            value.clone()
        } else if is_constant {
            fold::initializer(self, &converted, &array)
        } else {
            converted
        })
    }

    /// C7104, C1594 (4)
    fn pointer_value(&self, component: SymbolId, instance: &Derived, value: &Expr, loc: Loc) -> Option<Expr> {
        let (name, pure) = (self[component].name, self.pure_subprogram(self.scope()));
        let pointer = Pointer { ty: self.component_type(component, instance), ..Pointer::of_symbol(self, component) };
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
        (is_sound || self.allows(Liberty::FollowOnErrors)).then(|| value.clone())
    }

    /// 7.5.10 (6)
    fn check_null_value(&self, component: SymbolId, value: &Expr, loc: Loc) -> Option<()> {
        let symbol @ &Symbol { name, .. } = &self[component];
        if !symbol.has(Attrs::ALLOCATABLE) || self.is_procedure_pointer_expr(value) {
            let what = if symbol.has(Attrs::ALLOCATABLE) { "procedure pointer" } else { "pointer" };
            return error!(self, loc, "A NULL {what} may not be used as the value for component '{name}'")
                .declared(component)
                .fail();
        } else if value.kind != Kind::Null(None) && !self.is_null_allocatable(value) {
            portability!(
                self,
                "null-mold-allocatable-component-value",
                loc,
                "NULL() with arguments is not standard conforming as the value for allocatable component '{name}'"
            );
        }
        Some(())
    }

    /// C1594 (5)
    fn check_value_in_pure(&self, name: Name, ty: &Type, value: &Expr, loc: Loc) {
        if let Some(path) = self
            .pure_subprogram(self.scope())
            .and_then(|_| self.pointer_component(Some(ty), Components::PotentialAndPointer))
        {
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
    }

    fn report_incompatible_value(&self, name: Name, ty: &Type, value: &Expr, loc: Loc) -> Option<Expr> {
        let ty = self.spell_type(ty);
        match value.data_type() {
            Some(_) => error!(
                self,
                loc,
                "Value in structure constructor of type '{}' is incompatible with component '{name}' of type '{ty}'",
                self.spell_value_type(value)
            ),
            None => {
                error!(self, loc, "Value in structure constructor is incompatible with component '{name}' of type {ty}")
            }
        }
        .fail()
    }

    /// 7.5.10 (2)
    fn check_value_shape(&self, component: SymbolId, array: &ArraySpec, value: &Expr, loc: Loc) -> Option<()> {
        let symbol @ &Symbol { name, .. } = &self[component];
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
            && !self.is_expandable(value, array, symbol.has(Attrs::ALLOCATABLE))
        {
            return error!(self, loc, "Scalar value cannot be expanded to shape of array component '{name}'").fail();
        }
        Some(())
    }
}
