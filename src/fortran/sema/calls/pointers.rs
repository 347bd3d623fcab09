//! What a pointer may be associated with (10.2.2): by assignment, initialization, a constructor or a call.

use super::compatibility::Incompatible;
use std::rc::Rc;

use super::*;

/// The pointer of an association.
pub struct Pointer {
    /// How messages name it: `pointer 'p'`.
    pub description: String,
    pub symbol: Option<SymbolId>,
    pub ty: Option<Type>,
    pub shape: Shape,
    pub attrs: Attrs,
    /// Of a procedure pointer.
    pub interface: Option<Rc<Procedure>>,
    /// With a bounds remapping, the number of elements if it is a constant.
    pub bounds: Option<Extent>,
}

impl Pointer {
    pub fn of_symbol(cx: &Context, id: SymbolId) -> Pointer {
        // flang takes a pointer whose interface is no procedure for an object pointer.
        let is_faulty = !cx.is_procedure(cx.interface_of(id)) && cx.allows(Liberty::FollowOnErrors);
        let interface = cx.is_procedure(id).then(|| {
            cx.characterize(id)
                .unwrap_or_else(|| Rc::new(Procedure { implicit_interface: true, ..Procedure::default() }))
        });
        Pointer {
            description: format!("pointer '{}'", cx[id].name),
            symbol: Some(id),
            ty: cx.type_of(id).cloned(),
            shape: cx.shape_of(id),
            attrs: cx.attrs(id),
            interface: interface.filter(|_| !is_faulty),
            bounds: None,
        }
    }
}

impl Context<'_> {
    pub fn check_pointer_target(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let subject = &pointer.description;
        self.check_remapping(pointer, target, loc);
        if self.has_vector_subscript(target) {
            error!(self, loc, "An array section with a vector subscript may not be a pointer target");
        } else if target.is_coindexed() {
            error!(self, loc, "A coindexed object may not be a pointer target");
        } else if matches!(target.kind, Kind::Null(None)) {
        } else if let Some(interface) = pointer.interface.as_ref().filter(|_| !self.is_plain_value(target)) {
            self.check_procedure_target(subject, interface, target, false, loc);
        } else if let Kind::Procedure(callee) = &target.kind {
            self.warn_of_binding_as_target(target, loc);
            error!(
                self,
                loc,
                "In assignment to object {subject}, the target '{}' is a procedure designator",
                self.callee_name(callee)
            );
        } else if target.is_designator() {
            self.check_designator_target(pointer, target, loc);
        } else if matches!(target.kind, Kind::Substring { .. }) {
            error!(self, loc, "Pointer target is not a named entity");
        } else if self.is_plain_value(target) {
            error!(
                self,
                loc, "Target associated with {subject} must be a designator or a call to a pointer-valued function"
            );
        } else {
            self.check_function_target(pointer, target, loc);
        }
    }

    /// C765: what a data pointer is initialized with.
    pub fn check_initial_target(&self, pointer: SymbolId, target: &Expr) {
        let loc = self[pointer].loc;
        match self.why_not_initial_target(target) {
            Some(why) => _ = error!(self, loc, "{why}"),
            None => self.check_pointer_target(&Pointer::of_symbol(self, pointer), target, loc),
        }
    }

    /// C1019, and 10.2.2.3 (9): the target of a bounds remapping is one long enough run of elements.
    fn check_remapping(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let Some(needed) = pointer.bounds.filter(|_| target.data_type().is_some()) else { return };
        if let Some((needed, given)) =
            needed.zip(target.shape.size()).filter(|(needed, given)| needed > given && !target.shape.assumed_rank)
        {
            error!(self, loc, "Pointer bounds require {needed} elements but target has only {given}");
        }
        if target.rank() != 1 && !target.shape.assumed_rank && !self.is_simply_contiguous(target) {
            error!(self, loc, "Pointer bounds remapping target must have rank 1 or be simply contiguous")
                .unless(Liberty::RemappedSection);
        }
    }

    /// C1025: the result is a data pointer like the pointer.
    fn check_function_target(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (subject, name) =
            (&pointer.description, target.call().map_or("null".to_owned(), |call| self.callee_name(&call.callee)));
        if self.is_procedure_pointer_expr(target) {
            error!(self, loc, "In assignment to object {subject}, the target '{name}' is a procedure designator");
        } else if target.call().is_some() && !self.is_pointer_function_reference(target) {
            error!(
                self,
                loc,
                "{subject} is associated with the result of a reference to function '{name}' that is not a pointer"
            );
        } else if pointer.attrs.contains(Attrs::CONTIGUOUS)
            && !self.result_of(target).is_some_and(|result| self.has(result, Attrs::CONTIGUOUS))
            && !matches!(&target.kind, Kind::Null(Some(mold)) if self.is_whole_with(mold, Attrs::CONTIGUOUS))
        {
            warn!(
                self,
                "pointer-to-possible-noncontiguous",
                loc,
                "CONTIGUOUS {subject} is associated with the result of reference to function '{name}' that is not known to be contiguous"
            );
        } else if let Some((to, from)) = pointer.ty.as_ref().zip(target.ty.as_ref()) {
            let is_unchecked = self.takes_unlimited(to, from);
            if !(is_unchecked
                || self.is_type_and_length_compatible(to, from)
                || (target.call().is_some() && self.is_type_compatible(to, from)))
            {
                let spell = |id: Option<SymbolId>, ty: &Type| match id {
                    Some(id) => self.spell_type_of(&Expr::new(Kind::Object(id), ty.clone(), Shape::scalar())),
                    None => self.spell_type(ty),
                };
                let (to, from) = (spell(pointer.symbol, to), spell(self.result_of(target), from));
                error!(self, loc, "function result type '{from}' is not compatible with pointer type '{to}'");
            } else if is_unchecked {
                self.check_target_rank(pointer, target, loc);
            } else if pointer.bounds.is_none() && !pointer.shape.assumed_rank && pointer.shape.rank() != target.rank() {
                self.check_conformance(&pointer.shape, &target.shape, ["pointer", "function result"], loc);
            }
        }
    }

    /// C1016: a pointer of a SEQUENCE or BIND(C) type may point at anything.
    fn takes_unlimited(&self, to: &Type, from: &Type) -> bool {
        from.is_unlimited_polymorphic() && to.derived().is_some_and(|derived| !self.is_extensible(derived.symbol))
    }

    /// C1015 to C1025
    fn check_designator_target(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (is_volatile, target_is_volatile) =
            (pointer.attrs.contains(Attrs::VOLATILE), target.symbols().any(|id| self.has(id, Attrs::VOLATILE)));
        if !is_volatile && target_is_volatile {
            warn!(
                self,
                "non-volatile-pointer-to-volatile", loc, "VOLATILE target associated with non-VOLATILE pointer"
            );
        }
        if !self.is_target(target) {
            error!(
                self,
                loc,
                "In assignment to object {}, the target '{}' is not an object with POINTER or TARGET attributes",
                pointer.description,
                self.spell(target)
            )
            .unless(Liberty::PointerToNonTarget);
        } else if !self.passes(|| self.check_target_rank(pointer, target, loc))
            || !self.passes(|| self.check_target_type(pointer, target, loc))
        {
        } else if self.corank(target) > 0 && is_volatile && !target_is_volatile {
            error!(self, loc, "Pointer may not be VOLATILE when target is a non-VOLATILE coarray");
        } else if self.corank(target) > 0 && !is_volatile && target_is_volatile {
            error!(self, loc, "Pointer must be VOLATILE when target is a VOLATILE coarray");
        } else {
            self.check_target_contiguity(pointer, target, loc);
        }
        target.first_symbol().inspect(|&id| self.note_defined(id));
    }

    /// C1018
    fn check_target_rank(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (rank, given) =
            (pointer.shape.rank() as isize, if target.shape.assumed_rank { -1 } else { target.rank() as isize });
        if pointer.bounds.is_none() && !pointer.shape.assumed_rank && rank != given {
            error!(self, loc, "Pointer has rank {rank} but target has rank {given}");
        }
    }

    /// C1015, C1016
    fn check_target_type(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (Some(to), Some(from)) = (&pointer.ty, &target.ty) else { return };
        if self.takes_unlimited(to, from) {
        } else if from.is_unlimited_polymorphic() && !to.is_unlimited_polymorphic() {
            error!(
                self,
                loc,
                "Pointer type must be unlimited polymorphic or non-extensible derived type when target is unlimited polymorphic"
            );
        } else if !self.is_type_and_length_compatible(to, from) {
            error!(
                self,
                loc,
                "Target type {} is not compatible with pointer type {}",
                self.spell_type(from),
                self.spell_type(to)
            );
        }
    }

    /// C1594 (3). Tells whether it holds.
    pub fn check_target_in_pure(&self, target: &Expr, loc: Loc) -> bool {
        let Some(base) = self.pure_subprogram(self.scope()).and(target.first_symbol()) else { return true };
        let Some(why) = self.why_external_to_pure(self.association_root(base), self.scope()) else { return true };
        error!(
            self,
            loc,
            "A pure subprogram may not use '{}' as the target of pointer assignment because it is {why}",
            self[base].name
        );
        false
    }

    fn warn_of_binding_as_target(&self, target: &Expr, loc: Loc) {
        if let Some(binding) =
            target.symbol().map(|id| self.declaration(id)).filter(|symbol| symbol.binding().is_some())
        {
            portability!(
                self,
                "binding-as-procedure",
                loc,
                "Procedure binding '{}' used as target of a pointer assignment",
                binding.name
            );
        }
    }

    /// Neither a designator, nor a procedure, nor a reference to a function.
    fn is_plain_value(&self, value: &Expr) -> bool {
        !value.is_designator() && !matches!(value.kind, Kind::Procedure(_) | Kind::Call(_) | Kind::Null(_))
    }

    pub fn warn_of_undefinable_target(&self, target: &Expr, loc: Loc) {
        const FLAG: &str = "pointer-to-undefinable";
        let how = Defining::HYPOTHETICAL | Defining::EVENT_OR_LOCK;
        if self.features.warns(FLAG)
            && (target.is_designator() || self.is_null_allocatable(target))
            && let Some(why) = self.why_not_definable(target, how, loc)
        {
            warn!(self, FLAG, loc, "Pointer target is not a definable variable").because(why);
        }
    }

    /// 10.2.2.3 (7)
    fn check_target_contiguity(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        match pointer.attrs.contains(Attrs::CONTIGUOUS).then(|| self.is_contiguous(target)) {
            Some(Some(false)) => {
                _ = error!(self, loc, "CONTIGUOUS pointer may not be associated with a discontiguous target")
            }
            Some(None) => {
                _ = warn!(
                    self,
                    "pointer-to-possible-noncontiguous",
                    loc,
                    "Target of CONTIGUOUS pointer association is not known to be contiguous"
                )
            }
            _ => {}
        }
    }

    /// C1026 to C1030. `is_inquiry` is for the arguments of ASSOCIATED.
    pub(crate) fn check_procedure_target(
        &self,
        subject: &str,
        interface: &Procedure,
        target: &Expr,
        is_inquiry: bool,
        loc: Loc,
    ) {
        let name = match &target.kind {
            Kind::Procedure(_) | Kind::Call(_) | Kind::Null(_) if is_inquiry => self.spell(target),
            Kind::Procedure(callee) => self.callee_name(callee),
            Kind::Call(call) => self.callee_name(&call.callee),
            Kind::Null(_) => "null".to_owned(),
            _ => {
                error!(
                    self,
                    loc, "In assignment to procedure {subject}, the target is not a procedure or procedure pointer"
                );
                return;
            }
        };
        if is_inquiry {
        } else if target.symbol().is_some_and(|id| self.declaration(id).is(Flags::STATEMENT_FUNCTION)) {
            error!(self, loc, "Statement function '{name}' may not be the target of a pointer assignment");
            return;
        } else {
            self.warn_of_binding_as_target(target, loc);
        }
        self.check_target_interface([subject, &name], interface, target, is_inquiry, loc);
    }

    /// 10.2.2.4: the target has the pointer's characteristics.
    fn check_target_interface(
        &self,
        [subject, name]: [&str; 2],
        interface: &Procedure,
        target: &Expr,
        is_inquiry: bool,
        loc: Loc,
    ) {
        let is_call = !matches!(target.kind, Kind::Procedure(_));
        let Some(given) = self.characterize_expr(target) else {
            return self.report_no_characteristics(subject, name, is_call, loc);
        };
        let leniency = Leniency { elemental: self.is_intrinsic_designator(target), implicit: is_call && !is_inquiry };
        match self.compare_interfaces(interface, &given, leniency) {
            Ok(None) => {}
            Ok(Some(doubt)) if is_inquiry => {
                _ = warn!(
                    self,
                    "proc-dummy-arg-shapes",
                    loc,
                    "Procedures '{subject}' and '{name}' may not be completely compatible: {doubt}"
                )
            }
            Ok(Some(doubt)) => {
                _ = warn!(
                    self,
                    "proc-dummy-arg-shapes",
                    loc,
                    "{subject} and {name} may not be completely compatible procedures: {doubt}"
                )
            }
            Err(Incompatible(why)) if is_call => {
                _ = error!(
                    self,
                    loc,
                    "Procedure {subject} associated with result of reference to function '{name}' that is an incompatible procedure pointer: {why}"
                )
            }
            Err(Incompatible(why)) => {
                let problem = self.designator_problem(subject, name, [interface, &given], leniency.elemental, &why);
                problem.map(|message| error!(self, loc, "{message}"));
            }
        }
    }

    /// C1029: the target is a procedure, or a reference to a function that returns a pointer to one.
    fn report_no_characteristics(&self, subject: &str, name: &str, is_call: bool, loc: Loc) {
        if is_call {
            error!(
                self,
                loc,
                "Procedure {subject} is associated with the result of a reference to function '{name}' that does not return a procedure pointer"
            );
        } else {
            error!(
                self,
                loc,
                "In assignment to procedure {subject}, the characteristics of the target procedure '{name}' could not be determined"
            );
        }
    }

    /// 10.2.2.4, for the characteristics of a pointer and of a procedure designator that differ for the reason `why`.
    fn designator_problem(
        &self,
        subject: &str,
        name: &str,
        [interface, given]: [&Procedure; 2],
        is_intrinsic: bool,
        why: &str,
    ) -> Option<String> {
        let results = interface.result.as_ref().zip(given.result.as_ref());
        Some(if let Some(why) = results.and_then(|(ours, theirs)| self.why_results_differ(ours, theirs)) {
            format!("Function {subject} associated with incompatible function designator '{name}': {why}")
        } else if interface.is_pure() && !given.is_pure() {
            format!("PURE procedure {subject} may not be associated with non-PURE procedure designator '{name}'")
        } else if interface.is_function() && given.is_subroutine {
            format!("Function {subject} may not be associated with subroutine designator '{name}'")
        } else if interface.is_subroutine && given.is_function() {
            format!("Subroutine {subject} may not be associated with function designator '{name}'")
        } else if !interface.implicit_interface && given.implicit_interface {
            interface.why_explicit(self)?;
            format!(
                "Procedure {subject} with explicit interface that cannot be called via an implicit interface cannot be associated with procedure designator with an implicit interface"
            )
        } else if interface.implicit_interface && !given.implicit_interface {
            given.why_explicit(self).filter(|_| !is_intrinsic)?;
            format!(
                "Procedure {subject} with implicit interface may not be associated with procedure designator '{name}' with explicit interface that cannot be called via an implicit interface"
            )
        } else {
            format!("Procedure {subject} associated with incompatible procedure designator '{name}': {why}")
        })
    }
}
