//! Actual arguments for dummy data objects (15.5.2.5 to 15.5.2.9, 15.5.2.12).

use super::*;

impl Context<'_> {
    pub(super) fn check_data_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let loc = pair.arg.loc;
        if matches!(actual.kind, Kind::Null(_)) {
            self.check_null_argument(pair, dummy, actual);
        }
        let Some(ty) = actual.data_type() else {
            let takes_boz =
                actual.is_boz() && (dummy.ty.category() <= Category::Real || dummy.ty.is_unlimited_polymorphic());
            if !takes_boz && !matches!(actual.kind, Kind::Null(None)) {
                error!(
                    self,
                    loc,
                    "Actual argument '{}' associated with {pair} is not a variable or typed expression",
                    self.spell(actual)
                );
            }
            return;
        };
        if *ty == Type::Assumed {
            return self.check_assumed_type_argument(pair, dummy, actual);
        }
        if self.check_argument_type(pair, dummy, actual, ty) {
            self.check_argument_length(pair, dummy, actual, ty);
            self.check_argument_shape(pair, dummy, actual, ty);
        }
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
        if pair.arg.passing == Passing::Value
            && (actual.rank() > 0 || ty.category() == Category::Derived || ty.category() == Category::Character)
        {
            error!(self, loc, "%VAL argument must be a scalar numeric or logical expression");
        }
        if matches!(pair.arg.passing, Passing::Value | Passing::Reference)
            && dummy.is_passed_by_descriptor(pair.procedure.is_bind_c())
        {
            error!(self, loc, "%VAL or %REF are not allowed for {pair} that must be passed by means of a descriptor");
        }
        if !pair.for_generic {
            self.check_argument_definable(pair, dummy, actual);
            self.check_target_argument(pair, dummy, actual);
        }
    }

    fn check_null_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, is_bare) = (pair.arg.loc, matches!(actual.kind, Kind::Null(None)));
        let null = || self.spell(actual);
        if dummy.has(Attrs::ALLOCATABLE) {
            if !is_bare && !dummy.has(Attrs::INTENT_IN) {
                if !dummy.has(Attrs::INTENT | Attrs::OPTIONAL) {
                    let what = if self.is_null_allocatable(actual) { "allocatable" } else { "pointer" };
                    warn!(
                        self,
                        "null-actual-for-default-intent-allocatable",
                        loc,
                        "A null {what} should not be associated with allocatable {pair} without INTENT(IN)"
                    )
                    .unnamed();
                }
            } else if dummy.has(Attrs::OPTIONAL) && !dummy.has(Attrs::INTENT_OUT | Attrs::INTENT_INOUT) {
            } else if dummy.has(Attrs::INTENT_OUT | Attrs::INTENT_INOUT) {
                error!(
                    self,
                    loc,
                    "NULL() actual argument '{}' may not be associated with allocatable dummy argument {pair} that is INTENT(OUT) or INTENT(IN OUT)",
                    null()
                );
            } else if !dummy.has(Attrs::INTENT_IN) {
                warn!(
                    self,
                    "null-actual-for-default-intent-allocatable",
                    loc,
                    "NULL() actual argument '{}' should not be associated with allocatable dummy argument {pair} without INTENT(IN)",
                    null()
                );
            } else if !self.is_null_allocatable(actual) {
                portability!(
                    self,
                    "null-actual-for-allocatable",
                    loc,
                    "Allocatable {pair} is associated with {}",
                    if is_bare { "NULL()" } else { "a null pointer" }
                );
            }
        } else if !dummy.has(Attrs::POINTER | Attrs::OPTIONAL) && !dummy.ignore_tkr.contains(IgnoreTkr::TYPE) {
            error!(self, loc, "Actual argument associated with {pair} may not be null pointer {}", null());
            return;
        }
        if !is_bare {
        } else if dummy.shape.assumed_rank && (dummy.has(Attrs::ALLOCATABLE_OR_POINTER) || !dummy.has(Attrs::OPTIONAL))
        {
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

    /// C715, C716
    fn check_assumed_type_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, Some(id)) = (pair.arg.loc, actual.first_symbol()) else { return };
        let name = self[id].name;
        if dummy.ty != Type::Assumed && !dummy.ignore_tkr.contains(IgnoreTkr::TYPE) {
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
                    && self
                        .text(loc)
                        .starts_with(|first: char| first.is_ascii_digit() || first == '\'' || first == '"') =>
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
                error!(
                    self,
                    loc,
                    "Actual argument type '{}' is not compatible with dummy argument type '{}'",
                    self.spell_type(ty),
                    self.spell_type(&dummy.ty)
                );
                false
            }
        }
    }

    fn check_argument_length(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        if let (Type::Derived(to), Type::Derived(from)) = (&dummy.ty, ty)
            && !self.params_agree(to, from, true)
        {
            error!(
                self,
                loc,
                "Actual argument type '{}' is not compatible with dummy argument type '{}'",
                self.spell_type(ty),
                self.spell_type(&dummy.ty)
            );
        }
        let Some((expected, length)) = dummy.ty.known_length().zip(ty.known_length()) else { return };
        let is_sequence = dummy.rank() > 0 && matches!(dummy.form, ArrayForm::Explicit | ArrayForm::AssumedSize);
        if dummy.has(Attrs::ALLOCATABLE_OR_POINTER)
            || matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::AssumedRank)
        {
            if length != expected {
                error!(
                    self,
                    loc, "Actual argument variable length '{length}' does not match the expected length '{expected}'"
                );
            }
        } else if is_sequence && ty.kind() == 1 {
            let Some(needed) =
                dummy.shape.size().and_then(|size| size.checked_mul(expected)).filter(|_| !pair.for_generic)
            else {
                return;
            };
            if actual.rank() > 0 {
                if let Some(given) =
                    actual.shape.size().and_then(|size| size.checked_mul(length)).filter(|&given| given < needed)
                {
                    error!(
                        self,
                        loc, "Actual argument array has fewer characters ({given}) than {pair} array ({needed})"
                    );
                }
            } else if let Some(given) =
                self.remaining_characters(actual).filter(|&given| given < needed && actual.is_designator())
            {
                error!(
                    self,
                    loc,
                    "Actual argument has fewer characters remaining in storage sequence ({given}) than {pair} ({needed})"
                );
            }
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
            Kind::Substring { base, lower, .. } if self.is_array_element(base) => {
                self.remaining_characters(base)?.checked_sub(lower.as_ref().map_or(Some(1), Expr::to_i64)? - 1)
            }
            Kind::Subscripted { .. } => {
                self.remaining_elements(actual)?.checked_mul(actual.ty.as_ref()?.known_length()?)
            }
            _ => actual.ty.as_ref()?.known_length(),
        }
    }

    fn check_argument_shape(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let loc = pair.arg.loc;
        if dummy.ignore_tkr.contains(IgnoreTkr::RANK) {
            if actual.rank() > 0 && dummy.rank() == 0 && dummy.has(Attrs::VALUE) {
                error!(
                    self,
                    loc,
                    "Array actual argument may not be associated with IGNORE_TKR(R) scalar {pair} with VALUE attribute"
                );
            }
            if let Some((given, needed)) = actual
                .shape
                .size()
                .zip(dummy.shape.size())
                .filter(|(given, needed)| given < needed && actual.rank() > 0 && !pair.for_generic)
            {
                error!(self, loc, "Actual argument array has fewer elements ({given}) than {pair} array ({needed})");
            }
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
        } else if actual.shape.assumed_rank
            && matches!(dummy.form, ArrayForm::Explicit | ArrayForm::AssumedSize)
            && dummy.rank() > 0
        {
            // An extension: its elements are a sequence.
        } else if actual.shape.assumed_rank {
            error!(
                self,
                loc,
                "Assumed-rank {}array may not be associated with a dummy argument that is not assumed-rank",
                if ty.length().is_some() { "character " } else { "" }
            );
        } else if dummy.rank() == 0 || matches!(dummy.form, ArrayForm::AssumedShape | ArrayForm::Deferred) {
            if dummy.rank() != actual.rank()
                && !(dummy.has(Attrs::POINTER) && dummy.has(Attrs::INTENT_IN) && !self.is_data_pointer(actual))
            {
                self.check_conformance(&dummy.shape, &actual.shape, ["dummy argument", "actual argument"], loc);
            }
        } else if actual.rank() == 0 {
            self.check_scalar_for_array(pair, dummy, actual, ty);
        } else if let Some((given, needed)) = actual
            .shape
            .size()
            .zip(dummy.shape.size())
            .filter(|(given, needed)| given < needed && ty.length().is_none() && !pair.for_generic)
        {
            error!(self, loc, "Actual argument array has fewer elements ({given}) than {pair} array ({needed})");
        }
    }

    /// C839
    fn check_assumed_rank_output(&self, pair: &Association, actual: &Expr, ty: &Type) {
        let is_assumed_size = self.is_whole_assumed_size(actual);
        let may_be_assumed_size = actual.shape.assumed_rank && !self.is_whole_with(actual, Attrs::ALLOCATABLE_OR_POINTER);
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
        } else if ty.derived().is_some() {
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
        let (loc, is_text) = (pair.arg.loc, matches!(ty, Type::Character(1, _)));
        if actual.is_coindexed() {
            error!(self, loc, "Coindexed scalar actual argument must be associated with a scalar {pair}");
        } else if is_text || (dummy.ty == Type::Assumed && dummy.form == ArrayForm::AssumedSize) {
        } else if !self.is_array_element(actual) {
            if !(self.is_guide_dialect() && self.is_folded_element(loc)) {
                error!(self, loc, "Whole scalar actual argument may not be associated with a {pair} array");
            }
        } else if ty.is_polymorphic() {
            error!(self, loc, "Polymorphic scalar may not be associated with a {pair} array");
        } else if let Some(id) =
            actual.last_symbol().filter(|&id| self.has(id, Attrs::POINTER) || self.is_assumed_shape(id))
        {
            let what = if self.has(id, Attrs::POINTER) { "pointer" } else { "assumed-shape" };
            if self.has(id, Attrs::CONTIGUOUS) {
                portability!(
                    self,
                    "contiguous-ok-for-seq-association",
                    loc,
                    "Element of contiguous {what} array is accepted for storage sequence association"
                );
            } else {
                error!(self, loc, "Element of {what} array may not be associated with a {pair} array");
            }
        } else if let Some((given, needed)) = self
            .remaining_elements(actual)
            .zip(dummy.shape.size())
            .filter(|(given, needed)| given < needed && !pair.for_generic)
        {
            error!(
                self,
                loc,
                "Actual argument has fewer elements remaining in storage sequence ({given}) than {pair} array ({needed})"
            );
        }
    }

    /// An element of a named constant is a plain value once folded, but still starts a storage sequence.
    fn is_folded_element(&self, loc: Loc) -> bool {
        let array =
            self.text(loc).split_once('(').and_then(|(name, _)| self.lookup(self.scope(), Name::new(name.trim())));
        array.is_some_and(|id| self.is_named_constant(id) && self.rank_of(id) > 0)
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
            let members =
                self.lineage(derived.symbol).filter_map(|ty| self[ty].scope).flat_map(|scope| &self[scope].symbols);
            if !derived.params().is_empty() {
                error!(
                    self,
                    loc, "Actual argument associated with TYPE(*) {pair} may not have a parameterized derived type"
                );
            }
            if let Some(&binding) = members.into_iter().find(|&&member| self[member].binding().is_some()) {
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
        if is_coindexed {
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
            if let Some((path, id)) = self.pointer_component(Some(ty), Components::Ultimate).zip(actual.last_symbol()) {
                error!(
                    self,
                    loc,
                    "Coindexed object '{}' with POINTER ultimate component '{}' cannot be associated with {pair}",
                    self[id].name,
                    path.designator
                );
            }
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

    fn is_volatile(&self, actual: &Expr) -> bool {
        actual.first_symbol().is_some_and(|id| self.has(id, Attrs::VOLATILE))
    }

    /// 15.5.2.6 to 15.5.2.8
    fn check_indirect_argument(&self, pair: &Association, dummy: &Data, actual: &Expr, ty: &Type) {
        let (loc, is_null) = (pair.arg.loc, matches!(actual.kind, Kind::Null(_)));
        let pointer = || Pointer {
            description: pair.to_string(),
            ty: Some(dummy.ty.clone()),
            shape: dummy.shape.clone(),
            attrs: dummy.attrs,
            interface: None,
            bounds: None,
        };
        if dummy.has(Attrs::ALLOCATABLE) {
            if is_null {
            } else if !self.is_allocatable(actual) {
                if !dummy.ignore_tkr.contains(IgnoreTkr::POINTER) {
                    error!(self, loc, "ALLOCATABLE {pair} must be associated with an ALLOCATABLE actual argument");
                }
                return;
            } else if actual.is_coindexed() && !dummy.has(Attrs::INTENT_IN) {
                error!(
                    self,
                    loc, "ALLOCATABLE {pair} must have INTENT(IN) to be associated with a coindexed actual argument"
                );
            } else if let Some(id) =
                actual.last_symbol().filter(|&id| self.corank_of(id) > 0 && dummy.has(Attrs::INTENT_OUT))
            {
                error!(
                    self,
                    loc, "ALLOCATABLE coarray '{}' may not be associated with INTENT(OUT) {pair}", self[id].name
                );
            }
        } else if !self.is_data_pointer(actual) && !is_null {
            if dummy.has(Attrs::INTENT_IN) {
                self.check_pointer_target(&pointer(), actual, loc);
            } else if !dummy.ignore_tkr.contains(IgnoreTkr::POINTER) {
                error!(
                    self,
                    loc, "Actual argument associated with POINTER {pair} must also be POINTER unless INTENT(IN)"
                );
            }
            return;
        } else if dummy.has(Attrs::CONTIGUOUS) && !self.is_simply_contiguous(actual) {
            error!(
                self,
                loc,
                "CONTIGUOUS pointer dummy argument may not be associated with non-CONTIGUOUS pointer actual argument"
            );
        } else if dummy.ignore_tkr.is_empty() {
            self.check_target_characteristics(&pointer(), actual, loc);
        }
        let corank = if actual.is_coindexed() { dummy.corank } else { self.corank(actual) };
        if dummy.corank != corank && dummy.corank == 0 && !dummy.has(Attrs::INTENT_IN) && dummy.has(Attrs::ALLOCATABLE)
        {
            error!(self, loc, "ALLOCATABLE {pair} is not a coarray but actual argument has corank {corank}");
        } else if dummy.corank != corank && dummy.corank > 0 {
            error!(
                self,
                loc,
                "ALLOCATABLE or POINTER {pair} has corank {} but actual argument has corank {corank}",
                dummy.corank
            );
        }
        if !dummy.ignore_tkr.contains(IgnoreTkr::TYPE) {
            self.check_indirect_type(pair, dummy, ty);
        }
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
        } else if !self.same_type_and_kind(&dummy.ty, ty) && self.is_type_compatible(&dummy.ty, ty) {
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

    /// 15.5.2.9
    fn check_coarray_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let loc = pair.arg.loc;
        if self.corank(actual) == 0 {
            error!(self, loc, "Actual argument associated with coarray {pair} must be a coarray");
        } else if self.is_volatile(actual) != dummy.has(Attrs::VOLATILE) {
            let (given, wanted) = if dummy.has(Attrs::VOLATILE) { ("non-", "") } else { ("", "non-") };
            error!(self, loc, "{given}VOLATILE coarray may not be associated with {wanted}VOLATILE coarray {pair}");
        }
        if actual.rank() != dummy.rank() || self.is_simply_contiguous(actual) {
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

    /// C1547 to C1549
    fn check_volatile_argument(&self, pair: &Association, dummy: &Data, actual: &Expr) {
        let (loc, either) = (pair.arg.loc, Attrs::ASYNCHRONOUS | Attrs::VOLATILE);
        let own = actual.first_symbol().map(|id| self.attrs(id) & either).unwrap_or_default();
        let needs_contiguity =
            dummy.has(Attrs::CONTIGUOUS) || matches!(dummy.form, ArrayForm::Explicit | ArrayForm::AssumedSize);
        let is_copied = self.has_vector_subscript(actual) || (needs_contiguity && !self.is_simply_contiguous(actual));
        if !own.is_empty() && actual.is_coindexed() {
            error!(
                self,
                loc,
                "Coindexed ASYNCHRONOUS or VOLATILE actual argument may not be associated with {pair} with ASYNCHRONOUS or VOLATILE attributes unless VALUE"
            );
        } else if !own.is_empty()
            && is_copied
            && !self.has_vector_subscript(actual)
            && !dummy.ignore_tkr.contains(IgnoreTkr::CONTIGUOUS)
        {
            error!(
                self,
                loc,
                "ASYNCHRONOUS or VOLATILE actual argument that is not simply contiguous may not be associated with a contiguous ASYNCHRONOUS or VOLATILE {pair}"
            );
        } else if is_copied && actual.is_designator() && !self.has_vector_subscript(actual) && !pair.for_generic {
            let (text, attr) = (self.spell(actual), dummy.attrs & either);
            if matches!(actual.kind, Kind::Subscripted { .. }) && !dummy.has(Attrs::CONTIGUOUS) {
                warn!(
                    self,
                    "volatile-or-asynchronous-temporary",
                    loc,
                    "The array section '{text}' should not be associated with {pair} with {attr} attribute, unless the dummy is assumed-shape or assumed-rank"
                );
            } else {
                portability!(
                    self,
                    "portability",
                    loc,
                    "The actual argument '{text}' should not be associated with {pair} with {attr} attribute, because a temporary copy is required during the call"
                );
            }
        }
    }

    fn check_argument_definable(&self, pair: &Association, dummy: &Data, actual: &Expr) {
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
                    .because(why);
            }
        } else if dummy.has(Attrs::ASYNCHRONOUS | Attrs::VOLATILE)
            && !dummy.has(Attrs::INTENT_IN | Attrs::VALUE)
            && self.is_variable(actual)
        {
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
            actual.first_symbol().inspect(|&id| self.note_defined(id));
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
