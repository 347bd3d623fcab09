//! Constant expressions (10.1.12) and initial data targets (C765).

use crate::*;

impl Context<'_> {
    /// Whether an expression is a constant one, even if it could not be folded.
    pub fn is_constant(&self, expr: &Expr) -> bool {
        match &expr.kind {
            Kind::Constant(_) | Kind::Boz(_) | Kind::Null(_) | Kind::ImpliedIndex(_) => true,
            Kind::Object(symbol) => self.is_named_constant(*symbol),
            Kind::TypeParam { symbol, .. } => {
                self[*symbol].type_param().is_some_and(|param| param.is_kind == Some(true))
            }
            Kind::Procedure(callee) => callee.symbol().is_none_or(|symbol| self.is_initial_procedure_target(symbol)),
            Kind::Binary(Operator::Divide, _, divisor)
                if divisor.to_i64s().is_some_and(|values| values.contains(&0)) =>
            {
                false
            }
            Kind::Structure(components) => components.iter().all(|(component, value)| {
                if self[*component].has(Attrs::ALLOCATABLE) {
                    matches!(value.kind, Kind::Null(_))
                } else if self.is_object_pointer(*component) {
                    matches!(value.kind, Kind::Null(_)) || self.why_not_initial_target(value).is_none()
                } else if self.is_procedure(*component) && !matches!(value.kind, Kind::Null(_) | Kind::Procedure(_)) {
                    false
                } else {
                    self.is_constant(value)
                }
            }),
            Kind::Call(call) => call.callee.intrinsic().is_some_and(|intrinsic| {
                let has_constant_shape = |array: &Expr| array.shape.constant().is_some();
                match intrinsic.name() {
                    "kind" => true,
                    _ if call.args == [None] && expr.has_invalid_call() => true,
                    "lbound" | "ubound" | "shape" | "size" if call.arg(0).is_some_and(has_constant_shape) => {
                        call.exprs().skip(1).all(|arg| self.is_constant(arg))
                    }
                    // flang finds out only when it needs the value.
                    _ if call.exprs().next().is_none() => true,
                    _ => intrinsic.is_pure() && call.exprs().all(|arg| self.is_constant(arg)),
                }
            }),
            _ => {
                let mut constant = true;
                expr.for_each_child(&mut |child| constant = constant && self.is_constant(child));
                constant
            }
        }
    }

    /// C1519: an external or module procedure that is not elemental, or a specific intrinsic.
    pub fn is_initial_procedure_target(&self, symbol: SymbolId) -> bool {
        self.has(symbol, Attrs::INTRINSIC)
            || ((self.is_external(symbol) || self.is_module_procedure(symbol)) && !self.is_elemental(symbol))
    }

    /// The message that says why an expression cannot initialize a data pointer.
    pub fn why_not_initial_target(&self, expr: &Expr) -> Option<String> {
        const GENERAL: &str = "An initial data target must be a designator with constant subscripts";
        if matches!(expr.kind, Kind::Null(_)) {
            return None;
        } else if !(expr.is_designator() || matches!(expr.kind, Kind::Procedure(_)))
            || expr.is_coindexed()
            || expr.first_symbol().is_some_and(|id| self.is_named_constant(id))
        {
            return Some(GENERAL.to_owned());
        }
        let parts: Vec<_> = expr.parts().collect();
        parts.into_iter().rev().find_map(|part| {
            let Some(symbol) = part.symbol() else {
                let mut constant = true;
                part.for_each_child(&mut |child| {
                    constant &= Some(child) == part.base() || (child.rank() == 0 && self.is_constant(child));
                });
                return (!constant).then(|| GENERAL.to_owned());
            };
            let (declared, is_base) = (self.declaration(symbol), part.base().is_none());
            let name = declared.name;
            let reference =
                |what: &str| Some(format!("An initial data target may not be a reference to {what} '{name}'"));
            match self.selector(symbol) {
                Some(selector) if self.is_variable(selector) => self.why_not_initial_target(selector),
                Some(_) => Some(format!("An initial data target may not be an associated expression ('{name}')")),
                None if self.corank_of(symbol) > 0 => reference("a coarray"),
                None if declared.has(Attrs::ALLOCATABLE) => reference("an ALLOCATABLE"),
                None if declared.has(Attrs::POINTER) => reference("a POINTER"),
                None if is_base && !declared.has(Attrs::TARGET) => {
                    Some(reference("an object")? + " that lacks the TARGET attribute")
                }
                None if is_base && !self.is_saved(symbol) && declared.common().is_none() => {
                    Some(reference("an object")? + " that lacks the SAVE attribute")
                }
                None => None,
            }
        })
    }
}
