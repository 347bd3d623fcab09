//! Actual arguments for dummy procedures (15.5.2.10).

use super::compatibility::Incompatible;
use super::*;

impl Context<'_> {
    pub(super) fn check_procedure_argument(
        &self,
        pair: &Association,
        interface: &Procedure,
        attrs: Attrs,
        actual: &Expr,
    ) {
        let is_sound = self.passes(|| self.check_is_such_a_procedure(pair, interface, attrs, actual));
        if attrs.contains(Attrs::POINTER)
            && !attrs.contains(Attrs::INTENT_IN)
            && (is_sound || !self.is_procedure_expr(actual) && actual.ty != Some(Type::Assumed))
        {
            self.check_procedure_pointer_argument(pair, attrs, actual);
        }
    }

    /// 15.5.2.10 (1) to (4)
    fn check_is_such_a_procedure(&self, pair: &Association, interface: &Procedure, attrs: Attrs, actual: &Expr) {
        let (loc, is_pointer) = (pair.arg.loc, attrs.contains(Attrs::POINTER));
        if matches!(actual.kind, Kind::Null(None)) && !is_pointer && !attrs.contains(Attrs::OPTIONAL) {
            error!(self, loc, "Actual argument associated with procedure {pair} is a null pointer");
        } else if actual.ty == Some(Type::Assumed) {
            error!(self, loc, "Assumed-type argument may not be forwarded as procedure {pair}");
        } else if !self.is_procedure_expr(actual) && !matches!(actual.kind, Kind::Null(None)) {
            error!(
                self,
                loc,
                "Actual argument associated with procedure {pair} is {}",
                if actual.ty.is_some() { "not a procedure" } else { "typeless" }
            );
        } else if self.check_passable(actual, loc)
            && let Some(given) = self.characterize_expr(actual)
        {
            self.check_argument_interface(pair, interface, &given, actual);
        }
    }

    /// 15.5.2.10 (5)
    fn check_procedure_pointer_argument(&self, pair: &Association, attrs: Attrs, actual: &Expr) {
        let loc = pair.arg.loc;
        if !self.is_procedure_pointer_expr(actual) && !matches!(actual.kind, Kind::Null(None)) {
            error!(self, loc, "Actual argument associated with procedure pointer {pair} is not a procedure pointer");
        } else if attrs.intersects(Attrs::INTENT)
            && !pair.for_generic
            && let Some(why) = self.why_not_definable(actual, Defining::POINTER, loc)
        {
            let intent = if attrs.contains(Attrs::INTENT_OUT) { "OUT" } else { "IN OUT" };
            error!(
                self,
                loc, "Actual argument associated with INTENT({intent}) procedure pointer {pair} is not definable"
            )
            .because(why);
        }
    }

    /// C1534: what sorts of procedure can be an actual argument.
    pub(crate) fn check_passable(&self, actual: &Expr, loc: Loc) -> bool {
        let Some(id) = actual.symbol().filter(|_| matches!(actual.kind, Kind::Procedure(_))) else {
            return true;
        };
        let (symbol, name) = (self.declaration(id), self[id].name);
        if symbol.is(Flags::STATEMENT_FUNCTION) {
            error!(self, loc, "Statement function '{name}' may not be passed as an actual argument");
            return false;
        } else if symbol.binding().is_some() {
            portability!(self, "binding-as-procedure", loc, "Procedure binding '{name}' passed as an actual argument");
        } else if self.is_elemental(id)
            && !(self.has(self.interface_of(id), Attrs::INTRINSIC)
                && (symbol.is(Flags::DUMMY) || symbol.has(Attrs::POINTER | Attrs::INTRINSIC)))
        {
            error!(self, loc, "Non-intrinsic ELEMENTAL procedure '{name}' may not be passed as an actual argument")
                .declared(id);
            return false;
        }
        true
    }

    fn check_argument_interface(&self, pair: &Association, interface: &Procedure, given: &Procedure, actual: &Expr) {
        let loc = pair.arg.loc;
        if interface.implicit_interface || given.implicit_interface {
            return self.check_implicit_argument_interface(pair, interface, given);
        }
        let leniency = Leniency { elemental: self.is_intrinsic_designator(actual), implicit: pair.is_implicit };
        match self.compare_interfaces(interface, given, leniency) {
            Err(Incompatible(why)) => {
                _ = error!(self, loc, "Actual procedure argument has interface incompatible with {pair}: {why}")
            }
            Ok(Some(doubt)) => {
                _ = warn!(
                    self,
                    "proc-dummy-arg-shapes",
                    loc,
                    "Actual procedure argument has possible interface incompatibility with {pair}: {doubt}"
                )
            }
            Ok(None) => {}
        }
    }

    /// 15.5.2.10 (2), (3): one of the two interfaces is implicit.
    fn check_implicit_argument_interface(&self, pair: &Association, interface: &Procedure, given: &Procedure) {
        let loc = pair.arg.loc;
        if pair.procedure.is_pure() && !interface.implicit_interface {
            error!(
                self,
                loc, "Actual procedure argument for {pair} of a PURE procedure must have an explicit interface"
            );
        } else if !interface.implicit_interface && !pair.is_implicit && !pair.for_generic {
            self.warn_of_implicit_actual(pair);
        } else if interface.is_subroutine && given.is_function() {
            error!(
                self,
                loc, "Actual argument associated with procedure {pair} is a function but must be a subroutine"
            );
        } else if interface.is_function() && given.is_subroutine {
            error!(
                self,
                loc, "Actual argument associated with procedure {pair} is a subroutine but must be a function"
            );
        } else if let Some(why) = interface
            .result
            .as_ref()
            .zip(given.result.as_ref())
            .and_then(|(ours, theirs)| self.why_results_differ(ours, theirs))
        {
            if interface.implicit_interface {
                error!(self, loc, "Actual argument function associated with procedure {pair} is not compatible: {why}");
            } else {
                error!(self, loc, "Actual procedure argument has interface incompatible with {pair}: {why}");
            }
        } else if !interface.implicit_interface {
            self.warn_of_implicit_actual(pair);
        }
    }

    fn warn_of_implicit_actual(&self, pair: &Association) {
        warn!(
            self,
            "implicit-interface-actual",
            pair.arg.loc,
            "Actual procedure argument has an implicit interface which is not known to be compatible with {pair} which has an explicit interface"
        );
    }

    pub(super) fn is_intrinsic_designator(&self, expr: &Expr) -> bool {
        matches!(&expr.kind, Kind::Procedure(callee) if callee.symbol().is_none_or(|id| self.has(self.interface_of(id), Attrs::INTRINSIC)))
    }
}
