//! Actual arguments for dummy data objects (15.5.2.5, 15.5.2.9).

use super::*;

impl Context<'_> {
    pub(super) fn check_data_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let Some(ty) = actual.data_type().filter(|_| !self.is_procedure_expr(actual)) else {
            return self.check_typeless_argument(pair, dummy, actual);
        };
        if *ty == Type::Assumed && actual.whole_object().is_some() {
            return self.check_assumed_type_argument(pair, dummy, actual);
        }
        if matches!(actual.kind, Kind::Null(_)) {
            self.check_null_argument(pair, dummy, actual);
        }
        if self.check_argument_type(pair, dummy, actual, ty) {
            self.check_argument_length(pair, dummy, actual, ty);
        }
        self.check_argument_shape(pair, dummy, actual, ty);
        if ty.category() == Category::Derived {
            self.check_derived_argument(pair, dummy, actual, ty);
        }
        if dummy.has(Attrs::ALLOCATABLE_OR_POINTER) {
            self.check_indirect_argument(pair, dummy, actual, ty);
        }
        if dummy.corank > 0 {
            self.check_coarray_argument(pair, dummy, actual);
        }
        if dummy.has(Attrs::ASYNCHRONOUS | Attrs::VOLATILE) && !dummy.has(Attrs::VALUE) {
            self.check_volatile_argument(pair, dummy, actual);
        }
        if self.features.cuda {
            self.check_cuda_argument(pair, dummy, actual);
        }
        if matches!(pair.arg.passing, Passing::Value | Passing::Reference) {
            self.check_percent_val(pair.arg);
            if dummy.is_passed_by_descriptor(pair.procedure.is_bind_c()) {
                error!(
                    self,
                    pair.arg.loc,
                    "%VAL or %REF are not allowed for {pair} that must be passed by means of a descriptor"
                );
            }
        }
        if !pair.for_generic {
            self.check_argument_definable(pair, dummy, actual);
            self.check_target_argument(pair, dummy, actual);
        }
    }

    /// Of what has no type, only `NULL()` and a BOZ literal can be associated with a data object.
    fn check_typeless_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let loc = pair.arg.loc;
        if actual.kind == Kind::Null(None) {
            self.check_null_argument(pair, dummy, actual);
        } else if !actual.is_boz() || dummy.ty.category() > Category::Real {
            error!(
                self,
                loc,
                "Actual argument '{}' associated with {pair} is not a variable or typed expression",
                self.spell(actual)
            )
            .unless_if(dummy.ignore_tkr.contains(IgnoreTkr::TYPE), Liberty::AnyIgnoreTkr);
        } else if let Some(value) = self.convert_for_assignment(actual, &dummy.ty, loc) {
            self.check_data_argument(pair, dummy, &value);
        }
    }

    pub(super) fn check_percent_val(&self, arg: &Argument) {
        let is_unfit = |actual: &Expr| {
            actual.rank() > 0
                || actual.ty.is_none()
                || matches!(actual.category(), Some(Category::Character | Category::Derived))
        };
        if arg.passing == Passing::Value && arg.expr().is_some_and(is_unfit) {
            error!(self, arg.loc, "%VAL argument must be a scalar numeric or logical expression");
        }
    }

    /// C715, C716
    fn check_assumed_type_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, Some(id)) = (pair.arg.loc, actual.first_symbol()) else { return };
        let name = self[id].name;
        if dummy.ty != Type::Assumed
            && !(dummy.ignore_tkr.contains(IgnoreTkr::TYPE) && self.allows(Liberty::NoArgCheck))
        {
            error!(self, loc, "Assumed-type '{name}' may be associated only with an assumed-type {pair}");
        } else if dummy.shape.assumed_rank && !actual.shape.assumed_rank && !self.is_assumed_shape(id) {
            error!(
                self,
                loc,
                "Assumed-type '{name}' must be either assumed shape or assumed rank to be associated with assumed rank {pair}"
            );
        }
    }

    fn check_argument_type(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) -> bool {
        let loc = pair.arg.loc;
        if pair.arg.origin == Origin::Hollerith && dummy.ty.is_unlimited_polymorphic() {
            portability!(
                self,
                "hollerith-polymorphic",
                loc,
                "passing Hollerith to unlimited polymorphic as if it were CHARACTER"
            );
        }
        if self.agrees_in_type(dummy, ty) {
            return true;
        }
        let is_value = !pair.for_generic && !pair.is_implicit && !self.is_variable(actual) && actual.rank() == 0;
        match (&dummy.ty, ty) {
            (Type::Integer(to), Type::Integer(from)) if is_value => {
                if from > to {
                    portability!(
                        self,
                        "actual-integer-converted-to-smaller-kind",
                        loc,
                        "Actual argument scalar expression of type INTEGER({from}) was converted to smaller dummy argument type INTEGER({to})"
                    );
                }
                true
            }
            (Type::Logical(_), Type::Logical(_)) if is_value => true,
            (to, Type::Character(1, _))
                if actual.constant().is_some()
                    && actual.rank() == 0
                    && to.category() <= Category::Real
                    && !pair.for_generic
                    && (!pair.is_implicit
                        || pair.arg.origin == Origin::Hollerith && self.allows(Liberty::HollerithAsNumber))
                    && dummy.shape.is_scalar()
                    && !dummy.has(Attrs::ALLOCATABLE_OR_POINTER) =>
            {
                portability!(
                    self,
                    "hollerith-or-character-as-boz",
                    loc,
                    "passing Hollerith or character literal as if it were BOZ"
                );
                false
            }
            _ => {
                self.report_incompatible_type(loc, actual, &dummy.ty);
                false
            }
        }
    }

    pub(super) fn report_incompatible_type(&self, loc: Loc, actual: &Expr, dummy: &Type) {
        let (actual, dummy) = (self.spell_type_of(actual), self.spell_type(dummy));
        error!(self, loc, "Actual argument type '{actual}' is not compatible with dummy argument type '{dummy}'");
    }

    fn check_derived_argument(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let (loc, is_coindexed) = (pair.arg.loc, actual.is_coindexed());
        if ty.is_polymorphic() && dummy.ty.is_polymorphic() && is_coindexed {
            error!(self, loc, "Coindexed polymorphic object may not be associated with a polymorphic {pair}");
        } else if ty.is_polymorphic() && !dummy.ty.is_polymorphic() && self.is_whole_assumed_size(actual) {
            error!(self, loc, "Assumed-size polymorphic array may not be associated with a monomorphic {pair}");
        }
        let Some(derived) = ty.derived() else { return };
        if dummy.ty == Type::Assumed {
            self.check_type_can_be_assumed(pair, derived);
        }
        if is_coindexed {
            self.check_coindexed_components(pair, dummy, actual, ty);
        }
        if self.is_volatile(actual) != dummy.has(Attrs::VOLATILE)
            && let Some(path) = self.coarray_component(Some(ty), Components::Ultimate)
        {
            error!(
                self,
                loc,
                "VOLATILE attribute must match for {pair} when actual argument has a coarray ultimate component '{}'",
                path.designator
            );
        }
    }

    /// 15.5.2.5 (2)
    fn check_type_can_be_assumed(&self, pair: &Association, derived: &Derived) {
        let loc = pair.arg.loc;
        let mut members =
            self.lineage(derived.symbol).filter_map(|ty| self[ty].scope).flat_map(|scope| &self[scope].symbols);
        if !derived.params().is_empty() {
            error!(
                self,
                loc, "Actual argument associated with TYPE(*) {pair} may not have a parameterized derived type"
            );
        }
        if let Some(&binding) = members.find(|&&member| self[member].binding().is_some()) {
            error!(
                self,
                loc,
                "Actual argument associated with TYPE(*) {pair} may not have type-bound procedure '{}'",
                self[binding].name
            );
        }
        if let Some(&(subroutine, _)) = self.finals(derived.symbol).first() {
            error!(
                self,
                loc,
                "Actual argument associated with TYPE(*) {pair} may not have derived type '{}' with FINAL subroutine '{}'",
                self[derived.symbol].name,
                self[subroutine].name
            );
        }
    }

    /// C1537, 15.5.2.5 (6)
    fn check_coindexed_components(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        if let Some(path) =
            self.allocatable_ultimate_component(Some(ty)).filter(|_| !dummy.has(Attrs::VALUE | Attrs::INTENT_IN))
        {
            error!(
                self,
                loc,
                "Coindexed actual argument with ALLOCATABLE ultimate component '{}' must be associated with a {pair} with VALUE or INTENT(IN) attributes",
                path.designator
            );
        }
        let coarray =
            actual.parts().find(|part| matches!(part.kind, Kind::Coindexed { .. })).and_then(Expr::last_symbol);
        if let Some((path, id)) = self.pointer_component(Some(ty), Components::Ultimate).zip(coarray) {
            let path = self.pointer_component(self.type_of(id), Components::Ultimate).unwrap_or(path);
            error!(
                self,
                loc,
                "Coindexed object '{}' with POINTER ultimate component '{}' cannot be associated with {pair}",
                self[id].name,
                path.designator
            );
        }
    }

    fn is_volatile(&self, actual: &Expr) -> bool {
        actual.first_symbol().is_some_and(|id| self.has(id, Attrs::VOLATILE))
    }

    /// 15.5.2.9
    fn check_coarray_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let loc = pair.arg.loc;
        if self.corank(actual) == 0 {
            error!(self, loc, "Actual argument associated with coarray {pair} must be a coarray");
        }
        if self.is_volatile(actual) != dummy.has(Attrs::VOLATILE) {
            let (given, wanted) = if dummy.has(Attrs::VOLATILE) { ("non-", "") } else { ("", "non-") };
            error!(self, loc, "{given}VOLATILE coarray may not be associated with {wanted}VOLATILE coarray {pair}");
        }
        if actual.rank() != dummy.rank() || actual.shape.assumed_rank || self.is_simply_contiguous(actual) {
        } else if dummy.has(Attrs::CONTIGUOUS) {
            error!(self, loc, "Actual argument associated with a CONTIGUOUS coarray {pair} must be simply contiguous");
        } else if !matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank) {
            error!(
                self,
                loc,
                "Actual argument associated with coarray {pair} (not assumed shape or rank) must be simply contiguous"
            );
        }
    }

    /// C1547 to C1549: no copy may stand in for an ASYNCHRONOUS or VOLATILE actual argument.
    fn check_volatile_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let needs_contiguity = dummy.has(Attrs::CONTIGUOUS)
            || (dummy.rank() > 0 && matches!(dummy.form, ArrayForm::Explicit | ArrayForm::AssumedSize));
        let is_copied =
            needs_contiguity && !self.is_simply_contiguous(actual) && !dummy.ignore_tkr.contains(IgnoreTkr::CONTIGUOUS);
        if !actual.first_symbol().is_some_and(|id| self.has(id, Attrs::ASYNCHRONOUS | Attrs::VOLATILE)) {
            if !pair.for_generic && self.is_variable(actual) && !self.has_vector_subscript(actual) {
                self.warn_of_temporary(pair, dummy, actual, is_copied);
            }
        } else if actual.is_coindexed() {
            error!(
                self,
                pair.arg.loc,
                "Coindexed ASYNCHRONOUS or VOLATILE actual argument may not be associated with {pair} with ASYNCHRONOUS or VOLATILE attributes unless VALUE"
            );
        } else if is_copied {
            error!(
                self,
                pair.arg.loc,
                "ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE {pair}"
            );
        }
    }

    /// 15.5.2.5, Note 5: only the dummy argument has the attribute.
    fn warn_of_temporary(&self, pair: &Association, dummy: &Data, actual: &Expr, is_copied: bool) {
        let (loc, attr) = (pair.arg.loc, dummy.attrs & (Attrs::ASYNCHRONOUS | Attrs::VOLATILE));
        let is_section = actual.rank() > 0
            && actual.whole_object().is_none()
            && !(dummy.has(Attrs::POINTER) && self.is_data_pointer(actual))
            && !actual.is_coindexed();
        if is_section && !matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank) {
            let text = || {
                format!(
                    "The array section '{}' should not be associated with {pair} with {attr} attribute, unless the dummy is assumed-shape or assumed-rank",
                    self.spell(actual)
                )
            };
            if is_copied {
                self.say_if(Severity::Warning, "volatile-or-asynchronous-temporary", loc, text);
            } else {
                self.say_if(Severity::Portability, "portability", loc, text);
            }
        } else if is_copied || actual.is_coindexed() {
            portability!(
                self,
                "portability",
                loc,
                "The actual argument '{}' should not be associated with {pair} with {attr} attribute, because a temporary copy is required during the call",
                self.spell(actual)
            );
        }
    }

    pub(super) fn check_argument_definable(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let mut how = Defining::POLYMORPHIC_IN_PURE;
        how.set(Defining::VECTOR_SUBSCRIPT, pair.procedure.is_elemental());
        how.set(Defining::POINTER, dummy.has(Attrs::POINTER) && self.is_data_pointer(actual));
        how.set(Defining::EVENT_OR_LOCK, dummy.has(Attrs::INTENT_INOUT));
        if dummy.has(Attrs::INTENT_OUT | Attrs::INTENT_INOUT)
            && !(dummy.has(Attrs::ALLOCATABLE) && matches!(actual.kind, Kind::Null(None)))
        {
            if let Some(why) = self.why_not_definable(actual, how, pair.arg.loc) {
                let intent = if dummy.has(Attrs::INTENT_OUT) { "OUT" } else { "IN OUT" };
                error!(self, pair.arg.loc, "Actual argument associated with INTENT({intent}) {pair} is not definable")
                    .unless_if(self.is_variable(actual) && !pair.for_generic, Liberty::LaxArguments)
                    .because(why);
            }
        } else if dummy.has(Attrs::ASYNCHRONOUS | Attrs::VOLATILE) && !dummy.has(Attrs::INTENT_IN | Attrs::VALUE) {
            if let Some(why) = self.why_not_definable(actual, how, pair.arg.loc) {
                let attr = dummy.attrs & (Attrs::ASYNCHRONOUS | Attrs::VOLATILE);
                warn!(
                    self,
                    "undefinable-asynchronous-or-volatile-actual",
                    pair.arg.loc,
                    "Actual argument associated with {attr} {pair} is not definable"
                )
                .because(why);
            }
        } else if !dummy.has(Attrs::INTENT_IN | Attrs::VALUE) {
            self.note_passed(actual);
        }
    }

    fn check_target_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        const FLAG: &str = "non-target-passed-to-target";
        if !dummy.has(Attrs::TARGET) || dummy.has(Attrs::VALUE) || !self.features.warns(FLAG) {
            return;
        }
        if !self.is_variable(actual) || self.has_vector_subscript(actual) || actual.is_coindexed() {
            warn!(
                self,
                FLAG,
                pair.arg.loc,
                "Any pointer associated with TARGET {pair} during this call will not be associated with the value of '{}' afterwards",
                self.spell(actual)
            );
        } else if !self.is_target(actual) {
            warn!(
                self,
                FLAG,
                pair.arg.loc,
                "Any pointer associated with TARGET {pair} during this call must not be used afterwards, as '{}' is not a target",
                self.spell(actual)
            );
        }
    }
}
