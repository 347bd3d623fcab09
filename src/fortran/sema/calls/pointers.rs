//! What a pointer may be associated with (10.2.2): by assignment, initialization, a constructor or a call.

use super::compatibility::Incompatible;
use std::rc::Rc;

use super::*;

/// The pointer of an association.
pub struct Pointer {
    /// How messages name it: `pointer 'p'`.
    pub description: String,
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
        let interface = cx.is_procedure(id).then(|| {
            cx.characterize(id)
                .unwrap_or_else(|| Rc::new(Procedure { implicit_interface: true, ..Procedure::default() }))
        });
        Pointer {
            description: format!("pointer '{}'", cx[id].name),
            ty: cx.type_of(id).cloned(),
            shape: cx.shape_of(id),
            attrs: cx.attrs(id),
            interface,
            bounds: None,
        }
    }
}

impl Context<'_> {
    pub fn check_pointer_target(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let subject = &pointer.description;
        if self.has_vector_subscript(target) {
            error!(self, loc, "An array section with a vector subscript may not be a pointer target");
        } else if target.is_coindexed() {
            error!(self, loc, "A coindexed object may not be a pointer target");
        } else if matches!(target.kind, Kind::Null(None)) {
        } else if let Some(interface) = pointer.interface.as_ref().filter(|_| !self.is_plain_value(target)) {
            self.check_procedure_target(subject, interface, target, loc);
        } else if let Kind::Procedure(callee) = &target.kind {
            error!(
                self,
                loc,
                "In assignment to object {subject}, the target '{}' is a procedure designator",
                self.callee_name(callee)
            );
        } else if let Some(call) = target.call().filter(|_| pointer.interface.is_none()) {
            let name = self.callee_name(&call.callee);
            if self.is_procedure_pointer_expr(target) {
                error!(self, loc, "In assignment to object {subject}, the target '{name}' is a procedure designator");
            } else if !self.is_pointer_function_reference(target) {
                error!(
                    self,
                    loc,
                    "{subject} is associated with the result of a reference to function '{name}' that is not a pointer"
                );
            } else if pointer.attrs.contains(Attrs::CONTIGUOUS) && !self.is_simply_contiguous(target) {
                warn!(
                    self,
                    "pointer-to-possible-noncontiguous",
                    loc,
                    "CONTIGUOUS {subject} is associated with the result of reference to function '{name}' that is not known to be contiguous"
                );
            } else {
                self.check_target_characteristics(pointer, target, loc);
            }
        } else if self.is_procedure_pointer_expr(target) {
            error!(self, loc, "In assignment to object {subject}, the target 'null' is a procedure designator");
        } else if matches!(target.kind, Kind::Null(_)) {
            self.check_target_characteristics(pointer, target, loc);
        } else if !target.is_designator() {
            error!(
                self,
                loc, "Target associated with {subject} must be a designator or a call to a pointer-valued function"
            );
        } else if !self.is_target(target) {
            error!(
                self,
                loc,
                "In assignment to object {subject}, the target '{}' is not an object with POINTER or TARGET attributes",
                self.spell(target)
            );
        } else if self.passes(|| self.check_target_characteristics(pointer, target, loc)) {
            self.check_target_attributes(pointer, target, loc);
        }
    }

    /// Neither a designator, nor a procedure, nor a reference to a function.
    fn is_plain_value(&self, value: &Expr) -> bool {
        !value.is_designator() && !matches!(value.kind, Kind::Procedure(_) | Kind::Call(_) | Kind::Null(_))
    }

    pub fn warn_of_undefinable_target(&self, target: &Expr, loc: Loc) {
        const FLAG: &str = "pointer-to-undefinable";
        let how = Defining::HYPOTHETICAL | Defining::POLYMORPHIC_IN_PURE | Defining::EVENT_OR_LOCK;
        if self.features.warns(FLAG)
            && target.is_designator()
            && let Some(why) = self.why_not_definable(target, how, loc)
        {
            warn!(self, FLAG, loc, "Pointer target is not a definable variable").because(why);
        }
    }

    pub(super) fn check_target_characteristics(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (Some(to), Some(from)) = (&pointer.ty, &target.ty) else { return };
        let is_closed = to.derived().is_some_and(|derived| !self.is_extensible(derived.symbol));
        let (rank, is_function) = (pointer.shape.rank(), !target.is_designator());
        let is_unchecked = from.is_unlimited_polymorphic() && is_closed;
        if from.is_unlimited_polymorphic() && !to.is_unlimited_polymorphic() && !is_closed && !is_function {
            error!(
                self,
                loc,
                "Pointer type must be unlimited polymorphic or non-extensible derived type when target is unlimited polymorphic"
            );
        } else if !(is_unchecked
            || self.is_type_and_length_compatible(to, from)
            || (target.call().is_some() && self.is_type_compatible(to, from)))
        {
            let (to, from) = (self.spell_type(to), self.spell_type(from));
            if is_function {
                error!(self, loc, "function result type '{from}' is not compatible with pointer type '{to}'");
            } else {
                error!(self, loc, "Target type {from} is not compatible with pointer type {to}");
            }
        } else if let Some(needed) = pointer.bounds {
            if target.rank() != 1 && !self.is_simply_contiguous(target) {
                error!(self, loc, "Pointer bounds remapping target must have rank 1 or be simply contiguous");
            } else if let Some((needed, given)) =
                needed.zip(target.shape.size()).filter(|(needed, given)| needed > given)
            {
                error!(self, loc, "Pointer bounds require {needed} elements but target has only {given}");
            }
        } else if pointer.shape.assumed_rank || rank == target.rank() {
        } else if is_function && !is_unchecked {
            self.check_conformance(&pointer.shape, &target.shape, ["pointer", "function result"], loc);
        } else {
            error!(self, loc, "Pointer has rank {rank} but target has rank {}", target.rank());
        }
    }

    fn check_target_attributes(&self, pointer: &Pointer, target: &Expr, loc: Loc) {
        let (is_volatile, target_is_volatile) =
            (pointer.attrs.contains(Attrs::VOLATILE), target.symbols().any(|id| self.has(id, Attrs::VOLATILE)));
        if self.corank(target) > 0 && is_volatile && !target_is_volatile {
            error!(self, loc, "Pointer may not be VOLATILE when target is a non-VOLATILE coarray");
        } else if self.corank(target) > 0 && !is_volatile && target_is_volatile {
            error!(self, loc, "Pointer must be VOLATILE when target is a VOLATILE coarray");
        } else if !is_volatile && target_is_volatile {
            warn!(
                self,
                "non-volatile-pointer-to-volatile", loc, "VOLATILE target associated with non-VOLATILE pointer"
            );
        }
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
        target.first_symbol().inspect(|&id| self.note_defined(id));
    }

    pub(crate) fn check_procedure_target(&self, subject: &str, interface: &Procedure, target: &Expr, loc: Loc) {
        let name = match &target.kind {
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
        let is_call = !matches!(target.kind, Kind::Procedure(_));
        if let Some(symbol) = target.symbol().map(|id| self.declaration(id)) {
            if symbol.is(Flags::STATEMENT_FUNCTION) {
                error!(self, loc, "Statement function '{name}' may not be the target of a pointer assignment");
                return;
            } else if symbol.binding().is_some() {
                portability!(
                    self,
                    "binding-as-procedure",
                    loc,
                    "Procedure binding '{name}' used as target of a pointer assignment"
                );
            }
        }
        let Some(given) = self.characterize_expr(target) else {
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
            return;
        };
        let is_intrinsic = self.is_intrinsic_designator(target);
        let why =
            match self.compare_interfaces(interface, &given, Leniency { elemental: is_intrinsic, implicit: false }) {
                Ok(None) => return,
                Ok(Some(doubt)) => {
                    warn!(
                        self,
                        "proc-dummy-arg-shapes",
                        loc,
                        "{subject} and {name} may not be completely compatible procedures: {doubt}"
                    );
                    return;
                }
                Err(Incompatible(why)) => why,
            };
        let result_difference = interface
            .result
            .as_ref()
            .zip(given.result.as_ref())
            .and_then(|(ours, theirs)| self.why_results_differ(ours, theirs));
        let results_differ = result_difference.is_some();
        let why = match &result_difference {
            None if interface.is_function() && given.is_subroutine => {
                "incompatible procedures: one is a function, the other a subroutine".to_owned()
            }
            difference => difference.clone().unwrap_or(why),
        };
        let message = if let Some(why) = result_difference.filter(|_| !is_call) {
            format!("Function {subject} associated with incompatible function designator '{name}': {why}")
        } else if is_call
            && (interface.implicit_interface == given.implicit_interface
                || results_differ
                || (interface.is_function() && given.is_subroutine)
                || matches!(target.kind, Kind::Null(_)))
        {
            format!(
                "Procedure {subject} associated with result of reference to function '{name}' that is an incompatible procedure pointer: {why}"
            )
        } else if interface.is_pure() && !given.is_pure() {
            format!("PURE procedure {subject} may not be associated with non-PURE procedure designator '{name}'")
        } else if interface.is_function() && given.is_subroutine {
            format!("Function {subject} may not be associated with subroutine designator '{name}'")
        } else if interface.is_subroutine && given.is_function() {
            format!("Subroutine {subject} may not be associated with function designator '{name}'")
        } else if !interface.implicit_interface && given.implicit_interface {
            let Some(_) = interface.why_explicit(self) else { return };
            format!(
                "Procedure {subject} with explicit interface that cannot be called via an implicit interface cannot be associated with procedure designator with an implicit interface"
            )
        } else if interface.implicit_interface && !given.implicit_interface {
            let Some(_) = given.why_explicit(self).filter(|_| !is_intrinsic) else { return };
            format!(
                "Procedure {subject} with implicit interface may not be associated with procedure designator '{name}' with explicit interface that cannot be called via an implicit interface"
            )
        } else {
            format!("Procedure {subject} associated with incompatible procedure designator '{name}': {why}")
        };
        error!(self, loc, "{message}");
    }
}
