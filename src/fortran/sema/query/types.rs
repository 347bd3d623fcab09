//! When two types are the same, and when one is compatible with another (7.3.2.3).

use crate::*;

impl Context<'_> {
    /// Whether two definitions are of one type: the same one, or equal SEQUENCE or BIND(C) types (7.5.2.4).
    pub fn same_definition(&self, one: SymbolId, other: SymbolId) -> bool {
        self.same_definition_within(one, other, &mut Vec::new())
    }

    fn same_definition_within(&self, one: SymbolId, other: SymbolId, assumed: &mut Vec<(SymbolId, SymbolId)>) -> bool {
        if one == other || assumed.contains(&(one, other)) {
            return true;
        }
        let bind_c = |ty: SymbolId| self[ty].has(Attrs::BIND_C);
        let by_structure = (self.is_sequence(one) && self.is_sequence(other)) || (bind_c(one) && bind_c(other));
        let (ours, theirs) = (self.own_components(one), self.own_components(other));
        if self[one].name != self[other].name
            || !by_structure
            || self[one].derived_type().is_some_and(|ty| !ty.params.is_empty())
            || ours.len() != theirs.len()
        {
            return false;
        }
        assumed.push((one, other));
        ours.iter().zip(theirs).all(|(&ours, &theirs)| {
            let (a, b) = (&self[ours], &self[theirs]);
            a.name == b.name
                && a.attrs == b.attrs
                && !a.has(Attrs::PRIVATE)
                && self.shape_of(ours) == self.shape_of(theirs)
                && match (&a.ty, &b.ty) {
                    (Some(Type::Derived(a)), Some(Type::Derived(b))) => {
                        self.same_definition_within(a.symbol, b.symbol, assumed)
                    }
                    (a, b) => a == b,
                }
        })
    }

    /// Whether `ty` is `ancestor` or an extension of it.
    pub fn extends(&self, ty: SymbolId, ancestor: SymbolId) -> bool {
        self.lineage(ty).any(|ty| self.same_definition(ty, ancestor))
    }

    /// Whether no parameter that both have is known to differ; length parameters count only if `lengths`.
    pub fn params_agree(&self, one: &Derived, other: &Derived, lengths: bool) -> bool {
        one.params().iter().filter(|param| lengths || param.is_kind).all(|param| {
            match (param.value.constant(), other.param(param.name).and_then(Param::constant)) {
                (Some(ours), Some(theirs)) => ours == theirs,
                _ => true,
            }
        })
    }

    /// The same declared type and kind parameters, whether polymorphic or not.
    pub fn same_type_and_kind(&self, one: &Type, other: &Type) -> bool {
        match (one, other) {
            (Type::Derived(one), Type::Derived(other)) => {
                self.same_definition(one.symbol, other.symbol) && self.params_agree(one, other, false)
            }
            (Type::Derived(_), _) | (_, Type::Derived(_)) => false,
            (Type::Unlimited | Type::Assumed, _) => one == other,
            _ => one.category() == other.category() && one.kind() == other.kind(),
        }
    }

    /// Whether an entity of type `to` can be associated with one of type `from`, by type and kind.
    pub fn is_type_compatible(&self, to: &Type, from: &Type) -> bool {
        match (to, from) {
            (Type::Unlimited | Type::Assumed, _) => true,
            (Type::Derived(to), Type::Derived(from)) if to.polymorphic => {
                self.extends(from.symbol, to.symbol) && self.params_agree(to, from, false)
            }
            _ => self.same_type_and_kind(to, from),
        }
    }

    /// Type compatible, and no length parameter is known to differ.
    pub fn is_type_and_length_compatible(&self, to: &Type, from: &Type) -> bool {
        self.is_type_compatible(to, from)
            && match (to, from) {
                (Type::Derived(to), Type::Derived(from)) => self.params_agree(to, from, true),
                _ => to.known_length().zip(from.known_length()).is_none_or(|(to, from)| to == from),
            }
    }

    /// The value as intrinsic assignment or initialization would give it to an entity of type `to`. Character values
    /// keep their length unless that of `to` is a constant.
    pub fn convert_for_assignment(&self, value: &Expr, to: &Type, loc: Loc) -> Option<Expr> {
        use Category::*;
        if value.is_boz() {
            return matches!(to.category(), Integer | Unsigned | Real)
                .then(|| fold::convert(self, value.clone(), to, loc));
        }
        let from = value.data_type()?;
        fold::check_widening(self, value, to, loc);
        match (to.category(), from.category()) {
            (Derived, _) | (_, Derived) => self.is_type_compatible(to, from).then(|| value.clone()),
            (Character, Character) => {
                let length =
                    to.known_length().map_or_else(|| from.length().cloned(), |length| Some(Param::Constant(length)));
                Some(fold::convert(self, value.clone(), &Type::Character(to.kind(), length?), loc))
            }
            (Logical, Logical) | (Unsigned, Unsigned) | (Integer | Real | Complex, Integer | Real | Complex) => {
                Some(fold::convert(self, value.clone(), to, loc))
            }
            _ => None,
        }
    }
}
