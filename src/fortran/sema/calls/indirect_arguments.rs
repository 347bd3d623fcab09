//! Allocatable and pointer dummy arguments (15.5.2.6 to 15.5.2.8), and NULL() as an actual argument.

use super::*;
use crate::Liberty;

impl Context<'_> {
    pub(super) fn check_null_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, is_bare) = (pair.arg.loc, matches!(actual.kind, Kind::Null(None)));

        if is_bare && dummy.has(Attrs::OPTIONAL) && dummy.has(Attrs::INTENT_OUT | Attrs::INTENT_INOUT) {
            return;
        }
        if dummy.has(Attrs::ALLOCATABLE) {
            self.check_null_for_allocatable(pair, dummy, actual);
        } else if !dummy.has(Attrs::POINTER | Attrs::OPTIONAL) && !dummy.ignore_tkr.contains(IgnoreTkr::TYPE) {
            if !is_bare && !self.is_null_allocatable(actual) {
                error!(
                    self,
                    loc,
                    "Actual argument associated with {pair} may not be null pointer {}",
                    self.spell(actual)
                );
            } else if is_bare && !dummy.shape.assumed_rank {
                error!(
                    self,
                    loc, "Actual argument 'NULL()' associated with {pair} is not a variable or typed expression"
                );
                return;
            }
        }
        if is_bare {
            self.check_null_without_mold(pair, dummy, actual);
        }
    }

    /// 15.5.2.7 (2)
    fn check_null_for_allocatable(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        const FLAG: &str = "null-actual-for-default-intent-allocatable";
        let (loc, is_bare, null) = (pair.arg.loc, matches!(actual.kind, Kind::Null(None)), || self.spell(actual));
        if !is_bare && !self.is_null_allocatable(actual) {
            error!(self, loc, "ALLOCATABLE {pair} must be associated with an ALLOCATABLE actual argument");
        } else if !is_bare && !dummy.has(Attrs::INTENT | Attrs::OPTIONAL) {
            warn!(
                self,
                FLAG, loc, "A null allocatable should not be associated with allocatable {pair} without INTENT(IN)"
            )
            .unnamed();
        } else if !is_bare || dummy.has(Attrs::OPTIONAL) {
        } else if dummy.has(Attrs::INTENT_OUT | Attrs::INTENT_INOUT) {
            error!(
                self,
                loc,
                "NULL() actual argument '{}' may not be associated with allocatable dummy argument {pair} that is INTENT(OUT) or INTENT(IN OUT)",
                null()
            );
        } else if dummy.shape.assumed_rank {
        } else if !dummy.has(Attrs::INTENT_IN) {
            warn!(
                self,
                FLAG,
                loc,
                "NULL() actual argument '{}' should not be associated with allocatable dummy argument {pair} without INTENT(IN)",
                null()
            );
        } else {
            portability!(self, "null-actual-for-allocatable", loc, "Allocatable {pair} is associated with NULL()");
        }
    }

    /// 16.9.155 (5), (6)
    fn check_null_without_mold(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let loc = pair.arg.loc;
        if dummy.shape.assumed_rank && (dummy.has(Attrs::ALLOCATABLE_OR_POINTER) || !dummy.has(Attrs::OPTIONAL)) {
            error!(
                self,
                loc,
                "NULL() without MOLD= must not be associated with an assumed-rank dummy argument that is ALLOCATABLE, POINTER, or non-OPTIONAL"
            );
        } else if dummy.ty.is_assumed_length() {
            error!(
                self,
                loc,
                "Actual argument associated with {pair} is a NULL() pointer without a MOLD= to provide a character length"
            );
        } else if let Some(param) =
            dummy.ty.derived().and_then(|derived| derived.params().iter().find(|param| param.value == Param::Assumed))
        {
            error!(
                self,
                loc,
                "Actual argument associated with {pair} is a NULL() pointer without a MOLD= to provide a value for the assumed type parameter '{}'",
                param.name
            );
        } else if dummy.has(Attrs::POINTER) && !pair.for_generic {
            self.check_argument_definable(pair, dummy, actual);
        }
    }

    /// 15.5.2.6 to 15.5.2.8
    pub(super) fn check_indirect_argument(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let is_alike = if dummy.has(Attrs::ALLOCATABLE) {
            self.check_allocatable_argument(pair, dummy, actual)
        } else {
            self.check_pointer_argument(pair, dummy, actual)
        };
        if !is_alike {
            return;
        }
        let (loc, corank) = (pair.arg.loc, self.corank(actual));
        if corank == dummy.corank || corank == 0 {
        } else if dummy.corank > 0 {
            error!(
                self,
                loc,
                "ALLOCATABLE or POINTER {pair} has corank {} but actual argument has corank {corank}",
                dummy.corank
            );
        } else if dummy.has(Attrs::ALLOCATABLE)
            && !(dummy.has(Attrs::INTENT_IN) && self.allows(Liberty::UndefinablePointerAsIntentIn))
        {
            error!(self, loc, "ALLOCATABLE {pair} is not a coarray but actual argument has corank {corank}");
        }
        if !dummy.ignore_tkr.contains(IgnoreTkr::TYPE) {
            self.check_indirect_type(pair, dummy, ty);
        }
    }

    /// 15.5.2.7. Tells whether the actual argument is allocatable.
    fn check_allocatable_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) -> bool {
        let (loc, is_allocatable) = (pair.arg.loc, self.is_allocatable(actual) || matches!(actual.kind, Kind::Null(_)));
        if !is_allocatable && !dummy.ignore_tkr.contains(IgnoreTkr::POINTER) {
            error!(self, loc, "ALLOCATABLE {pair} must be associated with an ALLOCATABLE actual argument");
        } else if actual.is_coindexed() && !dummy.has(Attrs::INTENT_IN) {
            error!(
                self,
                loc, "ALLOCATABLE {pair} must have INTENT(IN) to be associated with a coindexed actual argument"
            );
        }
        if let Some(id) = actual.last_symbol().filter(|&id| self.corank_of(id) > 0 && dummy.has(Attrs::INTENT_OUT)) {
            error!(self, loc, "ALLOCATABLE coarray '{}' may not be associated with INTENT(OUT) {pair}", self[id].name);
        }
        is_allocatable
    }

    /// 15.5.2.8. Tells whether the actual argument is a pointer.
    fn check_pointer_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) -> bool {
        let (loc, is_pointer) = (pair.arg.loc, self.is_data_pointer(actual) && !self.is_null_allocatable(actual));
        if !is_pointer && !dummy.has(Attrs::INTENT_IN) {
            if !dummy.ignore_tkr.contains(IgnoreTkr::POINTER) {
                error!(
                    self,
                    loc, "Actual argument associated with POINTER {pair} must also be POINTER unless INTENT(IN)"
                );
            }
            return false;
        }
        if is_pointer && actual.is_designator() && dummy.has(Attrs::CONTIGUOUS) && !self.is_simply_contiguous(actual) {
            error!(
                self,
                loc,
                "CONTIGUOUS pointer dummy argument may not be associated with non-CONTIGUOUS pointer actual argument"
            );
        } else if (is_pointer && dummy.ignore_tkr.is_empty()) || (!is_pointer && !pair.for_generic) {
            let pointer = Pointer {
                description: pair.to_string(),
                symbol: dummy.symbol,
                ty: Some(dummy.ty.clone()),
                shape: dummy.shape.clone(),
                attrs: dummy.attrs,
                interface: None,
                bounds: None,
            };
            let is_excused = self.allows(Liberty::UndefinablePointerAsIntentIn) && dummy.has(Attrs::INTENT_IN);
            if self.passes(|| self.check_pointer_target(&pointer, actual, loc))
                && !pair.for_generic
                && (is_excused || self.check_target_in_pure(actual, loc))
                && !is_pointer
            {
                self.warn_of_undefinable_target(actual, loc);
            }
        }
        is_pointer
    }

    fn check_indirect_type(&self, pair: &Association, dummy: &Data, ty: &Type) {
        const FLAG: &str = "relaxed-intent-in-checking";
        let (loc, is_input) = (pair.arg.loc, dummy.has(Attrs::INTENT_IN));
        let complain = |is_tolerated: bool, text: &str| {
            if is_tolerated {
                portability!(self, FLAG, loc, "{}", text.replace("must", "should"));
            } else {
                error!(self, loc, "{text}");
            }
        };
        if !self.is_type_compatible(&dummy.ty, ty) && !self.is_type_compatible(ty, &dummy.ty)
            || ty.is_unlimited_polymorphic() && !dummy.ty.is_unlimited_polymorphic()
        {
        } else if dummy.ty.is_unlimited_polymorphic() != ty.is_unlimited_polymorphic() {
            complain(
                is_input && dummy.ty.is_unlimited_polymorphic(),
                "If a POINTER or ALLOCATABLE dummy or actual argument is unlimited polymorphic, both must be so",
            );
        } else if ty.is_polymorphic() && !dummy.ty.is_polymorphic() {
            portability!(
                self,
                "polymorphic-actual-allocatable-or-pointer-to-monomorphic-dummy",
                loc,
                "If a POINTER or ALLOCATABLE actual argument is polymorphic, the corresponding dummy argument should also be so"
            );
        } else if dummy.ty.is_polymorphic() != ty.is_polymorphic() {
            complain(is_input, "If a POINTER or ALLOCATABLE dummy or actual argument is polymorphic, both must be so");
        }
        if dummy.ty.derived().is_some()
            && !self.same_type_and_kind(&dummy.ty, ty)
            && self.is_type_compatible(&dummy.ty, ty)
        {
            complain(
                is_input,
                "POINTER or ALLOCATABLE dummy and actual arguments must have the same declared type and kind",
            );
        }
        let is_deferred = |param: &Param| *param == Param::Deferred;
        if self.is_type_compatible(&dummy.ty, ty)
            && dummy.ty.params().zip(ty.params()).any(|(ours, theirs)| is_deferred(ours) != is_deferred(theirs))
        {
            error!(
                self,
                loc, "Dummy and actual arguments must defer the same type parameters when POINTER or ALLOCATABLE"
            );
        }
    }
}
