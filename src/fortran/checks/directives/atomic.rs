//! The parts of atomic statements.

use fastlit_fortran_sema::{Call, Callee, Context, Expr, Kind, Operator};

fn is_conversion(call: &Call) -> bool {
    call.callee.intrinsic().is_some_and(|it| matches!(it.name(), "cmplx" | "dble" | "int" | "logical" | "real"))
}

/// An expression without the conversions and parentheses around it.
pub(crate) fn unconverted(expr: &Expr) -> &Expr {
    match &expr.kind {
        Kind::Convert(inner) | Kind::Parenthesized(inner) => unconverted(inner),
        Kind::Call(call) if is_conversion(call) => call.arg(0).map_or(expr, unconverted),
        _ => expr,
    }
}

/// Whether `variable` appears anywhere in `expr`, other than as the start of a longer designator.
pub(crate) fn appears_in(variable: &Expr, expr: &Expr) -> bool {
    let mut found = expr == variable;
    for part in expr.parts() {
        part.for_each_child(&mut |child| found = found || Some(child) != part.base() && appears_in(variable, child));
    }
    found
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operation {
    /// An operator, or an intrinsic function that counts as one, as messages name it.
    Operator(&'static str),
    /// A variable or a constant.
    Identity,
    Call,
    Intrinsic,
    Other,
}

impl Operation {
    pub fn can_update(self) -> bool {
        matches!(self, Operation::Operator("+" | "-" | "*" | "/" | "AND" | "OR" | "EQV" | "NEQV/EOR" | "MIN" | "MAX"))
    }
}

/// The outermost operation, and its operands.
pub(crate) fn top_operation<'e>(cx: &Context, expr: &'e Expr) -> (Operation, Vec<&'e Expr>) {
    let expr = unconverted(expr);
    let name = match &expr.kind {
        Kind::Binary(Operator::And, ..) => "AND",
        Kind::Binary(Operator::Or, ..) => "OR",
        Kind::Binary(Operator::Eqv, ..) => "EQV",
        Kind::Binary(Operator::Neqv, ..) => "NEQV/EOR",
        Kind::Binary(Operator::Concat, ..) => return (Operation::Other, Vec::new()),
        Kind::Binary(operator, ..) => operator.text(),
        Kind::Call(call) if matches!(call.callee, Callee::Intrinsic(_)) => {
            match cx.callee_name(&call.callee).as_str() {
                "max" => "MAX",
                "min" => "MIN",
                "iand" => "AND",
                "ior" => "OR",
                "ieor" => "NEQV/EOR",
                "associated" => "ASSOCIATED",
                _ => return (Operation::Intrinsic, Vec::new()),
            }
        }
        Kind::Call(_) => return (Operation::Call, Vec::new()),
        _ if expr.is_designator() || expr.constant().is_some() => return (Operation::Identity, vec![expr]),
        _ => return (Operation::Other, Vec::new()),
    };
    let mut operands = Vec::new();
    expr.for_each_child(&mut |operand| operands.push(operand));
    (Operation::Operator(name), operands)
}
