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
        let mut params: Vec<TypeParamValue> = Vec::with_capacity(declared.len());
        for (&param, value) in declared.iter().zip(values) {
            let (name, details) = (self[param].name, self[param].type_param());
            let is_kind = details.is_some_and(|details| details.is_kind == Some(true));
            let value = match (value, details.and_then(|details| details.default.as_ref())) {
                (Some(value), _) if value != Param::Unknown => {
                    let is_constant = || match &value {
                        Param::Explicit(value) => self.is_constant(value),
                        other => !matches!(other, Param::Assumed | Param::Deferred),
                    };
                    if is_kind && !is_constant() {
                        error!(self, loc, "Value of KIND type parameter '{name}' must be constant");
                    }
                    value
                }
                (_, Some(default)) => {
                    Param::from_expr(Some(self.instantiate(default, &Derived::new(ty, params.clone()), loc)))
                }
                (_, None) => {
                    if !self.is_poisoned(param)
                        && details.is_some_and(|details| details.is_kind.is_some())
                        && !self[param].is(Flags::INITIALIZED)
                    {
                        error!(self, loc, "Type parameter '{name}' lacks a value and has no default");
                    }
                    Param::Unknown
                }
            };
            params.push(TypeParamValue { name, is_kind, value });
        }
        Derived::new(ty, params)
    }
}
