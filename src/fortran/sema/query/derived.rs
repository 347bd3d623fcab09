//! Derived types: their ancestors, components and finalizers.

use crate::*;

impl Context<'_> {
    /// A type's own components, its parent component first.
    pub fn own_components(&self, ty: SymbolId) -> &[SymbolId] {
        self[ty].derived_type().map_or(&[], |details| &details.components)
    }

    pub fn parent_component(&self, ty: SymbolId) -> Option<SymbolId> {
        self.own_components(ty).first().copied().filter(|&first| self[first].is(Flags::PARENT_COMPONENT))
    }

    pub fn parent_type(&self, ty: SymbolId) -> Option<SymbolId> {
        Some(self[self.parent_component(ty)?].ty.as_ref()?.derived()?.symbol)
    }

    /// A type, its parent, and so on.
    pub fn lineage(&self, ty: SymbolId) -> impl Iterator<Item = SymbolId> {
        std::iter::successors(Some(ty), |&ty| self.parent_type(ty))
    }

    /// All components in component order (7.5.4.7), without the parent components.
    pub fn ordered_components(&self, ty: SymbolId) -> Vec<SymbolId> {
        let mut all = self.parent_type(ty).map(|parent| self.ordered_components(parent)).unwrap_or_default();
        all.extend(self.own_components(ty).iter().filter(|&&component| !self[component].is(Flags::PARENT_COMPONENT)));
        all
    }

    /// A component, binding or type parameter, inherited or not.
    pub fn find_member(&self, ty: SymbolId, name: Name) -> Option<SymbolId> {
        self.lineage(ty).find_map(|ty| self[self[ty].scope?].get(name))
    }

    /// Whether it is the type `__builtin_NAME` behind the intrinsic modules: `c_ptr`, `team_type`, `dim3`…
    pub fn is_builtin_type(&self, ty: Option<&Type>, name: &str) -> bool {
        ty.and_then(Type::derived).is_some_and(|derived| {
            self.is_bundled(derived.symbol)
                && self[derived.symbol].name.as_str().strip_prefix("__builtin_") == Some(name)
        })
    }

    pub fn is_event_or_lock(&self, ty: Option<&Type>) -> bool {
        self.is_builtin_type(ty, "event_type") || self.is_builtin_type(ty, "lock_type")
    }

    /// C_PTR or C_FUNPTR.
    pub fn is_c_pointer(&self, ty: Option<&Type>) -> bool {
        self.is_builtin_type(ty, "c_ptr") || self.is_builtin_type(ty, "c_funptr")
    }

    pub fn is_sequence(&self, ty: SymbolId) -> bool {
        self[ty].derived_type().is_some_and(|details| details.sequence)
    }

    pub fn is_extensible(&self, ty: SymbolId) -> bool {
        !self.is_sequence(ty) && !self[ty].has(Attrs::BIND_C)
    }

    pub fn finals(&self, ty: SymbolId) -> &[(SymbolId, Loc)] {
        self[ty].derived_type().map_or(&[], |details| &details.finals)
    }

    /// The dummy argument of a final subroutine.
    pub fn final_dummy(&self, subroutine: SymbolId) -> Option<SymbolId> {
        *self.find_subprogram(subroutine)?.dummies.first()?
    }

    /// The final subroutine of the type itself that takes an entity of this rank.
    pub fn final_for_rank(&self, ty: SymbolId, rank: usize) -> Option<SymbolId> {
        let finals = || self.finals(ty).iter().filter_map(|&(id, _)| Some((id, self.final_dummy(id)?)));
        let exact = finals().find(|&(_, dummy)| self.is_assumed_rank(dummy) || self.rank_of(dummy) == rank);
        exact.or_else(|| finals().find(|&(id, _)| self.is_elemental(id))).map(|(id, _)| id)
    }

    /// Whether the type has a final subroutine, or a nonpointer subcomponent whose type has.
    pub fn is_finalizable(&self, ty: SymbolId) -> bool {
        let has_finals = |id: SymbolId| {
            self[id].ty.as_ref().and_then(Type::derived).is_some_and(|ty| !self.finals(ty.symbol).is_empty())
        };
        !self.finals(ty).is_empty() || self.recall_search((ty, Components::Potential, "final"), &has_finals).is_some()
    }

    /// An impure final subroutine that finalizing this object would call. `rank` overrides the object's own.
    pub fn impure_final(&self, symbol: SymbolId, rank: Option<usize>) -> Option<SymbolId> {
        let symbol = self.resolve_associations(symbol);
        let ty = self[symbol].object().and(self[symbol].ty.as_ref())?.derived()?.symbol;
        if !self.is_finalizable(ty) {
            return None;
        }
        let own = |ty: SymbolId, rank: Option<usize>| match rank {
            Some(rank) => self.final_for_rank(ty, rank).filter(|&id| !self.is_pure(id)),
            None => self.finals(ty).iter().map(|&(id, _)| id).find(|&id| !self.is_pure(id)),
        };
        let rank = rank.or_else(|| (!self.is_assumed_rank(symbol)).then(|| self.rank_of(symbol)));
        let of_component = |id: SymbolId| {
            let rank = if self[id].is(Flags::PARENT_COMPONENT) { rank } else { Some(self.rank_of(id)) };
            own(self[id].ty.as_ref()?.derived()?.symbol, rank)
        };
        own(ty, rank).or_else(|| {
            of_component(self.find_component(ty, Components::Potential, |id| of_component(id).is_some())?.symbol)
        })
    }

    /// The parent type's binding that this one overrides.
    pub fn overridden_binding(&self, binding: SymbolId) -> Option<SymbolId> {
        let parent = self.parent_type(self[self[binding].owner].symbol?)?;
        self.find_member(parent, self[binding].name)
    }

    /// An expression of a type's definition, with the values that `instance` gives the type parameters.
    pub fn instantiate(&self, expr: &Expr, instance: &Derived, loc: Loc) -> Expr {
        let value = |part: &Expr| match &part.kind {
            Kind::TypeParam { base: None, symbol } => {
                let param = instance.params().iter().find(|it| it.name == self[*symbol].name)?;
                match &param.value {
                    // Inside another type's definition, it is in terms of that type's parameters.
                    Param::Explicit(value) if param.is_kind && self[self.scope()].kind == ScopeKind::DerivedType => {
                        Some(fold::convert(self, value.clone(), part.ty.as_ref()?, loc))
                    }
                    value => Some(Expr::integer(value.constant()?.into(), part.ty.as_ref()?.kind())),
                }
            }
            _ => None,
        };
        fold::substitute(self, expr, &value, loc)
    }

    /// A value with the kind and the shape that a component has in one instance of its type.
    pub fn as_component(&self, value: Expr, component: SymbolId, instance: &Derived, loc: Loc) -> Expr {
        let is_open = instance.params().iter().any(|it| it.is_kind && it.value.constant().is_none());
        let Some(ty) = self.component_type(component, instance).filter(|_| !is_open && value.constant().is_some())
        else {
            return value;
        };
        let value = if ty.category() == Category::Derived { value } else { fold::convert(self, value, &ty, loc) };
        fold::initializer(self, &value, &self.component_array(component, instance))
    }

    fn instantiate_param(&self, param: &Param, instance: &Derived) -> Param {
        let Param::Explicit(expr) = param else { return param.clone() };
        if let Kind::TypeParam { base: None, symbol } = &expr.kind
            && let Some(value) = instance.param(self[*symbol].name)
        {
            return value.clone();
        }
        Param::from_expr(Some(self.quietly(|| self.instantiate(expr, instance, Loc::default()))))
    }

    /// The type of a component in one instance of a parameterized type.
    pub fn component_type(&self, component: SymbolId, instance: &Derived) -> Option<Type> {
        let declared = self.type_of(component)?;
        if instance.params().is_empty() {
            return Some(declared.clone());
        }
        let kind_expr = self[component].kind_expr().cloned();
        let kind = kind_expr.and_then(|kind| self.instantiate_param(&Param::Explicit(kind), instance).constant());
        let kind = kind.filter(|&kind| declared.category().has_kind(kind)).map_or(declared.kind(), |kind| kind as u8);
        Some(match declared {
            Type::Character(_, length) => match self.instantiate_param(length, instance) {
                Param::Constant(length) => Type::character(kind, length),
                Param::Assumed | Param::Deferred if matches!(length, Param::Explicit(_)) => {
                    Type::Character(kind, Param::Unknown)
                }
                length => Type::Character(kind, length),
            },
            Type::Derived(derived) => {
                let instantiated = |param: &TypeParamValue| TypeParamValue {
                    value: self.instantiate_param(&param.value, instance),
                    ..*param
                };
                let mut inner = Derived::new(derived.symbol, derived.params().iter().map(instantiated).collect());
                inner.polymorphic = derived.polymorphic;
                Type::Derived(inner)
            }
            Type::Unlimited | Type::Assumed => declared.clone(),
            _ => Type::intrinsic(declared.category(), kind),
        })
    }

    /// The bounds of a component in one instance of a parameterized type.
    pub fn component_array(&self, component: SymbolId, instance: &Derived) -> ArraySpec {
        let mut array = self[component].object().map(|object| object.array.clone()).unwrap_or_default();
        if !instance.params().is_empty() {
            for bound in array.dimensions.iter_mut().flat_map(|dimension| [&mut dimension.lower, &mut dimension.upper])
            {
                if matches!(bound, Bound::Explicit(_)) {
                    *bound = self.instantiate_param(bound, instance).constant().map_or(Bound::Unknown, Bound::Constant);
                }
            }
        }
        array
    }
}
