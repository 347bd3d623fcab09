//! Type specifiers and array specifications.

use crate::Liberty;
use crate::limit::MAX_INSTANCES;
use ast::{ParamValue, TypeKind};

use super::*;

impl<'a> Resolver<'_, 'a> {
    pub(super) fn type_spec_of(&mut self, spec: &'a ast::TypeSpec, may_be_forward: bool) -> Option<Type> {
        Some(match &spec.kind {
            TypeKind::Intrinsic(intrinsic, selector) => {
                let category = match intrinsic {
                    ast::IntrinsicType::Integer => Category::Integer,
                    ast::IntrinsicType::Unsigned => Category::Unsigned,
                    ast::IntrinsicType::Real => Category::Real,
                    ast::IntrinsicType::Complex => Category::Complex,
                    ast::IntrinsicType::Logical => Category::Logical,
                };
                if category == Category::Unsigned && !self.features.unsigned {
                    error!(self, self.statement(), "-funsigned is required to enable UNSIGNED type");
                }
                let kind = match selector {
                    Some(ast::KindSelector::Kind(kind)) => self.kind_selector(category, kind),
                    Some(ast::KindSelector::Star(size)) => self.star_size(category, *size),
                    None => None,
                };
                Type::intrinsic(category, kind.unwrap_or(self.defaults.kind(category)))
            }
            TypeKind::DoublePrecision => Type::Real(self.defaults.double),
            TypeKind::DoubleComplex => Type::Complex(self.defaults.double),
            TypeKind::Character { length, kind, .. } => {
                let kind = kind.as_ref().and_then(|kind| self.kind_selector(Category::Character, kind)).unwrap_or(1);
                Type::Character(kind, length.as_ref().map_or(Param::Constant(1), |length| self.length(length)))
            }
            TypeKind::Type(derived) => Type::Derived(self.derived_spec(derived, may_be_forward)?),
            TypeKind::Class(spec) => {
                let mut derived = self.derived_spec(spec, may_be_forward)?;
                derived.polymorphic = true;
                if !self.is_extensible(derived.symbol) {
                    error!(
                        self,
                        spec.name.loc, "Non-extensible derived type '{}' may not be used with CLASS keyword", spec.name
                    )
                    .declared(derived.symbol);
                }
                Type::Derived(derived)
            }
            TypeKind::TypeStar => Type::Assumed,
            TypeKind::ClassStar => Type::Unlimited,
            TypeKind::Record(name) => {
                let name = &super::derived::structure_name(name);
                if self.find(name.name).is_none() {
                    return error!(self, name.loc, "Derived type '{name}' not found").fail();
                }
                let id = self.derived_type_name(name, false)?;
                if !self[id].derived_type()?.is_structure
                    || self[id].scope.is_some_and(|scope| self.contains(scope, self.scope()))
                {
                    return error!(self, name.loc, "{name} is not a known STRUCTURE").fail();
                }
                Type::Derived(Derived::new(id, Vec::new()))
            }
            TypeKind::Vector(_) => {
                error!(self, self.statement(), "Vector type is only supported for PowerPC");
                return None;
            }
        })
    }

    /// The type of a declaration, which C706 keeps from being `TYPE(abstract)`.
    pub(super) fn declaration_type(&mut self, spec: &'a ast::TypeSpec, may_be_forward: bool) -> Option<Type> {
        let ty = self.type_spec_of(spec, may_be_forward)?;
        self.check_not_abstract(spec, &ty);
        Some(ty)
    }

    fn check_not_abstract(&self, spec: &ast::TypeSpec, ty: &Type) {
        if let (TypeKind::Type(_), Type::Derived(derived)) = (&spec.kind, ty)
            && self[derived.symbol].has(Attrs::ABSTRACT)
        {
            error!(self, self.statement(), "ABSTRACT derived type may not be used here");
        }
    }

    /// Resolves a type-spec in an expression or an executable statement, for `Context::type_spec`.
    pub(super) fn record_type_spec(&mut self, spec: &'a ast::TypeSpec) -> Option<Type> {
        let ty = self.declaration_type(spec, false)?;
        self.model.type_specs.insert(spec.loc.start, ty.clone());
        Some(ty)
    }

    fn kind_selector(&mut self, category: Category, selector: &'a ast::Expr) -> Option<u8> {
        self.resolve(selector);
        let kind = self.expect(selector, Want::SCALAR_INTEGER | Want::CONSTANT)?.to_i64()?;
        if category.has_kind(kind) {
            return Some(kind as u8);
        } else if category == Category::Character {
            error!(self, self.statement(), "KIND value ({kind}) not valid for CHARACTER");
        } else {
            error!(self, self.statement(), "{category}(KIND={kind}) is not a supported type");
        }
        None
    }

    /// The KIND of a component's type, where it depends on a type parameter.
    pub(super) fn dependent_kind(&self, spec: &ast::TypeSpec) -> Option<Expr> {
        let (TypeKind::Intrinsic(_, Some(ast::KindSelector::Kind(kind)))
        | TypeKind::Character { kind: Some(kind), .. }) = &spec.kind
        else {
            return None;
        };
        self.typed(kind).filter(|kind| kind.constant().is_none()).cloned()
    }

    fn star_size(&self, category: Category, size: u64) -> Option<u8> {
        let parts = if category == Category::Complex { 2 } else { 1 };
        let kind = u8::try_from(size / parts)
            .ok()
            .filter(|&kind| size.is_multiple_of(parts) && category.has_kind(kind.into()));
        match kind {
            None if parts == 2 => _ = error!(self, self.statement(), "COMPLEX*{size} is not a supported type"),
            None => _ = error!(self, self.statement(), "{category}(KIND={size}) is not a supported type"),
            Some(_) => {}
        }
        kind
    }

    fn specification_value(&mut self, expr: &'a ast::Expr) -> Param {
        self.resolve(expr);
        Param::from_expr(self.expect(expr, Want::SCALAR_INTEGER | Want::BOUND).cloned())
    }

    fn param_value(&mut self, value: &'a ParamValue) -> Param {
        match value {
            ParamValue::Expr(expr) => self.specification_value(expr),
            ParamValue::Star => Param::Assumed,
            ParamValue::Colon => Param::Deferred,
        }
    }

    pub(super) fn length(&mut self, value: &'a ParamValue) -> Param {
        match self.param_value(value) {
            Param::Constant(length) => Param::Constant(length.max(0)),
            other => other,
        }
    }

    pub(super) fn array_spec(&mut self, spec: &'a ast::ArraySpec) -> ArraySpec {
        let mut dimension = |dimension: &'a ast::Dimension| Dimension {
            lower: match (&dimension.lower, &dimension.upper) {
                (Some(lower), _) => self.specification_value(lower),
                (None, ParamValue::Colon) => Bound::Deferred,
                (None, _) => Bound::Constant(1),
            },
            upper: self.param_value(&dimension.upper),
        };
        ArraySpec { dimensions: spec.dims.iter().map(&mut dimension).collect(), assumed_rank: spec.dims.is_empty() }
    }

    /// The definition that a type's name stands for.
    pub(super) fn derived_type_name(&mut self, name: &ast::Ident, may_be_forward: bool) -> Option<SymbolId> {
        let unit = self.scoping_unit(self.scope());
        let mut found = self.find_from(unit, name.name);
        if found.is_some_and(|id| self[id].owner != unit)
            && self.part.is_open
            && let Some(&later) = self.outline().types.get(&name.name)
        {
            // flang refuses what the standard lets a pointer component mean: the later type.
            let is_component = self[self.scope()].kind == ScopeKind::DerivedType;
            if !may_be_forward || (is_component && !self.allows(Liberty::LaterTypeHidesHostType)) {
                let reason = Message::new(Severity::Because, later, format!("'{name}' is hidden by this entity"));
                error!(self, name.loc, "'{name}' from host is not accessible").because(reason);
            } else {
                found = None;
            }
        }
        if found.is_some_and(|id| self.is_ambiguous(name, id)) {
            return None;
        }
        let found = found.map(|id| self.ultimate(id));
        let id = match found.map(|id| (id, &self[id].class)) {
            Some((_, Class::Generic(generic))) if generic.derived_type.is_some() => generic.derived_type?,
            Some((id, Class::DerivedType(_))) => id,
            None | Some((_, Class::Unknown | Class::Generic(_))) if may_be_forward => {
                let class = Class::DerivedType(Box::new(DerivedType { is_forward: true, ..DerivedType::default() }));
                self.within(unit, |this| this.declare(name, class))
            }
            None | Some((_, Class::Unknown)) => {
                error!(self, name.loc, "Derived type '{name}' not found");
                return None;
            }
            Some(_) => {
                error!(self, name.loc, "'{name}' is not a derived type");
                return None;
            }
        };
        self.bind(name, id);
        Some(id)
    }

    /// The kinds that an instance of a parameterized type gives its components must exist.
    fn check_instance(&self, instance: &Derived, seen: &mut Vec<Derived>) {
        if seen.contains(instance) {
            return;
        } else if seen.len() == MAX_INSTANCES {
            return self.give_up(Limit::Instances, self.statement()).unwrap_or(());
        }
        seen.push(instance.clone());
        let is_closed = instance
            .params()
            .iter()
            .all(|param| !param.is_kind || !matches!(param.value, Param::Explicit(_) | Param::Unknown));
        let components = self.own_components(instance.symbol).iter().filter(|&&id| self.is_local(id));
        for (&id, ty) in components.filter_map(|id| Some((id, self.component_type(*id, instance)?))) {
            let declared = self[id]
                .object()
                .map_or_else(|| self[id].procedure()?.kind_expr.as_ref(), |object| object.kind_expr.as_ref());
            let value = declared.map(|kind| self.instantiate(kind, instance, self.statement()));
            let context = || {
                format!(
                    "in the context: instantiation of parameterized derived type '{}'",
                    self.spell_derived(instance)
                )
            };
            if let Some(init) = self[id].object().and_then(|object| object.init.as_ref()).filter(|_| is_closed) {
                let (_, messages) = self.capture(|| self.check_instance_initializer(id, init, instance));
                messages.into_iter().for_each(|message| _ = self.say(message).note(self.statement(), context()));
            }
            if let Some(value) = value.as_ref().filter(|value| value.constant().is_none() && is_closed) {
                let value = self.spell_as(value, 8);
                error!(
                    self,
                    self[id].loc,
                    "KIND parameter expression ({value}) of intrinsic type {} did not resolve to a constant value",
                    ty.category()
                )
                .note(self.statement(), context());
            } else if let Some(kind) =
                value.and_then(|value| value.to_i64()).filter(|&kind| !ty.category().has_kind(kind))
            {
                error!(
                    self,
                    self[id].loc,
                    "KIND parameter value ({kind}) of intrinsic type {} did not resolve to a supported value",
                    ty.category()
                );
            } else if let Some(inner) =
                ty.derived().filter(|inner| inner.symbol != instance.symbol && !inner.params().is_empty())
            {
                self.check_instance(inner, seen);
            }
        }
    }

    /// A component whose bounds depend on the type's parameters has its initializer checked in each instance.
    fn check_instance_initializer(&self, id: SymbolId, init: &Expr, instance: &Derived) {
        let (name, loc) = (self[id].name, self[id].loc);
        if self[id].has(Attrs::POINTER) || self.is_poisoned(id) || self.shape_of(id).constant().is_some() {
            return;
        }
        let shape = self.component_array(id, instance).shape();
        if shape.constant().is_none() {
            if self[self.scope()].kind != ScopeKind::DerivedType && !self.allows(Liberty::InitializedLengthComponent) {
                error!(self, loc, "Shape of initialized object '{name}' must be constant");
            }
        } else if init.rank() > 0 {
            let init = self.instantiate(init, instance, loc);
            self.check_conformance(&shape, &init.shape, ["initialized object", "initialization expression"], loc);
        }
    }

    fn derived_spec(&mut self, spec: &'a ast::DerivedSpec, may_be_forward: bool) -> Option<Derived> {
        let id = self.derived_type_name(&spec.name, may_be_forward);
        let given: Vec<_> =
            spec.params.iter().map(|(keyword, value)| (keyword.as_ref(), self.param_value(value))).collect();
        let id = id?;
        if self[id].derived_type()?.is_forward {
            if !may_be_forward {
                error!(self, spec.name.loc, "Derived type '{}' not found", spec.name);
            }
            return Some(Derived::new(id, Vec::new()));
        }
        let mut derived = self.apply_type_params(id, given, spec.name.loc);
        if !derived.params().is_empty() {
            self.check_instance(&derived, &mut Vec::new());
        }
        derived.alias = self.lookup(self.scoping_unit(self.scope()), spec.name.name);
        Some(derived)
    }
}
