//! Type specifiers and array specifications.

use crate::Liberty;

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
                Type::Derived(derived)
            }
            TypeKind::TypeStar => Type::Assumed,
            TypeKind::ClassStar => Type::Unlimited,
            TypeKind::Record(name) => self.record_type(&super::derived::structure_name(name))?,
            TypeKind::Vector(_) => {
                error!(self, self.statement(), "Vector type is only supported for PowerPC");
                return None;
            }
        })
    }

    fn record_type(&mut self, name: &ast::Ident) -> Option<Type> {
        if self.find(name.name).is_none() {
            return error!(self, name.loc, "Derived type '{name}' not found").fail();
        }
        let id = self.derived_type_name(name, false)?;
        if !self[id].derived_type()?.is_structure
            || self[id].scope.is_some_and(|scope| self.contains(scope, self.scope()))
        {
            return error!(self, name.loc, "{name} is not a known STRUCTURE").fail();
        }
        Some(Type::Derived(Derived::new(id, Vec::new())))
    }

    /// C705
    fn check_is_extensible(&self, spec: &ast::TypeSpec, ty: &Type) {
        if let (TypeKind::Class(spec), Type::Derived(derived)) = (&spec.kind, ty)
            && !self.is_extensible(derived.symbol)
        {
            error!(
                self,
                spec.name.loc, "Non-extensible derived type '{}' may not be used with CLASS keyword", spec.name
            )
            .declared(derived.symbol);
        }
    }

    /// The type of a declaration, which C706 keeps from being `TYPE(abstract)`.
    pub(super) fn declaration_type(&mut self, spec: &'a ast::TypeSpec, may_be_forward: bool) -> Option<Type> {
        let ty = self.type_spec_of(spec, may_be_forward)?;
        self.check_not_abstract(spec, &ty);
        self.check_is_extensible(spec, &ty);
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
        let ty = self.type_spec_of(spec, false)?;
        self.check_not_abstract(spec, &ty);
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

    /// Notes that an entity's kind names a constant that has no value.
    pub(super) fn note_unknown_kind(&mut self, id: SymbolId, spec: &ast::TypeSpec) {
        if (self.has_errors() || self[id].is(Flags::RESULT))
            && self.allows(Liberty::FollowOnErrors)
            && self.dependent_kind(spec).is_some()
        {
            self[id].flags |= Flags::UNKNOWN_KIND;
        }
    }

    fn star_size(&self, category: Category, size: u64) -> Option<u8> {
        let parts = if category == Category::Complex { 2 } else { 1 };
        let kind = u8::try_from(size / parts)
            .ok()
            .filter(|&kind| size.is_multiple_of(parts) && category.has_kind(kind.into()));
        match kind {
            None if !size.is_multiple_of(parts) => {
                _ = error!(self, self.statement(), "COMPLEX*{size} is not a supported type")
            }
            None => _ = error!(self, self.statement(), "{category}(KIND={}) is not a supported type", size / parts),
            Some(_) => {}
        }
        kind
    }

    fn specification_value(&mut self, expr: &'a ast::Expr) -> Param {
        self.resolve(expr);
        let value = self.expect(expr, Want::SCALAR_INTEGER | Want::BOUND);
        // A module file has `int(n,kind=8)` for the `n` that was written.
        let is_conversion = |call: &&Call| {
            self.features.is_module_file
                && call.callee.intrinsic().is_some_and(|it| it.name() == "int")
                && value.is_some_and(|it| it.ty == Some(Type::INDEX))
        };
        let written = value
            .and_then(|it| it.call().filter(is_conversion)?.arg(0))
            .filter(|it| it.category() == Some(Category::Integer));
        Param::from_expr(written.or(value).cloned())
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

    /// What a type's name finds. 19.5.1.4: a later declaration hides the host's entity from the whole scope.
    fn find_type_name(&mut self, unit: ScopeId, name: &ast::Ident, may_be_forward: bool) -> Option<SymbolId> {
        let found = self.find_from(unit, name.name)?;
        if self[found].owner == unit || !self.part.is_open {
            return Some(found);
        }
        if let Some(&later) = self.outline().types.get(&name.name) {
            // flang refuses what the standard lets a pointer component mean: the later type.
            let is_component = self[self.scope()].kind == ScopeKind::DerivedType;
            if may_be_forward && (!is_component || self.allows(Liberty::LaterTypeHidesHostType)) {
                return None;
            }
            let reason = Message::new(Severity::Because, later, format!("'{name}' is hidden by this entity"));
            error!(self, name.loc, "'{name}' from host is not accessible").because(reason);
        } else if self.scope() == unit && self[unit].import.is_none() && self.allows(Liberty::FollowOnErrors) {
            self.part.host_types.entry(name.name).or_insert(name.loc);
        }
        Some(found)
    }

    /// Whether a type of this symbol's name could still be defined in `unit`.
    fn could_still_name_type(&self, id: SymbolId, unit: ScopeId) -> bool {
        let symbol = &self[id];
        match symbol.class {
            Class::Unknown => true,
            Class::Generic(_) => symbol.owner == unit && symbol.is(Flags::DECLARED_GENERIC),
            // Only an access statement has named it.
            Class::Object(_) => {
                symbol.has(Attrs::ACCESS) && (symbol.ty.is_none() || symbol.is(Flags::IMPLICITLY_TYPED))
            }
            _ => false,
        }
    }

    /// The definition that a type's name stands for.
    pub(super) fn derived_type_name(&mut self, name: &ast::Ident, may_be_forward: bool) -> Option<SymbolId> {
        let unit = self.scoping_unit(self.scope());
        let found = self.find_type_name(unit, name, may_be_forward);
        if found.is_some_and(|id| !self.hides_ambiguity(id) && self.is_ambiguous(name, id)) {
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
            Some((id, _)) if !self.could_still_name_type(id, unit) => {
                return error!(self, name.loc, "'{name}' is not a derived type").fail();
            }
            _ => return error!(self, name.loc, "Derived type '{name}' not found").fail(),
        };
        self.bind(name, id);
        Some(id)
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

        derived.alias = self.lookup(self.scoping_unit(self.scope()), spec.name.name);
        Some(derived)
    }
}
