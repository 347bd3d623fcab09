//! The shapes and lengths of actual arguments, and sequence association (15.5.2.5, 15.5.2.12).

use super::*;
use crate::Liberty;

impl Context<'_> {
    pub(super) fn check_argument_length(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        if let (Type::Derived(to), Type::Derived(from)) = (&dummy.ty, ty)
            && (!self.params_agree(to, from, true) || lacks_value(to) != lacks_value(from))
        {
            self.report_incompatible_type(loc, actual, &dummy.ty);
        }
        if actual.shape.assumed_rank
            && !dummy.shape.assumed_rank
            && dummy.ty.length().and(ty.length()).is_some()
            && !dummy.ignore_tkr.contains(IgnoreTkr::RANK)
        {
            error!(
                self,
                loc,
                "Assumed-rank character array may not be associated with a dummy argument that is not assumed-rank"
            );
            return;
        }
        let Some((expected, length)) = dummy.ty.known_length().zip(ty.known_length()) else {
            return;
        };
        let is_sequence = dummy.rank() > 0 && matches!(dummy.form, ArrayForm::Explicit | ArrayForm::AssumedSize);
        if dummy.has(Attrs::ALLOCATABLE_OR_POINTER)
            || matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank)
        {
            if length != expected {
                error!(
                    self,
                    loc, "Actual argument variable length '{length}' does not match the expected length '{expected}'"
                )
                .unless_if(!dummy.has(Attrs::ALLOCATABLE_OR_POINTER) && !pair.for_generic, Liberty::GnuArguments);
            }
        } else if is_sequence {
            let needed = dummy.shape.size().and_then(|size| size.checked_mul(expected)).filter(|_| !pair.for_generic);
            needed.inspect(|&needed| self.check_enough_characters(pair, actual, length, needed));
        } else if length < expected {
            let what = if self.is_variable(actual) { "variable" } else { "expression" };
            warn!(
                self,
                "short-character-actual",
                loc,
                "Actual argument {what} length '{length}' is less than expected length '{expected}'"
            );
        }
    }

    /// 15.5.2.12 (4)
    fn check_enough_characters(&self, pair: &Association, actual: &Expr, length: i64, needed: i64) {
        let loc = pair.arg.loc;
        if actual.rank() > 0 {
            if let Some(given) =
                actual.shape.size().and_then(|size| size.checked_mul(length)).filter(|&given| given < needed)
            {
                error!(self, loc, "Actual argument array has fewer characters ({given}) than {pair} array ({needed})")
                    .unless(Liberty::LaxArguments);
            }
        } else if let Some(given) =
            self.remaining_characters(actual).filter(|&given| given < needed && actual.is_designator())
        {
            error!(
                self,
                loc,
                "Actual argument has fewer characters remaining in storage sequence ({given}) than {pair} ({needed})"
            )
            .unless(Liberty::LaxArguments);
        }
    }

    /// The elements from this one to the end of its array.
    fn remaining_elements(&self, element: &Expr) -> Option<i64> {
        let Kind::Subscripted { base, subscripts } = &element.kind else { return None };
        let array = &self.object(base.last_symbol()?)?.array;
        let (mut offset, mut stride) = (0i64, 1i64);
        for (subscript, dimension) in subscripts.iter().zip(&array.dimensions) {
            let Subscript::Index(index) = subscript else { return None };
            offset =
                offset.checked_add(index.to_i64()?.checked_sub(dimension.lower.constant()?)?.checked_mul(stride)?)?;
            stride = stride.checked_mul(dimension.extent()?)?;
        }
        stride.checked_sub(offset)
    }

    fn remaining_characters(&self, actual: &Expr) -> Option<i64> {
        match &actual.kind {
            Kind::Substring { base, lower, .. } => {
                self.remaining_characters(base)?.checked_sub(lower.as_ref().map_or(Some(1), Expr::to_i64)? - 1)
            }
            Kind::Subscripted { .. } => {
                self.remaining_elements(actual)?.checked_mul(actual.ty.as_ref()?.known_length()?)
            }
            _ => actual.ty.as_ref()?.known_length(),
        }
    }

    pub(super) fn check_argument_shape(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        if dummy.ignore_tkr.contains(IgnoreTkr::RANK) {
            if actual.rank() > 0 && dummy.rank() == 0 && dummy.has(Attrs::VALUE) {
                error!(
                    self,
                    loc,
                    "Array actual argument may not be associated with IGNORE_TKR(R) scalar {pair} with VALUE attribute"
                )
                .unless(Liberty::AnyIgnoreTkr);
            }
            if dummy.form == ArrayForm::AssumedShape && actual.shape.is_scalar() {
                error!(self, loc, "Scalar actual argument may not be associated with assumed-shape {pair}")
                    .unless(Liberty::AnyIgnoreTkr);
            }
            if actual.shape.assumed_rank
                && dummy.rank() > 0
                && dummy.form == ArrayForm::Explicit
                && ty.length().is_none()
            {
                error!(
                    self,
                    loc, "Assumed-rank array may not be associated with a dummy argument that is not assumed-rank"
                )
                .unless(Liberty::NoArgCheck);
            }
            self.check_enough_elements(pair, dummy, actual, ty);
        } else if dummy.shape.assumed_rank {
            if dummy.has(Attrs::INTENT_OUT) && !dummy.has(Attrs::ALLOCATABLE_OR_POINTER) {
                self.check_assumed_rank_output(pair, actual, ty);
            }
        } else if pair.procedure.is_elemental() {
        } else if dummy.form == ArrayForm::AssumedShape && (actual.rank() == 0 || self.is_whole_assumed_size(actual)) {
            let what = match actual.rank() {
                _ if actual.shape.assumed_rank => "Assumed-rank actual argument",
                0 => "Scalar actual argument",
                _ => "Assumed-size array",
            };
            error!(self, loc, "{what} may not be associated with assumed-shape {pair}");
        } else if actual.shape.assumed_rank {
            // An extension: its elements are a sequence for an assumed-size array.
            if dummy.form == ArrayForm::Explicit
                && dummy.corank == 0
                && !dummy.has(Attrs::ALLOCATABLE_OR_POINTER)
                && ty.length().is_none()
                && (dummy.rank() > 0 || self.agrees_in_type(dummy, ty))
            {
                error!(
                    self,
                    loc, "Assumed-rank array may not be associated with a dummy argument that is not assumed-rank"
                );
            }
        } else if dummy.rank() == 0
            || dummy.has(Attrs::ALLOCATABLE_OR_POINTER)
            || matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::Deferred)
        {
            if dummy.rank() != actual.rank() && self.agrees_in_type(dummy, ty) {
                self.check_conformance(&dummy.shape, &actual.shape, ["dummy argument", "actual argument"], loc);
            }
        } else if actual.rank() == 0 {
            self.check_scalar_for_array(pair, dummy, actual, ty);
        } else {
            self.check_enough_elements(pair, dummy, actual, ty);
        }
    }

    /// 15.5.2.12: a sequence is no shorter than the dummy array. One of characters is counted in those.
    fn check_enough_elements(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        if pair.for_generic || dummy.corank > 0 || ty.length().is_some() {
            return;
        }
        let (loc, Some(needed)) = (pair.arg.loc, dummy.shape.size()) else { return };
        if actual.rank() > 0 {
            if let Some(given) = actual.shape.size().filter(|&given| given < needed) {
                error!(self, loc, "Actual argument array has fewer elements ({given}) than {pair} array ({needed})")
                    .unless(Liberty::LaxArguments);
            }
        } else if let Some(given) = self.remaining_elements(actual).filter(|&given| given < needed) {
            error!(
                self,
                loc,
                "Actual argument has fewer elements remaining in storage sequence ({given}) than {pair} array ({needed})"
            ).unless(Liberty::LaxArguments);
        }
    }

    /// C839
    fn check_assumed_rank_output(&self, pair: &Association, actual: &Expr, ty: &Type) {
        let is_assumed_size = self.is_whole_assumed_size(actual);
        let may_be_assumed_size =
            actual.shape.assumed_rank && !self.is_whole_with(actual, Attrs::ALLOCATABLE_OR_POINTER);
        if !is_assumed_size && !may_be_assumed_size {
            return;
        }
        let needs_work = ty.is_polymorphic()
            || self.allocatable_ultimate_component(Some(ty)).is_some()
            || ty
                .derived()
                .is_some_and(|ty| self.is_finalizable(ty.symbol) || self.has_default_initialization(ty.symbol));
        let what = if is_assumed_size { "Assumed-size" } else { "Assumed-rank" };
        if needs_work {
            error!(
                self,
                pair.arg.loc,
                "{what} actual argument may not be associated with INTENT(OUT) assumed-rank dummy argument requiring finalization, destruction, or initialization"
            );
        } else {
            portability!(
                self,
                "portability",
                pair.arg.loc,
                "{what} actual argument should not be associated with INTENT(OUT) assumed-rank dummy argument"
            );
        }
    }

    /// Sequence association (15.5.2.12) from an element or a character scalar.
    fn check_scalar_for_array(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        let is_element = self.is_array_element(actual)
            && matches!(actual.kind, Kind::Subscripted { .. } | Kind::Substring { .. } | Kind::Coindexed { .. });
        let is_sequence =
            matches!(ty, Type::Character(1, _)) || (dummy.ty == Type::Assumed && dummy.form == ArrayForm::AssumedSize);
        let is_constant_element =
            self.allows(Liberty::ConstantElementAsArray) && pair.arg.origin == Origin::PartOfConstantArray;
        if actual.is_coindexed() {
            error!(self, loc, "Coindexed scalar actual argument must be associated with a scalar {pair}");
        }
        if !is_element && !is_sequence && !is_constant_element {
            error!(self, loc, "Whole scalar actual argument may not be associated with a {pair} array");
        }
        if ty.is_polymorphic() && *ty != Type::Assumed {
            error!(self, loc, "Polymorphic scalar may not be associated with a {pair} array");
        }
        if is_element && !matches!(ty, Type::Character(1, _)) && !dummy.ignore_tkr.contains(IgnoreTkr::CONTIGUOUS) {
            self.excusing(Liberty::LaxArguments, || self.check_element_is_in_sequence(pair, actual));
        }
        self.check_enough_elements(pair, dummy, actual, ty);
    }

    /// 15.5.2.5 (14): the elements that follow one of a pointer or an assumed-shape array may lie apart.
    fn check_element_is_in_sequence(&self, pair: &Association, actual: &Expr) {
        let Some(id) = actual.last_symbol().filter(|&id| self.has(id, Attrs::POINTER) || self.is_assumed_shape(id))
        else {
            return;
        };
        let what = if self.has(id, Attrs::POINTER) { "pointer" } else { "assumed-shape" };
        if self.has(id, Attrs::CONTIGUOUS) || (self.allows(Liberty::DeviceElementAsArray) && self.cuda_of(id).is_some())
        {
            portability!(
                self,
                "contiguous-ok-for-seq-association",
                pair.arg.loc,
                "Element of contiguous {what} array is accepted for storage sequence association"
            );
        } else {
            error!(self, pair.arg.loc, "Element of {what} array may not be associated with a {pair} array");
        }
    }
}

/// Whether an error has left one of the type's parameters without a value.
fn lacks_value(ty: &Derived) -> bool {
    ty.params().iter().any(|param| param.value == Param::Unknown)
}
