//! The type parameter values of a derived type specifier (7.5.9).

use super::*;

impl Context<'_> {
    /// The instance of a type that these values, and the defaults for the rest, make.
    pub(crate) fn apply_type_params(
        &self,
        ty: SymbolId,
        given: Vec<(Option<&ast::Ident>, Param)>,
        loc: Loc,
    ) -> Derived {
        let declared = self[ty].derived_type().map_or(&[][..], |details| &details.params);
        let mut params: Vec<TypeParamValue> = Vec::with_capacity(declared.len());
        for (&param, given) in declared.iter().zip(self.arrange_type_params(ty, declared, given, loc)) {
            let is_kind = self[param].type_param().is_some_and(|details| details.is_kind == Some(true));
            let value = given
                .filter(|value| *value != Param::Unknown)
                .unwrap_or_else(|| self.default_type_param(param, &Derived::new(ty, params.clone()), loc));
            self.check_type_param_fits(param, &value, &Derived::new(ty, params.clone()), loc);
            params.push(TypeParamValue { name: self[param].name, is_kind, value });
        }
        let derived = Derived::new(ty, params);
        if !declared.is_empty() && self.note_instance(&derived, loc) {
            derived.params().iter().for_each(|param| self.check_kind_is_constant(param, loc));
        }
        derived
    }

    /// The instances of parameterized types that the file has named so far.
    pub fn instances(&self) -> Vec<Instance> {
        self.model.instances.borrow().clone()
    }

    /// Tells whether it is new to the scope at hand.
    fn note_instance(&self, ty: &Derived, loc: Loc) -> bool {
        let scope = self.scope();
        let is_new = self.model.known_instances.borrow_mut().insert(self, scope, ty);
        self.model.instances.borrow_mut().extend(is_new.then(|| Instance { ty: ty.clone(), scope, loc }));
        is_new
    }

    /// C795 to C798: the value for each parameter in turn.
    fn arrange_type_params(
        &self,
        ty: SymbolId,
        declared: &[SymbolId],
        given: Vec<(Option<&ast::Ident>, Param)>,
        loc: Loc,
    ) -> Vec<Option<Param>> {
        let (type_name, mut values) = (self[ty].name, vec![None; declared.len()]);
        let mut has_keyword = false;
        for (position, (keyword, value)) in given.into_iter().enumerate() {
            has_keyword |= keyword.is_some();
            let index = keyword
                .map_or(Some(position), |keyword| declared.iter().position(|&param| self[param].name == keyword.name));
            match (keyword, index.and_then(|index| values.get_mut(index))) {
                (None, _) if has_keyword => _ = error!(self, loc, "Type parameter value must have a name"),
                (None, None) => _ = error!(self, loc, "Too many type parameters given for derived type '{type_name}'"),
                (Some(keyword), None) => {
                    _ = error!(
                        self,
                        keyword.loc, "'{keyword}' is not the name of a parameter for derived type '{type_name}'"
                    )
                }
                (Some(keyword), Some(Some(_))) => {
                    _ = error!(self, keyword.loc, "Multiple values given for type parameter '{keyword}'")
                }
                (_, Some(slot)) => *slot = Some(value),
            }
        }
        values
    }

    /// C797
    fn default_type_param(&self, param: SymbolId, earlier: &Derived, loc: Loc) -> Param {
        let details = self[param].type_param();
        if let Some(default) = details.and_then(|details| details.default.as_ref()) {
            return Param::from_expr(Some(self.instantiate(default, earlier, loc)));
        }
        if !self.is_poisoned(param)
            && details.is_some_and(|details| details.is_kind.is_some())
            && (!self[param].is(Flags::INITIALIZED) || self.allows(Liberty::FollowOnErrors))
        {
            error!(self, loc, "Type parameter '{}' lacks a value and has no default", self[param].name);
        }
        Param::Unknown
    }

    /// 7.5.3.1: a parameter is an integer of some kind, which earlier parameters may give.
    fn check_type_param_fits(&self, param: SymbolId, value: &Param, earlier: &Derived, loc: Loc) -> Option<()> {
        let (name, declared) = (self[param].name, self[param].type_param()?.kind_expr.as_ref());
        let kind = declared.map_or(Some(self[param].ty.as_ref()?.kind().into()), |kind| {
            self.instantiate(kind, earlier, loc).to_i64()
        })?;
        if !Category::Integer.has_kind(kind) {
            let kind = self.spell(declared?);
            return error!(
                self,
                loc, "Type of type parameter '{name}' (int({kind},kind=8)) is not a valid kind of INTEGER"
            )
            .fail();
        }
        let value = value.constant().filter(|&value| i32::try_from(value).is_ok())?;
        fold::convert(self, Expr::integer(value.into(), 4), &Type::Integer(kind as u8), loc);
        None
    }

    /// C701
    fn check_kind_is_constant(&self, param: &TypeParamValue, loc: Loc) {
        let is_constant = match &param.value {
            Param::Explicit(value) => self.is_constant(value),
            other => !matches!(other, Param::Assumed | Param::Deferred),
        };
        if param.is_kind && !is_constant {
            error!(self, loc, "Value of KIND type parameter '{}' must be constant", param.name);
        }
    }
}
